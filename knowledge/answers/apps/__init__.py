"""Answers that use the team's pins, advisories and the package indexes."""

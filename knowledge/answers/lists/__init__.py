"""Answers that list the entries of some releases."""

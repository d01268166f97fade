"""Answers from the git history."""

"""Answers about one thing: a change, a name in code, or a platform."""

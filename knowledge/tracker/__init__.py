"""Keeps apps current: reads their lock files, asks the package indexes and OSV, and follows the notes."""

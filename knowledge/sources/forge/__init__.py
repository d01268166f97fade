"""Repositories on GitHub and GitLab."""

"""Tells channels and people about new releases: change feed → outbox → a sender."""

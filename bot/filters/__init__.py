"""Subscription filters: what they let through, and the words that people say them in."""

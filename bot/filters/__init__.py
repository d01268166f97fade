"""Subscription filters: what they let through, and the words that people say them in."""

from bot.filters.rules import Filters, Schedule
from bot.filters.words import is_filter_word, known_zone, parse_filters, time_zones, watched_kinds

__all__ = [
    "Filters",
    "Schedule",
    "is_filter_word",
    "known_zone",
    "parse_filters",
    "time_zones",
    "watched_kinds",
]

"""From a decision and its evidence to English. Nothing here decides anything."""

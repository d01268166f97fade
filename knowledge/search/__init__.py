"""Finding and ranking entries by their words and their meaning."""

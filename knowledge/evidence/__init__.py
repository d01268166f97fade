"""What each source knows, as findings, items and doubts. No English and no verdicts."""

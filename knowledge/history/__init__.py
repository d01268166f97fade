"""A project's git history: which releases contain which changes, and the changes that its notes omit."""

"""Words: cutting text into them, and the lists of them that several packages share."""

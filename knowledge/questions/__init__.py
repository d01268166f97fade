"""From the text of a question to a typed Intent."""

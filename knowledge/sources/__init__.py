"""Where notes come from, and keeping them current."""

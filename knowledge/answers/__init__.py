"""From an Intent to an Answer."""

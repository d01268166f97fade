"""What one entry states about names and platforms. These are pure functions of the entry."""

"""A project's source at its tags. It is read at sync, and never imported or run."""

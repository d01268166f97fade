"""The bot's own addition to the engine's errors."""

from knowledge import RelbotError


class RefusedError(RelbotError):
    """A command that this person may not give, or that cannot be carried out here."""

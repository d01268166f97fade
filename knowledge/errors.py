"""Failures that a person can act on. Each message names the cause and, where there is one, the remedy."""


class RelbotError(Exception):
    """The base of every expected failure; its text is safe to show."""


class InputError(RelbotError):
    """Notes, settings or a question that cannot be read, or that are past a limit."""


class NotFoundError(RelbotError):
    """No project of that name."""


class SourceError(RelbotError):
    """A place that notes come from could not be read."""


class StorageError(RelbotError):
    """The database is damaged, busy, out of space, or from a newer relbot."""


class Stopped(Exception):
    """No failure: the caller asked for the work to end."""

"""Small helpers for wording."""

from knowledge import counted

FROM_COMMITS = "from the commit history"  # marks an entry that is not in the notes


def duration(seconds: float) -> str:
    for unit, length in (("day", 86_400), ("hour", 3600)):
        if seconds >= 2 * length:
            return counted(int(seconds // length), unit)
    return counted(int(seconds // 60), "minute")

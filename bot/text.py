"""Small helpers for wording."""

from collections.abc import Sequence

FROM_COMMITS = "from the commit history"  # marks an entry that is not in the notes


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def listed(names: Sequence[str], conjunction: str = "and") -> str:
    """Names as a sentence lists them: a, b and c."""
    return f"{', '.join(names[:-1])} {conjunction} {names[-1]}" if len(names) > 1 else "".join(names)

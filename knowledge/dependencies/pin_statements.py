"""Reads "we use NCCL 2.27.3". It changes what everyone is told, so only the bare statement counts."""

import re

from knowledge.errors import InputError
from knowledge.text.lazy_regex import lazy_regex

# "we use NCCL 2.27.3", "We're on Transformer Engine v2.6." or "we are now running nccl==2.27.3"
_STATEMENT = lazy_regex(
    r"we(?:\ (?:now\ )?(?:use|run|pin)|(?:['’]re|\ are)\ (?:now\ )?(?:on|using|running))"
    r"\ `?([\w@+#./-]+(?:\ [\w+#./-]+){0,3}?)`?(?:\ version\ |\ |==|@)`?([\w.+~-]*\w)`?(?:\ now)?[.!]?",
    re.IGNORECASE,
)
# "we use neither kiln nor 2.0", "we are on kiln 1.0 or 2.0"
_NOT_A_NAME = lazy_regex(
    r"\b(?:not?|neither|nor|or|and|but|to|with|since|before|after|than)\b|(?:^| )v?\d+\.\d", re.I
)


def read_pin_statement(text: str) -> tuple[str, str] | None:
    """The project and the version, or None if the text says anything else as well, or asks."""
    found = _STATEMENT.fullmatch(" ".join(text.split())) if len(text) < 300 else None
    version = found and _exact(found[2])
    return (found[1], version) if found and version and not _NOT_A_NAME.search(found[1]) else None


def checked_version(typed: str) -> str:
    if not (version := _exact(typed.strip())):
        raise InputError(f"{typed[:40]!r} is not one exact version, such as 2.27.3.")
    return version


def _exact(typed: str) -> str | None:
    version = re.sub(r"^[vV](?=\d)", "", typed)
    return version if re.fullmatch(r"[0-9][0-9A-Za-z.+~-]{0,60}(?<!\.[xX])(?<!\+)", version) else None

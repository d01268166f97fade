"""Release notes that are kept in git: in an annotated tag, or in the message of the tagged commit."""

import re
from collections.abc import Iterator, Sequence

from knowledge import versions
from knowledge.history.cleaning import BULLET, UNWANTED_LINE, is_chore

_LONGEST = 200_000  # characters
_ENOUGH = 3  # changes; fewer stand for a release only if it has few commits
_WRAPPED_FROM = 50  # characters; a shorter line was ended on purpose
_SIGNATURE = re.compile(r"^-----BEGIN [A-Z ]+-----$.*", re.M | re.S)
_NUMBER = re.compile(r"\d+(?:\.\d+)+")
# "Contains: #12, #13", "Release notes: https://…"
_POINTER = re.compile(r"[\w ]{0,40}:?(?:[\s,]|and|#\d+|https?://\S+)+\.?")
_HEADING = re.compile(r"#+ .*|[-=~]{3,}")


def notes_in(messages: Sequence[str], version: str, commits: int) -> str:
    """As Markdown, from the tag's message or else the commit's. `commits` are new in the release."""
    for place, message in enumerate(messages):
        title, _, body = _SIGNATURE.sub("", message[:_LONGEST].replace("\r", "")).strip().partition("\n")
        is_titled = any(
            versions.line_of(each, 3) == versions.line_of(version, 3) for each in _NUMBER.findall(title)
        )
        # Most tagged commits are just the last change, or a squash of the steps of making the release.
        if place and not (is_titled and is_chore(re.sub(r" \(#\d+\)$", "", title), "")):
            continue
        is_heading = is_titled or is_chore(title, "") or not body
        lines = list(_as_list(body if is_heading else f"{title}\n{body}"))
        changes = sum(bool(BULLET.match(line.lstrip())) for line in lines)
        if changes and (changes >= _ENOUGH or commits <= _ENOUGH * changes + 1):
            return "\n".join(lines)
    return ""


def _as_list(body: str) -> Iterator[str]:
    """NCCL starts each change on a new line, without a bullet, and wraps it by hand."""
    lines = [line.rstrip() for line in body.expandtabs(4).split("\n")]
    margin = min((len(line) - len(line.lstrip()) for line in lines if line), default=0)
    lines = [line[margin:] for line in lines]
    nesting = ""  # bullets straight under a change are its details
    for before, line, after in zip(["", *lines], lines, [*lines[1:], ""], strict=False):
        words = BULLET.sub("", line, count=1) if BULLET.match(line) else line
        is_ended = len(before) < _WRAPPED_FROM or before[0] == " " or re.search(r"(?:[.:)]|#\d+)$", before)
        is_label = words == line and line.endswith(":") and not after
        if not line or _HEADING.fullmatch(line) or re.fullmatch("[-=~]{3,}", after) or is_label:
            nesting = ""
            yield line
        elif before and words == line and (line[0] == " " or line[0].islower() or not is_ended):
            yield f"  {line}"
        elif UNWANTED_LINE.match(line) or _POINTER.fullmatch(words) or is_chore(words, ""):
            yield ""
        elif BULLET.match(line.lstrip()):
            yield nesting + line
        else:
            nesting = "  "
            yield f"- {line}"

"""What the ecosystems' versions have in common. A `Package` sorts its own."""

import re
from typing import Any

MAX_LENGTH = 214  # of a name or a version; it is npm's limit on names

# 1.2.3, 1.2.3-rc.1 or 1.2.3+build. Go's pseudo-versions, such as 0.0.0-20180306012644-bacd9c7ef1dd, fit too.
SEMVER = re.compile(
    r"v?(\d{1,20})\.(\d{1,20})\.(\d{1,20})(?:-?([0-9A-Za-z][\w.-]*))?(?:\+[\w.-]+)?", re.ASCII
)

Order = tuple[Any, ...]


def semver_order(version: str) -> Order | None:
    if not (found := SEMVER.fullmatch(version)):
        return None
    trial = [(0, int(part)) if part.isdigit() else (1, part) for part in (found[4] or "").split(".") if part]
    return (*map(int, found.groups()[:3]), not trial, *trial)


def public(version: str) -> str:
    return version.partition("+")[0]


def is_pseudo(version: str) -> bool:
    """Whether it is Go's name for a commit that has no tag."""
    return bool(re.search(r"[-.]\d{14}-[0-9a-f]{12}$", public(version)))

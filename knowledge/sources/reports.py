"""What callers learn about sources."""

from dataclasses import dataclass, field

from knowledge.types import Outcome


@dataclass(frozen=True, slots=True)
class SyncReport:
    """One reading of one source. With an `error`, `outcome` counts whatever could still be read."""

    project: str
    address: str
    outcome: Outcome = field(default_factory=Outcome)
    error: str | None = None
    found: tuple[str, ...] = ()  # where its notes are: "GitHub releases", "CHANGELOG.md", "tags"
    releases: int = 0  # that this source has brought so far


@dataclass(frozen=True, slots=True)
class SourceStatus:
    project: str
    address: str
    releases: int
    last_success: float | None
    last_error: str | None  # None again once a sync succeeds
    tag_pattern: str | None = None
    found: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    declared: bool = False  # it stands in relbot.yaml
    active: bool = True  # False once dropped from relbot.yaml: its notes stay, but it is not synced

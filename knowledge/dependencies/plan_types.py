"""An upgrade plan as data, for any front end to show."""

from dataclasses import dataclass
from enum import StrEnum

from msgspec import Struct

from knowledge.dependencies.standing import Advisory
from knowledge.text.english import counted
from knowledge.types import Quote


class PlanGroup(StrEnum):
    """In the order in which to act on them. The values are stored in buttons, so they never change."""

    REQUIREMENTS = "requirements"
    SECURITY = "security"
    REMOVED = "removed"
    BREAKING = "breaking"
    DEPRECATED = "deprecated"
    KNOWN_ISSUES = "known_issues"
    MAY_BREAK = "may_break"  # not marked as breaking, but it reads like it
    LESSER = "lesser"  # gone or changed in the code, but neither exported nor documented

    @property
    def heading(self) -> str:
        return _GROUP_WORDS[self][0]

    def counted(self, count: int) -> str:
        return counted(count, *_GROUP_WORDS[self][1:])


_GROUP_WORDS = {
    PlanGroup.REQUIREMENTS: ("Requirements", "new requirement", "new requirements"),
    PlanGroup.SECURITY: ("Security", "security fix", "security fixes"),
    PlanGroup.REMOVED: ("Removed", "removal", "removals"),
    PlanGroup.BREAKING: ("Other breaking changes", "breaking change", "breaking changes"),
    PlanGroup.DEPRECATED: ("Deprecated", "deprecation", "deprecations"),
    PlanGroup.KNOWN_ISSUES: ("Known issues", "known issue", "known issues"),
    PlanGroup.MAY_BREAK: ("Changes of behaviour", "change of behaviour", "changes of behaviour"),
    PlanGroup.LESSER: ("Lesser names in the code", "lesser name", "lesser names"),
}


class CodeUse(Struct, frozen=True):
    name: str
    path: str  # within the folder that was searched
    line: int


class PlanItem(Struct, frozen=True):
    """One thing to act on. It has a quote, or a title, or both."""

    group: PlanGroup
    quote: Quote | None = None  # its `note` says what was folded into it
    title: str = ""  # for what is more than one entry says: "Python 3.11 or later (was 3.9)"
    advisory: Advisory | None = None
    names: tuple[str, ...] = ()  # of the code that it is about
    ended: tuple[str, ...] = ()  # those of them that it surely removes or deprecates, and not just in part
    uses: tuple[CodeUse, ...] = ()


@dataclass(frozen=True, slots=True)
class UpgradePlan:
    project: str
    since: str
    until: str
    releases: int
    items: tuple[PlanItem, ...]  # by group, and within one the oldest first
    apps: tuple[str, ...] = ()  # whose pin `since` is, if it was assumed
    other_entries: int = 0  # fixes, additions and the like, which ask for nothing
    reverted: int = 0  # entries left out, because they were undone within the range
    gaps: tuple[str, ...] = ()  # what the plan should cover and cannot, such as releases without notes
    remarks: tuple[str, ...] = ()
    blockers: tuple[str, ...] = ()  # what the target needs and a tracked app does not have
    brings: tuple[Advisory, ...] = ()  # against the target, and not against the start
    guide: str | None = None  # the address, or the path, of the project's own guide to upgrading
    modules: tuple[str, ...] = ()  # what its code is imported as

    def groups(self) -> dict[PlanGroup, list[PlanItem]]:
        """Those that have any items."""
        found = {group: [item for item in self.items if item.group is group] for group in PlanGroup}
        return {group: items for group, items in found.items() if items}

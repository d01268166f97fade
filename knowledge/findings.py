"""What a source of evidence reports. It has no English and no verdict: the judge weighs it."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, IntEnum, auto

LIKELY_FROM = 0.55  # the least chance at which the best entry is "probably" the one


class Basis(IntEnum):
    HINTED = 1  # wording, or a likeness of words
    INFERRED = 2  # dates, version numbers, a stated minimum
    STATED = 3  # the notes say so
    RECORDED = 4  # git, OSV, the index, the code itself


class Rule(Enum):
    """The inferences that sources draw. `judge.TRUSTED` says which of them may be claimed."""

    OTHER_LINE = auto()  # by its number and date, a version has or lacks what another line lists
    NAME_STAYS = auto()  # a name is there until an entry removes it
    FIRST_MENTION = auto()  # an addition that is the first entry to name a thing is what added it
    PLATFORM_STAYS = auto()  # a platform is supported from the stated minimum up, until it is dropped
    INSTALLS = auto()  # a release supports the versions of its day that its requirements allow
    SPELLED = auto()  # a release has a flag or an environment variable that its source spells


class Why(Enum):
    """`wording.doubts` has the words for each, and shows what its `about` holds."""

    # The question
    UNREAD = auto()
    AMBIGUOUS = auto()
    ADVISED = auto()
    WHICH_PROJECT = auto()
    WHICH_VERSION = auto()
    # The subject
    UNSURE_MATCH = auto()
    UNKNOWN_WORD = auto()
    LACKS_NAME = auto()
    BESIDE_THE_POINT = auto()
    ONLY_MENTIONED = auto()
    # The findings
    WEAK = auto()
    SPLIT = auto()
    CONFLICT = auto()
    # Nothing is known
    NOT_MENTIONED = auto()
    NOT_A_QUESTION = auto()
    # What the notes held do not cover
    NO_NOTES = auto()
    NO_NOTES_BEFORE = auto()
    NO_NOTES_AFTER = auto()
    NO_NOTES_BETWEEN = auto()
    BACKPORTS_UNREAD = auto()
    ONLY_ON_INDEX = auto()
    PLANNED = auto()
    UNDATED = auto()
    TOO_MANY_RELEASES = auto()
    NEVER_MARKED = auto()
    NEW_MAJOR = auto()
    READS_LIKE_ONE = auto()
    TOPIC_NOT_FOUND = auto()
    UNSHIPPED_FIXES = auto()
    OWN_FIXES = auto()
    # The git history
    FROM_COMMITS = auto()
    TOO_MANY_COMMITS = auto()
    HISTORY_STALE = auto()
    MONOREPO = auto()
    LOSES = auto()
    # The code at each tag
    CODE_UNREAD = auto()
    CODE_DYNAMIC = auto()
    # The package index, advisories and lock files
    PYTHON_RAISED = auto()
    INDEX_FAILING = auto()
    QUARANTINED = auto()
    DISPUTED = auto()
    NOTED_BACKPORT = auto()
    NOT_ASSESSED = auto()
    ONLY_RELATED = auto()
    NOT_PINNED = auto()
    INDEX_NOT_ASKED = auto()
    NOT_CHECKED = auto()
    CHECK_FAILED = auto()
    CHECKED_IN_PART = auto()
    STALE = auto()
    LOCK_UNREAD = auto()
    LOCK_STALE = auto()
    APP_GAP = auto()
    PACKAGES_UNCHECKED = auto()
    PACKAGES_HIDDEN = auto()
    LATEST_UNKNOWN = auto()
    FIXES_IN_NOTES = auto()
    FIXES_ON_LATER_LINES = auto()
    NOT_BY_SEVERITY = auto()
    BREAKS_UNCHECKED = auto()
    # Bumps
    WHICH_START = auto()
    IS_RANGE = auto()
    DOWNGRADE = auto()
    OWN_PACKAGE = auto()
    NOT_FROM_INDEX = auto()
    UNLISTED = auto()
    YANKS_UNCHECKED = auto()
    NOT_COMPARED = auto()
    NOTES_NOT_FOUND = auto()
    NOT_READ = auto()
    TOO_MANY_PACKAGES = auto()
    NEEDS_UNREAD = auto()
    DEPENDENTS_UNREAD = auto()
    NEED_UNSETTLED = auto()
    UNMET_BEFORE = auto()
    # End of life
    DATES_MISSING = auto()
    NO_DATE_FOR = auto()
    NAMESAKE = auto()
    BY_NAME_ALONE = auto()

    def when(self, condition: object, *about: str) -> list["Doubt"]:
        return [Doubt(self, about)] if condition else []

    def about(self, names: Iterable[str]) -> list["Doubt"]:
        """One doubt about them all, if there are any."""
        distinct = tuple(dict.fromkeys(names))
        return self.when(distinct, *distinct)


@dataclass(frozen=True, slots=True)
class Doubt:
    why: Why
    about: tuple[str, ...] = ()
    chance: float = 0.0  # that the doubt is groundless, where that has been measured


@dataclass(frozen=True, slots=True)
class Finding:
    """What one source knows: of a version, whether it has the thing; or else just that the answer is so."""

    basis: Basis
    holds: bool | None = None
    version: str = ""
    rule: Rule | None = None  # for an inference

    @classmethod
    def of(cls, version: str, holds: bool | None, basis: Basis, rule: Rule | None = None) -> "Finding":
        """A source that cannot tell has at most a hint."""
        return cls(Basis.HINTED, None, version) if holds is None else cls(basis, holds, version, rule)


# That the answer is so, or that something belongs in a list, with no version to say it of
HINTED, STATED, RECORDED = Finding(Basis.HINTED), Finding(Basis.STATED), Finding(Basis.RECORDED)

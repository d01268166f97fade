"""What a question asks for, as data. `questions` makes an Intent from text, and `answers` runs it."""

import datetime as dt
from dataclasses import dataclass
from enum import StrEnum

from knowledge.types import Kind

# These stand in place of a version.
LATEST = "latest"
UNRELEASED = "unreleased"


class QuestionType(StrEnum):
    """Each has a row in `answers.router.HANDLERS`. The values are stored, so they never change."""

    SEARCH = "search"  # when was X fixed?
    API = "api"  # is `soak_minutes` deprecated?
    SUPPORT = "support"  # does 2.7 work on Python 3.9?
    LIST = "list"  # what is new in 2.7? what breaks from 2.6 to 2.7?
    VULNERABLE = "vulnerable"  # which security fixes does 2.6 lack?
    LINK = "link"  # where are the notes of 2.7?
    LATEST = "latest"  # what is the newest release?
    FIRST = "first"  # what was the first release?
    DATE = "date"  # when did 2.7 come out?
    RELEASES = "releases"  # which versions are there?
    YANKED = "yanked"  # which releases were yanked?
    NEXT = "next"  # when will the next release be?
    PROJECTS = "projects"  # which projects do you know?
    OUR_VERSION = "our_version"  # which version are we on?
    WHAT_TO_UPGRADE = "what_to_upgrade"  # what should we upgrade first?
    THANKS = "thanks"
    HELP = "help"  # hello, what can you do?


class Asks(StrEnum):
    """What a question about one change, name or platform wants to know of it."""

    WHEN = "when"  # which release added, fixed, deprecated or removed it; `expected_kind` says which
    WHETHER = "whether"  # yes or no: is it deprecated? does 2.7 have it?
    REPLACEMENT = "replacement"  # what to use instead
    MINIMUM = "minimum"  # the oldest version of the platform that the project works with
    LAST = "last"  # the last release that has it, or supports it
    ERROR = "error"  # nothing in words: it is a pasted error or warning about a name


@dataclass(frozen=True, slots=True)
class Period:
    """A span of days, with both ends included."""

    first: dt.date
    last: dt.date
    label: str  # as it reads in a headline: "since March"
    month: str | None = None  # 2031-03, for "in March 2031" or "by March 2031"
    is_month_of_any_year: bool = False  # "in March", whose year is only our guess


@dataclass(frozen=True, slots=True)
class Intent:
    """A question about whole releases keeps its reading as a search too, to fall back on."""

    type: QuestionType
    projects: tuple[str, ...] = ()  # the likeliest first
    unknown_project: str = ""  # a name that stands where a project's would, and is none
    about_us: bool = False  # it says "we" or "I", and does not say which version that is

    # What to search for
    subject: str = ""
    sentence: str = ""  # the subject with its small words, for the sentence model
    refs: tuple[str, ...] = ()  # "#161", "CVE-2031-1234"
    expected_kind: Kind | None = None  # by the question's verb: "when was X fixed?"
    asks_introduction: bool = False  # "when was X added?", which X's removal does not answer
    user_version: str | None = None  # "do I have it on 2.6?"
    seen_in: str | None = None  # "broken since 2.6"
    asks: Asks = Asks.WHEN
    is_about_fault: bool = False  # "is 2.6 affected by X?", where "yes" means that it lacks the fix
    names: tuple[str, ...] = ()  # of code, as typed, the one asked about first: "np.in1d", "--max-errors"
    platform: str = ""  # what the project runs on or with: "python", or another project
    platform_version: str = ""

    # Which releases
    version: str | None = None  # the one release, or the series such as "2.x", that is asked about
    since: str | None = None  # a range leaves out this version
    until: str | None = None  # and includes this one
    includes_since: bool = False  # but "in 2.6 and 2.7" includes both
    before: str | None = None
    newest: int = 0  # "the last three releases"
    period: Period | None = None
    wants_prerelease: bool = False  # "the latest beta"

    # Which of their entries
    kinds: tuple[Kind, ...] = ()
    without_kinds: tuple[Kind, ...] = ()  # "but not the fixes"
    filter_words: str = ""  # the topic: a list keeps the entries about it, and so does a follow-up's search
    unread_words: str = ""  # not understood, so they narrow nothing, and they forbid an all-clear
    is_summary: bool = False  # "tl;dr", "highlights"
    is_upgrade: bool = False
    is_downgrade: bool = False
    plan_group: str = ""  # one group of an upgrade plan, as its button asks for
    is_guess: bool = False  # its type is not certain

    @property
    def is_about_one_change(self) -> bool:
        return self.type in (QuestionType.SEARCH, QuestionType.API, QuestionType.SUPPORT)

    @property
    def has_span(self) -> bool:
        """Whether it says which releases it is about."""
        return bool(self.version or self.since or self.before or self.newest or self.period)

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
    LIST = "list"  # what is new in 2.7?
    LATEST = "latest"  # what is the newest release?
    FIRST = "first"  # what was the first release?
    DATE = "date"  # when did 2.7 come out?
    RELEASES = "releases"  # which versions are there?
    YANKED = "yanked"  # which releases were yanked?
    PROJECTS = "projects"  # which projects do you know?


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

    # What to search for
    subject: str = ""
    sentence: str = ""  # the subject with its small words, for the sentence model
    refs: tuple[str, ...] = ()  # "#161", "CVE-2031-1234"
    expected_kind: Kind | None = None  # by the question's verb: "when was X fixed?"
    asks_introduction: bool = False  # "when was X added?", which X's removal does not answer
    user_version: str | None = None  # "do I have it on 2.6?"
    seen_in: str | None = None  # "broken since 2.6"

    # Which releases
    version: str | None = None  # the one release, or the series such as "2.x", that is asked about
    since: str | None = None  # a range leaves out this version
    until: str | None = None  # and includes this one
    before: str | None = None
    newest: int = 0  # "the last three releases"
    period: Period | None = None

    # Which of their entries
    kinds: tuple[Kind, ...] = ()
    filter_words: str = ""  # a list keeps the entries with these words; a follow-up's search does too
    is_upgrade: bool = False
    is_guess: bool = False  # nothing in it plainly asks for a list

    @property
    def has_span(self) -> bool:
        """Whether it says which releases it is about."""
        return bool(self.version or self.since or self.before or self.newest or self.period)

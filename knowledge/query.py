"""What a question asks for, as data. `questions` makes a Query from text, and `answers` runs it.

A version is kept as it was asked for: "2.1", "2.x", a month or LATEST. Only `resolve` knows what it means.
"""

import datetime as dt
from dataclasses import dataclass
from enum import StrEnum, auto

from knowledge.types import Kind

# These stand in place of a version.
LATEST = "latest"
UNRELEASED = "unreleased"


@dataclass(frozen=True, kw_only=True)
class Query:
    """Each subclass has a row in `answers.handlers.HANDLERS`."""

    projects: tuple[str, ...] = ()  # the likeliest first
    unknown_project: str = ""  # a name that stands where a project's would, and is none
    apps: tuple[str, ...] = ()  # those that it is about, if not all
    about_us: bool = False  # it says "we" or "I", and does not say which version that is
    unread: str = ""  # the words of the asking clause that nothing consumed
    is_guess: bool = False  # another type of question is nearly as likely
    is_advised: bool = False  # a language model chose this reading


class Form(StrEnum):
    DESCRIBED = auto()  # in words, so that it has to be searched for
    NAME = auto()  # one name in code, as a whole
    PLATFORM = auto()  # something that the project runs on or with


@dataclass(frozen=True)
class Subject:
    form: Form = Form.DESCRIBED
    words: str = ""  # to search for, without the background
    sentence: str = ""  # the same with its small words, for the sentence model
    narrowing: str = ""  # words that a follow-up requires the entry to have
    refs: tuple[str, ...] = ()  # "#161", "CVE-2031-1234"
    names: tuple[str, ...] = ()  # of code, as typed, the one asked about first: "np.in1d", "--max-errors"
    platform: str = ""  # "python", or another project
    platform_version: str = ""
    # What the asking clause says beside the names, the platform and the refs, split at "and" and "or".
    # Whatever evidence answers the question has to account for each of these.
    beside: tuple[str, ...] = ()
    # The ways to spell the one name that the whole question is about, to look for in the project's code.
    in_code: tuple[str, ...] = ()
    detail: str = ""  # "default" or "signature", if that is what it asks of that name


class Asks(StrEnum):
    """What a question about one thing wants to know of it."""

    WHEN = auto()  # which release added, fixed, deprecated or removed it; the verb says which
    WHETHER = auto()  # yes or no: is it deprecated? does 2.7 have it?
    REPLACEMENT = auto()  # what to use instead
    MINIMUM = auto()  # the oldest version of the platform that the project works with
    LAST = auto()  # the last release that has it, or supports it
    ERROR = auto()  # nothing in words: it is a pasted error or warning about a name
    REF = auto()  # which pull request or commit made it


@dataclass(frozen=True, kw_only=True)
class OneThing(Query):
    """About one change, one name in code, or one platform."""

    subject: Subject = Subject()
    asks: Asks = Asks.WHEN
    verb: Kind | None = None  # "when was X fixed?"
    asks_introduction: bool = False  # "when was X added?", which X's removal does not answer
    at: str | None = None  # "do I have it on 2.6?"
    of_line: bool = False  # "was it backported to 2.6?" is about the newest release of that line
    seen_in: str | None = None  # "broken since 2.6"
    is_about_fault: bool = False  # "is 2.6 affected by X?"
    yes_means: bool | None = True  # False for "is it missing from 2.6?"; None where "yes" would be unclear
    also: tuple[Subject, ...] = ()  # "are `fire` and `cool` deprecated?"
    also_at: tuple[str, ...] = ()  # "is it in 2.6 and 2.7?"

    @property
    def wanted(self) -> Kind | None:
        """Without a verb, "is 2.6 affected by X?" still wants a fix, and "does 2.6 have X?" a feature."""
        if self.is_about_fault:
            return Kind.FIXED
        return self.verb or (Kind.ADDED if self.asks is Asks.WHETHER else None)


@dataclass(frozen=True)
class Period:
    """A span of days, with both ends included."""

    first: dt.date
    last: dt.date
    label: str  # as it reads in a headline: "since March"
    month: str | None = None  # 2031-03, for "in March 2031" or "by March 2031"
    is_month_of_any_year: bool = False  # "in March", whose year is only our guess


@dataclass(frozen=True)
class Span:
    """Which releases. It is false if the question does not say."""

    version: str | None = None  # the one release, or the series, that is asked about
    since: str | None = None  # a range leaves out this version
    until: str | None = None  # and includes this one
    includes_since: bool = False  # but "in 2.6 and 2.7" includes both
    before: str | None = None
    newest: int = 0  # "the last three releases"
    period: Period | None = None

    def __bool__(self) -> bool:
        return bool(self.version or self.since or self.before or self.newest or self.period)


class View(StrEnum):
    LIST = auto()
    SUMMARY = auto()  # "tl;dr", "highlights"
    UPGRADE = auto()
    DOWNGRADE = auto()
    LINK = auto()  # where are the notes of 2.7?
    MOST_RECENT = auto()  # when was the last security fix?


@dataclass(frozen=True, kw_only=True)
class Changes(Query):
    """What is new in 2.7? What breaks from 2.6 to 2.7?"""

    span: Span = Span()
    kinds: tuple[Kind, ...] = ()
    without_kinds: tuple[Kind, ...] = ()  # "but not the fixes"
    topic: str = ""
    view: View = View.LIST
    plan_group: str = ""  # one group of an upgrade plan, as its button asks for
    rival: OneThing | None = None  # the same words as a search, in case the topic fits no entry
    asks_if_possible: bool = False  # "can we upgrade?" wants a yes or a no, if an app pins it


@dataclass(frozen=True, kw_only=True)
class Suspects(Query):
    """The lid rattles on 2.7, and is fine on 2.6. What changed?"""

    good: str
    bad: str
    symptom: str


@dataclass(frozen=True, kw_only=True)
class Exposure(Query):
    """Is 2.6 vulnerable? Which security fixes does it lack?"""

    at: str | None = None
    topic: str = ""
    may_mean_own: bool = False  # "CVEs in 2.6" may also mean those that 2.6 fixed


@dataclass(frozen=True, kw_only=True)
class SafeStep(Query):
    """What is the smallest upgrade that clears these advisories or, with none named, every flaw?"""

    name: str = ""  # of a package that is no followed project
    at: str | None = None
    refs: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class EndOfLife(Query):
    """When does 4.2 stop being supported? With no project or name: is anything that we use past that?"""

    name: str = ""  # of a product that is no followed project
    lines: tuple[str, ...] = ()


class Fact(StrEnum):
    LATEST = auto()  # what is the newest release?
    FIRST = auto()  # what was the first release?
    DATE = auto()  # when did 2.7 come out?
    RELEASES = auto()  # which versions are there?
    YANKED = auto()  # which releases were yanked?
    NEXT = auto()  # when will the next release be?


@dataclass(frozen=True, kw_only=True)
class Releases(Query):
    fact: Fact
    span: Span = Span()
    at: str | None = None  # the asker's version, to compare with the latest
    asks_if_behind: bool = False
    wants_prerelease: bool = False  # "the latest beta"


@dataclass(frozen=True, kw_only=True)
class OurVersions(Query):
    """Which version are we on?"""


@dataclass(frozen=True, kw_only=True)
class WhatToUpgrade(Query):
    only_yanked: bool = False


@dataclass(frozen=True)
class Bump:
    """As it was written: a version may be a range, and is empty for a package that was added or removed."""

    name: str
    since: str | None  # None for whatever we are on
    until: str


@dataclass(frozen=True, kw_only=True)
class Bumps(Query):
    """Are these safe to merge? With none named and no pull request: what did we just upgrade?"""

    named: tuple[Bump, ...] = ()
    repository: str = ""
    pull_request: int = 0


class Talk(StrEnum):
    PROJECTS = auto()  # which projects do you know?
    THANKS = auto()
    HELP = auto()  # hello, what can you do?
    OTHER = auto()  # no question about releases


@dataclass(frozen=True, kw_only=True)
class Chat(Query):
    talk: Talk
    rival: OneThing | None = None  # the same words as a search, to offer

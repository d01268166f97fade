"""The records that the engine takes in and hands out."""

import datetime as dt
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from knowledge.text.english import day
from knowledge.text.tokenizer import TOKEN, token_terms

_LONGEST_SHOWN = 800  # characters of an entry; no reader is shown the matches past them


class Kind(StrEnum):
    """What an entry is about, in the order that matters to someone upgrading."""

    SECURITY = "security"
    BREAKING = "breaking"
    REMOVED = "removed"
    DEPRECATED = "deprecated"
    KNOWN_ISSUE = "known_issue"
    ADDED = "added"
    FIXED = "fixed"
    PERFORMANCE = "performance"
    CHANGED = "changed"
    DOCS = "docs"
    OTHER = "other"
    DEFERRED = "deferred"

    @property
    def heading(self) -> str:
        """The title above a list of such entries."""
        return _KIND_WORDS[self][0]

    def noun(self, count: int) -> str:
        """What `count` such entries are called: "fix" or "fixes"."""
        return _KIND_WORDS[self][1 if count == 1 else 2]


BREAKS = (Kind.BREAKING, Kind.REMOVED)  # what "what breaks?" asks for
_KIND_WORDS = {
    Kind.SECURITY: ("Security", "security fix", "security fixes"),
    Kind.BREAKING: ("Breaking changes", "breaking change", "breaking changes"),
    Kind.REMOVED: ("Removed", "removal", "removals"),
    Kind.DEPRECATED: ("Deprecated", "deprecation", "deprecations"),
    Kind.KNOWN_ISSUE: ("Known issues", "known issue", "known issues"),
    Kind.ADDED: ("Added", "addition", "additions"),
    Kind.FIXED: ("Fixed", "fix", "fixes"),
    Kind.PERFORMANCE: ("Performance", "performance improvement", "performance improvements"),
    Kind.CHANGED: ("Changed", "change", "changes"),
    Kind.DOCS: ("Documentation", "documentation change", "documentation changes"),
    Kind.OTHER: ("Other", "other note", "other notes"),
    Kind.DEFERRED: ("Planned but not shipped", "deferred item", "deferred items"),
}


class DateSource(StrEnum):
    """Where a release's date came from, most trusted first."""

    PUBLISHED = "published"
    NOTES = "notes"
    TAG = "tag"


class Origin(StrEnum):
    """Where an entry's words come from."""

    NOTES = "notes"
    COMMIT = "commit"
    ADVISORY = "advisory"
    CODE = "code"


class Verdict(StrEnum):
    ANSWER = "answer"
    MAYBE = "maybe"
    NONE = "none"


@dataclass(frozen=True, slots=True)
class Entry:
    """One change, in the notes' own words. Code keeps its backticks; other markup is gone."""

    kind: Kind
    text: str
    component: str | None = None
    refs: tuple[str, ...] = ()
    ref_urls: tuple[tuple[str, str], ...] = ()  # (ref, address) for the refs that have a link
    url: str | None = None
    other_kinds: tuple[Kind, ...] = ()  # what its headings and labels also call it; ask `kinds_of`
    headings: tuple[str, ...] = ()  # that it stands under within its release, outermost first
    links: tuple[tuple[str, str], ...] = ()  # (words of `text`, address) for its other links
    is_highlight: bool = False  # the project lists it among the release's highlights
    origin: Origin = Origin.NOTES
    is_no_flaw: bool = False  # its advisory was taken back. Only later notes or OSV tell, so it is not stored


@dataclass(frozen=True, slots=True)
class ReleaseNotes:
    """One release as one document describes it. `version` is None for unreleased notes."""

    version: str | None
    entries: tuple[Entry, ...] = ()
    date: dt.date | None = None
    date_source: DateSource = DateSource.NOTES
    prerelease: bool = False
    yanked: bool = False
    url: str | None = None
    planned: bool = False  # its heading says that it is not out yet: "2.0 (TBC)"
    withdrawn: bool = False  # the document listed it once, and no longer does


@dataclass(frozen=True, slots=True)
class Notes:
    """What one file holds. Only relbot's own YAML names its project."""

    releases: tuple[ReleaseNotes, ...]
    warnings: tuple[str, ...] = ()
    project: str | None = None
    aliases: tuple[str, ...] = ()
    url: str | None = None


@dataclass(frozen=True, slots=True)
class Document:
    """Releases on their way into the index, with the file or listing they came from."""

    location: str  # the same on every reading, so that a later edition replaces this one
    releases: tuple[ReleaseNotes, ...]
    digest: str = ""  # of the bytes read; it tells an edit from a better parser's finds
    from_forge: bool = False  # a forge's releases or tags retell the changelog rather than add to it


@dataclass(frozen=True, slots=True)
class Outcome:
    """How many releases a batch of documents touched."""

    added: int = 0
    updated: int = 0
    unchanged: int = 0
    removed: int = 0
    entries: int = 0
    warnings: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Project:
    name: str
    aliases: tuple[str, ...] = ()
    url: str | None = None
    private: bool = False  # some of its notes come from a private repository
    restated: bool = False  # a bundled example, retold rather than quoted
    public: bool = False  # all that is held of it is known to be open to anyone


@dataclass(frozen=True, slots=True)
class Release:
    """A stored release. Its `id` is never given to another."""

    id: int
    project: str
    version: str | None
    date: dt.date | None = None
    date_source: DateSource = DateSource.NOTES
    prerelease: bool = False
    yanked: bool = False
    url: str | None = None
    restated: bool = False
    planned: bool = False  # it has notes, but has not shipped yet
    withdrawn: bool = False  # it was deleted upstream; its notes are kept

    @property
    def is_out(self) -> bool:
        return self.version is not None and not self.planned

    @property
    def title(self) -> str:
        return f"{self.project} {self.version or '(unreleased)'}"

    @property
    def when(self) -> str | None:
        """The date as people read it, saying so where it is not from the notes."""
        if not self.date:
            return None
        how = {DateSource.PUBLISHED: "published ", DateSource.TAG: "tagged "}.get(self.date_source, "")
        return ("planned for " if self.planned else how) + day(self.date)


@dataclass(frozen=True, slots=True)
class Change:
    """One line of the change feed: a release was stored or edited."""

    id: int
    release: Release  # as it stands now
    is_news: bool  # it has just come out, or just become stable; False for history and for edits


@dataclass(frozen=True)
class Quote:
    """An entry shown in an answer."""

    release: Release
    entry: Entry
    terms: frozenset[str] = frozenset()  # the entry's indexed terms that match the question
    cited_title: str | None = None  # the cited issue's title, when that is why the entry matched
    note: str | None = None  # our own words, from other entries: "Deprecated in 1.2. Use `fire` for `bake`"

    @cached_property
    def matched(self) -> tuple[tuple[int, int], ...]:
        """The spans of `entry.text` to highlight. Found late, since most runners-up are never shown."""
        tokens = TOKEN.finditer(self.entry.text[:_LONGEST_SHOWN]) if self.terms else ()
        return tuple(found.span() for found in tokens if not self.terms.isdisjoint(token_terms(found[0])))


@dataclass(frozen=True, slots=True)
class Sequel:
    """What happened to an answer's change later, such as a revert. Always shown with it."""

    headline: str
    quote: Quote


@dataclass(frozen=True, slots=True)
class Choice:
    """A question to offer next: one project of several, or one kind in an upgrade report."""

    label: str
    question: str  # the same request in words, for someone to type
    intent: str = ""  # opaque; pass it as `intent` to get exactly what the label promises


@dataclass(frozen=True, slots=True)
class Answer:
    """A reply, in plain text throughout.

    A search has its best quote first, then the runners-up. A listing has all of its quotes, ordered by
    kind. Either way the first `featured` are shown, and the others wait behind a button or a choice.
    """

    question: str
    verdict: Verdict
    headline: str
    quotes: tuple[Quote, ...] = ()
    featured: int = 0
    is_listing: bool = False
    releases: tuple[Release, ...] = ()
    included: bool | None = None
    dateline: str | None = None  # shown beside the headline
    remarks: tuple[str, ...] = ()  # small print: "Also in 1.3.7"
    sequels: tuple[Sequel, ...] = ()
    choices: tuple[Choice, ...] = ()
    subject: str = ""  # the words searched for, which a watch can reuse
    project: str | None = None  # the project that the question was limited to
    context: str = ""  # opaque; pass it as `previous` with the next question of a conversation
    awaited: bool = False  # what was asked for may yet ship, so a watch for it makes sense
    featured_remarks: int = 0  # so many of the first remarks are part of the answer, and not small print
    likely: bool = False  # a `maybe` whose headline says "Probably"
    model_chose: bool = False  # a language model chose its entry or its reading, as a remark says

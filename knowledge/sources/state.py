"""What is remembered of a source between syncs, and what one sync brings back."""

import hashlib
import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from knowledge import versions
from knowledge.errors import InputError, SourceError
from knowledge.types import Document, Notes

MAX_ERRORS_SHOWN = 3


class BadAddressError(SourceError):
    """The address names something that has never been there, so no part of the source is worth keeping."""


@dataclass
class SyncState:
    """A source has parts, such as "releases", "changelog" and "tags", each fetched on its own."""

    revision: int = 0  # of the parser
    found: list[str] = field(default_factory=list)  # where its notes are, for people
    validators: dict[str, dict[str, str]] = field(default_factory=dict)  # by part; none means read it all
    begun: list[str] = field(default_factory=list)  # parts read before: what they bring now is news
    completed: list[str] = field(default_factory=list)  # listings that have been read to their end
    warnings: dict[str, list[str]] = field(default_factory=dict)  # by part; they last until it changes
    digests: dict[str, str] = field(default_factory=dict)  # of the stored documents, by location
    is_dated: dict[str, bool] = field(default_factory=dict)  # by identity, for every version brought
    newest_described: str = ""  # the highest version that has notes rather than just a tag

    # Repositories and checkouts
    base: str = ""  # the start of its documents' locations, which outlasts a rename
    surveyed: float = 0
    changelog: str | None = None  # its path; "" if there is none, None if it is to be looked for
    package: str | None = None  # the prefix of its tags, where that is not the repository's name
    listed: dict[str, str] = field(default_factory=dict)  # a digest of each release seen, by tag
    tag_dates: dict[str, str] = field(default_factory=dict)  # every tag seen; "" without a date
    undated: dict[str, str] = field(default_factory=dict)  # tags that await a look-up, with their commits
    tags_lead: bool = False  # new releases appear as tags, with no notes
    issues_next: str | None = None  # the page at which the walk through its issues goes on; "" once done
    titles_after: float = 0

    @classmethod
    def load(cls, text: str) -> "SyncState":
        return cls(**json.loads(text))

    def dump(self) -> str:
        return json.dumps(vars(self))

    @property
    def all_warnings(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(text for texts in self.warnings.values() for text in texts))

    def expire(self, revision: int) -> None:
        """Have everything read again if the parser has changed."""
        if self.revision != revision:
            self.revision, self.surveyed, self.validators = revision, 0, {}
            self.digests = dict.fromkeys(self.digests, "")


@dataclass
class FetchResult:
    """Collects one sync's finds. They are stored together with the memory, or neither is."""

    address: str
    memory: SyncState
    tag_pattern: str
    progress: Callable[[str], None]
    news: dict[str, Document] = field(default_factory=dict)  # by location
    history: dict[str, Document] = field(default_factory=dict)
    errors: list[str] = field(default_factory=list)
    private: bool = False
    url: str | None = None
    name: str | None = None  # what the notes call their project
    aliases: tuple[str, ...] = ()

    @property
    def has_documents(self) -> bool:
        return bool(self.news or self.history)

    @property
    def error(self) -> str | None:
        more = len(self.errors) - MAX_ERRORS_SHOWN
        return " ".join(self.errors[:MAX_ERRORS_SHOWN] + ([f"And {more} more."] if more > 0 else [])) or None

    @contextmanager
    def isolated(self) -> Iterator[None]:
        """Let one part fail without holding up the others."""
        try:
            yield
        except BadAddressError:
            raise
        except (SourceError, InputError) as error:
            if str(error) not in self.errors:
                self.errors.append(str(error))

    def holds(self, location: str, digest: str) -> bool:
        return self.memory.digests.get(location) == digest

    def offer(self, document: Document, *, is_history: bool) -> None:
        # A tag offered again with its date stays what it was: news or history.
        batch = self.history if is_history and document.location not in self.news else self.news
        batch[document.location] = document
        memory = self.memory
        memory.digests[document.location] = document.digest
        for release in document.releases:
            if release.version:
                key = versions.identity(release.version)
                memory.is_dated[key] = memory.is_dated.get(key, False) or release.date is not None

    def offer_notes(self, document: Document, *, is_history: bool) -> None:
        """Like `offer`, for releases that someone has written up or published."""
        self.offer(document, is_history=is_history)
        described = [release.version for release in document.releases if release.version]
        known = [self.memory.newest_described] if self.memory.newest_described else []
        self.memory.newest_described = max(described + known, key=versions.sort_key, default="")

    def offer_file(self, part: str, location: str, data: bytes, parse: Callable[[], Notes]) -> None:
        """Parse a file unless it is as it was."""
        digest = digest_of(data)
        if self.holds(location, digest):
            return
        try:
            notes = parse()
        except InputError as error:
            # The parser's advice names an option that only `relbot ingest` has.
            raise InputError(
                str(error).replace("name it with --version", "ingest it with --version")
            ) from error
        if notes.project and self.name and notes.project != self.name:
            raise InputError(f"{location} is about {notes.project}, but another file is about {self.name}.")
        self.name, self.url = self.name or notes.project, self.url or notes.url
        self.aliases += notes.aliases
        self.warn(location, *notes.warnings)
        self.offer_notes(Document(location, notes.releases, digest), is_history=part not in self.memory.begun)

    def warn(self, subject: str, *warnings: str) -> None:
        """Replace the warnings about one subject."""
        self.memory.warnings.pop(subject, None)
        if warnings:
            self.memory.warnings[subject] = list(warnings)


def digest_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def note(items: list[str], item: str) -> None:
    """Add to a list that stands for a set."""
    if item not in items:
        items.append(item)

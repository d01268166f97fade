"""One reading of one source: what is asked for, and what it brings back."""

import hashlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from knowledge import versions
from knowledge.errors import InputError, SourceError
from knowledge.parsing import NoReleasesError
from knowledge.sources.addresses import SourceAddress
from knowledge.sources.http import Http
from knowledge.sources.public_address import PublicOnly
from knowledge.sources.responses import RateLimitError
from knowledge.sources.state import SyncState
from knowledge.types import Document, Notes

MAX_ERRORS_SHOWN = 3
_WITHDRAWN = "withdrawn"  # in place of a digest


class BadAddressError(SourceError):
    """The address names something that has never been there, so no part of the source is worth keeping."""


@dataclass
class Reading:
    """Collects one sync's documents. They are stored together with the state, or neither is."""

    place: SourceAddress
    state: SyncState
    http: Http
    now: float
    progress: Callable[[str], None]
    tag_pattern: str
    guard: PublicOnly | None  # if a package's metadata named the source
    full: bool = False  # also look at what is only checked now and then
    public_only: bool = False  # a stranger chose the address
    # What it brings back
    news: dict[str, Document] = field(default_factory=dict)  # by location
    history: dict[str, Document] = field(default_factory=dict)
    withdrawn: set[str] = field(default_factory=set)  # locations
    forgotten: set[str] = field(default_factory=set)
    errors: list[str] = field(default_factory=list)
    is_rate_limited: bool = False  # that is among the errors
    private: bool = False
    url: str | None = None
    name: str | None = None  # what the notes call their project
    aliases: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        self.address = self.place.address  # or its new one, if it proves to have moved
        self._old_warnings = set(self.state.all_warnings)

    @property
    def new_warnings(self) -> list[str]:
        """A sync says each thing once. `relbot projects` shows it for as long as it holds."""
        said = {*self._old_warnings, *self.errors}
        return [text for text in self.state.all_warnings if text not in said]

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
            self.is_rate_limited |= isinstance(error, RateLimitError)
            if str(error) not in self.errors:
                self.errors.append(str(error))

    def holds(self, location: str, digest: str) -> bool:
        return self.state.digests.get(location) == digest

    def add_document(self, document: Document, *, is_history: bool) -> None:
        batch = self.history if is_history else self.news
        batch[document.location] = document
        state = self.state
        state.digests[document.location] = document.digest
        for release in document.releases:
            if release.version:
                key = versions.identity(release.version)
                state.is_dated[key] = state.is_dated.get(key, False) or release.date is not None

    def add_notes(self, document: Document, *, is_history: bool) -> None:
        """Like `add_document`, for releases that someone has written up or published."""
        self.add_document(document, is_history=is_history)
        for release in document.releases:
            if release.version:
                self.state.described.add(release.version)
                if release.entries:
                    self.state.with_entries.add(versions.identity(release.version))

    def held_under(self, prefix: str) -> dict[str, str]:
        """The stored documents whose locations start so, by the rest of their locations."""
        return {each.removeprefix(prefix): each for each in self.state.digests if each.startswith(prefix)}

    def withdraw(self, location: str) -> None:
        """A release page or tag has been deleted upstream. Adding it again restores it."""
        if self.state.digests[location] != _WITHDRAWN:
            self.state.digests[location] = _WITHDRAWN
            self.withdrawn.add(location)

    def forget(self, location: str) -> None:
        """Drop a document that was stored by mistake, or that another has replaced."""
        if self.state.digests.pop(location, None) is not None:
            self.state.warn(location)
            self.forgotten.add(location)

    def add_file(self, part: str, location: str, data: bytes, parse: Callable[[], Notes]) -> None:
        """Parse a file and add it, unless it is unchanged."""
        digest = digest_of(data)
        if self.holds(location, digest):
            return
        try:
            notes = parse()
        except NoReleasesError as error:
            # The parser's own advice names an option that only `relbot ingest` has.
            advice = "If these are one release's notes, ingest it with --version." if data.strip() else ""
            raise NoReleasesError(error.cause, advice) from error
        if notes.project and self.name and notes.project != self.name:
            raise InputError(f"{location} is about {notes.project}, but another file is about {self.name}.")
        self.name, self.url = self.name or notes.project, self.url or notes.url
        self.aliases += notes.aliases
        self.state.warn(location, *notes.warnings)
        is_first = part not in self.state.parts_seen
        self.add_notes(Document(location, notes.releases, digest), is_history=is_first)


def digest_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()

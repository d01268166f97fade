"""What is remembered of a source between syncs, and its JSON in the column `sources.memory`."""

import json
from collections.abc import Collection

import msgspec

from knowledge import versions


class FileState(msgspec.Struct):
    location: str  # of its document
    digest: str = ""  # git's hash of what was last read
    is_used: bool = False  # that reading gave notes
    versions: set[str] = set()  # the identities that it last gave entries for
    links: list[str] = []  # paths that it points to
    posts: list[str] = []  # versions whose posts it points to
    problem: str = ""  # why it gave nothing, if that is worth saying
    is_stub: bool = False  # a symbolic link, or a few lines without releases
    is_unproven: bool = False  # its releases did not agree with the tags that there were


class FilesState(msgspec.Struct):
    files: dict[str, FileState] = {}  # by path; all that have been read
    has_backlog: bool = True  # until every file has been read once, what a new one brings is history
    has_candidates: bool = False  # something is named like notes, if only a stub
    # The tags at which notes were looked for, each with the identities that it gave entries for.
    tags_tried: dict[str, list[str]] = {}
    # For a forge's listing of the tree, or the file that the address names. Empty while files are waiting.
    cache_headers: dict[str, str] = {}
    is_due: bool = True  # a forge's tree is to be listed, even if no file of notes is known

    @property
    def in_use(self) -> list[str]:
        return [path for path, file in self.files.items() if file.is_used]

    def reconsider(self) -> None:
        """A new tag may be the proof that a file was waiting for."""
        self.cache_headers, self.is_due = {}, True
        for file in self.files.values():
            if file.is_unproven:
                file.digest = ""


class TagState(msgspec.Struct):
    package: str | None = None  # the prefix of its tags, where that is not the repository's name
    dates: dict[str, str] = {}  # of every tag there is; "" if it is not known
    commits: dict[str, str] = {}  # that the tags point to, as far as is known
    new: set[str] = set()  # tags made since the source was followed, and not yet stored
    undatable: set[str] = set()  # tags whose commits the forge does not have
    releases_from_tags: bool = False  # its newest releases are tags with no notes


class TagListingState(msgspec.Struct):
    cache_headers: dict[str, str] | None = None  # for its first page; None has every page read again
    was_read_to_end: bool = False
    is_whole: bool = False  # the last walk reached the very last tag


class ReleasesState(msgspec.Struct):
    cache_headers: dict[str, str] | None = None  # likewise
    was_read_to_end: bool = False
    digests: dict[str, str] = {}  # of each release listed, by tag
    first_page: str = ""  # a digest of the tags on it
    page_size: int = 100
    is_too_slow: bool = False  # even the smallest page timed out, so tags stand in


class TitlesState(msgspec.Struct):
    next_page: str | None = None  # of the listing of issues; "" once it has been read to its end
    not_before: float = 0  # after a refusal


class SyncState(msgspec.Struct):
    revision: int = 0  # of the parser that last read it
    base: str = ""  # the start of its documents' locations; it stays the same when the source is renamed
    found: list[str] = []  # where its notes are, in words for people
    # A source has parts, such as "releases" and "tags". What a part brings on its first reading is history.
    parts_seen: set[str] = set()
    warnings: dict[str, list[str]] = {}  # by subject; they last until it changes
    digests: dict[str, str] = {}  # of the stored documents, by location
    is_dated: dict[str, bool] = {}  # by identity, for every version brought
    described: set[str] = set()  # versions with a heading or a page, not just a tag
    with_entries: set[str] = set()  # the identities of those whose notes say something
    is_public: bool | None = None  # whether anyone at all can read it; None until that has been looked into
    # Of a page
    cache_headers: dict[str, str] = {}
    # Of a checkout, or a repository on a forge
    repository: str = ""  # a checkout's name on its forge, or else its folder's
    files: FilesState = msgspec.field(default_factory=FilesState)
    tags: TagState = msgspec.field(default_factory=TagState)
    # Of a repository on a forge
    last_full_sync: float = 0
    clone_url: str | None = None
    default_branch: str = ""
    token_refusal: str = ""  # why it is read without the token, until the next full sync
    releases: ReleasesState = msgspec.field(default_factory=ReleasesState)
    tag_listing: TagListingState = msgspec.field(default_factory=TagListingState)
    titles: TitlesState = msgspec.field(default_factory=TitlesState)

    @classmethod
    def load(cls, memory: str) -> "SyncState":
        stored = json.loads(memory)
        return msgspec.convert(stored.get("common", {}) | stored.get("own", {}), cls)

    def dump(self) -> str:
        # Unlike msgspec's own encoder, json takes the lone surrogates of a file name that is not UTF-8.
        return json.dumps({"common": msgspec.to_builtins(self)})

    @property
    def all_warnings(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(text for texts in self.warnings.values() for text in texts))

    def warn(self, subject: str, *warnings: str | None) -> None:
        """Replace the warnings about one subject. Empty ones are left out."""
        self.warnings.pop(subject, None)
        if any(warnings):
            self.warnings[subject] = list(filter(None, warnings))

    def keep_only(self, identities: Collection[str]) -> None:
        """Forget the versions that have left the store."""
        self.is_dated = {key: is_dated for key, is_dated in self.is_dated.items() if key in identities}
        self.described = {version for version in self.described if versions.identity(version) in identities}
        self.with_entries &= set(identities)

    def expire(self, revision: int) -> None:
        """Have even unchanged documents read again, since the parser has changed."""
        self.revision, self.last_full_sync = revision, 0
        self.digests = dict.fromkeys(self.digests, "")
        self.with_entries -= {identity for given in self.files.tags_tried.values() for identity in given}
        self.cache_headers, self.files.cache_headers, self.files.tags_tried = {}, {}, {}
        for file in self.files.files.values():
            file.digest = ""
        for subject in ("changelog", "releases"):  # only a database from format 1 has these
            self.warn(subject)

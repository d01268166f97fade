"""What is remembered of a source between syncs, and its JSON in the column `sources.memory`."""

import dataclasses
import json
import typing
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Any, TypeVar

from knowledge import versions

State = TypeVar("State")


@dataclass
class SyncState:
    """What is remembered of every source. Each kind has a state of its own besides."""

    revision: int = 0  # of the parser that last read it
    base: str = ""  # the start of its documents' locations; it stays the same when the source is renamed
    found: list[str] = field(default_factory=list)  # where its notes are, in words for people
    # A source has parts, such as "releases" and "tags". What a part brings on its first reading is history.
    parts_seen: set[str] = field(default_factory=set)
    warnings: dict[str, list[str]] = field(default_factory=dict)  # by subject; they last until it changes
    digests: dict[str, str] = field(default_factory=dict)  # of the stored documents, by location
    is_dated: dict[str, bool] = field(default_factory=dict)  # by identity, for every version brought
    described: set[str] = field(default_factory=set)  # versions with a heading or a page, not just a tag
    with_entries: set[str] = field(default_factory=set)  # the identities of those whose notes say something
    is_public: bool | None = None  # whether anyone at all can read it; None until that has been looked into

    @property
    def all_warnings(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(text for texts in self.warnings.values() for text in texts))

    def describes(self, version: str) -> bool:
        return versions.identity(version) in map(versions.identity, self.described)

    def keep_only(self, identities: Collection[str]) -> None:
        """Forget the versions that have left the store."""
        self.is_dated = {key: is_dated for key, is_dated in self.is_dated.items() if key in identities}
        self.described = {version for version in self.described if versions.identity(version) in identities}
        self.with_entries &= set(identities)

    def warn(self, subject: str, *warnings: str) -> None:
        """Replace the warnings about one subject."""
        self.warnings.pop(subject, None)
        if warnings:
            self.warnings[subject] = list(warnings)


@dataclass
class ListingState:
    """Of a list that a forge serves in pages."""

    cache_headers: dict[str, str] | None = None  # for its first page; None has every page read again
    was_read_to_end: bool = False


def load_state(memory: str) -> SyncState:
    state: SyncState = _typed(SyncState, _decoded(memory).get("common", {}))
    return state


def load_own_state(memory: str, state_type: type[State]) -> State:
    state: State = _typed(state_type, _decoded(memory).get("own", {}))
    return state


def dump_states(common: SyncState, own: object) -> str:
    return json.dumps(
        {"common": common, "own": own},
        default=lambda each: sorted(each) if isinstance(each, set) else vars(each),
    )


def _typed(wanted: Any, value: Any) -> Any:
    """Decoded JSON as the `wanted` type. A dataclass's missing fields take their defaults."""
    container, arguments = typing.get_origin(wanted), typing.get_args(wanted)
    if isinstance(wanted, type) and dataclasses.is_dataclass(wanted):
        types = typing.get_type_hints(wanted)
        return wanted(**{name: _typed(types[name], each) for name, each in value.items() if name in types})
    if container is dict and dataclasses.is_dataclass(arguments[1]):
        return {key: _typed(arguments[1], each) for key, each in value.items()}
    return set(value) if container is set else value


def _decoded(memory: str) -> dict[str, Any]:
    stored: dict[str, Any] = json.loads(memory)
    return _from_flat(stored) if "revision" in stored else stored


def _from_flat(flat: dict[str, Any]) -> dict[str, Any]:
    """The first release kept one flat object for all kinds. Each takes its own fields from the result."""
    headers = flat["validators"]

    def listing(part: str) -> dict[str, Any]:
        return {"cache_headers": headers.get(part), "was_read_to_end": part in flat["completed"]}

    # Its one changelog keeps its place in the store.
    path = flat["changelog"]
    locations = [each for each in flat["digests"] if path and each.endswith(("#changelog", f"/{path}"))]
    files = {path: {"location": locations[0], "is_used": True}} if locations else {}
    own = {
        "cache_headers": headers.get("page", {}),
        "last_full_sync": flat["surveyed"],
        "files": {"files": files, "cache_headers": headers.get("changelog", {})},
        "releases": listing("releases") | {"digests": flat["listed"]},
        "tag_listing": listing("tags"),
        "tags": {
            "package": flat["package"],
            "dates": flat["tag_dates"],
            "commits": flat["undated"],
            "releases_from_tags": flat["tags_lead"],
        },
        "titles": {"next_page": flat["issues_next"], "not_before": flat["titles_after"]},
    }
    described = [flat["newest_described"]] if flat["newest_described"] else []
    return {"common": flat | {"parts_seen": flat["begun"], "described": described}, "own": own}

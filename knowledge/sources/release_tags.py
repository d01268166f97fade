"""Tells other readers of a repository, such as that of its history, which tags are its releases."""

from collections.abc import Collection
from pathlib import Path

from knowledge.sources.addresses import Repository, SourceAddress
from knowledge.sources.forge.source import RepositoryState
from knowledge.sources.local import LocalState
from knowledge.sources.tag_picker import TagPicker, TagState
from knowledge.store.sources import SourceRow


def release_tags(
    row: SourceRow, place: SourceAddress, own_state: object, names: Collection[str]
) -> dict[str, str]:
    """The version of each of these tags that is one of the source's releases or pre-releases."""
    known = own_state.tags.package if isinstance(own_state, RepositoryState | LocalState) else None
    state = TagState(package=known)
    if isinstance(place, Repository):
        picker = TagPicker(state, place.name.rpartition("/")[2], row.tag_pattern, place.package)
    else:
        name = own_state.repository if isinstance(own_state, LocalState) else ""
        picker = TagPicker(state, name or Path(place.address).name, row.tag_pattern)
    picker.settle(names)
    return picker.releases(names)

"""Reads a forge's listing of releases. Each release is a document, so only a changed one is parsed."""

import re
from dataclasses import dataclass, field

from knowledge import parsing, versions
from knowledge.errors import InputError
from knowledge.sources.fetch import FetchResult, digest_of
from knowledge.sources.forge.api import Api, Published
from knowledge.sources.responses import HttpStatusError
from knowledge.sources.state import ListingState
from knowledge.sources.tags import TagPicker, day_of
from knowledge.types import DateSource, Document, Entry, ReleaseNotes

# "1.2.0 [YANKED]", "1.2.0 (withdrawn)"
_YANKED = re.compile(r"[\[(] ?(?:yanked|withdrawn|retracted) ?[\])]", re.IGNORECASE)


@dataclass
class ReleasesState(ListingState):
    digests: dict[str, str] = field(default_factory=dict)  # of each release listed, by tag


def read_releases(result: FetchResult, api: Api, picker: TagPicker, state: ReleasesState) -> None:
    listed: list[tuple[Published, bool]] = []
    try:
        _walk(result, api, state, listed)
    except HttpStatusError as refusal:
        # GitLab refuses the listing where a project has turned the feature off.
        is_turned_off = api.repository.forge.kind == "gitlab" and refusal.status == 403
        if not is_turned_off or listed or state.digests:
            raise
    finally:  # the pages that did arrive are kept
        if listed:
            picker.consider("releases", [*state.digests, *(release.tag for release, _ in listed)])
        for release, is_backlog in listed:
            digest = _digest(release)
            was_listed = state.digests.get(release.tag) == digest
            state.digests[release.tag] = digest
            if picker.accepts(_label(release)):
                _add_release(result, release, api.repository.home, is_history=is_backlog or was_listed)


def _walk(result: FetchResult, api: Api, state: ReleasesState, listed: list[tuple[Published, bool]]) -> None:
    """Collect releases, each with whether it is on a page that has never been read."""
    wants_all, first = state.cache_headers is None, None
    for response, items in api.pages(f"{api.root}/releases?per_page=100", state.cache_headers):
        is_backlog = not (state.was_read_to_end if first else "releases" in result.state.parts_seen)
        first = first or response
        state.cache_headers = None  # so that a walk that is cut short starts again
        result.state.parts_seen.add("releases")
        page = [release for release in map(api.release, items) if release]
        listed += [(release, is_backlog) for release in page]
        result.progress(f"{len(listed)} releases")
        # Download counts alter a page all day. Any real change is a reason to look further, since
        # listings are not in order of publication.
        wants_all = wants_all or any(state.digests.get(each.tag) != _digest(each) for each in page)
        if not wants_all:
            break
    if first:
        state.cache_headers = first.cache_headers
        state.was_read_to_end = True


def _add_release(result: FetchResult, release: Published, repository: str, *, is_history: bool) -> None:
    location, digest = f"{result.state.base}#release/{release.tag}", _digest(release)
    version = versions.from_tag(_label(release))
    if not version or result.holds(location, digest):
        return
    notes = ReleaseNotes(
        version,
        _entries(result, release, repository),
        day_of(release.time),
        DateSource.PUBLISHED,
        prerelease=release.prerelease or versions.is_prerelease(version),
        yanked=bool(_YANKED.search(release.name)),
        url=release.url,
    )
    result.add_notes(Document(location, (notes,), digest, from_forge=True), is_history=is_history)


def _entries(result: FetchResult, release: Published, repository: str) -> tuple[Entry, ...]:
    subject = f"release {release.tag}"
    result.state.warn(subject)
    try:
        return parsing.parse_body(release.body, url=release.url, repository=repository)
    except InputError as error:
        result.state.warn(subject, f"The notes of {release.tag} were not read: {error}")
        return ()


def _label(release: Published) -> str:
    return release.tag if versions.from_tag(release.tag) else release.name


def _digest(release: Published) -> str:
    return digest_of(repr((release.name, release.body, release.time, release.prerelease)).encode())[:16]

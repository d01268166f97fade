"""Reads a forge's listing of releases. Each release is a document, so only a changed one is parsed."""

import re

from knowledge import parsing, versions
from knowledge.errors import InputError
from knowledge.sources.forge.api import Api, Published
from knowledge.sources.http import HttpStatusError
from knowledge.sources.state import FetchResult, digest_of, note
from knowledge.sources.tags import TagPicker, day_of
from knowledge.types import DateSource, Document, Entry, ReleaseNotes

_YANKED = re.compile(r"[\[(] ?(?:yanked|withdrawn|retracted) ?[\])]", re.IGNORECASE)


def read_releases(reading: FetchResult, api: Api, picker: TagPicker) -> None:
    listed: list[tuple[Published, bool]] = []
    try:
        _walk(reading, api, listed)
    except HttpStatusError as refusal:
        # GitLab refuses the listing where a project has turned the feature off.
        is_turned_off = api.repository.forge.kind == "gitlab" and refusal.status == 403
        if not is_turned_off or listed or reading.memory.listed:
            raise
    finally:  # the pages that did arrive are kept
        if listed:
            picker.consider("releases", [*reading.memory.listed, *(release.tag for release, _ in listed)])
        for release, is_backlog in listed:
            digest = _digest(release)
            was_listed = reading.memory.listed.get(release.tag) == digest
            reading.memory.listed[release.tag] = digest
            if picker.accepts(_label(release)):
                _offer(reading, release, api.repository.home, is_history=is_backlog or was_listed)


def _walk(reading: FetchResult, api: Api, listed: list[tuple[Published, bool]]) -> None:
    """Collect releases, each with whether it is on a page that has never been read."""
    memory = reading.memory
    validators = memory.validators.get("releases")
    wants_all, first = validators is None, None
    for response, items in api.pages(f"{api.root}/releases?per_page=100", validators):
        is_backlog = "releases" not in (memory.completed if first else memory.begun)
        first = first or response
        memory.validators.pop("releases", None)  # so that a walk that is cut short starts again
        note(memory.begun, "releases")
        page = [release for release in map(api.release, items) if release]
        listed += [(release, is_backlog) for release in page]
        reading.progress(f"{len(listed)} releases")
        # Download counts alter a page all day. Any real change is a reason to look further, since
        # listings are not in order of publication.
        wants_all = wants_all or any(memory.listed.get(each.tag) != _digest(each) for each in page)
        if not wants_all:
            break
    if first:
        memory.validators["releases"] = first.validators
        note(memory.completed, "releases")


def _offer(reading: FetchResult, release: Published, repository: str, *, is_history: bool) -> None:
    location, digest = f"{reading.memory.base}#release/{release.tag}", _digest(release)
    version = versions.from_tag(_label(release))
    if not version or reading.holds(location, digest):
        return
    notes = ReleaseNotes(
        version,
        _entries(reading, release, repository),
        day_of(release.time),
        DateSource.PUBLISHED,
        prerelease=release.prerelease or versions.is_prerelease(version),
        yanked=bool(_YANKED.search(release.name)),
        url=release.url,
    )
    reading.offer_notes(Document(location, (notes,), digest, from_forge=True), is_history=is_history)


def _entries(reading: FetchResult, release: Published, repository: str) -> tuple[Entry, ...]:
    subject = f"release {release.tag}"
    reading.warn(subject)
    try:
        return parsing.parse_body(release.body, url=release.url, repository=repository)
    except InputError as error:
        reading.warn(subject, f"The notes of {release.tag} were not read: {error}")
        return ()


def _label(release: Published) -> str:
    return release.tag if versions.from_tag(release.tag) else release.name


def _digest(release: Published) -> str:
    return digest_of(repr((release.name, release.body, release.time, release.prerelease)).encode())[:16]

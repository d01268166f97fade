"""Reads a forge's listing of releases. Each release is a document, so only a changed one is parsed."""

import datetime as dt
import re
from collections.abc import Iterable

from knowledge import parsing, versions
from knowledge.errors import InputError
from knowledge.sources.fetch import Reading, digest_of
from knowledge.sources.forge.api import MAX_ITEMS, Api, Published
from knowledge.sources.responses import HttpStatusError, TooSlowError
from knowledge.sources.tag_picker import TagPicker, day_of
from knowledge.types import DateSource, Document, Entry, ReleaseNotes

# GitHub gives up after 10 s, which a page of releases with many attached files can take.
PAGE_SIZES = (100, 30, 10, 3)
_BACKFILLED_AFTER = dt.timedelta(days=30)

# "1.2.0 [YANKED]", "1.2.0 (withdrawn)"
_YANKED = re.compile(r"[\[(] ?(?:yanked|withdrawn|retracted) ?[\])]", re.IGNORECASE)


class ReleaseReader:
    """First `fetch`, then `add`: which pages are the project's depends on its tags, listed in between."""

    def __init__(self, reading: Reading, api: Api) -> None:
        self._reading, self._api, self._state = reading, api, reading.state.releases
        self._listed: dict[str, Published] = {}
        self._backlog: set[str] = set()  # the tags of those on a page that has never been read
        self._is_whole = False

    @property
    def has_changed(self) -> bool:
        return self.has_lost_some or any(map(self._differs, self._listed.values()))

    @property
    def has_lost_some(self) -> bool:
        return self._is_whole and bool(self._listed) and not self._state.digests.keys() <= self._listed.keys()

    @property
    def labels(self) -> list[str]:
        """What each release is called, those of earlier syncs included."""
        return [*self._state.digests, *map(_label, self._listed.values())]

    def fetch(self) -> None:
        """If this fails, the pages that did arrive can still be added."""
        state, forge = self._state, self._api.repository.forge
        for size in [size for size in PAGE_SIZES if size <= state.page_size]:
            try:
                self._walk(size)
            except TooSlowError:
                state.cache_headers = None
                continue
            except HttpStatusError as refusal:
                # GitLab refuses the listing where a project has turned the feature off.
                is_turned_off = forge.kind == "gitlab" and refusal.status == 403
                if not is_turned_off or self._listed or state.digests:
                    raise
            state.page_size, state.is_too_slow = size, False
            self._reading.state.warn("slow releases")
            return
        state.is_too_slow = True
        self._reading.state.warn(
            "slow releases",
            f"{forge.title} times out when it lists the releases, so new ones are learnt from their tags.",
        )

    def add(self, picker: TagPicker) -> None:
        reading, state = self._reading, self._state
        own = picker.versions_of({*self.labels, *picker.state.dates})
        pages = [release for release in self._listed.values() if _label(release) in own]
        backfilled = _backfilled(pages, own)
        old = backfilled | self._backlog
        for release in self._listed.values():
            location, digest = self._location(release.tag), _digest(release)
            is_history = not self._differs(release) or release.tag in old
            state.digests[release.tag] = digest
            if reading.holds(location, digest):
                continue
            if version := own.get(_label(release)):
                notes = self._notes(release, version, release.tag in backfilled)
                reading.add_notes(
                    Document(location, (notes,), digest, from_forge=True), is_history=is_history
                )
            elif versions.from_tag(_label(release)):  # its tag has turned out to be a floating one
                reading.forget(location)
        if self.has_lost_some:
            state.digests = {tag: digest for tag, digest in state.digests.items() if tag in self._listed}

    def withdraw_lost(self) -> None:
        """Only once the tags tell whether the release is gone, or just its page."""
        state = self._reading.state
        for tag, location in self._reading.held_under(self._location("")).items():
            if tag not in self._state.digests and (state.tag_listing.is_whole or tag in state.tags.dates):
                self._reading.withdraw(location)

    def _walk(self, size: int) -> None:
        state, reading, api = self._state, self._reading, self._api
        wants_all, first = state.cache_headers is None, None
        was_begun = "releases" in reading.state.parts_seen and not self._backlog
        url = f"{api.root}/releases?per_page={size}"
        pages = api.pages(url, state.cache_headers, most=-(-MAX_ITEMS // size), retry_slow=False)
        for number, (response, items) in enumerate(pages, 1):
            page = [release for release in map(api.release, items) if release]
            if not (state.was_read_to_end if first else was_begun):
                self._backlog |= {release.tag for release in page}
            if not first:
                first, members = response, digest_of(repr(sorted(each.tag for each in page)).encode())[:16]
                # An older release moves up onto this page when one is deleted.
                wants_all, state.first_page = wants_all or members != state.first_page, members
            state.cache_headers = None  # so that a walk that is cut short starts again
            reading.state.parts_seen.add("releases")
            self._listed |= {release.tag: release for release in page}
            self._is_whole = not response.next_url
            reading.progress(f"{len(self._listed)} releases")
            # Download counts alter a page all day. Any real change is a reason to look further, since
            # listings are not in order of publication.
            wants_all = wants_all or any(map(self._differs, page))
            if not wants_all:
                break
            if number >= MAX_ITEMS // PAGE_SIZES[0] and not api.has_headroom():
                state.cache_headers = first.cache_headers
                return
        if first:
            state.cache_headers, state.was_read_to_end = first.cache_headers, True

    def _differs(self, release: Published) -> bool:
        return self._state.digests.get(release.tag) != _digest(release)

    def _location(self, tag: str) -> str:
        return f"{self._reading.state.base}#release/{tag}"

    def _notes(self, release: Published, version: str, is_backfilled: bool) -> ReleaseNotes:
        return ReleaseNotes(
            version,
            self._entries(release, version),
            day_of(release.commit_time if is_backfilled else release.time),
            DateSource.TAG if is_backfilled else DateSource.PUBLISHED,
            prerelease=release.prerelease or versions.is_prerelease(version),
            yanked=bool(_YANKED.search(release.name)),
            url=release.url,
        )

    def _entries(self, release: Published, version: str) -> tuple[Entry, ...]:
        subject, home = f"release {release.tag}", self._api.repository.home
        self._reading.state.warn(subject)
        try:
            return parsing.parse_body(release.body, url=release.url, repository=home, version=version)
        except InputError as error:
            self._reading.state.warn(subject, f"The notes of {release.tag} were not read: {error}")
            return ()


def _backfilled(pages: Iterable[Published], own: dict[str, str]) -> set[str]:
    """The tags whose pages were made long afterwards, when higher versions already had later commits."""
    found, latest = set(), ""
    for page in sorted(pages, key=lambda page: versions.sort_key(own[_label(page)]), reverse=True):
        committed, published = day_of(page.commit_time), day_of(page.time)
        is_late = committed and published and published - committed > _BACKFILLED_AFTER
        if is_late and page.commit_time < latest:
            found.add(page.tag)
        latest = max(latest, page.commit_time)
    return found


def _label(release: Published) -> str:
    return release.tag if versions.from_tag(release.tag) else release.name


def _digest(release: Published) -> str:
    return digest_of(repr((release.name, release.body, release.time, release.prerelease)).encode())[:16]

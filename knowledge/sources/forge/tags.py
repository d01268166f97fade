"""Reads a forge's listing of tags, and their dates, with few requests."""

from collections.abc import Mapping

from knowledge import versions
from knowledge.sources.fetch import Reading
from knowledge.sources.forge.api import Api
from knowledge.sources.responses import if_found
from knowledge.sources.tags import Tag, record_tags

DATES_PER_SYNC = {False: 10, True: 100}  # commit look-ups, by whether there is a token


def list_tags(reading: Reading, api: Api) -> None:
    """Later pages are read in a full sync, and for as long as each page has a tag that is not known."""
    state, listing = reading.state.tags, reading.state.tag_listing
    wants_all, is_whole = listing.cache_headers is None, False
    tags: list[Tag] = []
    new: list[str] = []
    cache_headers: dict[str, str] | None = None
    for response, page in api.tag_pages(listing.cache_headers):
        was_seen = "tags" in reading.state.parts_seen if cache_headers is None else listing.was_read_to_end
        cache_headers = response.cache_headers if cache_headers is None else cache_headers
        tags += page
        new += [tag.name for tag in page] if was_seen else []
        reading.progress(f"{len(tags)} tags")
        is_whole = not response.next_url
        if not is_whole and not wants_all and all(tag.name in state.dates for tag in page):
            break
        if not is_whole and not api.has_headroom():
            wants_all = True
            break
    else:
        wants_all = False
        listing.was_read_to_end |= cache_headers is not None
    if cache_headers is not None:
        record_tags(reading, tags, new, is_complete=is_whole)
        listing.cache_headers, listing.is_whole = None if wants_all else cache_headers, is_whole


def look_up_dates(reading: Reading, api: Api, releases: Mapping[str, str]) -> None:
    """GitHub lists tags without dates, so each costs a request. The newest go first.

    A version that its notes date needs none. Nor does an old tag from before the notes began.
    """
    common, state = reading.state, reading.state.tags
    described = set(map(versions.identity, common.described))
    top = versions.sort_key(max(common.described, key=versions.sort_key, default=""))
    waiting = [
        tag
        for tag, version in releases.items()
        if not state.dates[tag] and tag in state.commits and tag not in state.undatable
        if not common.is_dated.get(versions.identity(version))
        if versions.identity(version) in described or tag in state.new or versions.sort_key(version) > top
    ]
    waiting.sort(key=lambda tag: versions.sort_key(releases[tag]), reverse=True)
    for tag in waiting[: DATES_PER_SYNC[bool(api.forge.token)]]:
        if not api.has_headroom():
            break
        reading.progress(f"the date of {tag}")
        with if_found(422):  # a tag can point at something other than a commit
            state.dates[tag] = api.commit_time(state.commits[tag])[:10]
        if not state.dates[tag]:
            state.undatable.add(tag)

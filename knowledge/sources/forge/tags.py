"""Reads a forge's listing of tags, and their dates, as frugally as it can."""

from knowledge import versions
from knowledge.sources.fetch import FetchResult
from knowledge.sources.forge.api import Api
from knowledge.sources.responses import HttpStatusError
from knowledge.sources.state import ListingState
from knowledge.sources.tags import Tag, TagPicker, TagState, add_tag, add_tags, tags_lead

DATES_PER_SYNC = {False: 10, True: 100}  # commit look-ups, by whether there is a token


def read_tags(result: FetchResult, api: Api, picker: TagPicker, listing: ListingState) -> None:
    """Tags are polled only while they lead. Otherwise they are read in a full sync, or to date new notes."""
    tags_lead_now = picker.state.releases_from_tags
    if result.has_documents and (tags_lead_now or not all(result.state.is_dated.values())):
        listing.cache_headers = None
    if tags_lead_now or listing.cache_headers is None:
        _walk(result, api, picker, listing)
    _look_up_dates(result, api, picker.state)


def _walk(result: FetchResult, api: Api, picker: TagPicker, listing: ListingState) -> None:
    first = None
    lacks_old_dates = not listing.was_read_to_end and not all(result.state.is_dated.values())
    tags: list[Tag] = []
    backlog: list[Tag] = []
    for response, items in api.pages(f"{api.root}{api.tags_path}?per_page=100", listing.cache_headers):
        page = [api.tag(item) for item in items]
        tags += page
        was_seen = listing.was_read_to_end if first else "tags" in result.state.parts_seen
        backlog += [] if was_seen else page
        first = first or response
        result.progress(f"{len(tags)} tags")
        if not lacks_old_dates and not tags_lead(result, picker, tags):
            break
    else:
        listing.was_read_to_end = True
    if first:
        add_tags(result, picker, tags, backlog)
        listing.cache_headers = first.cache_headers
        result.state.parts_seen.add("tags")


def _look_up_dates(result: FetchResult, api: Api, state: TagState) -> None:
    """GitHub lists tags without dates, so each costs a request. The newest go first."""
    forge = api.repository.forge
    waiting = sorted(state.undated, key=lambda tag: versions.sort_key(versions.from_tag(tag) or tag))
    for name in waiting[::-1][: DATES_PER_SYNC[bool(forge.token)]]:
        if not api.http.has_headroom(forge):
            break
        result.progress(f"the date of {name}")
        day = state.dates[name] = _day(api, state.undated[name])
        del state.undated[name]
        add_tag(result, Tag(name, day, url=api.tag_url(name)), is_history=True)


def _day(api: Api, commit: str) -> str:
    try:
        return api.commit_time(commit)[:10]
    except HttpStatusError as refusal:
        if refusal.is_missing or refusal.status == 422:  # a tag can point at something other than a commit
            return ""
        raise

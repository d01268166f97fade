"""Reads a forge's listing of tags, and their dates, as frugally as it can."""

from knowledge import versions
from knowledge.sources.forge.api import Api
from knowledge.sources.http import HttpStatusError
from knowledge.sources.state import FetchResult, note
from knowledge.sources.tags import Tag, TagPicker, offer_tag, offer_tags, tags_lead

DATES_PER_SYNC = {False: 10, True: 100}  # commit look-ups, by whether there is a token


def read_tags(reading: FetchResult, api: Api, picker: TagPicker) -> None:
    """Tags are polled only while they lead. Otherwise they are read at a survey, or to date new notes."""
    memory = reading.memory
    if reading.has_documents and (memory.tags_lead or not all(memory.is_dated.values())):
        memory.validators.pop("tags", None)
    if memory.tags_lead or "tags" not in memory.validators:
        _walk(reading, api, picker)
    _look_up_dates(reading, api)


def _walk(reading: FetchResult, api: Api, picker: TagPicker) -> None:
    memory, first = reading.memory, None
    lacks_old_dates = "tags" not in memory.completed and not all(memory.is_dated.values())
    tags: list[Tag] = []
    backlog: list[Tag] = []
    for response, items in api.pages(
        f"{api.root}{api.tags_path}?per_page=100", memory.validators.get("tags")
    ):
        page = [api.tag(item) for item in items]
        tags += page
        backlog += [] if "tags" in (memory.completed if first else memory.begun) else page
        first = first or response
        reading.progress(f"{len(tags)} tags")
        if not lacks_old_dates and not tags_lead(reading, picker, tags):
            break
    else:
        note(memory.completed, "tags")
    if first:
        offer_tags(reading, picker, tags, backlog)
        memory.validators["tags"] = first.validators
        note(memory.begun, "tags")


def _look_up_dates(reading: FetchResult, api: Api) -> None:
    """GitHub lists tags without dates, so each costs a request. The newest go first."""
    memory, forge = reading.memory, api.repository.forge
    waiting = sorted(memory.undated, key=lambda tag: versions.sort_key(versions.from_tag(tag) or tag))
    for name in waiting[::-1][: DATES_PER_SYNC[bool(forge.token)]]:
        if not api.http.has_headroom(forge):
            break
        reading.progress(f"the date of {name}")
        day = memory.tag_dates[name] = _day(api, memory.undated[name])
        del memory.undated[name]
        offer_tag(reading, Tag(name, day, url=api.tag_url(name)), is_history=True)


def _day(api: Api, commit: str) -> str:
    try:
        return api.commit_time(commit)[:10]
    except HttpStatusError as refusal:
        if refusal.is_missing or refusal.status == 422:  # a tag can point at something other than a commit
            return ""
        raise

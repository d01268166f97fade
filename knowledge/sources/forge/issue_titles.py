"""Fetches the titles of the issues and pull requests that a project's notes cite."""

from knowledge.core import KnowledgeBase
from knowledge.errors import SourceError
from knowledge.sources.addresses import Repository
from knowledge.sources.fetch import Reading
from knowledge.sources.forge.api import Api, text
from knowledge.sources.forge.source import FULL_SYNC_SECONDS, recheck_visibility
from knowledge.sources.responses import if_found

REQUESTS_PER_SYNC = 50
MAX_WANTED = 100_000
PAGE_SIZE = 100


def fetch_titles(kb: KnowledgeBase, project: str, place: Repository, reading: Reading) -> None:
    api, state = Api(reading.http, place), reading.state
    if not api.is_github or not api.forge.token or state.token_refusal:
        return
    if 0 < state.titles.not_before - reading.now <= FULL_SYNC_SECONDS:  # any later, and the clock was wrong
        return
    api.may_drop_token = False  # without one, the rate limit has no room for titles
    try:
        _fetch(kb, project, api, reading)
        state.warn("titles")
    except SourceError as error:
        state.warn("titles", f"The titles of cited issues were not fetched: {error}")
        state.titles.not_before = reading.now + FULL_SYNC_SECONDS


def _fetch(kb: KnowledgeBase, project: str, api: Api, reading: Reading) -> None:
    """Walk the repository's issues once, if that is cheaper. After that, ask for each new one."""
    refs = kb.own.catalog.refs_without_titles(kb.own.project(project).id, MAX_WANTED)
    wanted = {int(ref[1:]): ref for ref in refs if ref[1:].isdecimal()}
    found: dict[str, str] = {}
    page = reading.state.titles.next_page
    try:
        for _ in range(REQUESTS_PER_SYNC):
            if not wanted or not api.has_headroom():
                return
            reading.progress(f"titles of {len(wanted)} cited issues")
            # By the median, since one mistyped number would make the repository seem vast.
            pages = 2 * sorted(wanted)[len(wanted) // 2] / PAGE_SIZE
            if page != "" and len(wanted) > max(pages, 1):
                titles, page = _listed(api, page)
            else:
                titles = _one(api, next(iter(wanted)))
            found |= {wanted.pop(each): titles[each] for each in titles.keys() & wanted}
    finally:
        if found:
            recheck_visibility(kb, project, api)
            kb.own.store_titles(project, found)
        reading.state.titles.next_page = page  # unless they were stored, their pages have to be read again


def _listed(api: Api, page: str | None) -> tuple[dict[int, str], str]:
    """The titles on a page of issues, and the next page's address."""
    with if_found(422):
        first = f"{api.root}/issues?state=all&sort=created&direction=desc&per_page={PAGE_SIZE}"
        response = api.get(page or first)
        items = [item for item in api.decode(response, list) if text(item, "title")]
        titles = {item["number"]: text(item, "title") for item in items if type(item.get("number")) is int}
        return titles, response.next_url or ""
    return {}, ""


def _one(api: Api, number: int) -> dict[int, str]:
    with if_found():
        response = api.get(f"{api.root}/issues/{number}")
        # A transferred issue redirects to another repository, which may be a private one.
        if not response.moved:
            return {number: text(api.decode(response, dict), "title")}
    return {number: ""}

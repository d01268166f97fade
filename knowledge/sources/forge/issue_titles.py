"""Fetches the titles of the issues and pull requests that a project's notes cite."""

from collections.abc import Callable

from knowledge.core import KnowledgeBase
from knowledge.errors import SourceError
from knowledge.sources.addresses import Repository
from knowledge.sources.fetch import Reading
from knowledge.sources.forge.api import Api, text
from knowledge.sources.forge.source import FULL_SYNC_SECONDS, recheck_visibility
from knowledge.sources.responses import if_found
from knowledge.sources.state import TitlesState

REQUESTS_PER_SYNC = 50
MAX_WANTED = 100_000
PAGE_SIZE = 100


def fetch_titles(kb: KnowledgeBase, project: str, place: Repository, reading: Reading) -> None:
    state = reading.state
    if place.forge.kind != "github" or not place.forge.token or state.token_refusal:
        return
    if 0 < state.titles.not_before - reading.now <= FULL_SYNC_SECONDS:  # any later, and the clock was wrong
        return
    api = Api(reading.http, place)
    api.may_drop_token = False  # without one, the rate limit has no room for titles
    try:
        TitleFetcher(kb, project, api, state.titles).fetch(reading.progress)
        state.warn("titles")
    except SourceError as error:
        state.warn("titles", f"The titles of cited issues were not fetched: {error}")
        state.titles.not_before = reading.now + FULL_SYNC_SECONDS


class TitleFetcher:
    """Walks a GitHub repository's issues once, if that is cheaper; after that, asks for each new one."""

    def __init__(self, kb: KnowledgeBase, project: str, api: Api, state: TitlesState) -> None:
        self._kb, self._project, self._api, self._state = kb, project, api, state
        refs = kb.refs_without_titles(project, MAX_WANTED)
        self._wanted = {int(ref[1:]): ref for ref in refs if ref[1:].isdecimal()}

    def fetch(self, progress: Callable[[str], None]) -> None:
        found: dict[str, str] = {}
        start = self._state.next_page
        try:
            for _ in range(REQUESTS_PER_SYNC):
                if not self._wanted or not self._api.has_headroom():
                    return
                progress(f"titles of {len(self._wanted)} cited issues")
                titles = self._next_page() if self._walk_is_cheaper() else self._next_issue()
                found |= {self._wanted.pop(each): titles[each] for each in titles.keys() & self._wanted}
        finally:
            if found:
                # Unless they are stored, their pages have to be read again.
                reached, self._state.next_page = self._state.next_page, start
                recheck_visibility(self._kb, self._project, self._api)
                self._kb.store_titles(self._project, found)
                self._state.next_page = reached

    def _walk_is_cheaper(self) -> bool:
        # The median, since one mistyped number would make the repository seem vast.
        pages = 2 * sorted(self._wanted)[len(self._wanted) // 2] / PAGE_SIZE
        return self._state.next_page != "" and len(self._wanted) > max(pages, 1)

    def _next_page(self) -> dict[int, str]:
        start = f"{self._api.root}/issues?state=all&sort=created&direction=desc&per_page={PAGE_SIZE}"
        items, next_page = [], None
        with if_found(422):
            response = self._api.get(self._state.next_page or start)
            items = [item for item in self._api.decode(response, list) if text(item, "title")]
            next_page = response.next_url
        self._state.next_page = next_page or ""
        return {item["number"]: text(item, "title") for item in items if isinstance(item.get("number"), int)}

    def _next_issue(self) -> dict[int, str]:
        number = next(iter(self._wanted))
        with if_found():
            response = self._api.get(f"{self._api.root}/issues/{number}")
            # A transferred issue redirects to another repository, which may be a private one.
            if not response.moved:
                return {number: text(self._api.decode(response, dict), "title")}
        return {number: ""}

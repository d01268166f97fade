"""Fetches the titles of the issues and pull requests that a project's notes cite."""

from collections.abc import Callable

from knowledge.core import KnowledgeBase
from knowledge.errors import SourceError
from knowledge.sources.addresses import Repository
from knowledge.sources.forge.api import Api, text
from knowledge.sources.forge.source import (
    FULL_SYNC_SECONDS,
    RepositoryState,
    TitlesState,
    open_api,
    recheck_visibility,
)
from knowledge.sources.responses import HttpStatusError
from knowledge.sources.stored_source import StoredSource

REQUESTS_PER_SYNC = 50
MAX_WANTED = 100_000
PAGE_SIZE = 100


def fetch_titles(source: StoredSource) -> None:
    place, state = source.place, source.own_state
    if not isinstance(place, Repository) or not isinstance(state, RepositoryState):
        return
    if place.forge.kind != "github" or not place.forge.token or state.token_refusal:
        return
    if 0 < state.titles.not_before - source.now <= FULL_SYNC_SECONDS:  # any later, and the clock was wrong
        return
    if not _is_only_repository(source, place):
        return
    api = open_api(source.http, place)
    api.may_drop_token = False  # without one, the rate limit has no room for titles
    fetcher = TitleFetcher(source.kb, source.row.project, api, state.titles)
    try:
        fetcher.fetch(source.progress)
        source.state.warn("titles")
    except SourceError as error:
        source.state.warn("titles", f"The titles of cited issues were not fetched: {error}")
        state.titles.not_before = source.now + FULL_SYNC_SECONDS


def _is_only_repository(source: StoredSource, place: Repository) -> bool:
    """In a project with two, nothing says whose #12 an entry means."""
    rows = [row for row in source.store.rows(source.row.project) if row.kind == Repository.kind]
    return all(f"{row.current_address}/".lower().startswith(f"{place.home}/".lower()) for row in rows)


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
        try:
            response = self._api.get(self._state.next_page or start)
        except HttpStatusError as refusal:
            if not refusal.is_missing and refusal.status != 422:
                raise
            self._state.next_page = ""
            return {}
        items = [item for item in self._api.decode(response, list) if text(item, "title")]
        self._state.next_page = response.next_url or ""
        return {item["number"]: text(item, "title") for item in items if isinstance(item.get("number"), int)}

    def _next_issue(self) -> dict[int, str]:
        number = next(iter(self._wanted))
        try:
            response = self._api.get(f"{self._api.root}/issues/{number}")
        except HttpStatusError as refusal:
            if not refusal.is_missing:
                raise
            return {number: ""}
        # A transferred issue redirects to another repository, which may be a private one.
        return {number: "" if response.moved else text(self._api.decode(response, dict), "title")}

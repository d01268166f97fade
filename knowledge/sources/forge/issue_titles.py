"""Fetches the titles of the issues and pull requests that a project's notes cite."""

from collections.abc import Callable

from knowledge.core import KnowledgeBase
from knowledge.sources.forge.api import Api, text
from knowledge.sources.http import HttpStatusError
from knowledge.sources.state import SyncState

REQUESTS_PER_SYNC = 50
MAX_WANTED = 100_000
PAGE_SIZE = 100


class TitleFetcher:
    """Walks a GitHub repository's issues once, if that is cheaper; after that, asks for each new one."""

    def __init__(self, kb: KnowledgeBase, project: str, api: Api, memory: SyncState) -> None:
        self._kb, self._project, self._api, self._memory = kb, project, api, memory
        refs = kb.refs_without_titles(project, MAX_WANTED)
        self._wanted = {int(ref[1:]): ref for ref in refs if ref[1:].isdecimal()}

    def fetch(self, progress: Callable[[str], None]) -> None:
        for _ in range(REQUESTS_PER_SYNC):
            if not self._wanted or not self._api.http.has_headroom(self._api.repository.forge):
                return
            progress(f"titles of {len(self._wanted)} cited issues")
            titles = self._next_page() if self._walk_is_cheaper() else self._next_issue()
            found = {
                self._wanted.pop(number): title for number, title in titles.items() if number in self._wanted
            }
            if found:
                self._kb.store_titles(self._project, found)

    def _walk_is_cheaper(self) -> bool:
        # The median, since one mistyped number would make the repository seem vast.
        pages = 2 * sorted(self._wanted)[len(self._wanted) // 2] / PAGE_SIZE
        return self._memory.issues_next != "" and len(self._wanted) > max(pages, 1)

    def _next_page(self) -> dict[int, str]:
        start = f"{self._api.root}/issues?state=all&sort=created&direction=desc&per_page={PAGE_SIZE}"
        try:
            response = self._api.get(self._memory.issues_next or start)
        except HttpStatusError as refusal:
            if not refusal.is_missing and refusal.status != 422:
                raise
            self._memory.issues_next = ""
            return {}
        items = [item for item in self._api.decode(response, list) if text(item, "title")]
        self._memory.issues_next = response.next_url or ""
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

"""A web page, a file on the web, or a feed."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlsplit

from knowledge import parsing
from knowledge.sources.addresses import Page, as_url, has_secret, is_local
from knowledge.sources.fetch import FetchResult
from knowledge.sources.file_names import words
from knowledge.sources.forge.hosts import Forge
from knowledge.sources.public_address import PublicOnly

_ACCEPT = "text/markdown, text/plain, application/atom+xml, application/rss+xml, text/html, */*;q=0.5"


@dataclass
class PageState:
    cache_headers: dict[str, str] = field(default_factory=dict)


class PageKind:
    name = Page.kind
    has_tags = False
    state_type = PageState

    def parse(self, typed: str, forges: Sequence[Forge], folder: Path) -> Page | None:
        url = None if is_local(typed, folder) else as_url(typed)
        return Page(url.partition("#")[0]) if url else None

    def restore(self, stored: str, forges: Sequence[Forge]) -> Page:
        return Page(stored)

    def project_names(self, place: Page) -> list[str]:
        parts = urlsplit(place.address)
        host, segments = parts.hostname or "", parts.path.split("/")[1:]
        if host in ("raw.githubusercontent.com", "github.com", "gitlab.com"):
            return segments[1:2]
        if host.endswith((".github.io", ".gitlab.io")) and len(segments) > 1:
            return segments[:1]
        labels = [label for label in host.split(".")[:-1] if label not in words("host_words")]
        return [label for label in labels[:1] if not label.isdigit()]

    def read(self, place: Page, state: PageState, result: FetchResult) -> None:
        url, common = place.address, result.state
        conditions = {} if result.request.reparse else state.cache_headers
        response = result.request.http.get(url, {"Accept": _ACCEPT, **conditions}, guard=result.request.guard)
        # Any other page may be on an intranet, which needs no password of those who are inside.
        guard = result.request.guard
        if isinstance(guard, PublicOnly) and not guard.trusts(response.url):
            common.is_public = True
        if response.unchanged:
            return
        common.base = common.base or url
        # Links start from where the page really is, unless that address is a signed one.
        link = url if has_secret(response.url) else response.url
        result.add_file(
            "page",
            common.base,
            response.data,
            lambda: parsing.parse(response.data, url, url=link, charset=response.charset),
        )
        state.cache_headers = response.cache_headers
        common.parts_seen.add("page")
        result.url = result.url or link
        if response.moved:
            result.address = link

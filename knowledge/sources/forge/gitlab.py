"""GitLab, hosted or a company's own."""

from collections.abc import Iterable, Mapping
from typing import Any
from urllib.parse import quote, urlencode

from knowledge.parsing import MAX_BYTES
from knowledge.sources.forge.api import Api, Published, TreeListing, entries_in, text
from knowledge.sources.responses import Response
from knowledge.sources.tags import Tag
from knowledge.sources.trees import TreeEntry

_MOST_TREE_PAGES = 200


class GitLab(Api):
    tags_path = "/repository/tags"
    clone_url_field = "http_url_to_repo"

    @property
    def root(self) -> str:
        return f"{self.repository.forge.api_url.rstrip('/')}/projects/{quote(self.repository.name, safe='')}"

    def facts(self, item: Mapping[str, Any]) -> tuple[str, bool]:
        # A public project can keep its code or its releases to its members.
        levels = text(item, "repository_access_level"), text(item, "releases_access_level")
        private = text(item, "visibility") != "public" or "private" in levels
        # Without a token the reply omits all that, but whatever can be read is public.
        return text(item, "path_with_namespace"), private and bool(self.repository.forge.token)

    def release(self, item: Any) -> Published | None:
        tag = text(item, "tag_name")
        if not tag or item.get("upcoming_release"):
            return None
        url = text(item, "_links", "self") or f"{self.repository.home}/-/releases/{quote(tag, safe='')}"
        time, commit_time = text(item, "released_at"), text(item, "commit", "committed_date")
        return Published(tag, text(item, "name"), text(item, "description"), time, False, url, commit_time)

    def tag(self, item: Any) -> Tag:
        name, time = text(item, "name"), text(item, "created_at") or text(item, "commit", "committed_date")
        return Tag(name, time[:10], text(item, "commit", "id"))

    def tag_url(self, tag: str) -> str:
        return f"{self.repository.home}/-/tags/{quote(tag, safe='')}"

    def commit_time(self, commit: str) -> str:
        response = self.get(f"{self.root}/repository/commits/{quote(commit, safe='')}")
        return text(self.decode(response, dict), "committed_date")

    def tree(self, ref: str, cache_headers: Mapping[str, str]) -> TreeListing | None:
        """Only the top folder. It has its folders' hashes, so it changes whenever anything below it does."""
        pages = list(self.pages(self._tree("", ref), cache_headers))
        return TreeListing(_entries(pages, "name"), False, pages[0][0].cache_headers) if pages else None

    def every_entry(self) -> Mapping[str, TreeEntry]:
        url = f"{self._tree('', self.repository.ref)}&recursive=true"
        pages = list(self.pages(url, most=_MOST_TREE_PAGES))
        return _entries(pages, "path") if pages and not pages[-1][0].next_url else {}

    def entries(self, path: str, ref: str) -> dict[str, TreeEntry]:
        return _entries(self.pages(self._tree(path, ref)), "name")

    def content(self, path: str, entry: TreeEntry, ref: str) -> bytes:
        return self.get(self._raw(path, ref), limit=MAX_BYTES).data

    def file(self, path: str, cache_headers: Mapping[str, str]) -> Response:
        return self.get(self._raw(path, self.repository.ref), cache_headers, MAX_BYTES)

    def _tree(self, path: str, ref: str) -> str:
        query = {key: value for key, value in (("per_page", "100"), ("path", path), ("ref", ref)) if value}
        return f"{self.root}/repository/tree?{urlencode(query)}"

    def _raw(self, path: str, ref: str) -> str:
        return f"{self.root}/repository/files/{quote(path, safe='')}/raw?{urlencode({'ref': ref or 'HEAD'})}"


def _entries(pages: Iterable[tuple[Response, list[Any]]], name: str) -> dict[str, TreeEntry]:
    return entries_in((item for _, items in pages for item in items), name, "id")

"""GitHub and GitHub Enterprise."""

from collections.abc import Mapping
from typing import Any, ClassVar
from urllib.parse import quote

from knowledge.parsing import MAX_BYTES
from knowledge.sources.discovery import Listing
from knowledge.sources.forge.api import Api, Published, text
from knowledge.sources.responses import Response
from knowledge.sources.tags import Tag


class GitHub(Api):
    tags_path = "/tags"
    clone_url_field = "clone_url"
    headers: ClassVar[Mapping[str, str]] = {
        "Accept": "application/vnd.github+json",
        "X-GitHub-Api-Version": "2022-11-28",
    }

    @property
    def root(self) -> str:
        return f"{self.repository.forge.api_url.rstrip('/')}/repos/{self.repository.name}"

    def facts(self, item: Mapping[str, Any]) -> tuple[str, bool]:
        private = bool(item.get("private")) or text(item, "visibility") in ("private", "internal")
        return text(item, "full_name"), private

    def release(self, item: Any) -> Published | None:
        tag = text(item, "tag_name")
        if not tag or item.get("draft"):
            return None
        url = text(item, "html_url") or self.tag_url(tag)
        # `created_at` is the date of the commit, which can be months earlier.
        time = text(item, "published_at")
        return Published(tag, text(item, "name"), text(item, "body"), time, bool(item.get("prerelease")), url)

    def tag(self, item: Any) -> Tag:
        name = text(item, "name")
        return Tag(name, commit=text(item, "commit", "sha"), url=self.tag_url(name))

    def tag_url(self, tag: str) -> str:
        return f"{self.repository.home}/releases/tag/{quote(tag)}"

    def commit_time(self, commit: str) -> str:
        response = self.get(f"{self.root}/commits/{quote(commit, safe='')}")
        return text(self.decode(response, dict), "commit", "committer", "date")

    def folder(self, path: str) -> Listing:
        items = self.decode(self.get(self._contents(path)), list)
        return {text(item, "name"): text(item, "type") == "dir" for item in items}

    def file(self, path: str, cache_headers: Mapping[str, str]) -> Response:
        return self.get(
            self._contents(path), {"Accept": "application/vnd.github.raw+json", **cache_headers}, MAX_BYTES
        )

    def _contents(self, path: str) -> str:
        ref = self.repository.ref
        return f"{self.root}/contents/{quote(path)}".rstrip("/") + (
            f"?ref={quote(ref, safe='')}" if ref else ""
        )

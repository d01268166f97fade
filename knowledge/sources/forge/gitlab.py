"""GitLab, hosted or a company's own."""

from collections.abc import Mapping
from typing import Any
from urllib.parse import quote, urlencode

from knowledge.parsing import MAX_BYTES
from knowledge.sources.discovery import Listing
from knowledge.sources.forge.api import Api, Published, text
from knowledge.sources.responses import Response
from knowledge.sources.tags import Tag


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
        return Published(
            tag, text(item, "name"), text(item, "description"), text(item, "released_at"), False, url
        )

    def tag(self, item: Any) -> Tag:
        name, time = text(item, "name"), text(item, "created_at") or text(item, "commit", "committed_date")
        return Tag(name, time[:10], text(item, "commit", "id"), self.tag_url(name))

    def tag_url(self, tag: str) -> str:
        return f"{self.repository.home}/-/tags/{quote(tag, safe='')}"

    def commit_time(self, commit: str) -> str:
        response = self.get(f"{self.root}/repository/commits/{quote(commit, safe='')}")
        return text(self.decode(response, dict), "committed_date")

    def folder(self, path: str) -> Listing:
        query = {"per_page": "100", "path": path, "ref": self.repository.ref}
        url = (
            f"{self.root}/repository/tree?{urlencode({key: value for key, value in query.items() if value})}"
        )
        return {
            text(item, "name"): text(item, "type") == "tree" for _, items in self.pages(url) for item in items
        }

    def file(self, path: str, cache_headers: Mapping[str, str]) -> Response:
        query = urlencode({"ref": self.repository.ref or "HEAD"})
        return self.get(
            f"{self.root}/repository/files/{quote(path, safe='')}/raw?{query}", cache_headers, MAX_BYTES
        )

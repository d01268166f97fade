"""GitHub and GitHub Enterprise."""

from collections.abc import Mapping
from typing import Any, ClassVar
from urllib.parse import quote

from knowledge.parsing import MAX_BYTES
from knowledge.sources.forge.api import Api, Published, TreeListing, entries_in, text
from knowledge.sources.responses import Response
from knowledge.sources.tags import Tag
from knowledge.sources.trees import EntryKind, TreeEntry

_RAW = {"Accept": "application/vnd.github.raw+json"}
_KINDS = {"dir": EntryKind.FOLDER, "file": EntryKind.FILE, "symlink": EntryKind.LINK}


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
        # `created_at` is the date of the commit, which can be months before the release.
        time, commit_time = text(item, "published_at"), text(item, "created_at")
        name, is_prerelease = text(item, "name"), bool(item.get("prerelease"))
        return Published(tag, name, text(item, "body"), time, is_prerelease, url, commit_time)

    def tag(self, item: Any) -> Tag:
        return Tag(text(item, "name"), commit=text(item, "commit", "sha"))

    def tag_url(self, tag: str) -> str:
        return f"{self.repository.home}/releases/tag/{quote(tag)}"

    def commit_time(self, commit: str) -> str:
        response = self.get(f"{self.root}/commits/{quote(commit, safe='')}")
        return text(self.decode(response, dict), "commit", "committer", "date")

    def tree(self, ref: str, cache_headers: Mapping[str, str]) -> TreeListing | None:
        url = f"{self.root}/git/trees/{quote(ref or 'HEAD', safe='')}?recursive=1"
        response = self.get(url, cache_headers)
        if response.unchanged:
            return None
        reply = self.decode(response, dict)
        if reply.get("truncated") or not isinstance(reply.get("tree"), list):  # past 100,000 entries or 7 MB
            return TreeListing({}, False, response.cache_headers)
        return TreeListing(entries_in(reply["tree"], "path", "sha"), True, response.cache_headers)

    def entries(self, path: str, ref: str) -> dict[str, TreeEntry]:
        items = self.decode(self.get(self._contents(path, ref)), list)
        return {
            text(item, "name"): TreeEntry(_KINDS[text(item, "type")], text(item, "sha"))
            for item in items
            if text(item, "type") in _KINDS
        }

    def content(self, path: str, entry: TreeEntry, ref: str) -> bytes:
        # By its hash where that is known, so that a push cannot come between the listing and the file.
        blob = f"{self.root}/git/blobs/{quote(entry.digest, safe='')}"
        return self.get(blob if entry.digest else self._contents(path, ref), _RAW, MAX_BYTES).data

    def file(self, path: str, cache_headers: Mapping[str, str]) -> Response:
        return self.get(self._contents(path, self.repository.ref), {**_RAW, **cache_headers}, MAX_BYTES)

    def _contents(self, path: str, ref: str) -> str:
        query = f"?ref={quote(ref, safe='')}" if ref else ""
        return f"{self.root}/contents/{quote(path)}".rstrip("/") + query

"""npm's registry. Only its full document has dates and the repository."""

import datetime as dt
import re
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any
from urllib.parse import quote

from knowledge.dependencies.package_versions import in_version_order
from knowledge.dependencies.types import Ecosystem, PackageRelease
from knowledge.sources.forge.api import text
from knowledge.sources.responses import Guard, HttpStatusError
from knowledge.tracker.index_settings import Server
from knowledge.tracker.listings import (
    MAX_LISTING_BYTES,
    ForbiddenError,
    Listing,
    Metadata,
    NoSuchPackageError,
    expecting,
    json_object,
    reason_in,
)

if TYPE_CHECKING:
    from knowledge.sources.http import Http

# "acme/kiln", "github:acme/kiln" or "gitlab:acme/kiln"
_SHORTHAND = re.compile(r"(?:(github|gitlab):)?([\w-]+/[\w./-]+)(?:#.*)?")


def npm_listing(
    http: "Http", server: Server, guard: Guard | None, name: str, cache_headers: Mapping[str, str]
) -> Listing | None:
    """None if it has not changed."""
    url, headers = f"{server.url}/{quote(name, safe='@')}", {"Accept": "application/json", **cache_headers}
    missing = NoSuchPackageError("npm's registry does not have it.")
    try:
        response = http.get(url, headers, limit=MAX_LISTING_BYTES, guard=guard, login=server.login)
    except HttpStatusError as refusal:
        if refusal.status == 403:  # a company's proxy says so of one package that it blocks
            raise ForbiddenError(str(refusal)) from None
        raise missing if refusal.is_missing else refusal from None
    if response.unchanged:
        return None
    with expecting("npm's registry", server.url):
        document = json_object(response)
        if "unpublished" in (document.get("time") or {}) and not document.get("versions"):
            raise missing
        # `time` also has unpublished versions, and the keys "created" and "modified".
        manifests = document["versions"]
        releases = [
            _release(version, each, text(document, "time", version)) for version, each in manifests.items()
        ]
        releases = in_version_order(Ecosystem.NPM, releases)
        latest = text(document, "dist-tags", "latest") or (releases[-1].version if releases else None)
        metadata = _metadata(document | (manifests.get(latest) or {}))
        return Listing(releases, response.cache_headers, latest, lambda: metadata, latest)


def _release(version: str, manifest: Any, time: str) -> PackageRelease:
    deprecated = manifest.get("deprecated")
    day = dt.date.fromisoformat(time[:10]) if time else None
    peers = peers if isinstance(peers := manifest.get("peerDependencies"), dict) else {}
    wanted = {"node": text(manifest, "engines", "node") or "*"} | peers
    requires = tuple((reason_in(name), reason_in(to)) for name, to in wanted.items() if isinstance(to, str))
    return PackageRelease(version, day, False, bool(deprecated), reason_in(deprecated), requires=requires)


def _metadata(manifest: Mapping[str, Any]) -> Metadata:
    repository = text(manifest, "repository") or text(manifest, "repository", "url")
    if short := _SHORTHAND.fullmatch(repository):
        repository = f"https://{short[1] or 'github'}.com/{short[2]}"
    links = [
        ("Repository", repository),
        ("Homepage", text(manifest, "homepage")),
        ("Issues", text(manifest, "bugs") or text(manifest, "bugs", "url")),
        ("Changelog", text(manifest, "changelog")),
    ]
    return Metadata(links, text(manifest, "repository", "directory"), text(manifest, "readme"))

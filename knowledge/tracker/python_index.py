"""Python's Simple API, in JSON or in the HTML that older mirrors speak."""

import datetime as dt
import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from email.parser import Parser
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import unquote, urljoin, urlsplit

from knowledge.dependencies.package_versions import in_version_order, is_stable, order, public
from knowledge.dependencies.types import Ecosystem, PackageRelease
from knowledge.errors import SourceError
from knowledge.sources.forge.api import text
from knowledge.sources.forge.hosts import origin
from knowledge.sources.responses import Guard, HttpStatusError, Response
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

_ACCEPT = "application/vnd.pypi.simple.v1+json, application/vnd.pypi.simple.v1+html;q=0.2, text/html;q=0.1"
_METADATA_KEYS = ("core-metadata", "dist-info-metadata")  # the second is its older name
_SOURCE_ARCHIVE = re.compile(r"\.(?:tar\.\w+|tgz|zip)$")
_LONGEST_REQUIREMENT = 200
_STATUSES = ("active", "archived", "deprecated", "quarantined")


@dataclass(frozen=True)
class PythonIndex:
    http: "Http"
    servers: Sequence[Server]
    guard: Guard | None

    def listing(self, name: str, cache_headers: Mapping[str, str]) -> Listing | None:
        """From the first index that has the package. None if it has not changed."""
        refusals = []
        for server in self.servers:
            if server.folder:
                if page := _page_on_disk(server.folder, name):
                    return replace(self._listing(server, name, page, "", {}), metadata=Metadata)
                continue
            try:
                response = self._get(server, f"{server.url}/{name}/", {"Accept": _ACCEPT, **cache_headers})
            except HttpStatusError as refusal:
                if refusal.status == 403:
                    refusals.append(refusal)
                elif not refusal.is_missing:
                    raise
                continue
            if response.unchanged:
                return None
            with expecting("a package index", server.url):
                is_json = response.data.lstrip().startswith(b"{")
                page = json_object(response) if is_json else _page_in_html(response.data)
                return self._listing(server, name, page, response.url, response.cache_headers)
        if refusals and len(refusals) == len(self.servers):  # it may as well be a password that has expired
            raise ForbiddenError(str(refusals[0]))
        raise NoSuchPackageError("The package index does not have it.")

    def _listing(
        self, server: Server, name: str, page: Mapping[str, Any], page_url: str, cache_headers: dict[str, str]
    ) -> Listing:
        by_version = defaultdict(list)
        for file in page["files"]:
            if key := order(Ecosystem.PYPI, _version_of(file["filename"], name)):
                by_version[key].append(file)
        # PEP 792 first called the key "state". A quarantined project's page lists no files.
        status = text(page, "project-status", "status") or text(page, "project-status", "state")
        if page.get("is_html") and not by_version and not status:
            raise ValueError("a page with no package's files")
        releases = in_version_order(Ecosystem.PYPI, [_release(name, each) for each in by_version.values()])
        newest_first = sorted(releases, key=lambda r: (not r.yanked, is_stable(Ecosystem.PYPI, r.version)))[
            ::-1
        ]
        candidates = (
            file for each in newest_first for file in by_version[order(Ecosystem.PYPI, each.version) or ()]
        )
        chosen = next((file for file in candidates if any(map(file.get, _METADATA_KEYS))), None)
        url = _metadata_url(page_url, chosen["url"]) if chosen else None
        described = newest_first[0].version if newest_first else None

        def requirements(version: str) -> Sequence[str] | None:
            if not (files := by_version.get(order(Ecosystem.PYPI, version) or ())):
                return ()  # a version that is not there installs nothing
            own = (_metadata_url(page_url, f["url"]) for f in files if any(map(f.get, _METADATA_KEYS)))
            return (
                None
                if server.folder
                else self._metadata(server, f"{name}/{version}", next(own, None)).requires
            )

        return Listing(
            releases,
            cache_headers,
            described,
            lambda: self._metadata(server, name, url),
            requirements=requirements,
            status=status if status in _STATUSES else "active",
            status_reason=reason_in(text(page, "project-status", "reason")),
        )

    def _metadata(self, server: Server, name: str, url: str | None) -> Metadata:
        """A file's own metadata is the standard way. Some mirrors have only PyPI's older JSON API."""
        if url:
            with suppress(HttpStatusError):
                return _core_metadata(self._get(server, url, {}).data)
        base = re.sub(r"/\+?simple$", "", server.url)
        try:
            response = self._get(server, f"{base}/pypi/{name}/json", {"Accept": "application/json"})
        except HttpStatusError:
            return Metadata()
        with expecting("a package index", server.url):
            info = json_object(response)["info"]
            links = [*(info.get("project_urls") or {}).items(), ("Homepage", info.get("home_page"))]
            links.append(("Download", info.get("download_url")))
            links = [link for link in links if isinstance(link[1], str)]
            return Metadata(
                links, "", text(info, "description"), list(map(str, info.get("requires_dist") or ()))
            )

    def _get(self, server: Server, url: str, headers: Mapping[str, str]) -> Response:
        return self.http.get(url, headers, limit=MAX_LISTING_BYTES, guard=self.guard, login=server.login)


def _page_on_disk(index: Path, name: str) -> dict[str, Any] | None:
    """A package's folder has an index.html, or just its files."""
    try:
        names = [each.name for each in (index / name).iterdir()]
        if "index.html" in names:
            return _page_in_html((index / name / "index.html").read_bytes()) | {"is_html": False}
    except OSError as error:
        if isinstance(error, FileNotFoundError) and index.is_dir():
            return None
        raise SourceError(f"The package index in {index} cannot be read ({error.strerror}).") from None
    return {"files": [{"filename": each, "url": each} for each in names]}


def _page_in_html(html: bytes) -> dict[str, Any]:
    """As the same page would be in JSON."""
    from selectolax.lexbor import LexborHTMLParser

    files, page = [], LexborHTMLParser(html)
    for link in page.css("a[href]"):
        # An attribute with no value, as `data-yanked` may be, means yes.
        data = {key[5:]: value or True for key, value in link.attributes.items() if key.startswith("data-")}
        url = link.attributes["href"] or ""
        name = unquote(urlsplit(url).path.rpartition("/")[2])
        files.append(
            {key: value for key, value in data.items() if value != "false"} | {"filename": name, "url": url}
        )
    meta = {each.attributes.get("name"): each.attributes.get("content") for each in page.css("meta")}
    status = {"status": meta.get("pypi:project-status"), "reason": meta.get("pypi:project-status-reason")}
    return {"files": files, "project-status": status, "is_html": True}


def _version_of(filename: str, name: str) -> str:
    """1.2 in "twig_core-1.2-py3-none-any.whl" or "twig-core-1.2.tar.gz"; "" for any other file."""
    if filename.endswith(".whl"):
        return [*filename.split("-"), ""][1]
    is_source = _SOURCE_ARCHIVE.search(filename)
    return _SOURCE_ARCHIVE.sub("", filename)[len(name) + 1 :] if is_source else ""


def _release(name: str, files: Sequence[Mapping[str, Any]]) -> PackageRelease:
    """Yanking is per file. A version is yanked when nothing of it is left to install."""
    left = [file for file in files if not file.get("yanked")]
    wheels_first = sorted(left or files, key=lambda file: not file["filename"].endswith(".whl"))
    requirement = next(filter(None, (text(file, "requires-python") for file in wheels_first)), "")
    day = min(filter(None, (text(file, "upload-time")[:10] for file in files)), default=None)
    return PackageRelease(
        public(_version_of(files[0]["filename"], name)).strip(),
        dt.date.fromisoformat(day) if day else None,
        yanked=not left,
        reason="" if left else reason_in(files[0]["yanked"]),
        requires_python=requirement.strip() if 0 < len(requirement) <= _LONGEST_REQUIREMENT else None,
    )


def _metadata_url(page: str, file: str) -> str | None:
    try:
        parts = urlsplit(urljoin(page, file))
        origin(parts.geturl())
    except ValueError:
        return None
    host = parts.netloc.rpartition("@")[2]
    return parts._replace(netloc=host, path=f"{parts.path}.metadata", fragment="").geturl()


def _core_metadata(data: bytes) -> Metadata:
    message = Parser().parsestr(data.decode(errors="replace"), headersonly=True)
    labelled = (str(value).partition(",") for value in message.get_all("Project-URL", []))
    links = [(label, url) for label, _, url in labelled]
    links += [
        (label, str(message.get(key, "")))
        for label, key in (("Homepage", "Home-page"), ("Download", "Download-URL"))
    ]
    requires = list(map(str, message.get_all("Requires-Dist", [])))
    return Metadata(links, "", str(message.get("Description") or message.get_payload()), requires)

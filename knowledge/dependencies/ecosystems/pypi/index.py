"""The indexes that pip and uv are set to use, and their Simple API, in JSON or in older mirrors' HTML."""

import configparser
import datetime as dt
import json
import netrc
import os
import re
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from email.parser import Parser
from functools import cached_property
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urljoin, urlsplit

from knowledge.dependencies.ecosystems.registry import (
    Client,
    Listing,
    Metadata,
    NoSuchPackageError,
    RefusedError,
    Registry,
    Server,
    brief,
    is_web_address,
    settings_in,
    text,
)
from knowledge.dependencies.package_versions import public
from knowledge.dependencies.types import Ecosystem, Package, PackageRelease
from knowledge.errors import InputError, SourceError

Table = Mapping[str, Any]

_ACCEPT = "application/vnd.pypi.simple.v1+json, application/vnd.pypi.simple.v1+html;q=0.2, text/html;q=0.1"
_METADATA_KEYS = ("core-metadata", "dist-info-metadata")  # the second is its older name
_SOURCE_ARCHIVE = re.compile(r"\.(?:tar\.\w+|tgz|zip)$")
_LONGEST_REQUIREMENT = 200
_STATUSES = ("active", "archived", "deprecated", "quarantined")


class PythonIndex(Registry):
    example, path, variable = "pkg:pypi/a", "/simple", "PIP_INDEX_URL"
    has_requirements_apart = True

    @cached_property
    def servers(self) -> list[Server]:
        given, files = self.environment, self._pip_settings()
        main = given.get("PIP_INDEX_URL") or given.get("UV_DEFAULT_INDEX") or given.get("UV_INDEX_URL")
        main = main or files.get("index-url") or self.public_url
        extras = [given.get("PIP_EXTRA_INDEX_URL") or files.get("extra-index-url", "")]
        extras += [given.get("UV_INDEX", ""), given.get("UV_EXTRA_INDEX_URL", "")]
        return [self._server(each) for each in (main, *" ".join(extras).split())]

    @staticmethod
    def listing(client: Client, name: str) -> Listing:
        folder = client.server.folder
        page = _page_on_disk(folder, name) if folder else _page_in(client.page(f"{name}/", _ACCEPT))
        package, by_version = Package(Ecosystem.PYPI, name), defaultdict(list)
        for file in page["files"]:
            if key := package.order(_version_of(file["filename"], name)):
                by_version[key].append(file)
        # PEP 792 first called the key "state". A quarantined project's page lists no files.
        status = text(page, "project-status", "status") or text(page, "project-status", "state")
        if page.get("is_html") and not (by_version or status or folder):
            raise ValueError("a page with no package's files")

        def files_of(*versions: str) -> list[Table]:
            return [file for each in versions for file in by_version.get(package.order(each), ())]

        def requirements(version: str) -> Sequence[str] | None:
            files = files_of(version)  # a version that is not there installs nothing
            return _metadata(client, f"{name}/{version}", files)[1] if files else ()

        return Listing(
            [_release(name, each) for each in by_version.values()],
            lambda versions: _metadata(client, name, files_of(*versions))[0],
            requirements,
            status=status if status in _STATUSES else "active",
            status_reason=brief(text(page, "project-status", "reason")),
        )

    def _server(self, given: str) -> Server:
        """uv allows "name=URL", and then takes the login from variables with that name in them."""
        named = re.fullmatch(r"([\w.-]+)=(.+)", given)
        name, url = named.groups() if named else ("", given.strip())
        if url.startswith("file:") or Path(url).is_absolute():
            folder = Path(unquote(urlsplit(url).path) if url.startswith("file:") else url).absolute()
            return Server(folder.as_uri(), folder=folder)
        server = Server.at(url, "pip's index URL")
        prefix = f"UV_INDEX_{re.sub(r'[.-]', '_', name).upper()}"
        user, password = (self.environment.get(f"{prefix}_{part}", "") for part in ("USERNAME", "PASSWORD"))
        if not (user or password):
            with suppress(OSError, ValueError, KeyError, netrc.NetrcParseError):  # pip too passes over these
                hosts = netrc.netrc(self.environment.get("NETRC") or self.home / ".netrc").hosts
                user, _, password = hosts[urlsplit(server.url).hostname or ""]
        return (
            server.with_password(user, password)
            if (user or password) and not server.authorization
            else server
        )

    def _pip_settings(self) -> dict[str, str]:
        parser = configparser.RawConfigParser(strict=False)
        for path in self._pip_paths():
            try:
                parser.read_string(settings_in(path))
            except configparser.Error:  # its own message quotes the line, which may hold a password
                raise InputError(f"{path} is not a valid settings file for pip.") from None
        sections = [parser[name] for name in ("global", "install") if name in parser]
        return {key.replace("_", "-"): value for section in sections for key, value in section.items()}

    def _pip_paths(self) -> Iterator[Path]:
        """In pip's order: a later one overrides."""
        name = "pip.ini" if sys.platform == "win32" else "pip.conf"
        if (named := self.environment.get("PIP_CONFIG_FILE")) == os.devnull:
            return
        for folder in self.environment.get("XDG_CONFIG_DIRS", "/etc/xdg").split(os.pathsep):
            yield Path(folder, "pip", name)
        yield Path("/etc", name)
        if not named or not Path(named).exists():
            yield self.home / ".pip" / name
            yield from (folder / "pip" / name for folder in self.config_folders)
        yield Path(sys.prefix, name)
        if named:
            yield Path(named)


def _page_on_disk(index: Path, name: str) -> Table:
    """A package's folder has an index.html, or just its files."""
    try:
        names = [each.name for each in (index / name).iterdir()]
        if "index.html" in names:
            return _page_in((index / name / "index.html").read_bytes())
    except OSError as error:
        if isinstance(error, FileNotFoundError) and index.is_dir():
            raise NoSuchPackageError from None
        raise SourceError(f"The package index in {index} cannot be read ({error.strerror}).") from None
    return {"files": [{"filename": each} for each in names]}


def _page_in(data: bytes) -> Table:
    """A page of HTML comes back as it would be in JSON."""
    from selectolax.lexbor import LexborHTMLParser

    if data.lstrip().startswith(b"{"):
        return dict(json.loads(data))
    files, page = [], LexborHTMLParser(data)
    for link in page.css("a[href]"):
        url = link.attributes["href"] or ""
        # An attribute with no value, as `data-yanked` may be, means yes.
        file = {key.removeprefix("data-"): to or True for key, to in link.attributes.items() if to != "false"}
        files.append(file | {"filename": unquote(urlsplit(url).path.rpartition("/")[2]), "url": url})
    meta = {each.attributes.get("name"): each.attributes.get("content") for each in page.css("meta")}
    status = {"status": meta.get("pypi:project-status"), "reason": meta.get("pypi:project-status-reason")}
    return {"files": files, "project-status": status, "is_html": True}


def _version_of(filename: str, name: str) -> str:
    """1.2 in "twig_core-1.2-py3-none-any.whl" or "twig-core-1.2.tar.gz"; "" for any other file."""
    if filename.endswith(".whl"):
        return [*filename.split("-"), ""][1]
    return _SOURCE_ARCHIVE.sub("", filename)[len(name) + 1 :] if _SOURCE_ARCHIVE.search(filename) else ""


def _release(name: str, files: Sequence[Table]) -> PackageRelease:
    """Yanking is per file. A version is yanked when nothing of it is left to install."""
    left = [file for file in files if not file.get("yanked")]
    wheels_first = sorted(left or files, key=lambda file: not file["filename"].endswith(".whl"))
    requirement = next(filter(None, (text(file, "requires-python") for file in wheels_first)), "")
    day = min(filter(None, (text(file, "upload-time")[:10] for file in files)), default=None)
    return PackageRelease(
        public(_version_of(files[0]["filename"], name)).strip(),
        dt.date.fromisoformat(day) if day else None,
        yanked=not left,
        reason="" if left else brief(files[0]["yanked"]),
        requires_python=requirement.strip() if 0 < len(requirement) <= _LONGEST_REQUIREMENT else None,
    )


def _metadata(client: Client, path: str, files: Iterable[Table]) -> tuple[Metadata, list[str] | None]:
    """With Requires-Dist. A file's own metadata is the standard, but some mirrors have only an older API."""
    if client.server.folder:
        return Metadata(), None
    url = next((file["url"] for file in files if any(map(file.get, _METADATA_KEYS))), None)
    with suppress(RefusedError, ValueError):
        if url and is_web_address(url := urljoin(client.page_url, url)):
            parts = urlsplit(url)
            host = parts.netloc.rpartition("@")[2]
            own = parts._replace(netloc=host, path=f"{parts.path}.metadata", fragment="")
            return _core_metadata(client.get(own.geturl()))
    base = re.sub(r"/\+?simple$", "", client.server.url)
    try:
        info = json.loads(client.get(f"{base}/pypi/{path}/json"))["info"]
    except RefusedError:
        return Metadata(), None
    links = [(label, text(url)) for label, url in (info.get("project_urls") or {}).items()]
    links += [("Homepage", text(info, "home_page")), ("Download", text(info, "download_url"))]
    return Metadata(links, "", text(info, "description")), list(map(str, info.get("requires_dist") or ()))


def _core_metadata(data: bytes) -> tuple[Metadata, list[str]]:
    message = Parser().parsestr(data.decode(errors="replace"), headersonly=True)
    links = [str(value).partition(",")[::2] for value in message.get_all("Project-URL", [])]
    links += [
        ("Homepage", str(message.get("Home-page", ""))),
        ("Download", str(message.get("Download-URL", ""))),
    ]
    description = str(message.get("Description") or message.get_payload())
    return Metadata(links, "", description), list(map(str, message.get_all("Requires-Dist", [])))

"""Which package indexes to ask: those that pip and npm are set to use on this machine.

A project's own files never choose the index, since they may be a stranger's.
"""

import base64
import configparser
import os
import re
import sys
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

from knowledge.errors import InputError
from knowledge.parsing.decoding import decode
from knowledge.sources.forge.hosts import origin
from knowledge.sources.responses import Login

DEFAULT_OSV = "https://api.osv.dev"


@dataclass(frozen=True)
class Server:
    url: str  # without a password or a closing slash
    login: Login | None = field(default=None, repr=False)


class IndexSettings:
    def __init__(self, environment: Mapping[str, str]) -> None:
        self._environment = environment
        self._home = Path(environment.get("HOME") or environment.get("USERPROFILE") or os.devnull)

    @cached_property
    def python(self) -> list[Server]:
        """The main index, then the extra ones."""
        given, files = self._environment, self._pip_files
        main = given.get("PIP_INDEX_URL") or given.get("UV_DEFAULT_INDEX") or given.get("UV_INDEX_URL")
        main = main or files.get("index-url") or f"{_default('pkg:pypi/a')}/simple"
        extra = given.get("PIP_EXTRA_INDEX_URL") or files.get("extra-index-url", "")
        return [_server(url, "pip's index URL") for url in (main, *extra.split())]

    def npm(self, name: str) -> Server:
        """The registry of a package's scope, or else the main one."""
        scope = name.partition("/")[0] if name.startswith("@") else ""
        url = self._npm.get(f"{scope}:registry") or self._npm.get("registry") or _default("pkg:npm/a@1")
        server = _server(url, "npm's registry")
        # A secret is kept under its registry's address, or a start of it: "//host/path/:_authToken".
        place = server.url.partition(":")[2]
        while not server.login and place.startswith("//"):
            for key, scheme in (("_authToken", "Bearer"), ("_auth", "Basic")):
                if secret := self._npm.get(f"{place}/:{key}") or self._npm.get(f"{place}:{key}"):
                    return Server(server.url, _login(server.url, scheme, secret))
            place = place.rpartition("/")[0]
        return server

    @cached_property
    def osv(self) -> Server | None:
        """None if it is turned off."""
        url = self._environment.get("OSV_API_URL") or DEFAULT_OSV
        return None if url.lower() in ("off", "0", "false", "no") else _server(url, "OSV_API_URL")

    @property
    def urls(self) -> list[str]:
        """Every index that is set correctly. A fault in one is reported when that one is wanted."""
        found = []
        with suppress(InputError):
            found += [server.url for server in self.python]
        with suppress(InputError):
            scopes = [key.removesuffix(":registry") for key in self._npm if key.endswith(":registry")]
            found += [self.npm(f"{scope}/a").url for scope in ("", *scopes)]
        return found

    @cached_property
    def _pip_files(self) -> dict[str, str]:
        parser = configparser.RawConfigParser(strict=False)
        for path in self._pip_paths():
            try:
                parser.read_string(_text(path))
            except configparser.Error:  # its own message quotes the line, which may hold a password
                raise InputError(f"{path} is not a valid settings file for pip.") from None
        sections = [parser[name] for name in ("global", "install") if name in parser]
        return {key.replace("_", "-"): value for section in sections for key, value in section.items()}

    def _pip_paths(self) -> Iterator[Path]:
        """In pip's order: a later one overrides."""
        given, name = self._environment, "pip.ini" if sys.platform == "win32" else "pip.conf"
        if (named := given.get("PIP_CONFIG_FILE")) == os.devnull:
            return
        for folder in given.get("XDG_CONFIG_DIRS", "/etc/xdg").split(os.pathsep):
            yield Path(folder, "pip", name)
        yield Path("/etc", name)
        if not named or not Path(named).exists():
            yield self._home / ".pip" / name
            yield self._home / "Library/Application Support/pip" / name
            yield Path(
                given.get("XDG_CONFIG_HOME") or given.get("APPDATA") or self._home / ".config", "pip", name
            )
        yield Path(sys.prefix, name)
        if named:
            yield Path(named)

    @cached_property
    def _npm(self) -> dict[str, str]:
        given = {
            name.lower().removeprefix("npm_config_"): value
            for name, value in sorted(self._environment.items(), reverse=True)  # upper case comes last
            if name.lower().startswith("npm_config_")
        }
        settings = {}
        for path in filter(
            None, (given.get("globalconfig"), given.get("userconfig") or self._home / ".npmrc")
        ):
            for key, value in re.findall(r"(?m)^[ \t]*([^\s=;#]+)[ \t]*=[ \t]*(\S*)", _text(Path(path))):
                expanded = re.sub(r"\$\{(\w+)\??\}", lambda name: self._environment.get(name[1], ""), value)
                settings[key] = expanded.strip("\"'")
        return settings | given


def _default(package_url: str) -> str:
    """A public index's address, as the package-URL library knows it."""
    from packageurl.contrib import purl2url

    library: Any = purl2url  # these functions have no annotations
    known = urlsplit(library.get_download_url(package_url) or library.get_repo_url(package_url))
    return f"{known.scheme}://{known.netloc}"


def _text(path: Path) -> str:
    try:
        return decode(path.read_bytes(), str(path))
    except OSError:
        return ""


def _server(url: str, title: str) -> Server:
    try:
        origin(url := url.strip())
    except ValueError:  # the message leaves the address out, since it may hold a password
        raise InputError(f"{title} is not a web address. It needs http:// or https:// and a host.") from None
    parts = urlsplit(url)
    plain = f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}".rstrip("/")
    if "@" not in parts.netloc:
        return Server(plain)
    pair = f"{unquote(parts.username or '')}:{unquote(parts.password or '')}"
    return Server(plain, _login(plain, "Basic", base64.b64encode(pair.encode(errors="replace")).decode()))


def _login(url: str, scheme: str, secret: str) -> Login:
    if not re.fullmatch("[!-~]+", secret):  # an HTTP library would refuse it too, but by quoting it
        raise InputError(f"The token for {url} holds a character that no token has. Copy it again.")
    return Login(url, {"Authorization": f"{scheme} {secret}"})

"""Which package indexes to ask: those that pip and npm are set to use on this machine.

A project's own files never choose the index, since they may be a stranger's.
"""

import base64
import configparser
import netrc
import os
import re
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from urllib.parse import unquote, urlsplit

from knowledge.dependencies.ecosystems.public_registries import is_other_host
from knowledge.dependencies.lockfiles.npm_settings import npmrc_settings
from knowledge.dependencies.types import GO_STANDARD_LIBRARY, GO_VARIABLES, Ecosystem, Package
from knowledge.errors import InputError
from knowledge.parsing.decoding import decode
from knowledge.sources.forge.hosts import origin
from knowledge.sources.responses import Login
from knowledge.tracker.registries import address_key, is_within, matches_go_patterns, storable_address

DEFAULT_OSV = "https://api.osv.dev"
DEFAULT_END_OF_LIFE = "https://endoflife.date/api/v1"


@dataclass(frozen=True)
class Server:
    url: str  # without a password or a closing slash
    login: Login | None = field(default=None, repr=False)
    folder: Path | None = None  # for an index on this disk


class IndexSettings:
    def __init__(self, environment: Mapping[str, str], mirrors: Sequence[str] = ()) -> None:
        self._environment, self._mirrors = environment, mirrors
        self._home = Path(environment.get("HOME") or environment.get("USERPROFILE") or os.devnull)

    @cached_property
    def python(self) -> list[Server]:
        """The main index, then the extra ones."""
        given, files = self._environment, self._pip_files
        main = given.get("PIP_INDEX_URL") or given.get("UV_DEFAULT_INDEX") or given.get("UV_INDEX_URL")
        main = main or files.get("index-url") or f"{_default(Ecosystem.PYPI)}/simple"
        extras = [given.get("PIP_EXTRA_INDEX_URL") or files.get("extra-index-url", "")]
        extras += [given.get("UV_INDEX", ""), given.get("UV_EXTRA_INDEX_URL", "")]
        return [self._python_server(each) for each in (main, *" ".join(extras).split())]

    def public_servers(self, ecosystem: Ecosystem) -> list[Server]:
        return [server for server in self._servers(ecosystem) if self.is_public(ecosystem, server.url)]

    def extra_servers(self, ecosystem: Ecosystem) -> list[Server]:
        """The company's own that any package may be on. A faulty setting is reported elsewhere."""
        return self._own_python if ecosystem is Ecosystem.PYPI else []

    @cached_property
    def _own_python(self) -> list[Server]:
        with suppress(InputError):
            return [server for server in self.python if not self.is_public(Ecosystem.PYPI, server.url)]
        return []

    def is_public(self, ecosystem: Ecosystem, registry: str) -> bool:
        """Whether it is the public registry, this machine's main one, or one of the `mirrors`."""
        key, hosts = address_key(registry), (*ecosystem.rules.addresses, *self._mirrors)
        if any(is_within(registry, each) for each in hosts if each):
            return True
        if ecosystem.rules.example and is_other_host(key.partition("/")[0], ecosystem.rules.example):
            return True
        with suppress(InputError, ValueError):  # the second, where relbot asks no registry
            main, *others = (address_key(server.url) for server in self._servers(ecosystem))
            # Where a lock file has only the addresses of downloads, the host is all that is known.
            is_only_host = "/" not in key and not any(is_within(each, key) for each in others)
            return key == main or (is_only_host and is_within(main, key))
        return False

    def own_registry(self, package: Package) -> str | None:
        """The registry, or Go's variable, by which this machine's settings mark a package as private."""
        if package.ecosystem is Ecosystem.GO and package != GO_STANDARD_LIBRARY:
            matching = (name for name, globs in self._go.items() if matches_go_patterns(package.name, globs))
            return next(matching, None)
        scoped = self._npm.get(f"{package.name.partition('/')[0]}:registry")
        is_own = package.ecosystem is Ecosystem.NPM and scoped and not self.is_public(Ecosystem.NPM, scoped)
        return scoped if is_own else None

    def server_at(self, package: Package, registry: str) -> Server | None:
        """That registry, if this machine is set to ask it for the package."""
        wanted = address_key(storable_address(registry))
        with suppress(InputError):
            is_npm = package.ecosystem is Ecosystem.NPM
            for server in [self.npm(package.name)] if is_npm else self.extra_servers(package.ecosystem):
                if address_key(storable_address(server.url)) == wanted:
                    return server
        return None

    def npm(self, name: str) -> Server:
        """The registry of a package's scope, or else the main one."""
        scope = name.partition("/")[0] if name.startswith("@") else ""
        url = self._npm.get(f"{scope}:registry") or self._npm.get("registry") or _default(Ecosystem.NPM)
        server = _server(url, "npm's registry")
        # A secret is kept under its registry's address, or a start of it: "//host/path/:_authToken".
        place = server.url.partition(":")[2]
        while not server.login and place.startswith("//"):
            given = {
                key: self._npm.get(f"{place}/:{key}") or self._npm.get(f"{place}:{key}", "")
                for key in ("_authToken", "_auth", "username", "_password")
            }
            for key, scheme in (("_authToken", "Bearer"), ("_auth", "Basic")):
                if given[key]:
                    return Server(server.url, _login(server.url, scheme, given[key]))
            if given["username"] and given["_password"]:
                return _with_password(server.url, given["username"], _decoded(given["_password"], server.url))
            place = place.rpartition("/")[0]
        return server

    @cached_property
    def osv(self) -> Server | None:
        """None if it is turned off."""
        return self._service("OSV_API_URL", DEFAULT_OSV)

    def end_of_life(self, *, by_default: bool) -> Server | None:
        return self._service("EOL_API_URL", DEFAULT_END_OF_LIFE if by_default else "off")

    def _service(self, variable: str, default: str) -> Server | None:
        url = self._environment.get(variable) or default
        return None if url.lower() in ("off", "0", "false", "no") else _server(url, variable)

    @property
    def urls(self) -> list[str]:
        """Every index that is set correctly. A fault in one is reported when that one is wanted."""
        found = []
        for ecosystem in Ecosystem:
            with suppress(InputError):
                found += [server.url for server in self._servers(ecosystem) if not server.folder]
        return found

    def _servers(self, ecosystem: Ecosystem) -> list[Server]:
        """The main one first."""
        if registry := ecosystem.rules.registry:
            variable = f"{ecosystem.name}_REGISTRY_URL"
            return [_server(self._environment.get(variable) or _default(ecosystem) + registry.path, variable)]
        if ecosystem is Ecosystem.NPM:
            return self._npm_servers
        return self.python if ecosystem is Ecosystem.PYPI else []

    @cached_property
    def _npm_servers(self) -> list[Server]:
        scopes = [key.removesuffix(":registry") for key in self._npm if key.endswith(":registry")]
        return [self.npm(f"{scope}/a") for scope in ("", *scopes)]

    def _python_server(self, given: str) -> Server:
        """uv allows "name=URL", and then takes the login from variables with that name in them."""
        name, url = (
            named.groups() if (named := re.fullmatch(r"([\w.-]+)=(.+)", given)) else ("", given.strip())
        )
        if url.startswith("file:") or Path(url).is_absolute():
            folder = Path(unquote(urlsplit(url).path) if url.startswith("file:") else url).absolute()
            return Server(folder.as_uri(), folder=folder)
        server = _server(url, "pip's index URL")
        prefix = f"UV_INDEX_{re.sub(r'[.-]', '_', name).upper()}"
        user, password = (self._environment.get(f"{prefix}_{part}", "") for part in ("USERNAME", "PASSWORD"))
        if not (user or password):
            user, _, password = self._netrc.get(urlsplit(server.url).hostname or "", ("", "", ""))
        return (
            server if server.login or not (user or password) else _with_password(server.url, user, password)
        )

    @cached_property
    def _netrc(self) -> Mapping[str, tuple[str, str, str]]:
        """By host. pip too passes over a file that it cannot read."""
        with suppress(OSError, ValueError, netrc.NetrcParseError):
            return netrc.netrc(self._environment.get("NETRC") or self._home / ".netrc").hosts
        return {}

    @cached_property
    def _go(self) -> dict[str, list[str]]:
        """The globs in each variable that marks modules as private. `go env -w` keeps them in a file."""
        given = self._environment
        folders = [self._home / "Library/Application Support", self._config_home]
        paths = [Path(given["GOENV"])] if given.get("GOENV") else [each / "go/env" for each in folders]
        stored = dict(re.findall(r"(?m)^(\w+)=(.*)", "\n".join(map(_text, paths))))
        return {
            # A bare * in the last two only turns a service off for everything, as behind a firewall.
            name: [glob for glob in globs if glob != "*" or name == "GOPRIVATE"]
            for name in GO_VARIABLES
            for globs in [re.findall(r"[^,\s]+", given.get(name) or stored.get(name, ""))]
        }

    @property
    def _config_home(self) -> Path:
        given = self._environment
        return Path(given.get("XDG_CONFIG_HOME") or given.get("APPDATA") or self._home / ".config")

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
            yield self._config_home / "pip" / name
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
            for key, value in npmrc_settings(_text(Path(path))).items():
                settings[key] = re.sub(
                    r"\$\{(\w+)\??\}", lambda name: self._environment.get(name[1], ""), value
                )
        return settings | given


def _default(ecosystem: Ecosystem) -> str:
    return next(iter(ecosystem.rules.addresses), "")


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
    return _with_password(plain, unquote(parts.username or ""), unquote(parts.password or ""))


def _with_password(url: str, user: str, password: str) -> Server:
    return Server(
        url, _login(url, "Basic", base64.b64encode(f"{user}:{password}".encode(errors="replace")).decode())
    )


def _decoded(password: str, url: str) -> str:
    try:
        return base64.b64decode(f"{password}==").decode()
    except ValueError:
        raise InputError(f"npm's _password for {url} is not in base64, as npm needs it to be.") from None


def _login(url: str, scheme: str, secret: str) -> Login:
    if not re.fullmatch("[!-~]+", secret):  # an HTTP library would refuse it too, but by quoting it
        raise InputError(f"The token for {url} holds a character that no token has. Copy it again.")
    return Login(url, {"Authorization": f"{scheme} {secret}"})

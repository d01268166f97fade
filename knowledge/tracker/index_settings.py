"""Which registries and services this machine is set to ask, and which registries are the company's own."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cache
from typing import Any

from knowledge.dependencies.ecosystems.registry import Server, public_address
from knowledge.dependencies.types import Ecosystem, Package
from knowledge.errors import InputError

DEFAULT_OSV = "https://api.osv.dev"
DEFAULT_END_OF_LIFE = "https://endoflife.date/api/v1"

# What hosted registries put in a path in place of a password: a long run of letters and digits.
_TOKEN_IN_PATH = re.compile(r"/(?=[^/.]*\d)(?=[^/.]*[A-Za-z])(?=[^/.]*[A-Za-z0-9]{16})[\w=-]+(?:/.*)?$")
_LONGEST_ADDRESS = 200


class IndexSettings:
    def __init__(self, environment: Mapping[str, str], mirrors: Sequence[str] = ()) -> None:
        self._environment, self._mirrors = environment, mirrors
        self._registries = {each: each.rules.registry(environment) for each in Ecosystem}
        self.is_public = cache(self._is_public)

    @property
    def urls(self) -> list[str]:
        """Every index that is set correctly. A fault in one is reported when that one is wanted."""
        found = []
        for registry in self._registries.values():
            with suppress(InputError):
                found += [server.url for server in registry.servers if not server.folder]
        return found

    def public_servers(self, package: Package) -> list[Server]:
        servers = self._registries[package.ecosystem].servers_for(package.name)
        return [server for server in servers if self.is_public(package.ecosystem, server.url)]

    def own_servers(self, package: Package) -> list[Server]:
        """The company's own that the package may be on. A faulty setting is reported elsewhere."""
        with suppress(InputError):
            servers = self._registries[package.ecosystem].servers_for(package.name)
            return [server for server in servers if not self.is_public(package.ecosystem, server.url)]
        return []

    def own_registry(self, package: Package) -> str | None:
        """The registry, or the variable, by which this machine's settings mark a package as private."""
        tied = self._registries[package.ecosystem].tied_to(package.name)
        return tied if tied and not self.is_public(package.ecosystem, tied) else None

    def server_at(self, package: Package, registry: str) -> Server | None:
        """That registry, if this machine is set to ask it for the package."""
        wanted = _key(storable_address(registry))
        return next((e for e in self.own_servers(package) if _key(storable_address(e.url)) == wanted), None)

    @property
    def osv(self) -> Server | None:
        """None if it is turned off."""
        return self._service("OSV_API_URL", DEFAULT_OSV)

    def end_of_life(self, *, by_default: bool) -> Server | None:
        return self._service("EOL_API_URL", DEFAULT_END_OF_LIFE if by_default else "off")

    def _service(self, variable: str, default: str) -> Server | None:
        url = self._environment.get(variable) or default
        return None if url.lower() in ("off", "0", "false", "no") else Server.at(url, variable)

    def _is_public(self, ecosystem: Ecosystem, address: str) -> bool:
        """Whether it is the public registry, this machine's main one, or one of the `mirrors`."""
        registry, key = self._registries[ecosystem], _key(address)
        if any(_is_within(address, each) for each in (*registry.addresses(), *self._mirrors) if each):
            return True
        if registry.example and _is_other_host(key.partition("/")[0], registry.example):
            return True
        with suppress(InputError, ValueError):  # the second, where relbot asks no registry
            main, *others = (_key(server.url) for server in registry.servers)
            # Where a lock file has only the addresses of downloads, the host is all that is known.
            is_only_host = "/" not in key and not any(_is_within(each, key) for each in others)
            return key == main or (is_only_host and _is_within(main, key))
        return False


def storable_address(url: str) -> str:
    """Without a password or a token. What is left will still do for `mirrors`."""
    scheme, slashes, rest = _plain(url).rpartition("://")
    bare = scheme + slashes + _TOKEN_IN_PATH.sub("", rest)
    return "".join(filter(str.isprintable, bare))[:_LONGEST_ADDRESS]


def _is_other_host(host: str, package_url: str) -> bool:
    """Whether a host is that package's public registry under another name, as Yarn's is npm's."""
    from packageurl.contrib import url2purl

    # The library's patterns are loose, and would also take a company's host that starts as a public one does.
    if not re.fullmatch(r"(?:\w+\.)?\w+\.(?:org|com)", host):
        return False
    library: Any = url2purl  # it has no annotations
    found = library.url2purl(f"https://{host}{public_address(package_url).path}")
    return found is not None and package_url.startswith(f"pkg:{found.type}/")


def _is_within(url: str, start: str) -> bool:
    return f"{_key(url)}/".startswith(f"{_key(start)}/")


def _key(url: str) -> str:
    """ "host/pypi" for "https://me:secret@HOST:443/pypi/simple/"."""
    host, _, path = _plain(url).split("://", 1)[-1].partition("/")
    return re.sub(r"/(\+?simple)?$", "", f"{re.sub(':(80|443)$', '', host.lower())}/{path}")


def _plain(url: str) -> str:
    # A password may hold a slash that nobody escaped. An @ after a slash starts a scope instead.
    without_login = re.sub(r"^([\w+.-]+://)?.*(?<!/)@", r"\1", url.strip(), flags=re.DOTALL)
    return re.split("[?#]", without_login)[0].rstrip("/")

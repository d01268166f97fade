"""The registries that npm is set to use, and those by which a project says whose a package is."""

import base64
import datetime as dt
import json
import posixpath
import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any
from urllib.parse import quote

from knowledge.dependencies.ecosystems.registry import (
    Client,
    Listing,
    Metadata,
    NoSuchPackageError,
    Registry,
    Server,
    brief,
    day_of,
    settings_in,
    text,
)
from knowledge.dependencies.lockfiles.project_files import ProjectFiles, Table
from knowledge.dependencies.types import LockedPackage, PackageRelease
from knowledge.errors import InputError

# "acme/kiln", "github:acme/kiln" or "gitlab:acme/kiln"
_SHORTHAND = re.compile(r"(?:(github|gitlab):)?([\w-]+/[\w./-]+)(?:#.*)?")
_PROJECT_SETTINGS = (".npmrc", ".yarnrc", ".yarnrc.yml", "pnpm-workspace.yaml", "bunfig.toml")


class NpmRegistry(Registry):
    example, variable = "pkg:npm/a@1", "NPM_CONFIG_REGISTRY"

    @cached_property
    def servers(self) -> list[Server]:
        return [self.servers_for(f"{scope}/a")[0] for scope in {"": None} | _by_scope(self._settings)]

    def tied_to(self, name: str) -> str | None:
        return self._settings.get(f"{name.partition('/')[0]}:registry")

    def servers_for(self, name: str) -> list[Server]:
        """The registry of its scope, or else the main one."""
        url = self.tied_to(name) or self._settings.get("registry") or self.public_url
        server = Server.at(url, "npm's registry")
        # A secret is kept under its registry's address, or a start of it: "//host/path/:_authToken".
        place = server.url.partition(":")[2]
        while not server.authorization and place.startswith("//"):
            token, basic, user, password = (
                self._settings.get(f"{place}/:{key}") or self._settings.get(f"{place}:{key}")
                for key in ("_authToken", "_auth", "username", "_password")
            )
            if secret := token or basic:
                server = server.with_secret("Bearer" if token else "Basic", secret)
            elif user and password:
                server = server.with_password(user, _decoded(password, server.url))
            place = place.rpartition("/")[0]
        return [server]

    @staticmethod
    def listing(client: Client, name: str) -> Listing:
        """Only the full document has dates and the repository."""
        document = json.loads(client.page(quote(name, safe="@")))
        if "unpublished" in (document.get("time") or {}) and not document.get("versions"):
            raise NoSuchPackageError
        # `time` also has unpublished versions, and the keys "created" and "modified".
        manifests = document["versions"]
        return Listing(
            [
                _release(version, each, day_of(document, "time", version))
                for version, each in manifests.items()
            ],
            lambda versions: _metadata(document | (manifests.get(versions[0]) or {})),
            latest=text(document, "dist-tags", "latest") or None,
        )

    @cached_property
    def _settings(self) -> dict[str, str]:
        given = {
            name.lower().removeprefix("npm_config_"): value
            for name, value in sorted(self.environment.items(), reverse=True)  # upper case comes last
            if name.lower().startswith("npm_config_")
        }
        paths = filter(None, (given.get("globalconfig"), given.get("userconfig") or self.home / ".npmrc"))
        stored = _npmrc("\n".join(settings_in(Path(path)) for path in paths))
        for key, value in stored.items():
            stored[key] = re.sub(r"\$\{(\w+)\??\}", lambda name: self.environment.get(name[1], ""), value)
        return stored | given


def _decoded(password: str, url: str) -> str:
    try:
        return base64.b64decode(f"{password}==").decode()
    except ValueError:
        raise InputError(f"npm's _password for {url} is not in base64, as npm needs it to be.") from None


def _release(version: str, manifest: Table, day: dt.date | None) -> PackageRelease:
    deprecated, peers = manifest.get("deprecated"), manifest.get("peerDependencies")
    wanted = {"node": text(manifest, "engines", "node") or "*"} | (peers if isinstance(peers, dict) else {})
    requires = tuple((brief(name), brief(to)) for name, to in wanted.items() if isinstance(to, str))
    return PackageRelease(version, day, False, bool(deprecated), brief(deprecated), requires=requires)


def _metadata(manifest: Table) -> Metadata:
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


def with_project_registries(
    files: ProjectFiles, path: str, found: Sequence[LockedPackage]
) -> list[LockedPackage]:
    """The lock files of pnpm, Bun and later Yarns leave the registry to the settings."""
    settings = (_registries_in(files, each) for each in files.above(path, _PROJECT_SETTINGS))
    named = {scope: url for each in settings for scope, url in each.items() if url}

    def tied(each: LockedPackage) -> LockedPackage:
        scope = each.package.name.rpartition("/")[0]
        return replace(each, registry=each.registry or named.get(scope) or named.get(""))

    return [tied(each) if each.from_index else each for each in found]


def _registries_in(files: ProjectFiles, path: str) -> Table:
    """By scope, such as "@acme". "" stands for all other packages."""
    match posixpath.basename(path):
        case ".npmrc":
            return _by_scope(_npmrc(files.text(path)))
        case ".yarnrc":
            return _by_scope(dict(re.findall(r'(?m)^"?([^\s"]+)"?[ \t]+"?([^\s"]+)', files.text(path))))
        case ".yarnrc.yml":
            document = files.yaml(path)
            tables = {"": document} | _as_scopes(document.get("npmScopes") or {})
            return {scope: (table or {}).get("npmRegistryServer") for scope, table in tables.items()}
        case "pnpm-workspace.yaml":
            document = files.yaml(path)
            scopes = dict(document.get("registries") or {})
            return {"": scopes.pop("default", document.get("registry")), **scopes}
    install = files.toml(path).get("install", {})
    given = {"": install.get("registry")} | _as_scopes(install.get("scopes", {}))
    return {scope: to.get("url") if isinstance(to, dict) else to for scope, to in given.items()}


def _npmrc(settings: str) -> dict[str, str]:
    pairs = re.findall(r"(?m)^[ \t]*([^\s=;#]+)[ \t]*=[ \t]*(\S*)", settings)
    return {key.strip("\"'"): value.strip("\"'") for key, value in pairs}


def _by_scope(settings: dict[str, str]) -> dict[str, str]:
    keys = (key for key in settings if re.fullmatch("(@.+:)?registry", key))
    return {key.rpartition(":")[0]: settings[key] for key in keys}


def _as_scopes(table: Table) -> dict[str, Any]:
    return {f"@{name.lstrip('@')}": to for name, to in table.items()}

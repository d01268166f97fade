"""Asks a registry whose paths and replies its ecosystem's module knows."""

from functools import cache

from knowledge.dependencies.ecosystems.rules import Registry
from knowledge.dependencies.package_versions import in_version_order, is_stable
from knowledge.dependencies.types import Package
from knowledge.sources.responses import HttpStatusError
from knowledge.sources.sync import SyncRun
from knowledge.tracker.index_settings import Server
from knowledge.tracker.listings import (
    MAX_LISTING_BYTES,
    ForbiddenError,
    Listing,
    Metadata,
    NoSuchPackageError,
    expecting,
)


def plain_listing(run: SyncRun, server: Server, registry: Registry, package: Package) -> Listing:
    @cache
    def get(path: str) -> bytes:
        try:
            return run.http.get(
                f"{server.url}/{path}", {}, limit=MAX_LISTING_BYTES, guard=run.guard, login=server.login
            ).data
        except HttpStatusError as refusal:
            if refusal.status == 403:
                raise ForbiddenError(str(refusal)) from None
            raise (
                NoSuchPackageError("Its registry does not have it.") if refusal.is_missing else refusal
            ) from None

    def metadata() -> Metadata:
        try:
            with expecting("a registry", server.url):
                return Metadata(registry.links(get, package.name, newest or ""))
        except NoSuchPackageError:
            return Metadata()

    with expecting("a registry", server.url):
        releases = in_version_order(package.ecosystem, registry.releases(get, package.name))
    ranked = sorted(releases, key=lambda each: (not each.yanked, is_stable(package.ecosystem, each.version)))
    newest = ranked[-1].version if ranked else None
    return Listing(releases, {}, newest, metadata)

"""What one run of the tracker works with, and how it asks a registry. The ecosystem reads the replies."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from threading import Event
from urllib.parse import urlsplit

from knowledge.dependencies.ecosystems.registry import (
    ForbiddenError,
    Listing,
    NoSuchPackageError,
    RefusedError,
    Server,
)
from knowledge.dependencies.types import Package
from knowledge.dependencies.uses import DependencyTables
from knowledge.errors import SourceError
from knowledge.sources.manager import Sources
from knowledge.sources.responses import HttpStatusError, Request, Response
from knowledge.sources.sync import Progress, SyncRun
from knowledge.tracker.index_settings import IndexSettings

_MOST_BYTES = 100_000_000  # npm's document for a package with nightly builds is tens of megabytes


class Unchanged(Exception):
    """The listing is as it was when its cache headers were made."""


@dataclass
class Run(SyncRun):
    settings: IndexSettings
    tables: DependencyTables

    def is_own(self, package: Package) -> bool:
        """Whether it is the company's, by its index or this machine's settings. Lock files may say so too."""
        return self.tables.packages.index_state(package).is_own or bool(self.settings.own_registry(package))

    def listing(
        self, package: Package, servers: Sequence[Server], cache_headers: Mapping[str, str] = {}
    ) -> Listing:
        """From the first server that has the package, with its releases oldest first."""
        refusals = []
        for server in servers:
            client, guard = _Client(self, server, cache_headers), expecting("a package index", server.url)
            try:
                listing = guard(package.rules.registry.listing)(client, package.name)
            except (NoSuchPackageError, ForbiddenError) as refusal:
                refusals.append(refusal)
                continue
            return listing._replace(
                releases=package.in_order(listing.releases),
                metadata=guard(listing.metadata),
                requirements=guard(listing.requirements),
                cache_headers=client.cache_headers,
            )
        if refusals and all(isinstance(each, ForbiddenError) for each in refusals):
            raise refusals[0]  # it may as well be a password that has expired
        raise NoSuchPackageError


@contextmanager
def running(
    sources: Sources, settings: IndexSettings, progress: Progress | None, stop: Event | None = None
) -> Iterator[Run]:
    with sources.run(progress, stop) as run:
        yield Run(**vars(run), settings=settings, tables=run.kb.dependencies().tables)


@dataclass
class _Client:
    run: SyncRun
    server: Server
    cache_headers: Mapping[str, str]
    page_url: str = ""

    def page(self, path: str, accept: str = "application/json") -> bytes:
        response = self._get(path, {"Accept": accept, **self.cache_headers})
        if response.unchanged:
            raise Unchanged
        self.page_url, self.cache_headers = response.url, response.cache_headers
        return response.data

    def get(self, path: str) -> bytes:
        return self._get(path, {}).data

    def _get(self, path: str, headers: Mapping[str, str]) -> Response:
        run, url = self.run, path if "://" in path else f"{self.server.url}/{path}"
        try:
            return run.http.send(Request(url, headers, _MOST_BYTES, guard=run.guard, login=self.server))
        except HttpStatusError as refusal:
            if refusal.is_missing:
                raise NoSuchPackageError from None
            raise (ForbiddenError if refusal.status == 403 else RefusedError)(str(refusal)) from None


@contextmanager
def expecting(what: str, url: str) -> Iterator[None]:
    """Turns a reply of the wrong shape, such as a proxy's sign-in page, into a message."""
    try:
        yield
    except (AttributeError, LookupError, TypeError, ValueError, RecursionError):
        host = urlsplit(url).netloc
        raise SourceError(f"{host} did not answer as {what} does. Check its address.") from None

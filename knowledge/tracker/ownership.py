"""Whose package it is: the public's, or the company's own, whose name goes to no other service."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace

from knowledge.dependencies.ecosystems.registry import ForbiddenError, NoSuchPackageError, Server
from knowledge.dependencies.lockfiles.merging import as_one
from knowledge.dependencies.types import AppGap, GapReason, Lock, LockedPackage
from knowledge.errors import InputError, SourceError
from knowledge.tracker.index_settings import IndexSettings, storable_address
from knowledge.tracker.run import Run


def settle(
    lock: Lock, settings: IndexSettings, run: Run | None = None, before: Sequence[LockedPackage] = ()
) -> Lock:
    """Leaves a registry only on the company's own packages, and gives each such registry a gap.

    `before` are the app's packages as last settled. Without `run` no index is asked, and a package that
    may be from either of two counts as public.
    """
    owners, copies = _Owners(lock, settings, run, before), defaultdict(list)
    for each in map(owners.settled, lock.packages):
        copies[each.package, each.version].append(each)
    tied = {(each.registry, each.package) for same in copies.values() for each in same}
    own = Counter(registry for registry, _ in tied if registry)
    gaps = [AppGap(GapReason.OWN_REGISTRY, registry, count, ()) for registry, count in sorted(own.items())]
    # Of two copies with one version, the one that can be checked stands for both.
    ranked = (sorted(same, key=lambda e: bool(e.registry) or not e.from_index) for same in copies.values())
    warnings = (*lock.warnings, *owners.warnings())
    return replace(lock, packages=tuple(map(as_one, ranked)), warnings=warnings, gaps=(*lock.gaps, *gaps))


class _Owners:
    def __init__(
        self, lock: Lock, settings: IndexSettings, run: Run | None, before: Sequence[LockedPackage]
    ) -> None:
        self._settings, self._run = settings, run
        self._was_public = {(p.package, p.version) for p in before if p.from_index and not p.registry}
        self._was_at = {each.package: each.registry for each in before}
        self._failures: dict[str, SourceError] = {}  # by index; one that fails is not asked again
        # An export names no registry, and must not give away what its lock file guards. Another version
        # of that name is no export of it, and goes by its own file.
        self._stated = {
            (each.package, version): each.registry
            for each in lock.packages
            for version in (each.version, None)
            if each.registry and not each.extra_indexes and not self._is_public(each, each.registry)
        }

    def settled(self, each: LockedPackage) -> LockedPackage:
        registry = self._own_registry(each) if each.from_index else None
        if not registry:
            return replace(each, registry=None, extra_indexes=())
        is_reachable = bool(self._settings.server_at(each.package, registry))
        return replace(each, registry=storable_address(registry), extra_indexes=(), from_index=is_reachable)

    def warnings(self) -> list[str]:
        return [f"{error} Until it answers, new packages go unchecked." for error in self._failures.values()]

    def _own_registry(self, each: LockedPackage) -> str | None:
        if registry := self._settings.own_registry(each.package):
            return registry
        if not each.registry and (registry := self._stated.get((each.package, each.version))):
            return registry
        extras = each.extra_indexes
        is_open = not each.registry or self._is_public(each, each.registry)
        own = [url for url in (each.registry, *extras) if url and not self._is_public(each, url)]
        if not is_open and len(own) > len(extras):  # no place that it may be from is public
            return own[0]
        if not self._run or (each.registry and not extras):
            return None
        return self._by_asking(self._run, each, own)

    def _by_asking(self, run: Run, each: LockedPackage, named: Sequence[str]) -> str | None:
        """For a package that may be from several indexes. `named` are those in the project's files."""
        was_public = (each.package, each.version) in self._was_public
        for server in self._settings.own_servers(each.package):
            has_it = self._has(run, server, replace(each, version=None))
            if has_it or (has_it is None and not was_public):
                return server.url
        # An index that only the project names is never asked. The main one hears the name anyway.
        unasked = [url for url in named if not self._settings.server_at(each.package, url)]
        if not unasked or was_public:
            return None
        public = self._settings.public_servers(each.package)
        return None if any(self._has(run, server, each) for server in public) else unasked[0]

    def _has(self, run: Run, server: Server, each: LockedPackage) -> bool | None:
        """None if the index fails."""
        if server.url in self._failures:
            return None
        run.progress(f"the package indexes: {each.package.name}")
        try:
            listing = run.listing(each.package, [server])
        except NoSuchPackageError:
            return False
        except ForbiddenError:  # it lacks the package or, for one that it had, the password has expired
            return None if self._was_at.get(each.package) == storable_address(server.url) else False
        except (SourceError, InputError) as error:
            self._failures[server.url] = SourceError(str(error))
            return None
        return not each.version or bool(each.package.find(each.version, listing.releases))

    def _is_public(self, each: LockedPackage, registry: str) -> bool:
        return self._settings.is_public(each.package.ecosystem, registry)

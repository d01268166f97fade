"""Tells `pip freeze`'s output from a list of only the direct packages, by what the index says they need."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from knowledge.dependencies.types import App, AppGap, GapReason, Lock, LockedPackage
from knowledge.errors import InputError, SourceError
from knowledge.sources.sync import SyncRun
from knowledge.tracker.index_settings import IndexSettings
from knowledge.tracker.listings import NoSuchPackageError
from knowledge.tracker.lookups import listing_of

_NEVER_FROZEN = {"pip", "setuptools", "wheel"}


def with_missing_indirect(lock: Lock, settings: IndexSettings, run: SyncRun, same: App | None) -> Lock:
    """`same` is the app, if it had these very pins. A file that was whole then is not asked about again."""
    public = {each.package for each in lock.packages if each.from_index and not each.registry}
    stated = (each.version for each in lock.runtimes if each.product == "python" and each.version)
    python = ".".join(next(stated, "3.99").split(".")[:2])  # a freeze rightly lacks what older ones need
    gaps, warnings = [], []
    for path, listed in lock.unproven:
        gap = AppGap(GapReason.NO_LOCK, path, ecosystems=(listed[0].package.ecosystem,))
        if same and gap not in same.gaps:
            continue
        try:
            why = _why_not_whole(
                run, settings, [each for each in listed if each.package in public], listed, python
            )
        except (SourceError, InputError, ValueError) as error:
            why = f"Only the index can tell whether it lists them: {error}"
        if why:
            gaps.append(gap)
            warnings.append(f"{path} may lack indirect packages. {why}")
    return replace(lock, gaps=(*lock.gaps, *gaps), warnings=(*lock.warnings, *warnings))


def _why_not_whole(
    run: SyncRun,
    settings: IndexSettings,
    public: Sequence[LockedPackage],
    listed: Sequence[LockedPackage],
    python: str,
) -> str | None:
    names, unknown, has_indirect = {each.package.name for each in listed}, None, False
    for each in (each for each in public if each.version):
        run.progress(f"what {each.package.name} needs")
        try:
            listing = listing_of(run, settings.public_servers(each.package.ecosystem), each.package, {})
        except NoSuchPackageError:
            continue
        requirements = listing.requirements(each.version or "") if listing else None
        needed = set(_needed(requirements or (), each, python)) - _NEVER_FROZEN
        if missing := sorted(needed - names):
            return f"{each.package.name} needs {missing[0]}. Compile or freeze it."
        unknown = each.package.name if requirements is None else unknown
        has_indirect |= bool(needed)
    # A file that has all that its other packages need was frozen, whatever a source archive keeps to itself.
    return f"The index does not say what {unknown} needs." if unknown and not has_indirect else None


def _needed(requirements: Sequence[str], by: LockedPackage, python: str) -> Iterator[str]:
    environment = {"python_version": python, "python_full_version": f"{python}.99"}
    for each in map(Requirement, requirements):
        if not each.marker or any(each.marker.evaluate(environment | {"extra": x}) for x in ("", *by.extras)):
            yield canonicalize_name(each.name)

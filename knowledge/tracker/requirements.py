"""Asks the indexes what releases require: to tell whether a list of pins is whole, and for later answers."""

from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace

from knowledge.dependencies.ecosystems.registry import NoSuchPackageError
from knowledge.dependencies.types import App, AppGap, GapReason, Lock, LockedPackage, PackageRelease
from knowledge.dependencies.uses import Use
from knowledge.errors import InputError, SourceError
from knowledge.tracker.lookups import look_up
from knowledge.tracker.run import Run
from knowledge.versions import line_of, sort_key

_NEAREST_LINES = 4


def with_missing_indirect(lock: Lock, run: Run, same: App | None) -> Lock:
    """Tells `pip freeze`'s output from a list of only the direct packages.

    `same` is the app, if it had these very pins. A file that was whole then is not asked about again.
    """
    gaps, warnings = [], []
    for path, listed in lock.unproven:
        gap = AppGap(GapReason.NO_LOCK, path, ecosystems=(listed[0].package.ecosystem,))
        if same and gap not in same.gaps:
            continue
        try:
            why = _why_not_whole(run, lock, listed)
        except (SourceError, InputError, ValueError) as error:
            why = f"Only the index can tell whether it lists them: {error}"
        if why:
            gaps.append(gap)
            warnings.append(f"{path} may lack indirect packages. {why}")
    return replace(lock, gaps=(*lock.gaps, *gaps), warnings=(*lock.warnings, *warnings))


def _why_not_whole(run: Run, lock: Lock, listed: Sequence[LockedPackage]) -> str | None:
    rules = listed[0].package.rules
    public = {each.package for each in lock.packages if each.from_index and not each.registry}
    runtimes = [each.version for each in lock.runtimes if each.product == rules.runtime]
    names, unknown, has_indirect = {each.package.name for each in listed}, None, False
    for each in (each for each in listed if each.version and each.package in public):
        run.progress(f"what {each.package.name} needs")
        try:
            listing = run.listing(each.package, run.settings.public_servers(each.package))
        except NoSuchPackageError:
            continue
        lines = listing.requirements(each.version or "")
        needed = set(rules.installs(lines or (), each, runtimes))
        if missing := sorted(needed - names):
            return f"{each.package.name} needs {missing[0]}. Compile or freeze it."
        unknown = each.package.name if lines is None else unknown
        has_indirect |= bool(needed)
    # A file that has all that its other packages need was frozen, whatever a source archive keeps to itself.
    return f"The index does not say what {unknown} needs." if unknown and not has_indirect else None


def fetch_for_upgrades(run: Run, apps: Collection[str]) -> None:
    """Of each pin that may block one. Of a direct one, and one that caps a direct one, also its upgrades."""
    dependencies = run.kb.dependencies()
    public = (use for use in dependencies.uses_in(*apps) if use.version and dependencies.checked_as(use))
    pins = {use.locked: use for use in public if use.locked and use.locked.may_block}
    direct = {each.package.name for each in pins if each.direct}

    def upgrades(use: Use) -> list[str]:
        later = (v for v in dependencies.good_versions(use) if sort_key(v) > sort_key(use.version or ""))
        newest = list({line_of(version): version for version in later}.values())
        return [*newest[:_NEAREST_LINES], *newest[-1:]]

    fetch_requirements(run, ((pin, upgrades(use) if pin.direct else ()) for pin, use in pins.items()))
    capping = [pin for pin in pins if not pin.direct and direct.intersection(_capped_by(run, pin))]
    look_up(run, dict.fromkeys(pin.package for pin in capping))  # a new release may lift the cap
    fetch_requirements(run, ((pin, upgrades(pins[pin])) for pin in capping))


def _capped_by(run: Run, pin: LockedPackage) -> list[str]:
    read, version = pin.package.rules.requirements, pin.version or ""
    lines = run.tables.packages.requirements(pin.package).get(version)
    needs = read(PackageRelease(version), lines, [None]) if read and lines else ()
    return [each.name for each in needs if each.allows("9999") is False]


def fetch_requirements(run: Run, wanted: Iterable[tuple[LockedPackage, Sequence[str]]]) -> None:
    """Of each pin that a public index lists, and of the further versions beside it. A failure stops it."""
    table = run.tables.packages
    with suppress(SourceError, InputError):
        for pin, further in wanted:
            package, state = pin.package, table.index_state(pin.package)
            is_listed = not (state.is_own or state.is_missing or state.failing_since)
            if not (is_listed and package.rules.registry.has_requirements_apart):
                continue
            listed = package.find(pin.version, table.releases(package))
            versions = {listed.version, *further} if listed else set()
            if missing := sorted(versions.difference(table.requirements(package))):
                run.progress(f"what {package.name} needs")
                listing = run.listing(package, run.settings.public_servers(package))
                for version in missing:
                    table.save_requirements(package, version, listing.requirements(version))

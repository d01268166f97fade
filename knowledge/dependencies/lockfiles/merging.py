"""Makes one list of the packages that several files, or several lines, name."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace

from knowledge.dependencies.types import LockedPackage
from knowledge.versions import sort_key


def without_needless_ranges(found: Sequence[LockedPackage]) -> list[LockedPackage]:
    """A range adds nothing beside a pin, except that the package is a direct one, and where it is from."""
    pinned = {each.package for each in found if each.version}
    direct = {each.package for each in found if each.version and each.direct}
    ranges = {each.package: each for each in found if not each.version and each.direct}
    kept = []
    for each in found:
        if each.version and (loose := ranges.get(each.package)):
            is_direct = each.direct or each.package not in direct
            kept.append(replace(each, direct=is_direct, registry=each.registry or loose.registry))
        elif each.version or each.package not in pinned:
            kept.append(each)
    return kept


def merged(found: Iterable[LockedPackage]) -> list[LockedPackage]:
    """Each version once for each place that it comes from, in order."""
    copies = defaultdict(list)
    for each in found:
        copies[each.package, each.version, each.from_index, each.registry].append(each)
    every = map(as_one, copies.values())
    return sorted(every, key=lambda each: (str(each.package), sort_key(each.version or "")))


def as_one(copies: Sequence[LockedPackage]) -> LockedPackage:
    """The first, but direct if any is, and installed wherever any is."""
    needs = [each.needs for each in copies]
    return replace(
        copies[0],
        needs=None if None in needs else frozenset().union(*filter(None, needs)),
        direct=any(each.direct for each in copies),
        marker=any_of([each.marker for each in copies]),
        extra_indexes=tuple(dict.fromkeys(url for each in copies for url in each.extra_indexes)),
    )


def any_of(markers: Iterable[str | None]) -> str | None:
    """The marker that holds where any of these does. `and` binds tighter, so it needs no brackets."""
    distinct = list(dict.fromkeys(markers))
    return " or ".join(filter(None, distinct)) or None if all(distinct) else None

"""Names and versions by each ecosystem's own rules, which advisories and indexes go by."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from knowledge.dependencies.types import Ecosystem, Package, PackageRelease

MAX_LENGTH = 214  # of a name or a version; it is npm's limit on names

# 1.2.3, 1.2.3-rc.1 or 1.2.3+build. Go's pseudo-versions, such as 0.0.0-20180306012644-bacd9c7ef1dd, fit too.
SEMVER = re.compile(
    r"v?(\d{1,20})\.(\d{1,20})\.(\d{1,20})(?:-?([0-9A-Za-z][\w.-]*))?(?:\+[\w.-]+)?", re.ASCII
)

Order = tuple[Any, ...]


def package_named(ecosystem: Ecosystem, name: str) -> Package | None:
    """None if the ecosystem allows no such name. A name that passes is safe in an address."""
    if len(name) > MAX_LENGTH or not re.fullmatch(ecosystem.rules.names, name, re.ASCII):
        return None
    return Package(ecosystem, ecosystem.rules.normalise(name))


@lru_cache(maxsize=16384)
def order(ecosystem: Ecosystem, version: str) -> Order | None:
    """A key that sorts one ecosystem's versions, or None for what is no version there."""
    return ecosystem.rules.order(version) if len(version) <= MAX_LENGTH else None


def semver_order(version: str) -> Order | None:
    if not (found := SEMVER.fullmatch(version)):
        return None
    trial = [(0, int(part)) if part.isdigit() else (1, part) for part in (found[4] or "").split(".") if part]
    return (*map(int, found.groups()[:3]), not trial, *trial)


def public(version: str) -> str:
    return version.partition("+")[0]


def is_version_of(package: Package, version: str) -> bool:
    """From 2 on, each major version of a Go module is a module apart."""
    key = order(package.ecosystem, version)
    if not key or not package.ecosystem.rules.is_repository:
        return bool(key)
    major = re.search(r"[/.]v(\d+)$", package.name)
    return bool(key[0] == int(major[1]) if major else key[0] < 2)


def is_pseudo(version: str) -> bool:
    """Whether it is Go's name for a commit that has no tag."""
    return bool(re.search(r"[-.]\d{14}-[0-9a-f]{12}$", public(version)))


def is_stable(ecosystem: Ecosystem, version: str) -> bool:
    return bool(order(ecosystem, version)) and not re.search(ecosystem.rules.trial, version.removeprefix("v"))


def in_version_order(ecosystem: Ecosystem, releases: Iterable[PackageRelease]) -> list[PackageRelease]:
    """Oldest first, without those that have no valid version."""
    valid = (each for each in releases if order(ecosystem, each.version))
    return sorted(valid, key=lambda each: order(ecosystem, each.version) or ())

"""The ecosystems whose packages come only from an SBOM. OSV is asked about them, and no registry."""

import re
from collections.abc import Callable
from dataclasses import replace

from knowledge.dependencies.ecosystems.rules import Format, Role, Rules, Unread
from knowledge.dependencies.lockfiles.sbom import SIGN, read_sbom
from knowledge.dependencies.package_versions import Order, semver_order
from knowledge.dependencies.types import Ecosystem

_STAGES = {"dev": 0, "alpha": 1, "a": 1, "beta": 2, "b": 2, "rc": 3, "": 4, "patch": 5, "pl": 5, "p": 5}


def _numbers(text: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall(r"\d+", re.sub(r"(?:[.-]0+)+$", "", text))))


def _dotted(version: str) -> Order | None:
    is_dotted = re.fullmatch(r"v?\d+(?:[.-]\d+)*", version)
    return tuple(map(int, re.findall(r"\d+", version))) if is_dotted else None


def _composer(version: str) -> Order | None:
    """1.0-dev < 1.0a1 < 1.0 < 1.0-p1. A branch, such as 2.x-dev, is no version."""
    found = re.fullmatch(r"v?(\d+(?:\.\d+)*)(?:[._-]?([a-z]+)[.-]?([\d.]*))?", version.lower())
    stage = _STAGES.get(found[2] or "") if found else None
    return (_numbers(found[1]), stage, _numbers(found[3] or "")) if found and stage is not None else None


def _nuget(version: str) -> Order | None:
    """SemVer with up to four numbers, ignoring case."""
    if not (found := re.fullmatch(r"(\d+(?:\.\d+){0,3})(?:-([\w.-]+))?(?:\+.*)?", version.lower(), re.ASCII)):
        return None
    trial = [(0, int(part)) if part.isdigit() else (1, part) for part in (found[2] or "").split(".") if part]
    return _numbers(found[1]), not trial, *trial


def _with_build(version: str) -> Order | None:
    """1.2.3 < 1.2.3+1 < 1.2.3+2."""
    key = semver_order(version)
    return key and (key, _numbers(version.partition("+")[2]))


def _rules(
    purl: str, osv: str | None, order: Callable[[str], Order | None], locks: str = "", manifests: str = ""
) -> Rules:
    """`locks` and `manifests` are the files that an SBOM must stand in for."""
    unread = Unread(tuple(locks.split()), tuple(manifests.split()), (Ecosystem(purl),))
    names = r"\w[\w.+-]*(?:/\w[\w.+-]*)*"
    return Rules(osv, purl, names, order=order, keeps_build=order is _with_build, unread=(unread,))


_SBOMS = (
    "bom.json",
    "sbom*.json",
    "*[._-]bom.json",
    "*[._-]sbom.json",
    "*cdx.json",
    "*cyclonedx.json",
    "*spdx.json",
)
_ALL = (
    _rules("nuget", "NuGet", _nuget, "packages.lock.json paket.lock", "packages.config *.[cf]sproj *.vbproj"),
    _rules("composer", "Packagist", _composer, "composer.lock", "composer.json"),
    _rules("hex", "Hex", semver_order, "mix.lock rebar.lock", "mix.exs rebar.config"),
    _rules("pub", "Pub", _with_build, "pubspec.lock", "pubspec.yaml"),
    _rules("swift", "SwiftURL", semver_order, "Package.resolved", "Package.swift"),
    _rules("hackage", "Hackage", _dotted, "cabal.project.freeze stack.yaml.lock", "*.cabal"),
    replace(_rules("cran", "CRAN", _dotted, "renv.lock"), trial="(?!)"),
    _rules("opam", "opam", _dotted, "*.opam.locked"),
    _rules("julia", "Julia", _with_build),
    _rules("bitnami", "Bitnami", semver_order),
    # OSV answers for a type that it does not know as it does for a clean package, so it is never asked.
    replace(
        _rules("other", None, lambda _: None),
        formats=(Format(_SBOMS, Role.SBOM, read_sbom, SIGN),),
        unread=(
            Unread(("Podfile.lock", "Cartfile.resolved"), ("Podfile",)),
            Unread(
                ("conan.lock", "cpanfile.snapshot", "shard.lock"),
                ("conanfile.txt", "conanfile.py", "vcpkg.json"),
            ),
        ),
    ),
)
RULES = {each.purl: each for each in _ALL}

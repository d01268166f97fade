"""The ecosystems whose packages come only from an SBOM. OSV is asked about them, and no registry."""

import re
from functools import partial

from knowledge.dependencies.ecosystems.rules import Format, Role, Rules, Unread
from knowledge.dependencies.lockfiles.sbom import SIGN, read_sbom
from knowledge.dependencies.package_versions import Order, semver_order
from knowledge.dependencies.types import Ecosystem

_STAGES = {"dev": 0, "alpha": 1, "a": 1, "beta": 2, "b": 2, "rc": 3, "": 4, "patch": 5, "pl": 5, "p": 5}


def _numbers(text: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall(r"\d+", re.sub(r"(?:[.-]0+)+$", "", text))))


def _dotted(version: str) -> Order | None:
    return (
        tuple(map(int, re.findall(r"\d+", version))) if re.fullmatch(r"v?\d+(?:[.-]\d+)*", version) else None
    )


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


def _unread(ecosystem: Ecosystem, locks: str, manifests: str = "") -> tuple[Unread, ...]:
    return (Unread(tuple(locks.split()), tuple(manifests.split()), (ecosystem,)),)


_E = Ecosystem
_rules = partial(Rules, names=r"\w[\w.+-]*(?:/\w[\w.+-]*)*")
_SBOMS = (
    "bom.json",
    "sbom*.json",
    "*[._-]bom.json",
    "*[._-]sbom.json",
    "*cdx.json",
    "*cyclonedx.json",
    "*spdx.json",
)
SBOM = Format(_SBOMS, Role.LIST, read_sbom, SIGN)
RULES = {
    _E.NUGET: _rules(
        "NuGet",
        "nuget",
        order=_nuget,
        unread=_unread(_E.NUGET, "packages.lock.json paket.lock", "packages.config *.[cf]sproj *.vbproj"),
    ),
    _E.COMPOSER: _rules(
        "Packagist",
        "composer",
        order=_composer,
        unread=_unread(_E.COMPOSER, "composer.lock", "composer.json"),
    ),
    _E.HEX: _rules("Hex", "hex", unread=_unread(_E.HEX, "mix.lock rebar.lock", "mix.exs rebar.config")),
    _E.PUB: _rules(
        "Pub",
        "pub",
        order=_with_build,
        keeps_build=True,
        unread=_unread(_E.PUB, "pubspec.lock", "pubspec.yaml"),
    ),
    _E.SWIFT: _rules("SwiftURL", "swift", unread=_unread(_E.SWIFT, "Package.resolved", "Package.swift")),
    _E.HACKAGE: _rules(
        "Hackage",
        "hackage",
        order=_dotted,
        unread=_unread(_E.HACKAGE, "cabal.project.freeze stack.yaml.lock", "*.cabal"),
    ),
    _E.CRAN: _rules("CRAN", "cran", order=_dotted, trial="(?!)", unread=_unread(_E.CRAN, "renv.lock")),
    _E.OPAM: _rules("opam", "opam", order=_dotted, unread=_unread(_E.OPAM, "*.opam.locked")),
    _E.JULIA: _rules("Julia", "julia", order=_with_build, keeps_build=True),
    _E.BITNAMI: _rules("Bitnami", "bitnami"),
    # OSV answers for a type that it does not know as it does for a clean package, so it is never asked.
    _E.OTHER: _rules(
        None,
        "",
        order=lambda _: None,
        formats=(SBOM,),
        unread=(
            Unread(("Podfile.lock", "Cartfile.resolved"), ("Podfile",)),
            Unread(
                ("conan.lock", "cpanfile.snapshot", "shard.lock"),
                ("conanfile.txt", "conanfile.py", "vcpkg.json"),
            ),
        ),
    ),
}

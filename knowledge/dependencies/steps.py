"""The smallest safe step: the lowest good version that has the security fixes which a pin lacks."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from knowledge.dependencies.package_versions import public
from knowledge.search.features import Candidate
from knowledge.statements.flaws import advisories_fixed
from knowledge.versions import sort_key

if TYPE_CHECKING:
    from knowledge.dependencies.inventory import Dependencies, Use


@dataclass(frozen=True, slots=True)
class Step:
    to: str | None  # None if there is nothing to fix, or no fix
    for_advisories: str | None  # as far as OSV alone would go
    noted: tuple[Candidate, ...] = ()  # the fixes beyond that, which only the notes have


def safe_step(dependencies: "Dependencies", use: "Use") -> Step:
    """A backport counts as the fix, so the step stays on the pin's own line where it can."""
    package, project = dependencies.checked_as(use), use.project if use.in_step else None
    every = package and dependencies.every_flaw(package)
    # OSV knows better than the notes which versions these affect.
    listed = {name.upper() for flaw in (every[0] if every else ()) for name in flaw.names}

    def cure(version: str) -> str | None:
        checked = package and dependencies.flaws_against(package, version)
        return dependencies.cure(checked[0], version) if checked else None

    def lacked(version: str) -> list[Candidate]:
        fixes = dependencies.tables.distances.fixes_after(project, public(version)) if project else ()
        return [each for each in fixes if not (ids := advisories_fixed(each.stored.entry)) or ids - listed]

    to = first = cure(use.version or "")
    noted = left = lacked(to or use.version or "")
    good = dependencies.good_versions(use) if left else []
    while left:
        floor, here = sort_key(left[0].release.version or ""), sort_key(to or use.version or "")
        if not (later := next((v for v in good if floor <= sort_key(v) > here), None)):
            break
        to = cure(later) or later
        left = lacked(to)
    return Step(to, first, tuple(each for each in noted if each not in left))

"""The smallest safe step: the lowest good version that has the security fixes which a pin lacks."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from knowledge.dependencies.advisories import Flaw, advisories_in, names_of
from knowledge.dependencies.known_flaws import KnownFlaws
from knowledge.dependencies.package_versions import public
from knowledge.dependencies.standing import Advisory
from knowledge.dependencies.uses import Use
from knowledge.search.features import Candidate
from knowledge.statements.flaws import advisories_fixed, affected_versions
from knowledge.versions import line_of, sort_key


class Step(Struct, frozen=True):
    to: str | None  # None if there is nothing to fix, or no fix
    for_advisories: str | None  # as far as OSV alone would go
    noted: tuple[Candidate, ...] = ()  # the fixes beyond that, which only the notes have
    unsure: tuple[Candidate, ...] = ()  # those that only a later line's notes have, so ours may not need them
    brings: Sequence[Advisory] = ()  # against `to`, and not against the pin


def without_recorded(fixes: Sequence[Candidate], flaws: Sequence[Flaw], version: str) -> list[Candidate]:
    """Where OSV has a later line's release fix a flaw, that release's one security fix is this flaw."""
    recorded = {sort_key(fix) for flaw in flaws for fix in flaw.fixes() if line_of(fix) != line_of(version)}
    counts = Counter(each.release.id for each in fixes)
    return [
        each
        for each in fixes
        if sort_key(each.release.version or "") not in recorded
        or counts[each.release.id] > 1
        or advisories_fixed(each.stored.entry)
    ]


def safe_step(dependencies: KnownFlaws, use: Use) -> Step:
    """A backport counts as the fix, so the step stays on the pin's own line where it can.

    A later line's fix does not show that ours has the flaw: it may be newer, or mended here in other words.
    """
    package, project = dependencies.checked_as(use), use.project if use.in_step else None
    every = dependencies.joint_flaws(package)
    # OSV knows better than the notes which versions these affect.
    listed = names_of(every)
    names = (project.name, *project.project.aliases) if project else ()

    def cure(version: str) -> str | None:
        return dependencies.cure(dependencies.joint_flaws(package, version), version)

    def is_ours(fix: Candidate, version: str) -> bool:
        is_stated = bool(affected_versions(fix.stored.entry, names))  # those that spare it never come here
        return is_stated or line_of(fix.release.version) == line_of(version)

    def lacked(version: str, *, is_sure: bool = True) -> list[Candidate]:
        if not project:
            return []
        fixes = dependencies.tables.distances.fixes_after(project, public(version))
        return [
            each
            for each in without_recorded(dependencies.needed_by(project, version, fixes), every, version)
            if not (ids := advisories_fixed(each.stored.entry)) or ids - listed
            if is_ours(each, version) is is_sure
        ]

    to = first = cure(use.version or "")
    noted = left = lacked(to or use.version or "")
    good = dependencies.good_versions(use) if left else []
    while left:
        floor, here = sort_key(left[0].release.version or ""), sort_key(to or use.version or "")
        if not (later := next((v for v in good if floor <= sort_key(v) > here), None)):
            break
        to = cure(later) or later
        left = lacked(to)
    unsure = lacked(to or use.version or "", is_sure=False)
    new = [flaw for flaw in every if to and flaw.affects(to) and not flaw.affects(use.version or "")]
    noted = [each for each in noted if each not in (*left, *unsure)]
    return Step(to, first, tuple(noted), tuple(unsure), advisories_in(new, to or ""))

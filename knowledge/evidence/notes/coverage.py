"""What the notes held leave out, so that their silence is no proof."""

from collections.abc import Iterator, Sequence
from itertools import islice, pairwise

from knowledge import versions
from knowledge.evidence.package_index import Listing
from knowledge.findings import Doubt, Why
from knowledge.index import Index
from knowledge.resolve.context import Context
from knowledge.resolve.ranges import Range
from knowledge.resolve.versions import is_series
from knowledge.statements.flaws import advisories_fixed
from knowledge.statements.hints import is_new_major
from knowledge.statements.kinds import is_marked
from knowledge.store.projects import StoredProject
from knowledge.timeline import Timeline, may_have_backport
from knowledge.types import BREAKS, Kind, Release
from knowledge.versions import line_of

_FIRST_YEAR = 1970
_HABITUAL = 0.25  # of a project's steps; RAPIDS numbers its releases 25.02, 25.04, 25.06
_RECENT = 150  # releases; what a project marked before these says nothing of its habits now
_BATCH = 10


def gaps_in(context: Context, covered: Range) -> Iterator[Doubt]:
    yield from covered.gaps
    if covered.project and covered.since and not any(gap.why is Why.NO_NOTES_BEFORE for gap in covered.gaps):
        leaps = _skipped(covered.since, covered.releases[::-1], context.timeline(covered.project))
        yield from islice((e for e in leaps if not _are_adjacent(context, covered.project, *e.about)), 1)
    for project, own in covered.by_project(context):
        bare = _without_notes(context, project, [release for release in own if release.is_out])
        yield from Why.NO_NOTES.about(each.version or "" if covered.project else each.title for each in bare)


def unmarked(context: Context, covered: Range, kind: Kind) -> Iterator[Doubt]:
    """Why the notes' silence about this kind means little, if so."""
    if covered.project and covered.releases:
        timeline = context.timeline(covered.project)
        marks = timeline.learned(("marks", kind), lambda: _ever_marks(context.index, timeline, kind))
        yield from Why.NEVER_MARKED.when(not marks, covered.project.name, kind.noun(2))
    majors = [release.version or "" for release in covered.releases if is_new_major(release.version or "")]
    yield from Why.NEW_MAJOR.when(kind is Kind.BREAKING and majors, *majors[:1])


def unread_backports(
    index: Index, project: StoredProject, version: str, fixes: Sequence[Release]
) -> list[Doubt]:
    """The patches up to a version that have no notes, and so may have what only later lines list."""
    timeline, line = index.catalog.timeline(project), line_of(version)
    later = [fix for fix in fixes if line_of(fix.version) > line]
    patches = [each for each in timeline.on_line(line) if timeline.place(each) <= timeline.position(version)]
    patches += [] if timeline.find(version) else [Release(0, project.name, version)]
    suspects = [each for each in patches if any(may_have_backport(each, fix) for fix in later)]
    noted = index.catalog.ids_with_notes(project.id) if suspects else ()
    return Why.BACKPORTS_UNREAD.about(each.version or "" for each in suspects if each.id not in noted)


def unread_since(index: Index, project: StoredProject, since: Release, asked: str) -> Iterator[Doubt]:
    """The lines after a release, up to a version, whose notes we lack. Any may have removed a thing."""
    timeline = index.catalog.timeline(project)
    if timeline.position(asked) <= timeline.place(since):
        return
    between = timeline.released[timeline.place(since) + 1 : int(timeline.position(asked)) + 1]
    with_notes = index.catalog.ids_with_notes(project.id)
    read = {line_of(each.version) for each in (since, *timeline.released) if each.id in with_notes}
    lacking: dict[versions.Line, str] = {}
    for version in (*(each.version or "" for each in between), asked):
        if line_of(version) not in read:
            lacking.setdefault(line_of(version), version)
    yield from Why.NO_NOTES.about(lacking.values())


def _without_notes(context: Context, project: StoredProject, releases: list[Release]) -> Iterator[Release]:
    """Those that have only a tag or an empty page, oldest first. A release's candidates may speak for it."""
    timeline, noted = context.timeline(project), context.index.catalog.ids_with_notes(project.id)
    for release in reversed(releases):
        final = timeline.find(versions.final_of(release.version or ""))
        parts = timeline.contained_in(final if final and final in releases else release)
        if not any(part.id in noted for part in parts):
            yield release


def _skipped(since: str, covered: Sequence[Release], timeline: Timeline) -> Iterator[Doubt]:
    """Where the numbers leap, as from 2.4 to 2.7, there are likely releases that were never stored."""
    way = [since] * (not is_series(since)) + [each.version or "" for each in covered if not each.prerelease]
    for parts in (2, 3):
        held = (line_of(each.version, parts) for each in timeline.released if not each.prerelease)
        steps = list(pairwise(dict.fromkeys(held)))
        if len(steps) > 3 and sum(_leaps(*step) for step in steps) > _HABITUAL * len(steps):
            return
        for older, newer in pairwise(way):
            if _leaps(line_of(older, parts), line_of(newer, parts)):
                yield Doubt(Why.NO_NOTES_BETWEEN, (older, newer))


def _are_adjacent(context: Context, project: StoredProject, older: str, newer: str) -> bool:
    """Whether the package index has both and nothing between, not even a release that was yanked."""
    if not (listing := Listing.of(context, project)):
        return False
    stable = [each for each in listing.releases if listing.package.is_stable(each.version)]
    ends = listing.find(older), listing.find(newer)
    return any(pair == ends for pair in pairwise(stable))


def _leaps(older: versions.Line, newer: versions.Line) -> bool:
    """A step raises one number by one, and sets the rest to 0. Some projects start a new major at .1."""
    place = next((at for at, pair in enumerate(zip(older, newer, strict=True)) if pair[0] != pair[1]), None)
    if place is None or max(older[0], newer[0]) >= _FIRST_YEAR:
        return False
    return newer[place] - older[place] > 1 or newer[place + 1 :] > ((1, 0) if place == 0 else (0,))


def _ever_marks(index: Index, timeline: Timeline, kind: Kind) -> bool:
    recent = timeline.releases[: -_RECENT - 1 : -1]
    # A project with a "Removed" heading does mark what breaks, as Keep a Changelog has it.
    marks = BREAKS if kind is Kind.BREAKING else (kind,)
    for start in range(0, len(recent), _BATCH):
        entries = index.catalog.entries_of(release.id for release in recent[start : start + _BATCH])
        if any(is_marked(stored.entry, mark) for stored in entries for mark in marks):
            return True
        if kind is Kind.SECURITY and any(advisories_fixed(stored.entry) for stored in entries):
            return True
    return False

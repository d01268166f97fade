"""What the notes held for some releases leave out, and what they tell twice."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from rapidfuzz import fuzz

from knowledge import versions
from knowledge.answers import messages
from knowledge.answers.context import Context
from knowledge.classify import first_sentence, kinds_of
from knowledge.timeline import Timeline
from knowledge.types import Entry, Kind, Release
from knowledge.versions import Line, line_of

_FIRST_YEAR = 1970
_HABITUAL = 0.25  # of a project's steps; RAPIDS numbers its releases 25.02, 25.04, 25.06
_SHORTEST_TELLING = 60  # characters; "Update dependencies" says nothing of which change it is
_SAME_WORDING = 88  # of 100


def without_notes(context: Context, releases: Sequence[Release]) -> list[str]:
    """Names the releases that have only a tag or an empty page. A release's candidates may speak for it."""
    bare: list[Release] = []
    projects = list(dict.fromkeys(release.project for release in releases))
    for project in map(context.directory.find, projects):
        timeline, noted = context.timeline(project), context.index.catalog.ids_with_notes(project.id)
        own = [release for release in releases if release.project == project.name and release.is_out]
        for release in own:
            final = timeline.find(versions.final_of(release.version or ""))
            whole = timeline.contained_in(final if final and final in own else release)
            if not any(part.id in noted for part in whole):
                bare.append(release)
    names = (release.title if projects[1:] else release.version or "" for release in reversed(bare))
    return [f"I hold no notes for {messages.series(names)}"] if bare else []


def skipped_versions(since: str, covered: Sequence[Release], timeline: Timeline) -> list[str]:
    """Where the numbers leap, as from 2.4 to 2.7, there are likely releases that were never stored."""
    steps = list(pairwise(dict.fromkeys(line_of(release.version) for release in timeline.released)))
    if len(steps) > 3 and sum(_leaps(*step) for step in steps) > _HABITUAL * len(steps):
        return []
    for older, newer in pairwise([since, *(release.version or "" for release in covered)]):
        if _leaps(line_of(older), line_of(newer)) and not older.endswith(".x"):
            return [f"I hold no notes for any release between {older} and {newer}"]
    return []


def backport_test(had: Sequence[Entry]) -> Callable[[Entry], bool]:
    """Tells whether an entry repeats one of these, which the asker's own line was given."""
    texts = {entry.text for entry in had if entry.refs or len(entry.text) >= _SHORTEST_TELLING}
    fixes = [entry for entry in had if Kind.SECURITY in kinds_of(entry)]

    def is_had(entry: Entry) -> bool:
        if entry.text in texts:
            return True
        return bool(fixes) and Kind.SECURITY in kinds_of(entry) and _is_same_fix(entry, fixes)

    return is_had


def _is_same_fix(entry: Entry, fixes: Sequence[Entry]) -> bool:
    """A security fix is often reworded for the older line, but it cites the same advisories."""
    if cited := advisories(entry):
        if cited <= set().union(*map(advisories, fixes)):
            return True
        fixes = [fix for fix in fixes if not advisories(fix)]
    sentence = first_sentence(entry)
    is_telling = len(sentence) >= _SHORTEST_TELLING
    return is_telling and any(fuzz.ratio(sentence, first_sentence(fix)) >= _SAME_WORDING for fix in fixes)


def advisories(entry: Entry) -> set[str]:
    return {ref.upper() for ref in entry.refs if ref.upper().startswith(("CVE-", "GHSA-"))}


def _leaps(older: Line, newer: Line) -> bool:
    if max(older[0], newer[0]) >= _FIRST_YEAR:
        return False
    if older[0] == newer[0]:
        return newer[1] - older[1] > 1
    return newer[0] - older[0] > 1 or newer[1] > 1

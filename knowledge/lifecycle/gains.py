"""What someone gains by moving from one version to another. Every list, plan and count goes by this."""

from collections.abc import Collection, Sequence

from rapidfuzz import fuzz

from knowledge.lifecycle.backports import trusted_date
from knowledge.search.features import Candidate
from knowledge.statements.flaws import advisories_fixed
from knowledge.statements.kinds import first_sentence, kinds_of
from knowledge.store.queries import Catalog
from knowledge.timeline import Timeline
from knowledge.types import Entry, Kind, Release
from knowledge.versions import is_patch, line_of

_SHORTEST_TELLING = 60  # characters; "Update dependencies" says nothing of which change it is
_SAME_WORDING = 88  # of 100


def releases_between(timeline: Timeline, low: float, high: float) -> list[Release]:
    """Oldest first. An older line's patch that came out after the target cannot be in it."""
    way = timeline.released[int(low + 1) : int(high) + 1]

    def is_late(release: Release, target: Release) -> bool:
        if not is_patch(release.version) or line_of(release.version) == line_of(target.version):
            return False
        out, aimed_at = trusted_date(release, timeline), trusted_date(target, timeline)
        return bool(out and aimed_at and out > aimed_at)

    return [release for release in way if not is_late(release, way[-1])]


def patches_had(timeline: Timeline, low: float) -> list[Release]:
    """The patch releases of the start's own line, whose backports are no news."""
    line = timeline.on_line(line_of(timeline.released[int(low)].version)) if low >= 0 else []
    return [release for release in line if is_patch(release.version) and timeline.place(release) <= low]


def entries_gained(
    catalog: Catalog, releases: Sequence[Release], had: Sequence[Release], ids: Collection[int] | None = None
) -> list[Candidate]:
    """In the order of the releases, each once, without those that repeat an entry of the ones `had`."""
    old = [stored.entry for stored in catalog.entries_of(release.id for release in had)]
    texts = {entry.text for entry in old if entry.refs or len(entry.text) >= _SHORTEST_TELLING}
    fixes = [entry for entry in old if Kind.SECURITY in kinds_of(entry)]
    return [
        Candidate(stored, release)
        for release, stored in catalog.distinct_entries(releases, ids)
        if stored.entry.text not in texts and not (fixes and _is_same_fix(stored.entry, fixes))
    ]


def _is_same_fix(entry: Entry, fixes: Sequence[Entry]) -> bool:
    """A security fix is often reworded for the older line, but it cites the same advisories."""
    if Kind.SECURITY not in kinds_of(entry):
        return False
    if cited := advisories_fixed(entry):
        if cited <= set().union(*map(advisories_fixed, fixes)):
            return True
        fixes = [fix for fix in fixes if not advisories_fixed(fix)]
    sentence = first_sentence(entry)
    is_telling = len(sentence) >= _SHORTEST_TELLING
    return is_telling and any(fuzz.ratio(sentence, first_sentence(fix)) >= _SAME_WORDING for fix in fixes)

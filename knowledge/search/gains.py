"""What someone gains by moving from one version to another. Every list, plan and count goes by this."""

from collections.abc import Collection, Sequence

from rapidfuzz import fuzz

from knowledge.search.features import Candidate
from knowledge.statements.flaws import advisories_fixed
from knowledge.statements.kinds import first_sentence, kinds_of
from knowledge.store.merge import component_key
from knowledge.store.queries import Catalog
from knowledge.timeline import Timeline
from knowledge.types import Entry, Kind, Release
from knowledge.versions import final_of, identity_of, is_patch, line_of

_SHORTEST_TELLING = 60  # characters; "Update dependencies" says nothing of which change it is
_SAME_WORDING = 88  # of 100
_TOGETHER = 3  # days, within which one fix comes out on several lines


def releases_between(timeline: Timeline, low: float, high: float) -> list[Release]:
    """Oldest first. An older line's patch that came out after the target cannot be in it."""
    way = timeline.released[int(low + 1) : int(high) + 1]

    def is_late(release: Release, target: Release) -> bool:
        if not is_patch(release.version) or line_of(release.version) == line_of(target.version):
            return False
        out, aimed_at = timeline.trusted_date(release), timeline.trusted_date(target)
        return bool(out and aimed_at and out > aimed_at)

    return [release for release in way if not is_late(release, way[-1])]


def patches_had(timeline: Timeline, low: float) -> list[Release]:
    """The releases whose backports are no news: the patches of the start's line, and what it inherited."""
    line = timeline.on_line(line_of(timeline.released[int(low)].version)) if low >= 0 else []
    patches = [release for release in line if is_patch(release.version) and timeline.place(release) <= low]
    return [*_carried_on(timeline, line[0]), *patches] if line else []


def _carried_on(timeline: Timeline, first: Release) -> list[Release]:
    """An old major version may go on from 4.1 to 4.2 after 5.0 is out. Then 4.2 has 4.1.1's backports."""
    major, place = line_of(first.version)[0], timeline.place(first)
    newer = (e for e in timeline.released[place:] if not e.prerelease and line_of(e.version)[0] > major)
    if not ((parted := next((each.date for each in newer), None)) and first.date):
        return []
    dated = (
        each for each in timeline.released[: place + 1] if each.date and parted <= each.date <= first.date
    )
    return [each for each in dated if line_of(each.version)[0] == major]


def entries_gained(
    catalog: Catalog, releases: Sequence[Release], had: Sequence[Release], ids: Collection[int] | None = None
) -> list[Candidate]:
    """In the order of the releases, each once, without those that repeat an entry of the ones `had`."""
    had_by_id = {release.id: release for release in had}
    stored_before = catalog.entries_of(had_by_id)
    old = [stored.entry for stored in stored_before]
    told_in = {(e.entry.component, e.entry.text): had_by_id[e.release_id] for e in stored_before}
    texts = {entry.text for entry in old if entry.refs or len(entry.text) >= _SHORTEST_TELLING}
    fixes = [entry for entry in old if Kind.SECURITY in kinds_of(entry)]
    gained = [
        Candidate(stored, release)
        for release, stored in catalog.distinct_entries(releases, ids)
        if stored.entry.text not in texts and not (fixes and _is_same_fix(stored.entry, fixes))
        if not _are_twins(release, told_in.get((stored.entry.component, stored.entry.text)))
    ]
    return _without_summaries(gained)


def _are_twins(release: Release, had: Release | None) -> bool:
    """Whether they are patches of two lines that came out together. Even a few words are then one change."""
    if not (had and had.date and release.date and is_patch(release.version)):
        return False
    return line_of(had.version) != line_of(release.version) and abs(had.date - release.date).days <= _TOGETHER


def _without_summaries(entries: list[Candidate]) -> list[Candidate]:
    """A final release's guide may repeat just the first sentence of what a pre-release told in full."""

    def key(each: Candidate, text: str) -> tuple[object, ...]:
        final, entry = identity_of(final_of(each.release.version or "")), each.stored.entry
        words = text.replace("`", "").rstrip(". \n")
        return each.stored.project_id, final, component_key(entry.component), kinds_of(entry), words

    told = {key(each, first_sentence(each.stored.entry)) for each in entries if each.release.prerelease}
    return [e for e in entries if not told or e.release.prerelease or key(e, e.stored.entry.text) not in told]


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
    alike = (each for each in map(first_sentence, fixes) if fuzz.ratio(sentence, each) >= _SAME_WORDING)
    return is_telling and any(not _differ_in_names(sentence, each) for each in alike)


def _differ_in_names(one: str, other: str) -> bool:
    """Two fixes may be told in one sentence, but for the header or option that each is about."""
    mine, theirs = (set(each.split("`")[1::2]) for each in (one, other))
    return bool(mine - theirs and theirs - mine)

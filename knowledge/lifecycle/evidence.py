"""What the histories of names and of platforms share: reading entries, and weighing how old they are."""

import datetime as dt
from collections.abc import Collection, Iterable
from functools import partial, reduce

import numpy as np

from knowledge.index import Index
from knowledge.lifecycle.backports import trusted_date
from knowledge.search.features import Candidate
from knowledge.store import fts
from knowledge.store.projects import StoredProject
from knowledge.timeline import Timeline
from knowledge.types import Release
from knowledge.versions import line_of

_LINES_A_YEAR = 3  # the pace assumed of a project whose notes have no dates


def keys_with_all(index: Index, terms: Iterable[str], project_id: int | None) -> fts.Keys:
    """The word index's keys of the entries that hold every one of these terms."""
    postings = [index.fts.postings(term, project_id) for term in set(terms)]
    return reduce(partial(np.intersect1d, assume_unique=True), postings or [np.empty(0, dtype=np.int64)])


def read_oldest_first(index: Index, project: StoredProject, keys: fts.Keys) -> list[Candidate]:
    return oldest_first(index, index.catalog.timeline(project), fts.entry_ids(keys).tolist())


def oldest_first(index: Index, timeline: Timeline, ids: Collection[int]) -> list[Candidate]:
    found = [Candidate(stored, timeline.by_id[stored.release_id]) for stored in index.catalog.entries(ids)]
    return sorted(found, key=lambda each: timeline.place(each.release))


def years_apart(version: str, release: Release, timeline: Timeline) -> float:
    """About how long lies between a version and a release, whichever is first."""
    asked = timeline.find(version)
    days = [trusted_date(each, timeline) if each else None for each in (asked, release)]
    if days[0] and days[1]:
        return abs(days[0] - days[1]) / dt.timedelta(days=365)
    low, high = sorted((timeline.position(version), timeline.place(release)))
    lines = {line_of(each.version) for each in timeline.released[max(int(low), 0) : int(high) + 1]}
    return max(len(lines) - 1, 0) / _LINES_A_YEAR


def last_release_before(release: Release, timeline: Timeline) -> Release | None:
    """The highest release that someone could install and that comes before this one."""
    earlier = reversed(timeline.released[: timeline.place(release)])
    return next((each for each in earlier if not (each.prerelease or each.yanked or each.withdrawn)), None)

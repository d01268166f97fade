"""Keeps the postings that searches have read, since questions share their common words."""

from collections.abc import Mapping

import numpy as np

from knowledge.store.fts import FtsReader, Keys, project_ids

_MOST_KEYS = 2_000_000  # 16 MB
# The bookkeeping takes about as much room as so many keys.
_KEYS_PER_TERM = 50
_KEYS_PER_PROJECT = 12
_FEW_CHANGED = 8  # projects; with more, one read of everything is quicker than one of each

Revisions = Mapping[int, int]  # by project id


class PostingsCache:
    """Only the projects that have changed since, in any process, are read again. Threads may share one."""

    def __init__(self, reader: FtsReader) -> None:
        self._reader = reader
        self._held: dict[tuple[str, int | None], tuple[Revisions, Keys]] = {}
        self._size = 0
        self._latest: Revisions = {}

    def postings(self, revisions: Revisions, term: str, project_id: int | None = None) -> Keys:
        """As `FtsReader.postings`. `revisions` are those of every project, in the same snapshot."""
        if revisions is not self._latest:  # each set of them is kept for as long as its postings are
            self._latest, self._size = revisions, self._size + _KEYS_PER_PROJECT * len(revisions)
        if not (held := self._held.get((term, project_id))):
            keys = self._reader.postings(term, project_id)
            self._size += len(keys) + _KEYS_PER_TERM
        elif held[0] is revisions:
            return held[1]
        else:
            keys = self._updated(term, project_id, held[1], _changed(held[0], revisions))
            self._size += len(keys) - len(held[1])
        if self._size > _MOST_KEYS:
            self._held, self._size = {}, len(keys)
        self._held[term, project_id] = (revisions, keys)
        return keys

    def _updated(self, term: str, project_id: int | None, keys: Keys, changed: list[int]) -> Keys:
        if project_id is not None:
            return self._reader.postings(term, project_id) if project_id in changed else keys
        if len(changed) > _FEW_CHANGED:
            return self._reader.postings(term)
        fresh = [self._reader.postings(term, each) for each in changed]
        return np.sort(np.concatenate([keys[~np.isin(project_ids(keys), changed)], *fresh]))


def _changed(before: Revisions, now: Revisions) -> list[int]:
    """With the projects that have come or gone."""
    return list({project_id for project_id, _ in before.items() ^ now.items()})

"""Finding the few entries of a project that have some words, by the word index."""

from collections.abc import Iterable
from functools import partial, reduce

import numpy as np

from knowledge.index import Index
from knowledge.search.features import Candidate
from knowledge.store import fts
from knowledge.store.projects import StoredProject


def keys_with_all(index: Index, terms: Iterable[str], project_id: int | None) -> fts.Keys:
    """The word index's keys of the entries that hold every one of these terms."""
    postings = [index.fts.postings(term, project_id) for term in set(terms)]
    return reduce(partial(np.intersect1d, assume_unique=True), postings or [np.empty(0, dtype=np.int64)])


def ids_with_all(index: Index, project: StoredProject, terms: Iterable[str]) -> list[int]:
    """In the order that they were stored."""
    return list(fts.entry_ids(keys_with_all(index, terms, project.id)).tolist())


def oldest_first(index: Index, project: StoredProject, ids: Iterable[int]) -> list[Candidate]:
    timeline = index.catalog.timeline(project)
    found = [Candidate(stored, timeline.by_id[stored.release_id]) for stored in index.catalog.entries(ids)]
    return sorted(found, key=lambda each: timeline.place(each.release))

"""The changes that a release brought, by its commits."""

from collections.abc import Callable

from knowledge.history.records import BRANCH, Commit, Tag
from knowledge.history.stored_history import StoredHistory
from knowledge.history.tracing import TracedChange, trace

MOST_CHANGES = 1000  # of more, the newest are listed


def changes_between(
    history: StoredHistory, older: Tag | None, newer: Tag | None, is_wanted: Callable[[Commit], bool] = bool
) -> list[TracedChange]:
    """What `newer`, or else the main branch, has and `older` lacks: each change once, the newest first.

    A change that `older` had as a cherry-pick is left out. So are a change and its revert, if both are new.
    """
    place, had = newer.place if newer else BRANCH, older.place if older else 0
    changes: list[TracedChange] = []
    told: set[int] = set()
    for commit in list(filter(is_wanted, history.changes_between(older, newer)))[-MOST_CHANGES:]:
        if commit.number not in told:
            change = trace(history, [commit])
            if change.present & place and not change.present & had:
                changes.append(change)
            for event in change.events:
                if not (event.undoes and change.present & had):
                    is_whole = event.undoes or event.commit.title == commit.title
                    told.update((event.commit.number, (is_whole and event.commit.merge) or 0))
    return changes[::-1]

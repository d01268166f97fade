"""Looks changes up: by a pull request's or an issue's number, by a hash, or by the tags they lie between."""

from collections.abc import Callable

import msgspec

from knowledge.history.commit_message import Role, is_revert_title
from knowledge.history.records import BRANCH, Commit, Tag
from knowledge.history.stored_history import StoredHistory
from knowledge.history.tracing import TracedChange, trace
from knowledge.questions.refs import is_hash

MOST_CHANGES = 1000  # between two tags; of more, the newest are listed
_MOST_CLOSERS = 8


class Found(msgspec.Struct, frozen=True):
    ref: str
    role: Role  # CLOSES for an issue, which several changes may have closed; otherwise IS, with one
    changes: list[TracedChange]  # oldest first
    is_ambiguous: bool = False  # several commits' hashes start so


def look_up(history: StoredHistory, ref: str) -> Found | None:
    if is_hash(ref):
        commits = history.having(f"@{ref}")
        return Found(ref, Role.IS, [trace(history, commits[:1])], len(commits) > 1) if commits else None
    if ref[0] not in "#!":
        return None
    # On GitLab, #12 is an issue and !12 a merge request, but people write "PR 12" or "#12" for both.
    return _numbered(history, ref) or _numbered(history, f"{'!' if ref[0] == '#' else '#'}{ref[1:]}")


def fixes_of(history: StoredHistory, found: Found) -> Found | None:
    """The changes that say "Fix #12" of a pull request, and so mend a fault that it brought."""
    if found.role is not Role.IS or is_hash(found.ref):
        return None
    own = found.changes[0].numbers
    closers = [c for c in _having(history, found.ref, Role.CLOSES) if own.isdisjoint((c.number, c.merge))]
    return Found(found.ref, Role.CLOSES, _distinct(history, closers)) if closers else None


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


def _having(history: StoredHistory, ref: str, role: Role) -> list[Commit]:
    commits = history.having(ref, role)
    commits = [commit for commit in commits if not is_revert_title(commit.title)] or commits
    return sorted(commits, key=lambda commit: not commit.on_branch)


def _numbered(history: StoredHistory, ref: str) -> Found | None:
    if landings := _having(history, ref, Role.IS):
        # Cherry-picks keep the number and the title, and tracing finds those. Node's pull requests have
        # several commits with one number, and all of them count.
        first = landings[0]
        rest = [commit for commit in landings[1:] if commit.on_branch and commit.title != first.title]
        return Found(ref, Role.IS, [trace(history, [first, *rest])])
    if closers := _having(history, ref, Role.CLOSES):
        return Found(ref, Role.CLOSES, _distinct(history, closers))
    copies = _having(history, ref, Role.COPIES) or _having(history, ref, Role.LISTS)
    return Found(ref, Role.IS, [trace(history, copies)]) if copies else None


def _distinct(history: StoredHistory, commits: list[Commit]) -> list[TracedChange]:
    changes: list[TracedChange] = []
    for commit in commits[:_MOST_CLOSERS]:
        if not any(commit.number in change.numbers for change in changes):
            changes.append(trace(history, [commit]))
    return [change for change in changes if change.present] or changes[-1:]

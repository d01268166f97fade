"""Follows one change through its cherry-picks, backports, reverts and re-lands.

`git tag --contains` knows only ancestry. Messages tell the rest, so no diff is ever needed.
"""

import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import reduce
from operator import and_, or_
from typing import NamedTuple

import msgspec
from rapidfuzz import fuzz, utils

from knowledge.history.cleaning import is_chore
from knowledge.history.commit_message import UNNAMED, Role, is_revert_title, week_key
from knowledge.history.records import Commit, Places
from knowledge.history.stored_history import StoredHistory
from knowledge.text import tokenizer
from knowledge.text.lazy_regex import lazy_regex

_MOST_EVENTS = 200
_MOST_PARTS_TRACED = 30
_LONGEST_WAIT = 400 * 86_400  # between a change and a backport that shares only its title
_LONGEST_DOUBT = 90 * 86_400  # between a change and a revert that only sounds like its own
_WEEK = 7 * 86_400
_AT_MERGING = 6 * 3600
_ALIKE = 80  # of 100, for the titles of a change and its backport
_WORD = lazy_regex(r"[^\W_]+")
# A title made of these alone, such as "Fix typo" or "Add tests", may be any change's.
_VAGUE = lazy_regex(
    r"(?:a|an|the|and|in|of|to|for|on|some|more|minor|small|add|fix|updat|improv|clean|up|remov|tweak|address|apply"
    r"|typo|doc|docstring|documentation|readme|md|rst|test|ci|build|lint|linter|format|formatt|style|comment|review"
    r"|changelog|entry|author|myself|code|bug|error|issue|link|chore|dep|dependencie|version|mypy|pre|commit)"
    r"(?:e?[sd]?|ing|up)"
)


class Route(Enum):
    """How a commit came to be part of a change's story."""

    ITSELF = auto()
    COPY = auto()  # a cherry-pick or a backport, by its own account
    SAME_TITLE = auto()  # a copy, by its title alone
    ORIGINAL = auto()  # what it was itself copied from
    RELAND = auto()
    REVERT = auto()


class Event(NamedTuple):
    commit: Commit
    route: Route

    @property
    def undoes(self) -> bool:
        return self.route is Route.REVERT


class TracedChange(msgspec.Struct, frozen=True):
    commit: Commit  # the one that was asked about
    events: Sequence[Event]  # of the whole and of its parts, in order
    present: Places
    partly: Places  # have only some of a pull request's commits; also in `present` if the rest were reverted

    @property
    def numbers(self) -> set[int]:
        """Of its commits, and of the merges that they were part of."""
        return {n for event in self.events for n in (event.commit.number, event.commit.merge) if n}

    @property
    def landings(self) -> list[Commit]:
        return [event.commit for event in self.events if not event.undoes]

    def landing(self, place: Places) -> Event | None:
        """What brought it to a place that has it."""
        standing = [e for e in self.events if not e.undoes and _standing(e, self.events) & place]
        return min(standing, key=lambda event: event.route.value, default=None)

    def revert(self, place: Places) -> Event | None:
        """The last revert in any of these places."""
        return next((e for e in reversed(self.events) if e.undoes and e.commit.places & place), None)


def trace(history: StoredHistory, commits: Sequence[Commit]) -> TracedChange:
    """The change that these commits are each a landing of. The first names it."""
    commit = commits[0]
    if commit.merge and not commit.ref:
        # One commit of a pull request is wherever the whole went.
        whole = _events(history, [history.merge_of(commit)])
        events = _in_order([*whole, *_events(history, commits)])
        return TracedChange(commit, events, _present(events), 0)
    whole = _events(history, commits)
    parts = [_in_order([*whole, *events]) for events in _parts(history, commit)] or [whole]
    everything, something = (reduce(join, map(_present, parts)) for join in (and_, or_))
    events = _in_order([event for part in parts for event in part])
    return TracedChange(commit, events, everything | (something & _present(whole)), something & ~everything)


def _parts(history: StoredHistory, merge: Commit) -> list[list[Event]]:
    """The events of those commits of a pull request that a backport could not do without."""
    parts = [part for part in history.parts(merge) if not part.is_merge]
    telling = [part for part in parts if not is_chore(part.title, "") and not _is_vague(part.title)] or parts
    traced = [_events(history, [part]) for part in telling] if len(telling) <= _MOST_PARTS_TRACED else []
    # A commit that was reverted within its own pull request never landed, and nor did that revert.
    undone = [events for events in traced if any(e.undoes and e.commit.merge == merge.number for e in events)]
    void = {event.commit.number for events in undone for event in events}
    return [events for events in traced if void.isdisjoint(event.commit.number for event in events)]


def _present(events: Sequence[Event]) -> Places:
    return reduce(or_, (_standing(event, events) for event in events if not event.undoes), 0)


def _standing(landing: Event, events: Sequence[Event]) -> Places:
    """The places that have this commit, and no revert after it."""
    reverts = (e.commit.places for e in events if e.undoes and landing.commit.precedes(e.commit))
    return landing.commit.places & ~reduce(or_, reverts, 0)


def _in_order(events: Sequence[Event]) -> list[Event]:
    first = {event.commit.number: event for event in reversed(events)}
    return [first[number] for number in sorted(first)]


def _events(history: StoredHistory, starts: Sequence[Commit]) -> list[Event]:
    events = [Event(commit, Route.ITSELF) for commit in starts]
    events += [Event(first, Route.ORIGINAL) for commit in starts for first in _originals(history, commit)]
    events += [Event(copy, Route.SAME_TITLE) for commit in starts for copy in _reworded(history, commit)]
    seen = {event.commit.number for event in events}
    for event in events:  # it grows meanwhile
        for found in _next_events(history, event):
            if found.commit.number not in seen and len(events) < _MOST_EVENTS:
                seen.add(found.commit.number)
                events.append(found)
    return _in_order(events)


def _originals(history: StoredHistory, copy: Commit) -> list[Commit]:
    """A backport of several changes is none of them, so it has no original."""
    hashes = [key for key in copy.keys(Role.COPIES) if key[0] == "@"]
    refs = [key for key in copy.keys(Role.COPIES) if key[0] != "@"]
    if len(hashes) > 1 or len(refs) > 1:
        return []
    named = [commit for ref in refs for commit in history.having(ref) if _reaches_beyond(copy, commit)]
    return [commit for key in hashes for commit in history.having(key)] + named


def _reworded(history: StoredHistory, commit: Commit) -> Iterator[Commit]:
    """Backports whose titles are nearly this one, as when a title is edited at merging."""
    weeks = [week_key(commit.committed + shift) for shift in (-_WEEK, 0, _WEEK) if commit.on_branch]
    for copy in (each for week in sorted(weeks) for each in history.linked(week)):
        if not _is_reworded(commit, copy) or not _reaches_beyond(copy, commit):
            continue
        has_original = any(each.on_branch for key in copy.keys(Role.IS) for each in history.having(key))
        is_same_kind = is_revert_title(copy.title) == is_revert_title(commit.title)
        if not has_original and is_same_kind and _names_in(copy) == _names_in(commit):
            yield copy


def _is_reworded(commit: Commit, copy: Commit) -> bool:
    """The same words in other forms will do for a week. Other words will only within hours of the merge."""
    wait = abs(copy.committed - commit.committed)
    if wait > _WEEK or _is_vague(commit.title):
        return False
    if set(tokenizer.terms(copy.title)) == set(tokenizer.terms(commit.title)):
        return True
    likeness = fuzz.token_sort_ratio(copy.title, commit.title, processor=utils.default_process)
    return wait < _AT_MERGING and likeness >= _ALIKE


def _names_in(commit: Commit) -> set[str]:
    """Numbers and names of code, in which two different changes' titles may be all that differs."""
    return set(re.findall(r"\b\w*[\d_]\w*|\b\w+(?=\()|\b\w*[a-z][A-Z]\w*", commit.title))


def _links_to(history: StoredHistory, commit: Commit) -> Iterator[tuple[Commit, Role, str]]:
    """The other commits that name this one: each with the role that it gives it, and the name."""
    for name in (f"@{commit.hash}", *commit.keys(Role.IS)):
        for other in history.linked(name):
            for role, key in other.links:
                if other is not commit and (name.startswith(key) if name[0] == "@" else name == key):
                    yield other, role, name


def _next_events(history: StoredHistory, event: Event) -> Iterator[Event]:
    commit, linked = event.commit, list(_links_to(history, event.commit))
    reverts = [other for other, role, name in linked if _reverts(history, other, role, name, commit)]
    yield from (Event(other, Route.RELAND if event.undoes else Route.REVERT) for other in reverts)
    for other, role, name in linked:
        is_after_revert = any(commit.precedes(revert) and revert.precedes(other) for revert in reverts)
        if not event.undoes and (
            (role is Role.RELANDS and (name[0] != "~" or commit.precedes(other)))
            or (role is Role.IS and is_after_revert and not (name[0] == "~" and _is_vague(other.title)))
        ):
            yield Event(other, Route.RELAND)
        elif _copies(history, other, role, name, commit):
            copy = Route.SAME_TITLE if name[0] == "~" and not other.is_backport else Route.COPY
            yield Event(other, event.route if event.route in (Route.REVERT, Route.RELAND) else copy)


def _reverts(history: StoredHistory, other: Commit, role: Role, name: str, commit: Commit) -> bool:
    if role is Role.IS and name[0] != "~":  # "Revert the new lid (#12)", where #12 is what it reverts
        return is_revert_title(other.title) and not is_revert_title(commit.title) and commit.precedes(other)
    if role is not Role.REVERTS or name[0] != "~":
        return role is Role.REVERTS
    # A title counts only where nothing exact does, as when a rebase has changed the hash.
    if any(history.having(key) for key in other.keys(Role.REVERTS) if key[0] != "~"):
        return False
    earlier = [each for each in history.having(name) if each.precedes(other)]
    return commit in earlier and _change_of(earlier[-1]) == _change_of(commit)


def _copies(history: StoredHistory, other: Commit, role: Role, name: str, commit: Commit) -> bool:
    if role is Role.COPIES:
        # "Mend the new lid (#12) (#15)" is only a follow-up, if it is nowhere that #12 is not.
        return name[0] == "@" or _reaches_beyond(other, commit)
    if role is Role.LISTS:
        return name[0] != "~" and _is_squashed_into(history, commit, other)
    if role is not Role.IS or is_revert_title(other.title) != is_revert_title(commit.title):
        return False
    if name[0] == "~":
        return _are_twins(commit, other, history.having(name))
    return other.title == commit.title or (_reaches_beyond(other, commit) and _reaches_beyond(commit, other))


def _is_squashed_into(history: StoredHistory, commit: Commit, squash: Commit) -> bool:
    """A listed number may be an issue's, and a badly rebased pull request lists what it was made on."""
    titles = {key for key in squash.keys(Role.LISTS) if key[0] == "~"}
    landings = [squash, *(history.having(squash.ref) if squash.ref else ())]
    is_named = not titles or not titles.isdisjoint(commit.keys(Role.IS))
    return is_named and not any(commit.precedes(each) for each in landings)


def unclear_reverts(history: StoredHistory, change: TracedChange) -> list[Commit]:
    """Later commits that may undo it: they speak of reverting it, or something much like it."""
    commit, told, landings = change.commit, change.numbers, change.landings
    links = [link for each in landings for link in _links_to(history, each)]
    found = [other for other, role, _ in links if role is Role.MAY_REVERT]
    terms = set(tokenizer.terms(commit.title))
    for other in () if _is_vague(commit.title) else history.linked_after(UNNAMED, commit):
        own = set(tokenizer.terms(other.title))
        is_alike = len(terms & own) >= max(2, min(len(terms), len(own) - 1) * 0.6)
        if is_alike and other.committed - commit.committed < _LONGEST_DOUBT:
            found += [other] * (not any(map(history.having, other.keys(Role.REVERTS))))
    # Only what follows its last landing counts: a re-land settles the matter.
    return [
        other
        for other in found
        if told.isdisjoint((other.number, other.merge))
        and any(each.precedes(other) for each in landings)
        and not any(other.precedes(each) for each in landings)
    ]


def _are_twins(one: Commit, other: Commit, namesakes: Sequence[Commit]) -> bool:
    """Whether two commits with one title are one change."""
    if one.places == other.places:
        return False
    if one.authored == other.authored and {one.committed, other.committed} != {one.authored}:
        return True
    original, copy = sorted((one, other), key=lambda c: (c.is_backport, not c.on_branch, c.committed))
    origins = [key for key in copy.keys(Role.COPIES) if key[0] != "@"]
    if not _reaches_beyond(copy, original) or (origins and original.ref and original.ref not in origins):
        return False
    if not copy.is_backport:
        is_common = len({_change_of(each) for each in namesakes if each.on_branch}) > 2
        is_brief = bool(copy.ref and original.ref) and len(_WORD.findall(copy.title)) < 3
        if is_common or is_brief or _is_vague(copy.title) or not _reaches_beyond(original, copy):
            return False
    rivals = [original, *(each for each in namesakes if each.on_branch and _reaches_beyond(copy, each))]
    nearest = min(rivals, key=lambda each: abs(each.committed - copy.committed))
    is_soon = abs(copy.committed - original.committed) < _LONGEST_WAIT
    return is_soon and (not original.on_branch or _change_of(nearest) == _change_of(original))


def _reaches_beyond(commit: Commit, other: Commit) -> bool:
    """Whether some place has `commit` without `other`."""
    return bool(commit.places & ~other.places)


def _change_of(commit: Commit) -> int:
    return commit.merge or commit.number


def _is_vague(title: str) -> bool:
    words = _WORD.findall(title.lower())
    return len(words) < 2 or all(map(_VAGUE.fullmatch, words))

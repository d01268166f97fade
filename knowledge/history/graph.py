"""The commit graph. Commits are numbered from 1, and each comes after all of its parents."""

import heapq
from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence

_NEW, _OLD = 1, 2
_BOTH = _NEW | _OLD


class Growth:
    """The commits that lead to some tips and are not yet stored, numbered on from `last`.

    `numbers` has those of the stored commits that they touch, by hash. The first tip is the main branch's.
    """

    def __init__(
        self,
        tips: Sequence[str],
        parents: Mapping[str, Sequence[str]],
        last: int,
        numbers: dict[str, int],
        stored_parents: Callable[[int], Sequence[int]],
    ) -> None:
        self.last, self.numbers, self._stored_parents = last, numbers, stored_parents
        self.hashes: list[str] = []
        self.parents: list[tuple[int, ...]] = []
        self.merged: list[int] = []
        self._add_up_to(tips[0], parents)
        self.on_branch = len(self.hashes)  # the first so many
        for tip in tips[1:]:
            self._add_up_to(tip, parents)

    def imported(self, tagged: Iterable[str]) -> set[int]:
        """The commits of other repositories that were merged in: they descend only from a later root."""
        found: set[int] = set()
        for number, parents in enumerate(self.parents, self.last + 1):
            if number > 1 and found.issuperset(parents):
                found.add(number)
        return found if found.isdisjoint(map(self.numbers.get, tagged)) else set()

    def difference(self, new: int, old: int) -> tuple[list[int], list[int]]:
        return difference(new, old, self._parents_of)

    def _parents_of(self, number: int) -> Sequence[int]:
        return self.parents[number - self.last - 1] if number > self.last else self._stored_parents(number)

    def _add_up_to(self, tip: str, parents: Mapping[str, Sequence[str]]) -> None:
        found = list(_parents_first(tip, parents, self.numbers))
        # A tag that shares no history with the main branch, such as a build, would seem to lack every change.
        if self.numbers and not any(p in self.numbers for commit, _ in found for p in parents[commit]):
            return
        for commit, merged in found:
            self.hashes.append(commit)
            self.numbers[commit] = self.last + len(self.hashes)
            self.parents.append(tuple(self.numbers[p] for p in parents[commit] if p in self.numbers))
            self.merged.append(merged)


def _parents_first(
    tip: str, parents: Mapping[str, Sequence[str]], known: Container[str]
) -> Iterator[tuple[str, int]]:
    """The commits that lead to `tip` and are not `known`, each with how many commits it merged.

    A commit's first parent is followed first, so the commits that a merge brought in come right before it.
    """
    count, seen = 0, set()
    # A commit, how many of its parents have been followed, and the count once the first had been.
    stack = [(tip, 0, 0)]
    while stack:
        commit, followed, count_after_first = stack.pop()
        if not followed:
            if commit in seen or commit in known or commit not in parents:
                continue
            seen.add(commit)
        if followed <= 1:
            count_after_first = count
        if followed < len(parents[commit]):
            stack += [(commit, followed + 1, count_after_first), (parents[commit][followed], 0, 0)]
        else:
            yield commit, count - count_after_first
            count += 1


def difference(new: int, old: int, parents_of: Callable[[int], Sequence[int]]) -> tuple[list[int], list[int]]:
    """The commits that only `new` contains, and those that only `old` does. 0 stands for no commit.

    It walks down from both, highest number first, and stops where their histories have become one. So the
    work grows with the difference, and not with the repository.
    """
    sides = {new: _NEW}
    sides[old] = sides.get(old, 0) | _OLD
    sides.pop(0, None)
    queue = sorted(-commit for commit in sides)
    unsettled = sum(side != _BOTH for side in sides.values())
    only: dict[int, list[int]] = {_NEW: [], _OLD: []}
    while unsettled:
        commit = -heapq.heappop(queue)
        side = sides.pop(commit)
        if side != _BOTH:
            only[side].append(commit)
            unsettled -= 1
        for parent in parents_of(commit):
            before = sides.get(parent, 0)
            after = sides[parent] = before | side
            if not before:
                heapq.heappush(queue, -parent)
            unsettled += (after != _BOTH) - (before in (_NEW, _OLD))
    return only[_NEW], only[_OLD]

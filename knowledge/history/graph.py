"""The commit graph. Commits are numbered from 1, and each comes after all of its parents."""

import heapq
from collections.abc import Callable, Iterator, Mapping, Sequence

_NEW, _OLD = 1, 2
_BOTH = _NEW | _OLD


def parents_first(
    tip: str, parents: Mapping[str, Sequence[str]], seen: set[str]
) -> Iterator[tuple[str, int]]:
    """The commits that lead to `tip` and are not yet `seen`, each with how many commits it merged.

    A commit's first parent is followed first, so the commits that a merge brought in come right before it.
    """
    count = 0
    # A commit, how many of its parents have been followed, and the count once the first had been.
    stack = [(tip, 0, 0)]
    while stack:
        commit, followed, count_after_first = stack.pop()
        if not followed:
            if commit in seen or commit not in parents:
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

"""What the git history records of one change: its first releases, and which tags have it."""

from collections.abc import Iterator

import msgspec

from knowledge.findings import HINTED, RECORDED, Basis, Doubt, Finding, Why
from knowledge.history.commit_message import Role
from knowledge.history.lookup import look_up
from knowledge.history.placement import Placement
from knowledge.history.records import BRANCH, Commit, Tag
from knowledge.history.stored_history import StoredHistory
from knowledge.resolve.versions import Meant
from knowledge.types import Entry, Release

_MOST_REFS = 4


class Standing(msgspec.Struct, frozen=True):
    """How one version stands with a change."""

    has_it: bool | None
    tag: Tag | None = None
    revert: Commit | None = None
    again: Commit | None = None  # closed the same issue after the revert
    unclear: Commit | None = None  # may have reverted it


def standing(placement: Placement, version: str) -> Standing:
    history, change = placement.history, placement.change
    if not (tag := history.tag(version)):
        release = history.timeline.find(version)
        is_earlier = release and release.is_out and release.date and release.date < placement.merged
        return Standing(False if is_earlier else None)
    if placement.has(tag):
        unclear = placement.unclear_revert(tag.place)
        return Standing(None if unclear else True, tag, unclear=unclear)
    if revert := change.revert(tag.place):
        again = _fixed_again(placement, tag)
        return Standing(None if again else False, tag, revert.commit, again)
    return Standing(None if change.partly & tag.place else False, tag)


def findings(placement: Placement, asked: Meant | None) -> Iterator[Finding]:
    """Whether each version has the change or, with none asked, whether its first release is certain."""
    if asked:
        yield from (Finding.of(each, standing(placement, each).has_it, Basis.RECORDED) for each in asked.each)
    if not (asked and asked.each):
        is_untagged = placement.is_waiting and not (placement.firsts or placement.history.tags)
        may_be_undone = placement.unclear_revert(placement.firsts[0].place if placement.firsts else BRANCH)
        is_unsure = asked or placement.doubts() or is_untagged or may_be_undone
        yield HINTED if is_unsure else RECORDED


def of_entry(history: StoredHistory, entry: Entry, release: Release, version: str) -> Iterator[Finding]:
    """On a line whose notes do not list an entry, dates only suggest who has it. The history knows."""
    found = [each for ref in entry.refs if len(entry.refs) <= _MOST_REFS and (each := look_up(history, ref))]
    found = [each for each in found if each.role is Role.IS] or found
    placements = [Placement(history, one) for each in found for one in each.changes]
    if len(said := {standing(e, version).has_it for e in placements if e.could_introduce(release)}) == 1:
        yield Finding.of(version, said.pop(), Basis.RECORDED)


def limits(history: StoredHistory) -> list[Doubt]:
    """Of any answer from this history."""
    return [*Why.MONOREPO.when(history.row.is_monorepo), *Why.HISTORY_STALE.when(history.row.error)]


def _fixed_again(placement: Placement, tag: Tag) -> Commit | None:
    """After a revert, a second attempt often shares nothing with the first but its issue."""
    commit = placement.change.commit
    issues = (look_up(placement.history, key) for key in commit.keys(Role.CLOSES))
    closers = [each for found in issues if found and found.role is Role.CLOSES for each in found.changes]
    return next((c.commit for c in closers if c.present & tag.place and commit.precedes(c.commit)), None)

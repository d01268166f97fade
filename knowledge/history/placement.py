"""Which releases have a traced change: the first on each line, and where the tags cannot tell."""

import datetime as dt
from functools import cached_property
from itertools import pairwise

from knowledge import versions
from knowledge.history.commit_entries import entry_of, notes_citing, notes_retelling
from knowledge.history.commit_message import Role
from knowledge.history.records import BRANCH, Commit, Places, Tag, day_of
from knowledge.history.stored_history import StoredHistory
from knowledge.history.tracing import Event, Route, TracedChange, unclear_reverts
from knowledge.types import Quote, Release
from knowledge.versions import Line, is_patch, line_of

# Django cuts a line's branch four months before its release, and few projects take longer.
_LONGEST_FREEZE = dt.timedelta(days=180)
_NEVER = (dt.date.max, 0)


class Placement:
    def __init__(self, history: StoredHistory, change: TracedChange) -> None:
        self.history, self.change = history, change

    @cached_property
    def by_notes_alone(self) -> Places:
        """Lines whose notes list its pull request, though no commit shows it: a backport made by hand."""
        history, places = self.history, 0
        for listed in filter(None, (history.tag(quote.release.version) for quote in self._citing)):
            line = [tag for tag in history.tags if line_of(tag.version) == line_of(listed.version)]
            if not any(self.change.present & tag.place for tag in line):
                places |= sum(tag.place for tag in line[line.index(listed) :])
        return places

    def has(self, tag: Tag) -> bool:
        return bool((self.change.present | self.by_notes_alone) & tag.place)

    @cached_property
    def firsts(self) -> list[Tag]:
        """The first release of each line that did not inherit it, the earliest leading."""
        by_line: dict[Line, Tag] = {}
        for tag in self._tags_among(self.change.present | self.by_notes_alone):
            by_line.setdefault(line_of(tag.version), tag)
        tags = list(by_line.values())
        firsts = tags[:1] + [tag for lower, tag in pairwise(tags) if not self._inherits(tag, lower)]
        return sorted(firsts, key=self._when)

    @property
    def release(self) -> Release:
        return self.history.release(self.firsts[0] if self.firsts else None)

    @property
    def is_waiting(self) -> bool:
        """Whether it is merged, and no final release has it yet."""
        if self.firsts:
            return not self.history.is_stable(self.firsts[0])
        return bool(self.change.present & BRANCH)

    @cached_property
    def undoings(self) -> list[Event]:
        """The reverts that took it out of somewhere, and the re-lands after them, in order of release.

        One for each release: a revert's merge, its commit and its cherry-pick all tell the same.
        """
        events = [e for e in self.change.events if not e.undoes or e.commit.places & ~self.change.present]
        if not any(event.undoes for event in events):
            return []
        told = {(self.first_with(e), e.undoes): e for e in events if e.undoes or e.route is Route.RELAND}
        order = sorted(told, key=lambda key: (*(self._when(key[0]) if key[0] else _NEVER), not key[1]))
        return [told[key] for key in order]

    def unclear_revert(self, places: Places) -> Commit | None:
        """A commit in any of these places that may have undone it."""
        return next((each for each in self._unclear_reverts if each.places & places), None)

    @cached_property
    def _unclear_reverts(self) -> list[Commit]:
        return unclear_reverts(self.history, self.change)

    def first_with(self, event: Event) -> Tag | None:
        return min(self._tags_among(event.commit.places), key=self._when, default=None)

    def _tags_among(self, places: Places) -> list[Tag]:
        """A pre-release counts only while no final release is among them."""
        having = [tag for tag in self.history.tags if places & tag.place]
        return list(filter(self.history.is_stable, having)) or having

    @cached_property
    def described(self) -> Quote | None:
        """The notes' own entry for it."""
        quotes = self._citing or notes_citing(self.history, self.change, Role.CLOSES)
        if not quotes and not self.history.row.is_monorepo:
            quotes = list(notes_retelling(self.history, self.change.commit, self.firsts))
        wanted = versions.final_of(self.release.version or "")
        return min(
            quotes,
            key=lambda q: (versions.final_of(q.release.version or "") != wanted, len(q.entry.refs)),
            default=None,
        )

    @property
    def quote(self) -> Quote:
        return Quote(self.release, entry_of(self.history, self.change.commit))

    @property
    def merged(self) -> dt.date:
        return day_of(self.history.merge_of(self.change.commit).committed)

    def doubts(self) -> list[Release]:
        """Releases that may have had it first: their tags are missing, or were not made from this history."""
        history, merged = self.history, self.merged
        stable = list(filter(history.is_stable, history.tags))
        # A line that a higher one had already succeeded would not have taken the change.
        current = max((line_of(tag.version) for tag in stable if tag.date < merged), default=())
        released = [
            r for r in history.timeline.released if not r.prerelease and line_of(r.version) >= current
        ]
        untagged = [release for release in released if not history.tag(release.version)]
        if self.firsts:
            return [r for r in untagged if r.date and merged < r.date < self._when(self.firsts[0])[0]]
        if not self.change.present & BRANCH:
            return []
        top = versions.sort_key(history.tags[-1].version if history.tags else "")
        later = [
            r for r in untagged if (r.date >= merged if r.date else versions.sort_key(r.version or "") > top)
        ]
        overdue = [tag for tag in stable if not is_patch(tag.version) and tag.date - merged > _LONGEST_FREEZE]
        return later + [history.release(tag) for tag in overdue if not self.change.revert(tag.place)]

    @cached_property
    def _citing(self) -> list[Quote]:
        return notes_citing(self.history, self.change, Role.IS)

    def _inherits(self, tag: Tag, lower: Tag) -> bool:
        """Whether a line has the change from its start, as everyone would expect from the line below."""
        previous = self.history.previous(tag)
        if previous and line_of(previous.version) == line_of(tag.version) and not self.has(previous):
            return False
        is_same_commit = self.change.landing(tag.place) == self.change.landing(lower.place)
        return self._when(lower) <= self._when(tag) and (is_same_commit or not is_patch(lower.version))

    def _when(self, tag: Tag) -> tuple[dt.date, int]:
        return self.history.release(tag).date or tag.date, tag.committed

"""Which releases have a traced change: the first on each line, and where the tags cannot tell."""

import datetime as dt
from functools import cached_property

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
        """The first release of each line that did not inherit it, the earliest leading.

        A pre-release counts only while no final release has the change.
        """
        having = [tag for tag in self.history.tags if self.has(tag)]
        by_line: dict[Line, Tag] = {}
        for tag in [tag for tag in having if self.history.is_stable(tag)] or having:
            by_line.setdefault(line_of(tag.version), tag)
        firsts: list[Tag] = []
        before = None
        for tag in by_line.values():
            if not before or not self._inherits(tag, before):
                firsts.append(tag)
            before = tag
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
        having = [tag for tag in self.history.tags if event.commit.places & tag.place]
        return min(
            [tag for tag in having if self.history.is_stable(tag)] or having, key=self._when, default=None
        )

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
        commit = self.change.commit
        return day_of(
            next(iter(self.history.commits([commit.merge] if commit.merge else [])), commit).committed
        )

    def doubts(self) -> list[Release]:
        """Releases that may have had it first: their tags are missing, or were not made from this history."""
        history, merged = self.history, self.merged
        if self.firsts:
            until = self._when(self.firsts[0])[0]
            return [
                r for r in self._untagged() if r.date and merged < r.date < until and not self._is_old_line(r)
            ]
        if not self.change.present & BRANCH:
            return []
        highest = versions.sort_key(history.tags[-1].version if history.tags else "")
        later = [
            release
            for release in self._untagged()
            if (
                release.date >= merged if release.date else versions.sort_key(release.version or "") > highest
            )
        ]
        openings = [tag for tag in history.tags if history.is_stable(tag) and not is_patch(tag.version)]
        overdue = [
            t for t in openings if t.date - merged > _LONGEST_FREEZE and not self.change.revert(t.place)
        ]
        return [release for release in later if not self._is_old_line(release)] + list(
            map(history.release, overdue)
        )

    @cached_property
    def _citing(self) -> list[Quote]:
        return notes_citing(self.history, self.change, Role.IS)

    def _untagged(self) -> list[Release]:
        return [
            r for r in self.history.timeline.released if not r.prerelease and not self.history.tag(r.version)
        ]

    def _is_old_line(self, release: Release) -> bool:
        """Whether a higher line had already begun when the change was merged."""
        line, merged = line_of(release.version), self.merged
        return any(
            line_of(t.version) > line and t.date < merged
            for t in self.history.tags
            if self.history.is_stable(t)
        )

    def _inherits(self, tag: Tag, lower: Tag) -> bool:
        """Whether a line has the change from its start, as everyone would expect from the line below."""
        previous = self.history.previous(tag)
        if previous and line_of(previous.version) == line_of(tag.version) and not self.has(previous):
            return False
        is_same_commit = self.change.landing(tag.place) == self.change.landing(lower.place)
        return self._when(lower) <= self._when(tag) and (is_same_commit or not is_patch(lower.version))

    def _when(self, tag: Tag) -> tuple[dt.date, int]:
        return self.history.release(tag).date or tag.date, tag.committed

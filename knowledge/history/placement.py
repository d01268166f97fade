"""Which releases have a traced change, by the tags and by the entries of the notes that describe it."""

import datetime as dt
from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise

from knowledge import versions
from knowledge.history.commit_entries import MOST_REFS, entry_of
from knowledge.history.commit_message import Role, is_revert_title
from knowledge.history.records import BRANCH, Commit, Places, Tag, day_of
from knowledge.history.stored_history import StoredHistory
from knowledge.history.tracing import Event, Route, TracedChange, unclear_reverts
from knowledge.statements.kinds import NOT_SHIPPED, is_revert
from knowledge.text import tokenizer
from knowledge.types import Quote, Release
from knowledge.versions import Line, is_patch, line_of

# Django cuts a line's branch four months before its release, and few projects take longer.
_LONGEST_FREEZE = dt.timedelta(days=180)
_NEVER = (dt.date.max, 0)
_SAME_WORDS = 0.8  # of a title's terms, for an entry that cites nothing to be retelling it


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
        quotes = self._citing or list(self._notes_citing(Role.CLOSES))
        if not quotes and not self.history.row.is_monorepo:
            quotes = list(self._notes_retelling())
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

    def could_introduce(self, release: Release) -> bool:
        """False for a release that was made before the change, or that only inherited it."""
        history, change = self.history, self.change
        if not (tag := history.tag(release.version)):
            return release.is_out or not self._tags_among(change.present)
        if not change.present & tag.place:
            return tag.committed >= change.commit.committed and not change.revert(tag.place)
        previous = history.previous(tag)
        if not previous or not change.present & previous.place:
            return True
        # pytest's 8.0.0 lists again what 7.4.4 had as a backport.
        return change.landing(previous.place) != change.landing(tag.place)

    @cached_property
    def _citing(self) -> list[Quote]:
        return list(self._notes_citing(Role.IS))

    def _notes_citing(self, role: Role) -> Iterator[Quote]:
        """The entries that cite its pull requests (`IS`) or closed issues, and are about this change."""
        history, landings = self.history, self.change.landings
        commits = [*landings, *map(history.merge_of, landings)]
        refs = {f"#{key[1:]}" for commit in commits for key in commit.keys(role) if key[0] in "#!"}
        for stored in history.index.catalog.entries_citing(refs, [history.project.id]) if refs else ():
            entry, release = stored.entry, history.timeline.by_id[stored.release_id]
            is_plain = len(entry.refs) <= MOST_REFS and entry.kind not in NOT_SHIPPED
            is_its_revert = is_revert(entry) and not is_revert_title(self.change.commit.title)
            if is_plain and not is_its_revert and self.could_introduce(release):
                yield Quote(release, entry)

    def _notes_retelling(self) -> Iterator[Quote]:
        """The entries of its first releases that have nearly all the words of its title."""
        wanted, timeline = set(tokenizer.terms(self.change.commit.title)), self.history.timeline
        stored = filter(None, [timeline.find(tag.version) for tag in self.firsts] or [timeline.find(None)])
        releases = [part for release in stored for part in timeline.contained_in(release)]
        for release, found in (
            self.history.index.catalog.distinct_entries(releases) if len(wanted) > 2 else ()
        ):
            held = set(found.terms.split())
            if len(wanted & held) >= _SAME_WORDS * len(wanted) and len(held) <= 6 * len(wanted):
                yield Quote(release, found.entry)

    def _inherits(self, tag: Tag, lower: Tag) -> bool:
        """Whether a line has the change from its start, as everyone would expect from the line below."""
        previous = self.history.previous(tag)
        if previous and line_of(previous.version) == line_of(tag.version) and not self.has(previous):
            return False
        is_same_commit = self.change.landing(tag.place) == self.change.landing(lower.place)
        return self._when(lower) <= self._when(tag) and (is_same_commit or not is_patch(lower.version))

    def _when(self, tag: Tag) -> tuple[dt.date, int]:
        return self.history.release(tag).date or tag.date, tag.committed

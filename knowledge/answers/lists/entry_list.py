"""The entries of some releases, as a list of the kinds that were asked for."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from knowledge.answers import choices, messages
from knowledge.answers.context import Context
from knowledge.answers.lists import all_clear
from knowledge.answers.plans.plan_endings import endings_among
from knowledge.answers.release_ranges import Span
from knowledge.classify import kinds_of
from knowledge.questions import lexicon
from knowledge.questions.intent import Intent
from knowledge.search.features import Candidate
from knowledge.types import Answer, Choice, Kind, Quote, Release, Verdict

NOT_A_DATABASE = (
    "Release notes are not a vulnerability database: they may leave fixes out. No advisories were checked"
)

_NO_LATER = "I hold no later stable release. There may be changes that are not released yet"
_MOST_TRACED = 100  # entries; following each costs a search
_TAKEN_BACK = "Taken back by a later release of this range"
_ORDER = {kind: place for place, kind in enumerate(Kind)}
_SELDOM_ALL_MARKED = (Kind.SECURITY, Kind.BREAKING)
_OFTEN_UNFILED = (Kind.ADDED, Kind.FIXED, Kind.PERFORMANCE)
_NEAR_BREAKING = (Kind.DEPRECATED, Kind.CHANGED)


def quoted(entries: Iterable[Candidate]) -> tuple[Quote, ...]:
    """Each under its most pressing kind, in the order of those."""
    quotes = []
    for quote in map(messages.quote, entries):
        main, *others = kinds_of(quote.entry)
        quotes.append(replace(quote, entry=replace(quote.entry, kind=main, other_kinds=tuple(others))))
    return tuple(sorted(quotes, key=lambda quote: _ORDER[quote.entry.kind]))


def and_maybe(reply: Answer, others: Sequence[Candidate]) -> Answer:
    """The list, and after it the entries that may belong in it."""
    if not others:
        return reply
    quotes = (*reply.quotes, *quoted(others))
    headline = f"{reply.headline}, and {len(others):,} more that may be"
    return replace(reply, headline=headline, quotes=quotes, featured=len(quotes))


@dataclass(frozen=True)
class EntryList:
    context: Context
    intent: Intent
    span: Span
    entries: Sequence[Candidate]  # of every kind

    @cached_property
    def listed(self) -> list[Candidate]:
        return self._of(self.intent.kinds)

    def answer(self) -> Answer:
        kinds, count = self.intent.kinds, len(self.listed)
        reply = Answer(
            self.context.question,
            Verdict.ANSWER,
            f"{count:,} {self._noun(count)} {self._label}",
            quoted(self.listed),
            featured=count,
            is_listing=True,
            releases=self._releases,
            dateline=self.span.dateline,
            remarks=self._remarks,
            choices=self.ways_to_open(
                _NEAR_BREAKING if Kind.BREAKING in kinds else [] if kinds else [Kind.DEFERRED]
            ),
        )
        if not count:
            return self._when_empty(reply)
        similar = self._may_also_be(kinds)
        reply = and_maybe(self._with_undone(reply), similar)
        if Kind.BREAKING in kinds and self.intent.is_upgrade:
            # Whatever else changed may bite too, so it waits behind the choices.
            shown = {candidate.stored.id for candidate in (*self.listed, *similar)}
            waiting = [
                candidate for candidate in self._of(_NEAR_BREAKING) if candidate.stored.id not in shown
            ]
            return replace(reply, quotes=(*reply.quotes, *quoted(waiting)))
        return reply

    def _with_undone(self, reply: Answer) -> Answer:
        """Says which of a range's breaking changes were taken back before its end."""
        projects = {candidate.stored.project_id for candidate in self.listed}
        is_of_breaks = not {Kind.BREAKING, Kind.REMOVED}.isdisjoint(self.intent.kinds)
        if not (is_of_breaks and self.span.is_range and len(projects) == 1) or self.listed[_MOST_TRACED:]:
            return reply
        project = self.context.directory.by_id[projects.pop()]
        undone = endings_among(self.context.index, project, self.listed, self.entries).undone
        texts = {candidate.stored.entry.text for candidate in self.listed if candidate.stored.id in undone}
        if not texts:
            return reply
        quotes = [replace(q, note=_TAKEN_BACK) if q.entry.text in texts else q for q in reply.quotes]
        share = f"{len(texts):,} of them " if self.listed[1:] else ""
        return replace(reply, headline=f"{reply.headline} ({share}later taken back)", quotes=tuple(quotes))

    def ways_to_open(self, unshown: Iterable[Kind]) -> tuple[Choice, ...]:
        """A choice for each kind. Its count comes from the very list that it opens, so the two agree."""
        offers = []
        plain = replace(self.intent, subject="", sentence="", unread_words="", about_us=False)
        plain = replace(plain, is_summary=False, is_upgrade=False, is_guess=False)
        for kind in dict.fromkeys(kind for kind in unshown if kind not in self.intent.kinds):
            kinds, phrase = lexicon.request_for(kind)
            if listed := self._of(kinds):
                count = len(listed) + len(self._may_also_be(kinds))
                label, question = f"{count:,} {kind.noun(count)}", f"list {phrase} {self._label}"
                offers.append(choices.offer(label, question, replace(plain, kinds=kinds)))
        return tuple(offers)

    @property
    def _label(self) -> str:
        topic = self.intent.filter_words
        return f"for {topic} {self.span.label}" if topic else self.span.label

    @property
    def _releases(self) -> tuple[Release, ...]:
        """Newest first, except that a series such as 9.x is led by the release that it is named for."""
        stable = [release for release in self.span.releases if not release.prerelease]
        if not (stable and (self.intent.version or "").endswith(".x")):
            return self.span.releases
        return (stable[-1], *(release for release in self.span.releases if release != stable[-1]))

    @property
    def _remarks(self) -> tuple[str, ...]:
        intent, remarks = self.intent, [*self.span.remarks, *self.span.gaps]
        if intent.unread_words and self.listed:
            remarks.append(f"I did not understand “{intent.unread_words[:100]}”, so it narrows nothing")
        if self.listed and intent.kinds[:1] == (Kind.BREAKING,):
            never = all_clear.never_marked(self.context, Kind.BREAKING, self.span)
            remarks += [f"{never}, so these are picked by their wording"] if never else []
        if intent.kinds[:1] == (Kind.SECURITY,):
            remarks.append(NOT_A_DATABASE)
        return tuple(remarks)

    def _of(self, kinds: Sequence[Kind]) -> list[Candidate]:
        refused = {Kind.DEFERRED, *self.intent.without_kinds}

        def is_wanted(own: Sequence[Kind]) -> bool:
            return any(kind in own for kind in kinds) if kinds else refused.isdisjoint(own)

        return [c for c in self.entries if is_wanted(kinds_of(c.stored.entry, c.release))]

    def _may_also_be(self, kinds: Sequence[Kind]) -> list[Candidate]:
        """The entries to show beside those of these kinds, because the notes may not have said."""
        if kinds and kinds[0] in _SELDOM_ALL_MARKED:
            return all_clear.lookalikes(kinds, self.entries)
        if not (kinds and kinds[0] in _OFTEN_UNFILED and self.intent.filter_words):
            return []
        # esbuild files nothing under "Fixed" or "Added", so any of its changes to a topic may be either.
        listed = {candidate.stored.id for candidate in self._of(kinds)}
        changes = self._of([Kind.CHANGED])
        return [c for c in changes if not c.stored.entry.headings and c.stored.id not in listed]

    def _noun(self, count: int) -> str:
        """The kinds as they were understood: "fixes", or "additions and fixes"."""
        kinds = self.intent.kinds
        implied = {other for kind in kinds for other in lexicon.request_for(kind)[0][1:]}
        nouns = [kind.noun(count) for kind in kinds if kind not in implied]
        noun = messages.series(nouns, "and" if count > 1 else "or") or ("entry" if count == 1 else "entries")
        refused = messages.series(kind.noun(2) for kind in self.intent.without_kinds)
        return f"{noun} other than {refused}" if refused else noun

    def _when_empty(self, reply: Answer) -> Answer:
        intent, span = self.intent, self.span
        if span.releases and span.gaps and not self.entries and not intent.filter_words:
            headline = f"I hold no notes {span.label.replace('in ', 'for ', 1)}, so I cannot say what changed"
            return replace(reply, verdict=Verdict.MAYBE, headline=headline, remarks=span.remarks)
        claim = f"The notes list no {self._noun(0)} {self._label}"
        similar = all_clear.lookalikes(intent.kinds, self.entries)
        if not (doubts := all_clear.doubts(self.context, intent, span, similar)):
            if span.is_range and not span.releases and intent.projects and not intent.until:
                coming = (choices.unreleased(intent.projects[0]),)
                return replace(reply, headline=claim, remarks=(_NO_LATER, *reply.remarks), choices=coming)
            return replace(reply, headline=claim)
        others = (remark for remark in reply.remarks if remark not in doubts)
        return replace(
            reply,
            verdict=Verdict.MAYBE,
            headline=f"{claim}, but {doubts[0]}",
            quotes=quoted(similar),
            featured=len(similar),
            remarks=(*map(messages.sentence, doubts[1:]), *others),
        )

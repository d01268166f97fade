"""Answering with a list: what is new in a release, a range of them, or a period."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from knowledge.answers import all_clear, choices, messages, topics
from knowledge.answers.context import Context
from knowledge.answers.release_ranges import Span, entries_in, span_of
from knowledge.classify import kinds_of
from knowledge.questions import lexicon
from knowledge.questions.intent import Asks, Intent
from knowledge.search.features import Candidate
from knowledge.types import Answer, Choice, Kind, Quote, Release, Verdict

NOT_A_DATABASE = (
    "Release notes are not a vulnerability database: they may leave fixes out. No advisories were checked"
)

_MOST_READ_WHOLE = 60  # releases; in a longer span, only the entries with a word of the topic are read
_LONGEST_PLAIN_RANGE = 30  # entries; a longer range is summed up as an upgrade is
_LONGEST_SUMMARY = 10  # entries
_ORDER = {kind: place for place, kind in enumerate(Kind)}
_BREAKS = (Kind.BREAKING, Kind.REMOVED)
_READ_BEFORE_UPGRADING = (Kind.SECURITY, *_BREAKS, Kind.DEPRECATED, Kind.KNOWN_ISSUE)


def answer(context: Context, intent: Intent) -> Answer | None:
    """None if the question's topic fits no entry, and so it may have been a search after all."""
    lacks_start = intent.is_upgrade and not intent.has_span
    if lacks_start or not (intent.has_span or intent.kinds or intent.filter_words):
        intent = replace(intent, newest=1)
    span = span_of(context, intent)
    if not intent.projects and not intent.period:
        intent = replace(intent, projects=tuple(release.project for release in span.releases[:1]))
    reply = _about_topic(context, intent, span)
    if reply and (wider := _with_patch_releases(context, intent, span, reply)):
        return wider
    if reply and reply.quotes and intent.asks is Asks.LAST and not intent.has_span:
        newest = next(release for release in span.releases if any(q.release == release for q in reply.quotes))
        reply = answer(context, replace(intent, version=newest.version))
        return reply and replace(reply, headline=f"Most recently, {reply.headline}")
    if reply and lacks_start:
        headline = f"Which version are you on? Meanwhile, the latest release: {reply.headline}"
        return replace(reply, verdict=Verdict.MAYBE, headline=headline)
    return reply


def link(context: Context, intent: Intent) -> Answer | None:
    """The address of a release's notes or, where there is none, the notes themselves."""
    if (
        not (reply := answer(context, replace(intent, filter_words="", unread_words="")))
        or not reply.releases
    ):
        return reply
    release = reply.releases[0]
    if release.url and not intent.since and not intent.period:
        headline = f"The notes of {release.title} are at {release.url}"
        return replace(
            reply,
            verdict=Verdict.ANSWER,
            headline=headline,
            featured=0,
            choices=(choices.whats_new(release),),
        )
    home = context.directory.find(release.project).project.url
    note = (
        f"{release.project} is at {home}" if home else "I hold no address for these notes, so here they are"
    )
    return replace(reply, remarks=(note, *reply.remarks))


def quoted(entries: Iterable[Candidate]) -> tuple[Quote, ...]:
    """Each under its most pressing kind, in the order of those."""
    quotes = []
    for quote in map(messages.quote, entries):
        main, *others = kinds_of(quote.entry)
        quotes.append(replace(quote, entry=replace(quote.entry, kind=main, other_kinds=tuple(others))))
    return tuple(sorted(quotes, key=lambda quote: _ORDER[quote.entry.kind]))


def _with_patch_releases(context: Context, intent: Intent, span: Span, reply: Answer) -> Answer | None:
    """ "Security fixes in 2.6" must not miss those of 2.6.1, and nor must any list that would be empty."""
    held = (span.releases[0].version or "") if intent.version and span.releases else ""
    leaves_out_patch = held.startswith(f"{intent.version}.") and (intent.version or "").count(".") == 1
    if not (leaves_out_patch and intent.kinds) or (reply.quotes and intent.kinds[0] is not Kind.SECURITY):
        return None
    wider = answer(context, replace(intent, version=f"{intent.version}.x"))
    return wider if wider and wider.featured > reply.featured else None


def _about_topic(context: Context, intent: Intent, span: Span) -> Answer | None:
    ids = None
    if intent.filter_words and len(span.releases) > _MOST_READ_WHOLE and not intent.has_span:
        project = context.directory.find(intent.projects[0]).id
        ids = topics.ids_with_any_word(context.index, intent.filter_words, project)
    entries = entries_in(context.index, span, ids)
    if not (intent.filter_words or intent.is_upgrade) and topics.is_title(intent.unread_words, entries):
        intent = replace(intent, filter_words=intent.unread_words, unread_words="")
    whole = _List(context, replace(intent, filter_words=""), span, entries)
    if not (topic := intent.filter_words):
        return whole.answer()
    narrowed = _List(context, intent, span, topics.about(context.index, topic, entries))
    if narrowed.listed:
        return narrowed.answer()
    if intent.subject and (intent.is_guess or not intent.has_span):
        return None
    if not whole.listed:
        return whole.answer()
    # Only a component is filed so faithfully that its absence is news, and even it may be hit from outside.
    is_component = context.index.catalog.projects_with_component(topic) & {
        c.stored.project_id for c in entries
    }
    if is_component and not set(intent.kinds) & {Kind.SECURITY, *_BREAKS}:
        return narrowed.answer()
    reply = whole.answer()
    headline = f"Nothing here names “{topic[:100]}”, so this is the whole list. {reply.headline}"
    return replace(reply, verdict=Verdict.MAYBE, headline=headline)


@dataclass(frozen=True, slots=True)
class _List:
    context: Context
    intent: Intent
    span: Span
    entries: Sequence[Candidate]  # of every kind

    @property
    def listed(self) -> list[Candidate]:
        return self._of(self.intent.kinds)

    def answer(self) -> Answer:
        intent, quotes = self.intent, quoted(self.listed)
        remarks = (*self.span.remarks, *self.span.gaps)
        if intent.unread_words and quotes:
            remarks += (f"I did not understand “{intent.unread_words[:100]}”, so it narrows nothing",)
        reply = Answer(
            self.context.question,
            Verdict.ANSWER,
            f"{len(quotes):,} {self._noun(len(quotes))} {self._label}",
            quotes,
            featured=len(quotes),
            is_listing=True,
            releases=self._releases,
            dateline=self.span.dateline,
            remarks=(*remarks, NOT_A_DATABASE) if intent.kinds[:1] == (Kind.SECURITY,) else remarks,
            choices=self._ways_to_open([] if intent.kinds else [Kind.DEFERRED]),
        )
        if not quotes:
            return self._when_empty(reply)
        if similar := self._may_also_be(intent.kinds):
            reply = and_maybe(reply, quoted(similar))
        if Kind.BREAKING in intent.kinds:
            return self._with_other_changes(reply, {c.stored.id for c in (*self.listed, *similar)})
        if intent.kinds or intent.without_kinds or intent.filter_words:
            return reply
        if intent.is_summary and not self.span.is_range:
            return self._as_summary(reply)
        wants_report = intent.is_upgrade or intent.is_summary or len(quotes) > _LONGEST_PLAIN_RANGE
        return self._as_report(reply) if self.span.is_range and wants_report else reply

    @property
    def _releases(self) -> tuple[Release, ...]:
        """Newest first, except that a series such as 9.x is led by the release that it is named for."""
        stable = [release for release in self.span.releases if not release.prerelease]
        if not (stable and (self.intent.version or "").endswith(".x")):
            return self.span.releases
        return (stable[-1], *(release for release in self.span.releases if release != stable[-1]))

    @property
    def _label(self) -> str:
        topic = self.intent.filter_words
        return f"for {topic} {self.span.label}" if topic else self.span.label

    def _of(self, kinds: Sequence[Kind]) -> list[Candidate]:
        refused = {Kind.DEFERRED, *self.intent.without_kinds}

        def is_wanted(own: Sequence[Kind]) -> bool:
            return any(kind in own for kind in kinds) if kinds else refused.isdisjoint(own)

        return [c for c in self.entries if is_wanted(kinds_of(c.stored.entry, c.release))]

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
        similar = quoted(all_clear.lookalikes(intent.kinds, self.entries))
        doubts = all_clear.gaps(intent, span)
        if silence := all_clear.unmarked(self.context, intent.kinds, span):
            doubts.append(silence)
        if similar:
            doubts.append(all_clear.lookalike_note(len(similar)))
        offers = self._ways_to_open([Kind.DEPRECATED, Kind.CHANGED] if Kind.BREAKING in intent.kinds else [])
        if not doubts:
            return replace(reply, headline=claim, choices=reply.choices + offers)
        return replace(
            reply,
            verdict=Verdict.MAYBE,
            headline=f"{claim}, but {doubts[0]}",
            quotes=similar,
            featured=len(similar),
            remarks=(*map(messages.sentence, doubts[1:]), *(r for r in reply.remarks if r not in doubts)),
            choices=reply.choices + offers,
        )

    def _may_also_be(self, kinds: Sequence[Kind]) -> list[Candidate]:
        """The entries to show beside those of these kinds, because the notes may not have said."""
        if not kinds or kinds[0] in (Kind.SECURITY, Kind.BREAKING):  # few projects mark every one
            return all_clear.lookalikes(kinds, self.entries)
        if not (self.intent.filter_words and kinds[0] in (Kind.ADDED, Kind.FIXED, Kind.PERFORMANCE)):
            return []
        # esbuild files nothing under "Fixed" or "Added", so any of its changes to a topic may be either.
        listed = {candidate.stored.id for candidate in self._of(kinds)}
        return [
            c for c in self._of([Kind.CHANGED]) if not c.stored.entry.headings and c.stored.id not in listed
        ]

    def _with_other_changes(self, reply: Answer, shown: set[int]) -> Answer:
        """Someone about to upgrade also gets the deprecations and changes of behaviour, behind choices."""
        nearby = [kind for kind in (Kind.DEPRECATED, Kind.CHANGED) if kind not in self.intent.kinds]
        others = self._of(nearby) if nearby and self.intent.is_upgrade else []
        waiting = quoted(candidate for candidate in others if candidate.stored.id not in shown)
        return replace(reply, quotes=(*reply.quotes, *waiting), choices=self._ways_to_open(nearby))

    def _as_report(self, reply: Answer) -> Answer:
        """Show what must be read before upgrading, and only count the rest."""
        risks = [quote for quote in reply.quotes if quote.entry.kind in _READ_BEFORE_UPGRADING]
        route = (
            f"{self.span.label.removeprefix('in ')} ({messages.counted(len(self.span.releases), 'release')})"
        )
        summary, verdict, similar = _tally(risks), Verdict.ANSWER, quoted(())
        if not any(kind in _BREAKS for quote in risks for kind in kinds_of(quote.entry)):
            similar = quoted(all_clear.lookalikes(_BREAKS, self.entries))
            gaps = all_clear.gaps(self.intent, self.span)
            doubts = [
                *gaps,
                all_clear.unmarked(self.context, _BREAKS, self.span),
                similar and all_clear.lookalike_note(len(similar)),
            ]
            nothing = "nothing is marked as a breaking change" + "".join(
                f", but {doubt}" for doubt in [*filter(None, doubts)][:1]
            )
            summary, verdict = (
                f"{summary}; {nothing}" if summary else nothing,
                Verdict.MAYBE if gaps and not risks else verdict,
            )
        rest = [quote for quote in reply.quotes[len(risks) :] if quote not in similar]
        return replace(
            reply,
            verdict=verdict,
            headline=f"Upgrading {route}: {summary}",
            quotes=(*risks, *similar, *rest),
            featured=len(risks) + len(similar),
            choices=self._ways_to_open(quote.entry.kind for quote in rest) + reply.choices,
        )

    def _as_summary(self, reply: Answer) -> Answer:
        """The project's own highlights or, failing those, the first few of the kinds that matter most."""
        quotes, place = reply.quotes, self.span.label.removeprefix("in ")
        shown = [quote for quote in quotes if quote.entry.is_highlight]
        headline = f"{messages.counted(len(shown), 'highlight')} of {len(quotes):,} entries {self.span.label}"
        if not shown:
            if len(quotes) <= _LONGEST_SUMMARY:
                return reply
            kinds = list(dict.fromkeys(quote.entry.kind for quote in quotes))[:4]
            each = [[quote for quote in quotes if quote.entry.kind is kind] for kind in kinds]
            shown = [quote for group in each for quote in group[: _LONGEST_SUMMARY // len(kinds)]]
            headline = f"{place} in short: {_tally(quotes)}"
            reply = replace(
                reply,
                remarks=("The notes name no highlights, so these are the first of each kind", *reply.remarks),
            )
        rest = [quote for quote in quotes if quote not in shown]
        return replace(
            reply,
            headline=headline,
            quotes=(*shown, *rest),
            featured=len(shown),
            choices=self._ways_to_open(quote.entry.kind for quote in rest) + reply.choices,
        )

    def _ways_to_open(self, unshown: Iterable[Kind]) -> tuple[Choice, ...]:
        """A choice for each kind. Its count comes from the very list that it opens, so the two agree."""
        offers = []
        plain = replace(
            self.intent,
            subject="",
            sentence="",
            unread_words="",
            is_summary=False,
            is_upgrade=False,
            is_guess=False,
            about_us=False,
        )
        for kind in dict.fromkeys(unshown):
            kinds, phrase = lexicon.request_for(kind)
            if count := len(self._of(kinds)):
                count += len(self._may_also_be(kinds))
                label, question = f"{count:,} {kind.noun(count)}", f"list {phrase} {self._label}"
                offers.append(choices.offer(label, question, replace(plain, kinds=kinds)))
        return tuple(offers)


def and_maybe(reply: Answer, others: Sequence[Quote]) -> Answer:
    quotes = (*reply.quotes, *others)
    headline = f"{reply.headline}, and {len(others):,} more that may be"
    return replace(reply, headline=headline, quotes=quotes, featured=len(quotes))


def _tally(quotes: Iterable[Quote]) -> str:
    counts = Counter(quote.entry.kind for quote in quotes)
    return messages.series((f"{count:,} {kind.noun(count)}" for kind, count in counts.items()), most=12)

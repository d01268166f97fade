"""Answering with a list: what is new in a release, a range of them, or a period."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from knowledge.answers import choices, messages
from knowledge.answers.context import Context
from knowledge.answers.release_ranges import Span, span_of
from knowledge.classify import kinds_of
from knowledge.index import Index
from knowledge.questions.intent import Intent
from knowledge.search.features import Candidate
from knowledge.search.pipeline import filter_by_words
from knowledge.search.query_expansion import concepts_of
from knowledge.store.fts import entry_ids
from knowledge.text import tokenizer
from knowledge.text.vocabulary import word_groups
from knowledge.types import Answer, Choice, Kind, Quote, Verdict

_MOST_RELEASES = 1000
_LONGEST_PLAIN_RANGE = 30  # entries; a longer range is summed up as an upgrade is
_ORDER = {kind: place for place, kind in enumerate(Kind)}
_READ_BEFORE_UPGRADING = (Kind.SECURITY, Kind.BREAKING, Kind.REMOVED, Kind.DEPRECATED, Kind.KNOWN_ISSUE)


def answer(context: Context, intent: Intent) -> Answer | None:
    """None if the question's other words fit no entry, and so it may have been a search after all."""
    index = context.index
    if not (intent.has_span or intent.kinds or intent.filter_words):
        intent = replace(intent, newest=1)
    span = _limited(span_of(context, intent))
    entries = _narrowed(index, intent.filter_words, _entries(index, intent, span))
    listed = _listed(intent.kinds, entries)
    if not listed and _may_be_search(index, intent):
        return None
    label = f"for {intent.filter_words} {span.label}" if intent.filter_words else span.label
    reply = Answer(
        context.question,
        Verdict.ANSWER,
        _headline(len(listed), intent.kinds, label),
        tuple(listed),
        featured=len(listed),
        is_listing=True,
        releases=span.releases,
        dateline=span.dateline,
        remarks=span.remarks,
    )
    unshown = _also_of_interest(intent)
    wants_report = intent.is_upgrade or len(listed) > _LONGEST_PLAIN_RANGE
    if span.is_range and wants_report and listed and not intent.kinds and not intent.filter_words:
        reply = _as_report(reply, span)
        unshown = [*dict.fromkeys(quote.entry.kind for quote in listed[reply.featured :]), *unshown]
    if not intent.projects and not intent.period:
        intent = replace(intent, projects=tuple(release.project for release in span.releases[:1]))
    return replace(reply, choices=_ways_to_open(unshown, entries, intent, label))


def _limited(span: Span) -> Span:
    if len(span.releases) <= _MOST_RELEASES:
        return span
    cut = f"Only the newest {_MOST_RELEASES:,} of {len(span.releases):,} releases are listed"
    return replace(span, releases=span.releases[:_MOST_RELEASES], remarks=(*span.remarks, cut))


def _entries(index: Index, intent: Intent, span: Span) -> list[Candidate]:
    """Newest first, without the backports that the asker has already."""
    had = {stored.entry.text for stored in index.catalog.entries_of(r.id for r in span.already_had)}
    return [
        Candidate(stored, release)
        for release, stored in index.catalog.distinct_entries(span.releases, _ids_to_read(index, intent))
        if not (stored.entry.refs and stored.entry.text in had)
    ]


def _ids_to_read(index: Index, intent: Intent) -> list[int] | None:
    """The entries that have any of the narrowing words."""
    if not intent.filter_words:
        return None
    project = index.projects.directory().find(intent.projects[0]).id if intent.projects else None
    forms = {
        term for concept in concepts_of(intent.filter_words, index.fts)[0] for term in concept.close_terms
    }
    return [found for term in forms for found in entry_ids(index.fts.postings(term, project)).tolist()]


def _narrowed(index: Index, words: str, entries: Sequence[Candidate]) -> list[Candidate]:
    """The entries of the components that the words name or, if they name none, those that have the words."""
    wanted = set(tokenizer.terms(words.lower()))
    names = {c.stored.entry.component or "" for c in entries} if wanted else set()
    spellings = {name: {*tokenizer.terms(name), *tokenizer.terms(name.lower())} for name in names}
    named = {name for name in names if wanted <= spellings[name]}
    if not named and wanted <= set().union(*spellings.values()):  # "core and cli fixes"
        named = {name for name in names if wanted & spellings[name]}
    return [c for c in entries if c.stored.entry.component in named] or filter_by_words(index, words, entries)


def _may_be_search(index: Index, intent: Intent) -> bool:
    """An empty list is an answer only to a plain request, for a word or two that the notes use elsewhere."""
    if not intent.filter_words or not intent.subject:
        return False
    words = set(tokenizer.terms(intent.filter_words.lower()))
    is_plain = not intent.is_guess and intent.has_span and len(intent.filter_words.split()) <= 2
    return not is_plain or len(index.fts.frequencies(words)) < len(words)


def _listed(kinds: Sequence[Kind], entries: Sequence[Candidate]) -> list[Quote]:
    """The entries of these kinds, each under its most pressing kind, in the order of those."""
    quotes = []
    for quote in (messages.quote(candidate) for candidate in entries if _is_of(kinds, candidate)):
        main, *others = kinds_of(quote.entry)
        quotes.append(replace(quote, entry=replace(quote.entry, kind=main, other_kinds=tuple(others))))
    return sorted(quotes, key=lambda quote: _ORDER[quote.entry.kind])


def _is_of(kinds: Sequence[Kind], candidate: Candidate) -> bool:
    own = kinds_of(candidate.stored.entry, candidate.release)
    return any(kind in own for kind in kinds) if kinds else Kind.DEFERRED not in own


def _also_of_interest(intent: Intent) -> list[Kind]:
    """The kinds that the list leaves out but should point to."""
    if Kind.BREAKING in intent.kinds and Kind.DEPRECATED not in intent.kinds:
        return [Kind.DEPRECATED]
    return [] if intent.kinds else [Kind.DEFERRED]


def _headline(count: int, kinds: Sequence[Kind], label: str) -> str:
    is_one_kind = len(kinds) == 1 or " ".join(kinds) in word_groups("kind_words")
    noun = kinds[0].noun(count) if is_one_kind else "entry" if count == 1 else "entries"
    return f"{count:,} {noun} {label}" if count else f"The notes list no {noun} {label}"


def _as_report(reply: Answer, span: Span) -> Answer:
    """Show only what must be read before upgrading."""
    counts = Counter(quote.entry.kind for quote in reply.quotes if quote.entry.kind in _READ_BEFORE_UPGRADING)
    summary = messages.series(f"{count:,} {kind.noun(count)}" for kind, count in counts.items())
    route = f"{span.label.removeprefix('in ')} ({messages.counted(len(span.releases), 'release')})"
    nothing = "the notes mark nothing as breaking, removed, deprecated or a security fix"
    return replace(reply, headline=f"Upgrading {route}: {summary or nothing}", featured=counts.total())


def _ways_to_open(
    unshown: Sequence[Kind], entries: Sequence[Candidate], intent: Intent, label: str
) -> tuple[Choice, ...]:
    """A choice for each kind. Its count comes from the very list that it opens, so the two agree."""
    groups = {Kind(names.split()[0]): (names, words[0]) for names, words in word_groups("kind_words").items()}
    offers = []
    for kind in unshown:
        names, phrase = groups[kind]
        kinds = tuple(map(Kind, names.split()))  # "fixes" takes in security fixes
        if count := sum(1 for candidate in entries if _is_of(kinds, candidate)):
            opened = replace(intent, kinds=kinds, subject="", sentence="")
            offers.append(choices.offer(f"{count:,} {kind.noun(count)}", f"list {phrase} {label}", opened))
    return tuple(offers)

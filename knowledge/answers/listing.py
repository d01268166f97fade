"""Answering with a list: what is new in a release, a range of them, or a period."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from knowledge import versions
from knowledge.answers import messages
from knowledge.answers.release_ranges import Span
from knowledge.classify import (
    is_removal,
)
from knowledge.index import Index
from knowledge.questions.intent import Intent
from knowledge.questions.patterns import in_entry
from knowledge.search.features import Candidate
from knowledge.search.pipeline import filter_by_words
from knowledge.search.query_expansion import concepts_of
from knowledge.store.fts import entry_ids
from knowledge.text import tokenizer
from knowledge.text.vocabulary import word_groups
from knowledge.types import Answer, Choice, Entry, Kind, Verdict

_MOST_RELEASES = 1000
_LONGEST_PLAIN_RANGE = 30  # entries; a longer range is summed up as an upgrade is
_ORDER = {kind: place for place, kind in enumerate(Kind)}
_READ_BEFORE_UPGRADING = (Kind.SECURITY, Kind.BREAKING, Kind.REMOVED, Kind.DEPRECATED, Kind.KNOWN_ISSUE)
_MIXED_IN_SUMMARIES = (Kind.FIXED, Kind.ADDED, Kind.PERFORMANCE)


def listing(index: Index, question: str, intent: Intent, span: Span) -> Answer | None:
    """None if the question's other words fit no entry, and so it may have been a search after all."""
    span = _limited(span)
    entries = _narrowed(index, intent.filter_words, _entries(index, intent, span))
    listed = sorted((c for c in entries if _is_of(intent.kinds, c)), key=lambda c: _ORDER[_kind(c)])
    if not listed and _may_be_search(index, intent):
        return None
    label = f"for {intent.filter_words} {span.label}" if intent.filter_words else span.label
    answer = Answer(
        question,
        Verdict.ANSWER,
        _headline(len(listed), intent.kinds, label),
        tuple(map(messages.quote, listed)),
        featured=len(listed),
        is_listing=True,
        releases=span.releases,
        dateline=span.dateline,
        remarks=span.remarks,
        choices=_ways_to_open([c for c in entries if _kind(c) is _also_of_interest(intent)], label),
    )
    wants_report = intent.is_upgrade or len(listed) > _LONGEST_PLAIN_RANGE
    if span.is_range and wants_report and listed and not intent.kinds and not intent.filter_words:
        return _as_report(answer, listed, span)
    return answer


def _limited(span: Span) -> Span:
    if len(span.releases) <= _MOST_RELEASES:
        return span
    cut = f"Only the newest {_MOST_RELEASES:,} of {len(span.releases):,} releases are listed"
    return replace(span, releases=span.releases[:_MOST_RELEASES], remarks=(*span.remarks, cut))


def _as_security(candidate: Candidate) -> Candidate:
    """A fix that cites an advisory is listed as a security fix, whatever heading it stood under."""
    entry = candidate.stored.entry
    if entry.kind in (Kind.FIXED, Kind.CHANGED, Kind.OTHER) and _cites_advisory(entry):
        candidate.stored = replace(candidate.stored, entry=replace(entry, kind=Kind.SECURITY))
    return candidate


def _entries(index: Index, intent: Intent, span: Span) -> list[Candidate]:
    """Newest first, with an entry that several releases repeat given once."""
    places = {release.id: place for place, release in enumerate(span.releases)}
    had = {stored.entry.text for stored in index.catalog.entries_of(r.id for r in span.already_had)}
    distinct: dict[object, Candidate] = {}
    read = index.catalog.entries_of(places, _ids_to_read(index, intent))
    for stored in sorted(read, key=lambda stored: places[stored.release_id]):
        entry = stored.entry
        if not (entry.refs and entry.text in had):
            key = (stored.project_id, entry.kind, entry.component, entry.text)
            distinct.setdefault(key, Candidate(stored, span.releases[places[stored.release_id]]))
    return [_as_security(candidate) for candidate in distinct.values()]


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


def _kind(candidate: Candidate) -> Kind:
    return candidate.stored.entry.kind


def _is_of(kinds: Sequence[Kind], candidate: Candidate) -> bool:
    entry = candidate.stored.entry
    if not kinds:
        return entry.kind is not Kind.DEFERRED
    if entry.kind in kinds or (Kind.SECURITY in kinds and _cites_advisory(entry)):
        return True
    if Kind.REMOVED in kinds and is_removal(entry):
        return entry.kind in (Kind.BREAKING, Kind.DEPRECATED) or Kind.BREAKING not in kinds
    is_summary = versions.is_month(candidate.release.version or "")
    return is_summary and any(
        in_entry(f"summary_of_{k}", entry.text) for k in kinds if k in _MIXED_IN_SUMMARIES
    )


def _cites_advisory(entry: Entry) -> bool:
    is_shipped = entry.kind not in (Kind.KNOWN_ISSUE, Kind.DEFERRED)
    return is_shipped and any(ref.upper().startswith(("CVE-", "GHSA-")) for ref in entry.refs)


def _also_of_interest(intent: Intent) -> Kind | None:
    """The kind that the list leaves out but should point to."""
    if Kind.BREAKING in intent.kinds and Kind.DEPRECATED not in intent.kinds:
        return Kind.DEPRECATED
    return None if intent.kinds else Kind.DEFERRED


def _headline(count: int, kinds: Sequence[Kind], label: str) -> str:
    is_one_kind = len(kinds) == 1 or " ".join(kinds) in word_groups("kind_words")
    noun = kinds[0].noun(count) if is_one_kind else "entry" if count == 1 else "entries"
    return f"{count:,} {noun} {label}" if count else f"The notes list no {noun} {label}"


def _as_report(answer: Answer, listed: Sequence[Candidate], span: Span) -> Answer:
    """Show what must be read before upgrading, and only count the rest."""
    counts = Counter(_kind(candidate) for candidate in listed if _kind(candidate) in _READ_BEFORE_UPGRADING)
    summary = messages.series(f"{count:,} {kind.noun(count)}" for kind, count in counts.items())
    route = f"{span.label.removeprefix('in ')} ({messages.counted(len(span.releases), 'release')})"
    nothing = "the notes mark nothing as breaking, removed, deprecated or a security fix"
    return replace(
        answer,
        headline=f"Upgrading {route}: {summary or nothing}",
        featured=counts.total(),
        choices=_ways_to_open(listed[counts.total() :], span.label) + answer.choices,
    )


def _ways_to_open(unshown: Sequence[Candidate], label: str) -> tuple[Choice, ...]:
    phrases = {Kind(kinds.split()[0]): words[0] for kinds, words in word_groups("kind_words").items()}
    return tuple(
        Choice(f"{count:,} {kind.noun(count)}", f"list {phrases[kind]} {label}")
        for kind, count in Counter(map(_kind, unshown)).items()
    )

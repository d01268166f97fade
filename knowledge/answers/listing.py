"""Answering with a list: what is new in a release, a range of them, or a period."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from knowledge.answers import wording
from knowledge.answers.intent import Intent
from knowledge.answers.spans import Span
from knowledge.library import Library
from knowledge.model import Answer, Choice, Kind, Verdict
from knowledge.search import terms
from knowledge.search.features import Candidate, agrees
from knowledge.search.finder import holding
from knowledge.vocabulary import word_groups

MOST_RELEASES = 1000
_ORDER = {kind: place for place, kind in enumerate(Kind)}
_READ_BEFORE_UPGRADING = (Kind.SECURITY, Kind.BREAKING, Kind.REMOVED, Kind.DEPRECATED, Kind.KNOWN_ISSUE)


def listing(library: Library, question: str, intent: Intent, span: Span) -> Answer | None:
    """None if the question's other words fit no entry, and so may have been a search after all."""
    if len(span.releases) > MOST_RELEASES:
        cut = f"Only the newest {MOST_RELEASES:,} of {len(span.releases):,} releases are listed"
        span = replace(span, releases=span.releases[:MOST_RELEASES], remarks=(*span.remarks, cut))
    entries = _narrowed(library, intent.narrowing, _entries(library, span))
    if intent.narrowing and not entries and intent.subject and not intent.period:
        return None
    listed = sorted(
        (c for c in entries if _is_of(intent.kinds, c)), key=lambda c: _ORDER[c.stored.entry.kind]
    )
    label = f"for {intent.narrowing} {span.label}" if intent.narrowing else span.label
    is_report = span.is_upgrade and not intent.kinds and not intent.narrowing and bool(listed)
    urgent = sum(candidate.stored.entry.kind in _READ_BEFORE_UPGRADING for candidate in listed)
    unshown = [c for c in entries if c.stored.entry.kind is Kind.DEFERRED] if not intent.kinds else []
    if is_report:
        unshown += listed[urgent:]
    elif span.is_upgrade and Kind.BREAKING in intent.kinds:
        unshown = [c for c in entries if c.stored.entry.kind is Kind.DEPRECATED]
    return Answer(
        question,
        Verdict.ANSWER,
        _report_headline(listed, span) if is_report else _headline(listed, intent, label),
        tuple(map(wording.quote, listed)),
        featured=urgent if is_report else len(listed),
        is_listing=True,
        releases=span.releases,
        dateline=span.dateline,
        remarks=span.remarks,
        choices=_ways_to_open(unshown, label),
    )


def _entries(library: Library, span: Span) -> list[Candidate]:
    """Newest first, with an entry that several releases repeat given once."""
    releases = {release.id: (place, release) for place, release in enumerate(span.releases)}
    had = {
        stored.entry.text for stored in library.catalog.entries_of(release.id for release in span.already_had)
    }
    distinct: dict[object, Candidate] = {}
    for stored in sorted(
        library.catalog.entries_of(releases), key=lambda stored: releases[stored.release_id][0]
    ):
        entry = stored.entry
        if not (entry.refs and entry.text in had):
            key = (stored.project_id, entry.kind, entry.component, entry.text)
            distinct.setdefault(key, Candidate(stored, releases[stored.release_id][1]))
    return list(distinct.values())


def _narrowed(library: Library, words: str, entries: Sequence[Candidate]) -> list[Candidate]:
    """The entries of the component that the words name or, if they name none, those that have the words."""
    wanted = set(terms.terms(words.lower()))
    in_component = [
        c for c in entries if wanted and wanted <= _component_terms(c.stored.entry.component or "")
    ]
    return in_component or holding(library, words, entries)


def _component_terms(component: str) -> set[str]:
    return {*terms.terms(component), *terms.terms(component.lower())}


def _is_of(kinds: Sequence[Kind], candidate: Candidate) -> bool:
    entry = candidate.stored.entry
    if not kinds:
        return entry.kind is not Kind.DEFERRED
    if entry.kind is Kind.BREAKING and kinds[0] is Kind.REMOVED and len(kinds) == 2:
        return agrees(Kind.REMOVED, candidate.stored)
    return entry.kind in kinds or (Kind.SECURITY in kinds and _is_security_fix(candidate))


def _is_security_fix(candidate: Candidate) -> bool:
    entry = candidate.stored.entry
    cites_advisory = any(ref.upper().startswith(("CVE-", "GHSA-")) for ref in entry.refs)
    return cites_advisory and entry.kind not in (Kind.KNOWN_ISSUE, Kind.DEFERRED)


def _headline(listed: Sequence[Candidate], intent: Intent, label: str) -> str:
    is_one_kind = len(intent.kinds) == 1 or " ".join(intent.kinds) in word_groups("kind_words")
    count = wording.counted(len(listed), intent.kinds if is_one_kind else ())
    return f"{count} {label}" if listed else f"The notes list {count[0].lower()}{count[1:]} {label}"


def _report_headline(listed: Sequence[Candidate], span: Span) -> str:
    counts = Counter(candidate.stored.entry.kind for candidate in listed)
    urgent = [wording.counted(counts[kind], [kind]) for kind in _READ_BEFORE_UPGRADING if counts[kind]]
    summary = (
        wording.series(urgent) or "the notes mark nothing as breaking, removed, deprecated or a security fix"
    )
    releases = f"{len(span.releases)} release{'s' * (len(span.releases) != 1)}"
    return f"Upgrading {span.label.removeprefix('in ')} ({releases}): {summary}"


def _ways_to_open(unshown: Sequence[Candidate], label: str) -> tuple[Choice, ...]:
    counts = Counter(candidate.stored.entry.kind for candidate in unshown)
    phrases = {Kind(kinds.split()[0]): words[0] for kinds, words in word_groups("kind_words").items()}
    return tuple(
        Choice(wording.counted(counts[k], [k]), f"list {phrases[k]} {label}") for k in Kind if counts[k]
    )

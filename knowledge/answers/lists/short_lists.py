"""A long list cut down to what matters most: the risks of an upgrade, or the highlights of a release."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from knowledge.answers import messages
from knowledge.answers.lists import all_clear
from knowledge.answers.lists.entry_list import EntryList, quoted
from knowledge.classify import kinds_of
from knowledge.types import Answer, Kind, Quote, Verdict

_LONGEST_SUMMARY = 10  # entries
_KINDS_IN_SUMMARY = 4
_BREAKS = (Kind.BREAKING, Kind.REMOVED)
_READ_BEFORE_UPGRADING = (Kind.SECURITY, *_BREAKS, Kind.DEPRECATED, Kind.KNOWN_ISSUE)
_LOST_BY_GOING_BACK = (Kind.SECURITY, Kind.ADDED, Kind.FIXED)


def upgrade_report(entries: EntryList) -> Answer:
    reply, span = entries.answer(), entries.span
    shown = [quote for quote in reply.quotes if quote.entry.kind in _READ_BEFORE_UPGRADING]
    findings = [_tally(shown)] if shown else []
    if not any(kind in _BREAKS for quote in shown for kind in kinds_of(quote.entry)):
        # To show no breaking change is to give an all-clear, so it is hedged as one.
        similar = all_clear.lookalikes(_BREAKS, entries.entries)
        doubts = all_clear.doubts(entries.context, replace(entries.intent, kinds=_BREAKS), span, similar)
        findings.append(", but ".join(["nothing is marked as a breaking change", *doubts[:1]]))
        shown = list(dict.fromkeys([*shown, *quoted(similar)]))
        if all_clear.gaps(entries.intent, span):
            reply = replace(reply, verdict=Verdict.MAYBE)
    route = f"{span.label.removeprefix('in ')} ({messages.counted(len(span.releases), 'release')})"
    return _showing(shown, f"Upgrading {route}: {'; '.join(findings)}", reply, entries)


def downgrade_report(entries: EntryList) -> Answer:
    """Going back gives up what was added and fixed. What was removed returns, which harms nobody."""
    reply = entries.answer()
    lost = [quote for quote in reply.quotes if quote.entry.kind in _LOST_BY_GOING_BACK]
    headline = f"Going back undoes the changes {entries.span.label}: {_tally(lost or reply.quotes)}"
    return _showing(lost or reply.quotes, headline, reply, entries)


def summary(entries: EntryList) -> Answer:
    """The project's own highlights or, failing those, the first few of the most pressing kinds."""
    reply, label = entries.answer(), entries.span.label
    quotes = reply.quotes
    if highlights := [quote for quote in quotes if quote.entry.is_highlight]:
        headline = f"{messages.counted(len(highlights), 'highlight')} of {len(quotes):,} entries {label}"
        return _showing(highlights, headline, reply, entries)
    if len(quotes) <= _LONGEST_SUMMARY:
        return reply
    kinds = list(dict.fromkeys(quote.entry.kind for quote in quotes))[:_KINDS_IN_SUMMARY]
    groups = ([quote for quote in quotes if quote.entry.kind is kind] for kind in kinds)
    shown = [quote for group in groups for quote in group[: _LONGEST_SUMMARY // len(kinds)]]
    remarks = ("The notes name no highlights, so these are the first of each kind", *reply.remarks)
    headline = f"{label.removeprefix('in ')} in short: {_tally(quotes)}"
    return _showing(shown, headline, replace(reply, remarks=remarks), entries)


def _showing(shown: Sequence[Quote], headline: str, reply: Answer, entries: EntryList) -> Answer:
    """The other entries wait behind a choice for each of their kinds."""
    featured = set(shown)
    rest = [quote for quote in reply.quotes if quote not in featured]
    offers = entries.ways_to_open(quote.entry.kind for quote in rest) + reply.choices
    return replace(reply, headline=headline, quotes=(*shown, *rest), featured=len(shown), choices=offers)


def _tally(quotes: Iterable[Quote]) -> str:
    counts = Counter(quote.entry.kind for quote in quotes)
    return messages.series(
        (f"{count:,} {kind.noun(count)}" for kind, count in counts.items()), most=len(Kind)
    )

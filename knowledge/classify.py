"""The one answer to "is this entry a security fix, breaking, a removal or a revert?".

The parser files each entry under one kind, mostly by its heading. But an entry can be several things at once,
and its words can say more than its heading does. Lists, counts, buttons, subscriptions and watches all ask
here, so that they cannot disagree.
"""

import re
from functools import lru_cache

from knowledge import versions
from knowledge.text.tokenizer import split_lead_body_code
from knowledge.types import Entry, Kind, Release

# These headings say that something changed, and leave it to the entry's words to say how.
VAGUE_KINDS = (Kind.BREAKING, Kind.CHANGED, Kind.OTHER)
NOT_SHIPPED = (Kind.KNOWN_ISSUE, Kind.DEFERRED)
# An entry of these kinds contradicts no verb of a question.
NEUTRAL_KINDS = (*VAGUE_KINDS, *NOT_SHIPPED, Kind.PERFORMANCE)
_LONGEST_READ = 1500

_CODE = re.compile(r"`([^`]+)`")
# "Reverted the new cache", "The change was rolled back"; but not "falls back, then reverts to TCP".
_REVERT = re.compile(
    r"(?:^|[.:;)\]]\s+|\b(?:we|is|was|were|been|release|version|partially|temporarily)\s+)\W*"
    r"(?:revert(?:s|ed|ing)?|roll(?:s|ed)? ?back|back(?:s|ed)? ?out|undo|undid)\b(?! (?:back )?to\b)",
    re.IGNORECASE,
)
# "Reapply the new cache", "Revert "Revert the new cache"".
_REAPPLIED = re.compile(r"^\W*(re-?(appl|land|introduc|add|enabl|instat)|revert\W+revert)", re.IGNORECASE)
# "Removed `dry`", "cli: drop Python 3.8", "`dry` is no longer supported"; but not "Removed unneeded copies".
_REMOVAL = re.compile(
    r"(^|[:)\]] |(?-i:\b[A-Z]{4,20} )|\b(we|also|finally|release) )(remove[ds]?|drop(ped|s)?)\b"
    r"(?! (superfluous|unn|redund))"
    r"|\b(is|are|was|were|been)( now| also| finally)? (removed|dropped|no longer (supported|available))\b",
    re.IGNORECASE,
)
# "Added a timer, which was later reverted".
_REVERTS_ITSELF = re.compile(
    r"\b(subsequent(ly)?|later|then)\W+(\w+ )?(revert(s|ed)?|back(ed)? ?out|roll(ed)? ?back)", re.IGNORECASE
)
# "Deprecate `dry`", "`dry` is deprecated"; but not "Silence a deprecated warning".
_DEPRECATION = re.compile(r"\bdeprecat(e|es|ed|ing)\b(?! warning)", re.IGNORECASE)
# Words that hint at a kind. They are too loose for a list, and good enough to rank by.
_HINTS = {
    Kind.FIXED: re.compile(r"\b(?:fix|bug|regression)", re.IGNORECASE),
    Kind.ADDED: re.compile(r"^\W*(?:add|new|introduc|implement|support|allow)|\bcan now", re.IGNORECASE),
    Kind.REMOVED: re.compile(r"(?<!\bbe )\b(?:remove[ds]?|drop(?:ped|s)?)\b", re.IGNORECASE),
    Kind.DEPRECATED: re.compile(r"\bdeprecat", re.IGNORECASE),
}
# FBGEMM publishes monthly summaries in prose, where one sentence may tell of changes of several kinds.
_IN_MONTHLY_SUMMARY = {
    Kind.FIXED: re.compile(r"\b(bug ?)?fix(e[sd])?\b", re.IGNORECASE),
    Kind.ADDED: re.compile(r"\b(features?|add(ed|s)|introduc\w+|support (for|in))\b", re.IGNORECASE),
    Kind.PERFORMANCE: re.compile(r"\b(performance|throughput|faster|latency)\b", re.IGNORECASE),
}


def kinds_of(entry: Entry, release: Release | None = None) -> tuple[Kind, ...]:
    """Every kind that an entry is, the most pressing first. A list of any of these kinds includes it."""
    return _kinds(entry, bool(release and versions.is_month(release.version or "")))


def main_kind(entry: Entry) -> Kind:
    """Where an entry goes in a list that shows each entry once."""
    return kinds_of(entry)[0]


def is_removal(entry: Entry) -> bool:
    """By its heading or, under a vague one, by its first sentence."""
    if entry.kind in (*VAGUE_KINDS, Kind.DEPRECATED):
        return says_removed(entry)
    return entry.kind is Kind.REMOVED


def says_removed(entry: Entry) -> bool:
    return ending_in(first_sentence(entry)) is Kind.REMOVED


def ending_in(sentence: str) -> Kind | None:
    """Whether a sentence says that something is removed, or else that it is deprecated."""
    prose = without_code(sentence)
    if _REMOVAL.search(prose):
        return Kind.REMOVED
    return Kind.DEPRECATED if _DEPRECATION.search(prose) else None


def may_be(kind: Kind, entry: Entry) -> bool:
    """Whether an entry could answer "when was it fixed?", or added, deprecated or removed."""
    if entry.kind is kind or (kind, entry.kind) == (Kind.FIXED, Kind.SECURITY):
        return True
    heading_allows = entry.kind in NEUTRAL_KINDS or kind in (Kind.REMOVED, Kind.DEPRECATED)
    return heading_allows and bool(_HINTS[kind].search(entry.text[:300]))


def is_revert(entry: Entry) -> bool:
    sentence = first_sentence(entry)
    return bool(_REVERT.search(sentence)) and not _REAPPLIED.search(sentence)


def mentions_revert(entry: Entry) -> bool:
    """As `is_revert`, but any sentence may say so."""
    return bool(_REVERT.search(entry.text[:4000])) and not is_reapplied(entry)


def is_reapplied(entry: Entry) -> bool:
    """Whether it brings back a change that was reverted."""
    return bool(_REAPPLIED.search(entry.text))


def reverts_itself(entry: Entry) -> bool:
    """Whether it tells of a change and then of its undoing, as FBGEMM's monthly summaries may."""
    return bool(_REVERTS_ITSELF.search(entry.text))


def first_sentence(entry: Entry) -> str:
    return split_lead_body_code(entry.text[:_LONGEST_READ])[0]


def without_code(text: str) -> str:
    """The text, at the same length, where `drop` the method cannot pass for "drop" the verb."""
    return _CODE.sub(lambda code: "_" * len(code[0]), text)


@lru_cache(maxsize=4096)
def _kinds(entry: Entry, is_monthly_summary: bool) -> tuple[Kind, ...]:
    if entry.kind in NOT_SHIPPED:
        return (entry.kind,)
    found = {entry.kind, *entry.other_kinds}
    if any(ref.upper().startswith(("CVE-", "GHSA-")) for ref in entry.refs):
        found.add(Kind.SECURITY)
    if is_removal(entry):
        found.add(Kind.REMOVED)
    if is_monthly_summary:
        found.update(kind for kind, words in _IN_MONTHLY_SUMMARY.items() if words.search(entry.text))
    return tuple(kind for kind in Kind if kind in found)

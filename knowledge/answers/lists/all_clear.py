"""An empty list is a claim: "no breaking changes". This finds the reasons not to make it."""

import re
from collections.abc import Sequence
from weakref import WeakKeyDictionary

from knowledge import versions
from knowledge.answers import messages
from knowledge.answers.context import Context
from knowledge.answers.coverage import advisories
from knowledge.answers.release_ranges import Span
from knowledge.classify import NOT_SHIPPED, is_marked, kinds_of, may_break
from knowledge.questions.intent import Intent
from knowledge.search.features import Candidate
from knowledge.timeline import Timeline
from knowledge.types import Kind

_RECENT = 150  # releases; what a project marked before these says nothing of its habits now
_BATCH = 10
_LONGEST_READ = 1500

# A timeline is replaced whenever its project changes, and takes what was learned of it along.
_MARKS: WeakKeyDictionary[Timeline, dict[Kind, bool]] = WeakKeyDictionary()

_MIGRATION = re.compile(r"migrat|upgrad(?:ing|e (?:guide|notes))", re.IGNORECASE)  # in a heading
# Words too weak to file an entry under a kind, and strong enough to forbid saying that there is none.
_HINTS = {
    kind: re.compile(rf"\b(?:{words})", re.IGNORECASE | re.VERBOSE)
    for kind, words in {
        Kind.BREAKING: r"""
            no\ longer | any\ ?more | now\ (?:requires?|raises?|throws?|returns?|fails?|rejects?|must)
            | (?:by|the|new)\ default | defaults?\ (?:to|value|is|of|for) | renam | minimum | required\b
            | incompatib | breaking\b | behaviou?r | disallow | forbid | stricter
            | do(?:n't|\ not)\ (?:allow|accept|support)""",
        Kind.SECURITY: r"""
            vulnerab | attack | exploit | malicious | untrusted | (?:sql|code|command|shell|header)\ injection
            | (?:path|directory)\ traversal | denial.of.service | redos | xss | csrf | ssrf | smuggl
            | security\ (?:fix|issue|release|patch|advisor|harden|reason|risk) | buffer\ overflow
            | sensitive\ (?:header|data|info) | (?:authorization|cookie)`?\ header
            | stripped\b.{0,120}\bredirect | symlinks?\b.{0,80}\boutside
            | leak\w*\ (?:\w+\ )?(?:credential|secret)""",
        Kind.REMOVED: r"remov(?:ed?|es|al)\b | drop(?:ped|s)?\b | delet(?:ed?|es)\b | no\ longer",
        Kind.DEPRECATED: r"deprecat",
        Kind.KNOWN_ISSUE: r"known\ (?:issue|bug|problem|limit)",
        Kind.PERFORMANCE: r"perf\b | performance | faster | speed | optimi[sz] | slow",
        Kind.ADDED: r"add(?:ed|s)?\b | new\b | introduc | can\ now | support\ for",
        Kind.FIXED: r"fix | bug | regression | crash",
    }.items()
}

# These are read under any heading. A fix that "no longer accepts" something may break whoever sent it.
_STRONG_HINTS = {
    Kind.BREAKING: re.compile(
        r"""\bno\ longer\ (?:be\ )?(?:accept|allow|permit|support) | \bnow\ (?:limited|restricted)\ to
        | \b(?:old|previous|former|different)\ behaviou?r | \bchange\ (?:in|of)\ behaviou?r
        | \bbehaviou?r(?:al)?\ (?:(?:is|was|has|has\ been)\ )?(?:change|revert)""",
        re.IGNORECASE | re.VERBOSE,
    ),
    Kind.REMOVED: re.compile(r"(?:^|\. )Remove[sd]? `[\w.]+`\."),  # a sentence that says only that
}


def lookalikes(kinds: Sequence[Kind], entries: Sequence[Candidate]) -> list[Candidate]:
    """The entries that are not of these kinds, but read a little like them."""

    def reads_like(kind: Kind, candidate: Candidate) -> bool:
        own = kinds_of(candidate.stored.entry, candidate.release)
        if any(each in own for each in (*kinds, *NOT_SHIPPED, Kind.DOCS)):
            return False
        if kind is Kind.BREAKING and may_break(candidate.stored.entry):
            return True
        if (
            kind is Kind.BREAKING
            and own[0] is Kind.CHANGED
            and _is_new_major(candidate.release.version or "")
        ):
            return True  # rich 14.0.0 is a major version for two changes that it files under "Changed"
        if kind is Kind.BREAKING and any(map(_MIGRATION.search, candidate.stored.entry.headings)):
            return True  # as in FastAPI 0.100.0
        text = candidate.stored.entry.text[:_LONGEST_READ]
        if kind in _STRONG_HINTS and _STRONG_HINTS[kind].search(text):
            return True
        # A fix "no longer crashes" and a feature has a "default", and neither breaks anything. But a
        # security fix mostly works by refusing what was allowed.
        is_vague = own[0] in (Kind.CHANGED, Kind.OTHER) or (kind, own[0]) == (Kind.BREAKING, Kind.SECURITY)
        may_hide = is_vague or kind in (Kind.SECURITY, Kind.DEPRECATED, Kind.KNOWN_ISSUE, Kind.PERFORMANCE)
        return may_hide and bool(_HINTS[kind].search(text))

    return [c for c in entries if any(reads_like(kind, c) for kind in kinds if kind in _HINTS)]


def gaps(intent: Intent, span: Span) -> list[str]:
    """What was not understood of the question, and what is not held of the notes."""
    found = list(span.gaps)
    if intent.unread_words:
        found.append(f"I did not understand “{intent.unread_words[:100]}”")
    elif intent.is_guess:
        found.append("I may have misread the question")
    return found


def doubts(context: Context, intent: Intent, span: Span, similar: Sequence[Candidate]) -> list[str]:
    """Every reason not to say that the span has no entry of the intent's kinds, the gravest first."""
    found = gaps(intent, span)
    if silence := unmarked(context, intent.kinds, span):
        found.append(silence)
    if count := len(similar):
        found.append(
            f"{messages.counted(count, 'change')} {'reads' if count == 1 else 'read'} a little like one"
        )
    return found


def unmarked(context: Context, kinds: Sequence[Kind], span: Span) -> str | None:
    """Why the notes' silence about these kinds means little, if so."""
    if kinds and (never := never_marked(context, kinds[0], span)):
        return never
    majors = [release.version for release in span.releases if _is_new_major(release.version or "")]
    return f"{majors[0]} is a new major version" if Kind.BREAKING in kinds and majors else None


def never_marked(context: Context, kind: Kind, span: Span) -> str | None:
    """Says so if the project's notes never file anything under this kind."""
    projects = {release.project for release in span.releases}
    if len(projects) != 1:
        return None
    project = context.directory.find(projects.pop())
    known = _MARKS.setdefault(context.timeline(project), {})
    if kind not in known:
        known[kind] = _ever_marks(context, context.timeline(project), kind)
    return None if known[kind] else f"{project.name} does not mark {kind.noun(2)} in its notes"


def _ever_marks(context: Context, timeline: Timeline, kind: Kind) -> bool:
    recent = timeline.releases[: -_RECENT - 1 : -1]
    # A project with a "Removed" heading does mark what breaks, as Keep a Changelog has it.
    marks = {kind, Kind.REMOVED} if kind is Kind.BREAKING else {kind}
    for start in range(0, len(recent), _BATCH):
        entries = context.index.catalog.entries_of(release.id for release in recent[start : start + _BATCH])
        if any(is_marked(stored.entry, mark) for stored in entries for mark in marks):
            return True
        if kind is Kind.SECURITY and any(advisories(stored.entry) for stored in entries):
            return True
    return False


def _is_new_major(version: str) -> bool:
    """3.0.0 is, but not a year's first release such as 2031.0."""
    major, *rest = versions.numbers(version) or (0,)
    return 0 < major < 1000 and bool(rest) and not any(rest)

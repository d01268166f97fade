"""The one answer to "is this entry a security fix, breaking, a removal or a revert?".

The parser files each entry under one kind, mostly by its heading. But an entry can be several things at once,
and its words can say more than its heading does. Lists, counts, buttons, subscriptions and watches all ask
here, so that they cannot disagree.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from knowledge import versions
from knowledge.statements.clauses import without_code
from knowledge.statements.flaws import advisories_cited, advisories_fixed
from knowledge.statements.names import INTERNAL_KINDS, NameEvent, name_statements
from knowledge.statements.noun_phrases import TIDYING
from knowledge.statements.platforms import PlatformEvent, platform_statements
from knowledge.text.lazy_regex import lazy_regex
from knowledge.text.platforms import is_platform
from knowledge.text.tokenizer import split_lead_body_code
from knowledge.types import Entry, Kind, Origin, Release

# These headings say that something changed, and leave it to the entry's words to say how.
VAGUE_KINDS = (Kind.BREAKING, Kind.CHANGED, Kind.OTHER)
NOT_SHIPPED = (Kind.KNOWN_ISSUE, Kind.DEFERRED)
ENDING_KINDS = (Kind.REMOVED, Kind.DEPRECATED)
MOST_REFS = 6  # an entry that cites more is a lump of changes, so a shared ref proves nothing
# An entry of these kinds contradicts no verb of a question.
NEUTRAL_KINDS = (*VAGUE_KINDS, *NOT_SHIPPED, Kind.PERFORMANCE)
_LONGEST_READ = 1500
_OPENING = 400  # characters

# "Reverted the new cache", "The change was rolled back"; but not "falls back, then reverts to TCP".
_REVERT = lazy_regex(
    r"(?:^|[.:;)\]]\s+|\b(?:we|is|was|were|been|release|version|partially|temporarily)\s+)\W*"
    r"(?:revert(?:s|ed|ing)?|roll(?:s|ed)? ?back|back(?:s|ed)? ?out|undo|undid)\b(?! (?:back )?to\b)",
    re.IGNORECASE,
)
# "Reapply the new cache", "Revert "Revert the new cache"".
_REAPPLIED = lazy_regex(r"^\W*(re-?(appl|land|introduc|add|enabl|instat)|revert\W+revert)", re.IGNORECASE)
# "Removed `dry`", "cli: drop Python 3.8", "`dry` is no longer supported"; but not "Removed unneeded copies".
_REMOVAL = lazy_regex(
    r"(^|[:)\]] |(?-i:\b[A-Z]{4,20} )|\b(we|also|finally|release) )(remove[ds]?|drop(ped|s)?)\b"
    r"(?! (superfluous|unn|redund))"
    r"|\b(is|are|was|were|been)( now| also| finally)? (removed|dropped|no longer (supported|available))\b",
    re.IGNORECASE,
)
_SUPPORT_ENDS = lazy_regex(r"\bSupport for .{1,120}? (?:is|are|has been) (?:now )?(?:removed|dropped)")
# "Added a timer, which was later reverted", "NOTE: This change was reverted in 2.6.1".
_REVERTS_ITSELF = lazy_regex(
    r"\b(subsequent(ly)?|later|then)\W+(\w+ )?(revert(s|ed)?|back(ed)? ?out|roll(ed)? ?back)"
    r"|\bthis (change|fix|feature) (was|has been) (reverted|backed out|rolled back) in\b",
    re.IGNORECASE,
)
# "Deprecate `dry`", "`dry` is deprecated"; but not "Silence a deprecated warning".
_DEPRECATION = lazy_regex(r"\bdeprecat(e|es|ed|ing)\b(?! warning)", re.IGNORECASE)
_DEPRECATES = lazy_regex(
    r"(?:is|are|now|and|been|[.:]) deprecated|deprecat(?:es?\b|ion warn)|will be", re.IGNORECASE
)
# "Fixed a denial of service", "Prevent SQL injection", "Stop leaking the password"; but not a part called
# security, such as FastAPI's "security schemes".
_SECURITY = lazy_regex(
    r"(?<!not )\bvulnerab|\bcve[ -]\d{4}|\b(?:xss|ssrf|redos)\b|(?-i:\b(?:DoS|RCE)\b)|denial.of.service"
    r"|\bsecurity (?:fix|issue|release|advisor|hole|bug|patch|problem|risk|concern|flaw|reason)|open redirect"
    r"|\b(?:sql|command|shell|code|header|crlf|html|script|template|log|options?|argument) injection"
    r"|\bdirectory.traversal (?:attack|issue|bug)|\b(?:path|symlink) traversal|cross.site scripting"
    r"|request smuggling|prototype pollution|(?:arbitrary|remote) code execution|execute arbitrary"
    r"|(?:decompression|zip).bomb|\battack(?:s|ers?)?\b|\bmalicious|specially.crafted"
    r"|\b(?:symlink|extract|install)[^.]{0,80}\boutside (?:of )?the (?:\w+ ){0,2}(?:archive|directory)"
    r"|\bheaders?\b[^.]{0,80}\bstrip[^.]{0,60}\bredirect"
    r"|\bleak\w* (?:\S+ ){0,3}(?:credentials|passwords?|secrets|sensitive)",
    re.IGNORECASE,
)
_SCANNERS = lazy_regex(r"\b(?:reports?|positives?) from [^.]{0,40}\bscanners", re.IGNORECASE)
# A flaw in the project's own builds is not in what it ships.
_OF_BUILDS = lazy_regex(r"\bgha\b|\bgithub\b[^.]{0,60}\bworkflows?\b", re.IGNORECASE)
# A scanner's own "Fix a false positive for SQL injection".
_FALSE_POSITIVE = lazy_regex(r"[^.]*\bfalse.positive", re.IGNORECASE)
# "Remove a runtime warning", "Drop unused imports"
_TIDYING = lazy_regex(
    r"\W*(?:\w+: )?(?:remov|drop|delet)\w* (?:(?:_+,? )+and (?=_))?"
    r"(?:(?!(?:and|deprecated|from|in|for|of|to)\b)\S+ ){0,3}?"
    rf"(?:{TIDYING}|unused|unreachable|dead|broken|outdated|stale|leftover|warnings?|workarounds?|hacks?"
    r"|comments?|prints?(?: statements?)?(?= ?[.(#]|$)|pins?|(?:uses?|usages?|mentions?) of"
    r"|(?:references?|calls?) to|dependenc(?:y|ies)|experimental status)\b",
    re.IGNORECASE,
)
# What goes is not the users': a file of the project's own build, or what a linter warns them of.
_NOT_THEIRS = lazy_regex(
    r"\b(?:remov|drop|delet)\w* (?:the )?`?(?:setup\.(?:cfg|py)|manifest\.in|tox\.ini|\.travis\.yml)`?"
    r"(?: file)?(?: ?[.,(#]| in favou?r|$)|^(?:\[\S+\] )?(?:warn|detect|flag|report)s? (?:that|when|if)\b",
    re.IGNORECASE,
)
_FOR_CONTRIBUTORS = lazy_regex(r"contributor.facing|for (?:contributors|maintainers)", re.IGNORECASE)
_CHORE_LABEL = lazy_regex(r"\W*(?:ci|docs?|documentation|readme|tests|translations)\W*", re.IGNORECASE)
# "Fix flaky tests", "Drop the nightly job from CI". To a test runner, "in tests" means its users' tests.
_CHORE = lazy_regex(
    r"\W*(?:fix|remov|drop|delet|updat|correct)\w* (?:(?:(?!and |when )\S+ ){0,8}?(?:in|from) (?:the |our )?"
    r"(?:ci(?! env)|readme|docs|documentation|changelog|(?:(?<=the )|(?<=our )|unit )tests|test suite"
    r"|(?:test|dev)\w* (?:requirements|dependencies))\b"
    r"|(?:(?:an?|the|some|few|more|minor|small|old|flaky|failing|broken|unit) )*"
    r"(?:ci|readme|badges?|typos?(?!.*__)|(?:docs?|documentation|tests?|lint\w*)"
    r"(?: (?:build|links?|job|failures?))?(?= ?[.(#]| for | on |$))\b)",
    re.IGNORECASE,
)
# Under a heading such as "Internal", what follows these only says how: "Update tests, remove old cases".
_HOUSEKEEPING = lazy_regex(
    r"\W*(?:updat|refactor|tweak)\w* (?:the )?(?:tests?|ci|docs|sponsors?|contributors|funding)(?: \w+)?[,:]",
    re.IGNORECASE,
)
# "Welcome to Kiln 5.2!", "Kiln 1.2.1 fixes two security issues in 1.2", "This release has many bug fixes".
_INTRODUCTION = lazy_regex(
    r"\W*(?:welcome to \D{0,30}\d|this release (?:continues (?!to)|focuses on|represents)[^`]*$"
    r"|(?:this (?:is|(?:\w+ )?release|version)|(?:\w+ ){1,2}v?\d+\.\d\S*) "
    r"(?:(?!\. )[^`]){0,120}?\b(?:(?:an?|one) (?:security issue|bug|regression)(?: with sev| in \d| and|[,.])"
    r"|an? (?:\w+ ){1,4}issue in \d[\d.]*$"
    r"|(?:bugs|(?:bug.?|security |of |many |several )fixes|issues|changes|regressions|vulnerabilities"
    r"|features|improvements)\b(?! (?:where|when|with|that|the) (?!severity))))",
    re.IGNORECASE,
)
_PROTECTS = lazy_regex(r"\b(?:fix|prevent|protect|mitigat|guard|reject|avoid|strip)", re.IGNORECASE)
# "This is a breaking change", "May break existing code", "To restore the old behaviour, pass `dry`".
_BREAKING = lazy_regex(
    r"^\W*breaking\b|(?-i:\bBREAKING\b)|\bbreaking (?:api )?change|\bbc.break|\bbackwards?.incompat"
    r"|\b(?:not|breaks?) backwards?.compat|\bincompatible change"
    r"|\b(?:may|might|could|can|will) break (?:\w+ ){0,2}(?:code|users|scripts|existing)"
    r"|\bto (?:restore|recover|retain|keep|preserve|get) the (?:old|previous|former) behaviou?r",
    re.IGNORECASE,
)
# Before such words, these take them back: "no breaking changes", "fixes a breaking change".
_NOT_BREAKING = lazy_regex(
    r"\b(?:no|not|non|n't|nor|without|avoid\w*|(?<!the )(?<!this )(?<!security )fix(?:e[sd])?|revert\w*"
    r"|accidental\w*|unintentional\w*|erroneous(?= $)|future|upcoming|due to|because of|would|about|document)"
    r"\b[^.;:,]*$",
    re.IGNORECASE,
)
# "Before, it was a number, which could break your code" tells of the fault, and not of its fix.
_USED_TO_BREAK = lazy_regex(r"\b(?:Before|Previously|used to)\b(?:(?!\bnow\b)[^.;])*\bcould break")
# "`fire` no longer accepts floats", as opposed to "no longer crashes".
_NO_LONGER = lazy_regex(
    r"\bno longer (?:be )?(?:support|accept|allow|permit|available|export|provide|recogni[sz]e)"
    r"|\bcan no longer be\b",
    re.IGNORECASE,
)
_NEW_DEFAULT = lazy_regex(
    r"\bdefault\b[^.]{0,80}\b(?:changed|is now|from)\b|\bchange[ds]? (?:the )?default|\bnow defaults\b",
    re.IGNORECASE,
)
# "Now raises an error", "The default is now 30": often harmless, and sometimes what breaks an upgrade.
_CHANGES_BEHAVIOUR = lazy_regex(
    r"\bno longer\b|\bnow (?:\w+ )?(?:raise|throw|error|fail|reject|return|default|require|an error)|\brenam"
    rf"|{_NEW_DEFAULT.pattern}|\bmust now\b|\bstricter\b"
    r"|\b(?:now|enabled?|disabled?)\b[^.]{0,60}\bby default\b",
    re.IGNORECASE,
)
# Most entries have none of these, and looking for them is many times quicker than the patterns are.
_SECURITY_CUES = """vulnerab cve xss ssrf dos rce denial security injection traversal leak scripting redirect
    smuggling pollution arbitrary execution bomb attack malicious crafted outside"""
_BREAKING_CUES = "break compat behavio"
_ENDING_CUES = "remov delet deprecat drop longer defunct moved replac called nam private unexport"
_PLATFORM_CUES = f"{_ENDING_CUES} requir min msrv depend oldest discontinu anymore version support"
# Words that hint at a kind. They are too loose for a list, and good enough to rank by.
_HINTS = {
    Kind.FIXED: lazy_regex(r"\b(?:fix|bug|regression)", re.IGNORECASE),
    Kind.ADDED: lazy_regex(r"^\W*(?:add|new|introduc|implement|support|allow)|\bcan now", re.IGNORECASE),
    Kind.REMOVED: lazy_regex(r"(?<!\bbe )\b(?:remove[ds]?|drop(?:ped|s)?)\b", re.IGNORECASE),
    Kind.DEPRECATED: lazy_regex(r"\bdeprecat", re.IGNORECASE),
}
# FBGEMM publishes monthly summaries in prose, where one sentence may tell of changes of several kinds.
_IN_MONTHLY_SUMMARY = {
    Kind.FIXED: lazy_regex(r"\b(bug ?)?fix(e[sd])?\b", re.IGNORECASE),
    Kind.ADDED: lazy_regex(r"\b(features?|add(ed|s)|introduc\w+|support (for|in))\b", re.IGNORECASE),
    Kind.PERFORMANCE: lazy_regex(r"\b(performance|throughput|faster|latency)\b", re.IGNORECASE),
}


def kinds_of(entry: Entry, release: Release | None = None) -> tuple[Kind, ...]:
    """Every kind that an entry is, the most pressing first. A list of any of these kinds includes it."""
    return _kinds(entry, bool(release and versions.is_month(release.version or "")))


def main_kind(entry: Entry) -> Kind:
    """Where an entry goes in a list that shows each entry once."""
    return kinds_of(entry)[0]


def is_marked(entry: Entry, kind: Kind) -> bool:
    """Whether the project itself files the entry under this kind, and it is more than our reading."""
    return kind is entry.kind or kind in entry.other_kinds


def may_break(entry: Entry) -> bool:
    """Whether it breaks something or reads as if it might. For a project that never says what breaks."""
    if not {Kind.BREAKING, Kind.REMOVED}.isdisjoint(kinds_of(entry)):
        return True
    is_a_change = entry.kind in (Kind.CHANGED, Kind.DEPRECATED)
    return is_a_change and bool(_CHANGES_BEHAVIOUR.search(without_code(first_sentence(entry))))


def is_chore(entry: Entry) -> bool:
    """Whether it is work on the project's CI, tests or docs, which changes nothing for its users."""
    is_grave = is_marked(entry, Kind.BREAKING) or is_marked(entry, Kind.DEPRECATED) or advisories_fixed(entry)
    if is_grave or _is_under(entry, "secur"):
        return False
    if any(map(_FOR_CONTRIBUTORS.search, entry.headings)):
        return True
    if "support" in entry.text[:_OPENING].lower():
        return False
    if entry.kind is Kind.OTHER and entry.headings and _HOUSEKEEPING.match(entry.text):
        return True
    is_labelled = any(map(_CHORE_LABEL.fullmatch, (*entry.headings[-1:], entry.component or "")))
    return is_labelled or bool(_CHORE.match(without_code(entry.text[:_OPENING].partition("\n")[0])))


def is_of_builds(entry: Entry) -> bool:
    return bool(_OF_BUILDS.search(f"{entry.component} {first_sentence(entry)}"))


def is_introduction(entry: Entry) -> bool:
    """Whether it sums up its release. The parser files it as OTHER if other entries tell what it sums up."""
    return not entry.refs and bool(_INTRODUCTION.match(entry.text))


def is_removal(entry: Entry) -> bool:
    """Whether it is mainly a removal: by its heading or, under a vague one, by its first sentence."""
    is_vague = entry.kind in (*VAGUE_KINDS, Kind.DEPRECATED)
    return is_marked(entry, Kind.REMOVED) or (is_vague and says_removed(entry))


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


@lru_cache(maxsize=4096)
def _kinds(entry: Entry, is_monthly_summary: bool) -> tuple[Kind, ...]:
    is_bare = entry.kind is Kind.OTHER and not (entry.other_kinds or entry.refs)
    is_preface = is_bare and _is_under(entry, "secur")  # "Addressed two security issues.", above their list
    if entry.kind in NOT_SHIPPED or is_preface or entry.origin is Origin.CODE:
        return (entry.kind,)
    found = {entry.kind, *entry.other_kinds}
    if is_chore(entry):
        return (entry.kind if entry.kind in (Kind.DOCS, Kind.ADDED, Kind.CHANGED) else Kind.OTHER,)
    if entry.kind in (Kind.REMOVED, Kind.DEPRECATED) and (rather := _kind_if_misfiled(entry)):
        found = found - {entry.kind} | ({rather} if rather is Kind.BREAKING or len(found) == 1 else set())
    if advisories_fixed(entry):
        found.add(Kind.SECURITY)
    if entry.kind is not Kind.DOCS:
        text = f"{entry.kind} {entry.headings[-1:]} {entry.text}".lower()
        readers = _READERS[-2:] if entry.kind is Kind.OTHER and is_introduction(entry) else _READERS
        for cues, read in readers:
            found.update(read(entry) if any(map(text.__contains__, cues)) else ())
    if Kind.SECURITY in found and _is_false_alarm(entry):
        rather = Kind.FIXED if _HINTS[Kind.FIXED].match(entry.text) else Kind.CHANGED
        found = found - {Kind.SECURITY} or {rather}
    if Kind.REMOVED in found and says_removed(entry) and not _DEPRECATES.search(entry.text):
        found.discard(Kind.DEPRECATED)  # many projects list the end of a deprecation under "Deprecations"
    if is_monthly_summary:
        found.update(kind for kind, words in _IN_MONTHLY_SUMMARY.items() if words.search(entry.text))
    if entry.is_no_flaw:
        found = found - {Kind.SECURITY} or {Kind.CHANGED}
    return tuple(kind for kind in Kind if kind in found)


def _is_under(entry: Entry, word: str) -> bool:
    return any(word in heading.lower() for heading in entry.headings)


def _is_tidying(entry: Entry) -> bool:
    """Whether what it removes is nothing that users had, and no heading calls it a removal."""
    opening = without_code(first_sentence(entry))
    is_said = _TIDYING.match(opening) or _NOT_THEIRS.search(first_sentence(entry))
    return not (_is_under(entry, "remov") or "support" in opening) and bool(is_said)


def _kind_if_misfiled(entry: Entry) -> Kind | None:
    """What an entry is instead, if it is filed as a removal or a deprecation and ends nothing."""
    opening = without_code(first_sentence(entry))
    if entry.kind is Kind.REMOVED and _NEW_DEFAULT.search(opening) and not ending_in(opening):
        return Kind.BREAKING
    is_undone = {each.event for each in name_statements(entry)} == {NameEvent.RESTORED}
    return Kind.CHANGED if is_undone or (entry.kind is Kind.REMOVED and _is_tidying(entry)) else None


def _is_false_alarm(entry: Entry) -> bool:
    """Whether it only mentions an advisory, or only quiets a scanner, as esbuild's updates of Go do."""
    is_aside = advisories_cited(entry) and not advisories_fixed(entry)
    is_aside = is_aside and not _SECURITY.search(re.sub(r"(?i)cve|security fix", "", first_sentence(entry)))
    text = entry.text[:_LONGEST_READ]
    is_not_ours = _FALSE_POSITIVE.match(text) or is_of_builds(entry)
    is_quieted = _SCANNERS.search(text) or (is_not_ours and not advisories_fixed(entry))
    return not _is_under(entry, "secur") and bool(is_aside or is_quieted)


def _security_by_wording(entry: Entry) -> Iterator[Kind]:
    # Far into a long entry, or in one that adds a feature, an attack is as likely to be background.
    is_said = _SECURITY.search(without_code(entry.text[:_OPENING]))
    if is_said and (entry.kind is not Kind.ADDED or _PROTECTS.search(first_sentence(entry))):
        yield Kind.SECURITY


def _breaking_by_wording(entry: Entry) -> Iterator[Kind]:
    # An account of a flaw tells last of what its fix breaks.
    prose = without_code(entry.text[: _LONGEST_READ * (4 if is_marked(entry, Kind.SECURITY) else 1)])
    prose = _USED_TO_BREAK.sub("", prose)
    if any(not _NOT_BREAKING.search(prose, 0, found.start()) for found in _BREAKING.finditer(prose)):
        yield Kind.BREAKING


def _endings_by_wording(entry: Entry) -> Iterator[Kind]:
    opening = without_code(first_sentence(entry))
    # pip lists what breaks under "Deprecations and Removals", and there any "no longer" is a loss.
    is_lost = entry.kind is Kind.DEPRECATED and "no longer" in opening and "deprecat" not in opening.lower()
    if is_lost or (entry.kind is Kind.CHANGED and _NO_LONGER.search(opening)):
        yield Kind.BREAKING
    # Among chores, "Remove the lint job" takes nothing from the project's users.
    is_internal = entry.kind is Kind.OTHER and "support for" not in opening
    is_dropped = entry.kind is Kind.BREAKING and _SUPPORT_ENDS.search(entry.text, 0, _LONGEST_READ)
    is_taken = is_removal(entry) and not (is_internal or _is_tidying(entry) or _kind_if_misfiled(entry))
    if is_taken or is_dropped:
        yield Kind.REMOVED


def _endings_of_names(entry: Entry) -> Iterator[Kind]:
    is_internal = entry.kind in INTERNAL_KINDS or _NOT_THEIRS.search(first_sentence(entry))
    for statement in name_statements(_as_announced(entry)):
        if statement.is_certain and not statement.version:
            if statement.event is NameEvent.DEPRECATED:
                yield Kind.DEPRECATED
            elif statement.event is NameEvent.REMOVED and not is_internal:
                yield Kind.BREAKING if statement.is_rename else Kind.REMOVED


def _endings_of_platforms(entry: Entry) -> Iterator[Kind]:
    for statement in platform_statements(_as_announced(entry)):
        # A chore that raises some small library's minimum is the installer's business.
        if statement.is_change and (is_platform(statement.platform) or entry.kind not in INTERNAL_KINDS):
            if statement.is_certain and statement.event is PlatformEvent.DROPPED:
                yield from (Kind.BREAKING, Kind.REMOVED)
            elif statement.event is PlatformEvent.MINIMUM and (statement.is_certain or not statement.version):
                yield Kind.BREAKING
            elif statement.event is PlatformEvent.DEPRECATED:
                yield Kind.DEPRECATED


def _as_announced(entry: Entry) -> Entry:
    """Of a commit, only the title. Its description tells how the work was done, and what it took out."""
    return replace(entry, text=entry.text.partition("\n")[0]) if entry.origin is Origin.COMMIT else entry


_READERS = (
    (_SECURITY_CUES.split(), _security_by_wording),
    (_BREAKING_CUES.split(), _breaking_by_wording),
    (_ENDING_CUES.split(), _endings_by_wording),
    (_ENDING_CUES.split(), _endings_of_names),
    (_PLATFORM_CUES.split(), _endings_of_platforms),
)

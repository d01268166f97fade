"""What a question asks for."""

import datetime as dt
import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import TypedDict

from knowledge.answers.periods import find_period
from knowledge.answers.tagging import PROJECT, VERSION, Word, frame_words, projects_in, tag_words
from knowledge.model import Kind
from knowledge.store.projects import Directory
from knowledge.store.words import Lexicon
from knowledge.vocabulary import word_groups, word_set


class Shape(StrEnum):
    SEARCH = "search"
    LIST = "list"
    LATEST = "latest"
    DATE = "date"
    PROJECTS = "projects"


@dataclass(frozen=True, slots=True)
class Intent:
    shape: Shape
    projects: tuple[str, ...] = ()  # the likeliest first
    subject: str = ""
    sentence: str = ""  # the subject with its small words
    refs: tuple[str, ...] = ()
    wanted: Kind | None = None  # by the question's verb
    has: str | None = None  # "do I have it on 2.6?"
    seen_in: str | None = None  # "broken since 2.6"
    version: str | None = None  # the one release that is asked about
    since: str | None = None
    until: str | None = None
    period: str = ""
    kinds: tuple[Kind, ...] = ()
    narrowing: str = ""  # a list keeps the entries with these words; a follow-up's search does too
    stranger: str = ""  # a name that stands where a project's would, and is none
    wants_latest: bool = False


_REF = re.compile(
    r"https?://[^\s/]+/\S*?/(?:issues|pull|merge_requests)/(\d+)\S*|(?<![\w&])(?:#|gh-)(\d+)\b"
    r"|\b(?:issue|pr|pull request|ticket) (?:number |no\. )?(\d+)\b(?!\.\d)"
    r"|\b(cve-\d{4}-\d{4,}|ghsa(?:-\w{4}){3})\b|\b([\w.-]+/[\w.-]+#\d+)\b",
    re.IGNORECASE,
)
# These patterns read a question's tags: its words in lower case, with <p> and <v> for projects and versions.
_PROJECTS = re.compile(
    r"^(?:(?:list|show|which|what|me|the|all|your|are|known) )*(?:projects|repos|repositories|libraries|packages)"
    r"(?: (?:do|does|can|are|you|it|we|i|is|there|know|follow|track|have|ask|about|of|cover|followed|tracked|indexed))*$"
    r"|^what (?:do|does) (?:you|it) (?:know|follow|track)(?: about)?$"
)
_ASKS_WHEN = re.compile(
    r"\bwhen (?:was|were|did|is|does|do|will)\b|\bsince when\b|\b(?:which|what) (?:<p> )?(?:version|release)\b"
)
_ASKS_LIST = re.compile(
    r"\bwhat(?:s| is| was| has| has been| got| will| would| else)? (?:new|changed|changes|fixed|added|removed|deprecated|breaks?)\b"
    r"|\b(?:fixes|bugfixes|changes|features|deprecations|removals|additions|improvements|vulnerabilities|known issues)\b"
    r"|^(?:list|anything new)\b"
)
_LATEST = re.compile(
    r"\b(?:latest|newest|current|last|most recent)\b|^(?:which|what) (?:version|release) (?:is|of)\b"
)
_DATE = re.compile(r"\bwhen\b|\b(?:date|day)\b|\bhow (?:old|long)\b|^(?:is|has|was) .*\b(?:out|released)\b")
_UPGRADE = re.compile(r"\b(?:upgrad|updat|migrat|bump|mov|switch)(?:e|ed|ing|ion)?\b")
_MINE = r"(?:im|i am|we are|were|i|we|still|stuck|pinned|currently)(?: (?:still|currently|stuck|pinned))?"
_MY_VERSION = re.compile(
    rf"\b{_MINE} (?:on|at|to|using|running|use|run|have)(?: <p>)?(?: version)? $|^(?:on|using|running)(?: <p>)? $"
)
_YES_OR_NO = re.compile(
    r"(?:^|\b(?:and|but|so) )(?:is|was|are|were|does|do|did|has|have|will|would|can)\b|\b(?:do|will|would) (?:i|we)\b"
)
_HOLDS = re.compile(
    r" (?:already |still |also )?(?:have|has|include|includes|contain|contains|support|ship|get|fix|come|affected|vulnerable)\b"
)
_WITHIN = re.compile(r"\b(?:in|on|of|with|into|to|by)(?: the)?(?: <p>)?(?: version| release)? $")
_STRANGER = re.compile(
    r"^(?:what(?:s| is| has)? (?:new|changed) in|(?:what(?:s| is) )?(?:the )?(?:latest|newest)(?: (?:version|release) of)?"
    r"|when (?:was|did)(?=.* v?\d\S* (?:released|come out)$)|upgrad\w+(?=.* from )|(?:\w+ )?(?:fixes|changes) in(?=.* v?\d\S*$)) "
    r"(?P<name>[a-z]\S*(?: [a-z]\S*)??)(?: v?\d\S*)?(?: version| release| released| come out| from .*)?$"
)


def read_intent(
    question: str, directory: Directory, lexicon: Lexicon, today: dt.date, *, assumed: bool
) -> Intent:
    """`assumed` says that the project is given, so the question need not name one."""
    refs, text = _take_refs(" ".join(question.split()))
    words = tag_words(text, directory, lexicon)
    period, timeless = find_period(text, today)
    searching = _search(words, refs)
    if refs:
        return searching
    overview = _overview(
        tag_words(timeless, directory, lexicon) if period else words, searching, bool(period), assumed
    )
    if not overview.projects and (stranger := _STRANGER.match(_tags(words))) and not period:
        name = stranger["name"].split()
        if frame_words().isdisjoint(name):
            overview = replace(overview, stranger=_text([word for word in words if word.tag in name]))
    return replace(overview, period=period.label) if period else overview


def _take_refs(text: str) -> tuple[tuple[str, ...], str]:
    refs = []
    for found in _REF.finditer(text):
        number = found[1] or found[2] or found[3]
        refs.append(f"#{number}" if number else found[4] or found[5])
    return tuple(dict.fromkeys(refs)), _REF.sub(" ", text)


def _search(words: Sequence[Word], refs: tuple[str, ...]) -> Intent:
    projects = projects_in(words)
    has, seen_in = _version_roles(words)
    dropped = word_set("question_words") | (word_set("possession_words") if has else frozenset())
    kept = [
        Word(word.rest, word.rest) if word.rest and word.project == projects[0] else word
        for word in words
        if word.tag != VERSION and not (word.tag == PROJECT and word.project == projects[0])
    ]
    subject = [word for word in kept if word.tag not in dropped or word.typed.startswith("`")]
    return Intent(
        Shape.SEARCH,
        tuple(project.name for project in projects),
        subject=_text(_trimmed(subject, word_set("unindexed"))),
        sentence=_text(_trimmed(kept, dropped | word_set("unindexed"))),
        refs=refs,
        wanted=_verb(_tags(words)),
        has=has,
        seen_in=seen_in,
    )


def _version_roles(words: Sequence[Word]) -> tuple[str | None, str | None]:
    """The version that the asker has or asks about, and the version where a fault was seen."""
    has = seen_in = None
    tags = _tags(words)
    for place, word in enumerate(words):
        if word.tag != VERSION:
            continue
        before, after = _tags(words[:place]) + " ", " " + _tags(words[place + 1 :])
        is_last = word_set("question_words").issuperset(after.split()) and "fix" not in after
        is_open = not _ASKS_WHEN.search(tags)
        asks = bool(_YES_OR_NO.search(before)) or (
            is_last and bool(re.search(r"\b(?:fixed|included|available)\b", before))
        )
        if _MY_VERSION.search(before) or (
            is_open and asks and (_HOLDS.match(after) or (is_last and _WITHIN.search(before)))
        ):
            has = word.version
        else:
            seen_in = seen_in or word.version
    return has, seen_in


def _verb(tags: str) -> Kind | None:
    for kind, verbs in word_groups("verbs").items():
        if any(f" {verb} " in f" {tags} " for verb in verbs):
            return Kind(kind)
    return None


def _overview(words: Sequence[Word], searching: Intent, has_period: bool, assumed: bool) -> Intent:
    """The question as one about whole releases, if it is one. It keeps the search, to fall back on."""
    tags = _tags(words)
    if _PROJECTS.match(tags):
        return Intent(Shape.PROJECTS)
    kinds, unspent = _take_kinds(words)
    small = word_set("unindexed") | word_set("question_words") | word_set("listing_words") | {VERSION, ""}
    primary = searching.projects[:1]
    rest = [
        w
        for w in unspent
        if w.tag not in small and not (w.tag == PROJECT and w.project and w.project.name in primary)
    ]
    intent = replace(
        searching, kinds=kinds, narrowing=_text(rest), wants_latest=bool(_LATEST.search(tags)), **_span(words)
    )
    has_frame = bool(primary or assumed or has_period or VERSION in tags)
    asks_when = _ASKS_WHEN.search(tags)
    if rest:
        is_list = (
            _ASKS_LIST.search(tags)
            and not asks_when
            and len(rest) <= 4
            and (has_frame or tags.startswith("what"))
        )
        return replace(intent, shape=Shape.LIST) if is_list else searching
    if not kinds and not intent.since and not has_period and not _ASKS_LIST.search(tags):
        if intent.version and _DATE.search(tags):
            return replace(intent, shape=Shape.DATE)
        if (
            VERSION not in tags
            and not _UPGRADE.search(tags)
            and (intent.wants_latest or (primary and not searching.subject))
        ):
            return replace(intent, shape=Shape.LATEST)
    if (
        searching.subject
        and (asks_when or not (has_frame or kinds or _ASKS_LIST.search(tags)))
        and not has_period
    ):
        return searching
    return replace(intent, shape=Shape.LIST) if has_frame or kinds or _ASKS_LIST.search(tags) else searching


def _take_kinds(words: Sequence[Word]) -> tuple[tuple[Kind, ...], list[Word]]:
    kinds: list[Kind] = []
    left = list(words)
    for label, phrases in word_groups("kind_words").items():
        for phrase in map(str.split, phrases):
            for start in range(len(left) - len(phrase), -1, -1):
                if (
                    left[start : start + 1]
                    and left[start].tag == phrase[0]
                    and _tags(left[start : start + len(phrase)]).split() == phrase
                ):
                    del left[start : start + len(phrase)]
                    kinds += map(Kind, label.split())
    return tuple(dict.fromkeys(kinds)), left


def _span(words: Sequence[Word]) -> "_Span":
    """The releases that a question covers: one, or those after one and up to another."""
    marks = [
        (word.version, _tags(words[:place]) + " ") for place, word in enumerate(words) if word.tag == VERSION
    ]
    if len(marks) > 1:
        return {"since": marks[0][0], "until": marks[-1][0]}
    if not marks:
        return {}
    version, before = marks[0]
    if re.search(
        r"\b(?:since|after|from|between)(?: <p>)?(?: version| release)? $", before
    ) or _MY_VERSION.search(before):
        return {"since": version}
    return {"version": version}


class _Span(TypedDict, total=False):
    version: str
    since: str
    until: str


def _tags(words: Sequence[Word]) -> str:
    return " ".join(word.tag for word in words if word.tag)


def _text(words: Sequence[Word]) -> str:
    return " ".join(word.typed for word in words).strip(" ?!,.")


def _trimmed(words: Sequence[Word], small: Collection[str]) -> Sequence[Word]:
    telling = [
        place
        for place, word in enumerate(words)
        if word.tag and (word.tag not in small or word.typed[0] == "`")
    ]
    return words[telling[0] : telling[-1] + 1] if telling else []

"""Reading the questions that decide an upgrade: the smallest safe step, "can we?", and end of life.

Each has a cue, and a list of the words that may stand around it. With any other word it is not that question.
"""

import re
from dataclasses import replace
from typing import NamedTuple

from knowledge.query import Changes, EndOfLife, Exposure, Form, OneThing, Query, SafeStep, Span, View
from knowledge.questions.follow_ups import Turn
from knowledge.questions.tokens import PROJECT, Phrase, Word
from knowledge.statements.flaws import ADVISORY
from knowledge.text.lazy_regex import lazy_regex

_CLASSES = "what is does has can will should we you it any all if on for of from to there version versions"
_WORDS = (
    "the a an in now yet still right today currently please tell show give need needs package library app"
)
_FLAWS = r"cves?|vulns?|vulnerabilit\w+|advisor\w+|security"
_SAFE = rf"safe|safest|secure|patched|non-vulnerable|unaffected|not (vulnerable|affected)|{_FLAWS}"
_LEAST = r"smallest|minimal|minimum|min|lowest|nearest|closest|least|earliest|oldest"
_MOVE = r"upgrad\w+|updat\w+|bump\w*|mov\w+|go|going|switch\w*|migrat\w+|jump"
_CLEARS = r"fix\w*|clear\w*|resolv\w+|patch\w*|clos\w+|address\w*|rid|cover\w*"
_STEP = lazy_regex(
    rf"\b(({_LEAST})\b.*\b({_SAFE})|(smallest|minimal|nearest|least) (\S+ ){{0,2}}({_MOVE}|step)"
    rf"|(whats?|which|how far)\b.*\b({_MOVE})\b.*\b((be|get) (safe|secure|patched)|({_CLEARS}) .*({_FLAWS}))"
    rf"|(what|which) (\S+ ){{0,2}}(version|release)\b.* (fixes|clears|resolves) (all|every|our) .*({_FLAWS})"
    r"|(is there|whats|what is) (a|the) (safe|patched|secure) (<p> )?(version|release|upgrade)"
    rf"|(how do|can) (we|i) (get )?({_CLEARS}) .*({_FLAWS}))\b"
)
_STEP_AGAIN = lazy_regex(  # only after a question about a flaw
    rf"\b(({_LEAST}) (<p> )?(version|release|upgrade|bump|update|fix)"
    rf"|what (do|should) (we|i) .*({_MOVE}) to)\b"
)
_AROUND_STEP = lazy_regex(
    rf"{_LEAST}|{_SAFE}|{_MOVE}|{_CLEARS}|step|possible|known|open|issues?|how|far|not|no|vulnerable|affected|"
    r"with|without|free|and|makes?|stay\w*|line|branch|series|same|current|risky|disruptive|path|take|breaks?"
    r"|major|minor|by"
)
_POSSIBLE = lazy_regex(
    rf"\b((can|could|cant) (we|i) (\S+ )?|(possible|able|ready) (for us )?to )({_MOVE})\b|\bwe ready for\b"
    r"|^(can|could) we (use|take) <p> <v>$"
    rf"|\b(blockers|(what|any)\w* (is )?(block\w+|stop\w+|prevent\w+|holding|keep\w+))\b.* ({_MOVE}|<v>|\d)"
    rf"|\b({_MOVE})\b.* block\w+"
)
_AROUND_POSSIBLE = lazy_regex(
    rf"{_MOVE}|block\w*|stop\w*|prevent\w*|holding|keep\w*|back|ready|why|up|latest|newest|already|just|by"
    r"|use|take"
)
_END = lazy_regex(
    r"\b(eol\w*|end[ -]of[ -](life|support)|out of (support|maintenance)|(supported|maintained) (until|till)"
    r"|(how long|until when) .*(support\w*|maintained|security \w+)|(does|will) .*support .*(ends?|expires?)"
    r"|(lose|stop (getting|receiving)) (security \w+|support$)|(use|run) (\S+ )?past it$)\b"
)
# "Is Python 3.8 still supported?" may ask what a project runs on, so these need a project of their own.
_STILL = lazy_regex(r"\b((still|no longer) (supported|maintained|\w+ security \w+)|unsupported)\b")
_AROUND_END = lazy_regex(
    r"eol\w*|end(s|ed)?|end-of-\w+|life|support\w*|unsupported|maint\w+|out|until|till|how|long|when|whens|date|"
    r"dates|go|goes|going|gone|went|reach\w*|hits?|past|near\w*|close|approaching|about|soon|next|upcoming|already|"
    r"us(e|es|ing)|run|runs|running|depend\w*|deps|packages|libraries|runtimes?|stack|apps|images?|base|or|and|"
    r"security|updates|patches|fixes|receiv\w+|lose|stop|expires?|no|longer|lts|list|status|lines?|official\w*"
    r"|within"
)
_SEVERITY = lazy_regex(r"\b(critical|severe|severity|serious|cvss|high|moderate|medium|low)\b")
_UNITS = lazy_regex(r"(day|week|month|quarter|year)s?")
_NUMBER = lazy_regex(r"v?(\d{1,4}(?:\.\d{1,4}){0,3})(?:\.x)?")


class _Slots(NamedTuple):
    projects: tuple[str, ...]
    name: str  # of something that is no followed project
    versions: list[str]
    ours: list[str]  # those of them that we are on
    targets: list[str]  # the others


def read_safe_step(text: str, phrase: Phrase) -> SafeStep | None:
    refs = tuple(re.findall(ADVISORY, text, re.IGNORECASE))
    slots = _STEP.search(phrase.tags + " cve" * bool(refs)) and _slots(phrase, _AROUND_STEP)
    if not slots or slots.versions[1:]:
        return None
    if slots.name and phrase.has_class("fix") and not (refs or re.search(_SAFE, phrase.tags)):
        return None  # "the smallest upgrade that fixes the rattle"
    at = next(iter(slots.versions), None)
    return SafeStep(projects=slots.projects, name=slots.name, at=at, refs=refs, about_us=not at)


def read_can_upgrade(text: str, phrase: Phrase) -> Changes | None:
    is_asked = _POSSIBLE.search(phrase.tags) and not phrase.says("goes_back")
    if not is_asked or not (slots := _slots(phrase, _AROUND_POSSIBLE)):
        return None
    if slots.name and (phrase.has_class("on") or not re.search(_MOVE, phrase.tags)):
        return None
    if slots.ours[1:] or slots.targets[1:]:
        return None
    since, target = next(iter(slots.ours), None), next(iter(slots.targets), None)
    return Changes(
        projects=slots.projects,
        unknown_project=slots.name,
        about_us=not since,
        span=Span(since=since, until=target) if since else Span(target),
        view=View.UPGRADE,
        asks_if_possible=True,
    )


def read_end_of_life(text: str, phrase: Phrase) -> EndOfLife | None:
    is_plain, about_us = _END.search(phrase.tags), phrase.has_class("we")
    if not (is_plain or _STILL.search(phrase.tags)) or not (slots := _slots(phrase, _AROUND_END, most=3)):
        return None
    if not is_plain and (slots.name or not (about_us or (slots.projects and slots.versions))):
        return None
    return EndOfLife(projects=slots.projects, name=slots.name, lines=_lines(slots), about_us=about_us)


def as_end_of_life(query: Query, phrase: Phrase) -> EndOfLife | None:
    """ "Is Python 3.11 still supported?", where no project is meant."""
    if not (isinstance(query, OneThing) and query.subject.form is Form.PLATFORM) or query.projects:
        return None
    slots = _STILL.search(phrase.tags) and not query.at and _slots(phrase, _AROUND_END)
    if not (slots and slots.name and slots.versions):
        return None
    return EndOfLife(name=slots.name, lines=_lines(slots))


def asks_by_severity(text: str) -> bool:
    return bool(_SEVERITY.search(text.lower()))


def follow_decision(phrase: Phrase, now: Query, last: Turn) -> Query | None:
    """For "and the smallest upgrade?", "when does it go EOL?" and, after either, "and for kiln?"."""
    before = last.query
    name = before.name if isinstance(before, SafeStep | EndOfLife) else before.unknown_project
    at = before.at if isinstance(before, OneThing | Exposure | SafeStep) else None
    is_of_flaw = isinstance(before, OneThing | Exposure) and not isinstance(now, SafeStep)
    slots = is_of_flaw and _STEP_AGAIN.search(phrase.tags) and _slots(phrase, _AROUND_STEP)
    if slots and not (slots.name or slots.versions):
        now = SafeStep(projects=now.projects, about_us=True)
    if isinstance(now, SafeStep):
        if now.name or now.projects[:1] not in ((), before.projects[:1]):
            return now
        refs = before.refs if isinstance(before, SafeStep) else ()
        if isinstance(before, OneThing) and not now.refs:
            refs = tuple(re.findall(ADVISORY, " ".join(before.subject.refs), re.IGNORECASE))
            if not refs and not re.search(_SAFE, phrase.tags):
                return replace(before, about_us=not before.at)  # whose answer names the nearest fix
        refs = () if phrase.has_class("all") else now.refs or refs
        return replace(now, projects=before.projects[:1], name=name, at=now.at or at, refs=refs)
    if isinstance(now, EndOfLife):
        is_of_all = now.about_us and (phrase.has_class("any", "all", "what") or not phrase.has_class("it"))
        if now.projects or now.name or is_of_all:
            return now
        had = before.lines if isinstance(before, EndOfLife) else tuple(filter(None, [last.version or at]))
        return replace(now, projects=before.projects[:1], name=name, lines=now.lines or had)
    if not (isinstance(before, SafeStep | EndOfLife) and phrase.says("continues")):
        return None
    if not (slots := _slots(phrase, re.compile("and|how|about"))):
        return now
    if slots.projects or slots.name:
        before = type(before)(projects=slots.projects, name=slots.name, about_us=before.about_us)
    if isinstance(before, SafeStep):
        return replace(before, at=next(iter(slots.versions), None))
    return replace(before, lines=_lines(slots))


def _lines(slots: _Slots) -> tuple[str, ...]:
    return tuple(version.removesuffix(".x") for version in slots.versions)


def _slots(phrase: Phrase, around: re.Pattern[str], most: int = 1) -> _Slots | None:
    """None unless it names at most one thing, in at most `most` words."""
    projects, places, versions, ours, targets = set[str](), [], [], list[str](), list[str]()
    for place, word in enumerate(phrase.words):
        number = _NUMBER.fullmatch(word.tag)
        if _UNITS.fullmatch(word.tag) or (number and _UNITS.fullmatch(phrase.at(place + 1).tag)):
            if around is _AROUND_END:  # "in the next 6 months": the answer gives every date
                continue
            return None
        if version := word.version or (number and (number[1] if "." in word.tag else f"{number[1]}.x")):
            versions.append(version)
            (ours if _is_start(phrase, place) else targets).append(version)
        if word.tag == PROJECT and word.project:
            projects.add(word.project.name)
        elif word.platform or not (version or _is_around(word, around) or not word.asks):
            places.append(place)
    words = [phrase.at(place) for place in places]
    is_long = places and places[-1] - places[0] >= most
    if len(projects) + bool(words) > 1 or is_long or any(word.rest for word in words):
        return None
    name = " ".join(word.platform if word.version or word.tag == "golang" else word.tag for word in words)
    return _Slots(tuple(projects), name, versions, ours, targets)


def _is_start(phrase: Phrase, place: int) -> bool:
    before = phrase.at(place - 1)
    leads = {before.word_class, phrase.at(place - 2).word_class}
    if before.tag == PROJECT and "from" in leads:
        return False
    is_setting = "to" not in leads and (not phrase.at(place).asks or "from" in leads or "on" in leads)
    return is_setting or before.tag == "from" or phrase.at(place + 1).tag == "to"


def _is_around(word: Word, around: re.Pattern[str]) -> bool:
    is_small = word.word_class in _CLASSES.split() or word.tag in _WORDS.split()
    return is_small or bool(around.fullmatch(word.tag))

"""Reading a question as a search, or as one about whole releases."""

import datetime as dt
import re
from collections.abc import Collection, Sequence
from dataclasses import replace

from knowledge.answers import patterns
from knowledge.answers.intent import LATEST, Intent, Shape
from knowledge.answers.periods import Period, find_period
from knowledge.answers.phrase import PROJECT, VERSION, Phrase, Word, as_typed
from knowledge.answers.shapes import read_overview
from knowledge.answers.tagging import frame_words, projects_in, tag_words
from knowledge.model import Kind
from knowledge.store.projects import Directory
from knowledge.store.words import Lexicon
from knowledge.vocabulary import word_groups, word_set

_REF = re.compile(
    r"""
      https?://\S{1,200}?/(?:issues|pull|merge_requests)/(?P<linked>\d+)\S*
    | (?:(?<![\w&])(?:\#|gh-) | \b(?:issue|pr|pull\ request|ticket)\ (?:number\ |no\.\ )?)
      (?P<number>\d+)\b(?!\.\d)
    | \b(?P<whole>cve-\d{4}-\d{4,} | ghsa(?:-\w{4}){3} | [\w.-]{1,40}/[\w.-]{1,100}\#\d+)\b
    """,
    re.IGNORECASE | re.VERBOSE,
)
# What a pasted error says of where it happened is in no one's release notes.
_STACK_TRACE = re.compile(
    r"""
      Traceback\ \(most\ recent\ call\ last\):?
    | File\ "[^"\n]{1,300}",\ line\ \d+ (?:,\ in\ \S+)? (?:\n\ {4}.*)*  # Python's frame, and its source
    | ^[\ \t]{1,20}at\ .*:\d+\)?$  # JavaScript's or Java's
    | \b0x[0-9a-f]{6,}\b
    """,
    re.MULTILINE | re.VERBOSE,
)


def read_intent(
    question: str, directory: Directory, lexicon: Lexicon, today: dt.date, *, assumed: bool
) -> tuple[Intent, Phrase]:
    """The intent, and the words it was read from. With `assumed`, the project need not be named."""
    refs, text = _take_refs(" ".join(_STACK_TRACE.sub(" ", question).split()))
    period, timeless_text = find_period(text, today)
    whole = tag_words(text, directory, lexicon)
    timeless = tag_words(timeless_text, directory, lexicon) if period else whole
    if period and _asks_as_of(period, timeless):
        search = _read_search(timeless, refs, has=period.month)
    else:
        search = _read_search(whole, refs)
    if refs:
        return search, timeless
    intent = read_overview(timeless, search, period.label if period else "", assumed=assumed)
    if not intent.projects and not period:
        intent = replace(intent, stranger=_stranger(whole))
    return intent, timeless


def _take_refs(text: str) -> tuple[tuple[str, ...], str]:
    refs = [found["whole"] or f"#{found['linked'] or found['number']}" for found in _REF.finditer(text)]
    return tuple(dict.fromkeys(refs)), _REF.sub(" ", text) if refs else text


def _asks_as_of(period: Period, phrase: Phrase) -> bool:
    """As in "was it fixed by August 2031?"."""
    return bool(period.month) and phrase.says("asks_yes_or_no") and not phrase.says("asks_when")


def _read_search(phrase: Phrase, refs: tuple[str, ...], has: str | None = None) -> Intent:
    projects = projects_in(phrase.words)
    my_version, seen_in = _version_roles(phrase)
    has = my_version or has
    spent = phrase.places_of(patterns.for_questions("search_filler"))
    if not has and phrase.says("in_the_latest") and phrase.says("asks_yes_or_no"):
        has, spent = LATEST, spent | phrase.places_of(patterns.for_questions("in_the_latest"))
    framing = word_set("question_words") | (word_set("possession_words") if has else frozenset())
    kept = [
        Word(word.rest, word.rest) if word.rest and word.project is projects[0] else word
        for place, word in enumerate(phrase.words)
        if place not in spent and word.tag != VERSION
        if not (word.tag == PROJECT and word.project is projects[0])
    ]
    subject = [word for word in kept if not word.tag or not word.is_among(framing)]
    return Intent(
        Shape.SEARCH,
        tuple(project.name for project in projects),
        subject=as_typed(_trimmed(subject, word_set("unindexed"))),
        sentence=as_typed(_trimmed(kept, framing | word_set("unindexed"))),
        refs=refs,
        wanted=_verb(phrase),
        has=has,
        seen_in=seen_in,
    )


def _version_roles(phrase: Phrase) -> tuple[str | None, str | None]:
    """The version that the asker has or asks about, and the version where a fault was seen."""
    has = seen_in = None
    for version, up_to, after in phrase.versions():
        if up_to.says("my_version") or (_is_asked_about(up_to, after) and not phrase.says("asks_when")):
            has = version
        else:
            seen_in = seen_in or version
    return has, seen_in


def _is_asked_about(up_to: Phrase, after: Phrase) -> bool:
    """As in "does 2.6 have X?" and "is X in 2.6?", but not "X crashes in 2.6, fixed?"."""
    ends_question = word_set("question_words").issuperset(after.tags.split()) and "fix" not in after.tags
    if ends_question and up_to.says("within_version"):
        return up_to.says("asks_yes_or_no") or up_to.says("fixed_within_version")
    if up_to.says("questioned_version") or after.says("asks_if_mine_holds"):
        return True
    if up_to.says("opening_version"):
        return after.says("asks_next")
    return up_to.says("asks_yes_or_no") and after.says("version_holds")


def _verb(phrase: Phrase) -> Kind | None:
    tags = f" {phrase.tags} "
    for kind, verbs in word_groups("verbs").items():
        if any(f" {verb} " in tags for verb in verbs):
            return Kind(kind)
    return None


def _stranger(phrase: Phrase) -> str:
    found = patterns.in_question("stranger", phrase.tags)
    name = found["name"].split() if found else []
    if not frame_words().isdisjoint(name):
        return ""
    return as_typed(word for word in phrase.words if word.tag in name)


def _trimmed(words: Sequence[Word], small: Collection[str]) -> Sequence[Word]:
    telling = [place for place, word in enumerate(words) if not word.is_among(small)]
    return words[telling[0] : telling[-1] + 1] if telling else []

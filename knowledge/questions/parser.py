"""Reading a question as a search, or as one about whole releases."""

import datetime as dt
import re
from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import cache

from knowledge.index import Index
from knowledge.questions import patterns
from knowledge.questions.date_ranges import count_of, find_period
from knowledge.questions.intent import LATEST, UNRELEASED, Intent, Period, QuestionType
from knowledge.questions.tokens import (
    PROJECT,
    VERSION,
    Phrase,
    Word,
    as_typed,
    frame_words,
    projects_in,
    tag_words,
)
from knowledge.store.projects import ProjectRegistry
from knowledge.text.vocabulary import word_groups, word_set
from knowledge.types import Kind

_MOST_NARROWING_WORDS = 4
_BROAD_KINDS = (Kind.FIXED, Kind.ADDED)

# "#161", "PR 161", "gh-161", an issue's address, "CVE-2031-1234" or "owner/kiln#161"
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
    question: str, directory: ProjectRegistry, index: Index, today: dt.date, *, assumed: bool
) -> tuple[Intent, Phrase]:
    """The intent, and the words it was read from. With `assumed`, the project need not be named."""
    refs, text = _take_refs(" ".join(_STACK_TRACE.sub(" ", question).split()))
    period, timeless_text = find_period(text, today)
    whole = tag_words(text, directory, index)
    timeless = tag_words(timeless_text, directory, index) if period else whole
    if period and _asks_as_of(period, timeless):
        search = _read_search(timeless, refs, has=period.month)
    else:
        search = _read_search(whole, refs)
    if refs:
        return search, timeless
    intent = _read_about_releases(timeless, search, period, assumed=assumed)
    if not intent.projects and not period:
        intent = replace(intent, unknown_project=_unknown_project(whole))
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
        QuestionType.SEARCH,
        tuple(project.name for project in projects),
        subject=as_typed(_trimmed(subject, word_set("unindexed"))),
        sentence=as_typed(_trimmed(kept, framing | word_set("unindexed"))),
        refs=refs,
        expected_kind=_verb(phrase),
        asks_introduction=_verb(phrase) is Kind.ADDED and phrase.says("asks_when_added"),
        user_version=has,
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


def _unknown_project(phrase: Phrase) -> str:
    found = patterns.in_question("stranger", phrase.tags)
    name = found["name"].split() if found else []
    if not frame_words().isdisjoint(name):
        return ""
    return as_typed(word for word in phrase.words if word.tag in name)


def _trimmed(words: Sequence[Word], small: Collection[str]) -> Sequence[Word]:
    telling = [place for place, word in enumerate(words) if not word.is_among(small)]
    return words[telling[0] : telling[-1] + 1] if telling else []


def _read_about_releases(phrase: Phrase, search: Intent, period: Period | None, *, assumed: bool) -> Intent:
    """The question as one about whole releases if it is one, and otherwise `search`."""
    if phrase.says("asks_projects"):
        return Intent(QuestionType.PROJECTS)
    kinds, spent = _kinds(phrase)
    intent = _with_span(phrase, replace(search, kinds=kinds, period=period))
    filter_words = _telling_words(phrase, spent, _projects_asked_about(phrase, intent))
    is_framed = bool(search.projects or assumed or period or VERSION in phrase.tags)
    if filter_words:
        asked = QuestionType.LIST if _is_narrowed_list(phrase, intent, filter_words, is_framed) else None
    else:
        asked = _fact_type(phrase, intent) or _list_type(phrase, intent, is_framed)
    if not asked:
        return search
    if asked is QuestionType.LIST and not intent.has_span and phrase.says("asks_latest"):
        intent = replace(intent, newest=1)
    return replace(
        intent,
        type=asked,
        filter_words=as_typed(filter_words),
        is_upgrade=phrase.says("asks_upgrade"),
        is_guess=not phrase.says("asks_list"),
    )


def _kinds(phrase: Phrase) -> tuple[tuple[Kind, ...], set[int]]:
    """The kinds of entry asked for, and the places of the words that ask."""
    groups: list[list[Kind]] = []
    spent: set[int] = set()
    for label, pattern in _kind_patterns().items():
        if places := phrase.places_of([pattern]) - spent:
            spent |= places
            groups.append([Kind(name) for name in label.split()])
    # "Which CVEs were fixed?" and "which features were removed?" each want one kind.
    if not phrase.says("joins"):
        groups = [group for group in groups if group[0] not in _BROAD_KINDS] or groups
    return tuple(dict.fromkeys(kind for group in groups for kind in group)), spent


@cache
def _kind_patterns() -> dict[str, re.Pattern[str]]:
    return {
        label: re.compile(rf"(?<!\S)(?:{'|'.join(sorted(phrases, key=len, reverse=True))})(?!\S)")
        for label, phrases in word_groups("kind_words").items()
    }


def _with_span(phrase: Phrase, intent: Intent) -> Intent:
    marks = phrase.versions()
    if len(marks) > 1:
        return replace(intent, since=marks[0][0], until=marks[-1][0])
    for version, up_to, _ in marks:
        if up_to.says("taken_from_version"):
            return replace(intent, version=version)
        if up_to.says("since_version") or up_to.says("my_version"):
            return replace(intent, since=version)
        return (
            replace(intent, before=version)
            if up_to.says("before_version")
            else replace(intent, version=version)
        )
    if found := patterns.in_question("last_few", phrase.tags):
        return replace(intent, newest=count_of(found["count"]))
    if phrase.says("unreleased") and Kind.DEFERRED not in intent.kinds:
        return replace(intent, version=UNRELEASED)
    return intent


def _projects_asked_about(phrase: Phrase, intent: Intent) -> tuple[str, ...]:
    """Versions are one project's own, but "the latest" and a period suit several. Others only narrow."""
    suits_several = intent.period or (phrase.says("asks_latest") and not phrase.says("asks_list"))
    return intent.projects if suits_several and phrase.says("joins") else intent.projects[:1]


def _telling_words(phrase: Phrase, spent: set[int], projects: tuple[str, ...]) -> list[Word]:
    """What is left of the question without its frame, its kinds, its versions and its project."""
    for name in ("list_filler", "last_few", "unreleased", "asks_first", "asks_yanked", "asks_if_behind"):
        spent = spent | phrase.places_of(patterns.for_questions(name))
    telling = {
        place
        for place, word in enumerate(phrase.words)
        if place not in spent and not word.is_among(_small_words())
        if not (word.tag == PROJECT and word.project and word.project.name in projects)
    }
    return [
        word
        for place, word in enumerate(phrase.words)
        if place in telling or (word.tag == "and" and {place - 1, place + 1} <= telling)
    ]


@cache
def _small_words() -> frozenset[str]:
    return word_set("unindexed") | word_set("question_words") | word_set("listing_words") | {VERSION}


def _is_narrowed_list(phrase: Phrase, intent: Intent, filter_words: list[Word], is_framed: bool) -> bool:
    if len(filter_words) > _MOST_NARROWING_WORDS or phrase.says("asks_when"):
        return False
    if intent.user_version and phrase.says("asks_for_one_change"):
        return False
    if phrase.says("asks_list"):
        return is_framed or phrase.tags.startswith("what") or len(filter_words) == 1
    if intent.user_version or phrase.says("mentions_a_fix") or phrase.says("asks_yes_or_no"):
        return False
    # "Glaze work in 2031" and "Kiln 2.7 glaze", but not "Kiln 2.7 door jams".
    return bool(intent.period or (intent.has_span and len(filter_words) == 1))


def _fact_type(phrase: Phrase, intent: Intent) -> QuestionType | None:
    """For a question about releases themselves, rather than about what is in them."""
    if phrase.says("asks_yanked"):
        return QuestionType.YANKED
    if intent.kinds or intent.version == UNRELEASED:
        return None
    if phrase.says("asks_if_behind"):
        return QuestionType.LATEST
    if phrase.says("asks_first"):
        return QuestionType.FIRST
    wants_contents = phrase.says("asks_list") and not phrase.tags.startswith(("list", "how many"))
    if wants_contents or phrase.says("asks_upgrade"):
        return None
    if intent.version and not intent.period and phrase.says("asks_date"):
        return QuestionType.DATE
    if not intent.has_span and phrase.says("asks_latest"):
        return QuestionType.LATEST
    if phrase.says("asks_releases"):
        return QuestionType.RELEASES
    is_bare_name = intent.projects and not (intent.subject or intent.has_span or phrase.says("asks_list"))
    return QuestionType.LATEST if is_bare_name else None


def _list_type(phrase: Phrase, intent: Intent, is_framed: bool) -> QuestionType | None:
    # A word of the frame can be the subject too: "when was `list` added?".
    if intent.subject and phrase.says("asks_when") and not intent.period:
        return None
    is_list = intent.has_span or intent.kinds or phrase.says("asks_list")
    return QuestionType.LIST if is_list or (is_framed and phrase.says("asks_upgrade")) else None

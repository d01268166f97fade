"""Reading a question about one change, one name in code, or one platform."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import groupby

from knowledge.index import Index
from knowledge.questions import lexicon
from knowledge.questions.classifier import Label
from knowledge.questions.intent import LATEST, Asks, Intent, QuestionType
from knowledge.questions.project_mentions import projects_in
from knowledge.questions.tokens import PROJECT, VERSION, Phrase, Word, as_typed
from knowledge.store.projects import StoredProject, name_key
from knowledge.text import code_names, platforms, tokenizer
from knowledge.text.vocabulary import word_set
from knowledge.types import Kind

_ASKS = {
    Label.HAS: Asks.WHETHER,
    Label.AFFECTED: Asks.WHETHER,
    Label.REPLACEMENT: Asks.REPLACEMENT,
    Label.MINIMUM: Asks.MINIMUM,
    Label.LAST: Asks.LAST,
}
_SUPPORT_CLASSES = (
    "support",
    "work",
    "need",
    "minimum",
    "last",
    "removed",
    "add",
    "safe",
    "use",
    "can",
    "has",
)
# What an interpreter, a compiler or a command says of a name that it does not know, or soon will not.
_MISSING_NAME = re.compile(
    r"""
      has\ no\ attribute | cannot\ import\ name | no\ module\ named | unexpected\ keyword
    | (?:no\ such|unknown|unrecogni[sz]ed|invalid|unexpected)\ (?:option|argument|flag|command|switch)
    | (?:deprecat|removedin)\w{1,20}: | futurewarning:
    | \w(?:error|warning):.{0,200}\b(?:removed|deprecated)\b
    | is\ not\ (?:a\ function|exported) | no\ exported\ member
    | undefined\ (?:method|symbol|reference) | cannot\ find\ symbol
    """,
    re.IGNORECASE | re.VERBOSE,
)


def reports_missing_name(question: str) -> bool:
    return _MISSING_NAME.search(question) is not None


def read_search(phrase: Phrase, label: Label, refs: tuple[str, ...]) -> Intent:
    """Any question can be read as a search, which is what the others fall back on."""
    projects = projects_in(phrase.words)
    user_version, seen_in = _version_roles(phrase, label)
    spent = phrase.places_of("search_filler") | _scene_setting(phrase) | _about_the_asker(phrase)
    if label in (Label.HAS, Label.AFFECTED, Label.MINIMUM) and not user_version and phrase.says("the_latest"):
        user_version, spent = LATEST, spent | phrase.places_of("the_latest")
    framing = lexicon.frame_of(Label.HAS if user_version and label is Label.FIND else label)
    kept = [
        Word(word.rest, word.rest) if word.rest and word.project is projects[0] else word
        for place, word in enumerate(phrase.words)
        if place not in spent and word.tag != VERSION
        if not (word.tag == PROJECT and word.project is projects[0])
    ]
    subject = [word for word in kept if not word.is_among(framing)]
    verb = _verb(phrase)
    return Intent(
        QuestionType.SEARCH,
        tuple(project.name for project in projects),
        subject=as_typed(_trimmed(subject, word_set("unindexed"))),
        sentence=as_typed(_trimmed(kept, framing | word_set("unindexed"))),
        refs=refs,
        expected_kind=verb,
        asks_introduction=verb is Kind.ADDED and phrase.says("asks_when_added"),
        user_version=user_version,
        seen_in=seen_in,
        asks=_ASKS.get(label, Asks.WHEN),
        is_about_fault=label is Label.AFFECTED,
    )


def read_our_python(phrase: Phrase) -> Intent | None:
    """ "Can we move to Python 3.14?" and "which of our dependencies dropped 3.9?" ask about every pin."""
    numbered = [word for word in phrase.words if word.version]
    if [word.owner for word in numbered] != ["python"] or not phrase.has_class("we"):
        return None
    names_more = any(word.project or word.is_name for word in phrase.words) or phrase.says("points_back")
    most_others = int(phrase.has_class("move", "upgrade") and phrase.has_class("to"))  # "what stops us?"
    if names_more or len(_other_words(phrase)) > most_others or phrase.says("continues"):
        return None
    python, version = f"Python {numbered[0].version}", numbered[0].version
    return Intent(
        QuestionType.SUPPORT,
        about_us=True,
        subject=python,
        sentence=f"support for {python}",
        asks=Asks.WHETHER,
        platform="python",
        platform_version=version,
    )


def with_exact_things(search: Intent, phrase: Phrase, question: str, index: Index) -> Intent:
    """Adds the names and the platform. A question that is about nothing else is of their type."""
    spelled = {name_key(word.typed) for word in phrase.words if word.tag == PROJECT}
    names = tuple(name for name in code_names.names_in(question) if name_key(name) not in spelled)
    named = [word for word in phrase.words if word.platform]
    versioned = next((word for word in phrase.words if word.version and word.tag != VERSION), None)
    intent = replace(
        search,
        names=names,
        platform=versioned.owner if versioned else named[-1].platform if named else "",
        platform_version=versioned.version if versioned else "",
    )
    if intent.refs:
        return intent
    if reports_missing_name(question) and intent.expected_kind is not Kind.FIXED:
        asks = Asks.ERROR if intent.asks is Asks.WHEN else intent.asks
        return replace(intent, type=QuestionType.API, asks=asks)
    return _as_support(intent, phrase, index) or _as_api(intent, phrase) or _as_search(intent)


def _version_roles(phrase: Phrase, label: Label) -> tuple[str | None, str | None]:
    """The version that the asker has or asks about, and the version where a fault was seen."""
    # In "the 3.15 images: which kiln runs on Python 3.15?" both numbers are Python's.
    of_platforms = {word.version for word in phrase.words if word.tag != VERSION}
    subject = [project.name for project in projects_in(phrase.words)[:1]]
    mine, asked, seen = [], [], []
    for place, word in enumerate(phrase.words):
        if (
            word.tag != VERSION
            or (word.version in of_platforms and not word.owner)
            or word.owner not in ("", *subject)
        ):
            continue
        up_to = phrase.up_to(place)
        if up_to.says("my_version"):
            mine.append(word.version)
        elif label in _ASKS and not _dates_a_fault(phrase, place):
            asked.append(word.version)
        else:
            seen.append(word.version)
    # "We're on 2.6, is it in 2.7?" asks about 2.7.
    return next(iter(asked[::-1] + mine), None), next(iter(seen), None)


def _dates_a_fault(phrase: Phrase, place: int) -> bool:
    """As in "broken since kiln 2.6" and "after going from 2.6 to 2.7"."""
    is_since = "since" in (phrase.at(place - 1).word_class, phrase.at(place - 2).word_class)
    return is_since or (phrase.at(place + 1).tag == "to" and phrase.at(place + 2).tag == VERSION)


def _scene_setting(phrase: Phrase) -> set[int]:
    """The places of words such as "on our CI image" and "legacy serving box", which no entry would have."""
    places = set()
    for clause in {word.clause for word in phrase.words}:
        inside = [place for place, word in enumerate(phrase.words) if word.clause == clause]
        telling = [place for place in inside if phrase.at(place).is_telling and not phrase.at(place).platform]
        tells_elsewhere = any(word.is_telling and word.clause != clause for word in phrase.words)
        if telling and tells_elsewhere and all(phrase.at(p).is_workplace for p in telling):
            places.update(telling)
    for place, word in enumerate(phrase.words):
        before = phrase.at(place - 1).tag
        if word.is_workplace and (before in ("our", "old") or place - 1 in places):
            places.add(place)
    return places


def _about_the_asker(phrase: Phrase) -> set[int]:
    """The places of a clause such as "I'm tidying up our wiki", where another asks a whole question."""
    clauses = [Phrase(list(words)) for _, words in groupby(phrase.words, key=lambda word: word.clause)]

    def is_whole_question(clause: Phrase) -> bool:
        has_subject = any(word.is_telling for word in clause.words) and PROJECT in clause.tags
        return has_subject and clause.says("opens_question") and not clause.has_class("it")

    def is_aside(clause: Phrase) -> bool:
        has_slot = any(word.project or word.version or word.is_name or word.platform for word in clause.words)
        return clause.has_class("we") and not has_slot

    if not any(map(is_whole_question, clauses)):
        return set()
    asides = {clause.words[0].clause for clause in clauses if is_aside(clause)}
    return {place for place, word in enumerate(phrase.words) if word.clause in asides}


def _verb(phrase: Phrase) -> Kind | None:
    return next((kind for kind, verbs in lexicon.verbs().items() if verbs.search(phrase.tags)), None)


def _trimmed(words: Sequence[Word], small: Collection[str]) -> Sequence[Word]:
    telling = [place for place, word in enumerate(words) if not word.is_among(small)]
    return words[telling[0] : telling[-1] + 1] if telling else []


def _other_words(phrase: Phrase) -> list[Word]:
    """The subject's words that name no platform and no code."""
    return [
        word
        for place, word in enumerate(phrase.words)
        if word.is_telling and not (word.platform or word.version or word.is_name or word.rest)
        if not (phrase.at(place - 1).version and phrase.at(place - 2).tag == "our")  # "our 3.9 lambdas"
        if not word.is_workplace
    ]


def _as_support(intent: Intent, phrase: Phrase, index: Index) -> Intent | None:
    others = _other_words(phrase)
    code = [word for word in phrase.words if word.is_name and not word.platform]
    if intent.expected_kind is Kind.FIXED or intent.is_about_fault or phrase.has_class("bug"):
        return None
    named = projects_in([word for word in phrase.words if word.tag == PROJECT])
    if intent.asks is Asks.MINIMUM and not intent.platform and len(named) == 1 == len(others + code):
        if phrase.says("asks_project_version") or not (intent.user_version or phrase.has_class("need")):
            return None
        intent = replace(intent, platform=platforms.key_of((others + code)[0].tag))  # "min Clay for kiln 2.7"
    elif code or len(others) > (1 if phrase.has_class("support", "need", "minimum") else 0):
        return None
    elif len(named) == 2 and not intent.platform_version:
        intent = _between_projects(intent, phrase, named, index)
    elif not intent.platform_version and not others:
        intent = _with_bare_platform_version(intent, phrase)
    has_cue = phrase.has_class(*_SUPPORT_CLASSES) or intent.asks is not Asks.WHEN
    if not (has_cue and (intent.platform or intent.platform_version)):
        return None
    # Given a platform's version, "the minimum" is the project's release that first supported it.
    asks_which_release = phrase.says("asks_project_version") and len(named) < 2 and not intent.user_version
    if intent.asks is Asks.MINIMUM and (intent.platform_version or asks_which_release):
        intent = replace(
            intent, asks=Asks.WHETHER if intent.user_version else Asks.WHEN, expected_kind=Kind.ADDED
        )
    return _without_idle_verb(replace(intent, type=QuestionType.SUPPORT))


def _between_projects(intent: Intent, phrase: Phrase, named: list[StoredProject], index: Index) -> Intent:
    """Of two projects, the one whose notes speak more of the other is built on it, and so is the subject."""

    def mentions(project: StoredProject, other: StoredProject) -> int:
        return max(
            (len(index.fts.postings(t, project.id)) for t in tokenizer.terms(other.name)[:1]), default=0
        )

    def version_of(project: StoredProject) -> str:
        return next((word.version for word in phrase.words if word.owner == project.name), "")

    first, second = sorted(named, key=[word.project for word in phrase.words].index)
    subject, platform = (
        (second, first) if mentions(second, first) > mentions(first, second) else (first, second)
    )
    unowned = intent.user_version if intent.user_version != version_of(platform) else None
    return replace(
        intent,
        projects=(subject.name,),
        subject=f"{platform.name} {version_of(platform).removesuffix('.x')}".strip(),
        sentence=f"support for {platform.name} {version_of(platform).removesuffix('.x')}".strip(),
        user_version=version_of(subject) or unowned,
        seen_in=None,
        platform=platforms.key_of(platform.name),
        platform_version=version_of(platform).removesuffix(".x"),
    )


def _with_bare_platform_version(intent: Intent, phrase: Phrase) -> Intent:
    """As in "when did kiln drop 3.8?" and "does kiln 2.7 run on 3.12?", which leave the language unsaid."""
    places = [place for place, word in enumerate(phrase.words) if word.tag == VERSION]
    for place in (place for place in places if not phrase.at(place).owner):
        before = phrase.at(place - 2 if phrase.at(place - 1).tag == "for" else place - 1)
        is_object = (
            before.word_class in ("support", "removed", "need") or phrase.at(place + 1).tag == "support"
        )
        is_setting = before.word_class in ("on", "with") and (len(places) > 1 or intent.asks is Asks.LAST)
        if (is_object and phrase.at(place - 1).word_class != "does") or (is_setting and not intent.platform):
            version = phrase.at(place).version.removesuffix(".x")
            own = next((phrase.at(other).version for other in places if other != place), None)
            return replace(
                intent,
                subject=f"{intent.subject} {version}".strip(),
                sentence=f"{intent.sentence} {version}".strip(),
                platform_version=version,
                user_version=own or (LATEST if intent.user_version == LATEST else None),
                seen_in=None,
            )
    return intent


def _as_api(intent: Intent, phrase: Phrase) -> Intent | None:
    others = _other_words(phrase)
    is_gone = phrase.says("is_gone")
    is_ending = is_gone or intent.expected_kind in (Kind.DEPRECATED, Kind.REMOVED)
    is_fix = intent.is_about_fault or phrase.has_class("bug", "fix")
    if intent.asks is not Asks.REPLACEMENT and (is_fix or len(others) > 1 + is_ending):
        return None
    if not intent.names and not (is_ending or intent.asks is Asks.REPLACEMENT or phrase.has_class("still")):
        return None
    if intent.names and others and not is_ending and intent.asks in (Asks.WHEN, Asks.MINIMUM):
        return None  # "when did `fire` get a timer?" is about the timer
    if is_gone and intent.expected_kind is not Kind.DEPRECATED:
        subject = " ".join(
            word
            for word in intent.subject.split()
            if word.strip("?,") not in ("gone", "away", "dead", "going")
        )
        intent = replace(intent, expected_kind=Kind.REMOVED, subject=subject)
    return _without_idle_verb(replace(_as_search(intent), type=QuestionType.API))


def _as_search(intent: Intent) -> Intent:
    """With no platform, "the minimum version for X" asks when X was added."""
    if intent.asks is Asks.MINIMUM:
        return replace(intent, asks=Asks.WHEN, expected_kind=intent.expected_kind or Kind.ADDED)
    return intent


def _without_idle_verb(intent: Intent) -> Intent:
    """ "Can we use X?" and "does it support X?" ask how X stands now, and not when it was added."""
    is_idle = intent.asks is not Asks.WHEN and intent.expected_kind is Kind.ADDED
    return replace(intent, expected_kind=None) if is_idle and not intent.asks_introduction else intent

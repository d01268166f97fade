"""Reading a question about one change, one name in code, or one platform."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace

from knowledge.index import Index
from knowledge.query import LATEST, Asks, Form, OneThing, Subject
from knowledge.questions import lexicon
from knowledge.questions.classifier import Label
from knowledge.questions.platform_questions import as_support, other_words
from knowledge.questions.project_mentions import projects_in
from knowledge.questions.tokens import PROJECT, VERSION, Phrase, Word, as_typed
from knowledge.questions.version_roles import version_roles
from knowledge.store.projects import name_key
from knowledge.text import code_names
from knowledge.text.lazy_regex import lazy_regex
from knowledge.text.vocabulary import word_set
from knowledge.types import Kind

_ASKS = {
    Label.HAS: Asks.WHETHER,
    Label.AFFECTED: Asks.WHETHER,
    Label.REPLACEMENT: Asks.REPLACEMENT,
    Label.MINIMUM: Asks.MINIMUM,
    Label.LAST: Asks.LAST,
}
_WARNINGS = ("DeprecationWarning", "FutureWarning")  # they tell of another name
_MOST_AT_ONCE = 4  # names or refs, that one question is answered for
PASTED_ERROR = lazy_regex(r"\w(?:Error|Exception|Warning): ")  # "TypeError: ..."
# What an interpreter, a compiler or a command says of a name that it does not know, or soon will not.
_MISSING_NAME = lazy_regex(
    r"""
      has\ no\ attribute | cannot\ import\ name | no\ module\ named | unexpected\ keyword
    | (?:no\ such|unknown|unrecogni[sz]ed|invalid|unexpected)\ (?:option|argument|flag|command|switch)
    | (?:deprecat|removedin)\w{1,20}: | futurewarning:
    | \w(?:error|warning):.{0,200}\b(?:removed|deprecated)\b
    | is\ not\ (?:a\ function|exported) | no\ exported\ member | unresolved\ import | uninitialized\ constant
    | undefined(?::|\ method|\ symbol|\ reference) | cannot\ find\ (?:symbol|function|type)
    | no\ method\ named | failed\ to\ resolve:
    """,
    re.IGNORECASE | re.VERBOSE,
)


def reports_missing_name(question: str) -> bool:
    return _MISSING_NAME.search(question) is not None


def read_search(phrase: Phrase, label: Label, refs: tuple[str, ...]) -> OneThing:
    """Any question can be read as a search, which is what the others fall back on."""
    asked, seen_in, of_line = version_roles(phrase, is_yes_or_no=label in _ASKS)
    projects, at = projects_in(phrase.words), next(iter(asked), None)
    spent = phrase.places_of("search_filler", "asks_which_ref") | _scene_setting(phrase)
    if label in (Label.HAS, Label.AFFECTED, Label.MINIMUM) and not at and phrase.says("the_latest"):
        at, spent = LATEST, spent | phrase.places_of("the_latest")
    is_opposite = label in _ASKS and phrase.says("lacks")
    spent |= phrase.places_of("lacks") if is_opposite else set()
    spent |= phrase.places_of("good_on_words") if phrase.versions[1:] else set()
    framing = lexicon.frame_of(Label.HAS if at and label is Label.FIND else label)
    unspent = [word for place, word in enumerate(phrase.words) if place not in spent and not word.is_aside]
    kept = [
        Word(word.rest, word.rest) if word.rest and word.project is projects[0] else word
        for word in unspent
        if word.tag != VERSION and not (word.tag == PROJECT and word.project is projects[0])
    ]
    verb = _verb(phrase)
    subject = Subject(
        words=as_typed(_trimmed([w for w in kept if not w.is_among(framing)], word_set("unindexed"))),
        sentence=as_typed(_trimmed(kept, framing | word_set("unindexed"))),
        refs=refs,
        beside=_beside([word for word in unspent if not (projects and word.project is projects[0])]),
    )
    has_bug = label is Label.HAS and phrase.asking.says("has_bug") and not phrase.has_class("fix")
    is_negated = phrase.asking.says("negated")
    return OneThing(
        projects=tuple(project.name for project in projects),
        subject=subject,
        asks=Asks.REF if phrase.says("asks_which_ref") else _ASKS.get(label, Asks.WHEN),
        verb=verb,
        asks_introduction=verb is Kind.ADDED and phrase.says("asks_when_added"),
        at=at,
        also_at=asked[1:],
        of_line=of_line,
        seen_in=seen_in,
        is_about_fault=(label is Label.AFFECTED or has_bug) and not is_opposite,
        yes_means=None if is_negated else not is_opposite,
    )


def _verb(phrase: Phrase) -> Kind | None:
    """That of the clause that asks. In the background "we get a 401" asks nothing; "it was removed" may."""

    def first_in(part: Phrase) -> Kind | None:
        return next((kind for kind, verbs in lexicon.verbs().items() if verbs.search(part.tags)), None)

    asking, verb = phrase.asking, first_in(phrase.asking)
    if verb is Kind.ADDED and not asking.says("gains"):
        verb = None
    if not verb and asking.says("is_gone"):
        return Kind.REMOVED
    if not verb and asking.has_class("first") and asking.says("asks_project_version"):
        return Kind.ADDED
    has_own_subject = asking.telling and not asking.has_class("it")
    told = None if verb or has_own_subject else first_in(phrase)
    return verb or (told if told is not Kind.ADDED or phrase.says("asks_when_added") else None)


def with_exact_things(search: OneThing, phrase: Phrase, question: str, index: Index) -> OneThing:
    """Adds the names and the platform. A question that is about nothing else takes their form."""
    phrase = Phrase([word for word in phrase.words if not word.is_aside or word.is_slot])
    for path in (word.typed for word in phrase.words if word.project and "/" in word.typed):
        question = question.replace(path, " ")
    spelled = {name_key(word.typed) for word in phrase.words if word.tag == PROJECT}
    found = (name for name in code_names.names_in(question) if name_key(name) not in spelled)
    names = tuple(name for name in found if name.lower() not in lexicon.words("workplace"))
    names = tuple(name for name in names if not name.endswith(_WARNINGS)) or names
    named = [word for word in phrase.words if word.platform]
    numbered = [word for word in phrase.words if word.version and word.tag != VERSION]
    # In "RHEL 9 comes with Python 3.9, does kiln run on that?" the last one is meant.
    versioned = next((word for word in numbered if word.asks), numbered[-1] if numbered else None)
    subject = replace(
        search.subject,
        names=names,
        platform=versioned.owner if versioned else named[-1].platform if named else "",
        platform_version=versioned.version if versioned else "",
    )
    query = replace(search, subject=subject)
    if subject.refs:
        return _with_each_ref(query, phrase)
    if reports_missing_name(question) and query.verb is not Kind.FIXED:
        is_bare = query.asks is Asks.WHETHER and not (query.at or phrase.asking.says("asks"))
        asks = Asks.ERROR if query.asks is Asks.WHEN or is_bare else query.asks
        return replace(query, subject=replace(subject, form=Form.NAME, beside=()), asks=asks)
    if exact := as_support(query, phrase, index) or _as_name(query, phrase):
        # "Can we use X?" and "does it support X?" ask how X stands now, and not when it was added.
        is_idle = exact.asks is not Asks.WHEN and exact.verb is Kind.ADDED and not exact.asks_introduction
        return replace(exact, verb=None) if is_idle else exact
    is_of_error = query.asks is Asks.MINIMUM and PASTED_ERROR.search(question)  # "which version do I need?"
    return _as_search(replace(query, verb=Kind.FIXED) if is_of_error else query)


def _with_each_ref(query: OneThing, phrase: Phrase) -> OneThing:
    """ "#12 and #13" are two questions. In "CVE-1 (GHSA-2)" and "acme/kiln#12" there is only one."""
    groups: dict[str, list[str]] = {}
    for ref in query.subject.refs:
        is_own_thing = "#" in ref or "!" in ref or phrase.has_class("and")
        groups.setdefault(ref.rpartition("#")[2] if is_own_thing else "", []).append(ref)
    first, *also = (replace(query.subject, refs=tuple(refs)) for refs in groups.values())
    unread = " ".join(each.refs[0] for each in also[_MOST_AT_ONCE - 1 :])
    return replace(query, subject=first, also=tuple(also[: _MOST_AT_ONCE - 1]), unread=unread)


def _beside(words: Sequence[Word]) -> tuple[str, ...]:
    """The asking clause's words that are no slot, and no part of a way to ask about a name or a platform."""
    understood, phrase = lexicon.exact_frame(), Phrase([word for word in words if word.asks])
    spent, more = phrase.places_of("exact_filler", "negated"), phrase.places_of("asks_more")
    parts: list[list[Word]] = [[]]
    for place, word in enumerate(phrase.words):
        if word.tag in ("and", "or"):
            parts.append([])
        elif place in more or not (place in spent or word.tag == VERSION or word.is_among(understood)):
            parts[-1].append(word)
    return tuple(as_typed(part) for part in parts if part)


def _scene_setting(phrase: Phrase) -> set[int]:
    """The places of words such as "on our CI image" and "legacy serving box", which no entry would have."""
    places, at_work = set(), [place for place, word in enumerate(phrase.words) if word.is_workplace]
    for clause in {phrase.at(place).clause for place in at_work}:
        inside = [place for place, word in enumerate(phrase.words) if word.clause == clause]
        telling = [place for place in inside if phrase.at(place).is_telling and not phrase.at(place).platform]
        tells_elsewhere = any(word.clause != clause for word in phrase.telling)
        if telling and tells_elsewhere and all(phrase.at(p).is_workplace for p in telling):
            places.update(telling)
    for place in at_work:
        if phrase.at(place - 1).tag in ("our", "old") or place - 1 in places:
            places.add(place)
    return places


def _trimmed(words: Sequence[Word], small: Collection[str]) -> Sequence[Word]:
    telling = [place for place, word in enumerate(words) if not word.is_among(small)]
    return words[telling[0] : telling[-1] + 1] if telling else []


def _as_name(query: OneThing, phrase: Phrase) -> OneThing | None:
    others, subject = other_words(phrase), query.subject
    is_gone = phrase.says("is_gone")
    is_ending = is_gone or query.verb in (Kind.DEPRECATED, Kind.REMOVED)
    is_fix = query.is_about_fault or phrase.has_class("bug", "fix")
    says_more = is_fix or len(others) > 1 + is_ending or phrase.says("in_a_role")
    if says_more and query.asks is not Asks.REPLACEMENT:
        return None
    if not subject.names and not (is_ending or query.asks is Asks.REPLACEMENT or phrase.has_class("still")):
        return None
    if subject.names and others and not is_ending and query.asks in (Asks.WHEN, Asks.MINIMUM):
        return None  # "when did `fire` get a timer?" is about the timer
    subject = replace(subject, form=Form.NAME)
    if is_gone and query.verb is not Kind.DEPRECATED:
        words = (w for w in subject.words.split() if w.strip("?,") not in ("gone", "away", "dead", "going"))
        query, subject = replace(query, verb=Kind.REMOVED), replace(subject, words=" ".join(words))
    first, *also = _joined_names(subject, phrase) or [subject]
    return _as_search(replace(query, subject=first, also=tuple(also)))


def _joined_names(subject: Subject, phrase: Phrase) -> list[Subject]:
    """One for each name in "`fire`, `cool` and `soak`"."""
    places = [place for place, word in enumerate(phrase.words) if word.is_name or word.rest]
    if not (1 < len(places) == len(subject.names) <= _MOST_AT_ONCE):
        return []
    links = [w.tag for w in phrase.between(places[0], places[-1]).words if not (w.is_name or w.rest)]
    if not links or not set(links) <= {"and", "or", "the"}:
        return []
    beside = tuple(part for part in subject.beside if not any(map(part.__contains__, subject.names)))
    return [
        replace(subject, words=name, sentence=name, names=(name,), beside=beside) for name in subject.names
    ]


def _as_search(query: OneThing) -> OneThing:
    """With no platform, "the minimum version for X" asks when X was added."""
    if query.asks is not Asks.MINIMUM:
        return query
    return replace(query, asks=Asks.WHEN, verb=query.verb or Kind.ADDED)

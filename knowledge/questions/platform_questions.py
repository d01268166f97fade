"""Reading a question about something that a project runs on or with."""

from dataclasses import replace

from knowledge.index import Index
from knowledge.query import LATEST, Asks, Form, OneThing, Subject
from knowledge.questions.project_mentions import projects_in
from knowledge.questions.tokens import PROJECT, VERSION, Phrase, Word
from knowledge.store.projects import StoredProject
from knowledge.text import platforms, tokenizer
from knowledge.types import Kind

_TAKE_PLATFORMS = ("support", "removed", "need")
_CUES = ("support", "work", "need", "minimum", "last", "removed", "add", "safe", "use", "can", "has")


def read_our_python(text: str, phrase: Phrase) -> OneThing | None:
    """ "Can we move to Python 3.14?" and "which of our dependencies dropped 3.9?" ask about every pin."""
    numbered = [word for word in phrase.words if word.version]
    if [word.owner for word in numbered] != ["python"] or not phrase.has_class("we"):
        return None
    names_more = any(word.project or word.is_name for word in phrase.words) or phrase.says("points_back")
    most_others = int(phrase.has_class("move", "upgrade") and phrase.has_class("to"))  # "what stops us?"
    if names_more or len(other_words(phrase)) > most_others or phrase.says("continues"):
        return None
    return OneThing(about_us=True, subject=_platform("Python", numbered[0].version), asks=Asks.WHETHER)


def other_words(phrase: Phrase) -> list[Word]:
    """The subject's words that name no platform and no code."""
    spent = phrase.places_of("exact_filler")
    return [
        word
        for place, word in enumerate(phrase.words)
        if word.is_telling and not (word.platform or word.version or word.is_name or word.rest)
        if not (phrase.at(place - 1).version and phrase.at(place - 2).tag == "our")  # "our 3.9 lambdas"
        if not word.is_workplace and place not in spent
    ]


def as_support(query: OneThing, phrase: Phrase, index: Index) -> OneThing | None:
    if _asks_if_it_fails(query, phrase):
        beside = tuple(part.partition(" ")[2] for part in query.subject.beside if " " in part)
        subject = replace(query.subject, form=Form.PLATFORM, beside=beside)
        yes_means = None if query.yes_means is None else False
        query = replace(query, subject=subject, is_about_fault=False, verb=None, yes_means=yes_means)
        return _with_each_platform(query, phrase)
    others, subject = other_words(phrase), query.subject
    code = [word for word in phrase.words if word.is_name and not word.platform]
    if query.verb is Kind.FIXED or query.is_about_fault or phrase.has_class("bug"):
        return None
    named = projects_in([word for word in phrase.words if word.tag == PROJECT])
    if query.asks is Asks.MINIMUM and not subject.platform and len(named) == 1 == len(others + code):
        if phrase.says("asks_project_version") or not (query.at or phrase.has_class("need")):
            return None
        platform = platforms.key_of((others + code)[0].tag)  # "min Clay for kiln 2.7"
        query = replace(query, subject=replace(subject, platform=platform))
    elif code or len(others) > (1 if phrase.has_class("support", "need", "minimum") else 0):
        return None
    elif len(named) == 2 and not subject.platform_version:
        query = _between_projects(query, phrase, named, index)
    elif not subject.platform_version and not others:
        query = _with_bare_platform_version(query, phrase)
    subject = query.subject
    has_cue = phrase.has_class(*_CUES) or query.asks is not Asks.WHEN
    if not (has_cue and (subject.platform or subject.platform_version)):
        return None
    asks_which_release = phrase.says("asks_project_version") and len(named) < 2 and not query.at
    if query.asks in (Asks.WHETHER, Asks.MINIMUM) and phrase.says("requires") and not asks_which_release:
        query = replace(query, asks=Asks.MINIMUM)  # that it runs on 3.13 does not mean that it needs 3.13
    elif query.asks is Asks.MINIMUM and (subject.platform_version or asks_which_release):
        # Given a platform's version, "the minimum" is the project's release that first supported it.
        query = replace(query, asks=Asks.WHETHER if query.at else Asks.WHEN, verb=Kind.ADDED)
    return _with_each_platform(replace(query, subject=replace(subject, form=Form.PLATFORM)), phrase)


def _asks_if_it_fails(query: OneThing, phrase: Phrase) -> bool:
    """ "Does kiln 2.7 fail on Python 3.9?" is the opposite of "does it work?", and tells of no one bug."""
    failing = [phrase.at(place) for place in phrase.places_of("fails_on")]
    is_bare = all(word in failing for word in other_words(phrase)) and not query.subject.names
    is_yes_or_no = query.asks is Asks.WHETHER and query.verb is not Kind.FIXED
    return bool(failing and query.subject.platform_version) and is_bare and is_yes_or_no


def _with_each_platform(query: OneThing, phrase: Phrase) -> OneThing:
    """ "On Python 3.13 and 3.8" and "on Python 3.13 with NumPy 2" are each two questions."""
    subject = query.subject
    stated = [(w.owner, w.version) for w in phrase.words if w.version and w.tag != VERSION and w.asks]
    others = [each for each in dict.fromkeys(stated) if each != (subject.platform, subject.platform_version)]
    if not (others and subject.platform_version) or query.asks not in (Asks.WHETHER, Asks.WHEN):
        return query
    numbered = {word.typed.strip("?,.") for word in phrase.words if word.version or word.platform}
    beside = (" ".join(w for w in part.split() if w.strip("?,.") not in numbered) for part in subject.beside)
    first = replace(_platform(subject.platform, subject.platform_version), beside=tuple(filter(None, beside)))
    return replace(query, subject=first, also=tuple(_platform(*each) for each in others))


def _platform(name: str, version: str) -> Subject:
    words = f"{name} {version}".strip()
    key = platforms.key_of(name)
    return Subject(Form.PLATFORM, words, f"support for {words}", platform=key, platform_version=version)


def _between_projects(query: OneThing, phrase: Phrase, named: list[StoredProject], index: Index) -> OneThing:
    """Of two projects, the one whose notes speak more of the other is built on it, and so is the subject."""

    def mentions(project: StoredProject, other: StoredProject) -> int:
        terms = tokenizer.terms(other.name)[:1]
        return max((len(index.fts.postings(term, project.id)) for term in terms), default=0)

    def version_of(project: StoredProject) -> str:
        return next((word.version for word in phrase.words if word.owner == project.name), "")

    owner, platform = sorted(named, key=[word.project for word in phrase.words].index)
    if mentions(platform, owner) > mentions(owner, platform):
        owner, platform = platform, owner
    return replace(
        query,
        projects=(owner.name,),
        subject=_platform(platform.name, version_of(platform).removesuffix(".x")),
        at=version_of(owner) or (query.at if query.at != version_of(platform) else None),
        also_at=(),
        seen_in=None,
    )


def _with_bare_platform_version(query: OneThing, phrase: Phrase) -> OneThing:
    """As in "when did kiln drop 3.8?" and "does kiln 2.7 run on 3.12?", which leave the language unsaid."""
    places, subject = phrase.versions, query.subject
    for place in (place for place in places if not phrase.at(place).owner):
        before = phrase.at(place - 2 if phrase.at(place - 1).tag == "for" else place - 1)
        is_object = before.word_class in _TAKE_PLATFORMS or phrase.at(place + 1).tag == "support"
        is_setting = before.word_class in ("on", "with") and (len(places) > 1 or query.asks is Asks.LAST)
        if (is_object and phrase.at(place - 1).word_class != "does") or (is_setting and not subject.platform):
            version = phrase.at(place).version.removesuffix(".x")
            own = next((phrase.at(other).version for other in places if other != place), None)
            words, sentence = (f"{each} {version}".strip() for each in (subject.words, subject.sentence))
            subject = replace(subject, words=words, sentence=sentence, platform_version=version)
            at = own or (LATEST if query.at == LATEST else None)
            return replace(query, subject=subject, at=at, also_at=(), seen_in=None)
    return query

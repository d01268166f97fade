"""Reading a question about whole releases: which ones, which kinds of entry, and on what topic."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from knowledge.questions import lexicon, patterns
from knowledge.questions.classifier import Label
from knowledge.questions.date_ranges import count_of
from knowledge.questions.intent import LATEST, UNRELEASED, Asks, Intent, Period, QuestionType
from knowledge.questions.tokens import PROJECT, VERSION, Phrase, Word, as_typed
from knowledge.types import Kind

_BROAD_KINDS = (Kind.FIXED, Kind.ADDED)
_FORWARD_CLASSES = ("vulnerable", "affected", "open", "missing", "safe", "risk", "we", "has", "pinned")
_NEGATION_REACH = 3  # words: "not the minor fixes"
_BEFORE_A_TOPIC = ("about", "for", "on", "in", "with", "affected", "only")
_AFTER_A_TOPIC = ("changes", "about", "support", "work", "new")


def read_whole_releases(phrase: Phrase, label: Label, search: Intent, period: Period | None) -> Intent:
    kinds, without_kinds, spent = _kinds(phrase)
    if period and "since then" in phrase.tags:  # "we last upgraded in June, what's new since then?"
        period = Period(period.first, dt.date.max, f"since {period.label.removeprefix('in ')}")
    spent |= phrase.places_of("list_filler", "last_few", "unreleased")
    intent = replace(
        search,
        type=QuestionType.LIST if label is Label.UPGRADE else QuestionType(label),
        asks=Asks.WHEN,
        user_version=None,
        # Beside a version, a date is idle: "we upgraded to 2.7 last week, what changed?".
        period=None if VERSION in phrase.tags else period,
        kinds=kinds,
        without_kinds=without_kinds,
        is_summary=phrase.has_class("summary", "notable") and not kinds,
        is_upgrade=label is Label.UPGRADE,
    )
    intent = _with_span(phrase, intent)
    topic, unread = _topic_and_unread(phrase, spent, _projects_asked_about(phrase, intent))
    intent = replace(intent, filter_words=as_typed(topic), unread_words=as_typed(unread))
    if label is Label.VULNERABLE:
        return _looking_forward(phrase, intent)
    if label is Label.LATEST:
        return _about_the_latest(phrase, intent)
    if label is Label.RELEASES and phrase.says("neighbour"):
        return replace(intent, newest=1)
    if intent.has_span or label is Label.RELEASES:
        return intent
    if phrase.says("newest_release") and label is not Label.UPGRADE:
        return replace(intent, newest=1)
    return replace(intent, asks=Asks.LAST) if kinds and phrase.says("newest_entry") else intent


def _kinds(phrase: Phrase) -> tuple[tuple[Kind, ...], tuple[Kind, ...], set[int]]:
    """The kinds of entry asked for, those refused, and the places of the words that say so."""
    wanted: list[tuple[Kind, ...]] = []
    refused: list[Kind] = []
    spent: set[int] = set()
    starts = []
    for kinds, pattern in lexicon.kind_phrases().items():
        for span in phrase.spans_of(pattern):
            if spent.isdisjoint(span):
                spent.update(span)
                if _is_refused(phrase, span[0]):
                    refused.append(kinds[0])
                else:
                    wanted.append(kinds)
                    starts.append(span[0])
    # "Which CVEs were fixed?" and "which features were removed?" each want one kind.
    between = phrase.words[min(starts) : max(starts) + 1] if starts else []
    if not any(word.word_class == "and" or word.typed.endswith(",") for word in between[:-1]):
        wanted = [kinds for kinds in wanted if kinds[0] not in _BROAD_KINDS] or wanted
    asked = tuple(dict.fromkeys(kind for kinds in wanted for kind in kinds if kind not in refused))
    return asked, () if asked else tuple(dict.fromkeys(refused)), spent


def _is_refused(phrase: Phrase, place: int) -> bool:
    """As in "features, not the fixes". But "no breaking changes in 2.7?" asks for them."""
    nearby = range(max(0, place - _NEGATION_REACH), place)
    for word in (phrase.at(near) for near in nearby if phrase.at(near).clause == phrase.at(place).clause):
        is_alone_in_clause = not any(
            w.tag in (PROJECT, VERSION) for w in phrase.words if w.clause == word.clause
        )
        if word.tag in ("no", "nothing", "none", "without"):
            return is_alone_in_clause and not phrase.has_class("upgrade", "safe")
        if word.word_class == "not" or word.tag in ("than", "but"):
            return word.tag != "but" or phrase.has_class("all")
    return False


def _with_span(phrase: Phrase, intent: Intent) -> Intent:
    own = {
        word.version: place
        for place, word in enumerate(phrase.words)
        if word.tag == VERSION and word.owner in ("", *intent.projects[:1])
    }
    if len(own) > 1:
        first, *_, last = own
        link = phrase.at(own[first] + 1).word_class
        is_pair = link in ("and", "to") and phrase.up_to(own[first]).says("within_version")
        is_pair = (
            is_pair and not intent.is_upgrade and (link == "and" or phrase.at(own[first] + 1).tag != "to")
        )
        return replace(intent, since=first, until=last, includes_since=is_pair)
    for version, place in own.items():
        if _starts_range(phrase, place, intent):
            return replace(intent, since=version)
        if phrase.up_to(place).says("before_version"):
            return replace(intent, before=version)
        return replace(intent, version=version)
    if found := patterns.in_question("last_few", phrase.tags):
        return replace(intent, newest=count_of(found["count"]))
    if phrase.says("unreleased") and Kind.DEFERRED not in intent.kinds:
        return replace(intent, version=UNRELEASED)
    return intent


def _starts_range(phrase: Phrase, place: int, intent: Intent) -> bool:
    """Whether the question's one version is where the asker stands, rather than what they ask about."""
    up_to, after = phrase.up_to(place), phrase.after(place)
    if after.says("up_to_latest"):
        return True
    if (up_to.says("taken_from_version") and not phrase.has_class("we")) or up_to.says("target_version"):
        return False
    if intent.type is QuestionType.LINK or (intent.is_summary and not up_to.says("since_version")):
        return False
    says_since = up_to.says("since_version") or "since" in phrase.tags.split()
    if says_since or up_to.says("my_version") or phrase.has_class("missing"):
        return True
    # "Kiln 2.6, should we upgrade?", but not "is 2.7 safe to upgrade to?".
    asks_to_leave = (
        after.has_class("upgrade") and after.has_class("should", "if") and not after.has_class("to")
    )
    return intent.is_upgrade and asks_to_leave and not up_to.says("within_version")


def _looking_forward(phrase: Phrase, intent: Intent) -> Intent:
    """Given a range or a period, a question about vulnerabilities is a plain list of their fixes."""
    intent = replace(intent, kinds=(Kind.SECURITY,), is_summary=False)
    if phrase.says("newest_entry") and not intent.has_span:
        return replace(intent, type=QuestionType.LIST, asks=Asks.LAST)
    if intent.until or intent.before or intent.period or intent.newest:
        return replace(intent, type=QuestionType.LIST)
    version = intent.version or intent.since or (LATEST if phrase.has_class("latest") else None)
    # "CVEs in 2.6" may also mean those that 2.6 fixed.
    is_plain = intent.since or phrase.has_class(*_FORWARD_CLASSES) or "against" in phrase.tags
    asks = Asks.WHETHER if is_plain else Asks.WHEN
    return replace(intent, user_version=version, version=None, since=None, asks=asks)


def _about_the_latest(phrase: Phrase, intent: Intent) -> Intent:
    """Its version is the asker's own, unless it asks for the latest of a series."""
    version = intent.version or intent.since
    places = [place for place, word in enumerate(phrase.words) if word.tag == VERSION]
    intent = replace(intent, since=None, version=None, wants_prerelease=phrase.has_class("prerelease"))
    if phrase.has_class("newer") or phrase.tags.startswith(("are we", "am i")):
        intent = replace(intent, asks=Asks.WHETHER)
    if version and places and phrase.up_to(places[0]).says("series_version"):
        return replace(intent, version=f"{version.removesuffix('.x')}.x")
    return replace(intent, user_version=version)


def _projects_asked_about(phrase: Phrase, intent: Intent) -> tuple[str, ...]:
    """Versions are one project's own, but "the latest" and a period suit several. Others only narrow."""
    suits_several = intent.period or intent.type is QuestionType.LATEST
    is_list_of_names = phrase.has_class("and") or "<p> <p>" in phrase.tags
    return intent.projects if suits_several and is_list_of_names else intent.projects[:1]


def _topic_and_unread(
    phrase: Phrase, spent: set[int], projects: Sequence[str]
) -> tuple[list[Word], list[Word]]:
    """The words left over. They are a topic only where they plainly stand as one."""

    def is_left(place: int) -> bool:
        word = phrase.at(place)
        is_other_project = word.tag == PROJECT and word.project and word.project.name not in projects
        is_other_version = word.tag == VERSION and word.owner not in ("", *projects)
        return place not in spent and bool(word.is_telling or is_other_project or is_other_version)

    def is_in_run(place: int) -> bool:
        if phrase.at(place).word_class == "and":
            return is_left(place - 1) and is_left(place + 1)
        is_noun = phrase.at(place).tag in lexicon.words("nouns") and place not in spent
        return is_left(place) or (is_noun and is_left(place + 1))

    # A clause with no slot in it gives a reason or sets the scene, and cannot change what is asked for.
    slots = {w.clause for p, w in enumerate(phrase.words) if p in spent or w.tag in (PROJECT, VERSION)}
    topic: list[Word] = []
    unread: list[Word] = []
    for (is_run, clause), places in groupby(
        range(len(phrase.words)), lambda p: (is_in_run(p), phrase.at(p).clause)
    ):
        if not is_run:
            continue
        run = list(places)
        words = [phrase.at(place) for place in run]
        if _is_topic(phrase, run, spent):
            topic += [Word("and", "and")] * bool(topic) + words
        elif clause in slots or not slots or any(word.tag[0].isdigit() for word in words):
            unread += [word for word in words if not word.is_among(lexicon.words("workplace"))]
    return topic, unread


def _is_topic(phrase: Phrase, run: Sequence[int], kind_places: set[int]) -> bool:
    words = [phrase.at(place) for place in run]
    start = run[0] - 1 - (phrase.at(run[0] - 1).tag == "the" or phrase.at(run[0] - 1).typed.endswith("'s"))
    before, after = phrase.at(start), phrase.at(run[-1] + 1)
    if all(place in run or word.tag in (PROJECT, VERSION) for place, word in enumerate(phrase.words)):
        return run[0] > 0  # "kiln 2.7 glaze"
    if any(phrase.at(place).word_class == "we" for place in (run[0] - 1, run[0] - 2)) and before.tag != "use":
        return False  # "for our nightly job"
    is_scene = all(word.is_among(lexicon.words("workplace")) for word in words)
    qualifies_entries = after.clause == words[-1].clause and (
        after.word_class in _AFTER_A_TOPIC or after.tag in ("stuff", "side", "users", "wise")
        if run[-1] + 1 not in kind_places
        else (
            after.word_class not in ("fix", "add", "removed", "deprecated") and not after.tag.startswith("br")
        )
        or after.tag == "breaking"
        or before.word_class in ("any", "what")
    )
    if qualifies_entries and not (is_scene and after.word_class in ("work", "support")):
        return True
    if is_scene or before.clause != words[0].clause:
        return before.word_class == "about" and phrase.at(start - 1).word_class != "risk"
    follows_entries = before.tag == "to" and (
        start - 1 in kind_places or phrase.at(start - 1).word_class in _AFTER_A_TOPIC
    )
    return before.word_class in _BEFORE_A_TOPIC or follows_entries or any(word.is_name for word in words)

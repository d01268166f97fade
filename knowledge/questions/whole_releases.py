"""Reading a question about whole releases: which ones, which kinds of entry, and on what topic."""

import datetime as dt
from dataclasses import replace

from knowledge.questions import lexicon, patterns
from knowledge.questions.classifier import Label
from knowledge.questions.date_ranges import count_of
from knowledge.questions.intent import LATEST, UNRELEASED, Asks, Intent, Period, QuestionType
from knowledge.questions.leftovers import topic_and_unread
from knowledge.questions.tokens import PROJECT, VERSION, Phrase, as_typed
from knowledge.types import Kind

_BROAD_KINDS = (Kind.FIXED, Kind.ADDED)
_FORWARD_CLASSES = ("vulnerable", "affected", "open", "missing", "safe", "risk", "we", "has", "pinned")
_NEGATION_REACH = 3  # words: "not the minor fixes"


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
        is_upgrade=label is Label.UPGRADE and not phrase.says("goes_back"),
        is_downgrade=phrase.says("goes_back"),
    )
    intent = _with_span(phrase, intent)
    topic, unread = topic_and_unread(phrase, spent, _projects_asked_about(phrase, intent))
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
    if up_to.says("target_version") or intent.type is QuestionType.LINK:
        return intent.is_downgrade
    if up_to.says("since_version") or "since" in phrase.tags.split():
        return True
    if up_to.says("from_version"):
        return intent.is_upgrade or phrase.has_class("upgrade", "latest", "new")
    if intent.is_summary:
        return False
    if up_to.says("my_version") or phrase.has_class("missing"):
        return True
    # "Kiln 2.6, should we upgrade?", but not "2.7 is out, should we upgrade?".
    asks_to_leave = any(
        w.word_class == "upgrade" and w.clause != phrase.at(place).clause for w in after.words
    )
    is_target = after.has_class("to", "released") or up_to.says("within_version")
    return intent.is_upgrade and asks_to_leave and not is_target


def _looking_forward(phrase: Phrase, intent: Intent) -> Intent:
    """Given a range or a period, a question about vulnerabilities is a plain list of their fixes."""
    intent = replace(intent, kinds=(Kind.SECURITY,), is_summary=False)
    if phrase.says("newest_entry") and not intent.has_span and not phrase.has_class("we"):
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

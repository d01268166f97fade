"""Reading a question about whole releases: which ones, which kinds of entry, and on what topic."""

import datetime as dt
from dataclasses import replace

from knowledge.query import (
    LATEST,
    UNRELEASED,
    Changes,
    Chat,
    Exposure,
    Fact,
    OneThing,
    OurVersions,
    Period,
    Query,
    Releases,
    Span,
    Talk,
    View,
    WhatToUpgrade,
)
from knowledge.questions import lexicon
from knowledge.questions.classifier import Label
from knowledge.questions.date_ranges import count_of
from knowledge.questions.leftovers import topic_and_unread
from knowledge.questions.tokens import VERSION, Phrase, as_typed
from knowledge.questions.version_roles import is_ours, own_versions
from knowledge.statements.kinds import ENDING_KINDS
from knowledge.types import Kind

_BROAD_KINDS = (Kind.FIXED, Kind.ADDED)
_FORWARD_CLASSES = ("vulnerable", "affected", "open", "missing", "safe", "risk", "we", "has", "pinned")
_NEGATION_REACH = 3  # words: "not the minor fixes"


def read_changes(phrase: Phrase, label: Label, search: OneThing, period: Period | None) -> Changes:
    """Every slot that such a question may fill. `as_labelled` then keeps those that its type can use."""
    kinds, without_kinds, spent = _kinds(phrase)
    if period and "since then" in phrase.tags:  # "we last upgraded in June, what's new since then?"
        period = Period(period.first, dt.date.max, f"since {period.label.removeprefix('in ')}")
    spent |= phrase.places_of("list_filler", "last_few", "unreleased")
    view = _view(phrase, label, kinds)
    # Beside a version, a date is idle: "we upgraded to 2.7 last week, what changed?".
    span = _span(phrase, view, kinds) or Span(period=None if VERSION in phrase.tags else period)
    # Versions are one project's own, but "the latest" and a period suit several. Others only narrow.
    are_listed = phrase.has_class("and") or "<p> <p>" in phrase.tags
    suits_several = are_listed and (span.period or label is Label.LATEST)
    topic, unread = topic_and_unread(phrase, spent, search.projects[: None if suits_several else 1])
    ends = (span.version, span.since, span.until, span.before)
    spare = (word for word in phrase.asking.words if word.tag == VERSION and word.version not in ends)
    unread += [word for word in spare if span.until and word not in (*topic, *unread)]
    is_choice = span.until and phrase.says("one_or_other")  # "which is newer, 2.6 or 2.7?"
    is_refusal = not (without_kinds or phrase.has_class("upgrade", "safe", "move") or span.until)
    matters = {"or": is_choice, "without": is_refusal}
    unread += [word for word in phrase.asking.words if matters.get(word.tag)]
    return Changes(
        projects=search.projects,
        unread=as_typed(unread),
        span=span,
        kinds=kinds,
        without_kinds=without_kinds,
        topic=as_typed(topic),
        view=view,
        rival=search if topic or unread else None,
    )


def as_labelled(read: Changes, phrase: Phrase, label: Label) -> Query:
    """What the label's type of query has no slot for is unread."""
    projects, left_over = read.projects, f"{read.topic} {read.unread}".strip()
    if label.name in Talk.__members__:
        return Chat(talk=Talk(label), rival=read.rival if label is Label.OTHER else None)
    if label is Label.OUR_VERSION:
        return OurVersions(projects=projects, unread=left_over)
    if label is Label.WHAT_TO_UPGRADE:
        return WhatToUpgrade(unread=left_over)
    if label is Label.VULNERABLE:
        return _looking_forward(phrase, read)
    # "the latest security release"
    is_of_risks = not {Kind.SECURITY, Kind.BREAKING}.isdisjoint(read.kinds[:1])
    if is_of_risks and label in (Label.LATEST, Label.DATE) and not read.span:
        return replace(read, view=View.MOST_RECENT)
    if label.name in Fact.__members__ and not is_of_risks:
        ended = [kind.noun(1) for kind in read.kinds if kind in ENDING_KINDS and label is Label.DATE]
        left_over = " ".join([left_over, *ended]).strip()
        return _fact(phrase, Releases(projects=projects, unread=left_over, fact=Fact(label), span=read.span))
    if not read.span and phrase.says("newest_release") and label is not Label.UPGRADE:
        return replace(read, span=Span(newest=1))
    is_most_recent = not read.span and read.kinds and phrase.says("newest_entry")
    return replace(read, view=View.MOST_RECENT) if is_most_recent else read


def _view(phrase: Phrase, label: Label, kinds: tuple[Kind, ...]) -> View:
    if label is Label.LINK:
        return View.LINK
    if phrase.says("goes_back"):
        return View.DOWNGRADE
    if label is Label.UPGRADE:
        return View.UPGRADE
    return View.SUMMARY if phrase.has_class("summary", "notable") and not kinds else View.LIST


def _kinds(phrase: Phrase) -> tuple[tuple[Kind, ...], tuple[Kind, ...], set[int]]:
    """The kinds of entry asked for, those refused, and the places of the words that say so."""
    wanted: list[tuple[Kind, ...]] = []
    refused: list[Kind] = []
    spent = phrase.places_of("our_chore")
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
    clause = phrase.clause_of(phrase.at(place))
    nearby = phrase.words[max(0, place - _NEGATION_REACH) : place]
    for word in (word for word in nearby if word in clause.words):
        if word.tag in ("no", "nothing", "none", "without"):
            return not (any(each.is_slot for each in clause.words) or phrase.has_class("upgrade", "safe"))
        if word.word_class == "not" or word.tag in ("than", "but"):
            return word.tag != "but" or phrase.has_class("all")
    return False


def _span(phrase: Phrase, view: View, kinds: tuple[Kind, ...]) -> Span:
    own = {phrase.at(place).version: place for place in own_versions(phrase)}
    moves = ((v, phrase.at(at + 2).version) for v, at in own.items() if phrase.at(at + 1).tag == "to")
    # "From A to B" is plain, whatever else the background names.
    if (move := next((each for each in moves if each[1] in own), None)) and own.keys() > set(move):
        return Span(since=move[0], until=move[1])
    if len(own) > 1:
        first = next((version for version, place in own.items() if is_ours(phrase, place)), next(iter(own)))
        last = [version for version in own if version != first][-1]
        link = phrase.at(own[first] + 1)
        is_pair = link.word_class in ("and", "to") and link.tag != "to" and view is not View.UPGRADE
        is_range = phrase.has_class("between", "versus", "from", "since") or is_ours(phrase, own[first])
        return Span(since=first, until=last, includes_since=is_pair and not is_range)
    for version, place in own.items():
        if _starts_range(phrase, place, view):
            return Span(since=version)
        return Span(before=version) if phrase.up_to(place).says("before_version") else Span(version)
    if found := lexicon.phrasing("last_few").search(phrase.tags):
        return Span(newest=count_of(found["count"]))
    return Span(UNRELEASED) if phrase.says("unreleased") and Kind.DEFERRED not in kinds else Span()


def _starts_range(phrase: Phrase, place: int, view: View) -> bool:
    """Whether the question's one version is where the asker stands, rather than what they ask about."""
    up_to, after = phrase.up_to(place), phrase.after(place)
    if after.says("up_to_latest"):
        return True
    if up_to.says("target_version") or view is View.LINK:
        return view is View.DOWNGRADE
    if up_to.says("since_version") or "since" in phrase.tags.split():
        return True
    if up_to.says("from_version"):
        return view is View.UPGRADE or phrase.has_class("upgrade", "latest", "new")
    if view is View.SUMMARY:
        return False
    if up_to.says("my_version") or phrase.has_class("missing"):
        return True
    # "Kiln 2.6, should we upgrade?", but not "2.7 is out, should we upgrade?".
    later_clauses = Phrase([word for word in after.words if word.clause != phrase.at(place).clause])
    is_target = after.has_class("to", "released") or up_to.says("within_version")
    return view is View.UPGRADE and later_clauses.has_class("upgrade") and not is_target


def _looking_forward(phrase: Phrase, read: Changes) -> Changes | Exposure:
    """Given a range or a period, a question about vulnerabilities is a plain list of their fixes."""
    span, listing = read.span, replace(read, kinds=(Kind.SECURITY,), view=View.LIST)
    if phrase.says("newest_entry") and not span and not phrase.has_class("we"):
        return replace(listing, view=View.MOST_RECENT)
    if span.until or span.before or span.period or span.newest:
        return listing
    return Exposure(
        projects=read.projects,
        unread=read.unread,
        at=span.version or span.since or (LATEST if phrase.has_class("latest") else None),
        topic=read.topic,
        may_mean_own=not (span.since or phrase.has_class(*_FORWARD_CLASSES) or "against" in phrase.tags),
    )


def _fact(phrase: Phrase, query: Releases) -> Releases:
    span = query.span
    if query.fact is Fact.LATEST and span.before:
        return replace(query, fact=Fact.RELEASES, span=replace(span, newest=1))
    if query.fact is Fact.RELEASES:
        return replace(query, span=replace(span, newest=1)) if phrase.says("neighbour") else query
    if span.until and query.fact is not Fact.YANKED:  # these facts are of one release
        query = replace(query, unread=f"{query.unread} {span.until}".strip())
        span = Span(span.since)
    if query.fact is not Fact.LATEST:
        return replace(query, span=span or Span(newest=int(phrase.says("newest_release"))))
    # Its version is the asker's own, unless it asks for the latest of a series.
    version = span.version or span.since
    is_of_line = any(phrase.up_to(place).says("series_version") for place in phrase.versions[:1])
    is_series = is_of_line or phrase.says("held_back")
    return replace(
        query,
        span=Span(f"{version.removesuffix('.x')}.x") if version and is_series else Span(period=span.period),
        at=None if is_series else version,
        asks_if_behind=phrase.has_class("newer") or phrase.tags.startswith(("are we", "am i")),
        wants_prerelease=phrase.has_class("prerelease") and not phrase.has_class("stable", "not"),
    )

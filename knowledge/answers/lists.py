"""Answering with a list: what is new in a release, a range of them, or a period."""

from dataclasses import replace

from knowledge.answers import one_thing
from knowledge.answers.plans.plan_endings import endings_among
from knowledge.answers.plans.upgrade_plan import plan_of
from knowledge.evidence.lists import BREAKS, Gathered, gather
from knowledge.evidence.notes import ranges as notes
from knowledge.evidence.notes import topics
from knowledge.findings import Basis, Doubt, Finding, Item, Why
from knowledge.judge import decide, decide_list
from knowledge.query import Changes, Span, View
from knowledge.resolve.context import Context, Unresolved
from knowledge.resolve.ranges import Range, range_in, range_of
from knowledge.resolve.versions import is_series, series_of
from knowledge.search.quotes import quote
from knowledge.types import Entry, Kind, Release
from knowledge.wording import plans, unresolved
from knowledge.wording.lists import ListWords
from knowledge.wording.reply import Reply

_LONGEST_PLAIN_RANGE = 30  # entries; a longer range is summed up as an upgrade is
_MOST_TRACED = 100  # entries; following each costs a search
_RISKS = frozenset({Kind.SECURITY, *BREAKS})


def answer(context: Context, query: Changes) -> Reply:
    doubts = [Doubt(Why.WHICH_VERSION)] if query.view is View.UPGRADE and not query.span else []
    if query.view is View.LINK:
        query = replace(query, topic="", unread="")
    if doubts or not (query.span or query.kinds or query.topic):
        query = replace(query, span=Span(newest=1))
    covered = range_of(context, query, query.span, query.topic)
    is_unlikely = query.topic and (query.is_guess or not query.span)
    if isinstance(covered, Unresolved):
        is_unlikely = is_unlikely or (
            query.topic and covered.cause is Unresolved.Cause.NO_PROJECT_HAS_VERSION
        )
        return (
            _as_search(context, query)
            if is_unlikely and query.rival
            else unresolved.reply(context, query, covered)
        )
    if covered.project and not query.span.period:
        query = replace(query, projects=(covered.project.name,))
    if query.view is View.LINK and covered.target and covered.target.url and not covered.since:
        return ListWords(context, query, gather(context, query, covered)).link(
            decide(query, Finding(Basis.STATED))
        )
    may_be_title = query.unread and not query.topic and query.view is not View.UPGRADE
    if may_be_title and topics.is_title(query.unread, covered.entries(context.index)):
        query = replace(query, topic=query.unread, unread="")
    if query.topic and not gather(context, query, covered).of(query.kinds, query.without_kinds):
        if is_unlikely and query.rival:
            return _as_search(context, query)
        # Only a component is filed so well that its absence is news, and even it may be hit from outside.
        owners = context.index.catalog.projects_with_component(query.topic)
        if not (covered.project and covered.project.id in owners and _RISKS.isdisjoint(query.kinds)):
            query, topic = replace(query, topic=""), query.topic
            if gather(context, query, covered).of(query.kinds, query.without_kinds):
                doubts.append(Doubt(Why.TOPIC_NOT_FOUND, (topic,)))
    return _listed(context, query, covered, doubts)


def _as_search(context: Context, query: Changes) -> Reply:
    """Its topic fits no entry, so it may have been about one change after all."""
    assert query.rival
    return one_thing.answer(context, replace(query.rival, projects=query.projects))


def _listed(context: Context, query: Changes, covered: Range, doubts: list[Doubt]) -> Reply:
    is_whole = not (query.kinds or query.without_kinds or query.topic)
    found = gather(context, replace(query, kinds=BREAKS) if is_whole and covered.since else query, covered)
    listed, words = found.of(query.kinds, query.without_kinds), ListWords(context, query, found)
    if is_whole and covered.since and query.view is not View.DOWNGRADE:
        if query.view is View.UPGRADE and covered.releases:
            decision = decide_list(query, [*doubts, *found.evidence(BREAKS)])
            return plans.upgrade(decision, words, plan_of(context, covered, found))
        if listed and (query.view is View.SUMMARY or listed[_LONGEST_PLAIN_RANGE:]):
            return words.risks(decide_list(query, [*doubts, *found.evidence(BREAKS)]))
        words = ListWords(context, query, found := gather(context, query, covered))
    if query.view is View.MOST_RECENT and listed and not query.span:
        newest = next(
            release for release in covered.releases if any(each.release == release for each in listed)
        )
        return answer(context, replace(query, span=Span(newest.version)))
    if wider := _with_patch_releases(context, query, found):
        return wider
    evidence = [*doubts, *found.evidence(query.kinds, query.without_kinds)]
    later = _later(context, query, covered)
    if later and query.kinds == (Kind.KNOWN_ISSUE,) and (faults := notes.regressions(context, later)):
        fixes = list(map(quote, faults))
        return words.regressions(
            decide_list(query, [*evidence, *(Item(Basis.STATED, f) for f in fixes)]), fixes
        )
    decision = decide_list(query, evidence)
    if listed and is_whole and query.view is View.DOWNGRADE and covered.since:
        return words.downgrade(decision)
    if listed and is_whole and query.view is View.SUMMARY:
        return words.summary(decision)
    return words.listing(decision, _undone(context, query, found), _later_fixes(context, query, later))


def _with_patch_releases(context: Context, query: Changes, found: Gathered) -> Reply | None:
    """A list of the security fixes "in 2.6" takes in those of 2.6.1, as does any that would be empty."""
    asked, target, own = query.span.version, found.covered.target, found.of(query.kinds)
    if not (
        asked
        and query.kinds
        and target
        and (target.version or "").startswith(f"{asked}.")
        and asked.count(".") == 1
    ):
        return None
    wider = replace(query, span=Span(series_of(asked)))
    covered = range_of(context, wider, wider.span)
    if isinstance(covered, Unresolved) or (own and query.kinds[0] is not Kind.SECURITY):
        return None
    return (
        _listed(context, wider, covered, [])
        if len(gather(context, wider, covered).of(query.kinds)) > len(own)
        else None
    )


def _later(context: Context, query: Changes, covered: Range) -> Range | None:
    """What came after the one release whose faults are asked for."""
    is_of_faults = query.kinds in ((Kind.SECURITY,), (Kind.KNOWN_ISSUE,)) and not query.topic
    version, release = query.span.version, covered.target
    if not (
        is_of_faults and version and not is_series(version) and release and release.is_out and covered.project
    ):
        return None
    later = range_in(context, covered.project, Span(since=release.version))
    return None if isinstance(later, Unresolved) else later


def _later_fixes(context: Context, query: Changes, later: Range | None) -> list[Release]:
    """That a release has no security fixes of its own must not be taken to mean that it is safe."""
    fixes = gather(context, query, later).of(query.kinds) if later and query.kinds == (Kind.SECURITY,) else []
    return list(dict.fromkeys(each.release for each in reversed(fixes)))


def _undone(context: Context, query: Changes, found: Gathered) -> set[Entry]:
    """A range's breaking changes that were taken back before its end."""
    covered, listed = found.covered, {each.entry for each in found.of(query.kinds)}
    if (
        not (set(BREAKS) & set(query.kinds) and covered.since and covered.project)
        or len(listed) > _MOST_TRACED
    ):
        return set()
    entries = covered.entries(context.index)
    breaking = [each for each in entries if each.stored.entry in listed]
    undone = endings_among(context.index, covered.project, breaking, entries).undone
    return {each.stored.entry for each in breaking if each.stored.id in undone}


def every_fix(context: Context, query: Changes, covered: Range, *, is_about_us: bool) -> Reply:
    """For "is kiln vulnerable?", with no version to go by."""
    found = gather(context, query, covered)
    found = found if found.of(query.kinds) else gather(context, query := replace(query, topic=""), covered)
    doubts = [Doubt(Why.WHICH_VERSION)] if is_about_us or not found.of(query.kinds) else []
    return ListWords(context, query, found).every_fix(
        decide_list(query, [*doubts, *found.evidence(query.kinds)])
    )

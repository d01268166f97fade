"""Answering with a list: what is new in a release, a range of them, or a period, and what may be to blame."""

from dataclasses import replace

from knowledge.answers.handlers import run
from knowledge.answers.plans.plan_endings import Endings
from knowledge.answers.plans.upgrade_plan import plan_of
from knowledge.evidence.lists import Gathered
from knowledge.evidence.notes import coverage, topics
from knowledge.evidence.notes.ranges import regressions
from knowledge.evidence.suspects import most_like
from knowledge.findings import HINTED, STATED, Doubt, Why
from knowledge.judge import decide, decide_list
from knowledge.query import Changes, Span, Suspects, View
from knowledge.resolve.context import Context, Unresolved
from knowledge.resolve.ranges import range_in, range_of
from knowledge.resolve.versions import is_series, series_of
from knowledge.types import BREAKS, Entry, Kind
from knowledge.wording import lists as words
from knowledge.wording import plans, unresolved
from knowledge.wording.reply import Reply

_LONGEST_PLAIN_RANGE = 30  # entries; a longer range is summed up as an upgrade is
_MOST_TRACED = 100  # entries; following each costs a search
_RISKS = frozenset({Kind.SECURITY, *BREAKS})


def answer(context: Context, query: Changes) -> Reply:
    doubts = Why.WHICH_VERSION.when(query.view in (View.UPGRADE, View.DOWNGRADE) and not query.span)
    if query.view is View.LINK:
        query = replace(query, topic="", unread="")
    if doubts or not (query.span or query.kinds or query.topic):
        query = replace(query, span=Span(newest=1))
    # If its topic fits no entry, it may have been about one change after all.
    search, is_unlikely = query.topic and query.rival, query.is_guess or not query.span
    if isinstance(covered := range_of(context, query, query.span, query.topic), Unresolved):
        if search and (is_unlikely or covered.cause is Unresolved.Cause.NO_PROJECT_HAS_VERSION):
            return run(context, replace(search, projects=query.projects))
        return unresolved.reply(context, query, covered)
    if covered.project and not query.span.period:
        query = replace(query, projects=(covered.project.name,))
    may_be_title = query.unread and not query.topic and query.view is not View.UPGRADE
    if may_be_title and topics.is_title(query.unread, covered.entries(context.index)):
        query = replace(query, topic=query.unread, unread="")
    if query.view is View.LINK and covered.target and covered.target.url and not covered.since:
        return words.link(decide(query, STATED), Gathered(context, query, covered))
    found = _with_patch_releases(Gathered(context, query, covered))
    if query.topic and not found.listed:
        searched = run(context, replace(search, projects=query.projects)) if search and is_unlikely else None
        if searched and (searched.quotes or not query.span):  # or else the releases are worth listing
            return searched
        # Only a component is filed so well that its absence is news, and even it may be hit from outside.
        owners = context.index.catalog.projects_with_component(query.topic)
        if not (covered.project and covered.project.id in owners and _RISKS.isdisjoint(query.kinds)):
            found = _with_patch_releases(found.asking(topic=""))
            doubts += Why.TOPIC_NOT_FOUND.when(found.listed, query.topic)
    return _listed(found, doubts)


def suspects(context: Context, query: Suspects) -> Reply:
    """For "good on 2.6, bad on 2.7". Shared words are only ever a hint of the cause."""
    whole = Changes(projects=query.projects, span=Span(since=query.good, until=query.bad))
    if isinstance(covered := range_of(context, whole, whole.span), Unresolved):
        return unresolved.reply(context, query, covered)
    quotes = most_like(context.index, covered, query.symptom) if covered.releases else []
    decision = decide(query, HINTED, *coverage.gaps_in(context, covered))
    return words.suspects(decision, query.symptom, whole, covered.label, quotes)


def _listed(found: Gathered, doubts: list[Doubt]) -> Reply:
    query, covered = found.query, found.covered
    is_whole = not (query.kinds or query.without_kinds or query.topic)
    if is_whole and covered.since and covered.releases and query.view is not View.DOWNGRADE:
        breaks = found.asking(kinds=BREAKS)
        decision = decide_list(query, [*doubts, *breaks.evidence])
        if query.view is View.UPGRADE:
            return plans.upgrade(decision, breaks, plan_of(breaks))
        if len(breaks.of()) > (0 if query.view is View.SUMMARY else _LONGEST_PLAIN_RANGE):
            return words.risks(decision, breaks)
    if query.view is View.MOST_RECENT and found.listed and not query.span:
        newest = min((each.release for each in found.listed), key=covered.releases.index)
        return answer(found.context, replace(query, span=Span(newest.version)))
    later, evidence = _later(found), [*doubts, *found.evidence]
    if later and query.kinds == (Kind.KNOWN_ISSUE,) and (fixes := regressions(found.context, later.covered)):
        return words.regressions(decide_list(query, [*evidence, STATED]), found, fixes)
    decision = decide_list(query, evidence)
    if is_whole and query.view is View.DOWNGRADE and covered.since and found.listed:
        return words.downgrade(decision, found)
    if is_whole and query.view is View.SUMMARY and found.listed:
        return words.summary(decision, found)
    # That a release has no security fixes of its own must not be taken to mean that it is safe.
    lacking = later.listed if later and query.kinds == (Kind.SECURITY,) else []
    return words.listing(decision, found, undone_in(found), lacking)


def _with_patch_releases(found: Gathered) -> Gathered:
    """A list of the security fixes "in 2.6" takes in those of 2.6.1, as does any that would be empty."""
    query, target, asked = found.query, found.covered.target, found.query.span.version or ""
    is_line = asked.count(".") == 1 and target and (target.version or "").startswith(f"{asked}.")
    if not (is_line and query.kinds) or (found.listed and query.kinds[0] is not Kind.SECURITY):
        return found
    query = replace(query, span=Span(series_of(asked)))
    if isinstance(covered := range_of(found.context, query, query.span), Unresolved):
        return found
    return max(found, Gathered(found.context, query, covered), key=lambda each: len(each.listed))


def _later(found: Gathered) -> Gathered | None:
    """What came after the one release whose faults are asked for."""
    query, project, release = found.query, found.covered.project, found.covered.target
    is_of_faults = query.kinds in ((Kind.SECURITY,), (Kind.KNOWN_ISSUE,)) and not query.topic
    is_of_one = query.span.version and not is_series(query.span.version)
    if not (is_of_faults and is_of_one and project and release and release.is_out):
        return None
    later = range_in(found.context, project, Span(since=release.version))
    return None if isinstance(later, Unresolved) else Gathered(found.context, query, later)


def undone_in(found: Gathered) -> set[Entry]:
    """A range's breaking changes that were taken back before its end."""
    covered, listed = found.covered, {each.entry for each in found.listed}
    is_of_breaks = set(BREAKS).intersection(found.query.kinds)
    if not (is_of_breaks and covered.since and covered.project) or len(listed) > _MOST_TRACED:
        return set()
    entries = covered.entries(found.context.index)
    breaking = [each for each in entries if each.stored.entry in listed]
    undone = Endings(found.context.index, covered.project, breaking, entries).undone
    return {each.stored.entry for each in breaking if each.stored.id in undone}

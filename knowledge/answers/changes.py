"""Answering "when was X fixed?" and "does 2.6 have it?", from the notes or the commits."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from knowledge.evidence import git
from knowledge.evidence.notes.changes import Claim, claim_of, ends_another_name, later_removal
from knowledge.evidence.notes.later_entries import LaterEntries
from knowledge.evidence.notes.name_history import NameHistory
from knowledge.findings import STATED, Basis, Doubt, Finding, Why
from knowledge.history.placement import Placement
from knowledge.history.stored_history import StoredHistory, histories_of
from knowledge.judge import decide
from knowledge.query import LATEST, Asks, OneThing
from knowledge.resolve import subjects
from knowledge.resolve.commits import among_commits
from knowledge.resolve.context import Advice, Context
from knowledge.resolve.subjects import Matches
from knowledge.resolve.versions import Meant, asked_version
from knowledge.search.exact_match import near_names
from knowledge.search.quotes import quote
from knowledge.statements.kinds import ENDING_KINDS, NOT_SHIPPED, is_removal
from knowledge.store.projects import StoredProject
from knowledge.text.code_names import parse
from knowledge.types import Kind, Quote
from knowledge.versions import line_of
from knowledge.wording import changes, history
from knowledge.wording.history import MergedChange
from knowledge.wording.reply import Reply

MOST_OFFERED = 20  # entries, to a language model
_FEW_WORDS = 3  # a longer subject tells of a situation, in which a name may be incidental


def histories_for(context: Context, query: OneThing) -> list[StoredHistory]:
    named = context.named(query)
    return histories_of(context.index, [named] if named else context.directory.projects)


def answer(context: Context, query: OneThing) -> Reply:
    """The last resort of any question about one thing, and so never None."""
    histories, matches = histories_for(context, query), subjects.by_words(context, query)
    reply = from_matches(context, query, matches)
    if query.subject.refs or reply.decision.doubt(Why.WHICH_PROJECT):
        return reply
    commits = among_commits(context, query, histories, reply.quotes, is_sure=reply.decision.is_sure)
    if commits.identified:
        return _from_commit(context, query, commits.identified, commits.quotes)
    if commits.is_rival:
        reply = history.among_rivals(decide(query, Doubt(Why.UNSURE_MATCH)), histories, commits)
    elif commits.quotes != reply.quotes:
        reply = from_matches(context, query, matches, commits.quotes)
    if reply.decision.is_sure or not query.subject.words:
        return reply
    likely = [*query.projects, *(each.release.project for each in reply.quotes[:_FEW_WORDS])]
    offer = partial(subjects.wide_ranking, context, query, MOST_OFFERED)
    pick = context.adviser.pick(context, query, likely, offer)
    if not pick or not (pick.entry or (pick.is_sure and matches.ranked and not commits.is_rival)):
        return reply
    return from_matches(context, query, subjects.as_picked(context, query, pick, matches), advice=pick.advice)


def as_part_of_another(context: Context, query: OneThing) -> Reply | None:
    """A name that is no project's may be what another's commits call a part of it."""
    commits = among_commits(context, query, histories := histories_for(context, query), (), is_sure=False)
    decision = decide(query, Doubt(Why.UNSURE_MATCH))
    return history.among_rivals(decision, histories, commits) if commits.quotes else None


def from_matches(
    context: Context,
    query: OneThing,
    matches: Matches,
    quotes: Sequence[Quote] = (),
    advice: Advice | None = None,
) -> Reply:
    """Whoever ranked them, the first is claimed only if the judge finds no doubt. `quotes` add commits."""
    if not (ranked := matches.ranked):
        refs = query.subject.refs
        remarks = history.unknown_ref(histories_for(context, query), refs[0]) if refs else []
        return changes.not_found(decide(query), context, query, remarks)
    best, quotes = ranked[0], quotes or list(map(quote, ranked))
    project, decision = context.directory.by_id[best.stored.project_id], decide(query, *matches.doubts)
    if tie := decision.doubt(Why.WHICH_PROJECT):
        return changes.which_project(decision, context.question, query, tie.about, quotes)
    lacking = decision.doubt(Why.LACKS_NAME)
    if lacking and _is_unheard_of(context, query, project, name := lacking.about[0]):
        return changes.no_such_name(decision, context.question, query, name, near_names(name, ranked), quotes)
    doubts = [*matches.doubts, *Why.BESIDE_THE_POINT.when(ends_another_name(best.stored.entry, query))]
    if not doubts or decide(OneThing(), *doubts).likely:
        is_of_now = query.asks is Asks.WHETHER and query.wanted is Kind.ADDED and not query.subject.refs
        # Who tells of a fault and gives no version wants the fix's release, and may not be on the latest.
        is_of_now = is_of_now and not query.about_us and best.stored.entry.kind is not Kind.FIXED
        query = replace(query, at=query.at or LATEST) if is_of_now else query
        claim = claim_of(context.index, project, ranked, query)
        asked, entry = asked_version(query, claim.change.timeline), claim.change.main.stored.entry
        text = f"{entry.component or ''} {entry.text} {best.stored.titles}"
        doubts += subjects.unaccounted(context, query, text)
        findings = list(_findings(context, query, claim, asked)) if asked else [STATED]
        if undone := _if_undone(context, query, claim, findings[-1], quotes):
            return undone
        # "Probably" names a release, and says nothing of the asker's version.
        is_matched = not any(each.chance for each in doubts)
        decision = decide(query, *doubts, *(findings if is_matched else ()))
        if (is_matched or decision.likely) and not _is_beside_the_point(query, claim):
            repeated = {each.stored.entry for each in (best, *best.duplicates)} if claim.earlier else ()
            others = [each for each in quotes if each.entry not in repeated]
            return changes.claim(decision, query, claim, asked, others, advice)
        doubts.append(Doubt(Why.BESIDE_THE_POINT))
    revert = LaterEntries(context.index, project, best).revert()
    return changes.unclaimed(decide(query, *doubts), quotes, best, revert, advice)


def _if_undone(
    context: Context, query: OneThing, claim: Claim, last: Finding, quotes: Sequence[Quote]
) -> Reply | None:
    """A later entry that may remove or revert it forbids a yes. `last` is of the last version meant."""
    decision, change = decide(query, Doubt(Why.CONFLICT)), claim.change
    is_promised = last.holds and query.wanted is Kind.ADDED and not query.subject.refs
    if is_promised and (removal := later_removal(context.index, claim, query.subject.words, last.version)):
        return changes.may_be_removed(decision, removal, quotes)
    if change.revert or last.holds is False:
        return None
    revert = LaterEntries(context.index, claim.project, change.main).possible_revert()
    return changes.may_be_reverted(decision, revert, quotes) if revert else None


def _is_beside_the_point(query: OneThing, claim: Claim) -> bool:
    """ "Why did 3.1 remove it?" is not about what an earlier major version once did."""
    entry, release = claim.change.main.stored.entry, claim.change.main.release
    is_older = query.seen_in and line_of(release.version, 1) < line_of(query.seen_in, 1)
    if query.verb in ENDING_KINDS and is_older:
        return True
    entry = replace(entry, kind=Kind.ADDED) if claim.kind is Kind.ADDED else entry
    return not query.subject.refs and subjects.is_beside_the_point(entry, query)


def _from_commit(context: Context, query: OneThing, placement: Placement, quotes: Sequence[Quote]) -> Reply:
    asked, entry = asked_version(query, placement.history.timeline), quotes[0].entry
    text = f"{entry.text} {placement.change.commit.title}"
    unread = [Doubt(each.why, each.about) for each in subjects.unaccounted(context, query, text)]
    decision = decide(query, *unread, *git.findings(placement, asked))
    name = "the fix" if entry.kind is Kind.FIXED else "that change"
    return MergedChange(placement, name).reply(decision, query, asked, quotes=quotes)


def _findings(context: Context, query: OneThing, claim: Claim, asked: Meant) -> Iterator[Finding]:
    """The notes' own and, where they only infer, the git history's."""
    change, main = claim.change, claim.change.main
    # Of a removal, a finding may say that a version still has the thing, rather than the change.
    is_ending = main.stored.entry.kind in (*NOT_SHIPPED, Kind.DEPRECATED) or is_removal(main.stored.entry)
    is_plain = not (is_ending or change.revert or change.stages)
    histories = histories_of(context.index, [claim.project]) if is_plain else []
    for finding in claim.findings(asked, is_about_fault=query.is_about_fault):
        for each in histories if finding.basis < Basis.STATED and finding.version else ():
            yield from git.of_entry(each, main.stored.entry, main.release, finding.version)
        yield finding


def _is_unheard_of(context: Context, query: OneThing, project: StoredProject, name: str) -> bool:
    """Whether the question is about a name that the notes do not have at all."""
    is_subject = name in query.subject.names and len(query.subject.words.split()) <= _FEW_WORDS
    if not (is_subject or query.asks is Asks.ERROR):
        return False
    found = NameHistory(context.index, project, parsed) if (parsed := parse(name)) else None
    return not (found and (found.mentions or found.namesakes))

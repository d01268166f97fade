"""Answering "when was X fixed?" and "does 2.6 have it?", from the notes or the commits."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from knowledge.evidence import git
from knowledge.evidence.notes.changes import Claim, claim_of, ends_another_name, later_removal
from knowledge.findings import Basis, Doubt, Finding, Why
from knowledge.history.stored_history import StoredHistory, histories_of
from knowledge.judge import decide
from knowledge.lifecycle.later_entries import LaterEntries
from knowledge.lifecycle.name_history import NameHistory
from knowledge.query import LATEST, Asks, OneThing
from knowledge.questions.refs import is_hash
from knowledge.resolve import subjects
from knowledge.resolve.commits import CommitMatches, among_commits
from knowledge.resolve.context import Advice, Context
from knowledge.resolve.subjects import Matches
from knowledge.resolve.versions import Meant, asked_version
from knowledge.search import exact_match
from knowledge.search.quotes import quote
from knowledge.statements.kinds import ENDING_KINDS, NOT_SHIPPED, is_removal
from knowledge.text.code_names import parse
from knowledge.types import Kind, Origin, Quote
from knowledge.versions import line_of
from knowledge.wording import changes, history
from knowledge.wording.history import MergedChange
from knowledge.wording.reply import Reply

MOST_OFFERED = 20  # entries, to a language model
_FEW_WORDS = 3  # a longer subject tells of a situation, in which a name may be incidental


def histories_for(context: Context, query: OneThing) -> list[StoredHistory]:
    directory = context.directory
    return histories_of(
        context.index, map(directory.find, query.projects[:1]) if query.projects else directory.projects
    )


def answer(context: Context, query: OneThing) -> Reply:
    """The last resort of any question about one thing, and so never None."""
    histories, matches = histories_for(context, query), subjects.by_words(context, query)
    reply = from_matches(context, query, matches)
    if query.subject.refs or reply.decision.doubt(Why.WHICH_PROJECT):
        return reply
    commits = among_commits(context, query, histories, reply.quotes, is_sure=reply.decision.is_sure)
    if commits.identified:
        return _from_commit(context, query, commits)
    if commits.is_rival:
        reply = among_rivals(query, histories, commits)
    elif commits.quotes != reply.quotes:
        reply = from_matches(context, query, matches, commits.quotes)
    if reply.decision.is_sure or not query.subject.words:
        return reply
    likely = [*query.projects, *(each.release.project for each in reply.quotes[:_FEW_WORDS])]
    pick = context.adviser.pick(
        context, query, likely, lambda: subjects.wide_ranking(context, query, MOST_OFFERED)
    )
    if not pick or not (pick.entry or (pick.is_sure and matches.ranked and not commits.is_rival)):
        return reply
    advice = (
        Advice.NO_ENTRY if not pick.entry else Advice.SURE_OF_ENTRY if pick.is_sure else Advice.FIRST_ENTRY
    )
    return from_matches(context, query, subjects.as_picked(context, query, pick, matches), advice=advice)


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
        remarks = (
            history.unknown_ref(histories_for(context, query), refs[0], is_hash=is_hash(refs[0]))
            if refs
            else ()
        )
        return changes.not_found(decide(query), context, query, remarks)
    best, quotes = ranked[0], quotes or list(map(quote, ranked))
    project, decision = context.directory.by_id[best.stored.project_id], decide(query, *matches.doubts)
    if tie := decision.doubt(Why.WHICH_PROJECT):
        return changes.which_project(decision, context.question, query, tie.about, quotes)
    if (lacking := decision.doubt(Why.LACKS_NAME)) and _is_unheard_of(
        context, query, matches, lacking.about[0]
    ):
        near = exact_match.near_names(lacking.about[0], ranked)
        return changes.no_such_name(decision, context.question, query, lacking.about[0], near, quotes)
    doubts = [*matches.doubts, *[Doubt(Why.BESIDE_THE_POINT)] * ends_another_name(best.stored.entry, query)]
    if not doubts or decide(OneThing(), *doubts).likely:
        is_of_now = query.asks is Asks.WHETHER and query.wanted is Kind.ADDED and not query.subject.refs
        # Who tells of a fault and gives no version wants the fix's release, and may not be on the latest.
        is_of_now = is_of_now and not query.about_us and best.stored.entry.kind is not Kind.FIXED
        query = replace(query, at=query.at or LATEST) if is_of_now else query
        claim = claim_of(context.index, project, ranked, query)
        asked, entry = asked_version(query, claim.change.timeline), claim.change.main.stored.entry
        doubts += subjects.unaccounted(
            context, query, f"{entry.component or ''} {entry.text} {best.stored.titles}"
        )
        is_beside = not query.subject.refs and subjects.is_beside_the_point(
            replace(entry, kind=Kind.ADDED) if claim.kind is Kind.ADDED else entry, query
        )
        # "Why did 3.1 remove it?" is not about what an earlier major version once did.
        seen, found = line_of(query.seen_in, 1), line_of(claim.change.main.release.version, 1)
        is_beside |= query.verb in ENDING_KINDS and bool(query.seen_in) and found < seen
        findings = list(_findings(context, query, claim, asked)) if asked else [Finding(Basis.STATED)]
        if asked and query.wanted is Kind.ADDED and findings[-1].holds and not query.subject.refs:
            removal = later_removal(context.index, claim, query.subject.words, asked.each[-1])
            if removal:
                return changes.may_be_removed(decide(query, Doubt(Why.CONFLICT)), removal, quotes)
        undoing = (
            not claim.change.revert
            and LaterEntries(context.index, project, claim.change.main).possible_revert()
        )
        if undoing and findings[-1].holds is not False:
            return changes.may_be_reverted(decide(query, Doubt(Why.CONFLICT)), undoing, quotes)
        # "Probably" names a release, and says nothing of the asker's version.
        is_matched = not any(each.chance for each in doubts)
        decision = decide(query, *doubts, *(findings if is_matched else ()))
        if not is_beside and (is_matched or decision.likely):
            repeated = {each.stored.entry for each in (best, *best.duplicates)} if claim.earlier else ()
            return changes.claim(
                decision, query, claim, asked, [q for q in quotes if q.entry not in repeated], advice
            )
        doubts += [Doubt(Why.BESIDE_THE_POINT)]
    revert = LaterEntries(context.index, project, best).revert()
    advice = Advice.FIRST_ENTRY if advice is Advice.SURE_OF_ENTRY else advice
    return changes.closest(
        decide(query, *doubts), quotes, remarks=changes.also_in(best), revert=revert, advice=advice
    )


def among_rivals(query: OneThing, histories: Sequence[StoredHistory], commits: CommitMatches) -> Reply:
    """Another change may since have redone one that was undone, so nothing is claimed of either."""
    decision, headline = decide(query, Doubt(Why.UNSURE_MATCH)), ""
    if commits.undone:
        commit = commits.undone.change.commit
        name = f"“{commit.title}” ({commit.ref or commit.short_hash})"
        headline = f"I am not certain. {MergedChange(commits.undone, name).whereabouts()}"
    quoted = {
        each.release.project for each in commits.quotes[:_FEW_WORDS] if each.entry.origin is Origin.COMMIT
    }
    limits = [remark for each in histories if each.project.name in quoted for remark in history.limits(each)]
    return changes.closest(decision, commits.quotes, headline=headline, remarks=limits)


def _from_commit(context: Context, query: OneThing, commits: CommitMatches) -> Reply:
    assert commits.identified
    placement, entry = commits.identified, commits.quotes[0].entry
    asked = asked_version(query, placement.history.timeline)
    text = f"{entry.text} {placement.change.commit.title}"
    unread = [Doubt(each.why, each.about) for each in subjects.unaccounted(context, query, text)]
    decision = decide(query, *unread, *git.findings(placement, asked))
    name = "the fix" if entry.kind is Kind.FIXED else "that change"
    return MergedChange(placement, name).reply(decision, query, asked, quotes=commits.quotes)


def _findings(context: Context, query: OneThing, claim: Claim, asked: Meant) -> Iterator[Finding]:
    """The notes' own and, where they only infer, the git history's."""
    change, main = claim.change, claim.change.main
    # Of a removal, a finding may say that a version still has the thing, rather than the change.
    is_ending = main.stored.entry.kind in (*NOT_SHIPPED, Kind.DEPRECATED) or is_removal(main.stored.entry)
    histories = (
        [] if is_ending or change.revert or change.stages else histories_of(context.index, [claim.project])
    )
    for finding in claim.findings(asked, is_about_fault=query.is_about_fault):
        for each in histories if finding.basis < Basis.STATED and finding.version else ():
            yield from git.of_entry(each, main.stored.entry, main.release, finding.version)
        yield finding


def _is_unheard_of(context: Context, query: OneThing, matches: Matches, name: str) -> bool:
    """Whether the question is about a name that the notes do not have at all."""
    is_subject = name in query.subject.names and len(query.subject.words.split()) <= _FEW_WORDS
    if not (is_subject or query.asks is Asks.ERROR):
        return False
    project, parsed = context.directory.by_id[matches.ranked[0].stored.project_id], parse(name)
    found = NameHistory.of(context.index, project, parsed) if parsed else None
    return not (found and (found.mentions or found.namesakes))

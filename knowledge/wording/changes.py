"""The words for one change: its release, what became of it, and whether a version has it."""

from collections.abc import Sequence
from dataclasses import replace

from msgspec import structs

from knowledge.evidence.notes.changes import Claim
from knowledge.findings import Why
from knowledge.judge import Decision
from knowledge.query import Asks, OneThing
from knowledge.resolve.context import Advice, Context
from knowledge.resolve.subjects import scope_of
from knowledge.resolve.versions import Meant, named_release
from knowledge.search.features import Candidate
from knowledge.search.quotes import quote
from knowledge.statements.kinds import ENDING_KINDS, NOT_SHIPPED, is_revert, reverts_itself
from knowledge.text.english import because, series
from knowledge.types import Kind, Origin, Quote, Release, Sequel
from knowledge.versions import final_of, sort_key
from knowledge.wording import choices, phrases
from knowledge.wording.reply import Reply

_FAULTS = (Kind.FIXED, Kind.SECURITY, Kind.KNOWN_ISSUE)


def claim(
    decision: Decision,
    query: OneThing,
    claimed: Claim,
    asked: Meant | None,
    others: Sequence[Quote] = (),
    advice: Advice | None = None,
) -> Reply:
    """For a change that is identified, or probably is. The release on the asker's own line leads."""
    change, timeline = claimed.change, claimed.change.timeline
    start = asked.each[0] if asked and asked.each else query.seen_in
    lead = change.nearest(start) if start else change.main
    headline, sequels = _history(claimed, lead), _sequels(claimed)
    also = [release for release in change.lines if release != lead.release]
    remarks = [f"Also in {phrases.versions_of(also)}"] * bool(also)
    remarks += phrases.release_remarks(lead.release, timeline)
    if decision.likely:
        is_noun = claimed.kind in (Kind.BREAKING, Kind.KNOWN_ISSUE) and not is_revert(lead.stored.entry)
        headline = f"Probably {'a ' * is_noun}{headline[0].lower()}{headline[1:]}"
    elif query.asks is Asks.REF:
        refs = [ref for ref in lead.stored.entry.refs if not ref[:1].isupper()]
        headline = because(f"Its entry cites {series(refs) or 'no pull request'}", headline)
    elif asked:
        headline = _for_version(decision, query, claimed, asked, headline)
        remarks += phrases.unknown_version(asked, timeline)
    shown = {each.stored.entry for each in change.repeats} | {sequel.quote.entry for sequel in sequels}
    quotes = [quote(lead), *(each for each in others if each.entry not in shown)]
    return Reply(
        decision,
        headline,
        quotes,
        featured=1,
        releases=(lead.release, *also),
        dateline=None if change.revert else lead.release.when,
        remarks=remarks,
        sequels=sequels,
        awaited=claimed.kind in NOT_SHIPPED or not lead.release.is_out,
        advice=advice,
    )


def closest(
    decision: Decision, quotes: Sequence[Quote], headline: str = "", remarks: Sequence[str] = ()
) -> Reply:
    """Entries of which nothing is claimed."""
    headline = headline or f"I am not certain, but {_come_closest(quotes)}"
    shown = [each.release for each in quotes[: phrases.SHOWN_WHEN_UNSURE]]
    return Reply(decision, headline, quotes, len(shown), releases=shown, remarks=remarks, awaited=True)


def unclaimed(
    decision: Decision,
    quotes: Sequence[Quote],
    best: Candidate,
    revert: Candidate | None,
    advice: Advice | None,
) -> Reply:
    also = phrases.versions_of(each.release for each in best.duplicates if each.release.is_out)
    said = closest(decision, quotes, remarks=[f"The first is also in {also}"] * bool(also))
    sequels = [Sequel(f"The first was reverted in {revert.release.title}", quote(revert))] if revert else []
    advice = Advice.FIRST_ENTRY if advice is Advice.SURE_OF_ENTRY else advice
    return structs.replace(said, sequels=sequels, advice=advice)


def may_be_removed(decision: Decision, removal: Candidate, quotes: Sequence[Quote]) -> Reply:
    others = [each for each in quotes if each.entry != removal.stored.entry]
    headline = f"I am not certain: {removal.release.title} removes something of that name"
    return closest(decision, [quote(removal), *others], headline)


def may_be_reverted(decision: Decision, revert: Candidate, quotes: Sequence[Quote]) -> Reply:
    shown = list(dict.fromkeys([quotes[0], quote(revert), *quotes[1:]]))
    return closest(decision, shown, f"I am not certain: {revert.release.title} may revert it")


def no_such_name(
    decision: Decision,
    question: str,
    query: OneThing,
    name: str,
    near: Sequence[str],
    quotes: Sequence[Quote],
) -> Reply:
    """`near` are names in the notes that are spelled much like it."""
    ending = f": did you mean {series(near, 'or')}?" if near else f", but {_come_closest(quotes)}"
    headline, offers = f"I found no entry about {name.removesuffix('=')}{ending}", []
    for other in near:
        subject = replace(query.subject, names=(other,), words=other, sentence=other, beside=())
        retry = question.replace(name, other) if name in question else f"{quotes[0].release.project} {other}"
        offers.append(choices.offer(other, retry, replace(query, subject=subject)))
    return structs.replace(closest(decision, quotes, headline), choices=offers, voices=Why.LACKS_NAME)


def which_project(
    decision: Decision, question: str, query: OneThing, names: Sequence[str], quotes: Sequence[Quote]
) -> Reply:
    tie = f"each have {query.subject.refs[0]}" if query.subject.refs else "match about equally"
    said = closest(decision, quotes, f"{series(names)} {tie}: which project do you mean?")
    return structs.replace(said, choices=choices.among_projects(names, question, query), awaited=False)


def not_found(decision: Decision, context: Context, query: OneThing, remarks: Sequence[str] = ()) -> Reply:
    subject = query.subject
    if not (subject.words or subject.refs):
        return Reply(decision, "Say what to look for: a symptom, a name, an error or a version")
    searched, project = phrases.held(context, scope_of(context, query).projects), context.named(query)
    # "New toys in 2.6?" may have asked for a list.
    release = project and query.at and named_release(query.at, context.timeline(project))
    remarks, offers = [*remarks, f"Searched: {searched}"], [choices.whats_new(release)] if release else []
    headline = f"The notes I hold do not mention {series(subject.refs or subject.names[:1], 'or') or 'that'}"
    return Reply(decision, headline, remarks=remarks, choices=offers, awaited=True)


def _come_closest(quotes: Sequence[Quote]) -> str:
    is_commit = quotes and quotes[0].entry.origin is Origin.COMMIT
    one, many = ("change", "changes") if is_commit else ("entry", "entries")
    return f"these {many} come closest" if quotes[1:] else f"this {one} comes closest"


def _history(claimed: Claim, lead: Candidate) -> str:
    revert, redo, entry = claimed.change.revert, claimed.change.redo, lead.stored.entry
    made = phrases.made(claimed.kind, lead.release, reverts=is_revert(entry))
    if revert:
        back = f", and back {_where(redo.release)}" if redo else ""
        return f"{made}, but reverted {_where(revert.release)}{back}"
    return f"{made}, but later taken back" if reverts_itself(entry) else made


def _sequels(claimed: Claim) -> list[Sequel]:
    change, told = claimed.change, []
    if earlier := claimed.earlier:
        first = earlier.change.main
        told.append((f"Earlier: {phrases.made(earlier.kind, first.release)}", first))
    undoings = (("Reverted", change.revert), ("Back", change.redo))
    told += [(f"{verb} {_where(later.release)}", later) for verb, later in undoings if later]
    told += [(f"Later: {phrases.made(kind, later.release)}", later) for kind, later in change.stages]
    return [Sequel(headline, quote(found)) for headline, found in told]


def _for_version(decision: Decision, query: OneThing, claimed: Claim, asked: Meant, history: str) -> str:
    kind, label = claimed.kind, asked.label
    what = "that change" if kind in ENDING_KINDS and not claimed.is_of_thing else "it"
    if kind in _FAULTS and (query.verb is not Kind.FIXED or kind in NOT_SHIPPED):
        what = f"the fix for {query.subject.refs[0]}" if query.subject.refs else "the fix"
    if decision.holds is None:
        return because(phrases.unsettled(decision, label, "has", what), history)
    fact = f"{label} has {what}" if decision.holds else f"{label} does not have {what}"
    if query.is_about_fault and claimed.spares(asked.each[0]):
        fact = f"{label} is not affected, by the versions that the notes give"
    elif query.is_about_fault and kind not in (*NOT_SHIPPED, *ENDING_KINDS):
        fact = f"{label} is not affected" if decision.holds else f"{label} lacks the fix"
    elif not (query.is_about_fault or what.startswith("the fix")):  # there, "No" would say the opposite
        fact = phrases.yes_or_no(decision, query, fact)
    # Lacking a fix would pass for having the fault, even in a version that is older than the fault.
    onset = claimed.change.onset
    if onset and not decision.holds and sort_key(final_of(asked.each[-1])) < sort_key(onset):
        fact += f", but may not need it: the notes date the fault to {onset}"
    return because(fact, history)


def _where(release: Release) -> str:
    return f"in {release.version}" if release.is_out else "in changes not released yet"

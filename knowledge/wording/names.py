"""The words for what became of a name in code."""

from collections.abc import Sequence

from knowledge.evidence.notes.name_history import NameHistory
from knowledge.evidence.notes.name_steps import NameStep
from knowledge.findings import Why
from knowledge.judge import Decision
from knowledge.query import Asks, OneThing
from knowledge.resolve.versions import Meant, asked_version
from knowledge.search.features import Candidate
from knowledge.search.quotes import quote
from knowledge.statements.names import NameEvent
from knowledge.text.english import raised, sentence, series
from knowledge.types import Kind, Release, Sequel
from knowledge.wording import phrases
from knowledge.wording.reply import Reply


def story(decision: Decision, query: OneThing, history: NameHistory, step: NameStep) -> Reply:
    """For a question that names no version. `step` is the one that it asks for."""
    *earlier, last = history.turns()
    is_yes = query.asks is Asks.WHETHER and step.event is NameEvent.DEPRECATED
    if is_yes and last.event is NameEvent.RESTORED:  # what returns after removal may stay deprecated
        return _told(decision, query, history, last.found, "No longer: " * (earlier[-1].event is step.event))
    opening = "Yes, " * bool(is_yes and decision.is_sure and query.yes_means)
    return _told(decision, query, history, step.found, opening)


def in_version(decision: Decision, query: OneThing, history: NameHistory, asked: Meant) -> Reply:
    found, called = history.deciding(asked), _called(history)
    remarks = phrases.unknown_version(asked, history.timeline)
    fact = f"{asked.label} {'has' if decision.holds else 'does not have'} {called}"
    if decision.holds is None or decision.doubt(Why.NO_NOTES):
        fact = phrases.unsettled(decision, asked.label, "has", called)
    elif query.verb is Kind.REMOVED and decision.holds:
        fact = f"{asked.label} still has {called}"
    elif query.verb is Kind.REMOVED and not query.at:
        return _told(decision, query, history, found, "Yes, " * bool(decision.is_sure and query.yes_means))
    elif query.asks is Asks.WHETHER and query.verb not in (Kind.DEPRECATED, Kind.REMOVED):
        # To "is it gone?" or "is it deprecated?", the yes or no of "has it" would mislead.
        fact = phrases.yes_or_no(decision, query, fact)
    opening = f"{fact}{';' if ': ' in fact else ':'} "
    return _told(decision, query, history, found, opening, "it", remarks)


def last_with(
    decision: Decision, query: OneThing, history: NameHistory, removal: Candidate, last: Release | None
) -> Reply:
    if not last:
        return _told(decision, query, history, removal)
    opening = f"{last.title} is the last release I hold with {_called(history)}: "
    return _told(decision, query, history, removal, opening, "it", lead=last)


def may_be_removed(decision: Decision, query: OneThing, history: NameHistory, found: Candidate) -> Reply:
    return _told(decision, query, history, found, f"This entry may remove {_called(history)}: ", "it")


def unstated(
    decision: Decision, query: OneThing, history: NameHistory, shown: Sequence[Candidate], *, has_doubts: bool
) -> Reply:
    verb, name = query.verb, history.name
    asked = asked_version(query, history.timeline)
    headline = f"The notes do not say that {name} is deprecated or removed, but these entries name it"
    if verb is Kind.ADDED and query.asks is Asks.WHEN:
        headline = f"The notes do not say when {name} was added, but these entries name it"
    elif asked and verb not in (Kind.DEPRECATED, Kind.REMOVED):
        headline = f"The notes do not settle whether {asked.label} has {name}, but these entries name it"
    elif verb is Kind.DEPRECATED and (removal := history.last_of(NameEvent.REMOVED)):
        headline = f"The notes do not say when {name} was deprecated, only that it was {_clause(removal)}"
    elif has_doubts or any(each.stored.entry.kind in (Kind.REMOVED, Kind.DEPRECATED) for each in shown):
        headline = f"I am not certain what became of {name}, but these entries come closest"
    elif deprecation := history.last_of(NameEvent.DEPRECATED):
        headline = f"The notes do not say that {name} was removed, only that it was {_clause(deprecation)}"
    first = [each.release for each in shown[: phrases.SHOWN_WHEN_UNSURE]]
    return Reply(decision, headline, list(map(quote, shown)), len(first), releases=first)


def _told(
    decision: Decision,
    query: OneThing,
    history: NameHistory,
    decisive: Candidate,
    opening: str = "",
    subject: str = "",
    remarks: Sequence[str] = (),
    lead: Release | None = None,
) -> Reply:
    """The name's whole history, resting on one entry."""
    turns, replacing = history.turns(), history.replacing()
    wants_replacement = query.asks is Asks.REPLACEMENT
    is_needless = turns[-1].event is NameEvent.RESTORED and not wants_replacement
    advice = []
    if replacing and not (replacing.is_rename or is_needless):
        advice = [f"Use {replacing.replacement} instead"]
    if advice and wants_replacement and not opening:
        opening = f"{advice.pop()}: "
    # A long story leaves its beginning to the entries below.
    is_long = len(turns) > 2 and turns[0].event is NameEvent.ADDED and turns[0].found is not decisive
    late = turns[is_long:][-4:]
    told = series(_clause(step, with_project=step is late[0]) for step in late)
    small_print = phrases.release_remarks(decisive.release, history.timeline)
    is_in_doubt = history.last_doubt() or all(step.found is not decisive for step in history.steps)
    if turns[-1].event is NameEvent.DEPRECATED and not is_in_doubt:
        small_print.append("I found no entry that removes it, but notes do not always name what goes")
    others = [(_clause(step), step.found) for step in turns if step.found is not decisive]
    return Reply(
        decision,
        sentence(f"{opening}{subject or _called(history)} was {told}"),
        [quote(decisive)],
        releases=[*filter(None, [lead]), decisive.release, *(step.found.release for step in turns)],
        dateline=lead.when if lead else None,
        lines=advice,
        remarks=[*small_print, *remarks],
        sequels=[Sequel(raised(clause), quote(found)) for clause, found in others],
    )


def _clause(step: NameStep, *, with_project: bool = True) -> str:
    verb = f"renamed to {step.replacement}" if step.is_rename else str(step.event)
    release = step.found.release
    if step.event is NameEvent.RESTORED and "deprecat" in step.found.stored.entry.text.lower():
        verb = "no longer deprecated"
    if not release.is_out:
        return f"{verb} in {release.version or 'changes'}, not released yet"
    return f"{verb} in {release.title if with_project else release.version}"


def _called(history: NameHistory) -> str:
    """The name as the notes give it, so that the asker sees which thing was understood."""
    name = max((step.name for step in history.steps), key=lambda each: len(each.path))
    is_shortened = name.path == (history.name.last,) and history.name.path[1:]
    if is_shortened or name == history.name:  # the asker's spelling has its `::`
        name = history.name
    if name.is_parameter:
        return f"the {name.last} argument of {'.'.join(name.path[:-1])}" if name.path[1:] else name.last
    return str(name)

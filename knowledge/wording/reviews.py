"""The review of some bumps, as data for any front end and as an answer."""

import textwrap
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from knowledge.dependencies.advisories import urgency
from knowledge.dependencies.moves import Move
from knowledge.dependencies.plan_types import PlanItem
from knowledge.dependencies.standing import Advisory
from knowledge.evidence.blockers import Need
from knowledge.evidence.lists import BREAKS, count
from knowledge.evidence.moves import MoveFacts
from knowledge.findings import Why
from knowledge.judge import Decision
from knowledge.statements.kinds import first_sentence
from knowledge.text.english import counted, sentence, series
from knowledge.types import Choice, Kind, Origin, Quote
from knowledge.wording import blockers, doubts
from knowledge.wording.reply import Reply

_MOST_ABOVE_ENTRIES = 10  # lines; with more, each line has an example in place of the entries


@dataclass(frozen=True, slots=True)
class Reviewed:
    """One package that moved. What could not be checked is None."""

    move: Move
    project: str | None
    is_clear: bool  # the judge is sure that nothing speaks against it
    introduced: Sequence[Advisory] | None
    fixed: Sequence[Advisory] | None
    remaining: Sequence[Advisory]  # against both versions
    warning: str  # what the index holds against the new version
    is_malicious: bool
    unmet: Sequence[str]  # its requirements that our pins do not meet
    breaking: Sequence[Quote] | None
    may_break: Sequence[Quote]  # not marked as breaking, but they read like it
    security: Sequence[Quote]  # the fixes that the notes tell of
    deprecated: Sequence[Quote]
    used: Sequence[PlanItem]  # those that our code names
    doubts: Sequence[str]

    @property
    def title(self) -> str:
        move = self.move
        way = f"{move.since} → {move.until}" if move.old and move.new else move.since or move.until
        return f"{move.locked.package.name} {way}"

    @property
    def findings(self) -> list[str]:
        """The most pressing first."""
        counts = (
            (self.used, "change that our code names", "changes that our code names"),
            (self.breaking, "breaking change", ""),
            (self.may_break, "change that may break something", "changes that may break something"),
        )
        fixes = count([Kind.SECURITY], self.security)
        said = [
            _named("brings in", self.introduced),
            self.warning,
            *self.unmet,
            *(counted(len(found), one, many) for found, one, many in counts if found),
            _named("still has", self.remaining),
            _named("fixes", self.fixed),
            f"{fixes} {Kind.SECURITY.noun(fixes)} in the notes" * bool(fixes and not self.fixed),
        ]
        return list(filter(None, said))

    @property
    def risk(self) -> tuple[object, ...]:
        """Sorts the riskiest first."""
        worst = min(map(urgency, self.introduced or ()), default=(9,))[0]
        signs = (self.warning, self.unmet, self.used, self.breaking, self.may_break, self.remaining)
        sizes = -len(self.breaking or ()), self.is_clear, not self.fixed, not self.move.locked.direct
        return not self.is_malicious, worst, *(not each for each in signs), *sizes, self.title


@dataclass(frozen=True, slots=True)
class Review:
    decision: Decision
    changes: Sequence[Reviewed]  # the riskiest first
    gaps: Sequence[str]  # about what else may have moved
    title: str = ""
    remarks: Sequence[str] = ()

    @property
    def notable(self) -> list[Reviewed]:
        return [each for each in self.changes if each.findings]

    @property
    def unchecked(self) -> list[tuple[str, list[str]]]:
        """Those of which nothing was found, though something may be there, under each reason."""
        titles = defaultdict(list)
        for each in self.changes:
            if not (each.findings or each.is_clear):
                titles["; ".join(each.doubts)].append(each.title + " (added)" * (not each.move.old))
        return [(sentence(reason), named) for reason, named in titles.items()]

    @property
    def quiet(self) -> list[tuple[str, list[str]]]:
        titles = defaultdict(list)
        for each in self.changes:
            if each.is_clear and not each.findings:
                bump = "Quiet" if each.move.old else "Added, with no advisory"
                titles[bump if each.move.new else "Removed"].append(each.title)
        return list(titles.items())

    @property
    def headline(self) -> str:
        whose = f" in {self.title}" * bool(self.title)
        if not self.changes:
            return doubts.hedged(f"I found no package that moved{whose}", self.decision)
        risky = sum((bool(each.findings) and not each.is_clear) or bool(each.used) for each in self.changes)
        unsure = sum(len(titles) for _, titles in self.unchecked)
        said = [f"{risky:,} to look at"] * bool(risky) + [f"{unsure:,} with no all-clear"] * bool(unsure)
        clear = doubts.hedged(
            "nothing is known against " + ("any" if self.changes[1:] else "it"), self.decision
        )
        return f"{counted(len(self.changes), 'package')} moved{whose}: {', '.join(said) or clear}"


def reviewed(facts: MoveFacts, decision: Decision, used: Sequence[PlanItem]) -> Reviewed:
    target, found = facts.target, facts.found
    against = (target and target.advisories) or ()
    is_marked = target and (target.yanked or target.deprecated or target.quarantined)
    is_noted = found and any(each.entry.origin is not Origin.ADVISORY for each in found.quotes)
    said = (each for each in (*decision.doubts, *decision.caveats) if each.why is not Why.READS_LIKE_ONE)
    return Reviewed(
        facts.move,
        facts.project.name if facts.project else None,
        decision.is_sure and bool(decision.included),
        facts.introduced,
        facts.fixed,
        [each for each in against if each not in (facts.introduced or ())],
        target.warning if target and is_marked else "",
        bool(target and (target.is_malware or target.quarantined)),
        [_unmet(each, facts.move) for each in facts.needs],
        found.of(BREAKS) if found and (is_noted or decision.included) else None,
        found.lookalikes(BREAKS) if found else (),
        [each for each in found.of([Kind.SECURITY]) if each.entry.origin is not Origin.ADVISORY]
        if found
        else (),
        found.of([Kind.DEPRECATED]) if found else (),
        used,
        list(filter(None, map(doubts.clause, said))),
    )


def reply(review: Review) -> Reply:
    notable, first = review.notable, review.changes[0] if len(review.changes) == 1 else None
    rest = [f"{label}: {series(titles, most=40)}" for label, titles in (*review.unchecked, *review.quiet)]
    is_short = len(notable) + len(rest) <= _MOST_ABOVE_ENTRIES
    shown = [
        each for change in notable for each in (*(change.breaking or change.may_break), *change.security)
    ]
    more = [each for change in review.changes for each in (*change.may_break, *change.deprecated)]
    quotes = list(dict.fromkeys([*shown, *more])) if is_short else []
    questions = [
        Choice(each.title, f"Bump {each.title.replace(' ', ' from ', 1).replace('→', 'to')}")
        for each in notable
        if each.breaking and not is_short
    ]
    return Reply(
        review.decision,
        review.headline,
        quotes,
        featured=len(set(shown)) if is_short else 0,
        is_listing=bool(quotes),
        releases=[each.release for each in quotes],
        lines=[*(_line(each, with_example=not is_short) for each in notable), *rest],
        remarks=review.remarks,
        choices=questions,
        project=first.project if first else None,
    )


def nothing_to_review(decision: Decision, *, is_link: bool, has_apps: bool) -> Reply:
    if is_link:
        return Reply(decision, "I read pull requests only in the repository of an app that is tracked here")
    if has_apps:
        return Reply(
            decision, "I have seen no package move in a tracked lock file. Each sync reads them again"
        )
    return Reply(decision, "No app is tracked here, so I cannot tell what was upgraded")


def _line(change: Reviewed, *, with_example: bool) -> str:
    line = f"{change.title}{' (added)' * (not change.move.old)}{' (removed)' * (not change.move.new)}: "
    line += ". ".join(["; ".join(change.findings), *map(sentence, change.doubts)])
    examples = (change.breaking or change.may_break)[:with_example]
    return line + "".join(f". Such as “{textwrap.shorten(first_sentence(e.entry), 150)}”" for e in examples)


def _unmet(need: Need, move: Move) -> str:
    if need.name != move.locked.package.name:
        return blockers.clause(need)
    lift = f" ({need.lift} would lift that)" * bool(need.lift)
    blocked = "blocked" if need.is_met is False else "may be blocked"
    return f"{blocked} by {need.owner}, which needs {need.name} {need.wanted}{lift}"


def _named(verb: str, advisories: Sequence[Advisory] | None) -> str:
    titles = [each.title + f" ({each.rating})" * bool(each.rating) for each in advisories or ()]
    return f"{verb} {series(titles, most=4)}" * bool(titles)

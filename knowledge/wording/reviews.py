"""The review of some bumps, as data for any front end and as an answer."""

import textwrap
from collections import defaultdict
from collections.abc import Sequence

import msgspec

from knowledge.dependencies.advisories import urgency
from knowledge.dependencies.moves import Move
from knowledge.dependencies.plan_types import PlanItem
from knowledge.dependencies.standing import Advisory
from knowledge.evidence.blockers import Need
from knowledge.evidence.lists import count
from knowledge.findings import Doubt, Why
from knowledge.judge import Decision
from knowledge.query import Bumps
from knowledge.statements.kinds import first_sentence
from knowledge.text.english import counted, sentence, series
from knowledge.types import Choice, Kind, Quote
from knowledge.wording import doubts
from knowledge.wording.reply import Reply, nothing

_MOST_ABOVE_ENTRIES = 10  # lines; with more, each line has an example in place of the entries


class Reviewed(msgspec.Struct, frozen=True):
    """One package that moved. What could not be checked is None."""

    move: Move
    project: str | None
    decision: Decision  # whether nothing speaks against it
    introduced: Sequence[Advisory] | None
    fixed: Sequence[Advisory] | None
    remaining: Sequence[Advisory]  # against both versions
    siblings: Sequence[str]  # the packages that move with it, and have some of those
    warning: str  # what the index holds against the new version
    is_malicious: bool
    needs: Sequence[Need]  # its own and others' of it, where they are not met, or may not be
    breaking: Sequence[Quote] | None
    undone: int  # of those, which come last
    may_break: Sequence[Quote]  # not marked as breaking, but they read like it
    security: Sequence[Quote]  # the fixes that the notes tell of
    deprecated: Sequence[Quote]
    used: Sequence[PlanItem]  # those that our code names

    @property
    def is_clear(self) -> bool:
        return bool(self.decision.included)

    @property
    def unmet(self) -> list[str]:
        tied = list(dict.fromkeys(each.tied_to for each in self.needs if each.tied_to))
        said = [_unmet(each, self.move) for each in self.needs if not (each.tied_to and tied[1:])]
        return said + [f"{series(tied, most=3)} must move with it"] * bool(tied[1:])

    @property
    def doubts(self) -> list[str]:
        return _clauses(self.decision, but=Why.READS_LIKE_ONE)

    @property
    def title(self) -> str:
        move = self.move
        way = f"{move.since} → {move.until}" if move.old and move.new else move.since or move.until
        return f"{move.locked.package.name} {way}"

    @property
    def findings(self) -> list[str]:
        """The most pressing first."""
        back = f", {self.undone:,} later taken back" * bool(self.undone)
        counts = (
            (self.used, "change that our code names", "changes that our code names"),
            (self.breaking, f"breaking change{back}", f"breaking changes{back}"),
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
            f"the advisories count those of {series(self.siblings, most=3)}" if self.siblings else "",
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


class Review(msgspec.Struct, frozen=True):
    decision: Decision
    changes: Sequence[Reviewed]  # the riskiest first
    title: str
    unread: Sequence[Doubt]

    @property
    def gaps(self) -> list[str]:
        """About what else may have moved."""
        return list(map(sentence, _clauses(self.decision, but=Why.WEAK)))

    @property
    def remarks(self) -> list[str]:
        return list(map(doubts.clause, self.unread))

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
        which = "any" if self.changes[1:] else "it"
        clear = doubts.hedged(f"nothing is known against {which}", self.decision)
        return f"{counted(len(self.changes), 'package')} moved{whose}: {', '.join(said) or clear}"


def reply(review: Review) -> Reply:
    notable, first = review.notable, review.changes[0] if len(review.changes) == 1 else None
    rest = [f"{label}: {series(titles, most=40)}" for label, titles in (*review.unchecked, *review.quiet)]
    is_short = len(notable) + len(rest) <= _MOST_ABOVE_ENTRIES
    shown = [each for one in notable for each in (*(one.breaking or one.may_break), *one.security)]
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
        featured=len(set(shown)),
        is_listing=bool(quotes),
        releases=[each.release for each in quotes],
        lines=[*(_line(each, with_example=not is_short) for each in notable), *rest],
        remarks=review.remarks,
        choices=questions,
        project=first.project if first else None,
    )


def nothing_to_review(query: Bumps, *, has_apps: bool) -> Reply:
    if query.pull_request:
        return nothing("I read pull requests only in the repository of an app that is tracked here")
    if has_apps:
        return nothing("I have seen no package move in a tracked lock file. Each sync reads them again")
    return nothing("No app is tracked here, so I cannot tell what was upgraded")


def _clauses(decision: Decision, but: Why) -> list[str]:
    return [doubts.clause(each) for each in (*decision.doubts, *decision.caveats) if each.why is not but]


def _line(change: Reviewed, *, with_example: bool) -> str:
    line = f"{change.title}{' (added)' * (not change.move.old)}{' (removed)' * (not change.move.new)}: "
    line += ". ".join(["; ".join(change.findings), *map(sentence, change.doubts)])
    examples = (change.breaking or change.may_break)[:with_example]
    return line + "".join(f". Such as “{textwrap.shorten(first_sentence(e.entry), 150)}”" for e in examples)


def _unmet(need: Need, move: Move) -> str:
    if need.name != move.locked.package.name:
        return need.text
    lift = f" ({need.lift} would lift that)" * bool(need.lift)
    blocked = "blocked" if need.is_met is False else "may be blocked"
    blocked += f" in {need.where}" * bool(need.where)
    return f"{blocked} by {need.owner}, which needs {need.name} {need.wanted}{lift}"


def _named(verb: str, advisories: Sequence[Advisory] | None) -> str:
    titles = [each.title + f" ({each.rating})" * bool(each.rating) for each in advisories or ()]
    return f"{verb} {series(titles, most=4)}" * bool(titles)

"""The words for the smallest safe step, and for "can we upgrade?"."""

from collections.abc import Sequence
from typing import NamedTuple

import msgspec

from knowledge.dependencies.end_of_life import Life
from knowledge.dependencies.known_flaws import count_flaws
from knowledge.dependencies.package_versions import public
from knowledge.dependencies.standing import Advisory
from knowledge.dependencies.steps import Step
from knowledge.dependencies.uses import Use
from knowledge.evidence.blockers import Need
from knowledge.findings import Why
from knowledge.judge import Decision
from knowledge.search.quotes import quote
from knowledge.text.english import counted, series
from knowledge.types import Quote, Release
from knowledge.versions import line_of
from knowledge.wording import choices, doubts, phrases
from knowledge.wording.reply import Reply, nothing

_MOST_SHOWN = 5
_MOST_STEPS = 25


class Stepping(NamedTuple):
    use: Use
    step: Step
    advisories: Sequence[Advisory]  # that it is for
    siblings: Sequence[str]  # the packages that move with it, and have some of those
    left: Sequence[Advisory]  # the others, against where it leads


class Move(msgspec.Struct, frozen=True):
    """One pin's upgrade to one version."""

    use: Use
    target: str
    needs: Sequence[Need]
    unread: Sequence[str]  # those whose requirements are not all known
    life: Life | None  # of the target's line
    advisories: Sequence[Advisory]  # against the target
    release: Release | None
    breaks: Sequence[Quote]
    of_breaks: Decision | None  # None without notes

    @property
    def blockers(self) -> list[Need]:
        return [each for each in self.needs if each.is_met is False]


def which_version(project: str) -> Reply:
    example = f"“smallest safe upgrade from {project} 1.4”"
    return nothing(f"No app that I can show here pins {project}. Say your version, as in {example}")


def steps(
    decision: Decision, found: Sequence[Stepping], move: Move | None, checked_at: float | None
) -> Reply:
    """The most pressing leads, with what it takes."""
    use, step, advisories, _, left = found[0]
    lines = [each.text for each in advisories[:_MOST_SHOWN]]
    if step.noted and step.for_advisories:
        lines.append(f"For the advisories alone, {step.for_advisories} is enough")
    is_disputed = any(each.why is Why.NOTED_BACKPORT for each in decision.caveats)
    if step.to and line_of(step.to) != line_of(use.version) and not is_disputed:
        lines.append(f"No release of {'.'.join(map(str, line_of(use.version)))} has every fix")
    lines = _around(move, lines, told=[*advisories, *left]) if move else lines
    lines += [_step(each) for each in found[1:_MOST_STEPS]]
    lines += phrases.more_in_status(len(found) - _MOST_STEPS)
    quotes, age = list(map(quote, step.noted)), phrases.checked(checked_at)
    return _reply(decision, _step(found[0]), quotes, move, lines, age)


def no_step(decision: Decision, found: Stepping, checked_at: float | None) -> Reply:
    headline = doubts.hedged(f"I know of no fix that {_pin(found.use)} is sure to need", decision)
    quotes, age = list(map(quote, found.step.unsure)), phrases.checked(checked_at)
    return _reply(decision, headline, quotes, None, (), age)


def step_to_cited(said: Reply, ref: str, move: Move) -> Reply:
    headline = f"{_route(move.use, move.target)} that has the fix for {ref}, by the notes"
    return _reply(said.decision, headline, said.quotes[:1], move, _around(move, []), ())


def can_upgrade(decision: Decision, moves: Sequence[tuple[Move, Decision]]) -> Reply:
    """The app that is worst off leads."""
    move, own = moves[0]
    met = dict.fromkeys(f"{each.owner} needs {each.name} {each.wanted}" for each in move.needs if each.is_met)
    lines = list(dict.fromkeys(f"Not settled: {_needed(e, move)}" for e in move.needs if e.is_met is None))
    lines += [f"Checked, and met: {series(met)}"] * bool(met)
    lines = [*_around(move, lines), *(_verdict(*each) for each in moves[1:])]
    remarks = ["I am no resolver: I compared the stated requirements with the pins"]
    if move.blockers and move.unread:
        remarks.append(f"More may block it: I could not read all the requirements of {series(move.unread)}")
    return _reply(decision, _verdict(move, own), (), move, lines, remarks)


def _reply(
    decision: Decision,
    headline: str,
    quotes: Sequence[Quote],
    move: Move | None,
    lines: Sequence[str],
    remarks: Sequence[str],
) -> Reply:
    quotes, release = list(dict.fromkeys([*quotes, *(move.breaks if move else ())])), move and move.release
    return Reply(
        decision,
        headline,
        quotes,
        featured=_MOST_SHOWN,
        is_listing=bool(quotes[1:]),
        releases=[release] if release else (),
        lines=lines,
        remarks=remarks,
        choices=[choices.upgrade(public(move.use.version or ""), release)] if move and release else (),
    )


def _verdict(move: Move, decision: Decision) -> str:
    app, route = move.use.app.name, f"{move.use.name} from {move.use.version} to {move.target}"
    if blockers := move.blockers:
        more = f", and {counted(len(blockers) - 1, 'more blocker')}" * bool(blockers[1:])
        return f"No, {app} cannot upgrade {route} as it stands: {_needed(blockers[0], move)}{more}"
    if decision.is_sure:
        return f"Yes, {app} can upgrade {route}: no requirement that I checked stands in the way"
    return doubts.hedged(f"I found nothing that stops {app} from upgrading {route}", decision)


def _needed(need: Need, move: Move) -> str:
    is_own = need.owner == f"{move.use.name} {move.target}"
    return f"it {need.text}" if is_own else f"{need.owner} needs {need.name} {need.wanted}"


def _around(move: Move, own: Sequence[str], told: Sequence[Advisory] = ()) -> list[str]:
    """What blocks it, then these lines, then what it breaks and what is wrong with where it leads."""
    tied = list(dict.fromkeys(each.tied_to for each in move.blockers if each.tied_to))
    lines = [
        f"Blocked: {_needed(each, move)}. "
        + (f"{each.lift} would lift that" if each.lift else "I know of no release that lifts that")
        for each in move.blockers
        if not (each.tied_to and tied[1:])
    ]
    if tied[1:]:
        lines.append(
            f"Blocked: it is tied to {series(tied)}. Moving those to {move.target} too would lift that"
        )
    lines += own
    if move.breaks:
        lines.append(f"On the way: {counted(len(move.breaks), 'breaking change')}")
    elif move.of_breaks:  # a raised Python is among the needs already, so any other doubt goes first
        ranked = sorted(move.of_breaks.doubts, key=lambda each: each.why is Why.PYTHON_RAISED)
        reason = f", but {doubts.clause(ranked[0])}" if ranked else ""
        lines.append(f"Nothing on the way is marked as breaking{reason}")
    else:
        lines.append("I hold no notes for it, so I cannot say what it breaks")
    if left := [each.title for each in move.advisories if each.id not in {one.id for one in told}]:
        lines.append(f"{move.target} is itself affected by {series(left)}")
    if (life := move.life) and life.warning:
        lines.append(f"{move.target} is on a {'dead' if life.is_over else 'dying'} line: {life.text}")
    return lines


def _step(stepping: Stepping) -> str:
    use, step, advisories, siblings, left = stepping
    fixed = [each.title for each in advisories if each.fixed_in]
    unfixed = series((each.title for each in advisories if not each.fixed_in), most=3)
    if not step.to:
        remedy = ": it is malware, so remove it" * any(each.is_malware for each in advisories)
        return f"No release fixes {unfixed} in {_pin(use)} yet{remedy}"
    gains = [series(fixed) if len(fixed) < 3 else f"{len(fixed):,} advisories"] * bool(fixed)
    if noted := count_flaws(step.noted):
        gains.append(f"{counted(noted, 'flaw')} that only the notes tell of")
    rest = f", counting {series(siblings, most=3)} on the same version" * bool(siblings)
    rest += f", but no release fixes {unfixed} yet" * bool(unfixed)
    rest += f". {step.to} is itself affected by {series(each.title for each in left)}" * bool(left)
    return f"{_route(use, step.to)} that fixes {', and '.join(gains)}{rest}"


def _route(use: Use, target: str) -> str:
    return f"{target} is the smallest step from {_pin(use)}"


def _pin(use: Use) -> str:
    return f"{use.app.name}'s " * bool(use.app.name) + f"{use.name} {use.version}"

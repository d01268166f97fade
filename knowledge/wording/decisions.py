"""The words for the smallest safe step, and for "can we upgrade?"."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from knowledge.dependencies.end_of_life import Life
from knowledge.dependencies.inventory import Use
from knowledge.dependencies.package_versions import public
from knowledge.dependencies.standing import Advisory
from knowledge.dependencies.steps import Step
from knowledge.evidence.blockers import Need
from knowledge.findings import Why
from knowledge.judge import Decision
from knowledge.search.quotes import quote
from knowledge.statements.flaws import group_flaws
from knowledge.text.english import counted, series
from knowledge.types import Quote, Release
from knowledge.versions import line_of
from knowledge.wording import choices, doubts, phrases
from knowledge.wording.blockers import clause
from knowledge.wording.reply import Reply

_MOST_SHOWN = 5
_MOST_STEPS = 25

Stepping = tuple[Use, Step, Sequence[Advisory]]


@dataclass(frozen=True, slots=True)
class Move:
    """One pin's upgrade to one version."""

    use: Use
    target: str
    needs: Sequence[Need]
    unread: tuple[str, ...]  # those whose requirements are not all known
    life: Life | None  # of the target's line
    advisories: Sequence[Advisory]  # against the target
    release: Release | None = None
    breaks: Sequence[Quote] = ()
    of_breaks: Decision | None = None  # None without notes

    @property
    def title(self) -> str:
        return f"{self.use.name} {self.target}"

    @property
    def blockers(self) -> list[Need]:
        return [each for each in self.needs if each.is_met is False]


def which_version(decision: Decision, project: str) -> Reply:
    example = f"“smallest safe upgrade from {project} 1.4”"
    return Reply(decision, f"No app that I can show here pins {project}. Say your version, as in {example}")


def steps(
    decision: Decision, found: Sequence[Stepping], move: Move | None, checked_at: float | None
) -> Reply:
    """The most pressing leads, with what it takes."""
    use, step, advisories = found[0]
    lines = [each.text for each in advisories[:_MOST_SHOWN]]
    if step.noted and step.for_advisories:
        lines.append(f"For the advisories alone, {step.for_advisories} is enough")
    if step.to and line_of(step.to) != line_of(use.version):
        lines.append(f"No release of {'.'.join(map(str, line_of(use.version)))} has every fix")
    others = [_step(*each) for each in found[1:_MOST_STEPS]]
    others += [f"And {len(found) - _MOST_STEPS:,} more. `relbot status` lists them all"] * bool(
        found[_MOST_STEPS:]
    )
    said = Reply(
        decision,
        _step(*found[0]),
        list(map(quote, step.noted)),
        lines=lines,
        remarks=phrases.checked(checked_at),
    )
    said = _with_move(said, move, told=advisories) if move else said
    return replace(said, lines=[*said.lines, *others])


def no_step(decision: Decision, use: Use, step: Step, checked_at: float | None) -> Reply:
    quotes = list(map(quote, step.unsure))
    return Reply(
        decision,
        doubts.hedged(f"I know of no fix that {_pin(use)} is sure to need", decision),
        quotes,
        featured=min(len(quotes), _MOST_SHOWN),
        is_listing=bool(quotes[1:]),
        remarks=phrases.checked(checked_at),
    )


def step_to_cited(said: Reply, ref: str, move: Move) -> Reply:
    headline = f"{_route(move.use, move.target)} that has the fix for {ref}, by the notes"
    return _with_move(Reply(said.decision, headline, said.quotes[:1]), move)


def can_upgrade(decision: Decision, moves: Sequence[tuple[Move, Decision]]) -> Reply:
    """The app that is worst off leads."""
    move, own = moves[0]
    met = [f"{each.owner} needs {each.name} {each.wanted}" for each in move.needs if each.is_met]
    lines = [_need(each, move) for each in move.needs if each.is_met is None]
    lines += [f"Checked, and met: {series(dict.fromkeys(met))}"] * bool(met)
    remarks = [
        "I compared its requirements with our runtimes and pins, and those of our other direct dependencies "
        "with it. I am no resolver: what indirect packages require was not checked"
    ]
    if move.blockers and move.unread:
        remarks.append(f"More may block it: I could not read all the requirements of {series(move.unread)}")
    said = _with_move(Reply(decision, _verdict(move, own), lines=lines, remarks=remarks), move)
    return replace(said, lines=[*said.lines, *(_verdict(*each) for each in moves[1:])])


def _verdict(move: Move, decision: Decision) -> str:
    app, route = move.use.app.name, f"{move.use.name} from {move.use.version} to {move.target}"
    if blockers := move.blockers:
        more = f", and {counted(len(blockers) - 1, 'more blocker')}" * bool(blockers[1:])
        return f"No, {app} cannot upgrade {route} as it stands: {_blocked(blockers[0], move)}{more}"
    if decision.is_sure:
        return f"Yes, {app} can upgrade {route}: no requirement that I checked stands in the way"
    return doubts.hedged(f"I found nothing that stops {app} from upgrading {route}", decision)


def _blocked(need: Need, move: Move) -> str:
    is_own = need.owner == move.title
    return f"it {clause(need)}" if is_own else f"{need.owner} needs {need.name} {need.wanted}"


def _need(need: Need, move: Move) -> str:
    said = _blocked(need, move)
    if need.is_met is None:
        return f"Not settled: {said}"
    return f"Blocked: {said}. " + (
        f"{need.lift} would lift that" if need.lift else "I know of no release that lifts that"
    )


def _with_move(said: Reply, move: Move, told: Sequence[Advisory] = ()) -> Reply:
    """Adds what blocks it, what it breaks, and what is wrong with where it leads."""
    lines = [*(_need(each, move) for each in move.blockers), *said.lines]
    if move.breaks:
        lines.append(f"On the way: {counted(len(move.breaks), 'breaking change')}")
    elif move.of_breaks:
        own = tuple(each for each in move.of_breaks.doubts if each.why is not Why.PYTHON_RAISED)
        reason = [
            f"but {doubts.clause(each)}" for each in own or move.of_breaks.doubts if doubts.clause(each)
        ]
        lines.append(", ".join(["Nothing on the way is marked as breaking", *reason[:1]]))
    else:
        lines.append("I hold no notes for it, so I cannot say what it breaks")
    if left := [each.title for each in move.advisories if each.id not in {one.id for one in told}]:
        lines.append(f"{move.target} is itself affected by {series(left)}")
    if move.life and move.life.warning:
        lines.append(
            f"{move.target} is on a {'dead' if move.life.is_over else 'dying'} line: {move.life.text}"
        )
    quotes = list(dict.fromkeys([*said.quotes, *move.breaks]))
    return replace(
        said,
        quotes=quotes,
        featured=min(len(quotes), _MOST_SHOWN),
        is_listing=bool(quotes[1:]),
        lines=lines,
        releases=[move.release] if move.release else [],
        choices=[choices.upgrade(public(move.use.version or ""), move.release)] if move.release else [],
    )


def _step(use: Use, step: Step, advisories: Sequence[Advisory]) -> str:
    fixed, unfixed = (
        [each.title for each in advisories if bool(each.fixed_in) is side] for side in (True, False)
    )
    if not step.to:
        remedy = ": it is malware, so remove it" * any(each.is_malware for each in advisories)
        return f"No release fixes {series(unfixed, most=3)} in {_pin(use)} yet{remedy}"
    gains = [series(fixed) if len(fixed) < 3 else f"{len(fixed):,} advisories"] * bool(fixed)
    if noted := len(group_flaws(each.stored.entry for each in step.noted)):
        gains.append(f"{counted(noted, 'flaw')} that only the notes tell of")
    left = f", but no release fixes {series(unfixed, most=3)} yet" * bool(unfixed)
    return f"{_route(use, step.to)} that fixes {', and '.join(gains)}{left}"


def _route(use: Use, target: str) -> str:
    return f"{target} is the smallest step from {_pin(use)}"


def _pin(use: Use) -> str:
    return f"{use.app.name}'s " * bool(use.app.name) + f"{use.name} {use.version}"

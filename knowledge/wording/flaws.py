"""The words for one advisory. They read the same whether the question asked about the flaw or its fix."""

from collections.abc import Sequence

import msgspec

from knowledge.dependencies.advisories import Flaw, lowest_fix
from knowledge.dependencies.types import Package
from knowledge.evidence.advisories import Exposed
from knowledge.findings import Why
from knowledge.judge import Decision
from knowledge.resolve.context import Context
from knowledge.resolve.versions import Meant
from knowledge.text.english import series
from knowledge.types import Quote
from knowledge.wording import phrases
from knowledge.wording.doubts import hedged
from knowledge.wording.reply import Reply


class FlawWords(msgspec.Struct, frozen=True):
    context: Context
    flaw: Flaw
    quotes: Sequence[Quote] = ()  # of the notes

    def fixes(self, decision: Decision) -> Reply:
        fixes, name = self.flaw.fixing_releases(), self._name
        claim = "Fixed in" if self.flaw.fixes() else "It names no fix, but is not known to affect"
        headline = f"{claim} {name} {series(fixes)}" if fixes else f"No release of {name} fixes it yet"
        if decision.doubt(Why.ONLY_RELATED):
            headline = hedged(self.flaw.as_advisory(None).text_for(name), decision)
        return self._reply(decision, headline, fixes[-1] if fixes else None)

    def in_version(self, decision: Decision, asked: Meant) -> Reply:
        title, version = f"{self._name} {asked.label}", asked.each[0]
        said = f"{title} {_standing(decision, self.flaw, version, self.flaw.affects(version))}"
        if decision.doubt(Why.SPLIT):
            said = phrases.unsettled(decision, title, "is", f"free of {self.flaw.as_advisory(None).title}")
        return self._reply(decision, hedged(said, decision), _nearest_fix(self.flaw, version))

    def in_apps(
        self, decision: Decision, pins: Sequence[Exposed], others: Sequence[Exposed] = (), noted: str = ""
    ) -> Reply:
        """`others` are other flaws that a description fits, and `noted` is what the notes say of it."""
        standings = (_standing(decision, each.flaw, each.version, each.is_affected) for each in pins)
        said = [f"{phrases.is_on(pin.use)}, which {how}" for pin, how in zip(pins, standings, strict=True)]
        opening = "An advisory may be what you mean. " * bool(decision.doubt(Why.UNSURE_MATCH))
        lines = [e.flaw.as_advisory(e.version).text_for(f"{e.use.name} {e.version}") for e in others]
        lines = [*said[2:], *dict.fromkeys(lines), *[f"From the notes: {noted}"] * bool(noted)]
        headline = hedged(opening + ". ".join(said[:2]), decision)
        return self._reply(decision, headline, _nearest_fix(self.flaw, pins[0].version), lines)

    def _reply(self, decision: Decision, headline: str, fix: str | None, lines: Sequence[str] = ()) -> Reply:
        dependencies, advisory = self.context.dependencies, self.flaw.as_advisory(None)
        project, step = dependencies.project_of(self.flaw.package), f". Fixed in {fix}" * bool(fix)
        return Reply(
            decision,
            headline,
            self.quotes,
            featured=phrases.SHOWN_WHEN_UNSURE,
            releases=phrases.held_of(self.context.timeline(project), fix) if project else (),
            lines=[f"{advisory.grade}: {advisory.flaw}{step} ({', '.join(advisory.names)})", *lines],
            remarks=phrases.checked(dependencies.last_check(self.flaw.package)),
        )

    @property
    def _name(self) -> str:
        return (self.context.dependencies.project_of(self.flaw.package) or self.flaw.package).name


def not_pinned(
    decision: Decision, said: Reply, ids: Sequence[str], apps: Sequence[str], about: Sequence[Package | str]
) -> Reply:
    titles = [e if isinstance(e, str) else f"the {e.ecosystem.rules.osv} package {e.name}" for e in about]
    names = series(titles, "or")
    claim = f"I find no pin of {names}, which {series(ids)} is about, in {series(apps, 'or')}"
    if decision.is_sure:
        verb, pins = ("are", "they pin") if apps[1:] else ("is", "it pins")
        claim = f"{series(apps)} {verb} not affected by {series(ids)}: {pins} no version of {names}"
    return said.within(decision, hedged(claim, decision), [said.headline])


def unheard_of(decision: Decision, ids: Sequence[str], apps: Sequence[str], checked_at: float) -> Reply:
    headline = f"OSV lists {series(ids, 'or')} against no version that I checked for {series(apps)}"
    remarks = ["It may be too new to be listed, or be about something that no lock file holds"]
    return Reply(decision, headline, remarks=[*remarks, *phrases.checked(checked_at)])


def taken_back(decision: Decision, ids: Sequence[str], quotes: Sequence[Quote]) -> Reply:
    said = f"{series(ids)} {'were' if ids[1:] else 'was'} rejected or withdrawn"
    return Reply(decision, f"{said}, so there is no fix to have", quotes)


def _standing(decision: Decision, flaw: Flaw, version: str, is_affected: bool) -> str:
    advisory = flaw.as_advisory(version)
    if not is_affected:
        spared = "is not listed in" if decision.doubt(Why.NOT_ASSESSED) else "is not affected by"
        return f"{'has the fix for' if _nearest_fix(flaw, version) else spared} {advisory.title}"
    said = f"is affected by {advisory.title}" + " (malware)" * advisory.is_malware
    if advisory.is_fix_inferred:
        return f"{said}: {advisory.fixed_in} is not known to be"
    if advisory.fixed_in:
        return f"{said}: the fix is in {advisory.fixed_in}"
    return said + (": remove it" if advisory.is_malware else ", and no release fixes it yet")


def _nearest_fix(flaw: Flaw, version: str) -> str | None:
    """The fix that a version lacks, or else the last that it has."""
    if flaw.affects(version):
        return lowest_fix([flaw], version)
    order = flaw.package.order
    return next((fix for fix in flaw.fixing_releases()[::-1] if order(fix) <= order(version)), None)

"""The words for vulnerabilities: of one version, of the apps, and of one advisory."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from knowledge.dependencies.advisories import Flaw, lowest_fix, urgency
from knowledge.dependencies.end_of_life import Life
from knowledge.dependencies.package_versions import order, public
from knowledge.dependencies.standing import Dependency, oldest_check
from knowledge.dependencies.steps import Step
from knowledge.dependencies.types import Package
from knowledge.evidence.advisories import Exposed
from knowledge.evidence.lists import Gathered, count
from knowledge.findings import Why
from knowledge.judge import Decision
from knowledge.query import Changes, Span
from knowledge.resolve.context import Context
from knowledge.store.projects import StoredProject
from knowledge.text.english import counted, series
from knowledge.timeline import Timeline
from knowledge.types import Choice, Kind, Quote, Release
from knowledge.wording import choices, doubts, phrases
from knowledge.wording.lists import in_order, more_that_may_be
from knowledge.wording.reply import Reply

_SECURITY = (Kind.SECURITY,)
_MOST_CHOICES = 5
_MOST_FEATURED = 8  # lines, above a list of entries


@dataclass(frozen=True, slots=True)
class Exposure:
    project: StoredProject
    version: str
    timeline: Timeline
    found: Gathered  # the notes of later releases
    checked_at: float | None

    def by_advisories(
        self, decision: Decision, flaws: Sequence[Flaw], step: Step, life: Life | None
    ) -> Reply:
        lines = [
            each.text for each in sorted((flaw.as_advisory(self.version) for flaw in flaws), key=urgency)
        ]
        cure = step.for_advisories
        headline = f"{counted(len(lines), 'advisory affects', 'advisories affect')} {self._title}"
        headline += (
            f": {cure} is the lowest version with every fix that OSV lists" if cure else ", with no fix yet"
        )
        if later := list(dict.fromkeys(each.release for each in (*step.noted, *step.unsure))):
            lines.insert(0, f"The notes list more security fixes in {phrases.versions_of(later)}")
        lines += [f"{cure} is on a dead line: {life.text}"] if life and life.is_over else []
        quotes = in_order(self.found.of(_SECURITY)) if len(lines) <= _MOST_FEATURED else []
        return self._reply(decision, headline, quotes, [self.timeline.find(cure) if cure else None], lines)

    def by_notes(self, decision: Decision) -> Reply:
        fixes, beside = self.found.of(_SECURITY), self.found.beside(_SECURITY)
        lacks = counted(count(_SECURITY, fixes), "security fix", "security fixes")
        fixed_in = phrases.versions_of(self._fixed_in)
        headline = f"{self._title} may be vulnerable: it lacks {lacks}, made in {fixed_in}"
        remarks = [f"{self._fixed_in[-1].version} is the lowest release with all of them"] * bool(
            self._fixed_in[1:]
        )
        remarks.append(
            "OSV lists none of them against this version"
            if self.checked_at
            else "The notes seldom say which versions a flaw affects"
        )
        quotes = [*in_order(fixes), *in_order(beside)]
        return self._reply(
            decision, headline + more_that_may_be(beside), quotes, self._fixed_in[::-1], (), remarks
        )

    def none_found(self, decision: Decision, also: Sequence[Quote]) -> Reply:
        release = self.timeline.find(self.version)
        claim = f"The notes list no security fix that {self._title} lacks"
        if self.checked_at:
            claim = (
                f"OSV has no advisory against {self._title}, and the notes list no security fix that it lacks"
            )
        elif release == self.timeline.latest():
            claim = f"{self._title} is the latest that I hold, and the notes list no later security fix"
        quotes = in_order([*also, *self.found.lookalikes(_SECURITY)])
        return self._reply(
            decision,
            doubts.hedged(claim, decision),
            quotes,
            [release] if release else self.found.covered.releases,
        )

    def _reply(
        self,
        decision: Decision,
        headline: str,
        quotes: Sequence[Quote],
        releases: Sequence[Release | None],
        lines: Sequence[str] = (),
        remarks: Sequence[str] = (),
    ) -> Reply:
        latest = self.timeline.latest()
        is_behind = latest and decision.holds is False and latest != self.timeline.find(self.version)
        return Reply(
            decision,
            headline,
            quotes,
            featured=len(quotes),
            is_listing=True,
            releases=list(filter(None, releases)),
            lines=lines,
            remarks=[*remarks, *phrases.checked(self.checked_at)],
            choices=[choices.upgrade(self.version, latest)] if latest and is_behind else (),
        )

    @property
    def _title(self) -> str:
        return f"{self.project.name} {self.version}"

    @property
    def _fixed_in(self) -> list[Release]:
        return sorted({each.release for each in self.found.of(_SECURITY)}, key=self.timeline.place)


def of_apps(
    decision: Decision,
    context: Context,
    apps: Sequence[str],
    found: Sequence[Dependency],
    noted: Sequence[Dependency],
) -> Reply:
    """`noted` are those with no advisory, whose later notes list security fixes all the same."""
    age = phrases.checked(oldest_check(found))
    offers = list(map(_noted_fixes, noted[:_MOST_CHOICES]))
    if affected := [each for each in found if each.advisories]:
        pairs = [(each, advisory) for each in affected for advisory in each.advisories or ()]
        pairs.sort(key=lambda pair: urgency(pair[1])[0])
        grades = Counter({(each.name, one.id): one.grade.lower() for each, one in pairs}.values())
        number, tally = grades.total(), series(f"{count:,} {grade}" for grade, count in grades.items())
        where = series(dict.fromkeys(f"{each.app}'s {each.name} {each.version}" for each in affected), most=3)
        lines = [one.text_for(f"{e.app}'s " * bool(apps[1:]) + f"{e.name} {e.version}") for e, one in pairs]
        headline = f"{counted(number, 'advisory affects', 'advisories affect')} {where}"
        headline += f": {tally}" * (set(grades) != {"unrated"})
        return Reply(
            decision,
            headline,
            is_listing=True,
            lines=lines,
            remarks=age,
            choices=[*upgrades(context, affected), *offers],
        )
    if not (checked := [each for each in found if each.advisories is not None]):
        reason = doubts.clause(decision.doubts[0])
        return Reply(
            decision,
            f"I cannot say whether {series(apps)} {'are' if apps[1:] else 'is'} vulnerable: {reason}",
        )
    what = (
        f"the {counted(len(checked), 'package')}"
        if checked[1:]
        else f"{checked[0].name} {checked[0].version}"
    )
    claim = f"OSV has no advisory against {what} that {series(apps)} {'pin' if apps[1:] else 'pins'}"
    return Reply(decision, doubts.hedged(claim, decision), remarks=age, choices=offers)


def upgrades(context: Context, dependencies: Sequence[Dependency]) -> list[Choice]:
    offers = {}
    for each in dependencies:
        latest = each.project and context.timeline(context.directory.find(each.project)).latest()
        if latest and each.version and each.behind:
            offer = choices.upgrade(public(each.version), latest, f"Upgrade {each.name} from {each.version}")
            offers[offer.question] = offer
    return list(offers.values())[:_MOST_CHOICES]


@dataclass(frozen=True, slots=True)
class FlawWords:
    """Its sentences read the same whether the question asked about the flaw or about its fix."""

    context: Context
    flaw: Flaw
    quotes: Sequence[Quote] = ()  # of the notes
    is_cited: bool = True  # False where the question gave an id that the notes do not have

    def fixes(self, decision: Decision) -> Reply:
        flaw, fixes = self.flaw, self.flaw.fixing_releases()
        claim = "Fixed in" if flaw.fixes() else "It names no fix, but is not known to affect"
        headline = (
            f"{claim} {self._name} {series(fixes)}" if fixes else f"No release of {self._name} fixes it yet"
        )
        if decision.doubt(Why.ONLY_RELATED):
            headline = doubts.hedged(flaw.as_advisory(None).text_for(self._name), decision)
        return self._reply(decision, headline, fixes[-1] if fixes else None)

    def in_version(self, decision: Decision, label: str, version: str) -> Reply:
        said = f"{self._name} {label} {_standing(self.flaw, version, self.flaw.affects(version))}"
        if decision.doubt(Why.SPLIT):
            said = phrases.unsettled(
                decision, f"{self._name} {label}", "is", f"free of {self.flaw.as_advisory(None).title}"
            )
        return self._reply(decision, doubts.hedged(said, decision), _nearest_fix(self.flaw, version))

    def in_apps(
        self, decision: Decision, pins: Sequence[Exposed], others: Sequence[Exposed] = (), noted: str = ""
    ) -> Reply:
        """`others` are other flaws that a description fits, and `noted` is what the notes say of it."""
        said = [
            f"{each.use.app.name} is on {each.use.name} {each.use.version}, which "
            + _standing(each.flaw, each.use.version or "", each.is_affected)
            for each in pins
        ]
        headline = "An advisory may be what you mean. " * bool(decision.doubt(Why.UNSURE_MATCH)) + ". ".join(
            said[:2]
        )
        lines = [e.flaw.as_advisory(e.use.version).text_for(f"{e.use.name} {e.use.version}") for e in others]
        lines = [*said[2:], *dict.fromkeys(lines), *[f"From the notes: {noted}"] * bool(noted)]
        return self._reply(
            decision,
            doubts.hedged(headline, decision),
            _nearest_fix(self.flaw, pins[0].use.version or ""),
            lines,
        )

    def _reply(self, decision: Decision, headline: str, fix: str | None, lines: Sequence[str] = ()) -> Reply:
        dependencies, advisory = self.context.dependencies, self.flaw.as_advisory(None)
        project = dependencies.project_of(self.flaw.package)
        step = f". Fixed in {fix}" * bool(fix)
        silence = ["The notes that I hold do not cite it"] * (not self.is_cited)
        return Reply(
            decision,
            headline,
            self.quotes,
            featured=min(len(self.quotes), phrases.SHOWN_WHEN_UNSURE),
            releases=list(
                filter(None, [self.context.timeline(project).find(fix) if project and fix else None])
            ),
            lines=[
                f"{advisory.grade}: {advisory.flaw}{step} ({', '.join(advisory.names)})",
                *lines,
            ],
            remarks=[*phrases.checked(dependencies.last_check(self.flaw.package)), *silence],
        )

    @property
    def _name(self) -> str:
        project = self.context.dependencies.project_of(self.flaw.package)
        return project.name if project else self.flaw.package.name


def not_pinned(
    decision: Decision, said: Reply, ids: Sequence[str], apps: Sequence[str], about: Sequence[Package | str]
) -> Reply:
    titles = [e if isinstance(e, str) else f"the {e.ecosystem.rules.osv} package {e.name}" for e in about]
    names = series(titles, "or")
    claim = f"I find no pin of {names}, which {series(ids)} is about, in {series(apps, 'or')}"
    if decision.is_sure:
        verb, pins = ("are", "they pin") if apps[1:] else ("is", "it pins")
        claim = f"{series(apps)} {verb} not affected by {series(ids)}: {pins} no version of {names}"
    return said.within(decision, doubts.hedged(claim, decision), [said.headline])


def unheard_of(decision: Decision, ids: Sequence[str], apps: Sequence[str], checked_at: float) -> Reply:
    headline = f"OSV lists {series(ids, 'or')} against no version that I checked for {series(apps)}"
    remarks = ["It may be too new to be listed, or be about something that no lock file holds"]
    return Reply(decision, headline, remarks=[*remarks, *phrases.checked(checked_at)])


def taken_back(decision: Decision, ids: Sequence[str], quotes: Sequence[Quote]) -> Reply:
    said = f"{series(ids)} {'were' if ids[1:] else 'was'} rejected or withdrawn"
    return Reply(decision, f"{said}, so there is no fix to have", quotes)


def _standing(flaw: Flaw, version: str, is_affected: bool) -> str:
    advisory = flaw.as_advisory(version)
    if not is_affected:
        return (
            f"{'has the fix for' if _nearest_fix(flaw, version) else 'is not affected by'} {advisory.title}"
        )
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
    ecosystem = flaw.package.ecosystem
    mine = order(ecosystem, version) or ()
    return next((fix for fix in flaw.fixing_releases()[::-1] if (order(ecosystem, fix) or ()) <= mine), None)


def _noted_fixes(each: Dependency) -> Choice:
    since = public(each.version or "")
    query = Changes(projects=(each.project or "",), span=Span(since=since), kinds=_SECURITY)
    return choices.offer(
        f"Security fixes in {each.name}", f"security fixes in {each.project} since {since}", query
    )

"""The words for whether one version is vulnerable."""

from collections.abc import Sequence

import msgspec

from knowledge.dependencies.advisories import Flaw, advisories_in
from knowledge.dependencies.end_of_life import Life
from knowledge.dependencies.steps import Step
from knowledge.dependencies.types import Package
from knowledge.evidence.lists import Gathered, count
from knowledge.findings import Why
from knowledge.judge import Decision
from knowledge.text.english import counted, series
from knowledge.timeline import Timeline
from knowledge.types import Kind, Quote, Release
from knowledge.wording import choices, doubts, phrases
from knowledge.wording.lists import in_order, more_that_may_be
from knowledge.wording.reply import Reply

_SECURITY = (Kind.SECURITY,)
_MOST_FEATURED = 8  # lines, above a list of entries


class ExposureWords(msgspec.Struct, frozen=True):
    decision: Decision
    found: Gathered  # the notes of later releases
    version: str
    timeline: Timeline
    checked_at: float | None

    def by_advisories(
        self, own: Package | None, flaws: Sequence[Flaw], step: Step, life: Life | None
    ) -> Reply:
        where = {name: flaw.package.name for flaw in flaws if flaw.package != own for name in flaw.names}
        lines = [each.text_for(where.get(each.id, "")) for each in advisories_in(flaws, self.version)]
        cure, headline = step.for_advisories, f"{phrases.advisories_affect(len(lines))} {self._title}"
        headline += f", counting its {series(dict.fromkeys(where.values()), most=3)}" * bool(where)
        advice = f": {cure} is the lowest version with every fix that OSV lists"
        headline += advice if cure else ", with no fix yet"
        if later := phrases.versions_of(each.release for each in (*step.noted, *step.unsure)):
            lines.insert(0, f"The notes list more security fixes in {later}")
        lines += [f"{step.to} brings in {series(each.title for each in step.brings)}"] * bool(step.brings)
        lines += [f"{cure} is on a dead line: {life.text}"] if life and life.is_over else []
        quotes = in_order(self.found.listed) if len(lines) <= _MOST_FEATURED else []
        return self._reply(headline, quotes, phrases.held_of(self.timeline, cure), lines)

    def by_notes(self) -> Reply:
        fixes, beside = self.found.listed, self.found.beside(_SECURITY)
        lacks = counted(count(_SECURITY, fixes), "security fix", "security fixes")
        fixed_in = sorted({each.release for each in fixes}, key=self.timeline.place)
        made_in = phrases.versions_of(fixed_in)
        has = "later releases have" if self.decision.doubt(Why.BACKPORTS_UNREAD) else "it lacks"
        headline = f"{self._title} may be vulnerable: {has} {lacks}, made in {made_in}"
        remarks = [f"{fixed_in[-1].version} is the lowest release with all of them"] * bool(fixed_in[1:])
        remarks += ["OSV lists none of them against this version"] * bool(self.checked_at)
        quotes = [*in_order(fixes), *in_order(beside)]
        return self._reply(headline + more_that_may_be(beside), quotes, fixed_in[::-1], remarks=remarks)

    def none_found(self, also: Sequence[Quote]) -> Reply:
        own, title = phrases.held_of(self.timeline, self.version), self._title
        claim = f"The notes list no security fix that {title} lacks"
        if self.checked_at:
            claim = f"OSV has no advisory against {title}, and the notes list no security fix that it lacks"
        elif own == [self.timeline.latest()]:
            claim = f"{title} is the latest that I hold, and the notes list no later security fix"
        quotes = in_order([*also, *self.found.lookalikes(_SECURITY)])
        return self._reply(doubts.hedged(claim, self.decision), quotes, own or self.found.covered.releases)

    def _reply(
        self,
        headline: str,
        quotes: Sequence[Quote],
        releases: Sequence[Release],
        lines: Sequence[str] = (),
        remarks: Sequence[str] = (),
    ) -> Reply:
        latest = self.timeline.latest()
        is_behind = self.decision.holds is False and latest != self.timeline.find(self.version)
        return Reply(
            self.decision,
            headline,
            quotes,
            is_listing=True,
            releases=releases,
            lines=lines,
            remarks=[*remarks, *phrases.checked(self.checked_at)],
            choices=[choices.upgrade(self.version, latest)] if latest and is_behind else (),
        )

    @property
    def _title(self) -> str:
        return f"{self.timeline.releases[0].project} {self.version}"

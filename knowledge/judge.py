"""The one place where a verdict is made. An answer is sure only if all five rules hold.

1. The question was read whole.
2. Its subject is identified.
3. All the versions meant agree.
4. The strongest finding is strong enough, and nothing as strong contradicts it.
5. "None" needs coverage.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from knowledge.findings import LIKELY_FROM, Basis, Doubt, Finding, Rule, Why
from knowledge.query import Query
from knowledge.types import Verdict

# The inferences that may be claimed. docs/figures.md has how often each was right.
TRUSTED = frozenset(
    {Rule.OTHER_LINE, Rule.NAME_STAYS, Rule.FIRST_MENTION, Rule.PLATFORM_STAYS, Rule.INSTALLS, Rule.SPELLED}
)

_SILENCES = (Why.NOT_MENTIONED, Why.NOT_A_QUESTION)
_OF_THE_READING = (Why.UNREAD, Why.AMBIGUOUS)
# With one of these, even a list that has items may not be the list that was asked for.
_SPOILS_ANY_LIST = (
    *_OF_THE_READING,
    Why.WHICH_VERSION,
    Why.TOPIC_NOT_FOUND,
    Why.BACKPORTS_UNREAD,
    Why.FROM_COMMITS,
    Why.HISTORY_STALE,
)


@dataclass(frozen=True, slots=True)
class Decision:
    holds: bool | None  # what the findings say of the version asked about, whatever the doubts
    grounds: tuple[Finding, ...]  # the strongest for each version
    doubts: tuple[Doubt, ...]  # the gravest first
    caveats: tuple[Doubt, ...] = ()  # worth saying, though the verdict stands

    @property
    def verdict(self) -> Verdict:
        if self.doubt(*_SILENCES):
            return Verdict.NONE
        return Verdict.MAYBE if self.doubts else Verdict.ANSWER

    @property
    def is_sure(self) -> bool:
        return not self.doubts

    @property
    def included(self) -> bool | None:
        return self.holds if self.is_sure else None

    @property
    def likely(self) -> bool:
        """Whether the only doubt is of the match, and that is more likely right than not."""
        return bool(self.doubts) and all(each.chance >= LIKELY_FROM for each in self.doubts)

    @property
    def doubts_reading(self) -> bool:
        return bool(self.doubt(*_OF_THE_READING, Why.TOPIC_NOT_FOUND, Why.NOT_A_QUESTION))

    def doubt(self, *whys: Why) -> Doubt | None:
        return next((each for each in self.doubts if each.why in whys), None)

    def noting(self, caveats: Iterable[Doubt]) -> "Decision":
        return Decision(self.holds, self.grounds, self.doubts, (*self.caveats, *caveats))


def decide(query: Query, *evidence: Finding | Doubt) -> Decision:
    """For a claim about one thing. Whoever identified the subject gives the doubts of rule 2."""
    doubts = [*_of_the_reading(query), *(each for each in evidence if isinstance(each, Doubt))]
    by_version = defaultdict(list)
    for finding in (each for each in evidence if isinstance(each, Finding)):
        by_version[finding.version].append(finding)
    grounds = tuple(max(findings, key=_strength) for findings in by_version.values())
    for best in grounds:
        if _strength(best) is Basis.HINTED:
            doubts.append(Doubt(Why.WEAK))
        elif any(
            _strength(f) is _strength(best) and f.holds is not best.holds for f in by_version[best.version]
        ):
            doubts.append(Doubt(Why.CONFLICT))
    of_versions = [each for each in grounds if each.version]
    said = {each.holds for each in of_versions or grounds}
    if said >= {True, False}:
        doubts.append(Doubt(Why.SPLIT))
    if not (grounds or doubts):
        doubts.append(Doubt(Why.NOT_MENTIONED))
    is_settled = len(said) == 1 and not any(each.why in (Why.WEAK, Why.CONFLICT) for each in doubts)
    return Decision(said.pop() if is_settled else None, grounds, tuple(dict.fromkeys(doubts)))


def decide_list(query: Query, evidence: Iterable[Finding | Doubt], *, none_holds: bool = False) -> Decision:
    """Each finding is an item or, if only hinted, may be one.

    With `none_holds`, an empty list is a yes: the version lacks no fix.
    """
    found = list(evidence)
    doubts = list(dict.fromkeys([*_of_the_reading(query), *(e for e in found if isinstance(e, Doubt))]))
    items = [each for each in found if isinstance(each, Finding)]
    if any(each.basis > Basis.HINTED for each in items):
        spoiling = tuple(each for each in doubts if each.why in _SPOILS_ANY_LIST)
        caveats = tuple(each for each in doubts if each not in spoiling)
        return Decision(False if none_holds else None, (), spoiling, caveats)
    doubts += Why.READS_LIKE_ONE.when(items, str(len(items)))
    doubts += Why.ADVISED.when(query.is_advised)
    return Decision(True if none_holds else None, (), tuple(doubts))


def worst_first(decision: Decision) -> tuple[bool, bool]:
    """Sorts the answers to several questions in one. The first leads, so a yes is never said of only some."""
    return decision.included is not False, decision.is_sure


def together(decisions: Sequence[Decision], gaps: Sequence[Doubt] = ()) -> Decision:
    """The `gaps` may hide a further one that is worse off, so they forbid a yes."""
    lead = min(decisions, key=worst_first)
    if lead.included and gaps:
        return Decision(lead.holds, lead.grounds, tuple(gaps), lead.caveats)
    is_mixed = lead.verdict is Verdict.NONE and any(each.verdict is not Verdict.NONE for each in decisions)
    doubts = (Doubt(Why.WEAK),) if is_mixed else lead.doubts
    return Decision(lead.holds, lead.grounds, doubts, (*lead.caveats, *gaps))


def _of_the_reading(query: Query) -> Iterator[Doubt]:
    if query.unread:
        yield Doubt(Why.UNREAD, (query.unread,))
    elif query.is_guess:
        yield Doubt(Why.AMBIGUOUS)


def _strength(finding: Finding) -> Basis:
    is_untrusted = finding.basis is Basis.INFERRED and finding.rule not in TRUSTED
    return Basis.HINTED if is_untrusted else finding.basis

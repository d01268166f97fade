"""The words for a list of changes, whole or cut down to what matters most."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace

from knowledge.evidence.lists import BREAKS, Gathered, count
from knowledge.findings import Why
from knowledge.judge import Decision
from knowledge.query import Changes, Exposure, View
from knowledge.questions import lexicon
from knowledge.resolve.context import Context
from knowledge.resolve.versions import is_series
from knowledge.search.quotes import filed
from knowledge.statements.kinds import kinds_of
from knowledge.text.english import because, counted, series
from knowledge.types import Choice, Entry, Kind, Origin, Quote, Release
from knowledge.wording import choices, doubts, phrases
from knowledge.wording.reply import Reply

_ORDER = {kind: place for place, kind in enumerate(Kind)}
_NEAR_BREAKING = (Kind.DEPRECATED, Kind.CHANGED)
_READ_BEFORE_UPGRADING = (Kind.SECURITY, *BREAKS, Kind.DEPRECATED, Kind.KNOWN_ISSUE)
_LOST_BY_GOING_BACK = (Kind.SECURITY, Kind.ADDED, Kind.FIXED)
_LONGEST_SUMMARY = 10  # entries
_KINDS_IN_SUMMARY = 4
_NO_LATER = "I hold no later stable release. There may be changes that are not released yet"


def in_order(quotes: Iterable[Quote]) -> list[Quote]:
    """Each under its most pressing kind, in the order of those."""
    return sorted(map(filed, quotes), key=lambda each: _ORDER[each.entry.kind])


def more_that_may_be(others: Sequence[Quote]) -> str:
    return f", and {len(others):,} more that may be" if others else ""


@dataclass(frozen=True, slots=True)
class ListWords:
    context: Context
    query: Changes
    found: Gathered

    def listing(
        self, decision: Decision, undone: Collection[Entry] = (), fixed_later: Sequence[Release] = ()
    ) -> Reply:
        """`fixed_later` are the releases whose security fixes this one lacks."""
        query, found, covered = self.query, self.found, self.found.covered
        kinds, listed = query.kinds, found.of(query.kinds, query.without_kinds)
        beside = found.beside(kinds) if listed else found.lookalikes(kinds)
        offers = self.ways_to_open(
            _NEAR_BREAKING if Kind.BREAKING in kinds else [] if kinds else [Kind.DEFERRED]
        )
        remarks, number = [], count(kinds, listed)
        if listed:
            headline = f"{number:,} {self._noun(number)} {self._label}{self._source(listed)}"
            if undone:
                headline += f" ({f'{len(undone):,} of them ' * bool(listed[1:])}later taken back)"
            headline = (
                "Most recently, " * (query.view is View.MOST_RECENT) + headline + more_that_may_be(beside)
            )
        elif covered.releases and not (found.quotes or query.topic) and decision.doubt(Why.NO_NOTES):
            headline = (
                f"I hold no notes {covered.label.replace('in ', 'for ', 1)}, so I cannot say what changed"
            )
        else:
            headline = doubts.hedged(f"The notes list no {self._noun(0)} {self._label}", decision)
            if covered.since and covered.project and not (covered.releases or query.span.until):
                remarks, offers = [_NO_LATER], [choices.unreleased(covered.project.name)]
        if fixed_later and (release := covered.target):
            lacks = f"lacks the security fixes made in {phrases.versions_of(fixed_later)}"
            remarks = [f"{release.version} {lacks}" if listed else headline]
            headline = headline if listed else f"{release.title} {lacks}"
            exposure = Exposure(projects=query.projects, at=release.version)
            offers.append(choices.offer("Later security fixes", f"is {release.title} vulnerable?", exposure))
        taken_back = "Taken back by a later release of this range"
        shown = in_order(replace(each, note=taken_back) if each.entry in undone else each for each in listed)
        shown += in_order(beside)
        # Whatever else changed may bite too, so it waits behind the choices.
        is_upgrade = listed and Kind.BREAKING in kinds and query.view is View.UPGRADE
        known = {*listed, *beside}
        waiting = (
            in_order(each for each in found.of(_NEAR_BREAKING) if each not in known) if is_upgrade else []
        )
        return self.reply(decision, headline, shown, waiting, offers, remarks=remarks)

    def every_fix(self, decision: Decision) -> Reply:
        fixes, covered = self.found.of(self.query.kinds), self.found.covered
        having = [release for release in covered.releases if any(each.release == release for each in fixes)]
        number, headline = count(self.query.kinds, fixes), f"The notes list no security fixes {self._label}"
        if having:
            headline = f"{number:,} {self._noun(number)} {self._label}, the last in {having[0].version}"
        if decision.doubt(Why.WHICH_VERSION):
            headline = because("That depends on your version, which I do not know", headline)
        quotes = [*in_order(fixes), *in_order(self.found.beside(self.query.kinds))]
        return Reply(decision, headline, quotes, len(quotes), True, having, remarks=self._remarks(headline))

    def link(self, decision: Decision) -> Reply:
        release = self.found.covered.releases[0]
        headline = f"The notes of {release.title} are at {release.url}"
        return self.reply(decision, headline, [], in_order(self.found.of(())), [choices.whats_new(release)])

    def regressions(self, decision: Decision, fixes: Sequence[Quote]) -> Reply:
        own, title = self.found.of(self.query.kinds), self.found.covered.releases[0].title
        fixed_in = phrases.versions_of(dict.fromkeys(each.release for each in fixes))
        headline = f"Later notes date {counted(len(fixes), 'fault')} to {title}, fixed in {fixed_in}"
        headline += f", and its own list {len(own):,} {self._noun(len(own))}" * bool(own)
        remarks = ["Most fixes do not say when their fault began, so there may be more"]
        return self.reply(decision, headline, [*in_order(own), *in_order(fixes)], remarks=remarks)

    def risks(self, decision: Decision) -> Reply:
        shown, tally = self.what_to_read(decision)
        return self.showing(decision, f"Upgrading {self.route}: {tally}", shown)

    def what_to_read(self, decision: Decision) -> tuple[list[Quote], str]:
        """Before an upgrade, and their tally. To show no breaking change is to give an all-clear."""
        shown = [each for each in in_order(self.found.of(())) if each.entry.kind in _READ_BEFORE_UPGRADING]
        findings = [_tally(shown)] if shown else []
        if not self.found.of(BREAKS):
            findings.append(doubts.hedged("nothing is marked as a breaking change", decision))
            shown = list(dict.fromkeys([*shown, *in_order(self.found.lookalikes(BREAKS))]))
        return shown, "; ".join(findings)

    def downgrade(self, decision: Decision) -> Reply:
        """Going back gives up what was added and fixed. What was removed returns, which harms nobody."""
        every = in_order(self.found.of(()))
        lost = [each for each in every if each.entry.kind in _LOST_BY_GOING_BACK] or every
        return self.showing(decision, f"Going back undoes the changes {self._label}: {_tally(lost)}", lost)

    def summary(self, decision: Decision) -> Reply:
        """The project's own highlights or, failing those, the first few of the most pressing kinds."""
        every = in_order(self.found.of(()))
        if highlights := [each for each in every if each.entry.is_highlight]:
            headline = f"{counted(len(highlights), 'highlight')} of {len(every):,} entries {self._label}"
            return self.showing(decision, headline + self._source(highlights), highlights)
        if len(every) <= _LONGEST_SUMMARY:
            return self.listing(decision)
        kinds = list(dict.fromkeys(each.entry.kind for each in every))[:_KINDS_IN_SUMMARY]
        groups = ([each for each in every if each.entry.kind is kind] for kind in kinds)
        shown = [each for group in groups for each in group[: _LONGEST_SUMMARY // len(kinds)]]
        remarks = ["The notes name no highlights, so these are the first of each kind"]
        headline = f"{self._label.removeprefix('in ')} in short: {len(shown)} of {len(every):,} entries"
        return self.showing(decision, headline, shown, remarks=remarks)

    def showing(
        self,
        decision: Decision,
        headline: str,
        shown: Sequence[Quote],
        *,
        lines: Sequence[str] = (),
        remarks: Sequence[str] = (),
        offers: Sequence[Choice] = (),
    ) -> Reply:
        """The other entries wait behind a choice for each of their kinds."""
        featured = set(shown)
        rest = [each for each in in_order(self.found.of(())) if each not in featured]
        others = (
            each.entry.kind for each in rest if not offers or each.entry.kind not in _READ_BEFORE_UPGRADING
        )
        offers = [*offers, *self.ways_to_open([*others, Kind.DEFERRED])]
        return self.reply(decision, headline, shown, rest, offers, lines=lines, remarks=remarks)

    def reply(
        self,
        decision: Decision,
        headline: str,
        shown: Sequence[Quote],
        waiting: Sequence[Quote] = (),
        offers: Sequence[Choice] = (),
        *,
        lines: Sequence[str] = (),
        remarks: Sequence[str] = (),
    ) -> Reply:
        covered = self.found.covered
        if decision.doubt(Why.WHICH_VERSION):
            headline = f"Which version are you on? Meanwhile, the latest release: {headline}"
        if topic := decision.doubt(Why.TOPIC_NOT_FOUND):
            lines = [headline, *lines]
            headline = f"Nothing here names “{topic.about[0][:100]}”, so this is the whole list"
        # Newest first, except that a series such as 9.x is led by the release that it is named for.
        stable = [
            each for each in covered.releases if is_series(self.query.span.version) and not each.prerelease
        ]
        return Reply(
            decision,
            headline,
            [*shown, *waiting],
            featured=len(shown),
            is_listing=True,
            releases=[*stable[-1:], *covered.releases] or [each.release for each in shown],
            dateline=covered.target.when if covered.target and not covered.since else None,
            lines=lines,
            remarks=[*remarks, *self._remarks(headline)],
            choices=offers,
        )

    def ways_to_open(self, unshown: Iterable[Kind]) -> list[Choice]:
        """A choice for each kind. Its count comes from the very list that it opens, so the two agree."""
        offers, query = [], self.query
        for kind in dict.fromkeys(kind for kind in unshown if kind not in query.kinds):
            kinds, phrase = lexicon.request_for(kind)
            if listed := self.found.of(kinds):
                number = count(kinds, listed) + len(self.found.beside(kinds))
                opened = Changes(projects=query.projects, span=query.span, kinds=kinds, topic=query.topic)
                offers.append(
                    choices.offer(f"{number:,} {kind.noun(number)}", f"list {phrase} {self._label}", opened)
                )
        return offers

    @property
    def route(self) -> str:
        covered = self.found.covered
        return f"{covered.label.removeprefix('in ')} ({counted(len(covered.releases), 'release')})"

    @property
    def _label(self) -> str:
        return f"for {self.query.topic} " * bool(self.query.topic) + self.found.covered.label

    def _source(self, listed: Sequence[Quote]) -> str:
        commits = sum(each.entry.origin is Origin.COMMIT for each in listed)
        share = "" if commits == len(listed) else f"{commits:,} of them "
        return f", {share}from the commit history" if commits else ""

    def _remarks(self, headline: str) -> list[str]:
        covered, project = self.found.covered, self.found.covered.project
        remarks = []
        if self.query.span.period:
            names = phrases.versions_of(covered.releases) if self.query.projects and project else None
            remarks.append(f"From {names or series(each.title for each in covered.releases)}")
        if self.query.view is View.LINK and project and " are at " not in headline:
            home = project.project.url
            remarks.append(
                f"{project.name} is at {home}"
                if home
                else "I hold no address for these notes, so here they are"
            )
        if project and covered.target:
            timeline = self.context.timeline(project)
            if covered.since and not is_series(covered.since) and timeline.position(covered.since) % 1 > 0:
                remarks.append(f"I hold no notes for {covered.since} itself")
            remarks += phrases.release_remarks(covered.target, timeline)
            if not covered.since and covered.releases[1:]:
                remarks.append(f"This includes the notes of {phrases.versions_of(covered.releases[:0:-1])}")
        if project and self.query.kinds[:1] == (Kind.SECURITY,):
            remarks += phrases.when_checked(self.context, project)
        return remarks

    def _noun(self, number: int) -> str:
        """The kinds as they were understood: "fixes", or "additions and fixes"."""
        kinds, has_commits = (
            self.query.kinds,
            any(each.entry.origin is Origin.COMMIT for each in self.found.quotes),
        )
        plain = ("change", "changes") if has_commits else ("entry", "entries")
        implied = {other for kind in kinds for other in lexicon.request_for(kind)[0][1:]}
        nouns = [kind.noun(number) for kind in kinds if kind not in implied]
        noun = series(nouns, "and" if number > 1 else "or") or plain[number != 1]
        refused = series(kind.noun(2) for kind in self.query.without_kinds)
        return f"{noun} other than {refused}" if refused else noun


def _tally(quotes: Sequence[Quote]) -> str:
    """A security fix that breaks something counts as both."""
    groups: dict[Kind, list[Quote]] = {}
    for each in quotes:
        breaks = [
            kind for kind in kinds_of(each.entry) if kind in BREAKS and each.entry.kind is Kind.SECURITY
        ]
        for kind in (each.entry.kind, *breaks[:1]):
            groups.setdefault(kind, []).append(each)
    numbers = {kind: count([kind], groups[kind]) for kind in Kind if kind in groups}
    return series((f"{number:,} {kind.noun(number)}" for kind, number in numbers.items()), most=len(Kind))

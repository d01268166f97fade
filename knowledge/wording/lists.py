"""The words for a list of changes, whole or cut down to what matters most."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from msgspec import structs

from knowledge.evidence.lists import Gathered, count
from knowledge.findings import Why
from knowledge.judge import Decision
from knowledge.query import Changes, Exposure, View
from knowledge.questions import lexicon
from knowledge.resolve.versions import is_series
from knowledge.search.quotes import filed
from knowledge.statements.kinds import kinds_of
from knowledge.text.english import because, counted, series
from knowledge.types import BREAKS, Choice, Entry, Kind, Origin, Quote
from knowledge.wording import choices, phrases
from knowledge.wording.doubts import hedged
from knowledge.wording.reply import Reply

_ORDER = {kind: place for place, kind in enumerate(Kind)}
_NEAR_BREAKING = (Kind.DEPRECATED, Kind.CHANGED)
_READ_BEFORE_UPGRADING = (Kind.SECURITY, *BREAKS, Kind.DEPRECATED, Kind.KNOWN_ISSUE)
_LOST_BY_GOING_BACK = (Kind.SECURITY, Kind.ADDED, Kind.FIXED)
_LONGEST_SUMMARY = 10  # entries
_KINDS_IN_SUMMARY = 4
_NO_LATER = "I hold no later stable release. There may be changes that are not released yet"
_TAKEN_BACK = "Taken back by a later release of this range"


def in_order(quotes: Iterable[Quote]) -> list[Quote]:
    """Each under its most pressing kind, in the order of those."""
    return sorted(map(filed, quotes), key=lambda each: _ORDER[each.entry.kind])


def more_that_may_be(others: Sequence[Quote]) -> str:
    return f", and {len(others):,} more that may be" if others else ""


def listing(
    decision: Decision, found: Gathered, undone: Collection[Entry] = (), lacking: Sequence[Quote] = ()
) -> Reply:
    """`lacking` are the security fixes of later releases."""
    query, covered, listed = found.query, found.covered, found.listed
    beside = found.beside(query.kinds) if listed else found.lookalikes(query.kinds)
    near = [kind for kind in _NEAR_BREAKING if Kind.BREAKING in query.kinds and kind not in query.kinds]
    remarks, offers = [], _ways_to_open(found, near if query.kinds else [Kind.DEFERRED])
    if listed:
        headline = "Most recently, " * (query.view is View.MOST_RECENT) + _counted(found) + _source(listed)
        if undone:
            headline += f" ({f'{len(undone):,} of them ' * bool(listed[1:])}later taken back)"
        headline += more_that_may_be(beside)
    elif covered.releases and not (found.quotes or query.topic) and decision.doubt(Why.NO_NOTES):
        headline = f"I hold no notes {covered.label.replace('in ', 'for ', 1)}, so I cannot say what changed"
    else:
        headline = hedged(f"The notes list no {_noun(found, 0)} {_label(found)}", decision)
        if covered.since and covered.project and not (covered.releases or query.span.until):
            remarks, offers = [_NO_LATER], [choices.unreleased(covered.project.name)]
    if lacking and (release := covered.target):
        lacks = f"lacks the security fixes made in {phrases.versions_of(e.release for e in lacking[::-1])}"
        remarks = [f"{release.version} {lacks}" if listed else headline]
        headline = headline if listed else f"{release.title} {lacks}"
        exposure = Exposure(projects=query.projects, at=release.version)
        offers.append(choices.offer("Later security fixes", f"is {release.title} vulnerable?", exposure))
    shown = in_order(replace(each, note=_TAKEN_BACK) if each.entry in undone else each for each in listed)
    shown += in_order(beside)
    quotes, known = list(shown), {*listed, *beside}
    if listed and Kind.BREAKING in query.kinds and query.view is View.UPGRADE:  # the rest may bite too
        quotes += in_order(each for each in found.of(_NEAR_BREAKING) if each not in known)
    return framed(found, Reply(decision, headline, quotes, len(shown), remarks=remarks, choices=offers))


def every_fix(decision: Decision, found: Gathered) -> Reply:
    """For "is kiln vulnerable?", with no version to go by."""
    having = sorted({each.release for each in found.listed}, key=found.covered.releases.index)
    headline = f"The notes list no security fixes {_label(found)}"
    if having:
        headline = f"{_counted(found)}, the last in {having[0].version}"
    if decision.doubt(Why.WHICH_VERSION):
        headline = because("That depends on your version, which I do not know", headline)
    quotes = [*in_order(found.listed), *in_order(found.beside(found.query.kinds))]
    return Reply(decision, headline, quotes, is_listing=True, releases=having, remarks=_remarks(found))


def link(decision: Decision, found: Gathered) -> Reply:
    release = found.covered.releases[0]
    headline, offer = f"The notes of {release.title} are at {release.url}", choices.whats_new(release)
    return framed(found, Reply(decision, headline, in_order(found.of()), featured=0, choices=[offer]))


def regressions(decision: Decision, found: Gathered, fixes: Sequence[Quote]) -> Reply:
    own, title = found.listed, found.covered.releases[0].title
    fixed_in = phrases.versions_of(each.release for each in fixes)
    headline = f"Later notes date {counted(len(fixes), 'fault')} to {title}, fixed in {fixed_in}"
    headline += f", and its own list {len(own):,} {_noun(found, len(own))}" * bool(own)
    remarks = ["Most fixes do not say when their fault began, so there may be more"]
    return framed(found, Reply(decision, headline, [*in_order(own), *in_order(fixes)], remarks=remarks))


def suspects(decision: Decision, symptom: str, whole: Changes, label: str, quotes: Sequence[Quote]) -> Reply:
    headline = f"{counted(len(quotes), 'suspect')} {label}, by likeness to “{symptom:.60}”, which is no proof"
    if not quotes:
        headline = f"No change {label} reads like “{symptom:.60}”, but any of them may be the cause"
    every = choices.offer("Every change", f"what changed {label}?", whole)
    return Reply(decision, headline, quotes, releases=[each.release for each in quotes], choices=[every])


def risks(decision: Decision, found: Gathered) -> Reply:
    shown, tally = what_to_read(decision, found)
    return showing(found, Reply(decision, upgrading(found, tally), shown))


def upgrading(found: Gathered, tally: str) -> str:
    way, releases = found.covered.label.removeprefix("in "), counted(len(found.covered.releases), "release")
    return f"Upgrading {way} ({releases}): {tally}"


def what_to_read(decision: Decision, found: Gathered) -> tuple[list[Quote], str]:
    """Before an upgrade, and their tally. To show no breaking change is to give an all-clear."""
    shown = [each for each in in_order(found.of()) if each.entry.kind in _READ_BEFORE_UPGRADING]
    findings = [_tally(shown)] if shown else []
    if not found.listed:
        findings.append(hedged("nothing is marked as a breaking change", decision))
        shown = list(dict.fromkeys([*shown, *in_order(found.lookalikes(BREAKS))]))
    return shown, "; ".join(findings)


def downgrade(decision: Decision, found: Gathered) -> Reply:
    """Going back gives up what was added and fixed. What was removed returns, which harms nobody."""
    every = in_order(found.listed)
    lost = [each for each in every if each.entry.kind in _LOST_BY_GOING_BACK] or every
    headline = f"Going back undoes the changes {_label(found)}: {_tally(lost)}"
    return showing(found, Reply(decision, headline, lost))


def summary(decision: Decision, found: Gathered) -> Reply:
    """The project's own highlights or, failing those, the first few of the most pressing kinds."""
    every, label = in_order(found.listed), _label(found)
    if highlights := [each for each in every if each.entry.is_highlight]:
        headline = f"{counted(len(highlights), 'highlight')} of {len(every):,} entries {label}"
        return showing(found, Reply(decision, headline + _source(highlights), highlights))
    if len(every) <= _LONGEST_SUMMARY:
        return listing(decision, found)
    kinds = list(dict.fromkeys(each.entry.kind for each in every))[:_KINDS_IN_SUMMARY]
    groups = ([each for each in every if each.entry.kind is kind] for kind in kinds)
    shown = [each for group in groups for each in group[: _LONGEST_SUMMARY // len(kinds)]]
    remarks = ["The notes name no highlights, so these are the first of each kind"]
    headline = f"{label.removeprefix('in ')} in short: {len(shown)} of {len(every):,} entries"
    return showing(found, Reply(decision, headline, shown, remarks=remarks))


def showing(found: Gathered, said: Reply) -> Reply:
    """The other entries wait behind a choice for each of their kinds. A plan has its own for the risks."""
    shown = set(said.quotes)
    rest = [each for each in in_order(found.of()) if each not in shown]
    kinds = (e.entry.kind for e in rest if not (said.choices and e.entry.kind in _READ_BEFORE_UPGRADING))
    quotes, offers = [*said.quotes, *rest], [*said.choices, *_ways_to_open(found, [*kinds, Kind.DEFERRED])]
    return framed(found, structs.replace(said, quotes=quotes, featured=len(said.quotes), choices=offers))


def framed(found: Gathered, said: Reply) -> Reply:
    """With what every list has: its releases, and what to know of them."""
    covered, headline, lines = found.covered, said.headline, said.lines
    if said.decision.doubt(Why.WHICH_VERSION):
        headline = f"Which version are you on? Meanwhile, the latest release: {headline}"
    if topic := said.decision.doubt(Why.TOPIC_NOT_FOUND):
        lines = [headline, *lines]
        headline = f"Nothing here names “{topic.about[0][:100]}”, so this is the whole list"
    # Newest first, except that a series such as 9.x is led by the release that it is named for.
    stable = [e for e in covered.releases if is_series(found.query.span.version) and not e.prerelease]
    return structs.replace(
        said,
        headline=headline,
        is_listing=True,
        releases=[*stable[-1:], *covered.releases] or [each.release for each in said.quotes],
        dateline=covered.target.when if covered.target and not covered.since else None,
        lines=lines,
        remarks=[*said.remarks, *_remarks(found)],
    )


def _ways_to_open(found: Gathered, unshown: Iterable[Kind]) -> list[Choice]:
    """A choice for each kind. Its count comes from the very list that it opens, so the two agree."""
    offers, query, label = [], found.query, _label(found)
    for kind in dict.fromkeys(unshown):
        kinds, phrase = lexicon.request_for(kind)
        if listed := found.of(kinds):
            number = count(kinds, listed) + len(found.beside(kinds))
            opened = Changes(projects=query.projects, span=query.span, kinds=kinds, topic=query.topic)
            offers.append(choices.offer(f"{number:,} {kind.noun(number)}", f"list {phrase} {label}", opened))
    return offers


def _remarks(found: Gathered) -> list[str]:
    query, covered, project, target = found.query, found.covered, found.covered.project, found.covered.target
    remarks = []
    if query.span.period:
        names = phrases.versions_of(covered.releases) if query.projects and project else None
        remarks.append(f"From {names or series(each.title for each in covered.releases)}")
    if query.view is View.LINK and project and (covered.since or not (target and target.url)):
        home = project.project.url
        remarks.append(f"{project.name} is at {home}" if home else "I hold no address for these notes")
    if project and target:
        timeline = found.context.timeline(project)
        if covered.since and not is_series(covered.since) and timeline.position(covered.since) % 1 > 0:
            remarks.append(f"I hold no notes for {covered.since} itself")
        remarks += phrases.release_remarks(target, timeline)
        if not covered.since and covered.releases[1:]:
            remarks.append(f"This includes the notes of {phrases.versions_of(covered.releases[:0:-1])}")
    if project and query.kinds[:1] == (Kind.SECURITY,):
        remarks += phrases.when_checked(found.context, project)
    return remarks


def _counted(found: Gathered) -> str:
    number = count(found.query.kinds, found.listed)
    return f"{number:,} {_noun(found, number)} {_label(found)}"


def _label(found: Gathered) -> str:
    return f"for {found.query.topic} " * bool(found.query.topic) + found.covered.label


def _source(listed: Sequence[Quote]) -> str:
    commits = sum(each.entry.origin is Origin.COMMIT for each in listed)
    share = "" if commits == len(listed) else f"{commits:,} of them "
    return f", {share}from the commit history" if commits else ""


def _noun(found: Gathered, number: int) -> str:
    """The kinds as they were understood: "fixes", or "additions and fixes"."""
    has_commits = any(each.entry.origin is Origin.COMMIT for each in found.quotes)
    plain = ("change", "changes") if has_commits else ("entry", "entries")
    implied = {other for kind in found.query.kinds for other in lexicon.request_for(kind)[0][1:]}
    nouns = [kind.noun(number) for kind in found.query.kinds if kind not in implied]
    noun = series(nouns, "and" if number > 1 else "or") or plain[number != 1]
    refused = series(kind.noun(2) for kind in found.query.without_kinds)
    return f"{noun} other than {refused}" if refused else noun


def _tally(quotes: Sequence[Quote]) -> str:
    """A security fix that breaks something counts as both."""
    groups = defaultdict(list)
    for each in quotes:
        breaks = [k for k in kinds_of(each.entry) if k in BREAKS and each.entry.kind is Kind.SECURITY]
        for kind in (each.entry.kind, *breaks[:1]):
            groups[kind].append(each)
    numbers = {kind: count([kind], groups[kind]) for kind in Kind if kind in groups}
    return series((f"{number:,} {kind.noun(number)}" for kind, number in numbers.items()), most=len(Kind))

"""The words for what the code at a tag shows."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from knowledge.code.names import Sighting
from knowledge.code.requirements import Requirement
from knowledge.code.snapshot import Snapshot
from knowledge.code.stored_code import StoredCode
from knowledge.dependencies.requires_python import in_words
from knowledge.evidence.code import CodeTrack
from knowledge.findings import Why
from knowledge.judge import Decision
from knowledge.query import Asks, OneThing
from knowledge.text.english import series
from knowledge.text.platforms import display_name, is_platform
from knowledge.types import Kind, Quote, Sequel
from knowledge.wording import doubts, phrases
from knowledge.wording.reply import Reply


def with_notes(own: Reply, noted: Reply, *, agrees: bool, notes_lead: bool) -> Reply:
    """Both are heard. Notes that agree mostly lead, since they say why and what to use instead."""
    if notes_lead:
        sequels = [Sequel("In the code" if agrees else own.headline, each) for each in own.quotes[:1]]
        return replace(noted, sequels=[*noted.sequels, *sequels])
    opening = "In the notes" if agrees else "The notes say otherwise"
    told = [Sequel(f"{opening}: {noted.headline}", each) for each in noted.quotes[:1]]
    quotes = [each for each in own.quotes if each.entry not in [sequel.quote.entry for sequel in told]]
    return replace(own, quotes=quotes, featured=len(quotes), sequels=told)


def detail_of(query: OneThing, track: CodeTrack, seen: Sighting) -> str | None:
    """None where the code does not show it."""
    if query.subject.detail == "signature":
        return None if seen.signature is None else f"is {track.name.last}({seen.signature})"
    if seen.default == "…" or not (seen.default or track.name.is_parameter):
        return None
    return (
        f"{'defaults to' if track.name.is_parameter else 'is'} {seen.default}"
        if seen.default
        else "has no default"
    )


def at_version(
    decision: Decision, query: OneThing, track: CodeTrack, label: str, tag: Snapshot, noted: Sequence[Quote]
) -> Reply:
    title, called, seen = f"{track.code.project.name} {label}", _called(track), track.at(tag)
    if decision.doubt(Why.SPLIT):
        headline = phrases.unsettled(decision, title, "has", called)
    elif seen.has is None:
        headline = doubts.hedged(f"I do not find {called} in the code of {title}", decision)
    elif query.subject.detail and seen.has:
        headline = f"In {track.code.project.name} {tag.version}, {called} {detail_of(query, track, seen)}"
    elif not track.wholes:
        fact = f"{called} is {'spelled' if seen.has else 'nowhere'} in the source of {title}"
        headline = phrases.yes_or_no(decision, query, fact) if not query.verb else fact
    else:
        still = "still " * (query.verb is Kind.REMOVED or query.asks is Asks.LAST)
        headline = f"{title} {f'{still}has' if seen.has else 'does not have'} {called}"
        headline += f", in {seen.owner} at least" * bool(seen.owner)
        headline += f" at tag {tag.tag.name}" * (not (seen.has or decision.grounds[1:]))  # a wheel may differ
        headline += ", and it is deprecated" * seen.is_deprecated
        if query.asks is Asks.WHETHER and not (query.subject.detail or query.verb):
            headline = phrases.yes_or_no(decision, query, headline)
    shown = tag if seen.path else track.nearest_with(tag)
    quotes = [_cited(track, shown), *noted] if shown else []
    return Reply(
        decision, headline, quotes, len(quotes), releases=[track.code.release(tag)], remarks=_runs(track)
    )


def turn(
    decision: Decision,
    query: OneThing,
    track: CodeTrack,
    before: Snapshot,
    after: Snapshot,
    noted: Sequence[Quote],
) -> Reply:
    is_added, called = track.at(after).has, _called(track)
    last, release = track.code.release(before), track.code.release(after)
    if not track.wholes:
        spells = "spells" if is_added else "no longer spells"
        headline = f"{release.title} is the first release whose source {spells} {called}"
    else:
        headline = (
            f"{called.replace('the ', 'The ', 1)} was {'added' if is_added else 'removed'} in {release.title}"
        )
    if query.asks is Asks.LAST:
        headline, release = (
            f"{last.title} is the last release with {called}: it is gone in {after.version}",
            last,
        )
    elif decision.doubt(Why.WHICH_VERSION):
        headline += ", so your version may be older"
    quotes = [_cited(track, after if is_added else before), *noted]
    remarks = (
        [*phrases.release_remarks(release, track.code.history.timeline), *_runs(track)]
        if release.id
        else _runs(track)
    )
    return Reply(
        decision,
        doubts.hedged(headline, decision),
        quotes,
        len(quotes),
        False,
        [release],
        release.when,
        remarks=remarks,
    )


def oldest(decision: Decision, track: CodeTrack) -> Reply:
    first = track.code.tags[0]
    release = track.code.release(first)
    headline = f"{release.title} already has {_called(track)}, and it is the oldest tag that I have read"
    return Reply(decision, headline, [_cited(track, first)], 1, releases=[release], remarks=_runs(track))


def deprecation(decision: Decision, track: CodeTrack, tag: Snapshot, noted: Sequence[Quote]) -> Reply:
    release, quotes = track.code.release(tag), [_cited(track, tag), *noted]
    headline = doubts.hedged(
        f"{release.title} is the first release whose code marks {_called(track)} as deprecated", decision
    )
    return Reply(
        decision, headline, quotes, len(quotes), False, [release], release.when, remarks=_runs(track)
    )


def needs(decision: Decision, code: StoredCode, label: str, tag: Snapshot, needed: Requirement) -> Reply:
    return _required(decision, f"{code.project.name} {label} {_needs(needed)}", code, (tag, needed))


def works(
    decision: Decision, query: OneThing, code: StoredCode, label: str, tag: Snapshot, needed: Requirement
) -> Reply:
    title, named = f"{code.project.name} {label}", f"{_name(needed)} {query.subject.platform_version}"
    if decision.doubt(Why.SPLIT):
        headline = phrases.unsettled(decision, title, "allows", named)
    elif decision.holds is None:
        headline = f"{title} {_needs(needed)}, which does not settle whether it works with {named}"
    else:
        fact = f"{title} {'allows' if decision.holds else 'does not support'} {named}: it {_needs(needed)}"
        headline = phrases.yes_or_no(decision, query, fact, is_inverted=query.verb is Kind.REMOVED)
    return _required(decision, headline, code, (tag, needed))


def last_for(
    decision: Decision,
    query: OneThing,
    code: StoredCode,
    last: tuple[Snapshot, Requirement],
    after: tuple[Snapshot, Requirement] | None,
) -> Reply:
    title, named = code.release(last[0]).title, f"{_name(last[1])} {query.subject.platform_version}"
    if not after:
        return _required(
            decision, f"The latest release, {title}, allows {named}: it {_needs(last[1])}", code, last
        )
    if query.asks is not Asks.LAST:
        return _required(
            decision,
            f"{named} was dropped in {code.release(after[0]).title}, which {_needs(after[1])}",
            code,
            after,
            last,
        )
    headline = f"{title} is the last release that allows {named}: {after[0].version} {_needs(after[1])}"
    return _required(decision, headline, code, last, after)


def _required(
    decision: Decision, headline: str, code: StoredCode, *cited: tuple[Snapshot, Requirement]
) -> Reply:
    quotes = [
        code.cite(tag, each.path, each.line, f"Requires `{each.name} {each.specifier or '*'}`", Kind.OTHER)
        for tag, each in cited
    ]
    return Reply(decision, headline, quotes, len(quotes), releases=[quotes[0].release])


def _needs(needed: Requirement) -> str:
    if not needed.specifier:
        return (
            f"lists {_name(needed)} {series(needed.tested)}"
            if needed.tested
            else f"takes any {_name(needed)}"
        )
    return f"needs {_name(needed)} {in_words(needed.specifier)}" + ", for an extra" * (
        needed.role == "optional"
    )


def _name(needed: Requirement) -> str:
    return display_name(needed.name) if is_platform(needed.name) else needed.name


def _called(track: CodeTrack) -> str:
    name = track.name
    if name.is_parameter and not name.path[1:]:
        return f"the {name.last} parameter"
    return f"the {name.last} parameter of {'.'.join(name.path[:-1])}" if name.is_parameter else str(name)


def _cited(track: CodeTrack, tag: Snapshot) -> Quote:
    seen, name = track.at(tag), track.name
    text = seen.owner or ".".join(name.path[: -1 if name.is_parameter else None])
    if seen.signature is not None:
        text += f"({seen.signature})"
    elif seen.default not in ("", "…"):
        text += f" = {seen.default}"
    return track.code.cite(tag, seen.path, seen.line, f"`{text.replace('`', chr(39))}`", Kind.OTHER)


def _runs(track: CodeTrack) -> list[str]:
    runs = [
        [tag.version for tag in run]
        for has, run in groupby(track.code.tags, lambda tag: track.at(tag).has)
        if has
    ]
    spans = series((f"{run[0]} to {run[-1]}" if run[1:] else run[0] for run in runs), most=5)
    return [f"Of the tags that I have read, it is in {spans}" if spans else "No tag that I have read has it"]

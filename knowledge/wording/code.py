"""The words for what the code at a tag shows."""

from knowledge.code.names import Sighting
from knowledge.code.snapshot import Snapshot
from knowledge.evidence.code import CodeTrack
from knowledge.findings import Why
from knowledge.judge import Decision
from knowledge.query import Asks, OneThing
from knowledge.types import Kind, Quote, Release
from knowledge.wording import doubts, phrases
from knowledge.wording.reply import Reply


def detail_of(query: OneThing, track: CodeTrack, seen: Sighting) -> str | None:
    """None where the code does not show it."""
    if query.subject.detail == "signature":
        return None if seen.signature is None else f"is {track.name.last}({seen.signature})"
    if seen.default == "…" or not (seen.default or track.name.is_parameter):
        return None
    verb = "defaults to" if track.name.is_parameter else "is"
    return f"{verb} {seen.default}" if seen.default else "has no default"


def at_version(decision: Decision, query: OneThing, track: CodeTrack, label: str, tag: Snapshot) -> Reply:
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
    turned = None if query.subject.detail else track.turn_near(tag)
    quotes = [_cited(track, shown), *(track.entries(turned) if turned else ())] if shown else []
    return Reply(decision, headline, quotes, releases=[track.code.release(tag)], remarks=[_runs(track)])


def turn(decision: Decision, query: OneThing, track: CodeTrack, before: Snapshot, after: Snapshot) -> Reply:
    is_added, called, release = track.at(after).has, _called(track), track.code.release(after)
    verb, quotes = "added" if is_added else "removed", [_cited(track, after if is_added else before)]
    headline = f"{called.replace('the ', 'The ', 1)} was {verb} in {release.title}"
    if not track.wholes:
        spells = "spells" if is_added else "no longer spells"
        headline = f"{release.title} is the first release whose source {spells} {called}"
    if query.asks is Asks.LAST:
        release = track.code.release(before)
        headline = f"{release.title} is the last release with {called}: it is gone in {after.version}"
    elif decision.doubt(Why.WHICH_VERSION):
        headline += ", so your version may be older"
    return _dated(decision, headline, track, release, quotes + track.entries(after))


def oldest(decision: Decision, track: CodeTrack) -> Reply:
    release = track.code.release(first := track.code.tags[0])
    headline = f"{release.title} already has {_called(track)}, and it is the oldest tag that I have read"
    return Reply(decision, headline, [_cited(track, first)], releases=[release], remarks=[_runs(track)])


def deprecation(decision: Decision, track: CodeTrack, tag: Snapshot) -> Reply:
    release = track.code.release(tag)
    headline = f"{release.title} is the first release whose code marks {_called(track)} as deprecated"
    return _dated(decision, headline, track, release, [_cited(track, tag), *track.entries(tag)])


def _dated(decision: Decision, claim: str, track: CodeTrack, release: Release, quotes: list[Quote]) -> Reply:
    remarks = phrases.release_remarks(release, track.code.history.timeline) if release.id else []
    headline, remarks = doubts.hedged(claim, decision), [*remarks, _runs(track)]
    return Reply(decision, headline, quotes, releases=[release], dateline=release.when, remarks=remarks)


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


def _runs(track: CodeTrack) -> str:
    having = phrases.runs((tag.version, track.at(tag).has) for tag in track.code.tags)
    return f"Of the tags that I have read, it is in {having}" if having else "No tag that I have read has it"

"""The sentences of an answer."""

from collections.abc import Iterable, Sequence

from knowledge import versions
from knowledge.search.features import Candidate
from knowledge.store.projects import StoredProject
from knowledge.store.queries import Catalog
from knowledge.text import tokenizer
from knowledge.timeline import Timeline
from knowledge.types import Kind, Quote, Release

_LONGEST_SHOWN = 800  # characters of an entry; no reader is shown the matches past them
_VERBS = {
    Kind.ADDED: "Added",
    Kind.FIXED: "Fixed",
    Kind.SECURITY: "Fixed",
    Kind.PERFORMANCE: "Improved",
    Kind.CHANGED: "Changed",
    Kind.DEPRECATED: "Deprecated",
    Kind.REMOVED: "Removed",
    Kind.BREAKING: "Breaking change",
    Kind.KNOWN_ISSUE: "Known issue",
    Kind.DOCS: "Documented",
    Kind.OTHER: "Noted",
}


def claim(kind: Kind, release: Release, *, reverts: bool = False) -> str:
    """What an entry of this kind lets us say."""
    if kind is Kind.DEFERRED:
        if not release.is_out:
            return f"Planned for {release.project} but not shipped"
        return f"Planned for {release.title} but not shipped in it"
    verb = "Reverted" if reverts else _VERBS[kind]
    if not release.version:
        return f"{verb} in {release.project}, but not released yet"
    return f"{verb} in {release.title}" + ("" if release.is_out else ", which is not released yet")


def release_remarks(release: Release, timeline: Timeline) -> list[str]:
    """What to know before installing a release: that it is not out, is a trial, or was taken back."""
    if release.planned:
        return [f"{release.version} is not released yet, so its notes may change"]
    remarks = []
    if release.version and versions.is_prerelease(release.version):
        final = timeline.find(versions.final_of(release.version))
        ending = f"the final release is {final.version}" if final else "I hold no final release for it"
        if final and not final.is_out:
            ending = f"{final.version} itself is not released yet"
        remarks.append(f"{release.version} is a pre-release; {ending}")
    elif release.prerelease:
        remarks.append(f"{release.version} is a pre-release")
    if release.yanked or release.withdrawn:
        good = _next_good(release, timeline)
        advice = f"the next good release is {good.version}" if good else "no later release replaces it yet"
        remarks.append(f"{release.version} was {'yanked' if release.yanked else 'withdrawn'}; {advice}")
    return remarks


def _next_good(release: Release, timeline: Timeline) -> Release | None:
    after = timeline.released[timeline.place(release) + 1 :]
    good = (r for r in after if not r.yanked and not r.withdrawn)
    return next((r for r in good if release.prerelease or not r.prerelease), None)


def held(catalog: Catalog, projects: Sequence[StoredProject], most: int = 6) -> str:
    """Which notes are held: "Widget 1.0 to 2.4; Gadget 0.3"."""
    named = [_holdings(project.name, catalog.timeline(project)) for project in projects[:most]]
    return "; ".join(named) + (f"; and {len(projects) - most} more" if projects[most:] else "")


def _holdings(name: str, timeline: Timeline) -> str:
    held = [release.version or "" for release in timeline.released]
    if not held:
        return f"{name} (no releases yet)"
    return f"{name} {series(held)}" if len(held) <= 3 else f"{name} {held[0]} to {held[-1]}"


def series(items: Iterable[str], last: str = "and", most: int = 8) -> str:
    listed = list(items)
    if len(listed) > most:
        listed = [*listed[: most - 1], f"{len(listed) - most + 1} more"]
    return f"{', '.join(listed[:-1])} {last} {listed[-1]}" if len(listed) > 1 else "".join(listed)


def sentence(clause: str) -> str:
    """A clause standing alone. A project's name keeps its own spelling, so only our words are raised."""
    return f"T{clause[1:]}" if clause.startswith("the") else clause


def versions_of(releases: Iterable[Release]) -> str:
    return series(release.version or "unreleased" for release in releases)


def nearest(version: str, timeline: Timeline) -> list[Release]:
    """The two releases closest to a version that has no notes."""
    below = min(int(timeline.position(version)), len(timeline.released) - 2)
    return timeline.released[max(below, 0) :][:2]


def quote(candidate: Candidate) -> Quote:
    entry = candidate.stored.entry
    return Quote(candidate.release, entry, spans(entry.text, candidate.matched), candidate.cited_title)


def spans(text: str, matched: frozenset[str]) -> tuple[tuple[int, int], ...]:
    return tokenizer.spans_of(text[:_LONGEST_SHOWN], matched) if matched else ()


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}" if count else f"no {noun}s"

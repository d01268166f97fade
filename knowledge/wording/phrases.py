"""The phrases that several kinds of answer share."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from knowledge import versions
from knowledge.dependencies.standing import ProjectAdvisories
from knowledge.dependencies.uses import Use
from knowledge.findings import Why
from knowledge.judge import Decision
from knowledge.query import OneThing
from knowledge.resolve.context import Context
from knowledge.resolve.versions import Meant, is_series, nearest
from knowledge.store.projects import StoredProject
from knowledge.text.english import counted, moment, series
from knowledge.timeline import Timeline
from knowledge.types import Kind, Release

SHOWN_WHEN_UNSURE = 3
FROM_INDEX = "This is from the package index"
_MOST_HELD = 6  # projects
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


def made(kind: Kind, release: Release, *, reverts: bool = False) -> str:
    """What an entry of this kind lets us say."""
    if kind is Kind.DEFERRED:
        if not release.is_out:
            return f"Planned for {release.project} but not shipped"
        return f"Planned for {release.title} but not shipped in it"
    verb = "Reverted" if reverts else _VERBS[kind]
    if not release.version:
        return f"{verb} in {release.project}, but not released yet"
    return f"{verb} in {release.title}" + ("" if release.is_out else ", which is not released yet")


def yes_or_no(decision: Decision, query: OneThing, fact: str, *, is_inverted: bool = False) -> str:
    """Only a sure answer opens with either, and only to a question that makes plain what it would mean."""
    # With no version of ours known, it is the latest release that has it or not, and perhaps not "we".
    if decision.included is None or query.yes_means is None or (query.about_us and not query.at):
        return fact
    return f"{'Yes' if decision.included ^ is_inverted == query.yes_means else 'No'}, {fact}"


def unsettled(decision: Decision, title: str, verb: str, what: str) -> str:
    """For a version that may or may not have it, or a series of which only a part does."""
    if not decision.doubt(Why.SPLIT):
        return f"The notes do not settle whether {title} {verb} {what}"
    having = runs((each.version, each.holds) for each in decision.grounds)
    return f"Only part of {title} {verb} {what}: {having}"


def runs(having: Iterable[tuple[str, bool | None]]) -> str:
    """The versions that have something: "1.0 to 1.4 and 2.0"."""
    found = [[version for version, _ in run] for has, run in groupby(having, lambda each: each[1]) if has]
    return series(f"{run[0]} to {run[-1]}" if run[1:] else run[0] for run in found)


def unknown_version(asked: Meant, timeline: Timeline) -> list[str]:
    """The small print for a version that is not among those out."""
    if is_series(asked.label) or not timeline.released:
        return []
    if release := timeline.find(asked.label):
        return [f"{release.version} is not released yet"] if release.planned else []
    return [f"I hold no notes for {asked.label}. Nearest: {versions_of(nearest(asked.label, timeline))}"]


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
    if release.yanked or release.withdrawn or release in timeline.skipped:
        later = timeline.released[timeline.place(release) + 1 :]
        after = (r for r in later if not (r.yanked or r.withdrawn or r in timeline.skipped))
        good = next((r for r in after if release.prerelease or not r.prerelease), None)
        advice = f"the next good release is {good.version}" if good else "no later release replaces it yet"
        fate = "was withdrawn" if release.withdrawn else "has no tag, so it may never have come out"
        remarks.append(f"{release.version} {'was yanked' if release.yanked else fate}; {advice}")
    return remarks


def held(context: Context, projects: Sequence[StoredProject]) -> str:
    """Which notes are held: "Widget 1.0 to 2.4; Gadget 0.3"."""
    said = []
    for project in projects[:_MOST_HELD]:
        out = [release.version or "" for release in context.timeline(project).released]
        span = f"{out[0]} to {out[-1]}" if out[3:] else series(out)
        said.append(f"{project.name} {span or '(no releases yet)'}")
    return "; ".join(said) + f"; and {len(projects) - _MOST_HELD} more" * (len(projects) > _MOST_HELD)


def held_of(timeline: Timeline, version: str | None) -> list[Release]:
    return [release] if version and (release := timeline.find(version)) else []


def is_on(use: Use) -> str:
    if not use.version:
        return f"{use.app.name} does not pin {use.name} to one version"
    return f"{use.app.name} is on {use.name} {use.version}"


def advisories_affect(count: int) -> str:
    return counted(count, "advisory affects", "advisories affect")


def more_in_status(count: int) -> list[str]:
    return [f"And {count:,} more. `relbot status` lists them all"] if count > 0 else []


def checked(at: float | None) -> list[str]:
    return [f"Advisories are from OSV, last checked on {moment(at)}"] if at else []


def when_checked(context: Context, project: StoredProject) -> list[str]:
    known = context.dependencies.advisories_of(project)
    return checked(known.checked_at if isinstance(known, ProjectAdvisories) else None)


def versions_of(releases: Iterable[Release]) -> str:
    return series(dict.fromkeys(release.version or "unreleased" for release in releases))

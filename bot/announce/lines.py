"""A fix often ships on several lines. An app's channel hears of it once, for the line that it is on."""

import datetime as dt
from collections.abc import Sequence

from bot.announce.summary import contents_of
from knowledge import Entry, Kind, KnowledgeBase, Release, kinds_of, line_of

_TOGETHER = dt.timedelta(days=7)


def is_for_another_line(kb: KnowledgeBase, release: Release, app: str) -> bool:
    """Whether, for each of the app's pins, a release of a nearer line has this patch's fixes."""
    pins = [pin.version for pin in kb.dependencies().pins(release.project) if pin.app == app]
    if not (pins and release.date and line_of(release.version, 3)[2]):
        return False
    others = [
        each
        for each in kb.releases(release.project)
        if each.date and abs(each.date - release.date) <= _TOGETHER and each.is_out
        if line_of(each.version) != line_of(release.version)
        if not (each.prerelease or each.yanked or each.withdrawn)
    ]
    own = [each.entry for each in contents_of(kb, release)] if others else []
    twins = [each for each in others if _has_fixes_of(kb, each, own)]
    return all(_nearest([release, *twins], pin) != release for pin in pins)


def _nearest(releases: Sequence[Release], pin: str) -> Release:
    """The lowest that is no step back, or else the highest."""
    ordered = sorted(releases, key=lambda each: line_of(each.version, 3))
    return next((each for each in ordered if line_of(each.version, 3) >= line_of(pin, 3)), ordered[-1])


def _has_fixes_of(kb: KnowledgeBase, other: Release, own: Sequence[Entry]) -> bool:
    """Every security fix or, if there is none, any fix. A reworded one is known by what it cites."""
    told = {mark for each in contents_of(kb, other) for mark in (each.entry.text, *each.entry.refs)}
    flaws, fixes = (
        [not told.isdisjoint((entry.text, *entry.refs)) for entry in own if kind in kinds_of(entry)]
        for kind in (Kind.SECURITY, Kind.FIXED)
    )
    return all(flaws) if flaws else any(fixes)

"""How an answer says when advisories were checked, or that they could not be."""

import datetime as dt
from collections.abc import Iterable, Sequence

from knowledge.answers import messages
from knowledge.dependencies.gaps import describe
from knowledge.dependencies.standing import Advisory, Dependency
from knowledge.dependencies.types import App, Ecosystem

_FRESH_DAYS = 3


def checked(moment: float) -> str:
    return f"Advisories are from OSV, last checked on {when(moment)}"


def when(moment: float) -> str:
    time = dt.datetime.fromtimestamp(moment, dt.UTC)
    return f"{time.day} {time:%B %Y} at {time:%H:%M} UTC"


def doubts(apps: Iterable[App], checked_at: float | None, today: dt.date) -> list[str]:
    """The reasons that finding no advisory is no all-clear. Each can follow "but"."""
    apps = list(apps)
    errors = dict.fromkeys(app.advisories_error.rstrip(".") for app in apps if app.advisories_error)
    found = [f"advisories could not be checked{' again' if checked_at else ''}: {error}" for error in errors]
    age = (today - dt.datetime.fromtimestamp(checked_at, dt.UTC).date()).days if checked_at else 0
    if not found and not checked_at:
        found.append("advisories have not been checked")
    elif age > _FRESH_DAYS:
        found.append(f"the last check was {age:,} days ago")
    return found + unread(apps)


def gaps(apps: Iterable[App], ecosystems: Iterable[Ecosystem | None] = ()) -> list[str]:
    """What was not read of these apps. With `ecosystems`, only what may hide a package of one of them."""
    wanted = set(ecosystems)
    return [
        f"not all of {app.name} was checked: {describe(gap)}"
        for app in apps
        for gap in app.gaps
        if not wanted or wanted.intersection(gap.ecosystems)
    ]


def unchecked(found: Sequence[Dependency]) -> list[str]:
    names = dict.fromkeys(each.name for each in found if each.advisories is None)
    missed = [f"I could not check {messages.series(names)}"] if names else []
    return missed + [
        line for each in found for line in disputes(f"{each.name} {each.version}", each.disputed)
    ]


def disputes(title: str, advisories: Iterable[Advisory]) -> list[str]:
    return [f"OSV's records disagree on whether {title} has the fix for {each.title}" for each in advisories]


def unread(apps: Iterable[App]) -> list[str]:
    """The cause is left out, because it may name a path on the server."""
    return [
        f"the lock file of {app.name} "
        + (f"could not be read since {when(app.read_at)}" if app.read_at else "has not been read")
        for app in apps
        if app.address and (app.error or not app.read_at)
    ]

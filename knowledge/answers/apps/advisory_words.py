"""How an answer says when advisories were checked, or that they could not be."""

import datetime as dt
from collections.abc import Iterable

from knowledge.dependencies.types import App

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


def unread(apps: Iterable[App]) -> list[str]:
    """The cause is left out, because it may name a path on the server."""
    return [
        f"the lock file of {app.name} "
        + (f"could not be read since {when(app.read_at)}" if app.read_at else "has not been read")
        for app in apps
        if app.address and (app.error or not app.read_at)
    ]

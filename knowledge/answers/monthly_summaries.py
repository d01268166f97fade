"""Projects whose "versions" are months. FBGEMM publishes a summary a month, named like 2025-11."""

import calendar
import datetime as dt

from knowledge import versions
from knowledge.questions.intent import Period
from knowledge.timeline import Timeline
from knowledge.types import Release


def last_such_month(period: Period, timeline: Timeline) -> list[Release]:
    """For summaries that stopped some time ago, "in June" is their last June."""
    if not (period.is_month_of_any_year and period.month and _is_monthly(timeline)):
        return []
    month = period.month[-3:]
    return [release for release in timeline.released if (release.version or "").endswith(month)][-1:]


def version_as_of(asked: str, timeline: Timeline) -> str | None:
    """A month is a version of a monthly project. For any other, it means the newest release by then."""
    if not versions.is_month(asked) or not timeline.released or _is_monthly(timeline):
        return asked
    year, month = versions.numbers(asked)
    then = timeline.latest(by=dt.date(year, month, calendar.monthrange(year, month)[1]))
    return then.version if then else None


def _is_monthly(timeline: Timeline) -> bool:
    latest = timeline.latest()
    return bool(latest and versions.is_month(latest.version or ""))

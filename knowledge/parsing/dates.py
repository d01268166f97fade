"""Dates in any usual spelling. Nothing is guessed: a day is stated in full, or it is not a date."""

import datetime as dt
import re
from collections.abc import Sequence
from functools import cache

from msgspec import Struct

from knowledge.parsing import keywords
from knowledge.parsing.errors import place

_YEAR = r"(?P<year>(?:19|20)\d\d)"
_ANY_YEAR = r"(?P<year>(?:19|20)\d\d|'?\d\d(?![:.]\d))"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th|er|º)?"
_TIME = r"\d\d?:\d\d(?::\d\d(?:\.\d{1,9})?)?(?: ?[ap]m)?"
# " CEST", " +01:00", " Europe/Berlin".
_ZONE = r"(?: ?(?-i:[A-Z]{1,4}T|UTC|MSK|Z)\b)?(?: ?[-+]\d\d:?\d\d)?(?: (?-i:[A-Z][a-z]+/[A-Z]\w+))?"
# NAME stands for the name of a month.
_FORMS = (
    # 2031-03-09
    rf"{_YEAR}(?P<mark>[-/.]) ?(?P<month>\d\d?)(?P=mark) ?(?P<day>\d\d?)(?![.]\d)",
    # 2031年3月9日
    rf"{_YEAR} ?[年년] ?(?P<month>\d\d?) ?[月월](?: ?(?P<day>\d\d?) ?[日일]?)?",
    # 9th of March 2031, 9 de marzo de 2031, 09-Mar-31
    rf"{_DAY}\.?(?: of| de)?[-/ ]{{0,2}}NAME,?(?: de)?[-/ ]{{0,2}}{_ANY_YEAR}",
    # March 9, 2031; Mar 9 10:00:00 UTC 2031
    rf"NAME[-/ ]{{0,2}}(?:the )?{_DAY}(?: {_TIME}{_ZONE})?(?:[,.] ?|[-/ ]){_YEAR}",
    # 2031-Mar-09
    rf"{_YEAR},?[-/ ]NAME[-/ ]{_DAY}",
    # 03/09/2031 and 03/09/31, in which either may be the day
    r"(?P<first>\d\d?)(?P<mark>[-/.]) ?(?P<second>\d\d?)(?P=mark) ?" + _YEAR,
    r"(?P<first>\d\d?)(?P<mark>[-/])(?P<second>\d\d?)(?P=mark)(?P<year>\d\d)",
    # 20310309
    rf"{_YEAR}(?P<month>0[1-9]|1[0-2])(?P<day>[0-3]\d)(?![.]\d)",
    # March 2031 and 2031-03
    rf"NAME(?:,| de)?[-/ ]{{1,2}}{_YEAR}",
    rf"{_YEAR}-(?P<month>0[1-9]|1[0-2])(?![-.]\d)",
)
# A quick sign, three letters and then a number, without which the forms with NAME are not tried.
_MAY_NAME_MONTH = re.compile(r"[^\W\d]{3}\.?,?[-/ ]{0,2}(?:de |the |')?\d\d?(?![.]\d)")
_DASHES = str.maketrans("‐‑‒–—−", "------")
_MOST_WARNINGS = 5
_AMBIGUOUS = "could be day or month first, so no date is stored. Write it as YYYY-MM-DD."


class ParsedDate(Struct, frozen=True):
    """A date as written. In `03/04/2031`, `month` and `day` are as an American would read them."""

    text: str
    start: int
    end: int
    year: int
    month: int
    day: int | None
    order_unknown: bool = False

    def resolve(self, day_first: bool | None) -> dt.date | None:
        """None for a month, an impossible day, or one that could be read both ways."""
        if self.day is None:
            return None
        month, day = self.month, self.day
        if self.order_unknown and month != day and day <= 12:
            if month <= 12 and day_first is None:
                return None
            if month > 12 or day_first:
                month, day = day, month
        try:
            return dt.date(self.year, month, day)
        except ValueError:
            return None


def find_dates(text: str) -> list[ParsedDate]:
    """The dates in a short text, the surest spellings first."""
    if not re.search(r"(?:19|20)\d\d|\d\D{0,15}[-/ ']\d\d", text):
        return []
    text = text.translate(_DASHES)
    dates: list[ParsedDate] = []
    for form in _forms(named=_MAY_NAME_MONTH.search(text) is not None):
        for found in form.finditer(text):
            if not any(found.start() < other.end and other.start < found.end() for other in dates):
                dates.append(_parsed_date(found))
    return dates


def first_date(text: str) -> ParsedDate | None:
    return min(find_dates(text), key=lambda date: date.start, default=None)


def resolve_dates(
    written: Sequence[tuple[ParsedDate | None, int]], name: str
) -> tuple[list[dt.date | None], tuple[str, ...]]:
    """The days that one file's dates, given with their lines, stand for; and warnings for those unclear."""
    day_first = _is_day_first([date for date, _ in written if date and date.order_unknown])
    warnings = [
        f"{place(name, line)}: {date.text} "
        + (_AMBIGUOUS if date.resolve(True) else "is not a day of the calendar, so no date is stored.")
        for date, line in written
        if date and date.day is not None and not date.resolve(day_first)
    ]
    if len(warnings) > _MOST_WARNINGS:
        warnings[_MOST_WARNINGS:] = [f"{name}: {len(warnings) - _MOST_WARNINGS} more dates were not stored."]
    return [date.resolve(day_first) if date else None for date, _ in written], tuple(warnings)


def _is_day_first(numeric: list[ParsedDate]) -> bool | None:
    """What the dates show, if they agree. With dots, the day comes first everywhere."""
    days_first = sum(date.month > 12 for date in numeric)
    months_first = sum((date.day or 0) > 12 for date in numeric)
    if max(days_first, months_first) > 10 * min(days_first, months_first):
        return days_first > months_first
    return True if not months_first and all("." in date.text for date in numeric) else None


def _parsed_date(found: re.Match[str]) -> ParsedDate:
    parts = found.groupdict()
    year = int(parts["year"].lstrip("'"))
    if year < 100:
        year += 1900 if year >= 70 else 2000
    number = parts.get("month") or parts.get("first")
    month = int(number) if number else _months().get(parts["name"].lower(), 0)
    day = parts.get("day") or parts.get("second")
    return ParsedDate(parts["date"], *found.span(), year, month, int(day) if day else None, "first" in parts)


@cache
def _months() -> dict[str, int]:
    return {name: number for number, names in enumerate(keywords.listed("months"), 1) for name in names}


@cache
def _forms(named: bool) -> list[re.Pattern[str]]:
    name = rf"(?P<name>{'|'.join(sorted(_months(), key=len, reverse=True))})\.?"
    weekday = rf"(?:(?:{'|'.join(keywords.listed('weekdays'))})\.?,? +)?"
    time = rf"(?:(?:T|,? (?:at )?){_TIME}{_ZONE})?"
    forms = [form.replace("NAME", name) for form in _FORMS if named or "NAME" not in form]
    return [re.compile(rf"(?i)(?<![a-z\d])(?<!\d\.){weekday}(?P<date>{f}){time}(?![a-z\d])") for f in forms]

"""Spans of time in a question: "in October 2024", "since March", "last week"."""

import calendar
import datetime as dt
import re
from contextlib import suppress

from knowledge.query import Period
from knowledge.text.lazy_regex import lazy_regex

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = (
    r"jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?"
)
_YEAR = r"(?:19|20)\d\d"
_DAY = r"[0-3]?\d(?:st|nd|rd|th)?"
_NUMBERS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
_COUNTS = _NUMBERS | {"a": 1, "few": 3, "couple of": 2, "couple": 2}
_UNIT_DAYS = {"day": 1, "week": 7, "month": 30, "quarter": 91, "year": 365}
_UNIT = "|".join(_UNIT_DAYS)
_POINT = "|".join(
    (
        rf"{_YEAR}-[01]\d(?:-[0-3]\d)?",  # 2031-03, 2031-03-09
        rf"[01]?\d/{_YEAR}",  # 3/2031
        rf"(?:{_DAY} )?(?:{_MONTH})\.?(?: {_DAY}\b)?(?:(?:,? |-)(?:of )?{_YEAR})?",  # 9 March 2031
        rf"(?:q[1-4] (?:of )?)?{_YEAR}",
        rf"today|yesterday|(?:this|last) (?:{_UNIT})",
        rf"(?:the )?(?:last|past) (?:(?:\d{{1,3}}|{'|'.join(_COUNTS)}) )?(?:{_UNIT})s?",
    )
)
_SHORT_YEAR = lazy_regex(rf"\b({_MONTH}) ['’](\d\d)\b", re.IGNORECASE)  # March '31
_LINKS = "since|after|before|between|from|in|during|on|for|over|by|as of"
_END = r"(?![\w-]|\.\w)"
_PERIOD = lazy_regex(
    rf"(?<![\w.#/-])(?:(?P<link>{_LINKS}) )?(?P<first>{_POINT}){_END}"
    rf"(?: (?:and|to|until|through) (?P<last>{_POINT}){_END})?",
    re.IGNORECASE,
)


def find_period(text: str, today: dt.date) -> tuple[Period | None, str]:
    """The first span of time in the text, and the text without it."""
    text = _SHORT_YEAR.sub(r"\1 20\2", text)
    for found in _PERIOD.finditer(text):
        link, point = (found["link"] or "").lower(), found["first"].lower()
        if not link and re.fullmatch(rf"(?:{_MONTH})\.?|{_YEAR}", point):
            continue  # "may" is a verb too, and a bare number is anything
        with suppress(ValueError, OverflowError):
            return _period(found, link, today), f"{text[: found.start()]} {text[found.end() :]}"
    return None, text


def count_of(word: str) -> int:
    return _COUNTS.get(word) or int(word)


def _period(found: re.Match[str], link: str, today: dt.date) -> Period:
    if found["last"]:
        last = _span(found["last"].lower(), today)[1]
        return Period(_span(found["first"].lower(), min(last, today))[0], last, found[0])
    first, last = _span(found["first"].lower(), today)
    if link == "since":
        return Period(first, dt.date.max, found[0])
    if link == "after":
        return Period(last + dt.timedelta(days=1), dt.date.max, found[0])
    if link == "before":
        return Period(dt.date.min, first - dt.timedelta(days=1), found[0])
    month = f"{first:%Y-%m}" if (first, last) == _around(first, "month") else None
    needs_link = not link and not re.match("today|yesterday|this|last", found[0], re.IGNORECASE)
    label = f"in {found[0]}" if needs_link else found[0]
    lacks_year = bool(month and re.search(_MONTH, label.lower()) and not re.search(_YEAR, label))
    return Period(dt.date.min if link in ("by", "as of") else first, last, label, month, lacks_year)


def _span(point: str, today: dt.date) -> tuple[dt.date, dt.date]:
    if point in ("today", "yesterday"):
        day = today - dt.timedelta(days=point == "yesterday")
        return day, day
    if named := re.fullmatch(rf"(this|last) ({_UNIT})", point):
        this = _around(today, named[2])
        return this if named[1] == "this" else _around(this[0] - dt.timedelta(days=1), named[2])
    if rolling := re.search(rf"(?:last|past) (?:(.+) )?({_UNIT})", point):
        return today - dt.timedelta(days=count_of(rolling[1] or "a") * _UNIT_DAYS[rolling[2]]), today
    if iso := re.fullmatch(r"(\d{4})-(\d\d)(?:-(\d\d))?", point):
        return _around(dt.date(int(iso[1]), int(iso[2]), int(iso[3] or 1)), "day" if iso[3] else "month")
    if slashed := re.fullmatch(r"(\d+)/(\d+)", point):
        return _around(dt.date(int(slashed[2]), int(slashed[1]), 1), "month")
    if quarter := re.fullmatch(r"q(\d) \D*(\d+)", point):
        return _around(dt.date(int(quarter[2]), 3 * int(quarter[1]), 1), "quarter")
    return _written_date(point, today)


def _written_date(point: str, today: dt.date) -> tuple[dt.date, dt.date]:
    year, name = re.search(_YEAR, point), re.search(_MONTH, point)
    if not name:
        return _around(dt.date(int(point), 1, 1), "year")
    month = _MONTHS.index(name[0][:3]) + 1
    day = re.search(r"(?<!\d)\d\d?(?!\d)", point)
    start = (month, int(day[0]) if day else 1)
    first = dt.date(int(year[0]) if year else today.year - (start > (today.month, today.day)), *start)
    return _around(first, "day" if day else "month")


def _around(day: dt.date, unit: str) -> tuple[dt.date, dt.date]:
    """The calendar day, week, month, quarter or year that holds a day."""
    if unit == "day":
        return day, day
    if unit == "week":
        monday = day - dt.timedelta(days=day.weekday())
        return monday, monday + dt.timedelta(days=6)
    months = {"month": 1, "quarter": 3, "year": 12}[unit]
    first = day.replace(month=(day.month - 1) // months * months + 1, day=1)
    last_month = first.month + months - 1
    return first, dt.date(day.year, last_month, calendar.monthrange(day.year, last_month)[1])

"""A release's date, where it is not in the title."""

import re

from knowledge.parsing import keywords
from knowledge.parsing.dates import ParsedDate, find_dates, first_date
from knowledge.parsing.outline import Line, Outline, Role
from knowledge.parsing.releases.heading import has_blank_date

# Debian's "Ada Potter <ada@example.test>  Sun, 09 Mar 2031 10:00:00 +0000".
_SIGN_OFF = re.compile(r"(?:[^<>\s]{1,30} +){1,12}<[^<>]{1,80}@[^<>]{1,80}>,? +(\w.{10,60})")
# A last line such as "Berlin, 2031-03-09".
_PLACE_AND_DAY = re.compile(r"[A-Z][\w ]{1,30}, \d{4}-\d\d-\d\d")
# "Release date:", "**Released:**".
_LABELLED = re.compile(r"\W{0,4}(?:released?[- ]date|date of release|released(?: on)?\W{0,2}:)", re.I)
# What stands before the date in "(bugfix release, released on 9 March 2031)".
_RELEASED = re.compile(
    r"\W*(?:(?:this \w+|(?:\w+ )?v?\d[\w.-]+) (?:was|is) |[a-z ]{1,40}release[,;] )?"
    r"(?:released?|published)(?:[- ]date| on)?\W+(?:the )?",
    re.I,
)
# What stands before the placeholder in "Release date: TBD", or in SciPy's "SciPy 1.2.0 is not released yet".
_RELEASE_DATE = re.compile(r"^\W*(?:released?[- ]date|released(?: on)?|date)\W+(?=[\w?])|^\w+ v?\d\S* is ")
_EXPECTED = re.compile(r"(?:expected|planned for|scheduled for) .{4,30}$")  # Django's "Expected May 2031"
_SECTIONS = ("planned", "pending")
_DATELINE_WITHIN = 4  # lines under the title
_LONGEST_DATELINE = 600  # with its links


def take_date(body: list[Line], outline: Outline) -> ParsedDate | None:
    """Finds a date under the title or in a sign-off. A line that says no more is taken out of the notes."""
    for at, line in enumerate(body):
        sign_off = "@" in line.text and line.indent <= 1 and _SIGN_OFF.fullmatch(line.text)
        if sign_off and (date := first_date(" ".join(sign_off[1].split()))):
            del body[at]
            return date
    if body and _PLACE_AND_DAY.fullmatch(body[-1].text):
        return first_date(body.pop().text)
    for at, line in enumerate(body):
        if at >= _DATELINE_WITHIN and (line.role is not Role.TEXT or not _LABELLED.match(line.text)):
            continue
        if date := dateline(line, outline):
            del body[at]
            return date
        if date := _date_in_sentence(line, outline, is_first=not at):
            return date
    return None


def take_placeholder(body: list[Line], outline: Outline) -> str | None:
    """Finds a line under the title that says the release is not out, and takes it out of the notes."""
    for at, line in enumerate(body[:2]):
        if line.role in (Role.CODE, Role.ITEM) or len(line.text) > 100:
            continue
        text = outline.plain(line.text).lower().strip("().! ")
        rest = _RELEASE_DATE.sub("", text)
        is_blank = keywords.count(rest) <= 3 and has_blank_date(rest)
        is_said = keywords.pattern("unreleased", "placeholders").fullmatch(rest)
        # A bare word further down, or as a heading, may as well be a section: "Planned".
        is_dateline = rest != text or (not at and line.role is Role.TEXT and rest not in _SECTIONS)
        if is_blank or (is_said and is_dateline) or (_EXPECTED.match(text) and find_dates(text)):
            del body[at]
            return rest
    return None


def dateline(line: Line, outline: Outline) -> ParsedDate | None:
    """The date of a line that says nothing else."""
    markup = line.text[:_LONGEST_DATELINE]
    text = outline.plain(markup) if line.role is not Role.CODE and keywords.count(markup) < 20 else ""
    for date in find_dates(text)[:1] if len(text) < 100 else ():
        rest = f"{text[: date.start]} {text[date.end :]}".lower()
        rest = re.sub(r"\bby .{1,40}|@[\w-]+|\bv?\d+\.\d\S*|\b[ap]\.m\b.{0,10}", "", rest)
        if not re.search(r"[^\W_]", keywords.pattern("dateline").sub("", rest)):
            return date
    return None


def _date_in_sentence(line: Line, outline: Outline, is_first: bool) -> ParsedDate | None:
    """The date in "Released on 9 March 2031, code name Ash", or in a first line's "2031-03-09 | Ash"."""
    may_open = is_first and line.role is Role.TEXT
    if line.role is Role.CODE or not (may_open or re.search("(?i)release|published", line.text[:100])):
        return None
    text = outline.plain(line.text[:_LONGEST_DATELINE])[:120]
    for date in find_dates(text):
        before, after = text[: date.start], text[date.end :]
        opens = may_open and not before and re.match(r" ?[|·•(—–,-]", after)
        if opens or _RELEASED.fullmatch(before):
            return date
    return None

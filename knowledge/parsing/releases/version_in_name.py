"""The release that a file's name, or a page's front matter, says the notes are about."""

import datetime as dt
import re
from urllib.parse import unquote

from msgspec import Struct

from knowledge.parsing.dates import find_dates
from knowledge.parsing.releases.heading import LONGEST_TITLE, read_title

_SUFFIXES = re.compile(r"(?i)(?:\.(?:md|mdx|markdown|rst|txt|adoc|asciidoc|rdoc|pod|x?html?|gz))+$")
_AROUND_PATH = re.compile(r"^\w+://[^/]*|[?#].*")
# Blog posts start with their day: "2031-03-09-1.2.0.md".
_DAY_FIRST = re.compile(r"(\d{4}-\d\d-\d\d)[-_]")
_STAGE = r"(?:[-_.]?(?:a|b|rc|alpha|beta|pre|dev)[.-]?\d{1,3})?"
# "1.26.0-notes", "whats_new_3.5.0", "go1.22", "v2.0.0-rc.1"; but not the series "1.2.x".
_DOTTED = re.compile(rf"(?<![\d.])(\d{{1,8}}(?:\.\d{{1,8}}){{1,4}}+{_STAGE})(?![a-z\d]|\.[x*])", re.I)
# Rails' "7_0_release_notes", "release-1-2-0", "v1_2".
_DASHED = re.compile(r"(?:^|(?<=[a-z])[-_]|^v|(?<=[-_])v)(\d{1,3}(?:[-_]\d{1,3}){1,2})(?![-_]?[\dx])", re.I)
# Words that may stand beside the version in a name that is nothing but a version.
_USUAL_WORDS = re.compile(r"(?:release|rel|notes?|whats?|new|news|changes|changelog|version|v|[-_. ])*", re.I)
_NAMED_BY_FOLDER = re.compile(r"index|_index|readme|notes|release[-_]?notes|", re.I)


class NamedRelease(Struct, frozen=True):
    version: str
    date: dt.date | None = None
    is_whole_name: bool = False  # the file is named for the version alone, as "1.2.0.md" is
    is_post: bool = False  # its front matter has a title, so its own title is not among its lines


def named_release(name: str, front_matter: dict[str, str]) -> NamedRelease | None:
    *folders, stem = re.split(r"[/\\]", unquote(_AROUND_PATH.sub("", name)) if "://" in name else name)
    stem = _SUFFIXES.sub("", stem)[:200]
    by_folder = bool(folders and _NAMED_BY_FOLDER.fullmatch(stem))
    stem = folders[-1][:200] if by_folder else stem
    day = _DAY_FIRST.match(stem)
    stem = stem[day.end() :] if day else stem
    dates = find_dates(front_matter.get("date", "")[:100] or (day[1] if day else ""))
    date = dates[0].resolve(None) if dates else None
    found = _DOTTED.search(stem) or _DASHED.search(stem)
    is_whole = bool(found and _USUAL_WORDS.fullmatch(stem[: found.start(1)] + stem[found.end(1) :]))
    is_post = "title" in front_matter
    # A folder such as "kiln-1.2" is an unpacked source archive, whose README is no release's notes.
    if found and (is_whole or not by_folder or day):
        version = found[1] if found.re is _DOTTED else re.sub("[-_]", ".", found[1])
        return NamedRelease(version, date, is_whole, is_post)
    title = read_title(front_matter["title"][:LONGEST_TITLE]) if is_post else None
    if title and title.versions and not title.is_mention and len(title.name) <= 2:
        date = date or (title.date.resolve(None) if title.date else None)
        return NamedRelease(title.versions[0], date, is_post=True)
    return None

"""Reading one line as the title of a release. Whether it is one, the whole document decides."""

import re

from msgspec import Struct

from knowledge.parsing import keywords
from knowledge.parsing.dates import ParsedDate, find_dates
from knowledge.versions import identity, is_patch, line_of

LONGEST_TITLE = 160

_STAGE = r"(?:alpha|beta|rc|release candidate|pre-?release|preview|milestone|dev)"
# "1.2", "1.2.0rc1", "1:2.3-1~bpo", but not the date in "1.2-2031-03-09".
_DOTTED = re.compile(
    r"(?<![\d#])(?<!\d[.;])(?P<number>(?:\d{1,2}[:!](?=\d+\.))?\d{1,14}(?:\.\d{1,14}){1,5}+"
    r"(?:[a-z][a-z\d]{0,15}+)?(?:[-+~._](?!(?:19|20)\d\d-)[a-z\d]{1,20}+){0,6}+)",
    re.I,
)
# A version without dots: "Version 7", "r12", "Changes in kiln 31", or a number that opens the line.
_WHOLE = re.compile(
    r"(?:\b(?:version|release|revision|build|changes (?:with|in)(?: [a-z]+)?) v?|\b[vr]|^\W{0,3})"
    r"(?P<number>\d{1,14}+(?:[a-z]{1,5}\d{0,3})?(?:[-~+][a-z\d]{1,10}){0,3})(?![\w/]|\.\w| \d+\.\d)",
    re.I,
)
# "kiln 31", which needs a date beside it.
_NAMED_WHOLE = re.compile(r"[a-z][\w-]{1,30}[ -](?P<number>\d{1,14})", re.I)
# "E.1. " in PostgreSQL's "E.1. Release 16.2".
_SECTION_NUMBER = re.compile(r"^(?:[A-Z]|\d{1,2})(?:\.\d{1,2}){0,2}\. (?=[A-Za-z ]{0,30}\d+\.\d|Release \d)")
_WORD = re.compile(r"[^\W\d_][\w'’+-]*")
# What follows the number in "1.2 Beta 3" or "1.2 (RC 1)".
_SPACED_STAGE = re.compile(rf"(?i),? (?:- )?\(?(?P<stage>{_STAGE}) ?[.#-]?(?P<count>\d\d?)\b(?![.-]\d)\)?")
# A second version with the same notes: "1.2.4 and 1.0.14".
_ANOTHER = re.compile(r"(?: ?(?:[/,]|&&?) ?|,? and )(?:and )?v?(\d+(?:\.\d+)+[a-z\d-]*)", re.I)
# The older end of a range, which is cut: tmux's "CHANGES FROM 1.1 TO 1.2", "1.1 -> 1.2", "v1.1...v1.2".
_RANGE = re.compile(
    r"(?:\b(?:from|between) (?:[a-z][\w-]* ){0,2}[a-z-]*\d\S*(?: \(.{0,30}\))? (?:to|and)"
    r"|\bleading (?:up )?to"
    r"|\S*\d\.\d\S* (?:-+>|→|=>|to(?= (?:\S+ ){0,2}\S*\d)))(?= )|v?\d[\w.-]{0,30}?\w\.{2,3}(?=v?\d)",
    re.I,
)
# A date that is still to be filled in: "xxxx-xx-xx", "2031-??-??", "YYYY-MM-DD", pandas' "Month XX, 2031".
_BLANK_DATE = re.compile(
    r"(?<![\w.])(?:(?:\d{4}|2\d[\dx?][x?]|[xy?_]{4})[-/](?:\d\d|[xm?_]{2})[-/][xd?_]{2}"
    r"|[xd?_]{2}[-/. ](?:\d\d|[xm?_]{2,3}|[a-z]{3,9})[-/. ](?:\d{4}|[xy?_]{4})"
    r"|[a-z]{3,9} (?:xx?|dd|\?\??),? (?:\d{4}|2\d[\dx?][x?]|[xy?]{4}))(?!\w)",
    re.I,
)
# "4.x", "4.* ", "1.2 series".
_SERIES = re.compile(r"\d\.(?:x|\*)(?!\w)|\d series\b", re.I)
# Brackets, quoted code names, handles, hashes and addresses: none of them makes a title a sentence.
_ASIDES = re.compile(
    r"\([^()]*\)|\[[^\[\]]*\]|<[^<>]*>|\"[^\"]*\"|“[^“”]*”|@[\w-]+|\b[0-9a-f]{7,40}\b|https?://\S+"
)
# "kiln (1.2-1) unstable; urgency=low".
_DEBIAN = re.compile(r"[\w.+-]+ \((\d[^\s()]{0,60})\) ?([\w./ -]*);.*(?:urgency|priority)", re.I)
# The packager in "Sun Mar 09 2031 Ada Potter <ada@example.test> - 1.2-1".
_RPM = re.compile(r"[^<>]{1,60}<[^<>]+@[^<>]+>[ -]*(?=v?\d)")
_PLACEHOLDER = keywords.pattern("unreleased", "placeholders")


class Title(Struct, frozen=True):
    versions: tuple[str, ...]  # none for unreleased notes
    date: ParsedDate | None = None
    lead: tuple[str, ...] = ()  # the words before the version
    name: tuple[str, ...] = ()  # those of them that may name the project
    rest: str = ""  # what follows, but for the date
    extra: int = 0  # how many words of the rest are neither asides nor usual in a title
    is_mention: bool = False  # as in "Requires 2.0"
    prerelease: bool = False
    yanked: bool = False
    planned: bool = False  # something like "TBD" stands where the date will

    def names(self, version: str) -> bool:
        return identity(version) in map(identity, self.versions)


def read_title(text: str) -> Title | None:
    """The release that a line of clean text would announce, if any."""
    if stanza := _DEBIAN.match(text):
        is_planned = stanza[2] == "UNRELEASED"
        return Title((stanza[1],), lead=("debian",), prerelease=is_planned, planned=is_planned)
    is_struck = text.startswith("~~")
    whole, text = text, _BLANK_DATE.sub(" ", _SECTION_NUMBER.sub("", text.replace("~~", ""))).strip()
    date, text = _without_date(text)
    text = _RANGE.sub("", _RPM.sub("", text, count=1) if date else text, count=1)
    found = _find_version(text, date is not None)
    if not found or _SERIES.search(found["number"]):
        return Title(()) if _is_unreleased(text) else None
    before = re.sub(r"(?<![a-z])v\.?$", "", text[: found.start("number")].lower())
    lead = tuple(word.strip("-_") for word in _WORD.findall(before))
    if _has("relations", lead):
        return None
    after = text[found.end() :]
    if lead and after.lower().startswith(again := f" and {lead[-1]} "):  # "cuDF 0.2.0 and cuDF 0.1.0"
        after = f" and {after[len(again) :]}"
    versions, rest = _versions(found["number"], after)
    others = _WORD.findall(_PLACEHOLDER.sub("", _ASIDES.sub("", rest).lower()))
    has_placeholder = has_blank_date(whole) or _says_planned(f"{before}, {rest.lower()}")
    return Title(
        versions,
        date,
        lead,
        name=tuple(word for word in lead if not _is_title_word(word)),
        rest=rest.strip(),
        extra=sum(not _is_title_word(word) for word in others),
        is_mention=not date and _has("mentions", lead),
        prerelease=_says_prerelease(f"{before} {rest.lower()}") or "?? ???" in whole,
        yanked=is_struck or keywords.pattern("yanked").search(text.lower()) is not None,
        planned=has_placeholder and not (date and date.day),
    )


def is_patch_of(title: Title, outer: Title) -> bool:
    """Whether the one is a later release of the series that the other began: 3.15.1 and 3.15."""
    if not title.versions or not outer.versions:
        return False
    own, first = title.versions[0], outer.versions[0]
    return line_of(own) == line_of(first) and is_patch(own) and not is_patch(first)


def has_blank_date(text: str) -> bool:
    return _BLANK_DATE.search(text) is not None


def _says_planned(words: str) -> bool:
    """Whether the words around the version are a placeholder. In "1.2 - Draft mode" they are not."""
    parts = (part for part in re.split(r"[()\[\]]| [-–—] |, ", words) if _PLACEHOLDER.search(part))
    return any(all(map(_is_title_word, _WORD.findall(_PLACEHOLDER.sub("", part)))) for part in parts)


def _has(word_list: str, lead: tuple[str, ...]) -> bool:
    return any(map(keywords.pattern(word_list).fullmatch, lead))


def is_series(text: str) -> bool:
    """Whether a heading stands for many releases, as "Version 4.x" does."""
    said = tuple(text.lower().split())
    is_mention = _has("relations", said) or _has("mentions", said)
    return len(said) <= 4 and bool(_SERIES.search(text)) and not is_mention


def _without_date(text: str) -> tuple[ParsedDate | None, str]:
    """The date of a title, and the title without it."""

    def doubt(date: ParsedDate) -> tuple[bool, ...]:
        # Beside another date, 2031.3.9 is the version.
        return date.day is None, _could_be_version(date), not text.endswith(("(", "[", "- "), 0, date.start)

    for date in sorted(find_dates(text), key=doubt):
        before, after = text[: date.start], text[date.end :]
        has_other = re.search(r"(?i)\d\.\d|\b(?:version |v)\d", f"{before} {after}")
        if not _could_be_version(date) or (has_other and not re.search(r"(?i)(?:version |v)$", before)):
            return date, f"{before} {after}".strip()
    return None, text


def _could_be_version(date: ParsedDate) -> bool:
    return re.fullmatch(r"\d{4}\.\d+\.\d+|\d{8}", date.text) is not None


def _find_version(text: str, dated: bool) -> re.Match[str] | None:
    dotted, whole = _DOTTED.search(text), _WHOLE.search(text)
    if not whole or (dotted and dotted.start() <= whole.end()):
        return dotted or (_NAMED_WHOLE.fullmatch(text.rstrip(" -–—()[]")) if dated else None)
    if re.search("[a-z]", text[: whole.start("number")], re.I):
        return whole
    # A number alone needs a date, or the look of one, to be a version.
    is_alone = not re.search(r"\w", _ASIDES.sub("", text[whole.end() :]))
    return whole if is_alone and (dated or len(whole["number"]) >= 6) else dotted


def _versions(number: str, rest: str) -> tuple[tuple[str, ...], str]:
    number = re.sub(r"\.(?:txt|md|rst|adoc|html|zip|tgz|tar\.\w+)$", "", number)  # the name of a file
    if stage := _SPACED_STAGE.match(rest):
        number += f"-{stage['stage'].lower().replace('release candidate', 'rc')}{stage['count']}"
        rest = rest[stage.end() :]
    span = re.fullmatch(r"((\d+\.\d+)\.\d+)-(\2\.\d+)", number)  # Babel's "5.8.2-5.8.4"
    versions = [span[3], span[1]] if span else [number]
    while len(versions) < 4 and (another := _ANOTHER.match(rest)):
        versions.append(another[1])
        rest = rest[another.end() :]
    return tuple(versions), rest


def _is_title_word(word: str) -> bool:
    usual = keywords.pattern("title_words", "unreleased", "yanked")
    return all(usual.fullmatch(part) for part in word.split("-") if part)


def _says_prerelease(text: str) -> bool:
    marked = re.search(r"[(\[-] ?(?:pre-?release|release candidate|trial(?: release)?)\b", text)
    return bool(marked or keywords.pattern("unreleased").search(text) or re.search(r"\b(?:tbd|tba)\b", text))


def _is_unreleased(text: str) -> bool:
    """Whether a title without a version stands for the next release: "Unreleased", "main", "Release ?.?"."""
    lower = text.lower()
    if keywords.pattern("unreleased").search(lower):
        is_section = re.search("upcoming [^rv]", lower)  # "Upcoming changes", but not "Upcoming release"
        return len(re.findall(r"[^\W\d]+", _ASIDES.sub("", lower))) <= 4 and not is_section
    bare = re.sub(r"^version |\W", "", _ASIDES.sub("", lower) or lower)
    return keywords.is_one_of("unreleased_alone", bare) or "release ?.?" in lower or "version <next>" in lower

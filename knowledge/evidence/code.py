"""What the code at each tag shows: of one name through the releases, and of a range of them."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

import msgspec

from knowledge.code import names
from knowledge.code.differences import Difference
from knowledge.code.entries import entry_of, grouped
from knowledge.code.files import PART
from knowledge.code.names import Sighting
from knowledge.code.snapshot import Snapshot
from knowledge.code.stored_code import StoredCode, code_of
from knowledge.findings import Basis, Doubt, Finding, Rule, Why
from knowledge.query import Changes
from knowledge.resolve.context import Context
from knowledge.resolve.ranges import Range
from knowledge.resolve.versions import meant
from knowledge.search.pipeline import candidates_from
from knowledge.search.quotes import quote
from knowledge.statements.kinds import kinds_of
from knowledge.text.code_names import CodeName, find_names
from knowledge.text.english import series
from knowledge.types import BREAKS, Kind, Quote


class CodeTrack(msgspec.Struct, frozen=True):
    code: StoredCode
    name: CodeName  # as it was asked for
    wholes: list[CodeName]  # what it may stand for in Python; none if only its spelling can be followed
    was_ever_there: bool = True
    _seen: dict[str, Sighting] = msgspec.field(default_factory=dict)

    def at(self, tag: Snapshot) -> Sighting:
        if tag.version not in self._seen:
            self._seen[tag.version] = self._look(tag)
        return self._seen[tag.version]

    def nearest_with(self, tag: Snapshot) -> Snapshot | None:
        """The last tag up to this one that has it or, failing that, the first after."""
        place = self.code.tags.index(tag)
        nearest = [*self.code.tags[place::-1], *self.code.tags[place:]]
        return next((each for each in nearest if self.at(each).has), None)

    def turn_near(self, tag: Snapshot) -> Snapshot | None:
        """The tag with which it came or went, to be as it is at this one."""
        tags, having = self.code.tags, self.nearest_with(tag)
        if having is tag:
            return next(each for each in tags if self.at(each).has)
        return having and tags[tags.index(having) + (tags.index(having) < tags.index(tag))]

    def is_lost_in_part(self, tag: Snapshot) -> bool:
        """Whether a parameter that was asked for without its function has gone from only some."""
        earlier = self.code.tags[: self.code.tags.index(tag)]
        gone = (each for each in self.wholes if (seen := names.look_up(tag, each)).path and not seen.has)
        return bool(self.at(tag).owner) and any(names.look_up(t, each).has for each in gone for t in earlier)

    def entries(self, tag: Snapshot) -> list[Quote]:
        """The first two of a release's notes that name it."""
        history = self.code.history
        parts = [each.id for each in history.timeline.contained_in(self.code.release(tag))]
        naming = [e for e in history.index.catalog.entries_of(parts) if _names(e.entry.text, self.name.last)]
        return list(map(quote, candidates_from(history.index, naming[:2])))

    def finding(self, tag: Snapshot) -> Finding:
        seen = self.at(tag)
        if seen.has and not self.wholes:  # a word may be spelled only to be refused
            rule = Rule.SPELLED if names.is_setting(self.name.last) else None
            return Finding(Basis.INFERRED, True, tag.version, rule)
        return Finding.of(tag.version, seen.has, Basis.RECORDED)

    def _look(self, tag: Snapshot) -> Sighting:
        if not self.wholes:
            return names.spelling(tag, self.name.last)
        every = {each: names.look_up(tag, each, was_ever_there=self.was_ever_there) for each in self.wholes}
        shown = [e for e in every if not any(part[0] == "_" for part in e.path[: -len(self.name.path)])]
        # What a package exports is meant before a namesake in one of its modules.
        top = [each for each in shown if len(each.path) == len(self.name.path) + 1 and every[each].path]
        owned = {each: every[each] for each in top or shown or every if every[each].path}
        if not self.name.path[1:]:  # one of that name is enough
            owned = {each: seen for each, seen in owned.items() if seen.has}
        if not owned:
            is_elsewhere = not self.name.path[1:] and tag.paths_with(PART + self.name.last)
            is_cut = len(self.wholes) >= names.MOST_NAMESAKES and tag.paths_with(self.name.last)
            is_absent = all(seen.has is False for seen in every.values()) and not (is_elsewhere or is_cut)
            return Sighting(False if is_absent else None)
        (whole, first), *others = owned.items()
        first = replace(first, owner=whole.path[-2] if whole.is_parameter and not self.name.path[1:] else "")
        # Namesakes that differ, as two classes called `Layer` may, settle nothing.
        if any(seen.has is not first.has for _, seen in others):
            return Sighting(None)
        if len({(seen.default, seen.is_deprecated) for seen in owned.values()}) > 1:
            return replace(first, default="…", is_deprecated=False)
        return first


def track_of(code: StoredCode, spellings: Iterable[CodeName]) -> CodeTrack | None:
    """For the first spelling that some tag has or, failing that, whose owner some tag has."""
    tracks = [CodeTrack(code, name, names.whole_names(code.tags, name)) for name in spellings]
    for track in tracks:
        if had := [e for e in track.wholes if any(names.look_up(tag, e).has for tag in reversed(code.tags))]:
            return CodeTrack(code, track.name, had)
        # Of a plain word, or one that only Python has, its spelling tells nothing.
        word = "" if track.name.path[1:] or track.name.is_parameter else track.name.last
        paths = (names.spelling(tag, word).path for tag in code.tags if re.search("[_-]|[a-z][A-Z]", word))
        if any(path and (names.is_setting(word) or not path.endswith(".py")) for path in paths):
            return CodeTrack(code, track.name, [])
    if tracks and tracks[0].wholes and tracks[0].name.path[1:]:
        return CodeTrack(code, tracks[0].name, tracks[0].wholes, was_ever_there=False)
    return None


def compared(context: Context, covered: Range) -> tuple[StoredCode | None, list[Difference], list[Doubt]]:
    """What differs between the ends of a range, and what could not be compared."""
    code = code_of(context.index, covered.project) if covered.project else None
    if not (code and (tagged := [tag for e in covered.releases if (tag := code.history.tag(e.version))])):
        return None, [], []
    start = meant(covered.since, code.history.timeline) if covered.since else None
    first = code.history.tag(start.each[-1]) if start and start.each else None
    if not (first := first or code.history.previous(tagged[-1])):
        return None, [], []
    old, new = code.at(first.version), code.at(tagged[0].version)
    if not (old and new):
        unread = (each.version for each in (first, tagged[0]) if not code.at(each.version))
        return code, [], Why.CODE_UNREAD.about(unread)
    faulty = [
        f"{path} at {tag.version}"
        for tag in (old, new)
        for path in tag.unread
        if old.key(path) != new.key(path) and tag.api.module_name(path)
    ]
    return code, code.differences(old.version, new.version) or [], Why.CODE_UNREAD.about(faulty)


def is_told(difference: Difference, text: str) -> bool:
    """Whether an entry tells of it. A plain word such as `cert` counts only as code, and beside its owner."""
    last = difference.code_name.last
    if difference.what == "requirement":
        return last in text.lower() and bool(re.search(r"\d\.\d|support", text))
    owner = "".join(difference.code_name.path[1:][-2:-1])
    is_argument = difference.what == "parameter" and re.search(rf"`{last}=?` (?:keyword|arg|param)", text)
    if last.isalpha() and last.islower() and owner not in text and not is_argument:
        return False
    return _names(text, last)


def _names(text: str, word: str) -> bool:
    return word in text and any(each.name and word == each.name.last for each in find_names(text))


def of_range(context: Context, query: Changes, covered: Range) -> Iterator[Quote | Doubt]:
    """What breaks and is not in the notes. The names that few would use are one entry."""
    if query.span.period or not (query.span and set(BREAKS) & set(query.kinds)):
        return
    code, found, doubts = compared(context, covered)
    yield from doubts
    if not (code and found):
        return
    noted = [each.stored.entry for each in covered.entries(context.index)]
    breaking = [each.text for each in noted if set(BREAKS) & set(kinds_of(each))]
    topic = query.topic.lower().split()
    found = [each for each in found if all(word.strip("`") in each.name.lower() for word in topic)]
    groups = grouped(each for each in found if not any(is_told(each, text) for text in breaking))
    minor = [group for group in groups if not group[0].is_prominent]
    minor = minor if minor[2:] else []
    yield from (entry_of(code, group) for group in groups if group[0].is_prominent or not minor)
    if minor:
        listed = series((f"`{group[0].name}`" for group in minor), most=6)
        text = f"{len(minor):,} lesser names and parameters are gone or changed: {listed}"
        first = entry_of(code, minor[0])
        yield replace(first, entry=replace(first.entry, kind=Kind.REMOVED, text=text, url=None))

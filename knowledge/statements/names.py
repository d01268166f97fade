"""What an entry states about names: `soak` was added, deprecated, removed or restored."""

import re
from collections.abc import Iterator, Sequence
from enum import StrEnum
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from knowledge.statements.clauses import Clause, clauses_of, without_code
from knowledge.statements.noun_phrases import (
    PARAMETER,
    NounPhrase,
    Shape,
    names_listed,
    noun_phrase,
    opens_with_name,
    owners_at,
    subject_of,
)
from knowledge.statements.replacements import SWAP, paired, replacements_for
from knowledge.text.code_names import CodeName
from knowledge.text.lazy_regex import lazy_regex
from knowledge.types import Entry, Kind


class NameEvent(StrEnum):
    ADDED = "added"
    DEPRECATED = "deprecated"
    REMOVED = "removed"
    RESTORED = "restored"


class NameStatement(Struct, frozen=True):
    name: CodeName  # with its owner, if the entry gives one: `Kiln.fire(dry=)`
    event: NameEvent
    replacement: str | None = None  # as the entry spells it
    is_certain: bool = True  # if not, the entry may be about one use of the name, or only a part of it
    is_rename: bool = False
    version: str | None = None  # that the words give, as "deprecated since 1.2" does: maybe an earlier one


_ADVERBS = r"(?:(?:now|also|all|both|\w+ly|being) ){0,2}"
_IS = rf"\b(?:is|are|was|were|(?:has|have) {_ADVERBS}been|got) {_ADVERBS}"
# A verb is active at the start of a clause, and after "we", "this release" or "and".
_WE = r"(?:^|(?<=[,;)\]-] )|\b(?:we(?:'ve| have| are)?|and|release|version|breaking|change|incompatible) "
_WE += rf"|(?<=§ )has ){_ADVERBS}"
_WARNING = r"(?:the |an? )?(?:deprecation(?: warnings?)?|removal) (?:of|for|from|on)"
# Verbs that their names follow: "Removed `soak`". The first to match at a place counts.
_ACTIVE = {
    NameEvent.RESTORED: rf"{_WE}(?:restor(?:e[ds]?|ing)|re-?(?:add|introduc|instat|implement)\w*"
    rf"|un-?deprecat\w+|(?:bring|brought|add(?:ed)?|put) back|(?:revert|remov)\w* {_WARNING}"
    rf"|revert\w* \" deprecate) |^{_WARNING} (?=[^;]*{_IS}reverted )",
    NameEvent.REMOVED: rf"{_WE}(?:remov(?:e[ds]?|ing)|delete[ds]?|drop(?:s|ped|ping)?|pruned?|retire[ds]?"
    r"|(?:make|made)(?= § private )|unexport(?:ed)?|(?:removal|deletion) of"
    r"|(?:finish|complet|finaliz)\w* (?:the )?deprecation of) "
    r"|\bno longer (?:accepts?|takes?|supports?|has|(?:re-?)?exports?|provides?|exposes?) ",
    NameEvent.DEPRECATED: rf"{_WE}(?:(?:soft-)?deprecat(?:e[ds]?|ing)|deprecation of"
    r"|mark(?:s|ed)?(?= [^.;]{1,80} as deprecated)|add(?:s|ed)? (?:a )?deprecation \w+ (?:for|to|on)) ",
    NameEvent.ADDED: rf"{_WE}(?:add(?:s|ed|ing)?|introduc(?:e[ds]?|ing)|implement(?:s|ed)?|expose[ds]?) "
    rf"|(?:^|\b(?:an?|the|two|three) )new |(?<=§ ){_ADVERBS}(?:gain(?:s|ed)?|got|accepts?|takes?"
    r"|supports?|has(?! removed| deprecated| dropped)) ",
}
# Verbs that follow their names: "`soak` is deprecated".
_PASSIVE = {
    NameEvent.RESTORED: rf"{_IS}(?:restored|re-?(?:added|introduced|instated)|no longer deprecated"
    r"|not deprecated any ?(?:more|longer)|un-?deprecated|added back) ?",
    NameEvent.DEPRECATED: rf"{_IS}(?:(?:considered|marked(?: as)?|soft|a) )?(?:obsolete|superseded"
    r"|(?:soft-)?deprecated(?! and removed)|(?:scheduled|slated) for removal) |(?<=§ )deprecated "
    r"|\bwill be (?:removed|dropped|deleted) |\bnow (?:emits|raises|issues|shows) an? deprecation ",
    NameEvent.REMOVED: rf"{_IS}(?:(?:deprecated and )?removed|deleted|dropped|gone|defunct"
    r"|(?:made |(?<=now ))private|no longer (?:supported|available|(?:re-?)?exported(?! as)|accepted|provided"
    r"|exposed|public|part of the public api)) "
    r"|\bno longer exists? |(?<=§ )(?:removed|removal|deleted) ",
    NameEvent.ADDED: rf"{_IS}(?:added|introduced) |\b(?:is|are) now (?:available|exported|exposed|public) "
    r"|(?<=§ )added ",
}
_VERB = lazy_regex(
    rf"(?P<active_rename>\brenam\w+ [^§]*?from (?=§ to )|{_WE}(?:renaming|(?:renam|mov|replac)e[ds]?) )"
    rf"|(?P<passive_rename>(?:{_IS}|(?<=§ ))(?:renamed(?! from)|moved|replaced(?= by| with)) "
    r"|(?<=§ )is now (?:called |named |(?=§ $))(?=§))"
    + "".join(f"|(?P<passive_{event}>{pattern})" for event, pattern in _PASSIVE.items())
    + "".join(f"|(?P<active_{event}>{pattern})" for event, pattern in _ACTIVE.items())
)
# What a list's opening words say of its items: "These have been removed:". The first to match counts.
_LEADS = {
    r"^fix|(?:favou?r of|use|by|with|replacements?)(?: the following| these)?(?: instead)?$": None,
    r"\b(?:from|in|to|for|of) (?:the following|these)\b": None,  # "was removed from these:"
    r"\bare no longer (?!support|avail|expo|accept|provid|public|includ)": None,  # "are no longer generic:"
    r"(?:will|to) (?:\w+ )?be removed|for removal|(?:future|upcoming) removal": NameEvent.DEPRECATED,
    r"\b(?:remov|delet|expired|defunct|dropped)|deprecated.*clean-?up": NameEvent.REMOVED,
    r"deprecat": NameEvent.DEPRECATED,
    r"\b(?:new|added|adds?)\b": NameEvent.ADDED,
}
_RENAMING = lazy_regex(
    r"\brenam|\b(?:old|new) names?\b|\bnames? [\w ]{0,12}chang|\bchang\w+ (?:\w+ ){0,3}names?\b"
)
_OLD_AND_NEW = lazy_regex(r"(?:old|before|previous)[\w ]* – (?:new|after)[\w ]*", re.I)  # a table's header
_BY_HEADING = {
    Kind.REMOVED: NameEvent.REMOVED,
    Kind.DEPRECATED: NameEvent.DEPRECATED,
    Kind.ADDED: NameEvent.ADDED,
}

# After a name these leave it whole: "`soak`, which was slow", "`soak` from the public API".
_WHOLE = lazy_regex(
    r"$|[^\w§¤'] |(?:and|but|as|since|because|due|after|following|which|that|so|now|entirely|completely|per"
    r"|with(?:out| no) (?:\w+ )?replacement|instead|please|use|alias|private|by|for (?:now|all|\w+ing)"
    r"|to (?!§|the )|in (?:favou?r|order|this|(?:\S+ )?v?\d)"
    r"|from (?:\S+ ){0,3}(?:api|namespace|module|package))"
)
_WHOLE_WHEN_ADDED = lazy_regex(r"(?:to|for|with|in|on|by|\w+ing) ")  # "Added `soak` to hold the heat"
_LIST_ITEM_ENDS = lazy_regex(r"$|(?!, (?:and |or )?§)[^\w§¤'] |in favou?r")
_OF_CHORES = lazy_regex(r"(?:from|in|to) (?:\S+ ){0,2}\S*\b(?:ci|tests?|docs?|docstrings?|readme|examples?) ")
_PRONOUN = lazy_regex(r"(?:it|they|them|both(?: \w+)?|(?:this|these) \w+) ")
# "In `kiln.parts`, `fan` is gone", "These were removed from `fire` and `bake`:"
_OWNERS_AHEAD = lazy_regex(
    r"^(?:from|in) (?:the )?§ (?:\w+ )?(?:,|$)|\bfrom (?:the )?§ (?:(?:,|and) § )*(?:\w+ )?$"
)
_OLD_NAME_LASTS = lazy_regex(
    r"\b(?:deprecat|alias|(?:old|previous) names? (?!–)|still (?:work|avail|support)|backwards? compat)", re.I
)
_ARROW = lazy_regex(r"(?:--?>|=>|→|>>|–) ")
_NEW_NAME = lazy_regex(rf"(?:to|as|by|with) |{_ARROW.pattern}")
_STATED_VERSION = lazy_regex(r"(?:\w+ ){0,2}?(?:since|in|as of) (?:[^\s;]+ ){0,6}?v?(\d+(?:\.\d+)+)")
_DENIED = lazy_regex(
    r"\b(?:not|never|don't|doesn't|won't|may|might|could|if|when|whether|until|once|please|you) [^,;]*$"
)
_MAY_HAVE_VERB = lazy_regex(
    r"add|new|now|remov|delet|drop|deprecat|nam|move|replac|restor|longer|introduc|implement|expos|gain|back"
    r"|gone|defunct|retir|prun|obsolete|supersed|reinstat|private|unexport"
)
_QUIET_KINDS = (Kind.DOCS, Kind.KNOWN_ISSUE, Kind.DEFERRED)
# Under these headings, "Removed `soak`" usually takes a call out of the project's own code.
INTERNAL_KINDS = (Kind.FIXED, Kind.PERFORMANCE, Kind.OTHER)


@lru_cache(maxsize=8192)
def name_statements(entry: Entry, also: re.Pattern[str] | None = None) -> tuple[NameStatement, ...]:
    """`also` matches plain words to take for names, as the "soak" of "soak has been deleted"."""
    if entry.kind in _QUIET_KINDS:
        return ()
    statements: list[NameStatement] = []
    latest: list[NameStatement] = []  # what "it" stands for, and what "Use `hold` instead" replaces
    for clause in clauses_of(entry.text):
        if not (latest or clause.is_opening or _MAY_HAVE_VERB.search(clause.text.lower())):
            continue  # most of a long entry is explanation, and this is much quicker than reading it
        shape = Shape(clause.text, also)
        if found := _ClauseReader(entry, clause, shape, latest, also).statements():
            statements += latest
            latest = found
        elif clause.is_opening and not clause.leads:
            statements, latest = statements + latest, []
        else:
            latest = _with_replacements(latest, shape, 0)
    return tuple(dict.fromkeys(statements + latest))


class _ClauseReader(Struct):
    entry: Entry
    clause: Clause
    shape: Shape
    latest: Sequence[NameStatement]
    also: re.Pattern[str] | None
    read_up_to: int = 0  # in "Remove the old and deprecated `soak`", "deprecated" is no verb
    object_end: int = 0  # in "Added `hold`, `soak` is deprecated", a new subject follows it

    def statements(self) -> list[NameStatement]:
        found = self._by_list_or_heading()
        for verb in _VERB.finditer(self.shape.text):
            is_denied = _DENIED.search(self.shape.text, max(verb.start() - 60, 0), verb.start())
            if verb.start() >= self.read_up_to and not is_denied:
                self.latest = found or self.latest
                found = found + _with_replacements(self._by_verb(verb), self.shape, verb.end())
        return found

    def _by_verb(self, verb: re.Match[str]) -> list[NameStatement]:
        voice, _, action = (verb.lastgroup or "").partition("_")
        if action == "rename":
            return self._renames(verb, is_active=voice == "active")
        read = self._after if voice == "active" else self._before
        found = read(verb, NameEvent(action))
        if "will be" not in verb[0] and (stated := _STATED_VERSION.match(self.shape.text, verb.end())):
            return [replace(each, version=stated[1]) for each in found]
        return [replace(each, is_certain=False) for each in found] if "previously" in verb[0] else found

    def _after(self, verb: re.Match[str], event: NameEvent) -> list[NameStatement]:
        shape = self.shape
        if not (phrase := noun_phrase(shape, verb.end())):
            if _PRONOUN.match(shape.text, verb.end()):
                return self._of_latest(event)
            return _doubts(shape.unowned_names(verb.end(), len(shape.text)), event)
        self.read_up_to, self.object_end = shape.text.index("§", verb.end()), phrase.end
        if shape.text.endswith("§ ", 0, verb.start()) and not verb[0].startswith("and "):
            # "`fire` no longer accepts the `dry` argument", but not "`fire` now accepts `Clay`".
            if not phrase.is_parameter and re.search("accept|take|support", verb[0]):
                return []
            phrase = replace(phrase, owners=tuple(shape.names(0, verb.start())))
        is_internal = event is NameEvent.REMOVED and self.entry.kind in INTERNAL_KINDS
        # "Use `split`, removing `shell=True`" tells how a change was made.
        is_internal = is_internal or (event is NameEvent.REMOVED and verb.start() > 0 and "ing " in verb[0])
        is_internal = is_internal and "deprecated" not in shape.text
        return self._stated(phrase, event, is_certain=self._is_whole(phrase, event) and not is_internal)

    def _before(self, verb: re.Match[str], event: NameEvent) -> list[NameStatement]:
        text = self.shape.text
        if text.endswith("which ", 0, verb.start()):
            return []
        if text.endswith(("and ", "but "), 0, verb.start()) and _VERB.search(text, 0, verb.start()):
            return self._of_latest(event) if "§" in text[: verb.start()] else []
        if _PRONOUN.fullmatch(text, 0, verb.start()):
            return self._of_latest(event)
        if not (phrase := subject_of(self.shape, verb.start(), self.object_end)):
            return _doubts(self.shape.unowned_names(0, verb.start()), event)
        owners, end = owners_at(self.shape, verb.end(), len(text), is_parameter=phrase.is_parameter)
        phrase = replace(phrase, owners=(*phrase.owners, *owners), end=end)
        return self._stated(phrase, event, is_certain=self._is_whole(phrase, event))

    def _renames(self, verb: re.Match[str], *, is_active: bool) -> list[NameStatement]:
        is_rename = "renam" in verb[0] or verb[0].endswith(("called ", "named "))
        is_rename = is_rename or ("now" in verb[0] and self.entry.kind is Kind.BREAKING)
        # What is moved is often only code within the project, and the public name stays.
        is_certain = is_rename or self.entry.kind in (Kind.BREAKING, Kind.REMOVED, Kind.DEPRECATED)
        if is_active:
            return self._pairs(verb.end(), is_rename=is_rename, is_certain=is_certain)
        link = _NEW_NAME.match(self.shape.text, verb.end())
        old = subject_of(self.shape, verb.start(), self.object_end)
        if not old or not (link or self.shape.text.startswith("§", verb.end())):
            return []
        return self._renamed(old, (link or verb).end(), is_rename=is_rename, is_certain=is_certain)[0]

    def _pairs(self, place: int, *, is_rename: bool, is_certain: bool) -> list[NameStatement]:
        """Reads "`a` to `b`, `c` to `d`", and "`a` -> `b`"."""
        text, found = self.shape.text, []
        while link := _NEW_NAME.search(text, place):
            if not (old := noun_phrase(self.shape, place, link.start())) or old.end != link.start():
                break
            stated, end = self._renamed(old, link.end(), is_rename=is_rename, is_certain=is_certain)
            found += stated
            if not (more := re.compile(r" (?:, and|,|and) (?=§)").match(text, end)):
                break
            place = more.end()
        return found

    def _renamed(
        self, old: NounPhrase, place: int, *, is_rename: bool, is_certain: bool
    ) -> tuple[list[NameStatement], int]:
        """The old names end, and as many new ones begin at `place`. Also gives where those end."""
        if not (new := noun_phrase(self.shape, place)):  # "Renamed `soak` to hold"
            return self._stated(old, NameEvent.REMOVED, is_certain=False) if is_rename else [], place
        things = new.things[: len(old.things)]
        event = NameEvent.DEPRECATED if self._old_name_lasts else NameEvent.REMOVED
        spellings = names_listed(self.shape, place)[: len(things) if is_rename else None]
        ended = _paired(self._stated(old, event, is_certain=is_certain), spellings)
        begun = self._stated(replace(old, things=things), NameEvent.ADDED, is_certain=True)
        for _ in things:
            place = self.shape.text.index("§", place) + 1
        return [replace(each, is_rename=is_rename) for each in ended] + (begun if is_rename else []), place

    def _by_list_or_heading(self) -> list[NameStatement]:
        """For a clause that has names and no verb of its own: "`soak`, use `hold`" under "Removed"."""
        shape, leads = self.shape, self.clause.leads
        if not self.clause.is_opening or _VERB.match(shape.text):
            return []
        above = (*self.entry.headings[-1:], self.entry.text.partition("\n")[0][:300], *leads)
        is_rename = bool(_RENAMING.search(without_code(" ".join(above)).lower()))
        if leads and (is_rename or _OLD_AND_NEW.fullmatch(leads[-1])):
            found = self._pairs(0, is_rename=is_rename, is_certain=is_rename)
            if found or _OLD_AND_NEW.fullmatch(leads[-1]):
                return found
        if not (event := self._event_above()):
            return []
        if event is NameEvent.ADDED and re.fullmatch(f"§ {_ARROW.pattern}§ ", shape.text):
            return self._pairs(0, is_rename=False, is_certain=False)  # a row of some table of new names
        swap = event is not NameEvent.ADDED and SWAP.search(shape.text)
        if swap and not shape.names(0, swap.start()):
            old = NameStatement(shape.names(*swap.span())[-1], event, is_certain=swap.start() <= len("use "))
            return _with_replacements([old], shape, 0)
        if not (phrase := noun_phrase(shape, 0)) or _VERB.match(shape.text, phrase.end):
            return []
        rest = shape.text[phrase.end :]
        title, _, body = self.entry.text.partition("\n")
        label, _, labelled = title.partition(": ")
        is_label = self.clause.is_lead and not leads and label == self.clause.text
        if is_label and not labelled.startswith("use "):
            # "`fire`: ..." names the part that changed. If another name follows, it is that which ends.
            return [] if re.match(r"(?:\w+ ){0,3}`", labelled) else _doubts(phrase.things, event)
        # Pillow heads a change with the function that it concerns, though only an argument may come or go.
        is_title = not leads and title == self.clause.text and body[:1].isalpha()
        if is_title and (event is not NameEvent.ADDED or PARAMETER.search(Shape(body[:200]).text)):
            return _doubts(phrase.things, event)
        is_bare = bool(_LIST_ITEM_ENDS.match(rest)) and not _VERB.search(rest.partition("deprecated")[0])
        if event is NameEvent.ADDED:
            is_bare = (is_bare and not self.clause.is_lead) or bool(re.match("(?:to|for|that|which) ", rest))
        if not is_bare or not opens_with_name(shape):
            lives_on = _VERB.search(rest) or re.match(r"(?:\w+ ){0,2}(?:defaults?|require[sd]) ", rest)
            return [] if lives_on else _doubts(phrase.things, event)
        stated = self._stated(phrase, event, is_certain=True)
        arrow = _ARROW.match(shape.text, phrase.end)
        if arrow and event is not NameEvent.ADDED and (arrow[0] != "– " or " – " in "".join(leads[-1:])):
            return _paired(stated, names_listed(shape, arrow.end()))  # a dash counts in a table only
        return _with_replacements(stated, shape, phrase.end)

    def _event_above(self) -> NameEvent | None:
        leads = self.clause.leads
        for lead in reversed(leads):
            for words, event in _LEADS.items():
                if re.search(words, re.sub(r" ?\(.*\)", "", lead), re.I) and (event or " – " not in lead):
                    return event
        # A list far into an entry, such as "Use one of these:", is not of what its heading says.
        if leads and not self.entry.text.startswith(leads[0][:20]):
            return None
        return next(filter(None, map(_BY_HEADING.get, (self.entry.kind, *self.entry.other_kinds))), None)

    def _is_whole(self, phrase: NounPhrase, event: NameEvent) -> bool:
        text = self.shape.text
        if event is NameEvent.ADDED and _WHOLE_WHEN_ADDED.match(text, phrase.end):
            return "support " not in text[: phrase.end] or phrase.is_parameter
        if event is NameEvent.RESTORED and re.match(rf"deprecation |removal |{_IS}", text[phrase.end :]):
            return True
        if _OF_CHORES.match(text, phrase.end) or (phrase.may_be_members and event is not NameEvent.ADDED):
            return False
        is_of_something = phrase.is_parameter and text.startswith(("from ", "of ", "in ", "to "), phrase.end)
        return is_of_something or bool(_WHOLE.match(text, phrase.end))

    def _stated(self, phrase: NounPhrase, event: NameEvent, *, is_certain: bool) -> list[NameStatement]:
        leads = [Shape(lead, self.also) for lead in self.clause.leads[-1:]]
        ahead = [(lead, _OWNERS_AHEAD.search(lead.text)) for lead in leads]
        ahead.append((self.shape, _OWNERS_AHEAD.match(self.shape.text)))
        owners = phrase.owners or next((tuple(each.names(*at.span())) for each, at in ahead if at), ())
        is_parameter = phrase.is_parameter or bool(owners and leads and PARAMETER.search(leads[0].text))

        def is_all_of(thing: CodeName) -> bool:
            """ "Deprecate `fire(heat, hours)`" may be about that order of arguments only."""
            is_call = not thing.is_parameter and thing.last[0] != "-"
            return not thing.is_one_use or (is_call and (phrase.is_function or event is NameEvent.ADDED))

        return [
            NameStatement(name, event, is_certain=is_certain and is_plain and is_all_of(thing))
            for thing in phrase.things
            for name, is_plain in _qualified(thing, owners, is_parameter=is_parameter)
        ]

    def _of_latest(self, event: NameEvent) -> list[NameStatement]:
        ended = (each for each in self.latest if each.event is not NameEvent.ADDED)
        return [NameStatement(each.name, event, each.replacement, each.is_certain) for each in ended]

    @property
    def _old_name_lasts(self) -> bool:
        is_said = self.entry.kind is not Kind.REMOVED and _OLD_NAME_LASTS.search(self.entry.text)
        return self.entry.kind is Kind.DEPRECATED or bool(is_said)


def _qualified(
    thing: CodeName, owners: Sequence[CodeName], *, is_parameter: bool
) -> Iterator[tuple[CodeName, bool]]:
    """The thing's full names, each with whether it plainly is one.

    "Removed `clay.mix` from `fire`" tells how `fire` works, and not that `clay.mix` is gone.
    """
    is_flag = thing.last.startswith("-")
    is_parameter = thing.is_parameter or (is_parameter and not is_flag and not thing.path[1:])
    if is_parameter and owners and thing.last[0].isupper() and not thing.last.isupper():
        yield CodeName(thing.path), False  # "Passing `None` to `fire`"
    elif is_flag or not owners:
        yield CodeName(thing.path, is_parameter), True
    elif thing.path[1:]:
        yield CodeName(thing.path, is_parameter), any(owner.last in thing.path[:-1] for owner in owners)
    else:
        yield from ((CodeName((*owner.path, thing.last), is_parameter), True) for owner in owners)


def _doubts(names: Sequence[CodeName], event: NameEvent) -> list[NameStatement]:
    return [NameStatement(CodeName(name.path, name.is_parameter), event, is_certain=False) for name in names]


def _with_replacements(statements: list[NameStatement], shape: Shape, start: int) -> list[NameStatement]:
    if any(each.replacement or each.event in (NameEvent.ADDED, NameEvent.RESTORED) for each in statements):
        return statements
    return _replaced(statements, replacements_for([each.name.last for each in statements], shape, start))


def _paired(statements: list[NameStatement], new: Sequence[str]) -> list[NameStatement]:
    return _replaced(statements, paired([each.name.last for each in statements], new))


def _replaced(statements: list[NameStatement], new: dict[str, str]) -> list[NameStatement]:
    return [replace(each, replacement=new.get(each.name.last)) for each in statements]

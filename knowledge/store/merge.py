"""An edition is one document's account of one release. Several merge into the release that is stored."""

import datetime as dt
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from knowledge.statements.kinds import ENDING_KINDS, MOST_REFS, first_sentence, is_revert
from knowledge.text import tokenizer
from knowledge.types import DateSource, Entry, Kind, ReleaseNotes

_TRUST = list(DateSource)
_UNTOLD = (Kind.CHANGED, Kind.OTHER)
_MOST_COMPARED = 50  # entries that hold a term; a commoner term points to none of them
_FULLER = 1.5  # times as long: the second document's wording then replaces the first's
_SHARED_WITH_A_REF = 1 / 3  # a pull request's title and its changelog entry are worded independently
_ENDING_VERB = r"(?i)^(?:remove|deprecate)d? | (?:has been|is|was) (?:removed|deprecated)$"


class Edition(NamedTuple):
    notes: ReleaseNotes
    from_forge: bool  # a release page or a tag, and so proof that the version shipped


def merge(editions: Sequence[Edition], today: dt.date) -> ReleaseNotes:
    """One release from its editions, given oldest first: the changes of all, and the most trusted date."""
    if len(editions) == 1:
        return editions[0].notes
    # A changelog's heading is often left behind when a release is deleted, so the forge has the last word.
    witnesses = [edition for edition in editions if edition.from_forge] or editions
    is_withdrawn = all(edition.notes.withdrawn for edition in witnesses)
    standing = [edition for edition in editions if is_withdrawn or not edition.notes.withdrawn]
    files = _current([edition.notes for edition in standing if not edition.from_forge])
    on_forge = [edition.notes for edition in standing if edition.from_forge]
    pages = [notes for notes in reversed(on_forge) if notes.date_source is not DateSource.TAG]
    accounts = [*files, *pages, *(notes for notes in on_forge if notes.date_source is DateSource.TAG)]
    # A deleted release page still holds the only notes of a tag that remains.
    written = [n for n in accounts if n.entries] or [e.notes for e in editions if e.notes.entries]
    main = written[0] if written else accounts[0]
    dated = _best_dated([*reversed(files), *accounts[len(files) :]], today) or main
    return replace(
        main,
        entries=_without_repeats([notes.entries for notes in written]),
        date=dated.date,
        date_source=dated.date_source,
        prerelease=any(notes.prerelease for notes in [*files, *pages[:1]] or accounts),
        yanked=any(notes.yanked for notes in accounts),
        url=main.url or next((notes.url for notes in accounts if notes.url), None),
        planned=all(notes.planned for notes in accounts),
        withdrawn=is_withdrawn,
    )


def add_up(parts: Sequence[ReleaseNotes]) -> ReleaseNotes:
    """Everything that the sections of one document say about one version, each entry once."""
    if len(parts) == 1:
        return parts[0]
    entries = {(entry.component, entry.text): entry for part in parts for entry in part.entries}
    dated = next((part for part in reversed(parts) if part.date), parts[0])
    return replace(dated, entries=tuple(entries.values()), yanked=any(part.yanked for part in parts))


def is_retelling(newer: ReleaseNotes, older: ReleaseNotes) -> bool:
    """Whether `newer` repeats most of `older`, as a moved or corrected copy does."""
    said = {entry.text for entry in older.entries}
    return 2 * len(said & {entry.text for entry in newer.entries}) > len(said)


def component_key(component: str | None) -> str:
    """Rails' guide says "Action Pack" where its changelogs say "actionpack"."""
    return re.sub(r"[ _-]", "", component or "").casefold()


def _best_dated(accounts: Sequence[ReleaseNotes], today: dt.date) -> ReleaseNotes | None:
    """A heading may keep the day that was planned for a release which then came out early."""
    ranked = [(n.date > today, _TRUST.index(n.date_source), at) for at, n in enumerate(accounts) if n.date]
    return accounts[min(ranked)[2]] if ranked else None


def _current(files: Sequence[ReleaseNotes]) -> list[ReleaseNotes]:
    """The files' accounts, less those that a later one is a corrected copy of."""
    kept: list[ReleaseNotes] = []
    for notes in files:
        for older in [older for older in kept if is_retelling(notes, older)]:
            kept.remove(older)
            if older.date and not notes.date:
                notes = replace(notes, date=older.date, date_source=older.date_source)
        kept.append(notes)
    return kept


class _Compared:
    def __init__(self, entry: Entry) -> None:
        self.entry = entry
        self.opening = frozenset(tokenizer.terms(first_sentence(entry)))
        self.refs = frozenset(entry.refs if len(entry.refs) <= MOST_REFS else ())
        self.keys = [entry.text, *self.opening, *self.refs]  # by which a repeat may be found

    def is_repeated_by(self, other: "_Compared") -> bool:
        components = {component_key(each.component) for each in (self.entry, other.entry) if each.component}
        if len(components) > 1 or is_revert(self.entry) != is_revert(other.entry):
            return False
        shorter, longer = sorted((self.entry.text, other.entry.text), key=len)
        if shorter == longer or longer.casefold().startswith(shorter.casefold().rstrip(".") + " "):
            return True
        fewer, more = sorted((self.opening, other.opening), key=len)
        if self.refs & other.refs:
            is_alike = self.entry.kind is other.entry.kind or {self.entry.kind, other.entry.kind} & {*_UNTOLD}
            return len(fewer & more) >= len(fewer) * (_SHARED_WITH_A_REF if is_alike else 0.8)
        is_within = bool(fewer) and fewer <= more and len(fewer) >= 0.6 * len(more)
        return is_within and not (self.refs and other.refs)


def _without_repeats(accounts: Sequence[Sequence[Entry]]) -> tuple[Entry, ...]:
    """The first account's entries, then those that each further one adds.

    In doubt both stay: a repeat is a nuisance, but a dropped entry may be the one that breaks an upgrade.
    """
    if len(accounts) < 2:
        return tuple(accounts[0]) if accounts else ()
    kept: list[_Compared] = []
    holders: defaultdict[str, list[int]] = defaultdict(list)  # by term, ref or whole text
    for account in accounts:
        start, matched = len(kept), set[int]()
        for new in map(_Compared, account):
            near = {at for key in new.keys if len(holders[key]) <= _MOST_COMPARED for at in holders[key]}
            # One entry stands for one of the other document's: two that cite the same issue are two changes.
            repeats = [at for at in sorted(near - matched) if kept[at].is_repeated_by(new)]
            if repeats:
                best = max(repeats, key=lambda at: len(kept[at].opening & new.opening))
                kept[best].entry = _joined(kept[best].entry, new.entry)
                matched.add(best)
            else:
                kept.append(new)
        for at in range(start, len(kept)):
            for key in kept[at].keys:
                holders[key].append(at)
    return _without_listed([each.entry for each in kept])


def _without_listed(entries: Sequence[Entry]) -> tuple[Entry, ...]:
    """One document may give an entry to each of the removals that another lists in one."""
    listed = {(e.kind, e.component, item.rstrip(".")) for e in entries for item in e.text.split("\n- ")[1:]}
    return tuple(
        entry
        for entry in entries
        if (entry.kind, entry.component, re.sub(_ENDING_VERB, "", entry.text.rstrip("."))) not in listed
        or entry.kind not in ENDING_KINDS
        or entry.other_kinds
    )


def _joined(first: Entry, repeat: Entry) -> Entry:
    """The fuller wording, with whatever either document knows of the change."""
    main, other = (repeat, first) if _says_more(repeat, first) else (first, repeat)
    kind = repeat.kind if first.kind in _UNTOLD and repeat.kind not in _UNTOLD else first.kind
    told = {first.kind, repeat.kind, *first.other_kinds, *repeat.other_kinds} - {kind, *_UNTOLD}
    return replace(
        main,
        kind=kind,
        component=main.component or other.component,
        refs=tuple(dict.fromkeys(main.refs + other.refs)),
        ref_urls=tuple((dict(other.ref_urls) | dict(main.ref_urls)).items()),
        other_kinds=tuple(each for each in Kind if each in told),
        is_highlight=main.is_highlight or other.is_highlight,
    )


def _says_more(repeat: Entry, first: Entry) -> bool:
    """Whether keeping the first's wording would lose something, such as "on Windows only"."""
    mine, theirs = (set(tokenizer.terms(entry.text)) for entry in (repeat, first))
    return mine > theirs or len(repeat.text) > _FULLER * len(first.text)

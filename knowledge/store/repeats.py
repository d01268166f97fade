"""Joining the entries of two documents that describe one release, such as a changelog and a release page.

In doubt both entries stay: a repeat is a nuisance, but a dropped entry may be the one that breaks an upgrade.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from knowledge.statements.kinds import MOST_REFS, first_sentence, is_revert
from knowledge.text import tokenizer
from knowledge.types import Entry, Kind

_UNTOLD = (Kind.CHANGED, Kind.OTHER)
_MOST_COMPARED = 50  # entries that hold a term; a commoner term points to none of them
_FULLER = 1.5  # times as long: the second document's wording then replaces the first's
_SHARED_WITH_A_REF = 1 / 3  # a pull request's title and its changelog entry are worded independently


class _Compared:
    def __init__(self, entry: Entry) -> None:
        self.entry = entry
        self.opening = frozenset(tokenizer.terms(first_sentence(entry)))
        self.refs = frozenset(entry.refs if len(entry.refs) <= MOST_REFS else ())
        self.keys = [entry.text, *self.opening, *self.refs]  # by which a repeat may be found

    def is_repeated_by(self, other: "_Compared") -> bool:
        components = {each.component.casefold() for each in (self.entry, other.entry) if each.component}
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


def without_repeats(accounts: Sequence[Sequence[Entry]]) -> tuple[Entry, ...]:
    """The first account's entries, then those that each further one adds."""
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
    return tuple(each.entry for each in kept)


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

"""Joins the entries of a range that tell one story: deprecated and then removed, or done and then undone."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from knowledge.evidence.notes.later_entries import LaterEntries
from knowledge.evidence.notes.lookup import ids_with_all, oldest_first
from knowledge.index import Index
from knowledge.search.features import Candidate
from knowledge.statements.kinds import first_sentence, is_revert, kinds_of
from knowledge.statements.names import NameEvent, NameStatement, name_statements
from knowledge.store.projects import StoredProject
from knowledge.text import tokenizer
from knowledge.text.code_names import CodeName, find_names
from knowledge.text.english import series
from knowledge.types import Kind

_LONGEST_SINGLE_CHANGE = 600  # characters

Stated = tuple[NameStatement, Candidate]


class Endings:
    """`pressing` are the entries that would be in a plan, and `everything` is the whole range."""

    def __init__(
        self,
        index: Index,
        project: StoredProject,
        pressing: Sequence[Candidate],
        everything: Sequence[Candidate],
    ) -> None:
        # Entries go by id.
        self.undone: set[int] = set()  # reverted or restored within the range
        self.spoken_for: set[int] = set()  # those reverts, and the deprecations that a removal tells of
        self.notes: dict[int, str] = {}
        self._index, self._project, self._timeline = index, project, index.catalog.timeline(project)
        self._releases = {each.release for each in everything}
        self._restored = _by_last_name(everything, NameEvent.RESTORED)
        # A name that comes back after its removal may well still be deprecated.
        of_deprecations = (each for each in everything if "deprecat" in each.stored.entry.text.lower())
        self._undeprecated = _by_last_name(of_deprecations, NameEvent.RESTORED)
        for candidate in pressing:
            self._check_undone(candidate)
        self._fold([each for each in pressing if each.stored.id not in self.undone])

    def _check_undone(self, candidate: Candidate) -> None:
        entry, later = candidate.stored.entry, LaterEntries(self._index, self._project, candidate)
        revert = later.revert()
        if not (revert and revert.release in self._releases and _takes_back(revert, candidate)):
            if self._is_restored(candidate):
                self.undone.add(candidate.stored.id)
            return
        if (redo := later.redo(revert)) and redo.release in self._releases:
            return
        # Among several changes in one entry, a revert may take back only one.
        is_one_change = len(entry.text) < _LONGEST_SINGLE_CHANGE and len(entry.refs) <= 2
        if is_one_change and Kind.SECURITY not in kinds_of(entry):
            self.undone.add(candidate.stored.id)
            self.spoken_for.add(revert.stored.id)
        else:
            self.notes[candidate.stored.id] = f"Reverted, at least in part, in {revert.release.version}"

    def _is_restored(self, candidate: Candidate) -> bool:
        removed = sure_statements(candidate, NameEvent.REMOVED)
        deprecated = sure_statements(candidate, NameEvent.DEPRECATED)
        back = [self._later(each.name, candidate, self._restored) for each in removed]
        back += [self._later(each.name, candidate, self._undeprecated) for each in deprecated]
        return bool(back) and all(back) and not is_revert(candidate.stored.entry)

    def _fold(self, standing: Sequence[Candidate]) -> None:
        removals = [each for each in standing if Kind.REMOVED in kinds_of(each.stored.entry)]
        removed, removal_ids = _by_last_name(removals, NameEvent.REMOVED), {e.stored.id for e in removals}
        for candidate in (each for each in standing if kinds_of(each.stored.entry)[0] is Kind.DEPRECATED):
            if names := [each.name for each in sure_statements(candidate, NameEvent.DEPRECATED)]:
                ends = [self._later(name, candidate, removed) for name in names]
                if all(ends):
                    self.spoken_for.add(candidate.stored.id)
                elif gone := [f"`{name}`" for name, end in zip(names, ends, strict=True) if end]:
                    self.notes[candidate.stored.id] = f"Since removed: {series(gone, most=4)}"
                continue
            for _, end in LaterEntries(self._index, self._project, candidate).next_stages():
                if end.stored.id in removal_ids and _repeats_names(end, candidate):
                    self.spoken_for.add(candidate.stored.id)
                    self.notes[end.stored.id] = f"Deprecated in {candidate.release.version}"
        deprecated = _by_last_name(self._every_deprecation(), NameEvent.DEPRECATED) if removals else {}
        for candidate in removals:
            if note := self._story_of(candidate, deprecated):
                self.notes[candidate.stored.id] = note

    def _story_of(self, removal: Candidate, deprecated: dict[str, list[Stated]]) -> str:
        """When its names were deprecated and what replaces them, which often only the deprecation says."""
        when: dict[str, int] = {}
        instead = {}
        for statement in sure_statements(removal, NameEvent.REMOVED):
            earlier = [
                (other, entry)
                for other, entry in deprecated.get(statement.name.last, ())
                if _is_same(other.name, statement.name) and self._place(entry) < self._place(removal)
            ]
            when |= {entry.release.version or "": self._place(entry) for _, entry in earlier[:1]}
            named = next(filter(None, (other.replacement for other, _ in earlier[::-1])), None)
            if named and not statement.replacement:
                instead[statement.name.last] = f"`{named.strip('`')}` for `{statement.name.last}`"
        sentences = [f"Deprecated in {series(sorted(when, key=when.__getitem__), most=4)}"] if when else []
        sentences += [f"Use {series(instead.values(), most=5)}"] if instead else []
        return ". ".join(sentences)

    def _every_deprecation(self) -> list[Candidate]:
        """Oldest first. Those before the range count too, for their replacements."""
        ids = ids_with_all(self._index, self._project, [tokenizer.stem("deprecated")])
        return oldest_first(self._index, self._project, ids)

    def _later(self, name: CodeName, than: Candidate, among: dict[str, list[Stated]]) -> bool:
        same = (entry for statement, entry in among.get(name.last, ()) if _is_same(statement.name, name))
        return any(self._place(entry) > self._place(than) for entry in same)

    def _place(self, candidate: Candidate) -> int:
        return self._timeline.place(candidate.release)


def _takes_back(revert: Candidate, first: Candidate) -> bool:
    """Leaving an item out can cost someone their upgrade, so words in common are not enough.

    NumPy 2.4.1 undid a change to `quantile`, and it was not 2.4.0's removal of a parameter of `quantile`.
    """
    return bool(set(first.stored.entry.refs) & set(revert.stored.entry.refs)) or _repeats_names(revert, first)


def _repeats_names(later: Candidate, first: Candidate) -> bool:
    """Whether it has every name in the first one's opening sentence, but for a replacement."""
    entry = first.stored.entry
    instead = " ".join(each.replacement or "" for each in name_statements(entry))
    names = {each.name.last for each in find_names(first_sentence(entry)) if each.name}
    return all(name in later.stored.entry.text or name in instead for name in names)


def sure_statements(candidate: Candidate, event: NameEvent) -> list[NameStatement]:
    stated = name_statements(candidate.stored.entry)
    return [each for each in stated if each.event is event and each.is_certain and not each.name.is_one_use]


def _by_last_name(entries: Iterable[Candidate], event: NameEvent) -> dict[str, list[Stated]]:
    found = defaultdict(list)
    for candidate in entries:
        for statement in sure_statements(candidate, event):
            found[statement.name.last].append((statement, candidate))
    return found


def _is_same(one: CodeName, other: CodeName) -> bool:
    """`Kiln.fire` is `kiln.Kiln.fire` and may be a bare `fire`, but it is not `Oven.fire`."""
    shorter = min(len(one.path), len(other.path))
    return one.is_parameter == other.is_parameter and one.path[-shorter:] == other.path[-shorter:]

"""Gathering what a project's notes state about one name.

Nothing is stored for this. The word index gives the few entries that spell the name, and those are read.
"""

import re
from collections.abc import Sequence
from itertools import dropwhile, pairwise

from msgspec.structs import astuple, replace

from knowledge.evidence.notes.lookup import ids_with_all, keys_with_all, oldest_first
from knowledge.evidence.notes.name_matching import Likeness, NameMatcher, spelling_of
from knowledge.index import Index
from knowledge.search.features import Candidate
from knowledge.statements.clauses import clauses_of
from knowledge.statements.kinds import NOT_SHIPPED, first_sentence, is_removal, kinds_of, may_be
from knowledge.statements.names import NameEvent, NameStatement, name_statements
from knowledge.store import fts
from knowledge.store.projects import StoredProject
from knowledge.text import tokenizer
from knowledge.text.code_names import CodeName, expand_braces, parse
from knowledge.text.lazy_regex import lazy_regex
from knowledge.types import Entry, Kind
from knowledge.versions import line_of

ENDINGS = (NameEvent.DEPRECATED, NameEvent.REMOVED)
_MOST_READ = 1500  # entries; a word in more of them is no name
_MENTIONS_OF_THE_LIVING = 3  # releases
_RARE = 12  # entries; a plain word in no more of them, as JAX's xmap is, names one thing
_OPTION = lazy_regex(r"--.+|[a-z\d]+(_[a-z\d]+)+")  # --dry-run, hold_time
_QUALIFIER = lazy_regex(r"(?:[A-Za-z_]\w*(?:\.|::|#))+$")  # the "kiln.parts." before "fan"
# Before a name, these make it the place of a removal, or the replacement: "from the `Kiln` class".
_BYSTANDER = lazy_regex(
    r"\b(?:(?<!renamed )from|in|of|to|on|for|with|by|when|use|using|instead|via|as|than|and now)\b"
    r"(?: [\w-]+){0,3}[ `@.]*[\w.]*$"
)
_RENAMED = lazy_regex(r"\brenamed from\b")
_ENDED = lazy_regex(r"(?<!be )\b(?:removed|dropped|deleted|renamed|no longer (?:exists?|available))\b", re.I)
# "Support dry runs via `--dry-run`", "Add support for `hold_time` on doors"
_INTRODUCES = lazy_regex(r"(?:\b(?:via|through|using|with|support for)(?: the| an?)?(?: new)? |\()`?$")
# 'Revert "Remove `soak`"', "`soak` can be imported again"
_MAY_RESTORE = lazy_regex(
    r"\b(?:restor|re-?(?:add|introduc|instat)|revert|again|(?:bring|brought|add\w*) back)", re.I
)


class NameStep(NameStatement, frozen=True, kw_only=True):
    found: Candidate


def projects_naming(index: Index, name: CodeName) -> set[int]:
    """The ids of the projects whose notes may spell a name: with its owner, if any do."""
    keys = keys_with_all(index, _terms(" ".join(name.path[-2:])), None)
    return set(fts.project_ids(keys if len(keys) else keys_with_all(index, _terms(name.last), None)).tolist())


def _terms(spelling: str) -> list[str]:
    """The indexed terms of a name's parts, which an entry has however it qualifies the name."""
    tokens = tokenizer.TOKEN.findall(spelling)
    return [tokenizer.stem(part) for token in tokens for part in tokenizer.split_token(token).parts]


class NameEntries:
    """A project's entries that spell one name, sorted by what they say of it. Each list is oldest first."""

    def __init__(self, index: Index, project: StoredProject, name: CodeName) -> None:
        self.project, self.name, self.timeline = project, name, index.catalog.timeline(project)
        self.steps: list[NameStep] = []
        self.doubts: list[NameStep] = []  # entries that may deprecate, remove or restore it, and may not
        self.mentions: list[Candidate] = []  # every entry that names it
        self.namesakes: list[NameStep] = []  # what is stated of other things with the same last part
        self._spelling, self._matcher = spelling_of(name), NameMatcher(project)
        entries = self._spelled_in(index)
        self._is_word = name.last.isalpha() and name.last[1:].islower()
        self._is_rare = len(entries) <= _RARE
        self._is_distinctive = self._is_rare or not self._is_word
        for found in entries:
            self._read(found)
        own = self._of_one_thing(self.steps)
        self.namesakes += (step for step in self.steps if step not in own)
        self.steps = self._with_introduction(own)
        if self.steps and self._lives_on(self.steps[-1]):
            self.doubts.append(self.steps.pop())

    def _spelled_in(self, index: Index) -> list[Candidate]:
        for words in (self.name.last, " ".join(self.name.path[-2:])):
            if len(ids := ids_with_all(index, self.project, _terms(words))) <= _MOST_READ:
                every = oldest_first(index, self.project, ids)
                shipped = (found for found in every if found.stored.entry.kind not in NOT_SHIPPED)
                return [found for found in shipped if self._spelling.search(_text_of(found.stored.entry))]
        return []

    def _read(self, found: Candidate) -> None:
        entry, found.matched = found.stored.entry, frozenset(_terms(self.name.last))
        statements = name_statements(entry, self._spelling if self._is_distinctive else None)
        stated = [NameStep(*astuple(s), found=found) for s in statements if self._is_spelled(s.name.last)]
        own = [step for step in stated if self._is_it(step.name, entry)]
        self.namesakes += (step for step in stated if step not in own and _is_certain(step))
        if not (own or self._names_it(entry)):
            return
        self.mentions.append(found)
        if certain := [step for step in own if _is_certain(step)]:
            self.steps.append(_one_step(certain))
        elif _MAY_RESTORE.search(first_sentence(entry)):
            self.doubts.append(NameStep(self.name, NameEvent.RESTORED, is_certain=False, found=found))
        elif endings := [step for step in own if step.event in ENDINGS]:
            self.doubts.append(endings[0])
        elif self._may_remove(entry):
            self.doubts.append(NameStep(self.name, NameEvent.REMOVED, is_certain=False, found=found))

    def _of_one_thing(self, steps: list[NameStep]) -> list[NameStep]:
        """Those of the thing that was most likely meant, where the name fits several. None if unclear."""
        if self.name.path[1:]:  # the argument `Kiln(fuel=)` is not the property `Kiln.fuel`
            return [s for s in steps if s.name.is_parameter == self.name.is_parameter] or steps
        # What is deprecated after a removal is another thing: `tbl_df` outlived dplyr's `all.equal.tbl_df`.
        bare = [step for step in steps if not step.name.path[1:]]
        if bare and (NameEvent.REMOVED, NameEvent.DEPRECATED) in pairwise(step.event for step in steps):
            return bare
        if len(things := self._by_thing(steps)) < 2:
            return steps
        # A rare name that the notes give to two owners has most likely moved, so the later one counts.
        latest = next(each for each in things if steps[-1] in each) if self._is_rare else []
        top = (each for each in things if any(self._matcher.is_top_level(s.name) for s in each))
        return next(top, latest)

    def _lives_on(self, last: NameStep) -> bool:
        """Nobody goes on improving what is gone, so an ending that is followed by this was misread."""
        kinds = {NameEvent.REMOVED: (Kind.ADDED, Kind.FIXED), NameEvent.DEPRECATED: (Kind.ADDED,)}
        line = line_of(last.found.release.version)
        later = {
            each.release
            for each in self.mentions
            if each.stored.entry.kind in kinds.get(last.event, ()) and line_of(each.release.version) > line
            if self._spelling.search(first_sentence(each.stored.entry))
        }
        return len(later) >= _MENTIONS_OF_THE_LIVING

    def _is_spelled(self, last: str) -> bool:
        # In code, `Group` and `group` are two names. In a question or a sentence, "bagua" is "Bagua".
        is_exact = not self.name.path[1:] or last == self.name.last
        return is_exact and bool(self._spelling.fullmatch(last))

    def _is_it(self, stated: CodeName, entry: Entry) -> bool:
        likeness = self._matcher.likeness(self.name, stated)
        if likeness is not Likeness.UNQUALIFIED:
            is_other_sort = stated.is_parameter and not self.name.is_parameter and not self._is_distinctive
            return likeness is Likeness.SAME and not is_other_sort and not self._is_a_member(stated, entry)
        if not self.name.path[1:]:
            return self._is_distinctive
        owner = self.name.path[-2]
        is_owner_named = owner.casefold() in f"{entry.component} {entry.text}".casefold()
        return is_owner_named or (self._is_distinctive and not stated.is_parameter)

    def _is_a_member(self, stated: CodeName, entry: Entry) -> bool:
        """Whether a bare, common word is some class's: "the `.task` attribute" is not `kiln.task`."""
        if stated.path[1:] or not self.name.path[1:] or self._is_distinctive:
            return False
        word = re.escape(stated.last)
        return bool(re.search(rf"`\.{word}\b|\b{word}\W* (?:attribute|method|property|field)", entry.text))

    def _names_it(self, entry: Entry) -> bool:
        text = _text_of(entry)
        for found in self._spelling.finditer(text):
            qualifier = _QUALIFIER.search(text, max(found.start() - 200, 0), found.start())
            owners = re.findall(r"\w+", qualifier[0]) if qualifier else []
            # The English word "product" is no mention of `np.product`, however rare it is.
            is_quoted = text.count("`", 0, found.start()) % 2
            signs = (self._is_distinctive, is_quoted or not self._is_word)
            is_code = owners or (all(signs) if self.name.path[1:] else any(signs))
            if is_code and self._is_it(CodeName((*owners, found[0]), self.name.is_parameter), entry):
                return True
        return False

    def _may_remove(self, entry: Entry) -> bool:
        """Whether it is a removal that names it in a way that we cannot parse, as in a table."""
        told = (each.text for each in clauses_of(entry.text) if self._spelling.search(each.text))
        is_grave = not {Kind.BREAKING, Kind.REMOVED}.isdisjoint(kinds_of(entry))
        if not (is_removal(entry) or any(map((_ENDED if is_grave else _RENAMED).search, told))):
            return False
        for each in name_statements(entry):
            if self._spelling.search(each.replacement or ""):
                return False
            if self.name.last in each.name.path[:-1]:  # a module may go with the member that it was added for
                first = self.mentions[0].stored.entry
                return (
                    first is not entry and not each.name.is_parameter and f"`{each.name.last}`" in first.text
                )
        starts = (each.start() for each in self._spelling.finditer(entry.text))
        return not all(_BYSTANDER.search(entry.text, max(start - 120, 0), start) for start in starts)

    def _by_thing(self, steps: Sequence[NameStep]) -> list[list[NameStep]]:
        """Asked of `fire` alone, the steps may be those of `Kiln.fire` and of `Oven.fire`."""
        things: list[list[NameStep]] = []
        for step in steps:
            for thing in things:
                if all(self._matcher.likeness(step.name, other.name) for other in thing):
                    thing.append(step)
                    break
            else:
                things.append([step])
        return things

    def _with_introduction(self, steps: list[NameStep]) -> list[NameStep]:
        """What the notes had named before was not new, whatever a later "Add ..." seems to say."""
        if not self.mentions:
            return steps
        first = self.mentions[0]
        # Plain words that are "added" again much later were said of two things, such as a plugin and then
        # the feature that replaced it.
        added = [step.found.release for step in steps if step.event is NameEvent.ADDED]
        is_code = not self.name.last.replace(" ", "").isalpha() or bool(self.name.path[1:])
        if added[1:] and not is_code and self.timeline.years_apart(added[0].version or "", added[-1]) > 1:
            return [step for step in steps if step.event is not NameEvent.ADDED]
        if any(step.event is NameEvent.ADDED and step.found.release == first.release for step in steps):
            return steps
        if self._introduces(first.stored.entry) and all(step.found is not first for step in steps):
            return [NameStep(self.name, NameEvent.ADDED, found=first), *steps]
        return list(dropwhile(lambda step: step.event is NameEvent.ADDED, steps))

    def _introduces(self, entry: Entry) -> bool:
        labelled = parse(entry.component or "")
        if labelled and labelled.path[1:] and labelled.path[-2:] == self.name.path[-2:]:
            return entry.kind is Kind.ADDED and not name_statements(entry)  # it stands under its own name
        is_option = self.name.is_parameter or _OPTION.fullmatch(self.name.last)
        found = self._spelling.search(sentence := first_sentence(entry))
        if not (is_option and found and may_be(Kind.ADDED, entry)):
            return False
        return bool(_INTRODUCES.search(sentence[: found.start()]))


def _text_of(entry: Entry) -> str:
    return f"{entry.component or ''} {expand_braces(entry.text)}"


def _is_certain(step: NameStep) -> bool:
    """A look back, such as "deprecated since 1.2", dates nothing unless it is in the notes of 1.2."""
    stated, own = step.version, step.found.release.version
    return step.is_certain and (not stated or line_of(stated, 3) == line_of(own, 3))


def _one_step(steps: Sequence[NameStep]) -> NameStep:
    """What one entry comes to: "was deprecated and is now removed" is a removal."""
    order = (NameEvent.RESTORED, NameEvent.REMOVED, NameEvent.DEPRECATED, NameEvent.ADDED)
    step = min(steps, key=lambda each: (order.index(each.event), -len(each.name.path)))
    replacement = next(filter(None, (each.replacement for each in (step, *steps))), None)
    return replace(step, replacement=replacement)

"""Gathering what a project's notes state about one name.

Nothing is stored for this. The word index gives the few entries that spell the name, and those are read.
"""

import re
from collections.abc import Sequence
from itertools import dropwhile, pairwise

from msgspec import Struct
from msgspec.structs import replace

from knowledge.index import Index
from knowledge.lifecycle.evidence import keys_with_all, read_oldest_first, years_apart
from knowledge.lifecycle.name_matching import Likeness, NameMatcher, spelling_of
from knowledge.search.features import Candidate
from knowledge.statements.clauses import clauses_of
from knowledge.statements.kinds import NOT_SHIPPED, first_sentence, is_removal, kinds_of, may_be
from knowledge.statements.names import NameEvent, NameStatement, name_statements
from knowledge.store import fts
from knowledge.store.projects import StoredProject
from knowledge.text import tokenizer
from knowledge.text.code_names import CodeName, expand_braces, parse
from knowledge.text.lazy_regex import lazy_regex
from knowledge.timeline import Timeline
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


class NameStep(Struct, frozen=True):
    statement: NameStatement
    found: Candidate

    @property
    def event(self) -> NameEvent:
        return self.statement.event


class NameEvidence(Struct, frozen=True):
    timeline: Timeline
    steps: list[NameStep]  # oldest first, as the other lists are
    doubts: list[NameStep]  # entries that may deprecate, remove or restore it, and may not
    mentions: list[Candidate]  # every entry that names it
    namesakes: list[NameStep]  # what is stated of other things with the same last part


def projects_naming(index: Index, name: CodeName) -> set[int]:
    """The ids of the projects whose notes may spell a name: with its owner, if any do."""
    keys = keys_with_all(index, _terms(" ".join(name.path[-2:])), None)
    return set(fts.project_ids(keys if len(keys) else keys_with_all(index, _terms(name.last), None)).tolist())


def _terms(spelling: str) -> list[str]:
    """The indexed terms of a name's parts, which an entry has however it qualifies the name."""
    tokens = tokenizer.TOKEN.findall(spelling)
    return [tokenizer.stem(part) for token in tokens for part in tokenizer.split_token(token).parts]


class NameReader:
    def __init__(self, index: Index, project: StoredProject, name: CodeName) -> None:
        self._name = name
        self._spelling = spelling_of(name)
        self._matcher = NameMatcher(project)
        self._timeline = index.catalog.timeline(project)
        keys = keys_with_all(index, _terms(name.last), project.id)
        if len(keys) > _MOST_READ:
            keys = keys_with_all(index, _terms(" ".join(name.path[-2:])), project.id)
        self._entries = [
            found
            for found in (read_oldest_first(index, project, keys) if len(keys) <= _MOST_READ else ())
            if found.stored.entry.kind not in NOT_SHIPPED
            and self._spelling.search(_text_of(found.stored.entry))
        ]
        self._is_word = name.last.isalpha() and name.last[1:].islower()
        self._is_distinctive = not self._is_word or len(self._entries) <= _RARE

    def read(self) -> NameEvidence:
        read = NameEvidence(self._timeline, [], [], [], [])
        for found in self._entries:
            self._read_entry(found, read)
        own = self._of_one_thing(read.steps)
        read.namesakes.extend(step for step in read.steps if step not in own)
        steps = self._with_introduction(own, read.mentions)
        if steps and self._lives_on(steps[-1], read.mentions):
            read.doubts.append(steps.pop())
        return replace(read, steps=steps)

    def _read_entry(self, found: Candidate, read: NameEvidence) -> None:
        entry, found.matched = found.stored.entry, frozenset(_terms(self._name.last))
        stated = [NameStep(each, found) for each in self._statements(entry)]
        own = [step for step in stated if self._is_it(step.statement.name, entry)]
        read.namesakes.extend(step for step in stated if step not in own and _is_certain(step))
        if not (own or self._names_it(entry)):
            return
        read.mentions.append(found)
        if certain := [step for step in own if _is_certain(step)]:
            read.steps.append(_one_step(certain))
        elif _MAY_RESTORE.search(first_sentence(entry)):
            read.doubts.append(self._doubt(NameEvent.RESTORED, found))
        elif endings := [step for step in own if step.event in ENDINGS]:
            read.doubts.append(endings[0])
        elif self._may_remove(entry):
            read.doubts.append(self._doubt(NameEvent.REMOVED, found))

    def _doubt(self, event: NameEvent, found: Candidate) -> NameStep:
        return NameStep(NameStatement(self._name, event, is_certain=False), found)

    def _of_one_thing(self, steps: list[NameStep]) -> list[NameStep]:
        """Those of the thing that was most likely meant, where the name fits several. None if unclear."""
        if self._name.path[1:]:  # the argument `Kiln(fuel=)` is not the property `Kiln.fuel`
            return [s for s in steps if s.statement.name.is_parameter == self._name.is_parameter] or steps
        # What is deprecated after a removal is another thing: `tbl_df` outlived dplyr's `all.equal.tbl_df`.
        bare = [step for step in steps if not step.statement.name.path[1:]]
        if bare and (NameEvent.REMOVED, NameEvent.DEPRECATED) in pairwise(step.event for step in steps):
            return bare
        if len(things := self._by_thing(steps)) < 2:
            return steps
        # A rare name that the notes give to two owners has most likely moved, so the later one counts.
        latest = next(each for each in things if steps[-1] in each) if len(self._entries) <= _RARE else []
        top = (each for each in things if any(self._matcher.is_top_level(s.statement.name) for s in each))
        return next(top, latest)

    def _lives_on(self, last: NameStep, mentions: Sequence[Candidate]) -> bool:
        """Nobody goes on improving what is gone, so an ending that is followed by this was misread."""
        kinds = {NameEvent.REMOVED: (Kind.ADDED, Kind.FIXED), NameEvent.DEPRECATED: (Kind.ADDED,)}
        line = line_of(last.found.release.version)
        later = {
            each.release
            for each in mentions
            if each.stored.entry.kind in kinds.get(last.event, ()) and line_of(each.release.version) > line
            if self._spelling.search(first_sentence(each.stored.entry))
        }
        return len(later) >= _MENTIONS_OF_THE_LIVING

    def _statements(self, entry: Entry) -> list[NameStatement]:
        also = self._spelling if self._is_distinctive else None
        return [each for each in name_statements(entry, also) if self._is_spelled(each.name.last)]

    def _is_spelled(self, last: str) -> bool:
        # In code, `Group` and `group` are two names. In a question or a sentence, "bagua" is "Bagua".
        is_exact = not self._name.path[1:] or last == self._name.last
        return is_exact and bool(self._spelling.fullmatch(last))

    def _is_it(self, stated: CodeName, entry: Entry) -> bool:
        likeness = self._matcher.likeness(self._name, stated)
        if likeness is not Likeness.UNQUALIFIED:
            is_other_sort = stated.is_parameter and not self._name.is_parameter and not self._is_distinctive
            return likeness is Likeness.SAME and not is_other_sort and not self._is_a_member(stated, entry)
        if not self._name.path[1:]:
            return self._is_distinctive
        owner = self._name.path[-2]
        is_owner_named = owner.casefold() in f"{entry.component} {entry.text}".casefold()
        return is_owner_named or (self._is_distinctive and not stated.is_parameter)

    def _is_a_member(self, stated: CodeName, entry: Entry) -> bool:
        """Whether a bare, common word is some class's: "the `.task` attribute" is not `kiln.task`."""
        if stated.path[1:] or not self._name.path[1:] or self._is_distinctive:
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
            is_code = owners or (all(signs) if self._name.path[1:] else any(signs))
            if is_code and self._is_it(CodeName((*owners, found[0]), self._name.is_parameter), entry):
                return True
        return False

    def _may_remove(self, entry: Entry) -> bool:
        """Whether it is a removal that names it in a way that we cannot parse, as in a table."""
        told = (each.text for each in clauses_of(entry.text) if self._spelling.search(each.text))
        is_grave = not {Kind.BREAKING, Kind.REMOVED}.isdisjoint(kinds_of(entry))
        if not (is_removal(entry) or any(map((_ENDED if is_grave else _RENAMED).search, told))):
            return False
        for each in name_statements(entry):
            if self._spelling.search(each.replacement or "") or self._name.last in each.name.path[:-1]:
                return False
        starts = (each.start() for each in self._spelling.finditer(entry.text))
        return not all(_BYSTANDER.search(entry.text, max(start - 120, 0), start) for start in starts)

    def _by_thing(self, steps: Sequence[NameStep]) -> list[list[NameStep]]:
        """Asked of `fire` alone, the steps may be those of `Kiln.fire` and of `Oven.fire`."""
        things: list[list[NameStep]] = []
        for step in steps:
            for thing in things:
                if all(self._matcher.likeness(step.statement.name, other.statement.name) for other in thing):
                    thing.append(step)
                    break
            else:
                things.append([step])
        return things

    def _with_introduction(self, steps: list[NameStep], mentions: Sequence[Candidate]) -> list[NameStep]:
        """What the notes had named before was not new, whatever a later "Add ..." seems to say."""
        if not mentions:
            return steps
        first = mentions[0]
        # Plain words that are "added" again much later were said of two things, such as a plugin and then
        # the feature that replaced it.
        added = [step.found.release for step in steps if step.event is NameEvent.ADDED]
        is_code = not self._name.last.replace(" ", "").isalpha() or bool(self._name.path[1:])
        if added[1:] and not is_code and years_apart(added[0].version or "", added[-1], self._timeline) > 1:
            return [step for step in steps if step.event is not NameEvent.ADDED]
        if any(step.event is NameEvent.ADDED and step.found.release == first.release for step in steps):
            return steps
        if self._introduces(first.stored.entry) and all(step.found is not first for step in steps):
            return [NameStep(NameStatement(self._name, NameEvent.ADDED), first), *steps]
        return list(dropwhile(lambda step: step.event is NameEvent.ADDED, steps))

    def _introduces(self, entry: Entry) -> bool:
        labelled = parse(entry.component or "")
        if labelled and labelled.path[1:] and labelled.path[-2:] == self._name.path[-2:]:
            return entry.kind is Kind.ADDED and not name_statements(entry)  # it stands under its own name
        is_option = self._name.is_parameter or _OPTION.fullmatch(self._name.last)
        found = self._spelling.search(sentence := first_sentence(entry))
        if not (is_option and found and may_be(Kind.ADDED, entry)):
            return False
        return bool(_INTRODUCES.search(sentence[: found.start()]))


def _text_of(entry: Entry) -> str:
    return f"{entry.component or ''} {expand_braces(entry.text)}"


def _is_certain(step: NameStep) -> bool:
    """A look back, such as "deprecated since 1.2", dates nothing unless it is in the notes of 1.2."""
    stated, own = step.statement.version, step.found.release.version
    return step.statement.is_certain and (not stated or line_of(stated, 3) == line_of(own, 3))


def _one_step(steps: Sequence[NameStep]) -> NameStep:
    """What one entry comes to: "was deprecated and is now removed" is a removal."""
    order = (NameEvent.RESTORED, NameEvent.REMOVED, NameEvent.DEPRECATED, NameEvent.ADDED)
    step = min(steps, key=lambda each: (order.index(each.event), -len(each.statement.name.path)))
    replacement = next(filter(None, (each.statement.replacement for each in (step, *steps))), None)
    return replace(step, statement=replace(step.statement, replacement=replacement))

"""One name through a project's releases: when it was added, deprecated, removed and restored.

Nothing is stored for this. The word index gives the few entries that spell the name, and those are read.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from knowledge.classify import NOT_SHIPPED, first_sentence, is_removal, may_be
from knowledge.index import Index
from knowledge.lifecycle.backports import includes
from knowledge.lifecycle.evidence import keys_with_all, read_oldest_first, years_apart
from knowledge.lifecycle.name_matching import Likeness, NameMatcher, spelling_of
from knowledge.search.features import Candidate
from knowledge.statements.names import NameEvent, NameStatement, name_statements
from knowledge.store import fts
from knowledge.store.projects import StoredProject
from knowledge.text import tokenizer
from knowledge.text.code_names import CodeName, expand_braces, parse
from knowledge.timeline import Timeline
from knowledge.types import Entry, Kind
from knowledge.versions import line_of, sort_key

ENDINGS = (NameEvent.DEPRECATED, NameEvent.REMOVED)
_MOST_READ = 1500  # entries; a word in more of them is no name
_MENTIONS_OF_THE_LIVING = 3  # releases
_RARE = 12  # entries; a plain word in no more of them, as JAX's xmap is, names one thing
_YEARS_TRUSTED = 2  # how far from the notes' last word on a name we still say that a version has it
_FIRST_YEAR = 1970  # a higher first number is a year, and no major version
_DUE = re.compile(
    r"(?:removed|removal) in (?:[\w-]+[ -]){0,2}v?(\d+(?:\.\d+)*)"
)  # "will be removed in Kiln 3.0"
_QUALIFIER = re.compile(r"(?:[A-Za-z_]\w*(?:\.|::|#))+$")  # the "kiln.parts." before "fan"
# Before a name, these make it the place of a removal, or the replacement: "from the `Kiln` class".
_BYSTANDER = re.compile(
    r"\b(?:from|in|of|to|on|for|with|by|when|use|using|instead|via|as|than|and now)\b"
    r"(?: [\w-]+){0,3}[ `@.]*[\w.]*$"
)
# "Support dry runs via `--dry-run`", "Add support for `hold_time` on doors"
_INTRODUCES = re.compile(r"(?:\b(?:via|through|using|with|support for)(?: the| an?)?(?: new)? |\()`?$")


@dataclass(frozen=True, slots=True)
class NameStep:
    statement: NameStatement
    found: Candidate

    @property
    def event(self) -> NameEvent:
        return self.statement.event


@dataclass(frozen=True, slots=True)
class Presence:
    """Whether a version has a name. If the notes do not settle it, `found` is what comes closest."""

    included: bool | None
    found: Candidate | None


@dataclass(frozen=True, slots=True)
class NameHistory:
    timeline: Timeline
    steps: list[NameStep]  # oldest first, as the other lists are
    doubts: list[NameStep]  # entries that may deprecate or remove it, and may not
    mentions: list[Candidate]  # every entry that names it
    namesakes: list[NameStep]  # what is stated of other things with the same last part

    @classmethod
    def of(cls, index: Index, project: StoredProject, name: CodeName) -> "NameHistory":
        """If the notes never end the name itself, the end of its module or class is its end too."""
        history = _Reader(index, project, name).history()
        owner = CodeName(name.path[:-1])
        if history.last_of(*ENDINGS) or not owner.path or NameMatcher(project).is_top_level(name):
            return history
        if not (owner.path[1:] or owner.last[0].isupper()):
            return history
        inherited = [
            step for step in cls.of(index, project, owner).steps if step.event is not NameEvent.ADDED
        ]
        steps = sorted(history.steps + inherited, key=lambda step: history.timeline.place(step.found.release))
        return replace(history, steps=steps)

    def first_of(self, event: NameEvent) -> NameStep | None:
        return next((step for step in self.steps if step.event is event), None)

    def last_of(self, *events: NameEvent) -> NameStep | None:
        return next((step for step in reversed(self.turns()) if step.event in events), None)

    def turns(self) -> list[NameStep]:
        """The steps that change something. The notes often repeat a deprecation, or a removal."""
        turns: list[NameStep] = []
        for step in self.steps:
            before = turns[-1].event if turns else None
            if step.event is NameEvent.ADDED and before is NameEvent.REMOVED:
                turns.append(replace(step, statement=replace(step.statement, event=NameEvent.RESTORED)))
            elif step.event is not before and (not before or step.event is not NameEvent.ADDED):
                turns.append(step)
        return turns

    def presence(self, version: str) -> Presence:
        reached = [(step, includes(version, [step.found.release], self.timeline)) for step in self.steps]
        had = [step for step, is_reached in reached if is_reached]
        ahead = [step for step, is_reached in reached if not is_reached]
        # A line that began before a change may have been given it without a word.
        has_it = bool(had) and had[-1].event is not NameEvent.REMOVED
        for step, is_reached in reached:
            if is_reached is None and (step.event is NameEvent.REMOVED) is has_it:
                return Presence(None, step.found)
        if not had:
            return self._before_any_step(version, ahead[0] if ahead else None)
        decisive = replace(self, steps=had).turns()[-1]
        if not has_it:
            return Presence(False, decisive.found)
        if any(step.event in ENDINGS for step in ahead):
            return Presence(True, decisive.found)  # what is yet to be removed is there
        if doubt := self._doubt_between(had[-1].found, version):
            return Presence(None, doubt)
        is_overdue = decisive.event is NameEvent.DEPRECATED and self._may_be_gone_unnamed(version)
        return Presence(None if is_overdue else True, decisive.found)

    def last_doubt(self) -> Candidate | None:
        """An entry after the last step that may be its removal."""
        latest = self.timeline.latest()
        is_removed = self.steps and self.steps[-1].event is NameEvent.REMOVED
        if is_removed or not (self.steps and latest and latest.version):
            return None
        return self._doubt_between(self.steps[-1].found, latest.version)

    def _before_any_step(self, version: str, step: NameStep | None) -> Presence:
        if step and step.event is NameEvent.ADDED:
            return Presence(False, step.found)
        named = [each for each in self.mentions if includes(version, [each.release], self.timeline)]
        if step and step.event in ENDINGS:
            is_near = years_apart(version, step.found.release, self.timeline) <= _YEARS_TRUSTED
            is_unnamed_since = not self.mentions or self.mentions[0].release == step.found.release
            return Presence(True if named or (is_near and is_unnamed_since) else None, step.found)
        return Presence(None, step.found if step else None)

    def _doubt_between(self, since: Candidate, version: str) -> Candidate | None:
        place = self.timeline.place
        removals = (step.found for step in self.doubts if step.event is NameEvent.REMOVED)
        later = (found for found in removals if place(found.release) > place(since.release))
        return next((found for found in later if includes(version, [found.release], self.timeline)), None)

    def _may_be_gone_unnamed(self, version: str) -> bool:
        """A deprecated name often goes in a bare "Remove previously deprecated code", as Flask's do."""
        last = max((*self.mentions, self.steps[-1].found), key=lambda each: self.timeline.place(each.release))
        if self.timeline.place(last.release) >= self.timeline.position(version):
            return False
        due = _DUE.search(self.steps[-1].found.stored.entry.text)
        is_due = bool(due and sort_key(due[1]) <= sort_key(version))
        is_next_major = line_of(last.release.version, 1) < line_of(version, 1) < (_FIRST_YEAR,)
        return is_due or is_next_major or years_apart(version, last.release, self.timeline) > _YEARS_TRUSTED


def projects_naming(index: Index, name: CodeName) -> set[int]:
    """The ids of the projects whose notes may spell a name: with its owner, if any do."""
    keys = keys_with_all(index, _terms(" ".join(name.path[-2:])), None)
    return set(fts.project_ids(keys if len(keys) else keys_with_all(index, _terms(name.last), None)).tolist())


def _terms(spelling: str) -> list[str]:
    """The indexed terms of a name's parts, which an entry has however it qualifies the name."""
    tokens = tokenizer.TOKEN.findall(spelling)
    return [tokenizer.stem(part) for token in tokens for part in tokenizer.split_token(token).parts]


class _Reader:
    def __init__(self, index: Index, project: StoredProject, name: CodeName) -> None:
        self._name = name
        self._spelling = spelling_of(name)
        self._matcher = NameMatcher(project)
        self._timeline = index.catalog.timeline(project)
        keys = keys_with_all(index, _terms(name.last), project.id)
        if len(keys) > _MOST_READ:
            keys = keys_with_all(index, _terms(" ".join(name.path[-2:])), project.id)
        self._with_its_words = read_oldest_first(index, project, keys) if len(keys) <= _MOST_READ else []
        self._entries = [
            found
            for found in self._with_its_words
            if self._spelling.search(_text_of(found.stored.entry))
            if found.stored.entry.kind not in NOT_SHIPPED
        ]
        is_word = name.last.isalpha() and name.last[1:].islower()
        self._is_distinctive = not is_word or len(self._entries) <= _RARE

    def history(self) -> NameHistory:
        steps, doubts, mentions, namesakes = [], [], [], []
        for found in self._entries:
            found.matched = frozenset(_terms(self._name.last))
            entry = found.stored.entry
            stated = [NameStep(each, found) for each in self._statements(entry)]
            own = [step for step in stated if self._is_it(step.statement.name, entry)]
            certain = [step for step in own if _is_certain(step)]
            steps += _one_step(certain)
            namesakes += [step for step in stated if step not in own and _is_certain(step)]
            if own or self._names_it(entry):
                mentions.append(found)
            if not certain:
                doubts += [step for step in own if step.event in ENDINGS][:1] or self._unread_removal(found)
        # `Trainer(gpus=)` and the property `Trainer.gpus` are two things, where the notes tell of both.
        if self._name.path[1:]:
            steps = [
                each for each in steps if each.statement.name.is_parameter == self._name.is_parameter
            ] or steps
        doubts += self._removals_of_plural()
        if len(things := self._by_thing(steps)) > 1:
            # A rare name that the notes give to two owners has most likely moved, and the later one counts.
            latest = (
                max(things, key=lambda each: steps.index(each[-1])) if len(self._entries) <= _RARE else []
            )
            steps = next((each for each in things if self._is_top_level(each)), latest)
            namesakes += [step for each in things if each is not steps for step in each]
        steps = self._with_introduction(steps, mentions)
        if steps and self._lives_on(steps[-1], mentions):
            doubts.append(steps.pop())
        return NameHistory(self._timeline, steps, doubts, mentions, namesakes)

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
            is_quoted = not self._name.path[1:] and text.count("`", 0, found.start()) % 2
            is_code = owners or self._is_distinctive or is_quoted
            if is_code and self._is_it(CodeName((*owners, found[0]), self._name.is_parameter), entry):
                return True
        return False

    def _unread_removal(self, found: Candidate) -> list[NameStep]:
        """A removal that names it in a way that we cannot parse, as in a table."""
        entry = found.stored.entry
        if not is_removal(entry) or not self._names_it(entry):
            return []
        replacements = " ".join(each.replacement or "" for each in name_statements(entry))
        owners = {owner for each in name_statements(entry) for owner in each.name.path[:-1]}
        if self._spelling.search(replacements) or self._name.last in owners:
            return []
        starts = (each.start() for each in self._spelling.finditer(entry.text))
        if all(_BYSTANDER.search(entry.text, max(start - 120, 0), start) for start in starts):
            return []
        return [NameStep(NameStatement(self._name, NameEvent.REMOVED, is_certain=False), found)]

    def _removals_of_plural(self) -> list[NameStep]:
        """Maintainers mistype too: pip's notes remove `--install-option` as `--install-options`."""
        return [
            NameStep(replace(statement, is_certain=False), found)
            for found in self._with_its_words
            if f"{self._name.last}s" in found.stored.entry.text and not self._name.last.isalpha()
            for statement in name_statements(found.stored.entry)
            if statement.event is NameEvent.REMOVED and statement.name.last == f"{self._name.last}s"
        ]

    def _by_thing(self, steps: Sequence[NameStep]) -> list[list[NameStep]]:
        """Asked of `fire` alone, the steps may be those of `Kiln.fire` and of `Oven.fire`."""
        things: list[list[NameStep]] = []
        for step in steps if not self._name.path[1:] else ():
            name = step.statement.name
            same = (
                thing
                for thing in things
                if all(self._matcher.likeness(name, other.statement.name) for other in thing)
            )
            if thing := next(same, None):
                thing.append(step)
            else:
                things.append([step])
        return things

    def _is_top_level(self, steps: Sequence[NameStep]) -> bool:
        return any(self._matcher.is_top_level(step.statement.name) for step in steps)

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
        ended = next(
            (place for place, step in enumerate(steps) if step.event is not NameEvent.ADDED), len(steps)
        )
        return steps[ended:]

    def _introduces(self, entry: Entry) -> bool:
        labelled = parse(entry.component or "")
        if labelled and labelled.path[1:] and labelled.path[-2:] == self._name.path[-2:]:
            return entry.kind is Kind.ADDED and not name_statements(entry)  # it stands under its own name
        is_option = self._name.is_parameter or bool(
            re.fullmatch(r"--.+|[a-z\d]+(_[a-z\d]+)+", self._name.last)
        )
        found = self._spelling.search(sentence := first_sentence(entry))
        return bool(
            is_option
            and found
            and may_be(Kind.ADDED, entry)
            and _INTRODUCES.search(sentence[: found.start()])
        )


def _text_of(entry: Entry) -> str:
    return f"{entry.component or ''} {expand_braces(entry.text)}"


def _is_certain(step: NameStep) -> bool:
    """ "Deprecated since 1.2" dates nothing, unless it stands in the notes of 1.2."""
    stated = step.statement.version
    return step.statement.is_certain and (
        not stated or line_of(stated, 3) == line_of(step.found.release.version, 3)
    )


def _one_step(steps: Sequence[NameStep]) -> list[NameStep]:
    """What one entry comes to: "was deprecated and is now removed" is a removal."""
    order = (NameEvent.RESTORED, NameEvent.REMOVED, NameEvent.DEPRECATED, NameEvent.ADDED)
    if not steps:
        return []
    step = min(steps, key=lambda each: (order.index(each.event), -len(each.statement.name.path)))
    replacement = step.statement.replacement or next(
        filter(None, (s.statement.replacement for s in steps)), None
    )
    return [replace(step, statement=replace(step.statement, replacement=replacement))]

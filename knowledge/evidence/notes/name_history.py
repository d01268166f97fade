"""One name through a project's releases: when it was added, deprecated, removed and restored."""

import re
from collections.abc import Iterable, Iterator
from itertools import takewhile

from msgspec.structs import replace

from knowledge.evidence.notes.coverage import unread_since
from knowledge.evidence.notes.name_steps import ENDINGS, NameEntries, NameStep
from knowledge.findings import HINTED, Basis, Doubt, Finding, Rule
from knowledge.index import Index
from knowledge.resolve.versions import Meant
from knowledge.search.features import Candidate
from knowledge.statements.kinds import first_sentence, may_be
from knowledge.statements.names import NameEvent
from knowledge.store.projects import StoredProject
from knowledge.text import tokenizer
from knowledge.text.code_names import CodeName
from knowledge.text.lazy_regex import lazy_regex
from knowledge.types import Kind
from knowledge.versions import Line, line_of, sort_key

_YEARS_TRUSTED = 2  # how far from the notes' last word on a name we still say that a version has it
_FIRST_YEAR = 1970  # a higher first number is a year, and no major version
_DEEPEST_OWNER = 6  # parts of a dotted name
# "will be removed in Kiln 3.0"
_DUE = lazy_regex(r"(?:removed|removal) in (?:[\w-]+[ -]){0,2}v?(\d+(?:\.\d+)*)")
# In "Added a timer to `fire`" the name is only where the addition is. Nor does "use `fire`" add it.
_IS_PLACE = lazy_regex(
    r"\b(?:to|in|on|of|from|when|with|by|us(?:es?|ing)|calls?|(?<!support )for)\b[^,;:(]*$", re.IGNORECASE
)
# "The new `soak` and `fire`"
_IS_NEW = lazy_regex(r"\b[Nn]ew (?:\w+ ){0,2}(?:`[^`]+`,? (?:and )?)*`?[\w.:#]*$")
_OPENS_ITEM = lazy_regex(r"\s*[-*] `?")
_IS_OPTION = lazy_regex(r"\S* (?:option|argument|parameter|flag|setting)\b")


class NameHistory(NameEntries):
    def __init__(self, index: Index, project: StoredProject, name: CodeName) -> None:
        """If the notes never end the name itself, the removal of its module or class ends it too."""
        super().__init__(index, project, name)
        owner = CodeName(name.path[:-1])
        if self.last_of(*ENDINGS) or not owner.path or self._matcher.is_top_level(name):
            return
        if not (owner.path[1:] or owner.last[0].isupper()) or len(owner.path) > _DEEPEST_OWNER:
            return
        inherited = [s for s in NameHistory(index, project, owner).turns() if s.event is not NameEvent.ADDED]
        if inherited and inherited[-1].event is NameEvent.REMOVED:
            self.steps = sorted(self.steps + inherited, key=lambda s: self.timeline.place(s.found.release))

    def first_of(self, event: NameEvent) -> NameStep | None:
        return next((step for step in self.steps if step.event is event), None)

    def last_of(self, *events: NameEvent) -> NameStep | None:
        return next((step for step in reversed(self.turns()) if step.event in events), None)

    def turns(self) -> list[NameStep]:
        return _turns(self.steps)

    def presence(self, version: str) -> tuple[bool | None, Candidate | None]:
        """Whether a version has the name, and the entry that says so or, if none does, comes closest."""
        reached = [(step, self.timeline.includes(version, step.found.release)) for step in self.steps]
        had = [step for step, is_reached in reached if is_reached]
        ahead = [step for step, is_reached in reached if is_reached is False]
        # A line that began before a change may have been given it without a word.
        has_it = bool(had) and had[-1].event is not NameEvent.REMOVED
        for step, is_reached in takewhile(lambda each: not each[1], reversed(reached)):
            if is_reached is None and (not had or (step.event is NameEvent.REMOVED) is has_it):
                return None, step.found
        if not had:
            return (self._is_there_before(ahead[0], version), ahead[0].found) if ahead else (None, None)
        decisive = _turns(had)[-1].found
        if has_it and any(step.event in ENDINGS for step in ahead):
            return True, decisive  # what is yet to be removed is there
        undoing = NameEvent.REMOVED if has_it else NameEvent.RESTORED
        if doubt := self._doubt_between(undoing, had[-1].found, version):
            return None, doubt
        # A removal that was taken back is mostly only put off.
        was_deprecated = any(step.event is NameEvent.DEPRECATED for step in self.steps)
        is_unsure = has_it and was_deprecated and self._may_be_gone(version)
        return None if is_unsure else has_it, decisive

    def last_doubt(self) -> Candidate | None:
        """An entry after the last step that may be its removal."""
        latest = self.timeline.latest()
        is_removed = self.steps and self.steps[-1].event is NameEvent.REMOVED
        if is_removed or not (self.steps and latest and latest.version):
            return None
        return self._doubt_between(NameEvent.REMOVED, self.steps[-1].found, latest.version)

    def findings(self, index: Index, asked: Meant) -> Iterator[Finding | Doubt]:
        timeline = self.timeline
        for version in asked.each:
            has_it = self.presence(version)[0]
            ends = (timeline.place(step.found.release) for step in self.steps if step.event in ENDINGS)
            if has_it and not any(end > timeline.position(version) for end in ends):
                yield Finding.of(version, has_it, Basis.INFERRED, Rule.NAME_STAYS)
                if version == asked.each[-1]:
                    yield from unread_since(index, self.project, self.steps[-1].found.release, version)
            else:
                yield Finding.of(version, has_it, Basis.STATED)
        if not asked.each:
            yield HINTED

    def deciding(self, asked: Meant) -> Candidate:
        found = self.presence(asked.each[-1])[1] if asked.each else None
        return found or self.steps[-1].found

    def replacing(self) -> NameStep | None:
        return next((step for step in reversed(self.steps) if step.replacement), None)

    def first_mention(self) -> tuple[Candidate | None, bool]:
        """The first entry to spell it, if that may be an addition, and whether it plainly adds this name."""
        last = self.name.last
        first = next((each for each in self.mentions if last in each.stored.entry.text), None)
        if not first or (first.release != self.mentions[0].release and last.islower()):
            return None, False
        entry = first.stored.entry
        before, _, after = entry.text.partition(last)
        in_sentence = re.split(r"(?<=[.!?])\s|\n", before)[-1]
        is_in_lead = last in first_sentence(entry) or _OPENS_ITEM.fullmatch(in_sentence)
        is_added = may_be(Kind.ADDED, entry) and (is_in_lead or _IS_OPTION.match(after))
        if not (is_added or (_IS_NEW.search(in_sentence) and entry.kind is not Kind.FIXED)):
            return None, False
        is_plain = not _IS_PLACE.search(in_sentence)
        return first, is_plain and not (self.doubts or self.namesakes)

    def left_out(self, text: str) -> list[str]:
        """The words of a text that neither the name nor the entries on its history account for."""
        stated = [first_sentence(step.found.stored.entry) for step in self.steps]
        held = set(tokenizer.terms(" ".join([*stated, self.project.name, *self.name.path, str(self.name)])))
        words = (w for w in text.split() if self.name.last.lstrip("-") not in w and w.count("`") != 1)
        return [word for word in words if not held.issuperset(tokenizer.terms(word)[:1])]

    def is_named_with(self, words: list[str]) -> bool:
        terms = set(tokenizer.terms(" ".join(words)))
        return any(terms.intersection(each.stored.terms.split()) for each in self.mentions)

    def _is_there_before(self, step: NameStep, version: str) -> bool | None:
        """For a version that comes before every step, of which this is the first."""
        if step.event not in ENDINGS:
            return False if step.event is NameEvent.ADDED else None
        is_named = any(self.timeline.includes(version, each.release) for each in self.mentions)
        is_near = self.timeline.years_apart(version, step.found.release) <= _YEARS_TRUSTED
        is_unnamed_since = not self.mentions or self.mentions[0].release == step.found.release
        return is_named or (is_near and is_unnamed_since) or None

    def _doubt_between(self, event: NameEvent, since: Candidate, version: str) -> Candidate | None:
        place = self.timeline.place
        doubts = (step.found for step in self.doubts if step.event is event)
        later = (found for found in doubts if place(found.release) > place(since.release))
        return next((one for one in later if self.timeline.includes(version, one.release) is not False), None)

    def _may_be_gone(self, version: str) -> bool:
        """A deprecated name often goes in a bare "Remove previously deprecated code", as Flask's do."""
        last = max((*self.mentions, self.steps[-1].found), key=lambda each: self.timeline.place(each.release))
        if self.timeline.place(last.release) >= self.timeline.position(version):
            return False
        due = _DUE.search(self.steps[-1].found.stored.entry.text)
        is_due = bool(due and sort_key(due[1]) <= sort_key(version))
        # A later mention may be only a table of what to use instead, so it shows nothing of a new major.
        is_next_major = _major(self.steps[-1].found.release.version) < _major(version) < (_FIRST_YEAR,)
        return is_due or is_next_major or self.timeline.years_apart(version, last.release) > _YEARS_TRUSTED


def _turns(steps: Iterable[NameStep]) -> list[NameStep]:
    """The steps that change something. The notes often repeat a deprecation, or a removal."""
    turns: list[NameStep] = []
    for step in steps:
        before = turns[-1].event if turns else None
        if step.event is NameEvent.ADDED and before is NameEvent.REMOVED:
            turns.append(replace(step, event=NameEvent.RESTORED))
        elif step.event is not before and (not before or step.event is not NameEvent.ADDED):
            turns.append(step)
    return turns


def _major(version: str | None) -> Line:
    """Before 1.0, a project breaks things in its second number."""
    return line_of(version, 1) if line_of(version)[0] else line_of(version)

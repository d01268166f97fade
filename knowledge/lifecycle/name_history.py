"""One name through a project's releases: when it was added, deprecated, removed and restored."""

from msgspec import Struct
from msgspec.structs import astuple, replace

from knowledge.index import Index
from knowledge.lifecycle.backports import includes
from knowledge.lifecycle.evidence import years_apart
from knowledge.lifecycle.name_matching import NameMatcher
from knowledge.lifecycle.name_steps import ENDINGS, NameEvidence, NameReader, NameStep
from knowledge.search.features import Candidate
from knowledge.statements.names import NameEvent
from knowledge.store.projects import StoredProject
from knowledge.text.code_names import CodeName
from knowledge.text.lazy_regex import lazy_regex
from knowledge.versions import Line, line_of, sort_key

_YEARS_TRUSTED = 2  # how far from the notes' last word on a name we still say that a version has it
_FIRST_YEAR = 1970  # a higher first number is a year, and no major version
_DEEPEST_OWNER = 6  # parts of a dotted name
# "will be removed in Kiln 3.0"
_DUE = lazy_regex(r"(?:removed|removal) in (?:[\w-]+[ -]){0,2}v?(\d+(?:\.\d+)*)")


class Presence(Struct, frozen=True):
    """Whether a version has a name. If the notes do not settle it, `found` is what comes closest."""

    included: bool | None
    found: Candidate | None


class NameHistory(NameEvidence, frozen=True):
    @classmethod
    def of(cls, index: Index, project: StoredProject, name: CodeName) -> "NameHistory":
        """If the notes never end the name itself, the removal of its module or class ends it too."""
        history = cls(*astuple(NameReader(index, project, name).read()))
        owner = CodeName(name.path[:-1])
        if history.last_of(*ENDINGS) or not owner.path or NameMatcher(project).is_top_level(name):
            return history
        if not (owner.path[1:] or owner.last[0].isupper()) or len(owner.path) > _DEEPEST_OWNER:
            return history
        inherited = [s for s in cls.of(index, project, owner).turns() if s.event is not NameEvent.ADDED]
        if not inherited or inherited[-1].event is not NameEvent.REMOVED:
            return history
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
            comeback = self._doubt_between(NameEvent.RESTORED, had[-1].found, version)
            return Presence(None, comeback) if comeback else Presence(False, decisive.found)
        if any(step.event in ENDINGS for step in ahead):
            return Presence(True, decisive.found)  # what is yet to be removed is there
        if doubt := self._doubt_between(NameEvent.REMOVED, had[-1].found, version):
            return Presence(None, doubt)
        # A removal that was taken back is mostly only put off.
        was_deprecated = any(step.event is NameEvent.DEPRECATED for step in had)
        return Presence(None if was_deprecated and self._may_be_gone(version) else True, decisive.found)

    def last_doubt(self) -> Candidate | None:
        """An entry after the last step that may be its removal."""
        latest = self.timeline.latest()
        is_removed = self.steps and self.steps[-1].event is NameEvent.REMOVED
        if is_removed or not (self.steps and latest and latest.version):
            return None
        return self._doubt_between(NameEvent.REMOVED, self.steps[-1].found, latest.version)

    def _before_any_step(self, version: str, step: NameStep | None) -> Presence:
        if step and step.event is NameEvent.ADDED:
            return Presence(False, step.found)
        named = [each for each in self.mentions if includes(version, [each.release], self.timeline)]
        if step and step.event in ENDINGS:
            is_near = years_apart(version, step.found.release, self.timeline) <= _YEARS_TRUSTED
            is_unnamed_since = not self.mentions or self.mentions[0].release == step.found.release
            return Presence(True if named or (is_near and is_unnamed_since) else None, step.found)
        return Presence(None, step.found if step else None)

    def _doubt_between(self, event: NameEvent, since: Candidate, version: str) -> Candidate | None:
        place = self.timeline.place
        doubts = (step.found for step in self.doubts if step.event is event)
        later = (found for found in doubts if place(found.release) > place(since.release))
        return next((found for found in later if includes(version, [found.release], self.timeline)), None)

    def _may_be_gone(self, version: str) -> bool:
        """A deprecated name often goes in a bare "Remove previously deprecated code", as Flask's do."""
        last = max((*self.mentions, self.steps[-1].found), key=lambda each: self.timeline.place(each.release))
        if self.timeline.place(last.release) >= self.timeline.position(version):
            return False
        due = _DUE.search(self.steps[-1].found.stored.entry.text)
        is_due = bool(due and sort_key(due[1]) <= sort_key(version))
        # A later mention may be only a table of what to use instead, so it shows nothing of a new major.
        is_next_major = _major(self.steps[-1].found.release.version) < _major(version) < (_FIRST_YEAR,)
        return is_due or is_next_major or years_apart(version, last.release, self.timeline) > _YEARS_TRUSTED


def _major(version: str | None) -> Line:
    """Before 1.0, a project breaks things in its second number."""
    return line_of(version, 1) if line_of(version)[0] else line_of(version)

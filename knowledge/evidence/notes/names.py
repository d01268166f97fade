"""What the notes say of one name in code."""

import re
from collections.abc import Iterator
from functools import cache

import msgspec

from knowledge.evidence.notes.coverage import unread_since
from knowledge.findings import HINTED, Basis, Doubt, Finding, Rule
from knowledge.index import Index
from knowledge.lifecycle.name_history import NameHistory
from knowledge.lifecycle.name_matching import NameMatcher
from knowledge.lifecycle.name_steps import ENDINGS, NameStep, projects_naming
from knowledge.lifecycle.similarity import distinctive_terms
from knowledge.query import OneThing, Subject
from knowledge.questions import lexicon
from knowledge.resolve.context import Context
from knowledge.resolve.versions import Meant
from knowledge.search.features import Candidate
from knowledge.statements.kinds import first_sentence, may_be
from knowledge.store.projects import StoredProject
from knowledge.text import tokenizer
from knowledge.text.code_names import CodeName, parse
from knowledge.text.lazy_regex import lazy_regex
from knowledge.types import Kind

_MOST_PROJECTS = 12  # that are read for a name, when the question names none
_LONGEST_PHRASE = 4  # words; "the Neptune logger" is a name, and a longer subject describes a change
_OF_ERRORS = "AttributeError ImportError ModuleNotFoundError TypeError object unexpected unrecognized such"
_OF_ANY_NAME = ("available", "replace", "gone", "need")  # classes of words
# In "Added a timer to `fire`" the name is only where the addition is. Nor does "use `fire`" add it.
_IS_PLACE = lazy_regex(
    r"\b(?:to|in|on|of|from|when|with|by|us(?:es?|ing)|calls?|(?<!support )for)\b[^,;:(]*$", re.IGNORECASE
)
# "The new `soak` and `fire`"
_IS_NEW = lazy_regex(r"\b[Nn]ew (?:\w+ ){0,2}(?:`[^`]+`,? (?:and )?)*`?[\w.:#]*$")
_OPENS_ITEM = lazy_regex(r"\s*[-*] `?")
_IS_OPTION = lazy_regex(r"\S* (?:option|argument|parameter|flag|setting)\b")


class NameTrack(msgspec.Struct, frozen=True):
    project: StoredProject
    name: CodeName
    history: NameHistory

    def findings(self, index: Index, asked: Meant) -> Iterator[Finding | Doubt]:
        history, timeline = self.history, self.history.timeline
        for version in asked.each:
            has_it = history.presence(version).included
            ends = (timeline.place(step.found.release) for step in history.steps if step.event in ENDINGS)
            if has_it and not any(end > timeline.position(version) for end in ends):
                yield Finding.of(version, has_it, Basis.INFERRED, Rule.NAME_STAYS)
                if version == asked.each[-1]:
                    yield from unread_since(index, self.project, history.steps[-1].found.release, version)
            else:
                yield Finding.of(version, has_it, Basis.STATED)
        if not asked.each:
            yield HINTED

    def deciding(self, asked: Meant) -> Candidate:
        found = self.history.presence(asked.each[-1]).found if asked.each else None
        return found or self.history.steps[-1].found

    def replacing(self) -> NameStep | None:
        return next((step for step in reversed(self.history.steps) if step.statement.replacement), None)

    def first_mention(self) -> tuple[Candidate | None, bool]:
        """The first entry to spell it, if that may be an addition, and whether it plainly adds this name."""
        last = self.name.last
        first = next((each for each in self.history.mentions if last in each.stored.entry.text), None)
        if not first or (first.release != self.history.mentions[0].release and last.islower()):
            return None, False
        entry = first.stored.entry
        before, _, after = entry.text.partition(last)
        in_sentence = re.split(r"(?<=[.!?])\s|\n", before)[-1]
        is_in_lead = last in first_sentence(entry) or _OPENS_ITEM.fullmatch(in_sentence)
        is_added = may_be(Kind.ADDED, entry) and (is_in_lead or _IS_OPTION.match(after))
        if not (is_added or (_IS_NEW.search(in_sentence) and entry.kind is not Kind.FIXED)):
            return None, False
        is_plain = not _IS_PLACE.search(in_sentence)
        return first, is_plain and not (self.history.doubts or self.history.namesakes)

    def left_out(self, text: str) -> list[str]:
        """The words of a text that neither the name nor the entries on its history account for."""
        stated = [first_sentence(step.found.stored.entry) for step in self.history.steps]
        held = set(tokenizer.terms(" ".join([*stated, self.project.name, *self.name.path, str(self.name)])))
        words = (w for w in text.split() if self.name.last.lstrip("-") not in w and w.count("`") != 1)
        return [word for word in words if not held.issuperset(tokenizer.terms(word)[:1])]

    def is_named_with(self, words: list[str]) -> bool:
        terms = set(tokenizer.terms(" ".join(words)))
        return any(terms.intersection(each.stored.terms.split()) for each in self.history.mentions)


def name_in(subject: Subject) -> CodeName | None:
    if subject.names:
        return parse(subject.names[0])
    words = telling(subject.words.split())
    phrase = " ".join(words).strip("`?!.,")
    is_plain = all(word.replace("-", "").isalnum() for word in phrase.split())
    is_name = is_plain and phrase in subject.words and 0 < len(words) <= _LONGEST_PHRASE
    return CodeName((phrase,)) if is_name else None


def telling(words: list[str]) -> list[str]:
    """Without what a question may say of a name, and still be about nothing else."""
    return [word for word in words if distinctive_terms(word) - _filler()]


def track_of(context: Context, query: OneThing, name: CodeName) -> NameTrack | None:
    """None unless the notes of just one project speak of the name."""
    projects = _projects(context, query, name)
    tracks = [NameTrack(each, name, NameHistory.of(context.index, each, name)) for each in projects]
    named = [track for track in tracks if track.history.mentions or track.history.namesakes]
    tracks = [track for track in tracks if track.history.steps] or named
    tracks = [track for track in tracks if track.project.id in context.preferred] or tracks
    return tracks[0] if len(tracks) == 1 else None


def _projects(context: Context, query: OneThing, name: CodeName) -> list[StoredProject]:
    if named := context.named(query):
        return [named]
    ids = projects_naming(context.index, name) & context.directory.by_id.keys()
    naming = [context.directory.by_id[each] for each in sorted(ids)]
    owners = [each for each in naming if name.path[1:] and NameMatcher(each).is_package(name.path[0])]
    return owners or (naming if len(naming) <= _MOST_PROJECTS else [])


@cache
def _filler() -> set[str]:
    classes = (word for word, name in lexicon.word_classes().items() if name in _OF_ANY_NAME)
    words = [_OF_ERRORS, *lexicon.words("exact_words"), *classes, "call safe last there"]
    return set(tokenizer.terms(" ".join(words)))

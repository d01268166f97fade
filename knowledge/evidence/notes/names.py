"""Which name in code a question is about, and whose notes tell of it."""

from functools import cache

from knowledge.evidence.notes.name_history import NameHistory
from knowledge.evidence.notes.name_matching import NameMatcher
from knowledge.evidence.notes.name_steps import projects_naming
from knowledge.query import OneThing, Subject
from knowledge.questions import lexicon
from knowledge.resolve.context import Context
from knowledge.statements.topics import distinctive_terms
from knowledge.store.projects import StoredProject
from knowledge.text import tokenizer
from knowledge.text.code_names import CodeName, parse

_MOST_PROJECTS = 12  # that are read for a name, when the question names none
_LONGEST_PHRASE = 4  # words; "the Neptune logger" is a name, and a longer subject describes a change
_OF_ERRORS = "AttributeError ImportError ModuleNotFoundError TypeError object unexpected unrecognized such"
_OF_ANY_NAME = ("available", "replace", "gone", "need")  # classes of words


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


def history_of(context: Context, query: OneThing, name: CodeName) -> NameHistory | None:
    """None unless the notes of just one project speak of the name."""
    every = [NameHistory(context.index, project, name) for project in _projects(context, query, name)]
    found = [each for each in every if each.steps] or [e for e in every if e.mentions or e.namesakes]
    found = [each for each in found if each.project.id in context.preferred] or found
    return found[0] if len(found) == 1 else None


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

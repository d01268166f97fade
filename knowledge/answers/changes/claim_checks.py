"""Reasons not to claim the best entry of a search, however sure the ranking is of it."""

from dataclasses import replace

from knowledge.answers.changes.asked_version import ends_of, version_meant
from knowledge.classify import first_sentence, is_removal, may_be, says_removed
from knowledge.index import Index
from knowledge.lifecycle.evidence import keys_with_all, read_oldest_first
from knowledge.lifecycle.similarity import distinctive_terms, endings
from knowledge.questions.intent import LATEST, Asks, Intent, QuestionType
from knowledge.search.features import Candidate
from knowledge.store.projects import ProjectRegistry, StoredProject, name_key
from knowledge.text import platforms, tokenizer
from knowledge.types import Entry, Kind

_ENDINGS = (Kind.REMOVED, Kind.DEPRECATED)


def kind_wanted(intent: Intent) -> Kind | None:
    """Without a verb, "is 2.6 affected by X?" still wants a fix, and "does 2.6 have X?" a feature."""
    if intent.is_about_fault:
        return Kind.FIXED
    return intent.expected_kind or (Kind.ADDED if intent.asks is Asks.WHETHER else None)


def exact_names(intent: Intent, directory: ProjectRegistry) -> list[str]:
    """The names that the right entry must have. A fix seldom names the exception that the fault raised."""
    is_fault = kind_wanted(intent) is Kind.FIXED
    names = (name for name in intent.names if name_key(name) not in directory.by_key)
    exact = [name for name in names if not (is_fault and name.endswith(("Error", "Exception")))]
    # In "is validator deprecated?" the one word is a name, and `get_validators` is another.
    if not exact and intent.expected_kind in _ENDINGS and len(distinctive_terms(intent.subject)) == 1:
        return [word for word in tokenizer.TOKEN.findall(intent.subject) if distinctive_terms(word)][:1]
    return exact


def is_beside_the_point(entry: Entry, intent: Intent) -> bool:
    """That something was added is no answer to when it was removed. Nor is a fix to when it was added."""
    if intent.asks in (Asks.MINIMUM, Asks.LAST):
        return True  # only a name's or a platform's history gives these
    if intent.asks is Asks.REPLACEMENT and not any(may_be(kind, entry) for kind in _ENDINGS):
        return True
    if intent.type is QuestionType.SUPPORT and not _announces_platform(entry, intent):
        return True
    if entry.kind is Kind.DOCS:
        return not any(word.startswith("doc") for word in tokenizer.words(intent.subject))
    if intent.asks_introduction and entry.kind is Kind.FIXED:
        return not may_be(Kind.ADDED, replace(entry, kind=Kind.CHANGED))
    if intent.expected_kind is Kind.DEPRECATED and intent.asks is Asks.WHEN and says_removed(entry):
        return True
    if intent.expected_kind in _ENDINGS:
        return entry.kind is Kind.ADDED and not any(endings(entry, intent.expected_kind))
    return intent.asks_introduction and entry.kind is Kind.REMOVED and says_removed(entry)


def _announces_platform(entry: Entry, intent: Intent) -> bool:
    """Many entries name a platform. One that we could not parse counts only if it opens by adding it."""
    key = platforms.key_of(intent.platform)
    is_named = any(each.platform == key for each in platforms.mentions(first_sentence(entry), [key]))
    return is_named and intent.expected_kind not in _ENDINGS and may_be(Kind.ADDED, entry)


def later_removal(index: Index, project: StoredProject, best: Candidate, intent: Intent) -> Candidate | None:
    """An entry that may undo a "yes, it has it": a removal, by that version, with all of the subject."""
    timeline, terms = index.catalog.timeline(project), distinctive_terms(intent.subject)
    asked = version_meant(intent.user_version or LATEST, timeline)
    if kind_wanted(intent) is not Kind.ADDED or not asked:
        return None
    last = timeline.position((ends_of(asked, timeline) or [asked])[-1])
    with_subject = read_oldest_first(index, project, keys_with_all(index, terms, project.id))
    for later in reversed(with_subject):
        entry = later.stored.entry
        if timeline.place(best.release) < timeline.place(later.release) <= last and is_removal(entry):
            things = " ".join(topic.thing for topic in endings(entry, Kind.REMOVED))
            if terms <= set(tokenizer.terms(things)):
                return later
    return None

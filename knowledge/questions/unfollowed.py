"""Noticing that a question is about a project that is not followed."""

from knowledge.index import Index
from knowledge.questions.classifier import ONE_CHANGE, Label
from knowledge.questions.project_mentions import is_well_known
from knowledge.questions.tokens import PROJECT, Phrase, Word, as_typed
from knowledge.search import spelling
from knowledge.text import platforms, tokenizer

_NEEDS_NO_PROJECT = (Label.PROJECTS, Label.WHAT_TO_UPGRADE, Label.THANKS, Label.HELP, Label.OTHER)
_LANGUAGES = ("python", "node.js", "go", "rust", "java", "ruby", "php", "typescript")
_BEFORE_A_PLATFORM = ("with", "on", "support", "removed", "for")
_LONGEST_NAME = 2  # words
_LONGEST_SUBJECT = 3  # words; in a longer one, "in Jupyter" is where a fault shows rather than whose it is


def unfollowed_project(phrase: Phrase, label: Label, index: Index) -> str:
    """The name that stands where a project's would, or "" if there is none."""
    if label in _NEEDS_NO_PROJECT:
        return ""
    if any(word.project for word in phrase.words):
        return _acting_on_a_followed_one(phrase) if label in ONE_CHANGE else ""
    return _of_one_change(phrase, label, index) if label in ONE_CHANGE else _of_releases(phrase, label)


def _acting_on_a_followed_one(phrase: Phrase) -> str:
    """ "Does pandas 2.2 support numpy 2?" is for pandas's notes to answer, and not numpy's."""
    for place, word in enumerate(phrase.words):
        if word.project:
            break
        verb = next((later for later in phrase.after(place).words if not later.version), word)
        is_mutual = verb.word_class in ("work", "still") and not phrase.has_class("support")
        if is_well_known(word.tag) and _is_grammatical_subject(phrase, place) and not is_mutual:
            return "" if word.platform in _LANGUAGES else _name(word)
    return ""


def _of_one_change(phrase: Phrase, label: Label, index: Index) -> str:
    """A search names many things, so only a name that stands as the owner of the change counts."""
    is_short = len(phrase.telling) <= _LONGEST_SUBJECT
    for place, word in enumerate(phrase.words):
        if not word.is_telling or word.version:
            continue
        name = word.tag.partition(".")[0] if word.is_name else word.tag  # django.urls
        before, after = phrase.at(place - 1), phrase.at(place + 1)
        is_owner = _is_grammatical_subject(phrase, place) or (place == 0 and word.typed.endswith(":"))
        ends_there = after.clause != word.clause or not after.is_telling
        is_place = before.word_class in ("in", "from") and ends_there
        is_asked_about = after.version and label is Label.HAS and before.word_class not in _BEFORE_A_PLATFORM
        is_owner = is_owner or (label is Label.AFFECTED and before.tag == "is" and bool(after.version))
        if word.platform in _LANGUAGES:
            if is_owner:
                return name
        elif is_well_known(name):
            is_stranger = (is_short or place == 0) and not _is_in_notes(name, index)
            if is_owner or is_asked_about or is_stranger or (is_place and is_short):
                return name
        elif not word.is_name and not platforms.is_platform(name) and (is_owner or is_place):
            speaks_of_versions = after.version or (is_owner and any(other.version for other in phrase.words))
            if (is_owner and after.version) or (speaks_of_versions and _is_unheard_of(name, index)):
                return _name(word)
    return ""


def _of_releases(phrase: Phrase, label: Label) -> str:
    places = [
        place
        for place, word in enumerate(phrase.words)
        if word.is_telling and not word.version and (not word.is_workplace or is_well_known(word.tag))
    ]
    if known := [place for place in places if is_well_known(phrase.at(place).tag)]:
        return _name(phrase.at(known[0]))
    versioned = [place for place in places if phrase.at(place + 1).version]
    if versioned and not phrase.up_to(versioned[0]).versions:
        places = [place for place in places if versioned[0] - _LONGEST_NAME < place <= versioned[0]]
    elif not places or places[-1] - places[0] >= _LONGEST_NAME:
        return ""
    elif label is Label.LIST and (
        phrase.at(places[0] - 1).tag not in ("in", "of", "did") or phrase.up_to(places[0]).versions
    ):
        return ""  # elsewhere in a question for a list, the words are its topic
    return _name(*(phrase.at(place) for place in places))


def _is_grammatical_subject(phrase: Phrase, place: int) -> bool:
    """As in "when did Loom drop it?" and "which Loom version added it?"."""
    before, after = phrase.at(place - 1), phrase.at(place + 1)
    if before.word_class in ("what", "latest", "last", "first") and after.word_class == "version":
        return after.tag != PROJECT and phrase.at(place + 2).word_class not in ("does", "is", "for")
    is_perfect = before.tag == "has" and phrase.at(place - 2).tag in ("", "when")
    return is_perfect or before.tag in ("did", "does", "will")


def _is_in_notes(name: str, index: Index) -> bool:
    return bool(index.fts.frequencies(tokenizer.terms(name)[:1]))


def _is_unheard_of(name: str, index: Index) -> bool:
    return not _is_in_notes(name, index) and not spelling.corrections(name, index.fts)


def _name(*words: Word) -> str:
    return as_typed(words).strip(":;`'\"()").removesuffix("'s")

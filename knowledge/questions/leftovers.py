"""The words that fill no slot in a question for a list: its topic, or else words not understood."""

from collections.abc import Collection, Sequence
from itertools import groupby

from knowledge.questions import lexicon
from knowledge.questions.tokens import PROJECT, VERSION, Phrase, Word

_CLASSES_BEFORE = ("about", "for", "on", "in", "with", "affected", "only")  # "about glaze"
_CLASSES_AFTER = ("changes", "support", "work", "new")  # "glaze changes"
_WORDS_AFTER = ("related", "specific", "stuff", "side", "users", "wise", "bits", "parts")
_OWN_THINGS = ("service", "app", "repo", "team", "backend")
_VERB_CLASSES = ("fix", "add", "removed", "deprecated")


def topic_and_unread(
    phrase: Phrase, spent: Collection[int], projects: Sequence[str]
) -> tuple[list[Word], list[Word]]:
    """The topic, and the words that were not understood. `spent` has the places of those that name kinds."""
    # A clause with no slot in it gives a reason or sets the scene, and cannot change what is asked for.
    with_slots = {word.clause for place, word in enumerate(phrase.words) if place in spent or word.is_slot}
    topic: list[Word] = []
    unread: list[Word] = []
    for run in _runs(phrase, spent, projects):
        words = [phrase.at(place) for place in run]
        if _is_topic(phrase, run, spent):
            topic += [Word("and", "and"), *words] if topic else words
        elif _may_change_question(words, with_slots) and not _names_our_own(phrase, run):
            unread += [word for word in words if not word.is_workplace]
    return topic, unread


def _may_change_question(words: Sequence[Word], with_slots: Collection[int]) -> bool:
    """Background cannot, unless it has a version that nothing else took."""
    if any(word.tag == VERSION or (word.tag[0].isdigit() and not word.owner) for word in words):
        return True
    is_near_slot = words[0].clause in with_slots or not with_slots
    return words[0].asks and (is_near_slot or any(word.version for word in words))


def _names_our_own(phrase: Phrase, run: Sequence[int]) -> bool:
    """As "the billing service" does."""
    article, noun = phrase.at(run[0] - 1).tag, phrase.at(run[-1]).tag
    return len(run) == 2 and article in ("the", "our", "my") and noun in _OWN_THINGS


def _runs(phrase: Phrase, spent: Collection[int], projects: Sequence[str]) -> list[list[int]]:
    """The places of the words left over, in unbroken runs such as "glaze and door sensor"."""

    def is_left(place: int) -> bool:
        word = phrase.at(place)
        is_other_project = word.tag == PROJECT and word.project and word.project.name not in projects
        is_other_version = word.tag == VERSION and word.owner not in ("", *projects)
        return place not in spent and bool(word.is_telling or is_other_project or is_other_version)

    def is_in_run(place: int) -> bool:
        if phrase.at(place).word_class == "and":
            return is_left(place - 1) and is_left(place + 1)
        is_noun = phrase.at(place).tag in lexicon.words("nouns") and place not in spent
        qualifies = place + 1 in spent or phrase.at(place + 1).word_class == "changes"  # "build fixes"
        return is_left(place) or (is_noun and (is_left(place + 1) or qualifies))

    groups = groupby(range(len(phrase.words)), lambda place: (is_in_run(place), phrase.at(place).clause))
    return [list(places) for (is_run, _), places in groups if is_run]


def _is_topic(phrase: Phrase, run: Sequence[int], spent: Collection[int]) -> bool:
    words, previous = [phrase.at(place) for place in run], phrase.at(run[0] - 1)
    if all(place in run or word.is_slot for place, word in enumerate(phrase.words)):
        return run[0] > 0  # "kiln 2.7 glaze"
    if not words[0].asks and phrase.asking.says("about_it"):  # "we use the timer: what changed about it?"
        return any(word.is_name for word in words) or not any(word.is_name for word in phrase.words)
    if [word.tag[:6] for word in words] == ["revert"]:
        return True
    if words[0].tag.startswith("/") or words[-1].typed.endswith(":"):
        return False  # Dependabot's "chore(deps): bump kiln in /services/api"
    if previous.tag in ("our", "my") or phrase.at(run[0] - 2).tag in ("our", "my"):
        return False  # "for our nightly job"
    if (previous.tag, phrase.at(run[-1] + 1).tag) == (PROJECT, VERSION) and words[0].tag.isalpha():
        return not words[0].tag.endswith(("ing", "ed"))  # "kiln cli 2.6"
    has_article = previous.tag == "the" or previous.typed.endswith("'s")
    start = run[0] - 1 - has_article
    before, is_scene = phrase.at(start), all(word.is_workplace for word in words)
    if _qualifies_entries(phrase, run, spent, before):
        return not (is_scene and phrase.at(run[-1] + 1).word_class in ("work", "support"))
    if is_scene or before.clause != words[0].clause:  # "about docker", but not "to worry about in prod"
        return before.word_class == "about" and phrase.at(start - 1).word_class != "risk"
    follows_entries = start - 1 in spent or phrase.at(start - 1).word_class in (*_CLASSES_AFTER, "does")
    if before.word_class in _CLASSES_BEFORE or (before.tag == "to" and follows_entries):  # "fixes to glaze"
        return True
    return any(word.is_name for word in words)


def _qualifies_entries(phrase: Phrase, run: Sequence[int], spent: Collection[int], before: Word) -> bool:
    """As in "glaze fixes" and "any glaze fixed", but not "will planning break it?"."""
    after = phrase.at(run[-1] + 1)
    if after.clause != phrase.at(run[-1]).clause:
        return False
    if run[-1] + 1 not in spent:
        return after.word_class in _CLASSES_AFTER or after.tag in _WORDS_AFTER
    is_verb = after.word_class in _VERB_CLASSES or after.tag in ("break", "breaks", "broke")
    return not is_verb or before.word_class in ("any", "what")

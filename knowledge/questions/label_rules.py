"""Which kinds of question the slots allow. The classifier chooses only among these."""

from collections.abc import Iterator, Sequence

from knowledge.query import Period
from knowledge.questions import lexicon
from knowledge.questions.classifier import ONE_CHANGE, Label
from knowledge.questions.one_thing import PASTED_ERROR, reports_missing_name
from knowledge.questions.tokens import PROJECT, VERSION, Phrase
from knowledge.types import Kind

_RISKS = ((Kind.SECURITY,), (Kind.BREAKING, Kind.REMOVED))
_LACKING_CLASSES = ("missing", "open", "vulnerable", "affected", "we", "need", "pinned", "since", "all")
# These labels are possible only with a word of one of these classes.
_NEEDED_CLASSES = {
    Label.LAST: ("last", "latest", "before", "pinned", "to", "still", "should", "can", "newer"),
    Label.LATEST: ("latest", "last", "newer", "version", "released"),
    Label.FIRST: ("first",),
    Label.DATE: ("when", "date", "released", "available", "there"),
    Label.YANKED: ("yanked",),
    Label.RELEASES: ("versions", "version", "before", "since"),
    Label.LINK: ("link", "where"),
    Label.NEXT: ("next", "will"),
    Label.PROJECTS: ("projects", "follow"),
    Label.OUR_VERSION: ("we", "who", "use", "pinned"),
    Label.WHAT_TO_UPGRADE: ("upgrade", "newer", "priority"),
    Label.THANKS: ("thanks", "safe", "notable", "has"),
    Label.HELP: ("hello", "help", "you", "how"),
}


def possible_labels(question: str, phrase: Phrase, refs: Sequence[str], period: Period | None) -> list[Label]:
    is_pasted = PASTED_ERROR.search(question) or reports_missing_name(question)
    names_thing = any(word.is_name or word.rest for word in phrase.words)
    if names_thing and not refs and phrase.asking.says("asks_replacement"):
        return [Label.REPLACEMENT]
    if phrase.asking.says("asks_newest") or phrase.says("held_back"):
        return [Label.LATEST]
    if phrase.asking.says("one_fault") and not phrase.has_class("any", "all", "list", "changes"):
        return list(ONE_CHANGE)
    if refs or is_pasted or phrase.says("asks_which_release") or not (phrase.words or period):
        return list(ONE_CHANGE)
    if phrase.says("asks_opinion") and not phrase.has_class("latest", "released", "new", "changes"):
        return [Label.OTHER]
    if phrase.says("moves_a_pin") and not phrase.says("flaws"):
        return [Label.UPGRADE]  # that no advisory is against it would be a false all-clear
    on_platform = any(word.version and word.tag != VERSION for word in phrase.words)
    if on_platform and phrase.at(0).word_class in ("is", "does", "can", "will") and phrase.says("runs_on"):
        return list(ONE_CHANGE)
    if on_platform and phrase.says("newest_for"):
        return [Label.LAST]
    if phrase.at(0).word_class == "who":  # notes say what and when, and seldom who
        names_something = PROJECT in phrase.tags or phrase.telling
        return [Label.FIND, Label.OTHER, Label.OUR_VERSION if names_something else Label.HELP]
    if phrase.says("asks_if_we_use") and not any(word.is_name or word.version for word in phrase.words):
        return [Label.OUR_VERSION]
    if phrase.tags.split()[:-1] == [PROJECT, VERSION] and phrase.at(2).is_telling and not names_thing:
        return [Label.LIST]  # "kiln 2.7 glaze"
    if phrase.says("bare_names") and not period:
        return [Label.LATEST]
    ruled_out = set(_ruled_out(phrase))
    return [label for label in Label if label not in ruled_out]


def _ruled_out(phrase: Phrase) -> Iterator[Label]:
    yield from (label for label, classes in _NEEDED_CLASSES.items() if not phrase.has_class(*classes))
    if phrase.versions or PROJECT in phrase.tags:
        yield from (Label.THANKS, Label.HELP, Label.PROJECTS, Label.WHAT_TO_UPGRADE)
    if phrase.has_class("summary", "changes", "risk") or phrase.says("asks_for_contents"):
        yield from (Label.LATEST, Label.FIRST, Label.DATE, Label.RELEASES)
    if phrase.asking.has_class("first") and not phrase.asking.has_class("last", "latest"):
        yield Label.LAST
    if phrase.has_class("summary") and phrase.versions:
        yield from (Label.OTHER, Label.NEXT, Label.OUR_VERSION, Label.YANKED)
    if phrase.says("newest_entry") and not phrase.says("newest_release"):
        yield Label.LATEST
    has_verb = phrase.has_class("fix", "add", "removed", "deprecated", "replace", "affected")
    asks_when = PROJECT in phrase.tags and phrase.has_class("when", "version", "since")
    if has_verb or (asks_when and not phrase.says("end_of_life")):
        yield Label.OTHER
    if _is_plainly_about_releases(phrase) or _asks_only_of_risks(phrase):
        yield from ONE_CHANGE
    if not _may_look_forward(phrase):
        yield Label.VULNERABLE
    elif phrase.says("flaws") and len(phrase.versions) == 1 and not phrase.says("fixes_made"):
        # Read as a list, "any CVEs in 2.6?" would give an all-clear for a version that is exposed.
        yield from (Label.LIST, Label.UPGRADE)


def _asks_only_of_risks(phrase: Phrase) -> bool:
    """As "any breaking changes?" does, whatever the background says."""
    asking = phrase.asking
    if not (phrase.versions or phrase.has_class("we")) or not asking.has_class("any", "what", "there"):
        return False
    is_bare = all(word.is_workplace for word in asking.telling) and not asking.says("plainly_points_back")
    return is_bare and any(lexicon.kind_phrases()[kinds].search(asking.tags) for kinds in _RISKS)


def _may_look_forward(phrase: Phrase) -> bool:
    if phrase.says("fixes_made"):
        return phrase.has_class(*_LACKING_CLASSES)
    says_security = lexicon.kind_phrases()[Kind.SECURITY,].search(phrase.tags)
    return bool(says_security) or phrase.has_class("vulnerable", "safe", "open")


def _is_plainly_about_releases(phrase: Phrase) -> bool:
    """It asks about a release, and has no word that could be the subject of a search."""
    has_platform = any(word.platform for word in phrase.words)
    if has_platform or not all(word.is_workplace for word in phrase.telling) or phrase.says("the_fix"):
        return False
    if VERSION not in phrase.tags:
        return phrase.says("asks_for_contents")
    if phrase.has_class("summary", "changes", "risk", "versus") or f"{VERSION} to {VERSION}" in phrase.tags:
        return True
    # "Is it in kiln 2.7?" takes its subject from before, and in "does kiln support 3.9?" the number is one.
    may_search = phrase.has_class("it", "support", "work", "removed", "need", "on", "with", "affected")
    return PROJECT in phrase.tags and not phrase.telling and not may_search

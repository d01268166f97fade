"""Which kinds of question the slots allow. The classifier chooses only among these."""

from knowledge.questions import lexicon
from knowledge.questions.classifier import ONE_CHANGE, Label
from knowledge.questions.one_thing import PASTED_ERROR, reports_missing_name
from knowledge.questions.tokens import PROJECT, VERSION, Phrase
from knowledge.types import Kind

_RISKS = ((Kind.SECURITY,), (Kind.BREAKING, Kind.REMOVED))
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


def possible_labels(question: str, phrase: Phrase, *, has_ref: bool, has_period: bool) -> list[Label]:
    is_pasted = PASTED_ERROR.search(question) or reports_missing_name(question)
    names_thing = any(word.is_name or word.rest for word in phrase.words)
    if names_thing and not has_ref and phrase.asking.says("asks_replacement"):
        return [Label.REPLACEMENT]
    if phrase.asking.says("asks_newest") or phrase.says("held_back"):
        return [Label.LATEST]
    if phrase.asking.says("one_fault") and not phrase.has_class("any", "all", "list", "changes"):
        return list(ONE_CHANGE)
    if has_ref or is_pasted or phrase.says("asks_which_release") or not (phrase.words or has_period):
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
        names_something = PROJECT in phrase.tags or any(word.is_telling for word in phrase.words)
        return [Label.FIND, Label.OTHER, Label.OUR_VERSION if names_something else Label.HELP]
    if phrase.says("asks_if_we_use") and not any(word.is_name or word.version for word in phrase.words):
        return [Label.OUR_VERSION]
    if phrase.tags.split()[:-1] == [PROJECT, VERSION] and phrase.at(2).is_telling and not names_thing:
        return [Label.LIST]  # "kiln 2.7 glaze"
    if phrase.says("bare_names") and not has_period:
        return [Label.LATEST]
    ruled_out = {label for label, classes in _NEEDED_CLASSES.items() if not phrase.has_class(*classes)}
    if VERSION in phrase.tags or PROJECT in phrase.tags:
        ruled_out |= {Label.THANKS, Label.HELP, Label.PROJECTS, Label.WHAT_TO_UPGRADE}
    if phrase.has_class("summary", "changes", "risk") or phrase.says("asks_for_contents"):
        ruled_out |= {Label.LATEST, Label.FIRST, Label.DATE, Label.RELEASES}
    if phrase.asking.has_class("first") and not phrase.asking.has_class("last", "latest"):
        ruled_out.add(Label.LAST)
    if phrase.has_class("summary") and VERSION in phrase.tags:
        ruled_out |= {Label.OTHER, Label.NEXT, Label.OUR_VERSION, Label.YANKED}
    if phrase.says("newest_entry") and not phrase.says("newest_release"):
        ruled_out.add(Label.LATEST)
    if phrase.has_class("fix", "add", "removed", "deprecated", "replace", "affected") or (
        PROJECT in phrase.tags
        and phrase.has_class("when", "version", "since")
        and not phrase.says("end_of_life")
    ):
        ruled_out.add(Label.OTHER)
    if _is_plainly_about_releases(phrase):
        ruled_out.update(ONE_CHANGE)
    asks_of_risks = any(lexicon.kind_phrases()[kinds].search(phrase.asking.tags) for kinds in _RISKS)
    if (
        asks_of_risks
        and (VERSION in phrase.tags or phrase.has_class("we"))
        and phrase.asking.has_class("any", "what", "there")
        and not any(word.is_telling and not word.is_workplace for word in phrase.asking.words)
        and not phrase.asking.says("plainly_points_back")
    ):
        ruled_out.update(ONE_CHANGE)  # whatever the background says
    if not _may_look_forward(phrase):
        ruled_out.add(Label.VULNERABLE)
    elif phrase.says("flaws") and phrase.tags.count(VERSION) == 1 and not phrase.says("fixes_made"):
        # Read as a list, "any CVEs in 2.6?" would give an all-clear for a version that is exposed.
        ruled_out |= {Label.LIST, Label.UPGRADE}
    return [label for label in Label if label not in ruled_out]


def _may_look_forward(phrase: Phrase) -> bool:
    if phrase.says("fixes_made"):
        return phrase.has_class(
            "missing", "open", "vulnerable", "affected", "we", "need", "pinned", "since", "all"
        )
    return bool(lexicon.security_phrases().search(phrase.tags)) or phrase.has_class(
        "vulnerable", "safe", "open"
    )


def _is_plainly_about_releases(phrase: Phrase) -> bool:
    """It asks about a release, and has no word that could be the subject of a search."""
    telling = [word for word in phrase.words if word.is_telling]
    has_platform = any(word.platform for word in phrase.words)
    if has_platform or not all(word.is_workplace for word in telling) or phrase.says("the_fix"):
        return False
    if VERSION not in phrase.tags:
        return phrase.says("asks_for_contents")
    if phrase.has_class("summary", "changes", "risk", "versus") or f"{VERSION} to {VERSION}" in phrase.tags:
        return True
    # "Is it in kiln 2.7?" takes its subject from before, and in "does kiln support 3.9?" the number is one.
    may_search = phrase.has_class("it", "support", "work", "removed", "need", "on", "with", "affected")
    return PROJECT in phrase.tags and not telling and not may_search

"""Deciding what kind of question a phrase is, by a linear model over its words' classes.

The weights are in classifier.tsv, and `python -m tests.bench.train_questions` fits them to the paraphrases
beside it. A subject's own words all look alike to the model, so it holds for any project.
"""

import math
from collections import defaultdict
from collections.abc import Collection, Iterator
from enum import StrEnum
from functools import cache
from importlib.resources import files
from itertools import groupby, pairwise

from knowledge.questions import lexicon
from knowledge.questions.project_mentions import is_well_known
from knowledge.questions.tokens import PROJECT, VERSION, Phrase, Word
from knowledge.text.platforms import key_of
from knowledge.types import Kind

_SUBJECT = "<w>"
_LONGEST_READ = 60  # tokens


class Label(StrEnum):
    # About one change, name or platform
    FIND = "find"  # when was X fixed?
    HAS = "has"  # does 2.7 have X? is X deprecated?
    AFFECTED = "affected"  # is 2.7 affected by X?
    REPLACEMENT = "replacement"  # what replaces X?
    MINIMUM = "minimum"  # which Python does 2.7 need?
    LAST = "last"  # what is the last version with X?
    # About whole releases, or about relbot
    LIST = "list"
    UPGRADE = "upgrade"
    VULNERABLE = "vulnerable"
    LINK = "link"
    LATEST = "latest"
    FIRST = "first"
    DATE = "date"
    RELEASES = "releases"
    YANKED = "yanked"
    NEXT = "next"
    PROJECTS = "projects"
    OUR_VERSION = "our_version"
    WHAT_TO_UPGRADE = "what_to_upgrade"
    THANKS = "thanks"
    HELP = "help"
    OTHER = "other"  # no question about releases


_LABELS = tuple(Label)
ONE_CHANGE = (Label.FIND, Label.HAS, Label.AFFECTED, Label.REPLACEMENT, Label.MINIMUM, Label.LAST)
# Labels that lead to much the same answer, so that doubt between them is no doubt about the question.
_FAMILIES = (ONE_CHANGE, (Label.LIST, Label.UPGRADE, Label.VULNERABLE, Label.LINK))


def classify(features: Collection[str], possible: Collection[Label]) -> tuple[Label, float]:
    """The likeliest of the possible labels, and the probability that it is of the right family."""
    rows = map(_weights_of, sorted(filter(_weights().__contains__, features)))
    columns = dict(zip(_LABELS, zip(*rows, strict=True), strict=True))
    scores = {label: sum(columns[label]) for label in possible}
    top = max(scores.values())
    odds = {label: math.exp(score - top) for label, score in scores.items()}
    families = defaultdict[tuple[Label, ...], float](float)
    for label in odds:
        families[family_of(label)] += odds[label]
    best = max(odds, key=lambda label: (families[family_of(label)], odds[label]))
    return best, families[family_of(best)] / sum(odds.values())


@cache
def family_of(label: Label) -> tuple[Label, ...]:
    return next((family for family in _FAMILIES if label in family), (label,))


def features_of(phrase: Phrase, *, has_period: bool, has_ref: bool) -> set[str]:
    clauses = _clauses(phrase)
    tokens = [token for clause in clauses for token in clause]
    subject = [word for word in phrase.telling if not (word.platform or word.owner or word.is_workplace)]
    size = _count(len(subject) + has_ref, 5)
    versions = _count(tokens.count(VERSION), 2)
    features = {"always", f"subject words: {size}", f"versions: {versions}"}
    features |= {f"'{word.tag}'" for word in phrase.words if word.word_class}
    features |= {f"{one} {other}" for clause in clauses for one, other in pairwise(["^", *clause, "$"])}
    features |= {f"{one} _ {other}" for one, other in zip(tokens, tokens[2:], strict=False)}
    openers = {clause[0] for clause in clauses} & {"what", "when", "is", "does", "can", "any", "how"}
    settings = ("a subject" if _SUBJECT in tokens or has_ref else "no subject", f"versions: {versions}")
    features |= {*tokens, *(f"{token} & {setting}" for token in tokens for setting in settings)}
    features |= {f"^ {opener} & {token}" for opener in openers for token in tokens}
    facts = {"period": has_period, "ref": has_ref, "code": any(word.is_name for word in phrase.words)}
    return features | {name for name, holds in facts.items() if holds}


def _clauses(phrase: Phrase) -> list[list[str]]:
    """Each clause as tokens: "is <p> <v> affected by <w> bug"."""
    # Where no project is named, a well-known one stands in: "latest Django" asks what "latest kiln" does.
    has_project = any(word.project for word in phrase.words)
    known = (w.tag for w in phrase.telling if w.platform != "python" and is_well_known(w.tag))
    stand_in = "" if has_project else next(known, "")
    kinds = dict(_kind_tokens(phrase))
    tokens = [(word.clause, kinds.get(at) or _token(word, stand_in)) for at, word in enumerate(phrase.words)]
    kept = [(clause, token) for (clause, token), _ in groupby(each for each in tokens if each[1])]
    if len(kept) > _LONGEST_READ:
        kept = kept[: _LONGEST_READ // 2] + kept[-_LONGEST_READ // 2 :]
    return [[token for _, token in clause] for _, clause in groupby(kept, key=lambda each: each[0])]


def _kind_tokens(phrase: Phrase) -> Iterator[tuple[int, str]]:
    """By place, for the words that name a kind of entry. The one that counts for a place comes last."""
    for asked, pattern in reversed(lexicon.kind_phrases().items()):
        for span in phrase.spans_of(pattern):
            is_of_fixes = phrase.at(span[-1]).tag.startswith(("fix", "patch", "update"))
            token = "<security fixes>" if is_of_fixes and asked[0] is Kind.SECURITY else f"<{asked[0]}>"
            # "fixed" and "added" are verbs, with classes of their own.
            if len(span) > 1 or not phrase.at(span[0]).word_class:
                yield from ((place, token) for place in span)


def _token(word: Word, stand_in: str) -> str:
    if stand_in and (word.tag == stand_in or (word.version and word.owner == key_of(stand_in))):
        return VERSION if word.version else PROJECT
    if word.is_slot:
        return word.tag
    if word.version:
        return "<platform version>"
    if word.platform:
        return "<platform>"
    if word.is_telling and not word.is_workplace:
        return _SUBJECT
    return word.word_class or ("by" if word.tag == "by" else "")


def _count(count: int, most: int) -> str:
    return str(count) if count < most else f"{most} or more"


@cache
def _weights() -> dict[str, str]:
    """Each feature's weights as text. A question needs few, so the rest are never parsed."""
    lines = files("knowledge").joinpath("questions/classifier.tsv").read_text("utf-8").splitlines()
    return dict(line.split("\t") for line in lines if not line.startswith("#"))


@cache
def _weights_of(feature: str) -> list[float]:
    cells = dict(cell.split("=") for cell in _weights()[feature].split())
    return [float(cells.get(label, 0)) for label in _LABELS]

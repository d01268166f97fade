"""Reading "good on 2.6, bad on 2.7": a symptom that came with an upgrade."""

import re

from knowledge import versions
from knowledge.query import Suspects
from knowledge.questions.project_mentions import projects_in
from knowledge.questions.tokens import PROJECT, VERSION, Phrase
from knowledge.questions.version_roles import own_versions
from knowledge.text.lazy_regex import lazy_regex

_GOOD = r"(?:ok|okay|fine|good|works|worked|working|passes|passed|fast|stable|green)(?: fine| ok| well)?"
_AT = r"(?:on|with|in|under|at|until|through|was|is|version) "
# Each ends, or starts, at the version that works.
_BEFORE_GOOD = lazy_regex(rf"(?:(?<!not )(?<!nt )(?<!longer )(?<!stopped )\b{_GOOD}|but not) (?:{_AT})*$")
_AFTER_GOOD = lazy_regex(rf" (?:is |was |ran |runs |still )?{_GOOD}\b(?! {_AT}{VERSION})")
_UPGRADED = lazy_regex(rf"\b(?:after|since|upgraded|updated|bumped).*{VERSION} to {VERSION}")
_ASKS_CAUSE = lazy_regex(
    r"\b(?:what|whats|which)(?: \w+){0,3}? (?:changed?|caus\w+|broke|regressed|happened|commit|pr)\b"
    r"|\b(?:why|suspects?|culprits?|bisect|any ideas?|whats different)\b"
)
_ASKS_MORE = lazy_regex(r"\b(?:fix\w*|resolved|solved|patched|workaround|known|should|safe|backport\w*)\b")
_ASKS = lazy_regex(r"\b(?:when|which|what|how|where)\b|^(?:is|are|was|does|do|did|can|will|has)\b")
_FRAME = lazy_regex(
    rf"{_GOOD}|bad|broken?|breaks|fail(?:s|ed|ing)?|caus\w+|regress\w+|happen\w*|suspects?|culprits?|bisect"
    r"|ideas?|different|commit|last|first|could|might|started"
)


def read_suspects(text: str, phrase: Phrase) -> Suspects | None:
    """It asks what changed or what caused it, or nothing. Whether it is fixed is a search."""
    if len(phrase.versions) != 2 or own_versions(phrase) != phrase.versions:
        return None
    tags = " ".join(word.tag for word in phrase.words if word.tag != PROJECT)
    numbered = list(map(phrase.at, phrase.versions))
    asks_cause = _ASKS_CAUSE.search(tags)
    if _ASKS_MORE.search(tags) or (not asks_cause and ("?" in text or _ASKS.search(tags))):
        return None
    good, bad = sorted(numbered, key=lambda word: versions.sort_key(word.version))
    works = [
        word
        for word, at in zip(numbered, re.finditer(VERSION, tags), strict=True)
        if _BEFORE_GOOD.search(tags, 0, at.start()) or _AFTER_GOOD.match(tags, at.end())
    ]
    if works != [good] and not (asks_cause and not works and _UPGRADED.search(tags)):
        return None
    told = (word for word in phrase.telling if not (word.is_workplace or _FRAME.fullmatch(word.tag)))
    symptom = " ".join(word.typed.strip(",:;.?!") for word in told)
    names = tuple(project.name for project in projects_in(phrase.words))
    return Suspects(projects=names, good=good.version, bad=bad.version, symptom=symptom) if symptom else None

"""Reading a question that is wholly about one name in code: "can I pass cert to httpx.post in 0.27?"

Every word must be the name, its parameter, the project, a version, or one of the words listed here.
"""

import re
from dataclasses import replace
from itertools import permutations

from knowledge.query import LATEST, Asks, Form, OneThing, Query
from knowledge.questions.classifier import Label
from knowledge.questions.one_thing import read_search
from knowledge.questions.project_mentions import projects_in
from knowledge.questions.tokens import Phrase, Word
from knowledge.text import code_names
from knowledge.text.code_names import CodeName
from knowledge.text.lazy_regex import lazy_regex
from knowledge.types import Kind

_PARAMETER = r"arg|argument|kwarg|keyword|param|parameter"
_NOUN = rf"{_PARAMETER}|option|field|attribute|property|method|function|class|module|constant|flag|variable"
_VERBS = {
    Kind.DEPRECATED: r"deprecated?",
    Kind.REMOVED: r"removed?|drop(?:ped)?|deleted?|gone|disappear(?:ed)?|lose",
    Kind.ADDED: r"add(?:ed)?|introduced?|first|since|earliest|oldest|appear(?:ed)?|gain(?:ed)?|arrived?",
}
_TAKES = r"accept(?:s|ing)?|tak(?:es?|ing)|pass|call(?:ed)?|give|support(?:s|ed)?"
_FRAME = lazy_regex(
    "|".join([_NOUN, _TAKES, *_VERBS.values()])
    + r"|an?|the|is|are|was|were|does|do|did|has|have|had|got|get|can|could|will|would|i|we|im|we'?re|i'm"
    r"|you|there|it|start(?:ed)?"
    r"|in|on|at|of|to|from|with|for|as|by|use|using|import|imported|be|exists?|available|present|defined|works?"
    r"|still|already|yet|when|which|what|what'?s|version|release|latest|last|newest|that|default|defaults|value"
    r"|signature|parameters|arguments|env|environment|var|cli|named|part|include|includes|provide|provides"
)
_ASKS_LAST = r"last|(?:newest|latest)(?: <p>)? (?:version|release) (?:with|that|to)"
_ASKS_WHEN = r"when|(?:which|what)(?: <p>)? (?:version|release)|first|earliest|oldest|since"
_ASKS_WHETHER = frozenset({"is", "was", "does", "do", "did", "has", "can", "could", "will", "would"})


def about_code(query: Query, phrase: Phrase) -> Query:
    """The query as it is, unless the question has this form."""
    places = [at for at in range(len(phrase.words)) if _is_name(phrase, at)]
    if len(places) not in (1, 2) or not (names := _names(phrase, places)) or _asks_more(query, phrase):
        return query
    named = list(map(phrase.at, places))
    frame = " ".join(word.tag for at, word in enumerate(phrase.words) if at not in places)

    def says(pattern: str) -> bool:
        return bool(re.search(rf"\b(?:{pattern})\b", frame))

    detail = "default" if says("defaults?") else "signature" if says("signature|parameters|arguments") else ""
    verb = next((kind for kind, verbs in _VERBS.items() if says(verbs)), None)
    asks = Asks.LAST if says(_ASKS_LAST) else Asks.WHEN if says(_ASKS_WHEN) else Asks.WHETHER
    if (phrase.versions and asks is not Asks.WHETHER) or (detail and (verb or says(_ASKS_WHEN))):
        return query
    is_yes_or_no = _ASKS_WHETHER.intersection(phrase.tags.split()) and not says("what|which|what'?s")
    if not (detail or asks is not Asks.WHETHER or is_yes_or_no):
        return query
    # In "when did `fire` get a timer?" the plain word describes a change.
    is_linked = detail or says(f"{_NOUN}|{_TAKES}") or (verb and says("to|from"))
    if names[1:] and not (is_linked or all(map(_is_code, named))):
        return query
    if not (ways := _spellings(names, named, is_parameter=says(f"{_PARAMETER}|pass|call|accepts?|takes?"))):
        return query
    base = query if isinstance(query, OneThing) else read_search(phrase, Label.HAS, ())
    unsaid = LATEST if asks is Asks.WHETHER and says("latest|newest") else None
    at = phrase.at(phrase.versions[0]).version if phrase.versions else unsaid
    # "Does `fire` accept generators?" names a parameter only if there is one.
    guessed = tuple(word.tag for word in named if not (_is_code(word) or says(_PARAMETER)))
    return OneThing(
        projects=base.projects,
        about_us=not at and says("we|i|im"),
        subject=replace(
            base.subject, form=Form.NAME, in_code=ways, detail=detail, names=ways[:1], beside=guessed
        ),
        asks=asks,
        verb=verb or (Kind.ADDED if asks is Asks.WHEN else None),
        asks_introduction=asks is Asks.WHEN and verb in (None, Kind.ADDED),
        at=at,
    )


def _names(phrase: Phrase, places: list[int]) -> list[CodeName]:
    """None unless each word is a whole name, and one is spelled as code or called some."""
    if not any(_is_code(phrase.at(at)) or re.fullmatch(_NOUN, phrase.at(at + 1).tag) for at in places):
        return []
    spelled = (code_names.parse(phrase.at(at).typed.strip("?,.!;:`'\"")) for at in places)
    names = [name for name in spelled if name and not name.is_one_use]
    return names if len(names) == len(places) else []


def _asks_more(query: Query, phrase: Phrase) -> bool:
    if isinstance(query, OneThing) and (query.subject.refs or query.asks is Asks.ERROR):
        return True
    return len(phrase.versions) > 1 or len(projects_in(phrase.words)) > 1 or phrase.says("in_a_role")


def _is_code(word: Word) -> bool:
    is_capital = word.typed[:1].isupper() and not (word.platform or _FRAME.fullmatch(word.tag))
    return bool(word.rest or word.is_name or is_capital or re.search(r"^`|^--|\w[._(]\w|\w\(\)", word.typed))


def _is_name(phrase: Phrase, at: int) -> bool:
    word = phrase.at(at)
    if word.is_slot and not word.rest:
        return False
    if word.rest or word.typed.startswith("`") or not _FRAME.fullmatch(word.tag):
        return True
    # Any word may name a parameter: "the call argument"
    is_named = phrase.at(at - 1).tag == "the" and re.fullmatch(_PARAMETER, phrase.at(at + 1).tag)
    return bool(is_named) and word.tag not in ("keyword", "first", "last")


def _spellings(names: list[CodeName], words: list[Word], *, is_parameter: bool) -> tuple[str, ...]:
    """Of two names, either may be a parameter or a member of the other. The code will tell."""
    if not names[1:]:
        is_bare = is_parameter and not names[0].path[1:] and not names[0].last.startswith("-")
        return (str(replace(names[0], is_parameter=True) if is_bare else names[0]),)
    order = sorted((0, 1), key=lambda at: (not _is_code(words[at]), names[at].last.islower()))
    return tuple(
        str(CodeName((*owner.path, part.last), as_parameter))
        for owner, part in permutations(names[at] for at in order)
        if not (part.path[1:] or owner.is_parameter) and part.last.isidentifier()
        for as_parameter in ((True,) if is_parameter else (True, False))
    )

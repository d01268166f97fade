"""Reading a question that is wholly about one name in code: "can I pass cert to httpx.post in 0.27?"

Every word must be the name, its parameter, the project, a version, or one of the words listed here.
"""

import re
from dataclasses import replace

from knowledge.query import LATEST, Asks, Form, OneThing, Query
from knowledge.questions.classifier import Label
from knowledge.questions.one_thing import read_search
from knowledge.questions.tokens import PROJECT, VERSION, Phrase, Word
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


def about_code(query: Query, phrase: Phrase) -> Query:
    """The query as it is, unless the question has this form."""
    words, tags = phrase.words, f" {phrase.tags} "
    versions = [word.version for word in words if word.tag == VERSION]
    named = [at for at in range(len(words)) if _is_name(phrase, at)]
    if len(named) not in (1, 2):
        return query
    spelled = [code_names.parse(words[at].typed.strip("?,.!;:`'\"")) for at in named]
    names = [name for name in spelled if name and not name.is_one_use]
    frame = " ".join(word.tag for at, word in enumerate(words) if at not in named)

    def says(pattern: str) -> bool:
        return bool(re.search(rf"\b(?:{pattern})\b", frame))

    is_plain = not any(_is_code(words[at]) or re.fullmatch(_NOUN, phrase.at(at + 1).tag) for at in named)
    projects = {word.project.name for word in words if word.project}
    if is_plain or len(names) != len(named) or versions[1:] or len(projects) > 1:
        return query
    if phrase.says("in_a_role") or (
        isinstance(query, OneThing) and (query.subject.refs or query.asks is Asks.ERROR)
    ):
        return query
    detail = "default" if says("defaults?") else "signature" if says("signature|parameters|arguments") else ""
    verb = next((kind for kind, verbs in _VERBS.items() if says(verbs)), None)
    asks_which = says("when|(?:which|what)(?: <p>)? (?:version|release)|first|earliest|oldest|since")
    asks = (
        Asks.LAST
        if says("last|(?:newest|latest)(?: <p>)? (?:version|release) (?:with|that|to)")
        else Asks.WHEN
    )
    asks = asks if asks_which or asks is Asks.LAST else Asks.WHETHER
    is_asked = (
        detail
        or asks is not Asks.WHETHER
        or re.search(" (?:is|was|does|do|did|has|can|could|will|would) ", tags)
    )
    is_open = not (detail or asks is not Asks.WHETHER) and says("what|which|what'?s")
    # In "when did `fire` get a timer?" the plain word describes a change.
    is_described = (
        not all(_is_code(words[at]) for at in named)
        and names[1:]
        and not (detail or says(f"{_NOUN}|{_TAKES}") or (verb and says("to|from")))
    )
    if (
        not is_asked
        or is_open
        or is_described
        or (versions and asks is not Asks.WHETHER)
        or (detail and (verb or asks_which))
    ):
        return query
    if not (
        ways := _spellings(
            names, [words[at] for at in named], is_parameter=says(f"{_PARAMETER}|pass|call|accepts?|takes?")
        )
    ):
        return query
    base = query if isinstance(query, OneThing) else read_search(phrase, Label.HAS, ())
    at = versions[0] if versions else LATEST if asks is Asks.WHETHER and says("latest|newest") else None
    # "Does `fire` accept generators?" names a parameter only if there is one.
    guessed = tuple(words[at].tag for at in named if not (_is_code(words[at]) or says(_PARAMETER)))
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


def _is_code(word: Word) -> bool:
    return bool(
        word.rest or word.is_name or re.search(r"^`|^--|\w[._(]\w|\w\(\)", word.typed) or _is_capital(word)
    )


def _is_capital(word: Word) -> bool:
    return word.typed[:1].isupper() and not (word.platform or _FRAME.fullmatch(word.tag))


def _is_name(phrase: Phrase, at: int) -> bool:
    word = phrase.at(at)
    if word.tag == VERSION or (word.tag == PROJECT and not word.rest):
        return False
    # Any word may name a parameter: "the call argument"
    is_named = phrase.at(at - 1).tag == "the" and re.fullmatch(_PARAMETER, phrase.at(at + 1).tag)
    return bool(
        (is_named and word.tag not in ("keyword", "first", "last"))
        or word.rest
        or word.typed.startswith("`")
        or not _FRAME.fullmatch(word.tag)
    )


def _spellings(names: list[CodeName], words: list[Word], *, is_parameter: bool) -> tuple[str, ...]:
    """Of two names, either may be a parameter or a member of the other. The code will tell."""
    if not names[1:]:
        is_bare = is_parameter and not names[0].path[1:] and not names[0].last.startswith("-")
        return (str(replace(names[0], is_parameter=True) if is_bare else names[0]),)
    pairs = sorted(
        [(0, 1), (1, 0)], key=lambda pair: (not _is_code(words[pair[0]]), names[pair[0]].last.islower())
    )
    return tuple(
        str(CodeName((*names[owner].path, names[part].last), as_parameter))
        for owner, part in pairs
        if not (names[part].path[1:] or names[owner].is_parameter) and names[part].last.isidentifier()
        for as_parameter in ((True,) if is_parameter else (True, False))
    )

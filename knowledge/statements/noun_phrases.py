"""Telling what a verb is about: in "Removed the `dry` option of `fire`" it is `dry`, and `fire` lives on.

A clause is first reduced to a *shape*: its words in lower case, one space apart, with § for each name and
¤ for other code. The patterns here and in names.py read shapes.
"""

import re

from msgspec import Struct

from knowledge.text.code_names import CodeName, NameMention, find_names
from knowledge.text.lazy_regex import lazy_regex

_TOKEN = lazy_regex(r"\d+(?:\.\w+)+|\w+(?:[-'’]\w+)*|'s\b|(?:--?|=)>|>>|[^\w\s§¤]")

_PARAMETER_NOUNS = "arg|argument|kwarg|param|parameter|keyword|option|flag|setting|switch"
# What a name may be called. Any other noun makes it part of something else: "the `fire` warning".
_NOUNS = """
    function method module submodule package subpackage namespace attribute field member constant symbol
    export type enum macro trait interface struct hook callback decorator fixture plugin helper command
    subcommand api object global feature integration backend extension component rule event operator op
    accessor constructor exception marker mixin metric strategy engine logger entrypoint primitive listener
    prop directive middleware env_var environment_variable context_manager support config configuration
    command-line command_line cli boolean optional positional keyword-only deprecated top-level legacy
    public private internal experimental convenience utility utilities instance static base builtin built-in
    class classes alias aliases property properties classmethod staticmethod metaclass key variable
    library libraries template tag filter signal lookup entry_point crate gem variant endpoint resource task
    extractor wrapper handler adapter reporter matcher formatter preset re-export sub-command
"""
_LONGEST_FIRST = "|".join(sorted(_NOUNS.split(), key=len, reverse=True)).replace("_", " ")
_NOUN = rf"(?:(?:{_PARAMETER_NOUNS}|{_LONGEST_FIRST})s?)"
_PREPOSITION = (
    "from|of|in|on|to|for|with|without|by|when|if|at|as|via|that|which|where|unless|under|into"
    "|after|before|around|about|between"
)
# "Removed a redundant `fire`" tidies the project's own use of `fire`.
TIDYING = (
    "unnecessary|unneeded|redundant|superfluous|duplicated?|stray|extra|spurious|bare|bogus|incorrect|wrong"
)
_VERBS = "is|are|was|were|be|been|has|have|had|will|can|now|no|not|use|and|but|add|added|fix|fixed"
# The words before a name: "the long-deprecated function", "support for"; but not "passing a".
_GERUND = r"(?!follow|remain|miss|exist|sett|long-)\w+ing"
_BEFORE = (
    r"(?:(?:support|supporting) (?:for |of )?|(?:passing|specifying) (?:the )?(?=§ (?:\w+ )?to (?:the )?§)"
    r"|deprecated and |[a-z]+ and (?=deprecated|unused|undocumented)"
    rf"|(?!(?:{_PREPOSITION}|{TIDYING}|{_VERBS}|{_GERUND}|default) )[\w'’-]+ ){{0,5}}"
)
_ASIDE = r"(?:\( [^()]{0,120}\) )?"
# The "wrapper" of "the `fire` wrapper function".
_ADJECTIVE = rf"(?:(?!(?:{_PREPOSITION}|{_VERBS}|or|the|an?|warning|\w+s) )[a-z-]+ (?={_NOUN} ))?"
_TAIL = rf"{_ADJECTIVE}(?:{_NOUN} (?:/ |and (?={_NOUN}))?){{0,3}}{_ASIDE}"
_JOIN = r"(?:(?:, )?(?:and|or|&|as well as|along with) |[,/] )"
# "`a`, `b` and the `c` option"; but `d` in ", and `d` is now quicker" begins another clause.
_NEXT = (
    rf"(?!, (?:and )?(?:the )?§ (?:\w+ )?(?:is|was|has) ){_JOIN}(?!deprecated )"
    rf"(?:(?:the|its|a|an|new|{_NOUN}) ){{0,3}}[§¤] {_TAIL}(?!now |no longer |will )"
)
_LIST = rf"§ {_TAIL}(?:{_NEXT}){{0,80}}"
# "The `Kiln` parameter `dry`", "`Kiln`'s `dry`"
_OWNER_FIRST = rf"(?P<owner>§ (?:'s (?:{_NOUN} )?|(?:{_NOUN} ){{1,2}}))?"
_PHRASE = lazy_regex(rf"(?!setting [^§]*§ (?:\w+ )?to ){_BEFORE}{_OWNER_FIRST}(?P<things>{_LIST})")
# "of `fire`", "from the private module `kiln.parts`"
_OWNERS = lazy_regex(
    rf"(?:, )?(?P<preposition>from|of|in|on|for|to(?= (?:the|all|both|§|{_NOUN}) )) (?!favou?r)"
    rf"{_BEFORE}(?P<owners>{_LIST})"
)
# "Some `Kiln` methods" are not `Kiln`, and "the `Kiln` methods" may not be.
_MEMBERS = lazy_regex(r"\b(?:following|these|some|several|many|all|other) (?:\S+ )?§ (?:\w+ )?\w+[^s]s $")
_MAY_BE_MEMBERS = lazy_regex(r"§ (?:\S+ )?(?:method|function|attribute|propertie|field|member|option)s ")
# In "Removed the old helpers (`a` and `b`)" and "Removed `a` (and `b`)" the brackets are no aside.
_IN_BRACKETS = lazy_regex(
    rf"(\b(?:{_NOUN}(?<=s)|deprecated \w+) |§ (?=\( and ))[(\[] ((?:and )?§ (?:{_JOIN}§ )*)[)\]] "
)
_OPENING = lazy_regex(rf"(?:(?:the|an?|new|{_NOUN}) ){{0,3}}§")
PARAMETER = lazy_regex(rf"\b(?:(?:{_PARAMETER_NOUNS})s?|passing|specifying) ")
_OWNED = lazy_regex(rf"(?<!support )(?<!access )\b(?:{_PREPOSITION}|using|use) ")
# Where the subject of "is deprecated" may begin: "Following the policy, | `soak` is deprecated".
_SUBJECT_START = lazy_regex(
    r"^|(?<![§¤)] ), (?:and |but |so )?|[;—–] |^(?:from|in) (?:the )?§ (?:\w+ )?, "
    r"|(?<=ed )(?:to |by |with )?§ (?:, )?and |(?<=\( )|^(?:add|fix)\w* [^§]* and "
    r"|\b(?:note that|so|but|while|therefore|as a result) "
)
_SUBJECT_VERB = lazy_regex(r"(?:using|importing|(?:the )?(?:use|usage) of) ")  # "Using `soak` is deprecated"
# What may stand between a subject and its verb: "The `soak` method | of old kilns | is deprecated",
# "`soak`| , which was slow, | is gone", "`soak` | was an accident that | has been removed".
_BEFORE_VERB = lazy_regex(
    r"|- |(?:, )?(?:which|deprecated) [^;]*, |(?:is|are|was|were) [^;§]*\b(?:and|but|that) "
    r"|(?:(?<!§ )of|(?<=argument )for|(?<=parameter )for) (?:[\w-]+ ){1,4}"
)
_AFTER_OBJECT = lazy_regex(r"[^§]*?, (?:and )?")


class Shape:
    def __init__(self, text: str, also: re.Pattern[str] | None = None) -> None:
        """Whatever `also` matches is taken for a name too."""
        self._names: list[CodeName] = []
        self._spellings: list[str] = []
        tokens, place = [], 0
        for mention in _mentions(text, also):
            tokens += _TOKEN.findall(text[place : mention.start].lower())
            place = mention.end
            if not mention.name or re.match(r"-\w", text[place : place + 2]):  # "`yield`-based tests"
                tokens.append("¤")
            else:
                tokens.append("§")
                self._names.append(mention.name)
                self._spellings.append(text[mention.start : mention.end].strip("`"))
        words = " ".join([*tokens, *_TOKEN.findall(text[place:].lower()), ""])
        self.text = _IN_BRACKETS.sub(r"\1\2", words) if "§ ) " in words or "§ ] " in words else words

    def names(self, start: int = 0, end: int | None = None) -> list[CodeName]:
        return self._names[self._slice(start, end)]

    def spellings(self, start: int, end: int) -> list[str]:
        return self._spellings[self._slice(start, end)]

    def unowned_names(self, start: int, end: int) -> list[CodeName]:
        """The names before any preposition. A verb that we cannot parse may well be about these."""
        preposition = _OWNED.search(self.text, start, end)
        return self.names(start, preposition.start() if preposition else end)

    def _slice(self, start: int, end: int | None) -> slice:
        return slice(self.text.count("§", 0, start), self.text.count("§", 0, end))


class NounPhrase(Struct, frozen=True):
    things: tuple[CodeName, ...]
    owners: tuple[CodeName, ...]
    is_parameter: bool
    is_function: bool  # it is called one, so `fire(heat)` is all of `fire`
    may_be_members: bool
    end: int  # in the shape


def noun_phrase(shape: Shape, start: int, end: int | None = None) -> NounPhrase | None:
    """The names that begin here, with what they belong to."""
    end = len(shape.text) if end is None else end
    if not (found := _PHRASE.match(shape.text, start, end)):
        return None
    is_parameter = bool(PARAMETER.search(found[0]))
    is_function = bool(re.search(r"\b(?:function|method|hook)s? ", found[0]))
    things = [] if _MEMBERS.search(found[0]) else _outside_brackets(shape, *found.span("things"))
    owners, place = owners_at(shape, found.end(), end, is_parameter=is_parameter)
    first_owner = shape.names(*found.span("owner")) if found["owner"] else []
    may_be_members = bool(_MAY_BE_MEMBERS.fullmatch(found["things"])) and not owners[1:]
    return NounPhrase(
        tuple(things), (*first_owner, *owners), is_parameter, is_function, may_be_members, place
    )


def subject_of(shape: Shape, verb: int, object_end: int) -> NounPhrase | None:
    """The names before the verb at this place. They may follow the object of an earlier verb."""
    starts = [found.end() for found in _SUBJECT_START.finditer(shape.text, 0, verb)]
    if object_end and (link := _AFTER_OBJECT.match(shape.text, object_end, verb)):
        starts.insert(0, link.end())
    for start in starts:
        gerund = _SUBJECT_VERB.match(shape.text, start)
        phrase = noun_phrase(shape, gerund.end() if gerund else start, verb)
        if phrase and _BEFORE_VERB.fullmatch(shape.text, phrase.end, verb):
            return phrase
    return None


def owners_at(shape: Shape, start: int, end: int, *, is_parameter: bool) -> tuple[list[CodeName], int]:
    """The names of an "of `fire`" that begins here, and where it ends."""
    found = _OWNERS.match(shape.text, start, end)
    if not found or (found["preposition"] == "for" and not is_parameter):
        return [], start
    return _outside_brackets(shape, *found.span("owners")), found.end()


def opens_with_name(shape: Shape) -> bool:
    """As "The `dry` option" does, and "Allow `dry`" does not."""
    return bool(_OPENING.match(shape.text))


def names_listed(shape: Shape, start: int) -> list[str]:
    """The names that begin here, as they were written."""
    found = _PHRASE.match(shape.text, start)
    return shape.spellings(*found.span("things")) if found else []


def _outside_brackets(shape: Shape, start: int, end: int) -> list[CodeName]:
    """Without the `b` of "`a` (use `b`) and `c`"."""
    marks = re.compile(r"\( [^()]*\)|(§)").finditer(shape.text, start, end)
    return [name for mark in marks if mark[1] for name in shape.names(*mark.span())]


def _mentions(text: str, also: re.Pattern[str] | None) -> list[NameMention]:
    found = list(find_names(text))
    for extra in also.finditer(text) if also else ():
        if not any(each.start < extra.end() and extra.start() < each.end for each in found):
            found.append(NameMention(CodeName((extra[0],)), *extra.span()))
    return sorted(found, key=lambda mention: mention.start)

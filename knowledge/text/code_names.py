"""Finding the names of functions, options and modules in a question or an entry."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from knowledge.text.lazy_regex import lazy_regex
from knowledge.text.platforms import is_platform
from knowledge.text.vocabulary import is_small

_LONGEST_READ = 4000
_SEGMENT = r"[A-Za-z_$][\w$]*"
_PATH = rf"{_SEGMENT}(?:(?:\.|::|#(?=[a-z])|->|\\(?=[A-Z])){_SEGMENT})*"  # Kiln.fire, Kiln::Door, Kiln#fire
_FLAG = r"--[A-Za-z][\w-]*"
# Any name, with its arguments if it is called: --dry-run, @cached, Kiln.fire(hot=True), fire
_UNQUOTED = rf"(?<![\w./@$-])(?:{_FLAG}|[@.]?{_PATH}(?:\((?!s\))[^()\n]{{0,120}}\))?(?![\w/]))"
_CODE = lazy_regex(rf"```.*?(?:```|\Z)|https?://\S+|`(?P<quoted>[^`\n]{{1,200}})`|{_UNQUOTED}", re.DOTALL)
# Ruby has `hot?`, `#fire` and `:fuel`, and Rust `fire!`.
_CALL = lazy_regex(rf"(?:new )?[@.:#]?(?P<path>{_PATH})[?!]?(?:<.*>)?(?:\((?P<arguments>.*)\))?;?")
# `--color=WHEN`, `kiln fire --dry-run`, `-n/--dry-run`
_OPTION = lazy_regex(rf"(?:(?:[a-z][\w.-]* )*|-\w[/, ]+)(?P<flag>{_FLAG}|-[A-Za-z])(?:[= ](?P<value>\S+))?")
# `hold=`, `hold=30`, `hold: int`
_KEYWORD = lazy_regex(rf"(?P<path>{_PATH}) ?(?:= ?(?P<value>.*)|:(?: .+)?)")
# `max-line-length`, `@kiln/door`, the command `kiln fire`
_SETTING = lazy_regex(r"@?[A-Za-z][\w.]*(?:[-/:][\w.]+)+|[a-z][\w.-]+ [a-z][\w-]+")
_PLACEHOLDER = lazy_regex(r"|\.\.\.|…|[A-Z_]+|<.*>|[Tt]rue|[Ff]alse|None")  # any value will do
# holdTime, testURL, HTTPServer; but not NaNs
_HUMPED = lazy_regex(r"\w[a-z\d][A-Z][a-z]{2}|[a-z]{3}[A-Z]|[A-Z]{2}[a-z]{2}")
# A file or a host is no API, and neither is an abbreviation: setup.py, example.com, e.g
_NOT_CODE = lazy_regex(
    r"[\w.]+\.(?:py|js|ts|toml|ya?ml|txt|cfg|ini|md|rst|[ch]|cpp|rs|go|sh|exe|com|org)|e\.g|i\.e"
    r"|go\.(?:mod|sum)|(?i:package|[jt]sconfig|composer|cargo|poetry|uv|yarn|pipfile)\.(?:json|lock)"
)
_PRODUCTS = frozenset({"github", "gitlab", "javascript", "pypi", "devops", "ipython", "oauth", "openapi"})

# What these nouns follow is a name even if it is a plain word: "the dry argument", "soak and hold methods".
_NOUN = "(?:keyword arg|arg|argument|kwarg|param|parameter|attribute|method|function|decorator)"
_NAMING_NOUN = lazy_regex(rf" {_NOUN}(?P<plural>s)?\b|(?:, \w+){{0,12}},? and (?P<last>\w+) {_NOUN}s\b")
_RENAMED_TO = lazy_regex(r"[Rr]enamed? \S.{0,60} to (\w+)(?:\.?$|[.,;] | \()")  # "Renamed LidDoor to Lid"
_DESCRIBING_WORDS = """
    deprecated optional positional keyword unused unexpected unrecognized required old legacy private public
    internal extra first second third last single default class static helper following two three these those
    invalid unknown missing custom line some many various multiple related experimental named utility
    existing corresponding equivalent additional underlying defunct obsolete specific type generic string
"""
# KilnDoor is_open
_CLASS_THEN_MEMBER = lazy_regex(r"(?<![\w.])((?:[A-Z][a-z]+){2,})(?:'s)? ([a-z]+(?:_[a-z]+)+)\b")
_VALUE = lazy_regex(r"--[\w-]+=([a-z][\w-]+)")  # which has a history of its own: --import-mode=importlib
_QUOTED_WORD = lazy_regex(rf"(?<![\w(=])['\"“‘]({_PATH})['\"”’](?!\w)")
_Q = "['\"`‘’“”]"
_OWNER, _NAME = rf"{_Q}?(?P<owner>{_PATH}){_Q}?", rf"{_Q}?(?P<name>{_PATH})[?!]?{_Q}?"
# What a language says of a name that is gone, and how to spell that name.
_ERRORS = (
    (rf"{_Q}(?P<owner>{_PATH}){_Q} (?:object )?has no attribute {_NAME}", "{owner}.{name}"),
    (rf"cannot import name {_NAME} from {_OWNER}", "{owner}.{name}"),
    (rf"could not find (?=`){_NAME} in (?=`){_OWNER}", "{owner}.{name}"),
    (rf"(?<![\w.])(?P<owner>{_PATH})\(\) got an unexpected keyword argument {_NAME}", "{owner}({name}=)"),
    (rf"unexpected keyword(?: argument)? {_NAME}", "{name}="),
    (
        rf"(?:[Nn]o (?:module|method) named|(?:NameError: )?uninitialized constant|undefined:) {_NAME}",
        "{name}",
    ),
    # What stands before the name in these is a variable.
    (rf"(?:undefined method|(?:\S+ undefined \(type \S+ )?has no field or method) {_NAME}", "{name}"),
    (r"(?<![\w.])(?:[\w$]+\.)*(?P<name>[\w$]+) is not a function", "{name}"),
)
_BRACES = lazy_regex(r"`([\w.:#-]*)\{(\w*(?:, ?\w+){1,12})\}([\w.-]*)(?:\(\))?`")
_ERROR_LABEL = lazy_regex(r"[\w.]*(?:Error|Warning|Exception|Deprecat\w+)")  # as in "TypeError: ..."


@dataclass(frozen=True, slots=True)
class CodeName:
    """`Kiln.fire` is the path (Kiln, fire). `Kiln.fire(hot=True)` is the parameter (Kiln, fire, hot)."""

    path: tuple[str, ...]
    is_parameter: bool = False
    is_one_use: bool = False  # `fire("raku")` is one way to call `fire`, which may outlive it
    separator: str = field(default=".", compare=False)  # Rust, Ruby and C++ write `Kiln::Door`

    @property
    def last(self) -> str:
        return self.path[-1]

    def __str__(self) -> str:
        """A spelling that `parse` reads back."""
        if not self.is_parameter:
            return self.separator.join(self.path)
        return f"{'.'.join(self.path[:-1])}({self.last}=)" if self.path[1:] else f"{self.last}="


class NameMention(NamedTuple):
    name: CodeName | None  # None for quoted code that is no name: `a + b`
    start: int
    end: int


def parse(code: str) -> CodeName | None:
    """The name that a piece of code is about."""
    code = code.strip().strip("\"'")
    if option := _OPTION.fullmatch(code):
        return CodeName((option["flag"],), is_one_use=not _PLACEHOLDER.fullmatch(option["value"] or ""))
    if call := _CALL.fullmatch(code):
        path = _path(call["path"])
        arguments = [each.strip() for each in (call["arguments"] or "").split(",")]
        given = [each for each in arguments if each not in ("", "...", "…")]
        keywords = [found for each in given if "=" in each and (found := _KEYWORD.fullmatch(each))]
        if len(keywords) == 1:
            return _parameter(path, keywords[0])
        if len(given) == 1 and path[-1][0].isupper() and re.fullmatch(r"[a-z]+(?:_[a-z]+)+", given[0]):
            return CodeName((*path, given[0]), is_parameter=True)  # `Kiln(hold_time)`
        separator = "::" if call["path"].count("::") == len(path) - 1 else "."
        return CodeName(path, is_one_use=bool(given), separator=separator)
    if keyword := _KEYWORD.fullmatch(code):
        return _parameter((), keyword)
    return CodeName((code,)) if _SETTING.fullmatch(code) else None


def find_names(text: str) -> Iterator[NameMention]:
    """Whatever is between backticks, and every word that is spelled as only code is."""
    new_names = {found.span(1) for found in _RENAMED_TO.finditer(text, 0, _LONGEST_READ)}
    for found in _CODE.finditer(text, 0, _LONGEST_READ):
        if found["quoted"]:
            yield NameMention(parse(found["quoted"]), *found.span())
        elif not found[0].startswith(("```", "http:", "https:")) and (
            _is_code(found) or found.span() in new_names
        ):
            yield NameMention(parse(found[0]), *found.span())


def names_in(question: str) -> list[str]:
    """The names that a question asks about. For a pasted error, the name that is missing comes first."""
    question = _CLASS_THEN_MEMBER.sub(r"\1.\2", question[:_LONGEST_READ])
    question = re.sub(r"(?<![\w.])(?:self|this)\.(?=\w)", ".", question)  # which says nothing of whose it is
    names: list[CodeName | None] = []
    for pattern, spelling in _ERRORS:
        if error := re.search(pattern, question):
            names.append(parse(spelling.format(**error.groupdict())))
            question = f"{question[: error.start()]} {question[error.end() :]}"
    names += [parse(word) for word in _QUOTED_WORD.findall(question)]
    for mention in find_names(question):
        code = question[mention.start : mention.end]
        if code[0] == "`" and (not mention.name or "Error: " in code):  # `no such option: --dry-run`
            names += map(parse, names_in(code.strip("`")))
        elif not (_ERROR_LABEL.fullmatch(code) and question.startswith(":", mention.end)):
            name, following = mention.name, question[mention.end : mention.end + 20]
            is_argument = re.match(r" (?:keyword|kwarg|arg|argument|param|parameter)\b", following)
            names.append(CodeName(name.path, True) if name and is_argument and name.last[0] != "-" else name)
    values = [CodeName((value,)) for value in _VALUE.findall(question)]
    owned = {(name.last,) for name in names if name and name.path[1:]}  # said again without its owner
    named = [name for name in names if name and name.path not in owned]
    return list(dict.fromkeys(map(str, _with_owner(named) + values)))


def expand_braces(text: str) -> str:
    """Spells out Lightning's habit of `{training,test}_step` as `training_step`, `test_step`."""
    return _BRACES.sub(
        lambda found: ", ".join(f"`{found[1]}{part.strip()}{found[3]}`" for part in found[2].split(",")), text
    )


def _with_owner(names: list[CodeName]) -> list[CodeName]:
    """ "The `hot` argument of `Kiln.fire`" is one name, whichever is said first."""
    if len(names) == 2:
        parameter, owner = sorted(names, key=lambda name: not name.is_parameter)
        if parameter.is_parameter and not parameter.path[1:] and not owner.is_parameter:
            return [CodeName((*owner.path, parameter.last), is_parameter=True)]
    return names


def _is_code(found: re.Match[str]) -> bool:
    word = found[0]
    if word[0] == "@":  # a decorator, unless it thanks someone
        return not found.string.endswith(("by ", "thanks ", "to ", "(", ", "), 0, found.start())
    if word.isalpha() and word[1:].islower():
        noun = _NAMING_NOUN.match(found.string, found.end())
        if not noun or (noun["plural"] and not found.string.endswith("and ", 0, found.start())):
            return False  # "helper functions" names nothing
        return word.islower() and not any(map(_is_describing, (word, noun["last"] or word)))
    if _NOT_CODE.fullmatch(word) or is_platform(word) or word.lower() in _PRODUCTS:
        return False
    return any(mark in word for mark in ("--", "_", ".", "::", "(", "#", "->")) or bool(_HUMPED.search(word))


def _is_describing(word: str) -> bool:
    return is_small(word) or word in _DESCRIBING_WORDS.split()


def _path(dotted: str) -> tuple[str, ...]:
    path = tuple(re.findall(_SEGMENT, dotted))
    return path[:-1] if path[1:] and path[-1] == "__init__" else path


def _parameter(owner: tuple[str, ...], keyword: re.Match[str]) -> CodeName:
    is_one_value = not _PLACEHOLDER.fullmatch(keyword["value"] or "")
    owner = () if owner == ("__init__",) else owner  # Python before 3.10 does not say whose
    return CodeName((*owner, *_path(keyword["path"])), is_parameter=True, is_one_use=is_one_value)

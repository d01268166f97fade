"""Whether a tag has a name, and what its absence is worth."""

import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass, replace

from knowledge.code.api import Found
from knowledge.code.files import DEFINED, PART, PATCHED, QUOTED
from knowledge.code.outline import Missing, Sort, Symbol
from knowledge.code.snapshot import Snapshot
from knowledge.text.code_names import CodeName

MOST_NAMESAKES = 30


@dataclass(frozen=True, slots=True)
class Sighting:
    has: bool | None
    path: str = ""
    line: int = 0
    is_deprecated: bool = False
    default: str = ""  # of a parameter; or a variable's value
    signature: str | None = None
    owner: str = ""  # of a parameter that was asked for without one


def look_up(tag: Snapshot, name: CodeName, *, was_ever_there: bool = True) -> Sighting:
    """For a whole dotted name. Only of one that some tag has can a word's absence outweigh a doubt."""
    api, parts = tag.api, name.path[: -1 if name.is_parameter else None]
    found = api.find(parts)
    if isinstance(found, Missing):
        gone = next(part for at, part in enumerate(parts, 1) if isinstance(api.find(parts[:at]), Missing))
        if found is Missing.ABSENT and (not was_ever_there or tag.paths_with(PATCHED + gone)):
            found, was_ever_there = Missing.OPEN, True  # it may be compiled, or be set by another module
        return _missing(tag, found, gone, was_ever_there)
    owner = api.find(parts[:-1]) if parts[1:] else None
    signature = api.signature(found, owner if isinstance(owner, Found) else None)
    if not name.is_parameter:
        value = found.symbol.target if found.symbol.sort is Sort.VALUE else ""
        told = str(signature) if signature.parameters or signature.others is Missing.ABSENT else None
        return Sighting(True, found.path, found.symbol.line, found.is_deprecated, value, told)
    if name.last not in signature.parameters:
        has = _missing(tag, signature.others, name.last, was_ever_there).has
        return Sighting(has, found.path, found.symbol.line, signature=str(signature))
    default, declared = signature.parameters[name.last]
    is_deprecated = found.is_deprecated or name.last in declared.symbol.deprecated
    return Sighting(True, declared.path, declared.symbol.line, is_deprecated, default, str(signature))


def _missing(tag: Snapshot, missing: Missing, word: str, was_ever_there: bool) -> Sighting:
    is_unspelled = missing is Missing.OPEN and was_ever_there and _lacks(tag, word)
    return Sighting(False if missing is Missing.ABSENT or is_unspelled else None)


def _lacks(tag: Snapshot, *words: str) -> bool:
    return not any(tag.unread.values()) and not any(map(tag.paths_with, words))


def whole_names(tags: list[Snapshot], name: CodeName) -> list[CodeName]:
    """What `Kiln.fire`, `fire` or `heat=` may be short for, at any tag."""
    first, found = name.path[0], dict[CodeName, None]()
    if any(first in tag.api.roots for tag in tags):
        return [name]
    for tag in () if name.is_parameter and not name.path[1:] else reversed(tags):
        modules = [root for root in tag.api.roots if _is_own(tag, root, first)]
        modules += filter(None, map(tag.api.module_name, tag.paths_with(DEFINED + first)))
        found |= {replace(name, path=(*module.split("."), *name.path)): None for module in modules}
    for tag in () if found else reversed(tags):
        for path in tag.paths_with(PART + first) if len(found) <= MOST_NAMESAKES else ():
            if (module := tag.api.module_name(path)) and (outline := tag.contents(path).module):
                found |= dict.fromkeys(_parts_called(name, tuple(module.split(".")), outline))
    if not found and name.path[1:] and len(first) <= 3 and first not in sys.stdlib_module_names:  # np.in1d
        rooted = {replace(name, path=(root, *name.path[1:])) for root in tags[-1].api.roots}
        return [each for each in rooted if any(look_up(tag, each).has for tag in tags)]
    return list(found)[:MOST_NAMESAKES]


def _parts_called(name: CodeName, within: tuple[str, ...], owner: Symbol) -> Iterator[CodeName]:
    for key, symbol in owner.members.items():
        if key == "__init__" or not key.startswith("_"):
            whole = (*within, *[key] * (key != "__init__"))
            if not name.path[1:] and name.last in (symbol.parameters or ()):
                yield CodeName((*whole, name.last), is_parameter=True)
            if name.path[0] in symbol.members and len(name.path) > name.is_parameter:
                yield replace(name, path=(*whole, *name.path))
            yield from _parts_called(name, whole, symbol)


def _is_own(tag: Snapshot, root: str, name: str) -> bool:
    """A package that imports `os` does not have it."""
    found = tag.api.find([root, name])
    return isinstance(found, Found) and found.symbol.sort is not Sort.IMPORT


def is_setting(word: str) -> bool:
    """Whether it is a flag or an environment variable."""
    return bool(re.fullmatch(r"--[\w-]+|[A-Z][A-Z\d]*(?:_[A-Z\d]+)+", word))


def spelling(tag: Snapshot, word: str) -> Sighting:
    """For any language. Flags and variables are often put together, from parts that are spelled otherwise."""
    bare = word.removeprefix("--")
    same, akin = [QUOTED + word, word], []
    if "-" in word:
        same = [f"--{bare}", *[QUOTED + bare] * ("-" in bare)]
        for stem in {bare, bare.removeprefix("no-")}:
            humped = stem.title().replace("-", "")
            camel = humped[:1].lower() + humped[1:]
            akin += [f"--{stem}", QUOTED + stem, stem.replace("-", "_"), humped, camel]
    elif is_setting(word):
        prefix, _, rest = word.partition("_")
        # NCCL_PARAM(Buffsize, "BUFFSIZE") makes NCCL_BUFFSIZE.
        same += [QUOTED + rest] * (prefix.lower() in tag.rows.names and "_" in rest)
        akin = [QUOTED + rest, rest, rest.lower()]
    for each in same:
        if paths := tag.paths_with(each):
            return Sighting(True, paths[0], tag.contents(paths[0]).lines.get(each, 0))
    return Sighting(False if _lacks(tag, *akin) else None)

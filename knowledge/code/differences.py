"""What one tag's users would miss at a later one: names, parameters, defaults and requirements."""

import ast
from bisect import bisect_left
from collections.abc import Iterator, Sequence

import msgspec

from knowledge.code.api import Found
from knowledge.code.names import look_up
from knowledge.code.outline import Sort
from knowledge.code.snapshot import Snapshot
from knowledge.text.code_names import CodeName


class Difference(msgspec.Struct, frozen=True):
    what: str  # name, parameter, default or requirement
    code_name: CodeName
    path: str
    line: int
    before: str = ""  # a default or a specifier
    after: str = ""
    is_prominent: bool = True  # it is exported, or documented and near the top
    is_sure: bool = True  # nothing could still make it at run time
    version: str = ""  # that made the change
    seen_in: str = ""  # that has the path and line: the first if it is gone, and otherwise the last

    @property
    def name(self) -> str:
        return str(self.code_name)

    @property
    def is_gone(self) -> bool:
        return self.what in ("name", "parameter")


def between(tags: Sequence[Snapshot]) -> list[Difference]:
    """From the first of these to the last."""
    found = [*_requirements(tags[0], tags[-1]), *_names(tags[0], tags[-1])]
    return [_dated(each, tags) for each in found]


def _dated(difference: Difference, tags: Sequence[Snapshot]) -> Difference:
    at = bisect_left(tags, True, 1, len(tags) - 1, key=lambda tag: _has_come(difference, tag))
    seen_in = tags[0 if difference.is_gone else -1].version
    return msgspec.structs.replace(difference, version=tags[at].version, seen_in=seen_in)


def _has_come(difference: Difference, tag: Snapshot) -> bool:
    if difference.what == "requirement":
        return getattr(tag.requirements.get(difference.name), "specifier", None) == difference.after
    seen = look_up(tag, difference.code_name)
    return not seen.has if difference.is_gone else bool(seen.has) and seen.default == difference.after


def _requirements(old: Snapshot, new: Snapshot) -> Iterator[Difference]:
    for name, now in new.requirements.items():
        was = old.requirements.get(name)
        # Go and Cargo move a dependency for whoever upgrades. Python has one copy of each for all.
        is_felt = now.role in ("runtime", "peer") or (now.ecosystem, now.role) == ("pypi", "dependency")
        if was and is_felt and now.specifier and now.floor > was.floor:
            yield Difference(
                "requirement", CodeName((name,)), now.path, now.line, was.specifier, now.specifier
            )


def _public(tag: Snapshot) -> Iterator[tuple[tuple[str, ...], Found, bool]]:
    """Each module and what it offers, the shortest names first, and whether that is exported."""
    modules = {tuple(name.split(".")) for name in map(tag.api.module_name, tag.paths) if name}
    for parts in sorted(modules, key=lambda each: (len(each), each)):
        if not all(map(_is_public, parts)) or not (module := tag.api.module(".".join(parts))):
            continue
        yield parts, module, len(parts) < 3
        is_package, listed = module.path.endswith("/__init__.py"), module.symbol.exports or ()
        for name, symbol in tag.api.names_in(module).items():
            is_offered = symbol.sort is not Sort.IMPORT or is_package or name in listed
            found = tag.api.member(module, name) if _is_public(name) and is_offered else None
            if not isinstance(found, Found):
                continue
            if name in listed:
                yield (*parts, name), found, True
            elif found.symbol.sort not in (Sort.IMPORT, Sort.MODULE):
                is_near_top = is_package or len(parts) < 2 + found.symbol.has_docs
                yield (*parts, name), found, is_near_top and found.symbol.sort is not Sort.VALUE


def _is_public(name: str) -> bool:
    return name.isidentifier() and not name.startswith("_") and name != "conftest"


def _names(old: Snapshot, new: Snapshot) -> Iterator[Difference]:
    """A definition that has several names is told of once, by the shortest."""
    gone: set[tuple[str, ...]] = set()
    told: set[tuple[str, str]] = set()
    classes: dict[Found, tuple[tuple[str, ...], Found, bool]] = {}

    def compare(
        parts: tuple[str, ...], was: Found, is_prominent: bool, owners: Sequence[Found] = ()
    ) -> Iterator[Difference]:
        def at(place: Found, what: str, name: CodeName, before: str = "", after: str = "") -> Difference:
            is_sure = what == "default" or look_up(new, name).has is False
            return Difference(what, name, place.path, place.symbol.line, before, after, is_prominent, is_sure)

        now = new.api.member(owners[1], parts[-1]) if owners else new.api.find(parts)
        if not isinstance(now, Found):
            gone.add(parts)
            if ("", was.name) not in told:
                told.add(("", was.name))
                yield at(was, "name", CodeName(parts))
            return
        if was.symbol.sort is Sort.CLASS and now.symbol.sort is Sort.CLASS and not owners:
            classes.setdefault(was, (parts, now, is_prominent))
        before, after = old.api.signature(was, *owners[:1]), new.api.signature(now, *owners[1:])
        for name, (default, declared) in before.parameters.items():
            if _is_public(name) and (name, was.name) not in told and now.symbol.sort is not Sort.IMPORT:
                told.add((name, was.name))
                whole, kept = CodeName((*parts, name), is_parameter=True), after.parameters.get(name)
                if not kept and name not in _by_position(list(before.parameters)):
                    yield at(declared, "parameter", whole)
                elif kept and _is_changed(default, kept[0]):
                    yield at(kept[1], "default", whole, default, kept[0])

    for parts, found, is_prominent in _public(old):
        went_with_module = any(parts[:cut] in gone for cut in range(len(parts)))
        yield from compare(parts, found, is_prominent and not went_with_module)
    for is_inherited in (False, True):
        for was, (parts, now, is_prominent) in classes.items():
            for name in filter(_is_public, old.api.names_in(was) if is_inherited else was.symbol.members):
                if isinstance(member := old.api.member(was, name), Found):
                    yield from compare(
                        (*parts, name), member, is_prominent and member.symbol.has_docs, (was, now)
                    )


def _by_position(parameters: list[str]) -> list[str]:
    return parameters[: parameters.index("/")] if "/" in parameters else []


def _is_changed(before: str, after: str) -> bool:
    """Only literals are compared: a sentinel may be renamed, and mean the same."""
    if not before or before == after:
        return False
    try:
        return not after or ast.literal_eval(before) != ast.literal_eval(after)
    except (ValueError, SyntaxError, TypeError):
        return False

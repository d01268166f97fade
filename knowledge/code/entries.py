"""Differences between tags, as entries that can stand beside those of the notes."""

from collections.abc import Iterable, Sequence

from knowledge.code.differences import Difference
from knowledge.code.stored_code import StoredCode
from knowledge.text.english import series
from knowledge.text.platforms import display_name, is_platform
from knowledge.types import Kind, Quote


def grouped(differences: Iterable[Difference]) -> list[list[Difference]]:
    """A parameter that goes from ten functions is one change."""
    groups: dict[object, list[Difference]] = {}
    for each in differences:
        same = each.what, each.code_name.last, each.before, each.after, each.version, each.is_sure
        groups.setdefault(same, []).append(each)
    return [sorted(group, key=lambda each: not each.is_prominent) for group in groups.values()]


def entry_of(code: StoredCode, group: Sequence[Difference]) -> Quote:
    first, last = group[0], group[0].code_name.last
    owners = series((f"`{'.'.join(each.code_name.path[:-1])}`" for each in group), most=4)
    if first.what == "requirement":
        name = display_name(last) if is_platform(last) else last
        text = f"Needs {name} `{first.after}`" + f", where it was `{first.before}`" * bool(first.before)
    elif first.what == "default":
        now = f"defaults to `{first.after}`" if first.after else "is required"
        text = f"`{last}` of {owners} {now}, where its default was `{first.before}`"
    else:
        gone = series((f"`{each.name}`" for each in group), most=4)
        text = f"Removed {gone if first.what == 'name' else f'the `{last}` parameter of {owners}'}"
        text += "" if first.is_sure else ", unless it is inherited, passed on or made at run time"
    cited, under = code.at(first.seen_in), code.at(first.version)
    assert cited
    return code.cite(
        cited, first.path, first.line, text, Kind.REMOVED if first.is_gone else Kind.BREAKING, under
    )

"""The kinds of one entry, from everything that speaks of it: headings, parent items, prefixes and words."""

import re

from knowledge.parsing import keywords
from knowledge.parsing.entries.heading_kinds import AREA_KINDS, HeadingKinds, kinds_named, verb_of
from knowledge.parsing.entries.lists import BlockGroup
from knowledge.parsing.entries.prefixes import PrefixedText
from knowledge.parsing.outline import Role
from knowledge.types import Kind

# "[BREAKING]" anywhere, and the footer of a conventional commit.
_BREAKING_MARK = re.compile(r"\[(?:BREAKING|[Bb]reaking)(?: CHANGE| [Cc]hange)?\]|BREAKING[ -]CHANGES?:")
_VAGUE = (Kind.CHANGED, Kind.OTHER)
_CLEAR_IN_BODY = (Kind.SECURITY, Kind.BREAKING, Kind.REMOVED, Kind.DEPRECATED)
# An entry of these kinds describes a danger at most. It brings none.
_HARMLESS = (Kind.KNOWN_ISSUE, Kind.DEFERRED, Kind.DOCS)
# What clear wording may make of an entry under a heading.
_FINER_KINDS = {
    Kind.CHANGED: (Kind.PERFORMANCE, Kind.BREAKING, Kind.DEPRECATED, Kind.REMOVED),
    Kind.FIXED: (Kind.SECURITY,),
    Kind.OTHER: (Kind.FIXED, Kind.SECURITY, Kind.BREAKING, Kind.DEPRECATED),
}
_CODE = re.compile(r"`[^`]*`")
_DENIAL = re.compile(r"\b(?:not|non|no|without|accidental|unintentional|revert\w*)\b")


def entry_kinds(
    own: PrefixedText, parents: list[PrefixedText], further: list[str], group: BlockGroup
) -> list[Kind]:
    """The kind that the entry is filed under, then the others that it is. Empty if nothing tells.

    `own` is the entry's first paragraph, and `further` are the rest.
    """
    if group.is_introduction:
        return [Kind.OTHER]
    if own.is_unchecked or keywords.pattern("deferrals").search(own.text[-60:].lower()):
        return [Kind.DEFERRED]
    heading, listed = group.context.named, group.context.listed
    for label in (*parents, own):
        heading = heading.with_label(label.named) if label.named.kinds else heading
    if group.blocks[0].role is Role.HEADING:
        kind = _kind_of_topic(own.text, further[0].removeprefix("- ") if further else "", heading)
    else:
        kind = kind_of(own.text, heading) or (kind_of(parents[-1].text, heading) if parents else None)
    kinds = [kind] if kind else []
    if listed and kind not in (Kind.KNOWN_ISSUE, Kind.DEFERRED):
        kinds = _in_list_of(listed, kind, _kind_by_wording(own.text) if parents else None)
    is_marked = _BREAKING_MARK.search("\n".join([own.text, *further]))
    if is_marked or own.is_breaking or any(label.is_breaking for label in parents):
        kinds = [Kind.BREAKING, *(each for each in kinds if each not in _VAGUE)]
    if kinds and kinds[0] not in _HARMLESS:
        said = set(_said_outright(_opening(own.text))) - {Kind.KNOWN_ISSUE}
        kinds += sorted(heading.warnings | said)
    return list(dict.fromkeys(kinds))


def default_kind(group: BlockGroup, text: str) -> Kind:
    """Where nothing tells the kind, an item is a change. Prose needs some sign of being one."""
    first = group.blocks[0]
    is_topic = group.is_statement or (first.role is Role.HEADING and re.search(r"`|#\d", text))
    says_now = not group.is_preamble and re.search(r"\b(?:[Nn]ow|no longer)\b", text[:300])
    return Kind.CHANGED if first.role is Role.ITEM or not first.gap or is_topic or says_now else Kind.OTHER


def kind_of(text: str, named: HeadingKinds) -> Kind | None:
    """None where neither the heading nor the wording tells."""
    if not named.kinds:
        return _kind_by_wording(text)
    if len(named.kinds) > 1 and not named.is_pure:
        # Little of what Git lists under "Performance, Internal Implementation, ..." is about performance.
        is_mixed = named.kinds[0] in AREA_KINDS and Kind.OTHER in named.kinds
        return _kind_by_wording(text) or (Kind.CHANGED if is_mixed else named.kinds[0])
    allowed = named.kinds if len(named.kinds) > 1 else _FINER_KINDS.get(named.kinds[0], ())
    worded = _kind_by_wording(text) if allowed else None
    return worded if worded and worded in allowed else named.kinds[0]


def _kind_by_wording(text: str) -> Kind | None:
    opening = _opening(text)
    if "cve-" in opening or "ghsa-" in opening:
        return Kind.SECURITY
    if said := _said_outright(opening):
        return said[0]
    verb = verb_of(opening)
    is_noun = opening.startswith("support for ")  # which may go on "... has been removed"
    if verb and verb is not Kind.CHANGED and not is_noun:
        return verb
    sentence = opening.partition(". ")[0]
    cued = next((kind for kind, cues in keywords.by_kind("cues").items() if cues.search(sentence)), None)
    if is_noun:
        return cued if cued in (Kind.REMOVED, Kind.DEPRECATED) else verb
    return cued if cued and not (verb and cued is Kind.ADDED) else verb


def _said_outright(opening: str) -> list[Kind]:
    """Whether the words call it a known issue, a breaking change or a security fix, or several."""
    said = [kind for kind, cues in keywords.by_kind("strong_cues").items() if cues.search(opening)]
    is_denied = said and (_DENIAL.search(opening) or verb_of(opening) is Kind.FIXED)
    return [kind for kind in said if kind is Kind.SECURITY or not is_denied]


def _opening(text: str) -> str:
    return _CODE.sub("`", text[:400].lower())


def _kind_of_topic(title: str, body: str, heading: HeadingKinds) -> Kind | None:
    """A title such as Pillow's "Python 3.8" leaves it to the text below to say what happened."""
    if title.lower().startswith("breaking"):
        return Kind.BREAKING
    if not heading.is_pure and heading.kinds == (Kind.CHANGED,):  # "C API changes" may hold additions
        return _kind_of_topic(title, body, HeadingKinds()) or Kind.CHANGED
    if _kind_by_wording(title):
        return kind_of(title, heading)
    by_body = _kind_by_wording(body)
    is_clear = by_body in _CLEAR_IN_BODY or (by_body is Kind.ADDED and "support" in title.lower())
    kind = kind_of(body if is_clear or verb_of(body) else title, heading)
    return kind or next((each for each in kinds_named(title).kinds if each is not Kind.BREAKING), None)


def _in_list_of(listed: Kind, by_heading: Kind | None, by_own_words: Kind | None) -> list[Kind]:
    """An item of a list of removals or deprecations is one, whatever the heading."""
    if listed is Kind.DEPRECATED and by_own_words is Kind.REMOVED:
        listed = Kind.REMOVED
    if by_heading in (Kind.SECURITY, Kind.BREAKING, Kind.REMOVED):
        return [by_heading, listed] if by_heading is not Kind.REMOVED else [by_heading]
    return [listed, by_heading] if by_heading is Kind.DEPRECATED else [listed]

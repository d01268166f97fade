"""One release's lines as entries: one change each, whole, with its kind, component and refs."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, cached_property
from typing import NamedTuple

from knowledge.parsing import keywords
from knowledge.parsing.entries.attribution import are_signed, is_only_names, without_credits
from knowledge.parsing.entries.blocks import Block, read_blocks
from knowledge.parsing.entries.grouping import BlockGroup, group_blocks
from knowledge.parsing.entries.heading_kinds import HeadingKinds, kind_of, warnings_in
from knowledge.parsing.entries.prefixes import PrefixedText, read_prefixes
from knowledge.parsing.entries.refs import Citations, Tracker
from knowledge.parsing.inline import plain_text
from knowledge.parsing.outline import Line, Outline, Role
from knowledge.types import Entry, Kind

_FENCE = "```"
_BREAKING_MARK = re.compile(r"\[(?:BREAKING|[Bb]reaking)(?: CHANGE| [Cc]hange)?\]")


class _BuiltEntry(NamedTuple):
    entry: Entry
    has_stated_kind: bool
    follows_gap: bool


class EntryReader:
    def __init__(self, outline: Outline, tracker: Tracker) -> None:
        self._outline = outline
        self._tracker = tracker

    @cached_property
    def _is_signed(self) -> bool:
        return are_signed(self._outline.lines)

    def read(self, lines: list[Line], url: str | None) -> tuple[Entry, ...]:
        groups = self.group(read_blocks(lines, self._outline))
        written = [found for group in groups if (found := self._write(group, url))]
        return tuple(_with_kinds_of_neighbours(written))

    def group(self, blocks: list[Block]) -> list[BlockGroup]:
        return group_blocks(blocks, self._outline)

    def read_opening(self, text: str) -> PrefixedText:
        return read_prefixes(text)

    def _write(self, group: BlockGroup, url: str | None) -> _BuiltEntry | None:
        citations = Citations(self._tracker)
        paragraphs = [text for block in group.blocks for text in self._paragraphs(block, citations)]
        if not paragraphs:
            return None
        first, context = group.blocks[0], group.context
        opening = paragraphs[0].removeprefix("- ")
        own = self.read_opening(opening)
        parents = [read_prefixes(self._clean(lead, citations)) for lead in context.leads]
        component, paragraphs[0] = _opening([*parents, own])
        refs = citations.refs(" ".join(part for part in paragraphs if not part.startswith(_FENCE)))
        kinds = _kinds(own, parents, context.named)
        default = Kind.CHANGED if first.role is Role.ITEM or not first.gap else Kind.OTHER
        area = context.component
        entry = Entry(
            kinds[0] if kinds else default,
            "\n".join(paragraphs),
            component or area,
            refs,
            citations.addresses(refs),
            url,
            tuple(kinds[1:]),
        )
        return _BuiltEntry(entry, bool(kinds), first.role is not Role.TEXT or first.gap)

    def _paragraphs(self, block: Block, citations: Citations) -> Iterator[str]:
        if block.role is Role.CODE:
            yield from [f"{_FENCE}\n{block.text}\n{_FENCE}"] if block.text else []
        elif block.role is Role.ITEM or not is_only_names(block.text):
            text = self._clean(block.text, citations)
            if not _boilerplate().match(text, 0, 300):
                yield f"- {text}" if block.role is Role.ITEM else text
        for child in block.children:
            yield from self._paragraphs(child, citations)

    def _clean(self, markup: str, citations: Citations) -> str:
        return without_credits(plain_text(markup, self._outline, citations.write_link), self._is_signed)


def _opening(labels: list[PrefixedText]) -> tuple[str | None, str]:
    """The component and first paragraph of an entry under its parents. Further components stay as words."""
    component = None
    parts: list[str] = []
    for label in labels:
        parts += [label.component] if component and label.component else []
        parts.append(label.worded() if label is labels[-1] else label.worded().rstrip(":：. "))
        component = component or label.component
    return component, ": ".join(parts)


def _kinds(own: PrefixedText, parents: list[PrefixedText], heading: HeadingKinds) -> list[Kind]:
    """The kind that the entry is filed under, then the others that it is. Empty if nothing tells."""
    if own.is_deferred:
        return [Kind.DEFERRED]
    for label in (*parents, own):
        heading = heading.with_label(label.named)
    kind = kind_of(own.text, heading) or (kind_of(parents[-1].text, heading) if parents else None)
    kinds = [kind] if kind else []
    if own.is_breaking or _BREAKING_MARK.search(own.text) or any(parent.is_breaking for parent in parents):
        kinds = [Kind.BREAKING, *(each for each in kinds if each not in (Kind.CHANGED, Kind.OTHER))]
    if kinds and kinds[0] not in (Kind.KNOWN_ISSUE, Kind.DEFERRED, Kind.DOCS):
        kinds += sorted(heading.warnings | warnings_in(own.text))
    return list(dict.fromkeys(kinds))


def _with_kinds_of_neighbours(written: list[_BuiltEntry]) -> Iterator[Entry]:
    """In notes that lost their headings, a line with no telling word takes its neighbours' kind."""
    groups: list[list[_BuiltEntry]] = []
    for each in written:
        if each.follows_gap or not groups:
            groups.append([])
        groups[-1].append(each)
    for group in groups:
        usual = _usual_kind(group) if len(group) > 1 else None
        yield from (
            replace(each.entry, kind=usual) if usual and not each.has_stated_kind else each.entry
            for each in group
        )


def _usual_kind(group: list[_BuiltEntry]) -> Kind | None:
    kind, count = Counter(each.entry.kind for each in group).most_common(1)[0]
    return kind if count >= 0.75 * len(group) else None


@cache
def _boilerplate() -> re.Pattern[str]:
    return re.compile("|".join(keywords.listed("boilerplate")), re.I)

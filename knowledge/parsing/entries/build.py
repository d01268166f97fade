"""One release's lines as entries: one change each, whole, with its kind, component, refs and links."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from knowledge.parsing.entries import junk
from knowledge.parsing.entries.attribution import are_signed, is_only_names, without_credits
from knowledge.parsing.entries.block_tree import Block, read_blocks
from knowledge.parsing.entries.entry_kinds import entry_kinds
from knowledge.parsing.entries.grouping import group_blocks
from knowledge.parsing.entries.heading_context import Context
from knowledge.parsing.entries.heading_kinds import kinds_named
from knowledge.parsing.entries.junk import Chatter
from knowledge.parsing.entries.lists import BlockGroup
from knowledge.parsing.entries.literal_notes import with_literal_notes_read
from knowledge.parsing.entries.prefixes import PrefixedText, read_prefixes
from knowledge.parsing.entries.refs import Citations, Tracker
from knowledge.parsing.inline import plain_text
from knowledge.parsing.outline import Line, Outline, Role
from knowledge.statements.kinds import is_introduction, kinds_of
from knowledge.types import Entry, Kind

_FENCE = "```"
_OPENING_ENTRIES = 5  # among which an introduction is looked for
_SAYS_NOW = re.compile(r"\b(?:[Nn]ow|no longer)\b")
_WARNING_SECTIONS = {Kind.SECURITY, Kind.BREAKING, Kind.REMOVED, Kind.DEPRECATED, Kind.KNOWN_ISSUE}


class _BuiltEntry(NamedTuple):
    entry: Entry
    has_stated_kind: bool
    follows_gap: bool
    chatter: Chatter | None
    is_warning: bool  # it stands under a heading such as "Breaking changes"

    @property
    def points_to_warning(self) -> bool:
        return self.is_warning and self.chatter is Chatter.POINTER


class EntryReader:
    def __init__(self, outline: Outline, tracker: Tracker, base_url: str | None = None) -> None:
        """`base_url` is the address against which the document's relative links resolve."""
        self._outline = outline
        self._tracker = tracker
        self._base_url = base_url

    def read(self, lines: list[Line], url: str | None) -> tuple[Entry, ...]:
        groups = self.group(read_blocks(with_literal_notes_read(lines), self._outline))
        built = [found for group in groups if (found := self._build(group, url))]
        changes = _without_chatter(built, has_links=any("://" in line.text for line in lines))
        return _with_introductions(list(_with_kinds_of_neighbours(changes))) or self._no_changes(groups, url)

    def group(self, blocks: list[Block]) -> list[BlockGroup]:
        return group_blocks(blocks, self._outline)

    def read_opening(self, text: str) -> PrefixedText:
        return read_prefixes(text)

    @cached_property
    def _is_signed(self) -> bool:
        return are_signed(self._outline.lines)

    @cached_property
    def _is_from_changesets(self) -> bool:
        return any(line.role is Role.HEADING and line.text == "Patch Changes" for line in self._outline.lines)

    def _build(self, group: BlockGroup, url: str | None) -> _BuiltEntry | None:
        citations = Citations(self._tracker, self._base_url)
        paragraphs = [text for block in group.blocks for text in self._paragraphs(block, citations)]
        prose = [text for text in paragraphs if not text.startswith(_FENCE)]
        if not prose:
            return None
        chatter = junk.chatter_in(group, paragraphs, citations.labels())
        first, context = group.blocks[0], self._context(group)
        paragraphs.remove(prose[0])
        own = self.read_opening(prose[0].removeprefix("- "))
        parents = [read_prefixes(self._clean(lead, citations)) for lead in context.leads]
        component, opening = _opening([*parents, own])
        if not parents and all(map(junk.has_no_words, [own.text, *prose[1:]])):
            return None
        text = "\n".join([opening, *paragraphs])
        refs = citations.refs(" ".join([opening, *prose[1:]]))
        kinds = entry_kinds(own, parents, prose[1:], context, is_topic=first.role is Role.HEADING)
        kinds = [Kind.OTHER] if group.is_introduction else kinds
        entry = Entry(
            kinds[0] if kinds else _default_kind(group, text),
            text,
            component or context.component,
            refs,
            citations.addresses(refs),
            url,
            other_kinds=tuple(kinds[1:]),
            headings=context.headings,
            links=citations.links(text),
            is_highlight=context.is_highlight,
        )
        return _BuiltEntry(
            entry,
            has_stated_kind=bool(kinds),
            follows_gap=first.role is not Role.TEXT or first.gap,
            chatter=chatter,
            is_warning=entry.kind in _WARNING_SECTIONS and entry.kind in context.named.kinds,
        )

    def _context(self, group: BlockGroup) -> Context:
        """To changesets, "Major Changes" are those that need a major version: they break."""
        if "Major Changes" in group.context.headings and self._is_from_changesets:
            return replace(group.context, named=kinds_named("breaking"))
        return group.context

    def _paragraphs(self, block: Block, citations: Citations) -> Iterator[str]:
        if block.role is Role.CODE:
            yield from [f"{_FENCE}\n{block.text}\n{_FENCE}"] if block.text else []
        elif block.role is Role.ITEM or not is_only_names(block.text):
            text = self._clean(block.text, citations)
            if not junk.is_boilerplate(text):
                yield f"- {text}" if block.role is Role.ITEM else text
        for child in block.children:
            yield from self._paragraphs(child, citations)

    def _clean(self, markup: str, citations: Citations) -> str:
        return without_credits(plain_text(markup, self._outline, citations.write_link), self._is_signed)

    def _no_changes(self, groups: list[BlockGroup], url: str | None) -> tuple[Entry, ...]:
        """Where it is all that a release says, "No changes" is kept, to tell it from missing notes."""
        texts = (plain_text(group.blocks[0].text, self._outline) for group in groups[:3])
        said = next(filter(junk.says_nothing_changed, texts), None)
        return (Entry(Kind.OTHER, said, url=url),) if said else ()


def _without_chatter(built: list[_BuiltEntry], has_links: bool) -> list[_BuiltEntry]:
    """Chatter stays only where dropping it would mislead.

    "See the migration guide" may be all that there is under "Breaking changes", and an empty section would
    read as an all-clear. An announcement may be all that a release says, unless its notes are elsewhere.
    """
    listed = {each.entry.kind for each in built if not each.chatter}
    kept = [
        each
        for each in built
        if not each.chatter or (each.points_to_warning and each.entry.kind not in listed)
    ]
    if kept or has_links or any(each.chatter is Chatter.POINTER for each in built):
        return kept
    announcements = (each for each in built if each.chatter is Chatter.ANNOUNCEMENT)
    return [
        each._replace(entry=replace(each.entry, kind=Kind.OTHER, other_kinds=())) for each in announcements
    ]


def _with_introductions(entries: list[Entry]) -> tuple[Entry, ...]:
    """ "Fixes two security issues" is no third fix. It keeps a kind only if it alone tells of that kind."""
    introductions = [entry for entry in entries[:_OPENING_ENTRIES] if is_introduction(entry)]
    told = {
        kind for entry in entries if introductions and entry not in introductions for kind in kinds_of(entry)
    }
    told |= {Kind.FIXED} if Kind.SECURITY in told else set()
    for place, entry in enumerate(entries[: len(introductions) and _OPENING_ENTRIES]):
        if told and entry in introductions:
            untold = [kind for kind in kinds_of(entry) if kind not in told and kind is not Kind.OTHER]
            entries[place] = replace(entry, kind=(*untold, Kind.OTHER)[0], other_kinds=tuple(untold[1:]))
    return tuple(entries)


def _default_kind(group: BlockGroup, text: str) -> Kind:
    """Where nothing tells the kind, an item is a change. Prose needs some sign of being one."""
    first = group.blocks[0]
    is_topic = group.is_statement or (first.role is Role.HEADING and re.search(r"`|#\d", text))
    says_now = not group.is_preamble and _SAYS_NOW.search(text, 0, 300)
    return Kind.CHANGED if first.role is Role.ITEM or not first.gap or is_topic or says_now else Kind.OTHER


def _opening(labels: list[PrefixedText]) -> tuple[str | None, str]:
    """The component and first paragraph of an entry under its parents. Further components stay as words."""
    component = None
    parts: list[str] = []
    for label in labels:
        parts += [label.component] if component and label.component else []
        shown = label if label is labels[-1] else replace(label, text=label.text.rstrip(":：. "))
        parts.append(shown.worded())
        component = component or label.component
    return component, ": ".join(parts)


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

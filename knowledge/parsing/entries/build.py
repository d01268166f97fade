"""One release's lines as entries: one change each, whole, with its kind, component, refs and links."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

from msgspec import Struct, structs

from knowledge.parsing.entries import junk
from knowledge.parsing.entries.attribution import are_signed, is_only_names, without_credits
from knowledge.parsing.entries.block_tree import Block, read_blocks
from knowledge.parsing.entries.entry_kinds import default_kind, entry_kinds
from knowledge.parsing.entries.grouping import group_blocks
from knowledge.parsing.entries.heading_kinds import kinds_named
from knowledge.parsing.entries.junk import Chatter
from knowledge.parsing.entries.lists import BlockGroup
from knowledge.parsing.entries.monthly_summary import cut_into_statements
from knowledge.parsing.entries.prefixes import PrefixedText
from knowledge.parsing.entries.refs import Citations, Tracker, is_only_refs
from knowledge.parsing.outline import Line, Outline, Role
from knowledge.statements.hints import names_upgrade_guide
from knowledge.statements.kinds import is_introduction, kinds_of
from knowledge.types import Entry, Kind

_FENCE = "```"
_OPENING_ENTRIES = 5  # among which an introduction is looked for
_WARNING_SECTIONS = {Kind.SECURITY, Kind.BREAKING, Kind.REMOVED, Kind.DEPRECATED, Kind.KNOWN_ISSUE}


class _Built(Struct):
    entry: Entry
    group: BlockGroup
    has_stated_kind: bool
    chatter: Chatter | None

    def warns(self, listed: set[Kind]) -> bool:
        """Whether it points elsewhere for what the entries of these kinds leave out, such as what breaks."""
        warnings = _WARNING_SECTIONS.intersection(self.group.context.named.kinds) - listed
        is_to_guide = bool(listed) and Kind.BREAKING not in listed and names_upgrade_guide(self.entry)
        return self.chatter is Chatter.POINTER and (self.entry.kind in warnings or is_to_guide)


@dataclass
class EntryReader:
    outline: Outline
    tracker: Tracker
    base_url: str | None = None  # where people read the document, against which its relative links resolve
    lists_breaks: bool = False  # what would be a plain change is a breaking one

    def read(self, lines: list[Line], url: str | None, *, is_summary: bool = False) -> tuple[Entry, ...]:
        blocks = read_blocks(lines, self.outline)
        groups = group_blocks(list(cut_into_statements(blocks)) if is_summary else blocks)
        built = [found for group in groups if (found := self._build(group, url, is_summary))]
        changes = _without_chatter(built, lines)
        if entries := _with_introductions(_with_kinds_of_neighbours(changes)):
            return entries
        # Where it is all that a release says, "No changes" is kept, to tell it from missing notes.
        texts = (group.blocks[0].plain for group in groups[:3])
        said = next((text for text in texts if junk.NO_CHANGES.match(text)), None)
        return (Entry(Kind.OTHER, said, url=url),) if said else ()

    @cached_property
    def _is_signed(self) -> bool:
        return are_signed(self.outline.lines)

    @cached_property
    def _is_from_changesets(self) -> bool:
        return any(line.role is Role.HEADING and line.text == "Patch Changes" for line in self.outline.lines)

    def _build(self, group: BlockGroup, url: str | None, is_summary: bool) -> _Built | None:
        citations = Citations(self.tracker, self.base_url)
        paragraphs = list(self._paragraphs(group.blocks, citations))
        prose = [text for text in paragraphs if not text.startswith(_FENCE)]
        if not prose:
            return None
        chatter = junk.chatter_in(group, paragraphs, citations.labels())
        # To changesets, "Major Changes" are those that need a major version: they break.
        if "Major Changes" in group.context.headings and self._is_from_changesets:
            group.context = structs.replace(group.context, named=kinds_named("breaking"))
        context, further = group.context, prose[1:]
        paragraphs.remove(prose[0])
        # A summary has no components, for "Overall impact:" opens a sentence rather than naming a part.
        own = PrefixedText(prose[0].removeprefix("- "), has_prefixes=not is_summary)
        parents = [PrefixedText(self._clean(lead, citations)) for lead in context.leads]
        if not parents and junk.has_no_words(own.text) and all(map(junk.has_no_words, further)):
            if not (is_only_refs(own.text) and _WARNING_SECTIONS.intersection(context.named.kinds)):
                return None
            chatter = Chatter.POINTER  # "See #12"
        component, opening = _opening(parents, own)
        text = "\n".join([opening, *paragraphs])
        refs = citations.refs(" ".join([opening, *further]))
        kinds = entry_kinds(own, parents, further, group)
        kind = kinds[0] if kinds else default_kind(group, text)
        entry = Entry(
            Kind.BREAKING if kind is Kind.CHANGED and self.lists_breaks else kind,
            text,
            None if is_summary else component or context.component,
            refs,
            citations.addresses(refs),
            url,
            other_kinds=tuple(kinds[1:]),
            headings=context.headings,
            links=citations.links(text),
            is_highlight=context.is_highlight,
        )
        return _Built(entry, group, bool(kinds), chatter)

    def _paragraphs(self, blocks: list[Block], citations: Citations) -> Iterator[str]:
        for block in blocks:
            if block.role is Role.CODE:
                yield from [f"{_FENCE}\n{block.text}\n{_FENCE}"] if block.text else []
            elif block.role is Role.ITEM or not is_only_names(block.text):
                text = self._clean(block.text, citations)
                if not junk.BOILERPLATE.match(text, 0, 300):
                    yield f"- {text}" if block.role is Role.ITEM else text
            yield from self._paragraphs(block.children, citations) if block.children else ()

    def _clean(self, markup: str, citations: Citations) -> str:
        return without_credits(self.outline.plain(markup, citations.write_link), self._is_signed)


def _opening(parents: list[PrefixedText], own: PrefixedText) -> tuple[str | None, str]:
    """The component and first paragraph of an entry under its parents. Further components stay as words."""
    component = None
    parts: list[str] = []
    for label in (*parents, own):
        parts += [label.component] if component and label.component else []
        parts.append(label.worded("" if label is own else ":：. "))
        component = component or label.component
    return component, ": ".join(parts)


def _without_chatter(built: list[_Built], lines: list[Line]) -> list[_Built]:
    """Chatter stays only where dropping it would mislead.

    "See the migration guide" may be all that there is under "Breaking changes", and an empty section would
    read as an all-clear. An announcement may be all that a release says, unless its notes are elsewhere.
    """
    listed = {each.entry.kind for each in built if not each.chatter}
    kept = [each for each in built if not each.chatter or each.warns(listed)]
    if kept or any("://" in line.text for line in lines) or Chatter.POINTER in [e.chatter for e in built]:
        return kept
    for each in built:
        each.entry = replace(each.entry, kind=Kind.OTHER, other_kinds=())
    return [each for each in built if each.chatter is Chatter.ANNOUNCEMENT]


def _with_kinds_of_neighbours(built: list[_Built]) -> list[Entry]:
    """In notes that lost their headings, a line with no telling word takes its neighbours' kind."""
    firsts = (each.group.blocks[0] for each in built)
    starts = [at for at, first in enumerate(firsts) if not at or first.gap or first.role is not Role.TEXT]
    for run in (built[start:end] for start, end in pairwise([*starts, len(built)]) if end > start + 1):
        usual, count = Counter(each.entry.kind for each in run).most_common(1)[0]
        for each in run:
            if not each.has_stated_kind and count >= 0.75 * len(run):
                each.entry = replace(each.entry, kind=usual)
    return [each.entry for each in built]


def _with_introductions(entries: list[Entry]) -> tuple[Entry, ...]:
    """ "Fixes two security issues" is no third fix. It keeps a kind only if it alone tells of that kind."""
    places = [at for at, entry in enumerate(entries[:_OPENING_ENTRIES]) if is_introduction(entry)]
    others = [entry for at, entry in enumerate(entries) if places and at not in places]
    told = {kind for entry in others for kind in kinds_of(entry)}
    told |= {Kind.FIXED} if Kind.SECURITY in told else set()
    told |= {Kind.BREAKING for entry in others if entry.kind is Kind.REMOVED and entry.headings}
    for at in places if told else ():
        untold = [kind for kind in kinds_of(entries[at]) if kind not in told and kind is not Kind.OTHER]
        entries[at] = replace(entries[at], kind=(*untold, Kind.OTHER)[0], other_kinds=tuple(untold[1:]))
    return tuple(entries)

"""One release's lines as entries: one change each, whole, with its kind, component and refs."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from knowledge.parsing import keywords
from knowledge.parsing.entries.attribution import are_signed, is_only_names, without_credits
from knowledge.parsing.entries.blocks import Block, read_blocks
from knowledge.parsing.entries.grouping import Draft, draft_entries
from knowledge.parsing.entries.heading_kinds import HeadingKinds, kind_of
from knowledge.parsing.entries.monthly_summary import as_statements
from knowledge.parsing.entries.prefixes import Labelled, read_labels
from knowledge.parsing.entries.refs import Citations, Tracker
from knowledge.parsing.inline import plain_text
from knowledge.parsing.outline import Line, Outline, Role
from knowledge.types import Entry, Kind

_FENCE = "```"
_BREAKING_MARK = re.compile(r"\[(?:BREAKING|[Bb]reaking)(?: CHANGE| [Cc]hange)?\]")


class _Written(NamedTuple):
    entry: Entry
    is_kind_told: bool
    follows_gap: bool


class EntryReader:
    def __init__(self, outline: Outline, tracker: Tracker) -> None:
        self._outline = outline
        self._tracker = tracker
        self._is_signed = are_signed(outline.lines)

    def read(self, lines: list[Line], url: str | None, is_prose: bool = False) -> tuple[Entry, ...]:
        blocks = read_blocks(lines, self._outline)
        drafts = draft_entries(as_statements(blocks) if is_prose else blocks, self._outline)
        written = [found for draft in drafts if (found := self._write(draft, url, is_prose))]
        return tuple(_with_kinds_of_neighbours(written))

    def _write(self, draft: Draft, url: str | None, is_prose: bool) -> _Written | None:
        citations = Citations(self._tracker)
        paragraphs = [text for block in draft.blocks for text in self._paragraphs(block, citations)]
        if not paragraphs:
            return None
        first, context = draft.blocks[0], draft.context
        opening = paragraphs[0].removeprefix("- ")
        own = Labelled(opening) if is_prose else read_labels(opening)
        parents = [read_labels(self._clean(lead, citations)) for lead in context.leads]
        component, paragraphs[0] = _opening([*parents, own])
        refs = citations.refs(" ".join(part for part in paragraphs if not part.startswith(_FENCE)))
        kind = _kind(own, parents, context.meaning)
        default = Kind.CHANGED if first.role is Role.ITEM or not first.gap else Kind.OTHER
        area = None if is_prose else context.component
        entry = Entry(
            kind or default, "\n".join(paragraphs), component or area, refs, citations.addresses(refs), url
        )
        return _Written(entry, kind is not None, first.role is not Role.TEXT or first.gap)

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


def _opening(labels: list[Labelled]) -> tuple[str | None, str]:
    """The component and first paragraph of an entry under its parents. Further components stay as words."""
    component = None
    parts: list[str] = []
    for label in labels:
        parts += [label.component] if component and label.component else []
        parts.append(label.worded() if label is labels[-1] else label.worded().rstrip(":：. "))
        component = component or label.component
    return component, ": ".join(parts)


def _kind(own: Labelled, parents: list[Labelled], heading: HeadingKinds) -> Kind | None:
    if own.is_deferred:
        return Kind.DEFERRED
    if own.is_breaking or _BREAKING_MARK.search(own.text) or any(parent.is_breaking for parent in parents):
        return Kind.BREAKING
    for label in (*parents, own):
        heading = heading.with_label(label.meaning)
    kind = kind_of(own.text, heading)
    return kind or (kind_of(parents[-1].text, heading) if parents else None)


def _with_kinds_of_neighbours(written: list[_Written]) -> Iterator[Entry]:
    """In notes that lost their headings, a line with no telling word takes its neighbours' kind."""
    groups: list[list[_Written]] = []
    for each in written:
        if each.follows_gap or not groups:
            groups.append([])
        groups[-1].append(each)
    for group in groups:
        usual = _usual_kind(group) if len(group) > 1 else None
        yield from (
            replace(each.entry, kind=usual) if usual and not each.is_kind_told else each.entry
            for each in group
        )


def _usual_kind(group: list[_Written]) -> Kind | None:
    kind, count = Counter(each.entry.kind for each in group).most_common(1)[0]
    return kind if count >= 0.75 * len(group) else None


@cache
def _boilerplate() -> re.Pattern[str]:
    return re.compile("|".join(keywords.listed("boilerplate")), re.I)

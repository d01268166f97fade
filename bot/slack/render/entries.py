"""Entries as rich text: code as code, matched words in bold, references linked, long ones cut."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, pairwise

from bot.slack.render.blocks import Block, bullets, cut, line, run
from knowledge import Kind, Quote, Release

Span = tuple[int, int]

BRIEF = 240  # characters of an entry in a list
_REFS_SHOWN = 3
_WORD = 25  # how far a cut may move to fall between words


def entry_runs(quote: Quote, limit: int, *, links: bool = True) -> list[Block]:
    entry = quote.entry
    start, end = _window(entry.text, quote.matched, limit)
    urls = dict(entry.ref_urls) if links else {}
    refs = entry.refs[:_REFS_SHOWN]
    placed = {ref: span for ref in refs if (span := _find_ref(entry.text, ref, start, end))}
    linked = {span: urls[ref] for ref, span in placed.items() if ref in urls}
    runs = run(f"[{cut(entry.component, 40)}] ") if entry.component else []
    runs += run("…" if start else "") + _styled(entry.text, (start, end), quote.matched, linked)
    runs += run("…" if end < len(entry.text) else "")
    unplaced = [ref for ref in refs if ref not in placed]
    for at, ref in enumerate(unplaced):
        runs += run(", " if at else " (") + run(cut(ref, 60), url=urls.get(ref))
    return runs + run(")" if unplaced else "") or run("…")


def text_runs(text: str) -> list[Block]:
    """Plain text with code between backticks."""
    return _styled(text, (0, len(text)), (), {})


def release_runs(release: Release, *styles: str, links: bool = True) -> list[Block]:
    return run(cut(release.title, 100), *styles, url=release.url if links else None)


def by_kind(
    items: Sequence[tuple[Kind, list[Block]]], totals: Mapping[Kind, int] | None = None
) -> list[Block]:
    """Bulleted lists, each under its kind's heading."""
    parts = []
    for kind, group in groupby(items, key=lambda item: item[0]):
        count = run(f" ({totals[kind]:,})") if totals else []
        parts += [line(run(kind.heading, "bold") + count), bullets(runs for _, runs in group)]
    return parts


def _window(text: str, matched: Sequence[Span], limit: int) -> Span:
    """The stretch to show: the opening, unless more of the matched words lie elsewhere."""
    if len(text) <= limit:
        return 0, len(text)
    matched = matched[:100]
    starts = [0, *(min(max(0, begin - limit // 4), len(text) - limit) for begin, _ in matched)]
    start = max(
        starts, key=lambda at: len({text[a:b].lower() for a, b in matched if at <= a < b <= at + limit})
    )
    end = start + limit
    if start:
        start = max(start, text.find(" ", start, start + _WORD) + 1)
    if end < len(text) and (space := text.rfind(" ", end - _WORD, end + 1)) > start:
        end = space
    return start, end


def _find_ref(text: str, ref: str, start: int, end: int) -> Span | None:
    found = re.compile(rf"(?<![\w/]){re.escape(ref)}(?!\w)").search(text, start, end + 1)
    return found.span() if found and found.end() <= end else None


def _code_spans(text: str) -> Iterator[tuple[Span, Span]]:
    """The opening and the closing backticks of each piece of code."""
    opening = None
    for ticks in re.finditer(r"`+", text):
        if opening is None:
            opening = ticks
        elif ticks[0] == opening[0]:
            yield opening.span(), ticks.span()
            opening = None


def _styled(text: str, window: Span, bold: Sequence[Span], links: Mapping[Span, str]) -> list[Block]:
    start, end = window
    pairs = [(left, right) for left, right in _code_spans(text) if left[0] < end and right[1] > start]
    ticks = [span for pair in pairs for span in pair]
    styles = {"bold": bold, "code": [(left[1], right[0]) for left, right in pairs]}
    spans = [*ticks, *bold, *links]
    edges = sorted({start, end, *(edge for span in spans for edge in span if start < edge < end)})
    runs = []
    for left, right in pairwise(edges):
        if not any(a <= left < b for a, b in ticks):
            style = [name for name, where in styles.items() if any(a <= left < b for a, b in where)]
            url = next((url for (a, b), url in links.items() if a <= left < b), None)
            runs += run(re.sub(r"\s+", _one_space, text[left:right]), *style, url=url)
    return runs


def _one_space(gap: re.Match[str]) -> str:
    return "\n" if "\n" in gap[0] else " "

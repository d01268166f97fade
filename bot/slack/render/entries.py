"""Entries as rich text: code as code, matched words in bold, links linked, long ones cut."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise

from bot.excerpts import Span, excerpt, excerpt_of, first_sentence, is_whole, pieces, without_caption
from bot.slack.render.blocks import Block, cut, line, preformatted, run
from bot.text import FROM_COMMITS
from knowledge import Entry, Origin, Quote

BRIEF = 240  # characters of an entry in a list
_REFS_SHOWN = 3
_LINKS_SHOWN = 4
_PIECES_SHOWN = 8
_CODE_SHOWN = 600  # characters of a block of code, even past an entry's limit
# An address in running text, without the full stop or bracket that follows it.
_ADDRESS = re.compile(r"(?<![<`\w])https?://[^\s<>`|]*[^\s<>`|.,;:!?'\")\]]")


def entry_runs(quote: Quote, limit: int) -> list[Block]:
    """Whole sentences of an entry, for a list or a quotation."""
    return _runs(quote, excerpt(quote.entry, limit, quote.matched))


def sentence_runs(quote: Quote) -> list[Block]:
    return _runs(quote, first_sentence(quote.entry))


def entry_parts(quote: Quote, limit: int) -> tuple[list[Block], list[Block]]:
    """An entry with its code: the runs of its opening, then paragraphs and preformatted blocks."""
    entry = quote.entry
    found = pieces(entry.text)
    if not any(piece.is_code for piece in found):
        span = excerpt_of(entry.text, found[0], limit, quote.matched) if found else (0, 0)
        return _runs(quote, span), []
    opening, parts, room, reached = run(""), [], limit, 0
    urls = _links(entry)
    for piece in found[:_PIECES_SHOWN]:
        if room <= 0:
            break
        if piece.is_code:
            code = _whole_lines(entry.text[piece.start : piece.end], max(room, _CODE_SHOWN))
            parts.append(preformatted(code))
            reached = piece.start + len(code)
        else:
            span = excerpt_of(entry.text, piece, room)
            reached = span[1]
            if opening or parts:
                parts.append(line(_styled(entry.text, span, quote.matched, urls)))
            else:
                above = min(without_caption(entry.text, piece).end, reached)
                opening = _runs(quote, (span[0], above), marks_cuts=False)
                parts.append(line(text_runs(entry.text[above:reached].strip())))
        room = room - (reached - piece.start) if reached == piece.end else 0
    return opening, [*parts, *([line(run("…"))] if reached < found[-1].end else [])]


def origin_mark(quote: Quote) -> list[Block]:
    return run(f" · {FROM_COMMITS}", "italic") if quote.entry.origin is Origin.COMMIT else []


def are_all_commits(quotes: Iterable[Quote]) -> bool:
    """Then the mark is given once, rather than on each."""
    return {quote.entry.origin for quote in quotes} == {Origin.COMMIT}


def text_runs(text: str, *styles: str) -> list[Block]:
    """Plain text with code between backticks."""
    runs = _styled(text, (0, len(text)), (), {})
    added = dict.fromkeys(styles, True)
    return [each | {"style": each.get("style", {}) | added} for each in runs] if styles else runs


def _runs(quote: Quote, span: Span, *, marks_cuts: bool = True) -> list[Block]:
    entry, (start, end) = quote.entry, span
    runs = run(f"[{cut(entry.component, 40)}] ") if entry.component else []
    runs += run("…" if marks_cuts and not is_whole(entry.text, (start, len(entry.text))) else "")
    runs += _styled(entry.text, span, quote.matched, _links(entry, span))
    runs += run(" …" if marks_cuts and not is_whole(entry.text, (0, end)) else "")
    runs += _references(entry, span)
    if entry.origin is Origin.COMMIT and entry.url and not entry.ref_urls:
        runs += run(" (") + run("commit", url=entry.url) + run(")")
    return runs or run("…")


def _references(entry: Entry, span: Span) -> list[Block]:
    """Those that the excerpt does not show."""
    refs, urls, runs = entry.refs[:50], dict(entry.ref_urls), []
    unplaced = [ref for ref in refs if not _find_ref(entry.text, ref, span)]
    if len(unplaced) < len(refs):  # it cites something already, so pull requests that were cut off stay out
        whole = (0, len(entry.text))
        unplaced = [ref for ref in unplaced if not (ref[:1] in "#!" and _find_ref(entry.text, ref, whole))]
    for at, ref in enumerate(unplaced[:_REFS_SHOWN]):
        runs += run(", " if at else " (") + run(cut(ref, 60), url=urls.get(ref))
    more = f" and {len(unplaced) - _REFS_SHOWN} more" if unplaced[_REFS_SHOWN:] else ""
    return runs and runs + run(f"{more})")


def _links(entry: Entry, within: Span | None = None) -> dict[Span, str]:
    """Where each link lies. An address that is spelt out comes first, so that it leads only to itself."""
    text = entry.text
    start, end = within or (0, len(text))
    found = {each.span(): each[0] for each in _ADDRESS.finditer(text, start) if each.start() < end}
    after = 0
    for words, address in entry.links[:50]:  # in order, since several may say "here"
        place = _find_ref(text, words, (after, len(text))) or _find_ref(text, words, (0, len(text)))
        if place:
            after = place[1]
            found.setdefault(place, address)
    shown = [(span, url) for span, url in found.items() if span[0] < end and span[1] > start][:_LINKS_SHOWN]
    refs = [(_find_ref(text, ref, (start, end)), url) for ref, url in entry.ref_urls[:50]]
    return dict([(span, url) for span, url in refs if span][: _REFS_SHOWN + 2]) | dict(shown)


def _find_ref(text: str, ref: str, within: Span) -> Span | None:
    """Where a reference or a link's words stand whole: #1 is not in #16."""
    start, end = within
    found = re.compile(rf"(?<![\w/]){re.escape(ref)}(?!\w)", re.ASCII).search(text, start, end + 1)
    return found.span() if ref and found and found.end() <= end else None


def _whole_lines(code: str, limit: int) -> str:
    return code if len(code) <= limit else code[:limit].rpartition("\n")[0].rstrip() or code[:limit]


def _code_spans(text: str, start: int, end: int) -> Iterator[tuple[Span, Span]]:
    """The opening and the closing backticks of each piece of code."""
    opening = None
    for ticks in re.compile(r"`+").finditer(text, start, end):
        if opening is None:
            opening = ticks
        elif ticks[0] == opening[0]:
            yield opening.span(), ticks.span()
            opening = None


def _styled(text: str, window: Span, bold: Sequence[Span], links: Mapping[Span, str]) -> list[Block]:
    start, end = window
    pairs = [
        (left, right)
        for left, right in _code_spans(text, text.rfind("\n", 0, start) + 1, end + 500)
        if left[0] < end and right[1] > start
    ]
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

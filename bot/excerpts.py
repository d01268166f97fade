"""Chooses the part of an entry to show: whole sentences, and never half of a piece of advice."""

import re
from collections.abc import Iterator, Sequence

from msgspec import Struct

from knowledge import Entry, Origin

Span = tuple[int, int]

LONGEST_SENTENCE = 450  # characters; a longer one is cut between words
_LONGEST_ADVICE = 250  # that is shown past the limit
_LONGEST_READ = 20_000
_WORD = 25  # how far a cut may move to fall between words

_FENCED = re.compile(r"(?m)^[ \t]*```[^`\n]*\n(.*?)(?:\n[ \t]*```[ \t]*$|\Z)", re.DOTALL)
# What no sentence ends inside: `code. Like this`, (a remark. Or two), and "e.g." or "vs."
_UNBROKEN = re.compile(r"`[^`\n]{1,300}`|\([^()\n]{1,300}\)|(?i:\b(?:e\.g|i\.e|vs|cf|approx|incl)\.)")
# "Fixed. Then", "Fixed!\nThen" or "修复。"; a citation such as ". (#12)" stays with its sentence.
_END = re.compile(r"[.!?][\"”')\]]?(?: \([^()\n]{1,80}\)\.?)*(?=\s|$)|[。！？]|(?=\n)")
_CITATIONS = re.compile(r"(?:[\s,.()\[\]]|#\d++|CVE-[\d-]++|GHSA-[\w-]++)*+")
# "Use `lid` instead", "please upgrade to 2.0", "To restore the old behaviour, …", "Workaround: …"
_ADVICE = re.compile(
    r"(?i)(?:^|(?<=[;:,(—] )|(?<=\()|(?<= - ))(?:please|instead|use|pass|set|call|switch|upgrade|migrate"
    r"|replace|consider|prefer|workaround|as a workaround|to (?:keep|restore|get|avoid|fix|opt|migrate)"
    r"|(?:you|users) (?:should|must|can|need|will need))\b|\bin favou?r of\b"
)


class Piece(Struct, frozen=True):
    """A run of prose, or the inside of a block of code."""

    start: int
    end: int
    is_code: bool = False


def pieces(text: str) -> list[Piece]:
    found, at = [], 0
    for block in _FENCED.finditer(text, 0, _LONGEST_READ):
        found += [Piece(*_stripped(text, at, block.start())), Piece(*block.span(1), is_code=True)]
        at = block.end()
    found.append(Piece(*_stripped(text, at, len(text))))
    return [piece for piece in found if text[piece.start : piece.end].strip()]


def first_sentence(entry: Entry) -> Span:
    text = entry.text
    start, end = next(_sentences(text, _opening(entry)), (0, 0))
    return _between_words(text, (start, end), (), LONGEST_SENTENCE)


def excerpt(entry: Entry, limit: int, matched: Sequence[Span] = ()) -> Span:
    """About `limit` characters of prose: the opening, unless more of the matched words lie elsewhere."""
    text, matched = entry.text, matched[:100]
    prose = [piece for piece in pieces(text) if not piece.is_code] if matched else []
    prose = [without_caption(text, piece) for piece in [_opening(entry), *prose[:20]]]
    candidates = [excerpt_of(text, piece, limit, matched) for piece in prose]
    return max(candidates, key=lambda span: _words_matched(text, span, matched))


def excerpt_of(text: str, piece: Piece, limit: int, matched: Sequence[Span] = ()) -> Span:
    """The same, within one piece."""
    if piece.end - piece.start <= limit:
        return piece.start, piece.end
    sentences = list(_sentences(text, piece))
    firsts = [at for at, span in enumerate(sentences) if not at or _words_matched(text, span, matched)]
    candidates = [_extended(text, sentences[at : at + 50], limit, matched) for at in firsts]
    return max(candidates, key=lambda span: _words_matched(text, span, matched))


def without_caption(text: str, piece: Piece) -> Piece:
    """Prose without a last line that only labels the code below it, as "In 2.7.0" does in PyTorch's notes."""
    above, _, last = text[piece.start : piece.end].rpartition("\n")
    is_caption = above and len(last) < 40 and text[piece.end : piece.end + 10].lstrip().startswith("```")
    return Piece(*_stripped(text, piece.start, piece.start + len(above))) if is_caption else piece


def _opening(entry: Entry) -> Piece:
    """The first piece of prose. For a commit, or an entry of code alone, it is the first line."""
    found = pieces(entry.text) or [Piece(0, len(entry.text))]
    piece = next((each for each in found if not each.is_code), found[0])
    if piece.is_code or entry.origin is Origin.COMMIT:
        line = entry.text[piece.start : piece.end].lstrip("\n").partition("\n")[0]
        start = entry.text.index(line, piece.start)
        return Piece(start, start + len(line))
    return piece


def _sentences(text: str, piece: Piece) -> Iterator[Span]:
    start, end = piece.start, min(piece.end, piece.start + _LONGEST_READ)
    unbroken = {at for found in _UNBROKEN.finditer(text, start, end) for at in range(*found.span())}
    for stop in _END.finditer(text, start, end):
        if stop.start() not in unbroken and text[start : stop.end()].strip():
            yield _stripped(text, start, stop.end())
            start = stop.end()
    if text[start : piece.end].strip():
        yield _stripped(text, start, piece.end)


def _extended(text: str, sentences: Sequence[Span], limit: int, matched: Sequence[Span]) -> Span:
    """The first sentence and as many more as fit; and one beyond that, if it says what to do."""
    start, end = sentences[0]
    if end - start > (longest := max(limit, LONGEST_SENTENCE)):
        return _between_words(text, (start, end), matched, longest)
    for begin, stop in sentences[1:]:
        if stop - start > limit:
            is_advice = stop - begin <= _LONGEST_ADVICE and _ADVICE.search(text[begin:stop])
            return start, stop if is_advice else end
        end = stop
    return start, end


def _between_words(text: str, sentence: Span, matched: Sequence[Span], limit: int) -> Span:
    """For a sentence that is too long to show whole."""
    first, last = sentence
    if last - first <= limit:
        return sentence
    near_matches = (
        min(max(first, begin - limit // 4), last - limit) for begin, _ in matched if first <= begin < last
    )
    start = max([first, *near_matches], key=lambda at: _words_matched(text, (at, at + limit), matched))
    end = start + limit
    if start > first:
        start = max(start, text.find(" ", start, start + _WORD) + 1)
    if end < last:
        advice = [found.start() for found in _ADVICE.finditer(text[start:end]) if found.start() > limit // 4]
        if advice:  # it is shown whole or not at all
            return _stripped(text, start, last if last - end <= _LONGEST_ADVICE else start + advice[0])
        end = space if (space := text.rfind(" ", end - _WORD, end + 1)) > start else end
    return start, end


def _words_matched(text: str, span: Span, matched: Sequence[Span]) -> int:
    return len({text[a:b].lower() for a, b in matched if span[0] <= a < b <= span[1]})


def _stripped(text: str, start: int, end: int) -> Span:
    part = text[start:end]
    start += len(part) - len(part.lstrip()) if part.strip() else 0
    return start, start + len(part.strip())


def is_whole(text: str, span: Span) -> bool:
    """Citations that follow are no loss, since an entry's references are shown beside it."""
    return not text[: span[0]].strip() and bool(_CITATIONS.fullmatch(text, span[1]))

"""One release's lines as a tree: wrapped lines joined, lists nested, and unmarked headings recognised."""

import re
from collections.abc import Iterator
from itertools import pairwise, zip_longest

from msgspec import field

from knowledge.parsing import keywords
from knowledge.parsing.entries.attribution import is_only_names
from knowledge.parsing.entries.heading_kinds import kinds_named, names_a_kind, verb_of
from knowledge.parsing.entries.prefixes import starts_with_label
from knowledge.parsing.errors import UnreadableError
from knowledge.parsing.inline import without_struck
from knowledge.parsing.outline import Line, Outline, Role
from knowledge.parsing.readers.text_lines import BULLET, TextReader

MAX_NESTING = 100
UNMARKED_LEVEL = 100  # of a heading without markup, which is below every heading that has it
_DEEPEST_HEADING = 24  # spaces of indent, past which such headings nest no further
# What is left beside struck-out words, if it is only a label, a ref or a comment on them: "(reverted)".
_ONLY_COMMENTS = re.compile(
    r"(?:\S{1,40}[:\]]\**)?[-–—:.*_ ]*+(?:$|[(#]|\[#|by @|(?:this was )?(?:revert|postponed|moved|see ))",
    re.I,
)
# Or cites an issue, as no heading without markup does. Git has a heading that ends in "etc.".
_ENDS_SENTENCE = re.compile(r"(?i)(?:(?<! etc)[.!?。](?: [^\w\s]{1,3})?|(?<!this) release)$|#\d")
# "These were removed:" and "These APIs are now stable:" are sentences about the items below, not headings.
STATES_OF_LIST = re.compile(
    r"\b(?:is|are|was|were|been|be|or) (?:removed|deprecated)\b|\b(?:now|no longer|introduces|adds)\b"
    r"|^(?:removed?|deprecated?) the\b",
    re.I,
)
# Words that open "Changes in the oven:" or "New options for the fan:", and so are no verbs there.
_OPENS_HEADING = re.compile(
    r"(?i)(?:changes|(?:bug ?)?fixes|fixed (?:issues|bugs)|new|updates|improvements|documentation)\b"
)
# Expat starts each change with its refs and no bullet: "#12 #13  Fix the fan".
_REF_COLUMN = re.compile(r"#\d+(?: #\d+)* {2}")
# Four plain words in a row, which a line of code seldom has.
_WORDS = re.compile(r"(?:^| )[A-Za-z]{1,20}(?:,? [a-z]{1,20}){3}\b")
_CODE = re.compile(r"^\s*(?:[$#>]|//|(?:pip|npm|yarn|docker|go|cargo|brew|sudo|from|import) )|[;{}]$")


class Block(Line, kw_only=True):
    """A whole paragraph, item, heading or piece of code."""

    outline: Outline
    is_struck: bool = False  # struck out as a whole, so that what is under it goes too
    children: list["Block"] = field(default_factory=list)

    @property
    def plain(self) -> str:
        return self.outline.plain(self.text)


def read_blocks(lines: list[Line], outline: Outline) -> list[Block]:
    runs = _runs(list(_with_literal_notes(lines)))
    blocks = _without_todos([_block(part, run[0], outline) for run in runs for part in _paragraphs(run)])
    _mark_headings(blocks)
    return _nested(blocks)


def leads_with_change(text: str) -> bool:
    """Whether the words above a list tell of a change, as "Made the door fit these frames:" does."""
    is_heading = _OPENS_HEADING.match(text)
    return text.endswith(":") and 4 < keywords.count(text) <= 12 and bool(verb_of(text)) and not is_heading


def _with_literal_notes(lines: list[Line]) -> Iterator[Line]:
    """Code that nothing introduces is no example. If it is prose or bullets, as Tornado's is, it is notes."""
    for at, line in enumerate(lines):
        if line.role is Role.CODE and _is_notes(line.text, lines[at - 1] if at else None):
            for inner in TextReader(line.text).read().lines:
                inner.number = line.number
                inner.level += 10 if inner.role is Role.HEADING else 0  # below the document's own
                yield inner
        else:
            yield line


def _is_notes(code: str, above: Line | None) -> bool:
    if above and not (above.role is Role.HEADING and kinds_named(above.text[:200]).is_pure):
        return False
    rows = [row for row in code.split("\n") if row.strip()]
    worded = [row for row in rows if _WORDS.search(row) or BULLET.match(row.lstrip())]
    return 5 * sum(not _CODE.search(row) for row in worded) >= 2 * len(rows) > 0


def _runs(lines: list[Line]) -> list[list[Line]]:
    """Lines that touch, from one blank line, bullet or label to the next."""
    runs: list[list[Line]] = []
    for line, following in zip_longest(lines, lines[1:]):
        if not runs or line.gap or line.role is not Role.TEXT or _interrupts(line, runs[-1], following):
            runs.append([])
        runs[-1].append(line)
    return runs


def _interrupts(line: Line, run: list[Line], following: Line | None) -> bool:
    """Whether a line starts something new although no blank line comes before it, as "Fixes:" does."""
    first, text = run[0], line.text
    if first.role is Role.TEXT and len(run) == 1 and names_a_kind(first.text):
        return first.text.endswith((":", "]", "*")) or line.indent > first.indent or text[0].isupper()
    if line.indent > first.indent or _is_unfinished(run[-1].text):
        return False
    opens_list = following is not None and (following.role is Role.ITEM or following.indent > line.indent)
    if keywords.count(text) > 5:
        follows_item = first.role is Role.ITEM and re.search(r"\d\)$", run[-1].text) is not None
        return follows_item and opens_list and text[0].isupper() and text.endswith(":")
    # A wrapped line starts in lower case, and so does a remark such as "[broken since 1.2]".
    if text.endswith((":", "]", "**")) and not (text[0].islower() or re.match(r"\[[a-z]+ \S+ \S", text)):
        return opens_list or names_a_kind(text)
    return opens_list and line.indent < first.indent


def _paragraphs(run: list[Line]) -> list[list[Line]]:
    """A run is one paragraph, unless it is a list without bullets."""
    if len(run) == 1 or run[0].role is not Role.TEXT:
        return [run]
    starts = [at for at in range(1, len(run)) if _starts_entry(run, at)]
    return [run[start:end] for start, end in pairwise([0, *starts, len(run)])]


def _block(lines: list[Line], first_of_run: Line, outline: Outline) -> Block:
    line, text = lines[0], " ".join([each.text for each in lines])
    kept = text if line.role is Role.CODE else without_struck(text)
    is_struck = kept != text and _ONLY_COMMENTS.match(kept) is not None
    kept = "" if is_struck else kept
    indent, gap = min(line.indent, first_of_run.indent), line is first_of_run
    return Block(
        line.role,
        kept,
        line.number,
        indent,
        gap,
        line.level,
        line.is_row,
        outline=outline,
        is_struck=is_struck,
    )


def _starts_entry(run: list[Line], at: int) -> bool:
    line, previous, first, last = run[at], run[at - 1], run[0], run[-1]
    if _REF_COLUMN.match(line.text):
        return True
    if line.indent > first.indent or _is_unfinished(previous.text):
        return False
    if previous.indent > first.indent or (starts_with_label(line.text) and starts_with_label(first.text)):
        return True
    is_wrapped = last.text.endswith(".") and len(previous.text) > 60 and previous.text[-1] != "."
    if line.text[0].islower() and (is_wrapped or not first.text[0].islower()):
        return False
    if verb_of(line.text) or starts_with_label(line.text):
        return True
    following = run[min(at + 1, len(run) - 1)]
    if following.text[0].islower() and following.indent == line.indent and not line.text[0].islower():
        return False  # this line is wrapped, so the run is prose
    is_unwrapped = not 50 < len(previous.text) < 110 and line.text[0].isalpha()
    return is_unwrapped and not keywords.refers_back(line.text)


def _is_unfinished(text: str) -> bool:
    return text.endswith((",", "(", " -")) or keywords.is_one_of("connectives", text.rpartition(" ")[2])


def _without_todos(blocks: list[Block]) -> list[Block]:
    """Drops a bare "Todo" above a paragraph. If both are indented under an item, the paragraph goes too.

    That is how an editor's remark (Sphinx's `todo`) looks in Transformer Engine's notes, copied from a page.
    """
    dropped = set()
    for at, (block, following) in enumerate(pairwise(blocks)):
        if block.text in ("Todo", "TODO", "Todo:", "TODO:") and block.role is following.role is Role.TEXT:
            above = blocks[max(at - 1, 0)]
            is_under_item = above.role is Role.ITEM and above.indent < block.indent <= following.indent
            dropped |= {at, at + 1} if is_under_item else {at}
    return [block for at, block in enumerate(blocks) if at not in dropped]


def _mark_headings(blocks: list[Block]) -> None:
    """Turns short lines outside any list, such as "Bug fixes:" or "**Oven**", into headings."""
    outside = []
    item_indent = None
    for at, block in enumerate(blocks[:-1]):
        if item_indent is None or block.indent <= item_indent or block.role is Role.HEADING:
            outside.append(at)
            item_indent = block.indent if block.role is Role.ITEM else None
    unmarked: set[int] = set()
    for at in reversed(outside):
        if _is_heading(blocks[at], blocks[at + 1], at + 1 in unmarked):
            unmarked.add(at)
    # Nothing shows how such headings nest, but that one directly under another is inside it.
    depth = 0
    for at in sorted(unmarked):
        has_kind = bool(kinds_named(blocks[at].text).kinds)
        # Git leaves "Backward compatibility notes" empty, above "UI, Workflows & Features".
        is_inside = at - 1 in unmarked and not (has_kind and kinds_named(blocks[at - 1].text).is_warning)
        depth = depth + 1 if is_inside else 0 if has_kind else depth
        blocks[at].role = Role.HEADING
        blocks[at].level = UNMARKED_LEVEL + min(depth, 3) + 4 * min(blocks[at].indent, _DEEPEST_HEADING)


def _is_heading(block: Block, following: Block, precedes_heading: bool) -> bool:
    is_outline_heading = block.level == 2 and block.role is Role.ITEM and not block.indent
    if (block.role is not Role.TEXT and not is_outline_heading) or len(block.text) > 200:
        return False
    text = block.plain
    length = keywords.count(text)
    if block.is_row or not 0 < length <= 8 or _ENDS_SENTENCE.search(text):
        return False
    named = kinds_named(text)
    if following.role is Role.CODE:  # a caption, such as PyTorch's "Version 2.7.0" above an example
        return named.is_pure and bool(named.kinds)
    if STATES_OF_LIST.search(text) or leads_with_change(text):
        return False
    if is_outline_heading or (named.is_pure and (named.kinds or text[0].isalpha())):
        return True
    if block.text.startswith("[") and is_only_names(block.text):
        return False
    if text.endswith((":", "：")) or re.fullmatch(r"\*\*[^*]+\*\*|\[[^\]]+\]", block.text):
        return following.role is Role.ITEM or length <= 4
    if (length > 5 and not (named.kinds and "," in text)) or ":" in text or not block.gap:
        return False
    if verb_of(text) and not (named.kinds and following.role is Role.ITEM):
        return following.indent > block.indent and following.role is Role.TEXT
    return following.role is Role.ITEM or following.indent > block.indent or precedes_heading


def _nested(blocks: list[Block]) -> list[Block]:
    top: list[Block] = []
    items: list[Block] = []
    for block in blocks:
        while items and (block.role is Role.HEADING or not _is_inside(block, items[-1])):
            items.pop()
        if not block.is_struck or block.role is Role.HEADING:
            (items[-1].children if items else top).append(block)
        if block.role is Role.ITEM:
            items.append(block)
            if len(items) > MAX_NESTING:
                raise UnreadableError(f"nested deeper than the limit of {MAX_NESTING} levels.", block.number)
    return top


def _is_inside(block: Block, item: Block) -> bool:
    if block.role is not Role.ITEM:
        return block.indent > item.indent
    # One space is a slip, except under a label such as Babel's "**Bug Fix**". `**` is under `*`.
    if block.indent == item.indent + 1 and names_a_kind(item.text):
        return True
    return block.indent > item.indent + 1 or (block.indent >= item.indent and block.level > item.level > 0)

"""One release's lines as a tree: wrapped lines joined, lists nested, and unmarked headings recognised."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from knowledge.parsing import keywords
from knowledge.parsing.entries.attribution import is_only_names
from knowledge.parsing.entries.heading_kinds import kinds_named, names_a_kind, verb_of
from knowledge.parsing.entries.prefixes import starts_with_label
from knowledge.parsing.inline import plain_text, without_struck
from knowledge.parsing.outline import MAX_NESTING, Line, Outline, Role, too_deep

UNMARKED_LEVEL = 100  # of a heading without markup, which is below every heading that has it
# What is left beside struck-out words, if it is only a label, a ref or a comment on them: "(reverted)".
_ONLY_COMMENTS = re.compile(
    r"(?:\S{1,40}[:\]]\**)?[-–—:.*_ ]*+(?:$|[(#]|\[#|by @"
    r"|(?:this |it )?(?:was |has been )?(?:revert|rolled|postponed|moved|withdrawn|not |see ))",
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
    r"(?:changes|(?:bug ?)?fixes|fixed (?:issues|bugs)|new|updates|improvements|documentation)\b",
    re.I,
)
# Expat starts each change with its refs and no bullet: "#12 #13  Fix the fan".
_REF_COLUMN = re.compile(r"#\d+(?: #\d+)* {2}")


@dataclass(slots=True)
class Block:
    role: Role
    text: str
    indent: int = 0
    level: int = 0
    number: int = 0
    gap: bool = True
    is_row: bool = False
    is_struck: bool = False  # struck out as a whole, so that what is under it goes too
    children: list["Block"] = field(default_factory=list)


def read_blocks(lines: list[Line], outline: Outline) -> list[Block]:
    blocks = _without_todos([block for run in _runs(lines) for block in _joined(run)])
    _mark_headings(blocks, outline)
    return _without_struck_items(_nested(blocks))


def _runs(lines: list[Line]) -> Iterator[list[Line]]:
    """Lines that touch, from one blank line, bullet or label to the next."""
    run: list[Line] = []
    for at, line in enumerate(lines):
        following = lines[at + 1] if at + 1 < len(lines) else None
        if run and (line.gap or line.role is not Role.TEXT or _interrupts(line, run, following)):
            yield run
            run = []
        run.append(line)
    if run:
        yield run


def _interrupts(line: Line, run: list[Line], following: Line | None) -> bool:
    """Whether a line starts something new although no blank line comes before it, as "Fixes:" does."""
    first = run[0]
    if first.role is Role.TEXT and len(run) == 1 and names_a_kind(first.text):
        return first.text.endswith((":", "]", "*")) or line.indent > first.indent or line.text[0].isupper()
    if line.indent > first.indent or _is_unfinished(run[-1].text):
        return False
    opens_list = following is not None and (following.role is Role.ITEM or following.indent > line.indent)
    if keywords.count(line.text) > 5:
        follows_item = first.role is Role.ITEM and re.search(r"\d\)$", run[-1].text) is not None
        return follows_item and opens_list and line.text[0].isupper() and line.text.endswith(":")
    is_marked = line.text.endswith((":", "]", "**")) and not _is_lower_case(line.text)
    return (opens_list and (is_marked or line.indent < first.indent)) or (
        is_marked and names_a_kind(line.text)
    )


def _is_lower_case(text: str) -> bool:
    """Whether it starts as a wrapped line does, or a remark such as "[broken since 1.2]"."""
    return text[0].islower() or re.match(r"\[[a-z]+ \S+ \S", text) is not None


def _joined(run: list[Line]) -> Iterator[Block]:
    """A run is one paragraph, unless it is a list without bullets."""
    first = run[0]
    starts = [0]
    if first.role is Role.TEXT and len(run) > 1:
        starts += [at for at in range(1, len(run)) if _starts_entry(run, at)]
    for start, end in zip(starts, [*starts[1:], len(run)], strict=True):
        line = run[start]
        text = " ".join(part.text for part in run[start:end])
        indent = min(line.indent, first.indent)
        kept = text if line.role is Role.CODE else without_struck(text)
        is_struck = kept != text and _ONLY_COMMENTS.match(kept) is not None
        gap = line.gap or not start
        yield Block(
            line.role, "" if is_struck else kept, indent, line.level, line.number, gap, line.is_row, is_struck
        )


def _without_struck_items(blocks: list[Block]) -> list[Block]:
    for block in blocks:
        block.children = block.children and _without_struck_items(block.children)
    return [block for block in blocks if not block.is_struck or block.role is Role.HEADING]


def _starts_entry(run: list[Line], at: int) -> bool:
    line, previous, first, last = run[at], run[at - 1], run[0], run[-1]
    if _REF_COLUMN.match(line.text):
        return True
    if line.indent > first.indent or _is_unfinished(previous.text):
        return False
    if previous.indent > first.indent or (starts_with_label(line.text) and starts_with_label(first.text)):
        return True
    is_prose = not first.text[0].islower() or (
        last.text.endswith(".") and len(previous.text) > 60 and previous.text[-1] != "."
    )
    if line.text[0].islower() and is_prose:
        return False
    if verb_of(line.text) or starts_with_label(line.text):
        return True
    following = run[min(at + 1, len(run) - 1)]
    if following.text[0].islower() and following.indent == line.indent and not line.text[0].islower():
        return False  # this line is wrapped, so the run is prose
    is_unwrapped = not 50 < len(previous.text) < 110 and line.text[0].isalpha()
    return is_unwrapped and not keywords.pattern("back_references").match(line.text[:30].lower())


def _is_unfinished(text: str) -> bool:
    return text.endswith((",", "(", " -")) or bool(
        keywords.pattern("connectives").fullmatch(text.rpartition(" ")[2])
    )


def _without_todos(blocks: list[Block]) -> list[Block]:
    """Drops a bare "Todo" above a paragraph. If both are indented under an item, the paragraph goes too.

    That is how an editor's remark (Sphinx's `todo`) looks in Transformer Engine's notes, copied from a page.
    """
    dropped = set()
    for at, block in enumerate(blocks[:-1]):
        following = blocks[at + 1]
        if block.role is following.role is Role.TEXT and re.fullmatch("(?i)todo:?", block.text):
            dropped.add(at)
            if (
                at
                and blocks[at - 1].role is Role.ITEM
                and blocks[at - 1].indent < block.indent <= following.indent
            ):
                dropped.add(at + 1)
    return [block for at, block in enumerate(blocks) if at not in dropped]


def _mark_headings(blocks: list[Block], outline: Outline) -> None:
    """Turns short lines outside any list, such as "Bug fixes:" or "**Oven**", into headings."""
    outside = []
    item_indent = None
    for block in blocks:
        if block.role is Role.HEADING or (item_indent is not None and block.indent <= item_indent):
            item_indent = None
        outside.append(item_indent is None)
        if block.role is Role.ITEM and item_indent is None:
            item_indent = block.indent
    unmarked = set()
    for at in reversed(range(len(blocks))):
        following = blocks[at + 1] if at + 1 < len(blocks) else None
        if outside[at] and _is_heading(blocks[at], following, at + 1 in unmarked, outline):
            unmarked.add(at)
    # Nothing shows how such headings nest, but that one directly under another is inside it.
    depth = 0
    for at in sorted(unmarked):
        has_kind = bool(kinds_named(blocks[at].text).kinds)
        # Git leaves "Backward compatibility notes" empty, above "UI, Workflows & Features".
        is_inside = at - 1 in unmarked and not (has_kind and kinds_named(blocks[at - 1].text).is_warning)
        depth = depth + 1 if is_inside else 0 if has_kind else depth
        blocks[at].role, blocks[at].level = (
            Role.HEADING,
            UNMARKED_LEVEL + min(depth, 3) + 4 * blocks[at].indent,
        )


def _is_heading(block: Block, following: Block | None, precedes_heading: bool, outline: Outline) -> bool:
    is_outline_heading = block.role is Role.ITEM and block.level == 2 and not block.indent
    if (block.role is not Role.TEXT and not is_outline_heading) or not following or len(block.text) > 200:
        return False
    text = plain_text(block.text, outline)
    length = keywords.count(text)
    if block.is_row or not 0 < length <= 8 or _ENDS_SENTENCE.search(text):
        return False
    named = kinds_named(text)
    if following.role is Role.CODE:  # a caption, such as PyTorch's "Version 2.7.0" above an example
        return named.is_pure and bool(named.kinds)
    if STATES_OF_LIST.search(text) or (leads_with_change(text) and not named.is_pure):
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


def leads_with_change(text: str) -> bool:
    """Whether the words above a list tell of a change, as "Made the door fit these frames:" does."""
    is_heading = _OPENS_HEADING.match(text)
    return text.endswith(":") and 4 < keywords.count(text) <= 12 and bool(verb_of(text)) and not is_heading


def _nested(blocks: list[Block]) -> list[Block]:
    top: list[Block] = []
    items: list[Block] = []
    for block in blocks:
        while items and (block.role is Role.HEADING or not _is_inside(block, items[-1])):
            items.pop()
        (items[-1].children if items else top).append(block)
        if block.role is Role.ITEM:
            items.append(block)
            if len(items) > MAX_NESTING:
                raise too_deep(block.number)
    return top


def _is_inside(block: Block, item: Block) -> bool:
    if block.role is not Role.ITEM:
        return block.indent > item.indent
    # One space is a slip, except under a label such as Babel's "**Bug Fix**". `**` is under `*`.
    if block.indent == item.indent + 1 and names_a_kind(item.text):
        return True
    return block.indent > item.indent + 1 or (block.indent >= item.indent and block.level > item.level > 0)

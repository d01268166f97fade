"""Which blocks make one change, and what the headings and parent items above say about it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from knowledge.parsing import keywords
from knowledge.parsing.entries.blocks import UNMARKED_LEVEL, Block
from knowledge.parsing.entries.heading_kinds import HeadingKinds, kinds_named, verb_of
from knowledge.parsing.inline import plain_text
from knowledge.parsing.outline import Outline, Role

# A parent's words are repeated in each of its sub-items, so they are bounded.
_LONGEST_LEAD = 200
_MOST_LEADS = 3
_MOST_DETAILS = 8  # sub-items that can still be taken for details of one change
# "2.1. " or "A. " before a heading.
_SECTION_NUMBER = re.compile(r"^(?:[A-Z]|\d+)(?:\.\d+)*\. ")
# An issue, in any markup: "#12", ".../pull/12", ":issue:`12`".
_CITES = re.compile(r"#\d|/(?:issues|pull)/\d|[:{](?:issue|pull|pr)[:}]")


@dataclass(frozen=True, slots=True)
class Context:
    """What the headings and parent items above a block say about it."""

    level: int = -1
    named: HeadingKinds = field(default_factory=HeadingKinds)
    component: str | None = None
    leads: tuple[str, ...] = ()  # the parent items' words, still in markup
    is_skipped: bool = False


@dataclass(slots=True)
class BlockGroup:
    """The blocks that make one entry."""

    blocks: list[Block]
    context: Context
    is_topic: bool = False  # it opens with a heading, and holds the prose below that


def group_blocks(blocks: list[Block], outline: Outline) -> list[BlockGroup]:
    groups: list[BlockGroup] = []
    contexts = [Context()]
    is_open = False
    for at, block in enumerate(blocks):
        if block.role is Role.HEADING:
            while contexts[-1].level >= block.level:
                contexts.pop()
            block.text = _SECTION_NUMBER.sub("", block.text)
            title = plain_text(block.text, outline)[:_LONGEST_LEAD]
            contexts.append(replace(_under(title, contexts[-1]), level=block.level))
            is_open = _is_topic(title, block, blocks[at + 1] if at + 1 < len(blocks) else None)
            groups += [BlockGroup([block], contexts[-1], is_topic=True)] if is_open else []
        elif is_open and _continues(block, groups[-1]):
            groups[-1].blocks.append(block)
        else:
            if contexts[-1].level >= UNMARKED_LEVEL and _ends_bare_list(blocks[at - 1], block):
                contexts.pop()
            groups += _split(block, contexts[-1], outline)
            is_open = True
    return [group for group in groups if not group.context.is_skipped and not _only_leads_in(group)]


def _only_leads_in(group: BlockGroup) -> bool:
    """Whether it says no more than "Here is what we have been up to:"."""
    last = group.blocks[-1]
    is_lead_in = len(group.blocks) == 1 and last.role is Role.TEXT and last.text.endswith(":")
    return (
        is_lead_in
        and keywords.count(last.text) <= 10
        and not verb_of(last.text)
        and not re.search("[`#]", last.text)
    )


def _ends_bare_list(previous: Block, block: Block) -> bool:
    """Whether a blank line ends a list without bullets, and with it the reach of its heading.

    Notes copied from a web page, as Transformer Engine's are, lose some of their headings.
    """
    return block.role is previous.role is Role.TEXT and block.gap and not previous.gap


def _under(title: str, outer: Context) -> Context:
    """The context inside a heading."""
    named = kinds_named(title)
    name = re.sub(r"^:[a-z_]+: |^\W+|[^\w)+#]+$|`", "", title[:80])
    is_area = not named.kinds and not named.is_pure and 0 < keywords.count(name) <= 3
    is_skipped = keywords.pattern("skipped_sections").fullmatch(
        re.sub(r"^\w+: (?=\D)|\W+\d+\W*$", "", name.lower())
    )
    return replace(
        outer,
        named=named.within(outer.named),
        component=name if is_area and not re.search(r"\d\.\d|\d{4}", name) else outer.component,
        is_skipped=bool(is_skipped) or (outer.is_skipped and not named.kinds),
    )


def _is_topic(title: str, heading: Block, following: Block | None) -> bool:
    """Whether a heading states a change, rather than gathering some."""
    if kinds_named(title).is_pure or (keywords.count(title) < 3 and "`" not in title):
        return False
    if following is None or following.role is Role.HEADING:
        return bool(verb_of(title)) and (following is None or following.level <= heading.level)
    if following.role is Role.ITEM:
        return keywords.count(title) > 6 or bool(_CITES.search(heading.text))
    return not re.search(r"(?i)\b(?:changes|fixes|features|improvements|issues|enhancements)\b", title)


def _continues(block: Block, group: BlockGroup) -> bool:
    """Whether a block outside any list belongs to the entry before it."""
    first, last = group.blocks[0], group.blocks[-1]
    if block.role is Role.CODE:
        return True
    if block.role is Role.ITEM:
        # A lead-in keeps a list of names, though not a list of changes.
        is_led_in = first.role is not Role.ITEM and (last.role is Role.ITEM or last.text.endswith(":"))
        return (
            is_led_in and keywords.count(block.text) <= 3 and not block.children and not verb_of(block.text)
        )
    if group.is_topic or (first.role is Role.TEXT and block.indent > first.indent):
        return True
    if not block.gap or verb_of(block.text):
        return False
    if last.role is Role.CODE or last.text.endswith(":"):
        return True
    return first.role is Role.TEXT and bool(
        keywords.pattern("back_references").match(block.text[:30].lower())
    )


def _split(block: Block, context: Context, outline: Outline) -> Iterator[BlockGroup]:
    """Sub-items that are separate changes become entries, and keep their parent's words."""
    items = [child for child in block.children if child.role is Role.ITEM]
    title = plain_text(block.text, outline) if block.children else ""
    is_label = 0 < keywords.count(title) <= 6 and not _CITES.search(block.text)
    if is_label and kinds_named(title).is_pure:
        for child in block.children:
            yield from _split(child, _under(title, context), outline)
    elif items and _are_changes(items, title, is_label):
        own = [child for child in block.children if child.role is not Role.ITEM]
        is_peer = _CITES.search(block.text) and all(_CITES.search(item.text) for item in items)
        if own or is_peer or len(title) > _LONGEST_LEAD:
            yield BlockGroup([replace(block, children=own)], context)
        inner = context if is_peer and not title.endswith(":") else _under_parent(block, title, context)
        for item in items:
            yield from _split(item, inner, outline)
    else:
        yield BlockGroup([block], context)


def _are_changes(items: list[Block], parent: str, is_label: bool) -> bool:
    """Whether sub-items are changes of their own, rather than details of their parent."""
    changes = sum(bool(_CITES.search(item.text) or verb_of(item.text)) for item in items)
    if is_label and not verb_of(parent):
        return (
            changes > 0 or keywords.count(parent) <= 2 or any(keywords.count(item.text) > 4 for item in items)
        )
    sentences = sum(keywords.count(item.text) > 4 for item in items)
    return len(items) > 1 and (changes > len(items) / 2 or sentences > _MOST_DETAILS)


def _under_parent(parent: Block, title: str, context: Context) -> Context:
    lead = parent.text if len(parent.text) < 5 * _LONGEST_LEAD else title
    if len(title) > _LONGEST_LEAD:
        sentence, is_whole, _ = title[:_LONGEST_LEAD].partition(". ")
        lead = sentence if is_whole else sentence.rpartition(" ")[0] + " …"
    inner = _under(title, context) if keywords.count(title) <= 4 else context
    return replace(inner, component=context.component, leads=(*context.leads, lead)[-_MOST_LEADS:])

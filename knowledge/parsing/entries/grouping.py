"""Which blocks make one change, and what the headings and parent items above say about it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from knowledge.parsing import keywords
from knowledge.parsing.entries.blocks import UNMARKED_LEVEL, Block
from knowledge.parsing.entries.heading_kinds import HeadingKinds, meaning_of, verb_of
from knowledge.parsing.inline import plain_text
from knowledge.parsing.outline import Outline, Role

# A parent's words are repeated in each of its sub-items, so they are bounded.
_LONGEST_LEAD = 200
_MOST_LEADS = 3
_MOST_DETAILS = 8  # sub-items that can still be taken for details of one change
_SECTION_NUMBER = re.compile(r"^(?:[A-Z]|\d+)(?:\.\d+)*\. ")
_CITES = re.compile(r"#\d|/(?:issues|pull)/\d|[:{](?:issue|pull|pr)[:}]")


@dataclass(frozen=True, slots=True)
class Context:
    level: int = -1
    meaning: HeadingKinds = field(default_factory=HeadingKinds)
    component: str | None = None
    leads: tuple[str, ...] = ()  # the parent items' words, still in markup
    is_skipped: bool = False


@dataclass(slots=True)
class Draft:
    blocks: list[Block]
    context: Context
    is_topic: bool = False  # it opens with a heading, and holds the prose below that


def draft_entries(blocks: list[Block], outline: Outline) -> list[Draft]:
    drafts: list[Draft] = []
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
            drafts += [Draft([block], contexts[-1], is_topic=True)] if is_open else []
        elif is_open and _continues(block, drafts[-1]):
            drafts[-1].blocks.append(block)
        else:
            if contexts[-1].level >= UNMARKED_LEVEL and _ends_bare_list(blocks[at - 1], block):
                contexts.pop()
            drafts += _split(block, contexts[-1], outline)
            is_open = True
    return [draft for draft in drafts if not draft.context.is_skipped and not _only_leads_in(draft)]


def _only_leads_in(draft: Draft) -> bool:
    """Whether it says no more than "Here is what we have been up to:"."""
    last = draft.blocks[-1]
    is_lead_in = len(draft.blocks) == 1 and last.role is Role.TEXT and last.text.endswith(":")
    return (
        is_lead_in
        and keywords.count(last.text) <= 10
        and not verb_of(last.text)
        and not re.search("[`#]", last.text)
    )


def _ends_bare_list(previous: Block, block: Block) -> bool:
    """Text copied from a page loses headings, so a bare one speaks only for the lines that touch."""
    return block.role is previous.role is Role.TEXT and block.gap and not previous.gap


def _under(title: str, outer: Context) -> Context:
    meaning = meaning_of(title)
    name = re.sub(r"^:[a-z_]+: |^\W+|[^\w)+#]+$|`", "", title[:80])
    is_area = not meaning.kinds and not meaning.is_pure and 0 < keywords.count(name) <= 3
    is_skipped = keywords.pattern("skipped_sections").fullmatch(
        re.sub(r"^\w+: (?=\D)|\W+\d+\W*$", "", name.lower())
    )
    return replace(
        outer,
        meaning=meaning.within(outer.meaning),
        component=name if is_area and not re.search(r"\d\.\d|\d{4}", name) else outer.component,
        is_skipped=bool(is_skipped) or (outer.is_skipped and not meaning.kinds),
    )


def _is_topic(title: str, heading: Block, following: Block | None) -> bool:
    """Whether a heading states a change, rather than gathering some."""
    if meaning_of(title).is_pure or (keywords.count(title) < 3 and "`" not in title):
        return False
    if following is None or following.role is Role.HEADING:
        return bool(verb_of(title)) and (following is None or following.level <= heading.level)
    if following.role is Role.ITEM:
        return keywords.count(title) > 6 or bool(_CITES.search(heading.text))
    return not re.search(r"(?i)\b(?:changes|fixes|features|improvements|issues|enhancements)\b", title)


def _continues(block: Block, draft: Draft) -> bool:
    """Whether a block outside any list belongs to the entry before it."""
    first, last = draft.blocks[0], draft.blocks[-1]
    if block.role is Role.CODE:
        return True
    if block.role is Role.ITEM:
        # A lead-in keeps a list of names, though not a list of changes.
        is_led_in = first.role is not Role.ITEM and (last.role is Role.ITEM or last.text.endswith(":"))
        return (
            is_led_in and keywords.count(block.text) <= 3 and not block.children and not verb_of(block.text)
        )
    if draft.is_topic or (first.role is Role.TEXT and block.indent > first.indent):
        return True
    if not block.gap or verb_of(block.text):
        return False
    if last.role is Role.CODE or last.text.endswith(":"):
        return True
    return first.role is Role.TEXT and bool(keywords.pattern("leaning").match(block.text[:30].lower()))


def _split(block: Block, context: Context, outline: Outline) -> Iterator[Draft]:
    """Sub-items that are separate changes become entries, and keep their parent's words."""
    items = [child for child in block.children if child.role is Role.ITEM]
    title = plain_text(block.text, outline) if block.children else ""
    is_label = 0 < keywords.count(title) <= 6 and not _CITES.search(block.text)
    if is_label and meaning_of(title).is_pure:
        for child in block.children:
            yield from _split(child, _under(title, context), outline)
    elif items and _are_changes(items, title, is_label):
        own = [child for child in block.children if child.role is not Role.ITEM]
        is_peer = _CITES.search(block.text) and all(_CITES.search(item.text) for item in items)
        if own or is_peer or len(title) > _LONGEST_LEAD:
            yield Draft([replace(block, children=own)], context)
        inner = context if is_peer and not title.endswith(":") else _led_by(block, title, context)
        for item in items:
            yield from _split(item, inner, outline)
    else:
        yield Draft([block], context)


def _are_changes(items: list[Block], parent: str, is_label: bool) -> bool:
    changes = sum(bool(_CITES.search(item.text) or verb_of(item.text)) for item in items)
    if is_label and not verb_of(parent):
        return (
            changes > 0 or keywords.count(parent) <= 2 or any(keywords.count(item.text) > 4 for item in items)
        )
    sentences = sum(keywords.count(item.text) > 4 for item in items)
    return len(items) > 1 and (changes > len(items) / 2 or sentences > _MOST_DETAILS)


def _led_by(parent: Block, title: str, context: Context) -> Context:
    lead = parent.text if len(parent.text) < 5 * _LONGEST_LEAD else title
    if len(title) > _LONGEST_LEAD:
        sentence, is_whole, _ = title[:_LONGEST_LEAD].partition(". ")
        lead = sentence if is_whole else sentence.rpartition(" ")[0] + " …"
    inner = _under(title, context) if keywords.count(title) <= 4 else context
    return replace(inner, component=context.component, leads=(*context.leads, lead)[-_MOST_LEADS:])

"""Which blocks make one entry."""

import re
from itertools import groupby, takewhile

from msgspec.structs import replace

from knowledge.parsing import keywords
from knowledge.parsing.entries import lists
from knowledge.parsing.entries.attribution import are_people
from knowledge.parsing.entries.block_tree import STATES_OF_LIST, UNMARKED_LEVEL, Block, leads_with_change
from knowledge.parsing.entries.heading_context import Context, names_highlights
from knowledge.parsing.entries.heading_kinds import kinds_named, names_a_kind, verb_of
from knowledge.parsing.entries.junk import is_contents_item, is_only_refs
from knowledge.parsing.entries.lists import BlockGroup
from knowledge.parsing.entries.long_form import Section, is_topic, topic_groups
from knowledge.parsing.outline import Outline, Role

# "2.1. " or "A. " before a heading.
_SECTION_NUMBER = re.compile(r"^(?:[A-Z]|\d+)(?:\.\d+)*\. ")
# "Addressed high-severity security issues.", "These features are removed.": to count it as well as the items
# below it would make three fixes of two.
_SUMS_UP = re.compile(
    r"(?:[\w-]+ ){1,7}(?:issues|fixes|changes|features|vulnerabilities|deprecations)(?:[.:]| have| are)"
)


def group_blocks(blocks: list[Block], outline: Outline) -> list[BlockGroup]:
    sections = _sections([block for block in blocks if not is_contents_item(block)], outline)
    contexts = [Context()]
    groups = _loose_groups(sections[0].body, contexts, outline)
    for group in groups:
        if group.blocks[0].role is not Role.TEXT:
            break
        group.is_preamble = True
    at = 1
    while at < len(sections):
        section = sections[at]
        while contexts[-1].level >= section.heading.level:
            contexts.pop()
        outer = contexts[-1]
        inner = replace(outer.under(section.title), level=section.heading.level)
        contexts.append(replace(inner, is_skipped=True) if section.heading.is_struck else inner)
        whole, end = _with_parts(sections, at)
        if not contexts[-1].is_skipped and is_topic(whole, outer):
            is_instructions = inner.is_instructions and not whole.is_statement
            own = replace(outer, is_instructions=outer.is_instructions or is_instructions)
            groups += topic_groups(whole, own, outline)
            at = end
        elif inner.named.warnings and (parts := _write_up(sections, at)):
            groups += _write_up_groups(parts, contexts[-1])
            at += len(parts)
        else:
            # Code alone is no entry, unless it is all that there is under "Breaking changes" or the like.
            if inner.named.warnings and {block.role for block in section.body} == {Role.CODE}:
                groups.append(BlockGroup([section.heading, *section.body], inner))
            groups += _loose_groups(section.body, contexts, outline)
            at += 1
    return [group for group in groups if not group.context.is_skipped]


def _sections(blocks: list[Block], outline: Outline) -> list[Section]:
    """The first has no heading."""
    sections = [Section(Block(Role.HEADING, "", level=-1), "", [])]
    for block in blocks:
        if block.role is Role.HEADING:
            block.text = _SECTION_NUMBER.sub("", block.text)
            sections[-1].has_subsections = block.level > sections[-1].heading.level
            sections.append(Section(block, outline.plain(block.text)[: lists.LONGEST_LEAD], []))
        else:
            sections[-1].body.append(block)
    return sections


def _with_parts(sections: list[Section], at: int) -> tuple[Section, int]:
    """A section as it would be as a topic, and where that ends.

    In a topic, a short line such as "**Before**" is a caption, not a heading, and so is "#### Example".
    """
    section, end = sections[at], at + 1
    level = section.heading.level
    if level >= UNMARKED_LEVEL or kinds_named(section.title).is_pure:
        return section, end
    body = list(section.body)
    while end < len(sections) and (part := sections[end]).heading.level > level:
        is_caption = part.heading.level >= UNMARKED_LEVEL and not names_a_kind(part.title)
        goes_on = keywords.pattern("topic_parts").match(part.title.lower().lstrip("*"))
        if not is_caption and not (goes_on and keywords.count(part.title) <= 5):
            return replace(section, body=body, has_subsections=True), end
        body += [part.heading, *part.body]
        end += 1
    return replace(section, body=body, has_subsections=False), end


def _write_up(sections: list[Section], at: int) -> list[Section]:
    """A section and its subsections, if they are one cited item and then an essay on it, as in FastAPI."""
    section = sections[at]
    if len(section.body) < 3 or section.body[0].role is not Role.ITEM:
        return []
    item, *prose = section.body
    if not lists.CITES.search(item.text) or any(e.role is Role.ITEM or verb_of(e.text) for e in prose):
        return []
    below = (sections[place] for place in range(at + 1, len(sections)))
    parts = list(takewhile(lambda each: each.heading.level > section.heading.level, below))
    rest = [*prose, *(block for part in parts for block in (part.heading, *part.body))]
    is_essay = parts and not any(lists.CITES.search(block.text) for block in rest)
    warned = (block for part in parts if kinds_named(part.title).warnings for block in part.body)
    return [section, *parts] if is_essay and all(block.role is not Role.ITEM for block in warned) else []


def _write_up_groups(parts: list[Section], context: Context) -> list[BlockGroup]:
    """A part that warns, such as "What breaks", stays an entry, lest it be lost deep in the essay."""
    groups = [BlockGroup(list(parts[0].body), context)]
    for part in parts[1:]:
        if kinds_named(part.title).warnings and part.body:
            groups.append(BlockGroup(list(part.body), context.under(part.title)))
        else:
            groups[0].blocks += [replace(part.heading, role=Role.TEXT), *part.body]
    return groups


def _loose_groups(body: list[Block], contexts: list[Context], outline: Outline) -> list[BlockGroup]:
    """The entries among blocks whose heading, if they have one, only gathers them."""
    groups: list[BlockGroup] = []
    opening_code: list[Block] = []
    previous: Block | None = None
    for is_list, run in groupby(body, lambda block: block.role is Role.ITEM):
        if is_list:
            items = list(run)
            _add_list(items, previous, groups, contexts[-1], outline)
            previous = items[-1]
            continue
        blocks = list(run)
        for block, following in zip(blocks, [*blocks[1:], None], strict=True):
            if groups and (_continues(block, groups[-1]) or _is_caption(block, following)):
                groups[-1].blocks.append(block)
            elif block.role is Role.CODE:
                opening_code.append(block)
            else:
                if contexts[-1].level >= UNMARKED_LEVEL and previous and _ends_bare_list(previous, block):
                    contexts.pop()
                groups.append(BlockGroup([block], contexts[-1]))
            previous = block
    if groups:
        groups[0].blocks += opening_code
    return [group for group in groups if not _only_leads_in(group)]


def _add_list(
    items: list[Block], above: Block | None, groups: list[BlockGroup], context: Context, outline: Outline
) -> None:
    """Adds a list to the groups so far. `above` is the block before it, which the last group ends with."""
    lead = above.text[-200:] if above else "".join(context.headings[-1:])
    if are_people([item.text for item in items], lead):
        return
    if above and above.role is Role.TEXT:
        words = outline.plain(above.text)
        if above.is_row:
            if _add_table(items, above, groups):
                return
        elif lists.listed_kind(words, context) or leads_with_change(words):
            groups[-1].blocks.pop()
            if not groups[-1].blocks:
                groups.pop()
            groups += lists.split_item(replace(above, children=items), context, outline)
            return
        if groups[-1].blocks[0].role is not Role.ITEM and _are_details(items, words):
            groups[-1].blocks += items
            return
        if len(groups) == 1 and len(groups[0].blocks) == 1 and context.named.kinds:
            groups[0].is_introduction = bool(_SUMS_UP.match(words)) and not re.search(r"`|#\d|CVE-", words)
        if _only_leads_in(groups[-1]):
            context = replace(context.introduced_by(words), named=kinds_named(words).within(context.named))
        elif names_highlights(lists.last_sentence(words)):
            context = replace(context, is_highlight=True)
    groups += [group for item in items for group in lists.split_item(item, context, outline)]


def _add_table(rows: list[Block], header: Block, groups: list[BlockGroup]) -> bool:
    """Adds a table to the entry that it illustrates. False if its rows are changes of their own."""
    if groups[-1].blocks[0] is header:
        # xarray's table of minimum versions is of names and numbers: "pandas – 1.5 – 2.0".
        figures = sum(" – " in row.text and row.text[-1].isdigit() for row in rows)
        if 2 * figures <= len(rows) or lists.are_mostly_cited(rows):
            return False
        if len(groups) > 1:
            groups.pop()
            groups[-1].blocks.append(header)
    groups[-1].blocks += rows
    return True


def _are_details(items: list[Block], lead: str) -> bool:
    """A lead-in keeps a list of names, though not a list of changes."""
    is_led_in = lead.endswith(":") or all(item.text[0] == item.text[-1] == "`" for item in items if item.text)
    return is_led_in and lists.are_names(items) and not names_highlights(lead)


def _only_leads_in(group: BlockGroup) -> bool:
    """Whether it is a table's header, or says no more than "Here is what we have been up to:"."""
    block = group.blocks[0]
    if len(group.blocks) > 1 or block.role is not Role.TEXT or block.children:
        return False
    text = block.text
    is_short = text.endswith(":") and keywords.count(text) <= 10
    has_news = verb_of(text) or re.search("[`#]", text) or STATES_OF_LIST.search(text)
    return block.is_row or (is_short and not has_news)


def _ends_bare_list(previous: Block, block: Block) -> bool:
    """Whether a blank line ends a list without bullets, and with it the reach of its heading.

    Notes copied from a web page, as Transformer Engine's are, lose some of their headings.
    """
    return block.role is previous.role is Role.TEXT and block.gap and not previous.gap


def _continues(block: Block, group: BlockGroup) -> bool:
    """Whether a paragraph or a block of code belongs to the entry before it."""
    first, last = group.blocks[0], group.blocks[-1]
    if block.role is Role.CODE or (block.gap and is_only_refs(block.text)):
        return True
    if block.is_row:  # a table belongs to a paragraph that introduces it
        return first.role is Role.TEXT and last.text.endswith(":") and keywords.count(last.text) > 4
    if first.role is Role.TEXT and block.indent > first.indent:
        return True
    if not block.gap or verb_of(block.text):
        return False
    if last.role is Role.CODE or last.text.endswith(":"):
        return True
    # NumPy's "This release supports Python 3.12" is a statement of its own, though it opens with "This".
    is_about_release = block.text[:13].lower() in ("this release ", "this version ")
    return first.role is Role.TEXT and keywords.refers_back(block.text) and not is_about_release


def _is_caption(block: Block, following: Block | None) -> bool:
    """Whether a few words only introduce code, as "Before:" and "Try it with:" do."""
    is_over_code = following is not None and following.role is Role.CODE
    return is_over_code and keywords.count(block.text) <= 5 and not verb_of(block.text)

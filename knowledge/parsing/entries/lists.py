"""Which paragraphs and items make one entry, under a heading that only gathers changes.

The items of a list may be changes of their own, or details of the words above them.
"""

import re
from collections.abc import Callable, Iterator
from itertools import groupby

from msgspec import Struct
from msgspec.structs import replace

from knowledge.parsing import keywords
from knowledge.parsing.entries.attribution import are_people
from knowledge.parsing.entries.block_tree import STATES_OF_LIST, Block, leads_with_change
from knowledge.parsing.entries.heading_context import Context, names_highlights
from knowledge.parsing.entries.heading_kinds import kinds_named, verb_of
from knowledge.parsing.entries.prefixes import starts_with_kind
from knowledge.parsing.entries.refs import CITES, is_only_refs
from knowledge.parsing.outline import Role
from knowledge.statements.kinds import ending_in
from knowledge.types import Kind

# A parent's words are repeated in each of its sub-items, so they are bounded.
LONGEST_LEAD = 200
_MOST_LEADS = 3
MOST_DETAILS = 8  # sentences that can still be taken for details of one change
_BARE_CITATION = re.compile(r"(?:[\W\d]|https?://\S++|:(?:issue|pull|pr):)++")  # a detail, and never a change
_SENTENCE_BREAK = re.compile(r"(?<=[.!?])(?<!e\.g\.)(?<!i\.e\.) +(?=[A-Z`])")
# The list holds something else: "Removed `a` in favor of:", "These were renamed or removed:".
_LISTS_OTHERS = re.compile(
    r"\b(?:favou?r of|instead|use|by|with|to|example|e\.g|as follows)\W*$"
    r"|\bor removed\b|\bremoved or\b"
    r"|\b(?:replaced (?:by|with)|favou?r of|use) (?:the following|these)\b|\b(?:not|never)\b",
    re.I,
)
# Under "Fixed", what "Removed a race in:" lists is no loss to anyone, but "Removed the deprecated:" is.
_ABOUT_INTERFACES = re.compile(r"\b(?:following|deprecated|support|these|apis?)\b", re.I)
_HARMLESS_KINDS = (Kind.FIXED, Kind.PERFORMANCE, Kind.DOCS, Kind.OTHER)
# "Addressed high-severity security issues.", "These features are removed.": to count it as well as the items
# below it would make three fixes of two.
_SUMS_UP = re.compile(
    r"(?:[\w-]+ ){1,7}(?:issues|fixes|changes|features|vulnerabilities|deprecations)(?:[.:]| have| are)"
)


class BlockGroup(Struct):
    """The blocks that make one entry."""

    blocks: list[Block]
    context: Context
    is_preamble: bool = False  # prose above the release's first heading or list
    is_introduction: bool = False  # it sums up the list below it
    is_statement: bool = False  # it opens with a heading that tells of a change by itself


def loose_groups(body: list[Block], context: Context) -> list[BlockGroup]:
    """The entries among blocks whose heading, if they have one, only gathers them."""
    groups: list[BlockGroup] = []
    opening_code: list[Block] = []
    previous: Block | None = None
    for is_list, run in groupby(body, lambda block: block.role is Role.ITEM):
        if is_list:
            items = list(run)
            _add_list(items, previous, groups, context)
            previous = items[-1]
            continue
        blocks = list(run)
        for block, following in zip(blocks, [*blocks[1:], None], strict=True):
            if groups and (_continues(block, groups[-1]) or _is_caption(block, following)):
                groups[-1].blocks.append(block)
            elif block.role is Role.CODE:
                opening_code.append(block)
            else:
                if context.beyond and previous and _ends_bare_list(previous, block):
                    context = context.beyond
                groups.append(BlockGroup([block], context))
            previous = block
    if groups:
        groups[0].blocks += opening_code
    return [group for group in groups if not _only_leads_in(group)]


def split_item(block: Block, context: Context) -> Iterator[BlockGroup]:
    """Sub-items that are separate changes become entries, and keep their parent's words."""
    if not block.children:
        yield BlockGroup([block], context)
        return
    items = [child for child in block.children if child.role is Role.ITEM and not child.is_row]
    items = [] if all(_BARE_CITATION.fullmatch(item.text) for item in items) else items
    title = block.plain
    is_label = 0 < keywords.count(title) <= 6 and not CITES.search(block.text)
    is_heading = is_label and kinds_named(title).is_pure and not STATES_OF_LIST.search(title)
    if is_heading and block.children[0].role is not Role.CODE:
        inner = context.under(title)
        for child in block.children:
            yield from split_item(child, inner)
        return
    listed = listed_kind(title, context) if any(child.role is Role.ITEM for child in block.children) else None
    context = replace(context, listed=listed) if listed else context
    if is_label and not verb_of(title):
        is_area = keywords.count(title) <= 2
        are_changes = is_area or count_sentences(items) > 0 or any(map(_is_like_a_change, items))
    else:
        are_changes = read_as_changes(items) or count_sentences(items) > MOST_DETAILS
    if items and (are_changes or (listed and _most(items, lambda item: keywords.count(item.text) > 2))):
        own = [child for child in block.children if child.role is not Role.ITEM or child.is_row]
        is_peer = CITES.search(block.text) and all(CITES.search(item.text) for item in items)
        if own or is_peer or len(title) > LONGEST_LEAD:
            yield BlockGroup([replace(block, children=own)], context)
        inner = context if is_peer and not title.endswith(":") else led_by(block, title, context)
        for item in items:
            yield from split_item(item, inner)
    else:
        yield BlockGroup([block], context)


def listed_kind(lead: str, context: Context, is_heading: bool = False) -> Kind | None:
    """What the words above a list say of each item, as JAX's "These APIs have been removed:" does."""
    sentence = last_sentence(lead)
    leads_in = is_heading or sentence.endswith(":") or "following" in sentence
    if not leads_in or _LISTS_OTHERS.search(sentence):
        return None
    if set(context.named.kinds[:1]) & set(_HARMLESS_KINDS) and not _ABOUT_INTERFACES.search(sentence):
        return None
    return ending_in(sentence)


def last_sentence(text: str) -> str:
    return _SENTENCE_BREAK.split(text[-3 * LONGEST_LEAD :])[-1]


def are_names(items: list[Block]) -> bool:
    """Whether most items have a few words at most, and no verb: "`crank`", "Python 3.8"."""
    short = [item for item in items if keywords.count(item.text) <= 3 and not item.children]
    return sum(not verb_of(item.text) for item in short) >= 0.75 * len(items)


def are_mostly_cited(blocks: list[Block]) -> bool:
    return _most(blocks, lambda block: CITES.search(block.text))


def read_as_changes(blocks: list[Block]) -> bool:
    """Whether most of several blocks cite an issue or open with a verb such as "Fixed"."""
    return _most(blocks, _is_like_a_change)


def count_sentences(items: list[Block]) -> int:
    return sum(keywords.count(item.text) > 4 for item in items)


def led_by(parent: Block, title: str, context: Context) -> Context:
    """The context of items that repeat their parent's words, or one sentence of them if they are many."""
    lead = parent.text if len(parent.text) < 5 * LONGEST_LEAD else title
    if len(title) > LONGEST_LEAD:
        telling = last_sentence(title) if listed_kind(title, context) else title
        sentence, is_whole, _ = telling[:LONGEST_LEAD].partition(". ")
        lead = sentence if is_whole or len(telling) <= LONGEST_LEAD else sentence.rpartition(" ")[0] + " …"
    return replace(
        context,
        named=kinds_named(title).within(context.named) if keywords.count(title) <= 4 else context.named,
        leads=(*context.leads, lead)[-_MOST_LEADS:],
        is_highlight=context.is_highlight or (title.endswith(":") and names_highlights(last_sentence(title))),
        is_skipped=context.under(title).is_skipped if keywords.count(title) <= 4 else context.is_skipped,
    )


def _most(blocks: list[Block], test: Callable[[Block], object]) -> bool:
    return len(blocks) > 1 and 2 * len(list(filter(test, blocks))) > len(blocks)


def _is_like_a_change(block: Block) -> bool:
    return bool(CITES.search(block.text) or verb_of(block.text) or starts_with_kind(block.text))


def _add_list(items: list[Block], above: Block | None, groups: list[BlockGroup], context: Context) -> None:
    """Adds a list to the groups so far. `above` is the block before it, which the last group ends with."""
    lead = above.text[-200:] if above else "".join(context.headings[-1:])
    if are_people([item.text for item in items], lead):
        return
    if above and above.role is Role.TEXT:
        words = above.plain
        if above.is_row:
            if _add_table(items, above, groups):
                return
        elif listed_kind(words, context) or leads_with_change(words):
            groups[-1].blocks.pop()
            if not groups[-1].blocks:
                groups.pop()
            groups += split_item(replace(above, children=items), context)
            return
        if groups[-1].blocks[0].role is not Role.ITEM and _are_details(items, words):
            groups[-1].blocks += items
            return
        if len(groups) == 1 and len(groups[0].blocks) == 1 and context.named.kinds:
            groups[0].is_introduction = bool(_SUMS_UP.match(words)) and not re.search(r"`|#\d|CVE-", words)
        if _only_leads_in(groups[-1]):
            context = replace(context.introduced_by(words), named=kinds_named(words).within(context.named))
        elif names_highlights(last_sentence(words)):
            context = replace(context, is_highlight=True)
    groups += [group for item in items for group in split_item(item, context)]


def _add_table(rows: list[Block], header: Block, groups: list[BlockGroup]) -> bool:
    """Adds a table to the entry that it illustrates. False if its rows are changes of their own."""
    if groups[-1].blocks[0] is header:
        # xarray's table of minimum versions is of names and numbers: "pandas – 1.5 – 2.0".
        figures = sum(" – " in row.text and row.text[-1].isdigit() for row in rows)
        if 2 * figures <= len(rows) or are_mostly_cited(rows):
            return False
        if len(groups) > 1:
            groups.pop()
            groups[-1].blocks.append(header)
    groups[-1].blocks += rows
    return True


def _are_details(items: list[Block], lead: str) -> bool:
    """A lead-in keeps a list of names, though not a list of changes."""
    is_led_in = lead.endswith(":") or all(item.text[0] == item.text[-1] == "`" for item in items if item.text)
    return is_led_in and are_names(items) and not names_highlights(lead)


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

"""Whether the items of a list are changes of their own, or details of the words above them."""

import re
from collections.abc import Callable, Iterator

from msgspec import Struct
from msgspec.structs import replace

from knowledge.parsing import keywords
from knowledge.parsing.entries.block_tree import STATES_OF_LIST, Block
from knowledge.parsing.entries.heading_context import Context, names_highlights
from knowledge.parsing.entries.heading_kinds import kinds_named, verb_of
from knowledge.parsing.entries.prefixes import starts_with_kind
from knowledge.parsing.outline import Outline, Role
from knowledge.statements.kinds import ending_in
from knowledge.types import Kind

# A parent's words are repeated in each of its sub-items, so they are bounded.
LONGEST_LEAD = 200
_MOST_LEADS = 3
MOST_DETAILS = 8  # sentences that can still be taken for details of one change
# An issue, in any markup: "#12", ".../pull/12", ":issue:`12`".
CITES = re.compile(r"#\d|/(?:issues|pull)/\d|[:{](?:issue|pull|pr)[:}]")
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


class BlockGroup(Struct):
    """The blocks that make one entry."""

    blocks: list[Block]
    context: Context
    is_preamble: bool = False  # prose above the release's first heading or list
    is_introduction: bool = False  # it sums up the list below it
    is_statement: bool = False  # it opens with a heading that tells of a change by itself


def split_item(block: Block, context: Context, outline: Outline) -> Iterator[BlockGroup]:
    """Sub-items that are separate changes become entries, and keep their parent's words."""
    if not block.children:
        yield BlockGroup([block], context)
        return
    items = [child for child in block.children if child.role is Role.ITEM and not child.is_row]
    items = [] if all(_BARE_CITATION.fullmatch(item.text) for item in items) else items
    title = outline.plain(block.text)
    is_label = 0 < keywords.count(title) <= 6 and not CITES.search(block.text)
    is_heading = is_label and kinds_named(title).is_pure and not STATES_OF_LIST.search(title)
    if is_heading and block.children[0].role is not Role.CODE:
        inner = context.under(title)
        for child in block.children:
            yield from split_item(child, inner, outline)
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
            yield from split_item(item, inner, outline)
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

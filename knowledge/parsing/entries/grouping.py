"""Which blocks make one entry, by the headings above them.

Long-form notes, such as PyTorch's, NumPy's and Pillow's, give a change a heading of its own. We call that a
topic: the heading, with the paragraphs, code and lists below it, is one entry. Other headings only gather
changes.
"""

import re
from collections import deque
from collections.abc import Iterator
from itertools import groupby, takewhile

from msgspec import Struct, field
from msgspec.structs import replace

from knowledge.parsing import keywords
from knowledge.parsing.entries import lists
from knowledge.parsing.entries.block_tree import UNMARKED_LEVEL, Block
from knowledge.parsing.entries.heading_context import Context, component_in
from knowledge.parsing.entries.heading_kinds import kinds_named, names_a_kind, verb_of
from knowledge.parsing.entries.junk import is_contents_item
from knowledge.parsing.entries.lists import BlockGroup
from knowledge.parsing.entries.refs import CITES, is_only_refs
from knowledge.parsing.outline import Role
from knowledge.types import Kind

# "2.1. " or "A. " before a heading.
_SECTION_NUMBER = re.compile(r"^(?:[A-Z]|\d+)(?:\.\d+)*\. ")
# A verb that makes a heading a sentence: "`fire` now raises", "The crank has been removed".
_FINITE_VERB = re.compile(
    r"(?<!what)(?<!that)(?<!which)"
    r" (?:is|are|was|were|has|have|now|no longer|will|can|cannot|must|does|raises)\b",
    re.I,
)
# "C API changes", "Fixes since v1.2", "Features deprecated in 1.2".
_GATHERS = re.compile(
    r"\b(?:changes|fixes|bugfixes|bugs|features|improvements|issues|enhancements|updates|notes|removals"
    r"|deprecations|additions|highlights)\b",
    re.I,
)
# "What's new in 1.2", or an aside such as Kubernetes' "(No, really, read this before you upgrade)".
_NEVER_TOPIC = re.compile(r"(?i)what['’]?s (?:new|changed)|release notes|change ?log$|^\([^()]*\)$")


class Section(Struct):
    heading: Block
    title: str
    body: list[Block] = field(default_factory=list)  # up to the next heading
    subsections: list["Section"] = field(default_factory=list)

    @property
    def is_statement(self) -> bool:
        """Whether the heading tells of a change by itself, as "Remove the crank (#12)" does."""
        length = keywords.count(self.title)
        if CITES.search(self.heading.text) or "CVE-" in self.title:
            return True
        if length > 2 and _FINITE_VERB.search(self.title):
            return True
        # Redis has "New configuration options" and "Fixes for issues in previous releases" above lists.
        is_over_list = bool(self.body) and self.body[0].role is Role.ITEM
        if _GATHERS.search(self.title) or self.title.lower().startswith("new "):
            return length > 8 and not is_over_list
        return length > (8 if is_over_list else 6) or (length > 2 and verb_of(self.title) is not None)

    @property
    def ends_with_refs(self) -> bool:
        """towncrier closes each of NumPy's topics with a line such as "(gh-12)"."""
        return bool(self.body) and self.body[-1].role is Role.TEXT and is_only_refs(self.body[-1].text)


def group_blocks(blocks: list[Block]) -> list[BlockGroup]:
    opening, sections = _sections([block for block in blocks if not is_contents_item(block)])
    groups = lists.loose_groups(opening, Context())
    for group in takewhile(lambda group: group.blocks[0].role is Role.TEXT, groups):
        group.is_preamble = True
    groups += (group for section in sections for group in _section_groups(section, Context()))
    return [group for group in groups if not group.context.is_skipped]


def _sections(blocks: list[Block]) -> tuple[list[Block], list[Section]]:
    """What stands above the first heading, and the outermost sections."""
    opening: list[Block] = []
    outermost: list[Section] = []
    path: list[Section] = []
    for block in blocks:
        if block.role is not Role.HEADING:
            (path[-1].body if path else opening).append(block)
            continue
        block.text = _SECTION_NUMBER.sub("", block.text)
        section = Section(block, block.plain[: lists.LONGEST_LEAD])
        path = [outer for outer in path if outer.heading.level < block.level]
        (path[-1].subsections if path else outermost).append(section)
        path.append(section)
    return opening, outermost


def _section_groups(section: Section, outer: Context) -> Iterator[BlockGroup]:
    inner = outer.under(section.title)
    beyond = outer if section.heading.level >= UNMARKED_LEVEL else None
    inner = replace(inner, is_skipped=inner.is_skipped or section.heading.is_struck, beyond=beyond)
    if not inner.is_skipped and _is_topic(whole := _with_parts(section), outer):
        is_instructions = outer.is_instructions or (inner.is_instructions and not whole.is_statement)
        yield from _topic_groups(whole, replace(outer, is_instructions=is_instructions))
        section = whole
    elif inner.named.warnings and _is_essay(section):
        yield from _essay_groups(section, inner)
        return
    elif inner.named.warnings and {block.role for block in section.body} == {Role.CODE}:
        # Code alone is no entry, unless it is all that there is under "Breaking changes" or the like.
        yield BlockGroup([section.heading, *section.body], inner)
    else:
        yield from lists.loose_groups(section.body, inner)
    for subsection in section.subsections:
        yield from _section_groups(subsection, inner)


def _with_parts(section: Section) -> Section:
    """A section as it would be as a topic, in which "**Before**" or "#### Example" is only a caption."""
    if section.heading.level >= UNMARKED_LEVEL:
        return section
    body, rest = list(section.body), deque(section.subsections)
    while rest and _is_part(rest[0]):
        part = rest.popleft()
        body += [part.heading, *part.body]
        rest.extendleft(reversed(part.subsections))
    return replace(section, body=body, subsections=list(rest))


def _is_part(section: Section) -> bool:
    goes_on = keywords.pattern("topic_parts").match(section.title.lower().lstrip("*"))
    is_caption = section.heading.level >= UNMARKED_LEVEL and not names_a_kind(section.title)
    return is_caption or bool(goes_on and keywords.count(section.title) <= 5)


def _is_essay(section: Section) -> bool:
    """Whether it is one cited item, and then paragraphs and subsections on that, as in FastAPI."""
    if len(section.body) < 3 or not section.subsections:
        return False
    (item, *prose), parts = section.body, list(_within(section))
    rest = [*prose, *(block for part in parts for block in (part.heading, *part.body))]
    warned = [block for part in parts if kinds_named(part.title).warnings for block in part.body]
    is_cited_alone = CITES.search(item.text) and not any(CITES.search(block.text) for block in rest)
    has_list = any(block.role is Role.ITEM for block in prose + warned)
    has_changes = has_list or any(verb_of(block.text) for block in prose)
    return item.role is Role.ITEM and bool(is_cited_alone) and not has_changes


def _essay_groups(section: Section, context: Context) -> list[BlockGroup]:
    """A part that warns, such as "What breaks", stays an entry, lest it be lost deep in the essay."""
    groups = [BlockGroup(section.body, context)]
    for part in _within(section):
        if kinds_named(part.title).warnings and part.body:
            groups.append(BlockGroup(part.body, context.under(part.title)))
        else:
            groups[0].blocks += [part.heading, *part.body]
    return groups


def _within(section: Section) -> Iterator[Section]:
    for subsection in section.subsections:
        yield from (subsection, *_within(subsection))


def _is_topic(section: Section, context: Context) -> bool:
    title, body = section.title, section.body
    if kinds_named(title).is_pure or _NEVER_TOPIC.search(title):
        return False
    if not body:
        if section.subsections:
            return bool(CITES.search(section.heading.text))
        return section.is_statement or (keywords.count(title) > 2 and not _GATHERS.search(title))
    if section.is_statement and section.heading.level < UNMARKED_LEVEL:
        return True
    refs_lines = (block for block in body if block.role is Role.TEXT and is_only_refs(block.text))
    if section.ends_with_refs and not (_GATHERS.search(title) and len(list(refs_lines)) > 1):
        return True
    return body[0].role in (Role.TEXT, Role.CODE) and _names_one_change(section, context)


def _topic_groups(section: Section, context: Context) -> list[BlockGroup]:
    """The topic's entry, and one for each item of any list in it that holds changes of their own."""
    is_statement = section.is_statement or not section.body
    topic = last = BlockGroup([section.heading], context, is_statement=is_statement)
    groups = [topic]
    for is_list, run in groupby(section.body, lambda block: block.role is Role.ITEM):
        blocks = list(run)
        if not is_list:
            for block in blocks:
                last = last if block.role is Role.CODE else topic
                last.blocks.append(block)
            continue
        lead = topic.blocks[-1]
        words = "" if lead.role is Role.CODE else lead.plain
        listed = lists.listed_kind(words, context, is_heading=lead is section.heading)
        if _holds_changes(blocks, section, is_led_in=words.endswith(":")):
            inner = context.under(section.title)
            if listed and not all(verb_of(item.text) for item in blocks):
                inner = lists.led_by(lead, words, replace(inner, listed=listed))
            groups += [group for item in blocks for group in lists.split_item(item, inner)]
            last = groups[-1]
        else:
            topic.blocks += blocks
            topic.context = replace(topic.context, listed=listed) if listed else topic.context
    return groups


def _names_one_change(section: Section, context: Context) -> bool:
    """Whether a heading that is no sentence, such as "Font size methods", is over prose about one change."""
    title, body = section.title, section.body
    paragraphs = [block for block in body if block.role is Role.TEXT]
    items = [block for block in body if block.role is Role.ITEM and not block.is_row]
    has_list = bool(items) and not lists.are_names(items)
    is_marked = section.heading.level < UNMARKED_LEVEL
    if _GATHERS.search(title):
        return is_marked and len(paragraphs) == 1 and not has_list and not section.subsections
    if lists.read_as_changes(paragraphs):
        return False
    if keywords.count(title) > 2:
        return True
    # A short heading may as well be an area with a paragraph for each change, as in Go's notes.
    if not is_marked or has_list or section.subsections:
        return False
    is_under_kind = context.named.kinds[:1] not in ((), (Kind.CHANGED,), (Kind.OTHER,))
    has_code = any(block.role is Role.CODE for block in body)
    return is_under_kind or has_code or not component_in(title)


def _holds_changes(items: list[Block], section: Section, is_led_in: bool) -> bool:
    if items[0].is_row or (section.ends_with_refs and not lists.are_mostly_cited(items)):
        return False
    if lists.are_mostly_cited(items) or lists.count_sentences(items) > lists.MOST_DETAILS:
        return True
    if section.is_statement:
        return not is_led_in and not CITES.search(section.heading.text) and lists.read_as_changes(items)
    return lists.read_as_changes(items) or (not is_led_in and 2 * lists.count_sentences(items) > len(items))

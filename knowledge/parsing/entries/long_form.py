"""Long-form notes, such as PyTorch's, NumPy's and Pillow's, give a change a heading of its own.

We call that a topic: the heading, with the paragraphs, code and lists below it, is one entry. Other headings
only gather changes. This module tells the two apart.
"""

import re
from itertools import groupby

from msgspec import Struct
from msgspec.structs import replace

from knowledge.parsing import keywords
from knowledge.parsing.entries import lists
from knowledge.parsing.entries.block_tree import UNMARKED_LEVEL, Block
from knowledge.parsing.entries.heading_context import Context, component_in
from knowledge.parsing.entries.heading_kinds import kinds_named, verb_of
from knowledge.parsing.entries.junk import is_only_refs
from knowledge.parsing.entries.lists import BlockGroup
from knowledge.parsing.outline import Outline, Role
from knowledge.types import Kind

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
    """A heading, and the blocks up to the next one."""

    heading: Block
    title: str
    body: list[Block]
    has_subsections: bool = False

    @property
    def is_statement(self) -> bool:
        """Whether the heading tells of a change by itself, as "Remove the crank (#12)" does."""
        length = keywords.count(self.title)
        if lists.CITES.search(self.heading.text) or "CVE-" in self.title:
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


def is_topic(section: Section, context: Context) -> bool:
    title, body = section.title, section.body
    if kinds_named(title).is_pure or _NEVER_TOPIC.search(title):
        return False
    if not body:
        if section.has_subsections:
            return bool(lists.CITES.search(section.heading.text))
        return section.is_statement or (keywords.count(title) > 2 and not _GATHERS.search(title))
    if section.is_statement and section.heading.level < UNMARKED_LEVEL:
        return True
    refs_lines = (block for block in body if block.role is Role.TEXT and is_only_refs(block.text))
    if section.ends_with_refs and not (_GATHERS.search(title) and len(list(refs_lines)) > 1):
        return True
    return body[0].role in (Role.TEXT, Role.CODE) and _names_one_change(section, context)


def topic_groups(section: Section, context: Context, outline: Outline) -> list[BlockGroup]:
    """The topic's entry, and one for each item of any list in it that holds changes of their own."""
    is_statement = section.is_statement or not section.body
    topic = last = BlockGroup([section.heading], context, is_statement=is_statement)
    groups = [topic]
    for is_list, run in groupby(section.body, lambda block: block.role is Role.ITEM):
        blocks = list(run)
        if not is_list:
            for block in blocks:
                last = last if block.role is Role.CODE else topic
                last.blocks.append(replace(block, role=Role.TEXT) if block.role is Role.HEADING else block)
            continue
        lead = topic.blocks[-1]
        words = "" if lead.role is Role.CODE else outline.plain(lead.text)
        listed = lists.listed_kind(words, context, is_heading=lead is section.heading)
        if _holds_changes(blocks, section, is_led_in=words.endswith(":")):
            inner = context.under(section.title)
            if listed and not all(verb_of(item.text) for item in blocks):
                inner = lists.led_by(lead, words, replace(inner, listed=listed))
            groups += [group for item in blocks for group in lists.split_item(item, inner, outline)]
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
        return is_marked and len(paragraphs) == 1 and not has_list and not section.has_subsections
    if lists.read_as_changes(paragraphs):
        return False
    if keywords.count(title) > 2:
        return True
    # A short heading may as well be an area with a paragraph for each change, as in Go's notes.
    if not is_marked or has_list or section.has_subsections:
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
        return not is_led_in and not lists.CITES.search(section.heading.text) and lists.read_as_changes(items)
    return lists.read_as_changes(items) or (not is_led_in and 2 * lists.count_sentences(items) > len(items))

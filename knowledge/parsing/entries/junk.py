"""Telling what is no account of a change: contents, bare numbers, pointers, preambles and instructions.

To drop a change is far worse than to keep some chatter. So each rule asks for positive signs, and gives way
to any word that could be news.
"""

import re
from enum import Enum, auto

from knowledge.parsing import keywords
from knowledge.parsing.entries.block_tree import Block
from knowledge.parsing.entries.heading_kinds import verb_of
from knowledge.parsing.entries.lists import BlockGroup
from knowledge.parsing.entries.refs import is_only_refs
from knowledge.parsing.outline import Role
from knowledge.text.lazy_regex import lazy_regex

_LONGEST_JUNK = 900
_LONGEST_ANNOUNCEMENT = 450
BOILERPLATE, NO_CHANGES, _ANNOUNCEMENT, _PLEASANTRY = (
    lazy_regex("|".join(keywords.listed(name)), re.I)
    for name in ("boilerplate", "no_changes", "announcements", "pleasantries")
)
# "[Bug fixes](#bug-fixes)", in a table of contents.
_CONTENTS_ITEM = re.compile(r"\**\[[^\[\]]{1,200}\]\(#[^\s()]{0,200}\)\**")
_SENTENCE_BREAK = re.compile(r"(?<=[.!?]) +(?=[A-Z])")
# Where the notes are said to be: "the changelog", "CHANGES.rst", "our blog post", "the migration guide".
_NOTES = (
    r"(?:change[ -]?logs?|(?:changes|history|news|releases?)\.(?:md|rst|txt|html)|what'?s ?new"
    r"|(?:release|upgrade|upgrading|migration)[ -](?:notes?|guides?|pages?|posts?|highlights)"
    r"|blog ?(?:post)?|announcement|(?:github|git) (?:commits|releases?|tag)|commit (?:log|history)"
    r"|(?:code|list of(?: all)?(?: the)?) (?:changes|commits)|full diff|milestone)"
)
_NAMES_NOTES = re.compile(rf"\b{_NOTES}\b", re.I)
# "See the changelog", "For details, please read...", "The changes are listed in CHANGES.md".
_SENDS_READER = re.compile(
    r"^\W*(?:(?:for|to (?:see|learn|read))\b[^.]{1,100}?,? )?(?:please |you can |also )?"
    r"(?:see|refer to|look at|check out|(?:read|check|view|visit) (?:the|our|this|more))\b"
    r"|\b(?:is|are|be) (?:found|listed|described|available|documented) (?:in|at|on|here)\b",
    re.I,
)
# "Everything that changed is in", "More details can be read on our".
_SAYS_WHERE = re.compile(r"(?i)\b(?:change[sd]|details|notes|more)\b.{0,100}\b(?:in|at|on)(?: the| our)? $")
# Words that could be news, and refs.
_NEWS = re.compile(
    r"#\d|CVE-|GHSA-|\b(?:now|no longer|fixed|added|adds|removed|removes|deprecated|deprecates|renamed|drops"
    r"|dropped|requires|supports|fix(?:es|ing)? (?:an?|the))\b",
    re.I,
)
# What an upgrader would want of a preamble besides: code, platforms, warnings.
_FACTS = re.compile(
    r"`|\b(?:support|requir|drop|deprecat|remov|break|broke|compatib|incompatib|notabl"
    r"|especially|secur|vulnerab|yank|crash|leak|revert|introduc|minimum|end.of.life"
    r"|last (?:\w+ )?(?:release|version))|\b(?:python|node|java|ruby|cuda) ?\d",
    re.I,
)
# "pip install kiln", "npm i -g kiln", "docker pull acme/kiln", "curl ... | sh".
_INSTALL_COMMAND = re.compile(
    r"\b(?:(?:pip[3x]?|uv(?: pip| tool)?|conda|npm|pnpm|yarn|cargo|gem|brew|go|apt(?:-get)?|helm)"
    r" (?:install|i|add|get|upgrade|update)|docker (?:pull|run))\b|\bcurl\b.{1,300}\| ?(?:ba)?sh\b"
)
_INTRODUCES_COMMAND = re.compile(r"(?i)\b(?:install|upgrad|updat|download|get it|run|available)")
_TELLS_TO_INSTALL = re.compile(r"(?i)\W*(?:to |you can |please )?(?:install|upgrade|update|get it|run|\$ )")
_CHECKSUM = re.compile(r"\b[0-9a-f]{64}\b")
# These only look like facts: "is now available", "should not result in breaking changes".
_NO_FACTS = re.compile(r"\bis now (?:available|out|released)\b|\bnot\b[^.]{0,30} breaking changes", re.I)
_BARE_HEADING = re.compile(
    r"(?i)\W*(?:(?:new |bug ?)?(?:features|fixes)|highlights|contributors|release notes|change ?log)\W*"
)


class Chatter(Enum):
    COURTESY = auto()  # "Please report any problems."
    ANNOUNCEMENT = auto()  # "Kiln 1.2 is a maintenance release."
    POINTER = auto()  # "See the changelog", or how to install: the notes are somewhere else


def is_contents_item(block: Block) -> bool:
    is_link = "](#" in block.text and block.role is not Role.CODE and _CONTENTS_ITEM.fullmatch(block.text)
    return bool(is_link) and all(map(is_contents_item, block.children))


def has_no_words(text: str) -> bool:
    """Whether it is only numbers and refs, or a heading such as "Bug fixes" with nothing under it."""
    return not re.search(r"[^\W\d]", text) or is_only_refs(text) or bool(_BARE_HEADING.fullmatch(text))


def chatter_in(group: BlockGroup, paragraphs: list[str], link_labels: list[str]) -> Chatter | None:
    """What an entry's paragraphs amount to, if they tell of no change."""
    first = group.blocks[0]
    if group.context.leads:
        return None
    prose = [text.removeprefix("- ") for text in paragraphs if not text.startswith("```")]
    if group.context.is_instructions:
        return None if _is_change_to_installing(first, " ".join(prose)) else Chatter.POINTER
    if first.role is Role.ITEM:
        return Chatter.POINTER if _item_points(" ".join(prose), link_labels) else None
    has_code = len(prose) < len(paragraphs)
    installs = has_code and any(_INSTALL_COMMAND.search(text[:_LONGEST_JUNK]) for text in paragraphs)
    if group.is_statement or (has_code and not installs and not _CHECKSUM.search(paragraphs[-1])):
        return None
    found = Chatter.POINTER if installs else Chatter.COURTESY
    for text in prose[first.role is Role.HEADING :]:
        if len(text) > _LONGEST_JUNK:
            return None
        if _points(text, link_labels) or _is_how_to_install(text, installs):
            found = Chatter.POINTER
        elif group.is_preamble and _announces(text):
            found = Chatter.ANNOUNCEMENT if found is Chatter.COURTESY else found
        elif _NEWS.search(text) or not all(map(_PLEASANTRY.match, _SENTENCE_BREAK.split(text))):
            return None
    return found


def _points(text: str, link_labels: list[str]) -> bool:
    """Whether a paragraph only says where to read more."""
    if not (link_labels or _NAMES_NOTES.search(text)) or _NEWS.search(text) or verb_of(text):
        return False

    def points(sentence: str) -> bool:
        linked = [label for label in link_labels if label in sentence]
        sends = _SENDS_READER.search(sentence) and (linked or _NAMES_NOTES.search(sentence))
        return bool(sends) or any(_leads_to_notes(sentence, label) for label in linked)

    sentences = _SENTENCE_BREAK.split(text)
    others = [sentence for sentence in sentences if not points(sentence)]
    return len(others) < len(sentences) and all(map(_PLEASANTRY.match, others))


def _leads_to_notes(sentence: str, label: str) -> bool:
    """Whether a sentence is a link to the notes, or says that "all of the changes are in" them."""
    before, _, after = sentence.partition(label)
    if not _NAMES_NOTES.search(label) or "`" in before or keywords.count(after) > 8:
        return False
    return keywords.count(before) <= 3 or _SAYS_WHERE.search(before) is not None


def _item_points(text: str, link_labels: list[str]) -> bool:
    """An item needs surer signs, for "Changelog links open in a new tab" is a change."""
    linked = [label for label in link_labels if _NAMES_NOTES.search(label)]
    is_plain = text.lower().startswith(("see ", "please ", "for ", "refer ")) and keywords.count(text) <= 12
    if len(text) > 200 or not (linked or is_plain) or _NEWS.search(text) or verb_of(text):
        return False
    sends = _SENDS_READER.match(text) and _NAMES_NOTES.search(text) and not _SENTENCE_BREAK.search(text)
    is_link = any(len(each) > 0.7 * len(text) and re.search(rf"(?i){_NOTES}\W*$", each) for each in linked)
    return bool(sends) or (is_link and keywords.count(text) <= 6)


def _announces(text: str) -> bool:
    """Whether a preamble announces the release, and tells nothing that an upgrader would look for."""
    is_announced = len(text) <= _LONGEST_ANNOUNCEMENT and _ANNOUNCEMENT.match(text)
    return bool(is_announced) and not any(news.search(_NO_FACTS.sub("", text)) for news in (_NEWS, _FACTS))


def _is_how_to_install(text: str, is_beside_command: bool) -> bool:
    """Whether it gives a command that installs the release, or is the few words that introduce one."""
    if len(text) > 200 or not (is_beside_command or _INSTALL_COMMAND.search(text)) or _NEWS.search(text):
        return False
    words = re.sub(r"`[^`]*`", "", text).strip()
    if _TELLS_TO_INSTALL.match(words):
        return not re.search(r"(?i)\b(?:docs?|instructions|readme|ci|tests?|when|instead|if)\b", words)
    introduces = keywords.count(words) <= 3 or bool(_INTRODUCES_COMMAND.search(words))
    return not words or (introduces and words.endswith(":") and not verb_of(words))


def _is_change_to_installing(first: Block, text: str) -> bool:
    """A section called "Installation" may list changes too."""
    is_item = first.role is Role.ITEM and not first.is_row and keywords.count(text) > 5
    is_step = re.search(r"(?i)https?://|`|\bdownload\b|^install\b", first.text)
    return bool(_NEWS.search(text) or verb_of(text) or (is_item and not is_step))

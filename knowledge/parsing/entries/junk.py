"""Telling what is no account of a change: contents, bare numbers, pointers, preambles and instructions.

To drop a change is far worse than to keep some chatter. So each rule asks for positive signs, and gives way
to any word that could be news.
"""

import re
from collections.abc import Iterable
from functools import cache

from knowledge.parsing import keywords
from knowledge.parsing.entries.blocks import Block
from knowledge.parsing.entries.heading_kinds import verb_of
from knowledge.parsing.outline import Role

_LONGEST_JUNK = 900
_LONGEST_ANNOUNCEMENT = 450
# "[Bug fixes](#bug-fixes)", in a table of contents.
_CONTENTS_ITEM = re.compile(r"\**\[[^\[\]]{1,200}\]\(#[^\s()]{0,200}\)\**")
# A ref in any markup, or a word that only introduces one: "(`gh-12 <https://...>`__)", "Fixes #12, #13".
_REF_MARKUP = re.compile(
    r"https?://[^\s<>()]++|[:{](?:gh|issue|pr|pull|ticket)[:}]|\b(?:gh|prs?|issues?|refs?|see|also|and|closes)\b|_",
    re.I,
)
_SENTENCE_BREAK = re.compile(r"(?<=[.!?]) +(?=[A-Z])")
# Where the notes are said to be: "the changelog", "CHANGES.rst", "our blog post", "the migration guide".
_NOTES = (
    r"(?:change[ -]?logs?|(?:changes|history|news|releases?)\.(?:md|rst|txt|html)|what'?s ?new"
    r"|(?:release|upgrade|upgrading|migration)[ -](?:notes?|guides?|pages?|posts?|highlights|summary)"
    r"|blog ?(?:post)?|announcement|(?:github|git) (?:commits|releases?|tag)|commit (?:log|history)"
    r"|(?:code|list of(?: all)?(?: the)?) (?:changes|commits)|full diff|milestone)"
)
_NAMES_NOTES = re.compile(rf"\b{_NOTES}\b", re.I)
# "See the changelog", "For details, please read...", "The changes are listed in CHANGES.md".
_SENDS_READER = re.compile(
    r"^\W*(?:(?:for|to (?:see|learn|read|find))\b[^.]{1,100}?,? )?(?:please |you can |you may |also )?"
    r"(?:see|refer to|look at|consult|check out|head (?:over )?to"
    r"|(?:read|check|view|visit) (?:the|our|this|more|all))\b"
    r"|\b(?:is|are|be) (?:found|listed|described|available|documented|detailed|summari[sz]ed|viewed)"
    r" (?:in|at|on|here)\b",
    re.I,
)
# Words that could be news, and refs.
_NEWS = re.compile(
    r"#\d|CVE-|GHSA-|\b(?:now|no longer|fixed|added|adds|removed|removes|deprecated|deprecates|renamed|drops"
    r"|dropped|requires|supports|fix(?:es|ing)? (?:an?|the))\b",
    re.I,
)
# What an upgrader would want of a preamble besides: code, platforms, warnings.
_FACTS = re.compile(
    r"`|\b(?:support|requir|drop|deprecat|remov|break|broke|compatib|incompatib|notabl|especially|secur|vulnerab|regress|yank|crash|leak"
    r"|revert|introduc|minimum|last (?:release|version)|end.of.life)|\b(?:python|node|java|ruby|cuda) ?\d",
    re.I,
)
# "pip install kiln", "npm i -g kiln", "docker pull acme/kiln", "curl ... | sh".
_INSTALL_COMMAND = re.compile(
    r"\b(?:(?:pip[3x]?|uv(?: pip| tool)?|conda|mamba|npm|pnpm|yarn|bun|cargo|gem|brew|go|apt(?:-get)?|dnf"
    r"|choco|winget|scoop|helm|poetry|composer|dotnet) (?:b?install|i|add|get|upgrade|update|require)"
    r"|docker (?:pull|run))\b|\bcurl\b.{1,300}\| ?(?:ba)?sh\b"
)
_INTRODUCES_COMMAND = re.compile(r"\b(?:install|upgrad|updat|download|get it|try it|run|available)", re.I)
_BARE_HEADING = re.compile(r"\W*(?:(?:new |bug ?)?(?:features|fixes)|highlights|contributors)\W*", re.I)


def is_contents_item(block: Block) -> bool:
    return (
        block.role is not Role.CODE
        and "](#" in block.text
        and _CONTENTS_ITEM.fullmatch(block.text) is not None
        and all(map(is_contents_item, block.children))
    )


def is_only_refs(markup: str) -> bool:
    """Whether a paragraph has numbers of issues, and no words."""
    if re.match(r"[A-Za-z]++ [A-Za-z]++ [A-Za-z]", markup) or not re.search(r"[#`/-]\d", markup):
        return False
    return not re.search(r"[^\W\d]", _REF_MARKUP.sub("", markup))


def is_boilerplate(text: str) -> bool:
    """Whether a paragraph is to be dropped wherever it stands, as thanks are."""
    return _listed("boilerplate").match(text, 0, 300) is not None


def says_nothing_changed(text: str) -> bool:
    return _listed("no_changes").match(text, 0, 300) is not None


def has_no_words(text: str) -> bool:
    """Whether it is only numbers and refs, or a heading such as "Bug fixes" with nothing under it."""
    return not re.search(r"[^\W\d]", text) or is_only_refs(text) or bool(_BARE_HEADING.fullmatch(text))


def is_pointer(text: str, link_labels: Iterable[str], is_item: bool) -> bool:
    """Whether a paragraph only says where the notes are."""
    if len(text) > _LONGEST_JUNK or not _NAMES_NOTES.search(text) or _NEWS.search(text) or verb_of(text):
        return False
    linked = [label for label in link_labels if _NAMES_NOTES.search(label)]
    if is_item and not linked and keywords.count(text) > 12:
        return False
    for sentence in _SENTENCE_BREAK.split(text):
        # "Changelog links open in a new tab" is a change, so an item needs more than a link.
        is_link = any(label in sentence for label in linked) and (not is_item or _is_link_line(text, linked))
        sends = _SENDS_READER.search(sentence) and _NAMES_NOTES.search(sentence)
        if not (is_link or sends or _listed("pleasantries").match(sentence)):
            return False
    return True


def is_pleasantry(text: str) -> bool:
    """Whether a paragraph is only such sentences as "Please report any problems"."""
    if len(text) > _LONGEST_JUNK or not _listed("pleasantries").match(text) or _NEWS.search(text):
        return False
    return all(map(_listed("pleasantries").match, _SENTENCE_BREAK.split(text)))


def is_announcement(text: str) -> bool:
    """Whether a preamble announces the release, and tells nothing that an upgrader would look for."""
    if len(text) > _LONGEST_ANNOUNCEMENT or not _listed("announcements").match(text):
        return False
    rest = re.sub(r"(?i)\bis now (?:available|out|released)\b|\bsupport our\b", "", text)
    return not _NEWS.search(rest) and not _FACTS.search(rest)


def is_how_to_install(prose: str, whole: str) -> bool:
    """Whether it is a command that installs the release, and a few words to introduce that."""
    if len(prose) > 200 or not _INSTALL_COMMAND.search(whole) or _NEWS.search(prose):
        return False
    words = re.sub(r"`[^`]*`", "", prose).strip()
    if re.match(r"(?i)\W*(?:to |you can |please )?(?:install|upgrade|update|get it|try it|run|\$ )", words):
        return not re.search(r"(?i)\b(?:docs?|instructions|readme|ci|tests?|when|instead|if)\b", words)
    return not words or (
        words.endswith(":") and not verb_of(words) and bool(_INTRODUCES_COMMAND.search(words))
    )


def could_be_news(text: str) -> bool:
    return bool(_NEWS.search(text) or verb_of(text))


def _is_link_line(text: str, labels: list[str]) -> bool:
    return keywords.count(text) <= 6 and any(
        len(label) > 0.7 * len(text) and re.search(rf"(?i){_NOTES}\W*$", label) for label in labels
    )


@cache
def _listed(name: str) -> re.Pattern[str]:
    return re.compile("|".join(keywords.listed(name)), re.I)

"""Telling two questions in one message from one question in two parts."""

import re
from collections.abc import Callable
from itertools import islice

from knowledge.query import Changes, Chat, Exposure, OneThing, Query, Talk
from knowledge.questions.parser import Reading
from knowledge.text.lazy_regex import lazy_regex

# "... out? And what broke", "... out and what broke", "... out. Also, what broke"
_JOINT = lazy_regex(
    r"(?:(?<=\?) +(?P<after_mark>and|also|plus)?|,? (?P<conjunction>and(?: also)?)|[.;,] (?P<also>also))"
    r"[, ]*(?=\w)",
    re.IGNORECASE,
)
_MOST_JOINTS = 3
_OPENER = lazy_regex(
    r"(?:wh(?:at|en|ich|ere)|is|are|was|were|do|does|did|ha(?:s|ve)|can|will|should|how|any)", re.I
)


def split_questions(text: str, read: Callable[[str], Reading]) -> tuple[str, str]:
    """The first question and the second, which is "" if the text asks only one thing."""
    joints = (
        joint
        for joint in _JOINT.finditer(text)
        if joint.lastgroup != "conjunction" or _OPENER.match(text, joint.end())
    )
    for joint in islice(joints, _MOST_JOINTS):
        first, second = text[: joint.start()], text[joint.end() :]
        if _are_two(read(first), read(second), is_marked=bool(joint.lastgroup), has_mark=first.endswith("?")):
            return first, second
    return text, ""


def _are_two(first: Reading, second: Reading, *, is_marked: bool, has_mark: bool) -> bool:
    one, other = first.query, second.query
    if not (has_mark or first.phrase.says("opens_question")) or not _stands_alone(one):
        return False
    if one.is_guess or other.is_guess or not _stands_alone(other):
        return False
    is_elsewhere = bool(one.projects and other.projects and other.projects[0] not in one.projects)
    if isinstance(one, OneThing) and isinstance(other, OneThing):
        # "Is it deprecated, and what replaces it?" and a symptom in two sentences are each one question.
        return second.phrase.says("opens_question") and (is_elsewhere or (is_marked and bool(one.projects)))
    if isinstance(one, Changes | Exposure) and isinstance(other, Changes | Exposure):
        # And so is "should we upgrade? Will anything break?".
        return is_elsewhere or (is_marked and all(isinstance(q, Changes) and q.span for q in (one, other)))
    return is_elsewhere or second.phrase.says("opens_question")


def _stands_alone(query: Query) -> bool:
    if isinstance(query, OneThing):
        subject = query.subject
        return bool(subject.refs or (subject.words and (subject.names or subject.platform or query.verb)))
    return not isinstance(query, Chat) or query.talk is Talk.PROJECTS

"""Telling two questions in one message from one question in two parts."""

import re
from collections.abc import Callable
from itertools import islice

from knowledge.questions.intent import Intent, QuestionType
from knowledge.questions.parser import SURE_ENOUGH, Reading

# "... out? And what broke", "... out and what broke", "... out. Also, what broke"
_JOINT = re.compile(
    r"(?:(?<=\?) +(?P<after_mark>and|also|plus)?|,? (?P<conjunction>and(?: also)?)|[.;,] (?P<also>also))"
    r"[, ]*(?=\w)",
    re.IGNORECASE,
)
_MOST_JOINTS = 3
_SMALL_TALK = (QuestionType.THANKS, QuestionType.HELP)
_LISTS = (QuestionType.LIST, QuestionType.VULNERABLE)
_OPENER = re.compile(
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
    one, other = first.intent, second.intent
    if not (has_mark or first.phrase.says("opens_question")) or not _stands_alone(one):
        return False
    if min(first.confidence, second.confidence) < SURE_ENOUGH or not _stands_alone(other):
        return False
    is_elsewhere = bool(one.projects and other.projects and other.projects[0] not in one.projects)
    if one.is_about_one_change and other.is_about_one_change:
        # "Is it deprecated, and what replaces it?" and a symptom in two sentences are each one question.
        return second.phrase.says("opens_question") and (is_elsewhere or (is_marked and bool(one.projects)))
    if one.type in _LISTS and other.type in _LISTS:  # "Should we upgrade? Will anything break?"
        return is_elsewhere or (one.has_span and other.has_span and is_marked)
    return is_elsewhere or second.phrase.says("opens_question")


def _stands_alone(intent: Intent) -> bool:
    if intent.is_about_one_change:
        return bool(
            intent.refs or (intent.subject and (intent.names or intent.platform or intent.expected_kind))
        )
    return intent.type not in _SMALL_TALK

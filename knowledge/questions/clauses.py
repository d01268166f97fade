"""Which clauses of a message ask, and which are background.

Background may give a project, our version or the symptom. Only the words of a clause that asks must all be
understood.
"""

from itertools import groupby

from knowledge.questions.project_mentions import is_well_known
from knowledge.questions.tokens import PROJECT, Phrase, Word


def mark_background(phrase: Phrase) -> None:
    """If no clause is worded as a question, as in "kiln door jam", all of it asks."""
    clauses = [Phrase(list(words)) for _, words in groupby(phrase.words, key=lambda word: word.clause)]
    asking = [each for each in clauses if each.says("asks") or "?" in each.words[-1].typed[-3:]]
    if not (clauses[1:] and asking):
        return
    background = [each for each in clauses if each not in asking]
    asides = [clause for clause in background if _is_aside(clause, asking)]
    has_subject = any(clause.telling for clause in clauses if clause not in asides)
    for clause in background:
        for word in clause.words:
            word.asks, word.is_aside = False, has_subject and clause in asides


def _is_aside(clause: Phrase, asking: list[Phrase]) -> bool:
    """Whether its words would only mislead a search."""
    if _tells_of_stack(clause) or clause.at(0).tag == "not":  # "(not the door)"
        return True
    has_slot = any(word.project or word.version or word.is_name or word.platform for word in clause.words)
    whole = [each for each in asking if _has_own_subject(each)]
    if any(all(word.is_name for word in each.telling) for each in whole):
        return not any(word.is_name for word in clause.words)
    return any(PROJECT in each.tags for each in whole) and clause.has_class("we") and not has_slot


def _has_own_subject(clause: Phrase) -> bool:
    is_told = not all(word.is_workplace for word in clause.telling)
    return is_told and clause.says("opens_question") and not clause.has_class("it")


def _tells_of_stack(clause: Phrase) -> bool:
    """As "rails 7.1 app with puma 6.4.2" does, and "it crashes on Python 3.12" does not."""
    return any(word.version for word in clause.words) and all(map(_is_software, clause.telling))


def _is_software(word: Word) -> bool:
    return bool(word.version or word.platform or word.is_workplace or is_well_known(word.tag))

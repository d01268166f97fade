import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from knowledge import MAX_QUESTION, InputError
from knowledge.query import OneThing
from tests.questions.reading import read

_PIECES = """
    what's new|in|is|does|when was|fixed|removed|kiln|PW|glazeworks|2.1.0|0.7|2.x|9.9|0.0|v3|2031-02-30|from
    to|since|before|and|the latest|last 0 releases|March|by May 2031|last week|upgrade|have|that|#70|#41|cli
    wobble|yanked|unreleased|first release|releases|fixes|`soak_minutes`|"|*|(|NEAR|\0|\ud800|²|１.２
"""
PIECES = [piece for line in _PIECES.strip().splitlines() for piece in line.strip().split("|")]
questions = st.lists(st.sampled_from(PIECES), max_size=7).map(" ".join)


@settings(derandomize=True, max_examples=400, deadline=None, database=None)
@given(first=questions, second=questions)
def test_any_two_questions_get_answers_that_can_be_sent(studio, first, second):
    answer = studio.ask(second, previous=studio.ask(first).context)
    assert answer.headline.encode()
    assert "None" not in " ".join([answer.headline, *answer.remarks])
    assert answer.featured <= len(answer.quotes)


@pytest.mark.parametrize("question", ["", "  ", "???", "hello", "🙂", '" OR 1=1 -- NEAR(', "\0", "\ud800"])
def test_a_question_without_a_subject_finds_nothing(ask, question):
    answer = ask(question)
    assert (answer.verdict, answer.quotes) == ("none", ())


@pytest.mark.parametrize(
    "unit", ["a", "1.", "a.", "a-", "1.1 ", "kiln 2.1 ", "is ", "http://a/", "#1 ", "last "]
)
def test_the_longest_question_is_answered(ask, unit):
    """A pattern that backtracks without bound would never return."""
    assert ask(("is kiln 1.1" + unit * MAX_QUESTION)[: MAX_QUESTION - 1] + "_").headline


def test_a_longer_question_is_refused(ask):
    with pytest.raises(InputError, match="at most 2,000 characters"):
        ask("x" * (MAX_QUESTION + 1))


def test_a_pasted_error_finds_its_entry(ask):
    answer = ask(
        "Traceback (most recent call last):\n"
        '  File "/srv/studio/spin.py", line 12, in main\n'
        "    pedal.attach(port, timeout=5)\n"
        "DeadlockError: treadle unplugged"
    )
    assert answer.subject == "DeadlockError: treadle unplugged"
    assert "treadle" in answer.quotes[0].entry.text


def test_matched_words_are_marked_in_any_form(ask):
    quote = ask("pyrometr flickers").quotes[0]
    assert [quote.entry.text[start:end] for start, end in quote.matched] == ["pyrometer", "flickering"]


@pytest.mark.parametrize("question", ["kiln list outdated", "kiln diff", "kiln jams on dates before 1970"])
def test_a_word_of_the_frame_can_be_the_subject(ask, question, decided):
    assert decided(ask(question)) == "none doubts=NOT_MENTIONED"


def test_a_watch_finds_its_words_in_one_release(studio):
    release = next(release for release in studio.releases("Kiln") if release.version == "2.9.0")
    assert [quote.entry.refs for quote in studio.mentions("kiln pyrometer flicker", release.id)] == [("#70",)]
    assert [quote.entry.refs for quote in studio.mentions("#33", release.id)] == [("#33",)]
    assert studio.mentions("telemetry", release.id) == []


def test_real_bug_reports_are_read_as_searches(kb, shared):
    cases = [json.loads(line) for line in (shared / "histories/questions.jsonl").read_text().splitlines()]
    for name in {case["project"] for case in cases}:
        kb.add_project(name)
    for case in cases:
        intent = read(kb, case["question"])
        assert isinstance(intent, OneThing) and intent.subject.words, case["question"]

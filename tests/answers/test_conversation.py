import pytest


@pytest.mark.parametrize(
    ("questions", "headline"),
    [
        (["was #70 fixed?", "is that in 2.1.0?"], "No, 2.1.0 does not have it: fixed in Kiln 2.9.0"),
        (["was #70 fixed?", "is it in 2.1.0", "what about 2.10?"], "Yes, 2.10 has it: fixed in Kiln 2.9.0"),
        (["#70", "when was it released?"], "Kiln 2.9.0 was released on 1 July 2031"),
        (["#70", "what else is in that release?"], "3 entries in Kiln 2.9.0"),
        (["#21", "any breaking changes?"], "1 breaking change in Kiln 2.1.0"),
        (["kiln #12", "and for PW?"], "Fixed in Potter Wheel 0.7"),
        (["#70", "#60"], "Added in Kiln 2.1.0rc1"),
        (["what's new in PW 0.7", "just the fixes"], "3 fixes in Potter Wheel 0.7"),
        (["what's new in PW 0.7", "just the fixes", "only pedal"], "1 fix for pedal in Potter Wheel 0.7"),
        (["pedal fixes in PW 0.7", "and 0.5?"], "1 fix for pedal in Potter Wheel 0.5.0"),
        (["motor fixes in PW 0.7", "and for pedal?"], "1 fix for pedal in Potter Wheel 0.7"),
        (["what's new in PW 0.7", "any motor fixes?"], "1 fix for motor in Potter Wheel 0.7"),
        (["latest kiln", "and PW?"], "The latest release of Potter Wheel that I hold is 0.7"),
        (["latest kiln", "what's new in it?"], "3 entries in Kiln 2.10.0"),
        (["glazeworks in July 2030", "and in October 2030?"], "1 entry in Glazeworks in October 2030"),
    ],
)
def test_a_follow_up_keeps_what_it_leaves_unsaid(converse, questions, headline):
    assert converse(*questions).headline == headline


def test_a_follow_up_swaps_one_component_for_another(converse):
    answer = converse("when was cli tab completion fixed?", "and for gui?")
    assert answer.quotes[0].entry.refs == ("#22",)


def test_a_new_subject_is_not_held_to_the_last_project(converse):
    assert converse("#70", "deadlock when the treadle is unplugged").releases[0].project == "Potter Wheel"


@pytest.mark.parametrize("context", ["{", "[]", "7", '[{"shape": "sonnet"}, null, null]', '[{"x": 1}, 1, 2]'])
def test_an_unreadable_context_is_ignored(ask, context):
    assert ask("#70", previous=context) == ask("#70")


@pytest.mark.parametrize(
    "context", ['[{"type":"search","projects":["Kiln"],"refs":["#70"]},"2.9.0",null]', "{", "\ud800"]
)
def test_after_a_context_that_cannot_be_read_a_question_stands_alone(ask, context):
    assert ask("is that in 2.1.0?", previous=context) == ask("is that in 2.1.0?")

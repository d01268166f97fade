import pytest


@pytest.mark.parametrize(
    ("questions", "decision"),
    [
        (["was #70 fixed?", "is that in 2.1.0?"], "answer included=False releases=2.9.0 entries=1"),
        (
            ["was #70 fixed?", "is it in 2.1.0", "what about 2.10?"],
            "answer included=True releases=2.9.0 entries=1",
        ),
        (["#70", "when was it released?"], "answer releases=2.9.0"),
        (["#70", "what else is in that release?"], "answer releases=2.9.0 entries=3"),
        (["#21", "any breaking changes?"], "answer releases=2.1.0,2.1.0rc1 entries=1"),
        (["kiln #12", "and for PW?"], "answer releases=0.7 entries=1"),
        (["#70", "#60"], "answer releases=2.1.0rc1 entries=1"),
        (["what's new in PW 0.7", "just the fixes"], "answer releases=0.7 entries=3"),
        (["what's new in PW 0.7", "just the fixes", "only pedal"], "answer releases=0.7 entries=1"),
        (["pedal fixes in PW 0.7", "and 0.5?"], "answer releases=0.5.0 entries=1"),
        (["motor fixes in PW 0.7", "and for pedal?"], "answer releases=0.7 entries=1"),
        (["what's new in PW 0.7", "any motor fixes?"], "answer releases=0.7 entries=1"),
        (["latest kiln", "and PW?"], "answer releases=0.7"),
        (["latest kiln", "what's new in it?"], "answer releases=2.10.0 entries=3"),
        (["glazeworks in July 2030", "and in October 2030?"], "answer releases=2030-10 entries=1"),
    ],
)
def test_a_follow_up_keeps_what_it_leaves_unsaid(converse, questions, decision, decided):
    assert decided(converse(*questions)) == decision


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

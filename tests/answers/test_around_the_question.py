import pytest


@pytest.mark.parametrize(
    "question",
    [
        "morning! whats in PW 0.7",
        "Hi team, quick question: what's new in PW 0.7? Thanks in advance",
        "what's new in PW 0.7, asking because the quarterly firing is due",
        "The drying room is being repainted. what's new in PW 0.7?",
    ],
)
def test_greetings_and_reasons_are_ignored(ask, question, decided):
    assert decided(ask(question)) == "answer releases=0.7 entries=4"


def test_thanks_get_a_brief_reply_and_keep_the_conversation(ask, decided):
    context = ask("#70").context
    answer = ask("great, thanks!", previous=context)
    assert decided(answer) == "none doubts=NOT_MENTIONED"
    assert answer.quotes == () and answer.subject == "" and answer.context == context


def test_a_greeting_gets_examples(ask, studio):
    assert list(ask("hello").remarks) == studio.example_questions()


@pytest.mark.parametrize(
    ("question", "first", "second"),
    [
        (
            "when did kiln 2.1.0 come out and what broke?",
            "answer releases=2.1.0",
            "answer releases=2.1.0,2.1.0rc1 entries=1",
        ),
        ("latest kiln? also what's new in PW 0.7", "answer releases=2.10.0", "answer releases=0.7 entries=4"),
        (
            "was kiln #70 fixed? and when was PW #12 fixed?",
            "answer releases=2.9.0 entries=1",
            "answer releases=0.7 entries=1",
        ),
    ],
)
def test_the_second_of_two_questions_gets_a_choice(ask, question, first, second, decided):
    answer = ask(question)
    assert decided(answer) == first
    choice = answer.choices[0]
    assert decided(ask(choice.question)) == second
    assert ask("", intent=choice.intent).headline == ask(choice.question).headline


def test_one_question_in_two_parts_is_not_split(ask, decided):
    answer = ask("should we upgrade kiln from 2.0.7 to 2.1.0? will anything break?")
    assert decided(answer) == "answer releases=2.1.0,2.1.0rc1 entries=1"


def test_a_project_that_is_not_followed_is_named_with_how_to_follow_it(ask, decided):
    answer = ask("when did django fix the pyrometer flickering?")
    assert (answer.verdict, answer.quotes) == ("none", ())
    assert decided(answer) == "none doubts=NOT_MENTIONED"
    assert "relbot add" in answer.remarks[0]
    (choice,) = answer.choices
    assert (
        ask(choice.question).quotes[0].entry.refs
        == ask("", intent=choice.intent).quotes[0].entry.refs
        == ("#70",)
    )


def test_this_one_is_the_release_that_was_announced(ask, studio, decided):
    release = next(release for release in studio.releases("Kiln") if release.version == "2.1.0")
    context = studio.context_of(release.id)
    assert (
        decided(ask("any breaking changes in this one?", previous=context))
        == "answer releases=2.1.0,2.1.0rc1 entries=1"
    )
    assert ask("are we affected?", previous=context).verdict == "maybe"
    assert ask("is #70 fixed in this one?", previous=context).included is False

"""A choice does what its label says, whether it is pressed or typed."""

import random

import pytest

from knowledge import KnowledgeBase
from knowledge.answers.handlers import HANDLERS
from knowledge.query import Query


def check_choices(kb, answer):
    for choice in answer.choices:
        pressed, typed = kb.ask("", intent=choice.intent), kb.ask(choice.question)
        assert pressed.quotes == typed.quotes, choice
        count = choice.label.split()[0].replace(",", "")
        if count.isdigit():
            assert len(pressed.quotes) == int(count), choice
        if choice.label.startswith("What's new in "):
            assert pressed.releases[0].version == choice.label.removeprefix("What's new in "), choice
    return len(answer.choices)


def test_every_type_of_question_has_a_handler():
    assert set(HANDLERS) == {each.__name__ for each in Query.__subclasses__()}


@pytest.mark.parametrize(
    "question",
    [
        "upgrade kiln from 1.26.0 to 2.10.0",
        "what's new in PW 0.7",
        "is kiln 2.0.3 the latest?",
        "known issues",
        "what's new in Loom 2.1?",
        "what's new in kiln 2.5.0?",
        "what breaks in kiln since November 2030?",
    ],
)
def test_a_choice_pressed_and_a_choice_typed_agree(studio, question):
    assert check_choices(studio, studio.ask(question))


def test_the_choices_about_real_changelogs_keep_their_word(shared, tmp_path):
    checked = 0
    files = [*shared.glob("changelogs/*/*"), *shared.glob("histories/urllib3/*")]
    for file in sorted(file for file in files if file.stat().st_size < 100_000):  # to stay quick
        with KnowledgeBase(tmp_path / f"{file.parent.name}.db", semantic=False) as kb:
            kb.ingest([file], "Sample")
            held = [release.version for release in kb.releases("Sample") if release.version]
            checked += check_choices(kb, kb.ask("latest Sample"))
            for place in random.Random(file.parent.name).sample(range(len(held)), min(3, len(held))):
                new, old = held[place], held[min(place + 5, len(held) - 1)]
                checked += check_choices(kb, kb.ask(f"when was Sample {new} released?"))
                checked += check_choices(kb, kb.ask(f"upgrade Sample from {old} to {new}"))
    assert checked > 150


@pytest.mark.parametrize("version", ["20310301", "1:2.3.0-1", "3.5a", "2031.03"])
def test_a_version_of_any_form_can_be_opened(kb, tmp_path, version):
    notes = tmp_path / "twig.yaml"
    notes.write_text(f"project: twig\nreleases:\n  - version: '{version}'\n    added: [Added a lid.]\n")
    kb.ingest([notes])
    (choice,) = kb.ask("latest twig").choices
    for answer in (kb.ask(choice.question), kb.ask("", intent=choice.intent)):
        assert [quote.entry.text for quote in answer.quotes] == ["Added a lid."]


def test_a_choice_does_not_open_a_hidden_project(ask):
    (choice,) = ask("latest kiln").choices
    answer = ask("", intent=choice.intent, hidden=["Kiln"])
    assert answer.verdict == "none"
    assert "Kiln" not in repr(answer)


@pytest.mark.parametrize(
    "intent",
    [
        "{",
        "[]",
        "{}",
        "[" * 5000,
        '{"type":"sonnet"}',
        '{"type":"list","colour":1}',
        '{"type":"list","projects":"Kiln"}',
        '{"type":"list","newest":-1}',
        '{"type":"list","kinds":[{}]}',
        '{"type":"list","period":{"first":"soon","last":"2031-01-01","label":""}}',
    ],
    ids=lambda intent: intent[:40],
)
def test_a_button_that_cannot_be_read_asks_its_words_again(ask, intent):
    question = "what's new in kiln 2.0.7?"
    assert ask(question, intent=intent) == ask(question)

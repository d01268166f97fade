import json
import sys

import pytest

from bot.cli.answers import show_answer
from knowledge import Answer, Entry, Kind, Quote, Release, Verdict

NOTES = """\
project: Kiln
releases:
  - version: 1.4.0
    date: 2021-03-09
    url: https://example.test/kiln/1.4.0
    added:
      - "Added [bold]markup[/bold] :smile: to labels."
    fixed:
      - "[cli] The fan turns the right way (#161)."
  - version: 1.3.0
    fixed:
      - Fixed the squeaky hinge.
"""


@pytest.fixture
def kiln(kb, tmp_path):
    (tmp_path / "kiln.yaml").write_text(NOTES)
    kb.ingest([tmp_path / "kiln.yaml"])


def test_the_json_of_an_answer(relbot, kiln):
    release = {"project": "Kiln", "version": "1.4.0", "date": "2021-03-09"}
    entry = {
        "kind": "fixed",
        "component": "cli",
        "text": "The fan turns the right way (#161).",
        "refs": ["#161"],
        "origin": "notes",
    }
    assert json.loads(relbot("ask", "--json", "is #161 fixed in 1.3?").stdout) == {
        "question": "is #161 fixed in 1.3?",
        "verdict": "answer",
        "headline": "No, 1.3 does not have it: fixed in Kiln 1.4.0",
        "included": False,
        "likely": False,
        "releases": [release],
        "entries": [release | entry | {"url": "https://example.test/kiln/1.4.0"}],
        "remarks": [],
        "sequels": [],
        "choices": [],
    }


def test_an_answer_as_people_read_it(relbot, kiln):
    assert relbot("ask", "what", "about", "#161").stdout.splitlines() == [
        "Fixed in Kiln 1.4.0 · 9 March 2021",
        "┃ [cli] The fan turns the right way (#161).",
        "https://example.test/kiln/1.4.0",
    ]


def test_a_list_shows_notes_as_text(relbot, kiln):
    printed = relbot("ask", "--project", "kiln", "what's new in 1.4").stdout
    assert "Added\n• Added [bold]markup[/bold] :smile: to labels.\n" in printed


def test_control_codes_do_not_reach_the_terminal(relbot, kiln):
    printed = relbot("ask", "--project", "\x1b]0;owned\x07", "latest").stdout
    assert printed.startswith("I know no project called")
    assert "\x1b" not in printed


@pytest.mark.parametrize(
    ("is_terminal", "lines"),
    [
        (True, ["┃ The lid no longer rattles at", "┃ 900 °C.", "┃ Nor does the door."]),
        (False, ["┃ The lid no longer rattles at 900 °C.", "┃ Nor does the door."]),
    ],
)
def test_only_a_terminal_gets_wrapped_lines(is_terminal, lines, capsys, monkeypatch):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: is_terminal)
    monkeypatch.setenv("TTY_COMPATIBLE", "0")  # no colours
    monkeypatch.setenv("COLUMNS", "32")
    entry = Entry(Kind.FIXED, "The lid no longer rattles at 900 °C.\nNor does the door.")
    quote = Quote(Release(1, "Kiln", "1.0"), entry, terms=frozenset({"lid"}))
    show_answer(Answer("lid", Verdict.ANSWER, "Fixed", (quote,), featured=1, dateline="May\x1b2021"))
    assert capsys.readouterr().out.splitlines() == ["Fixed · May 2021", *lines]


def test_each_line_gets_one_answer_in_its_place(relbot, kiln):
    questions = ["\ufeff#161", "", "x" * 3000, "help", "what's for lunch?\r", "latest"]
    lines = relbot("ask", "--json", "-", stdin="\n".join(questions)).stdout.splitlines()
    verdicts = [json.loads(line)["verdict"] for line in lines]
    assert verdicts == ["answer", "none", "none", "answer", "none", "answer"]


def test_lines_without_json(relbot, kiln):
    assert relbot("ask", "-", stdin="#161\nwhat's new in 1.4\n").stdout.splitlines() == [
        "Fixed in Kiln 1.4.0: The fan turns the right way (#161).",
        "2 entries in Kiln 1.4.0",
    ]


def test_a_line_tells_what_happened_later(relbot, kb, tmp_path):
    (tmp_path / "notes.md").write_text(
        "## 2.0\n- Removed `soak_minutes`.\n## 1.0\n- Added `soak_minutes` (#7).\n"
    )
    kb.ingest([tmp_path / "notes.md"], "Kiln")
    assert "(Later: Removed in Kiln 2.0)" in relbot("ask", "-", stdin="when was #7 added?").stdout


def test_a_question_may_begin_with_a_dash(relbot, kiln):
    assert json.loads(relbot("ask", "--json", "--squeaky hinge").stdout)["entries"][0]["version"] == "1.3.0"


def test_an_overlong_question_is_an_error(relbot, kiln):
    assert "at most 2,000 characters" in relbot("ask", "x" * 3000, status=1).stderr


def test_a_fresh_install_answers_from_the_starter(relbot):
    printed = relbot("ask", "when was the cuDNN determinism issue fixed?").stdout
    assert printed.startswith("Fixed in Transformer Engine 2.7\n")
    assert "A restatement" in printed

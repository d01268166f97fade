import datetime as dt

import pytest

from knowledge import KnowledgeBase

NOTES = """
## 4.0.0 - 2031-06-01
- Drop support for Python 3.10.
- The minimum supported Clay version is now 2.0.
- Drop support for Node 21.
- Drop support for Deno 1.4.
- Bump what is needed of Deno, in effect 1.6.
- Support for Blackwell tensor cores in the glaze kernels.

## 3.1.1 - 2031-02-10
- Fixed a crash on Python 3.13.
- The Java version check is removed for lids that Java 17 cannot parse.

## 3.1.0 - 2031-02-01
- Add support for Python 3.14.
- Add support for Python 3.15 template strings.

## 3.0.0 - 2030-06-01
- Drop support for Python 3.8 and 3.9.
- Kiln now requires Clay 1.5 or later.
- Add support for Node 20.

## 2.0.0 - 2029-06-01
- Add support for Python 3.10.
- Drop support for Python 3.3.
- Bump MSRV to 1.70.

## 1.0.0 - 2024-06-01
- Add support for Ruby 2.0.
"""


@pytest.fixture(scope="module")
def ask(tmp_path_factory):
    folder = tmp_path_factory.mktemp("kiln")
    (folder / "notes.md").write_text(NOTES)
    with KnowledgeBase(folder / "relbot.db", semantic=False, today=lambda: dt.date(2035, 1, 1)) as kb:
        kb.ingest([folder / "notes.md"], "Kiln")
        yield kb.ask


@pytest.mark.parametrize(
    ("version", "platform", "included"),
    [
        ("3.1.0", "Python 3.14", True),
        ("3.0.0", "Python 3.14", False),
        ("3.1.1", "py3.10", True),
        ("4.0", "Python 3.10", False),
        ("2.0.0", "Python 3.9", True),
        ("3.0.0", "Python 3.7", False),
        ("4.0.0", "Python 3.11", True),
        ("4.0.0", "Clay 1.9", False),
        ("3.1.0", "Clay 1.5", True),
        ("4.0.0", "Node 20", True),
        ("3.1.0", "a B200", False),
        ("4.0.0", "Blackwell", True),
        ("4.0.0", "Python 3.15", None),
        ("4.0.0", "Ruby 2.0", None),
        ("4.0.0", "Clay 3", None),
        ("4.0.0", "Deno 1.5", None),
        ("2.0.0", "Python 2.7", None),
        ("4.7", "Python 3.14", None),
    ],
)
def test_whether_a_version_works_with_a_platform(ask, version, platform, included):
    answer = ask(f"does kiln {version} work with {platform}?")
    assert (answer.verdict == "answer", answer.included) == (included is not None, included)


@pytest.mark.parametrize(
    ("question", "decision"),
    [
        ("when did kiln add Python 3.14 support?", "answer releases=3.1.0 entries=1"),
        ("when did kiln drop 3.9?", "answer releases=3.0.0 entries=1"),
        ("minimum Clay for kiln 3.1.0?", "answer releases=3.0.0 entries=1"),
        ("what is the MSRV of kiln 2.0.0?", "answer releases=2.0.0 entries=1"),
        ("which Python does the latest kiln need?", "answer releases=4.0.0 entries=1"),
        ("does kiln still support Python 3.9?", "answer included=False releases=3.0.0 entries=1"),
    ],
)
def test_when_support_began_or_ended_and_its_minimum(ask, question, decision, decided):
    assert decided(ask(question)) == decision


@pytest.mark.parametrize(("version", "is_ruled_out"), [("4.0.0", True), ("3.1.0", False)])
def test_a_feature_is_never_promised_with_its_platform(ask, version, is_ruled_out, decided):
    answer = ask(f"does kiln {version} have the overnight timer buzzer on Python 3.10?")
    assert (
        decided(answer).startswith("maybe")
        and (answer.quotes[0].entry.text == "Drop support for Python 3.10.") is is_ruled_out
    )


def test_the_last_release_for_a_platform_rests_on_its_drop(ask):
    answer = ask("what is the last kiln that supports Python 3.10?")
    assert (answer.verdict, answer.releases[0].version) == ("answer", "3.1.1")
    assert answer.quotes[0].entry.text == "Drop support for Python 3.10."


@pytest.mark.parametrize(
    "question",
    [
        "when did kiln add Python 3.13 support?",
        "when did kiln add Python 3.1 support?",
        "when did kiln drop Python 3.14?",
        "when did kiln drop Python 3.6?",
        "what is the MSRV of kiln 4.0.0?",
        "what is the minimum Java version for kiln?",
        "when did kiln drop Java 17?",
        "does kiln 9.0 support Python 3.14?",
    ],
)
def test_what_the_notes_leave_open_is_not_claimed(ask, question):
    assert ask(question).verdict != "answer"

"""An empty list is sure only when the question was understood and the notes are whole."""

import datetime as dt

import pytest

from knowledge import ReleaseNotes
from knowledge.types import Document

MARKED = "## 1.0.0\n### Breaking changes\n- The lid opens to the left.\n### Security\n- Locked the lid.\n"
QUIET = "## 1.1.0\n### Fixed\n- Fixed the lid rattle.\n"


@pytest.fixture
def twig(kb, tmp_path):
    def with_notes(*sections):
        (tmp_path / "twig.md").write_text("\n".join(sections))
        kb.ingest([tmp_path / "twig.md"], "twig")
        return kb.ask

    return with_notes


def texts(answer):
    return [quote.entry.text for quote in answer.quotes]


def test_a_true_all_clear(twig, decided):
    answer = twig(QUIET, MARKED)("what breaks from twig 1.0.0 to 1.1.0?")
    assert (answer.verdict, answer.quotes) == ("answer", ())
    assert decided(answer) == "answer releases=1.1.0"


@pytest.mark.parametrize(
    ("newer", "question", "decision"),
    [
        (QUIET, "what breaks frobnically in twig 1.1.0?", "maybe releases=1.1.0 doubts=UNREAD"),
        (QUIET, "what breaks from twig 1.0.0 to 1.3.0?", "maybe releases=1.1.0 doubts=NO_NOTES_AFTER"),
        (
            QUIET.replace("1.1.0", "1.4.0"),
            "what breaks since twig 1.0.0?",
            "maybe releases=1.4.0 doubts=NO_NOTES_BETWEEN",
        ),
        (
            QUIET.replace("1.1.0", "2.0.0"),
            "what breaks in twig 2.0.0?",
            "maybe releases=2.0.0 doubts=NEW_MAJOR",
        ),
        (
            "## 1.1.0\n### Changed\n- The timer is stricter.\n",
            "what breaks in twig 1.1.0?",
            "maybe releases=1.1.0 entries=1 doubts=READS_LIKE_ONE",
        ),
        (QUIET, "any known issues in twig 1.1.0?", "maybe releases=1.1.0 doubts=NEVER_MARKED"),
    ],
)
def test_a_doubt_is_named_in_the_headline(twig, newer, question, decision, decided):
    answer = twig(newer, MARKED)(question)
    assert answer.verdict == "maybe"
    assert decided(answer) == decision


def test_a_range_that_starts_before_the_notes(twig, decided):
    answer = twig(QUIET, MARKED)("what was removed from twig 0.4.0 to 1.1.0?")
    assert answer.verdict == "maybe"
    assert decided(answer) == "maybe releases=1.1.0,1.0.0 doubts=NO_NOTES_BEFORE,NEVER_MARKED"


def test_a_project_with_only_tags_gets_no_all_clear(kb, decided):
    tags = (
        ReleaseNotes("1.0.0", date=dt.date(2025, 1, 10)),
        ReleaseNotes("2.0.0", date=dt.date(2025, 6, 10)),
    )
    kb.store("twig", [Document("tags", tags, from_forge=True)])
    for question in (
        "what breaks if we bump twig 1.0.0 to 2.0.0",
        "what's new in twig 2.0.0",
        "is twig 1.0.0 vulnerable",
    ):
        answer = kb.ask(question)
        assert answer.verdict == "maybe"
        assert "NO_NOTES" in decided(answer)


def test_one_release_without_notes_spoils_a_range(twig, kb, decided):
    ask = twig(QUIET.replace("1.1.0", "1.2.0"), MARKED)
    kb.store("twig", [Document("tags", (ReleaseNotes("1.1.0"),), from_forge=True)])
    for question in ("what breaks from twig 1.0.0 to 1.2.0?", "upgrade twig from 1.0.0 to 1.2.0"):
        answer = ask(question)
        assert answer.verdict == "maybe"
        assert decided(answer) == "maybe releases=1.2.0,1.1.0 doubts=PLANNED,NO_NOTES"


def test_a_project_that_never_marks_what_breaks_shows_what_reads_like_it(twig, decided):
    ask = twig("## 1.1.0\n- The timer is stricter.\n- Fixed the lid rattle.\n", "## 1.0.0\n- Added a lid.\n")
    answer = ask("any breaking changes in twig 1.1.0?")
    assert (answer.verdict, texts(answer)) == ("maybe", ["The timer is stricter."])
    assert decided(answer) == "maybe releases=1.1.0 entries=1 doubts=NEVER_MARKED,READS_LIKE_ONE"


def test_a_planned_target_is_not_cleared(twig, decided):
    answer = twig("## 1.2.0 (unreleased)\n### Fixed\n- Fixed the pan.\n", QUIET, MARKED)(
        "what breaks from twig 1.1.0 to 1.2.0?"
    )
    assert answer.verdict == "maybe"
    assert decided(answer) == "maybe releases=1.2.0 doubts=PLANNED"


def test_a_topic_that_fits_nothing_hides_nothing(twig):
    answer = twig(QUIET, MARKED)("any breaking changes to the timer in twig 1.0.0?")
    assert (answer.verdict, texts(answer)) == ("maybe", ["The lid opens to the left."])


def test_a_word_that_was_not_understood_narrows_nothing(twig):
    answer = twig(QUIET, MARKED)("what breaks frobnically in twig 1.0.0?")
    assert (answer.verdict, texts(answer)) == ("maybe", ["The lid opens to the left."])
    assert "“frobnically”" in answer.headline


def test_a_line_takes_in_its_patch_releases_before_it_is_cleared(twig, decided):
    answer = twig("## 1.1.1\n### Security\n- Sealed the pan.\n", QUIET, MARKED)("security fixes in twig 1.1")
    assert decided(answer) == "answer releases=1.1.0,1.1.1 entries=1 doubts=NOT_CHECKED"
    assert texts(answer) == ["Sealed the pan."]


def test_what_breaks_keeps_the_other_changes_behind_a_choice(twig):
    newer = f"{QUIET}### Removed\n- Removed the pan.\n### Changed\n- The lid is blue.\n"
    answer = twig(newer, MARKED)("what breaks if we go from twig 1.0.0 to 1.1.0?")
    assert (answer.featured, texts(answer)) == (1, ["Removed the pan.", "The lid is blue."])
    assert [choice.label for choice in answer.choices] == ["1 change"]


def test_an_upgrade_from_no_known_version_is_not_answered_as_sure(twig):
    assert twig(QUIET, MARKED)("what breaks if we upgrade twig?").verdict == "maybe"


@pytest.mark.parametrize(
    "section",
    [
        "### Security\n- A firing now holds 100 pots by default, to stop a flood of them.",
        "### Fixed\n- A tab in a glaze's name is no longer accepted.",
        "### Fixed\n- The lid shuts after the fan stops. This behaviour was changed to save heat.",
        "### Fixed\n- Fixed the help text. Removes `HelpLid`.",
        "### Changed\n- Don't allow subclasses of `Lid`.",
    ],
)
def test_a_change_of_behaviour_under_another_heading_forbids_an_all_clear(twig, section):
    answer = twig(f"## 1.1.0\n{section}\n", MARKED)("anything breaking from twig 1.0.0 to 1.1.0?")
    assert (answer.verdict, len(answer.quotes)) == ("maybe", 1)

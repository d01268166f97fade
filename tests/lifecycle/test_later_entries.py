import pytest

from knowledge import Entry, Kind, ReleaseNotes
from knowledge.types import Document

FIX = "Fixed the shuttle jamming on silk threads during overnight jacquard weaving."


@pytest.fixture
def is_reverted(kb):
    """Whether FIX, in 1.0, counts as reverted by an entry so many releases later."""

    def judge(text, releases_later=1, refs=(), change=FIX):
        entries = {1: [Entry(Kind.FIXED, change, refs=("#1",))]}
        entries[1] += [Entry(Kind.FIXED, f"Oiled bearing {n}.") for n in range(200)]  # so its words are rare
        entries.setdefault(1 + releases_later, []).append(Entry(Kind.CHANGED, text, refs=refs))
        notes = tuple(ReleaseNotes(f"{major}.0", tuple(entries.get(major, ()))) for major in range(1, 8))
        kb.store("Loom", [Document("notes", notes)])
        return "reverted" in kb.ask("when was #1 fixed?").headline

    return judge


def test_a_revert_must_have_most_of_the_changes_words(is_reverted):
    assert not is_reverted("Revert silk threads.")
    assert is_reverted("Revert silk threads shuttle jamming during overnight weaving.")


def test_a_revert_must_be_mostly_about_the_change(is_reverted):
    others = "the redesigned pedal, bobbin winder, lamp, stool, reed, heddle, treadle, beater, warp beam and"
    assert not is_reverted(f"Revert {others} cloth roller for the shuttle jamming on silk threads overnight.")


@pytest.mark.parametrize(("releases_later", "expected"), [(3, True), (4, False)])
def test_a_late_revert_must_be_more_alike(is_reverted, releases_later, expected):
    assert is_reverted("Revert overnight shuttle jamming on silk threads.", releases_later) is expected


def test_a_revert_that_names_the_release_may_be_less_alike(is_reverted):
    assert is_reverted("Revert the shuttle jamming on silk threads change of 1.0.", 5)


@pytest.mark.parametrize(("releases_later", "expected"), [(0, False), (5, True)])
def test_a_shared_ref_is_enough_except_within_one_release(is_reverted, releases_later, expected):
    assert is_reverted("Revert the first attempt.", releases_later, refs=("#1",)) is expected


@pytest.mark.parametrize(
    ("change", "revert", "expected"),
    [
        ("Removed `slack` from shuttle and bobbin winding.", "Undo the shuttle and bobbin winding.", False),
        (
            "Removed `slack` from shuttle and bobbin winding.",
            "Undo `slack` in shuttle and bobbin winding.",
            True,
        ),
        ("Upgrade bundled yarn via spindle to 44.1.", "Revert bundled yarn via spindle, now 65.6.", False),
        ("Upgrade bundled yarn via spindle to 44.1.", "Revert bundled yarn via spindle 44.1.", True),
    ],
)
def test_a_revert_must_agree_in_names_and_versions(is_reverted, change, revert, expected):
    assert is_reverted(revert, change=change) is expected


def test_a_ref_among_many_is_not_enough(is_reverted):
    assert not is_reverted("Revert the winter's work.", refs=tuple(f"#{n}" for n in range(1, 9)))


def test_an_entry_that_removes_both_names_asked_about_is_quoted_once(kb):
    removal = Entry(Kind.REMOVED, "Removed `wind_bobbin` and `trim_edge`.")
    kb.store("Loom", [Document("notes", (ReleaseNotes("2.0", (removal,)),))])
    assert len(kb.ask("are `wind_bobbin` and `trim_edge` in loom 2.0?").quotes) == 1

import pytest

from knowledge import Entry, Kind, Release, kinds_of, line_of, main_kind
from tests.store.notes import document, release


@pytest.mark.parametrize(
    ("entry", "expected"),
    [
        (Entry(Kind.CHANGED, "Tokens are checked.", refs=("CVE-2031-1234",)), "security changed"),
        (Entry(Kind.BREAKING, "Tokens are checked.", other_kinds=(Kind.SECURITY,)), "security breaking"),
        (Entry(Kind.BREAKING, "Removed the crank."), "breaking removed"),
        (Entry(Kind.CHANGED, "`drop` is quicker."), "changed"),
        (Entry(Kind.KNOWN_ISSUE, "Tokens are not checked.", refs=("CVE-2031-1234",)), "known_issue"),
    ],
)
def test_an_entry_can_be_of_several_kinds(entry, expected):
    assert list(kinds_of(entry)) == expected.split()
    assert main_kind(entry) == expected.split()[0]


def test_a_monthly_summary_is_read_by_its_words():
    entry = Entry(Kind.OTHER, "Added a timer and fixed the fan.")
    assert Kind.FIXED in kinds_of(entry, Release(1, "Kiln", "2031-03"))
    assert Kind.FIXED not in kinds_of(entry, Release(1, "Kiln", "1.0"))


def test_a_release_contains_its_candidates_notes_once(kb):
    candidate = release("2.0rc1", "Lids are round.", "Fixed the fan.", prerelease=True)
    kb.store("Kiln", [document(release("2.0", "Fixed the fan."), candidate, "1.0")])
    contents = [(quote.release.version, quote.entry.text) for quote in kb.contents(kb.latest("Kiln").id)]
    assert contents == [("2.0", "Fixed the fan."), ("2.0rc1", "Lids are round.")]


def test_a_line_ignores_the_epoch_and_the_build():
    assert (line_of("1:2.3.0-1"), line_of("1:3.0.0-1", 1)) == ((2, 3), (3,))

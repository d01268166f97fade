import pytest

from knowledge import Entry, Kind, Release, kinds_of, line_of, main_kind
from knowledge.statements.kinds import may_break
from tests.store.notes import document, release


@pytest.mark.parametrize(
    ("entry", "expected"),
    [
        (Entry(Kind.CHANGED, "Tokens are checked.", refs=("CVE-2031-1234",)), "security changed"),
        (Entry(Kind.BREAKING, "Tokens are checked.", other_kinds=(Kind.SECURITY,)), "security breaking"),
        (Entry(Kind.BREAKING, "Removed the crank."), "breaking removed"),
        (Entry(Kind.REMOVED, "Remove a runtime warning about lids."), "changed"),
        (Entry(Kind.REMOVED, "Remove a runtime warning about lids.", headings=("Removed",)), "removed"),
        (Entry(Kind.REMOVED, "Remove the unused `dry` parameter from `fire`."), "removed changed"),
        (Entry(Kind.REMOVED, "Remove uses of locks."), "changed"),
        (Entry(Kind.DEPRECATED, "The gas backend has been removed."), "removed"),
        (Entry(Kind.DEPRECATED, "Gas is removed, and wood is deprecated."), "removed deprecated"),
        (Entry(Kind.DEPRECATED, "`soak` is no longer deprecated."), "changed"),
        (Entry(Kind.REMOVED, "The default of `heat` is changed to 2.", headings=("Removed",)), "breaking"),
        (Entry(Kind.BREAKING, "Gas\nSupport for gas kilns is removed."), "breaking removed"),
        (Entry(Kind.OTHER, "Addressed two security issues.", headings=("Security",)), "other"),
        (Entry(Kind.CHANGED, "`drop` is quicker."), "changed"),
        (Entry(Kind.REMOVED, "Remove a stray print (#12)"), "changed"),
        (Entry(Kind.REMOVED, "Remove the print command"), "removed"),
        (Entry(Kind.REMOVED, "Remove `poker` from the test requirements"), "other"),
        (Entry(Kind.SECURITY, "Prevent script injection in the GitHub release workflow"), "changed"),
        (Entry(Kind.SECURITY, "Fix a shell injection", component="gha"), "fixed"),
        (
            Entry(Kind.DEPRECATED, "`soak` is deprecated.\nSee CVE-2031-1234.", refs=("CVE-2031-1234",)),
            "deprecated",
        ),
        (Entry(Kind.OTHER, "Kiln 5.1.2 fixes a potential log injection issue in 5.1.1."), "other"),
        (Entry(Kind.KNOWN_ISSUE, "Tokens are not checked.", refs=("CVE-2031-1234",)), "known_issue"),
    ],
)
def test_an_entry_can_be_of_several_kinds(entry, expected):
    assert list(kinds_of(entry)) == expected.split()
    assert main_kind(entry) == expected.split()[0]


@pytest.mark.parametrize(
    ("kind", "text", "also"),
    [
        ("fixed", "Fixed a denial of service in the door's parser.", "security"),
        ("changed", "Prevent shell injection through recipe names.", "security"),
        ("fixed", "Reject a symlink that points outside the archive.", "security"),
        ("added", "Added `Cookie` to the headers to strip on a redirect to another host.", "security"),
        ("changed", "Update Go, to end false positive reports from vulnerability scanners.", ""),
        ("fixed", "Fix SQL injection false positive with `first`.", ""),
        ("changed", "Added a `scopes` argument to the security schemes.", ""),
        ("added", "A timer for ovens. Servers use these against attacks.", ""),
        ("changed", "Lids are round. This is a breaking change.", "breaking"),
        ("changed", "Lids are round. To restore the old behaviour, pass `square`.", "breaking"),
        ("changed", "`fire` no longer accepts floats.", "breaking"),
        ("changed", "`fire` no longer crashes.", ""),
        ("deprecated", "Recipes no longer affect the fan.", "breaking"),
        ("fixed", "Fixed a breaking change in the lid.", ""),
        ("fixed", "Erroneous recipes raise an error as a breaking change.", "breaking"),
        ("other", "There are no breaking changes in the lid.", ""),
        ("changed", "Renamed `soak` to `hold`.", "breaking"),
        ("changed", "The minimum Python version is now 3.11.", "breaking"),
        ("other", "Drop Python 3.10 support.", "breaking removed"),
        ("changed", "Stop supporting Python 3.9, start supporting Python 3.14.", "breaking removed"),
        ("changed", "End support for Python 3.9.", "breaking removed"),
        ("other", "This release supports Python 3.11-3.13.", ""),
        ("other", "Update clay requirement to >=0.23.", ""),
        ("other", "Remove the `lint` job.", ""),
        ("other", "Drop support for the slim package.", "removed"),
        ("added", "Exposed `hold`. Removed `soak` in favor of `hold`.", "removed"),
        ("added", "Added `hold` and deprecated `soak`.", "deprecated"),
        ("docs", "Explain the denial of service and the breaking change.", ""),
    ],
)
def test_wording_can_say_more_than_the_heading(kind, text, also):
    assert [each for each in kinds_of(Entry(Kind(kind), text)) if each != kind] == also.split()


def test_a_change_of_behaviour_may_break_without_being_called_breaking():
    entry = Entry(Kind.CHANGED, "`fire` now raises an error on wet clay.")
    assert (kinds_of(entry), may_break(entry)) == ((Kind.CHANGED,), True)
    assert not may_break(Entry(Kind.CHANGED, "`fire` logs its heat."))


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

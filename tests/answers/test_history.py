"""Questions cite refs, or repeat an entry's words, so that these tests do not hang on the ranking."""

import pytest

from knowledge import Entry, Kind, ReleaseNotes
from knowledge.types import Document


def sequels(answer):
    return [sequel.headline for sequel in answer.sequels]


def test_a_backported_fix_is_one_answer(ask, decided):
    answer = ask("cve-2031-1234")
    assert decided(answer) == "answer releases=2.0.7,1.26.18 entries=1"
    assert answer.dateline == "9 March 2031"
    assert [release.version for release in answer.releases] == ["2.0.7", "1.26.18"]
    assert len(answer.quotes) == 1


@pytest.mark.parametrize(
    ("version", "included"),
    [
        ("1.26.0", False),
        ("1.26.18", True),
        ("1.26.19", True),
        ("2.0.3", False),
        ("2.0.7", True),
        ("2.10", True),
        ("2.0.x", None),
        ("2.9.x", True),
        ("12.9.1", None),
    ],
)
def test_each_line_has_a_backport_from_its_own_release(ask, version, included):
    assert ask(f"is CVE-2031-1234 fixed in kiln {version}?").included is included


@pytest.mark.parametrize(
    ("question", "included"),
    [
        ("I'm on kiln 2.1.0, do I have the fix for #70?", False),
        ("does kiln 2.9.1 have #70?", True),
        ("is #70 in 2.10?", True),
        ("using kiln==2.1.0, is #70 fixed for me?", False),
        ("kiln 2.1.0: is #70 fixed?", False),
        ("our studio has kiln 2.1.0, does it have #70?", False),
        ("if I upgrade to kiln 2.9.1 do I get #70", True),
        ("is #70 in the latest kiln?", True),
        ("was #70 fixed by June 2031?", False),
        ("was #70 fixed by August 2031?", True),
        ("when was #70 fixed?", None),
        ("#70 bites in kiln 2.1.0, fixed?", None),
    ],
)
def test_ways_to_ask_whether_a_version_has_it(ask, question, included):
    answer = ask(question)
    assert (answer.verdict, answer.included) == ("answer", included)


def test_a_yes_that_rests_on_a_backport_names_it(ask):
    answer = ask("is CVE-2031-1234 fixed in kiln 1.26.18?")
    assert (answer.included, [release.version for release in answer.releases]) == (True, ["1.26.18", "2.0.7"])


def test_a_month_is_a_version_where_releases_are_monthly(ask):
    assert ask("did glazeworks have the shino_dip recipe in July 2030?").included is False


def test_another_product_s_version_is_part_of_the_subject(ask):
    answer = ask("does kiln support Clay 3.9 bodies?")
    assert (answer.included, answer.releases[0].version) == (True, "1.26.0")


def test_being_affected_gets_no_misleading_no(ask):
    answer = ask("is kiln 2.0.3 vulnerable to CVE-2031-1234?")
    assert (answer.included, answer.releases[0].version) == (False, "2.0.7")
    assert not answer.headline.startswith("No")


def test_a_version_without_notes_is_judged_by_its_number_and_says_so(ask, decided):
    answer = ask("is #21 fixed in kiln 2.5.0?")
    assert answer.included is True
    assert decided(answer) == "answer included=True releases=2.1.0 entries=1"


def test_a_candidate_names_its_final_release(ask, decided):
    answer = ask("#60")
    assert decided(answer) == "answer releases=2.1.0rc1 entries=1"


def test_a_yanked_release_points_to_the_next_good_one(ask, decided):
    assert decided(ask("#70")) == "answer releases=2.9.0 entries=1"


def test_an_unreleased_fix_is_in_no_version(ask, decided):
    assert decided(ask("#90")) == "answer releases=unreleased entries=1"
    assert ask("is #90 in the latest kiln?").included is False


def test_a_revert_is_in_the_headline(ask, decided):
    answer = ask("when was #41 added?")
    assert decided(answer) == "answer releases=2.9.0 entries=1"


@pytest.mark.parametrize(("version", "included"), [("2.9.0", True), ("2.9.1", False), ("2.10.0", True)])
def test_a_reverted_change_is_absent_until_it_returns(ask, version, included):
    assert ask(f"is #41 in kiln {version}?").included is included


def test_an_entry_that_tells_of_its_own_undoing(ask, decided):
    answer = ask("tenmoku batches automated")
    assert decided(answer) == "answer releases=2030-11 entries=1"


def test_a_known_issue_is_never_worded_as_a_fix(ask, decided):
    answer = ask("were the bat pins corroding in salty slurry fixed?")
    assert decided(answer) == "answer releases=0.6 entries=1"
    assert ask("does PW 0.7 fix the bat pins corroding in salty slurry?").included is None


def test_a_deferred_item_is_not_shipped(ask):
    answer = ask("did bluetooth pairing ship in PW 0.7?")
    assert answer.quotes[0].entry.kind is Kind.DEFERRED
    assert answer.included is False


def test_a_deferred_item_that_shipped_later(ask):
    answer = ask("did #33 ship in kiln 2.0.0?")
    assert (answer.included, answer.releases[0].version) == (False, "2.9.0")


def test_nothing_is_claimed_for_what_the_notes_lack(ask, decided):
    answer = ask("when was the kubernetes ingress timeout fixed in PW?")
    assert (answer.verdict, answer.quotes) == ("none", ())
    assert decided(answer) == "none doubts=NOT_MENTIONED"
    assert decided(ask("CVE-2031-9999")) == "none doubts=NOT_MENTIONED"


def test_an_addition_is_no_answer_to_when_it_was_removed(ask):
    assert ask("when was reverse rotation for left-handed throwers removed?").verdict == "maybe"


@pytest.fixture
def ask_about_first(kb):
    """Stores one entry a release, the first citing #1, and asks about #1."""

    def ask_about(*entries, question="#1"):
        releases = [
            ReleaseNotes(f"{major}.0", (Entry(Kind(kind), text, refs=("#1",) * (major == 1)),))
            for major, (kind, text) in enumerate(entries, start=1)
        ]
        kb.store("Loom", [Document("notes", tuple(releases))])
        return kb.ask(question)

    return ask_about


FEATURE = ("added", "Added the `tension` option to `weave()`.")
DEPRECATION = ("deprecated", "The `tension` option of `weave()` is deprecated in favour of `pull`.")
REMOVAL = ("breaking", "The `tension` option of `weave()` has been removed.")
FIX = ("fixed", "The shuttle no longer jams on silk threads.")


@pytest.mark.parametrize(
    ("entries", "expected"),
    [
        ([FEATURE, DEPRECATION, REMOVAL], ["Later: Deprecated in Loom 2.0", "Later: Removed in Loom 3.0"]),
        (
            [DEPRECATION, ("changed", "Old code is gone:\n- `tension` is removed.\n- `slack` is removed.")],
            ["Later: Removed in Loom 2.0"],
        ),
        (
            [("added", "Support Yarn 3.7."), ("removed", "Drop support for Yarn 3.7.")],
            ["Later: Removed in Loom 2.0"],
        ),
        ([("known_issue", "The shuttle jams on silk threads."), FIX], ["Later: Fixed in Loom 2.0"]),
        (
            [("deferred", "A jacquard card reader."), ("added", "New jacquard card reader.")],
            ["Later: Added in Loom 2.0"],
        ),
        ([FIX, ("changed", "Revert the fix for the shuttle jamming on silk threads.")], ["Reverted in 2.0"]),
    ],
)
def test_a_later_entry_about_the_same_thing_is_shown(ask_about_first, entries, expected):
    assert sequels(ask_about_first(*entries)) == expected


@pytest.mark.parametrize(
    "entries",
    [
        [FEATURE, ("removed", "Removed the `tension` option of `spin()`.")],
        [FEATURE, ("deprecated", "`slack` is deprecated in favour of `tension`.")],
        [FEATURE, ("fixed", "Removed a stray warning from the `tension` option.")],
        [("added", "Added `weave()`."), ("removed", "Removed the `tension` option from `weave()`.")],
        [("added", "Added `Cloth.drop`."), ("breaking", "`Cloth.drop` is stricter about labels.")],
        [DEPRECATION, ("removed", "Removed the `pull` option of `weave()`.")],
        [("added", "Support Yarn 3.7."), ("removed", "Drop support for Yarn 3.6.")],
        [
            ("known_issue", "The shuttle jams on silk threads."),
            ("fixed", "The shuttle is quieter on hard floors."),
        ],
        [FIX, ("changed", "Revert the new colour of the shuttle.")],
        [FIX, ("changed", "The shuttle reverts to its home on silk threads.")],
    ],
)
def test_a_later_entry_about_something_else_is_not(ask_about_first, entries):
    assert sequels(ask_about_first(*entries)) == []


def test_a_revert_that_arrives_later_is_seen(ask_about_first, decided):
    assert sequels(ask_about_first(FIX)) == []
    assert (
        decided(ask_about_first(FIX, ("fixed", "Revert the silk threads shuttle jam fix.")))
        == "answer releases=1.0 entries=1"
    )


def test_a_question_gets_the_stage_that_it_asks_for(ask_about_first, decided):
    answer = ask_about_first(DEPRECATION, REMOVAL, question="when was #1 removed?")
    assert decided(answer) == "answer releases=2.0 entries=1"


def test_a_known_issue_leads_to_its_fix(ask_about_first, decided):
    answer = ask_about_first(
        ("known_issue", "The shuttle jams on silk threads."), FIX, question="was #1 fixed?"
    )
    assert decided(answer) == "answer releases=2.0 entries=1"


@pytest.mark.parametrize(("version", "included"), [("1.0", True), ("2.0", True), ("3.0", False)])
def test_a_feature_lasts_until_its_removal(ask_about_first, version, included):
    assert (
        ask_about_first(FEATURE, DEPRECATION, REMOVAL, question=f"does loom {version} have #1?").included
        is included
    )


@pytest.mark.parametrize(("version", "included"), [("1.0", True), ("2.0", False)])
def test_having_a_removed_thing_is_not_having_its_removal(ask_about_first, version, included):
    answer = ask_about_first(
        FIX, REMOVAL, question=f"does loom {version} still have the `tension` option of weave?"
    )
    assert answer.included is included

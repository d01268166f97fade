"""Notes that were written before their release, and releases that were deleted afterwards."""

import datetime as dt

import pytest

from knowledge import KnowledgeBase
from tests.store.notes import document, news_after, page, release, stored, tag

OUT = (release("3.1.0", date="2031-05-01"), release("3.0.0", date="2031-02-01"))
TAGS = [tag("3.1.0"), tag("3.0.0")]


def planned(kb):
    return [each.version for each in kb.releases("Kiln") if each.planned]


@pytest.mark.parametrize(
    ("ahead", "tags", "expected"),
    [
        (release("4.0.0", date="2036-01-01"), [], True),
        (release("4.0.0", planned=True), [], True),
        (release("4.0.0"), TAGS, True),
        (release("4.0.0"), [*TAGS, tag("4.0.0rc1")], True),
        (release("3.0.1"), TAGS, True),
        (release("3.0.1", date="2036-01-01"), [], True),
        (release("4.0.0"), [], False),
        (release("4.0.0", date="2031-06-01"), TAGS, False),
        (release("4.0.0", planned=True), [tag("4.0.0")], False),
        (release("4.0.0", date="2035-01-02"), [], False),
        (release("2.0.0"), TAGS, False),
        (release("2.0.0", date="2051-01-01"), [], False),
    ],
    ids=[
        *("future", "placeholder", "untagged", "only a candidate", "untagged patch", "future patch"),
        *("no tags to check", "dated", "tagged", "another time zone", "before tags began", "mistyped year"),
    ],
)
def test_which_headings_are_not_out_yet(kb, ahead, tags, expected):
    kb.store("Kiln", [document(ahead, *OUT), *tags])
    assert planned(kb) == [ahead.version] * expected
    assert not expected or kb.latest("Kiln").version == "3.1.0"


def test_an_untagged_patch_on_a_line_long_closed_is_out(kb):
    kb.store("Kiln", [document("1.0.1", *OUT), tag("1.0.0", "2025-01-01"), *TAGS])
    assert planned(kb) == []


def test_a_project_that_has_stopped_tagging_still_has_releases(kb):
    kb.store("Kiln", [document("3.5", "3.4", "3.3", "3.2", *OUT), *TAGS])
    assert kb.latest("Kiln").version == "3.5"


@pytest.mark.parametrize("shipping", [tag("4.0.0"), page("4.0.0", date="2031-07-01")])
def test_a_planned_release_is_news_when_it_ships_and_not_before(kb, shipping):
    kb.store("Kiln", [document(*OUT), *TAGS], history=True)
    kb.store("Kiln", [document("4.0.0", *OUT)])
    assert news_after(kb, 0) == []
    kb.store("Kiln", [shipping])
    assert (news_after(kb, 0), planned(kb)) == (["4.0.0"], [])


def test_a_planned_release_does_not_silence_a_backport(kb):
    kb.store("Kiln", [document(release("4.0.0", date="2036-12-01"), *OUT), *TAGS], history=True)
    kb.store("Kiln", [page("3.1.1", date="2031-06-01")])
    assert news_after(kb, 0) == ["3.1.1"]


def test_a_release_that_ships_early_is_dated_by_its_tag(kb):
    kb.store("Kiln", [document(release("4.0.0", date="2036-12-01"), *OUT), tag("4.0.0", "2034-11-05")])
    assert kb.latest("Kiln").when == "tagged 5 November 2034"


@pytest.mark.parametrize(("tags", "expected"), [([], ["4.0.0"]), (TAGS, [])])
def test_its_day_releases_it_only_where_no_tag_is_to_come(kb, home, tags, expected):
    log = document(release("4.0.0", date="2036-01-01"), *OUT)
    kb.store("Kiln", [log, *tags], history=True)
    with KnowledgeBase(home / "relbot.db", semantic=False, today=lambda: dt.date(2036, 1, 5)) as later:
        later.store("Kiln", [document(*log.releases, "1.0")])
        assert news_after(later, 0) == expected
        assert later.latest("Kiln").version == (expected or ["3.1.0"])[0]


def test_a_deleted_release_is_withdrawn_with_its_notes_and_can_return(kb):
    runaway = page("3.1.126", "Made by a script.", date="2031-06-01")
    kb.store("Kiln", [document(*OUT), runaway], history=True)
    assert "withdrawn" in kb.own.withdraw("Kiln", [runaway.location]).warnings[0]
    kb.store("Kiln", [page("3.1.1", date="2031-06-01")])
    assert (kb.latest("Kiln").version, stored(kb)["3.1.126"]) == ("3.1.1", ["Made by a script."])
    kb.store("Kiln", [runaway])
    assert (kb.latest("Kiln").version, news_after(kb, 0)) == ("3.1.126", ["3.1.1"])


def test_a_release_whose_tag_remains_stands_and_keeps_its_notes(kb):
    kb.store("Kiln", [page("1.0", "Added a lid."), tag("1.0")])
    kb.own.withdraw("Kiln", ["release/1.0"])
    assert (kb.latest("Kiln").withdrawn, stored(kb)) == (False, {"1.0": ["Added a lid."]})


def test_a_pre_release_made_again_as_stable_is_news(kb):
    kb.store("Kiln", [document(*OUT), page("3.2.0", prerelease=True)], history=True)
    kb.store("Kiln", [page("v3.2.0")])
    assert news_after(kb, 0) == ["v3.2.0"]


def test_a_heading_that_is_taken_back_is_withdrawn(kb):
    kb.store("Kiln", [document(release("31.1.0", "Added a lid."), *OUT)])
    kb.store("Kiln", [document(release("3.1.1", "Fixed the fan."), *OUT)])
    assert (kb.latest("Kiln").version, stored(kb)["31.1.0"]) == ("3.1.1", ["Added a lid."])


def test_the_highest_version_may_fall_off_the_end_of_a_feed(kb):
    patches = [release(f"3.0.{n}", date=f"2031-06-0{n}") for n in (3, 2, 1)]
    kb.store("Kiln", [document(*patches[1:], OUT[0])])
    kb.store("Kiln", [document(*patches)])
    assert kb.latest("Kiln").version == "3.1.0"


@pytest.mark.parametrize(("typo", "news"), [("3.20.0", []), ("0.3.2", ["3.2.0"])])
def test_a_corrected_heading_is_the_same_release(kb, typo, news):
    kb.store("Kiln", [document(release(typo, "Added a lid.", date="2031-06-01"), *OUT)], history=True)
    before = {each.id for each in kb.releases("Kiln")}
    kb.store("Kiln", [document(release("3.2.0", "Added a lid.", date="2031-06-01"), *OUT)])
    assert {each.id for each in kb.releases("Kiln")} == before
    assert (list(stored(kb)), news_after(kb, 0)) == (["3.2.0", "3.1.0", "3.0.0"], news)


def test_so_is_a_release_page_that_was_given_another_tag(kb):
    kb.store("Kiln", [document(*OUT), page("3.20.0", "Added a lid.", date="2031-06-01")], history=True)
    before = kb.latest("Kiln").id
    kb.own.withdraw("Kiln", ["release/3.20.0"])
    kb.store("Kiln", [page("3.2.0", "Added a lid.", date="2031-06-01")])
    assert (kb.latest("Kiln").id, kb.latest("Kiln").version, news_after(kb, 0)) == (before, "3.2.0", [])


def test_a_stray_number_from_long_ago_is_not_the_latest(kb):
    kb.store("Kiln", [document(*OUT), tag("13.0", "2025-01-01")])
    assert kb.latest("Kiln").version == "3.1.0"


def test_coverage_counts_the_releases_that_have_notes(kb):
    kb.store(
        "Kiln", [document(release("4.0rc1", prerelease=True), "5.0", *OUT), *TAGS, tag("4.0"), tag("2.0")]
    )
    assert kb.coverage("Kiln") == (3, 4)

import datetime as dt

import pytest

from knowledge import Release
from knowledge.search.gains import releases_between
from knowledge.timeline import Timeline


def timeline_of(days):
    """Releases by version, each so many days into 2031, or undated."""
    start = dt.date(2031, 1, 1)
    return Timeline(
        Release(number, "Kiln", version, (day is not None and start + dt.timedelta(day)) or None)
        for number, (version, day) in enumerate(days.items(), start=1)
    )


@pytest.mark.parametrize(("days_later", "named_first"), [(0, "2.0.0"), (60, "2.0.0"), (61, "1.4.1")])
def test_a_change_listed_again_long_after_is_a_repeat_and_no_backport(days_later, named_first):
    timeline = timeline_of({"1.4.0": 0, "1.4.1": 10, "2.0.0": 10 + days_later})
    lines = timeline.first_on_each_line([timeline.find("1.4.1"), timeline.find("2.0.0")])
    assert lines[0].version == named_first
    assert len(lines) == 2


@pytest.mark.parametrize(("earlier", "named_first"), [("1.4.1", "2.0.0"), ("1.4.0", "1.4.0")])
def test_without_dates_only_a_patch_release_can_be_a_backport(earlier, named_first):
    timeline = timeline_of({earlier: None, "2.0.0": None})
    assert timeline.first_on_each_line(timeline.released)[0].version == named_first


@pytest.mark.parametrize(
    ("version", "expected"),
    [("1.3.0", False), ("1.4.0", False), ("1.4.1", True), ("2.0.0", False), ("2.0.1", None), ("2.1.0", True)],
)
def test_a_fix_on_an_old_line_reaches_the_lines_that_begin_after_it(version, expected):
    timeline = timeline_of({"1.3.0": 0, "1.4.0": 5, "2.0.0": 10, "1.4.1": 20, "2.0.1": 30, "2.1.0": 40})
    assert timeline.includes(version, timeline.find("1.4.1")) is expected


def test_without_dates_a_line_between_a_fix_and_its_backport_is_unknown():
    timeline = timeline_of({"1.4.1": None, "1.5.0": None, "2.0.1": None})
    assert timeline.includes("1.5.0", timeline.find("1.4.1"), timeline.find("2.0.1")) is None


@pytest.mark.parametrize(
    ("patch", "version", "expected"),
    [
        ("4.5.1", "4.6.0", None),
        ("4.5.1", "4.6.1", None),
        ("4.5.1", "4.7.0", True),
        ("4.5.0", "4.6.0", True),
        ("4.7.1", "5.1.0", None),
        ("4.7.1", "6.0.0", True),
        ("6.0.1", "6.1.0", True),
    ],
)
def test_without_dates_a_patch_may_have_come_after_the_lines_kept_beside_it(patch, version, expected):
    held = "4.5.0 4.5.1 4.6.0 4.6.1 4.7.0 4.7.1 5.0.0 5.1.0 6.0.0 6.0.1"
    timeline = timeline_of(dict.fromkeys(held.split()))
    assert timeline.includes(version, timeline.find(patch)) is expected


@pytest.mark.parametrize(
    ("days", "expected"),
    [
        ({"4.5.1": 9, "4.6.0": None, "4.6.1": 20}, None),
        ({"4.5.1": 9, "4.6.0rc1": 5, "4.6.0": None, "4.6.1": 20}, None),
        ({"4.5.1": None, "4.6.0": 5}, None),
        ({"4.5.1": 9, "4.6.0": 5, "4.7.0": None}, None),
        ({"4.5.1": 9, "4.6.0": 15, "4.7.0": None}, True),
    ],
)
def test_one_missing_date_leaves_the_order_open_unless_a_lower_line_settles_it(days, expected):
    timeline = timeline_of({"4.5.0": 0} | days)
    assert timeline.includes(list(days)[-1], timeline.find("4.5.1")) is expected


@pytest.mark.parametrize(("version", "expected"), [("2.7", True), ("3.0", False), ("2031-03", False)])
def test_a_version_beyond_the_projects_major_numbers_is_not_judged(version, expected):
    assert timeline_of({"1.0": 0, "2.0": 9}).could_exist(version) is expected


@pytest.mark.parametrize("mistyped", ["1.4.0", "1.4.1", "1.4.2"])
def test_one_date_typed_two_years_early_reorders_nothing(mistyped):
    days = {"1.3.0": 0, "1.3.1": 10, "1.3.2": 20, "1.4.0": 30, "1.4.1": 40, "1.4.2": 50, "1.5.0": 60}
    timeline = timeline_of(days | {mistyped: days[mistyped] - 730})
    assert timeline.includes("1.4.2", timeline.find("1.3.2")) is True
    assert [each.version for each in timeline.released if not timeline.trusted_date(each)] == [mistyped]


def test_a_mistyped_date_is_noticed_where_it_is_its_lines_only_one():
    timeline = timeline_of({"1.3.1": 10, "1.3.2": 20, "1.4.2": -700})
    assert timeline.includes("1.4.2", timeline.find("1.3.2")) is True


def test_a_date_typed_a_year_late_hides_no_fix():
    timeline = timeline_of({"1.3.0": 0, "1.3.1": 375, "1.3.2": 20, "1.3.3": 25, "1.4.0": 30})
    assert timeline.includes("1.4.0", timeline.find("1.3.1")) is True


def test_a_date_that_is_out_of_order_gives_neither_a_yes_nor_a_no():
    days = {"1.3.0": 0, "1.4.1": 400, "1.5.0": 20, "1.6.0": 30, "2.0.0": 40, "2.0.1": 400}
    timeline = timeline_of(days)
    assert not timeline.trusted_date(timeline.find("1.4.1"))
    assert timeline.includes("1.5.0", timeline.find("1.4.1"), timeline.find("2.0.1")) is None


def test_a_range_keeps_a_patch_whose_late_date_is_mistyped():
    timeline = timeline_of({"1.3.0": 0, "1.3.1": 375, "1.3.2": 20, "1.3.3": 25, "1.4.0": 30})
    assert timeline.find("1.3.1") in releases_between(timeline, 0, 4)


def test_a_planned_release_gives_its_changes_to_no_version():
    timeline = Timeline([Release(1, "Kiln", "1.0"), Release(2, "Kiln", "1.1", planned=True)])
    assert timeline.includes("1.0", timeline.find("1.1")) is False
    assert timeline.includes("1.1", timeline.find("1.1")) is None
    assert timeline.includes("1.1", timeline.find("1.0")) is True

"""Which tags and release pages are releases, and what happens when one is deleted."""

import datetime as dt

import pytest

from knowledge.sources.state import TagState
from knowledge.sources.tag_picker import TagPicker
from knowledge.types import DateSource
from tests.sources.conftest import Checkout


def releases(tags, described="", commits=None, days=None):
    state = TagState(dates=dict.fromkeys(tags.split(), "") | (days or {}), commits=commits or {})
    picker = TagPicker(state, "widget")
    picker.settle(state.dates)
    return " ".join(picker.releases(described.split()))


@pytest.mark.parametrize(
    ("tags", "described", "expected"),
    [
        ("v2 v2.0.0 v2.2.0", "", "v2.0.0 v2.2.0"),
        ("v2 v2.1.0 v2.2.0", "", "v2.1.0 v2.2.0"),
        ("v2.1 v2.1.0 v2.1.1", "", "v2.1.0 v2.1.1"),
        ("4.2 4.2.1", "", "4.2 4.2.1"),
        ("v254 v255 v255.1", "", "v254 v255 v255.1"),
        ("2.3.x 2.3.0", "", "2.3.0"),
        ("0 v1.0.0 v1.1.0 v1.2.0", "", "v1.0.0 v1.1.0 v1.2.0"),
        ("1.3.4 1.3.5 1.3.5-wet-clay-2.1.70-build-88", "", "1.3.4 1.3.5"),
        ("v1.2.0+k1 v1.3.0+k1 v1.4.0+k1", "", "v1.2.0+k1 v1.3.0+k1 v1.4.0+k1"),
        ("v1.0.0 v1.1.0-wheels v1.0.0.post1", "1.0.0", "v1.0.0 v1.0.0.post1"),
        ("v1.0.0 v1.1.0rc1 v1.1.0.dev0 v1.2.0a", "1.0.0", "v1.0.0"),
        ("v1.0.0 v1.1.0rc1", "1.0.0 1.1.0rc1", "v1.0.0 v1.1.0rc1"),
        ("w_1_1_1 w_1_1_1a w_1_1_1b", "1.1.1 1.1.1a", "w_1_1_1 w_1_1_1a w_1_1_1b"),
        ("acme-widget-1.0 acme-widget-1.1 go/v1.1", "", "acme-widget-1.0 acme-widget-1.1"),
        ("widget-1.0 widgetlib-1.0 widgetlib-1.1", "", "widget-1.0"),
        ("widget-python-1.0 widget-python-1.1 widget-ruby-0.1", "", "widget-python-1.0 widget-python-1.1"),
    ],
)
def test_which_tags_are_releases(tags, described, expected):
    assert releases(tags, described) == expected


def test_commits_and_dates_give_away_other_tags():
    assert releases("v2.1 v2.1.4", commits={"v2.1": "c", "v2.1.4": "c"}) == "v2.1.4"
    assert releases("v0.300.0 v3.0.0", "3.0.0", commits={"v0.300.0": "c", "v3.0.0": "c"}) == "v3.0.0"
    assert releases("v2.0 v3.0", "2.0", days={"v2.0": "2031-01-01", "v3.0": "2025-01-01"}) == "v2.0"


@pytest.mark.parametrize(
    ("tags", "latest"),
    [
        ("release-67-1 release-68-1 release-68-2", "68.2"),
        ("rel_1_9_0 rel_1_10_0", "1.10.0"),
        ("v1.04 v1.1.0 v1.3.12 v1.3.13", "1.3.13"),
        ("1.3.4 1.3.5 1.3.5-wet-clay-2.1.70-build-88", "1.3.5"),
        ("v26.06.00a v26.06.00 v26.08.00a", "26.06.00"),
        ("v1.1.1 v1.1.1a", "1.1.1a"),
        ("v2.5.2 v2.6.0.dev0", "2.5.2"),
    ],
)
def test_the_latest_of_some_tags(tags, latest, repo, follow, kb):
    for day, name in enumerate(tags.split(), 1):
        repo.tag(name, f"2031-01-{day:02}")
    follow()
    assert kb.latest("widget").version == latest


def test_a_deleted_tag_is_withdrawn_until_it_returns(repo, follow, kb, held):
    repo.tag("v3.2.2", "2031-01-10"), repo.tag("v3.2.126", "2031-02-10")
    follow()
    repo.delete("v3.2.126")
    assert "withdrawn" in follow().outcome.warnings[-1]
    assert (kb.latest("widget").version, held()) == ("3.2.2", ["3.2.126", "3.2.2"])
    repo.tag("v3.2.126", "2031-02-10")
    follow()
    assert kb.latest("widget").version == "3.2.126"


def test_a_shallow_clone_withdraws_nothing(tmp_path, sources, kb):
    checkout = Checkout(tmp_path / "widget")
    checkout.tag("v1.0.0"), checkout.tag("v1.1.0")
    sources.add(checkout.url)
    checkout.delete("v1.1.0")
    (checkout.folder / ".git/shallow").write_text((checkout.folder / ".git/refs/tags/v1.0.0").read_text())
    assert (sources.sync()[0].error, kb.latest("widget").version) == (None, "1.1.0")


@pytest.mark.parametrize("others", [0, 150])
def test_a_deleted_release_keeps_its_notes(others, widget, sources, kb, texts, news):
    for number in range(others):
        widget.publish(f"v0.{number}.0", "- Early", date="2030-01-01")
    widget.publish("v1.1.126", "- Made by a runaway script")
    sources.add("acme/widget")
    widget.delete("v1.1.126")
    sources.sync()
    assert (kb.latest("widget").version, texts("1.1.126")) == ("1.1.0", ["Made by a runaway script"])
    widget.publish("v1.1.1", "- Oil")
    sources.sync()
    assert news() == ["1.1.1"]


def test_a_release_stands_while_its_tag_does(widget, sources, kb, texts):
    sources.add("acme/widget")
    widget.delete("v1.1.0", keep_tag=True)
    sources.sync()
    assert (kb.latest("widget").version, texts("1.1.0")) == ("1.1.0", ["A leak in the gearbox"])


def test_a_listing_that_is_cut_short_withdraws_nothing(widget, forge, sources, kb):
    for number in range(120):
        widget.publish(f"v0.{number}.0", "- Early", date="2030-01-01")
    sources.add("acme/widget")
    forge.fail(422, times=2, path="page=2")
    sources.sync(full=True)
    assert not any(release.withdrawn for release in kb.releases("widget"))


def test_a_floating_tags_page_is_no_release(widget, sources, held, texts):
    widget.publish("v1", "- A leak in the gearbox")
    sources.add("acme/widget")
    assert (held(), texts("1.0.0")) == (["1.1.0", "1.0.0"], ["Spinning gears"])


def test_two_timestamps_on_one_day_are_two_releases(forge, sources, news):
    repo = forge.repo("acme/widget")
    repo.publish("RELEASE.2031-02-09T04-00-00Z", "- Added a pan", date="2031-02-09")
    sources.add("acme/widget")
    repo.publish("RELEASE.2031-02-09T19-30-00Z", "- Closed a hole", date="2031-02-09")
    assert (sources.sync()[0].outcome.added, news()) == (1, ["2031-02-09T19-30-00Z"])


@pytest.mark.parametrize("kind", ["github", "gitlab"])
@pytest.mark.parametrize("were_tagged", [True, False])
def test_pages_made_today_for_old_commits_are_not_news(kind, were_tagged, forge, sources, kb, news):
    repo = forge.repo("acme/widget", kind=kind)
    if were_tagged:
        repo.tag("v1.0.0", "2026-01-10")
    repo.publish("v2.0.0", "- Added a lid", date="2031-01-10", commit="2031-01-10")
    sources.add(repo.url)
    repo.publish("v1.0.0", "- Added a pot", commit="2026-01-10")
    repo.publish("v1.0.1", "- A fresh backport", commit="2031-02-27")
    sources.sync()
    old = kb.releases("widget")[-1]
    assert (news(), old.date, old.date_source) == (["1.0.1"], dt.date(2026, 1, 10), DateSource.TAG)


def test_a_body_that_holds_the_whole_changelog(widget, sources, texts):
    widget.publish("v1.2.0", "# Changes\n\n## 1.2.0\n- Bells\n\n## 1.1.0\n- A leak in the gearbox\n")
    sources.add("acme/widget")
    assert texts("1.2.0") == ["Bells"]

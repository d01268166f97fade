import datetime as dt

import pytest

from knowledge import SourceError, parsing
from knowledge.sources.forge.source import FULL_SYNC_SECONDS
from knowledge.types import DateSource

CHANGELOG = """# Changelog

## 1.1.0 - 2031-01-30
### Fixed
- A leak in the gearbox, which drained the oil overnight
- A rattle at low speed

## 0.9.0 - 2030-11-02
### Added
- A hand crank
"""


def fill(repo, count):
    for number in range(count):
        day = dt.date(2027, 1, 1) + dt.timedelta(days=number)
        repo.publish(f"v0.{number}.0", f"- Change {number}", date=day)


@pytest.mark.parametrize("kind", ["github", "gitlab"])
def test_releases_and_changelog_merge(kind, forge, sources, kb, held, texts, news):
    repo = forge.repo("acme/widget", kind=kind)
    repo.publish("v1.0.0", None, date="2031-01-05")
    repo.publish("v1.1.0", "- A rattle at low speed", date="2031-02-01")
    repo.files["CHANGELOG.md"] = CHANGELOG

    report = sources.add(repo.url)

    assert (report.project, report.address, report.releases) == ("widget", repo.url, 3)
    assert [name.lower() for name in report.found] == [f"{kind} releases", "changelog.md"]
    assert held() == ["1.1.0", "1.0.0", "0.9.0"]
    assert len(texts("1.1.0")) == 2
    latest = kb.latest("widget")
    assert (latest.date, latest.date_source) == (dt.date(2031, 2, 1), DateSource.PUBLISHED)
    assert all(entry.url.startswith(repo.url) for entry in kb.entries(latest.id))
    assert news() == []


@pytest.mark.parametrize("token", [False, True])
@pytest.mark.parametrize(("changelog", "cost"), [(False, 2), (True, 3)])
def test_unchanged_costs_one_request_a_listing(token, changelog, cost, widget, forge, connect, parsed):
    fill(widget, 150)
    widget.files = {"CHANGELOG.md": CHANGELOG} if changelog else {}
    connect(token).add("acme/widget")
    forge.take_requests(), parsed.clear()

    [report] = connect(token).sync()

    assert [request.status for request in forge.requests] == [304] * cost
    assert parsed == []
    assert (report.error, report.outcome.added, report.outcome.updated) == (None, 0, 0)


def test_a_first_add_is_frugal(widget, forge, sources):
    widget.files["CHANGELOG.md"] = CHANGELOG
    sources.add("acme/widget")
    assert len(forge.requests) == 5


def test_download_counts_cause_no_parsing_or_paging(widget, forge, sources, parsed):
    fill(widget, 150)
    sources.add("acme/widget")
    widget.edit("v0.149.0", downloads=7)
    forge.take_requests(), parsed.clear()
    sources.sync()
    assert (len(forge.requests), parsed) == (2, [])


def test_new_releases_are_news_wherever_they_are_listed(widget, sources, news, parsed):
    fill(widget, 250)
    sources.add("acme/widget")
    widget.publish("v1.2.0", "- Brakes")
    widget.publish("v1.0.1", "- A backport", position=230)
    parsed.clear()
    assert sources.sync()[0].outcome.added == 2
    assert news() == ["1.0.1", "1.2.0"]
    assert len(parsed) == 2


def test_later_pages_are_read_again_now_and_then(widget, sources, clock, texts):
    fill(widget, 120)
    sources.add("acme/widget")
    widget.edit("v1.0.0", body="- Whirling gears")
    sources.sync()
    assert texts("1.0.0") == ["Spinning gears"]
    clock.now += FULL_SYNC_SECONDS
    sources.sync()
    assert texts("1.0.0") == ["Whirling gears"]
    widget.edit("v1.0.0", body="- Humming gears")
    sources.sync(full=True)
    assert texts("1.0.0") == ["Humming gears"]


def test_a_listing_ends_at_a_thousand(forge, sources, held):
    fill(forge.repo("acme/widget"), 1010)
    assert sources.add("acme/widget").error is None
    assert len(held()) == 1000


def test_422_ends_a_listing(widget, forge, sources, kb):
    fill(widget, 120)
    forge.fail(422, path="page=2")
    assert sources.add("acme/widget").error is None
    assert kb.coverage("widget") == (100, 122)


def test_an_interrupted_history_is_finished_without_news(forge, sources, held, news):
    repo = forge.repo("acme/widget")
    fill(repo, 100)
    repo.publish("v5.0.0", "- Listed last", date="2031-01-01", position=100)
    forge.fail(500, times=3, path="page=2")
    assert "500" in sources.add("acme/widget").error
    repo.publish("v6.0.0", "- Really new")
    assert sources.sync()[0].error is None
    assert (len(held()), news()) == (102, ["6.0.0"])


def test_drafts_wait_and_promotions_are_news(widget, connect, held, news):
    widget.publish("v2.0.0", "- Secret", draft=True)
    sources = connect(token=True)
    sources.add("acme/widget")
    assert "2.0.0" not in held()
    widget.edit("v2.0.0", draft=False, prerelease=True)
    sources.sync()
    widget.edit("v2.0.0", prerelease=False)
    sources.sync()
    assert news() == ["2.0.0", "2.0.0"]


def test_an_upcoming_gitlab_release_waits_for_its_day(forge, sources, clock, news):
    repo = forge.repo("acme/tools/widget", kind="gitlab")
    repo.publish("v1.0.0", "- Gears", date="2031-01-01")
    repo.publish("v2.0.0", "- Brakes", date="2031-03-05")
    del repo.tags["v2.0.0"]
    assert sources.add("gitlab.com/acme/tools/widget").releases == 1
    clock.now += 30 * 86400
    sources.sync()
    assert news() == ["2.0.0"]


def test_a_gitlab_project_with_releases_turned_off_is_read_from_its_changelog(forge, sources, held):
    repo = forge.repo("acme/widget", kind="gitlab")
    repo.has_releases, repo.files["NEWS.md"] = False, "## 1.0 (2031-01-05)\n- Gears\n"
    assert sources.add(repo.url).error is None
    assert [report.error for report in sources.sync()] == [None]
    assert held() == ["1.0"]


def test_releases_that_are_refused_after_being_read_are_a_failure(forge, sources, held):
    repo = forge.repo("acme/widget", kind="gitlab")
    repo.publish("v1.0", "- Gears", date="2031-01-05")
    sources.add(repo.url)
    repo.has_releases = False
    assert "403" in sources.sync()[0].error
    assert held() == ["1.0"]


@pytest.mark.parametrize(
    "place", ["blob/release/2.x/docs/NEWS.md", "tree/release/2.x", "tree/release/2.x/docs"]
)
@pytest.mark.parametrize(("kind", "separator"), [("github", "/"), ("gitlab", "/-/")])
def test_a_branch_may_have_a_slash_in_its_name(kind, separator, place, forge, sources, connect, held):
    repo = forge.repo("acme/widget", kind=kind)
    repo.branch, repo.files["docs/NEWS.md"] = "release/2.x", "## 2.0 (2031-01-05)\n- Gears\n"
    sources.add(repo.url + separator + place)
    repo.files["docs/NEWS.md"] += "## 2.1 (2031-02-05)\n- Bells\n"
    assert [report.error for report in connect().sync()] == [None]
    assert held() == ["2.1", "2.0"]
    sources.add(repo.url + separator + place)
    assert len(sources.statuses()) == 1


def test_a_name_can_yank_a_release_or_give_its_version(widget, sources, kb, held):
    widget.edit("v1.1.0", name="1.1.0 [YANKED]")
    widget.publish("spring", "- Bells", name="Widget 1.0.5")
    widget.publish("nightly", "- Noise", name="Nightly 2031-02-26")
    sources.add("acme/widget")
    assert held() == ["1.1.0", "1.0.5", "1.0.0"]
    assert kb.releases("widget")[0].yanked


def test_an_empty_repository_can_be_followed_for_its_first_release(forge, sources, news):
    repo = forge.repo("acme/widget")
    assert sources.add("acme/widget").releases == 0
    repo.publish("v0.1.0", "- First light")
    sources.sync()
    assert news() == ["0.1.0"]


def test_a_rename_is_followed_and_remembered(widget, forge, sources, held, news):
    sources.add("acme/widget")
    widget.rename("bigco/gadget")
    assert sources.sync()[0].address == "https://github.com/bigco/gadget"
    forge.repo("acme/widget").publish("v9.0.0", "- Whoever took the old name")
    forge.take_requests()
    sources.sync()
    assert [request.status for request in forge.requests] == [304, 304]
    assert sources.add("bigco/gadget").project == "widget"
    assert (held(), news(), len(sources.statuses())) == (["1.1.0", "1.0.0"], [], 1)


@pytest.mark.parametrize(
    "path",
    ["CHANGES.md", "History.md", "NEWS", "RELEASE-NOTES.md", "doc/changes.md", "docs/source/changelog.md"],
)
def test_a_changelog_is_found_by_its_usual_names(path, forge, sources):
    forge.repo("acme/widget").files = {path: CHANGELOG, "history.py": "", "src/NEWS": "", "docs/a.md": ""}
    assert sources.add("acme/widget").found == (path,)


def test_a_pointer_gives_way_to_the_real_changelog(forge, sources):
    forge.repo("acme/widget").files = {"CHANGELOG.md": "See the docs.", "docs/changelog.md": CHANGELOG}
    report = sources.add("acme/widget")
    assert (report.found, report.outcome.warnings) == (("docs/changelog.md",), ())


def test_an_unreadable_changelog_does_not_block_releases(widget, forge, sources, held, news):
    widget.files["CHANGELOG.md"] = b"\x00\x01\x02\x00\xff" * 50
    report = sources.add("acme/widget")
    assert (report.error, held()) == (None, ["1.1.0", "1.0.0"])
    assert "CHANGELOG.md" in report.outcome.warnings[0]
    forge.take_requests()
    sources.sync()
    assert [request.status for request in forge.requests] == [304] * 3
    widget.files["CHANGELOG.md"] = CHANGELOG
    sources.sync()
    assert ("0.9.0" in held(), news(), sources.statuses()[0].warnings) == (True, [], ())


def test_an_emptied_changelog_fails_and_loses_nothing(forge, sources, held):
    repo = forge.repo("acme/widget")
    repo.files["CHANGELOG.md"] = CHANGELOG
    sources.add("acme/widget")
    repo.files["CHANGELOG.md"] = ""
    assert all(sources.sync()[0].error for _ in range(2))
    assert held() == ["1.1.0", "0.9.0"]


def test_a_moved_changelog_is_the_same_document(forge, sources, news):
    repo = forge.repo("acme/widget")
    repo.files = {"CHANGELOG.md": CHANGELOG}
    sources.add("acme/widget")
    repo.files = {
        "docs/changes.md": CHANGELOG.replace("## 1.1.0", "## 1.2.0 - 2031-02-20\n- Bells\n\n## 1.1.0")
    }
    assert sources.sync()[0].found == ("docs/changes.md",)
    assert news() == ["1.2.0"]


def test_a_url_can_name_the_file(widget, sources, held):
    widget.files = {"docs/story.md": CHANGELOG}
    assert sources.add(f"{widget.url}/blob/main/docs/story.md#top").project == "widget"
    assert held() == ["1.1.0", "1.0.0", "0.9.0"]


@pytest.mark.parametrize("suffix", ["/blob/main/nope.md", "/tree/main/packages/nope"])
def test_a_url_that_names_nothing_is_refused(suffix, widget, sources):
    with pytest.raises(SourceError, match=r"has no .*nope"):
        sources.add(widget.url + suffix)
    assert sources.statuses() == []


def test_a_better_parser_reads_unchanged_sources_again(widget, sources, parsed, monkeypatch, news):
    widget.files["CHANGELOG.md"] = CHANGELOG
    sources.add("acme/widget")
    parsed.clear()
    monkeypatch.setattr(parsing, "REVISION", parsing.REVISION + 1)
    sources.sync()
    sources.sync()
    assert (len(parsed), news()) == (3, [])


class TestMonorepos:
    @pytest.fixture
    def mono(self, forge):
        repo = forge.repo("acme/mono")
        for tag in ("@acme/cli@1.0.0", "@acme/core@1.0.0", "@acme/core@2.0.0", "@acme/cli-extras@3.0.0"):
            repo.publish(tag, f"- About {tag.split('@')[1]}", date="2031-01-01")
        return repo

    @pytest.mark.parametrize("pattern", ["@acme/cli@*", "@acme/cli@", "*/cli@*"])
    def test_a_pattern_picks_a_package(self, pattern, mono, sources, held, texts):
        sources.add("acme/mono", tag_pattern=pattern)
        assert (held("mono"), texts("1.0.0", "mono")) == (["1.0.0"], ["About acme/cli"])

    def test_a_folder_picks_its_package(self, mono, sources, held):
        mono.files = {"packages/cli/CHANGELOG.md": CHANGELOG, "CHANGELOG.md": "## 7.0\n- Not this"}
        sources.add(f"{mono.url}/tree/main/packages/cli")
        assert held("cli") == ["1.1.0", "1.0.0", "0.9.0"]

    def test_packages_are_never_mixed(self, mono, sources):
        with pytest.raises(SourceError, match=r"@acme/cli@1\.0\.0.*--tag-pattern"):
            sources.add("acme/mono")

    def test_a_pattern_that_matches_nothing_shows_what_would(self, mono, sources):
        with pytest.raises(SourceError, match=r"No tag matches clii@.*@acme/cli@1\.0\.0"):
            sources.add("acme/mono", tag_pattern="clii@*")

    @pytest.mark.parametrize(
        ("tags", "expected"),
        [
            (["v1.0", "widget-2.0", "plugin-v9.0"], ["2.0", "1.0"]),
            (["rel_1_0", "release/2.0", "Widget_3_0"], ["3.0", "2.0", "1.0"]),
            (["wdgorg-1.0", "wdgorg-2.0"], ["2.0", "1.0"]),
            (["v1.0.0-rc.1", "v1.0.0", "v1.1.0+build.5"], ["1.1.0+build.5", "1.0.0", "1.0.0-rc.1"]),
        ],
    )
    def test_the_main_package_needs_no_pattern(self, tags, expected, forge, sources, held):
        repo = forge.repo("acme/widget")
        for tag in tags:
            repo.publish(tag, "- Something", date="2031-01-01")
        sources.add("acme/widget")
        assert held() == expected


class TestTags:
    @pytest.fixture
    def tagged(self, forge):
        repo = forge.repo("acme/widget")
        for number in range(1, 26):
            repo.tag(f"v1.{number}.0", f"2031-01-{number:02}")
        repo.tag("nightly")
        return repo

    def test_dates_come_newest_first_over_several_syncs(self, tagged, forge, sources, kb, news):
        assert sources.add("acme/widget").found == ("tags",)
        assert len(forge.requests) == 15
        assert [bool(release.date) for release in kb.releases("widget")] == [True] * 10 + [False] * 15
        assert kb.latest("widget").when == "tagged 25 January 2031"
        sources.sync(), sources.sync(), forge.take_requests(), sources.sync()
        assert all(release.date for release in kb.releases("widget"))
        assert [request.status for request in forge.requests] == [304, 304]
        assert news() == []

    def test_dates_leave_room_in_the_rate_limit(self, tagged, forge, sources):
        forge.limits[False] = 12
        sources.add("acme/widget")
        assert forge.used[False] == 8

    def test_a_new_tag_is_news(self, tagged, sources, kb, news):
        sources.add("acme/widget")
        tagged.tag("v2.0.0", "2031-02-20")
        sources.sync()
        assert (news(), kb.latest("widget").date) == (["2.0.0"], dt.date(2031, 2, 20))

    @pytest.mark.parametrize("kind", ["github", "gitlab"])
    def test_tags_date_undated_notes(self, kind, forge, sources, kb):
        repo = forge.repo("acme/widget", kind=kind)
        repo.files["NEWS.md"] = "## 1.1\n- Bells\n\n## 1.0 (2030-12-24)\n- Gears\n"
        repo.tag("v0.5", "2030-01-01"), repo.tag("v1.0", "2030-12-26"), repo.tag("v1.1.0", "2031-01-09")
        sources.add(repo.url)
        assert [r.when for r in kb.releases("widget")[:2]] == ["tagged 9 January 2031", "24 December 2030"]

    def test_one_tag_without_notes_is_a_release(self, widget, sources, held, news):
        widget.tag("v1.2.0"), widget.tag("20310201")
        assert sources.add("acme/widget").found == ("GitHub releases", "tags")
        widget.tag("v1.3.0")
        sources.sync()
        assert (held(), news()) == (["1.3.0", "1.2.0", "1.1.0", "1.0.0"], ["1.3.0"])

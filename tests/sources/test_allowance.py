"""What a sync asks of a forge, and what it does when the forge will not give it all."""

import json

import pytest

from knowledge import ReleaseNotes, SourceError
from knowledge.sources.addresses import repository_at
from knowledge.sources.forge.api import Api
from knowledge.sources.forge.source import FULL_SYNC_SECONDS
from knowledge.store.sources import m004_memory_by_kind
from knowledge.types import Document


def with_folder(forge, count, kind="github"):
    repo = forge.repo("acme/widget", kind=kind)
    repo.files = {f"docs/releases/1.{n}.0.md": f"# 1.{n}.0 (2031-01-05)\n- Change {n}" for n in range(count)}
    return repo


@pytest.mark.parametrize("kind", ["github", "gitlab"])
def test_many_files_cost_three_requests_while_unchanged(kind, forge, sources, parsed):
    repo = with_folder(forge, 40, kind)
    repo.tag("v1.39.0"), repo.tag("v0.9.0")
    sources.add(repo.url)
    forge.take_requests(), parsed.clear()
    sources.sync()
    assert [request.status for request in forge.take_requests()] == [304] * 3
    repo.files |= {"src/gear.c": "int teeth;", "docs/releases/1.7.0.md": "# 1.7.0\n- Reworded"}
    sources.sync()
    assert (parsed, sum("/blobs/" in r.path or "/raw" in r.path for r in forge.requests)) == (
        [b"# 1.7.0\n- Reworded"],
        1,
    )


def test_the_newest_files_come_first_and_the_rest_as_history(forge, sources, clock, held, news):
    with_folder(forge, 30)
    forge.limits[False] = 21
    assert "20 more files of notes will be read" in sources.add("acme/widget").outcome.warnings[0]
    assert held() == [f"1.{n}.0" for n in range(29, 19, -1)]
    for _ in range(2):
        clock.now += 3600
        assert sources.sync()[0].error is None
    assert (len(held()), news(), sources.statuses()[0].warnings) == (30, [], ())


def test_a_truncated_tree_is_walked_by_folder(forge, sources, held):
    with_folder(forge, 3).largest_tree = 2
    sources.add("acme/widget")
    forge.take_requests()
    sources.sync()
    assert (len(held()), [request.status for request in forge.requests]) == (3, [304] * 3)


@pytest.mark.parametrize("kind", ["github", "gitlab"])
def test_a_whole_tree_and_its_folders_agree(kind, forge, sources):
    repo = with_folder(forge, 1, kind)
    repo.links["docs/NEWS.md"] = "releases/1.0.0.md"
    with sources.run(None) as run:
        api = Api(run.http, repository_at(repo.url, run.forges))
        whole, docs = api.every_entry(), api.folder("docs")
    assert {path: entry.kind.name for path, entry in whole.items()} == {
        "docs": "FOLDER",
        "docs/NEWS.md": "LINK",
        "docs/releases": "FOLDER",
        "docs/releases/1.0.0.md": "FILE",
    }
    assert docs == {name: whole[f"docs/{name}"] for name in ("NEWS.md", "releases")}


def test_sources_take_turns(forge, sources, clock, news):
    repos = [forge.repo(f"acme/part{number}") for number in range(6)]
    for repo in repos:
        repo.publish("v1.0.0", "- Gears", date="2031-01-05")
        sources.add(repo.url)
        repo.publish("v1.1.0", "- Brakes")
    forge.limits[False] = 7
    for _ in range(3):
        clock.now += 3600
        sources.sync()
        assert any(status.waiting for status in sources.statuses())
    assert news() == ["1.1.0"] * 6


def test_tags_wait_while_the_allowance_is_low_if_there_are_release_pages(widget, forge, sources):
    sources.add("acme/widget")
    forge.limits[False] = forge.used[False] + 2
    forge.take_requests()
    assert (sources.sync()[0].error, len(forge.requests)) == (None, 1)


def test_a_pause_from_a_fast_clock_does_not_hold(widget, forge, sources, clock):
    sources.add("acme/widget")
    clock.now += 5 * 3600
    forge.fail(429, headers={"Retry-After": "600"})
    assert sources.sync()[0].error
    clock.now -= 5 * 3600
    assert sources.sync()[0].error is None


class TestRefusedToken:
    def test_a_public_repository_is_read_without_it(self, widget, forge, connect, clock):
        widget.refuses_tokens = True
        sources = connect(token=True)
        report = sources.add("acme/widget")
        assert (report.releases, "IP allow list" in report.outcome.warnings[0]) == (2, True)
        forge.take_requests()
        sources.sync()
        assert [(request.status, request.authorized) for request in forge.requests] == [(304, False)] * 2
        widget.refuses_tokens = False
        clock.now += FULL_SYNC_SECONDS
        sources.sync()
        assert sources.statuses()[0].warnings == ()

    def test_a_private_one_fails_in_githubs_own_words(self, widget, connect):
        widget.refuses_tokens = widget.private = True
        with pytest.raises(SourceError, match=r"403.*IP allow list.*GITHUB_TOKEN"):
            connect(token=True).add("acme/widget")


class TestSlowListing:
    def test_the_page_shrinks_and_stays_small(self, widget, forge, sources, kb):
        for number in range(23):
            widget.publish(f"v0.{number}.0", "- Early", date="2030-01-01")
        widget.largest_page = 10
        assert (sources.add("acme/widget").error, kb.coverage("widget")) == (None, (25, 25))
        forge.take_requests()
        sources.sync()
        assert [request.status for request in forge.requests] == [304] * 2

    def test_tags_stand_in_until_it_works_again(self, widget, forge, sources, clock, news, texts):
        widget.largest_page = 0
        report = sources.add("acme/widget")
        assert (report.error, report.found) == (None, ("tags",))
        assert "times out" in report.outcome.warnings[0]
        widget.publish("v1.2.0", "- Brakes")
        sources.sync()
        assert news() == ["1.2.0"]
        widget.largest_page = 100
        clock.now += FULL_SYNC_SECONDS
        sources.sync()
        assert (news(), texts("1.2.0"), sources.statuses()[0].warnings) == (["1.2.0"], ["Brakes"], ())


class TestFollowedByTheFirstRelease:
    @pytest.fixture
    def followed(self, forge, sources, kb, clock):
        """As it left a repository of which it had read CHANGELOG.md alone."""
        repo = forge.repo("acme/widget")
        repo.files = {"CHANGELOG.md": "## 2.0.0 - 2031-01-05\n- Gears\n"}
        repo.tag("v2.0.0", "2031-01-05")
        location = f"{repo.url}#changelog"
        kb.store("widget", [Document(location, (ReleaseNotes("2.0.0"),))], history=True)
        memory = {
            "revision": 2, "found": ["CHANGELOG.md"], "validators": {}, "warnings": {}, "package": None,
            "begun": ["releases", "changelog", "tags"], "completed": ["releases"],
            "digests": {location: "abc"},
            "is_dated": {"2": True}, "newest_described": "2.0.0", "base": repo.url, "surveyed": clock.now,
            "changelog": "CHANGELOG.md", "listed": {}, "tag_dates": {"v2.0.0": ""}, "undated": {},
            "tags_lead": False, "issues_next": None, "titles_after": 0,
        }  # fmt: skip
        with kb.database.write() as db:
            db.execute(
                """insert into sources
                (project_id, kind, address, current_address, tag_pattern, by_hand, memory)
                select id, 'repository', :url, :url, '', 1, :memory from projects""",
                {"url": repo.url, "memory": json.dumps(memory)},
            )
            m004_memory_by_kind(db)
        return repo

    def test_it_gains_its_missing_notes_as_history(self, followed, sources, held, news):
        followed.files["docs/releases/1.0.0.md"] = "# 1.0.0 (2031-02-20)\n- A crank"
        followed.files["CHANGELOG.md"] = "## 2.1.0 - 2031-02-20\n- Bells\n" + followed.files["CHANGELOG.md"]
        sources.sync()
        assert (held(), news()) == (["2.1.0", "2.0.0", "1.0.0"], ["2.1.0"])

    def test_it_loses_another_packages_changelog(self, followed, sources, kb, held):
        followed.publish("shim@0.2.0", "- A gap")
        with kb.database.write() as db:
            db.execute("update sources set tag_pattern = 'shim@*'")
        assert (sources.sync()[0].releases, held()) == (1, ["0.2.0"])

import threading

import pytest

from knowledge import Entry, InputError, Kind, NotFoundError, ReleaseNotes, SourceError
from knowledge.types import Document


def names(kb):
    return {project.name: project.aliases for project in kb.projects() if not project.restated}


def library(forge, index, name, repository=None, version="1.0"):
    repo = forge.repo(repository or f"acme/{name}")
    repo.publish(f"v{version}", f"- Added {name}'s handle.", date="2024-01-01")
    index.publish(name, version, links={"Source": repo.url})
    return repo


def test_one_command_follows_the_notes_and_knows_the_version(kb, track, status, twig, latch):
    report = track("Twig_Core[fast]==3.0.0 ; python_version >= '3.9'\nno-such-package==1.0\n")
    assert names(kb) == {"twig": ("twig-core",)}
    assert status()["twig-core"].summary == (
        "twig-core 3.0.0: 1 advisory, fixed in 3.1.0; may lack 1 security fix that only the notes of "
        "later lines list; 2 releases behind 3.2.0, with 1 breaking change"
    )
    assert status()["no-such-package"].project is None
    assert report.lines() == [
        "Tracking bakery: 2 packages, 2 direct, from requirements.txt",
        "Following the notes of 1 project: twig",
        "1 advisory against twig-core 3.0.0",
        "No notes for no-such-package. The package index does not have it.",
        "To supply a package's notes: relbot add ADDRESS --alias no-such-package",
    ]
    assert not any(change.is_news for change in kb.changes(0))


def test_each_sync_reads_the_file_again(tracker, track, status, twig, latch, tmp_path):
    track("twig-core==3.0.0")
    (tmp_path / "bakery/requirements.txt").write_text("twig-core==3.1.0")
    assert [report.changed for report in tracker.sync()] == [1]
    assert (status()["twig-core"].version, status()["twig-core"].advisories) == ("3.1.0", ())


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a==1\n<<<<<<< HEAD\n", "line 2: there is a merge conflict"),
        ("", "lists no packages"),
        (None, "no such file"),
    ],
)
def test_a_file_that_cannot_be_read_leaves_the_pins(tracker, track, status, twig, tmp_path, text, cause):
    track("twig-core==3.0.0")
    path = tmp_path / "bakery/requirements.txt"
    path.unlink() if text is None else path.write_text(text)
    (report,) = tracker.sync()
    assert cause in report.errors[0]
    assert status()["twig-core"].version == "3.0.0"
    path.write_text("twig-core==3.0.0")
    assert tracker.sync()[0].errors == []


def test_an_unchanged_sync_asks_conditionally(tracker, track, twig, latch, index, osv, forge, kb):
    track("twig-core==3.0.0")
    last = kb.last_change()
    for server in (index, osv, forge):
        server.take_requests()
    tracker.sync()
    assert [each.status for each in index.requests] == [304]
    assert [each.path for each in osv.requests] == ["/v1/querybatch"] * 2
    assert (forge.requests, kb.last_change()) == ([], last)


def test_a_version_that_the_index_lacks_may_be_a_namesake(track, twig):
    assert "does not list twig-core 0.1" in track("twig-core==0.1").lines()[-1]


def test_apps_may_be_on_different_versions(kb, track, twig):
    track("twig-core==3.1.0", app="cafe")
    track("twig-core==3.0.0")
    assert [(pin.app, pin.version) for pin in kb.dependencies().pins("twig")] == [
        ("bakery", "3.0.0"),
        ("cafe", "3.1.0"),
    ]
    assert [pin.app for pin in kb.dependencies(hidden_apps=["bakery"]).pins("twig-core")] == ["cafe"]
    assert kb.dependencies(hidden=["twig"]).status() == []
    with pytest.raises(NotFoundError, match=r"I track cafe\.$"):
        kb.dependencies(hidden_apps=["Bakery"]).status("bakery")


def test_indirect_packages_are_checked_and_followed_only_on_request(
    kb, track, status, forge, index, osv, twig
):
    for name in ("bolt", "nut"):
        library(forge, index, name)
    osv.advise("GHSA-1111-2222-3333", "bolt", fixed="1.1")
    text = "twig-core==3.0.0\nbolt==1.0\n  # via twig-core\nnut==1.0\n  # via bolt\n"
    track(text)
    assert (list(names(kb)), list(status())) == (["twig"], ["bolt", "twig-core"])
    track(text, follow_all=True)
    assert list(names(kb)) == ["bolt", "nut", "twig"]


def test_the_ranking_is_advisories_then_yanked_then_how_far_behind(track, status, forge, index, osv, twig):
    for name in ("current", "yanked", "flawed", "worse"):
        library(forge, index, name)
    index.publish("yanked", "0.9", yanked="It ate files")
    osv.advise("GHSA-1111-2222-3333", "flawed", database_specific={"severity": "LOW"})
    osv.advise("GHSA-4444-5555-6666", "worse", database_specific={"severity": "CRITICAL"})
    track("current==1.0\ntwig-core==3.0.0\nyanked==0.9\nflawed==1.0\nworse==1.0\n")
    assert list(status()) == ["worse", "flawed", "yanked", "twig-core", "current"]
    assert status()["flawed"].summary == "flawed 1.0: 1 advisory, with no fix yet; up to date"


def test_the_index_dates_and_yanks_the_releases_that_the_notes_have(kb, tracker, track, twig, index):
    track("twig-core==3.0.0")
    index.yank("twig-core", "3.2.0")
    index.publish("twig-core", "3.3.0", links={"Source": twig.url})
    tracker.sync()
    assert [(each.version, each.yanked) for each in kb.releases("twig")[:2]] == [
        ("3.2.0", True),
        ("3.1.0", False),
    ]
    assert kb.latest("twig").when == "published 1 May 2025"


def test_a_release_that_the_index_had_first_is_still_news(kb, connect, track, twig, index):
    tracker, sources = connect()
    track("twig-core==3.0.0")
    index.publish("twig-core", "3.3.0", date="2034-12-31", links={"Source": twig.url})
    tracker.sync()
    twig.publish("v3.3.0", "- Added a spout.", date="2034-12-31")
    sources.sync()
    tracker.sync()
    assert [change.release.version for change in kb.changes(0) if change.is_news] == ["3.3.0"]


def test_a_gap_says_what_lies_between(kb, track, twig, latch):
    track("twig-core==3.0.0")
    kb.store("twig", [Document("more", (ReleaseNotes("3.3.0", (Entry(Kind.BREAKING, "No more pan"),)),))])
    newest, *_, oldest = kb.releases("twig")
    assert kb.dependencies().gaps(newest) == [
        "bakery is on 3.0.0: 2 releases in between, with 1 breaking change and 1 security fix. "
        "Upgrading fixes CVE-2025-1234"
    ]
    assert kb.dependencies().gaps(oldest) == ["bakery is on 3.0.0"]


def test_a_spent_rate_limit_is_waited_out(kb, tracker, track, status, forge, index, clock):
    libraries = [f"lib{letter}" for letter in "abcdefghijkl"]
    for name in libraries:
        library(forge, index, name)
    forge.limits[False], notices = 20, []
    report = track("".join(f"{name}==1.0\n" for name in libraries), notice=notices.append)
    assert "12 packages needs a GitHub token" in notices[0]
    assert 0 < len(names(kb)) == 12 - len(report.waiting) < 12
    assert all(each.advisories == () for each in status().values())
    forge.limits[False], clock.now = 5000, clock.now + 3601
    assert tracker.sync()[0].waiting == ()
    assert list(names(kb)) == libraries


def test_a_stopped_run_goes_on_at_the_next_sync(kb, tracker, track, forge, index):
    for name in ("bolt", "nut"):
        library(forge, index, name)
    stop = threading.Event()
    track(
        "bolt==1.0\nnut==1.0", stop=stop, progress=lambda step: step.startswith("nut (2 of 2)") and stop.set()
    )
    assert list(names(kb)) == ["bolt"]
    tracker.sync()
    assert list(names(kb)) == ["bolt", "nut"]


def test_an_index_that_is_down_is_soon_left_alone(kb, tracker, track, forge, index):
    libraries = [f"lib{letter}" for letter in "abcdef"]
    for name in libraries:
        library(forge, index, name)
    index.fail(503, times=99)
    report = track("\n".join(libraries))
    assert len({each.path for each in index.requests}) == 3
    assert (len(report.waiting), "503" in report.errors[0]) == (6, True)
    index.recover()
    tracker.sync()
    assert list(names(kb)) == libraries


def test_a_dead_repository_is_soon_tried_only_daily(tracker, track, forge, index, clock):
    index.publish("gone", "1.0", links={"Source": "https://github.com/acme/gone"})
    assert (
        "No notes for gone. There is no public repository acme/gone on GitHub." in track("gone==1.0").lines()
    )
    for _ in range(5):
        tracker.sync()
    assert len(forge.take_requests()) == 3
    clock.now += 25 * 3600
    tracker.sync()
    assert len(forge.requests) == 1


def test_notes_supplied_by_hand_are_used_at_once(connect, track, status, forge):
    tracker, sources = connect()
    track("inhouse==1.0")
    forge.repo("acme/ours").publish("v1.1", "- Added a lid.", date="2024-01-01")
    sources.add("acme/ours", aliases=["inhouse"])
    assert (status()["inhouse"].project, status()["inhouse"].latest) == ("ours", "1.1")
    tracker.sync()
    assert status()["inhouse"].project == "ours"


def test_a_removed_project_stays_removed_until_the_app_is_tracked_again(kb, connect, track, twig):
    tracker, sources = connect()
    track("twig-core==3.0.0")
    sources.remove("twig")
    tracker.sync()
    assert names(kb) == {}
    track("twig-core==3.0.0")
    assert list(names(kb)) == ["twig"]


def test_untracking_takes_only_what_the_app_alone_brought(kb, connect, track, forge, index, twig):
    tracker, sources = connect()
    for name in ("shared", "adopted", "kept", "earlier"):
        library(forge, index, name)
    sources.add("acme/earlier")
    track("twig-core==3.0.0\nshared\nadopted\nkept\nearlier")
    track("shared", app="cafe")
    sources.add("acme/adopted")
    assert kb.dependencies().brought_by() == {
        "kept": {"bakery"},
        "shared": {"bakery", "cafe"},
        "twig": {"bakery"},
    }
    assert kb.dependencies().projects_of("cafe") == ["shared"]
    assert tracker.untrack("Bakery", keep=["kept"]) == ["twig"]
    assert list(names(kb)) == ["adopted", "earlier", "kept", "shared"]
    assert kb.dependencies().brought_by() == {"shared": {"cafe"}}


def test_a_repository_is_tracked_and_a_private_one_stays_private(kb, connect, status, forge, twig):
    tracker, _ = connect(token=True)
    repo = forge.repo("acme/bakery", private=True)
    repo.files |= {
        "requirements.txt": "-r requirements/base.txt",
        "requirements/base.txt": "twig-core==3.0.0",
    }
    report = tracker.track("acme/bakery", repository_only=True)
    assert (report.app.name, report.app.private) == ("bakery", True)
    repo.files["requirements/base.txt"] = "twig-core==3.1.0"
    tracker.sync()
    assert status()["twig-core"].version == "3.1.0"
    with pytest.raises(SourceError, match="If it is private, set GITHUB_TOKEN"):
        connect()[0].track("acme/bakery")


def test_from_chat_a_path_is_refused_and_no_app_is_replaced(tracker, track, forge, tmp_path, monkeypatch):
    track("a==1")
    monkeypatch.chdir(tmp_path)
    for address in (str(tmp_path / "bakery"), "bakery", "file:///etc/hosts", "https://gitlab.evil.test/a/b"):
        with pytest.raises(InputError, match="only a repository"):
            tracker.track(address, repository_only=True)
    with pytest.raises(SourceError, match="no repository bakery/requirements"):
        tracker.track("bakery/requirements.txt", repository_only=True)
    forge.repo("acme/other").files["requirements.txt"] = "b==1"
    with pytest.raises(InputError, match="is taken"):
        tracker.track("acme/other", name="bakery", repository_only=True)


def test_a_declared_app_is_read_at_the_next_sync(kb, tracker, status, twig, tmp_path):
    (tmp_path / "requirements.txt").write_text("twig-core==3.0.0")
    tracker.declare("bakery", "requirements.txt", file=tmp_path / "relbot.yaml", pins={"NCCL": "v2.27.3"})
    tracker.sync()
    kb.store("nccl", [Document("notes", (ReleaseNotes("2.27.3"), ReleaseNotes("2.28.0")))])
    assert {name: each.behind for name, each in status().items()} == {"twig-core": 2, "nccl": 1}
    with pytest.raises(InputError, match="is declared in"):
        tracker.untrack("bakery")
    with pytest.raises(InputError, match=r"relbot\.yaml pins nccl"):
        tracker.pin("nccl", "2.28.0", "bakery")


def test_a_stated_pin_is_for_what_no_lock_file_holds(kb, tracker, track, twig):
    kb.store("NCCL", [Document("notes", (ReleaseNotes("2.27.3"),))])
    tracker.pin("nccl", "2.26")
    tracker.pin("nccl", "2.27.3")
    kb.rename_project("NCCL", "Collectives")
    assert [(pin.app, pin.version) for pin in kb.dependencies().pins("Collectives")] == [
        ("our team", "2.27.3")
    ]
    tracker.unpin("Collectives")
    assert kb.dependencies().pins("Collectives") == []
    track("twig-core==3.0.0")
    with pytest.raises(InputError, match=r"bakery's lock file says twig 3\.0\.0"):
        tracker.pin("twig", "3.1.0")
    with pytest.raises(NotFoundError):
        tracker.pin("twig", "3.1.0", hidden=["twig"])


def test_a_package_is_followed_by_name(kb, tracker, twig, index):
    assert tracker.add_package("pypi:Twig_Core") == "twig"
    assert kb.dependencies().brought_by() == {}
    index.yank("twig-core", "3.2.0")
    tracker.sync()
    assert kb.latest("twig").version == "3.1.0"
    with pytest.raises(NotFoundError, match="does not have it"):
        tracker.add_package("pypi:nothing")
    with pytest.raises(InputError, match="not a package"):
        tracker.add_package("pypi:../admin")

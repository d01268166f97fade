import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.fakes.forge import LocalForge


@pytest.fixture
def forge(monkeypatch):
    with LocalForge() as running:
        for name, value in running.environment(token=True).items():
            monkeypatch.setenv(name, value)
        yield running


@pytest.fixture
def widget(forge):
    repo = forge.repo("acme/widget")
    repo.publish("v1.0.0", "### Fixed\n- A leak in the gearbox", date="2021-02-01")
    return repo


def test_add_sync_list_and_remove(widget, relbot, tmp_path):
    added = relbot("add", "acme/widget", "--alias", "wdg")
    assert "1 release in GitHub releases; latest 1.0.0, published 1 February 2021" in added.stdout
    assert "Reading https://github.com/acme/widget" in added.stderr
    widget.publish("v1.1.0", "- Brakes")
    assert "1 new release" in relbot("sync", "wdg").stdout
    (tmp_path / "NEWS.md").write_text("## 3.0\n- Bells\n")
    relbot("ingest", "NEWS.md", "--project", "Gadget")

    gadget, listed = json.loads(relbot("projects", "--json").stdout)["projects"]
    assert (gadget["name"], gadget["releases"], gadget["sources"]) == ("Gadget", 1, [])
    [source] = listed["sources"]
    assert (source["releases"], source["last_error"], source["last_success"][-6:]) == (2, None, "+00:00")

    assert relbot("remove", "acme/widget", stdin="").stdout == "Removed widget.\n"
    assert "widget" not in relbot("projects").stdout


def test_a_failing_source_fails_the_sync_but_not_the_others(widget, relbot, home):
    home.mkdir()
    (home / "relbot.yaml").write_text("projects:\n  - acme/gone\n  - acme/widget\n  - name: Tpyo\n")
    done = relbot("sync", status=1)
    assert "1 new release" in done.stdout
    assert "1 of 2 sources failed" in done.stderr
    listed = relbot("projects")
    assert "Last error: GitHub has no repository acme/gone" in listed.stdout
    assert "line 4: no project is called Tpyo" in listed.stderr
    assert "Delete it there first" in relbot("remove", "widget", "--yes", status=1).stderr


def test_the_advice_for_a_private_repository_works(widget, relbot, home):
    widget.private = True
    advice = relbot("add", "acme/widget").stdout.partition("relbot.yaml:\n")[2]
    (home / "relbot.yaml").write_text(advice)
    assert "Shown only in C0123456789" in relbot("projects").stdout


def test_a_glob_that_the_shell_expanded_gets_advice(relbot):
    assert "in quotes" in relbot("add", "notes/1.txt", "notes/2.txt", status=2).stderr


def test_names_print_in_an_ascii_locale(relbot, kb, monkeypatch):
    kb.add_project("Café")
    for name, value in {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}.items():
        monkeypatch.setenv(name, value)
    assert "Café: 0 releases" in relbot("projects").stdout


def test_processes_that_sync_at_once_store_a_release_once(widget, relbot, kb):
    relbot("add", "acme/widget")
    widget.publish("v1.1.0", "- Brakes")
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(relbot, ["sync"] * 2))
    assert [change.release.version for change in kb.changes(0) if change.is_news] == ["1.1.0"]


def test_add_and_projects_say_what_is_held(widget, forge, relbot):
    widget.tag("v0.9.0", "2020-01-01")
    assert "notes for 1 of 2 releases" in relbot("add", "acme/widget").stdout
    forge.repo("acme/bare").tag("v1.0.0", "2020-01-01")
    assert "Only tags were found" in relbot("add", "acme/bare").stderr
    listed = relbot("projects").stdout
    assert all(words in listed for words in ("notes for 1 of 2", "notes for 0 of 1", "with --project"))


def test_doctor_says_when_a_token_is_needed(forge, home, relbot, monkeypatch):
    monkeypatch.delenv("GITHUB_TOKEN")
    for name in ("axle", "brake"):
        forge.repo(f"acme/{name}").publish("v1.0.0", "- Gears", date="2021-02-01")
    home.mkdir()
    (home / "relbot.yaml").write_text("projects: [acme/axle, acme/brake]\n")
    forge.limits[False] = 5
    relbot("sync", status=1)
    report = " ".join(relbot("doctor").stdout.split())
    assert (
        "take turns, and 1 did not get its turn" in report and "token is needed: set GITHUB_TOKEN" in report
    )

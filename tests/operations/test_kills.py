"""kill -9 leaves the old state or the new, never a part, and the next run finishes the job."""

import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from bot.cli import main
from tests.operations.databases import FORMATS, changelog, contents, query, run_sql

pytestmark = pytest.mark.slow

# The next release's first start: a step that changes a table and rewrites its rows.
LATER_STEP = """
import runpy
from knowledge.store import compatibility, schema

@schema.migrations()
def m999_later(db):
    db.execute("alter table entries add column shouted text")
    for (entry,) in db.execute("select id from entries").fetchall():
        db.execute("update entries set shouted = upper(text) where id = ?", [entry])
    db.executescript("create table later (id); insert into later select id from releases;")

compatibility.FORMAT += 1
runpy.run_module("tests.operations.killing", run_name="__main__")
"""


@pytest.fixture
def kill(tmp_path):
    """The state after a whole run of a command, and the homes of the runs that were killed."""

    def run(*arguments, program=("-m", "tests.operations.killing")):
        folder = tmp_path / "runs"
        command = [sys.executable, *program, folder, *arguments]
        done = subprocess.run(
            command, cwd=Path(__file__).parents[2], capture_output=True, text=True, timeout=120
        )
        assert done.returncode == 0, done.stderr
        homes = sorted(folder.glob("killed-*"), key=lambda home: int(home.name.removeprefix("killed-")))
        assert len(homes) >= 10
        return state(folder / "whole"), homes

    return run


def state(home):
    return contents(home / "relbot.db")


def run_here(home, *arguments):
    result = CliRunner().invoke(main, list(map(str, arguments)), env={"RELBOT_HOME": str(home)})
    assert result.exit_code == 0, result.output


def assert_old_then_new(homes, old, new):
    outcomes = ["old" if found == old else "new" if found == new else "part" for found in map(state, homes)]
    assert set(outcomes) == {"old", "new"} and outcomes == sorted(outcomes, reverse=True)


def test_kill_during_ingest(kill, home, tmp_path):
    notes, archive = tmp_path / "CHANGELOG.md", tmp_path / "archive.md"
    notes.write_text(changelog(5))
    run_here(home, "ingest", notes, "--project", "Widget")
    notes.write_text(changelog(20).replace("valve3x1", "the piston"))
    archive.write_text("# Changelog\n\n## 0.9.0\n\n- Added the first gear\n")
    command = ["ingest", notes, archive, "--project", "Widget"]
    new, homes = kill(*command)
    assert len(new["releases"]) == 21
    assert_old_then_new(homes, state(home), new)
    run_here(homes[5], *command)
    assert state(homes[5]) == new


def test_kill_during_sync(kill, home, forge):
    repo = forge.repo("acme/widget")
    repo.files["CHANGELOG.md"] = changelog(2)
    repo.publish("v1.1.0", "- Fixed a leak", date="2031-01-01")
    run_here(home, "add", "acme/widget", "--no-history")  # a history is stored later, in its own transaction
    repo.files["CHANGELOG.md"] = changelog(6)
    for minor in range(2, 6):
        repo.publish(f"v1.{minor}.0", f"- Fixed leak {minor}", date=f"2031-01-0{minor}")
    new, homes = kill("sync")
    assert len(new["releases"]) == 6
    assert_old_then_new(homes, state(home), new)
    for each in homes:  # a source that remembered its ETag but not its notes would never get them
        run_here(each, "sync")
        assert all(state(each)[table] == new[table] for table in ("releases", "entries", "changes"))


def test_kill_during_the_first_start(kill, home):
    home.mkdir()
    new, homes = kill("feedback")
    tables_by_steps = {}
    for each in homes:
        found = state(each)
        tables_by_steps.setdefault(len(found.get("_sqlite_migrations", [])), set()).add(frozenset(found))
        run_here(each, "feedback")
        assert state(each) == new
    # A package's steps are applied together, so a kill leaves none of them or all.
    sets = query(homes[0] / "relbot.db", "select count(*) from _sqlite_migrations group by migration_set")
    assert len(tables_by_steps) == len(sets) + 1
    assert all(len(tables) == 1 for tables in tables_by_steps.values())


def test_kill_during_an_upgrade(kill, home):
    run_sql(home / "relbot.db", FORMATS[-1].read_text(encoding="utf-8"))
    run_here(home, "projects")
    new, homes = kill("projects", program=("-c", LATER_STEP))
    assert len(new["later"]) == len(new["releases"])
    assert_old_then_new(homes, state(home), new)


def test_kill_while_the_search_index_is_rebuilt(kill, home, tmp_path):
    (tmp_path / "notes.md").write_text(changelog(10))
    run_here(home, "add", tmp_path / "notes.md", "--project", "Widget")
    run_sql(home / "relbot.db", "update search_state set value = 'earlier' where name = 'terms'")
    new, homes = kill("projects")
    assert_old_then_new(homes, state(home), new)


def test_processes_that_start_together_on_nothing_all_succeed(home, tmp_path):
    (tmp_path / "notes.md").write_text(changelog(2))
    commands = [["relbot", "ingest", tmp_path / "notes.md", "--project", f"Widget {name}"] for name in "ABCD"]
    processes = [subprocess.Popen(command, stderr=subprocess.PIPE, text=True) for command in commands]
    assert [(each.communicate(timeout=120)[1], each.returncode) for each in processes] == [("", 0)] * 4
    assert len(state(home)["releases"]) == 8

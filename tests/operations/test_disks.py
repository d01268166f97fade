"""A full disk and a damaged file get a clear message, and nothing is made worse."""

import resource
import sqlite3
import subprocess

import pytest
from click.testing import CliRunner

from bot.cli import main
from knowledge import StorageError
from tests.fakes.forge import Page
from tests.operations.databases import changelog, contents, query, run_sql

pytestmark = pytest.mark.slow


def on_a_full_disk(room, *arguments):
    """Runs the installed command with no file allowed past `room` bytes."""
    done = subprocess.run(
        ["relbot", *map(str, arguments)],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)),
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert done.returncode == 1 and "Traceback" not in done.stderr, done.stderr
    assert "is full" in done.stderr and "Nothing was changed" in done.stderr
    return done.stderr


@pytest.fixture
def notes(tmp_path):
    (tmp_path / "notes.md").write_text(changelog(30))
    return tmp_path / "notes.md"


@pytest.fixture
def database(kb, notes):
    kb.ingest([notes], "Widget")
    kb.close()
    return kb.database.path


def test_ingest_on_a_full_disk(database, notes, relbot):
    before = contents(database)
    notes.write_text(changelog(100, entries=10))
    assert str(database) in on_a_full_disk(100_000, "ingest", notes, "--project", "Widget")
    assert contents(database) == before
    assert "70 releases added" in relbot("ingest", notes, "--project", "Widget").stdout


def test_sync_on_a_full_disk(home, forge, relbot):
    forge.pages["/notes.md"] = Page(changelog(2))
    relbot("add", f"{forge.url}/notes.md", "--project", "Widget")
    before = contents(home / "relbot.db")
    forge.pages["/notes.md"] = Page(changelog(100, entries=10))
    on_a_full_disk(100_000, "sync")
    assert contents(home / "relbot.db") == before
    assert "98 new releases" in relbot("sync").stdout


@pytest.mark.parametrize("room", [0, 50_000])
def test_a_first_start_on_a_full_disk(relbot, room):
    on_a_full_disk(room, "projects")
    assert "bundled examples" in relbot("projects").stdout


def test_a_backup_to_a_full_disk_keeps_the_last_one(database, tmp_path):
    (folder := tmp_path / "copies").mkdir()
    (copy := folder / "copy.db").write_text("the last one")
    assert str(copy) in on_a_full_disk(50_000, "backup", copy, "--force")
    assert list(folder.iterdir()) == [copy] and copy.read_text() == "the last one"


def test_a_running_process_answers_while_the_disk_is_full_and_recovers(kb, notes):
    kb.ingest([notes], "Widget")
    notes.write_text(changelog(100, entries=10))
    kb.database.value("pragma max_page_count = 1")  # no page more than it has
    with pytest.raises(StorageError, match="is full"):
        kb.ingest([notes], "Widget")
    assert kb.latest("Widget").version == "1.29.0"
    kb.database.value("pragma max_page_count = 1000000")
    assert kb.ingest([notes], "Widget").added == 70


def spoil_table(path, table):
    [(page,)] = query(path, f"select rootpage from sqlite_master where name = '{table}'")
    data = bytearray(path.read_bytes())
    data[(page - 1) * 4096 : page * 4096] = b"\xff" * 4096
    return data


DAMAGE = {
    "not a database": lambda path: b"Dear diary,\n" * 500,
    "cut short": lambda path: path.read_bytes()[:10_000],
    "a page lost": lambda path: spoil_table(path, "releases"),
    "schema spoiled": lambda path: path.read_bytes().replace(b"TABLE releases", b"\xff\xffBLE releases"),
    "column renamed": lambda path: path.read_bytes().replace(
        b'"migration_set" TEXT', b'"migratiXn_set" TEXT'
    ),
    "value spoiled": lambda path: path.read_bytes().replace(b"1.29.0notes", b"1.29.0no|es"),
    "text spoiled": lambda path: path.read_bytes().replace(b"1.29.0", b"\xff\xfe\xfd\xfc\xfb\xfa"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_database_is_named_and_left_as_it_is(database, notes, relbot, tmp_path, damage):
    database.write_bytes(spoiled := DAMAGE[damage](database))
    complaint = f"{database} is damaged, and has been left as it is. Restore a backup"
    assert complaint in relbot("ask", "latest Widget", status=1).stderr
    for command in (
        ["ingest", str(notes), "--project", "Widget"],
        ["backup", f"{tmp_path}/copy.db"],
        ["doctor"],
    ):
        result = CliRunner().invoke(main, command, catch_exceptions=False)
        assert result.exit_code == 1 and complaint in result.output
    assert database.read_bytes() == spoiled and not list(tmp_path.glob("*copy*"))


def test_damage_inside_a_stored_value(kb, database, notes):
    run_sql(database, "update editions set notes = substr(notes, 1, 20)")
    notes.write_text(changelog(30).replace("leak", "drip"))
    for action in (kb.database.verify, lambda: kb.ingest([notes], "Widget")):
        with pytest.raises(StorageError, match="is damaged"):
            action()


@pytest.mark.parametrize("sql", ["select colour from releases", "select * from recipes", "selec 1"])
def test_a_mistake_in_our_own_sql_is_not_called_damage(kb, sql):
    with pytest.raises(sqlite3.OperationalError):
        kb.database.rows(sql)


def test_a_column_that_damage_has_renamed_is(kb):
    with kb.database.write() as db:
        db.execute("alter table releases rename column yanked to yaXked")
    with pytest.raises(StorageError, match="is damaged"):
        kb.database.rows("select yanked from releases")

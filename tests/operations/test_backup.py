import shutil
import stat
import threading
from pathlib import Path

import pytest

from tests.fakes.slack import wait_for
from tests.fakes.slack_bot import ServedBot
from tests.operations.databases import FORMATS, changelog, contents, query, run_sql

pytestmark = pytest.mark.slow


@pytest.fixture
def notes(kb, tmp_path):
    (tmp_path / "notes.md").write_text(changelog(3))
    kb.ingest([tmp_path / "notes.md"], "Widget")
    return tmp_path / "notes.md"


def titles(slack):
    return [post["text"].split(" · ")[0] for post in slack.posts()]


def test_a_copy_made_while_serving_restores(home, slack, relbot, tmp_path):
    def publish(releases):
        (tmp_path / "notes.md").write_text(changelog(releases))
        relbot("ingest", "notes.md", "--project", "Widget")

    def keep_asking():
        while not copied.is_set():
            asked.append(slack.command("latest Widget", user=f"U{len(asked)}").reply())

    copied, asked = threading.Event(), []
    publish(1)
    with ServedBot(slack, tmp_path / "log"):
        slack.command("subscribe Widget").reply()
        answer = slack.command("when was the valve0x1 leak fixed?").reply()
        publish(2)
        wait_for(lambda: query(home / "relbot.db", "select 1 from announcements where state = 'done'"))
        (asker := threading.Thread(target=keep_asking)).start()
        try:
            relbot("backup", "copy.db")
        finally:
            copied.set()
            asker.join()
    assert asked and len(contents(tmp_path / "copy.db")["releases"]) == 2

    shutil.rmtree(home)
    home.mkdir()
    shutil.copy(tmp_path / "copy.db", home / "relbot.db")
    assert "No faults" in relbot("doctor").stdout
    with ServedBot(slack, tmp_path / "log"):
        assert "Widget 1.0.0" in slack.click(answer, "Share in channel").reply().text
        publish(3)
        wait_for(lambda: "Widget 1.2.0" in titles(slack))
    assert titles(slack) == ["Widget 1.1.0", "Widget 1.2.0"]


def test_a_write_under_way_is_neither_waited_for_nor_copied(kb, notes, relbot, tmp_path):
    before = contents(kb.database.path)
    with kb.database.write():
        kb.remove_project("Widget")
        relbot("backup", "copy.db")
    assert contents(tmp_path / "copy.db") == before


def test_copying_does_not_upgrade_the_database(home, relbot, tmp_path):
    run_sql(home / "relbot.db", FORMATS[0].read_text(encoding="utf-8"))
    run_sql(home / "relbot.db", "update search_state set value = 'earlier' where name = 'terms'")
    before = contents(home / "relbot.db")
    relbot("backup", "copy.db")
    assert contents(tmp_path / "copy.db") == contents(home / "relbot.db") == before


def test_without_a_path_each_copy_gets_a_new_private_file(kb, notes, home, relbot):
    copies = [Path(relbot("backup", *where).stdout.strip()) for where in ([], [home / "backups"])]
    assert sorted((home / "backups").iterdir()) == copies
    assert [stat.S_IMODE(copy.stat().st_mode) for copy in copies] == [0o600] * 2
    assert contents(copies[1]) == contents(kb.database.path)


def test_a_file_is_replaced_only_when_asked(notes, relbot, tmp_path):
    (copy := tmp_path / "it's a copy?.db").write_text("precious")
    assert "add --force" in relbot("backup", copy, status=1).stderr
    assert copy.read_text() == "precious"
    relbot("backup", copy, "--force")
    assert len(contents(copy)["releases"]) == 3


@pytest.mark.parametrize(
    ("path", "complaint"),
    [
        ("home/../home/relbot.db", "is the live database"),
        ("home/relbot.db-wal", "is the live database"),
        ("link.db", "is the live database"),
        ("other.db", "is a database that is open"),
        ("missing/copy.db", "There is no folder missing"),
        ("missing/", "There is no folder missing"),
        ("", "PATH is empty"),
    ],
)
def test_a_harmful_or_mistaken_path_is_refused_even_by_force(kb, notes, relbot, tmp_path, path, complaint):
    (tmp_path / "link.db").symlink_to(kb.database.path)
    (tmp_path / "other.db-wal").touch()
    before = {each: each.stat().st_ino for each in tmp_path.rglob("*")}
    assert complaint in relbot("backup", path, "--force", status=1).stderr
    assert {each: each.stat().st_ino for each in tmp_path.rglob("*")} == before


def test_no_database_is_made_just_to_be_copied(relbot, tmp_path):
    assert "There is no database at" in relbot("backup", "copy.db", status=1).stderr
    assert list(tmp_path.iterdir()) == []

"""Every format that a release has written opens whole; a newer one is left alone."""

import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from bot.config.environment import Settings
from bot.services import Services
from knowledge import Database, Migrations
from knowledge.store.compatibility import FORMAT
from tests.fakes.slack import MEMBER
from tests.fakes.slack_bot import Clock, LocalBot
from tests.operations.databases import FORMATS, changelog, contents, query, run_sql, schema
from tests.operations.dump_format import UNREACHABLE_MODEL, publish_third, widget_repository

KEPT = "projects releases entries titles sources subscriptions watches outbox announcements exchanges votes"


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture(params=FORMATS, ids=lambda path: path.stem)
def old(request, home):
    run_sql(home / "relbot.db", request.param.read_text(encoding="utf-8"))
    return home / "relbot.db"


def open_every_package(home):
    settings = Settings.load({"RELBOT_HOME": str(home), "RELBOT_SEMANTIC": "off", **UNREACHABLE_MODEL})
    with settings.open_knowledge() as kb:
        Services(kb, settings)
    return settings.database_path


def test_an_old_database_keeps_its_rows_and_ends_with_todays_tables(old, tmp_path):
    before = contents(old)
    after = contents(open_every_package(old.parent))
    for table in KEPT.split():
        assert len(after[table]) == len(before[table]) > 0, table
    fresh = open_every_package(tmp_path / "fresh")
    assert schema(old) == schema(fresh), "a released step was edited: add a step, and see dump_format.py"


def test_an_old_database_still_has_its_subscriptions_watches_and_sources(old, slack, forge, clock):
    widget_repository(forge)
    with Settings.load().open_knowledge() as kb, closing(LocalBot(kb, slack, clock)) as bot:
        assert "Widget: stable releases" in bot.say("subscriptions").text
        assert "weekly digest on Monday at 09:00" in bot.say("subscriptions", channel="C0TEAM").text
        assert "flywheel" in bot.say("watches").text
        (source,) = [each for each in bot.services.sources.statuses() if each.project == "Widget"]
        assert (source.project, source.releases, source.active) == ("Widget", 3, True)
        assert source.address.endswith("/acme/widget")
        assert kb.find_project("wdg").name == "Widget"


def test_the_bot_carries_on_from_an_old_database(old, slack, forge, clock, relbot):
    repo = widget_repository(forge)
    publish_third(repo)
    with Settings.load().open_knowledge() as kb, closing(LocalBot(kb, slack, clock)) as bot:
        assert bot.say("when was the wdg gearbox leak fixed?").text.startswith("Fixed in Widget 1.1.0")
        assert "Dropped the café's 'classic' dial" in bot.say("what is new in Gadget 0.9?").text
        assert [(each.question, each.up) for each in bot.services.question_log.feedback() if each.up] == [
            ("when was the gearbox leak fixed?", 1)
        ]
        bot.announce(after=7 * 86_400)
        assert ["1.2.0" in post.text for post in slack.posts("C0TEAM")] == [
            True
        ]  # the digest that was waiting

        repo.publish("v1.3.0", "### Added\n- A flywheel")
        assert [report.outcome.added for report in bot.services.sources.sync("Widget")] == [1]
        bot.announce()
        assert [post["text"].split(" · ")[0] for post in slack.posts()] == ["Widget 1.3.0"]
        assert ["flywheel" in post.text for post in slack.posts(f"D{MEMBER[1:]}")] == [True]
    assert "is sound" in relbot("doctor").stdout


@pytest.mark.parametrize("path", FORMATS[1:], ids=lambda path: path.stem)
def test_apps_advisories_and_histories_are_kept_from_format_2_on(path, home):
    run_sql(home / "relbot.db", path.read_text(encoding="utf-8"))
    with Settings.load().open_knowledge() as kb:
        assert "1.0.0" in kb.ask("what version of kiln are we on?").headline
        assert "0.9" in kb.ask("what version of Gadget are we on?").headline
        assert "GHSA-aaaa-bbbb-cccc" in repr(kb.ask("is bakery vulnerable?"))
        assert kb.ask("which kiln release has #12?").releases[0].version == "1.1.0"


def test_the_pythons_that_an_app_allows_move_out_of_the_runtimes(home):
    run_sql(home / "relbot.db", FORMATS[2].read_text(encoding="utf-8"))
    stored = '[["python allowed", ">=3.10", "uv.lock"], ["nodejs", null, ".nvmrc"]]'
    run_sql(home / "relbot.db", f"update apps set runtimes = '{stored}'")
    with Settings.load().open_knowledge() as kb:
        app = kb.dependencies().find_app("bakery")
    assert [(each.product, each.version, each.file) for each in app.runtimes] == [("nodejs", None, ".nvmrc")]
    assert app.allowed == (("python", ">=3.10"),)


def test_todays_format_has_its_file(tmp_path):
    sql = "select migration_set, name from _sqlite_migrations order by 1, 2"
    steps = query(open_every_package(tmp_path / "fresh"), sql)
    assert int(FORMATS[-1].stem) == FORMAT
    run_sql(tmp_path / "last.db", FORMATS[-1].read_text(encoding="utf-8"))
    assert query(tmp_path / "last.db", sql) == steps, "see dump_format.py"


def add_step(package):
    """The search index is made stale too: opening the file would rebuild it."""
    return f"""
        insert into _sqlite_migrations (migration_set, name, applied_at)
        values ('{package}', 'm999_later', '');
        pragma user_version = {FORMAT + 1};
        update search_state set value = 'later' where name = 'terms';
    """


@pytest.mark.parametrize("package", ["knowledge", "journal", "unheard_of"])
def test_a_newer_step_in_any_package_is_refused_untouched(old, relbot, package):
    run_sql(old, add_step(package))
    before = old.read_bytes()
    assert "written by a newer relbot" in relbot("ask", "latest Widget", status=1).stderr
    assert old.read_bytes() == before
    assert [path.name for path in old.parent.iterdir()] == ["relbot.db"]


@pytest.mark.parametrize("command", ["ingest notes.md --project Widget", "sync", "serve", "backup", "doctor"])
def test_a_newer_relbots_unfinished_log_is_left_too(old, relbot, slack, monkeypatch, tmp_path, command):
    (tmp_path / "notes.md").write_text(changelog(1))
    for name, value in slack.environment().items():
        monkeypatch.setenv(name, value)
    crash = (
        "import os, sqlite3, sys; kept = sqlite3.connect(sys.argv[1]).executescript(sys.argv[2]); os._exit(0)"
    )
    subprocess.run(
        [sys.executable, "-c", crash, old, f"pragma journal_mode = wal; {add_step('journal')}"], check=True
    )
    files = [old, old.with_name("relbot.db-wal")]
    before = [path.read_bytes() for path in files]
    done = relbot(*command.split(), status=1)
    assert "written by a newer relbot" in done.stdout + done.stderr
    assert [path.read_bytes() for path in files] == before


def test_a_newer_file_rebuilt_from_a_dump_is_refused_too(old, relbot):
    run_sql(old, add_step("knowledge") + "pragma user_version = 0")
    assert "written by a newer relbot" in relbot("projects", status=1).stderr


def test_a_new_set_of_migrations_does_not_lock_relbot_out(kb, relbot):
    migrations = Migrations("recipes")

    @migrations()
    def m001_recipes(db):
        db.execute("create table recipes (name)")

    kb.add_project("Widget")
    kb.database.migrate(migrations)
    assert "Widget" in relbot("projects").stdout


def test_another_programs_database_is_refused_untouched(home, relbot):
    run_sql(path := home / "relbot.db", "create table recipes (name)")
    before = path.read_bytes()
    assert "another program's database" in relbot("projects", status=1).stderr
    assert path.read_bytes() == before


def test_a_file_rebuilt_from_a_dump_is_still_ours(old, relbot):
    run_sql(old, "pragma application_id = 0")
    assert "Widget" in relbot("projects").stdout


def test_a_new_file_that_litestream_reached_first_is_still_ours(home):
    run_sql(home / "relbot.db", "create table _litestream_seq (id integer primary key, seq integer)")
    assert "projects" in schema(open_every_package(home))


def test_checking_the_format_does_not_wait_for_a_writer(old):
    open_every_package(old.parent)
    with closing(sqlite3.connect(old)) as writer:
        writer.execute("begin immediate")
        with closing(Database(old)) as database:
            assert database.value("select count(*) from projects") >= 2

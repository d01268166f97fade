"""Writes a small database of today's format, as SQL, for later releases to be tested against.

    python -m tests.operations.dump_format NUMBER

Run it with the next number whenever a package gains a migration step. A released format's file is never
rewritten. With the `semantic` extra, the file holds vectors too.
"""

import argparse
import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from bot.config.environment import Settings
from knowledge import Entry, Kind
from tests.fakes.git_repository import GitForge, GitRepo
from tests.fakes.osv import LocalOsv
from tests.fakes.package_indexes import LocalPythonIndex
from tests.fakes.slack import LocalSlack
from tests.fakes.slack_bot import Clock, LocalBot

# The language model's tables are made only where one is set up.
UNREACHABLE_MODEL = {"RELBOT_LLM_URL": "http://127.0.0.1:1/v1", "RELBOT_LLM_MODEL": "none"}


def widget_repository(forge):
    repo = forge.repo("acme/widget")
    repo.issues[7] = "Oil on the floor after a cold start"
    repo.publish("v1.0.0", "### Added\n- Spinning gears", date="2031-01-05")
    repo.publish("v1.1.0", "### Fixed\n- A leak in the gearbox (#7)", date="2031-02-01")
    return repo


def publish_third(repo):
    repo.publish("v1.2.0", "### Fixed\n- The crank no longer squeaks", date="2031-03-05")


def live_a_little(bot, repo):
    """Leaves one post sent, a digest not yet due, a watch, and a question with a vote."""
    bot.services.sources.add("acme/widget", project="Widget", aliases=["wdg"])
    bot.publish(
        "0.9", Entry(Kind.BREAKING, "Dropped the café's 'classic' dial"), project="Gadget", history=True
    )
    bot.say("subscribe Widget")
    bot.say("subscribe Widget weekly", channel="C0TEAM")
    bot.say("watch flywheel")
    bot.slack.dm("when was the gearbox leak fixed?")
    bot.press(bot.slack.posts("D0MEMBER")[-1], "👍")
    publish_third(repo)
    bot.services.sources.sync()
    bot.announce()


def track_an_app(bot, forge, folder):
    """Leaves an app with an advisory, whose one dependency has a git history, and a stated pin."""
    repo = GitRepo(folder / "kiln")
    repo.commit("Fire the first pot")
    repo.release("1.0.0")
    repo.commit("Seal the lid against steam (#12)")
    repo.release("1.1.0")
    kiln = forge.serve(repo)
    forge.repo("acme/bakery").files["requirements.txt"] = "kiln==1.0.0\n"
    with LocalPythonIndex() as index, LocalOsv() as osv:
        for version in ("1.0.0", "1.1.0"):
            kiln.publish(f"v{version}", f"- Fired batch {version}", date="2021-01-06")
            index.publish("kiln", version, date="2021-01-06", links={"Source": kiln.url})
        osv.advise("GHSA-aaaa-bbbb-cccc", "kiln", fixed="1.1.0")
        os.environ.update(PIP_INDEX_URL=index.simple_url, PIP_CONFIG_FILE=os.devnull, OSV_API_URL=osv.url)
        os.environ["EOL_API_URL"] = "off"
        bot.restart()
        bot.say("track acme/bakery", user="U0ADMIN")
        bot.say("we use Gadget 0.9", user="U0ADMIN")
        bot.services.sources.sync("kiln")


def dump(path):
    """`iterdump` cannot restore a virtual table, so this makes one and then refills the tables behind it."""
    with closing(sqlite3.connect(path)) as database:
        yield f"pragma application_id = {database.execute('pragma application_id').fetchone()[0]};"
        yield f"pragma user_version = {database.execute('pragma user_version').fetchone()[0]};"
        listed = "select name, type from pragma_table_list where schema = 'main' and name != 'sqlite_schema'"
        kinds = dict(database.execute(listed)) | {"sqlite_sequence": "shadow"}
        for name, sql in database.execute("select name, sql from sqlite_master where sql not null"):
            if kinds.get(name) != "shadow":
                yield f"{sql};"
        for name in sorted(kinds, key=lambda name: (kinds[name] == "shadow", name)):
            if kinds[name] == "shadow":
                yield f"delete from {name};"
            if kinds[name] in ("table", "shadow"):
                yield from _inserts(database, name)


def _inserts(database, table):
    values = " || ', ' || ".join(
        f'quote("{row[1]}")' for row in database.execute(f"pragma table_info({table})")
    )
    return (
        f"insert into {table} values ({row});" for (row,) in database.execute(f"select {values} from {table}")
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("number", type=int)
    target = Path(__file__).with_name("formats") / f"{parser.parse_args().number}.sql"
    clock = Clock()
    with tempfile.TemporaryDirectory() as home, LocalSlack(clock) as slack, GitForge(clock) as forge:
        os.environ.pop("RELBOT_CONFIG", None)
        os.environ.update(forge.environment(token=True), RELBOT_HOME=home)
        settings = Settings.load()
        with settings.open_knowledge() as kb, closing(LocalBot(kb, slack, clock)) as bot:
            live_a_little(bot, widget_repository(forge))
            track_an_app(bot, forge, Path(home))
            os.environ.update(UNREACHABLE_MODEL)
            bot.restart()
            while kb.embed_pending():
                pass
        target.write_text("\n".join(dump(settings.database_path)) + "\n", encoding="utf-8")
    print(target)


if __name__ == "__main__":
    main()

"""Notes to fill a database with, and ways to look into one from outside."""

import sqlite3
from contextlib import closing
from pathlib import Path

FORMATS = sorted(Path(__file__).with_name("formats").glob("*.sql"), key=lambda path: int(path.stem))
# Times and random tokens, which differ between two runs of one command.
_VARYING = ("applied_at", "last_success", "memory", "revision")


def changelog(releases, entries=3):
    return "# Changelog\n" + "".join(
        f"\n## 1.{minor}.0\n\n### Fixed\n\n"
        + "".join(
            f"- Fixed a leak in valve{minor}x{n} of the gearbox (#{minor}{n})\n" for n in range(entries)
        )
        for minor in reversed(range(releases))
    )


def run_sql(path, script):
    path.parent.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def query(path, sql):
    with closing(sqlite3.connect(path, timeout=30)) as connection:
        return connection.execute(sql).fetchall()


def schema(path):
    rows = query(path, "select name, sql from sqlite_master where sql not null")
    return {name: " ".join(sql.split()) for name, sql in rows}


def contents(path):
    """Every table's rows, once the file has been found sound."""
    with closing(sqlite3.connect(path)) as connection:
        assert connection.execute("pragma integrity_check").fetchall() == [("ok",)]
        assert connection.execute("pragma foreign_key_check").fetchall() == []
        sql = "select name from sqlite_master where type = 'table' and sql not like 'create virtual%'"
        return {name: _rows(connection, name) for (name,) in connection.execute(sql).fetchall()}


def _rows(connection, table):
    columns = [row[1] for row in connection.execute(f"pragma table_info({table})") if row[1] not in _VARYING]
    steady = "name != 'projects'" if table == "search_state" else "true"
    return sorted(connection.execute(f"select {', '.join(columns)} from {table} where {steady}"), key=repr)

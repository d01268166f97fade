"""The followed sources, how their last sync went, and the rate limits being waited out."""

import json
from dataclasses import dataclass

from knowledge.store.database import Database
from knowledge.store.migrations import Migrations, Writer

migrations = Migrations("sources")


@migrations()
def m001_initial(db: Writer) -> None:
    db.execute(
        """create table sources (
            id integer primary key autoincrement,
            project_id integer not null references projects(id) on delete cascade,
            kind text not null,
            address text not null collate nocase,
            current_address text not null collate nocase,  -- differs once it has been renamed or moved
            tag_pattern text not null,
            by_hand integer not null default 0,  -- otherwise it is synced only while it is declared
            generation integer not null default 0,  -- counts saves, so that the later of two syncs knows
            last_success real,
            last_error text,
            memory text not null default '{}',
            unique (project_id, address, tag_pattern)
        )"""
    )
    db.execute("create table source_pauses (quota text primary key, until real not null)")


@migrations()
def m002_turns(db: Writer) -> None:
    # Sources are synced in order of `turn`. A sync that a rate limit cut short does not count as one.
    db.execute("alter table sources add column turn integer not null default 0")
    db.execute("alter table sources add column is_waiting integer not null default 0")
    db.execute("alter table source_pauses add column since real not null default 0")


@migrations()
def m003_untrusted(db: Writer) -> None:
    db.execute("alter table sources add column untrusted integer not null default 0")


@migrations()
def m004_memory_by_kind(db: Writer) -> None:
    """Format 1 kept one flat object for all kinds of source. Each takes its own fields from the result."""
    for source_id, memory in db.execute("select id, memory from sources").fetchall():
        if "revision" not in (flat := json.loads(memory)):
            continue
        headers, path, newest = flat["validators"], flat["changelog"], flat["newest_described"]
        releases, tags = (
            {"cache_headers": headers.get(part), "was_read_to_end": part in flat["completed"]}
            for part in ("releases", "tags")
        )
        # Its one changelog keeps its place in the store.
        locations = [each for each in flat["digests"] if path and each.endswith(("#changelog", f"/{path}"))]
        files = {path: {"location": locations[0], "is_used": True}} if locations else {}
        own = {
            "cache_headers": headers.get("page", {}),
            "last_full_sync": flat["surveyed"],
            "files": {"files": files, "cache_headers": headers.get("changelog", {})},
            "releases": releases | {"digests": flat["listed"]},
            "tag_listing": tags,
            "tags": {
                "package": flat["package"],
                "dates": flat["tag_dates"],
                "commits": flat["undated"],
                "releases_from_tags": flat["tags_lead"],
            },
            "titles": {"next_page": flat["issues_next"], "not_before": flat["titles_after"]},
        }
        common = flat | {"parts_seen": flat["begun"], "described": [newest] if newest else []}
        nested = json.dumps({"common": common, "own": own})
        db.execute("update sources set memory = ? where id = ?", [nested, source_id])


@dataclass(frozen=True, slots=True)
class SourceRow:
    id: int
    project: str
    kind: str
    address: str
    current_address: str
    tag_pattern: str
    by_hand: bool
    generation: int
    last_success: float | None
    last_error: str | None
    turn: int
    is_waiting: bool  # a rate limit cut its last sync short
    untrusted: bool  # a package's metadata named it, and no person has since


class SourceStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        database.migrate(migrations)

    def rows(self, project: str | None = None) -> list[SourceRow]:
        return self._rows("p.name = coalesce(?, p.name) order by lower(p.name), s.id", project)

    def at(self, address: str) -> list[SourceRow]:
        """The sources that have, or had, this address."""
        return self._rows("? collate nocase in (address, current_address) order by s.id", address)

    def load(self, source_id: int) -> tuple[SourceRow, str] | None:
        """A source and its memory as they stand now; None if it has been removed."""
        with self._database.snapshot():
            rows = self._rows("s.id = ?", source_id)
            return (rows[0], self.memory(source_id)) if rows else None

    def memory(self, source_id: int) -> str:
        return self._database.value("select memory from sources where id = ?", [source_id]) or "{}"

    def is_current(self, source: SourceRow) -> bool:
        """Whether nobody has synced or removed it since it was loaded."""
        sql = "select 1 from sources where id = ? and generation = ?"
        return bool(self._database.value(sql, [source.id, source.generation]))

    def are_all_public(self, project: str) -> bool:
        """Whether each source that has been read is public, and no file was ingested beside them."""
        # A file's location is a path. Any other starts with a scheme, such as https: or index:.
        sql = """select min(coalesce(json_extract(memory, '$.common.is_public'), 0)) and not exists
                (select 1 from documents where project_id = p.id and location not glob '[a-z][a-z]*:*')
            from sources s join projects p on p.id = s.project_id where p.name = ? and generation"""
        return bool(self._database.value(sql, [project]))

    def insert(self, project: str, kind: str, address: str, tag_pattern: str) -> SourceRow:
        sql = """insert into sources (project_id, kind, address, current_address, tag_pattern)
            select id, ?, ?, ?, ? from projects where name = ?"""
        with self._database.write():
            source_id = self._database.insert(sql, [kind, address, address, tag_pattern, project])
            return self._rows("s.id = ?", source_id)[0]

    def keep(self, source_id: int, *, untrusted: bool = False) -> None:
        self._update(source_id, "by_hand = 1, untrusted = ?", untrusted)

    def save(self, source_id: int, current_address: str, memory: str) -> None:
        assignments = "current_address = ?, memory = ?, generation = generation + 1"
        self._update(source_id, assignments, current_address, memory)

    def record_sync(self, source_id: int, when: float, error: str | None, is_rate_limited: bool) -> None:
        assignments = "last_error = ?, is_waiting = ?, last_success = coalesce(?, last_success)"
        if not is_rate_limited:
            assignments += ", turn = (select max(turn) + 1 from sources)"
        self._update(source_id, assignments, error, is_rate_limited, None if error else when)

    def delete(self, source_id: int) -> None:
        self._database.execute("delete from sources where id = ?", [source_id])

    def paused_until(self, quota: str, now: float) -> float | None:
        """A pause that begins in the future was recorded while the clock was fast, and does not hold."""
        sql = "select until from source_pauses where quota = :quota and since <= :now and :now < until"
        until: float | None = self._database.value(sql, {"quota": quota, "now": now})
        return until

    def pause(self, quota: str, since: float, until: float) -> None:
        sql = "insert or replace into source_pauses (quota, since, until) values (?, ?, ?)"
        self._database.execute(sql, [quota, since, until])

    def _rows(self, where: str, value: object) -> list[SourceRow]:
        sql = f"""select s.id, p.name, kind, address, current_address, tag_pattern, by_hand, generation,
            last_success, last_error, turn, is_waiting, untrusted
            from sources s join projects p on p.id = s.project_id where {where}"""
        return [SourceRow(*row) for row in self._database.rows(sql, [value])]

    def _update(self, source_id: int, assignments: str, *values: object) -> None:
        self._database.execute(f"update sources set {assignments} where id = ?", [*values, source_id])

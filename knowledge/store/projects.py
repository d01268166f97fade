"""Projects and the names that they answer to."""

import re
import sys
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache

from knowledge.errors import InputError, NotFoundError
from knowledge.store.database import Database
from knowledge.store.migrations import Writer
from knowledge.store.sanitize import storable
from knowledge.types import Project

MAX_NAME = 100
_PUNCTUATION = re.compile(r"[^\w+#]|_")
_NAME_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")


@lru_cache(maxsize=4096)  # each word of a question is tried as a name, several times
def name_key(name: str) -> str:
    """`Transformer Engine` and `transformer-engine` are one name; `MSCCL` and `MSCCL++` are two."""
    return _PUNCTUATION.sub("", name.casefold())


@dataclass(frozen=True, slots=True)
class StoredProject:
    id: int
    revision: int  # differs after every change to its releases
    size: int  # in entries
    project: Project

    @property
    def name(self) -> str:
        return self.project.name


class ProjectRegistry:
    """The projects that one asker may see."""

    def __init__(self, projects: Iterable[StoredProject], *, is_whole: bool = True) -> None:
        self.projects = sorted(projects, key=lambda stored: stored.name.casefold())
        self.is_whole = is_whole
        self.size = sum(stored.size for stored in self.projects)
        self.by_id = {stored.id: stored for stored in self.projects}
        self._given = {name_key(name): s for s in self.projects for name in (s.name, *s.project.aliases)}
        self.initialisms = self._unambiguous(_initialism)
        self.by_key = self.initialisms | self._unambiguous(_plain_name) | self._given

    def without(self, hidden: Collection[str]) -> "ProjectRegistry":
        keys = {name_key(name) for name in hidden}
        if not keys:
            return self
        return ProjectRegistry((s for s in self.projects if name_key(s.name) not in keys), is_whole=False)

    def only(self, name: str) -> "ProjectRegistry":
        return ProjectRegistry([self.find(name)], is_whole=False)

    def called(self, name: str) -> StoredProject | None:
        """The project with just this name or alias. An initialism does not count."""
        return self._given.get(name_key(name))

    def find(self, name: str) -> StoredProject:
        if stored := self.by_key.get(name_key(name)):
            return stored
        nearest = self.nearest(name)
        hint = f" Nearest: {', '.join(nearest)}." if nearest else ""
        raise NotFoundError(f"I know no project called “{storable(name[:MAX_NAME])}”.{hint}")

    def nearest(self, name: str, most: int = 3) -> list[str]:
        from rapidfuzz import fuzz, process  # only a miss needs it

        ranked = process.extract(name_key(name), list(self.by_key), scorer=fuzz.ratio, limit=4 * most)
        close = [match for match in ranked if match[1] >= 70] or ranked
        return list(dict.fromkeys(self.by_key[key].name for key, _, _ in close))[:most]

    def _unambiguous(self, derive: Callable[[str], str]) -> dict[str, StoredProject]:
        owners, given = defaultdict(list), self._given
        for stored in self.projects:
            owners[derive(stored.name)].append(stored)
        return {key: owner for key, (owner, *more) in owners.items() if key and key not in given and not more}


def _initialism(name: str) -> str:
    words = _NAME_WORD.findall(name.rpartition("/")[2])
    return "".join(word[0] for word in words).casefold() if len(words) > 1 else ""


def _plain_name(name: str) -> str:
    """What people type for `owner/Repo` or `MSCCL++`."""
    return name_key(name.rpartition("/")[2]).replace("+", "p")


class ProjectTable:
    def __init__(self, database: Database, *, restated: bool = False) -> None:
        self._database = database
        self._restated = restated
        self._cached: tuple[object, ProjectRegistry] = (None, ProjectRegistry([]))

    def directory(self) -> ProjectRegistry:
        stamp, directory = self._cached
        current = self._database.value("select value from search_state where name = 'projects'")
        if current != stamp:
            directory = ProjectRegistry(self._load())
            self._cached = (current, directory)
        return directory

    def add(
        self, name: str, *, aliases: Iterable[str] = (), url: str | None = None, private: bool = False
    ) -> StoredProject:
        name = _checked(name)
        with self._changing() as db:
            sql = "insert into projects (name) values (?)"
            project_id = self._owner(name) or self._database.insert(sql, [name])
            for alias in (name, *map(_checked, aliases)):
                self._claim(alias, project_id, name)
            if url:
                sql = "update projects set url = ? where id = ? and url is null"
                db.execute(sql, [storable(url), project_id])
            if private:
                db.execute("update projects set private = 1 where id = ? and not private", [project_id])
            return self._load(project_id)[0]

    def set_public(self, name: str, *, public: bool) -> None:
        """Record whether all of its notes are known to be public. A private project never is."""
        with self._changing() as db:
            sql = "update projects set public = :public where id = :id and public != :public"
            db.execute(sql, {"id": self._owner(name), "public": public})

    def rename(self, name: str, new_name: str) -> StoredProject:
        new_name = _checked(new_name)
        with self._changing() as db:
            stored = self.directory().find(name)
            sql = "delete from project_names where project_id = ? and key in (?, ?)"
            db.execute(sql, [stored.id, name_key(stored.name), name_key(new_name)])
            self._claim(new_name, stored.id, stored.name)
            db.execute("update projects set name = ? where id = ?", [new_name, stored.id])
            self.touch(stored.id)
            return self._load(stored.id)[0]

    def remove_alias(self, alias: str) -> None:
        with self._changing() as db:
            stored = self.directory().find(alias)
            if name_key(alias) not in map(name_key, stored.project.aliases):
                raise InputError(f"“{alias}” is not an alias that was given to {stored.name}.")
            db.execute("delete from project_names where key = ?", [name_key(alias)])

    def touch(self, project_id: int) -> None:
        """Tell every process's caches that this project's releases, or their words, have changed."""
        with self._changing() as db:
            db.execute("update projects set revision = random() where id = ?", [project_id])

    def delete(self, project_id: int) -> None:
        with self._changing() as db:
            db.execute("delete from projects where id = ?", [project_id])

    @contextmanager
    def _changing(self) -> Iterator[Writer]:
        """A transaction. If it changes anything, every process loads the projects again."""
        with self._database.write() as db:
            changes = db.conn.total_changes
            yield db
            if db.conn.total_changes != changes:
                # Not counted, so that a state that was rolled back is never mistaken for a later one.
                db.execute("insert or replace into search_state values ('projects', random())")

    def _claim(self, alias: str, project_id: int, name: str) -> None:
        if (owner := self._owner(alias)) not in (None, project_id):
            other = self._load(owner)[0].name
            raise InputError(f"“{alias}” already names {other}. Choose another alias for {name}.")
        sql = "insert or ignore into project_names values (?, ?, ?)"
        self._database.execute(sql, [name_key(alias), project_id, alias])

    def _owner(self, name: str) -> int | None:
        sql = "select project_id from project_names where key = ?"
        return next(iter(self._database.column(sql, [name_key(name)])), None)

    def _load(self, only: int | None = None) -> list[StoredProject]:
        ids = (only, only) if only else (0, sys.maxsize)  # a range, so that one project is no scan of all
        names = defaultdict(list)
        with self._database.snapshot():
            rows = self._database.rows("select * from projects where id between ? and ?", ids)
            sql = "select project_id, name from project_names where project_id between ? and ? order by rowid"
            for project_id, name in self._database.rows(sql, ids):
                names[project_id].append(name)
        loaded = []
        for row in rows:
            aliases = tuple(name for name in names[row["id"]] if name != row["name"])
            public = self._restated or bool(row["public"] and not row["private"])
            project = Project(row["name"], aliases, row["url"], bool(row["private"]), self._restated, public)
            loaded.append(StoredProject(row["id"], row["revision"], row["entries"], project))
        return loaded


def _checked(name: str) -> str:
    name = " ".join(name.split())
    if not any(map(str.isalnum, name)) or not name.isprintable():
        raise InputError(
            f"{name[:MAX_NAME]!r} cannot name a project: use printable text with a letter or digit."
        )
    if len(name) > MAX_NAME:
        raise InputError(f"A project's name may have at most {MAX_NAME} characters.")
    return name

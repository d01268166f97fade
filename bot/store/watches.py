"""Words that a person wants to hear about when a release mentions them."""

from dataclasses import dataclass

from bot.errors import RefusedError
from bot.store.schema import migrations
from knowledge import KnowledgeBase

WATCHES_EACH = 25  # as many as there may be buttons in a row
LONGEST_WATCH = 200


@dataclass(frozen=True)
class Watch:
    id: int
    user: str
    words: str
    project: str | None
    since: int

    @property
    def handle(self) -> str:
        """What a button calls it. An id is never used twice."""
        return f"watch:{self.id}"

    @property
    def description(self) -> str:
        return f"“{self.words}”" + (f" in {self.project}" if self.project else "")

    def is_called(self, name: str) -> bool:
        names = (self.handle, self.words, f"{self.words} in {self.project}")
        return _tidied(name).casefold() in (each.casefold() for each in names)


class Watches:
    def __init__(self, kb: KnowledgeBase) -> None:
        kb.database.migrate(migrations)
        self._kb = kb
        self._database = kb.database

    def of(self, user: str) -> list[Watch]:
        return [Watch(*row) for row in self._database.rows("select * from watches where user = ?", [user])]

    def on_project(self, project: str) -> list[Watch]:
        sql = "select * from watches where project is null or project = ?"
        return [Watch(*row) for row in self._database.rows(sql, [project])]

    def add(self, user: str, words: str, project: str | None) -> Watch:
        words = _tidied(words)
        if len(words) > LONGEST_WATCH or not any(letter.isalnum() for letter in words):
            raise RefusedError(f"A watch needs a few words, of {LONGEST_WATCH} characters at most.")
        with self._database.write() as db:
            mine = self.of(user)
            for watch in mine:
                if watch.is_called(words) and watch.project == project:
                    return watch
            if len(mine) >= WATCHES_EACH:
                raise RefusedError(f"You have {WATCHES_EACH} watches, which is the limit. End one first.")
            sql = "insert into watches (user, words, project, since) values (?, ?, ?, ?)"
            db.execute(sql, [user, words, project, self._kb.last_change()])
            return max(self.of(user), key=lambda watch: watch.id)

    def remove(self, watch: Watch) -> None:
        with self._database.write() as db:
            db.execute("delete from watches where id = ?", [watch.id])

    def reconcile(self) -> None:
        """End the watches on projects that have been removed."""
        with self._database.write():
            known = {project.name for project in self._kb.projects()}
            for row in self._database.rows("select * from watches where project is not null"):
                if row["project"] not in known:
                    self.remove(Watch(*row))


def _tidied(words: str) -> str:
    return " ".join(words.replace('"', " ").split())

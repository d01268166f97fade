"""Words that a person wants to hear about when a release mentions them."""

from msgspec import Struct

from bot.store.base import Store
from knowledge import InputError

WATCHES_EACH = 25  # as many as there may be buttons in a row
LONGEST_WATCH = 200


class Watch(Struct, frozen=True):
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


class Watches(Store):
    def of(self, user: str) -> list[Watch]:
        return self._where("user = ?", user)

    def on_project(self, project: str) -> list[Watch]:
        return self._where("project is null or project = ?", project)

    def add(self, user: str, words: str, project: str | None) -> Watch:
        words = _tidied(words)
        if len(words) > LONGEST_WATCH or not any(letter.isalnum() for letter in words):
            raise InputError(f"A watch needs a few words, of {LONGEST_WATCH} characters at most.")
        with self._database.write():
            mine = self.of(user)
            for watch in mine:
                if watch.is_called(words) and watch.project == project:
                    return watch
            if len(mine) >= WATCHES_EACH:
                raise InputError(f"You have {WATCHES_EACH} watches, which is the limit. End one first.")
            row = (user, words, project, self._kb.last_change())
            return Watch(self._database.insert("insert into watches values (null, ?, ?, ?, ?)", row), *row)

    def remove(self, watch: Watch) -> None:
        self._write("delete from watches where id = ?", watch.id)

    def reconcile(self) -> None:
        """End the watches on projects that have been removed."""
        with self._database.write():
            known = {project.name for project in self._kb.projects()}
            for watch in self._where("project is not null"):
                if watch.project not in known:
                    self.remove(watch)

    def _where(self, condition: str, *parameters: str) -> list[Watch]:
        return [Watch(*row) for row in self._rows(f"select * from watches where {condition}", *parameters)]


def _tidied(words: str) -> str:
    return " ".join(words.replace('"', " ").split())

"""sqlite-utils applies the migrations. It is slow to import, so that waits until something is written."""

import sqlite3
from collections.abc import Callable
from typing import TYPE_CHECKING, TypeAlias

if TYPE_CHECKING:
    import sqlite_utils

Writer: TypeAlias = "sqlite_utils.Database"
Step = Callable[["sqlite_utils.Database"], None]


def writer(connection: sqlite3.Connection) -> Writer:
    import sqlite_utils

    return sqlite_utils.Database(connection, recursive_triggers=False, execute_plugins=False)


class Migrations:
    """One package's steps. Its name and theirs are stored."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.steps: dict[str, Step] = {}

    def __call__(self, *, name: str = "") -> Callable[[Step], Step]:
        return lambda step: self.steps.setdefault(name or step.__name__, step)

    def apply(self, db: Writer, stop_before: str | None = None) -> None:
        import sqlite_utils

        migrations = sqlite_utils.Migrations(self.name)
        for name, step in self.steps.items():
            migrations(name=name)(step)
        migrations.apply(db, stop_before=stop_before)

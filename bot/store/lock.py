"""Lets only one process announce from a database."""

import logging
import sqlite3

log = logging.getLogger(__name__)


class ProcessLock:
    """An open transaction on an empty file. Unlike a lease, it ends the moment its process dies."""

    def __init__(self, path: str) -> None:
        self._connection = sqlite3.connect(path, timeout=0, check_same_thread=False)
        self._has_waited = False

    def acquire(self) -> bool:
        try:
            if not self._connection.in_transaction:
                self._connection.execute("pragma journal_mode = off")
                self._connection.execute("begin exclusive")
        except sqlite3.OperationalError as error:
            if not error.sqlite_errorname.startswith("SQLITE_BUSY"):
                raise
            if not self._has_waited:
                log.info("Another relbot is announcing from this database; this one will take over from it")
            self._has_waited = True
        return self._connection.in_transaction

    def release(self) -> None:
        self._connection.close()

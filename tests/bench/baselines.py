"""Two plain ways to search, for the benchmarks to compare with. Each gives the places of its best ten."""

import re
import sqlite3

from rapidfuzz import fuzz, process


class Baselines:
    def __init__(self, texts, path=":memory:"):
        self._texts = texts
        self._db = sqlite3.connect(path)
        self._db.execute("create virtual table if not exists plain using fts5 (text, tokenize = porter)")
        held = self._db.execute("select coalesce(max(rowid), 0) from plain").fetchone()[0]
        with self._db:
            self._db.executemany("insert into plain values (?)", ([text] for text in texts[held:]))

    def fts(self, question):
        words = " OR ".join(f'"{word}"' for word in re.findall(r"\w+", question))
        rows = self._db.execute("select rowid from plain where plain match ? order by rank limit 10", [words])
        return [rowid - 1 for (rowid,) in rows]

    def scan(self, question):
        found = process.extract(question, self._texts, scorer=fuzz.token_set_ratio, limit=10)
        return [place for _, _, place in found]

    def close(self):
        self._db.close()

"""The word index: FTS5 postings and the vocabulary. All of it is derived from entries, and can be rebuilt."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import filterfalse

import numpy as np
from numpy.typing import NDArray

from knowledge.store.database import AMONG, Database
from knowledge.store.encoding import ENTRY_COLUMNS, entry_from
from knowledge.store.queries import StoredEntry
from knowledge.text import tokenizer
from knowledge.types import Entry

# A posting's rowid holds the project, the entry and the entry's length. One project is then a range of
# rowids, and candidates are scored from postings alone: FTS5's own bm25() reads every project's.
_LENGTH_BITS = 8
_ENTRY_BITS = 34
_PROJECT_SHIFT = _LENGTH_BITS + _ENTRY_BITS
LONGEST = (1 << _LENGTH_BITS) - 1  # terms; a longer entry counts as having so many
# An entry that cites more is a lump of changes, and no one title describes it.
_MOST_TITLES = 6
_MOST_CACHED = 10_000  # terms

Keys = NDArray[np.int64]


def search_key(project_id: int, entry_id: int, form: str) -> int:
    return project_id << _PROJECT_SHIFT | entry_id << _LENGTH_BITS | min(form.count(" ") + 1, LONGEST)


def entry_ids(keys: Keys) -> Keys:
    return (keys >> _LENGTH_BITS) & ((1 << _ENTRY_BITS) - 1)


def project_ids(keys: Keys) -> Keys:
    return keys >> _PROJECT_SHIFT


def lengths(keys: Keys) -> Keys:
    return keys & LONGEST


class WordIndex:
    """Writes must run inside a transaction, and end with `flush`."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._word_counts: Counter[str] = Counter()
        self._entry_counts: Counter[int] = Counter()
        self._new: list[tuple[int, int, str, str]] = []
        self._titled: dict[int, bool] = {}

    def add(self, project_id: int, entry_id: int, entry: Entry) -> None:
        titles = self._titles(project_id, entry)
        form, words = tokenizer.index_form(entry.text, entry.component)
        self._new.append((entry_id, search_key(project_id, entry_id, form), form, titles))
        self._word_counts.update(words.union(tokenizer.words(titles)) if titles else words)
        self._entry_counts[project_id] += 1

    def remove(self, stored: StoredEntry) -> None:
        with self._database.write() as db:
            db.conn.execute(
                """insert into postings (postings, rowid, terms)
                select 'delete', search_key, ? from entry_terms where entry_id = ?""",
                [_searchable(stored.terms, stored.titles), stored.id],
            )
            db.conn.execute("delete from entry_terms where entry_id = ?", [stored.id])
        _, words = tokenizer.index_form(stored.entry.text, stored.entry.component)
        self._word_counts.subtract(words.union(tokenizer.words(stored.titles)))
        self._entry_counts[stored.project_id] -= 1

    def flush(self) -> None:
        counts = [(word, tokenizer.stem(word), n) for word, n in sorted(self._word_counts.items()) if n]
        with self._database.write() as db:
            many = db.conn.executemany
            many("insert into entry_terms values (?, ?, ?, ?)", self._new)
            postings = sorted((key, _searchable(form, titles)) for _, key, form, titles in self._new)
            many("insert into postings (rowid, terms) values (?, ?)", postings)
            many(
                """insert into vocabulary values (?, ?, ?)
                on conflict (word) do update set entries = entries + excluded.entries""",
                counts,
            )
            rarer = [(word,) for word, _, count in counts if count < 0]
            many("delete from vocabulary where word = ? and entries <= 0", rarer)
            sizes = [(count, project_id) for project_id, count in self._entry_counts.items()]
            many("update projects set entries = entries + ? where id = ?", sizes)
        self._new, self._word_counts, self._entry_counts = [], Counter(), Counter()

    def put_titles(self, project_id: int, titles: Mapping[str, str], citing: Iterable[StoredEntry]) -> None:
        with self._database.write() as db:
            db.conn.executemany(
                "insert or replace into titles values (?, ?, ?)",
                [(project_id, ref, " ".join(title.split())) for ref, title in titles.items()],
            )
            for stored in citing:
                self.remove(stored)
                self.add(project_id, stored.id, stored.entry)
            self.flush()

    def keep_current(self) -> None:
        """Rebuild the index if other rules, or another stemmer, cut its terms."""
        if self._stamp() == tokenizer.stamp():
            return
        with self._database.write() as db:
            if self._stamp() == tokenizer.stamp():
                return
            db.execute("insert into postings (postings) values ('delete-all')")
            # Each term is looked up in every segment, so keep them few: merge any two of a size at once.
            db.execute("insert into postings (postings, rank) values ('crisismerge', 2)")
            db.execute("delete from entry_terms")
            db.execute("delete from vocabulary")
            db.execute("update projects set entries = 0")
            sql = f"select e.id, {ENTRY_COLUMNS} from entries e join releases r on r.id = e.release_id"
            for project_id in self._database.column("select id from projects"):
                for entry_id, *columns in self._database.rows(f"{sql} where r.project_id = ?", [project_id]):
                    self.add(project_id, entry_id, entry_from(columns))
                self.flush()
            db.execute("insert or replace into search_state values ('terms', ?)", [tokenizer.stamp()])

    def _stamp(self) -> object:
        return self._database.value("select value from search_state where name = 'terms'")

    def _titles(self, project_id: int, entry: Entry) -> str:
        if project_id not in self._titled:
            sql = "select 1 from titles where project_id = ? limit 1"
            self._titled[project_id] = bool(self._database.value(sql, [project_id]))
        if not self._titled[project_id] or not 0 < len(entry.refs) <= _MOST_TITLES:
            return ""
        sql = f"select title from titles where project_id = ? and ref {AMONG} and title != ''"
        return "\n".join(self._database.column(sql, [project_id, json.dumps(entry.refs)]))


def _searchable(form: str, titles: str) -> str:
    return " ".join([form, *tokenizer.terms(titles)]) if titles else form


class FtsReader:
    """Reading the notes' word index or, with a `prefix` for its tables' names, another of the same shape."""

    def __init__(self, database: Database, prefix: str = "") -> None:
        self._database = database
        self._postings, self._vocabulary = f"{prefix}postings", f"{prefix}vocabulary"

    def postings(self, term: str, project_id: int | None = None) -> Keys:
        """The keys of the entries that hold a term, ascending."""
        # One string rather than a row each: that is several times quicker from Python.
        sql, quoted = f"select group_concat(rowid) from {self._postings}(?)", term.replace('"', '""')
        if project_id is None:
            found = self._database.value(sql, [f'"{quoted}"'])
        else:
            ends = (project_id << _PROJECT_SHIFT, project_id + 1 << _PROJECT_SHIFT)
            found = self._database.value(f"{sql} where rowid >= ? and rowid < ?", [f'"{quoted}"', *ends])
        return np.fromstring(found, dtype=np.int64, sep=",") if found else np.empty(0, dtype=np.int64)

    def counts(self, terms: Sequence[str]) -> list[int]:
        """About how many entries hold each term."""
        total = f"select coalesce(sum(entries), 0) from {self._vocabulary} where term = value"
        return self._database.column(f"select ({total}) from json_each(?) order by key", [json.dumps(terms)])

    def frequencies(self, wanted: Iterable[str]) -> dict[str, int]:
        """As `counts`, by term. One that no entry holds is left out."""
        terms = list(wanted)
        return {term: count for term, count in zip(terms, self.counts(terms), strict=True) if count}

    def known_words(self, words: Iterable[str]) -> list[str]:
        sql = f"select word from {self._vocabulary} where word {AMONG}"
        return self._database.column(sql, [json.dumps(list(words))])

    def terms_starting(self, prefix: str, longest: int) -> list[str]:
        sql = f"""select distinct term from {self._vocabulary}
            where term > ? and term < ? and length(term) <= ? limit 8"""
        return self._database.column(sql, [prefix, prefix + "\U0010ffff", longest])

    def words_starting(self, prefix: str, shortest: int, longest: int) -> list[str]:
        sql = f"""select group_concat(word, ' ') from {self._vocabulary}
            where word > ? and word < ? and length(word) between ? and ?"""
        return (self._database.value(sql, [prefix, prefix + "\U0010ffff", shortest, longest]) or "").split()


class CachedReader(FtsReader):
    """Keeps what it reads, since questions share their common words. Any change of the notes outdates it."""

    def __init__(self, database: Database) -> None:
        super().__init__(database)
        self._counts: dict[str, int] = {}
        self.postings = lru_cache(_MOST_CACHED)(super().postings)  # type: ignore[method-assign]
        self.terms_starting = lru_cache(_MOST_CACHED)(super().terms_starting)  # type: ignore[method-assign]

    def counts(self, terms: Sequence[str]) -> list[int]:
        if len(known := self._counts) > 5 * _MOST_CACHED:
            known = self._counts = {}
        if new := list(filterfalse(known.__contains__, terms)):
            known.update(zip(new, super().counts(new), strict=True))
        return list(map(known.__getitem__, terms))

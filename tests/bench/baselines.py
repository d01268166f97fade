"""Plain ways to search, for the benchmarks to compare with. Each gives the places of its best entries."""

import re
import sqlite3
from functools import cached_property

import tantivy
from rapidfuzz import fuzz, process

CANDIDATES = 28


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

    def tantivy(self, question):
        """Retrieval alone, of as many candidates as ours reads: no question read, entry fetched or ranked."""
        index, searcher = self._tantivy
        query = index.parse_query(" ".join(re.findall(r"\w+", question.lower())), ["text"])
        return [address.doc for _, address in searcher.search(query, CANDIDATES).hits]

    @cached_property
    def _tantivy(self):
        schema = tantivy.SchemaBuilder()
        schema.add_text_field("text", tokenizer_name="en_stem")
        index = tantivy.Index(schema.build())
        writer = index.writer(heap_size=1 << 30, num_threads=1)
        for text in self._texts:
            writer.add_document(tantivy.Document(text=text))
        writer.commit()
        writer.wait_merging_threads()
        index.reload()
        return index, index.searcher()

    def scan(self, question):
        found = process.extract(question, self._texts, scorer=fuzz.token_set_ratio, limit=10)
        return [place for _, _, place in found]

    def close(self):
        self._db.close()

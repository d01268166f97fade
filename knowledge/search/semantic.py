"""Search by meaning: filling vectors, and finding the entries nearest to a question."""

import hashlib
import os
import re
from collections.abc import Collection, Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from knowledge.search.binary_index import BinaryIndex, signature_of
from knowledge.search.embedding import Embedder, Model, Vector
from knowledge.store.vectors import VectorTable
from knowledge.text import tokenizer
from knowledge.types import Entry

# A new release waiting for its vectors is still found by words. With more waiting, meaning would mislead.
_PENDING_TOLERATED = 500
_NOISE = re.compile(r"`|\([\s,]*\)")  # backticks, and the "( , )" that is left of "(#12, #13)"


def passage(entry: Entry) -> str:
    """What is embedded for an entry: its prose, without code marks and emptied citations."""
    lead, rest, _ = tokenizer.split_lead_body_code(entry.text[:4000])
    return " ".join(_NOISE.sub("", f"{entry.component or ''} {lead} {rest}").split())


class SemanticIndex:
    def __init__(self, table: VectorTable, embedder: Embedder) -> None:
        self._table = table
        self.embedder = embedder
        self._binary_index = BinaryIndex(table)

    def pending(self) -> int:
        return self._table.count_pending() if self.embedder.is_installed else 0

    def status(self) -> str | None:
        if self._table.is_empty() or self.model():
            return None
        return f"Searching by words only: {self.embedder.problem or 'vectors are still being computed'}."

    def model(self, projects: Collection[int] | None = None) -> Model | None:
        """The model, if it is at hand and the entries have its vectors: all, or those of these projects."""
        model = self.embedder.local()
        if not model or self._table.model() != model.name:
            return None
        is_ready = not self._has_backlog() or (projects is not None and not self._table.has_pending(projects))
        return model if is_ready else None

    def _has_backlog(self) -> bool:
        return self._table.count_pending(_PENDING_TOLERATED + 1) > _PENDING_TOLERATED

    def embed_pending(self, limit: int) -> int:
        if self._table.is_empty() or not (model := self.embedder.downloaded()):
            return 0
        self._table.use_model(model.name)
        # After `relbot track` a hundred projects wait. Taken one by one, each is soon searched by meaning.
        waiting = self._table.pending_by_project(limit) if self._has_backlog() else self._table.pending(limit)
        passages = {entry_id: passage(entry) for entry_id, entry in waiting.items()}
        if not passages:
            self._binary_index.catch_up()  # so that no question has to
            return 0
        digests = {
            text: hashlib.blake2b(text.encode(), digest_size=12).digest() for text in passages.values()
        }
        known = self._table.known(digests.values(), model.name)
        missing = [text for text, digest in digests.items() if digest not in known]
        with ThreadPoolExecutor(min(4, os.cpu_count() or 1)) as pool:
            fresh = dict(
                zip(
                    map(digests.__getitem__, missing),
                    map(_packed, pool.map(model.embed, missing)),
                    strict=True,
                )
            )
        signatures = {
            digest: signature_of(np.frombuffer(vector, np.int8)) for digest, vector in (known | fresh).items()
        }
        rows = [(entry_id, digests[text], signatures[digests[text]]) for entry_id, text in passages.items()]
        self._table.save(model.name, fresh, rows)
        return len(rows)

    def vectors_near(
        self, model: Model, question: Vector, projects: Collection[int] | None, also: Iterable[int]
    ) -> "EntryVectors | None":
        """The vectors of the entries nearest the question in these projects, and of those in `also`."""
        near = self._binary_index.nearest(signature_of(question), projects)
        vectors = self._table.of_entries({*near, *also}, model.name)
        self._binary_index.discard([entry_id for entry_id in near if entry_id not in vectors])
        return EntryVectors(vectors) if vectors else None


class EntryVectors:
    def __init__(self, packed: Mapping[int, bytes]) -> None:
        self._ids = list(packed)
        matrix = np.frombuffer(b"".join(packed.values()), np.int8).reshape(len(packed), -1).astype(np.float32)
        self._matrix = matrix / np.linalg.norm(matrix, axis=1, keepdims=True)

    def cosines(self, vector: Vector) -> dict[int, float]:
        # einsum, because a matrix product wakes BLAS threads that cost more than this work.
        return dict(zip(self._ids, np.einsum("ij,j->i", self._matrix, vector).tolist(), strict=True))


def _packed(vector: Vector) -> bytes:
    return bytes(np.round(vector * (127 / np.abs(vector).max())).astype(np.int8).tobytes())

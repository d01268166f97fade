"""Search by meaning: filling vectors, and finding the entries nearest to a question."""

import hashlib
import os
import re
import threading
from collections.abc import Collection, Iterable
from concurrent.futures import ThreadPoolExecutor

import numpy as np
from numpy.typing import NDArray

from knowledge.model import Entry
from knowledge.search import terms
from knowledge.search.embedding import Embedder, Model, Vector
from knowledge.store.vectors import VectorTable

# A new release waiting for its vectors is still found by words. With more waiting, meaning would mislead.
_PENDING_TOLERATED = 500
_SHORTLIST = 200
_BLOCK = 1 << 16
_FAR = 1 << 12  # more bits than any signature has
_NOISE = re.compile(r"`|\([\s,]*\)")


def passage(entry: Entry) -> str:
    """What is embedded for an entry: its prose, without code marks and emptied citations."""
    lead, rest, _ = terms.zones(entry.text[:4000])
    return " ".join(_NOISE.sub("", f"{entry.component or ''} {lead} {rest}").split())


class Meanings:
    def __init__(self, table: VectorTable, embedder: Embedder) -> None:
        self._table = table
        self._embedder = embedder
        self._signatures = _Signatures(table)

    def pending(self) -> int:
        return self._table.count_pending() if self._embedder.is_installed else 0

    def status(self) -> str | None:
        if self.model():
            return None
        return f"Searching by words only: {self._embedder.problem or 'vectors are still being computed'}."

    def model(self) -> Model | None:
        """The model, if it is at hand and the entries have its vectors."""
        model = self._embedder.local()
        if not model or self._table.model() != model.name:
            return None
        return model if self._table.count_pending(_PENDING_TOLERATED + 1) <= _PENDING_TOLERATED else None

    def embed_pending(self, limit: int) -> int:
        if not self._table.count_pending(1) and not self._table.model():
            return 0
        if not (model := self._embedder.downloaded()):
            return 0
        self._table.use_model(model.name)
        passages = {entry_id: passage(entry) for entry_id, entry in self._table.pending(limit).items()}
        if not passages:
            self._signatures.catch_up()  # so that no question has to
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
            digest: _signature(np.frombuffer(vector, np.int8)) for digest, vector in (known | fresh).items()
        }
        rows = [(entry_id, digests[text], signatures[digests[text]]) for entry_id, text in passages.items()]
        self._table.save(model.name, fresh, rows)
        return len(rows)

    def similarities(
        self, model: Model, question: Vector, projects: Collection[int] | None, also: Iterable[int]
    ) -> dict[int, float]:
        """Cosines by entry id, for the nearest entries in these projects and for those in `also`."""
        near = self._signatures.nearest(_signature(question), projects)
        vectors = self._table.of_entries({*near, *also}, model.name)
        self._signatures.discard([entry_id for entry_id in near if entry_id not in vectors])
        if not vectors:
            return {}
        matrix = (
            np.frombuffer(b"".join(vectors.values()), np.int8).reshape(len(vectors), -1).astype(np.float32)
        )
        # einsum, because a matrix product wakes BLAS threads that cost more than this work.
        cosines = np.einsum("ij,j->i", matrix, question) / np.linalg.norm(matrix, axis=1)
        return dict(zip(vectors, cosines.tolist(), strict=True))


def _packed(vector: Vector) -> bytes:
    return bytes(np.round(vector * (127 / np.abs(vector).max())).astype(np.int8).tobytes())


def _signature(vector: NDArray[np.float32] | NDArray[np.int8]) -> bytes:
    """A sign bit for each dimension, padded to whole 64-bit words."""
    bits = np.packbits(vector > 0).tobytes()
    return bits + bytes(-len(bits) % 8)


class _Signatures:
    """Every embedded entry's signature, in memory. New ones are appended; none is read twice."""

    def __init__(self, table: VectorTable) -> None:
        self._table = table
        self._updating = threading.Lock()
        self._model: str | None = None
        self._last = 0
        # Each block has a column an entry: its id, its project (0 once deleted), then its signature's words.
        self._blocks: list[NDArray[np.uint64]] = []

    def catch_up(self) -> list[NDArray[np.uint64]]:
        with self._updating:
            if (model := self._table.model()) != self._model:
                self._model, self._last, self._blocks = model, 0, []
            while rows := self._table.signatures(self._last, _BLOCK // 4):
                owners = np.array([(row[1], row[2]) for row in rows], dtype=np.uint64)
                words = np.frombuffer(b"".join(row[3] for row in rows), np.uint64).reshape(len(rows), -1)
                block = np.hstack([owners, words]).T
                if self._blocks and self._blocks[-1].shape[1] < _BLOCK:
                    block = np.hstack([self._blocks.pop(), block])
                self._blocks.append(np.ascontiguousarray(block))
                self._last = rows[-1][0]
            return list(self._blocks)

    def nearest(self, signature: bytes, projects: Collection[int] | None) -> list[int]:
        wanted = np.frombuffer(signature, np.uint64)
        ids, distances = [], []
        for block in self.catch_up():
            if projects is not None:
                block = block[:, _among(block[1], projects)]
            distance = np.zeros(block.shape[1], np.uint16)
            for words, word in zip(block[2:], wanted, strict=True):
                distance += np.bitwise_count(words ^ word)
            if projects is None:
                distance[block[1] == 0] = _FAR
            ids.append(block[0])
            distances.append(distance)
        if not ids:
            return []
        every = np.concatenate(distances)
        # Distances are small integers, so counting finds the cut-off quicker than sorting does.
        cutoff = min(int(np.searchsorted(np.cumsum(np.bincount(every)), _SHORTLIST)), _FAR - 1)
        close = np.flatnonzero(every <= cutoff)
        best = close[np.argsort(every[close], kind="stable")[:_SHORTLIST]]
        return [int(entry_id) for entry_id in np.concatenate(ids)[best]]

    def discard(self, entry_ids: Collection[int]) -> None:
        if entry_ids:
            with self._updating:
                for block in self._blocks:
                    block[1, np.isin(block[0], list(entry_ids))] = 0


def _among(owners: NDArray[np.uint64], projects: Collection[int]) -> NDArray[np.bool_]:
    if len(projects) == 1:
        same: NDArray[np.bool_] = owners == next(iter(projects))
        return same
    return np.isin(owners, np.array(list(projects), dtype=np.uint64))

"""A quick first pass over vectors: one sign bit for each dimension, compared by Hamming distance."""

import threading
from collections.abc import Collection

import numpy as np
from numpy.typing import NDArray

from knowledge.store.vectors import VectorTable

_SHORTLIST = 100
_BLOCK = 1 << 16
_FAR = 1 << 12  # more bits than any signature has


def signature_of(vector: NDArray[np.float32] | NDArray[np.int8]) -> bytes:
    """A vector's sign bits, padded to whole 64-bit words."""
    bits = np.packbits(vector > 0).tobytes()
    return bits + bytes(-len(bits) % 8)


class BinaryIndex:
    """Every embedded entry's signature, in memory. New ones are appended; none is read twice."""

    def __init__(self, table: VectorTable) -> None:
        self._table = table
        self._updating = threading.Lock()
        self._model: str | None = None
        self._last = 0
        # A block has one column per entry: its id, its project (0 once deleted), then its signature.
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

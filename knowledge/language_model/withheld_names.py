"""Whether a question names something that the model must not hear of.

It errs towards yes, as the only cost is an answer without the model. It does not rely on how the question was
read, since a project that is hidden from the asker is not read as one.
"""

import re
import unicodedata
from collections.abc import Iterable

from rapidfuzz import process
from rapidfuzz.distance import OSA

# The parts of moonshot.client, acme/moonshot, MoonshotError and moonshot2.1
_PART = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[^\W\d_A-Z]+|\d+")
_MOST_PARTS = 8
_SHORTEST_MISSPELT = 6  # letters; a shorter name is one slip away from many a plain word


def names_any(text: str, names: Iterable[str]) -> bool:
    parts = _parts(text)
    ends = ((at, at + size) for at in range(len(parts)) for size in range(1, _MOST_PARTS + 1))
    runs = {"".join(parts[start:end]) for start, end in ends}

    def is_named(key: str) -> bool:
        if len(key) >= _SHORTEST_MISSPELT:
            return bool(process.extractOne(key, runs, scorer=OSA.distance, score_cutoff=1))
        return key in runs

    keys = {"".join(_parts(name)[:_MOST_PARTS]) for whole in names for name in (whole, whole.split("/")[-1])}
    # Chinese and Japanese put no space around a name.
    return any(is_named(key) or (not key.isascii() and key in "".join(parts)) for key in keys - {""})


def _parts(text: str) -> list[str]:
    spaced = re.sub(r"(?<=[a-zA-Z])(?=[\u2e80-\uffff])|(?<=[\u2e80-\uffff])(?=[a-zA-Z])", " ", text)
    return [part.casefold() for part in _PART.findall(unicodedata.normalize("NFKC", spaced))]

"""One value of a YAML file, with the file and line for every complaint about it."""

import re
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from msgspec import Struct
from rapidfuzz import fuzz, process

from bot.config.environment import OFF, ON
from knowledge import InputError, YamlNode


def did_you_mean(word: str, known: Collection[str]) -> str:
    """A sentence to append to a complaint, or nothing if no known word is close."""
    nearest = process.extractOne(word, list(known), scorer=fuzz.WRatio, processor=str.lower, score_cutoff=70)
    return f" Did you mean `{nearest[0]}`?" if nearest else ""


@contextmanager
def located(where: str) -> Iterator[None]:
    """Say where in the file a refused value stands."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{where}: {error}") from error


class Field(Struct, frozen=True):
    """One value in the file, and the key that it stands under."""

    path: Path
    key: str
    node: YamlNode

    @property
    def where(self) -> str:
        return f"{self.path}, line {self.node.line}"

    @property
    def is_empty(self) -> bool:
        value = self.node.value
        return not value.strip() if isinstance(value, str) else not value

    def error(self, cause: str) -> InputError:
        return InputError(f"{self.where}: {cause}")

    def text(self) -> str:
        if self.is_empty:
            raise self.error(f"`{self.key}` has no value. Give it one, or remove it.")
        if not isinstance(self.node.value, str):
            raise self.error(f"`{self.key}` takes one value, not a list or more keys.")
        return self.node.value.strip()

    def name(self) -> str:
        return " ".join(self.text().split())

    def number(self, most: int) -> float:
        if not re.fullmatch(r"[0-9]*\.?[0-9]+", text := self.text()) or not 0 < float(text) <= most:
            raise self.error(f"`{self.key}` is `{text}`. Give a number above 0, such as 7.5, up to {most}.")
        return float(text)

    def switch(self) -> bool:
        if (word := self.text().lower()) not in (*ON, *OFF):
            raise self.error(f"`{self.key}` is `true` or `false`.")
        return word in ON

    def items(self) -> list["Field"]:
        """A list's members. One value stands for a list of one."""
        if isinstance(self.node.value, list):
            members = [Field(self.path, self.key, node) for node in self.node.value]
            return [member for member in members if not member.is_empty]
        return [] if self.is_empty else [self]

    def words(self) -> tuple[str, ...]:
        """A list's values, also where they are typed on one line with commas."""
        parts = [part.strip() for item in self.items() for part in re.split("[,;]", item.text())]
        return tuple(filter(None, parts))

    def keys(self, *required: str, alone: str = "", **readers: Callable[["Field"], Any]) -> dict[str, Any]:
        """What the readers make of the keys that are given here. A bare value stands for the key `alone`."""
        if self.is_empty and not required:
            return {}
        if alone and isinstance(self.node.value, str):
            return {alone: readers[alone](self)}
        if not isinstance(self.node.value, dict):
            raise self.error(f"expected `key: value` lines here. The keys are {', '.join(readers)}.")
        fields = {key: Field(self.path, key, node) for key, node in self.node.value.items()}
        for key, field in fields.items():
            if key not in readers:
                hint = did_you_mean(key, readers) or f" The keys here are {', '.join(readers)}."
                raise field.error(f"unknown key `{key}`.{hint}")
        if missing := [key for key in required if key not in fields]:
            raise self.error(f"this entry of `{self.key}` needs `{missing[0]}`.")
        return {key: readers[key](field) for key, field in fields.items()}

"""An invented history, the knowledge base that holds its notes, and ways to ask about it."""

import random
from dataclasses import dataclass
from itertools import combinations

from knowledge import Kind, KnowledgeBase, Verdict, kinds_of
from tests.properties.history import PROJECT, STYLES, History

SEEDS = range(6)


@dataclass
class World:
    seed: int
    history: History
    kb: KnowledgeBase

    def __post_init__(self):
        self.chance = random.Random(self.seed)

    def ingest(self, folder, **left_out):
        style, name = list(STYLES.items())[self.seed % len(STYLES)]
        (folder / name).write_text(self.history.notes(style, **left_out))
        self.kb.ingest([folder / name], PROJECT)

    def some(self, things, most):
        things = list(things)
        return self.chance.sample(things, min(most, len(things)))

    def upgrades(self, most):
        return self.some(combinations(self.history.releases, 2), most)

    def told(self, quotes):
        """The changes that these quotes tell of."""
        refs = {ref for quote in quotes for ref in quote.entry.refs}
        return {change for change in self.history.changes() if change.ref in refs}


def is_sure(answer):
    return answer.verdict is Verdict.ANSWER


def is_all_clear(answer):
    return is_sure(answer) and not answer.quotes


def breaking(quotes):
    """Without the deprecations, which a list of what breaks may show after them."""
    return [quote for quote in quotes if {Kind.BREAKING, Kind.REMOVED} & set(kinds_of(quote.entry))]


def refs(changes):
    return sorted(change.ref for change in changes)


class Faults(list):
    """Every answer that breaks a property, so that one run shows them all."""

    checked = 0

    def check(self, holds, answer, why=""):
        self.checked += 1
        if not holds:
            self.append(
                f"{answer.question} -> [{answer.verdict}, {answer.included}] {answer.headline} | {why}"
            )

    def assert_none(self, *, of_at_least):
        """The floor keeps a property from holding merely because nothing is ever sure."""
        assert not self, f"{len(self)} of {self.checked}:\n" + "\n".join(self[:12])
        assert self.checked >= of_at_least

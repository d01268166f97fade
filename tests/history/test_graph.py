"""The stored graph agrees with plain ancestry, however the history arrives."""

import random

import pytest

from knowledge.history import graph, importer


def ancestors(tip, parents):
    found, waiting = set(), [tip]
    while waiting:
        if (commit := waiting.pop()) not in found:
            found.add(commit)
            waiting += parents[commit]
    return found


@pytest.mark.parametrize("seed", range(20))
def test_a_difference_is_that_of_the_two_sets_of_ancestors(seed):
    chance = random.Random(seed)
    parents = {
        n: chance.sample(range(1, n), min(n - 1, chance.choice([0, 1, 1, 1, 2, 3]))) for n in range(1, 40)
    }
    one, other = chance.choices(range(1, 40), k=2)
    mine, theirs = ancestors(one, parents), ancestors(other, parents)
    assert tuple(map(set, graph.difference(one, other, parents.get))) == (mine - theirs, theirs - mine)
    assert set(graph.difference(one, 0, parents.get)[0]) == mine


@pytest.mark.parametrize("seed", range(3))
def test_every_tag_has_its_ancestors_after_any_run_of_syncs(seed, repo, read, has, monkeypatch):
    monkeypatch.setattr(importer, "_BATCH", 4)
    chance, parents, tags = random.Random(seed), {repo.tips["main"]: []}, {}
    lines = ["main", "old", "older"]
    for line in lines:
        repo.branch(line)
    for step in range(45):
        on, other = chance.sample(lines, 2)
        merging = other if chance.random() < 0.25 else None
        before = [repo.tips[name] for name in (on, merging) if name]
        parents[repo.commit(f"Shape pot number {step}", on, merging=merging)] = before
        if step % 5 == 4:
            version = f"{chance.randint(2, 4)}.{chance.randint(0, 3)}.0"  # now and then, a tag moves
            repo.tag(f"v{version}", on)
            tags[version] = repo.tips[on]
        if step % 11 == 10:
            read()
    read()
    stored = sorted(set().union(*(ancestors(tip, parents) for tip in (repo.tips["main"], *tags.values()))))
    for version, tip in tags.items():
        for commit in chance.sample(stored, 6):
            assert has(version, f"commit {commit}").included is (commit in ancestors(tip, parents))

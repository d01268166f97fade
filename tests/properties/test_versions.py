"""Series and ranges mean the same thing in every answer, and silence is no evidence."""

from itertools import pairwise

import pytest

from tests.properties.history import History
from tests.properties.world import SEEDS, World, is_all_clear, is_sure, refs

RANGES = ("what changed in twig from {} to {}?", "all changes in twig {} -> {}")
ALL_CLEARS = (
    "any breaking changes in twig from {} to {}?",
    "any security fixes in twig between {} and {}?",
    "deprecations in twig {} -> {}",
    "is twig {} vulnerable?",
)


def test_a_sure_answer_about_a_series_holds_for_each_of_its_releases(world, faults):
    history = world.history
    claims = [
        *((f"is {n} in twig {{}}?", lambda r, n=n: r.has_name(n)) for n in history.subjects("name")),
        *(
            (f"does twig {{}} support Python {p}?", lambda r, p=p: r.supports(p))
            for p in history.subjects("python")
        ),
        *(
            (f"does twig {{}} have {asked}?", lambda r, c=c: c in r.has)
            for c in history.changes("fix", "security")
            for asked in (c.ref, f"the {c.subject} fix")
        ),
    ]
    for wording, holds in world.some(claims, 50):
        prefix = world.chance.choice(history.releases).number[: world.chance.randint(1, 2)]
        answer = world.kb.ask(wording.format(".".join(map(str, (*prefix, "x")))))
        if is_sure(answer) and answer.included is not None:
            members = [each for each in history.releases if each.number[: len(prefix)] == prefix]
            others = [each for each in members if holds(each) is not answer.included]
            faults.check(not others, answer, f"not so in {others}")
    faults.assert_none(of_at_least=10)


def test_a_range_lists_what_its_end_has_and_its_start_does_not(world, faults):
    for start, end in world.upgrades(30):
        answer = world.kb.ask(world.chance.choice(RANGES).format(start, end))
        listed, gained = world.told(answer.quotes), end.has - start.has
        faults.check(listed == gained, answer, f"lacks {refs(gained - listed)}, adds {refs(listed - gained)}")
    faults.assert_none(of_at_least=30)


@pytest.mark.parametrize("how", ["without", "emptied"])
@pytest.mark.parametrize("seed", SEEDS[:3])
def test_taking_notes_away_never_makes_an_all_clear(kb, tmp_path, faults, seed, how):
    """A whole release may vanish only where its number leaves a gap: nothing shows that a line's last did."""
    world = World(seed, History(seed), kb)
    releases = world.history.releases
    inner = [each for each, after in pairwise(releases) if each.line == after.line]
    questions = [wording.format(*pair) for pair in world.upgrades(10) for wording in ALL_CLEARS]
    taken = []
    world.ingest(tmp_path)
    for release in world.some(inner if how == "without" else releases, 3):
        place = releases.index(release)
        around = releases[max(place - 1, 0)], releases[min(place + 1, len(releases) - 1)]
        asked = [*world.some(questions, 8), *(wording.format(*around) for wording in ALL_CLEARS)]
        before = list(map(kb.ask, asked))
        taken.append(release)
        kb.remove_project("twig")
        world.ingest(tmp_path, **{how: taken})
        for earlier, later in zip(before, map(kb.ask, asked), strict=True):
            if not is_all_clear(earlier):
                faults.check(not is_all_clear(later), later, f"{how} {taken}; before: {earlier.headline}")
    faults.assert_none(of_at_least=15)

"""Questions, the plan, the status and announcements tell one story of an upgrade."""

import re

import pytest

from tests.properties.history import History
from tests.properties.world import SEEDS, World, breaking, is_sure, refs

BREAKING_GROUPS = ("requirements", "removed", "breaking")


def says_nothing_breaks(answer):
    return is_sure(answer) and not breaking(answer.quotes)


def test_questions_and_the_plan_agree(world, faults):
    for start, end in world.upgrades(15):
        breaks = world.kb.ask(f"what breaks in twig from {start} to {end}?")
        security = world.kb.ask(f"security fixes in twig from {start} to {end}")
        upgrade = world.kb.ask(f"upgrade twig from {start} to {end}")
        plan = world.kb.plan("twig", str(start), str(end))
        told, upgraded = world.told(breaking(breaks.quotes)), world.told(breaking(upgrade.quotes))
        faults.check(told == upgraded, upgrade, f"{refs(upgraded)}, but what breaks has {refs(told)}")
        steps = [item for item in plan.items if item.group in BREAKING_GROUPS]
        planned = world.told(item.quote for item in steps if item.quote)
        # The plan folds the drops of one platform into the last of them.
        folded = {change for change in told if change.kind == "dropped"}
        is_same = planned - folded == told - folded and bool(planned & folded) == bool(folded)
        faults.check(is_same, breaks, f"{refs(told)}, but the plan has {refs(planned)}")
        flaws = [item for item in plan.items if item.group == "security"]
        faults.check(len(flaws) == len(security.quotes), security, f"the plan has {len(flaws)}")
        if not steps:
            faults.check(
                says_nothing_breaks(breaks) == (not plan.gaps), breaks, f"the plan's gaps: {plan.gaps}"
            )
            faults.check(is_sure(upgrade) == is_sure(breaks), upgrade, breaks.headline)
    faults.assert_none(of_at_least=45)


@pytest.mark.parametrize("seed", SEEDS[:3])
def test_the_status_and_announcements_count_what_questions_list(bot, slack, tmp_path, faults, seed):
    world = World(seed, History(seed), bot.kb)
    *earlier, latest = world.history.releases
    world.ingest(tmp_path, without=[latest])
    bot.say("subscribe twig")
    pinned = [release for release in earlier if release.number[2]][: seed + 2][-1]
    bot.say(f"we use twig {pinned}", user="U0ADMIN")
    world.ingest(tmp_path)
    bot.announce()
    (post,) = slack.posts()
    # The latest release has one plain fix, so all of these lie in between.
    for kind, noun, counted in (
        ("breaking changes", "breaking change", breaking),
        ("security fixes", "security fix", list),
    ):
        answer = world.kb.ask(f"{kind} in twig from {pinned} to {latest}")
        announced = sum(map(int, re.findall(rf"(\d+) {noun}", post.text)))
        faults.check(announced == len(counted(answer.quotes)), answer, post.text)
    for release in world.some(earlier, 6):
        bot.say(f"we use twig {release}", user="U0ADMIN")
        (status,) = world.kb.dependencies().status()
        answer = world.kb.ask(f"what breaks in twig from {release} to {latest}?")
        faults.check(status.breaking == len(breaking(answer.quotes)), answer, status.summary)
        is_clear = status.breaking == 0 and not status.without_notes
        faults.check(is_clear == says_nothing_breaks(answer), answer, status.summary)
    faults.assert_none(of_at_least=14)

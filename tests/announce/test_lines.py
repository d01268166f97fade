"""Release lines in Slack: subscribing to one, a fix that ships on several, and a line's end of life."""

import datetime as dt

import pytest

from bot.filters.words import parse_filters
from knowledge import InputError
from tests.announce.test_apps import ADMIN, world
from tests.fakes.end_of_life import LocalEndOfLife
from tests.fakes.slack_bot import announced

__all__ = ["world"]


@pytest.mark.parametrize(
    ("words", "lines", "time"),
    [
        ("4.2", ("4.2",), None),
        ("v22.x security", ("22",), None),
        ("4.2 and 5.2", ("4.2", "5.2"), None),
        ("3.12 weekly", ("3.12",), dt.time(9)),
        ("22 daily 9.30", ("22",), dt.time(9, 30)),
        ("daily 17 4.2", ("4.2",), dt.time(17)),
        ("08.30 daily", (), dt.time(8, 30)),
    ],
)
def test_a_line_is_told_from_a_time(words, lines, time):
    filters = parse_filters(words)
    assert (filters.lines, filters.schedule and filters.schedule.time) == (lines, time)


def test_a_release_is_no_line():
    with pytest.raises(InputError, match=r"write `4\.2`"):
        parse_filters("4.2.26")


def test_subscribing_to_one_line(world, bot, slack):
    world.track()
    assert "stable releases of 3.0.x" in bot.say("subscribe twig 3.0").text
    assert "no release of 7 yet" in bot.say("subscribe twig 7.x", channel="C0TEAM").text
    assert "belongs to one project" in bot.say("subscribe all 3.0").text
    for version in ("3.0.1", "3.1.1", "3.2.0"):
        world.repos["twig"].publish(f"v{version}", "- Fixed a dent.", date="2035-01-01")
    bot.restart()
    world.sync()
    assert (announced(slack), slack.posts("C0TEAM")) == (["twig 3.0.1"], [])


@pytest.mark.parametrize(
    ("pin", "more", "posted"),
    [
        ("3.1.0", "", ["3.1.1"]),
        ("2.8.0", "", ["3.0.1"]),
        ("3.1.0", "- Closed the vent (CVE-2031-2222).", ["3.1.1", "3.2.1"]),
    ],
)
def test_an_app_hears_once_of_a_fix_on_three_lines(world, bot, slack, pin, more, posted):
    world.release("twig", "2.8.0")
    world.release("twig", "3.2.0")
    world.bakery.files["requirements.txt"] = f"twig-core=={pin}\n"
    world.track()
    bot.say("subscribe bakery")
    bot.say("subscribe twig", channel="C0TEAM")
    for version, extra in (("3.0.1", ""), ("3.1.1", ""), ("3.2.1", more)):
        notes = f"### Security\n- {version} locks the latch (CVE-2031-1111).\n{extra}"
        world.repos["twig"].publish(f"v{version}", notes, date="2035-01-01")
    world.sync()
    assert announced(slack) == [f"twig {version}" for version in posted]
    assert len(slack.posts("C0TEAM")) == 3


def test_an_apps_channels_are_warned_at_90_days_and_on_the_day(world, bot, slack, monkeypatch):
    end = dt.date(2036, 6, 1)

    def sync_with(days_left):
        monkeypatch.setattr(
            bot.kb.dependencies().tables.index, "today", lambda: end - dt.timedelta(days_left)
        )
        bot.services.tracker.check_projects()
        bot.announce()
        return len(slack.posts())

    with LocalEndOfLife() as eol:
        eol.add("python", "Python", {"3.17": str(end)})
        monkeypatch.setenv("EOL_API_URL", eol.api_url)
        bot.restart()
        world.bakery.files[".python-version"] = "3.17.2\n"
        bot.say("track acme/bakery", **ADMIN)
        bot.say("subscribe bakery weekly")
        bot.say("subscribe bakery", channel="C0SHARED")
        assert [sync_with(days) for days in (91, 90, 89, 1, 0, -1)] == [0, 1, 1, 1, 2, 2]
        bot.say("subscribe bakery", channel="C0TEAM")
        sync_with(-2)
    near, over = (post.text for post in slack.posts())
    assert "Python 3.17 reaches its end of life on 1 June 2036" in near and "reached" in over
    assert ([post.text for post in slack.posts("C0TEAM")], slack.posts("C0SHARED")) == ([over], [])
    assert "reached its end of life" in bot.say("status").text

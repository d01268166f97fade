"""An advisory makes its fixing release a security release, whenever it is published."""

import os

import pytest

from tests.fakes.osv import LocalOsv
from tests.fakes.package_indexes import LocalPythonIndex
from tests.fakes.slack_bot import announced

DAY = 86_400


class Twig:
    """A followed repository, whose notes call nothing a security fix."""

    def __init__(self, bot, forge, index, osv):
        self.bot, self.index, self.osv = bot, index, osv
        self.repo = forge.repo("acme/twig")
        self.repo.files["pyproject.toml"] = '[project]\nname = "twig-core"\n'
        self.release("3.0.0", "2031-01-01")
        self.release("3.1.0", "2031-02-01")

    def release(self, version, date):
        self.repo.publish(f"v{version}", "- Tightened a screw.", date=date)
        self.index.publish("twig-core", version, date=date, links={"Source": self.repo.url})

    def advise(self, fixed, number=1, **fields):
        self.osv.advise(
            f"GHSA-{number}", "twig-core", fixed=fixed, aliases=[f"CVE-2031-100{number}"], **fields
        )

    def sync(self):
        self.bot.services.tracker.sync()
        self.bot.services.sources.sync(defer_history=True)
        self.bot.services.tracker.check_projects()
        self.bot.announce()


@pytest.fixture
def twig(bot, forge, monkeypatch):
    with LocalPythonIndex() as index, LocalOsv() as osv:
        settings = {"PIP_INDEX_URL": index.simple_url, "PIP_CONFIG_FILE": os.devnull, "OSV_API_URL": osv.url}
        for name, value in settings.items():
            monkeypatch.setenv(name, value)
        bot.restart()
        made = Twig(bot, forge, index, osv)
        bot.services.sources.add("acme/twig", defer_history=True)
        bot.say("subscribe twig security")
        bot.say("subscribe twig", channel="C0TEAM")
        yield made


def test_the_first_check_posts_no_old_release(twig, slack):
    twig.advise("3.1.0")
    for _ in range(2):
        twig.sync()
    assert slack.posts() == slack.posts("C0TEAM") == []


def test_a_release_that_fixes_a_known_advisory_passes_the_filter(twig, slack):
    twig.advise("3.2.0")
    twig.sync()
    twig.release("3.2.0", "2031-03-05")
    twig.release("3.3.0", "2031-03-05")
    twig.sync()
    assert announced(slack) == ["twig 3.2.0"]
    assert "CVE-2031-1001" in slack.posts()[0].links


@pytest.mark.parametrize("days", [2, 40])
def test_a_later_advisory_posts_the_release_once_and_edits_the_post_that_was_made(twig, bot, slack, days):
    twig.sync()
    twig.release("3.2.0", "2031-03-05")
    twig.sync()
    assert (announced(slack), announced(slack, "C0TEAM")) == ([], ["twig 3.2.0"])
    bot.clock.now += days * DAY
    for number in (1, 2):
        twig.advise("3.2.0", number)
        twig.sync()
    assert announced(slack) == announced(slack, "C0TEAM") == ["twig 3.2.0"]
    assert "2 security fixes" in slack.posts("C0TEAM")[0]["text"]


@pytest.mark.parametrize(("published", "posts"), [("2999-01-01", ["twig 3.1.0"]), ("2001-01-01", [])])
def test_a_release_from_before_the_subscription_is_posted_only_for_a_new_advisory(
    twig, slack, published, posts
):
    twig.sync()
    twig.advise("3.1.0", published=f"{published}T00:00:00Z")
    twig.sync()
    assert (announced(slack), announced(slack, "C0TEAM")) == (posts, [])


@pytest.mark.parametrize(
    ("words", "count"),
    [("security", 1), ("CVE-2031-1001", 1), ("latch opens", 1), ("CVE-2031-1002", 0), ("screw", 0)],
)
def test_a_watch_hears_of_the_advisory_and_not_of_the_old_notes(twig, bot, slack, words, count):
    twig.sync()
    bot.say(f"watch {words}")
    twig.advise("3.1.0")
    twig.sync()
    assert len(slack.posts("D0MEMBER")) == count


def test_a_channel_that_may_not_hear_of_an_affected_app_still_gets_the_release(twig, bot, slack, forge):
    forge.repo("acme/bakery").files["requirements.txt"] = "twig-core==3.0.0\n"
    bot.say("track acme/bakery", user="U0ADMIN")
    bot.restart("apps: [{name: bakery, channels: [C0TEAM]}]")
    twig.sync()
    twig.advise("3.1.0")
    twig.sync()
    assert announced(slack) == ["twig 3.1.0"] and "bakery" not in slack.posts()[0].text

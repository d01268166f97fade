"""Tracked apps in Slack: their commands, their pins in posts, advisories, and who may see any of it."""

import os

import pytest

from tests.fakes.end_of_life import LocalEndOfLife
from tests.fakes.osv import LocalOsv
from tests.fakes.package_indexes import LocalPythonIndex
from tests.fakes.slack_api import Channel
from tests.fakes.slack_bot import announced

ADMIN = {"user": "U0ADMIN"}
LIMITED = "apps: [{name: bakery, channels: [C0TEAM]}]"
QUESTIONS = (
    "status",
    "what should we upgrade first?",
    "what version of twig-core are we on?",
    "are we vulnerable?",
)


class World:
    """The repository acme/bakery, which pins twig-core 3.0.0 of acme/twig."""

    def __init__(self, bot, forge, index, osv):
        self.bot, self.forge, self.index, self.osv = bot, forge, index, osv
        self.bakery = forge.repo("acme/bakery")
        self.bakery.files["requirements.txt"] = "twig-core==3.0.0\n"
        self.repos = {}
        self.release("twig", "3.0.0", "- Added a pan.")
        self.release("twig", "3.1.0", "### Breaking\n- Lids are round.\n### Fixed\n- Fixed the lid rattle.")

    def release(self, name, version, notes="- Added a whistle."):
        repo = self.repos[name] = self.repos.get(name) or self.forge.repo(f"acme/{name}")
        date = f"2025-0{int(version.split('.')[1]) + 1}-01"
        repo.publish(f"v{version}", notes, date=date)
        self.index.publish(f"{name}-core", version, date=date, links={"Source": repo.url})

    def track(self):
        return self.bot.say("track acme/bakery", **ADMIN)

    def sync(self):
        self.bot.services.tracker.sync()
        self.bot.services.sources.sync()
        self.bot.announce()


@pytest.fixture
def world(bot, slack, forge, monkeypatch):
    slack.api.channels["C0SHARED"] = Channel(shared=True)
    with LocalPythonIndex() as index, LocalOsv() as osv:
        settings = {"PIP_INDEX_URL": index.simple_url, "PIP_CONFIG_FILE": os.devnull, "OSV_API_URL": osv.url}
        for name, value in settings.items():
            monkeypatch.setenv(name, value)
        bot.restart()
        yield World(bot, forge, index, osv)


def test_track_status_and_untrack(world, bot):
    world.osv.advise("GHSA-aaaa-bbbb-cccc", "twig-core", fixed="3.1.0")
    tracked = world.track()
    assert tracked.text.startswith("Tracking bakery: 1 package")
    status = bot.press(tracked, "Status").text
    assert (
        "twig-core 3.0.0: 1 advisory, fixed in 3.1.0; 1 release behind 3.1.0" in status
        and "last checked" in status
    )
    assert "Subscribed to bakery's dependencies" in bot.press(tracked, "Subscribe here").text
    question = bot.say("untrack bakery", **ADMIN)
    assert "may not track" in bot.press(question, "Untrack bakery").text
    assert "No longer tracking" in bot.press(question, "Untrack bakery", **ADMIN).text
    assert (
        "No app is tracked" in bot.say("status").text
        and "Nothing is announced" in bot.say("subscriptions").text
    )


def test_tracking_is_for_admins_and_never_takes_a_path(world, bot, tmp_path, monkeypatch):
    assert "may not track" in bot.say("track acme/bakery").text
    (tmp_path / "requirements.txt").write_text("twig-core==3.0.0\n")
    monkeypatch.chdir(tmp_path)
    for path in (tmp_path / "requirements.txt", "requirements.txt", "./requirements.txt", tmp_path):
        assert "Tracking" not in bot.say(f"track {path}", **ADMIN).text
    assert bot.kb.dependencies().apps() == []
    bot.restart("access: {track: members}")
    assert "Tracking Bread Shop" in bot.say("track acme/bakery --all as Bread Shop").text
    assert bot.kb.dependencies().apps()[0].follows_all


@pytest.mark.parametrize("question", ["status code 500 fixed", "track memory usage", "unpin the old lid"])
def test_a_question_may_start_like_these_commands(widget, question):
    assert "👍" in widget.say(question, **ADMIN).buttons


def test_only_the_bare_statement_from_someone_who_may_track_pins(widget):
    def pins():
        return [pin.version for pin in widget.kb.dependencies().pins("Widget")]

    assert "may not track" in widget.say("we use Widget 1.0.0").text
    for text in (
        "we use Widget 1.0.0?",
        "we use Widget 1.0.0, do we have the gear fix",
        "ask we use Widget 1.0.0",
    ):
        widget.say(text, **ADMIN)
    assert pins() == []
    noted = widget.say("We use widget 1.0.0.", **ADMIN)
    assert noted.text.startswith("Noted: our team is on Widget 1.0.0") and pins() == ["1.0.0"]
    widget.press(noted, "Undo", **ADMIN)
    assert pins() == []


def test_relbot_yaml_tracks_apps_and_its_pins_come_and_go(world, bot):
    bot.publish("2.10", project="Widget", history=True)
    bot.restart("apps: [{name: shop, track: acme/bakery}]\npins: {Widget: 2.10}")
    world.sync()
    status = bot.say("status").text
    assert "shop · twig-core 3.0.0" in status and "our team · Widget 2.10" in status
    assert "relbot.yaml" in bot.say("untrack shop --yes", **ADMIN).text
    bot.restart("apps: [{name: shop, track: acme/bakery}]")
    assert "Widget" not in bot.say("status").text


def test_an_upgrade_needs_no_version_and_each_groups_button_opens_it(world, bot):
    world.release(
        "twig", "3.2.0", "### Deprecated\n" + "".join(f"- Deprecated `pan{n}`.\n" for n in range(20))
    )
    world.track()
    plan = bot.say("upgrade twig-core")
    assert "3.0.0" in plan.text and "bakery" in plan.text
    label = next(label for label in plan.buttons if "reaking" in label)
    assert "Lids are round" in bot.press(plan, label).text


def test_home_ranks_the_dependencies(world, slack):
    world.release("sprig", "1.0.0")
    world.bakery.files["requirements.txt"] += "sprig-core==1.0.0\n"
    world.osv.advise("GHSA-aaaa-bbbb-cccc", "sprig-core")
    world.track()
    home = slack.open_home().text
    assert (
        home.index("What to upgrade first")
        < home.index("sprig-core 1.0.0: 1 advisory")
        < home.index("twig-core")
    )


def test_a_subscription_to_an_app_follows_its_lock_file_and_names_our_version(world, bot, slack):
    world.track()
    bot.say("subscribe bakery")
    world.release("twig", "3.2.0")
    world.sync()
    assert "bakery is on 3.0.0: 1 release in between, with 1 breaking change" in slack.posts()[0].text
    world.release("sprig", "1.0.0")
    world.bakery.files["requirements.txt"] = "sprig-core==1.0.0\n"
    world.sync()
    world.release("twig", "3.3.0")
    world.release("sprig", "1.1.0")
    world.sync()
    assert [title.split()[-1] for title in announced(slack)] == ["3.2.0", "1.1.0"]


def test_advisories_at_first_tracking_are_one_summary_and_a_new_one_is_told_once(world, bot, slack):
    for number in range(8):
        world.osv.advise(f"GHSA-aaaa-bbbb-000{number}", "twig-core", fixed="3.1.0")
    world.track()
    for text in ("subscribe bakery weekly", "subscribe twig-core", "subscribe all security"):
        bot.say(text)
    bot.say("subscribe bakery breaking", channel="C0TEAM")
    world.sync()
    (summary,) = slack.posts()
    assert "bakery: 8 known advisories against twig-core 3.0.0" in summary.text
    assert sum(len(each.links) for each in slack.messages()) == 8
    world.osv.advise("GHSA-dddd-eeee-ffff", "twig-core", fixed="3.1.0", aliases=["CVE-2031-7"])
    slack.fail("chat.postMessage", "lost")
    for _ in range(2):
        world.sync()
        bot.restart()
    (new,) = slack.posts()[1:]
    assert "1 new advisory" in new.text and "CVE-2031-7" in new.links and "Fixed in 3.1.0" in new.text
    assert slack.posts("C0TEAM") == []


def test_a_late_subscriber_gets_one_summary_of_what_still_stands(world, bot, slack):
    world.track()
    for number in range(3):
        world.osv.advise(f"GHSA-aaaa-bbbb-000{number}", "twig-core", fixed="3.1.0")
        world.sync()
    world.osv.edit("GHSA-aaaa-bbbb-0000", withdrawn="2025-06-01T00:00:00Z")
    world.sync()
    bot.say("subscribe bakery")
    bot.announce()
    assert ["2 known advisories" in post.text for post in slack.posts()] == [True]


def test_pins_never_reach_outsiders_or_a_shared_channel(world, bot, slack):
    world.track()
    bot.say("subscribe twig-core", channel="C0SHARED")
    bot.say("subscribe bakery", channel="C0TEAM")
    slack.api.channels["C0TEAM"].shared = True
    slack.api.channels["C0UNSEEN"] = Channel(member=False, private=True)
    world.osv.advise("GHSA-aaaa-bbbb-cccc", "twig-core", fixed="3.1.0")
    world.release("twig", "3.2.0")
    slack.fail("conversations.info", 500)
    world.sync()
    told = [*slack.messages("C0SHARED"), *slack.messages("C0TEAM")]
    assert len(told) == 2
    for text in QUESTIONS:
        told += [bot.say(text, channel=channel, **ADMIN) for channel in ("C0SHARED", "C0UNSEEN")]
        told += slack.thread(slack.mention(text, channel="C0SHARED"))
        slack.dm(text, user="U0VISITOR")
    private = bot.say("what version of twig-core are we on?", channel="D0TWOPEOPLE")
    assert "3.0.0" in private.text and "bakery" in private.text
    told += [*slack.messages("D0VISITOR"), bot.press(private, "Share in channel")]
    told += slack.thread(slack.mention("subscriptions", channel="C0TEAM", user="U0VISITOR"))
    assert [each.text for each in told if "3.0.0" in each.text or "bakery" in each.text] == []
    assert "Unsubscribed" in bot.say("unsubscribe bakery", channel="C0TEAM").text


@pytest.mark.parametrize("private", [False, True])
def test_a_limited_app_and_the_projects_that_only_it_brought_show_only_in_its_channels(
    world, bot, slack, private
):
    def seen(channel):
        texts = (*QUESTIONS, "when was the lid rattle fixed?", "which projects do you know?")
        return "twig" in "".join(
            bot.say(text.replace("twig-core", "it"), channel=channel).text for text in texts
        )

    world.bakery.private = private
    bot.restart("" if private else LIMITED)
    assert "twig" not in world.track().text
    bot.say("subscribe all")
    assert seen("C0TEAM") != private
    bot.restart(LIMITED)
    world.osv.advise("GHSA-aaaa-bbbb-cccc", "twig-core", fixed="3.1.0")
    world.release("twig", "3.2.0")
    world.sync()
    assert seen("C0TEAM") and "Subscribed" not in bot.say("subscribe bakery").text
    bot.restart("")
    assert not seen("C0GENERAL") and "twig" not in slack.open_home().text and slack.posts() == []
    assert "twig" not in bot.say("track acme/bakery as copy", **ADMIN).text
    bot.restart("apps: [{name: bakery, channels: all}]")
    assert seen("C0GENERAL")
    (answer,) = slack.thread(slack.mention("when was the lid rattle fixed?", user="U0VISITOR"))
    assert ("twig" in answer.text) != private


def test_a_project_that_someone_follows_is_public_but_a_limited_apps_pin_on_it_is_not(world, bot, slack):
    bot.restart(LIMITED)
    world.track()
    assert "Subscribed" in bot.say("follow acme/twig").text
    bot.say("subscribe bakery", channel="C0TEAM")
    world.release("twig", "3.2.0")
    world.sync()
    assert ["bakery" in slack.posts(channel)[0].text for channel in ("C0TEAM", "C0GENERAL")] == [True, False]


def test_a_pin_of_an_unknown_project_says_how_to_follow_it(widget):
    unknown = widget.say("we use Zeppelin 2.27.3", **ADMIN)
    assert "nothing was pinned" in unknown.text and "follow owner/repo" in unknown.text
    assert "Widget" not in unknown.text and not unknown.buttons
    widget.press(widget.say("we use Widgit 1.0.0", **ADMIN), "Pin Widget 1.0.0", **ADMIN)
    assert [pin.version for pin in widget.kb.dependencies().pins("Widget")] == ["1.0.0"]


def test_status_and_the_home_tab_give_no_all_clear_over_a_hidden_package(world, bot, slack):
    world.osv.advise("GHSA-aaaa-bbbb-cccc", "twig-core", fixed="3.1.0")
    world.track()
    bot.restart("projects: [{name: twig, channels: [C0TEAM]}]")
    for shown in (bot.say("status").text, str(slack.open_home())):
        assert "Some packages are left out" in shown
        assert "twig" not in shown and "Nothing is known" not in shown
    assert "left out" not in bot.say("status", channel="C0TEAM").text


def test_the_home_tab_names_a_runtime_that_is_past_its_end(world, bot, slack, monkeypatch):
    world.bakery.files |= {"requirements.txt": "twig-core==3.1.0\n", ".python-version": "3.9.18"}
    with LocalEndOfLife() as eol:
        eol.add("python", "Python", {"3.9": "2025-10-31"})
        monkeypatch.setenv("EOL_API_URL", eol.api_url)
        bot.restart()
        world.track()
    shown = str(slack.open_home())
    assert "Python 3.9" in shown and "Nothing is known" not in shown

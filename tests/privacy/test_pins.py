"""Who sees the versions that apps are on, and the advisories against them."""

import asyncio

import pytest
from click.testing import CliRunner

from bot.cli import main
from bot.visibility import Reader

ADVISORY = "GHSA-aaaa-bbbb-cccc"
INDIRECT = "loom==1.0.0\n    # via -r requirements.in\ntwig-core==3.0.0\n    # via loom\n"
APPS = {"bakery": "", "dairy": "public: true", "payroll": "channels: [C0TEAM, C0JOINT]"}


@pytest.fixture
def start(index, osv, forge, bot, home):
    """Tracks a folder for each app. By default it pins twig-core 3.0.0."""
    twig = forge.repo("acme/twig")
    index.publish("loom", "1.0.0", date="2025-01-01")
    for version in ("3.0.0", "3.1.0"):
        twig.publish(f"v{version}", "- Added a pan.", date="2025-01-01")
        index.publish("twig-core", version, date="2025-01-01", links={"Source": twig.url})

    def track(apps, more="", **files):
        for app in apps:
            (home / app).mkdir()
            (home / app / "requirements.txt").write_text(files.get(app, "twig-core==3.0.0\n"))
        entries = "".join(f"  - {{name: {app}, track: {app}, {entry}}}\n" for app, entry in apps.items())
        bot.restart(f"apps:\n{entries}{more}")
        bot.services.tracker.sync()

    return track


@pytest.fixture
def advise(osv, bot):
    def publish():
        bot.announce()
        osv.advise(ADVISORY, "twig-core", fixed="3.1.0")
        bot.services.tracker.sync()
        bot.announce()

    return publish


def named(text):
    return {app for app in APPS if app in str(text)}


def test_pins_are_for_members_in_places_of_our_own(start, advise, bot, slack):
    channels = {"C0GENERAL": {"bakery", "dairy"}, "C0TEAM": set(APPS), "C0SHARED": set(), "C0JOINT": set()}
    start(APPS)
    for channel in channels:
        bot.say("subscribe all", channel=channel)
    advise()
    for channel, apps in channels.items():
        assert named(slack.messages(channel)) == apps, channel
        for user in ("U0MEMBER", "U0GUEST", "U0VISITOR"):
            for text in ("status", "what version of twig-core are we on?"):
                seen = named(bot.say(text, user=user, channel=channel))
                assert seen == (apps if user == "U0MEMBER" else set()), (channel, user, text)
    assert "none of our versions" in bot.say("do we have the pan?", user="U0GUEST").text
    assert named(slack.open_home()) == {"bakery", "dairy"}
    for seen in (
        slack.open_home("U0GUEST"),
        bot.say("are we vulnerable?", user="U0GUEST", channel="D0GUEST"),
    ):
        assert not named(seen) and "twig-core 3.0.0" not in str(seen) and ADVISORY not in str(seen)


@pytest.mark.parametrize(("reader", "apps"), [(Reader.MCP, {"bakery", "dairy"}), (Reader.OWNER, set(APPS))])
def test_mcp_says_when_it_leaves_an_app_out(start, bot, reader, apps):
    mcp = pytest.importorskip("mcp")
    from bot.mcp.tools import make_server

    async def status():
        async with mcp.Client(make_server(bot.services, reader)) as client:
            return (await client.call_tool("dependency_status", {})).structured_content

    start(APPS)
    result = asyncio.run(status())
    assert named(result) == apps
    assert ("--private" in str(result["remarks"])) == (reader is Reader.MCP)


def test_only_a_public_app_is_named_to_the_model(model, start, bot):
    start(APPS)
    for app in APPS:
        bot.say(f"twig: the pan clatters when {app} boils, is that sorted?")
    assert named(model.sent) == {"dairy"}


@pytest.mark.parametrize("entry", ["", "channels: [C0GENERAL]"])
def test_another_apps_limit_never_hides_an_apps_own_package(start, advise, bot, slack, entry):
    start({"payroll": "channels: [C0TEAM]", "bakery": entry}, bakery=INDIRECT)
    bot.say("subscribe bakery")
    advise()
    (post,) = slack.posts()
    assert ADVISORY in str(slack.messages()) and named(post) == {"bakery"}
    assert "twig-core" in bot.say("status bakery").text
    assert ("twig" in bot.say("which projects do you know?", channel="D0MEMBER").text) == (not entry)


def test_a_stated_pin_counts_as_a_use(start, bot):
    start({"payroll": "channels: [C0TEAM]"})
    assert "twig" not in bot.say("which projects do you know?").text
    bot.services.tracker.pin("twig", "3.0.0", hidden_apps=["payroll"])
    assert "twig 3.0.0" in bot.say("status").text


@pytest.mark.parametrize(
    ("channel", "more", "said"),
    [
        ("C0SHARED", "", "Advisories against our apps, and the versions that they are on, are withheld"),
        ("C0GENERAL", "projects: [{name: twig, channels: C0TEAM}]", "some packages of bakery are withheld"),
    ],
)
def test_subscriptions_and_doctor_say_what_is_withheld(start, bot, slack, channel, more, said):
    start({"bakery": ""}, f"subscriptions: [{{channel: {channel}, project: bakery}}]\n{more}")
    assert said in bot.say("subscriptions", channel=channel).text
    assert "withheld" not in bot.say("subscriptions", channel=channel, user="U0GUEST").text
    report = " ".join(CliRunner().invoke(main, ["doctor"], env=slack.environment()).stdout.split())
    assert said in report.partition(f"warning In {channel}:")[2]


def test_the_companys_own_package_is_not_named_to_the_model(model, start, bot, home):
    start({"dairy": "public: true"})
    lock = '[[package]]\nname = "oven-plans"\nversion = "1.0"\nsource = {registry = "http://127.0.0.1:1/own"}'
    (home / "dairy/requirements.txt").unlink()
    (home / "dairy/uv.lock").write_text(f"version = 1\n{lock}\n")
    bot.services.sources.add("acme/twig", defer_history=True)
    bot.services.tracker.sync()
    for name in ("oven_plans", "the kettle"):
        bot.say(f"twig: the pan clatters when {name} boils, is that sorted?")
    assert "kettle" in model.sent and "oven" not in model.sent

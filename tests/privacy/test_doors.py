"""Every door, against every level and every audience: the table in docs/privacy.md."""

import asyncio
import json

import pytest
from click.testing import CliRunner

from bot.cli import main
from bot.visibility import Reader

NAMED = "[C0TEAM, C0JOINT]"
# How each project comes to be, and its entry in relbot.yaml. Each has its own word in its notes.
PROJECTS = {
    "aspen": ("public repository", ""),
    "birch": ("file", "public: true"),
    "cedar": ("file", ""),
    "elder": ("private repository", ""),
    "hazel": ("private repository", "channels: all"),
    "larch": ("private repository", f"channels: {NAMED}"),
    "maple": ("public repository", f"channels: {NAMED}"),
    "rowan": ("file", f"channels: {NAMED}, public: true"),
}
PUBLIC, INTERNAL, OPENED, LIMITED = {"aspen", "birch"}, {"cedar"}, {"hazel"}, {"larch", "maple", "rowan"}
OURS = PUBLIC | INTERNAL | OPENED
AUDIENCES = {
    ("U0MEMBER", "C0GENERAL"): OURS,
    ("U0MEMBER", "D0MEMBER"): OURS,
    ("U0MEMBER", "C0TEAM"): OURS | LIMITED,
    ("U0MEMBER", "C0SHARED"): PUBLIC,
    ("U0MEMBER", "C0JOINT"): PUBLIC | LIMITED,
    ("U0GUEST", "C0GENERAL"): PUBLIC,
    ("U0GUEST", "D0GUEST"): PUBLIC,
    ("U0GUEST", "C0TEAM"): PUBLIC | LIMITED,
    ("U0VISITOR", "C0SHARED"): PUBLIC,
    ("U0VISITOR", "D0VISITOR"): PUBLIC,
    ("U0VISITOR", "C0JOINT"): PUBLIC | LIMITED,
}
CONFIG = "projects:\n" + "".join(f"  - {{name: {name}, {entry}}}\n" for name, (_, entry) in PROJECTS.items())


def quoted(text):
    return {name for name in PROJECTS if f"{name[::-1]} valve" in str(text)}


def named(text):
    return {name for name in PROJECTS if name in str(text)}


def question(name):
    return f"what's new in {name} 1.0.0?"


@pytest.fixture
def release(bot, forge, home):
    """Publishes a version of every project, and reads it."""
    repos = {
        name: forge.repo(f"acme/{name}", private=kind.startswith("private"))
        for name, (kind, _) in PROJECTS.items()
        if kind != "file"
    }

    def publish(version):
        for name in PROJECTS:
            notes = f"- Fixed the {name[::-1]} valve of the door."
            if name in repos:
                repos[name].publish(f"v{version}", notes)
                bot.services.sources.add(f"acme/{name}", defer_history=True)
            else:
                (home / f"{version}.md").write_text(f"## {version}\n{notes}\n")
                bot.kb.ingest([home / f"{version}.md"], name)

    publish("1.0.0")
    bot.restart(CONFIG)
    return publish


def test_answers_in_slack(release, bot, slack):
    def command(text, user, channel):
        return bot.say(text, user=user, channel=channel)

    def message(text, user, channel):
        if channel.startswith("D"):
            slack.dm(text, user=user)
            return slack.messages(channel)[-1]
        return slack.thread(slack.mention(text, user=user, channel=channel))

    def shortcut(text, user, channel):
        return slack.shortcut({"text": text}, user=user, channel=channel).reply()

    for (user, channel), expected in AUDIENCES.items():
        for door in (command, message, shortcut):
            where = (door.__name__, user, channel)
            bot.clock.now += 60  # so that nobody is asking too fast
            assert quoted([door(question(name), user, channel) for name in PROJECTS]) == expected, where
            assert named(door("which projects do you know?", user, channel)) == expected, where
        assert named([command(text, user, channel) for text in ("help", "latest cedr")]) <= expected


def test_buttons_answer_for_whoever_presses_them_and_where(release, bot):
    answers = [bot.say(question(name), channel="C0TEAM") for name in PROJECTS]
    for (user, channel), expected in AUDIENCES.items():
        bot.clock.now += 60
        moved = [type(answer)(answer, channel=channel) for answer in answers]
        shared = [bot.press(each, "Share in channel", user=user) for each in moved if quoted(each)]
        # A command also works in a DM between two people, and Slack does not say who the other is.
        assert quoted(shared) == (PUBLIC if channel.startswith("D") else expected), (user, channel)


def test_an_answer_that_cannot_be_shared_is_not_swapped_for_another(release, bot):
    reply = bot.press(bot.say(question("cedar"), channel="D0TWOPEOPLE"), "Share in channel")
    assert reply["ephemeral"] and "for our own people" in reply.text


def test_posts_and_watches(release, bot, slack):
    expected = {channel: names for (user, channel), names in AUDIENCES.items() if user == "U0MEMBER"}
    for channel in expected:
        bot.say("subscribe all", channel=channel)
    for text in ("subscribe all", "watch valve"):
        bot.say(text, user="U0OTHER", channel="D0OTHER")
    slack.api.users["U0OTHER"]["is_restricted"] = True
    release("1.1.0")
    bot.announce()
    posted = {channel: quoted(slack.messages(channel)) for channel in (*expected, "D0OTHER")}
    assert posted == expected | {"D0OTHER": PUBLIC}


def test_the_home_tab(release, slack):
    seen = {user: named(slack.open_home(user)) for user in ("U0MEMBER", "U0GUEST", "U0VISITOR")}
    assert seen == {"U0MEMBER": OURS, "U0GUEST": PUBLIC, "U0VISITOR": PUBLIC}


def test_someone_whom_slack_will_not_vouch_for_is_a_guest(release, bot, slack):
    slack.fail("users.info", "internal_error")
    assert named(bot.say("which projects do you know?")) == PUBLIC
    assert named(bot.say("which projects do you know?")) == OURS


@pytest.mark.parametrize(("setting", "expected"), [("false", PUBLIC), ("true", set(PROJECTS))])
def test_the_language_model(model, release, bot, setting, expected):
    bot.restart(f"{CONFIG}language_model: {{send_private: {setting}}}")
    for name in PROJECTS:
        vague = f"{name}: the door clatters when it boils, is that sorted?"
        CliRunner().invoke(main, ["ask", vague], catch_exceptions=False)
        bot.say(vague, channel="C0TEAM")
        bot.say(vague, user="U0GUEST")
    assert quoted(model.sent) == named(model.sent) == expected


@pytest.mark.parametrize(
    ("reader", "expected"), [(Reader.MCP, PUBLIC | INTERNAL), (Reader.OWNER, set(PROJECTS))]
)
def test_mcp(release, bot, reader, expected):
    mcp = pytest.importorskip("mcp")
    from bot.mcp.tools import make_server

    release("1.1.0")
    calls = {
        "ask": [{"question": question(name)} for name in PROJECTS],
        "search": [{"query": "door valve"}],
        "changes": [{"project": name, "from_version": "1.0.0"} for name in PROJECTS],
        "upgrade_plan": [{"project": name, "from_version": "1.0.0"} for name in PROJECTS],
        "projects": [{}],
    }

    async def results():
        async with mcp.Client(make_server(bot.services, reader)) as client:
            return {
                tool: [(await client.call_tool(tool, each)).structured_content for each in arguments]
                for tool, arguments in calls.items()
            }

    got = asyncio.run(results())
    assert [quoted(got[tool]) for tool in ("ask", "search", "changes")] == [expected] * 3
    assert named(got["upgrade_plan"]) == named(got["projects"]) == expected


def test_the_terminal_sees_all_and_says_each_level(release):
    listed = json.loads(CliRunner().invoke(main, ["projects", "--json"]).stdout)["projects"]
    levels = dict.fromkeys(PROJECTS, "private") | dict.fromkeys(PUBLIC, "public") | {"cedar": "internal"}
    assert {each["name"]: each["visibility"] for each in listed} == levels


def test_the_bundled_examples_are_public(bot):
    assert "Transformer Engine" in bot.say("which projects do you know?", user="U0GUEST").text


def test_whoever_is_shown_less_is_told_why(release, bot):
    assert "Ask me in a DM" in bot.say(question("cedar"), channel="C0SHARED").text
    assert "Ask me in a DM" in bot.say("subscribe cedar", channel="C0SHARED").text
    assert "see only public projects" in bot.say(question("cedar"), user="U0GUEST").text
    assert "Only public" not in bot.say(question("elder")).text


def test_a_channel_that_becomes_shared_is_told_what_stops_and_can_leave_it(release, bot, slack):
    bot.say("subscribe cedar")
    assert "withheld" not in bot.say("subscriptions").text
    slack.api.channels["C0GENERAL"].shared = True
    bot.clock.now += 60
    told = slack.thread(slack.mention("subscriptions"))
    assert "not public are withheld: the channel is shared" in told[0].text and not named(told)
    assert bot.say("unsubscribe cedar").text.startswith("Unsubscribed from cedar.")


def test_a_group_dm_of_our_own_people_is_not_shared(release, bot, slack):
    slack.api.channels["C0TRIO"] = type(slack.api.channels["C0TEAM"])(group_dm=True)
    assert named(bot.say("which projects do you know?", channel="C0TRIO")) == OURS

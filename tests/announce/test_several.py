"""Commands that take several projects, or all of them; aliases; and lists that page."""

import pytest

from knowledge import Entry, Kind
from tests.fakes.slack_bot import announced

NAMES = ("Gadget", "Gear Box", "Widget")


@pytest.fixture
def three(widget):
    for name in NAMES[:2]:
        widget.publish("1.0.0", "added: A start", project=name, history=True)
    return widget


@pytest.mark.parametrize(
    "words",
    [
        "Widget, Gear Box, Gadget minor",
        "widget,gear box,gadget, minor",
        "to Widget, Gear Box, and Gadget minor and up",
        "Widget Gear Box Gadget minor",
        "Widget & Gear Box & Gadget & Widget minor",
    ],
)
def test_subscribe_takes_several_projects(three, words):
    assert three.say(f"subscribe {words}").text.startswith("Subscribed to Widget, Gear Box and Gadget: minor")
    assert three.say("subscriptions").text.splitlines()[1:] == [
        f"{n}: minor and major releases" for n in NAMES
    ]


@pytest.mark.parametrize("words", ["Widget, Gadgte security", "Widget and Gadgte", "Widget, acme/other"])
def test_one_unknown_name_subscribes_to_none(three, words):
    assert "Subscribed" not in three.say(f"subscribe {words}").text
    assert "Nothing is announced" in three.say("subscriptions").text


def test_commas_and_slashes_in_filters_name_no_project(three):
    said = three.say("subscribe Widget, Gadget security/breaking component:a,b daily Europe/Berlin").text
    assert "Widget and Gadget: stable releases with security fixes or breaking changes for a or b" in said


def test_unsubscribe_takes_several_projects(three):
    three.say("subscribe Widget, Gear Box")
    said = three.say("unsubscribe Widget, Gear Box and Gadget").text
    assert said == "Unsubscribed from Widget and Gear Box. There is no subscription to Gadget here."


def test_follow_takes_several_repositories_and_reports_each_failure(widget, forge):
    for name in ("acme/lever", "acme/crank"):
        forge.repo(name).publish("v1.0.0", "- A start")
    said = widget.say("follow acme/lever, acme/gone acme/crank and Widget security").text
    assert "Subscribed to lever, crank and Widget: stable releases with security fixes" in said
    assert "Could not follow acme/gone" in said


@pytest.mark.parametrize("declared", [False, True])
def test_all_covers_later_projects_but_not_hidden_ones(widget, slack, declared):
    config = "projects: [{name: Stealth, channels: [C0TEAM]}]\n"
    widget.restart(
        config + declared * "subscriptions: [{channel: C0GENERAL, project: all, filters: security}]"
    )
    assert declared or "added later" in widget.say("subscribe all security").text
    for name in ("Gadget", "Stealth"):
        widget.publish("1.0.0", "security: An old hole", project=name, history=True)
    for name in ("Gadget", "Stealth", "Widget"):
        widget.publish("1.0.1", "security: A hole", project=name)
        widget.publish("1.0.2", "fixed: A leak", project=name)
    widget.announce()
    assert announced(slack) == ["Gadget 1.0.1", "Widget 1.0.1"]
    assert "all projects: stable releases with security fixes" in widget.say("subscriptions").text


def test_a_release_that_two_subscriptions_want_is_posted_once_for_both(widget, slack):
    widget.say("subscribe all security")
    widget.say("subscribe Widget breaking weekly")
    widget.publish("2.0.0", "security: A hole", "breaking: No more cranks", "fixed: A leak")
    widget.announce()
    (post,) = slack.posts()
    widget.announce(after=8 * 86_400)
    assert "A hole" in post.text and "cranks" in post.text and "leak" not in post.text
    assert slack.posts() == [post]


def test_ending_one_project_or_the_subscription_to_all_projects(three):
    three.say("subscribe all security")
    three.say("subscribe Widget, Gadget")
    assert "Still covered here by the subscription to all projects" in three.say("unsubscribe Widget").text
    assert three.say("unsubscribe all projects").text == "Unsubscribed from all projects."
    assert three.say("subscriptions").text == "Announced here:\nGadget: stable releases"


@pytest.mark.parametrize("words", ["Gear Box gbx", "Gear Box as gbx", "gbx for Gear Box", "gbx = gear box"])
def test_an_alias_names_the_project_from_then_on(three, words):
    assert three.say(f"alias {words}").text == "Gear Box now also goes by gbx."
    assert "Gear Box" in three.say("latest gbx").text
    assert "also goes by gbx" in three.say("alias Gear Box").text
    assert "not an alias" in three.say("unalias Gear Box").text
    assert "no longer goes by" in three.say("unalias GBX").text
    assert "no other name" in three.say("alias Gear Box").text


def test_an_alias_takes_no_name_in_use_and_needs_the_right_to_follow(three):
    for name in ("Gadget", "GB", "security"):
        assert "already means" in three.say(f"alias Widget as {name}").text
    three.kb.own.projects.set_public("Widget", public=True)
    assert "change nothing" in three.say("alias Widget as wdg", user="U0GUEST").text
    assert "👍" in three.say("alias support in Widget").buttons
    assert [project.aliases for project in three.kb.projects()] == [(), (), ()]


@pytest.mark.parametrize("words", ["cve", "CVEs", "security", "vulnerabilities in Widget"])
def test_a_watch_for_cve_fires_on_any_security_fix(widget, slack, words):
    assert "any security fixes" in widget.say(f"watch {words}").text
    widget.publish("1.0.1", "fixed: A leak")
    widget.publish("1.0.2", "security: A hole", "fixed: A drip")
    widget.publish("1.0.3", Entry(Kind.CHANGED, "Tokens are checked", refs=("GHSA-aaaa-bbbb-cccc",)))
    widget.announce()
    posts = slack.posts("D0MEMBER")
    assert [post["text"][:12] for post in posts] == ["Widget 1.0.2", "Widget 1.0.3"] and "drip" not in posts[
        0
    ].text


def test_subscriptions_page(bot):
    for number in range(60):
        bot.publish("1.0.0", "added: A start", project=f"Maker{number:02}", history=True)
    bot.say("subscribe " + ", ".join(project.name for project in bot.kb.projects()))
    pages = [bot.say("subscriptions")]
    while "More" in pages[-1].buttons:
        pages.append(bot.press(pages[-1], "More"))
    everything = "".join(page.text for page in pages)
    assert "Showing 1–25 of 60" in pages[0].text
    assert all(everything.count(f"Maker{number:02}:") == 1 for number in range(60))

import datetime as dt
import threading
import time
from itertools import pairwise

import pytest

from bot.slack.delivery import PAUSE_SECONDS
from tests.fakes.slack import wait_for
from tests.fakes.slack_bot import announced

MANY = [f"fixed: Fixed leak number {n}." for n in range(30)]


@pytest.fixture
def subscribed(widget):
    widget.say("subscribe Widget")
    return widget


def test_the_post_is_short_and_puts_what_is_urgent_first(subscribed, slack):
    notes = [
        *MANY,
        "added: A lever <!channel>",
        "breaking: No more cranks",
        "security: A hole",
        "docs: A typo",
    ]
    subscribed.publish("1.1.0", *notes, date=dt.date(2031, 3, 5))
    subscribed.announce()
    (post,) = slack.posts()
    assert post.text.splitlines()[:6] == [
        "Widget 1.1.0 · 5 March 2031",
        "1 security fix · 1 breaking change · 1 addition · 30 fixes · 1 other",
        "Security",
        "A hole",
        "Breaking changes",
        "No more cranks",
    ]
    assert (
        post.links["Widget 1.1.0"] == "https://example.test/Widget/1.1.0"
        and "29 more in the thread" in post.text
    )
    everything = "\n".join(message.text for message in slack.messages())
    assert all(everything.count(note.partition(": ")[2]) == 1 for note in notes)


def test_endless_notes_end_in_a_link_after_three_replies(subscribed, slack):
    subscribed.publish("1.1.0", *(f"fixed: Leak {n} " + "drip " * 150 for n in range(300)))
    subscribed.announce()
    replies = slack.thread(slack.posts()[0])
    listed = sum(reply.text.count("Leak") for reply in replies)
    assert f"295 more, {listed - 5} of them in the thread" in slack.posts()[0].text
    assert len(replies) == 3 and replies[-1].text.endswith(
        "release?”\n<https://example.test/Widget/1.1.0|Release notes>"
    )


def test_edits_and_yanks_update_the_post_and_its_thread_in_place(subscribed, slack):
    subscribed.publish("1.1.0", "fixed: A leek")
    subscribed.announce()
    subscribed.publish("1.1.0", *MANY)
    subscribed.announce()
    assert "leek" not in slack.posts()[0].text and len(slack.messages()) == 2
    subscribed.publish("1.1.0", *MANY[:2], yanked=True)
    subscribed.announce()
    (post,) = slack.messages()
    assert "yanked" in post.text and post["edits"] == 2


def test_a_post_that_someone_deleted_is_left_deleted(subscribed, slack):
    subscribed.publish("1.1.0", "fixed: A leek")
    subscribed.announce()
    slack.api.channels["C0GENERAL"].messages.clear()
    subscribed.publish("1.1.0", "fixed: A leak")
    subscribed.publish("1.2.0", "fixed: A drip")
    subscribed.announce()
    assert announced(slack) == ["Widget 1.2.0"]


def test_a_promoted_prerelease_reaches_stable_channels_then(subscribed, slack):
    subscribed.say("subscribe Widget prereleases", channel="C0TEAM")
    subscribed.publish("1.1.0", "fixed: A leak", prerelease=True)
    subscribed.announce()
    assert slack.posts() == [] and "pre-release" in slack.posts("C0TEAM")[0].text
    subscribed.publish("1.1.0", "fixed: A leak")
    subscribed.announce()
    assert [post.text for post in slack.posts()] == [post.text for post in slack.posts("C0TEAM")] != []


def test_notes_that_come_after_the_tag_can_still_match_a_filter(widget, slack):
    widget.say("subscribe Widget security")
    widget.publish("1.0.1")
    widget.announce()
    widget.publish("1.0.1", "security: A hole", "fixed: A leak")
    widget.announce()
    (post,) = slack.posts()
    assert "A hole" in post.text and "leak" not in post.text and "Only security fixes" in post.text


def test_subscribing_history_and_edits_of_it_announce_nothing(widget, slack):
    widget.publish("1.1.0", "fixed: A leak")
    widget.say("subscribe Widget")
    widget.publish("1.1.0", "fixed: A leak, retold")
    widget.publish("1.2.0", "fixed: From a new source", history=True)
    widget.publish(None, "fixed: Not out yet")
    widget.announce()
    assert slack.messages() == []


def test_what_came_out_while_it_was_down_is_announced_in_order_and_paced(subscribed, slack):
    for day, version in enumerate(("1.1.0", "2.0.0", "1.1.1"), start=1):
        subscribed.publish(version, *MANY, date=dt.date(2031, 3, day))
    subscribed.restart()
    for _ in range(16):
        subscribed.tick(0.5)
    assert announced(slack) == ["Widget 1.1.0", "Widget 1.1.1", "Widget 2.0.0"]
    assert slack.messages()[:3] == slack.posts() and len(slack.messages()) == 6
    assert min(later - earlier for earlier, later in pairwise(slack.called("chat.postMessage"))) >= 1


def test_a_large_backlog_becomes_one_summary(subscribed, slack):
    for minor in range(1, 51):
        subscribed.publish(f"1.{minor}.0", "security: A hole" if minor == 7 else "fixed: A leak")
    subscribed.announce()
    (post,) = slack.posts()
    assert (
        "Widget · 50 releases, 1.1.0 to 1.50.0" in post.text
        and "Widget 1.7.0 · Security: A hole" in post.text
    )
    assert sum(len(reply.links) for reply in slack.thread(post)) == 50


@pytest.mark.parametrize("fault", ["lost", "internal_error", "dropped", 500, 429, "service_unavailable"])
@pytest.mark.parametrize("channel", ["C0TEAM", "D0MEMBER"])
def test_a_post_and_its_reply_each_arrive_once_whatever_the_fault(widget, slack, fault, channel):
    widget.say("subscribe Widget", channel=channel)
    widget.publish("1.1.0", *MANY)
    outcomes = iter([fault, None, fault] if fault not in ("lost", "internal_error") else [fault, fault])
    slack.chaos = lambda method: next(outcomes, None) if method == "chat.postMessage" else None
    widget.tick()
    widget.restart()
    widget.announce()
    assert [message["text"] for message in slack.messages(channel)] == [
        "Widget 1.1.0 · 30 fixes",
        "More from Widget 1.1.0",
    ]


def test_a_lost_post_is_found_deep_in_a_busy_history_through_faults(subscribed, slack):
    subscribed.publish("1.1.0", "fixed: A leak")
    slack.fail("chat.postMessage", "lost")
    subscribed.tick()
    for _ in range(40):
        slack.api.call("chat.postMessage", {"channel": "C0GENERAL", "text": "chatter"})
    slack.api.history_page = 15
    outcomes = iter([None, 429, None, 500])
    slack.chaos = lambda method: next(outcomes, None)
    subscribed.announce()
    assert announced(slack).count("Widget 1.1.0") == 1 and len(slack.called("conversations.history")) == 5


def test_without_the_history_scope_a_doubtful_post_is_sent_again(subscribed, slack):
    slack.api.scopes.remove("channels:history")
    subscribed.publish("1.1.0", "fixed: A leak")
    slack.fail("chat.postMessage", "lost")
    subscribed.announce()
    assert announced(slack) == ["Widget 1.1.0"] * 2


def test_retry_after_is_obeyed_in_every_channel_and_across_a_restart(subscribed, slack):
    slack.retry_after = 120
    slack.fail("chat.postMessage", 429)
    subscribed.publish("1.1.0", "fixed: A leak")
    subscribed.tick()
    subscribed.restart()
    subscribed.say("subscribe Widget", channel="C0TEAM")
    subscribed.publish("1.2.0", "fixed: A leak")
    subscribed.tick(119)
    assert len(slack.called("chat.postMessage")) == 1
    subscribed.announce(after=1)
    assert (len(slack.posts()), len(slack.posts("C0TEAM"))) == (2, 1)


def test_faults_are_retried_ever_more_slowly_and_shown(subscribed, slack):
    slack.fail("chat.postMessage", "service_unavailable", times=5)
    subscribed.publish("1.1.0", "fixed: A leak")
    for _ in range(50):
        subscribed.tick(1)
    assert "keeps failing (service_unavailable)" in subscribed.say("subscriptions").text
    assert [later - earlier for earlier, later in pairwise(slack.called("chat.postMessage"))] == [
        3,
        6,
        12,
        24,
    ]


def test_a_dead_channel_is_paused_says_why_and_resumes_on_invitation(subscribed, slack):
    slack.api.channels["C0GENERAL"].member = False
    subscribed.publish("1.1.0", "fixed: A leak")
    subscribed.announce()
    subscribed.announce(after=PAUSE_SECONDS)
    assert len(slack.called("chat.postMessage")) == 2
    assert "paused. I am not in this channel. Invite me" in subscribed.say("subscriptions").text
    slack.api.channels["C0GENERAL"].member = True
    slack.event({"type": "member_joined_channel", "user": "U0BOT", "channel": "C0GENERAL"})
    subscribed.tick()
    assert announced(slack) == ["Widget 1.1.0"] and "paused" not in subscribed.say("subscriptions").text


def test_a_channel_that_hangs_holds_up_no_other(subscribed, slack):
    subscribed.say("subscribe Widget", channel="C0TEAM")
    slack.fail("chat.postMessage", release := threading.Event(), channel="C0GENERAL")
    for version in ("1.1.0", "1.2.0"):
        subscribed.publish(version, "fixed: A leak")

    def both_arrive():
        subscribed.clock.now += 1
        subscribed.announcer.tick()
        return len(slack.posts("C0TEAM")) == 2

    wait_for(both_arrive)
    assert slack.posts() == []
    release.set()
    subscribed.announce()
    assert announced(slack) == ["Widget 1.1.0", "Widget 1.2.0"]


def test_refused_blocks_are_replaced_by_text(subscribed, slack):
    slack.fail("chat.postMessage", "invalid_blocks")
    subscribed.publish("1.1.0", *MANY)
    subscribed.announce()
    assert [message.text for message in slack.messages()] == ["Widget 1.1.0 · 30 fixes"]


def test_unsubscribing_withdraws_what_is_waiting(subscribed, slack):
    slack.fail("chat.postMessage", "service_unavailable")
    for version in ("1.1.0", "1.2.0"):
        subscribed.publish(version, "fixed: A leak")
    subscribed.tick()
    subscribed.say("unsubscribe Widget")
    subscribed.announce()
    assert slack.posts() == []


def test_a_second_announcer_sends_nothing_until_the_first_has_gone(subscribed, slack):
    subscribed.tick()
    first, subscribed.announcer = (
        subscribed.announcer,
        subscribed.new_announcer(),
    )
    subscribed.publish("1.1.0", "fixed: A leak")
    subscribed.tick()
    assert slack.posts() == []
    first.close(time.monotonic() + 30)
    subscribed.tick()
    assert announced(slack) == ["Widget 1.1.0"]


def test_a_channel_recovers_within_half_a_minute_of_a_long_run_of_failures(widget, slack):
    widget.say("subscribe Widget")
    slack.fail("chat.postMessage", "service_unavailable", times=8)
    widget.publish("1.1.0", "fixed: A leak.")
    for _ in range(8):
        widget.tick(31)
    assert slack.posts() == []
    widget.tick(31)
    assert len(slack.posts()) == 1

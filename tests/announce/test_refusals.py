"""Refusals that Slack gives for no reason that relbot knows."""

import math

import pytest

from bot.doctor.database import check_outbox
from bot.slack.delivery import REFUSAL_WAITS
from tests.fakes.slack_bot import announced

MANY = [f"fixed: Fixed leak number {n}." for n in range(30)]
TRIES = len(REFUSAL_WAITS) + 1


@pytest.fixture
def subscribed(widget):
    widget.say("subscribe Widget")
    return widget


def a_day_passes(bot):
    for _ in range(8):
        bot.announce(after=3 * 3600)


def test_a_post_gets_a_few_tries_is_shown_and_can_be_retried(subscribed, slack):
    slack.fail("chat.postMessage", "access_denied", times=math.inf)
    subscribed.publish("1.1.0", "fixed: A leak")
    subscribed.tick()
    assert "refused 1 announcement (access_denied). I will try again" in subscribed.say("subscriptions").text
    a_day_passes(subscribed)
    assert len(slack.called("chat.postMessage")) == TRIES and not slack.called("conversations.history")
    assert "stopped trying" in subscribed.say("subscriptions").text
    level, text = next(check_outbox(subscribed.kb))
    assert level == "fault" and "C0GENERAL" in text and "access_denied" in text
    slack.faults.clear()
    subscribed.say("subscribe Widget")
    subscribed.announce()
    assert announced(slack) == ["Widget 1.1.0"] and "refused" not in subscribed.say("subscriptions").text


def test_tries_that_are_given_back_during_a_step_stay_given_back(subscribed, slack):
    slack.fail("chat.postMessage", "access_denied", times=math.inf)
    subscribed.publish("1.1.0", "fixed: A leak")
    subscribed.tick()
    outbox = subscribed.services.outbox
    subscribed.clock.now += REFUSAL_WAITS[0]
    under_way = outbox.next_for("C0GENERAL")
    outbox.resume("C0GENERAL")
    outbox.note_refusal(under_way, "access_denied", 0)
    assert outbox.next_for("C0GENERAL").refusals == 1


def test_an_archived_channels_edit_is_given_up(subscribed, slack):
    subscribed.publish("1.1.0", "fixed: A leek")
    subscribed.announce()
    slack.api.channels["C0GENERAL"].archived = True
    subscribed.publish("1.1.0", "fixed: A leak")
    a_day_passes(subscribed)
    assert len(slack.called("chat.update")) == TRIES
    assert "an edit or a reply to 1 announcement (is_inactive)" in subscribed.say("subscriptions").text


@pytest.mark.parametrize("fault", ["is_inactive", "update_failed", 500])
def test_an_edit_that_keeps_failing_starves_no_later_thread(subscribed, slack, fault):
    subscribed.publish("1.1.0", "fixed: A leek")
    subscribed.announce()
    slack.fail("chat.update", fault, times=math.inf)
    subscribed.publish("1.1.0", "fixed: A leak")
    subscribed.publish("1.2.0", *MANY)
    for _ in range(4):
        subscribed.tick(3)
    assert len(slack.thread(slack.posts()[1])) == 1


def test_a_history_that_cannot_be_read_does_not_hold_a_doubtful_post_for_ever(subscribed, slack):
    slack.fail("chat.postMessage", "dropped")
    slack.fail("conversations.history", "channel_is_limited_access", times=math.inf)
    subscribed.publish("1.1.0", "fixed: A leak")
    subscribed.announce()
    assert announced(slack) == ["Widget 1.1.0"]

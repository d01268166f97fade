"""Releases that must reach a channel once and at the right time, from a forge and through a fast clock."""

import datetime as dt

import pytest

from bot.slack import app
from tests.fakes.slack_bot import announced

DAY = 86_400
SECURITY = "### Security\n- **BREAKING:** Unsigned tokens are refused (CVE-2031-1234)."
LOG = "\n## 3.1.0 - 2031-01-10\n- Fixed the lid rattle.\n\n## 3.0.0 - 2030-11-01\n- Added a pan.\n"
TODAY = "2031-03-05"


@pytest.fixture
def twig(forge):
    repo = forge.repo("acme/twig")
    repo.publish("v3.1.0", "- Fixed the lid rattle.", date="2031-01-10")
    return repo


def sync(bot):
    assert [report.error for report in bot.services.sources.sync(full=True)] == [None]
    bot.announce()


def test_a_breaking_change_in_a_release_candidate_is_announced_with_the_final(bot, slack, twig):
    bot.say("follow acme/twig breaking")
    twig.publish("v4.0.0rc1", "### Breaking\n- Square lids no longer fit.", date=TODAY, prerelease=True)
    sync(bot)
    twig.publish("v4.0.0", "### Fixed\n- Fixed the spout drip.", date=TODAY)
    sync(bot)
    assert announced(slack) == ["twig 4.0.0"] and "Square lids" in slack.posts()[0].text


@pytest.mark.parametrize("kind", ["security", "breaking"])
def test_a_security_fix_marked_as_breaking_is_both(bot, slack, twig, kind):
    bot.say(f"follow acme/twig {kind}")
    twig.publish("v3.2.0", SECURITY, date=TODAY)
    sync(bot)
    assert announced(slack) == ["twig 3.2.0"]


def test_a_heading_in_the_future_does_not_silence_a_backport(bot, slack, twig):
    twig.files["CHANGELOG.md"] = "## 4.0.0 - 2036-12-01\n- Added a whistle.\n" + LOG
    bot.say("follow acme/twig")
    twig.publish("v3.1.1", SECURITY, date=TODAY)
    sync(bot)
    assert announced(slack) == ["twig 3.1.1"]


def test_a_heading_written_before_its_release_is_announced_when_that_comes(bot, slack, twig):
    twig.files["CHANGELOG.md"] = "## 4.0.0\n- Added a whistle.\n" + LOG
    bot.say("follow acme/twig")
    sync(bot)
    assert announced(slack) == []
    twig.files["CHANGELOG.md"] = f"## 4.0.0 - {TODAY}\n- Added a whistle.\n" + LOG
    twig.publish("v4.0.0", "- Added a whistle.", date=TODAY)
    sync(bot)
    assert announced(slack) == ["twig 4.0.0"]


def retag(repo, old, new, notes):
    repo.releases[:] = [each for each in repo.releases if each["tag"] != old]
    repo.tags = {name: day for name, day in repo.tags.items() if name != old}
    repo.publish(new, notes, date=TODAY)


def test_a_prerelease_that_is_made_again_as_stable_is_announced(bot, slack, twig):
    bot.say("follow acme/twig")
    twig.publish("3.2.0", "- Added a whistle.", date=TODAY, prerelease=True)
    sync(bot)
    retag(twig, "3.2.0", "v3.2.0", "- Added a whistle.")
    sync(bot)
    assert announced(slack) == ["twig 3.2.0"]


def test_a_renamed_version_corrects_its_post(bot, slack, twig):
    bot.say("follow acme/twig")
    twig.publish("v32.0", "- Added a whistle.", date=TODAY)
    sync(bot)
    retag(twig, "v32.0", "v3.2.0", "- Added a whistle.")
    sync(bot)
    assert announced(slack) == ["twig 3.2.0"] and slack.posts()[0]["edits"] == 1


def test_a_release_that_is_deleted_says_so_in_its_post(widget, slack):
    widget.say("subscribe Widget")
    widget.publish("1.1.0", "fixed: A leak")
    widget.announce()
    widget.kb.own.withdraw("Widget", ["notes/1.1.0"])
    widget.announce()
    assert "withdrawn" in slack.posts()[0].text and slack.posts()[0].styled("strike") == ["Widget 1.1.0"]


def test_release_pages_made_today_for_old_tags_are_not_news(bot, slack, twig):
    twig.tag("v3.0.0", "2030-11-01")
    bot.say("follow acme/twig")
    twig.publish("v3.0.0", "- Added a pan.", date=TODAY)
    twig.tag("v3.0.0", "2030-11-01")
    sync(bot)
    assert announced(slack) == []


def test_a_clock_that_was_fast_mutes_no_channel(widget, slack, clock):
    widget.say("subscribe Widget")
    right, clock.now = clock.now, clock.now + 400 * DAY
    slack.fail("chat.postMessage", 429)
    for version in ("1.1.0", "1.2.0"):
        widget.publish(version, "fixed: A leak")
    widget.tick()
    clock.now = right
    widget.announce()
    assert announced(slack) == ["Widget 1.1.0", "Widget 1.2.0"]


def test_a_digest_that_a_fast_clock_scheduled_comes_at_its_next_true_time(widget, slack, clock):
    widget.say("subscribe Widget daily 13:00")
    right, clock.now = clock.now, clock.now + 400 * DAY
    widget.publish("1.1.0", "fixed: A leak", date=dt.date(2031, 3, 5))
    widget.tick()
    clock.now = right
    widget.restart()
    widget.tick()
    widget.tick(3599)
    assert slack.posts() == []
    widget.tick(1)
    assert len(slack.posts()) == 1


def test_a_post_lost_under_a_fast_clock_is_still_found(widget, slack, clock):
    widget.say("subscribe Widget")
    right, clock.now = clock.now, clock.now + 400 * DAY
    slack.api.clock = lambda: right
    slack.fail("chat.postMessage", "lost")
    widget.publish("1.1.0", "fixed: A leak")
    widget.tick()
    clock.now = right + 1000
    widget.announce()
    assert announced(slack) == ["Widget 1.1.0"]


def test_a_clock_that_was_fast_mutes_no_person(widget, slack, clock, monkeypatch):
    monkeypatch.setattr(app, "PER_PERSON_PER_MINUTE", 1)
    widget.restart()
    clock.now += DAY
    slack.command("watches")
    clock.now -= DAY
    assert slack.command("watches").ack == {}

"""Fixtures for the tests of anything that meets Slack."""

import pytest

from tests.fakes.slack import LocalSlack
from tests.fakes.slack_bot import Clock, LocalBot


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def slack(clock):
    with LocalSlack(clock) as local:
        yield local
    assert local.violations == []


@pytest.fixture
def bot(kb, slack, clock, caplog):
    local = LocalBot(kb, slack, clock)
    yield local
    local.close()
    assert [record.message for record in caplog.get_records("call") if record.exc_info] == []


@pytest.fixture
def widget(bot):
    """The bot, knowing one invented project with a little history."""
    bot.publish("1.0.0", "added: First public version of the gear train.", history=True)
    return bot

import pytest

from tests.fakes.forge import LocalForge
from tests.fakes.slack_fixtures import bot, clock, slack, widget  # noqa: F401


@pytest.fixture
def forge(bot, monkeypatch):  # noqa: F811
    with LocalForge() as local:
        for name, value in local.environment(token=True).items():
            monkeypatch.setenv(name, value)
        bot.restart()
        yield local

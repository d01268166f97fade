import time

import pytest

from tests.fakes.forge import LocalForge
from tests.fakes.slack_fixtures import bot, slack, widget  # noqa: F401


@pytest.fixture
def clock():
    """The real one, since the installed command reads it too."""
    return time.time


@pytest.fixture
def forge(monkeypatch):
    with LocalForge() as local:
        for name, value in local.environment().items():
            monkeypatch.setenv(name, value)
        yield local

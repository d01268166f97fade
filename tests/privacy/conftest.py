import pytest

from tests.fakes.git_repository import GitForge
from tests.fakes.language_model import LocalModel
from tests.fakes.osv import LocalOsv
from tests.fakes.package_indexes import LocalPythonIndex
from tests.fakes.slack_api import Channel
from tests.fakes.slack_fixtures import bot, clock, slack  # noqa: F401


@pytest.fixture
def forge(bot, slack, monkeypatch):  # noqa: F811
    """Read with a token. C0SHARED and C0JOINT are shared with another organisation."""
    slack.api.channels |= {"C0SHARED": Channel(shared=True), "C0JOINT": Channel(shared=True)}
    with GitForge() as local:
        for name, value in local.environment(token=True).items():
            monkeypatch.setenv(name, value)
        bot.restart()
        yield local


@pytest.fixture
def model(monkeypatch):
    with LocalModel() as local:
        monkeypatch.setenv("RELBOT_LLM_URL", f"{local.url}/v1")
        yield local


@pytest.fixture
def index(monkeypatch):
    with LocalPythonIndex() as local:
        monkeypatch.setenv("PIP_INDEX_URL", local.simple_url)
        yield local


@pytest.fixture
def osv(monkeypatch):
    with LocalOsv() as local:
        monkeypatch.setenv("OSV_API_URL", local.url)
        yield local

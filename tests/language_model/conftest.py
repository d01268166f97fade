import pytest

from tests.fakes.language_model import LocalModel
from tests.fakes.slack_fixtures import bot, clock, slack  # noqa: F401

KEY = "sk-local-test"


@pytest.fixture
def model(monkeypatch):
    with LocalModel() as local:
        monkeypatch.setenv("RELBOT_LLM_URL", f"{local.url}/v1")
        monkeypatch.setenv("RELBOT_LLM_MODEL", "stand-in")
        monkeypatch.setenv("RELBOT_LLM_KEY", KEY)
        yield local


@pytest.fixture
def kiln(model, bot):  # noqa: F811
    """The bot with a model, knowing one invented project."""
    notes = {
        "1.0.0": ["added: Added a timer.", "added: Added `--max-warnings`.", "removed: Removed `preheat`."],
        "1.1.0": ["fixed: Fixed the door seal.", "fixed: Fixed the door light staying on."],
        "1.2.0": ["fixed: Tightened the door hinge, which rattled.", "breaking: Shelves are now round."],
    }
    for version, entries in notes.items():
        bot.publish(version, *entries, project="kiln", history=True)
    bot.kb.own.projects.set_public("kiln", public=True)
    bot.restart()
    return bot

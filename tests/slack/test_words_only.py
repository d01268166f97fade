"""The bot says once that it is searching by words only."""

import pytest
from click.testing import CliRunner

from bot.cli.chat import chat
from knowledge import KnowledgeBase
from tests.fakes.slack import wait_for
from tests.fakes.slack_bot import ServedBot

WORDS_ONLY = "Searching by words only"
SEARCH = "when was the gear train added?"


@pytest.fixture
def no_model(widget, tmp_path, monkeypatch):
    """The bot, with search by meaning turned on and an empty folder for a model."""
    monkeypatch.setenv("RELBOT_SEMANTIC", "on")
    monkeypatch.setenv("RELBOT_MODEL", str(tmp_path / "no-model"))
    with KnowledgeBase(widget.kb.database.path, model_folder=tmp_path / "no-model") as widget.kb:
        widget.restart()
        yield widget


def test_each_person_is_told_on_their_first_search(no_model, slack):
    for text in ("help", "latest Widget", "additions in Widget 1.0.0"):
        assert WORDS_ONLY not in no_model.say(text).text
    first = no_model.say(SEARCH)
    assert WORDS_ONLY in str([block for block in first["blocks"] if block["type"] == "context"])
    assert "no-model" not in str(first)
    assert WORDS_ONLY not in no_model.say(SEARCH).text + no_model.press(first, "Share in channel").text
    assert WORDS_ONLY in slack.thread(slack.mention("zeppelin mooring", user="U0OTHER"))[0].text


def test_nothing_is_said_until_there_is_something_to_say(widget, monkeypatch):
    assert WORDS_ONLY not in widget.say(SEARCH).text
    monkeypatch.setattr(widget.kb, "search_status", lambda: f"{WORDS_ONLY}: vectors are missing.")
    assert WORDS_ONLY in widget.say(SEARCH).text


def test_the_server_logs_the_reason_once(no_model, slack, tmp_path):
    with ServedBot(slack, tmp_path / "log") as served:
        wait_for(lambda: WORDS_ONLY in served.log)
        assert WORDS_ONLY in slack.command(SEARCH).reply().text
        assert served.log.count(no_model.kb.search_status()) == 1


def test_chat_gives_the_reason_once(no_model, relbot):
    done = relbot("chat", stdin=f"{SEARCH}\n{SEARCH}\n")
    assert (done.stdout + done.stderr).count(f"{WORDS_ONLY}: ") == 1


@pytest.mark.parametrize(
    ("pending", "status", "batches"), [(3, None, 1), (0, None, 0), (400, None, 0), (3, "No model yet.", 0)]
)
def test_chat_computes_vectors_only_if_that_is_quick(monkeypatch, pending, status, batches):
    computed = []
    monkeypatch.setattr(KnowledgeBase, "pending_vectors", lambda _: pending)
    monkeypatch.setattr(KnowledgeBase, "search_status", lambda _: status)
    monkeypatch.setattr(KnowledgeBase, "embed_pending", lambda _, limit: computed.append(limit))
    assert CliRunner().invoke(chat, input="help\n").exit_code == 0
    assert len(computed) == batches

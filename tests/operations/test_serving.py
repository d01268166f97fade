"""The served bot under load, and when its background work goes wrong."""

import json
import resource
import sys
import threading
from http.client import HTTPConnection

import pytest

from tests.bench import load
from tests.fakes.slack import wait_for
from tests.fakes.slack_bot import ServedBot
from tests.operations.databases import changelog, query

pytestmark = pytest.mark.slow

DYING_WORKER = """
import sys
from bot.cli import main
from bot.store.question_log import QuestionLog
QuestionLog.prune = sys.exit  # not an Exception, so it ends the thread
main(["serve"])
"""


def health(bot):
    connection = HTTPConnection("127.0.0.1", bot.port, timeout=10)
    connection.request("GET", "/healthz")
    response = connection.getresponse()
    return response.status, json.load(response)["faults"]


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
@pytest.mark.parametrize("socket_mode", [False, True], ids=["http", "socket"])
def test_a_small_crowd_is_answered_once_each_during_a_sync(kb, home, tmp_path, socket_mode):
    (tmp_path / "notes.md").write_text(changelog(50))
    kb.ingest([tmp_path / "notes.md"], "Widget")
    questions = [f"when was the valve{number % 50}x1 leak fixed?" for number in range(120)]
    report = load.run(home, questions, clients=10, semantic=False, socket_mode=socket_mode)
    assert load.failures(report, len(questions)) == {}
    assert query(home / "relbot.db", "select 1 from sources where last_success")


def test_a_dead_worker_turns_the_health_check_red_in_socket_mode(slack, tmp_path):
    command = [sys.executable, "-c", DYING_WORKER]
    with ServedBot(slack, tmp_path / "log", socket_mode=True, command=command) as bot:
        wait_for(lambda: health(bot) == (503, ["the retention worker is failing"]))
        assert "Transformer Engine" in slack.command("latest Transformer Engine").reply().text


def test_sigterm_during_a_sync_lets_the_request_end_and_starts_no_other(slack, forge, home, tmp_path):
    home.mkdir()
    (home / "relbot.yaml").write_text("projects: [acme/widget, acme/gadget]")
    for name in ("acme/widget", "acme/gadget"):
        forge.repo(name).publish("v1.0.0", "- Added gears")
    held = threading.Event()
    forge.before_reply = lambda request: held.wait(30)
    with ServedBot(slack, tmp_path / "log") as bot:
        wait_for(lambda: forge.requests)
        bot.process.terminate()
        wait_for(lambda: health(bot) == (503, ["stopping"]))
        held.set()
        assert bot.process.wait(25) == 0
    assert len(forge.requests) == 1 and bot.log.endswith("Stopped\n")


@pytest.mark.skipif(sys.platform != "linux", reason="it changes another process's limit")
def test_a_disk_that_fills_while_serving_is_named_and_loses_no_release(slack, home, tmp_path):
    def leave_room(size):
        resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    home.mkdir()
    (home / "notes.md").write_text(changelog(1))
    (home / "relbot.yaml").write_text("sync_minutes: 0.01\nprojects: [{name: Widget, sources: ./notes.md}]")
    with ServedBot(slack, tmp_path / "log") as bot:
        wait_for(lambda: "Synced Widget" in bot.log)
        slack.command("subscribe Widget").reply()
        leave_room(50_000)  # enough for the log, but the database is larger already
        (home / "notes.md").write_text(changelog(2))
        assert "cannot use my database" in slack.command("latest Widget").reply().text
        wait_for(lambda: "The sync worker failed" in bot.log)
        leave_room(resource.RLIM_INFINITY)
        assert [post["text"] for post in wait_for(slack.posts)] == ["Widget 1.1.0 · 3 fixes"]
        assert "1.1.0" in slack.command("latest Widget").reply().text
        assert "is full" in bot.log and "Traceback" not in bot.log


@pytest.mark.parametrize("durable", ["", "yes"])
def test_on_heroku_it_warns_at_the_start_unless_the_database_is_kept(slack, tmp_path, durable):
    with ServedBot(slack, tmp_path / "log", environment={"DYNO": "web.1", "RELBOT_DURABLE": durable}) as bot:
        assert ("WARNING bot.server: This looks like Heroku" in bot.log) == (not durable)

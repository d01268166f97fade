"""The Procfile's command, in a process of its own."""

import json
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection

import pytest

from tests.fakes.slack import APP_TOKEN, BOT_TOKEN, SIGNING_SECRET, signed, wait_for
from tests.fakes.slack_bot import ServedBot

pytestmark = pytest.mark.slow

MISSION = "when was the cuDNN determinism issue fixed?"
FIXED = "Fixed in Transformer Engine 2.7"


@pytest.fixture
def clock():
    return time.time


def fetch(bot, method, path, body=None, headers=None):
    connection = HTTPConnection("127.0.0.1", bot.port, timeout=10)
    connection.request(method, path, body, headers or {})
    response = connection.getresponse()
    return response.status, response.read().decode()


@pytest.mark.parametrize("socket_mode", [False, True], ids=["http", "socket"])
def test_it_answers_and_finishes_its_work_on_sigterm(slack, tmp_path, socket_mode):
    oauth = {"SLACK_CLIENT_ID": "1.2", "SLACK_CLIENT_SECRET": "another program's"}
    with ServedBot(slack, tmp_path / "log", socket_mode=socket_mode, environment=oauth) as bot:
        reply = slack.command(MISSION).reply()
        assert reply.text.startswith(FIXED)
        assert FIXED in slack.click(reply, "Share in channel").reply().text
        mention = slack.mention(MISSION)
        assert wait_for(lambda: slack.thread(mention))[0].text.startswith(FIXED)
        assert fetch(bot, "GET", "/healthz") == (200, '{"ok": true, "faults": []}')
        with ThreadPoolExecutor(20) as clients:
            crowd = list(clients.map(lambda n: slack.command(MISSION, user=f"U{n}"), range(60)))
        assert all(each.reply().text.startswith(FIXED) for each in crowd)

        slack.fail("response_url", release := threading.Event())
        in_flight = slack.command(MISSION)
        bot.process.terminate()
        wait_for(lambda: "Stopping" in bot.log)
        bot.process.terminate()
        assert fetch(bot, "GET", "/healthz")[0] == 503
        release.set()
        assert bot.process.wait(25) == 0
        assert [len(each.replies) for each in (*crowd, in_flight)] == [1] * 61
    for unwanted in (BOT_TOKEN, APP_TOKEN, SIGNING_SECRET, "/hooks/", "Traceback", "WARNING", "ERROR"):
        assert unwanted not in bot.log


def test_socket_mode_reconnects_and_takes_no_requests_over_http(slack, tmp_path):
    with ServedBot(slack, tmp_path / "log", socket_mode=True) as bot:
        for count, interrupt in enumerate((slack.socket.ask_for_refresh, slack.socket.drop), start=2):
            interrupt()
            wait_for(lambda count=count: bot.log.count("Connected to Slack") == count)
            assert slack.command(MISSION).reply().text.startswith(FIXED)
        assert fetch(bot, "POST", "/slack/events", *signed("slash_commands", {}, secret=""))[0] == 404


def test_http_takes_only_fresh_signed_requests(slack, tmp_path):
    challenge = {"type": "url_verification", "challenge": "abc"}
    with ServedBot(slack, tmp_path / "log") as bot:

        def post(*request):
            return fetch(bot, "POST", "/slack/events", *request)

        assert json.loads(post(*signed("events_api", challenge))[1]) == {"challenge": "abc"}
        assert post(*signed("events_api", challenge, secret="wrong"))[0] == 401
        assert post(*signed("events_api", challenge, age=400))[0] == 401
        for junk in (b"{", b"\xff", b"[]", b'{"event": 1}'):
            assert post(junk, {"content-type": "application/json"})[0] in (400, 401)
        assert post(None, {"content-length": "2000000"})[0] == 413
        assert "Traceback" not in bot.log


def test_a_file_ingested_by_another_process_is_announced(slack, tmp_path, relbot):
    for version in ("2.6", "2.7"):
        (tmp_path / f"{version}.md").write_text(f"# Widget {version}\n\n## Fixed\n\n- Fixed leak {version}\n")
    relbot("ingest", "2.6.md", "--project", "Widget")
    with ServedBot(slack, tmp_path / "log"):
        slack.command("subscribe Widget").reply()
        relbot("ingest", "2.7.md", "--project", "Widget")
        assert [post["text"] for post in wait_for(slack.posts)] == ["Widget 2.7 · 1 fix"]


@pytest.mark.parametrize(
    ("settings", "complaint"),
    [
        ({"SLACK_BOT_TOKEN": ""}, "SLACK_BOT_TOKEN is not set. Copy it from your app"),
        ({"SLACK_SIGNING_SECRET": ""}, "Set SLACK_APP_TOKEN for Socket Mode"),
        ({"SLACK_BOT_TOKEN": APP_TOKEN}, "SLACK_BOT_TOKEN should be one word that starts with xoxb-"),
        ({"SLACK_BOT_TOKEN": "xoxb-wrong"}, "Slack refused SLACK_BOT_TOKEN (invalid_auth)"),
        ({"SLACK_APP_TOKEN": "xapp-wrong"}, "Slack refused SLACK_APP_TOKEN (invalid_auth)"),
        ({"PORT": "eighty"}, "PORT is 'eighty'"),
    ],
)
def test_a_wrong_setting_is_named(slack, relbot, monkeypatch, settings, complaint):
    for name, value in (slack.environment() | settings).items():
        monkeypatch.setenv(name, value)
    stderr = relbot("serve", status=1).stderr
    assert complaint in stderr and "-wrong" not in stderr and APP_TOKEN not in stderr

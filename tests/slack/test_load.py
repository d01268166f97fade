import logging
import threading
import time
from types import SimpleNamespace

import pytest

from bot.logs import _Redacting
from bot.slack import app, transports
from bot.workers import Worker
from tests.fakes.slack import APP_TOKEN, wait_for


def test_a_person_past_the_rate_is_told_at_once_and_others_are_served(widget, slack, clock, monkeypatch):
    monkeypatch.setattr(app, "PER_PERSON_PER_MINUTE", 2)
    widget.restart()
    assert [slack.command("watches").ack for _ in range(3)] == [{}, {}, {"text": app.TOO_FAST}]
    slack.dm("watches")
    assert slack.posts("D0MEMBER")[0].text == app.TOO_FAST
    assert slack.command("watches", user="U0OTHER").ack == {}
    clock.now += 60
    assert slack.command("watches").ack == {}


def test_requests_are_acknowledged_while_work_is_stuck_until_the_queue_is_full(widget, slack, monkeypatch):
    monkeypatch.setattr(app, "QUEUE_LENGTH", 3)
    widget.restart()
    widget.waits = False
    slack.fail("response_url", release := threading.Event(), times=16)
    accepted = []
    for number in range(16 + 3):
        accepted.append(slack.command("latest Widget"))
        wait_for(lambda number=number: len(slack.called("response_url")) == min(number + 1, 16))
    assert slack.command("latest Widget").ack == {"text": app.BUSY}
    release.set()
    assert widget.listeners.drain(time.monotonic() + 30)
    assert [(each.ack, len(each.replies)) for each in accepted] == [({}, 1)] * 19


def test_a_bot_that_is_stopping_leaves_events_for_slack_to_bring_again(widget, slack):
    widget.listeners.close()
    assert slack.command("latest Widget").ack == {"text": app.RESTARTING}
    with pytest.raises(AssertionError, match="HTTP 503"):
        slack.dm("latest Widget")


def test_a_failing_worker_is_restarted_and_is_unhealthy_until_it_recovers():
    class Impatient(threading.Event):
        def wait(self, timeout=None):
            health.append((worker.healthy, timeout))
            return len(health) == 4 and self.set()

    health, divisors = [], iter([0, 0, 0, 1])
    worker = Worker("sums", lambda: 1 / next(divisors), 60, Impatient())
    worker.start()
    assert worker.finish(time.monotonic() + 30)
    assert health == [(True, 1), (True, 2), (False, 4), (True, 60)]
    assert not worker.healthy


def test_secrets_are_struck_from_the_log():

    secrets = "xoxb-1-abc hunter2hunter2 https://hooks.slack.com/commands/T1/2/abc"
    record = logging.makeLogRecord({"msg": f"Failed with {secrets}"})
    line = _Redacting({"WORK_TOKEN": "hunter2hunter2"}).format(record)
    assert line.endswith("Failed with [secret] [secret] https://[secret]")


def test_a_silent_socket_turns_unhealthy_and_is_replaced(widget, slack, clock, monkeypatch):
    monkeypatch.setattr(transports, "time", SimpleNamespace(monotonic=clock))
    socket = transports.SocketMode(widget.listeners.app, APP_TOKEN)
    socket.start()
    wait_for(lambda: slack.socket.connections)
    slack.send = slack.socket.deliver
    slack.command("watches").reply()
    opened = slack.called("apps.connections.open")
    socket.replace_if_silent()
    assert socket.healthy and slack.called("apps.connections.open") == opened
    clock.now += 61
    assert not socket.healthy
    socket.replace_if_silent()
    wait_for(lambda: socket.healthy and len(slack.socket.connections) == 2)
    socket.close()

"""The bot, joined to the local Slack: in this process on a clock that tests turn, or as `relbot serve`."""

import datetime as dt
import os
import re
import shlex
import subprocess
import sys
import time
from pathlib import Path

from slack_bolt import BoltRequest

from bot.announce.announcer import Announcer
from bot.config.environment import Settings
from bot.services import Services
from bot.slack.app import Listeners
from bot.slack.client import Workspace
from bot.slack.credentials import Credentials
from bot.slack.delivery import SlackSender
from knowledge import Entry, Kind, ReleaseNotes
from knowledge.types import Document
from tests.fakes.slack import acknowledgement, signed, wait_for

PROCFILE = Path(__file__).parents[2] / "Procfile"


class Clock:
    def __init__(self):
        self.now = dt.datetime(2031, 3, 5, 12, tzinfo=dt.UTC).timestamp()  # a Wednesday

    def __call__(self):
        return self.now


class LocalBot:
    """Requests go through Bolt's dispatch, and return once the bot has finished with them."""

    def __init__(self, kb, slack, clock):
        self.kb, self.slack, self.clock = kb, slack, clock
        self.announcer = None
        self.waits = True
        self.restart()

    def restart(self, config=None):
        self.close()
        settings = Settings.load({**os.environ, **self.slack.environment()})
        if config is not None:
            settings.config_path.write_text(config)
        self.credentials = Credentials.load(settings.environment)
        self.services = Services(self.kb, settings, self.clock)
        self.services.declare_subscriptions()
        self.listeners = Listeners(
            self.services, Workspace(self.credentials, self.clock), self.credentials.signing_secret
        )
        self.announcer = self.new_announcer()
        self.slack.send = self._dispatch

    def new_announcer(self):
        return Announcer(self.services, SlackSender(self.services, self.credentials.client()).step)

    def close(self):
        if self.announcer:
            assert self.announcer.close(time.monotonic() + 30)

    def say(self, text, **where):
        return self.slack.command(text, **where).reply()

    def press(self, message, label, **who):
        return self.slack.click(message, label, **who).reply()

    def publish(self, version, *entries, project="Widget", history=False, **facts):
        """Store a release, as a sync would. An entry is an Entry, or text such as "fixed: A leak"."""
        facts = {"url": f"https://example.test/{project.replace(' ', '-')}/{version}"} | facts
        notes = ReleaseNotes(version, tuple(map(_entry, entries)), **facts)
        document = Document(f"notes/{version}", (notes,), digest=repr(notes), from_forge=True)
        self.kb.store(project, [document], history=history)

    def tick(self, seconds=0):
        self.clock.now += seconds
        self.announcer.tick()
        assert self.announcer.steps.drain(time.monotonic() + 30)

    def announce(self, after=0):
        """Let time pass, and then run the announcer until it has had nothing to do for a while."""
        self.tick(after)
        for _ in range(100):
            self.clock.now += 10
            if not self.services.outbox.ready_channels():
                return
            self.tick()
        raise AssertionError("the outbox never emptied")

    def _dispatch(self, kind, payload, retry):
        body, headers = signed(kind, payload, retry)
        response = self.listeners.app.dispatch(BoltRequest(body=body, headers=headers))
        assert not self.waits or self.listeners.drain(time.monotonic() + 30)
        return acknowledgement(response.status, response.body)


def announced(slack, channel="C0GENERAL"):
    """The releases posted in a channel."""
    return [post["text"].split(" · ")[0] for post in slack.posts(channel)]


def _entry(entry):
    if isinstance(entry, Entry):
        return entry
    kind, _, text = entry.partition(": ")
    return Entry(Kind(kind), text)


class ServedBot:
    """The Procfile's command, in a process of its own. It listens on a free loopback port."""

    def __init__(self, slack, log, *, socket_mode=False, environment=None, command=None):
        self.slack, self.socket_mode, self._log = slack, socket_mode, Path(log)
        settings = {"PORT": "0", "RELBOT_HOST": "127.0.0.1", **slack.environment(socket_mode)}
        path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
        settings = {**os.environ, "PATH": path, **settings, **(environment or {})}
        for name in ("SLACK_API_URL", "GITHUB_API_URL", "GITLAB_API_URL"):
            assert settings[name].startswith("http://127.0.0.1:"), name
        command = command or shlex.split(PROCFILE.read_text().removeprefix("web:"))
        with self._log.open("w") as output:
            self.process = subprocess.Popen(command, env=settings, stdout=output, stderr=output)

    def __enter__(self):
        try:
            wait_for(lambda: "Ready" in self.log or self.process.poll() is not None, seconds=60)
            assert self.process.poll() is None, self.log
            self.port = int(re.search(r"Listening on http://127.0.0.1:(\d+)", self.log)[1])
            if self.socket_mode:
                wait_for(lambda: self.slack.socket.connections)
        except BaseException:
            self.kill()
            raise
        self.slack.send = self.slack.socket.deliver if self.socket_mode else self.slack.over_http(self.port)
        return self

    def __exit__(self, *_):
        self.kill()

    @property
    def log(self):
        return self._log.read_text()

    def kill(self):
        self.process.kill()
        self.process.wait()

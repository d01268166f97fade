"""Is every release announced exactly once, through 429s, 5xx, lost replies and kill -9?

    python -m tests.bench.faults [--releases 200] [--channels 5] [--servers 2] [--seed 1]

It runs `relbot serve` against the local Slack and GitHub at its real pace, a message a second to each
channel, so the full run takes some minutes. The seed fixes the draws; threads decide which call gets which.
"""

import argparse
import random
import sqlite3
import sys
import tempfile
import threading
import time
from collections import Counter
from contextlib import closing
from pathlib import Path

from tests.fakes.forge import LocalForge
from tests.fakes.slack import LocalSlack, wait_for
from tests.fakes.slack_api import Channel
from tests.fakes.slack_bot import ServedBot
from tests.fakes.slack_rules import walk

ODDS = {429: 0.03, 500: 0.03, 503: 0.02, "lost": 0.06, "dropped": 0.02, "internal_error": 0.02}
KILLS_A_RELEASE = 0.12  # at a random moment; and as many again between a post's arrival and its reply
RELBOT = str(Path(sys.executable).with_name("relbot"))
HURRIED = """
from bot.slack import delivery
from bot.cli import main
delivery.PACE_SECONDS, delivery.SETTLE_SECONDS = 0.01, 0.3
main(["serve"])
"""


class Trial:
    def __init__(self, folder, slack, forge, *, channels, servers, seed, hurried):
        self.folder, self.slack, self.forge, self.hurried = Path(folder), slack, forge, hurried
        self.random, self.chaos_random = random.Random(seed), random.Random(-seed)
        self.channels = [f"C0FAULT{number}" for number in range(channels)]
        self.repo = forge.repo("acme/widget")
        self.servers = [None] * servers
        self.faults = Counter()
        self.ambush = threading.Event()  # set: the next post is carried out, and its sender killed

    def run(self, releases):
        self._prepare()
        try:
            wait_for(lambda: self._revive() or self._count("releases") == 1, seconds=60)
            self.slack.chaos = self._chaos
            versions = [f"1.{number}.0" for number in range(1, releases + 1)]
            self._publish(versions)
            self._settle(len(versions) * len(self.channels))
        finally:
            self.slack.chaos = lambda method: None
            for server in filter(None, self.servers):
                server.kill()
        return self._report(versions)

    def _prepare(self):
        self.slack.retry_after = 1
        self.slack.api.history_page = 15
        self.slack.api.channels |= {name: Channel() for name in self.channels}
        self.repo.publish("v1.0.0", "- The first version")
        subscriptions = "".join(f"  - {{channel: {name}, project: widget}}\n" for name in self.channels)
        config = f"sync_minutes: 0.01\nprojects: [acme/widget]\nsubscriptions:\n{subscriptions}"
        (self.folder / "relbot.yaml").write_text(config)

    def _publish(self, versions):
        kills = max(1, round(len(versions) * KILLS_A_RELEASE))
        at_random, ambushed = (set(self.random.sample(versions, kills)) for _ in range(2))
        for version in versions:
            fixes = self.random.choice([1, 2, 3, 3, 12])  # the long ones have a thread
            self.repo.publish(
                f"v{version}", "".join(f"- Fixed leak {n} of {version}\n" for n in range(fixes))
            )
            if version in ambushed:
                self.ambush.set()
            if self.random.random() < 0.05:
                self.forge.fail(502)
            time.sleep(self.random.uniform(0, 0.6 if self.hurried else 4))
            if version in at_random:
                self._kill([self.random.choice(self.servers)], "kill -9 at random")
            self._revive()

    def _settle(self, expected):
        def is_done():
            self._revive()
            gathered = self._count("outbox where announcement is not null")
            return gathered >= expected and not self._count("announcements where state = 'open'")

        wait_for(lambda: time.sleep(0.2) or is_done(), seconds=600)

    def _chaos(self, method):
        if method == "auth.test":
            return None
        if method == "chat.postMessage" and self.ambush.is_set():
            self.ambush.clear()
            self._kill(self.servers, "kill -9 in mid-post")
            return "lost"
        fault = self.chaos_random.choices([*ODDS, None], [*ODDS.values(), 1 - sum(ODDS.values())])[0]
        self.faults.update([str(fault)] if fault else [])
        return fault

    def _kill(self, servers, why):
        self.faults[why] += 1
        for server in servers:
            server.kill()

    def _revive(self):
        settings = {
            "RELBOT_HOME": str(self.folder),
            "RELBOT_SEMANTIC": "off",
            **self.forge.environment(token=True),
        }
        settings |= {"RELBOT_CONFIG": str(self.folder / "relbot.yaml"), "SLACK_APP_TOKEN": ""}
        command = [sys.executable, "-c", HURRIED] if self.hurried else [RELBOT, "serve"]
        for at, server in enumerate(self.servers):
            if not server or server.process.poll() is not None:
                assert not server or (server.process.returncode == -9 and "Traceback" not in server.log), (
                    server.log
                )
                log = self.folder / f"server-{at}.log"
                self.servers[at] = ServedBot(self.slack, log, environment=settings, command=command)

    def _count(self, rows):
        try:
            with closing(sqlite3.connect(f"file:{self.folder}/relbot.db?mode=ro", uri=True)) as database:
                return database.execute(f"select count(*) from {rows}").fetchone()[0]
        except sqlite3.OperationalError:  # the server has not made its tables yet
            return -1

    def _report(self, versions):
        messages = [message for channel in self.channels for message in self.slack.messages(channel)]
        # A post, or a line of a summary, links the release's title once.
        told = Counter(
            (message["channel"], part["text"])
            for message in messages
            for part in walk(message["blocks"])
            if part.get("type") == "link"
        )
        marks = Counter(message["metadata"]["event_payload"]["mark"] for message in messages)
        times = [
            told.pop((channel, f"widget {version}"), 0) for channel in self.channels for version in versions
        ]
        return {
            "exactly once": times.count(1),
            "missed": times.count(0),
            "repeated": sum(count > 1 for count in times),
            "unexpected": len(told),
            "messages sent twice": sum(count > 1 for count in marks.values()),
            "refused by Slack": len(self.slack.violations),
            "messages": len(messages),
            "summaries": sum(message["text"].startswith("Catching up") for message in messages),
            "faults": dict(self.faults),
        }


def run(folder, *, releases, channels, servers=1, seed=1, hurried=False):
    with LocalSlack() as slack, LocalForge() as forge:
        trial = Trial(folder, slack, forge, channels=channels, servers=servers, seed=seed, hurried=hurried)
        return trial.run(releases)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    for name, default in {"releases": 200, "channels": 5, "servers": 2, "seed": 1}.items():
        parser.add_argument(f"--{name}", type=int, default=default)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        report = run(folder, **vars(options))
    for name, value in report.items():
        print(f"{name:20} {value}")
    is_clean = not (report["messages sent twice"] or report["unexpected"] or report["refused by Slack"])
    sys.exit(not (is_clean and report["exactly once"] == options.releases * options.channels))


if __name__ == "__main__":
    main()

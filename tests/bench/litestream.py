"""Does the Litestream recipe in docs/deployment.md carry the bot across a wiped disk?

    python -m tests.bench.litestream

It needs `litestream` on the PATH. It runs the page's own Procfile line, with a folder as the replica, against
the local Slack and GitHub. Each life of the bot starts on an empty disk, with a release to catch up on.
"""

import os
import re
import shutil
import signal
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

from tests.fakes.forge import LocalForge
from tests.fakes.slack import LocalSlack, wait_for
from tests.fakes.slack_bot import ServedBot
from tests.operations.databases import query

PAGE = Path(__file__).parents[2] / "docs" / "deployment.md"
REPLICATION_SECONDS = 3  # Litestream copies once a second


class Trial:
    def __init__(self, folder, slack, forge):
        self.folder, self.home, self.slack, self.forge = folder, folder / "home", slack, forge
        self.repo = forge.repo("acme/widget")
        self.published, self.watched, self.logs = [], [], []
        (folder / "relbot.yaml").write_text("sync_minutes: 0.01\n")

    def run(self):
        self.repo.publish("v1.0.0", "- Added gears")
        with self.life() as bot:
            command = self.slack.command("follow acme/widget")
            wait_for(
                lambda: query(self.home / "relbot.db", "select 1 from subscriptions") and command.replies
            )
            self.work()
            self.end(bot, os.killpg, signal.SIGTERM)  # as Heroku does: to every process
        for send, number in ((os.kill, signal.SIGTERM), (os.killpg, signal.SIGKILL)):
            self.publish()
            with self.life() as bot:
                self.work()
                time.sleep(REPLICATION_SECONDS if number == signal.SIGKILL else 0)
                self.end(bot, send, number)
        with self.life() as bot:
            self.work()
            time.sleep(REPLICATION_SECONDS)  # time for a repeat to show
            return self.report([*self.logs, bot.log])

    @contextmanager
    def life(self):
        shutil.rmtree(self.home, ignore_errors=True)
        settings = {
            "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
            "DYNO": "web.1",
            "RELBOT_HOME": str(self.home),
            "RELBOT_CONFIG": str(self.folder / "relbot.yaml"),
            "RELBOT_SEMANTIC": "off",
            "REPLICA_URL": f"file://{self.folder}/replica",
            "SLACK_APP_TOKEN": "",
            **self.forge.environment(token=True),
        }
        command = ["setsid", "bash", "-c", re.search(r"(?m)^web: (.*litestream.*)", PAGE.read_text())[1]]
        bot = ServedBot(self.slack, self.folder / "log", environment=settings, command=command)
        try:
            with bot:
                yield bot
        finally:
            with suppress(ProcessLookupError):
                os.killpg(bot.process.pid, signal.SIGKILL)
            self.logs.append(bot.log)

    def publish(self):
        self.published.append(f"1.{len(self.published) + 1}.0")
        self.repo.publish(f"v{self.published[-1]}", "- Fixed a leak")

    def work(self):
        """A post and a new watch, the watch at the last moment."""
        wait_for(lambda: set(self.announced()) == set(self.published))
        self.publish()
        wait_for(lambda: self.published[-1] in self.announced())
        self.watched.append(f"flywheel{len(self.watched)}")
        self.slack.command(f"watch {self.watched[-1]}").reply()

    @staticmethod
    def end(bot, send, number):
        send(bot.process.pid, number)
        bot.process.wait(30)

    def announced(self):
        return [post["text"].split()[1] for post in self.slack.posts()]

    def report(self, logs):
        watches = self.slack.command("watches").reply().text
        return {
            "wipes": len(logs) - 1,
            "published": self.published,
            "announced": self.announced(),
            "watches lost": [words for words in self.watched if words not in watches],
            "clean stops": sum("Stopped\n" in log for log in logs),
            "trouble in the log": re.findall(r".*(?:WARN|ERROR|locked).*", "".join(logs)),
        }


def main():
    if not shutil.which("litestream"):
        sys.exit("Put litestream on the PATH first.")
    with tempfile.TemporaryDirectory() as folder, LocalSlack() as slack, LocalForge() as forge:
        report = Trial(Path(folder), slack, forge).run()
    for name, value in report.items():
        print(f"{name:20} {value}")
    sys.exit(report["announced"] != report["published"] or bool(report["watches lost"]))


if __name__ == "__main__":
    main()

"""Does the bot keep up with a crowd while it syncs and embeds?

    python -m tests.bench.load FOLDER [--questions 2000] [--clients 50] [--socket-mode]

FOLDER holds a folder of changelogs for each project, and `questions.jsonl`. They are stored without vectors,
so the server embeds throughout, while a local GitHub publishes four releases a second for it to sync. Each
client asks, waits for its answer and asks again. Every fourth question is a mention that Slack delivers
twice. Memory is read from /proc, so this needs Linux.
"""

import argparse
import itertools
import json
import queue
import re
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from bot.slack.app import BUSY, TOO_FAST
from bot.slack.handlers import APOLOGY, NO_DATABASE
from knowledge import KnowledgeBase
from tests.fakes.forge import LocalForge
from tests.fakes.slack import LocalSlack, wait_for
from tests.fakes.slack_api import Channel
from tests.fakes.slack_bot import ServedBot
from tests.fakes.slack_socket import ACK_SECONDS
from tests.operations.databases import query

RELBOT = str(Path(sys.executable).with_name("relbot"))
LONGEST_RUN = 600
REPOSITORIES = [f"acme/stream{number}" for number in range(4)]
NOT_ANSWERS = (APOLOGY, BUSY, NO_DATABASE, TOO_FAST)
MEMORY_SLACK = 1.1  # the most that memory may grow in the second half of a run


@dataclass
class Asked:
    replies: object  # call it for those so far
    ack_seconds: float
    answer_seconds: float = 0


class Crowd:
    def __init__(self, slack, server, questions):
        self.slack, self.server, self.questions = slack, server, questions
        self.deadline = time.monotonic() + LONGEST_RUN
        self.megabytes = []  # as each tenth of the questions begins
        self._numbers = itertools.count()

    def client(self, number):
        channel, asked = f"C0LOAD{number}", []
        self.slack.api.channels[channel] = Channel()
        while (turn := next(self._numbers)) < len(self.questions) and time.monotonic() < self.deadline:
            if turn % max(1, len(self.questions) // 10) == 0:
                self.megabytes.append(memory(self.server))
            started = time.monotonic()
            asked.append(self._ask(turn, channel))
            self._await_reply(asked[-1])
            asked[-1].answer_seconds = time.monotonic() - started
        return asked

    def _await_reply(self, asked):
        while asked.ack_seconds < ACK_SECONDS and not asked.replies() and time.monotonic() < self.deadline:
            time.sleep(0.05)

    def _ask(self, turn, channel):
        self.slack.api.users[f"U{turn}"] = {}
        question, who, started = (
            self.questions[turn],
            {"user": f"U{turn}", "channel": channel},
            time.monotonic(),
        )
        try:
            if turn % 4:
                command = self.slack.command(question, **who)
                return Asked(
                    lambda: command.replies or [*filter(None, [command.ack])], time.monotonic() - started
                )
            mention = self.slack.mention(question, **who)
            again = time.monotonic()
            self.slack.event(mention, retry=1)
            return Asked(lambda: self.slack.thread(mention), max(again - started, time.monotonic() - again))
        except (TimeoutError, queue.Empty):
            return Asked(list, float("inf"))


def memory(server, field="VmRSS"):
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return round(int(re.search(rf"{field}:\s+(\d+)", status)[1]) * 1024 / 1e6)


def publish(repos, stop):
    for minor in range(1, LONGEST_RUN):
        for at, repo in enumerate(repos):
            notes = "".join(f"- Fixed a stall in lane {n} of conveyor {at}.{minor}\n" for n in range(25))
            repo.publish(f"v1.{minor}.0", notes)
        if stop.wait(1):
            return


def drive(crowd, clients, repos):
    stop = threading.Event()
    with ThreadPoolExecutor(clients + 1) as pool:
        pool.submit(publish, repos, stop)
        try:
            asked = [each for batch in pool.map(crowd.client, range(clients)) for each in batch]
        finally:
            stop.set()
    crowd.megabytes.append(memory(crowd.server))
    return asked


def run(home, questions, *, clients, semantic, socket_mode=False):
    """`home` already holds the notes."""

    def count(rows):
        return query(home / "relbot.db", f"select count(*) from {rows}")[0][0]

    (home / "relbot.yaml").write_text(json.dumps({"sync_minutes": 0.01, "projects": REPOSITORIES}))
    with LocalSlack() as slack, LocalForge() as forge:
        forge.limits[True] = 1_000_000
        repos = [forge.repo(name) for name in REPOSITORIES]
        settings = {"RELBOT_HOME": str(home), "RELBOT_CONFIG": str(home / "relbot.yaml")}
        settings |= {"RELBOT_SEMANTIC": "on" if semantic else "off", "SLACK_APP_TOKEN": ""}
        settings |= forge.environment(token=True) | slack.environment(socket_mode)
        with ServedBot(
            slack, home / "log", environment=settings, socket_mode=socket_mode, command=[RELBOT, "serve"]
        ) as server:
            wait_for(lambda: not semantic or count("embedded_entries"), seconds=120)
            tables = {"releases synced": "releases", "entries embedded": "embedded_entries"}
            before, started = {name: count(table) for name, table in tables.items()}, time.monotonic()
            crowd = Crowd(slack, server, questions)
            asked = drive(crowd, clients, repos)
            report = {"seconds": round(time.monotonic() - started, 1), "entries": count("entries")}
            report |= {name: count(table) - before[name] for name, table in tables.items()}
            report |= {"entries left to embed": count("pending_vectors"), "MB at each tenth": crowd.megabytes}
            report |= {"peak MB": memory(server, "VmHWM"), **shut_down(server)}
        return report | outcomes(asked, server.log) | {"refused by Slack": len(slack.violations)}


def shut_down(server):
    started = time.monotonic()
    server.process.terminate()
    return {"exit status": server.process.wait(30), "seconds to stop": round(time.monotonic() - started, 1)}


def outcomes(asked, log):
    """To be counted once the server has stopped, when no second reply can still be coming."""
    texts = [[reply["text"] for reply in each.replies()] for each in asked]
    return {
        "acknowledged in time": sum(each.ack_seconds < ACK_SECONDS for each in asked),
        "answered once": sum(len(each) == 1 and each[0] not in NOT_ANSWERS for each in texts),
        "ack ms (50%, 95%, most)": spread(each.ack_seconds for each in asked),
        "answer ms (50%, 95%, most)": spread(each.answer_seconds for each in asked),
        "trouble in the log": trouble(log)[:5],
    }


def trouble(log):
    """Searching by words while the vectors are made is what this run is meant to bring about."""
    return [
        line
        for line in re.findall(r".*(?:WARNING|ERROR|locked).*", log)
        if "still being computed" not in line
    ]


def spread(seconds):
    ordered = sorted(seconds)
    return [f"{1000 * ordered[int(share * (len(ordered) - 1))]:.0f}" for share in (0.5, 0.95, 1) if ordered]


def failures(report, questions):
    wanted = {"acknowledged in time": questions, "answered once": questions, "trouble in the log": []}
    wanted |= {"refused by Slack": 0, "exit status": 0}
    return {name: report[name] for name, value in wanted.items() if report[name] != value}


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folder", type=Path)
    parser.add_argument("--questions", type=int, default=2000)
    parser.add_argument("--clients", type=int, default=50)
    parser.add_argument("--socket-mode", action="store_true")
    options = vars(parser.parse_args())
    folder, count = options.pop("folder"), options.pop("questions")
    lines = (folder / "questions.jsonl").read_text(encoding="utf-8").splitlines()
    questions = [json.loads(line)["question"] for line in itertools.islice(itertools.cycle(lines), count)]
    with tempfile.TemporaryDirectory() as home:
        with KnowledgeBase(Path(home) / "relbot.db", semantic=False) as kb:
            for project in sorted(filter(Path.is_dir, folder.iterdir())):
                kb.ingest(sorted(project.iterdir()), project.name)
        report = run(Path(home), questions, semantic=True, **options)
    for name, value in report.items():
        print(f"{name:28} {value}")
    megabytes = report["MB at each tenth"]
    sys.exit(bool(failures(report, count)) or megabytes[-1] > MEMORY_SLACK * megabytes[len(megabytes) // 2])


if __name__ == "__main__":
    main()

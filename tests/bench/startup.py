"""Processor time for one question from a new process, and to start the bot with many declared projects.

python -m tests.bench.startup
"""

import os
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from bot.config.environment import Settings
from bot.services import Services

ROUNDS = 15
CHANGELOG = Path(__file__).parents[2] / "CHANGELOG.md"
QUESTION = "when was the crash on a damaged database fixed"


def seconds(command, environment):
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(command, env=environment, check=True, capture_output=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def one_question():
    relbot = Path(sys.executable).with_name("relbot")
    with tempfile.TemporaryDirectory() as home:
        environment = {**os.environ, "RELBOT_HOME": home, "RELBOT_SEMANTIC": "off"}
        environment.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed relbot is compiled, as numpy is
        seconds([relbot, "ingest", CHANGELOG, "--project", "relbot"], environment)
        commands = ([relbot, "ask", QUESTION], [sys.executable, "-c", "import numpy"])
        rounds = [[seconds(command, environment) for command in commands] for _ in range(ROUNDS)]
    asking, numpy = map(median, zip(*rounds, strict=True))
    print(f"one question by words: {asking:.2f} s, {asking / numpy:.1f} times importing numpy")


def start(settings):
    began = time.process_time()
    with settings.open_knowledge() as kb:
        Services(kb, settings).declare_subscriptions()
    return time.process_time() - began


def main():
    one_question()
    for count in (1, 300, 1200):
        with tempfile.TemporaryDirectory() as home:
            projects = [
                f"  - {{name: p{n}, aliases: a{n}, sources: acme/r{n}, channels: C0TEAM}}"
                for n in range(count)
            ]
            subscriptions = [f"  - {{channel: C0TEAM, project: p{n}}}" for n in range(count)]
            Path(home, "relbot.yaml").write_text(
                "\n".join(["projects:", *projects, "subscriptions:", *subscriptions])
            )
            settings = Settings.load({"RELBOT_HOME": home, "RELBOT_SEMANTIC": "off"})
            print(f"{count:5} projects: first start {start(settings):.2f} s, restart {start(settings):.2f} s")


if __name__ == "__main__":
    main()

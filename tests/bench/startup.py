"""Processor time to start the bot with many declared, limited and subscribed projects.

python -m tests.bench.startup
"""

import tempfile
import time
from pathlib import Path

from bot.config.environment import Settings
from bot.services import Services


def start(settings):
    began = time.process_time()
    with settings.open_knowledge() as kb:
        Services(kb, settings).declare_subscriptions()
    return time.process_time() - began


def main():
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

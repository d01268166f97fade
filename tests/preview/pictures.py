"""Draws the bot's messages as Slack would, roughly. The picture answer.png is the one in docs/.

    npm install --prefix DIR --ignore-scripts slack-blocks-to-jsx@1.1.1 react@18 react-dom@18
    NODE_PATH=DIR/node_modules python -m tests.preview.pictures OUTPUT_FOLDER [PICTURE...]

It needs node and chromium on the PATH.
"""

import datetime as dt
import json
import os
import re
import subprocess
import sys
import tempfile
from itertools import chain
from pathlib import Path

from bot.slack.render.advisories import alert_post
from knowledge import Advisory, Alert, Entry, Finding, Kind, KnowledgeBase, parse_file
from tests.conftest import SHARED
from tests.fakes.slack import LocalSlack
from tests.fakes.slack_api import Channel
from tests.fakes.slack_bot import Clock, LocalBot

DATA = SHARED / "data"
WIDTH = 720
BROWSER_FLAGS = (
    "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking "
    "--disable-component-update --disable-sync --hide-scrollbars"
)
NOTES = [
    Entry(
        Kind.SECURITY, "Paths in an archive can no longer leave the target folder.", refs=("CVE-2031-1234",)
    ),
    "breaking: `Gear.turn()` now takes degrees rather than radians.",
    "deprecated: The `--crank` flag; use `--lever`.",
    Entry(
        Kind.ADDED, "A quiet mode for the flywheel.", "cli", ("#161",), (("#161", "https://example.test"),)
    ),
    "added: Gears can be loaded from TOML files.",
    "added: Support for left-handed threads.",
    "fixed: The gearbox no longer overheats under load.",
    "fixed: `__init__` accepts `*args` again.",
    "fixed: A leak when a lever was pulled twice.",
    "performance: Meshing is about twice as fast.",
]


def scenes(bot, slack):
    answer = bot.say("can I still pass device_id in TE 2.7?")
    yield (
        "searches",
        [bot.say(question) for question in ("attention", "zeppelin mooring", "help")],
    )
    yield "listing", [bot.say("what's new in TE 2.7?")]
    yield "upgrade", [bot.say("upgrade TE from 0.12 to 2.7"), bot.say("which projects do you know?")]
    for project in ("Widget", "Gadget"):
        bot.publish("1.0.0", "added: A start.", project=project, history=True)
        bot.say(f"subscribe {project}")
        bot.say(f"subscribe {project} daily", channel="C0TEAM")
    bot.say("watch gearbox overheating")
    bot.publish("2.0.0", *NOTES, date=dt.date(2031, 3, 5))
    bot.publish("1.0.1", *NOTES[-3:-1], project="Gadget", date=dt.date(2031, 3, 5))
    bot.announce()
    bot.announce(after=86_400)
    yield "posts", slack.messages() + slack.messages("D0MEMBER")
    for minor in range(1, 13):
        bot.publish(f"2.{minor}.0", *NOTES[minor % 10 :][:2])
    bot.announce()
    yield "digests", slack.messages("C0TEAM") + slack.messages()[-2:]
    yield "home", [slack.open_home()]
    latch = Advisory(
        "GHSA-aaaa-bbbb-cccc", ("CVE-2031-1234",), "The latch opens from outside", "high", "3.1.0"
    )
    vent = Advisory("GHSA-dddd-eeee-ffff", (), "`Vent.open()` leaks steam")
    findings = (Finding("twig", "3.0.0", latch), Finding("kettle", "1.2", vent))
    alerts = (Alert(1, "bakery", True, findings), Alert(2, "bakery", False, findings[:1]))
    stated = bot.say("we use Widget 2.0.0", user="U0ADMIN")
    bot.publish("3.0.0", *NOTES[:4])
    bot.announce()
    yield "answer", [answer, alert_post(alerts[1])[0].payload()]
    yield (
        "apps",
        [stated, slack.posts()[-1], *(alert_post(each)[0].payload() for each in alerts), bot.say("status")],
    )


def real_scenes(bot, slack):
    """The same with real notes, which are not part of the project."""

    def notes(path, version):
        return next(each for each in parse_file(DATA / path).releases if each.version == version)

    releases = {
        "PyTorch": notes("everyday/pytorch/2.8.0.md", "2.8.0"),
        "urllib3": notes("histories/urllib3/CHANGES.rst", "2.7.0"),
        "rich": parse_file(next((DATA / "histories/rich").iterdir())).releases[1],
    }
    for project in releases:
        bot.publish("0.1.0", project=project, history=True)
    slack.api.channels["C0REAL"] = Channel()
    bot.say(f"subscribe {', '.join(releases)}", channel="C0REAL")
    bot.say(f"subscribe me to {', '.join(releases)} weekly")
    for project, release in releases.items():
        bot.publish(release.version, *release.entries, project=project, date=release.date)
    bot.announce()
    for post in slack.posts("C0REAL"):
        yield f"real-{post['text'].split()[0]}", [post, *slack.thread(post)[:1]]
    bot.announce(after=7 * 86_400)
    yield "real-digest", slack.posts("D0MEMBER")[-1:]
    questions = ("what's new in PyTorch 2.8.0?", "was the slow tensor printing in PyTorch fixed?")
    yield "real-answers", [bot.say(question) for question in questions]
    bot.kb.ingest([DATA / "everyday/jax/CHANGELOG.md"], "JAX")
    yield "real-plan", [bot.say("upgrade JAX from 0.4.35 to 0.11.0")]
    yield "real-home", [slack.open_home()]


def draw(messages, picture, scratch):
    def output(*command, stdin=None):
        return subprocess.run(command, input=stdin, capture_output=True, text=True, check=True).stdout

    page = scratch / "page.html"
    blocks = json.dumps([message["blocks"] for message in messages])
    page.write_text(output("node", Path(__file__).with_name("render.cjs"), stdin=blocks))
    as_root = ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    browser = ["chromium", *BROWSER_FLAGS.split(), *as_root, f"--user-data-dir={scratch}/browser"]
    height = re.search(r"<title>(\d+)", output(*browser, f"--window-size={WIDTH},600", "--dump-dom", page))[1]
    size = [f"--window-size={WIDTH},{height}", "--force-device-scale-factor=1.5"]
    output(*browser, *size, f"--screenshot={picture}", page)


def main():
    folder, clock = Path(sys.argv[1]).resolve(), Clock()
    with tempfile.TemporaryDirectory() as scratch, LocalSlack(clock) as slack:
        os.environ.pop("RELBOT_CONFIG", None)
        os.environ["RELBOT_HOME"] = scratch
        with KnowledgeBase(Path(scratch, "relbot.db"), semantic=False) as kb:
            bot = LocalBot(kb, slack, clock)
            for name, messages in chain(scenes(bot, slack), real_scenes(bot, slack) if DATA.is_dir() else ()):
                if name in sys.argv[2:] or not sys.argv[2:]:
                    draw(messages, folder / f"{name}.png", Path(scratch))


if __name__ == "__main__":
    main()

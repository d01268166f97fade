"""`relbot serve` and `relbot manifest`."""

import os
import signal
import time

import click

from bot.cli.terminal import say_json
from bot.config.environment import Settings
from bot.config.loader import load_config
from bot.logs import start_logging
from bot.server import Server
from bot.services import Services
from bot.slack.credentials import Credentials
from bot.slack.manifest import build_manifest, setup_steps


@click.command()
def serve() -> None:
    """Run the Slack bot.

    It needs SLACK_BOT_TOKEN, and either SLACK_APP_TOKEN (Socket Mode) or SLACK_SIGNING_SECRET (HTTP).
    `relbot manifest` shows how to get them.
    """
    settings = Settings.load()
    credentials = Credentials.load(settings.environment)
    start_logging(settings.environment)
    with settings.open_knowledge() as kb:
        server = Server(Services(kb, settings), credentials)
        signals: list[int] = []  # not an Event: a second signal could interrupt the first inside its lock
        for number in (signal.SIGTERM, signal.SIGINT):
            signal.signal(number, lambda received, frame: signals.append(received))
        server.start()
        while not signals:
            time.sleep(0.1)
        if not server.stop():
            os._exit(0)  # the database must not be closed under a thread that is still using it


@click.command()
@click.option("--url", metavar="URL", help="The bot's public https address, for HTTP and not Socket Mode.")
@click.option(
    "--no-history",
    is_flag=True,
    help="Leave out the scopes that read channel history. After a fault, a post may then appear twice.",
)
def manifest(url: str | None, no_history: bool) -> None:
    """Print the Slack app manifest, and the link that creates the app."""
    built = build_manifest(load_config(Settings.load()).command, url=url, history=not no_history)
    say_json(built)
    click.echo(f"\n{setup_steps(built)}", err=True)

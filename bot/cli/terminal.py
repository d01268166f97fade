"""What the terminal shows. Text from notes is printed as text: never as markup or control codes."""

import json
import re
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any

import click

from bot.config.environment import Settings
from knowledge import Database, RelbotError

_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
yes_option = click.option(
    "--yes", "-y", is_flag=True, help="Do not ask first. Only a terminal is ever asked."
)


def printable(text: str) -> str:
    """The text with control characters blanked, so that offsets into it still hold."""
    return _CONTROLS.sub(" ", text)


def say(text: str, **style: Any) -> None:
    click.secho(printable(text), **style)


def warn(text: str) -> None:
    say(text, err=True)


def say_json(value: object) -> None:
    click.echo(json.dumps(value, indent=2))


def confirm(question: str) -> None:
    if sys.stdin.isatty():
        click.confirm(printable(question), abort=True, err=True)


@contextmanager
def errors_explained() -> Iterator[None]:
    try:
        try:
            yield
        except (AttributeError, LookupError, TypeError, ValueError, sqlite3.Error):
            # SQLite keeps no checksums, so a spoiled value shows only when some code trips over it.
            if (path := Settings.load().database_path).is_file():
                with closing(Database(path)) as database:
                    database.verify()
            raise
    except RelbotError as error:
        raise click.ClickException(printable(str(error))) from error

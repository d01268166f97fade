"""`relbot feedback`: what people voted on, and what they asked in vain."""

import csv
import json
import sys

import click
from msgspec.structs import asdict, astuple

from bot.cli.terminal import printable
from bot.config.environment import Settings
from bot.store.question_log import Feedback, QuestionLog


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print a JSON object a line, instead of CSV.")
def feedback(as_json: bool) -> None:
    """Export the questions that were voted on, or that got no sure answer, as CSV."""
    with Settings.load().open_knowledge() as kb:
        question_log = QuestionLog(kb)
        question_log.prune()
        rows = question_log.feedback()
    if as_json:
        for row in rows:
            click.echo(json.dumps(asdict(row)))
        return
    writer = csv.writer(sys.stdout, lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(Feedback.__struct_fields__)
    writer.writerows(map(_cell, astuple(row)) for row in rows)


def _cell(value: str | int) -> str | int:
    """A spreadsheet would run text that starts like a formula."""
    if isinstance(value, int):
        return value
    text = " ".join(printable(value).split())
    return f"'{text}" if text.startswith(("=", "+", "-", "@")) else text

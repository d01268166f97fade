"""`relbot doctor`."""

import shutil
import sys
import textwrap

import click

from bot.cli.terminal import printable
from bot.doctor.findings import FAULT, OK, WARNING
from bot.doctor.run import examine
from knowledge import counted

_COLOURS = {OK: "green", WARNING: "yellow", FAULT: "red"}
_MARGIN = " " * 11


@click.command()
def doctor() -> None:
    """Check the settings, Slack, the database, sources, model and outbox. Exits with 1 on a fault.

    Run it with the environment that `relbot serve` has. It posts nothing, and is safe beside a running bot.
    """
    levels = []
    for heading, findings in examine():
        click.secho(heading, bold=True)
        for level, text in findings:
            _show(level, text)
            levels.append(level)
    faults, warnings = levels.count(FAULT), levels.count(WARNING)
    summary = counted(faults, "fault") if faults else "No faults"
    click.echo(f"\n{summary}, {counted(warnings, 'warning')}." if warnings else f"\n{summary}.")
    sys.exit(1 if faults else 0)


def _show(level: str, text: str) -> None:
    lines = [" ".join(printable(text).split())]
    if sys.stdout.isatty():  # in a pipe, a finding stays on one line for grep
        width = max(shutil.get_terminal_size().columns - len(_MARGIN), 20)
        lines = textwrap.wrap(lines[0], width, break_long_words=False, break_on_hyphens=False)
    label = click.style(f"  {level}".ljust(len(_MARGIN)), fg=_COLOURS.get(level))
    click.echo(label + f"\n{_MARGIN}".join(lines))

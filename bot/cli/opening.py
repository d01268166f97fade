"""What the commands that fetch have in common: opening the sources, and showing progress."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import click

from bot.cli.terminal import console, printable
from bot.config import Config, load_config
from bot.config.apply import open_sources
from bot.config.environment import Settings
from knowledge import KnowledgeBase, Sources


@contextmanager
def opened() -> Iterator[tuple[KnowledgeBase, Config, Sources]]:
    settings = Settings.load()
    config = load_config(settings)
    with settings.open_knowledge() as kb:
        yield kb, config, open_sources(kb, settings, config)


@contextmanager
def showing_progress() -> Iterator[Callable[[str], None]]:
    """A bar on a terminal, which fills with each "(3 of 40)"; in a log, a line for each source."""
    errors = console(stderr=True)
    if errors.is_terminal:
        from rich import progress, table  # slow to import, and only a terminal needs it

        line = table.Column(no_wrap=True, ratio=1)
        words = progress.TextColumn("{task.description}", markup=False, table_column=line)
        columns = progress.SpinnerColumn(), progress.BarColumn(20), words
        with progress.Progress(*columns, console=errors, transient=True, expand=True) as bar:
            task = bar.add_task("", total=None)

            def show(step: str) -> None:
                bar.update(task, description=printable(f"Reading {step}"))
                if count := re.search(r"\((\d+) of (\d+)\)", step):
                    bar.update(task, completed=int(count[1]) - 1, total=int(count[2]))

            yield show
        return
    seen = set()

    def log(step: str) -> None:
        address = step.partition(": ")[0]
        if address not in seen:
            seen.add(address)
            click.echo(printable(f"Reading {address}"), err=True)

    yield log

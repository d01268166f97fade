"""What the commands that fetch have in common: opening the sources, and showing progress."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

import click
from rich.text import Text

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
    """One line that keeps changing on a terminal; in a log, a line for each source."""
    errors = console(stderr=True)
    if errors.is_terminal:
        with errors.status("") as status:
            yield lambda step: status.update(Text(printable(f"Reading {step}")))
        return
    seen = set()

    def log(step: str) -> None:
        address = step.partition(": ")[0]
        if address not in seen:
            seen.add(address)
            click.echo(printable(f"Reading {address}"), err=True)

    yield log

"""Shows how the slow commands are getting on."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache

from rich import progress, table
from rich.console import Console

from bot.cli.terminal import printable, warn
from knowledge import KnowledgeBase


@contextmanager
def showing_progress() -> Iterator[Callable[[str], None]]:
    """A bar on a terminal, which fills with each "(3 of 40)"; in a log, a line for each source."""
    log_once = cache(warn)
    with _bar() as bar:
        task = bar.add_task("", total=None)

        def show(step: str) -> None:
            bar.update(task, description=printable(f"Reading {step}"))
            if count := re.search(r"\((\d+) of (\d+)\)", step):
                bar.update(task, completed=int(count[1]) - 1, total=int(count[2]))

        yield (lambda step: log_once(f"Reading {step.partition(': ')[0]}")) if bar.disable else show


def finish_vectors(kb: KnowledgeBase) -> None:
    """Embed whatever is pending, or say once why search stays by words."""
    if pending := kb.pending_vectors():
        with _bar() as bar:
            task = bar.add_task("Indexing by meaning", total=pending)
            while done := kb.embed_pending():
                bar.advance(task, done)
        if status := kb.search_status():
            warn(status)


def _bar() -> progress.Progress:
    errors, line = Console(stderr=True), table.Column(no_wrap=True, ratio=1)
    words = progress.TextColumn("{task.description}", markup=False, table_column=line)
    columns = progress.SpinnerColumn(), progress.BarColumn(20), words
    return progress.Progress(
        *columns, console=errors, transient=True, expand=True, disable=not errors.is_terminal
    )

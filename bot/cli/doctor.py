"""`relbot doctor`: runs every check that the faults before it leave possible."""

import shutil
import sys
import textwrap
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from bot.cli.terminal import printable
from bot.config.environment import Settings
from bot.doctor import FAULT, OK, SKIPPED, WARNING, Finding, guarded
from bot.doctor.database import check_database, check_outbox
from bot.doctor.settings import check_config, check_environment, withheld_by_channel
from bot.doctor.sources import check_apps, check_sources
from bot.doctor.trials import check_language_model, check_model, check_slack, check_token
from bot.services import Services
from knowledge import InputError, KnowledgeBase, RelbotError, StorageError, counted

_COLOURS = {OK: "green", WARNING: "yellow", FAULT: "red"}
_MARGIN = " " * 11

Section = tuple[str, list[Finding]]

_NO_DATABASE = (SKIPPED, "Mend the database first.")
_NO_CONFIG = (SKIPPED, "Mend the settings first.")


@click.command()
def doctor() -> None:
    """Check the settings, Slack, the database, sources, model and outbox. Exits with 1 on a fault.

    Run it with the environment that `relbot serve` has. It posts nothing, and is safe beside a running bot.
    """
    levels = []
    for heading, findings in _examine():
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


def _examine() -> Iterator[Section]:
    """Each heading with its findings, as soon as they are known."""
    try:
        settings = Settings.load()
    except InputError as error:
        yield "Settings", [(FAULT, str(error))]
        return
    database = list(guarded(check_database(settings)))
    with ExitStack() as stack:
        kb = None
        if not _has_fault(database) and settings.database_path.exists():
            try:
                kb = stack.enter_context(settings.open_knowledge())
            except StorageError as error:
                database.append((FAULT, str(error)))
        if not kb:  # an empty stand-in, so that the rest is checked and no database is made
            scratch = replace(settings, home=Path(stack.enter_context(TemporaryDirectory())))
            kb = stack.enter_context(scratch.open_knowledge())
        yield from _sections(settings, kb, database)


def _sections(settings: Settings, kb: KnowledgeBase, database: list[Finding]) -> Iterator[Section]:
    try:
        with kb.database.write() as db:  # relbot.yaml is applied as `relbot serve` does it, and then undone
            services = Services(kb, settings)
            declared, channels = list(check_config(services)), withheld_by_channel(services, if_shared=True)
            sources = [*check_sources(services), *check_apps(services)]
            db.conn.rollback()  # a running bot may have been started with another relbot.yaml
        tokens = [check_token(forge) for forge in services.config.forges if forge.token]
        trial = check_language_model(settings) if settings.model_url else iter(())
    except RelbotError as error:
        declared, channels, sources, tokens, trial = [(FAULT, str(error))], {}, [_NO_CONFIG], [], iter(())
    is_usable = not _has_fault(database)
    yield "Settings", [*declared, *guarded(check_environment(settings.environment))]
    yield "Database", database
    yield "Slack", list(guarded(check_slack(settings.environment, channels)))
    yield "Sources", [*(sources if is_usable else [_NO_DATABASE]), *tokens]
    yield "Model", [*guarded(check_model(kb, settings)), *guarded(trial)]
    yield "Outbox", list(guarded(check_outbox(kb))) if is_usable else [_NO_DATABASE]


def _has_fault(findings: list[Finding]) -> bool:
    return any(level == FAULT for level, _ in findings)

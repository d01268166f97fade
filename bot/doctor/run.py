"""Runs every check that the faults before it leave possible."""

from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.config.environment import Settings
from bot.doctor.config import dry_run_config
from bot.doctor.database import check_database
from bot.doctor.embeddings import check_model
from bot.doctor.environment import check_environment
from bot.doctor.findings import Finding, Level, guarded
from bot.doctor.language_model import check_language_model
from bot.doctor.outbox import check_outbox
from bot.doctor.slack import check_slack
from bot.doctor.sources import check_forge_tokens, check_sources
from bot.doctor.tracked_apps import check_apps
from knowledge import InputError, KnowledgeBase, RelbotError, StorageError

Section = tuple[str, list[Finding]]

_NO_DATABASE = Finding(Level.SKIPPED, "Mend the database first.")
_NO_CONFIG = Finding(Level.SKIPPED, "Mend the settings first.")


def examine() -> Iterator[Section]:
    """Each heading with its findings, as soon as they are known."""
    try:
        settings = Settings.load()
    except InputError as error:
        yield "Settings", [Finding(Level.FAULT, str(error))]
        return
    database = list(guarded(check_database(settings)))
    with ExitStack() as stack:
        kb = None
        if not _has_fault(database) and settings.database_path.exists():
            try:
                kb = stack.enter_context(settings.open_knowledge())
            except StorageError as error:
                database.append(Finding(Level.FAULT, str(error)))
        if not kb:  # an empty stand-in, so that the rest is checked and no database is made
            scratch = replace(settings, home=Path(stack.enter_context(TemporaryDirectory())))
            kb = stack.enter_context(scratch.open_knowledge())
        yield from _sections(settings, kb, database)


def _sections(settings: Settings, kb: KnowledgeBase, database: list[Finding]) -> Iterator[Section]:
    try:
        dry_run = dry_run_config(kb, settings)
        declared, channels = dry_run.findings, dry_run.channels
        language_model = check_language_model(
            settings, sends_private=dry_run.config.language_model.send_private
        )
        sources, tokens = list(check_sources(dry_run)), check_forge_tokens(dry_run.config.forges)
        sources += check_apps(
            dry_run, checks_advisories=settings.environment.get("OSV_API_URL", "").lower() != "off"
        )
    except RelbotError as error:
        declared, channels = [Finding(Level.FAULT, str(error))], {}
        sources, tokens, language_model = [_NO_CONFIG], iter(()), iter(())
    is_usable = not _has_fault(database)
    yield "Settings", [*declared, *guarded(check_environment(settings.environment))]
    yield "Database", database
    yield "Slack", list(guarded(check_slack(settings.environment, channels)))
    yield "Sources", [*(sources if is_usable else [_NO_DATABASE]), *tokens]
    yield "Model", [*guarded(check_model(kb, settings)), *guarded(language_model)]
    yield "Outbox", list(guarded(check_outbox(kb.database))) if is_usable else [_NO_DATABASE]


def _has_fault(findings: list[Finding]) -> bool:
    return any(finding.level is Level.FAULT for finding in findings)

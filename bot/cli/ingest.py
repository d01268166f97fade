"""`relbot ingest` and `relbot parse`."""

import datetime as dt
import json
from pathlib import Path

import click

from bot import serialize
from bot.cli.progress import finish_vectors
from bot.cli.terminal import json_option, printable, say, warn
from bot.config.environment import Settings
from bot.text import dotted
from knowledge import Outcome, ReleaseNotes, counted, parse_file

_version = click.option("--version", help="The version, for one release's notes that do not name it.")
_date = click.option(
    "--date", type=click.DateTime(["%Y-%m-%d"]), metavar="YYYY-MM-DD", help="That release's date."
)


@click.command()
@click.argument("paths", metavar="PATH...", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option("--project", metavar="NAME", help="The project, unless a file in relbot's own YAML names it.")
@click.option("--alias", "aliases", metavar="NAME", multiple=True, help="Another name for it. Repeatable.")
@_version
@_date
def ingest(
    paths: tuple[Path, ...],
    project: str | None,
    aliases: tuple[str, ...],
    version: str | None,
    date: dt.datetime | None,
) -> None:
    """Store the release notes in these files. If one cannot be read, nothing is stored.

    Among several, a file that names no release, such as an index or a template, is skipped with a remark.
    """
    with Settings.load().open_knowledge() as kb:
        outcome = kb.ingest(paths, project, aliases=aliases, version=version, date=date and date.date())
        for warning in outcome.warnings:
            warn(warning)
        finish_vectors(kb)
    say(f"{project}: {_summary(outcome)}" if project else _summary(outcome))


@click.command()
@click.argument("path", type=click.Path(path_type=Path))
@json_option
@_version
@_date
def parse(path: Path, as_json: bool, version: str | None, date: dt.datetime | None) -> None:
    """Show the releases and entries that PATH would store. Nothing is stored."""
    notes = parse_file(path, version=version, date=date and date.date())
    for warning in notes.warnings:
        warn(warning)
    if as_json:
        click.echo(json.dumps({"releases": serialize.to_json(list[serialize.ReleaseNotes], notes.releases)}))
    else:
        click.echo("\n\n".join(map(_described, notes.releases)))


def _summary(outcome: Outcome) -> str:
    counts = {state: getattr(outcome, state) for state in ("added", "updated", "removed", "unchanged")}
    changes = [f"{counted(count, 'release')} {state}" for state, count in counts.items() if count]
    return f"{', '.join(changes) or 'no releases'} ({counted(outcome.entries, 'entry', 'entries')})"


def _described(release: ReleaseNotes) -> str:
    marks = release.prerelease and "pre-release", release.yanked and "yanked"
    lines = [click.style(printable(dotted(release.version or "Unreleased", release.date, *marks)), bold=True)]
    for entry in release.entries:
        text = f"[{entry.component}] {entry.text}" if entry.component else entry.text
        lines.append(f"  {entry.kind:<12} " + printable(text).replace("\n", "\n" + " " * 15))
    return "\n".join(lines)

"""`relbot backup`."""

import datetime as dt
import itertools
import os
from contextlib import closing
from pathlib import Path

import click

from bot.cli.terminal import say
from bot.config.environment import Settings
from knowledge import Database, InputError, StorageError

_COMPANIONS = ("-wal", "-shm", "-journal", ".announcer")


@click.command()
@click.argument("path", required=False, type=click.Path())
@click.option("--force", "-f", is_flag=True, help="Replace PATH if it exists.")
def backup(path: str | None, force: bool) -> None:
    """Write a consistent copy of the database, even while the bot is running, and print where it is.

    PATH is a file, or a folder for a copy named by the time. Default: the folder `backups` in RELBOT_HOME.
    """
    settings = Settings.load()
    try:
        if not settings.database_path.is_file() or not settings.database_path.stat().st_size:
            raise InputError(f"There is no database at {settings.database_path}. Check RELBOT_HOME.")
        target = _target(path, settings)
        _refuse_to_overwrite(target, settings.database_path, force=force)
    except OSError as error:
        raise StorageError(f"Cannot use {error.filename}: {error.strerror}.") from error
    # Not the knowledge base: opening that would migrate the file, and a backup is the way back from that.
    with closing(Database(settings.database_path)) as database:
        database.verify()  # a damaged copy must not take a sound one's place
        database.copy_to(target.resolve())
    say(str(target))


def _target(typed: str | None, settings: Settings) -> Path:
    if typed is None:
        (folder := settings.home / "backups").mkdir(exist_ok=True)
        return _unused_name(folder)
    if not typed:  # a script's variable that was not set
        raise InputError("PATH is empty. Name a file or a folder, or leave it out.")
    path = Path(typed).expanduser()
    if path.is_dir():
        return _unused_name(path)
    folder = path if typed.endswith(("/", os.sep)) else path.parent
    if not folder.is_dir():
        raise InputError(f"There is no folder {folder}. Make it first.")
    return path


def _unused_name(folder: Path) -> Path:
    stem = f"relbot-{dt.datetime.now(dt.UTC):%Y%m%dT%H%M%SZ}"
    paths = (folder / f"{stem}{f'_{number}' if number else ''}.db" for number in itertools.count())
    return next(path for path in paths if not path.exists())


def _refuse_to_overwrite(target: Path, live: Path, *, force: bool) -> None:
    companions = {Path(f"{name}{end}").resolve() for name in (live, live.resolve()) for end in _COMPANIONS}
    if target.resolve() in companions or (target.exists() and target.samefile(live)):
        raise InputError(f"{target} is the live database, or a part of it. Choose another path.")
    if Path(f"{target.resolve()}-wal").exists():  # SQLite would replay that log over the copy
        raise InputError(f"{target} is a database that is open, or was not closed. Choose another path.")
    if target.exists() and not target.is_file():
        raise InputError(f"{target} is not an ordinary file. Choose another path.")
    if target.exists() and not force:
        raise InputError(f"{target} exists. Choose another path, or add --force to replace it.")

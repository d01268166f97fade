"""Asks git about a local checkout. Nothing is fetched or changed."""

import os
import re
import subprocess
from pathlib import Path
from urllib.parse import quote

from knowledge.errors import SourceError
from knowledge.sources.tags import Tag

GIT_SECONDS = 60

# Host and name in https://me:secret@host/acme/widget.git or git@host:acme/widget. A password is left out.
_REMOTE = re.compile(r"(?:https://(?:[^/]*@)?|(?:ssh://)?git@)([\w.-]+)[:/]([A-Za-z][\w./-]+?)(?:\.git)?/?")


def tags(folder: Path, web_url: str | None) -> list[Tag]:
    listing = _git(folder, "for-each-ref", "--format=%(refname:strip=2) %(creatordate:short)", "refs/tags")
    pairs = (line.rpartition(" ") for line in listing.splitlines())
    return [Tag(name, day, url=web_url and f"{web_url}/tree/{quote(name)}") for name, _, day in pairs]


def web_address(folder: Path) -> str | None:
    remote = _REMOTE.fullmatch(_git(folder, "config", "--default=", "--get", "remote.origin.url").strip())
    return f"https://{remote[1]}/{remote[2]}" if remote else None


def _git(folder: Path, *arguments: str) -> str:
    # Inside a git hook, GIT_DIR and its kin would point git at another repository.
    environment = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
    environment["GIT_CEILING_DIRECTORIES"] = str(folder.resolve().parent)
    try:
        done = subprocess.run(
            ["git", "-C", str(folder), *arguments],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            env=environment,
            timeout=GIT_SECONDS,
        )
    except FileNotFoundError:
        raise SourceError(f"Reading the tags of {folder} needs git. Install it.") from None
    except subprocess.TimeoutExpired:
        raise SourceError(f"git took more than {GIT_SECONDS} s to read {folder}.") from None
    if done.returncode:
        raise SourceError(f"git cannot read {folder}: {done.stderr.strip().partition(chr(10))[0]}")
    return done.stdout

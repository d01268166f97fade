"""A bare clone without trees, kept as a cache of a repository on a forge."""

import base64
import os
import shutil
import tempfile
import threading
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from knowledge.errors import Stopped
from knowledge.history.git_command import Git, LimitError
from knowledge.history.repository import GitRepository, Tips, parse_tips

MAX_CLONE_MB = 1000

_SETTINGS = {
    "http.followRedirects": "false",  # the token would follow too
    "http.lowSpeedLimit": "1",
    "http.lowSpeedTime": "120",
    # Given here and not stored, so that reading the clone never tries to fetch the trees.
    "remote.origin.promisor": "true",
    "remote.origin.partialCloneFilter": "tree:0",
    "gc.autoDetach": "false",
    "maintenance.autoDetach": "false",
}


@dataclass(frozen=True)
class Remote:
    url: str
    branch: str = ""  # the main one, if it is known
    user: str = ""
    token: str | None = field(default=None, repr=False)


class Clone(GitRepository):
    def __init__(self, folder: Path, remote: Remote, stop: threading.Event | None = None) -> None:
        self._folder = folder
        self._branch = f"refs/heads/{remote.branch}"
        # Nobody's own settings apply: they could name a credential helper, or rewrite the address.
        isolated = {"HOME": str(folder), "XDG_CONFIG_HOME": str(folder), "GIT_CONFIG_NOSYSTEM": "1"}
        super().__init__(Git(folder, stop, environment=isolated))
        self._online = Git(
            folder,
            stop,
            {**_SETTINGS, "remote.origin.url": remote.url},
            {**isolated, **_credentials(remote), "GIT_ALLOW_PROTOCOL": remote.url.partition(":")[0].lower()},
        )

    def remote_tips(self) -> Tips:
        # It runs in an empty folder, so that a damaged clone is not mistaken for a forge that is down.
        with tempfile.TemporaryDirectory() as empty:
            git = replace(self._online, folder=Path(empty))
            # Asking for HEAD has the server list every ref, and GitHub has one for each pull request.
            tips = parse_tips(git.run("ls-remote", "--heads", "--tags", "origin"), [self._branch])
            if not tips.branch:
                self._branch = "HEAD"
                tips = tips._replace(branch=parse_tips(git.run("ls-remote", "origin", "HEAD")).branch)
        return tips

    def fetch(self) -> None:
        """Bring the clone up to date. Call `remote_tips` first."""
        self._folder.mkdir(exist_ok=True)
        self._git.run("init", "--quiet", "--bare", "--template=")
        refs = f"+{self._branch}:refs/heads/main", "+refs/tags/*:refs/tags/*"
        self._fetch(self._online, "--prune", "--filter=tree:0", "origin", *refs)

    def _fetch_objects(self, hashes: Collection[str]) -> None:
        """Files, or trees without their files. Our commits must not tell the server that we have them."""
        git = replace(self._online, settings={**self._online.settings, "fetch.negotiationAlgorithm": "noop"})
        self._fetch(git, "--no-write-fetch-head", "--filter=blob:none", "--stdin", "origin", lines=hashes)

    def _fetch(self, git: Git, *arguments: str, lines: Collection[str] = ()) -> None:
        try:
            replace(git, check_size=self._check_size).run(
                "fetch", "--quiet", "--no-tags", "--no-recurse-submodules", *arguments, lines=lines
            )
        except (LimitError, Stopped):
            self.discard()  # a git that was killed leaves locks and half a pack
            raise

    def discard(self) -> None:
        shutil.rmtree(self._folder, ignore_errors=True)

    def _check_size(self) -> None:
        """A server that cannot filter only warns, and then sends every file of every commit."""
        size = 0
        for folder, _, names in os.walk(self._folder / "objects"):
            for name in names:
                with suppress(OSError):  # git renames its files as it goes
                    size += Path(folder, name).stat().st_size
        if size > MAX_CLONE_MB << 20:
            raise LimitError(f"Its clone passed {MAX_CLONE_MB:,} MB, which is the limit.")


def _credentials(remote: Remote) -> dict[str, str]:
    """In the environment, because every user of the machine can read a command's arguments."""
    if not remote.token:
        return {}
    basic = base64.b64encode(f"{remote.user}:{remote.token}".encode()).decode()
    return {
        "GIT_CONFIG_COUNT": "1",
        "GIT_CONFIG_KEY_0": f"http.{remote.url}.extraHeader",
        "GIT_CONFIG_VALUE_0": f"Authorization: Basic {basic}",
    }

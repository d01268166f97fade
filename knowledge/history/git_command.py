"""Runs git within limits of time and size, so that nothing in a repository runs or fetches anything."""

import os
import re
import signal
import subprocess
import tempfile
import threading
import time
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO

from knowledge.errors import SourceError, Stopped

MAX_SECONDS = 600  # for one command
MAX_OUTPUT_MB = 200
RETRY_SECONDS = 86_400  # after a limit was reached

_POLL_SECONDS = 0.2
# Slack's and the forges' tokens stay behind. So do GIT_DIR and its kin, which are set inside a git hook.
_INHERITED = re.compile(
    r"PATH|HOME|XDG_CONFIG_HOME|TMPDIR|SYSTEMROOT|GIT_EXEC_PATH|GIT_SSL_CA(INFO|PATH)|SSL_CERT_(FILE|DIR)"
    r"|(?i:(https?|all|no)_proxy)"
)
_ENVIRONMENT = {
    "LC_ALL": "C",
    "GIT_TERMINAL_PROMPT": "0",
    "GIT_NO_REPLACE_OBJECTS": "1",
    # A partial clone fetches whatever it lacks, with any `core.sshCommand` that its settings name.
    "GIT_ALLOW_PROTOCOL": "none",
}
_SETTINGS = {"core.hooksPath": os.devnull, "core.fsmonitor": "false"}


class CommandError(SourceError):
    """git ran, and failed."""


class LimitError(SourceError):
    """The repository is too large or too slow, so trying again soon is no use."""


def retry_time(failure: Exception, now: float) -> float:
    """A limit, or a fault of our own, would only be met again."""
    is_passing = isinstance(failure, SourceError) and not isinstance(failure, LimitError)
    return now if is_passing else now + RETRY_SECONDS


@dataclass(frozen=True)
class Git:
    """Git, in one repository."""

    folder: Path
    stop: threading.Event | None = None
    settings: Mapping[str, str] = field(default_factory=dict)
    environment: Mapping[str, str] = field(default_factory=dict, repr=False)  # it may hold a token
    check_size: Callable[[], None] | None = None  # called while git runs; it raises to end the command

    def run(self, *arguments: str, lines: Iterable[str] = (), may_find_nothing: bool = False) -> str:
        """What git prints, given `lines` on its standard input."""
        printed = self.output(*arguments, lines=lines, may_find_nothing=may_find_nothing)
        return printed.decode(errors="replace")

    def output(self, *arguments: str, lines: Iterable[str] = (), may_find_nothing: bool = False) -> bytes:
        with tempfile.TemporaryFile() as given, tempfile.TemporaryFile() as printed:
            given.write("".join(f"{line}\n" for line in lines).encode())
            given.seek(0)
            with self._start(arguments, given, printed) as process:
                complaint = self._wait(process, printed)
            if process.returncode and not (may_find_nothing and process.returncode == 1):
                raise CommandError(f"git {arguments[0]} failed: {_reason(complaint)}")
            printed.seek(0)
            return printed.read()

    def _start(
        self, arguments: Iterable[str], given: IO[bytes], printed: IO[bytes]
    ) -> subprocess.Popen[bytes]:
        inherited = {name: value for name, value in os.environ.items() if _INHERITED.fullmatch(name)}
        ceiling = {"GIT_CEILING_DIRECTORIES": str(self.folder.resolve().parent)}
        options = [part for item in {**_SETTINGS, **self.settings}.items() for part in ("-c", "=".join(item))]
        try:
            return subprocess.Popen(
                ["git", "-C", str(self.folder), *options, *arguments],
                stdin=given,
                stdout=printed,
                stderr=subprocess.PIPE,
                env={**inherited, **_ENVIRONMENT, **ceiling, **self.environment},
                start_new_session=True,  # so that its helpers can be ended with it
            )
        except FileNotFoundError:
            raise SourceError("git is not installed.") from None

    def _wait(self, process: subprocess.Popen[bytes], printed: IO[bytes]) -> bytes:
        deadline = time.monotonic() + MAX_SECONDS
        try:
            while True:
                with suppress(subprocess.TimeoutExpired):
                    complaint = process.communicate(timeout=_POLL_SECONDS)[1]
                self._check_limits(printed)
                if process.returncode is not None:
                    return complaint
                if time.monotonic() > deadline:
                    raise LimitError(f"git took more than {MAX_SECONDS} s, which is the limit.")
        finally:
            if process.returncode is None:
                _kill(process)

    def _check_limits(self, printed: IO[bytes]) -> None:
        if self.stop and self.stop.is_set():
            raise Stopped
        if os.fstat(printed.fileno()).st_size > MAX_OUTPUT_MB << 20:
            raise LimitError(f"git printed more than {MAX_OUTPUT_MB} MB, which is the limit.")
        if self.check_size:
            self.check_size()


def _kill(process: subprocess.Popen[bytes]) -> None:
    with suppress(ProcessLookupError):
        if hasattr(os, "killpg"):
            os.killpg(process.pid, signal.SIGKILL)
        else:
            process.kill()


def _reason(complaint: bytes) -> str:
    """Git's own fatal error. Other lines may come from the server."""
    lines = complaint.decode(errors="replace").strip().splitlines() or ["it gave no reason"]
    line = next((line for line in lines if line.startswith("fatal: ")), lines[-1]).removeprefix("fatal: ")
    return "".join(filter(str.isprintable, line[:300])).rstrip(". ") + "."

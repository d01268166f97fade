"""Runs a relbot command many times, each in a copy of RELBOT_HOME, and ends each run with kill -9.

    python -m tests.operations.killing FOLDER ARGUMENT...

FOLDER/whole is the home of a run that finished. FOLDER/killed-N is that of one killed at its Nth SQL
statement: on both sides of every commit, and at even steps between. Each run is a fork, to save the imports.
"""

import os
import shutil
import signal
import sqlite3
import sys
from pathlib import Path

from bot.cli import main

EVEN_STEPS = 10
_connect = sqlite3.connect


def run(arguments, original, home, on_statement):
    class Connection(sqlite3.Connection):
        def close(self):
            on_statement("close")  # the moment after the last commit, when only the log holds it
            super().close()

    def connect(*given, **named):
        connection = _connect(*given, **named, factory=Connection)
        connection.execute("pragma cache_size = 1")  # so that uncommitted pages reach the disk
        connection.set_trace_callback(on_statement)
        return connection

    shutil.copytree(original, home)
    os.environ["RELBOT_HOME"] = str(home)
    sqlite3.connect = connect
    main(arguments, standalone_mode=False)


def killer(moment):
    countdown = iter(range(moment, -1, -1))
    return lambda statement: next(countdown) or os.kill(os.getpid(), signal.SIGKILL)


def moments(statements):
    chosen, is_writing = {len(statements) * step // EVEN_STEPS for step in range(EVEN_STEPS)}, False
    for at, statement in enumerate(statements):
        if statement.lower().startswith("begin"):
            is_writing = "immediate" in statement.lower()
        elif is_writing and statement == "COMMIT":
            # The search index runs statements of its own, marked "--", in the midst of a commit.
            after = next(n for n in range(at + 1, len(statements)) if not statements[n].startswith("--"))
            chosen |= {at, after - 1, after}
    return sorted(chosen)


def kill_everywhere(folder, arguments):
    original, statements = Path(os.environ["RELBOT_HOME"]), []
    run(arguments, original, folder / "whole", statements.append)
    for moment in moments(statements):
        if not (child := os.fork()):
            run(arguments, original, folder / f"killed-{moment}", killer(moment))
            os._exit(0)
        assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == -signal.SIGKILL, moment


if __name__ == "__main__":
    kill_everywhere(Path(sys.argv[1]), sys.argv[2:])

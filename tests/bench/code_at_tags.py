"""What reading a checkout's code costs, beside parsing each of its distinct Python files once.

    python -m tests.bench.code_at_tags CHECKOUT

Times are of the processor, and include git's. It fails if a target is missed.
"""

import ast
import os
import resource
import sys
import tempfile
import warnings
from contextlib import suppress
from pathlib import Path
from unittest.mock import patch

from knowledge import KnowledgeBase, Sources
from knowledge.code import files
from knowledge.code.reader import MAX_FILE_BYTES, CodeReader
from knowledge.history.git_command import Git
from knowledge.history.repository import GitRepository
from knowledge.history.storage import ProjectTables

MOST_TIMES_PARSING = 3
MOST_MB = 300


def seconds(work):
    before = sum(os.times()[:4])
    work()
    return sum(os.times()[:4]) - before


def parse(objects, hashes):
    """Only the parsing is timed."""
    total = 0
    for start in range(0, len(hashes), 50):
        for data in objects.blobs(hashes[start : start + 50]).values():
            with suppress(SyntaxError, ValueError), warnings.catch_warnings(action="ignore"):
                total += seconds(lambda data=data: ast.parse(data))
    return total


def main(checkout):
    objects = GitRepository(Git(checkout))
    with tempfile.TemporaryDirectory() as home, KnowledgeBase(Path(home, "relbot.db"), semantic=False) as kb:
        with patch.object(CodeReader, "read"):
            Sources(kb, []).add(str(checkout))
        reader = CodeReader(ProjectTables(kb.database, kb.database.value("select id from projects")))
        newest, *older = due = reader.due()
        with patch("knowledge.code.reader.MB_AT_ONCE", 10_000):
            old = seconds(lambda: reader.read(objects, older, lambda _: None))
        new = seconds(lambda: reader.read(objects, [newest], lambda _: None))
        error = kb.database.value("select error from code_readings")
        assert not (error or reader.due()), error
        memory = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> 10
        changed = kb.database.value("select count(*) from code_files where position = ?", [len(due)])
        stored = kb.database.value("select sum(pgsize) from dbstat where name like '%code_%'") / 1e6
    trees = objects.trees([tag.hash for tag in due]).values()
    every = (each for tree in trees for each in objects.changed_files("", tree))
    distinct = objects.sizes(
        {blob for path, _, blob in every if path.endswith(".py") and files.is_read(path)}
    )
    parsing = parse(objects, [blob for blob, size in distinct.items() if size <= MAX_FILE_BYTES])
    print(f"{len(due)} tags, {len(distinct):,} distinct Python files, {sum(distinct.values()) / 1e6:.0f} MB")
    print(
        f"All tags: {old + new:.1f} s, which is {(old + new) / parsing:.2f} times parsing ({parsing:.1f} s)"
    )
    print(f"The newest tag, with {changed} changed files: {new:.2f} s")
    print(f"Memory: {memory} MB. Stored: {stored:.0f} MB")
    return old + new > MOST_TIMES_PARSING * parsing or memory > MOST_MB


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve()))

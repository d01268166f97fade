"""Times ingesting against markdown-it-py parsing as many bytes: python -m tests.bench.ingest HISTORIES

HISTORIES has one folder of changelogs for each project. Its Markdown files are the baseline's input.
Exits 1 if ingesting, without vectors, takes more than three times as long.
"""

import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from markdown_it import MarkdownIt

from knowledge import KnowledgeBase
from knowledge.parsing import parse_file
from knowledge.text import tokenizer

ROUNDS = 7
TARGET = 3


def seconds(work):
    start = time.process_time()
    work()
    return time.process_time() - start


def ingest(projects):
    tokenizer.stem.cache_clear()  # as in a new process
    tokenizer._words_and_terms.cache_clear()
    with tempfile.TemporaryDirectory() as home, KnowledgeBase(Path(home) / "relbot.db", semantic=False) as kb:
        for name, paths in projects.items():
            kb.ingest(paths, name)


def main(folder):
    projects = {path.name: sorted(path.iterdir()) for path in sorted(folder.iterdir()) if path.is_dir()}
    files = [path for paths in projects.values() for path in paths]
    size = sum(path.stat().st_size for path in files)
    markdown = b"\n".join(path.read_bytes() for path in files if path.suffix == ".md")
    baseline = (markdown * (size // len(markdown) + 1))[:size].decode(errors="ignore")
    jobs = (
        lambda: MarkdownIt().parse(baseline),
        lambda: list(map(parse_file, files)),
        lambda: ingest(projects),
    )
    rounds = [[seconds(job) for job in jobs] for _ in range(ROUNDS)]
    # Each round has its own ratios, since a shared machine's speed changes from one minute to the next.
    parsing, ingesting = (median(taken[job] / taken[0] for taken in rounds) for job in (1, 2))
    base = median(taken[0] for taken in rounds)
    print(f"{size / 1e6:.1f} MB, median of {ROUNDS} in processor time; markdown-it-py takes {base:.2f} s")
    print(f"parsing {parsing:.2f} times that, ingesting {ingesting:.2f} times")
    return 0 if ingesting <= TARGET else 1


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))

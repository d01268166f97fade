"""Times reading a git history against ingesting as many changelog entries: python -m tests.bench.git_history

It invents 100,000 commits and 500 tags: squashes, merges, and release branches with cherry-picks. Each
commit's title and description are also one entry of the changelog. Times are processor time, git's included,
without vectors. Exits 1 if reading takes more than twice as long as ingesting, or 500 MB, or if one new
release costs a quarter more than it does in a repository a hundredth of the size. Releases are read one after
another in one process, as a server reads them.
"""

import itertools
import multiprocessing
import random
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from knowledge import KnowledgeBase, Sources

COMMITS, PER_RELEASE, PICKS = 100_000, 200, 4
ROUNDS = 15
MOST_RATIO, MOST_MB, MOST_GROWTH = 2, 500, 1.25

CHANCE = random.Random(1)
WORDS = ["".join(CHANCE.choices("bcdfglmnprstaeiou", k=CHANCE.randint(3, 9))) for _ in range(20_000)]
ZIPF = list(itertools.accumulate(1 / rank for rank in range(1, len(WORDS) + 1)))


def words(least, most):
    return " ".join(CHANCE.choices(WORDS, cum_weights=ZIPF, k=CHANCE.randint(least, most)))


class Project:
    def __init__(self, folder):
        self.folder, self.count, self.releases, self.changelog = folder, 0, 0, []
        subprocess.run(["git", "init", "-q", "-b", "main", folder], check=True)

    def grow(self, releases):
        stream = ["reset refs/heads/main\nfrom refs/heads/main^0\n"] if self.count else []
        for _ in range(releases):
            self._release(stream)
        subprocess.run(
            ["git", "-C", self.folder, "fast-import", "--quiet"], input="".join(stream), text=True, check=True
        )

    def _release(self, stream):
        self.releases += 1
        version, end, entries, messages = f"1.{self.releases}.0", self.count + PER_RELEASE, [], []

        def commit(ref, message, *parents):
            self.count += 1
            who = f"committer Potter <potter@example.test> {1_200_000_000 + 3000 * self.count} +0000"
            links = "".join(
                f"{word} :{mark}\n" for word, mark in zip(("from", "merge"), parents, strict=False)
            )
            stream.append(f"commit {ref}\nmark :{self.count}\n{who}\ndata {len(message)}\n{message}\n{links}")
            return self.count

        def change():
            title = f"{CHANCE.choice(['Fix', 'Add', 'Update', 'Remove'])} {words(3, 9)}"
            body = f"{words(8, 40).capitalize()}." if CHANCE.random() < 0.5 else ""
            entries.append(f"- {title} (#{self.count + 1}). {body}")
            return title, f"\n\n{body}\n\nSigned-off-by: Potter <potter@example.test>"

        tip = cut = 0
        while self.count < end - PICKS:
            title, body = change()
            if tip and self.count < end - 10 * PICKS and CHANCE.random() < 0.2:
                side = commit("refs/heads/topic", title + body, tip)
                merge = f"Merge pull request #{side} from potter/topic\n\n{change()[0]}"
                tip = commit("refs/heads/main", merge, tip, side)
            else:
                messages.append(f"{title} (#{self.count + 1}){body}")
                tip = commit("refs/heads/main", messages[-1])
            cut = tip if self.count < end - 3 * PICKS else cut
        for message in messages[-PICKS:]:
            change()
            cut = commit(f"refs/tags/v{version}", message, cut)
        self.changelog.append(f"## {version}\n\n" + "\n".join(entries) + "\n\n")


def seconds(work):
    def now():
        children = resource.getrusage(resource.RUSAGE_CHILDREN)
        return time.process_time() + children.ru_utime + children.ru_stime

    start = now()
    work()
    return now() - start


def ingest(home, files):
    with KnowledgeBase(home / "notes.db", semantic=False) as kb:
        return seconds(lambda: kb.ingest(files, "Kiln"))


def read(folder):
    """How long the history takes, once the tags are stored as releases; and the peak memory in MB."""
    with KnowledgeBase(folder.with_suffix(".db"), semantic=False) as kb:
        sources = Sources(kb, [])
        sources.add(str(folder), defer_history=True)
        taken = seconds(sources.histories.read)
        [status] = sources.statuses()
        assert not status.history_error, status.history_error
    peak = sum(resource.getrusage(who).ru_maxrss for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
    return taken, peak / (1024**2 if sys.platform == "darwin" else 1024), status.history


def in_new_process(work, *arguments):
    with multiprocessing.get_context("forkserver").Pool(1) as pool:
        return pool.apply(work, arguments)


def one_release(project):
    project.grow(1)
    subprocess.run(["git", "-C", project.folder, "pack-refs", "--all"], check=True)
    return read(project.folder)[0]


def main(home):
    large, small = Project(home / "large"), Project(home / "small")
    large.grow(COMMITS // PER_RELEASE)
    small.grow(COMMITS // PER_RELEASE // 100)
    files = [home / f"changelog-{start}.md" for start in range(0, large.releases, 100)]
    for start, file in zip(range(0, large.releases, 100), files, strict=True):
        file.write_text("".join(reversed(large.changelog[start : start + 100])))
    ingesting = in_new_process(ingest, home, files)
    reading, peak, held = in_new_process(read, large.folder)
    print(f"{held} and {large.releases} tags: {reading:.1f} s and {peak:.0f} MB")
    print(f"that is {reading / ingesting:.2f} times the {ingesting:.1f} s of ingesting as many entries")
    read(small.folder)
    rounds = [(one_release(large), one_release(small)) for _ in range(ROUNDS)]
    growth = median(in_large / in_small for in_large, in_small in rounds)
    print(f"one release: {median(r[0] for r in rounds):.3f} s, {growth:.2f} times a small project's")
    return 0 if reading / ingesting <= MOST_RATIO and peak < MOST_MB and growth <= MOST_GROWTH else 1


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(main(Path(scratch)))

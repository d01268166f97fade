"""Time questions against indexes of growing size, beside plain baselines, in one run.

python -m tests.bench.speed FOLDER [--sizes 10000 100000 1000000] [--keep DIR]

FOLDER is laid out as tests/bench/labelled.py says. Its projects are stored again and again under further
names until an index has its size, so a large index has the vocabulary of a small one.
"""

import argparse
import itertools
import re
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from statistics import median, quantiles

from knowledge import Entry, Kind, KnowledgeBase, ReleaseNotes, parse_file
from knowledge.types import Document
from tests.bench.baselines import Baselines
from tests.bench.labelled import load_cases
from tests.bench.load import memory
from tests.fakes.slack import LocalSlack
from tests.fakes.slack_bot import ServedBot

QUESTIONS = 40
SCANS = 5
WARM_UP_STEP = 8  # of the other questions, every eighth is asked with its project, and every eighth without


def timed(work, *arguments):
    start = time.perf_counter()
    work(*arguments)
    return 1000 * (time.perf_counter() - start)


def cpu_time(work, *arguments):
    """As `timed`, but other programs on the machine add little to it."""
    start = time.process_time()
    work(*arguments)
    return 1000 * (time.process_time() - start)


def read_projects(folder):
    return {
        project.name: [Document(file.name, parse_file(file).releases) for file in sorted(project.iterdir())]
        for project in sorted(path for path in folder.iterdir() if path.is_dir())
    }


def grow(kb, projects, size):
    """Store further copies until the index has `size` entries. Returns microseconds an entry."""
    held, before = {project.name for project in kb.projects() if not project.restated}, count(kb)
    start = time.perf_counter()
    for copy, name in ((copy, name) for copy in itertools.count() for name in projects):
        if count(kb) >= size:
            break
        if (label := f"copy{copy} of {name}" if copy else name) not in held:
            kb.store(label, projects[name], history=True)
    return 1e6 * (time.perf_counter() - start) / (count(kb) - before) if count(kb) > before else None


def count(kb):
    return kb.database.value("select total(entries) from projects")


def add_one_release(kb, project, number):
    entries = tuple(
        Entry(Kind.FIXED, f"Fixed fault {n} in the cache of parsed files, run {number}.") for n in range(20)
    )
    kb.store(project, [Document(f"extra-{number}", (ReleaseNotes(f"9000.{number}", entries),))])


def question_sets(folder):
    """The same questions with their project's name, and with it taken out."""
    cases = [case for case in load_cases(folder) if f" {case['project']} " in f" {case['question']} "]
    cases = cases[:: max(1, len(cases) // QUESTIONS)][:QUESTIONS]
    return {"project named": [case["question"] for case in cases], "no project": list(map(unnamed, cases))}


def warm_up_questions(folder, questions):
    """Other questions of both sorts, as a server that has been up for a while has seen."""
    others = [case for case in load_cases(folder) if case["question"] not in questions["project named"]]
    return [case["question"] for case in others[::WARM_UP_STEP]] + list(map(unnamed, others[1::WARM_UP_STEP]))


def unnamed(case):
    return re.sub(rf"\b{re.escape(case['project'])}\b ?", "", case["question"])


def compare(path, baselines, questions, warm_up):
    with KnowledgeBase(path, semantic=False) as words, KnowledgeBase(path) as meaning:
        ways = {"plain FTS5": baselines.fts, "Tantivy": baselines.tantivy, "words only": words.ask}
        if not meaning.search_status():
            ways["with vectors"] = meaning.ask
        baselines.fts(warm_up[0])  # it keeps nothing of one question for the next
        for question in warm_up:
            for way in list(ways.values())[1:]:
                way(question)
        for label, asked in questions.items():
            # Taking turns spreads any noise of the machine over all of the ways alike.
            rounds = [[cpu_time(way, question) for way in ways.values()] for question in asked]
            times = dict(zip(ways, zip(*rounds, strict=True), strict=True))
            for name, taken in times.items():
                ratio = median(times["plain FTS5"]) / median(taken)
                spread = f"median {median(taken):7.1f} ms, 95th {quantiles(taken, n=20)[-1]:7.1f} ms"
                to_tantivy = median(taken) / median(times["Tantivy"])
                print(
                    f"  {label:<14}{name:<13}{spread}, {ratio:5.1f}x FTS5's speed, {to_tantivy:5.1f}x "
                    f"Tantivy's time"
                )
    scans = [timed(baselines.scan, question) for question in questions["no project"][:SCANS]]
    print(f"  rapidfuzz scan: median {median(scans):,.0f} ms over {SCANS} questions")


def server_peak(home, questions):
    """The real server's peak resident memory in MB, after it has answered some questions."""
    nowhere = "http://127.0.0.1:1/"
    settings = {"RELBOT_HOME": str(home), "GITHUB_API_URL": nowhere, "GITLAB_API_URL": nowhere}
    with LocalSlack() as slack, ServedBot(slack, home / "server.log", environment=settings) as server:
        for question in questions[:: len(questions) // 50 + 1]:  # under one person's limit for a minute
            slack.command(question).reply()
        return memory(server, "VmHWM")


def measure(projects, questions, warm_up, size, smaller, home):
    path = home / "relbot.db"
    if smaller and not home.exists():
        shutil.copytree(smaller, home)
    with KnowledgeBase(path) as kb:
        cost = grow(kb, projects, size)
        print(f"{count(kb):,.0f} entries" + (f", stored at {cost:.0f} µs each" if cost else ""), flush=True)
        first = next(iter(projects))
        additions = [timed(add_one_release, kb, first, number) for number in range(9)]
        kb.own.forget(first, [f"extra-{number}" for number in range(9)])
        print(f"  adding one release: median {median(additions):.1f} ms")
        while kb.embed_pending(5000):
            pass
        baselines = Baselines(
            [row[0] for row in kb.database.rows("select text from entries")], home / "baseline.db"
        )
    with closing(baselines):
        compare(path, baselines, questions, warm_up)
    peak = server_peak(home, [question for asked in questions.values() for question in asked])
    print(f"  server's peak memory: {peak:.0f} MB; database {path.stat().st_size >> 20:,} MB", flush=True)


def start_up():
    commands = (
        [Path(sys.executable).with_name("relbot"), "--help"],
        [sys.executable, "-c", "import sqlite3, json"],
    )
    rounds = [[timed(subprocess.check_output, command) for command in commands] for _ in range(21)]
    relbot, bare = map(median, zip(*rounds, strict=True))
    print(f"relbot --help: {relbot:.0f} ms, {relbot / bare:.1f}x a bare Python's {bare:.0f} ms")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--sizes", type=int, nargs="+", default=[10_000, 100_000, 1_000_000])
    parser.add_argument("--keep", type=Path, help="keep the indexes here between runs")
    arguments = parser.parse_args()
    start_up()
    projects, questions = read_projects(arguments.folder), question_sets(arguments.folder)
    warm_up = warm_up_questions(arguments.folder, questions)
    with tempfile.TemporaryDirectory() as scratch:
        homes = [(arguments.keep or Path(scratch)) / str(size) for size in sorted(arguments.sizes)]
        for smaller, home in zip([None, *homes], homes, strict=False):
            measure(projects, questions, warm_up, int(home.name), smaller, home)


if __name__ == "__main__":
    main()

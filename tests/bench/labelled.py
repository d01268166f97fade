"""Labelled questions over real changelogs, and the searches that they give.

The folder has a subfolder of changelogs for each project, and questions.jsonl. A line there has `project`,
`style` (short, symptom or open) and `question`; unless it is open, also the `ref` that the right entry cites
or words that it `has`.
"""

import datetime as dt
import json
import random
import re
from dataclasses import dataclass, field
from pathlib import Path

import yaml

from knowledge import KnowledgeBase, ReleaseNotes
from knowledge.answers.pipeline import read
from knowledge.dependencies.inventory import Dependencies
from knowledge.dependencies.uses import DependencyTables
from knowledge.history.storage import prepare_histories
from knowledge.index import Index
from knowledge.query import OneThing
from knowledge.resolve.context import Context
from knowledge.resolve.subjects import search_for
from knowledge.search.embedding import Embedder
from knowledge.search.pipeline import Search, search
from knowledge.store.database import Database
from knowledge.types import Document

OWN_QUESTIONS = {"chat": "search_questions.yaml", "long": "long_questions.yaml"}  # by their style
SMALL_INDEX = 100
MOST_REFS = 12


@dataclass
class Trial:
    case: dict
    search: Search
    is_small: bool = False
    _marked: dict = field(default_factory=dict)

    @property
    def project(self):
        return self.case["project"]

    def is_right(self, candidate):
        stored = candidate.stored
        if stored.id not in self._marked:
            self._marked[stored.id] = is_answer(self.case, candidate.release.project, stored.entry)
        return self._marked[stored.id]


def load_cases(folder):
    return [
        json.loads(line) for line in (folder / "questions.jsonl").read_text(encoding="utf-8").splitlines()
    ]


def own_cases():
    cases = []
    for style, name in OWN_QUESTIONS.items():
        for project, lines in yaml.safe_load(Path(__file__).with_name(name).read_bytes()).items():
            for question, *words in (line.split(" | ") for line in lines):
                label = {"style": style, "first": words} if words else {"style": "open"}
                cases.append({"project": project, "question": question, **label})
    return cases


def is_answer(case, project, entry):
    if project != case["project"] or case["style"] == "open":
        return False
    if "ref" in case:
        return case["ref"] in entry.refs and len(entry.refs) <= MOST_REFS
    return any(_letters(words) in _letters(entry.text) for words in case.get("first") or [case["has"]])


def _letters(text):
    return re.sub(r"[\W_]+", "", text.casefold())


def build_index(folders, home):
    path = home / "relbot.db"
    with KnowledgeBase(path) as kb:
        for project in sorted(path for folder in folders for path in folder.iterdir() if path.is_dir()):
            kb.ingest(sorted(project.iterdir()), project.name)
        while kb.embed_pending():
            pass
        if status := kb.search_status():
            raise SystemExit(status)
    return path


def trials(index, cases, *, is_small=False):
    """A question that is read as something other than one change gives no search, and is left out."""
    apps = Dependencies(DependencyTables(index))
    context = Context("", index, index.projects.directory(), (), dt.date.today(), apps)
    return [
        Trial(case, search(index, search_for(context, query)), is_small)
        for case in cases
        if isinstance(query := read(context, case["question"]).query, OneThing)
    ]


def small_trials(index, cases, embedder: Embedder | None):
    """The same questions against indexes of about 100 entries: a run of one project's releases each.

    A run gets the questions that it answers, and half as many that it does not.
    """
    chance = random.Random(0)
    found = []
    for project in index.projects.directory().projects:
        own = [case for case in cases if case["project"] == project.name]
        for run in _runs(index, project):
            entries = [entry for notes in run for entry in notes.entries]
            held = [case for case in own if any(is_answer(case, project.name, entry) for entry in entries)]
            absent = chance.sample([case for case in own if case not in held], (len(held) + 1) // 2)
            if held:
                found += trials(_index_of(index, project.name, run, embedder), held + absent, is_small=True)
    return found


def _runs(index, project):
    run = []
    for release in index.catalog.timeline(project).releases:
        entries = tuple(stored.entry for stored in index.catalog.entries_of([release.id]))
        run.append(ReleaseNotes(release.version, entries, release.date))
        if sum(len(notes.entries) for notes in run) >= SMALL_INDEX:
            yield run
            run = []


def _index_of(whole, name, run, embedder):
    small = Index(Database(None), embedder)
    prepare_histories(small.database)  # reading a question looks for the project's code
    small.store(small.projects.add(name), [Document(name, tuple(run))], history=True, is_whole=True)
    if embedder:
        with small.database.write() as db:
            db.conn.executemany(
                "insert into vectors values (?, ?, ?)", whole.database.rows("select * from vectors")
            )
        while small.meanings.embed_pending(1000):
            pass
    return small

import json
from dataclasses import dataclass
from typing import ClassVar

import pytest
import sqlite_utils

from knowledge import ReleaseNotes
from knowledge.sources.forge.source import RepositoryState
from knowledge.sources.kinds import KINDS
from knowledge.sources.local import LocalState
from knowledge.sources.page import PageState
from knowledge.sources.state import SyncState, dump_states, load_own_state, load_state
from knowledge.store.sources import m004_memory_by_kind
from knowledge.types import Document

# As the first release wrote it, with every field set.
FLAT = json.dumps(
    {
        "revision": 2,
        "found": ["NEWS.md"],
        "validators": {part: {"If-None-Match": part} for part in ("page", "releases", "tags", "changelog")},
        "begun": ["releases", "changelog"],
        "completed": ["releases"],
        "warnings": {"tags": ["Left out some."]},
        "digests": {"base#changelog": "abc"},
        "is_dated": {"1.1": False},
        "newest_described": "1.1.0",
        "base": "base",
        "surveyed": 17.5,
        "changelog": "NEWS.md",
        "package": "wdg",
        "listed": {"v1.0": "def"},
        "tag_dates": {"v1.0": "2031-01-05"},
        "undated": {"v1.1": "c0ffee"},
        "tags_lead": True,
        "issues_next": "page-3",
        "titles_after": 99,
    }
)


@pytest.fixture
def memory():
    db = sqlite_utils.Database(memory=True)
    db["sources"].insert({"id": 1, "memory": FLAT})
    m004_memory_by_kind(db)
    return db.execute("select memory from sources").fetchone()[0]


def test_the_first_releases_memory_loads_whole(memory):
    assert load_state(memory) == SyncState(
        revision=2,
        base="base",
        found=["NEWS.md"],
        parts_seen={"releases", "changelog"},
        warnings={"tags": ["Left out some."]},
        digests={"base#changelog": "abc"},
        is_dated={"1.1": False},
        described={"1.1.0"},
    )
    own = load_own_state(memory, RepositoryState)
    assert (own.last_full_sync, own.titles.next_page, own.titles.not_before) == (17.5, "page-3", 99)
    assert (own.releases.was_read_to_end, own.tag_listing.was_read_to_end) == (True, False)
    assert own.releases.digests == {"v1.0": "def"}
    assert own.releases.cache_headers == {"If-None-Match": "releases"}
    assert own.tag_listing.cache_headers == {"If-None-Match": "tags"}
    assert (own.files.in_use, own.files.cache_headers) == (["NEWS.md"], {"If-None-Match": "changelog"})
    assert own.files.files["NEWS.md"].location == "base#changelog"
    assert (own.tags.package, own.tags.releases_from_tags) == ("wdg", True)
    assert (own.tags.dates, own.tags.commits) == ({"v1.0": "2031-01-05"}, {"v1.1": "c0ffee"})
    assert load_own_state(memory, PageState).cache_headers == {"If-None-Match": "page"}
    assert load_own_state(memory, LocalState).tags == own.tags


def test_states_survive_being_saved(memory):
    common, own = load_state(memory), load_own_state(memory, RepositoryState)
    saved = dump_states(common, own)
    assert (load_state(saved), load_own_state(saved, RepositoryState)) == (common, own)


@dataclass(frozen=True)
class Counter:
    kind: ClassVar[str] = "counter"
    address: str


@dataclass
class CounterState:
    count: int = 0


class CounterKind:
    name, has_tags, state_type = "counter", False, CounterState

    def parse(self, typed, forges, folder):
        return Counter(typed) if typed.startswith("counter:") else None

    def restore(self, stored, forges):
        return Counter(stored)

    def project_names(self, place):
        return [place.address.partition(":")[2]]

    def read(self, place, state, result):
        state.count += 1
        document = Document(f"{place.address}/{state.count}", (ReleaseNotes(f"{state.count}.0"),))
        result.add_notes(document, is_history=state.count == 1)


def test_a_new_kind_is_one_class_and_a_row(sources, held, news, monkeypatch):
    local = KINDS["local"]
    monkeypatch.delitem(KINDS, "local")
    monkeypatch.setitem(KINDS, "counter", CounterKind())
    monkeypatch.setitem(KINDS, "local", local)
    sources.add("counter:widget")
    sources.sync()
    assert (held(), news()) == (["2.0", "1.0"], ["2.0"])

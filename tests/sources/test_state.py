import json

import pytest
import sqlite_utils

from knowledge.sources.state import SyncState
from knowledge.store.sources import m004_memory_by_kind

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
    state = SyncState.load(memory)
    assert (state.revision, state.base, state.found) == (2, "base", ["NEWS.md"])
    assert (state.parts_seen, state.warnings) == ({"releases", "changelog"}, {"tags": ["Left out some."]})
    assert (state.digests, state.is_dated, state.described) == (
        {"base#changelog": "abc"},
        {"1.1": False},
        {"1.1.0"},
    )
    assert (state.last_full_sync, state.titles.next_page, state.titles.not_before) == (17.5, "page-3", 99)
    assert (state.releases.was_read_to_end, state.tag_listing.was_read_to_end) == (True, False)
    assert state.releases.digests == {"v1.0": "def"}
    assert state.releases.cache_headers == {"If-None-Match": "releases"}
    assert state.tag_listing.cache_headers == {"If-None-Match": "tags"}
    assert (state.files.in_use, state.files.cache_headers) == (["NEWS.md"], {"If-None-Match": "changelog"})
    assert state.files.files["NEWS.md"].location == "base#changelog"
    assert (state.tags.package, state.tags.releases_from_tags) == ("wdg", True)
    assert (state.tags.dates, state.tags.commits) == ({"v1.0": "2031-01-05"}, {"v1.1": "c0ffee"})
    assert state.cache_headers == {"If-None-Match": "page"}


def test_a_state_survives_being_saved(memory):
    state = SyncState.load(memory)
    assert SyncState.load(state.dump()) == state

import pytest

from knowledge import Entry, Kind, Release
from knowledge.search.exact_match import missing_from
from knowledge.search.features import Candidate
from knowledge.store.queries import StoredEntry


def missing(text, subject, *names):
    stored = StoredEntry(1, 1, 1, Entry(Kind.FIXED, text), "", "")
    return missing_from(Candidate(stored, Release(1, "Kiln", "1.0")), names, subject)


@pytest.mark.parametrize(
    ("text", "subject"),
    [
        ("Fixed the door latch.", "rails 7.1 app door latch"),
        ("Fixed the door latch on Node v20.", "node 20.11 door latch"),
        ("Fixed the door latch on Python < 3.8.", "door latch python 3.7"),
        ("Fixed the door latch on CUDA >= 12.4.", "door latch cuda 12.8"),
        ("Fixed the door latch on Darwin.", "door latch on mac"),
        ("Built the latch for `aarch64-unknown-linux-musl`.", "arm64 latch"),
    ],
)
def test_where_the_asker_is_need_not_be_in_the_entry(text, subject):
    assert missing(text, subject) == []


@pytest.mark.parametrize(
    ("text", "subject", "lacked"),
    [
        ("Fixed the door latch on Python 3.12.", "door latch python 3.13", "Python 3.13"),
        ("Fixed the door latch on Python < 3.8.", "door latch python 3.9", "Python 3.9"),
        ("Added a door latch.", "door latch for CUDA 13", "CUDA 13"),
        ("Added a door latch.", "door latch CUDA 13 support", "CUDA 13"),
        ("Added wheels.", "python 3.14 wheels", "Python 3.14"),
        ("Fixed the door latch.", "door latch on Windows", "Windows"),
    ],
)
def test_another_version_or_system_is_missed(text, subject, lacked):
    assert missing(text, subject) == [lacked]


def test_a_plain_word_is_demanded_as_a_name_only_in_a_short_subject():
    text = "Added `max_depth` to the nesting of printed shelves."
    assert missing(text, "shelf nesting limit in print, like a depth argument", "depth=") == []
    assert missing(text, "depth argument", "depth=") == ["depth="]
    assert missing(text, "shelf nesting limit in print with min_depth", "min_depth") == ["min_depth"]

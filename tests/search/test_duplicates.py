import pytest

from knowledge import Entry, Kind, Release
from knowledge.search.duplicates import are_duplicates, is_retelling
from knowledge.search.features import Candidate
from knowledge.store.queries import StoredEntry
from knowledge.text import tokenizer

LATCH = "Fixed the sticking door latch on cold mornings."


def candidate(release_id, text, kind=Kind.FIXED, refs=("#7",), component=None):
    stored = StoredEntry(release_id, 1, release_id, Entry(kind, text, component, refs), "", "")
    return Candidate(stored, Release(release_id, "Kiln", f"{release_id}.0"))


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        (LATCH, "Fix a sticking door latch on very cold days.", True),
        (LATCH, "Fixed the rattling door hinge on hot evenings.", False),
        ("Require Clay 18 for all glaze recipes.", "Require Clay 19 for most glaze recipes now.", False),
        ("Fixed error 18 in the sticking door latch.", "Fixed error 81 in the sticking door latch.", True),
        (LATCH, f"Revert: {LATCH}", False),
    ],
)
def test_entries_that_cite_one_issue_are_one_change_only_if_worded_alike(first, second, expected):
    assert are_duplicates(candidate(1, first), candidate(2, second)) is expected


def test_without_a_shared_ref_every_word_must_agree():
    assert are_duplicates(candidate(1, LATCH), candidate(2, LATCH.rstrip("."), refs=()))
    assert not are_duplicates(candidate(1, LATCH), candidate(2, LATCH.replace("cold", "wet"), refs=()))


def test_the_same_words_are_two_changes_in_another_stage_or_component():
    assert not are_duplicates(candidate(1, LATCH, Kind.KNOWN_ISSUE), candidate(2, LATCH))
    assert not are_duplicates(candidate(1, LATCH, component="gas"), candidate(2, LATCH, component="wood"))
    assert not are_duplicates(candidate(1, LATCH), candidate(1, LATCH))


def told(version, text, kind=Kind.FIXED, refs=()):
    entry, (terms, _) = Entry(kind, text, refs=refs), tokenizer.index_form(text)
    lead = frozenset(terms.partition("\n")[0].split())
    return Candidate(StoredEntry(1, 1, 1, entry, terms, ""), Release(1, "Kiln", version), lead=lead)


@pytest.mark.parametrize(
    ("other", "expected"),
    [
        (told("2.0", "Door latch. It was sticking, and is fixed."), True),
        (told("2.0rc1", "The door opens in winter.", refs=("#7",)), True),
        (told("2.0", "Fixed the sticking lid hinge."), False),
        (told("2.0", LATCH, refs=("#8",)), False),
        (told("2.0", LATCH, Kind.KNOWN_ISSUE), False),
        (told("2.1", "Door latch. It was sticking, and is fixed."), False),
    ],
)
def test_only_one_release_retells_its_change(other, expected):
    assert is_retelling(told("2.0", LATCH, refs=("#7",)), other) is expected

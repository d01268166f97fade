"""What a search for one change may claim, in its headline and in its small print."""

import pytest

from knowledge import Entry, Kind, ReleaseNotes
from knowledge.types import Document


@pytest.fixture
def ask(kb):
    """Stores "version kind: text" lines, among enough others to make their words rare, and asks."""

    def store_and_ask(question, *lines, **facts):
        entries = {}
        for line in lines:
            version, kind, text = line.split(" ", 2)
            entries.setdefault(version, []).append(Entry(Kind(kind.rstrip(":")), text))
        entries["0.1"] = [Entry(Kind.FIXED, f"Oiled bearing {number}.") for number in range(100)]
        notes = (ReleaseNotes(v, tuple(held), **facts.get(f"v{v[0]}", {})) for v, held in entries.items())
        kb.store("Loom", [Document("notes", tuple(notes))])
        return kb.ask(question)

    return store_and_ask


def test_a_plain_match_is_claimed(ask):
    answer = ask(
        "does loom 2.0 have a jacquard card reader?",
        "1.0 added: Add a jacquard card reader.",
        "2.0 added: A stool.",
    )
    assert (answer.included, answer.releases[0].version) == (True, "1.0")


@pytest.mark.parametrize(
    ("question", "entry"),
    [
        ("is the shuttle jam on Windows fixed in loom 1.0?", "fixed: Fixed a shuttle jam on macOS."),
        ("is the shuttle jam with Yarn 3.14 fixed in loom 1.0?", "fixed: Fixed a shuttle jam with Yarn 3.1."),
        ("is the warp_map shuttle jam fixed in loom 1.0?", "fixed: Fixed a shuttle jam in `warp_multimap`."),
        ("does loom 1.0 have a jacquard card reader?", "docs: Link to a jacquard card reader."),
        ("when did loom add a jacquard card reader?", "fixed: Fixed the jacquard card reader."),
    ],
)
def test_an_entry_that_lacks_what_was_asked_for_is_no_claim_even_in_small_print(ask, question, entry):
    answer = ask(question, f"1.0 {entry}")
    assert (answer.verdict, answer.included) == ("maybe", None)


def test_a_later_removal_of_the_same_thing_forbids_a_yes(ask):
    lines = ("1.0 added: Added jacquard weaving.", "2.0 removed: Removed `Loom(mode='jacquard')` support.")
    answer = ask("does loom 2.0 support jacquard?", *lines)
    assert (answer.verdict, answer.included, answer.quotes[0].release.version) == ("maybe", None, "2.0")


@pytest.mark.parametrize(
    ("asked", "decision"),
    [
        ("2.27.3", "answer included=True releases=2.27.3-1 entries=1"),
        ("2.26.2", "answer included=False releases=2.27.3-1 entries=1"),
    ],
)
def test_a_version_finds_its_build_also_where_the_search_finds_the_project(kb, ask, asked, decision, decided):
    kb.store("Wheel", [Document("notes", (ReleaseNotes("1.0", (Entry(Kind.ADDED, "A pedal."),)),))])
    answer = ask(
        f"do we have loomShrink in {asked}?", "2.27.3-1 added: Added `loomShrink`.", "2.26.2-1 added: A pan."
    )
    assert decided(answer) == decision


@pytest.mark.parametrize(("version", "included"), [("1.0", False), ("2.0", None)])
def test_no_version_has_what_is_only_planned(ask, version, included, decided):
    lines = ("1.0 added: A stool.", "2.0 fixed: Fixed the shuttle jamming on silk.")
    answer = ask(f"is the shuttle jamming on silk fixed in loom {version}?", *lines, v2={"planned": True})
    assert (answer.included, answer.awaited) == (included, True)
    assert "releases=2.0 " in decided(answer)

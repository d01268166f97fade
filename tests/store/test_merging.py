import datetime as dt

import pytest

from knowledge import Entry, Kind, ReleaseNotes, kinds_of
from knowledge.types import DateSource
from tests.store.notes import document, release, stored


def from_forge(*releases):
    return document(*releases, location="forge", from_forge=True)


@pytest.mark.parametrize("order", [1, -1])
def test_a_forge_gives_the_date_and_the_changes_of_both_are_kept(kb, order):
    changelog = document(release("1.0.0", "Fixed the hinge.", "Fixed the fan.", date="2031-03-01"))
    forge = from_forge(
        release("v1.0", "fix the fan", "Added a bell.", date="2031-03-09", date_source=DateSource.PUBLISHED)
    )
    for each in [changelog, forge][::order]:
        kb.store("Kiln", [each])
    assert stored(kb) == {"1.0.0": ["Fixed the hinge.", "Fixed the fan.", "Added a bell."]}
    assert kb.latest("Kiln").when == "published 9 March 2031"


def test_a_tag_s_date_gives_way_to_the_notes(kb):
    tag = from_forge(ReleaseNotes("1.0", date=dt.date(2031, 5, 5), date_source=DateSource.TAG))
    kb.store("Kiln", [tag, document(release("1.0", date="2031-03-01"))])
    assert kb.latest("Kiln").when == "1 March 2031"


def test_a_yank_in_any_document_holds(kb):
    kb.store(
        "Kiln", [document(release("1.1", yanked=True), "1.0"), from_forge(release("1.1", "Longer " * 9))]
    )
    assert kb.latest("Kiln").version == "1.0"


@pytest.mark.parametrize(
    "again",
    [document(), document("1.2"), document("1.2", ReleaseNotes("1.1"), ReleaseNotes("1.0"))],
    ids=["empty", "cut short", "headings only"],
)
def test_a_poor_fetch_loses_nothing(kb, again):
    kb.store("Kiln", [document("1.2", "1.1", "1.0")])
    before = stored(kb)
    kb.store("Kiln", [again])
    assert stored(kb) == before


def test_a_page_of_the_newest_releases_does_not_forget_the_oldest(kb):
    def chore(version):
        return release(version, "Updated dependencies.")

    kb.store("Kiln", [document(chore("1.1"), chore("1.0"))])
    kb.store("Kiln", [document(chore("1.2"), chore("1.1"))])
    assert list(stored(kb)) == ["1.2", "1.1", "1.0"]


def test_a_corrected_heading_renames_its_release(kb):
    kb.store("Kiln", [document(release("2.0rc1", "Added a timer."), "1.0")])
    kb.store("Kiln", [document(release("2.0", "Added a timer."), "1.0")])
    assert list(stored(kb)) == ["2.0", "1.0"]


def test_forgetting_a_document_keeps_what_others_say(kb):
    kb.store("Kiln", [document("1.1", "1.0"), from_forge(release("1.0", "Short."))])
    outcome = kb.own.forget("Kiln", ["changelog"])
    assert (outcome.removed, outcome.updated) == (1, 1)
    assert stored(kb) == {"1.0": ["Short."]}


def test_a_failed_transaction_leaves_no_trace(kb):
    kb.store("Kiln", [document("1.0")])
    with pytest.raises(KeyboardInterrupt), kb.database.write():
        kb.store("Kiln", [document(release("1.1", "Added a timer."))])
        assert kb.latest("Kiln").version == "1.1"
        raise KeyboardInterrupt
    assert kb.latest("Kiln").version == "1.0"
    assert (kb.ask("timer").quotes, kb.last_change()) == ((), 1)


def test_text_that_is_no_unicode_is_stored_once_and_found(kb):
    entry = Entry(Kind.FIXED, "Fixed the \ud83d hinge\0 squeak.", "do\udc00or", ("#1",))
    odd = document(ReleaseNotes("1.0", (entry,), url="https://example.test/\ud800"), location="\udcff")
    kb.store("Kiln", [odd])
    kb.own.store_titles("Kiln", {"#1": "Screech \ud800"})
    assert kb.store("Kiln", [odd]).unchanged == 1
    assert kb.ask("squeak").quotes[0].entry.text == "Fixed the � hinge� squeak."


def test_the_title_of_a_cited_issue_finds_its_entry(kb):
    entries = tuple(Entry(Kind.FIXED, f"Oiled hinge {n}.", refs=(f"#{n}",)) for n in (9, 10))
    kb.store("Kiln", [document(ReleaseNotes("1.0", entries))])
    assert kb.own.catalog.refs_without_titles(kb.own.project("Kiln").id, 5) == ["#10", "#9"]
    kb.own.store_titles("Kiln", {"#10": "Door screeches horribly", "#9": ""})
    assert kb.own.catalog.refs_without_titles(kb.own.project("Kiln").id, 5) == []
    assert kb.ask("door screeches horribly").quotes[0].cited_title == "Door screeches horribly"


@pytest.mark.parametrize(
    ("logged", "published", "count"),
    [
        (
            Entry(Kind.FIXED, "The lid no longer rattles.", refs=("#7",)),
            Entry(Kind.CHANGED, "Stop lid rattle", refs=("#7",)),
            1,
        ),
        (Entry(Kind.FIXED, "Fixed the lid rattle."), Entry(Kind.FIXED, "Fixed the lid handle."), 2),
        (Entry(Kind.CHANGED, "Bump clay to 1.2"), Entry(Kind.CHANGED, "Bump clay to 1.3"), 2),
        (
            Entry(Kind.ADDED, "Added a timer.", refs=("#7",)),
            Entry(Kind.BREAKING, "`ring` needs a timer now.", refs=("#7",)),
            2,
        ),
        (
            Entry(Kind.ADDED, "Added a kitchen timer."),
            Entry(Kind.CHANGED, "Revert: added a kitchen timer."),
            2,
        ),
        (Entry(Kind.FIXED, "Fixed a leak.", "cli"), Entry(Kind.FIXED, "Fixed a leak.", "core"), 2),
    ],
)
def test_only_a_true_repeat_is_dropped(kb, logged, published, count):
    kb.store(
        "Kiln", [document(ReleaseNotes("1.0", (logged,))), from_forge(ReleaseNotes("1.0", (published,)))]
    )
    assert len(stored(kb)["1.0"]) == count


def test_of_two_wordings_the_one_that_says_more_is_kept(kb):
    logged, published = "Fixed the crash when the lid opens.", "Fixed the crash when the lid opens on Linux."
    kb.store("Kiln", [document(release("1.0", logged)), from_forge(release("1.0", published))])
    assert stored(kb) == {"1.0": [published]}


def test_a_repeat_keeps_what_either_document_calls_it(kb):
    logged, published = Entry(Kind.BREAKING, "Tokens are signed."), Entry(Kind.SECURITY, "Tokens are signed")
    kb.store(
        "Kiln", [document(ReleaseNotes("1.0", (logged,))), from_forge(ReleaseNotes("1.0", (published,)))]
    )
    (entry,) = kb.entries(kb.latest("Kiln").id)
    assert kinds_of(entry) == (Kind.SECURITY, Kind.BREAKING)

import datetime as dt
import os

import pytest

from knowledge import InputError, KnowledgeBase, Outcome
from tests.store.notes import stored

ONE = "## 1.0.0 - 2031-01-05\n\n- Fixed the squeaky hinge.\n"
TWO = "## 1.1.0 - 2031-03-09\n\n- Added a timer.\n\n"


@pytest.fixture
def ingest(kb, tmp_path):
    def write_and_ingest(text, name="CHANGELOG.md", **options):
        (tmp_path / name).write_text(text)
        return kb.ingest([tmp_path / name], "Kiln", **options)

    return write_and_ingest


def test_ingesting_again_writes_nothing(kb, ingest):
    assert ingest(TWO + ONE, aliases=["oven"]) == Outcome(added=2, entries=2)
    written = kb.database.value("select total_changes()")
    assert ingest(TWO + ONE, aliases=["oven"]) == Outcome(unchanged=2, entries=2)
    assert kb.database.value("select total_changes()") == written


def test_an_edit_updates_its_release_and_the_search(kb, ingest):
    ingest(TWO + ONE)
    before = kb.releases("Kiln")
    assert ingest(TWO + ONE.replace("squeaky hinge", "rusty latch")) == Outcome(
        updated=1, unchanged=1, entries=2
    )
    assert kb.releases("Kiln") == before
    assert kb.ask("squeaky hinge").quotes == ()
    assert kb.ask("rusty latch").quotes[0].release.version == "1.0.0"


def test_a_release_taken_out_of_a_file_goes_with_a_warning(kb, ingest):
    ingest(TWO + ONE)
    assert ingest(ONE).warnings == ("Kiln 1.1.0 is no longer in its notes, so it was removed.",)
    assert list(stored(kb)) == ["1.0.0"]


def test_unreleased_notes_move_into_their_release(kb, ingest):
    ingest("## Unreleased\n\n- Added a timer.\n\n" + ONE)
    ingest(TWO + ONE)
    assert stored(kb) == {"1.1.0": ["Added a timer."], "1.0.0": ["Fixed the squeaky hinge."]}


def test_one_file_name_may_hold_each_next_release(kb, ingest):
    ingest(ONE)
    ingest(TWO)
    assert list(stored(kb)) == ["1.1.0", "1.0.0"]


def test_several_files_add_up_even_within_a_release(kb, ingest):
    ingest(ONE + "- Updated dependencies.\n", "a.md")
    ingest(TWO, "b.md")
    ingest("## v1.0\n\n- Updated dependencies.\n- Fixed the fan.\n", "c.md")
    oldest = kb.releases("Kiln")[-1]
    assert (len(kb.releases("Kiln")), oldest.date) == (2, dt.date(2031, 1, 5))
    assert stored(kb)[oldest.version] == [
        "Fixed the squeaky hinge.",
        "Updated dependencies.",
        "Fixed the fan.",
    ]


def test_a_corrected_copy_replaces_rather_than_repeats(kb, ingest):
    ingest(ONE + "- Fixed the fan.\n- Fixed the lihgt.\n", "old.md")
    ingest(ONE + "- Fixed the fan.\n- Fixed the light.\n", "new.md")
    assert stored(kb)["1.0.0"] == ["Fixed the squeaky hinge.", "Fixed the fan.", "Fixed the light."]


def test_nothing_is_stored_if_one_file_cannot_be_read(kb, ingest, tmp_path):
    ingest(ONE)
    (tmp_path / "next.md").write_text(TWO)
    with pytest.raises(InputError, match="missing"):
        kb.ingest([tmp_path / "next.md", tmp_path / "missing.md"], "Kiln")
    assert list(stored(kb)) == ["1.0.0"]


def test_an_emptied_file_loses_nothing(kb, ingest):
    ingest(ONE)
    with pytest.raises(InputError):
        ingest("")
    assert list(stored(kb)) == ["1.0.0"]


def test_a_file_name_need_not_be_text(kb, ingest):
    ingest(ONE, os.fsdecode(b"caf\xe9.md"))
    assert list(stored(kb)) == ["1.0.0"]


def test_another_connection_sees_an_ingest_at_once(kb, ingest, home):
    ingest(ONE)
    with KnowledgeBase(home / "relbot.db", semantic=False) as other:
        assert other.latest("Kiln").version == "1.0.0"
        ingest(TWO + ONE)
        assert other.latest("Kiln").version == "1.1.0"

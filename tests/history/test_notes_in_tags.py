import pytest

from knowledge.history.tag_messages import notes_in

WRAPPED = """Kiln 1.1.0-1

Work around a hang of the conveyor when it carries more than eighty
Dutch trays.
Fix a leak of handles.
Add `kilnShrink`
 * It drops trays from a running oven.

Signed-off-by: Potter <potter@example.test>
"""


def test_a_release_commit_holds_the_notes_until_the_history_is_turned_off(repo, read, kb, sources):
    repo.commit(WRAPPED)
    repo.tag("v1.1.0-1", annotated=True)
    read()
    assert [entry.text.partition("\n")[0] for entry in kb.entries(kb.latest("Kiln").id)] == [
        "Work around a hang of the conveyor when it carries more than eighty Dutch trays.",
        "Fix a leak of handles.",
        "Add `kilnShrink`",
    ]
    sources.histories.turn("Kiln", on=False)
    assert kb.coverage("Kiln") == (0, 2)


def test_other_notes_come_first(repo, read, kb):
    repo.commit(WRAPPED)
    repo.tag("v1.1.0-1")
    read("## 1.1.0-1\n- Oiled the door.\n")
    assert [entry.text for entry in kb.entries(kb.latest("Kiln").id)] == ["Oiled the door."]


def test_an_annotated_tag_is_read_without_its_signature():
    tag = "Kiln 1.1\n\n- Fixed the lid.\n-----BEGIN PGP SIGNATURE-----\n\nAbc\n-----END PGP SIGNATURE-----\n"
    assert notes_in([tag, "Bump version"], "1.1.0", 2).strip() == "- Fixed the lid."


@pytest.mark.parametrize(
    ("message", "commits"),
    [
        ("Seal the lid (#12)\n\nIt leaked.\nNow it does not.\nAdd a gasket.", 1),
        ("Release 1.1.0 (#12)\n\n* Bump version\n\n* Update changelog\n\n* fix", 1),
        ("Release 1.1.0\n\nRelease notes: https://kiln.example/1.1", 1),
        ("Release 1.1.0\n\nA good one.", 40),
    ],
)
def test_most_tagged_commits_hold_no_notes(message, commits):
    assert notes_in(["", message], "1.1.0", commits) == ""

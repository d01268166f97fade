import pytest

from tests.questions.reading import read


@pytest.mark.parametrize(
    ("code", "names"),
    [
        ("from kiln.parts import Fan", ["kiln.parts.Fan"]),
        ("`from kiln.parts import Fan as Blower`", ["kiln.parts.Fan"]),
        ("`from kiln.parts import (Fan, Door)`", ["kiln.parts.Fan", "kiln.parts.Door"]),
        ("from kiln import get", ["kiln.get"]),
        ("kiln's `from version import get`", ["version.get"]),
        ("import kiln.parts as kp", ["kiln.parts"]),
        ("`use kiln::parts::Fan;`", ["kiln.parts.Fan"]),
        ("`import { fan } from 'kiln'`", ["fan"]),
        ("example.com/acme/kiln/v2/parts/fan", ["parts/fan"]),
        ('`import "example.com/acme/kiln/parts"`', ["parts"]),
        ("kiln's parts/air/fan", ["parts/air/fan"]),
        ("kiln's parts/fan package", ["parts/fan"]),
    ],
)
def test_what_is_imported_is_the_name_asked_about(shelf, code, names):
    query = read(shelf, f"is {code} available in 2.7.0?")
    assert (query.projects, query.at, query.subject.form) == (("Kiln",), "2.7.0", "name")
    assert [name for subject in (query.subject, *query.also) for name in subject.names] == names


@pytest.mark.parametrize(
    "words",
    [
        "the crash from the import hook",
        "the crash from csv import",
        "the crash from csv import of large files",
        "the linux/mac/windows crash",
        "the read/write crash",
        "the create/update/delete crash",
        "the failure to import csv/tsv files",
    ],
)
def test_prose_that_looks_like_an_import_names_nothing(shelf, words):
    assert not read(shelf, f"when was {words} fixed in kiln?").subject.names


def test_a_package_has_a_history_however_much_of_its_path_the_notes_give(kb, tmp_path):
    notes = "## 1.2.0\n- Removed `example.com/acme/kiln/parts/fan`.\n## 1.1.0\n- Added `parts/fan`.\n"
    (tmp_path / "notes.md").write_text(notes)
    kb.ingest([tmp_path / "notes.md"], "Kiln")
    asked = (f"is example.com/acme/kiln/parts/fan in {version}?" for version in ("1.1.0", "1.2.0"))
    assert [kb.ask(question).included for question in asked] == [True, False]

import json

import pytest

CHANGELOG = "## [1.4.0] - 2021-03-09 [YANKED]\n\n### Fixed\n\n- The fan turns the right way (#161).\n"


@pytest.fixture
def changelog(tmp_path):
    (tmp_path / "CHANGELOG.md").write_text(CHANGELOG)
    return tmp_path / "CHANGELOG.md"


def test_ingest_says_what_changed(relbot, changelog, kb):
    command = ("ingest", changelog, "--project", "Kiln", "--alias", "oven")
    assert relbot(*command).stdout == "Kiln: 1 release added (1 entry)\n"
    assert (
        relbot("ingest", changelog.name, "--project", "oven").stdout
        == "oven: 1 release unchanged (1 entry)\n"
    )
    changelog.write_text(CHANGELOG + "- The door shuts.\n")
    assert relbot(*command).stdout == "Kiln: 1 release updated (2 entries)\n"
    assert kb.ask("oven door").quotes[0].entry.text == "The door shuts."


def test_ingest_takes_the_version_that_notes_lack(relbot, tmp_path, kb):
    (tmp_path / "notes.md").write_text("- Fixed the hinge.\n")
    relbot("ingest", "notes.md", "--project", "Kiln", "--version", "2.0", "--date", "2021-03-09")
    assert (kb.latest("Kiln").version, kb.latest("Kiln").when) == ("2.0", "9 March 2021")


def test_ingest_asks_for_a_project(relbot, changelog):
    assert "add --project NAME" in relbot("ingest", changelog, status=1).stderr


def test_ingest_names_the_file_that_it_cannot_read(relbot, changelog, kb):
    assert "missing.md" in relbot("ingest", changelog, "missing.md", "--project", "Kiln", status=1).stderr
    assert all(project.restated for project in kb.projects())


def test_parse_prints_json_and_stores_nothing(relbot, changelog, home):
    entry = {
        "kind": "fixed",
        "component": None,
        "text": "The fan turns the right way (#161).",
        "refs": ["#161"],
        "origin": "notes",
    }
    release = {
        "version": "1.4.0",
        "date": "2021-03-09",
        "prerelease": False,
        "yanked": True,
        "planned": False,
    }
    assert json.loads(relbot("parse", "--json", changelog).stdout) == {
        "releases": [release | {"entries": [entry]}]
    }
    assert not home.exists()


def test_parse_as_people_read_it(relbot, changelog):
    assert relbot("parse", changelog).stdout.splitlines() == [
        "1.4.0 · 2021-03-09 · yanked",
        "  fixed        The fan turns the right way (#161).",
    ]


def test_ingest_skips_an_index_among_notes_but_not_alone(relbot, changelog, tmp_path):
    (tmp_path / "index.md").write_text("- [The notes](CHANGELOG.md)\n")
    assert "Skipped index.md" in relbot("ingest", changelog, "index.md", "--project", "Kiln").stderr
    assert "no releases found" in relbot("ingest", "index.md", "--project", "Kiln", status=1).stderr

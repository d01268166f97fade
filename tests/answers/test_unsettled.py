"""Notes that seem to settle a question, and do not."""

import datetime as dt

import pytest

from knowledge import Entry, Kind, ReleaseNotes
from knowledge.types import Document


@pytest.fixture
def kiln(kb, tmp_path):
    def with_notes(text):
        (tmp_path / "kiln.md").write_text(text)
        kb.ingest([tmp_path / "kiln.md"], "kiln")
        return kb.ask

    return with_notes


def release(version, day, *entries):
    return ReleaseNotes(version, entries, dt.date.fromisoformat(day))


@pytest.mark.parametrize(("version", "included"), [("2.2.7", False), ("2.2.8", None), ("2.2.9", None)])
def test_a_patch_with_only_a_tag_may_have_a_later_lines_fix(kb, version, included):
    other = Entry(Kind.FIXED, "Fixed the whistle.")
    releases = (
        release("2.2.6", "2029-01-01"),
        release("2.2.7", "2030-01-01", other),
        release("3.0.0", "2030-06-01", Entry(Kind.ADDED, "Added a timer.")),
        release("3.0.1", "2031-02-21", Entry(Kind.SECURITY, "Fixed CVE-2031-1234.", refs=("CVE-2031-1234",))),
        release("2.2.8", "2031-02-21"),
        release("2.2.9", "2031-06-01", other),
    )
    kb.store("kiln", [Document("notes", releases)])
    assert kb.ask(f"does kiln {version} have the fix for CVE-2031-1234?").included is included
    said = kb.ask(f"is kiln {version} vulnerable?")
    assert ("it lacks" in said.headline) is (included is False)
    assert any("2.2.8, which may have backports" in each for each in said.remarks) is (included is None)


def test_support_for_a_patch_of_python_does_not_date_its_series(kiln):
    ask = kiln(
        "## 2.0.0 - 2031-06-01\n- Added support for Python 3.13.4.\n## 1.0.0 - 2031-01-01\n- Added a lid."
    )
    assert ask("does kiln 1.0.0 support Python 3.13?").included is None


@pytest.mark.parametrize(("what", "verdict"), [("web dashboard", "maybe"), ("striped border", "answer")])
def test_what_something_was_removed_from_is_still_there(kiln, what, verdict):
    ask = kiln(
        "## 2.0.0\n- Remove the striped border in the web dashboard\n- Added a lid.\n## 1.0.0\n- Added fans."
    )
    assert ask(f"when was the {what} removed from kiln?").verdict == verdict


def test_a_pointer_to_an_upgrade_guide_forbids_an_all_clear(kiln):
    ask = kiln(
        "## 1.2.0\n- Added a lid.\n- See `docs/1.2-Upgrade.md` for release notes\n"
        "## 1.1.0\n### Breaking changes\n- Removed the fan."
    )
    said = ask("any breaking changes in kiln from 1.1.0 to 1.2.0?")
    assert said.verdict == "maybe" and "1.2-Upgrade.md" in said.quotes[0].entry.text


@pytest.mark.parametrize(("day", "latest"), [("2031-01-01", "2.0.0"), ("2031-03-01", "3.0.0-0")])
def test_dates_tell_a_numbered_prerelease_from_a_build(kiln, day, latest):
    ask = kiln(
        "## 3.0.0-0 - 2031-05-01\n- Added a lid.\n## 2.0.0 - 2031-02-01\n- Added a timer.\n"
        f"## 2.0.0-1 - {day}\n- Added a whistle."
    )
    assert ask("latest kiln").releases[0].version == latest
    assert len(ask("what's new in kiln 2.0.0?").quotes) == 1 + (latest == "2.0.0")

import pytest


def test_a_version_lacks_the_security_fixes_made_after_it(ask, decided):
    answer = ask("is kiln 2.0.3 vulnerable?")
    assert (answer.verdict, answer.included) == ("answer", False)
    assert [release.version for release in answer.releases] == ["2.0.7"]
    assert [quote.entry.refs for quote in answer.quotes] == [("CVE-2031-1234",)]
    assert (
        decided(answer)
        == "answer included=False releases=2.0.7 entries=1 doubts=NO_NOTES_BETWEEN,NOT_CHECKED"
    )


def test_no_fixes_of_its_own_does_not_pass_for_safe(ask, decided):
    answer = ask("security fixes in kiln 2.0.3")
    assert decided(answer) == "maybe releases=2.0.3 doubts=NOT_CHECKED"
    assert ask("", intent=answer.choices[0].intent).quotes == ask("is kiln 2.0.3 vulnerable?").quotes


def test_notes_alone_never_clear_even_the_latest_release(ask, decided):
    answer = ask("any open CVEs against kiln 2.10.0?")
    assert (answer.verdict, answer.included, answer.quotes) == ("maybe", None, ())
    assert decided(answer) == "maybe releases=2.10.0 doubts=NOT_CHECKED"


@pytest.mark.parametrize(
    ("backport", "lacking"),
    [
        ("Stopped a crafted recipe from escaping (CVE-2021-1111).", ["2.1.0"]),
        ("Stopped a crafted recipe from escaping (CVE-2021-9999).", ["2.1.0", "2.0.1"]),
    ],
)
def test_a_fix_that_its_own_line_was_given_is_not_lacking(kb, tmp_path, backport, lacking):
    (tmp_path / "twig.md").write_text(
        "## 2.1.0\n### Security\n- Locked the lid (CVE-2021-2222).\n\n"
        "## 2.0.1\n### Security\n- Fixed a path traversal (CVE-2021-1111).\n\n"
        f"## 2.0.0\n- Added a pan.\n\n## 1.9.1\n### Security\n- {backport}\n\n## 1.9.0\n- Added a lid.\n"
    )
    kb.ingest([tmp_path / "twig.md"], "twig")
    assert [quote.release.version for quote in kb.ask("is twig 1.9.1 vulnerable?").quotes] == lacking


def test_a_fix_on_two_lines_is_credited_to_the_askers_own(kb, tmp_path):
    fix = "### Security\n- Locked the lid (CVE-2021-2222).\n"
    (tmp_path / "twig.md").write_text(
        f"## 2.0.1\n{fix}\n## 2.0.0\n- Added a pan.\n\n## 1.9.1\n{fix}\n## 1.9.0\n- Added a lid.\n"
    )
    kb.ingest([tmp_path / "twig.md"], "twig")
    assert kb.ask("is twig 1.9.0 vulnerable?").releases[0].version == "1.9.1"


def test_a_fix_that_has_not_shipped_forbids_an_all_clear(kb, tmp_path):
    (tmp_path / "twig.md").write_text(
        "## Unreleased\n### Security\n- Locked the lid.\n\n## 1.0.0\n- Added a lid.\n"
    )
    kb.ingest([tmp_path / "twig.md"], "twig")
    answer = kb.ask("is twig 1.0.0 vulnerable?")
    assert (answer.verdict, answer.included, len(answer.quotes)) == ("maybe", None, 1)


def test_cves_in_a_release_may_be_those_that_it_fixed(kb, tmp_path):
    (tmp_path / "twig.md").write_text(
        "## 1.1.0\n### Security\n- Locked the lid.\n\n## 1.0.0\n- Added a lid.\n"
    )
    kb.ingest([tmp_path / "twig.md"], "twig")
    assert [quote.entry.text for quote in kb.ask("CVEs in twig 1.1.0").quotes] == ["Locked the lid."]
    assert kb.ask("is twig 1.1.0 vulnerable?").quotes == ()


@pytest.mark.parametrize(
    "question",
    ["is PW 0.6 vulnerable?", "is kiln 7.0 vulnerable?", "are we vulnerable?", "is our kiln vulnerable?"],
)
def test_no_claim_without_marks_notes_or_a_version(ask, question):
    answer = ask(question)
    assert answer.verdict != "answer"
    assert answer.included is None


def test_a_follow_up_keeps_looking_forward(converse):
    assert converse("is kiln 2.0.3 vulnerable?", "and 2.10.0?").releases[0].version == "2.10.0"
    assert converse("when was kiln 2.0.3 released?", "is it vulnerable?").included is False


@pytest.mark.parametrize(("patched", "lacking"), [("2031-03-01", []), ("2031-07-01", ["2.0.1"])])
def test_an_old_major_carries_its_backports_into_later_minors(kb, tmp_path, patched, lacking):
    (tmp_path / "twig.md").write_text(
        "## 2.0.1 - 2031-03-01\n- Locked the lid (CVE-2031-2222).\n\n"
        "## 2.0.0 - 2031-02-01\n- Added a pan.\n\n"
        "## 1.9.0 - 2031-06-01\n- Added a fan.\n\n"
        f"## 1.8.1 - {patched}\n- Backported the fix for CVE-2031-2222.\n\n"
        "## 1.8.0 - 2031-01-01\n- Added a lid.\n"
    )
    kb.ingest([tmp_path / "twig.md"], "twig")
    assert [quote.release.version for quote in kb.ask("is twig 1.9.0 vulnerable?").quotes] == lacking


@pytest.mark.parametrize(("version", "included"), [("1.9.4", None), ("1.9.0", False), ("2.0.1", False)])
def test_a_patch_without_notes_may_have_a_later_lines_fix(kb, tmp_path, version, included):
    (tmp_path / "twig.md").write_text(
        "## 2.0.2\n### Security\n- Locked the lid.\n\n## 2.0.0\n- Added a pan.\n"
    )
    kb.ingest([tmp_path / "twig.md"], "twig")
    answer = kb.ask(f"is twig {version} vulnerable?")
    assert (answer.included, len(answer.quotes)) == (included, 1)


def test_a_rejected_advisory_is_no_security_fix_in_any_range(kb, tmp_path):
    (tmp_path / "twig.md").write_text(
        "## 1.2.1\n- Revert security fix for CVE-2031-5555. CVE-2031-5555 has been rejected.\n\n"
        "## 1.2.0\n- Security fix for CVE-2031-5555.\n- Locked the lid (CVE-2031-2222).\n\n"
        "## 1.1.0\n- Added a pan.\n"
    )
    kb.ingest([tmp_path / "twig.md"], "twig")
    for question in ("is twig 1.1.0 vulnerable?", "security fixes in twig from 1.1.0 to 1.2.1"):
        assert [quote.entry.refs for quote in kb.ask(question).quotes] == [("CVE-2031-2222",)]
    assert "1 security fix" in kb.ask("downgrade twig from 1.2.1 to 1.1.0").headline
    assert "1 security fix" in kb.ask("upgrade twig from 1.1.0 to 1.2.1").headline

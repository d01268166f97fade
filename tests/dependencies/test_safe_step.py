"""The smallest safe step: by OSV and by the notes, on our own line where it has the fixes."""

import pytest

from knowledge import Verdict

FIX = "### Security\n- The latch no longer opens from outside (CVE-2025-1234).\n"
NOTES = f"""
## 5.2.9 - 2025-12-01\n### Security\n- Closed the new vent (CVE-2025-9999).\n
## 5.2.8 - 2025-11-05\n{FIX}
## 4.2.27 - 2025-11-06\n### Changed\n- BREAKING: The whistle is louder.\n
## 4.2.26 - 2025-11-05\n{FIX}
## 5.2.0 - 2025-04-01\n- Added a lid.\n
## 4.2.25 - 2025-03-01\n- Fixed a squeak.\n
"""


@pytest.fixture
def kiln(forge, index, osv):
    """4.2.26 was yanked, and CVE-2025-9999 came with 5.2."""
    repo = forge.repo("acme/kiln")
    repo.files["CHANGELOG.md"] = NOTES
    for version in ("4.2.25", "4.2.26", "4.2.27", "5.2.0", "5.2.8", "5.2.9"):
        repo.tag(f"v{version}", "2025-11-05")
        index.publish("kiln", version, links={"Source": repo.url}, yanked=version == "4.2.26")
    osv.advise("GHSA-9999-9999-9999", "kiln", introduced="5.2.0", fixed="5.2.9", aliases=["CVE-2025-9999"])


def test_a_fix_that_only_the_notes_have_is_taken_on_our_own_line(kb, track, status, kiln):
    track("kiln==4.2.25")
    for question in (
        "smallest safe upgrade for kiln?",
        "what's the lowest version of kiln that fixes all the CVEs?",
        "minimum secure kiln version",
        "what do we need to upgrade kiln to to be safe?",
        "how far does bakery have to bump kiln to clear the advisories?",
        "smallest safe upgrade?",
        "minimal kiln bump that fixes CVE-2025-1234",
        "we're on kiln 4.2.25, what's the nearest patched release?",
    ):
        answer = kb.ask(question)
        assert (answer.verdict, answer.headline[:27]) == (Verdict.ANSWER, "4.2.27 is the smallest step"), (
            question
        )
        assert "On the way: 1 breaking change" in answer.remarks
    assert (status()["kiln"].safe_step, status()["kiln"].noted_fixes) == ("4.2.27", 1)
    assert "smallest safe step is 4.2.27" in status()["kiln"].summary


def test_one_advisory_or_all_of_them_also_as_a_follow_up(kb, track, twig, latch):
    track("twig-core==3.0.0")
    one = kb.ask("are we affected by CVE-2025-1234?").context
    every = kb.ask("are we vulnerable?").context
    for question, previous, step in [
        ("what's the smallest upgrade that fixes it?", one, "3.1.0"),
        ("what should we upgrade to?", one, "3.1.0"),
        ("how do we fix CVE-2025-1234?", "", "3.1.0"),
        ("and the smallest that fixes all the CVEs?", one, "3.2.0"),
        ("what's the smallest upgrade?", every, "3.2.0"),
    ]:
        assert kb.ask(question, previous=previous).headline[:5] == step, question
    assert "For the advisories alone, 3.1.0 is enough" in kb.ask("smallest safe upgrade for twig").remarks


def test_with_no_fix_no_flaw_or_no_sight_of_the_app(kb, track, twig, index, osv):
    index.publish("bolt", "1.0")
    osv.advise("GHSA-1111-2222-3333", "bolt")
    track("bolt==1.0\ntwig-core==3.2.0")
    assert kb.ask("smallest safe upgrade for bolt").headline.startswith(
        "No release fixes GHSA-1111-2222-3333"
    )
    assert kb.ask("smallest safe upgrade for twig").included is True
    for question in (
        "smallest safe upgrade for twig",
        "smallest safe upgrade for bolt 1.0",
        "smallest safe step",
    ):
        hidden = kb.ask(question, hidden_apps=["bakery"])
        assert (hidden.verdict, "bakery" in hidden.headline) == (Verdict.NONE, False)


def test_several_advisories_and_a_package_without_notes(kb, track, twig, latch, osv):
    osv.advise("GHSA-gggg-hhhh-jjjj", "bolt", fixed="1.1", aliases=["CVE-2025-5555"])
    track("twig-core==3.0.0\nbolt==1.0")
    both = kb.ask("are we affected by CVE-2025-1234 or CVE-2025-5555?")
    assert (both.included, " ".join([both.headline, *both.remarks]).count("is affected by")) == (False, 2)
    assert [kb.ask(f"is bolt {v} affected by CVE-2025-5555?").included for v in ("1.0", "1.1")] == [
        False,
        True,
    ]
    listed = kb.ask("are we vulnerable?")
    assert listed.headline.endswith(": 1 high and 1 unrated")
    assert listed.remarks[0] == (
        "High, in twig-core 3.0.0: The latch opens from outside. Fixed in 3.1.0 (CVE-2025-1234)"
    )

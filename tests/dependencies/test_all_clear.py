"""What comes first, and what keeps an app from being called safe or up to date."""

import json
from dataclasses import replace

import pytest

from knowledge import Lock, Verdict
from knowledge.dependencies.package_table import IndexState
from knowledge.dependencies.types import AppGap, Ecosystem, GapReason, LockedPackage, Package

TWIG = Package(Ecosystem.PYPI, "twig-core")
GO_TWIG = "github.com/acme/twig"
SAFETY = ("are we vulnerable?", "is our twig vulnerable?", "are we affected by CVE-2025-1234?")


@pytest.fixture
def relock(kb, clock):
    """Stores bakery's packages and gaps as if its files had said so."""

    def save(*packages, gaps=()):
        kb.dependencies().tables.apps.save_lock("bakery", Lock(packages, gaps=gaps), clock())

    return save


@pytest.fixture
def patched(track, relock, osv, twig, latch):
    """bakery has the fix, and the notes list none later."""
    track("twig-core==3.2.0")
    relock(pin := LockedPackage(TWIG, "3.2.0"))
    return pin


def go_mod(version):
    return f"module code.test/bakery\n\ngo 1.24.1\n\nrequire {GO_TWIG} v{version}\n"


@pytest.mark.parametrize("question", SAFETY)
def test_a_gap_or_an_unchecked_copy_forbids_an_all_clear(kb, patched, relock, question):
    assert kb.ask(question).included is True
    relock(patched, gaps=(AppGap(GapReason.UNREADABLE, "backend/uv.lock"),))
    answer = kb.ask(question)
    assert (answer.verdict, answer.included) == (Verdict.MAYBE, None)
    assert "backend/uv.lock" in " ".join([answer.headline, *answer.remarks])
    relock(patched, LockedPackage(TWIG, None, direct=False, from_index=False))
    assert kb.ask(question).included is None


def test_a_gap_in_another_ecosystem_concerns_only_the_whole_app(kb, patched, relock):
    relock(patched, gaps=(AppGap(GapReason.UNSUPPORTED, "Cargo.lock", ecosystems=()),))
    assert [kb.ask(question).included for question in SAFETY] == [None, True, True]
    assert kb.ask("what should we upgrade first?").verdict is Verdict.MAYBE


@pytest.mark.parametrize("question", SAFETY)
def test_every_copy_counts(kb, patched, relock, question):
    relock(patched, LockedPackage(TWIG, "3.0.0", direct=False))
    assert kb.ask(question).included is False


@pytest.mark.parametrize("question", SAFETY)
@pytest.mark.parametrize("version", ["3.0.0", "3.2.0"])
def test_nothing_is_claimed_of_the_companys_own_from_its_namesake(kb, patched, relock, question, version):
    relock(replace(patched, version=version, registry="https://packages.corp.test/simple"))
    assert kb.ask(question).included is None


@pytest.mark.parametrize("question", SAFETY)
def test_records_that_disagree_give_no_sure_answer(kb, tracker, patched, osv, question):
    osv.advise("PYSEC-1", "twig-core", aliases=["CVE-2025-1234"])
    tracker.sync()
    assert kb.ask(question).included is None


def test_a_related_id_leads_to_the_advisory_and_never_clears(kb, tracker, track, twig, latch, osv):
    osv.advise("GHSA-2", "twig-core", fixed="3.2.0", related=["CVE-2025-1234", "CVE-2025-7777"])
    track("twig-core==3.1.0")
    assert kb.ask("are we affected by CVE-2025-7777?").included is False
    incomplete = kb.ask("are we affected by CVE-2025-1234?")
    assert incomplete.included is None and "GHSA-2" in incomplete.headline
    track("twig-core==3.2.0")
    assert kb.ask("are we affected by CVE-2025-7777?").included is None


@pytest.mark.parametrize("later", [["1.1"], []])
def test_malware_comes_first_with_or_without_a_clean_release(
    kb, track, status, twig, latch, osv, index, later
):
    for version in ("1.0", *later):
        index.publish("oven", version)
    osv.condemn("MAL-2025-41234", "oven", ["1.0"])
    track("twig-core==3.0.0\noven==1.0  # via twig-core")
    first = next(iter(status().values()))
    assert (first.name, first.is_malware, first.fixed_in) == ("oven", True, next(iter(later), None))
    assert "oven 1.0" in kb.ask("what should we upgrade first?").headline
    assert kb.ask("are we affected by MAL-2025-41234?").included is False


def test_an_indirect_package_is_not_sent_to_a_deprecated_fix(track, status, npm, osv):
    for version, more in (("1.0.0", {}), ("1.0.1", {"deprecated": "Broken"}), ("1.0.2", {})):
        npm.publish("latch", version, **more)
    osv.advise("GHSA-1", "latch", fixed="1.0.1", ecosystem="npm")
    packages = {"": {}, "node_modules/latch": {"version": "1.0.0"}}
    track(json.dumps({"lockfileVersion": 3, "packages": packages}), file="package-lock.json")
    assert status()["latch"].fixed_in == "1.0.2"


@pytest.mark.parametrize(
    ("version", "state", "words"),
    [
        ("3.2.1", IndexState(), "not listed"),
        ("3.2.0", IndexState(is_missing=True), "not listed"),
        ("3.2.0", IndexState(status="quarantined"), "quarantined"),
        ("3.2.0", IndexState(failing_since=1), "index is failing"),
    ],
)
def test_what_is_never_up_to_date(kb, patched, relock, status, version, state, words):
    assert status()["twig-core"].is_up_to_date
    relock(replace(patched, version=version))
    kb.dependencies().tables.packages.save(TWIG, index_state=state)
    found, answer = status()["twig-core"], kb.ask("what should we upgrade first?")
    assert not found.is_up_to_date and words in found.summary and "up to date" not in found.summary
    assert words in " ".join([answer.headline, *answer.remarks])


def test_a_package_that_moved_is_named_in_status_and_in_the_plan(kb, tracker, track, status, twig, index):
    track("twig-core==3.1.0")
    index.publish("twig-core", "4.0.0", links={"Source": "https://github.com/acme/forest"})
    tracker.sync()
    assert status()["twig-core"].moved_to == "https://github.com/acme/forest"
    assert "4.0.0" in " ".join(kb.plan("twig").gaps)


@pytest.mark.parametrize(
    "retraction", ["retract v1.2.0 // (a mistake)\nretract v1.9.0", "retract (\r\n\t[v1.2.0, v1.9.9]\r\n)"]
)
def test_a_retracted_go_release_is_neither_the_latest_nor_the_fix(track, status, forge, osv, retraction):
    repo = forge.repo("acme/twig")
    repo.files["go.mod"] = f"module {GO_TWIG}\n\n{retraction}\n"
    for version in ("1.0.0", "1.1.0", "1.2.0", "1.9.0"):
        repo.publish(f"v{version}", "- A change.")
    osv.advise("GO-1", GO_TWIG, fixed="1.0.1", ecosystem="Go")
    track(go_mod("1.0.0"), file="go.mod")
    assert (status()[GO_TWIG].latest, status()[GO_TWIG].fixed_in) == ("1.1.0", "1.1.0")
    track(go_mod("1.9.0"), file="go.mod")
    assert status()[GO_TWIG].warning == "retracted"


@pytest.mark.parametrize(("version", "fixes"), [("6.1.0", ["7.2.1"]), ("7.2.1", []), ("5.0.0", [])])
def test_gos_custom_ranges_narrow_a_record_of_every_version(track, status, osv, version, fixes):
    osv.advise("GO-1", GO_TWIG, ecosystem="Go")
    custom = [{"type": "ECOSYSTEM", "events": [{"introduced": "6.0.0"}, {"fixed": "7.2.1"}]}]
    osv.records["GO-1"]["affected"][0]["ecosystem_specific"] = {"custom_ranges": custom}
    track(go_mod(f"{version}+incompatible"), file="go.mod")
    assert [each.fixed_in for each in status()[GO_TWIG].advisories] == fixes


def test_a_pin_that_osv_cannot_be_asked_about_is_reported_as_unchecked(track, twig):
    lock = json.dumps({"_meta": {}, "default": {"twig-core": "==3.2.0", "clock": "==2013d"}})
    assert track(lock, file="Pipfile.lock").unchecked == ("clock",)


def test_a_failing_index_gives_no_sure_word_that_nothing_was_yanked(kb, patched):
    questions = ("was twig 3.1.0 yanked?", "which twig releases were yanked?")
    assert [kb.ask(each).verdict for each in questions] == ["answer", "answer"]
    kb.dependencies().tables.packages.save(TWIG, index_state=IndexState(failing_since=1))
    for answer in map(kb.ask, questions):
        assert (answer.verdict, answer.headline.startswith("No")) == ("maybe", False)
        assert "index is failing" in " ".join([answer.headline, *answer.remarks])

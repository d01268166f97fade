"""Questions that leave the version to the lock files, and answers from OSV and the package index."""

import pytest

from knowledge import Entry, Kind, ReleaseNotes, Verdict, read_pin_statement
from knowledge.types import Document

ANSWER, MAYBE = Verdict.ANSWER, Verdict.MAYBE


@pytest.fixture
def bakery(track, twig, latch, osv):
    """On twig 3.0.0, and on bolt through it."""
    osv.advise("GHSA-dddd-eeee-ffff", "twig-core", fixed="3.2.0", aliases=["CVE-2025-7777"])
    osv.advise("GHSA-gggg-hhhh-jjjj", "bolt", fixed="1.1", aliases=["CVE-2025-5555"])
    track("twig-core==3.0.0\nbolt==1.0  # via twig-core")


def said(answer):
    return " | ".join([answer.headline, *answer.remarks, *(choice.question for choice in answer.choices)])


def test_questions_need_no_version(kb, bakery, decided):
    for question, decision in [
        ("do we have the lid rattle fix in twig-core?", "answer included=False releases=3.1.0 entries=1"),
        ("does bakery have the lid rattle fix?", "answer included=False releases=3.1.0 entries=1"),
        ("what breaks if we upgrade twig?", "answer releases=3.2.0,3.1.0 entries=1 doubts=PYTHON_RAISED"),
        ("what breaks if we upgrade twig to 3.1.0?", "maybe releases=3.1.0 doubts=PYTHON_RAISED"),
        ("what version of twig are we on?", "answer releases=3.0.0"),
        ("which version of bolt do we use?", "answer"),
        ("are we up to date on twig?", "answer releases=3.2.0"),
        ("are we vulnerable?", "answer included=False"),
        ("is our twig vulnerable?", "answer included=False releases=3.2.0 entries=1"),
        ("what should we upgrade first?", "answer"),
        ("are we affected by CVE-2025-5555?", "answer included=False"),
        ("does bakery work on python 3.8?", "answer included=False"),
        ("does bakery work on python 3.12?", "maybe doubts=WEAK"),
        ("status of bakery", "answer"),
        ("what version of flask are we on?", "none doubts=NOT_MENTIONED"),
        ("list our dependencies", "answer releases=3.0.0"),
        ("does our twig work on python 3.8?", "answer included=False releases=3.0.0"),
    ]:
        answer = kb.ask(question)
        assert decided(answer) == decision


def test_a_follow_up_and_a_version_of_ones_own(kb, bakery):
    first = kb.ask("when was the lid rattle fixed?")
    assert "bakery" not in said(first)
    assert kb.ask("do we have that fix?", previous=first.context).included is False
    own = kb.ask("we are on twig 3.1.0, do we have the lid rattle fix?")
    assert (own.included, "bakery" in said(own)) == (True, False)


def test_the_app_that_is_worst_off_leads(kb, bakery, track, decided):
    track("twig-core==3.2.0", app="cafe")
    both = kb.ask("do we have the lid rattle fix?")
    assert decided(both) == "answer included=False releases=3.1.0 entries=1"
    assert kb.ask("does cafe have the lid rattle fix?").included is True
    assert kb.ask("is cafe vulnerable?").included is True


def test_an_app_named_with_a_common_word_does_not_spoil_questions(kb, track, twig, decided):
    track("twig-core==3.0.0", app="lid")
    assert decided(kb.ask("when was the lid rattle fixed?")) == "answer releases=3.1.0 entries=1"


def test_a_hidden_app_shows_nowhere(kb, bakery):
    for question in (
        "do we have the lid rattle fix?",
        "what version are we on?",
        "which version of bolt do we use?",
        "are we vulnerable?",
        "what should we upgrade first?",
        "upgrade twig",
        "is twig 3.1.0 vulnerable?",
        "are we affected by CVE-2025-1234?",
        "what is CVE-2025-5555?",
    ):
        words = said(kb.ask(question, hidden_apps=["bakery"]))
        assert "bakery" not in words and "bolt 1." not in words and "on twig 3.0.0" not in words, question


def test_a_hidden_project_hides_its_advisories_and_forbids_an_all_clear(kb, track, twig, latch):
    kb.store("kiln", [Document("notes", (ReleaseNotes("1.0"),))])
    track("twig-core==3.0.0\nbolt==1.0")
    for question in ("are we vulnerable?", "what should we upgrade first?", "what is CVE-2025-1234?"):
        answer = kb.ask(question, hidden=["twig"])
        assert (answer.verdict is not ANSWER, "twig" in said(answer)) == (True, False), question


def test_advisories_settle_what_the_notes_omit_or_cite_by_another_id(kb, bakery, decided):
    asked = [
        kb.ask(f"does twig-core {version} have the fix for CVE-2025-1234?") for version in ("3.0.0", "3.1")
    ]
    assert [answer.included for answer in asked] == [False, True]
    assert decided(asked[0]) == "answer included=False releases=3.1.0"
    assert kb.ask("when was cve-2025-7777 fixed?").quotes[0].entry.text.startswith("Closed the vent")
    assert kb.ask("are we affected by CVE-2025-9999?").verdict is MAYBE


def test_an_empty_list_is_no_all_clear_where_the_index_or_osv_knows_more(kb, bakery, decided):
    security, breaking = (
        kb.ask("list security fixes in twig from 3.0.0 to 3.1.0"),
        kb.ask("breaking changes in twig 3.1.0"),
    )
    assert [(each.entry.origin, "CVE-2025-1234" in each.entry.refs) for each in security.quotes] == [
        ("advisory", True)
    ]
    assert decided(breaking) == "maybe releases=3.1.0 doubts=PYTHON_RAISED"


def test_an_all_clear_needs_a_fresh_check_of_everything(
    kb, tracker, track, twig, osv, clock, tmp_path, decided
):
    def decision():
        return decided(kb.ask("are we vulnerable?"))

    track("twig-core==3.2.0")
    assert decision() == "answer included=True"
    track("twig-core==3.1.0")
    assert decision() == "maybe doubts=FIXES_IN_NOTES"
    track("twig-core==3.2.0\nloose>=1")
    assert decision() == "maybe doubts=APP_GAP,PACKAGES_UNCHECKED"
    track("twig-core==3.2.0\nloose @ git+https://forge.test/loose")
    assert decision() == "maybe doubts=PACKAGES_UNCHECKED"
    clock.now -= 9 * 86400
    track("twig-core==3.2.0")
    assert decision() == "maybe doubts=STALE"
    clock.now += 9 * 86400
    (tmp_path / "bakery/requirements.txt").unlink()
    tracker.sync()
    assert decision() == "maybe doubts=LOCK_STALE"
    osv.fail(503, times=99)
    track("twig-core==3.2.0")
    assert decision() == "maybe doubts=CHECK_FAILED"


def test_advisories_that_were_never_checked(kb, track, twig, osv, decided):
    osv.fail(503, times=99)
    track("twig-core==3.2.0")
    for question in ("are we vulnerable?", "is our twig vulnerable?"):
        answer = kb.ask(question)
        assert decided(answer).startswith("maybe") and "CHECK_FAILED" in decided(answer)


def test_python_support_from_the_index(kb, bakery, decided):
    for question, decision in [
        ("does twig-core 3.0.0 support python 3.10?", "answer included=True releases=3.0.0"),
        ("does 3.1 support Python 3.10?", "answer included=False releases=3.1.0"),
        ("does twig 3.1 support Python 3.10?", "answer included=False releases=3.1.0"),
        ("does twig 3.0.0 support Python 3.20?", "maybe releases=3.0.0 doubts=WEAK"),
        ("what is the minimum python for twig?", "answer releases=3.2.0"),
        ("last version of twig that supports python 3.10", "answer releases=3.0.0"),
        ("when did twig drop python 3.9?", "answer releases=3.1.0"),
    ]:
        answer = kb.ask(question)
        assert decided(answer) == decision


def test_releases_that_only_the_index_has(kb, track, twig, index, decided):
    index.publish("twig-core", "3.1.1", date="2025-06-02", yanked=True, links={"Source": twig.url})
    index.publish("twig-core", "3.3.0", links={"Source": twig.url})
    track("twig-core==3.2.0")
    assert decided(kb.ask("when was twig 3.1.1 released?")) == "answer"
    assert decided(kb.ask("was twig 3.1.1 yanked?")) == "answer"
    for question in ("are we up to date on twig?", "what breaks if we upgrade twig?"):
        answer = kb.ask(question)
        assert (answer.verdict, "3.3.0" in answer.headline) == (MAYBE, True)


def test_a_drop_that_the_notes_state_outweighs_a_python_that_merely_installs(kb, bakery):
    dropped = Entry(Kind.REMOVED, "Dropped support for Python 3.11.")
    kb.store("twig", [Document("more", (ReleaseNotes("3.2.0", (dropped,)),))])
    answer = kb.ask("does twig 3.2.0 support Python 3.11?")
    assert (answer.verdict, answer.included) == (ANSWER, False)


def test_the_notes_may_drop_a_python_before_the_index_refuses_it(kb, bakery):
    dropped = Entry(Kind.REMOVED, "Dropped support for Python 3.9.")
    kb.store("twig", [Document("more", (ReleaseNotes("3.0.0", (dropped,)),))])
    answer = kb.ask("when did twig drop Python 3.9?")
    assert (answer.verdict, answer.releases[0].version) == (ANSWER, "3.0.0")
    assert kb.ask("does twig 3.x support Python 3.9?").included is False


@pytest.mark.parametrize(("python", "included"), [("3.13", True), ("3.14", None)])
def test_a_release_vouches_only_for_the_pythons_that_were_out(kb, track, twig, index, python, included):
    index.publish("twig-core", "3.2.0", date="2025-08-01", python=">=3.11", links={"Source": twig.url})
    track("twig-core==3.2.0")
    assert kb.ask(f"does twig 3.2.0 support Python {python}?").included is included


def test_with_nothing_tracked_it_says_how(kb):
    assert "relbot track" in said(kb.ask("what should we upgrade first?"))


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("we use NCCL 2.27.3", ("NCCL", "2.27.3")),
        ("We’re on Transformer Engine v2.6.", ("Transformer Engine", "2.6")),
        ("we are now running `nccl==2.27.3-1`", ("nccl", "2.27.3-1")),
        ("we use NCCL 2.27.3?", None),
        ("we use NCCL 2.27.3, do we have the hang fix", None),
        ("we use NCCL 2.27.3 is it safe", None),
        ("we use NCCL 2.26 or 2.27", None),
        ("we use NCCL with CUDA 12.4", None),
        ("we use NCCL 2.x", None),
        ("do we use NCCL 2.27.3", None),
        ("we used NCCL 2.27.3", None),
    ],
)
def test_only_the_bare_statement_is_a_pin(text, read):
    assert read_pin_statement(text) == read


@pytest.fixture
def flawed(track, twig, osv):
    """Advisories that no notes mention: against twig, and against an indirect package."""
    osv.advise("GHSA-1111-2222-3333", "twig-core", fixed="3.1.0", summary="Insecure tmpdir handling")
    osv.advise("GHSA-2222-3333-4444", "twig-core", fixed="2.0.0", summary="Cookie header leaks")
    osv.advise("GHSA-4444-5555-6666", "bolt3", fixed="1.1", summary="Decompression-bomb safeguards bypassed")
    track("twig-core==3.0.0\nbolt3==1.0  # via twig-core")


def test_an_advisory_is_found_by_its_words(kb, flawed, decided):
    for question, decision in [
        ("do we have the bolt3 decompression bomb fix?", "answer included=False"),
        ("do we have the decompression bomb fix in bolt3?", "answer included=False"),
        ("do we have the decompression bomb fix?", "maybe doubts=UNSURE_MATCH"),
        ("do we have the twig tmpdir fix?", "maybe releases=3.1.0 doubts=UNSURE_MATCH"),
        ("when was insecure tmpdir handling fixed in twig?", "answer included=False releases=3.1.0"),
        ("do we have the twig cookie header fix?", "maybe releases=3.0.0 doubts=UNSURE_MATCH"),
        ("do we have the bolt3 proxy fix?", "none doubts=NOT_MENTIONED"),
        ("what breaks if we upgrade bolt3?", "none doubts=NOT_MENTIONED"),
    ]:
        answer = kb.ask(question)
        assert decided(answer) == decision, question
    assert kb.ask("does bolt3 1.1 have the decompression bomb fix?").included is None
    assert "GHSA" not in said(kb.ask("do we have the twig zeppelin fix?"))
    assert "GHSA" not in said(kb.ask("do we have the bolt3 decompression bomb fix?", hidden_apps=["bakery"]))


def test_an_open_advisory_forbids_a_yes_from_the_notes(kb, track, twig, osv):
    osv.advise("GHSA-1111-2222-3333", "twig-core", fixed="3.2.0", summary="The lid rattles again")
    track("twig-core==3.1.0")
    answer = kb.ask("do we have the twig lid rattle fix?")
    assert (answer.verdict, answer.included, answer.quotes[0].release.version) == (MAYBE, None, "3.1.0")


def test_the_advice_is_an_upgrade_that_exists(kb, track, twig, index, osv, decided):
    index.publish("bolt", "1.0")
    osv.advise("GHSA-1111-2222-3333", "bolt", database_specific={"severity": "CRITICAL"})
    osv.advise("GHSA-4444-5555-6666", "nut", fixed="2.1", database_specific={"severity": "LOW"})
    for pins, decision in [
        ("nut==2.0", "answer"),
        ("twig-core==3.1.0", "answer"),
        ("twig-core==3.2.0", "answer"),
    ]:
        track(f"bolt==1.0\n{pins}")
        answer = kb.ask("what should we upgrade first?")
        assert decided(answer) == decision


def test_are_we_vulnerable_with_no_app(kb, decided):
    answer = kb.ask("are we vulnerable?")
    assert decided(answer) == "none doubts=NOT_MENTIONED"
    assert "relbot track" in said(answer)


@pytest.mark.parametrize(
    "question",
    [
        "are we vulnerable?",
        "is anything we use vulnerable?",
        "do we have any CVEs?",
        "and are we vulnerable?",
        "are we affected by any CVEs?",
        "is there a CVE that affects us?",
        "any security issues in our dependencies?",
    ],
)
def test_a_question_about_all_we_use_is_not_kept_to_the_last_project(kb, track, twig, osv, question, decided):
    osv.advise("GHSA-gggg-hhhh-jjjj", "bolt", fixed="1.1")
    track("twig-core==3.2.0\nbolt==1.0  # via twig-core")
    answer = kb.ask(question, previous=kb.ask("latest twig?").context)
    assert decided(answer) == "answer included=False"


@pytest.mark.parametrize("question", ["are we affected?", "are we vulnerable to that?"])
def test_whether_we_are_affected_is_about_the_last_project(kb, bakery, question):
    answer = kb.ask(question, previous=kb.ask("security fixes in twig 3.2.0").context)
    assert (answer.included, answer.project, answer.releases[0].version) == (False, "twig", "3.2.0")


def test_the_upgrade_advised_brings_in_no_other_advisory(kb, track, twig, latch, osv, status, decided):
    osv.advise("GHSA-gggg-hhhh-jjjj", "twig-core", introduced="3.1.0", fixed="3.2.0")
    track("twig-core==3.0.0")
    assert decided(kb.ask("is our twig vulnerable?")) == "answer included=False releases=3.2.0 entries=1"
    assert status()["twig-core"].fixed_in == "3.2.0"


def test_fixes_that_only_the_notes_have_are_told_beside_the_advisories(kb, track, twig, latch, osv, decided):
    osv.advise("GHSA-gggg-hhhh-jjjj", "bolt", fixed="1.1")
    track("twig-core==3.1.0\nbolt==1.0  # via twig-core")
    assert decided(kb.ask("are we vulnerable?")) == "answer included=False doubts=FIXES_IN_NOTES"
    older = kb.ask("is twig 3.0.0 vulnerable?")
    assert older.releases[0].version == "3.1.0" and "3.2.0" in older.remarks[0]


def test_a_python_is_checked_against_every_pin_however_it_is_asked(kb, bakery, decided):
    for question in ("can we move to python 3.10?", "which of our dependencies dropped Python 3.10?"):
        answer = kb.ask(question)
        assert decided(answer) == "maybe doubts=WEAK"


def test_whether_we_use_a_package(kb, bakery, decided):
    assert decided(kb.ask("do we use bolt?")) == "answer"
    assert decided(kb.ask("are we using rattle?")) == "none doubts=NOT_MENTIONED"


def test_a_python_follow_up_is_about_the_last_release_named(kb, bakery, decided):
    latest = kb.ask("latest twig?").context
    assert decided(kb.ask("what python does it need?", previous=latest)) == "answer releases=3.2.0"
    assert (
        decided(kb.ask("can we upgrade to it on python 3.9?", previous=latest))
        == "answer included=False releases=3.2.0"
    )


@pytest.mark.parametrize(
    ("first", "second", "decision"),
    [
        ("does twig 3.2.0 work on python 3.9?", "what's the newest one that does?", "answer releases=3.0.0"),
        ("what breaks from twig 3.1.0 to 3.1.1?", "and to 3.2.0?", "answer releases=3.2.0 entries=1"),
        (
            "what version of twig are we on?",
            "what breaks if we go to 3?",
            "answer releases=3.2.0,3.1.0 entries=1 doubts=PYTHON_RAISED",
        ),
        ("latest twig", "any fixes since 3.2.0?", "answer"),
    ],
)
def test_a_follow_up_keeps_its_condition(kb, bakery, first, second, decision, decided):
    assert decided(kb.ask(second, previous=kb.ask(first).context)) == decision


def test_with_no_app_one_project_does_not_vouch_for_a_python(kb, decided):
    added = Entry(Kind.ADDED, "Added support for Python 3.14.")
    kb.store("kiln", [Document("notes", (ReleaseNotes("1.0", (added,)),))])
    kb.store("loom", [Document("notes", (ReleaseNotes("1.0"),))])
    answer = kb.ask("can we move to python 3.14?")
    assert decided(answer) == "none doubts=NOT_MENTIONED"


def test_no_yes_is_given_for_more_versions_than_were_looked_at(kb, track, twig, decided):
    def track_on(number):
        track(f"twig-core==3.1.0.post{number}", app=f"shop{number}")

    for number in range(4):
        track_on(number)
    assert kb.ask("do we have the lid rattle fix in twig?").included is True
    track_on(4)
    answer = kb.ask("do we have the lid rattle fix in twig?")
    assert decided(answer) == "maybe releases=3.1.0 entries=1 doubts=PACKAGES_UNCHECKED"


def test_whether_a_project_is_up_to_date_is_asked_of_our_version(kb, track, twig):
    track("twig-core==3.1.0")
    assert kb.ask("is twig up to date?").headline.startswith("3.1.0 is 1 release behind")


@pytest.mark.parametrize("question", ["any CVEs in whistle?", "are there any new CVEs in whistle?"])
def test_an_app_whose_name_is_a_word_of_the_notes_is_no_unfollowed_project(kb, track, twig, latch, question):
    track("twig-core==3.0.0", app="whistle")
    answer = kb.ask(question)
    assert answer.verdict is not Verdict.NONE and "whistle" in answer.headline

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


def test_questions_need_no_version(kb, bakery):
    for question, included, words in [
        ("do we have the lid rattle fix in twig-core?", False, "(bakery is on twig 3.0.0)"),
        ("does bakery have the lid rattle fix?", False, "(bakery is on twig 3.0.0)"),
        (
            "what breaks if we upgrade twig?",
            None,
            "1 breaking change in twig from 3.0.0",
        ),
        ("what breaks if we upgrade twig to 3.1.0?", None, "from 3.0.0 to 3.1.0"),
        ("what version of twig are we on?", None, "bakery is on twig-core 3.0.0"),
        ("which version of bolt do we use?", None, "bakery is on bolt 1.0"),
        ("are we up to date on twig?", None, "3.0.0 is 2 releases behind"),
        ("are we vulnerable?", False, "3 advisories affect bakery's twig-core 3.0.0 and bakery's bolt 1.0"),
        ("is our twig vulnerable?", False, "3.2.0 is the lowest version with every fix"),
        ("what should we upgrade first?", None, "Start with twig-core 3.0.0 in bakery: 2 advisories"),
        ("are we affected by CVE-2025-5555?", False, "bakery is on bolt 1.0, which is affected"),
        ("does bakery work on python 3.8?", False, "Python 3.8 cannot install twig-core 3.0.0"),
        ("does bakery work on python 3.12?", None, "rules out Python 3.12"),
        ("status of bakery", None, "Start with twig-core"),
        ("what version of flask are we on?", None, "No app that I can show here uses flask"),
        ("list our dependencies", None, "bakery is on twig-core 3.0.0"),
        ("does our twig work on python 3.8?", False, "(bakery is on twig 3.0.0)"),
    ]:
        answer = kb.ask(question)
        assert (answer.included, words in answer.headline) == (included, True), (question, answer.headline)


def test_a_follow_up_and_a_version_of_ones_own(kb, bakery):
    first = kb.ask("when was the lid rattle fixed?")
    assert "bakery" not in said(first)
    assert kb.ask("do we have that fix?", previous=first.context).included is False
    own = kb.ask("we are on twig 3.1.0, do we have the lid rattle fix?")
    assert (own.included, "bakery" in said(own)) == (True, False)


def test_the_app_that_is_worst_off_leads(kb, bakery, track):
    track("twig-core==3.2.0", app="cafe")
    both = kb.ask("do we have the lid rattle fix?")
    assert (both.included, both.remarks[0][:26]) == (False, "cafe is on twig 3.2.0. Yes")
    assert kb.ask("does cafe have the lid rattle fix?").included is True
    assert kb.ask("is cafe vulnerable?").included is True


def test_an_app_named_with_a_common_word_does_not_spoil_questions(kb, track, twig):
    track("twig-core==3.0.0", app="lid")
    assert kb.ask("when was the lid rattle fixed?").headline == "Fixed in twig 3.1.0"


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


def test_advisories_settle_what_the_notes_omit_or_cite_by_another_id(kb, bakery):
    asked = [
        kb.ask(f"does twig-core {version} have the fix for CVE-2025-1234?") for version in ("3.0.0", "3.1")
    ]
    assert [answer.included for answer in asked] == [False, True]
    assert "last checked on 1 January 2035" in said(asked[0])
    assert kb.ask("when was cve-2025-7777 fixed?").quotes[0].entry.text.startswith("Closed the vent")
    assert kb.ask("are we affected by CVE-2025-9999?").verdict is MAYBE


def test_an_empty_list_is_no_all_clear_where_the_index_or_osv_knows_more(kb, bakery):
    security, breaking = (
        kb.ask("list security fixes in twig from 3.0.0 to 3.1.0"),
        kb.ask("breaking changes in twig 3.1.0"),
    )
    assert [(each.entry.origin, "CVE-2025-1234" in each.entry.refs) for each in security.quotes] == [
        ("advisory", True)
    ]
    assert (breaking.verdict, "needs Python 3.11 or later" in breaking.headline) == (MAYBE, True)


def test_an_all_clear_needs_a_fresh_check_of_everything(kb, tracker, track, twig, osv, clock, tmp_path):
    def verdict():
        answer = kb.ask("are we vulnerable?")
        return answer.verdict, answer.headline.partition(", but ")[2][:34]

    track("twig-core==3.2.0")
    assert verdict() == (ANSWER, "")
    track("twig-core==3.1.0")
    assert verdict() == (MAYBE, "the notes of twig-core list later ")
    track("twig-core==3.2.0\nloose>=1")
    assert verdict() == (MAYBE, "not all of bakery was checked: req")
    track("twig-core==3.2.0\nloose @ git+https://forge.test/loose")
    assert verdict() == (MAYBE, "I could not check loose")
    clock.now -= 9 * 86400
    track("twig-core==3.2.0")
    assert verdict() == (MAYBE, "the last check was 9 days ago")
    clock.now += 9 * 86400
    (tmp_path / "bakery/requirements.txt").unlink()
    tracker.sync()
    assert verdict() == (MAYBE, "the lock file of bakery could not ")
    osv.fail(503, times=99)
    track("twig-core==3.2.0")
    assert verdict() == (MAYBE, "advisories could not be checked ag")


def test_advisories_that_were_never_checked(kb, track, twig, osv):
    osv.fail(503, times=99)
    track("twig-core==3.2.0")
    for question in ("are we vulnerable?", "is our twig vulnerable?"):
        answer = kb.ask(question)
        assert (answer.verdict, answer.included, "could not be checked" in said(answer)) == (
            MAYBE,
            None,
            True,
        )


def test_python_support_from_the_index(kb, bakery):
    for question, included, headline in [
        ("does twig-core 3.0.0 support python 3.10?", True, "Yes, twig 3.0.0 supports Python 3.10"),
        ("does 3.1 support Python 3.10?", False, "No, twig 3.1.0 does not support Python 3.10"),
        ("does twig 3.1 support Python 3.10?", False, "No, twig 3.1.0 does not support Python 3.10"),
        ("does twig 3.0.0 support Python 3.20?", None, "twig 3.0.0 installs on Python 3.20, but"),
        ("what is the minimum python for twig?", None, "twig 3.2.0 needs Python 3.11 or later"),
        ("last version of twig that supports python 3.10", None, "twig 3.0.0 is the last release for"),
        ("when did twig drop python 3.9?", None, "Python 3.9 was dropped in twig 3.1.0"),
    ]:
        answer = kb.ask(question)
        assert (answer.included, answer.headline[: len(headline)]) == (included, headline)


def test_releases_that_only_the_index_has(kb, track, twig, index):
    index.publish("twig-core", "3.1.1", date="2025-06-02", yanked=True, links={"Source": twig.url})
    index.publish("twig-core", "3.3.0", links={"Source": twig.url})
    track("twig-core==3.2.0")
    assert kb.ask("when was twig 3.1.1 released?").headline == "twig 3.1.1 was published on 2 June 2025"
    assert kb.ask("was twig 3.1.1 yanked?").headline == "Yes, twig 3.1.1 was yanked"
    for question in ("are we up to date on twig?", "what breaks if we upgrade twig?"):
        answer = kb.ask(question)
        assert (answer.verdict, "3.3.0" in answer.headline) == (MAYBE, True)


def test_a_drop_that_the_notes_state_outweighs_a_python_that_merely_installs(kb, bakery):
    dropped = Entry(Kind.REMOVED, "Dropped support for Python 3.11.")
    kb.store("twig", [Document("more", (ReleaseNotes("3.2.0", (dropped,)),))])
    answer = kb.ask("does twig 3.2.0 support Python 3.11?")
    assert (answer.verdict, answer.included) == (ANSWER, False)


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


def test_an_advisory_is_found_by_its_words(kb, flawed):
    for question, verdict, included, words in [
        ("do we have the bolt3 decompression bomb fix?", ANSWER, False, "bolt3 1.0, which is affected"),
        ("do we have the decompression bomb fix in bolt3?", ANSWER, False, "the fix is in 1.1"),
        ("do we have the decompression bomb fix?", MAYBE, None, "the fix is in 1.1"),
        ("do we have the twig tmpdir fix?", MAYBE, None, "Insecure tmpdir handling"),
        ("when was insecure tmpdir handling fixed in twig?", ANSWER, False, "the fix is in 3.1.0"),
        ("do we have the twig cookie header fix?", MAYBE, None, "has the fix for GHSA-2222"),
        (
            "do we have the bolt3 proxy fix?",
            Verdict.NONE,
            None,
            "bakery is on bolt3 1.0, but I hold no notes",
        ),
        ("what breaks if we upgrade bolt3?", Verdict.NONE, None, "relbot add pypi:bolt3"),
    ]:
        answer = kb.ask(question)
        assert (answer.verdict, answer.included) == (verdict, included), (question, said(answer))
        assert words in said(answer), question
    assert kb.ask("does bolt3 1.1 have the decompression bomb fix?").included is None
    assert "GHSA" not in said(kb.ask("do we have the twig zeppelin fix?"))
    assert "GHSA" not in said(kb.ask("do we have the bolt3 decompression bomb fix?", hidden_apps=["bakery"]))


def test_an_open_advisory_forbids_a_yes_from_the_notes(kb, track, twig, osv):
    osv.advise("GHSA-1111-2222-3333", "twig-core", fixed="3.2.0", summary="The lid rattles again")
    track("twig-core==3.1.0")
    answer = kb.ask("do we have the twig lid rattle fix?")
    assert (answer.verdict, answer.included, answer.quotes[0].release.version) == (MAYBE, None, "3.1.0")


def test_the_advice_is_an_upgrade_that_exists(kb, track, twig, index, osv):
    index.publish("bolt", "1.0")
    osv.advise("GHSA-1111-2222-3333", "bolt", database_specific={"severity": "CRITICAL"})
    osv.advise("GHSA-4444-5555-6666", "nut", fixed="2.1", database_specific={"severity": "LOW"})
    for pins, advice in [
        ("nut==2.0", "Start with nut 2.0 in bakery: 1 advisory, fixed in 2.1"),
        ("twig-core==3.1.0", "Start with twig-core 3.1.0 in bakery: may lack 1 security fix that only "),
        ("twig-core==3.2.0", "I know of no upgrade that would help: bolt 1.0"),
    ]:
        track(f"bolt==1.0\n{pins}")
        answer = kb.ask("what should we upgrade first?")
        assert (answer.headline[: len(advice)], "with no fix yet" in said(answer)) == (advice, True)


def test_are_we_vulnerable_with_no_app(kb):
    answer = kb.ask("are we vulnerable?")
    assert (answer.headline.startswith("No app is tracked"), "relbot track" in said(answer)) == (True, True)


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
def test_a_question_about_all_we_use_is_not_kept_to_the_last_project(kb, track, twig, osv, question):
    osv.advise("GHSA-gggg-hhhh-jjjj", "bolt", fixed="1.1")
    track("twig-core==3.2.0\nbolt==1.0  # via twig-core")
    answer = kb.ask(question, previous=kb.ask("latest twig?").context)
    assert (answer.included, answer.headline) == (False, "1 advisory affects bakery's bolt 1.0")


@pytest.mark.parametrize("question", ["are we affected?", "are we vulnerable to that?"])
def test_whether_we_are_affected_is_about_the_last_project(kb, bakery, question):
    answer = kb.ask(question, previous=kb.ask("security fixes in twig 3.2.0").context)
    assert (answer.included, answer.project, answer.releases[0].version) == (False, "twig", "3.2.0")


def test_the_upgrade_advised_brings_in_no_other_advisory(kb, track, twig, latch, osv, status):
    osv.advise("GHSA-gggg-hhhh-jjjj", "twig-core", introduced="3.1.0", fixed="3.2.0")
    track("twig-core==3.0.0")
    assert "3.2.0 is the lowest version with every fix" in kb.ask("is our twig vulnerable?").headline
    assert status()["twig-core"].fixed_in == "3.2.0"


def test_fixes_that_only_the_notes_have_are_told_beside_the_advisories(kb, track, twig, latch, osv):
    osv.advise("GHSA-gggg-hhhh-jjjj", "bolt", fixed="1.1")
    track("twig-core==3.1.0\nbolt==1.0  # via twig-core")
    assert "The notes of twig-core list later security fixes" in said(kb.ask("are we vulnerable?"))
    older = kb.ask("is twig 3.0.0 vulnerable?")
    assert older.releases[0].version == "3.1.0" and "3.2.0" in older.remarks[0]


def test_a_python_is_checked_against_every_pin_however_it_is_asked(kb, bakery):
    for question in ("can we move to python 3.10?", "which of our dependencies dropped Python 3.10?"):
        answer = kb.ask(question)
        assert (answer.verdict, "rules out Python 3.10" in answer.headline) == (MAYBE, True)
        assert answer.remarks[0] == "An upgrade of twig-core to 3.2.0 would need Python 3.11 or later"


def test_whether_we_use_a_package(kb, bakery):
    assert kb.ask("do we use bolt?").headline == "bakery is on bolt 1.0"
    assert kb.ask("are we using rattle?").headline == "No app that I can show here uses rattle"


def test_a_python_follow_up_is_about_the_last_release_named(kb, bakery):
    latest = kb.ask("latest twig?").context
    assert kb.ask("what python does it need?", previous=latest).headline.startswith(
        "twig 3.2.0 needs Python 3.11"
    )
    assert (
        "twig 3.2.0 does not support"
        in kb.ask("can we upgrade to it on python 3.9?", previous=latest).headline
    )


@pytest.mark.parametrize(
    ("first", "second", "words"),
    [
        ("does twig 3.2.0 work on python 3.9?", "what's the newest one that does?", "twig 3.0.0 is the last"),
        ("what breaks from twig 3.1.0 to 3.1.1?", "and to 3.2.0?", "from 3.1.0 to 3.2.0"),
        ("what version of twig are we on?", "what breaks if we go to 3?", "from 3.0.0 to 3"),
        ("latest twig", "any fixes since 3.2.0?", "I hold no later stable release"),
    ],
)
def test_a_follow_up_keeps_its_condition(kb, bakery, first, second, words):
    assert words in said(kb.ask(second, previous=kb.ask(first).context))


def test_with_no_app_one_project_does_not_vouch_for_a_python(kb):
    added = Entry(Kind.ADDED, "Added support for Python 3.14.")
    kb.store("kiln", [Document("notes", (ReleaseNotes("1.0", (added,)),))])
    kb.store("loom", [Document("notes", (ReleaseNotes("1.0"),))])
    answer = kb.ask("can we move to python 3.14?")
    assert (answer.included, answer.headline[:17]) == (None, "No app is tracked")


def test_no_yes_is_given_for_more_versions_than_were_looked_at(kb, track, twig):
    def track_on(number):
        track(f"twig-core==3.1.0.post{number}", app=f"shop{number}")

    for number in range(4):
        track_on(number)
    assert kb.ask("do we have the lid rattle fix in twig?").included is True
    track_on(4)
    answer = kb.ask("do we have the lid rattle fix in twig?")
    assert (answer.included, "could not check twig 3.1.0.post4" in said(answer)) == (None, True)

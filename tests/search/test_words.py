import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from knowledge import KnowledgeBase, Verdict
from knowledge.search import spelling
from knowledge.text import tokenizer


def first(kb, question, **options):
    answer = kb.ask(question, **options)
    return answer.quotes[0].entry.text if answer.quotes else ""


@pytest.mark.parametrize(
    ("question", "words"),
    [
        ("when was hold peak heat added", "top temperature"),
        ("when was holdPeakHeat added", "top temperature"),
        ("when was hold_peak_haet added", "top temperature"),
        ("when was the hold_peak_heat bug fixed", "fractions"),
        ("dryrun", "--dry-run"),
        ("progressbar", "progress bar"),
        ("thermocuople deadlock", "thermocouples"),
        ("hermocouples", "thermocouples"),
        ("determinism", "deterministic"),
        ("determinsim", "deterministic"),
        ("was the hang fixed", "deadlock"),
        ("-q", "hiding warnings"),
        ("libclay 19", "libclay"),
        ("facade", "façade"),
        ("温度曲线", "窑炉"),
    ],
)
def test_other_forms_and_spellings_find_the_entry(kiln, question, words):
    assert words in first(kiln, question)


@pytest.mark.parametrize(
    ("typed", "other"), [("leak", "peak"), ("lock", "local"), ("port", "sport"), ("cat", "cart")]
)
def test_a_short_real_word_is_not_corrected_into_another(typed, other):
    assert spelling.typo_matches(typed, [other]) == []


@pytest.mark.parametrize("question", ["when was the invoice rounding fixed?", "satellite uplink support"])
def test_words_that_the_notes_lack_find_nothing(kiln, question):
    assert kiln.ask(question).verdict is Verdict.NONE


def test_half_a_match_is_no_claim(kiln):
    assert kiln.ask("when was the buzzer memory leak on Windows fixed?").verdict is not Verdict.ANSWER


@pytest.mark.parametrize(
    "syntax", ['"buzzer', "buzzer AND NOT", "NEAR(buzzer", "terms:buzzer*", "buzzer'; drop--"]
)
def test_query_syntax_is_only_text(kiln, syntax):
    assert "buzzer" in first(kiln, f"{syntax} night")


def test_a_version_where_a_fault_was_seen_points_past_it(kb, store):
    fixes = {
        "1.0.1": ["fixed: Fixed the door latch."],
        "2.0.0": ["added: A lid."],
        "2.0.1": ["fixed: Fixed a door latch crash."],
    }
    store(kb, notes=fixes)
    assert kb.ask("door latch broken since 2.0.0, when was it fixed?").quotes[0].release.version == "2.0.1"


def test_a_cited_title_finds_its_entry_and_is_shown_as_the_reason(kiln):
    assert kiln.ask("alarm wakes the neighbours").verdict is Verdict.NONE
    kiln.own.store_titles("Kilnwatch", {"#52": "Alarm wakes the neighbours", "#41": ""})
    quote = kiln.ask("alarm wakes the neighbours").quotes[0]
    assert (quote.entry.refs, quote.cited_title) == (("#52",), "Alarm wakes the neighbours")
    assert kiln.ask("buzzer at night").quotes[0].cited_title is None


def test_an_entrys_own_words_outweigh_a_title(kiln):
    kiln.own.store_titles("Kilnwatch", {"#52": "Passwords with spaces"})
    assert "Accept passwords" in first(kiln, "passwords with spaces")


def test_a_removed_project_leaves_nothing_in_the_index(kiln, store):
    kiln.own.store_titles("Kilnwatch", {"#52": "Alarm wakes the neighbours"})
    store(kiln, "Owlpost", {"1.0": ["added: Night delivery."]})
    kiln.remove_project("Kilnwatch")
    assert {row["word"] for row in kiln.database.rows("select word from vocabulary")} == {"night", "delivery"}
    assert kiln.database.rows("select rowid from postings where postings match 'buzzer OR alarm'") == []


def test_the_index_is_rebuilt_when_other_rules_cut_its_terms(kiln, home):
    vocabulary = list(map(tuple, kiln.database.rows("select * from vocabulary")))
    changes = kiln.last_change()
    with kiln.database.write() as db:
        db.execute("update search_state set value = 'older' where name = 'terms'")
        db.execute("update entry_terms set terms = 'stale'")
    with KnowledgeBase(home / "relbot.db", semantic=False) as reopened:
        assert "buzzer" in first(reopened, "buzzer at night")
        assert list(map(tuple, reopened.database.rows("select * from vocabulary"))) == vocabulary
        assert reopened.last_change() == changes


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.text())
def test_a_term_is_always_one_token_to_fts5(text):
    for term in tokenizer.terms(text):
        assert term
        assert all(letter.isalnum() or not letter.isascii() for letter in term)
        assert term.split() == [term]


def test_a_typo_in_a_long_name_is_corrected_even_when_it_makes_an_indexed_stem(kb, store, decided):
    store(kb, "Kiln Schedule", {"1.0": ["added: A schedule for the kiln."]})
    assert decided(kb.ask("kiln schedul 1.0")) == "answer releases=1.0 entries=1"


@pytest.mark.parametrize("version", ["1.0", "1.2"])
def test_an_unsure_answer_says_nothing_of_the_askers_version(kb, store, version):
    fixes = ["fixed: Fixed the lid latch.", "fixed: Fixed the door latch."]
    store(kb, notes={"1.0": ["added: A fan."], "1.1": fixes, "1.2": ["added: A lamp."]})
    answer = kb.ask(f"is the latch fix in {version}?")
    assert (answer.verdict, answer.included) == (Verdict.MAYBE, None)
    assert version not in " ".join([answer.headline, *answer.remarks])


@pytest.mark.parametrize(
    "backport",
    [
        "Backport: Fixed the sticking door latch. (#71)",
        "[1.4.x] Fixed the sticking door latch. (#71)",
        "Fixed the sticking door latch (backport of #70) (#71)",
    ],
)
def test_a_backport_with_its_own_pull_request_is_the_same_change(kb, store, backport, decided):
    store(
        kb, notes={"1.4.9": [f"fixed: {backport}"], "2.0.7": ["fixed: Fixed the sticking door latch. (#70)"]}
    )
    answer = kb.ask("when was the sticking door latch fixed?")
    assert decided(answer) == "answer releases=2.0.7,1.4.9 entries=1"


def test_entries_that_differ_in_a_number_are_two_changes(kb, store):
    store(kb, notes={"1.0": ["changed: Require libclay 18."], "2.0": ["changed: Require libclay 19."]})
    assert [quote.release.version for quote in kb.ask("require libclay 19").quotes] == ["2.0", "1.0"]


def test_a_search_sees_what_another_process_has_changed(kiln, store, home):
    def found():
        return {quote.release.project for quote in kiln.ask("kettle whistle").quotes}

    store(kiln, "Owlpost", {"1.0": ["fixed: The kettle's whistle works."]})
    assert found() == {"Owlpost"} and first(kiln, "Owlpost lid whistle") == "The kettle's whistle works."
    with KnowledgeBase(home / "relbot.db", semantic=False) as other:
        store(other, "Teapot", {"1.0": ["fixed: A kettle whistle is louder."]})
        assert found() == {"Owlpost", "Teapot"}
        other.own.store_titles("Kilnwatch", {"#52": "Sounds like a kettle whistle"})
        assert found() == {"Owlpost", "Teapot", "Kilnwatch"}
        other.remove_project("Teapot")
        store(other, "Owlpost", {"1.0": ["fixed: The lid shuts."]})
        assert found() == {"Kilnwatch"} and first(kiln, "Owlpost lid whistle") == "The lid shuts."
        for number in range(10):
            store(
                other,
                f"Pot{number}",
                {"1.0": ["fixed: No kettle whistle." if number == 7 else "added: A lid."]},
            )
        assert found() == {"Kilnwatch", "Pot7"}


def test_background_does_not_hide_the_entry_that_a_long_question_is_about(kiln):
    story = "neighbours phoned the landlord twice, furious, apparently our studio garage woke their toddler"
    assert "buzzer at night" in first(kiln, f"{story} with its buzzer one night. was that fixed?")
    assert kiln.ask(f"{story}. was that fixed?").verdict is Verdict.NONE

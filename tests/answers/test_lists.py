import pytest

from knowledge import Kind


@pytest.mark.parametrize(
    "question",
    [
        "what's new in Potter Wheel 0.7?",
        "whats nwe in poter wheel v0.7",
        "PW 0.7.0",
        "potter-wheel==0.7 release notes",
        "show me the changelog for 0.7",
        "what did PW 0.7 accomplish",
        "what's in the latest PW release?",
        "what's new in Potter Wheel",
        "what do I need to know before upgrading to PW 0.7?",
    ],
)
def test_one_release_in_many_wordings(ask, question, decided):
    answer = ask(question)
    assert decided(answer) == "answer releases=0.7 entries=4"
    assert [quote.entry.kind for quote in answer.quotes] == ["added", "fixed", "fixed", "fixed"]


@pytest.mark.parametrize(
    ("question", "decision"),
    [
        ("motor fixes in PW 0.7", "answer releases=0.7 entries=1"),
        ("which Pedal bugs did PW 0.7 fix?", "answer releases=0.7 entries=1"),
        ("motor and pedal fixes in 0.7", "answer releases=0.7 entries=2"),
        ("what's new in PW 0.7 for motor users?", "answer releases=0.7 entries=2"),
        ("PW 0.7 belt", "answer releases=0.7 entries=1"),
        ("pedal fixes", "answer releases=0.7..0.5.0 entries=2"),
        ("what's new in motor?", "answer releases=0.7..0.5.0 entries=2"),
        ("motor changes in PW 0.6", "answer releases=0.6"),
        ("how many bugs were fixed in PW 0.7?", "answer releases=0.7 entries=3"),
        ("features and fixes in PW 0.7", "answer releases=0.7 entries=4"),
        ("which features were deprecated in PW 0.6?", "answer releases=0.6 entries=1"),
        ("what was depracated in PW 0.6", "answer releases=0.6 entries=1"),
        ("known limitations of PW 0.6", "answer releases=0.6 entries=1"),
        ("what didn't make it into PW 0.7?", "answer releases=0.7 entries=1"),
        ("what was postponed from PW 0.7", "answer releases=0.7 entries=1"),
        ("what was removed in kiln 2.1.0", "answer releases=2.1.0,2.1.0rc1 entries=1"),
        ("what got faster in kiln 2.1.0?", "answer releases=2.1.0,2.1.0rc1 entries=1"),
        ("which CVEs were fixed in kiln?", "answer releases=2.10.0..1.26.0 entries=1 doubts=NOT_CHECKED"),
        ("what's unreleased in kiln?", "answer releases=unreleased entries=1"),
        ("fixes in kiln 2.0.x", "answer releases=2.0.0..2.0.3 entries=2"),
        ("fixes in the last two releases of kiln", "answer releases=2.10.0,2.9.1 entries=3"),
        ("what was fixed in PW before 0.7?", "answer releases=0.6,0.5.0 entries=1"),
        ("what changed in PW between 0.6 and 0.7?", "answer releases=0.7 entries=4"),
        ("PW 0.7 vs 0.6", "answer releases=0.7 entries=4"),
        ("PW 0.6-0.7 changes", "answer releases=0.7 entries=4"),
        ("fixes in kiln since 2.9.1", "answer releases=2.10.0 entries=1"),
        (
            "what breaks going from 2.0.7 -> 2.10?",
            "answer releases=2.10.0..2.1.0rc1 entries=1 doubts=NO_NOTES_BETWEEN",
        ),
        ("what's new in PW since 0.7", "answer"),
        ("what's new in kiln 2.1.0 rc 1", "answer releases=2.1.0rc1 entries=1"),
    ],
)
def test_a_list_is_narrowed_by_kind_component_and_range(ask, question, decision, decided):
    answer = ask(question)
    assert decided(answer) == decision
    assert answer.is_listing is True


@pytest.mark.parametrize(
    ("question", "versions"),
    [
        ("what did Glazeworks do in October 2030?", ["2030-10"]),
        ("glazeworks 2030-10", ["2030-10"]),
        ("glazeworks 10/2030", ["2030-10"]),
        ("Glazeworks monthly summary for Oct '30", ["2030-10"]),
        ("what did the Glazeworks team do in July?", ["2030-07"]),
        ("glazeworks between August and November 2030", ["2030-11", "2030-10"]),
        ("glazeworks in Q4 2030", ["2030-11", "2030-10"]),
        ("what shipped last week", ["2.10.0"]),
        ("kiln changes in the past 3 months", ["2.10.0", "2.9.1", "2.9.0"]),
        ("what changed in kiln since July", ["2.10.0", "2.9.1", "2.9.0"]),
        ("what did kiln and glazeworks do in Q4 2030?", ["2.0.0", "2030-11", "2030-10"]),
        ("kiln releases in 2030", ["2.0.0", "1.26.0"]),
    ],
)
def test_a_period_selects_releases(ask, question, versions):
    answer = ask(question)
    assert answer.verdict == "answer"
    assert [release.version for release in answer.releases] == versions


def test_a_period_admits_to_the_releases_without_dates(ask, decided):
    answer = ask("security fixes since March")
    assert [quote.entry.refs for quote in answer.quotes] == [("CVE-2031-1234",)]
    assert decided(answer) == "answer releases=2.10.0..2.0.7 entries=1 doubts=UNDATED,NOT_CHECKED"


def test_an_empty_period_is_no_answer(ask, decided):
    answer = ask("what did Glazeworks do in June 2029?")
    assert decided(answer) == "none doubts=NOT_MENTIONED"


def test_a_summary_sentence_counts_under_each_kind_that_it_tells_of(ask):
    (quote,) = ask("glazeworks fixes in November 2030").quotes
    assert "celadon" in quote.entry.text


def test_a_release_takes_in_its_candidates(ask, decided):
    answer = ask("what's new in kiln 2.1")
    assert any("telemetry" in quote.entry.text for quote in answer.quotes)
    assert decided(answer) == "answer releases=2.1.0,2.1.0rc1 entries=5"


def test_what_was_deferred_is_offered_but_never_listed_as_new(ask):
    answer = ask("what's new in PW 0.7")
    assert Kind.DEFERRED not in {quote.entry.kind for quote in answer.quotes}
    assert [quote.entry.text for quote in ask(answer.choices[0].question).quotes] == ["Bluetooth pairing."]


@pytest.mark.parametrize(
    "question",
    [
        "upgrade kiln from 1.26.0 to 2.10.0",
        "is it safe to upgrade from kiln 1.26.0 to 2.10.0?",
        "I'm on kiln 1.26.0, should I upgrade?",
        "upgrade oven from 1.26.0 to latest",
    ],
)
def test_an_upgrade_shows_the_risks_first_and_counts_the_rest(ask, question, decided):
    answer = ask(question)
    assert decided(answer) == "answer releases=2.10.0..1.26.18 entries=5 doubts=NO_NOTES_BETWEEN,NEW_MAJOR"
    shown = [quote.entry.kind for quote in answer.quotes[: answer.featured]]
    assert shown[1:] == ["breaking", "removed", "deprecated", "known_issue"]
    assert answer.quotes[0].entry.refs == ("CVE-2031-1234",)


def test_each_count_of_an_upgrade_opens_as_many_entries(ask):
    choices = ask("upgrade kiln from 2.0.7 to 2.10.0").choices
    assert [choice.label.split(" ", 1)[1] for choice in choices] == [
        "additions",
        "fixes",
        "performance improvement",
    ]
    for choice in choices:
        assert len(ask(choice.question).quotes) == int(choice.label.split()[0])


def test_a_downgrade_shows_what_is_lost(ask, decided):
    answer = ask("we need to downgrade kiln from 2.1.0 to 2.0.7, what do we lose")
    assert decided(answer) == "answer releases=2.1.0,2.1.0rc1 entries=3"


def test_a_backport_that_one_has_is_not_news_of_the_upgrade(ask):
    assert not ask("security fixes in kiln from 1.26.18 to 2.1.0").quotes


def test_a_backport_that_came_after_the_target_is_not_in_it(ask):
    versions = [release.version for release in ask("upgrade kiln from 1.26.0 to 2.0.3").releases]
    assert versions == ["2.0.3", "2.0.0"]


def test_an_upgrade_past_the_notes_says_where_they_end(ask, decided):
    answer = ask("upgrade PW from 0.6 to 0.9")
    assert decided(answer) == "maybe releases=0.7 doubts=NO_NOTES_AFTER,NEVER_MARKED"


def test_an_upgrade_to_a_yanked_release_points_past_it(ask, decided):
    assert decided(ask("upgrade kiln 2.1.0 to 2.9.0")) == "maybe releases=2.9.0 doubts=NO_NOTES_BETWEEN"


@pytest.fixture
def twig(kb, tmp_path):
    (tmp_path / "twig.md").write_text(
        "## [1.1.0](https://twig.test/releases/tag/1.1.0)\n### Highlights\n- The pan is twice as wide.\n"
        "### Fixed\n#### Lid\n- Fixed a rattle.\n#### Pan\n- Fixed a dent.\n- Fixed a leak near the lid.\n\n"
        "## 1.0.0\n### Added\n" + "".join(f"- Added handle number {n}.\n" for n in range(12))
    )
    kb.ingest([tmp_path / "twig.md"], "twig")
    return kb.ask


def test_a_topic_matches_headings_as_well_as_words(twig):
    answer = twig("lid fixes in twig 1.1.0")
    assert [quote.entry.text for quote in answer.quotes] == ["Fixed a rattle.", "Fixed a leak near the lid."]


def test_words_that_fit_nothing_do_not_lose_the_release_that_was_named(twig):
    answer = twig("twig 1.1.0 zeppelin stuff")
    assert (answer.verdict, answer.is_listing, answer.releases[0].version) == ("maybe", True, "1.1.0")
    (choice,) = twig("does twig 1.1.0 have toys?").choices
    assert twig(choice.question).quotes == answer.quotes


def test_a_topic_is_looked_for_in_the_patch_releases_before_it_is_given_up(kb, tmp_path):
    (tmp_path / "twig.md").write_text("## 1.1.1\n- Fixed the lid rattle.\n\n## 1.1.0\n- Fixed a dent.\n")
    kb.ingest([tmp_path / "twig.md"], "twig")
    answer = kb.ask("lid fixes in twig 1.1")
    assert (answer.verdict, [quote.release.version for quote in answer.quotes]) == ("answer", ["1.1.1"])


def test_a_summary_shows_the_highlights_and_keeps_the_rest(twig, decided):
    answer = twig("tl;dr of twig 1.1.0")
    assert decided(answer) == "answer releases=1.1.0 entries=1"
    assert answer.featured == 1
    assert [choice.label for choice in answer.choices] == ["3 fixes"]


def test_a_summary_without_highlights_counts_and_samples(twig):
    answer = twig("twig 1.0.0 highlights")
    assert (answer.featured, len(answer.quotes)) == (10, 12)


def test_a_link_is_given_or_else_the_notes(twig, decided):
    assert decided(twig("link me to twig 1.1.0")) == "answer releases=1.1.0"
    assert twig("link me to twig 1.0.0").featured == 12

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
def test_one_release_in_many_wordings(ask, question):
    answer = ask(question)
    assert (answer.verdict, answer.headline) == ("answer", "4 entries in Potter Wheel 0.7")
    assert [quote.entry.kind for quote in answer.quotes] == ["added", "fixed", "fixed", "fixed"]


@pytest.mark.parametrize(
    ("question", "headline"),
    [
        ("motor fixes in PW 0.7", "1 fix for motor in Potter Wheel 0.7"),
        ("which Pedal bugs did PW 0.7 fix?", "1 fix for Pedal in Potter Wheel 0.7"),
        ("motor and pedal fixes in 0.7", "2 fixes for motor and pedal in Potter Wheel 0.7"),
        ("what's new in PW 0.7 for motor users?", "2 entries for motor in Potter Wheel 0.7"),
        ("PW 0.7 belt", "1 entry for belt in Potter Wheel 0.7"),
        ("pedal fixes", "2 fixes for pedal in Potter Wheel"),
        ("what's new in motor?", "2 entries for motor in Potter Wheel"),
        ("motor changes in PW 0.6", "The notes list no entries for motor in Potter Wheel 0.6"),
        ("how many bugs were fixed in PW 0.7?", "3 fixes in Potter Wheel 0.7"),
        ("features and fixes in PW 0.7", "4 fixes and additions in Potter Wheel 0.7"),
        ("which features were deprecated in PW 0.6?", "1 deprecation in Potter Wheel 0.6"),
        ("what was depracated in PW 0.6", "1 deprecation in Potter Wheel 0.6"),
        ("known limitations of PW 0.6", "1 known issue in Potter Wheel 0.6"),
        ("what didn't make it into PW 0.7?", "1 deferred item in Potter Wheel 0.7"),
        ("what was postponed from PW 0.7", "1 deferred item in Potter Wheel 0.7"),
        ("what was removed in kiln 2.1.0", "1 removal in Kiln 2.1.0"),
        ("what got faster in kiln 2.1.0?", "1 performance improvement in Kiln 2.1.0"),
        ("which CVEs were fixed in kiln?", "1 security fix in Kiln"),
        ("what's unreleased in kiln?", "1 entry in Kiln not released yet"),
        ("fixes in kiln 2.0.x", "2 fixes in Kiln 2.0.x"),
        ("fixes in the last two releases of kiln", "3 fixes in the last 2 releases of Kiln"),
        ("what was fixed in PW before 0.7?", "1 fix in Potter Wheel before 0.7"),
        ("what changed in PW between 0.6 and 0.7?", "4 entries in Potter Wheel from 0.6 to 0.7"),
        ("PW 0.7 vs 0.6", "4 entries in Potter Wheel from 0.6 to 0.7"),
        ("PW 0.6-0.7 changes", "4 entries in Potter Wheel from 0.6 to 0.7"),
        ("fixes in kiln since 2.9.1", "1 fix in Kiln from 2.9.1 to 2.10.0"),
        ("what breaks going from 2.0.7 -> 2.10?", "1 breaking change in Kiln from 2.0.7 to 2.10"),
        ("what's new in PW since 0.7", "The notes list no entries in Potter Wheel since 0.7"),
        ("what's new in kiln 2.1.0 rc 1", "1 entry in Kiln 2.1.0rc1"),
    ],
)
def test_a_list_is_narrowed_by_kind_component_and_range(ask, question, headline):
    answer = ask(question)
    assert (answer.verdict, answer.is_listing, answer.headline) == ("answer", True, headline)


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


def test_a_period_admits_to_the_releases_without_dates(ask):
    answer = ask("security fixes since March")
    assert [quote.entry.refs for quote in answer.quotes] == [("CVE-2031-1234",)]
    assert "I left out 3 releases for which the notes give no date" in answer.remarks


def test_an_empty_period_is_no_answer(ask):
    answer = ask("what did Glazeworks do in June 2029?")
    assert (answer.verdict, answer.headline) == ("none", "I hold no release in Glazeworks in June 2029")


def test_a_summary_sentence_counts_under_each_kind_that_it_tells_of(ask):
    (quote,) = ask("glazeworks fixes in November 2030").quotes
    assert "celadon" in quote.entry.text


def test_a_release_takes_in_its_candidates(ask):
    answer = ask("what's new in kiln 2.1")
    assert any("telemetry" in quote.entry.text for quote in answer.quotes)
    assert "This includes the notes of 2.1.0rc1" in answer.remarks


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
def test_an_upgrade_shows_the_risks_first_and_counts_the_rest(ask, question):
    answer = ask(question)
    assert answer.headline == (
        "Upgrading Kiln from 1.26.0 to 2.10.0 (9 releases): "
        "1 security fix, 1 breaking change, 1 removal, 1 deprecation and 1 known issue"
    )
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


def test_a_downgrade_shows_what_is_lost(ask):
    answer = ask("we need to downgrade kiln from 2.1.0 to 2.0.7, what do we lose")
    assert (
        answer.headline == "Going back undoes the changes in Kiln from 2.0.7 to 2.1.0: 1 addition and 2 fixes"
    )


def test_a_backport_that_one_has_is_not_news_of_the_upgrade(ask):
    assert not ask("security fixes in kiln from 1.26.18 to 2.1.0").quotes


def test_a_backport_that_came_after_the_target_is_not_in_it(ask):
    versions = [release.version for release in ask("upgrade kiln from 1.26.0 to 2.0.3").releases]
    assert versions == ["2.0.3", "2.0.0"]


def test_an_upgrade_past_the_notes_says_where_they_end(ask):
    answer = ask("upgrade PW from 0.6 to 0.9")
    assert answer.headline.startswith("Upgrading Potter Wheel from 0.6 to 0.7 ")
    assert "I hold no notes after 0.7" in answer.headline


def test_an_upgrade_to_a_yanked_release_points_past_it(ask):
    assert "2.9.0 was yanked; the next good release is 2.9.1" in ask("upgrade kiln 2.1.0 to 2.9.0").remarks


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


def test_a_summary_shows_the_highlights_and_keeps_the_rest(twig):
    answer = twig("tl;dr of twig 1.1.0")
    assert (answer.headline, answer.featured) == ("1 highlight of 4 entries in twig 1.1.0", 1)
    assert [choice.label for choice in answer.choices] == ["3 fixes"]


def test_a_summary_without_highlights_counts_and_samples(twig):
    answer = twig("twig 1.0.0 highlights")
    assert (answer.featured, len(answer.quotes)) == (10, 12)


def test_a_link_is_given_or_else_the_notes(twig):
    assert (
        twig("link me to twig 1.1.0").headline
        == "The notes of twig 1.1.0 are at https://twig.test/releases/tag/1.1.0"
    )
    assert twig("link me to twig 1.0.0").featured == 12

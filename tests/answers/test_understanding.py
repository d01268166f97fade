"""An answer is sure only if it answers the question that was asked."""

import pytest

NOTES = """
## 2.4.0 - 2030-09-01
### Removed
- Removed `twig.soak`.
- Dropped support for Python 3.9.
### Security
- Escape the labels of recipes by turning on autoescape (#41).
### Changed
- Revert the autoescape change in printed sheets.

## 2.2.1 - 2030-07-02
### Security
- The latch can no longer be opened from outside. It affects 2.1.0 and later (CVE-2030-1234).
### Fixed
- Fixed the nesting of pans (#28).

## 2.1.1 - 2030-07-01
### Fixed
- Pans now nest again: fixed the nesting of pans (#28).
- Fixed a regression from the fix for CVE-2029-9999.

## 2.2.0 - 2030-06-01
### Added
- Added support for Python 3.13.
### Fixed
- Fixed the lid rattle (#20).

## 2.1.0 - 2030-04-01
### Deprecated
- `twig.soak` is deprecated. Use `twig.hold` instead.

## 2.0.0 - 2030-02-01
### Added
- Added `twig.hold`.
- Added `twig.soak`.
### Removed
- Dropped support for Python 3.8.
"""


@pytest.fixture
def twig(kb, tmp_path):
    (tmp_path / "twig.md").write_text(NOTES)
    kb.ingest([tmp_path / "twig.md"], "twig")
    return kb.ask


@pytest.mark.parametrize(
    ("question", "unread"),
    [
        ("is twig.soak thread safe in twig 2.2?", "thread safe"),
        ("is twig.hold slow in 2.2?", "slow"),
        ("does twig 2.2 support sandboxed Python 3.13?", "sandboxed"),
        ("breaking changes in twig 2.0.0, 2.2.0 and 2.4.0?", "2.2.0"),
    ],
)
def test_a_word_that_nothing_accounts_for_is_named(twig, question, unread):
    answer = twig(question)
    assert (answer.verdict, answer.included, f"“{unread}" in answer.headline) == ("maybe", None, True)


@pytest.mark.parametrize(
    "question",
    [
        "are twig.soak and twig.hold deprecated?",
        "is twig 2.4.0 faster than 2.2.0?",
        "was twig 2.1.0 yanked?",
        "does twig 2.4.0 have #41?",
        "which twig fixed CVE-2029-9999?",
        "does twig 2.x have twig.soak?",
        "any security fixes in twig 2.2.0?",
    ],
)
def test_no_claim_is_made(twig, question):
    assert twig(question).verdict != "answer"


@pytest.mark.parametrize(
    ("question", "included", "opening"),
    [
        ("does twig 2.4 fail on Python 3.9?", False, "Yes"),
        ("does twig 2.4 work on Python 3.9?", False, "No"),
        ("is twig 2.4 incompatible with Python 3.9?", False, "Yes"),
        ("is twig.soak missing from twig 2.4?", False, "Yes"),
        ("doesn't twig 2.2 have twig.soak?", True, "2.2"),
        ("does twig 2.2 work on Python 3.13 and 3.8?", False, "twig"),
        ("is the lid rattle fix in twig 2.1.0 and 2.2.0?", False, "2.1.0"),
        ("We're on Rails 6.1 with twig 2.2.0 locked. Are we affected by CVE-2030-1234?", False, "2.2.0"),
        ("rails 7.1 app w/ twig 2.2.0, can we use twig.soak?", True, "Yes"),
        ("go.mod has example.test/acme/twig v2.4.0, do I get twig.soak", False, "No"),
        ("is twig 2.0.0 affected by CVE-2030-1234?", True, "2.0.0"),
    ],
)
def test_opposites_pairs_and_background(twig, question, included, opening):
    answer = twig(question)
    assert (answer.verdict, answer.included, answer.headline.split()[0].strip(",")) == (
        "answer",
        included,
        opening,
    )


def test_to_require_is_not_to_support(twig):
    answer = twig("does twig 2.2 require Python 3.13?")
    assert answer.included is None and "3.8" in answer.headline


@pytest.mark.parametrize(("mine", "fix"), [("2.1.0", "2.1.1"), ("2.2.0", "2.2.1"), ("2.0.0", "2.1.1")])
def test_the_fix_named_is_the_nearest_at_or_above_the_askers_version(twig, mine, fix):
    answer = twig(f"does twig {mine} have the fix for #28?")
    assert (answer.included, answer.releases[0].version) == (False, fix)


def test_a_backport_is_asked_of_the_line(twig):
    assert twig("was #28 backported to twig 2.1?").included is True


@pytest.mark.parametrize(
    "question",
    ["what is the meaning of life", "can someone restart the workers", "is twig better than bark?"],
)
def test_what_is_no_question_about_releases_gets_a_polite_no(twig, question):
    answer = twig(question)
    assert (answer.verdict, answer.quotes, "follow" in answer.headline) == ("none", (), False)


def test_a_bare_symptom_is_shown_the_entry_that_tells_of_it(twig):
    answer = twig("the lid rattle is annoying")
    assert answer.included is None
    assert "lid rattle" in answer.quotes[0].entry.text


def test_a_fault_without_a_version_gets_its_fix_and_no_yes(kb, tmp_path):
    (tmp_path / "twig.md").write_text(NOTES.replace(" - 2030-", " - 2020-"))
    kb.ingest([tmp_path / "twig.md"], "twig")
    answer = kb.ask("does twig have the lid rattle?")
    assert (answer.included, answer.releases[0].version) == (None, "2.2.0")


def test_a_follow_up_asks_for_the_pull_request(twig):
    assert "#20" in twig("which PR was it?", previous=twig("when was the lid rattle fixed?").context).headline


@pytest.mark.parametrize(("chance", "verdict", "likely"), [(0.5, "maybe", False), (0.6, "maybe", True)])
def test_a_likely_match_names_its_release_and_never_the_askers(
    twig, monkeypatch, chance, verdict, likely, decided
):
    monkeypatch.setattr("knowledge.search.ranking.Weights.chance", lambda *_: chance)
    answer = twig("we're on twig 2.4.0, do we have the lid rattle fix?")
    assert (answer.verdict, answer.likely, answer.included) == (verdict, likely, None)
    assert decided(answer) == "maybe releases=2.2.0 entries=1 doubts=UNSURE_MATCH"
    assert "2.4.0" not in " ".join([answer.headline, *answer.remarks])


LATE_START = """
## 2.27.3
- Added `twig_shrink`.
- Tuner: rework the hooks and remove support for v4 plugins.

## 2.26.2
- Added a pan.
"""


def test_a_line_with_no_first_release_is_its_releases(kb, tmp_path):
    (tmp_path / "twig.md").write_text(LATE_START)
    kb.ingest([tmp_path / "twig.md"], "twig")
    assert [kb.ask(f"does twig {each} have twig_shrink?").included for each in ("2.27", "2.26")] == [
        True,
        False,
    ]


def test_a_plan_lists_whatever_forbids_an_all_clear(kb, tmp_path):
    (tmp_path / "twig.md").write_text(LATE_START)
    kb.ingest([tmp_path / "twig.md"], "twig")
    shown = {each.entry.text for each in kb.ask("what breaks in twig from 2.26.2 to 2.27.3?").quotes}
    assert shown and shown == {item.quote.entry.text for item in kb.plan("twig", "2.26.2").items}

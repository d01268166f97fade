"""Fixes that say which version their fault came with."""

import pytest

NOTES = """## 2.1.1
### Fixed
- {fix} (#7)
- Fixed a crack in the shelf.
## 2.1.0
- Added a timer.
## 2.0.0
- Added a fan.
"""


@pytest.fixture
def twig(kb, tmp_path):
    def with_fix(fix):
        (tmp_path / "twig.md").write_text(NOTES.format(fix=fix))
        kb.ingest([tmp_path / "twig.md"], "twig")
        return kb.ask

    return with_fix


@pytest.mark.parametrize(
    "fix",
    [
        "Fixed a regression in twig 2.1 where the lid rattled.",
        "The lid no longer rattles. Regressed in `2.1`.",
        "The lid no longer rattles. This was introduced in version 2.1.",
    ],
)
def test_a_version_older_than_the_fault_is_not_said_to_have_it(twig, fix, decided):
    ask = twig(fix)
    older, faulty = (ask(f"is twig {version} affected by #7?") for version in ("2.0.0", "2.1.0"))
    assert (older.included, faulty.included) == (False, False)
    assert decided(older) == "answer included=False releases=2.1.1 entries=1"
    assert decided(faulty) == "answer included=False releases=2.1.1 entries=1"


@pytest.mark.parametrize(
    "fix",
    [
        "Fixed a regression in Clay 2.1 that made the lid rattle.",
        "Fixed a regression in 2.1 and a regression in 2.0, which made the lid rattle.",
        "Fixed a regression in 3.12, where the lid rattled.",
    ],
)
def test_a_version_that_may_be_anothers_excuses_nobody(twig, fix, decided):
    answer = twig(fix)("is twig 2.0.0 affected by #7?")
    assert decided(answer) == "answer included=False releases=2.1.1 entries=1"


def test_a_releases_regressions_are_found_in_later_notes(twig, decided):
    ask = twig("Fixed a regression in 2.1 where the lid rattled.")
    answer = ask("any known regressions in twig 2.1.0?")
    assert decided(answer) == "answer releases=2.1.0 entries=1 doubts=NEVER_MARKED"
    assert [quote.entry.refs for quote in answer.quotes] == [("#7",)]
    assert ask("any known regressions in twig 2.0.0?").verdict == "maybe"


def test_a_fix_that_says_it_was_reverted_is_not_vouched_for(twig):
    ask = twig("The lid no longer rattles. NOTE: This change was reverted in twig 2.1.2.")
    assert [ask(f"does twig {v} have the fix for #7?").included for v in ("2.1.0", "2.1.3")] == [False, None]

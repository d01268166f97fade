"""Commits in searches and lists. The notes come first."""

import json

import pytest

from knowledge import Origin

NOTES = """# Changes

## 1.1.0 - 2021-01-12
### Fixed
- Shelves no longer warp in long firings (#12).

## 1.0.0 - 2021-01-06
### Added
- The first firing.
"""


@pytest.fixture
def kiln(repo, read):
    """1.1.0 has notes, which omit a change. 1.2.0 has none."""
    repo.commit("Seal the lid gasket against steam (#12)")
    repo.commit("Fix thermocouple drift above cone ten (#13)\n\nThe cold junction was never compensated.")
    repo.release("1.1.0")
    repo.commit("feat!: remove the coal burner (#14)")
    repo.commit("Bump glaze from 1.2 to 1.3 (#15)", author="dependabot[bot]")
    repo.merge("Merge pull request #16 from potter:peep\n\nOrigin-RevId: 4", "Add a peephole", "fix lint")
    repo.merge("Merge branch 'flue'", "Fix soot building up in the flue")
    repo.revert(repo.commit("Paint the door red (#17)"), number=18)
    repo.release("1.2.0")
    read(NOTES)


def titles(quotes):
    return sorted(quote.entry.text.partition("\n")[0] for quote in quotes)


def test_a_change_that_the_notes_omit_is_found_by_words(kb, kiln, decided):
    answer = kb.ask("when was the thermocouple drift above cone ten fixed?")
    assert decided(answer) == "answer releases=1.1.0 entries=1"
    assert answer.quotes[0].entry.origin is Origin.COMMIT and answer.quotes[0].matched
    assert kb.ask("does Kiln 1.0.0 have the fix for thermocouple drift above cone ten?").included is False
    vague = kb.ask("Kiln cold junction gives odd readings in winter, fixed?")
    assert vague.verdict == "maybe" and vague.quotes[0].entry.refs == ("#13",)
    unsure = kb.ask("does Kiln 1.0.0 have the fix for cold junction giving odd readings in winter?")
    assert (unsure.verdict, unsure.included) == ("maybe", None)


def test_a_described_commit_only_leads_to_its_entry(kb, kiln):
    for question in ("when was the lid gasket sealed against steam?", "which Kiln release has #12?"):
        [quote] = kb.ask(question).quotes
        assert (quote.entry.origin, quote.release.version) == (Origin.NOTES, "1.1.0")
        assert "warp" in quote.entry.text


def test_chores_and_changes_that_never_shipped_are_not_found_by_words(kb, kiln):
    for question in ("when was glaze bumped?", "when was the door painted red?"):
        assert {"#15", "#17"}.isdisjoint(ref for quote in kb.ask(question).quotes for ref in quote.entry.refs)
    assert kb.ask("Kiln #15").releases[0].version == "1.2.0"


def test_commits_stand_in_for_a_release_without_notes(kb, kiln, decided):
    answer = kb.ask("what's new in Kiln 1.2.0?")
    expected = [
        "Add a peephole (#16)",
        "Fix soot building up in the flue",
        "feat!: remove the coal burner (#14)",
    ]
    assert titles(answer.quotes) == titles(kb.contents(kb.latest("Kiln").id)) == expected
    assert decided(answer) == "answer releases=1.2.0 entries=3 doubts=NO_NOTES"
    assert {quote.entry.origin for quote in answer.quotes} == {Origin.COMMIT}
    assert titles(kb.ask("fixes in Kiln 1.2.0").quotes) == ["Fix soot building up in the flue"]


def test_commits_never_pad_a_release_that_has_notes(kb, kiln):
    assert [quote.entry.origin for quote in kb.ask("what's new in Kiln 1.1.0?").quotes] == [Origin.NOTES]
    assert len(kb.contents(kb.releases("Kiln")[1].id)) == 1
    both = kb.ask("what changed in Kiln from 1.0.0 to 1.2.0?")
    assert {(q.release.version, q.entry.origin) for q in both.quotes} == {
        ("1.1.0", "notes"),
        ("1.2.0", "commit"),
    }


@pytest.mark.parametrize(
    "question",
    [
        "any breaking changes in Kiln 1.2.0?",
        "what breaks if we upgrade Kiln from 1.1.0 to 1.2.0?",
        "upgrade Kiln from 1.0.0 to 1.2.0",
        "list the security fixes in Kiln 1.2.0",
        "deprecations in Kiln 1.2.0",
    ],
)
def test_commits_never_support_an_all_clear(question, kb, kiln):
    assert kb.ask(question).verdict == "maybe"


def test_the_merge_of_a_private_advisory_is_a_security_fix(kb, repo, read):
    repo.commit("Merge commit from fork\n\n* Lock the door while firing\n\n* Add a test")
    repo.commit("Merge pull request from GHSA-2222-3333-4444")
    repo.commit("Oil the hinge (#13)")
    repo.release("1.1.0")
    read()
    fixes = [quote for quote in kb.contents(kb.latest("Kiln").id) if quote.entry.kind == "security"]
    assert titles(fixes) == ["Fix for a security advisory", "Lock the door while firing"]
    assert fixes[0].entry.refs == ("GHSA-2222-3333-4444",)


def test_a_change_is_listed_once_and_not_again_after_its_cherry_pick(kb, repo, read):
    repo.branch("old")
    repo.pick(repo.commit("Seal the lid against steam (#12)"), "old")
    repo.release("1.0.1", "old")
    repo.commit("Oil the hinge (#13)")
    repo.release("1.1.0rc1")
    repo.commit("Sweep the flue (#14)")
    repo.release("1.1.0")
    repo.commit("Stack the shelves (#15)")
    read()
    assert titles(kb.ask("what's new in Kiln 1.1.0?").quotes) == [
        "Oil the hinge (#13)",
        "Sweep the flue (#14)",
    ]
    assert len(kb.ask("what changed in Kiln from 1.0.0 to 1.1.0?").quotes) == 3
    assert titles(kb.ask("what is unreleased in Kiln?").quotes) == ["Stack the shelves (#15)"]


def test_a_merge_of_a_long_lived_branch_keeps_its_changes_apart(kb, repo, read):
    repo.branch("develop")
    repo.merge("Merge pull request #12 from potter/lid\n\nSeal the lid", "Grind the rim", on="develop")
    repo.commit("Oil the hinge", "develop")
    repo.commit("Merge pull request #13 from acme/develop\n\nSpring update", merging="develop")
    repo.tag("v1.1.0")
    read()
    assert titles(kb.ask("what's new in Kiln 1.1.0?").quotes) == ["Oil the hinge", "Seal the lid (#12)"]


def test_the_history_outranks_an_inference_from_dates(kb, repo, read):
    repo.branch("old")
    repo.commit("Keep steam off the shelves (#12)", "old")
    repo.release("1.0.1", "old")
    repo.commit("Oil the hinge (#13)", days=200)
    repo.release("1.1.0")
    read(f"## 1.1.0 - {repo.today}\n- Added oil.\n\n## 1.0.1 - 2021-01-08\n- Fixed warped shelves (#12).\n")
    answer = kb.ask("does Kiln 1.1.0 have the fix for warped shelves?")
    assert (answer.included, answer.quotes[0].entry.origin) == (False, Origin.NOTES)
    assert (answer.verdict, answer.included) == ("answer", False)


def test_notes_that_list_a_backport_made_by_hand_are_believed(repo, read, has, decided):
    repo.branch("old")
    repo.commit("Seal the lid against steam (#12)")
    repo.commit("Assorted repairs", "old")
    repo.release("1.0.1", "old")
    repo.release("1.1.0")
    read("# Changes\n\n## 1.1.0\n- Added oil.\n\n## 1.0.1\n- Fixed warped shelves (#12).\n")
    assert decided(has("1.0.1", "#12")) == "answer included=True releases=1.0.1,1.1.0 entries=1"


def test_a_later_entry_that_blames_a_pull_request_is_not_its_description(kb, repo, read):
    repo.commit("Seal the lid against steam (#12)")
    repo.release("1.1.0")
    repo.release("1.2.0")
    read("# Changes\n\n## 1.2.0\n- Fixed a regression from #12.\n\n## 1.1.0\n- Added oil.\n")
    answer = kb.ask("which Kiln release has #12?")
    assert (answer.releases[0].version, answer.quotes[0].entry.origin) == ("1.1.0", Origin.COMMIT)


def test_a_version_may_be_ours_a_follow_up_or_asked_about_a_fault(kb, repo, read, decided):
    repo.commit("Seal the lid against steam (#12)")
    repo.release("1.1.0")
    read()
    assert kb.ask("we're on Kiln 1.0.0, do we have PR 12?").included is False
    first = kb.ask("which Kiln release has #12?")
    assert kb.ask("is that in 1.0.0?", previous=first.context).included is False
    assert (
        decided(kb.ask("is 1.1.0 affected by Kiln #12?")) == "answer included=True releases=1.1.0 entries=1"
    )


def test_a_monorepo_says_that_commits_are_not_told_apart(kb, repo, read, sources, decided):
    repo.tag("glaze@1.0.0")
    repo.commit("Seal the lid against steam (#12)")
    for tag in ("glaze@1.1.0", "wheel@3.0.0"):
        repo.tag(tag)
    read(tag_pattern="glaze@*")
    assert decided(kb.ask("Kiln #12")) == "answer releases=1.1.0 entries=1"
    assert kb.ask("what's new in Kiln 1.1.0?").quotes == () and kb.contents(kb.latest("Kiln").id) == []
    assert "not told apart by package" in sources.statuses()[0].history


def test_the_command_line_marks_commits_and_can_turn_them_off(relbot, repo):
    repo.commit("Seal the lid against steam (#12)")
    assert "Git history: 3 commits" in relbot("add", repo.folder).stdout
    answer = json.loads(relbot("ask", "--json", "kiln #12").stdout)
    assert (answer["entries"][0]["origin"], answer["releases"][0]["version"]) == ("commit", None)
    assert "from the commit history" in relbot("ask", "kiln #12").stdout
    assert "Git history: off" in relbot("add", repo.folder, "--no-history").stdout
    assert json.loads(relbot("ask", "--json", "kiln #12").stdout)["verdict"] == "none"

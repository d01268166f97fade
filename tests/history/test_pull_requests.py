"""Which release has a pull request, a commit or a closed issue."""

import subprocess

import pytest

from knowledge import Origin
from tests.fakes.git_repository import GitRepo

SEAL = "Seal the lid against steam (#12)"


@pytest.fixture
def lines(repo):
    """Makes 1.0.1 of whatever a test has put on the branch `old`, and 1.1.0 of main."""
    repo.branch("old")

    def release():
        repo.release("1.0.1", "old")
        repo.release("1.1.0")

    return release


def test_a_pull_request_is_found_by_number_hash_or_address(kb, repo, read, firsts):
    repo.write("config", '[remote "origin"]\nurl = https://forge.test/acme/kiln.git\n')
    commit = repo.commit(
        f"{SEAL}\n\nSteam warped the shelves.\n\nFixes #9\nSigned-off-by: A Potter <p@a.test>"
    )
    repo.release("1.1.0")
    read()
    home = "https://forge.test/acme/kiln"
    for ref in ("#12", "PR 12", "issue 9", commit[:7], f"commit {commit.upper()}", "acme/kiln#12"):
        assert firsts(ref) == ["1.1.0"], ref
    for address in (f"{home}/pull/12/files", f"{home}/commit/{commit}", f"{home}/issues/9"):
        assert kb.ask(f"is {address} released?").releases[0].title == "Kiln 1.1.0"
    entry = kb.ask("Kiln #12").quotes[0].entry
    assert (entry.text, entry.origin) == (f"{SEAL}\nSteam warped the shelves.", Origin.COMMIT)
    assert (entry.url, entry.refs) == (f"{home}/pull/12", ("#12", "#9"))
    for elsewhere in ("https://forge.test/acme/wheel/pull/12", "https://forge.test/fork/kiln/pull/12"):
        assert kb.ask(f"is {elsewhere} released?").verdict == "none"


def test_a_question_runs_no_git(repo, read, firsts, monkeypatch):
    repo.commit(SEAL)
    repo.release("1.1.0")
    read()
    monkeypatch.setattr(subprocess, "Popen", None)
    assert firsts("#12") == ["1.1.0"]


def test_merged_then_in_a_candidate_then_released(kb, repo, read, firsts, has, decided):
    repo.commit(SEAL)
    read()
    waiting = kb.ask("is #12 released?")
    assert decided(waiting) == "answer releases=unreleased entries=1"
    assert (waiting.awaited, waiting.subject, waiting.project) == (True, "#12", "Kiln")
    assert firsts("#12") == [None] and has("1.0.0", "#12").included is False
    repo.release("1.1.0rc1")
    read()
    assert firsts("#12") == ["1.1.0rc1"] and kb.ask("Kiln #12").awaited
    repo.release("1.1.0")
    read()
    assert firsts("#12") == ["1.1.0"] and not kb.ask("Kiln #12").awaited
    assert has("1.1", "#12").included is True


@pytest.mark.parametrize(
    ("message", "decision"),
    [
        (SEAL, "answer included=True releases=1.0.1,1.1.0 entries=1"),
        (
            "Keep the steam in\n\n(cherry picked from commit {commit})",
            "answer included=True releases=1.0.1,1.1.0 entries=1",
        ),
        ("[1.0.x] Seal the lid against steam", "answer included=True releases=1.0.1,1.1.0 entries=1"),
        ("Seal the lid against steam", "answer included=True releases=1.0.1,1.1.0 entries=1"),
        ("[1.0.x] Seals a lid against the steam", "answer included=True releases=1.0.1,1.1.0 entries=1"),
        (f"{SEAL} (#15)", "answer included=True releases=1.0.1,1.1.0 entries=1"),
        (
            f"Patch release 1.0.1 (#15)\n\n* Sweep the flue (#11)\n\n* {SEAL}",
            "answer included=True releases=1.0.1,1.1.0 entries=1",
        ),
        ("Backport #11 and #12 (#15)", "answer included=True releases=1.0.1,1.1.0 entries=1"),
    ],
)
def test_a_copy_on_an_older_line_counts(message, decision, repo, read, lines, firsts, has, decided):
    commit = repo.commit(SEAL)
    repo.commit("Oil the hinge (#13)")
    repo.commit(message.format(commit=commit), "old")
    lines()
    read()
    assert firsts("#12") == firsts(commit[:9]) == ["1.0.1", "1.1.0"]
    assert decided(has("1.0.1", "#12")) == decision
    assert has("1.0.1", "#12").included
    assert (has("1.0.0", "#12").included, has("1.0.1", "#13").included) == (False, False)


def test_a_backport_leads_to_its_original_unless_it_has_several(repo, read, lines, has, decided):
    for message in (SEAL, "Oil the hinge (#13)", "Sweep the flue (#14)"):
        repo.commit(message)
    repo.commit(f"{SEAL} (#15)", "old")
    repo.commit("Backport #13 and #14 (#16)", "old")
    lines()
    read()
    assert decided(has("1.1.0", "#15")) == "answer included=True releases=1.0.1,1.1.0 entries=1"
    assert has("1.1.0", "#16").included is False


@pytest.mark.parametrize(
    ("original", "other"),
    [
        ("Fix typo (#12)", "Fix typo"),
        ("Update the docs (#12)", "Update the docs (#15)"),
        (SEAL, "Seal the lid against steam (#11) (#15)"),
        ("Fix a crash in `fire_pot` when cold (#12)", "[1.0.x] Fix a crash in `fire_pan` when cold"),
    ],
)
def test_a_like_title_alone_makes_no_copy(original, other, repo, read, lines, has):
    repo.commit(original)
    repo.commit(other, "old", days=0.01)
    lines()
    read()
    assert has("1.0.1", "#12").included is False


def test_a_vague_title_counts_with_the_same_author_date(repo, read, lines, has):
    commit = repo.commit("Fix typo")
    repo.pick(commit, "old")
    lines()
    read()
    assert has("1.0.1", commit[:9]).included


def test_a_later_commit_with_the_same_title_or_an_earlier_number_is_its_own_change(repo, read, firsts):
    repo.commit(SEAL)
    repo.release("1.1.0")
    repo.commit("Seal the lid against steam (#20)")
    repo.commit("Seal the rim too (#12) (#21)")
    repo.release("1.2.0")
    read()
    assert (firsts("#12"), firsts("#20"), firsts("#21")) == (["1.1.0"], ["1.2.0"], ["1.2.0"])


def test_a_higher_version_may_lack_a_backport(kb, repo, read, firsts, has, decided):
    repo.branch("old")
    repo.release("1.1.0")
    repo.pick(repo.commit(SEAL), "old")
    repo.release("1.0.1", "old")
    repo.release("1.1.1")
    read()
    assert firsts("#12") == ["1.0.1", "1.1.1"] and has("1.1.0", "#12").included is False
    assert decided(kb.ask("Kiln #12")) == "answer releases=1.0.1,1.1.1 entries=1"


def test_a_merged_pull_request_is_followed_through_its_commits(repo, read, lines, firsts, has, decided):
    rim, hinge, notes, _ = repo.merge(
        "Merge pull request #12 from potter/lid\n\nSeal the lid",
        "Grind the rim flat",
        "Oil the hinge",
        "Add changelog",
    )
    repo.pick(rim, "old")
    lines()
    repo.pick(hinge, "old")
    repo.release("1.0.2", "old")
    read()
    half = has("1.0.1", "#12")
    assert decided(half) == "maybe releases=1.1.0,1.0.2 entries=1 doubts=WEAK"
    assert has("1.0.2", "#12").included
    assert firsts(notes[:9]) == ["1.1.0"]


def test_a_commit_goes_where_its_whole_pull_request_was_backported(repo, read, lines, has, decided):
    rim, _ = repo.merge("Merge pull request #12 from potter/lid\n\nSeal the lid", "Grind the rim flat")
    repo.merge(
        "Merge pull request #15 from acme/backport-12-to-1.0.x\n\n[1.0.x] Seal it", "All in one", on="old"
    )
    lines()
    read()
    assert decided(has("1.0.1", rim[:9])) == "answer included=True releases=1.0.1,1.1.0 entries=1"


def test_a_gitlab_merge_request_and_an_issue_may_share_a_number(repo, read, firsts):
    repo.merge("Merge branch 'lid' into 'main'\n\nSeal the lid\n\nSee merge request acme/kiln!12", "Grind")
    repo.release("1.1.0")
    repo.merge(
        "Merge branch 'a' into 'main'\n\nOil it\n\nCloses #12\n\nSee merge request acme/kiln!13", "Oil"
    )
    repo.release("1.2.0")
    read()
    assert (firsts("!12"), firsts("issue 12"), firsts("PR 13")) == (["1.1.0"], ["1.2.0"], ["1.2.0"])


@pytest.mark.parametrize(
    "reland",
    [
        'Revert "Revert "Seal the lid against steam (#12)" (#13)" (#14)\n\nThis reverts commit {revert}.',
        'Reland "Seal the lid against steam" (#14)',
        "Reland #12 with a softer gasket (#14)",
        "Seal the lid against steam (#14)",
        SEAL,
    ],
)
def test_a_revert_takes_it_out_and_a_reland_brings_it_back(reland, kb, repo, read, has, decided):
    commit = repo.commit(SEAL)
    repo.release("1.1.0")
    revert = repo.revert(commit, number=13)
    repo.release("1.2.0")
    repo.commit(reland.format(revert=revert))
    repo.release("1.3.0")
    read()
    assert [has(v, "#12").included for v in ("1.1.0", "1.2.0", "1.3.0")] == [True, False, True]
    assert decided(has("1.2.0", "#12")) == "answer included=False releases=1.1.0 entries=1"
    assert decided(has("1.3.0", "#12")) == "answer included=True releases=1.1.0 entries=1"
    answer = kb.ask("which Kiln release has #12?")
    assert decided(answer) == "answer releases=1.1.0 entries=1"
    assert [sequel.quote.release.version for sequel in answer.sequels] == ["1.2.0", "1.3.0"]


def test_a_revert_on_a_release_branch_leaves_the_main_branch_alone(repo, read, firsts, has):
    commit = repo.commit(SEAL)
    repo.branch("old")
    repo.revert(commit, "old")
    repo.release("1.1.0", "old")
    read()
    assert firsts("#12") == [None] and has("1.1.0", "#12").included is False
    repo.release("1.2.0")
    read()
    assert firsts("#12") == ["1.2.0"]


def test_a_change_reverted_before_any_release_never_shipped(kb, repo, read, decided):
    repo.commit("Seal the lid against steam (#12)")
    repo.commit(
        'Revert "Seal the lid against steam" (#13)\n\nThis reverts commit 1234567abc.'
    )  # since rebased
    repo.release("1.1.0")
    read()
    answer = kb.ask("Kiln #12")
    assert decided(answer) == "answer entries=1"
    assert answer.releases == ()


def test_a_revert_within_a_pull_request_does_not_undo_it(repo, read, has):
    repo.branch("topic")
    repo.revert(repo.commit("Try a cork gasket", "topic"), "topic")
    repo.commit("Grind the rim flat", "topic")
    repo.commit("Merge pull request #12 from potter/lid\n\nSeal the lid", merging="topic")
    repo.release("1.1.0")
    read()
    assert has("1.1.0", "#12").included is True


def test_an_issue_closed_twice_is_not_called_fixed_in_between(repo, read, firsts, has):
    repo.commit("Seal the lid (#12)\n\nFixes #9")
    repo.release("1.1.0")
    repo.commit("Seal the rim too (#13)\n\nFixes #9")
    repo.release("1.2.0")
    read()
    assert firsts("#9") == ["1.2.0"]
    assert [has(v, "#9").included for v in ("1.0.0", "1.1.0", "1.2.0")] == [False, None, True]


def test_several_refs_are_each_answered(repo, read, has, decided):
    repo.commit(SEAL)
    repo.release("1.1.0")
    repo.commit("Oil the hinge (#13)")
    read()
    both = has("1.1.0", "#12 and #13")
    assert decided(both) == "answer included=False releases=unreleased,1.1.0 entries=2"
    assert "#13" in both.headline
    assert has("1.1.0", "#12 and #77").included is None


def test_what_the_history_does_not_hold_is_said(kb, repo, read, has, decided):
    repo.commit(SEAL)
    repo.release("1.1.0")
    read()
    unknown = kb.ask("which Kiln release has #77?")
    assert decided(unknown) == "none doubts=NOT_MENTIONED"
    assert decided(kb.ask("Kiln commit 1234567")) == "none doubts=NOT_MENTIONED"
    assert (has("1.7.0", "#12").verdict, has("1.7.0", "#12").included) == ("maybe", None)


def test_a_release_without_a_tag_leaves_doubt(kb, repo, read, decided):
    repo.commit(SEAL)
    read("# Changes\n\n## 1.1.0 - 2021-06-01\n- Added a shelf.\n\n## 1.0.0 - 2021-01-06\n- The first.\n")
    repo.commit("Oil the hinge (#13)", days=300)
    repo.release("1.2.0")
    read()
    answer = kb.ask("which Kiln release has #12?")
    assert decided(answer) == "maybe releases=1.2.0 entries=1 doubts=WEAK"


def test_tags_that_were_not_made_from_the_history_prove_nothing(kb, repo, read, has):
    repo.commit(SEAL)
    repo.release("1.1.0", "builds")  # a branch with no ancestors
    read()
    assert kb.ask("Kiln #12").verdict == "maybe" and has("1.1.0", "#12").included is None


def test_a_number_that_two_projects_have_is_asked_about(kb, repo, read, sources, tmp_path):
    repo.commit(SEAL)
    read()
    wheel = GitRepo(tmp_path / "wheel")
    wheel.commit("Balance the flywheel (#12)")
    wheel.release("4.0.0")
    sources.add(str(wheel.folder))
    assert [choice.label for choice in kb.ask("is #12 released?").choices] == ["Kiln", "wheel"]
    assert kb.ask("is #12 released?", preferred=["wheel"]).project == "wheel"
    assert kb.ask("is #12 in 4.0.0?").included
    hidden = kb.ask("is #12 released?", hidden=["wheel"])
    assert hidden.project == "Kiln" and "wheel" not in repr(hidden)
    assert "flywheel" not in repr(kb.ask("when was the flywheel balanced?", hidden=["wheel"]).quotes)


def test_a_number_that_another_projects_notes_cite_is_asked_about(kb, repo, read, tmp_path):
    repo.commit(SEAL)
    read()
    (tmp_path / "wheel.md").write_text("## 4.0.0\n- Balanced the flywheel (#12).\n")
    kb.ingest([tmp_path / "wheel.md"], "wheel")
    assert [choice.label for choice in kb.ask("is #12 released?").choices] == ["Kiln", "wheel"]
    for project in ("Kiln", "wheel"):
        assert kb.ask("is #12 released?", previous=kb.ask(f"latest {project}").context).project == project


def test_what_is_on_main_is_what_is_not_released(kb, repo, read, decided):
    repo.commit(SEAL)
    repo.commit("Sync the helpers (#13)\n\nRemoved `find_port`, and dropped support for Python 3.8 in them.")
    read()
    answer = kb.ask("what's on Kiln main that isn't released?")
    assert decided(answer) == "answer releases=unreleased entries=2"
    assert not {"breaking", "removed"} & {quote.entry.kind for quote in answer.quotes}


@pytest.mark.parametrize("question", ["was Kiln #12 backported to 1.0?", "is #12 in the Kiln 1.0 branch?"])
def test_a_line_has_what_its_patch_releases_have(kb, repo, read, lines, question, decided):
    repo.pick(repo.commit(SEAL), "old")
    lines()
    read()
    answer = kb.ask(question)
    assert decided(answer) == "answer included=True releases=1.0.1,1.1.0 entries=1"
    assert kb.ask("is #12 in Kiln 1.0?").included is False
    assert kb.ask("was Kiln #12 backported? We're on 1.0").included is False


def test_the_fix_for_a_pull_request_is_the_change_that_mends_it(kb, repo, read, decided):
    repo.commit("Redesign the lid (#12)")
    repo.release("1.1.0")
    repo.commit("Fix #12 (#15)")
    repo.release("1.2.0")
    read()
    assert kb.ask("does Kiln 1.1.0 have the fix for #12?").included is False
    itself = kb.ask("does Kiln 1.1.0 have #12?")
    assert decided(itself) == "answer included=True releases=1.1.0 entries=1"


def test_a_change_that_was_reverted_is_not_mistaken_for_a_similar_one(kb, repo, read, decided):
    repo.commit("Add a solar timer (#11)\n\nBattery support and a chime will follow.")
    repo.revert(repo.commit("Add battery support for the solar timer (#12)"), number=13)
    repo.release("1.1.0")
    read()
    answer = kb.ask("does Kiln 1.1.0 have battery support for the solar timer?")
    assert (answer.verdict, answer.included) == ("maybe", None)
    assert decided(answer) == "maybe releases=1.1.0 entries=1 doubts=UNSURE_MATCH"


def test_an_upgrade_that_would_lose_a_backport_says_so(kb, repo, read, decided):
    repo.branch("old")
    repo.pick(repo.commit("Oil the hinge of the door (#11)"), "old")
    repo.release("1.1.0")
    repo.pick(repo.commit(SEAL), "old")
    repo.release("1.0.1", "old")
    repo.commit("Add a timer (#13)")
    repo.release("1.2.0")
    read()
    assert (
        decided(kb.ask("what changed from Kiln 1.0.1 to 1.1.0?"))
        == "maybe releases=1.1.0 doubts=NO_NOTES,LOSES"
    )
    assert (
        decided(kb.ask("what changed from Kiln 1.0.1 to 1.2.0?"))
        == "answer releases=1.2.0,1.1.0 entries=1 doubts=NO_NOTES"
    )


def test_asking_to_be_told_repeats_the_answer_that_offers_a_watch(kb, repo, read, decided):
    repo.commit(SEAL)
    read()
    answer = kb.ask("tell me when it ships", previous=kb.ask("is Kiln #12 released?").context)
    assert decided(answer) == "answer releases=unreleased entries=1"
    assert answer.awaited is True


@pytest.mark.parametrize(
    "title",
    [f'Add back "{SEAL}"', "Seal the lid against steam - reland", "Seal the lid against steam (resubmit)"],
)
def test_a_reland_is_known_by_its_title(repo, read, has, title):
    repo.revert(repo.commit(SEAL), number=13)
    repo.release("1.1.0")
    repo.commit(f"{title} (#14)")
    repo.release("1.2.0")
    read()
    assert [has(version, "#12").included for version in ("1.1.0", "1.2.0")] == [False, True]


def test_an_issue_whose_fix_was_reverted_and_made_anew(kb, repo, read, has, decided):
    first = repo.commit(f"{SEAL}\n\nFixes #9")
    repo.release("1.1.0")
    repo.revert(first, number=13)
    repo.release("1.2.0")
    repo.commit("Fit a rubber gasket (#14)\n\nFixes #9")
    repo.release("1.3.0")
    read("## 1.1.0\n### Fixed\n- Steam stays in (#9).\n")
    assert has("1.2.0", "the fix for #9").included is False
    again = has("1.3.0", "#12")
    assert decided(again) == "maybe releases=1.1.0 entries=1 doubts=WEAK"


def test_a_change_made_on_a_release_branch_may_be_on_main_in_other_words(repo, read, lines, has, decided):
    repo.commit(SEAL, "old")
    repo.commit("Keep steam in (#13)")
    lines()
    read()
    assert decided(has("1.1.0", "#12")) == "answer included=False releases=1.0.1 entries=1"

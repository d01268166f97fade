"""What is read from one commit's message."""

import pytest

from knowledge.history.cleaning import LONGEST_BODY, clean_body, clean_title, is_chore
from knowledge.history.commit_message import Role, read_message

HASH = "1a2b3c4d" * 5
HOME = "https://forge.test/acme/kiln"


def read(text):
    return read_message(text, {"kiln"})


def keys(text, role):
    return [link.key for link in read(text).links if link.role is role and link.key[0] != "~"]


@pytest.mark.parametrize(
    ("text", "ref"),
    [
        ("Seal the lid (#12)", "#12"),
        ("Seal the l… (#12)\n\n…id", "#12"),
        ("Seal the lid (GH-12)", "#12"),
        ("Seal the lid (!12)", "!12"),
        ("Merge pull request #12 from potter/lid\n\nSeal the lid", "#12"),
        ("Merge pull request 'Seal the lid' (#12) from lid into main", "#12"),
        ("Auto merge of #12 - potter:lid, r=glazer\n\nSeal the lid", "#12"),
        ("Rollup merge of #12 - potter:lid, r=glazer\n\nSeal the lid", "#12"),
        ("Merge #12\n\n12: Seal the lid r=glazer a=potter", "#12"),
        ("Merged PR 12: Seal the lid", "#12"),
        ("Merged in lid (pull request #12)\n\nSeal the lid", "#12"),
        ("bug #12 Seal the lid (potter)", "#12"),
        ("Merge branch 'lid' into 'main'\n\nSeal the lid\n\nSee merge request acme/kiln!12", "!12"),
        (f"Seal the lid\n\nPart-of: <{HOME}/-/merge_requests/12>", "!12"),
        (f"Seal the lid\n\nPR-URL: {HOME}/pull/12", "#12"),
        (f"Seal the lid\r\n\r\nPull Request resolved: {HOME}/pull/12\r\n", "#12"),
        ("Seal the lid\n\nPR Close #12", "#12"),
        ("Seal the lid\n\nPR #12", "#12"),
        ("Seal the lid (#12) [skip ci]", "#12"),
        ("Seal the lid\n\nPull Request resolved: https://forge.test/acme/wheel/pull/12", None),
        ("Seal the lid\n\nAs #12 suggested.", None),
    ],
)
def test_each_way_of_merging_gives_the_title_and_the_pull_request(text, ref):
    assert (read(text).title, read(text).ref) == ("Seal the lid", ref)
    assert keys(text, Role.CLOSES) == []


@pytest.mark.parametrize(
    "text",
    [
        "Seal the lid (#12) (#15)",
        "[3.12] Seal the lid (GH-12) (#15)",
        "[Cherry-pick] Seal the lid (#12) (#15)",
        "Seal the lid (backport #12) (#15)",
        "Backport PR #12 on branch 1.x (Seal the lid) (#15)",
        "[release-branch.kiln1.4] Seal the lid (#15)\n\nBackport of: #12",
        "Backport PR #12: Seal the lid (#15)",
        'Backport "Seal the lid (#12)" to 1.x (#15)',
        "[PR #12/1a2b3c4d backport][1.x] Seal the lid (#15)",
        "[Backport release/1.x] Seal the lid (#15)\n\nBackport 1a2b3c4 from #12.",
        "release-1.4: Seal the lid (#15)\n\nThis is a backport of PR #12 as merged into main.",
        "Merge pull request #15 from acme/backport-12-to-1.x\n\n[1.x] Seal the lid",
        "Merge pull request #15 from acme/mergify/bp/1.x/pr-12\n\nSeal the lid",
        "Merge pull request #15 from potter/pick\n\nAutomated cherry pick of #12: Seal the lid",
        f"Seal the lid\n\nPR-URL: {HOME}/pull/12\nBackport-PR-URL: {HOME}/pull/15",
    ],
)
def test_a_backport_names_its_original(text):
    assert (read(text).title, read(text).ref) == ("Seal the lid", "#15")
    assert [key for key in keys(text, Role.COPIES) if key[0] == "#"] == ["#12"]


@pytest.mark.parametrize(
    "line",
    [f"(cherry picked from commit {HASH})", f"Backport of {HASH} from main.", f"commit {HASH} upstream."],
)
def test_a_cherry_pick_names_its_commit(line):
    assert keys(f"Seal the lid\n\n{line}", Role.COPIES) == [f"@{HASH}"]


@pytest.mark.parametrize(
    ("text", "reverted"),
    [
        (f'Revert "Seal the lid (#12)" (#15)\n\nThis reverts commit {HASH}.', ["#12", f"@{HASH}"]),
        ("Let the lid breathe (#15)\n\nReverts acme/kiln#12", ["#12"]),
        ("Revert #12 (#15)", ["#12"]),
        ("Revert D1234567: Seal the lid", ["D1234567"]),
        ("Revert commit 1a2b3c4d 'Seal the lid'", ["@1a2b3c4d"]),
        ('Revert "Revert "Seal the lid (#12)" (#15)" (#17)', ["#15"]),
        ("Revert the accidental change of colour from #12 (#15)", []),
        (f"Partially revert the seal\n\nThis reverts commit {HASH}.", []),
        (f'Glaze (#15)\n\n* Revert "Seal"\n\nThis reverts commit {HASH}.\n\n* Reapply "Seal"', []),
        ("Use the new wheel\n\nReverts acme/wheel#12", []),
    ],
)
def test_what_a_revert_takes_back(text, reverted):
    assert keys(text, Role.REVERTS) == reverted


@pytest.mark.parametrize(("said", "key"), [("#12", "#12"), ("1A2B3C4", "@1a2b3c4"), ("D1234567", "D1234567")])
def test_a_partial_revert_names_its_target_in_any_way(said, key):
    assert keys(f"Let the lid breathe\n\nThis partially reverts {said}.", Role.MAY_REVERT) == [key]


@pytest.mark.parametrize(
    ("text", "closed"),
    [
        ("Seal the lid (#12)\n\nFixes #3, #4 and acme/kiln#5", ["#3", "#4", "#5"]),
        (f"Seal the lid\n\ncloses: {HOME}/issues/3", ["#3"]),
        ("Fixed #3 -- Sealed the lid.", ["#3"]),
        ("gh-3: Seal the lid (#12)", ["#3"]),
        ("Seal the lid\n\nThis does not fix #3, and partially fixes #4. Fixes acme/wheel#5. See #6", []),
        ('Revert "Fix #3"', []),
    ],
)
def test_which_issues_a_commit_closes(text, closed):
    assert keys(text, Role.CLOSES) == closed


@pytest.mark.parametrize(
    "title",
    [
        "Bump glaze from 1.2 to 1.3",
        "chore(deps): update dependency glaze to v2",
        "[pre-commit.ci] pre-commit autoupdate",
        "Merge branch 'main' into lid",
        "Merge main into features",
        "Release 1.4.0",
        "v1.4.0",
        "chore(release): 1.4.0-rc.1",
        "Prepare release version 1.4.0",
        "Changed VERSION to 1.5.0.dev0",
        "Bump version",
        "Update CHANGELOG.md",
        "Patch our vulnerable dev dependencies",
        "Rollup of 7 pull requests",
        "",
    ],
)
def test_chores(title):
    assert is_chore(title, "Potter")


@pytest.mark.parametrize(
    "title",
    [
        "Merge adjacent shelves when stacking",
        "Release the lock before cooling",
        "Support CUDA 13.0",
        "Python 3.13 support",
        "Bump the minimum glaze to 2.1",
        "Upgrade to glaze 2.1",
        "Change version detection for old wheels",
    ],
)
def test_changes_that_only_look_like_chores(title):
    assert not is_chore(title, "Potter")


def test_a_bots_update_is_a_chore_and_a_persons_is_not():
    assert is_chore("Update the glaze tables", "tables[bot]")
    assert not is_chore("Update the glaze tables", "Potter")


def test_a_body_loses_trailers_names_and_templates():
    body = """<!-- Describe your change -->
## Summary
The lid rattled when the fan ran,
as reported by @glazer. `@cached` hid it.

* Seal the lid
* fix lint
* Tighten the **hinge**

Fixes #3
Signed-off-by: A Potter <potter@example.test>
Co-authored-by: A Glazer <glazer@example.test>
Change-Id: I123
(cherry picked from commit 1a2b3c4)
Test Plan:
ran the kiln
"""
    expected = "The lid rattled when the fan ran, as reported. `@cached` hid it.\n- Tighten the hinge"
    assert clean_body(body, "Seal the lid") == expected


def test_long_text_is_cut_and_control_characters_go():
    assert len(clean_body("glaze " * 100_000)) <= LONGEST_BODY + 2
    assert clean_title("Seal \x1b[2Jthe lid, thanks @glazer") == "Seal [2Jthe lid"

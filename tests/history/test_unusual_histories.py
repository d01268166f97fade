"""Reverts, backports and lists in their rarer forms, and summaries and suspects made from commits."""

import pytest


@pytest.mark.parametrize(
    "message",
    [
        "Revert both (#14)\n\nThis reverts commits {lid} and {whistle}.",
        "Revert both (#14)\n\nThis reverts the following commits:\n- {lid}\n- {whistle}",
        'Tidy (#14)\n\n- Revert "A". This reverts {lid}.\n- Revert "B". This reverts commit {whistle}.',
        "revert: keep it quiet (#14)\n\nRefs: {lid:.7}, {whistle:.7}",
        'fix(horn): revert "Make the whistle louder at night" (#14)',
        "Roll back #13 (#14)",
        "Quiet again (#14)\n\nBacked out changeset {whistle:.12}",
    ],
)
def test_forms_of_a_revert(message, repo, read, has):
    lid, whistle = repo.commit("Seal the lid (#12)"), repo.commit("Make the whistle louder at night (#13)")
    repo.commit(message.format(lid=lid, whistle=whistle))
    repo.release("1.1.0")
    read()
    assert has("1.1.0", "#13").included is False


@pytest.mark.parametrize(
    "message",
    [
        "Keep it quiet (#14)\n\nThis mostly reverts the changes from #13.",
        "Partially revert {whistle} (#14)",
        "Revert the louder whistle (#14)",
    ],
)
def test_an_unclear_revert_is_a_doubt(message, repo, read, has, decided):
    repo.commit("Seal the lid (#12)")
    whistle = repo.commit("Make the whistle louder at night (#13)")
    repo.release("1.1.0")
    repo.commit(message.format(whistle=whistle))
    repo.release("1.2.0")
    read()
    answer = has("1.2.0", "#13")
    assert decided(answer) == "maybe releases=1.1.0 entries=1 doubts=WEAK"
    assert has("1.1.0", "#13").included and has("1.2.0", "#12").included


@pytest.mark.parametrize(
    ("message", "included"),
    [
        ("Backport of Stop the lid from rattling into release/1.0.x (#15)", True),
        ("Patch release 1.0.1\n\nContains: #11, #12", True),
        ("Promote main to stable (#15)\n\n* Stop the lid from rattling (#12)", True),
        ("Rework the door (#15)\n\n* Oil the hinge (#12)", False),
        ("Bump clay from 1.0 to 1.1 (#15)\n\n* Stop the lid from rattling (#12)", False),
    ],
)
def test_what_a_release_branch_says_it_has(message, included, repo, read, has):
    repo.branch("1.0.x")
    repo.commit("Stop the lid from rattling (#12)")
    repo.release("1.1.0")
    repo.commit(message, "1.0.x")
    repo.release("1.0.1", "1.0.x")
    read()
    assert has("1.0.1", "#12").included is included


def test_a_stacked_pull_request_is_found_and_an_imported_one_is_not(repo, read, has):
    repo.commit("Start the handbook", "handbook")
    repo.commit("Describe the timer (#12)", "handbook")
    repo.commit("Add 'handbook/' from its own repository", merging="handbook")
    repo.commit("Rework the kettle (#14)\n\n* Make the whistle louder (#13)")
    repo.release("1.1.0")
    repo.commit("Stop the lid from rattling (#12)")
    read()
    assert (has("1.1.0", "#13").included, has("1.1.0", "#12").included) == (True, False)


@pytest.fixture
def busy(repo, read):
    repo.commit("Glaze mixer (#2)\n\n" + "".join(f"* step {n} of the mixer\n\n" for n in range(30)))
    for number in range(13):
        repo.commit(f"Fix crack {number} in the shelf (#{number + 10})")
    repo.commit("Close the flue damper sooner (#30)")
    for chore in ("Pin clay to work around a breaking change", "Skip flue tests on ARM", "ci: cache wheels"):
        repo.commit(chore)
    repo.release("1.1.0")
    read()


def test_a_release_made_of_commits_leads_with_its_weightiest(kb, busy):
    entries = [quote.entry for quote in kb.contents(kb.latest("Kiln").id)]
    assert len(entries) == 15
    assert [e.text for e in entries if e.is_highlight] == [
        "Glaze mixer (#2)",
        "Close the flue damper sooner (#30)",
    ]


@pytest.mark.parametrize(
    "question",
    [
        "Kiln flue smokes: good on 1.0.0, bad on 1.1.0",
        "Kiln 1.0 was fine but the flue smokes on 1.1, what changed?",
        "the flue smokes on Kiln 1.1.0 but not on 1.0.0. what could have caused it?",
        "after upgrading Kiln from 1.0.0 to 1.1.0 our flue smokes, why?",
    ],
)
def test_suspects_are_ranked_and_never_claimed(question, kb, busy, decided):
    answer = kb.ask(question)
    assert decided(answer) == "maybe releases=1.1.0 entries=1 doubts=NO_NOTES,WEAK"
    assert [quote.entry.refs for quote in answer.quotes] == [("#30",)]


@pytest.mark.parametrize(
    "question",
    [
        "Kiln flue smokes on 1.1.0 but ok with 1.0.0, fixed?",
        "what changed in the flue from Kiln 1.0.0 to 1.1.0?",
        "Kiln flue smokes on 1.0.0 but works on 1.1.0",
    ],
)
def test_other_questions_with_two_versions_are_left_alone(question, kb, busy):
    assert "suspect" not in kb.ask(question).headline

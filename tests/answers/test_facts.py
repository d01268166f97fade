import pytest


@pytest.mark.parametrize(
    "question",
    ["latest kiln release", "lastest oven", "what's the newest stable version of Kiln available?", "kiln"],
)
def test_the_latest_release(ask, question, decided):
    answer = ask(question)
    assert decided(answer) == "answer releases=2.10.0"
    assert answer.dateline == "9 September 2031"


@pytest.mark.parametrize(
    ("question", "decision"),
    [
        ("when was kiln 2.0.7 released?", "answer releases=2.0.7"),
        ("release date of 2.1", "answer releases=2.1.0"),
        ("when did PW 0.5 come out?", "none releases=0.5.0 doubts=NOT_MENTIONED"),
        ("what was the first kiln release?", "answer releases=1.26.0"),
        ("which versions of PW do you know?", "answer releases=0.7..0.5.0"),
        ("which kiln releases were yanked?", "answer releases=2.9.0"),
        ("which projects are you tracking?", "answer releases=2030-11..0.7"),
        ("latest kiln and PW", "answer releases=2.10.0,0.7"),
        ("what do you know?", "answer releases=2030-11..0.7"),
        ("what's new in kiln 2.5.0?", "none doubts=NOT_MENTIONED"),
        ("is PW 0.8 out?", "none doubts=NOT_MENTIONED"),
        ("upgrade PW from 0.6 to 9.9", "none doubts=NOT_MENTIONED"),
        ("what's new in 9.9", "none doubts=NOT_MENTIONED"),
        ("latest kiln 2.0.x", "answer releases=2.0.7"),
        ("is kiln 2.9.1 the latest?", "answer releases=2.10.0"),
        ("what came after kiln 2.0.7?", "answer releases=2.1.0"),
        ("was kiln 2.9.0 yanked?", "answer releases=2.9.0"),
        ("when will kiln 3.0 be out?", "none doubts=NOT_MENTIONED"),
        ("when was the last security fix in kiln?", "answer releases=2.0.7 entries=1 doubts=NOT_CHECKED"),
        ("known issues", "maybe doubts=WHICH_PROJECT"),
    ],
)
def test_facts_about_releases(ask, question, decision, decided):
    answer = ask(question)
    assert decided(answer) == decision


@pytest.mark.parametrize(
    "question",
    [
        "what's new in Loom 2.1?",
        "latest version of Loom",
        "when was Loom 5.0 released?",
        "upgrade Loom from 1.2 to 2.0",
    ],
)
def test_an_unknown_project_gets_the_known_ones(ask, question, decided):
    answer = ask(question)
    assert answer.verdict == "none"
    assert decided(answer) == "none doubts=NOT_MENTIONED"
    assert question.replace("Loom", "Kiln") in [choice.question for choice in answer.choices]


def test_a_given_project_need_not_be_named(ask, decided):
    assert ask("latest", project="pw").releases[0].version == "0.7"
    assert ask("#12", project="oven").releases[0].version == "2.0.3"
    assert decided(ask("latest", project="Kilm")) == "none doubts=NOT_MENTIONED"


def test_a_subscribed_project_settles_which_is_meant(ask, decided):
    assert decided(ask("known issues", preferred=["Kiln"])) == "answer releases=2.10.0..1.26.0 entries=1"
    assert decided(ask("#12", preferred=["Potter Wheel"])) == "answer releases=0.7 entries=1"


def test_equal_matches_in_two_projects_are_a_choice(ask):
    answer = ask("#12")
    assert answer.verdict == "maybe"
    chosen = {choice.label: ask(choice.question).releases[0].title for choice in answer.choices}
    assert chosen == {"Kiln": "Kiln 2.0.3", "Potter Wheel": "Potter Wheel 0.7"}


@pytest.mark.parametrize(
    "question",
    [
        "which projects do you know",
        "latest",
        "what's new in 2.1.0",
        "CVE-2031-1234",
        "pyrometer flickering",
        "what shipped last week",
        "what's new in gui",
        "latest version of Kilm",
    ],
)
def test_a_hidden_project_shows_nowhere(ask, question):
    assert "Kiln" in repr(ask(question))
    assert "Kiln" not in repr(ask(question, hidden=["kiln"]))


def test_a_conversation_does_not_carry_a_hidden_project_along(ask):
    context = ask("kiln #70").context
    assert "Kiln" not in repr(ask("is that in 2.9.1?", previous=context, hidden=["Kiln"]))


def test_the_examples_can_be_asked(studio):
    examples = [question for question in studio.example_questions() if "<" not in question]
    assert all(studio.ask(question).releases for question in examples)
    assert "Kiln" not in " ".join(studio.example_questions(hidden=["Kiln"]))


@pytest.mark.parametrize("planned", ["", "## 2.1 (unreleased)\n- Added a spout.\n\n"])
def test_a_version_with_only_pre_releases_is_not_out(kb, tmp_path, planned, decided):
    notes = "## 2.1.0b3 - 2021-03-09\n- Added a lid.\n\n## 2.0.0 - 2021-01-09\n- Added a pan.\n"
    (tmp_path / "twig.md").write_text(planned + notes)
    kb.ingest([tmp_path / "twig.md"], "twig")
    answer = kb.ask("has twig 2.1 been released?")
    assert decided(answer).startswith("none releases=2.1")
    assert answer.awaited is True
    assert "the final release is" not in " ".join(kb.ask("is twig 2.1.0b3 out?").remarks)


@pytest.mark.parametrize(
    ("question", "version"),
    [
        ("whats the latest stable twig, not the alpha", "1.1.0"),
        ("latest twig alpha", "2.0.0a1"),
        ("Which is the most recent 1.0.x patch for twig?", "1.0.1"),
        ("we can't go to 1.1 yet, whats the newest twig 1.0", "1.0.1"),
        ("latest twig before 1.1.0", "1.0.1"),
    ],
)
def test_which_latest_is_meant(kb, tmp_path, question, version):
    notes = "".join(
        f"## {each}\n- Added a part to {each}.\n\n" for each in ("2.0.0a1", "1.1.0", "1.0.1", "1.0.0")
    )
    (tmp_path / "twig.md").write_text(notes)
    kb.ingest([tmp_path / "twig.md"], "twig")
    answer = kb.ask(question)
    assert (answer.is_listing, answer.releases[0].version) == (False, version)

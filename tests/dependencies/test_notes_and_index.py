"""Where the package index settles what the notes or the tags leave open."""

import pytest


@pytest.fixture
def kiln(forge, npm, track):
    """Publishes kiln with these notes and, for each version, the Node.js that it needs. Tracks the first."""

    def run(files, engines, tags=None, **place):
        repo = forge.repo("acme/kiln")
        repo.files.update(files)
        for tag in tags or [f"v{version}" for version in engines]:
            repo.tag(tag, "2025-01-01")
        for version, node in engines.items():
            npm.publish("kiln", version, engines={"node": node}, repository={"url": repo.url, **place})
        track(f'{{"dependencies": {{"kiln": "{next(iter(engines))}"}}}}', file="package.json")

    return run


@pytest.mark.parametrize("between", [[], ["1.0.4"]])
def test_numbers_may_leap_if_the_index_has_nothing_between(kb, kiln, between):
    notes = "## 1.0.9\n- Fixed the lid.\n\n## 1.0.2\n### Breaking changes\n- A louder fan.\n"
    kiln({"CHANGELOG.md": notes}, dict.fromkeys(["1.0.2", *between, "1.0.9"], ">=18"), ["v1.0.2", "v1.0.9"])
    answer = kb.ask("what breaks in kiln from 1.0.2 to 1.0.9?")
    assert answer.verdict == ("maybe" if between else "answer"), answer.headline


def test_the_index_has_the_last_word_on_any_runtime(kb, kiln):
    notes = (
        "## 2.0.0\n- Added a pan.\n\n## 2.0.0-beta.1\n### Breaking changes\n- Requires Node.js 12+\n\n"
        "## 1.0.0\n- Added a lid.\n"
    )
    kiln({"CHANGELOG.md": notes}, {"1.0.0": ">=10", "2.0.0": ">=20"})
    said = " ".join(kb.ask("upgrade kiln from 1.0.0 to 2.0.0").remarks)
    assert "Node.js 20 or later (was 10 or later)" in said and "Node.js 12" not in said


@pytest.mark.parametrize(("tag", "is_own"), [("v3.0.0", True), ("v1.0.0", False)])
def test_plain_tags_of_its_major_are_the_namesakes_though_its_newest_has_none(kb, kiln, tag, is_own):
    files = {"packages/kiln/CHANGELOG.md": "## 3.1.0\n- Added a pan.\n"}
    kiln(files, {"3.1.0": ">=18"}, [tag, "create-kiln@7.0.0"], directory="packages/kiln")
    index = kb.dependencies().tables.index
    assert bool(index.catalog.timeline(index.projects.directory().find("kiln")).find(tag[1:])) is is_own


def test_notes_that_drop_the_very_python_that_a_release_moves_to_are_doubted(kb, track, twig):
    dropping = "- Dropped support for Python 3.11.\n- Fixed the lid"
    twig.files["CHANGELOG.md"] = twig.files["CHANGELOG.md"].replace("- Fixed the lid", dropping)
    track("twig-core==3.0.0")
    for question in (
        "does twig 3.1.0 support Python 3.11?",
        "when did twig drop Python 3.11?",
        "what is the last twig that supports Python 3.11?",
    ):
        answer = kb.ask(question)
        assert answer.verdict == "maybe", answer.headline
        assert answer.sequels[0].headline.startswith("The notes say otherwise")

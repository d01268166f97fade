"""A change counts once however often it is told, and only for its own part of the project."""

import pytest

MARKED = "## 1.0.0\n### Breaking changes\n- The lid opens to the left.\n"


@pytest.fixture
def listed(kb, tmp_path):
    def texts(question, **files):
        for name, text in files.items():
            (tmp_path / f"{name}.md").write_text(text)
            kb.ingest([tmp_path / f"{name}.md"], "twig")
        return [quote.entry.text for quote in kb.ask(question).quotes]

    return texts


@pytest.mark.parametrize("topic", ["actioncable", "action cable"])
def test_a_topic_of_two_words_needs_both(listed, topic):
    notes = (
        "## 1.1.0\n- Action Pack: Removed `crank`.\n- Action Cable: Removed `plug`.\n"
        "- actioncable: Removed `wire`.\n"
    )
    found = listed(f"any breaking changes in {topic} in twig 1.1.0?", notes=notes + MARKED)
    assert found == ["Removed `plug`.", "Removed `wire`."]


def test_a_guide_repeats_the_notes_of_a_pre_release(listed):
    guide = "## 1.1\n### Gas Oven\n- Remove `crank`.\n- Remove `old_spark_plug`.\n- Remove `wire`.\n"
    notes = (
        "## 1.1.0rc1\n### gasoven\n- Remove `crank`\n- Remove `old_spark_plug`. It leaked.\n"
        "### wheel\n- Remove `wire`.\n"
    )
    found = listed("what was removed in twig since 1.0.0?", guide=guide, notes=notes + MARKED)
    assert sorted(found) == [
        "Remove `crank`.",
        "Remove `old_spark_plug`. It leaked.",
        "Remove `wire`.",
        "Remove `wire`.",
    ]


def test_one_file_lists_the_removals_that_another_tells_singly(listed):
    notes = "## 1.1.0\nThe following rules have been removed:\n\n- `crank` (`C1`)\n- `plug` (`P1`)\n"
    singly = "## 1.1.0\n" + "".join(
        f"- {x} has been removed\n" for x in ("`crank` (`C1`)", "`plug` (`P1`)", "`wire`")
    )
    found = listed("what was removed in twig 1.1.0?", notes=notes + MARKED, singly=singly)
    assert [text.split()[0] for text in found] == ["The", "`wire`"]


def test_bare_links_are_no_changes(listed):
    links = "".join(f"  - https://github.com/twig/twig/issues/{number}\n" for number in (3, 4, 5))
    notes = f"## 1.1.0\n- Remove the crank.\n\n  For past issues, see:\n\n{links}"
    assert len(listed("what was removed in twig 1.1.0?", notes=notes + MARKED)) == 1


@pytest.mark.parametrize(("day", "expected"), [("05-02", []), ("06-02", ["Remove risky glazes"])])
def test_a_short_entry_is_had_already_if_both_lines_got_it_together(listed, day, expected):
    notes = (
        f"## 1.1.1 - 2021-{day}\n- Remove risky glazes\n## 1.1.0 - 2021-03-01\n- Added a fan.\n"
        "## 1.0.1 - 2021-05-01\n- Remove risky glazes\n"
    )
    assert listed("what was removed in twig from 1.0.1 to 1.1.1?", notes=notes + MARKED) == expected


def test_a_file_of_breaking_changes_needs_no_heading(kb, listed):
    listed("twig 1.1.0", BREAKING_CHANGES="## 1.1.0\n- Lids are round.\n## 1.0.0\n- Lids are red.\n")
    assert kb.ask("what breaks in twig 1.1.0?").headline == "1 breaking change in twig 1.1.0"


@pytest.mark.parametrize(
    ("between", "last", "count"),
    [
        ("Added a fan.", "Depend on Python >= 3.7.", 0),
        ("Added a fan.", "Depend on Python >= 3.8.", 1),
        ("Add support for Python 3.6.", "Depend on Python >= 3.7.", 1),
    ],
)
def test_a_minimum_that_held_already_is_no_break(listed, between, last, count):
    notes = f"## 1.2.0\n- {last}\n## 1.1.0\n- {between}\n{MARKED}- Require Python 3.7 or later.\n"
    assert len(listed("what breaks in twig from 1.1.0 to 1.2.0?", notes=notes)) == count

import pytest

from knowledge import Entry, InputError, Kind, ReleaseNotes, Verdict
from knowledge.types import Document

NOTES = """# Kiln

## 3.0.0 - 2025-06-01
### Removed
- Removed `Kiln.soak_time` and the `--dry-run` option.
- Dropped support for Python 3.10.
- Removed `kiln.old_glaze`.
### Changed
- The minimum NumPy version is now 2.1.
- The default temperature of `Kiln.fire` is now 900.
- Reverted the requirement of a door sensor before firing (#70).
### Added
- Restored `kiln.vent_fan`.

## 2.1.0 - 2025-03-01

## 2.0.0 - 2025-02-01
### Breaking changes
- A door sensor is required before firing (#70).
- `kiln.load` now returns a <b>list</b> of *pots*, which @potter stacks.
### Deprecated
- Deprecated `Kiln.soak_time` in favor of `Kiln.hold`.
- Deprecated `kiln.cone_chart`.
### Removed
- Removed `kiln.vent_fan`.
### Security
- Closed the flue (CVE-2025-0001).
### Changed
- The minimum NumPy version is now 1.26.
- Kiln now requires Python 3.10 or later.
### Fixed
- Fixed a crack.

## 1.0.0 - 2025-01-01
### Deprecated
- Deprecated `kiln.old_glaze`. Use `kiln.glaze` instead.
"""


@pytest.fixture
def kiln(kb, tmp_path):
    (tmp_path / "CHANGELOG.md").write_text(NOTES)
    kb.ingest([tmp_path / "CHANGELOG.md"], "kiln")
    return kb


def outline(plan):
    return [
        (item.group.value, item.title or item.quote.entry.text, item.quote and item.quote.note)
        for item in plan.items
    ]


def test_a_plan_gives_the_net_change_in_the_order_to_act_on(kiln):
    plan = kiln.plan("kiln", "1.0.0")
    assert outline(plan) == [
        ("requirements", "Python later than 3.10", None),
        ("requirements", "NumPy 2.1 or later", None),
        ("security", "Closed the flue (CVE-2025-0001).", None),
        (
            "removed",
            "Removed `Kiln.soak_time` and the `--dry-run` option.",
            "Deprecated in 2.0.0. Use `Kiln.hold` for `soak_time`",
        ),
        ("removed", "Removed `kiln.old_glaze`.", "Deprecated in 1.0.0. Use `kiln.glaze` for `old_glaze`"),
        ("breaking", "`kiln.load` now returns a list of pots, which @potter stacks.", None),
        ("deprecated", "Deprecated `kiln.cone_chart`.", None),
        ("may_break", "The default temperature of `Kiln.fire` is now 900.", None),
    ]
    assert (plan.until, plan.reverted) == ("3.0.0", 2)
    assert any("2.1.0" in gap for gap in plan.gaps)


def test_what_is_undone_only_after_the_range_still_counts(kiln):
    texts = [text for _, text, _ in outline(kiln.plan("kiln", "1.0", "2.0"))]
    assert {
        "Removed `kiln.vent_fan`.",
        "NumPy 1.26 or later",
        "A door sensor is required before firing (#70).",
    } <= set(texts)


def test_a_revert_of_something_nearby_drops_nothing(kb):
    notes = {
        "1.0": "Added a kiln.",
        "2.0": "Removed the `soak` parameter from the firing and cooling functions.",
        "2.0.1": "Revert the result type of the firing and cooling functions.",
    }
    releases = tuple(ReleaseNotes(version, (Entry(Kind.CHANGED, text),)) for version, text in notes.items())
    kb.store("kiln", [Document("notes", releases)])
    assert outline(kb.plan("kiln", "1.0")) == [("removed", notes["2.0"], None)]


def test_the_index_and_advisories_add_what_the_notes_omit(kb, track, twig, latch, index, osv):
    index.publish("twig-core", "3.1.1", python=">=3.11")
    osv.advise("GHSA-dddd-eeee-ffff", "twig-core", fixed="3.2.0")
    osv.advise("GHSA-open", "twig-core")
    track("twig-core==3.0.0")
    plan = kb.plan("twig-core")
    assert [
        (item.group.value, item.title[:22], item.advisory and item.advisory.id) for item in plan.items
    ] == [
        ("requirements", "Python 3.11 or later (", None),
        ("security", "High: The latch opens ", "GHSA-aaaa-bbbb-cccc"),
        ("security", "", "GHSA-dddd-eeee-ffff"),
        ("breaking", "", None),
    ]
    assert (plan.apps, plan.gaps) == (
        ("bakery",),
        ("I hold no notes for 3.1.1, which the package index lists",),
    )
    assert "3.2.0 is itself affected by GHSA-open" in plan.remarks
    with pytest.raises(InputError, match="No tracked app pins twig"):
        kb.plan("twig", hidden_apps=["bakery"])


@pytest.mark.parametrize(
    ("versions", "message"), [(("3.0", "1.0"), "is older than"), (("9.0",), "no notes for kiln 9.0")]
)
def test_a_range_that_cannot_be_planned(kiln, versions, message):
    with pytest.raises(InputError, match=message):
        kiln.plan("kiln", *versions)


def test_in_chat_it_is_one_screen_with_a_choice_for_each_group(kiln, decided):
    answer = kiln.ask("upgrade kiln from 1.0.0 to 3.0.0")
    assert (answer.verdict, answer.featured) == (Verdict.ANSWER, 0)
    assert decided(answer) == "answer releases=3.0.0..2.0.0 doubts=NO_NOTES,NEW_MAJOR"
    removed = next(choice for choice in answer.choices if choice.label == "Removed (2)")
    for opened in (kiln.ask("", intent=removed.intent), kiln.ask(removed.question)):
        assert [quote.note[:19] for quote in opened.quotes] == ["Deprecated in 2.0.0", "Deprecated in 1.0.0"]


@pytest.mark.parametrize(
    ("file", "code", "found"),
    [
        ("a.py", "import kiln\n\nkiln.old_glaze(pot)", ("kiln.old_glaze", 3)),
        ("a.py", "import kiln as k\nk.load()", ("kiln.load", 2)),
        ("a.py", "from kiln import (\n    load,\n)", ("kiln.load", 2)),
        ("a.py", "from kiln import Kiln\n# oven.soak_time\nprint(oven.soak_time)", ("Kiln.soak_time", 3)),
        ("a.ts", 'import { cone_chart } from "kiln"', ("kiln.cone_chart", 1)),
        ("Makefile", "fire:\n\tkiln --dry-run", ("--dry-run", 2)),
        ("a.py", "import json, kiln\njson.load(file)\nkiln.old_glazes\nkiln.glaze()", None),
        ("a.py", "oven.soak_time", None),
        ("a.sh", "kiln --dry-run-all", None),
        ("node_modules/a.js", "kiln.load()", None),
    ],
)
def test_what_the_code_uses(kiln, tmp_path, file, code, found):
    path = tmp_path / "code" / file
    path.parent.mkdir(parents=True)
    path.write_text(code)
    plan = kiln.plan("kiln", "1.0.0", code=tmp_path / "code")
    assert [(use.name, use.line) for item in plan.items for use in item.uses] == ([found] if found else [])
    assert len(plan.items) == 8


@pytest.mark.parametrize(
    ("later", "is_doubted"),
    [
        ("Our floor for NumPy moves up, to 2.1.", True),
        ("NumPy's oldest version that we get along with has moved.", True),
        ("The minimum versions of all dependencies went up.", True),
        ("Fixed a crash with NumPy 2.1.", False),
        ("Fixed the minimum temperature.", False),
    ],
)
def test_no_minimum_is_stated_that_an_unread_entry_may_have_raised(kb, later, is_doubted):
    first = Entry(Kind.BREAKING, "The minimum NumPy version is now 1.26.")
    releases = (
        ReleaseNotes("3.0", (Entry(Kind.CHANGED, later),)),
        ReleaseNotes("2.0", (first,)),
        ReleaseNotes("1.0"),
    )
    kb.store("kiln", [Document("notes", releases)])
    expected = ("NumPy: 3.0 may have raised the minimum", later)
    assert [(item.title, item.quote.entry.text) for item in kb.plan("kiln", "1.0").items if item.title] == [
        expected if is_doubted else ("NumPy 1.26 or later", first.text)
    ]


def test_a_python_that_both_the_notes_and_the_index_drop(kb, track, twig):
    dropping = "### Breaking changes\n- Dropped support for Python 3.9 and 3.10.\n- The whistle"
    twig.files["CHANGELOG.md"] = twig.files["CHANGELOG.md"].replace(
        "### Breaking changes\n- The whistle", dropping
    )
    track("twig-core==3.0.0")
    titles = [item.title for item in kb.plan("twig").items if item.group == "requirements"]
    assert titles == ["Python 3.11 or later (was 3.9 or later)"]
    assert kb.ask("should we upgrade twig?").verdict == "answer"


def test_a_plan_does_not_speak_for_notes_that_it_lacks(kb, relbot):
    kb.store("fern", [Document("tags", (ReleaseNotes("1.1.0"), ReleaseNotes("1.0.0")))])
    assert "1 release, with no notes that I hold." in relbot("plan", "fern", "1.0.0").stdout


def test_a_requirement_is_stated_once(kb, track, twig):
    track("twig-core==3.0.0")
    answer = kb.ask("upgrade twig from 3.0.0 to 3.2.0")
    assert " ".join([answer.headline, *answer.remarks]).count("Python 3.11") == 1


def test_a_drop_that_the_index_does_not_share(kb, track, twig):
    dropping = "- Dropped support for Python 3.11.\n- The whistle"
    twig.files["CHANGELOG.md"] = twig.files["CHANGELOG.md"].replace("- The whistle", dropping)
    track("twig-core==3.1.0")
    title = "Python later than 3.11, though the package index still says 3.11 or later"
    assert [item.title for item in kb.plan("twig").items if item.title] == [title]
    for question in ("does twig 3.2.0 support Python 3.11?", "when did twig drop Python 3.11?"):
        assert "The package index says otherwise" in str(kb.ask(question).remarks), question

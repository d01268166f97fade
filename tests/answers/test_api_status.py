import datetime as dt

import pytest

from knowledge import KnowledgeBase, ReleaseNotes
from knowledge.types import Document

NOTES = """
## 3.1.0 - 2031-03-01
### Added
- Added `twig.graft` to join two branches.
### Fixed
- Restore the previously removed `Branch.leaves()` method.
- Revert "Remove `twig.sap`".
- Fixed `twig.prune` skipping the last bud.

## 3.0.0 - 2031-01-01
### Expired deprecations
- Remove `twig.bud_map`, `twig.snap` and `twig.trim`.
- Removed the `Branch.leaves()` method in favor of `Branch.foliage`.
- Removed the `sharp` argument of `twig.prune`.
- The `twig.compost` module has been removed.
- Remove `twig.sap`.
- Removed support for Lichen logger.
- Removed the `--max-knots` check for young wood, and much else.
### Changed
- Sapflow has been deleted. Please use `twig.water` instead.

## 2.1.0 - 2030-09-01
### Deprecated
- `tw.bud_map` has been deprecated. Use `tw.buds.map` instead.
- `twig.bend` is deprecated.
- Passing a string to `twig.prune` is deprecated.

## 2.0.0 - 2030-06-01
### Added
- Added `twig.bud_map`.
- Added `twig.prune`.
- Added the `--max-warnings` option.
- Added the `--max-knots` option.
- Added `twig.snap`, for quick cuts of dry wood.

## 1.0.0 - 2030-01-01
### Fixed
- Fixed a crash in `twig.measure`.
"""


@pytest.fixture(scope="module")
def ask(tmp_path_factory):
    folder = tmp_path_factory.mktemp("twig")
    (folder / "notes.md").write_text(NOTES)
    with KnowledgeBase(folder / "relbot.db", semantic=False, today=lambda: dt.date(2035, 1, 1)) as kb:
        kb.ingest([folder / "notes.md"], "Twig")
        yield kb.ask


def test_one_answer_has_a_names_whole_history(ask, decided):
    answer = ask("is twig.bud_map deprecated?")
    assert [release.version for release in answer.releases] == ["2.1.0", "2.0.0", "3.0.0"]
    assert decided(answer) == "answer releases=2.1.0..3.0.0 entries=1"


def test_a_near_name_is_offered_and_not_claimed(ask, decided):
    answer = ask("when was --max-errors added to twig?")
    assert answer.verdict == "maybe"
    choice = next(choice for choice in answer.choices if choice.label == "--max-warnings")
    assert decided(ask(choice.question, intent=choice.intent)) == "answer releases=2.0.0 entries=1"


def test_a_feature_asked_for_in_words_is_not_promised_after_its_name_is_removed(ask):
    assert ask("does twig 3.1.0 have quick cuts of dry wood?").included is not True


def test_a_yes_needs_the_notes_of_the_releases_between(kb, tmp_path, decided):
    (tmp_path / "notes.md").write_text("## 1.0.0\n- Added `twig.graft`.\n")
    kb.ingest([tmp_path / "notes.md"], "Twig")
    kb.store("Twig", [Document("tags", (ReleaseNotes("2.0.0"),), from_forge=True)])
    answer = kb.ask("can we use twig.graft on twig 2.0.0?")
    assert (answer.verdict, answer.included) == ("maybe", None)
    assert decided(answer) == "maybe releases=1.0.0 entries=1 doubts=NO_NOTES"


@pytest.fixture
def fern(kb, tmp_path):
    def with_notes(**by_version):
        notes = [f"## {version[1:].replace('_', '.')}\n{text}\n" for version, text in by_version.items()]
        (tmp_path / "fern.md").write_text("".join(reversed(notes)))
        kb.ingest([tmp_path / "fern.md"], "fern")
        return kb.ask

    return with_notes


DEPRECATION = "### Deprecated\n- `fern.curl` is deprecated."


@pytest.mark.parametrize(
    ("notes", "included"),
    [
        ({"v1_1_0": DEPRECATION, "v1_2_0": "- Added spores."}, True),
        (
            {
                "v1_1_0": DEPRECATION,
                "v2_0_0": "- Added a table of names such as `fern.curl`.",
                "v2_1_0": "- Added spores.",
            },
            None,
        ),
        ({"v0_4_1": DEPRECATION, "v0_5_0": "- Added spores."}, None),
    ],
)
def test_a_deprecated_name_is_not_vouched_for_in_a_later_major_version(fern, notes, included):
    assert fern(**notes)("can we use fern.curl on the latest fern?").included is included


def test_a_name_that_is_no_longer_deprecated(fern, decided):
    ask = fern(v1_1_0=DEPRECATION, v1_2_0="- Un-deprecate `fern.curl`.")
    assert decided(ask("is fern.curl deprecated?")) == "answer releases=1.2.0,1.1.0 entries=1"


def test_a_list_of_what_breaks_says_what_was_taken_back(fern, decided):
    removal, back = "### Removed\n- Removed `fern.curl`.", "### Fixed\n- Restored `fern.curl`."
    ask = fern(v1_0_0="- Added spores.", v1_1_0=removal, v1_1_1=back)
    assert decided(ask("what breaks from fern 1.0.0 to 1.1.1?")) == "answer releases=1.1.1,1.1.0 entries=1"
    assert decided(ask("what breaks from fern 1.0.0 to 1.1.0?")) == "answer releases=1.1.0 entries=1"


@pytest.mark.parametrize(("member", "included"), [("Mister", None), ("Nozzle", True)])
def test_a_module_may_go_with_the_member_that_it_was_added_for(fern, member, included):
    added, removed = (
        "- Added `fern.extra.damp`, which has a `Mister`.",
        f"- Removed `fern.extra.damp.{member}`.",
    )
    ask = fern(v1_0_0=added, v2_0_0=removed)
    assert ask("does fern 2.0.0 have fern.extra.damp?").included is included

"""What is no entry, and what only looks as if it were none."""

import pytest

from knowledge.parsing import parse_body
from tests.parsing.reading import entries_of, texts_of

LINK = "https://example.test/acme/kiln/blob/main/CHANGELOG.md"


@pytest.mark.parametrize(
    "body",
    [
        f"Everything that changed in this release, with advice on moving over, is in [CHANGELOG.md]({LINK}).",
        f"Please refer to [CHANGELOG.md]({LINK}) for details.",
        "For a detailed list of changes, see the changelog.",
        f"See {LINK}",
        f"🔗 [Release Notes]({LINK})",
        f"* [GitHub commits]({LINK}).",
        f"[Release notes]({LINK}) | [Download](https://example.test/dl)",
        "Read the story on [our website](https://example.test/a). Binaries are attached below.",
        "To install this release, run `pip install kiln==1.0.0`, or download the wheel below.",
        "### Installation\nGet it with Homebrew.\n\n```\nbrew install kiln\n```\n"
        "- Windows: download the installer",
        "## Download kiln 1.0.0\n\nFile | Platform\n---- | ----\n[a.tgz](https://example.test/a.tgz) | macOS",
        "We are pleased to announce kiln 1.0.0.\n\nIt is available as:\n\n    pip install -U kiln\n\nOr:\n\n"
        "    conda install kiln\n\nPlease report any problems.",
        "- [Fixes](#fixes)\n  - [Oven](#oven)",
        "### Misc\n- #11, #12, #13\n- #14",
        "```python\nfire(kiln, hot=True)\n```",
        "### Who helped\n* Ada Quill +\n* Bo Li\n* Cy Marsh",
        "### The team\n* Ada Quill\n* Bo Li",
        "- ~~Fixed the whistle pitch.~~",
        "- ~~Fixed the whistle pitch.~~ (#12, reverted)\n  - It was flat.",
        "- **lid:** <del>Fixed the whistle pitch.</del>",
        "### ~~The whistle is now in tune~~\nIt was flat.",
    ],
)
def test_no_entry(body):
    assert parse_body(body) == ()
    assert texts_of(f"{body}\n\n### Fixed\n- The fan.") == ["The fan."]


@pytest.mark.parametrize(
    "body",
    [
        "- Changelog links open in a new tab.",
        "- Read the changelog from standard input.",
        "- [Stop the fan when the door opens](https://example.test/a)",
        "Stage presets throw an error: https://example.test/blog/presets",
        "Stage presets throw an error, as explained in the [blog post](https://example.test/a).",
        "Kiln 1.0.0 is a patch release that fixes a crash with large pots.",
        "Kiln 1.0.0 is a major release. It drops Python 3.8.",
        "This release supports Python versions 3.10-3.13.",
        "`pip install kiln` no longer needs a compiler.",
        "### Installation\n- Fixed the wheel for Windows.",
        "### Download progress is now shown\nIt was hidden.",
        "Thanks to all! This release drops Python 3.8.",
        "### Themes\n- Dark Mode\n- High Contrast",
        "- Needs ~/.kiln and `~~a~~`.",
    ],
)
def test_still_an_entry(body):
    assert len(texts_of(f"{body}\n\n### Fixed\n- The fan.")) > 1


def test_an_announcement_is_kept_only_if_there_is_nothing_else():
    announcement = "Kiln 1.0.0 is a maintenance release that fixes bugs found since 0.9."
    assert texts_of(f"{announcement}\n\n- The fan.") == ["The fan."]
    assert texts_of(f"{announcement}\n\nSee the changelog.") == []
    assert [(entry.kind, entry.text) for entry in entries_of(announcement)] == [("other", announcement)]


def test_no_changes_is_kept_only_if_there_is_nothing_else():
    assert texts_of("No changes.") == ["No changes."]
    assert texts_of("### Oven\nNo significant changes.\n### Fan\n- It turns.") == ["It turns."]


def test_a_pointer_that_is_all_of_a_warning_section_stays():
    pointer = "### Breaking changes\nSee the [migration guide](https://example.test/moving).\n"
    assert [(entry.kind, entry.text) for entry in entries_of(pointer)] == [
        ("breaking", "See the migration guide.")
    ]
    assert texts_of(f"{pointer}\n- Lids are square.") == ["Lids are square."]


@pytest.mark.parametrize("pointer", ["See #12", "See also issue #12"])
def test_refs_that_are_all_of_a_warning_section_stay(pointer):
    (entry,) = entries_of(f"### Breaking changes\n- {pointer}")
    assert (entry.kind, entry.refs) == ("breaking", ("#12",))
    assert texts_of(f"### Breaking changes\n- {pointer}\n- Lids are square.") == ["Lids are square."]
    assert not entries_of(f"### Fixed\n- {pointer}")


def test_code_that_is_all_of_a_warning_section_stays():
    (entry,) = entries_of("### Breaking changes\n```diff\n-fire(a);\n+fire(a, b);\n```")
    assert (entry.kind, entry.text) == ("breaking", "Breaking changes\n```\n-fire(a);\n+fire(a, b);\n```")


def test_struck_out_words_go_and_their_correction_stays():
    assert texts_of("- Needs Python ~~3.8~~ 3.9.") == ["Needs Python 3.9."]
    assert texts_of("<h2>1.0</h2><li>Needs Python <s>3.8</s> 3.9.<li><del>A lid.</del>", "a.html") == [
        "Needs Python 3.9."
    ]

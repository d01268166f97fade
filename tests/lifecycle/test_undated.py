"""In notes without dates, 4.5.1 may be a backport that came out after 4.6.0."""

import pytest

from knowledge import KnowledgeBase

NOTES = """\
## 4.7.0
- Added a whistle.
## 4.6.0
- Added a timer.
## 4.5.1
- Fixed the door rattling when hot (#12).
- Added `soak_clay`.
- Removed `trim_edge`.
- Dropped support for Python 3.8.
- Reverted the quicker cooling fan (#7).
## 4.5.0
- Added `trim_edge`.
- Added support for Python 3.8.
- Added a quicker cooling fan (#7).
"""


@pytest.mark.parametrize(
    ("what", "later"),
    [
        ("have #12", True),
        ("have `soak_clay`", True),
        ("have `trim_edge`", False),
        ("support Python 3.8", False),
        ("have the quicker cooling fan", False),
    ],
)
def test_nothing_that_a_patch_did_is_settled_for_the_next_line(tmp_path, what, later):
    (tmp_path / "CHANGELOG.md").write_text(NOTES)
    with KnowledgeBase(tmp_path / "relbot.db", semantic=False) as kb:
        kb.ingest([tmp_path / "CHANGELOG.md"], "Kiln")
        assert kb.ask(f"does kiln 4.6.0 {what}?").included is None
        assert kb.ask(f"does kiln 4.7.0 {what}?").included is later


def test_a_later_return_does_not_settle_a_removal_that_a_line_may_lack(tmp_path):
    notes = "## 5.0.0\n- Added `trim_edge`.\n## 4.6.0\n- Added a timer.\n## 4.5.1\n- Removed `trim_edge`.\n"
    (tmp_path / "CHANGELOG.md").write_text(notes)
    with KnowledgeBase(tmp_path / "relbot.db", semantic=False) as kb:
        kb.ingest([tmp_path / "CHANGELOG.md"], "Kiln")
        asked = (f"does kiln {version} have `trim_edge`?" for version in ("4.5.1", "4.6.0", "5.0.0"))
        assert [kb.ask(question).included for question in asked] == [False, None, True]

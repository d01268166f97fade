"""A question of each kind, so that english.txt shows how every kind of reply reads."""

import re
from pathlib import Path

import pytest

from tests.english import read_snapshot


@pytest.mark.parametrize(
    ("question", "decision"),
    [
        ("when was #70 fixed in kiln?", "answer releases=2.9.0 entries=1"),
        ("is CVE-2031-1234 fixed in kiln 1.26.18?", "answer included=True releases=1.26.18,2.0.7 entries=1"),
        (
            "is kiln 2.0.3 affected by CVE-2031-1234?",
            "answer included=False releases=2.0.7,1.26.18 entries=1",
        ),
        ("does kiln 2.x have #70?", "maybe releases=2.9.0 entries=1 doubts=SPLIT"),
        ("kiln zeppelin fuel", "none doubts=NOT_MENTIONED"),
        (
            "is kiln 2.0.3 vulnerable?",
            "answer included=False releases=2.0.7 entries=1 doubts=NO_NOTES_BETWEEN,NOT_CHECKED",
        ),
        ("is kiln 2.10.0 vulnerable?", "maybe releases=2.10.0 doubts=NOT_CHECKED"),
        ("security fixes in kiln 2.0.3", "maybe releases=2.0.3 doubts=NOT_CHECKED"),
        ("what's new in kiln 2.1.0?", "answer releases=2.1.0,2.1.0rc1 entries=5"),
        (
            "what breaks from kiln 1.26.18 to 2.1.0?",
            "answer releases=2.1.0..2.0.0 entries=2 doubts=NEW_MAJOR",
        ),
        ("upgrade kiln from 2.0.3 to 2.0.7", "answer releases=2.0.7 entries=1"),
        (
            "upgrade kiln from 1.26.18 to 2.10.0",
            "answer releases=2.10.0..2.0.0 entries=4 doubts=NO_NOTES_BETWEEN,NEW_MAJOR",
        ),
        ("upgrade PW from 0.6 to 0.9", "maybe releases=0.7 doubts=NO_NOTES_AFTER,NEVER_MARKED"),
        ("what breaks frobnically in kiln 2.0.3?", "maybe releases=2.0.3 doubts=UNREAD"),
        ("latest kiln", "answer releases=2.10.0"),
        ("we're on kiln 2.0.3, is there anything newer?", "answer releases=2.10.0"),
        ("when did kiln 2.1.0 come out?", "answer releases=2.1.0"),
        ("was kiln 2.9.0 yanked?", "answer releases=2.9.0"),
        ("was kiln 2.0.3 yanked?", "maybe releases=2.0.3 doubts=INDEX_NOT_ASKED"),
        ("what's new in kiln 7.7?", "none doubts=NOT_MENTIONED"),
        ("what's new in django 5?", "none doubts=NOT_MENTIONED"),
        ("can someone order pizza", "none doubts=NOT_A_QUESTION"),
        ("are we vulnerable?", "none doubts=NOT_MENTIONED"),
        ("does kiln support Clay 3.9 bodies?", "answer included=True releases=1.26.0 entries=1"),
        ("did bluetooth pairing ship in PW 0.7?", "answer included=False releases=0.7 entries=1"),
        ("did #33 ship in kiln 2.0.0?", "answer included=False releases=2.9.0 entries=1"),
        ("can I use soak_minutes in kiln 2.9.1?", "answer included=False releases=2.1.0..2.0.0 entries=1"),
        ("what replaces soak_minutes in kiln?", "answer releases=2.0.0..2.1.0 entries=1"),
        ("does kiln 2.1.0 have #70 and #21?", "answer included=False releases=2.9.0,2.1.0 entries=2"),
        ("is kiln vulnerable?", "answer releases=2.0.7 entries=1 doubts=NOT_CHECKED"),
    ],
)
def test_each_kind_of_reply(ask, question, decision, decided):
    assert decided(ask(question)) == decision


def test_the_snapshot_holds_nothing_for_a_test_that_is_gone():
    files = Path(__file__).parents[1].rglob("test_*.py")
    tests = {
        f"{file.stem}:{name}"
        for file in files
        for name in re.findall(r"def (test_\w+)", file.read_text("utf-8"))
    }
    assert {title.split()[0] for title in read_snapshot()} <= tests

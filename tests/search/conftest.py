import pytest

from knowledge import Entry, Kind, ReleaseNotes
from knowledge.types import Document

NOTES = {
    "1.0.0": [
        "added: Added the `--dry-run` flag, which prints what a firing would do.",
        "added: Added `KilnSchedule.hold_peak_heat` to keep the top temperature for a while.",
        "added: Added a progress bar for long firings.",
        "added: Glaze recipes can be exported as spreadsheets.",
    ],
    "1.1.0": [
        "fixed: Fixed a deadlock when two thermocouples report at once. (#41)",
        "fixed: Fixed the fan spinning after a deterministic cooldown.",
        "fixed: Stop the buzzer at night. (#52)",
        "fixed: Accept passwords that contain spaces.",
        "changed: Require libclay 19.0.0.",
    ],
    "1.2.0": [
        "fixed: `KilnSchedule.hold_peak_heat` no longer ignores fractions of a minute.",
        "fixed: Fixed `-q` hiding warnings.",
        "fixed: 修复窑炉温度曲线丢失的问题",
        "added: Show the façade colour in previews.",
    ],
}


def _entry(line):
    kind, _, text = line.partition(": ")
    return Entry(
        Kind(kind), text, refs=tuple(word.strip("()") for word in text.split() if word.startswith("(#"))
    )


@pytest.fixture
def store():
    def put(kb, project="Kilnwatch", notes=NOTES):
        for version, lines in notes.items():
            kb.store(project, [Document(version, (ReleaseNotes(version, tuple(map(_entry, lines))),))])

    return put


@pytest.fixture
def kiln(kb, store):
    store(kb)
    return kb

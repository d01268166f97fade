"""Other people's notes, where they are at hand."""

import json
from collections import Counter

from knowledge.parsing import parse_file
from knowledge.versions import identity


def test_sample_documents(shared):
    def kinds(name):
        releases = parse_file(shared / "samples" / name).releases
        return Counter(entry.kind.value for release in releases for entry in release.entries)

    assert kinds("transformer-engine-0.12.0.txt") == {
        "added": 7,
        "fixed": 5,
        "known_issue": 1,
        "deprecated": 2,
    }
    assert kinds("transformer-engine-2.6.txt") == {"added": 3, "performance": 4, "fixed": 11}
    assert kinds("mscclpp-0.3.0-plan.txt")["deferred"] == 4
    assert len(parse_file(shared / "samples" / "fbgemm-monthly.txt").releases) == 18


def test_odd_notes(shared):
    for truth in json.loads((shared / "odd-notes" / "truth.json").read_text(encoding="utf-8")):
        found = {
            identity(each.version): each for each in parse_file(shared / "odd-notes" / truth["file"]).releases
        }
        assert {version: str(each.date) for version, each in found.items()} == {
            identity(each["version"]): each["date"] for each in truth["releases"]
        }
        for probe in truth["probes"]:
            assert any(probe["contains"] in entry.text for entry in found[identity(probe["version"])].entries)

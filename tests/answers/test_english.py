"""The English of whole replies is in english.txt. `UPDATE_ENGLISH=1 pytest` writes it again, to be read."""

import os
from pathlib import Path

SNAPSHOT = Path(__file__).with_name("english.txt")


def as_text(answer):
    lines = [f"? {answer.question}", f"{answer.verdict}: {answer.headline}"]
    lines += [
        f"  > {quote.release.title}: {quote.entry.text}" for quote in answer.quotes[: min(answer.featured, 3)]
    ]
    lines += [f"  + {sequel.headline}" for sequel in answer.sequels]
    lines += [f"  - {remark}" for remark in answer.remarks]
    return "\n".join(lines) + "\n"


def test_the_replies_read_as_they_did(ask):
    known = SNAPSHOT.read_text(encoding="utf-8")
    now = "\n".join(as_text(ask(line[2:])) for line in known.splitlines() if line.startswith("? "))
    if os.environ.get("UPDATE_ENGLISH"):
        SNAPSHOT.write_text(known := now, encoding="utf-8")
    assert now == known

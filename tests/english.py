"""Tests assert what was decided, and answers/english.txt holds how it was said.

`decided(answer)` gives the decision in one line, and checks the answer's English against that file. After a
rewording, `UPDATE_ENGLISH=1 pytest FILE...` (without -n) writes those tests' replies again, to be read.
"""

import os
import re
from pathlib import Path

import pytest

SNAPSHOT = Path(__file__).parent / "answers/english.txt"


def read_snapshot():
    """The replies under each test's name."""
    sections = (each.strip().split("\n\n") for each in f"\n{SNAPSHOT.read_text('utf-8')}".split("\n## ")[1:])
    return {test: replies for test, *replies in sections}


@pytest.fixture(scope="session")
def english(request):
    known, rewritten = read_snapshot(), {}

    def check(test, reply):
        if os.environ.get("UPDATE_ENGLISH"):
            rewritten.setdefault(test, {})[reply] = None
        else:
            alike = (each for each in known.get(test, ()) if each.split("\n")[0] == reply.split("\n")[0])
            assert reply == (reply if reply in known.get(test, ()) else next(alike, "")), __doc__

    yield check
    if rewritten and not request.session.testsfailed:  # a wrong decision is no wording to keep
        sections = sorted((known | rewritten).items())
        text = "\n\n".join("\n\n".join([f"## {test}", *replies]) for test, replies in sections)
        SNAPSHOT.write_text(f"{text}\n", "utf-8")


@pytest.fixture
def decided(request, monkeypatch, english):
    from knowledge.wording import reply

    made, real = [], reply.answer

    def keep_decision(said, *arguments, **options):
        made.append((real(said, *arguments, **options), said.decision))
        return made[-1][0]

    def summary(answer):
        decision = next(decision for each, decision in made if each is answer)
        english(_title(request.node), _as_text(answer))
        versions = [each.version or "unreleased" for each in answer.releases]
        whys = dict.fromkeys(each.why.name for each in (*decision.doubts, *decision.caveats))
        facts = {
            "included": "" if answer.included is None else answer.included,
            "releases": f"{versions[0]}..{versions[-1]}" if versions[2:] else ",".join(versions),
            "entries": answer.featured or "",
            "doubts": ",".join(whys),
        }
        return " ".join([answer.verdict, *(f"{name}={fact}" for name, fact in facts.items() if fact != "")])

    monkeypatch.setattr(reply, "answer", keep_decision)
    return summary


def _title(test):
    """With the parameters that the question itself does not show."""
    given = test.callspec.params if hasattr(test, "callspec") else {}
    shown = [
        repr(value)[:70] for name, value in given.items() if not name.startswith(("question", "decision"))
    ]
    return " ".join([f"{test.path.stem}:{test.originalname}", *shown])


def _as_text(answer):
    lines = [f"? {answer.question}".strip(), answer.headline]
    lines += [f"  + {sequel.headline}" for sequel in answer.sequels]
    lines += [f"  - {remark}" for remark in answer.remarks]
    return re.sub(r"(127\.0\.0\.1):\d+", r"\1", "\n".join(" ".join(line.splitlines()) for line in lines))

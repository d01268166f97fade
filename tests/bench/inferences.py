"""How often each inference that the judge trusts is right, on labelled questions.

    python -m tests.bench.inferences SCORE_PY SUITE=HOME...

Each SUITE is a folder with a questions.jsonl, and its HOME holds the index that `score.py --home` made of it.
"""

import json
import runpy
import sys
from collections import Counter
from pathlib import Path
from unittest.mock import patch

from bot.serialize import answer_json
from knowledge import KnowledgeBase
from knowledge.findings import Basis
from knowledge.wording import reply


def main(score_py, *suites):
    faults = runpy.run_path(score_py)["everyday_faults"]
    claimed, right = Counter(), Counter()
    for suite, home in (each.split("=") for each in suites):
        with (
            KnowledgeBase(Path(home, "relbot.db")) as kb,
            patch.object(reply, "answer", wraps=reply.answer) as spy,
        ):
            for case in map(json.loads, Path(suite, "questions.jsonl").read_text("utf-8").splitlines()):
                answer, decision = answer_json(kb.ask(case["question"])), spy.call_args.args[0].decision
                rules = {
                    each.rule
                    for each in decision.grounds
                    if each.basis is Basis.INFERRED and decision.is_sure
                }
                claimed.update(rules)
                right.update(() if case.get("decline") or any(faults(case, answer)) else rules)
    for rule, count in claimed.most_common():
        print(f"{rule.name}: {right[rule]} of {count}")


if __name__ == "__main__":
    main(*sys.argv[1:])

"""The five sample documents, asked about in clipped words."""

from pathlib import Path

import yaml

from knowledge import Verdict

QUESTIONS = Path(__file__).parents[1] / "bench" / "sample_questions.yaml"
FILES = {
    "Transformer Engine": "transformer-engine-*.txt",
    "FBGEMM": "fbgemm-*.txt",
    "MSCCL++": "mscclpp-*.txt",
}


def test_nearly_every_question_finds_its_entry_and_no_claim_is_wrong(kb, shared):
    for project, files in FILES.items():
        kb.ingest(sorted((shared / "samples").glob(files)), project, aliases=["mscclpp"] * ("+" in project))
    missed, wrong = [], []
    lines = [line for each in yaml.safe_load(QUESTIONS.read_text()).values() for line in each]
    for question, *words in (line.split(" | ") for line in lines):
        answer = kb.ask(question)
        if not any(each in quote.entry.text for quote in answer.quotes[:1] for each in words):
            missed += [question] * bool(words)
            wrong += [question] * (answer.verdict is Verdict.ANSWER)
    assert wrong == []
    assert len(missed) <= len(lines) // 20, missed

"""Fit the classifier of questions to paraphrases.yaml, and write knowledge/questions/classifier.tsv.

    python -m tests.bench.train_questions [--check]

With --check nothing is written: a fifth of the paraphrases is held out, and their misses are listed.
"""

import datetime as dt
import random
import re
import sys
from collections import Counter
from pathlib import Path

import numpy as np
import yaml

from knowledge.index import Index
from knowledge.questions.classifier import Label, family_of
from knowledge.questions.parser import Slots
from knowledge.store.database import Database
from knowledge.types import Document, ReleaseNotes

PARAPHRASES = Path(__file__).with_name("paraphrases.yaml")
WEIGHTS = Path(__file__).parents[2] / "knowledge/questions/classifier.tsv"
LABELS = list(Label)
DRAWS = 70  # questions from each paraphrase
RAREST_FEATURE = 8
STEPS, RATE, DECAY, SPARSITY = 150, 0.15, 2e-5, 1e-5
DROPOUT = 0.2  # of the features at each step, so that no label rests on one wording
SMALLEST_WEIGHT = 0.12
HEADER = """\
# Written by `python -m tests.bench.train_questions`. What speaks for each kind of question, or against.
# A bare word is a class in lexicon.yaml, and a 'quoted' one is that very word. <p> is a project,
# <v> a version, and <w> the subject's own words. ^ and $ are a clause's ends, _ is any one word, and & joins
# two conditions.
"""


def expand(template, fillers, chance):
    while found := re.search(r"\{(\w+)\}", template):
        filler = chance.choice(fillers[found[1]]).replace("(", "\1").replace(")", "\2")
        template = template[: found.start()] + filler + template[found.end() :]
    while found := re.search(r"\(([^()]*)\)", template):
        template = template[: found.start()] + chance.choice(found[1].split("|")) + template[found.end() :]
    return " ".join(template.replace("\1", "(").replace("\2", ")").split())


def roughen(question, label, fillers, chance):
    """As people type: with a reason before or after it, and now and then a word more or less."""
    if label in (Label.THANKS, Label.HELP):
        return question
    words = question.split()
    if len(words) > 5 and chance.random() < 0.15:
        small = [place for place, word in enumerate(words) if word in ("is", "are", "do", "does", "we", "of")]
        if small:
            del words[chance.choice(small)]
    if len(words) > 4 and chance.random() < 0.08:
        words.insert(chance.randrange(len(words)), "blimming")
    if chance.random() < 0.2:
        words.insert(0, chance.choice(fillers["opening"]))
    if chance.random() < 0.1:
        words.append(chance.choice(fillers["closing"]))
    return " ".join(words)


def examples(draws, chance):
    """(the paraphrase's number, a question drawn from it, its label, its features)"""
    data = yaml.safe_load(PARAPHRASES.read_text(encoding="utf-8"))
    index = Index(Database(None), None)
    releases = tuple(map(ReleaseNotes, ("1.26.18", "2.6", "2.6.1", "2.7.0", "2.8", "3.0.0")))
    for name in ("Kiln", "Loom", "Potter Wheel"):
        index.store(index.projects.add(name), [Document(name, releases)], history=True, is_whole=True)
    directory = index.projects.directory()
    templates = [(Label(label), each) for label, listed in data["questions"].items() for each in listed]
    for number, (label, template) in enumerate(templates):
        for _ in range(draws):
            question = roughen(expand(template, data["fillers"], chance), label, data["fillers"], chance)
            yield (
                number,
                question,
                label,
                Slots.of(question, directory, index, dt.date(2031, 9, 17)).features,
            )


def fit(rows):
    """Multinomial logistic regression by Adam, with a pull towards few and small weights."""
    counts = Counter(feature for *_, features in rows for feature in features)
    names = sorted(name for name, count in counts.items() if count >= RAREST_FEATURE)
    columns = {name: column for column, name in enumerate(names)}
    pairs = [
        (row, columns[f]) for row, (*_, features) in enumerate(rows) for f in sorted(features) if f in columns
    ]
    at_row, at_column = np.array(pairs).T
    truth = np.eye(len(LABELS))[[LABELS.index(label) for _, _, label, _ in rows]].T
    weights = np.zeros((len(LABELS), len(names)))
    mean, variance, chance = np.zeros_like(weights), np.zeros_like(weights), np.random.default_rng(0)
    for step in range(1, STEPS + 1):
        kept = chance.random(len(pairs)) > DROPOUT
        row, column = at_row[kept], at_column[kept]
        scores = np.array([np.bincount(row, each[column], len(rows)) for each in weights]) / (1 - DROPOUT)
        odds = np.exp(scores - scores.max(axis=0))
        errors = (odds / odds.sum(axis=0) - truth) / len(rows)
        slope = np.array([np.bincount(column, each[row], len(names)) for each in errors])
        slope += DECAY * weights + SPARSITY * np.sign(weights)
        mean, variance = 0.9 * mean + 0.1 * slope, 0.99 * variance + 0.01 * slope**2
        rate = RATE * (1 - step / (STEPS + 1))
        weights -= rate * (mean / (1 - 0.9**step)) / (np.sqrt(variance / (1 - 0.99**step)) + 1e-4)
    return {
        label: {names[i]: round(each[i], 2) for i in np.argsort(-each) if abs(each[i]) >= SMALLEST_WEIGHT}
        for label, each in zip(LABELS, weights, strict=True)
    }


def check(rows):
    weights = fit([row for row in rows if row[0] % 5])
    held_out = [row for row in rows if not row[0] % 5]
    misses, far = {}, 0
    for number, question, label, features in held_out:
        got = max(LABELS, key=lambda each: sum(weights[each].get(feature, 0) for feature in features))
        if got is not label:
            far += got not in family_of(label)
            misses.setdefault((number, label, got), []).append(question)
    for (_, label, got), questions in misses.items():
        print(f"{len(questions):3} {label} read as {got}: {questions[0]}")
    wrong = sum(map(len, misses.values()))
    print(
        f"Held out: {1 - wrong / len(held_out):.1%} right, {1 - far / len(held_out):.1%} in the right family"
    )


def write(weights):
    lines = HEADER.splitlines()
    for name in sorted(set().union(*weights.values())):
        cells = (f"{label}={features[name]}" for label, features in weights.items() if name in features)
        lines.append(f"{name}\t{' '.join(cells)}")
    WEIGHTS.write_text("\n".join(lines) + "\n", encoding="utf-8")
    print(f"{sum(map(len, weights.values())):,} weights")


if __name__ == "__main__":
    drawn = list(examples(DRAWS, random.Random(0)))
    if "--check" in sys.argv:
        check(drawn)
    else:
        write(fit(drawn))

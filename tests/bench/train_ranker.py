"""Fit the ranker and the confidence model, and score them on projects that they were not fitted to.

python -m tests.bench.train_ranker FOLDER [--notes FOLDER] [--home DIR] [--mode MODE] [--keep-ranker]
    [--baselines] [--write]
"""

import argparse
import tempfile
from collections import Counter, defaultdict
from dataclasses import asdict
from pathlib import Path
from statistics import mean

import numpy as np
import yaml

from knowledge.index import Index
from knowledge.search import ranking
from knowledge.search.embedding import Embedder
from knowledge.store.database import Database
from tests.bench.baselines import Baselines
from tests.bench.labelled import build_index, is_answer, load_cases, own_cases, small_trials, trials

WEIGHTS = Path(ranking.__file__).with_name("weights.yaml")
WEIGHTS_HEADER = "# Written by `python -m tests.bench.train_ranker`. README.md explains the names.\n"
RANKER = [
    *("bm25", "coverage", "lead_coverage", "passage_coverage", "lead_explained", "identifiers"),
    *("words_matched", "worst_miss", "opens_with_match", "length", "lead_length", "coverage_by_length"),
    *("kind_agrees", "kind_conflicts", "is_docs", "introduces", "before_seen", "just_after_seen"),
    "missed_in_lead",
]
CONFIDENCE = [
    *("bias", "score", "share", "clearance", "rivals", "coverage_margin", "lead_coverage", "is_unrivalled"),
    *("missed", "missed_in_lead", "identifiers", "unshared", "lead_explained"),
    *("kind_agrees", "cosine", "cosine_margin"),
    *("asks_added", "asks_fixed", "question_length", "question_rarity"),
]
# Claims at least this likely are right nine times in ten. A threshold searched for in the sample did worse:
# precision is nearly flat here, so one or two questions decided it.
SURE_FROM = 0.83
LIKELY_FROM = 0.55
FOLDS = 8


def fit_ranker(found, names, penalty=0.3):
    """Maximises the softmax probability of each question's right entries, by Newton's method."""
    lists = []
    for trial in found:
        right = np.array([trial.is_right(candidate) for candidate in trial.search.candidates])
        if right.any() and not trial.is_small:
            lists.append(
                (
                    np.array([[c.features[name] for name in names] for c in trial.search.candidates], float),
                    right,
                )
            )
    weights = np.zeros(len(names))
    for _ in range(12):
        gradient, curvature = penalty * weights, penalty * np.eye(len(names))
        for features, right in lists:
            scores = features @ weights
            chances = np.exp(scores - scores.max())
            chances /= chances.sum()
            centred = features - chances @ features
            gradient = gradient - (chances * right / chances[right].sum()) @ centred
            curvature = curvature + centred.T @ (centred * chances[:, None])
        step = np.linalg.solve(curvature, gradient)
        weights -= step / max(1, np.abs(step).max() / 3)  # a long first step can overshoot for good
    return rounded(names, weights)


def fit_confidence(facts, right, importance, penalty=0.5):
    """Weighted logistic regression, by Newton's method."""
    features = np.array([[fact[name] for name in CONFIDENCE] for fact in facts], float)
    penalties = np.diag([0.0 if name == "bias" else penalty for name in CONFIDENCE])
    weights = np.zeros(len(CONFIDENCE))
    for _ in range(10):
        chances = 1 / (1 + np.exp(-features @ weights))
        gradient = features.T @ (importance * (chances - right)) + penalties @ weights
        curvature = features.T @ (features * (importance * chances * (1 - chances))[:, None]) + penalties
        weights -= np.linalg.solve(curvature, gradient)
    return rounded(CONFIDENCE, weights)


def fit(found, *, with_meaning, ranker=None):
    ranker = ranker or fit_ranker(found, [*RANKER, "cosine", "name_cosine"] if with_meaning else RANKER)
    facts, right, is_open, is_small = [], [], [], []
    for trial in found:
        if ranked := ranking.rank(trial.search, ranker):
            facts.append(ranking.evidence(ranked, trial.search))
            right.append(trial.is_right(ranked[0]))
            is_open.append(trial.case["style"] == "open")
            is_small.append(trial.is_small)
    # Small indexes repeat the questions, so count for less. A false claim counts for more.
    importance = np.where(is_small, 0.3, 1) * np.where(is_open, 1.5, 1)
    confidence = fit_confidence(facts, np.array(right), importance)
    return ranking.Weights(ranker, confidence, SURE_FROM)


def rounded(names, weights):
    return {name: round(float(weight), 2) for name, weight in zip(names, weights, strict=True)}


def mark(trial, weights, marks):
    ranked = ranking.rank(trial.search, weights.ranker)
    right = [trial.is_right(candidate) for candidate in ranked[:3]] or [False]
    chance = weights.chance(ranked, trial.search)
    sure = chance >= weights.sure_from
    style = trial.case["style"]
    if trial.is_small:
        marks["small: sure"].append(sure)
    elif style == "open":
        marks["open claimed"].append(sure)
    else:
        mark_order(trial.case, right, marks)
        marks[f"{style} sure"].append(sure and right[0])
    if LIKELY_FROM <= chance < weights.sure_from and not trial.is_small:
        marks["likely is right"].append(right[0])
    if sure:
        marks["small: sure is right" if trial.is_small else "sure is right"].append(right[0])


def leave_projects_out(found, **options):
    marks = defaultdict(list)
    projects = [project for project, _ in Counter(trial.project for trial in found).most_common()]
    for left_out in (projects[fold::FOLDS] for fold in range(FOLDS)):
        weights = fit([trial for trial in found if trial.project not in left_out], **options)
        for trial in found:
            if trial.project in left_out:
                mark(trial, weights, marks)
    return summary(marks)


def summary(marks):
    return ", ".join(f"{name} {mean(values):.1%}" for name, values in sorted(marks.items()))


def mark_order(case, right, marks):
    if case["style"] != "open":
        marks[f"{case['style']} first"].append(any(right[:1]))
        marks[f"{case['style']} top3"].append(any(right[:3]))


def print_plain_baselines(index, cases):
    entries = [
        (project.name, stored.entry)
        for project in index.projects.directory().projects
        for stored in index.catalog.entries_of(index.catalog.timeline(project).by_id)
    ]
    baselines = Baselines([entry.text for _, entry in entries])
    for name, way in (("rapidfuzz scan", baselines.scan), ("plain FTS5", baselines.fts)):
        marks = defaultdict(list)
        for case in cases:
            mark_order(case, [is_answer(case, *entries[place]) for place in way(case["question"])], marks)
        print(f"{name}: {summary(marks)}")


def print_blend(found, names):
    """The same candidates, ordered by BM25 alone or by its best blend with the cosine."""
    blend, marks = fit_ranker(found, names), defaultdict(list)
    for trial in found:
        if not trial.is_small:
            mark_order(trial.case, list(map(trial.is_right, ranking.rank(trial.search, blend))), marks)
    print(f"{' and '.join(names)} alone: {summary(marks)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--notes", type=Path, help="a folder of more changelogs, for the questions here")
    parser.add_argument("--home", type=Path, help="keep the index here between runs")
    parser.add_argument("--mode", choices=("words", "meaning"), help="leave the other mode's weights alone")
    parser.add_argument("--keep-ranker", action="store_true", help="refit only the confidence model")
    parser.add_argument("--baselines", action="store_true", help="score simpler methods too")
    parser.add_argument("--write", action="store_true", help=f"replace {WEIGHTS.name}")
    arguments = parser.parse_args()
    cases, fitted = load_cases(arguments.folder), yaml.safe_load(WEIGHTS.read_text())
    with tempfile.TemporaryDirectory() as scratch:
        path = build_index(filter(None, (arguments.folder, arguments.notes)), arguments.home or Path(scratch))
        held = Index(Database(path), None).projects.directory().by_key
        own = [case for case in own_cases() if case["project"] in held]
        if arguments.baselines:
            print_plain_baselines(Index(Database(path), None), cases)
        for mode, embedder in (("words", None), ("meaning", Embedder(None))):
            if arguments.mode not in (None, mode):
                continue
            options = {
                "with_meaning": bool(embedder),
                "ranker": arguments.keep_ranker and fitted[mode]["ranker"],
            }
            index = Index(Database(path), embedder)
            found = trials(index, cases + own) + small_trials(index, cases, embedder)
            if arguments.baselines:
                print_blend(found, ["bm25", "cosine"] if embedder else ["bm25"])
            scores = leave_projects_out(found, **options)
            print(f"{mode}, on projects that were left out: {scores}")
            weights = fit(found, **options)
            fitted[mode] = asdict(weights)
    text = WEIGHTS_HEADER + yaml.safe_dump(fitted, sort_keys=False)
    if arguments.write:
        WEIGHTS.write_text(text)
    else:
        print(text)


if __name__ == "__main__":
    main()

"""The weights that are shipped fit the lexicon and the paraphrases that are in the repository."""

import random
from collections import Counter

import yaml

from knowledge.questions.classifier import Label, classify, family_of
from knowledge.text.vocabulary import data_file
from tests.bench.train_questions import PARAPHRASES, examples
from tests.questions.reading import read


def test_a_word_is_in_one_class():
    words = Counter(" ".join(data_file("questions/lexicon.yaml")["classes"].values()).split())
    assert [word for word, count in words.items() if count > 1] == []


def test_every_label_has_paraphrases():
    assert set(yaml.safe_load(PARAPHRASES.read_text(encoding="utf-8"))["questions"]) == set(Label)


def test_the_weights_read_fresh_draws_of_the_paraphrases():
    """If this fails after a change to the lexicon or the features, train the classifier again."""
    drawn = list(examples(draws=2, chance=random.Random(1)))
    misread = [
        text for _, text, label, features in drawn if classify(features, Label)[0] not in family_of(label)
    ]
    assert len(misread) < 0.02 * len(drawn), misread


def test_a_question_of_no_plain_type_is_a_guess(shelf):
    assert [
        read(shelf, each).is_guess for each in ("what's new in kiln 2.7?", "kiln when list latest old")
    ] == [False, True]

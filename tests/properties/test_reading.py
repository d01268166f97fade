"""No sure answer to a question other than the one asked."""

from tests.properties.history import PYTHONS
from tests.properties.world import is_sure

# Each would be a plain question without its {word}.
WITH_UNKNOWN_WORDS = (
    "is {name} {word} in twig {v}?",
    "does twig {v} have a {word} {name}?",
    "can we use {name} {word} on twig {v}?",
    "does {name} work with {word} in twig {v}?",
    "is {name} deprecated for {word} in twig {v}?",
    "does twig {v} support {word} Python {python}?",
    "does twig {v} run {word} on Python {python}?",
    "is {ref} {word} in twig {v}?",
    "is twig {v} {word} affected by {cve}?",
    "does twig {v} have the {word} {feature}?",
)
UNKNOWN_WORDS = ("reentrant", "thread safe", "zorbly", "offline", "sandboxed", "big-endian", "quaxing")
OPPOSITES = (
    ("does twig {v} work on Python {python}?", "does twig {v} fail on Python {python}?"),
    ("is Python {python} supported by twig {v}?", "is Python {python} unsupported by twig {v}?"),
    ("is twig {v} compatible with Python {python}?", "is twig {v} incompatible with Python {python}?"),
    ("does twig {v} run on Python {python}?", "is twig {v} broken on Python {python}?"),
    ("is {name} in twig {v}?", "is {name} missing from twig {v}?"),
    ("is {name} available in twig {v}?", "is {name} unavailable in twig {v}?"),
    ("does twig {v} have {name}?", "does twig {v} lack {name}?"),
    ("does twig {v} have the {feature}?", "is the {feature} missing from twig {v}?"),
    ("is the {fault} fixed in twig {v}?", "is twig {v} affected by the {fault}?"),
    ("is the {fault} fixed in twig {v}?", "does twig {v} still have the {fault} bug?"),
    ("is {cve} fixed in twig {v}?", "is twig {v} vulnerable to {cve}?"),
)


def slots(world):
    history, pick = world.history, world.chance.choice
    return {
        "v": pick(history.releases),
        "name": pick(history.subjects("name")),
        "python": pick(history.subjects("python")),
        "feature": pick(history.subjects("feature")),
        "fault": pick(history.subjects("fix")),
        "ref": pick(history.changes("fix")).ref,
        "cve": pick(history.changes("security")).cve,
    }


def test_an_unknown_word_never_leaves_a_yes_or_no_sure(world, faults):
    for wording in WITH_UNKNOWN_WORDS:
        for word in world.some(UNKNOWN_WORDS, 3):
            answer = world.kb.ask(wording.format(word=word, **slots(world)))
            faults.check(not is_sure(answer), answer)
    faults.assert_none(of_at_least=30)


def test_opposites_never_open_with_the_same_word(world, faults):
    for pair in OPPOSITES * 3:
        filled = slots(world)
        one, other = (world.kb.ask(wording.format(**filled)) for wording in pair)
        if is_sure(one) and is_sure(other):
            first, second = (answer.headline.split()[0].strip(",.:") for answer in (one, other))
            faults.check(first != second or first not in ("Yes", "No"), other, one.headline)
            faults.check(one.included is other.included, other, f"its opposite has {one.included}")
    faults.assert_none(of_at_least=20)


def test_a_pair_is_a_sure_yes_only_if_each_is(world, faults):
    history = world.history
    for wording, subjects in (
        ("does twig {v} have {}?", history.subjects("name")),
        ("can we use {} on twig {v}?", history.subjects("name")),
        ("does twig {v} work on Python {}?", PYTHONS),
        ("does twig {v} have {}?", [f"the {each}" for each in history.subjects("feature")]),
        ("does twig {v} have {}?", [change.ref for change in history.changes("fix")]),
        ("does twig {v} have the fix for {}?", [change.cve for change in history.changes("security")]),
        ("does twig {v} fix {}?", [f"the {each}" for each in history.subjects("fix")]),
        ("is {name} in twig {}?", history.releases),
    ) * 4:
        filled, two = slots(world), world.some(subjects, 2)
        both = world.kb.ask(wording.format(" and ".join(map(str, two)), **filled))
        each = (world.kb.ask(wording.format(one, **filled)) for one in two)
        is_yes = is_sure(both) and both.included
        faults.check(not is_yes or all(is_sure(one) and one.included for one in each), both)
    faults.assert_none(of_at_least=30)

"""Finding the words to highlight skips most of a text, and must find what reading all of it would."""

from hypothesis import given, settings
from hypothesis import strategies as st

from knowledge.text import tokenizer

PIECES = [
    *["happy", "Happiness", "dying", "hoping", "possibility", "kilns", "the", "a", "café", "窯の温度"],
    *["re-fire", "Kiln.fireAll", "to_csv", "std::vector", "C++", "doesn't", "kiln’s", "--dry-run", "--hot"],
    *["-q", "flag", "3.9", "v19.0.1", "(#12)", " ", " ", " ", "  ", "\n", "`", ", ", "/"],
]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_every_token_with_a_term_is_found(text):
    for term in set(tokenizer.terms(text)):
        tokens = [found for found in tokenizer.TOKEN.finditer(text) if term in tokenizer.terms(found[0])]
        assert tokenizer.spans_of(text, frozenset([term])) == tuple(found.span() for found in tokens)

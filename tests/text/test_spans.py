from knowledge.text import tokenizer
from knowledge.types import Entry, Kind, Quote, Release


def test_whole_tokens_with_a_wanted_term_are_found():
    text = "Kiln.fireAll no longer fires twice (#12)"
    quote = Quote(Release(1, "Kiln", "1.0"), Entry(Kind.FIXED, text), frozenset(tokenizer.terms("firing")))
    assert [text[start:end] for start, end in quote.matched] == ["Kiln.fireAll", "fires"]


def test_a_slash_joins_a_name_to_a_lone_digit():
    assert "http2" in tokenizer.words("HTTP/2")
    assert tokenizer.words("HTTP/1.1 read/write") == ["http", "1v1", "read", "write"]

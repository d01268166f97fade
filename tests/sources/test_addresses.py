"""Only the reading of addresses: nothing here makes a request."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from knowledge import Forge, InputError
from knowledge.sources.addresses import parse_address

FORGES = [
    Forge("github", "https://api.github.com"),
    Forge("gitlab", "https://gitlab.com/api/v4"),
    Forge("github", "https://code.example.test/api/v3"),
]
HERE = Path("/nowhere")
WIDGET = "https://github.com/acme/widget"


@pytest.mark.parametrize(
    ("typed", "kind", "address"),
    [
        (" acme/widget/ ", "repository", WIDGET),
        ("github.com/acme/widget", "repository", WIDGET),
        ("<http://www.GitHub.com/acme/widget.git>", "repository", WIDGET),
        ("ssh://git@github.com/acme/widget.git", "repository", WIDGET),
        (f"{WIDGET}/releases/tag/v1.0?x=1#y", "repository", WIDGET),
        (f"{WIDGET}/releases.atom", "repository", WIDGET),
        (f"{WIDGET}/raw/refs/heads/main/NEWS", "repository", f"{WIDGET}/blob/main/NEWS"),
        (f"{WIDGET}/tree/2.x%2Fold/a%20b/", "repository", f"{WIDGET}/tree/2.x%2Fold/a%20b"),
        ("acme/three.js", "repository", "https://github.com/acme/three.js"),
        ("https://gitlab.com/a/b/c/-/releases", "repository", "https://gitlab.com/a/b/c"),
        ("https://gitlab.example.test/a/b", "repository", "https://gitlab.example.test/a/b"),
        ("https://code.example.test/a/b/tags", "repository", "https://code.example.test/a/b"),
        (f"{WIDGET}/wiki/Changes", "page", f"{WIDGET}/wiki/Changes"),
        ("https://github.com.example.test/a/b", "page", "https://github.com.example.test/a/b"),
        ("example.test/news?author=x#top", "page", "https://example.test/news?author=x"),
        ("notes/*.txt", "local", "/nowhere/notes/*.txt"),
        ("../NEWS", "local", "/NEWS"),
        ("file:///srv/a%20b", "local", "/srv/a b"),
    ],
)
def test_an_address_is_understood(typed, kind, address):
    place = parse_address(typed, FORGES, HERE)
    assert (place.kind, place.address) == (kind, address)
    assert parse_address(address, FORGES, HERE) == place


def test_an_enterprise_token_is_not_for_the_public_site():
    enterprise = Forge("github", "https://code.example.test/api/v3", "secret")
    assert parse_address(WIDGET, [enterprise], HERE).forge.token is None
    assert parse_address("acme/widget", [enterprise], HERE).forge is enterprise


@pytest.mark.parametrize(
    "typed",
    [
        "https://me:hunter2@example.test/notes",
        "https://hunter2@github.com/acme/widget",
        "me:hunter2@example.test/notes",
        "https://example.test/feed?private_token=hunter2",
        "https://example.test/feed?a=1&apiKey=hunter2",
        "ftp://me:hunter2@example.test/notes",
        "https://me:hunter2/notes",
        "a/b\nhunter2",
    ],
)
def test_a_secret_is_refused_and_not_repeated(typed):
    with pytest.raises(InputError) as refusal:
        parse_address(typed, FORGES, HERE)
    assert "hunter2" not in str(refusal.value)


PIECES = ["https://", "file://", "github.com", "gitlab.com", "git@", "blob", "-", "%2F", "é", *"/.:@[]?#*~ a"]


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(st.lists(st.sampled_from(PIECES), max_size=10).map("".join))
def test_any_address_is_placed_or_explained(typed):
    try:
        assert parse_address(typed, FORGES, HERE).address.startswith(("/", "http"))
    except InputError as error:
        assert str(error).endswith(".")

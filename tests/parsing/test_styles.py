"""Invented changelogs in the styles of real ones. Each has its expected reading in expected/."""

import gzip
import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from knowledge.parsing import parse, parse_file
from tests.parsing.reading import STYLES, described

FILES = sorted(STYLES.iterdir())
SAVED = {
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 without a mark": lambda text: text.encode("utf-16-be"),
    "gzip": lambda text: gzip.compress(text.encode()),
    "trailing spaces": lambda text: text.replace("\n", "  \n").encode(),
    "no-break spaces": lambda text: text.replace(" ", "\xa0").encode(),
    "no last line end": lambda text: text.rstrip().encode(),
}
TYPED = {
    "windows-1252": lambda text: text.encode("cp1252"),
    "tabs": lambda text: re.sub(r"(?m)^  ", "\t", text).replace("\n- ", "\n-\t").encode(),
    "stars": lambda text: re.sub(r"(?m)^( *)- ", r"\1* ", text).encode(),
    "round bullets": lambda text: re.sub(r"(?m)^( *)- ", r"\1• ", text).encode(),
    "en dashes": lambda text: text.replace("- ", "– ").encode(),
    "a title above": lambda text: ("Kiln 1.2 release notes\nExported 2031-04-01 by Ada\n\n" + text).encode(),
    "no space after hashes": lambda text: text.replace("## ", "##").encode(),
    "no blank lines after headings": lambda text: re.sub(r"(?m)^(#.*)\n\n", r"\1\n", text).encode(),
    "all indented": lambda text: re.sub(r"(?m)^", "    ", text).encode(),
    "front matter": lambda text: ("---\ntitle: Kiln 9.9\n---\n" + text).encode(),
}


def expected(path):
    return (STYLES.parent / "expected" / f"{path.stem}.txt").read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.name)
def test_style(path):
    assert described(parse_file(path)) == expected(path)


@pytest.mark.parametrize("way", SAVED)
def test_every_style_reads_the_same_however_it_is_saved(way):
    for path in FILES:
        saved = SAVED[way](path.read_text(encoding="utf-8"))
        assert described(parse(saved, path.name)) == expected(path), path.name


@pytest.mark.parametrize("way", TYPED)
def test_markdown_reads_the_same_however_it_is_typed(way):
    path = STYLES / "keep-a-changelog.md"
    assert described(parse(TYPED[way](path.read_text(encoding="utf-8")), path.name)) == expected(path)


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.name)
def test_releases_are_found_without_a_suffix_to_go_by(path):
    def titles(lines):
        return [line for line in lines if not line.startswith(" ")]

    assert titles(described(parse(path.read_bytes(), "CHANGES"))) == titles(expected(path))


def test_threads_do_not_disturb_each_other():
    with ThreadPoolExecutor(8) as pool:
        assert [described(notes) for notes in pool.map(parse_file, FILES)] == list(map(expected, FILES))

import gzip

import pytest

from knowledge.errors import InputError
from knowledge.parsing import MAX_BYTES, NoReleasesError, parse, parse_file
from knowledge.parsing.decoding import decode

REFUSED = {
    "the file is empty": lambda: b" \n",
    "no releases found": lambda: b"Dear diary,\nnothing happened.\n",
    "binary": lambda: bytes(range(256)) * 8,
    "line 2: there is a NUL byte": lambda: b"## 1.0\n- a\0b, and a good deal more\n",
    "a PDF": lambda: b"%PDF-1.7\n## 1.0\n",
    "Git LFS": lambda: b"version https://git-lfs.example.test/spec/v1\n",
    "damaged or cut short": lambda: gzip.compress(b"## 1.0\n- a\n")[:-6],
    "limit of 20 MB": lambda: gzip.compress(b" " * (MAX_BYTES + 1), 1),
    "limit of 1,000,000 lines": lambda: b"## 1.0" + b"\n" * 1_000_001,
    "line 102: nested deeper": lambda: (
        b"## 1.0\n" + b"".join(b"  " * depth + b"- a\n" for depth in range(200))
    ),
    "elements are nested deeper": lambda: b"<html>" + b"<div>" * 300,
    "nested deeper than the limit of 200": lambda: b"<html>" + b"<div>" * 100_000,
    "XML entities": lambda: b'<!DOCTYPE rss [<!ENTITY a "b">]><rss>&a;</rss>',
    "feed is cut short": lambda: b"<rss><channel><item><title>1.0</title></item><item>",
}


@pytest.mark.parametrize("cause", REFUSED)
def test_refusal_names_file_and_cause(cause):
    with pytest.raises(InputError, match=f"^NEWS.*{cause}"):
        parse(REFUSED[cause](), "NEWS")


def test_files_that_cannot_be_read(tmp_path):
    with (tmp_path / "big").open("wb") as big:
        big.truncate(MAX_BYTES + 1)
    for name, cause in (("gone", "no such file"), (".", "a folder"), ("big", "limit of 20 MB")):
        with pytest.raises(InputError, match=cause):
            parse_file(tmp_path / name)


@pytest.mark.parametrize(
    ("data", "charset"),
    [
        ("## 1.0\n- Дверь".encode("koi8-r"), "koi8-r"),
        ("## 1.0\n- Дверь\n- Вентилятор крутится".encode("cp1251"), None),
        ("## 1.0\n- Дверь".encode(), "iso-8859-1"),
        ("## 1.0\n- Дверь".encode(), "no-such-charset"),
        ('<html><meta charset="windows-1251"><h2>1.0</h2><p>Дверь'.encode("cp1251"), None),
        ("## 1.0\n- \x1b[31mДв\u202eерь\x07".encode(), None),
    ],
)
def test_charsets_and_control_characters(data, charset):
    assert parse(data, "NEWS", charset=charset).releases[0].entries[0].text == "Дверь"


@pytest.mark.parametrize(
    ("old", "code_page"),
    [("- Fixed the café door, thanks to Renée\n", "cp1252"), ("- Исправлена ошибка в двери\n", "cp1251")],
)
def test_lines_may_mix_utf8_with_a_code_page(old, code_page):
    new = "- Added a “crème brûlée” mode → faster 🎉\n" * 20
    assert decode(new.encode() + old.encode(code_page), "NEWS") == new + old


@pytest.mark.parametrize("encoding", ["cp866", "iso8859-5"])
def test_older_code_pages(encoding):
    text = "## 1.0\n- Исправлена ошибка в двери, и вентилятор снова крутится\n"
    assert decode(text.encode(encoding), "NEWS") == text


@pytest.mark.parametrize(("encoding", "line"), [("gb18030", "系统"), ("utf-16", "- 菃")])
def test_a_line_that_is_utf8_by_chance(encoding, line):
    text = f"## 1.0\n{line}\n- 修复了风扇在温度过高时不转动的问题，并且改进了门的开关。\n"
    assert decode(text.encode(encoding), "NEWS") == text


def test_rst_includes_nothing(tmp_path):
    (tmp_path / "other.txt").write_text("- secret\n")
    text = f"1.0\n===\n\n.. include:: {tmp_path / 'other.txt'}\n\n- a\n"
    assert [entry.text for entry in parse(text.encode(), "NEWS.rst").releases[0].entries] == ["a"]


@pytest.mark.parametrize("data", [b"", b"Moved to docs/changes.md\n"])
def test_notes_without_a_version_have_an_error_of_their_own(data):
    with pytest.raises(NoReleasesError) as raised:
        parse(data, "NEWS")
    assert raised.value.cause.startswith("NEWS: ")
    assert "--version" not in raised.value.cause

"""From bytes as people save them to clean text: compression, encodings, line ends, invisible characters."""

import gzip
import io
import re
import unicodedata
import zlib
from pathlib import Path

from knowledge.errors import InputError

MAX_BYTES = 20 * 1024 * 1024

_OTHER_FILES = (
    (b"%PDF-", "a PDF"),
    (b"PK\x03\x04", "a zip archive or an office document"),
    (b"{\\rtf", "rich text"),
    (b"\xfd7zXZ", "compressed with xz"),
    (b"BZh91AY", "compressed with bzip2"),
    (b"version https://git-lfs", "a Git LFS pointer"),
)
_SERVERS_DEFAULTS = ("utf-8", "ascii", "iso8859-1")
_CONTROLS = r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f]"
_INVISIBLE = r"[\x80-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff\ud800-\udfff]"
_OTHER_SPACES = r"[\xa0\u2000-\u200a\u202f\u205f\u3000]"


def read_file(path: Path) -> bytes:
    """A file's bytes, if it is within the size limit."""
    try:
        with path.open("rb") as file:
            return _within_limit(file.read(MAX_BYTES + 1), str(path))
    except FileNotFoundError:
        raise InputError(f"{path}: there is no such file.") from None
    except IsADirectoryError:
        raise InputError(f"{path}: this is a folder. Name the files in it.") from None
    except OSError as error:
        raise InputError(f"{path}: cannot be read ({error.strerror}).") from None


def decode(data: bytes, name: str, charset: str | None = None) -> str:
    data = _unzipped(_within_limit(data, name), name)
    for signature, what in _OTHER_FILES:
        if data.startswith(signature):
            raise InputError(f"{name}: this is {what}, not text. Save the notes as text, Markdown or HTML.")
    try:
        text = _text(data, charset).rstrip("\0\x1a")
    except (LookupError, UnicodeError):
        raise InputError(f"{name}: this is a binary file, or damaged text. Save it as UTF-8.") from None
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise InputError(f"{name}, line {line}: there is a NUL byte, so this is a binary or damaged file.")
    return tidy(text)


def tidy(text: str) -> str:
    """One kind of line end and of space, and nothing invisible."""
    # CR CR LF is a Windows file converted twice; CR CR is two lines of an old Mac's.
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    text = re.sub(_CONTROLS, "", re.sub(r"\x1b\[[0-9;]{0,20}m", "", text))
    if text.isascii():
        return text
    text = re.sub(_OTHER_SPACES, " ", re.sub("[\x85\u2028\u2029]", "\n", text))
    return unicodedata.normalize("NFC", re.sub(_INVISIBLE, "", text))


def _text(data: bytes, charset: str | None) -> str:
    import chardet  # slow to import, and answering a question decodes nothing

    # A server's word counts, unless it is one of the defaults that servers put on anything.
    declared = chardet.registry.lookup_encoding(charset or "")
    among = ["utf-8", "utf-8-sig", declared] if declared and declared not in _SERVERS_DEFAULTS else None
    # Years of editors leave some lines in UTF-8 and some in a code page. The former mislead a detector.
    lines = data.splitlines(keepends=True)
    is_wide = b"\0" in data  # UTF-16, which has no lines until it is decoded
    has_utf8 = not is_wide and any(_is_utf8(line) for line in lines if not line.isascii())
    sample = (has_utf8 and b"".join(line for line in lines if not _is_utf8(line))) or data
    found = chardet.detect(sample, max_bytes=MAX_BYTES, prefer_superset=True, include_encodings=among)
    encoding = found["encoding"] or ""
    if len(sample.decode(encoding)) < len(sample):  # no code page, so any likeness to UTF-8 is by chance
        return data.decode(encoding)
    return "".join(line.decode("utf-8" if _is_utf8(line) else encoding) for line in lines)


def _is_utf8(line: bytes) -> bool:
    return line.decode(errors="ignore").encode() == line


def _within_limit(data: bytes, name: str) -> bytes:
    if len(data) > MAX_BYTES:
        raise InputError(f"{name}: larger than the limit of {MAX_BYTES >> 20} MB a document. Split it.")
    return data


def _unzipped(data: bytes, name: str) -> bytes:
    if not data.startswith(b"\x1f\x8b"):
        return data
    try:
        with gzip.GzipFile(fileobj=io.BytesIO(data)) as file:
            return _within_limit(file.read(MAX_BYTES + 1), name)
    except (OSError, EOFError, zlib.error):
        raise InputError(f"{name}: the gzip file is damaged or cut short.") from None

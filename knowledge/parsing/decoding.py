"""From bytes as people save them to clean text: compression, encodings, line ends, invisible characters."""

import codecs
import contextlib
import gzip
import io
import re
import unicodedata
import zlib
from pathlib import Path

from knowledge.errors import InputError

MAX_BYTES = 20 * 1024 * 1024

# UTF-32 comes first: its little-endian mark begins with UTF-16's.
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_OTHER_FILES = (
    (b"%PDF-", "a PDF"),
    (b"PK\x03\x04", "a zip archive or an office document"),
    (b"{\\rtf", "rich text"),
    (b"\xfd7zXZ", "compressed with xz"),
    (b"BZh91AY", "compressed with bzip2"),
    (b"version https://git-lfs", "a Git LFS pointer"),
)
# <?xml encoding="koi8-r"?> or <meta charset="koi8-r">.
_DECLARED_CHARSET = rb"""<(?:\?xml|meta)[^<>]{0,200}?(?:encoding|charset)=["']?([\w-]{1,30})"""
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
    text = _characters(data, name, charset).rstrip("\0\x1a")
    sample = text[:8192]
    if len(re.findall(r"[\x00-\x08\x0e-\x1a]", sample)) > 2 + len(sample) // 50:
        raise InputError(f"{name}: this is a binary file, not text.")
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise InputError(f"{name}, line {line}: there is a NUL byte, so this is a binary or damaged file.")
    return tidy(text)


def tidy(text: str) -> str:
    """One kind of line end and of space, and nothing invisible."""
    text = re.sub(r"\r\r?\n?", _line_ends, text) if "\r" in text else text
    text = re.sub(_CONTROLS, "", re.sub(r"\x1b\[[0-9;]{0,20}m", "", text))
    if text.isascii():
        return text
    return unicodedata.normalize(
        "NFC", re.sub(r"[\x80-\xad\u2000-\u2069\u3000\ud800-\udfff\ufeff]+", _visible, text)
    )


def _visible(found: re.Match[str]) -> str:
    text = re.sub(_OTHER_SPACES, " ", re.sub("[\x85\u2028\u2029]", "\n", found[0]))
    return re.sub(_INVISIBLE, "", text)


def _line_ends(found: re.Match[str]) -> str:
    # CR CR LF is a Windows file converted twice; CR CR is two lines of an old Mac's.
    return "\n\n" if found[0] == "\r\r" else "\n"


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


def _characters(data: bytes, name: str, charset: str | None) -> str:
    if wide := _wide_encoding(data):
        try:
            return data.decode(wide)
        except UnicodeDecodeError:
            raise InputError(f"{name}: this is a binary file, or {wide.upper()} text cut short.") from None
    # Servers often mislabel UTF-8, and text in another encoding is next to never valid UTF-8.
    declared = re.search(_DECLARED_CHARSET, data[:2048], re.I)
    for encoding in ("utf-8", charset, declared and declared[1].decode()):
        if encoding and not re.fullmatch(r"iso.?8859.?1|latin.?1", encoding, re.I):
            with contextlib.suppress(LookupError, ValueError):
                return data.decode(encoding)
    return _western(data, name)


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return encoding
    even, odd = data[0:512:2], data[1:512:2]
    for high, low, encoding in ((odd, even, "utf-16-le"), (even, odd, "utf-16-be")):
        if high.count(0) > max(2, len(high) / 8, 10 * low.count(0)):
            return encoding
    return None


def _western(data: bytes, name: str) -> str:
    """Windows-1252, or an old file to which people have added in both that and UTF-8."""
    text = data.decode("utf-8", "surrogateescape")
    # Western words have an accent here and there. Whole words of such bytes are another script.
    foreign = sum(map(len, re.findall(r"[\udc80-\udcff]{4,}", text)))
    if foreign > max(8, len(text) // 50) and b"\0" not in data:
        raise InputError(f"{name}: this is binary, or text in an unknown encoding. Save it as UTF-8.")
    return text.translate(
        {0xDC00 + byte: bytes([byte]).decode("cp1252", "ignore") for byte in range(128, 256)}
    )

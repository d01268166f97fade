"""Release notes in any markup, read into releases and entries."""

from knowledge.parsing.decoding import MAX_BYTES, read_file

__all__ = ["MAX_BYTES", "REVISION", "read_file"]

REVISION = 1

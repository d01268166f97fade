"""Checks that parsing stays linear on hostile input: python -m tests.bench.long_lines

Each shape is read at two sizes, four times apart, in every markup. Linear work takes about four times as long
on the larger, and quadratic work sixteen. Exits 1 if any shape takes more than nine times as long.
"""

import contextlib
import sys
import time

from knowledge.errors import InputError
from knowledge.parsing import parse

SIZE = 20_000
WORST_GROWTH = 9
NOISE_SECONDS = 0.05

RUNS = (
    *"`*_[(<#@-=1.: \\{|&>~",
    *(
        "[a](",
        "![",
        "[a]",
        "``a",
        "** a",
        "<a ",
        "<!--",
        "1.",
        "a/",
        "#1, ",
        "@a, ",
        "Ada Quill, ",
        "By Ada ",
    ),
    *(
        "http://a/",
        ":a:`",
        "`a <",
        "`a`_ ",
        "a: ",
        "[a] ",
        "from 1.0 ",
        "2031-",
        "May ",
        "a. ",
        "(a) ",
        "{a}`",
        "新",
        "~~a ",
        "<del>",
        "a | ",
        "See the changelog. ",
        "We are pleased to ",
        "pip install ",
        "colour #123 ",
        "[a](b) ",
        "xx-",
    ),
)
LINES = (
    *(
        "```\n",
        "```a\n",
        "  ```a\n",
        "~~~\n",
        "<!--\n",
        "a\n",
        "- a\n",
        "  - a\n",
        "a:\n\n",
        "a::\n\n",
        "# a\n",
    ),
    *(
        "## 1.0\n",
        "1.0\n",
        "1.0 (2031-01-02)\n- a\n",
        "2031-01-02\n",
        "----\n",
        ".. a::\n",
        "It a.\n\n",
        "<p>a",
        "<b>",
        "<table>\n",
        "<table><tr><td>Beta</td></tr></table>\n",
        "<table><tr><td>Beta",
        "a | b\n- | -\n\n",
        "| a |\n",
        "!!! note\n",
        "```{note}\n",
        ".. seealso::\n",
        "== ==\na  b\n",
        "### It is a\n\nb\n\n",
        "#### Example\n",
        "**a b**\n\n- c\n\n",
        "These are removed:\n\n- a b c\n\n",
        "See the changelog.\n\n",
        "(#1)\n\n",
        "```\na\n```\n",
    ),
)
FRAMES = ("## 1.0\n\n- {}a\n", "## 1.0\n\n{}a\n", "## 1.0 {}a\n- b\n", "March 2031: {}a\n")
NAMES = ("notes.md", "notes.rst", "notes.adoc", "NEWS", "notes.Rd", "notes.pod", "notes.html")


def seconds(text, name):
    if name.endswith(".html"):
        text = "<html><h2>1.0</h2>" + text
    start = time.process_time()
    with contextlib.suppress(InputError):
        parse(text.encode(), name)
    return time.process_time() - start


def growth(frame, unit, name):
    def at(size):
        return seconds(frame.format(unit * (size // len(unit))), name)

    large = at(4 * SIZE)
    return large / min(at(SIZE), at(SIZE)) if large > NOISE_SECONDS else 0


def main(names):
    shapes = [(frame, unit) for unit in RUNS for frame in FRAMES] + [("## 1.0\n\n{}", unit) for unit in LINES]
    failures = 0
    for name in names:
        seconds("## 1.0 - 9 March 2031\n- a by @b", name)  # compiles the patterns
        for frame, unit in shapes:
            # A shape must fail twice, since one pause of the machine looks the same.
            if all(growth(frame, unit, name) > WORST_GROWTH for _ in range(2)):
                failures += 1
                print(f"{name}: {unit!r} repeated in {frame!r} is not linear")
    print(f"{failures} of {len(shapes) * len(names)} shapes grow more than {WORST_GROWTH} times")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:] or NAMES))

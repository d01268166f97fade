"""`relbot diff`: the review of a changed lock file, as Markdown for a pull request or as JSON."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import click

from bot import markdown, serialize
from bot.asking import Answerer
from bot.cli.progress import showing_progress
from bot.cli.terminal import json_option, printable, say_json
from bot.excerpts import excerpt, is_whole
from bot.text import first_of
from knowledge import Advisory, PlanItem, Quote, Review, Reviewed, series

LONGEST_COMMENT = 65_536  # characters, on GitHub
_LONGEST_ENTRY = 300
_MOST_HINTS = 8
_MOST_USES = 3  # for one entry
# Each is tried until one fits: how many items a list has, how many packages have a section, and a name.
_DETAIL = (
    (20, 1000, 1000),
    (8, 1000, 1000),
    (3, 1000, 500),
    (3, 40, 200),
    (0, 100, 100),
    (0, 25, 20),
    (0, 5, 3),
)


@click.command()
@click.argument("paths", metavar="OLD NEW", nargs=-1, type=click.Path(path_type=Path))
@click.option("--git", "base", metavar="BASE", help="Compare the working tree, or a PATH, with this commit.")
@click.option("--code", metavar="DIR", type=click.Path(path_type=Path), help="Put first what this code uses.")
@json_option
def diff(paths: tuple[Path, ...], base: str | None, code: Path | None, as_json: bool) -> None:
    """Review the packages that moved between two lock files or folders, the riskiest first.

    It fetches the notes and advisories that it lacks, and stores nothing.
    """
    if len(paths) not in ((0, 1) if base else (2,)):
        raise click.UsageError("Give OLD and NEW, or --git BASE with at most one PATH.")
    old, new = base or paths[0], (Path(), *paths)[-1]
    with Answerer.opened() as answerer, showing_progress() as progress:
        review = answerer.reviewer.compare(old, new, code=code, progress=progress)
    if as_json:
        say_json(serialize.to_json(serialize.Review, review))
    else:
        click.echo(comment(review))


def comment(review: Review) -> str:
    attempts = (printable("\n\n".join(_blocks(review, *detail))) for detail in _DETAIL)
    return next(each for each in attempts if len(each.encode("utf-16-le")) // 2 < LONGEST_COMMENT)


def _blocks(review: Review, items: int, sections: int, names: int) -> Iterator[str]:
    yield f"## {markdown.line(review.headline)}"
    for change in review.notable[:sections]:
        move = change.move
        marks = {"added": not move.old, "removed": not move.new, "indirect": not move.locked.direct}
        labels = ", ".join(label for label, holds in marks.items() if holds)
        yield f"### {markdown.line(change.title)}" + (labels and f" ({labels})")
        findings = "; ".join(change.findings)
        yield f"**{markdown.line(findings[0].upper() + findings[1:])}**"
        yield from filter(None, ["\n".join(_details(change, items))])
    if rest := review.notable[sections:]:
        yield f"### And {len(rest):,} more to read about"
        yield f"{_names([each.title for each in rest], names)}. `relbot diff --json` has them all."
    if review.unchecked or review.gaps:
        yield "### No all-clear"
        lines = [f"{markdown.line(why[:600])}: {_names(titles, names)}" for why, titles in review.unchecked]
        gaps = [markdown.line(gap[:600]) for gap in review.gaps]
        yield "\n".join(f"- {each}" for each in first_of(gaps + lines, names))
    if review.quiet:
        yield "### The rest"
        yield "\n".join(f"- {label}: {_names(titles, names)}" for label, titles in review.quiet)
    yield from (f"{markdown.line(remark)}." for remark in review.remarks)


def _details(change: Reviewed, most: int) -> Iterator[str]:
    used = {item.quote.entry for item in change.used if item.quote}

    def entries(quotes: Sequence[Quote] | None) -> list[str]:
        return [_entry(each) for each in quotes or () if each.entry not in used]

    fixed = [_advisory(each, each.heading) for each in change.fixed or ()]
    lists = {
        "Brings in": [_advisory(each, each.text) for each in change.introduced or ()],
        "Named in your code": list(map(_used, change.used)),
        "Breaks": entries(change.breaking),
        "May break": entries(change.may_break),
        "Still has": [_advisory(each, each.text) for each in change.remaining],
        "Fixes": fixed or entries(change.security),
    }
    for label, items in lists.items():
        if items and most:
            yield f"- {label}:"
            shown = first_of(items, min(most, _MOST_HINTS) if label == "May break" else most)
            yield from (f"  - {each}" for each in shown)
    yield from (f"- Note: {markdown.line(doubt[:600])}" for doubt in change.doubts)


def _used(item: PlanItem) -> str:
    places = series([markdown.code(f"{use.path}:{use.line}") for use in item.uses], most=_MOST_USES + 1)
    return f"{_entry(item.quote) if item.quote else markdown.line(item.title)} **At** {places}"


def _advisory(advisory: Advisory, words: str) -> str:
    return f"{markdown.link(advisory.id, advisory.url)}: {markdown.line(words[:_LONGEST_ENTRY])}"


def _entry(quote: Quote) -> str:
    entry, span = quote.entry, excerpt(quote.entry, _LONGEST_ENTRY)
    words = f"{entry.component}: " * bool(entry.component) + entry.text[slice(*span)]
    ending = "" if is_whole(entry.text, span) else " …"
    return f"{markdown.version_link(quote)}: {markdown.line(words)}{ending}"


def _names(titles: Sequence[str], most: int) -> str:
    return markdown.line(series(titles, most=most))

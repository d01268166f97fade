"""An answer as the terminal shows it."""

import sys
from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise

from bot.cli.terminal import printable, say
from bot.excerpts import excerpt
from bot.text import FROM_COMMITS, dotted
from knowledge import Answer, Origin, Quote, Verdict, main_kind

Run = tuple[str, str]  # some text, and its style in rich's words

_COLOURS = {Verdict.ANSWER: "green", Verdict.MAYBE: "yellow", Verdict.NONE: "default"}
_LONGEST_QUOTE = 700
_LONGEST_ITEM = 300


def show_answer(answer: Answer) -> None:
    dateline = f" · {answer.dateline}" if answer.dateline else ""
    _show([(answer.headline, f"bold {_COLOURS[answer.verdict]}"), (dateline, "")])
    for remark in answer.remarks[: answer.featured_remarks]:
        _show([(remark, "")], "• ", "  ")
    shown = answer.quotes[: answer.featured]
    if answer.is_listing:
        _show_list(answer, shown)
    else:
        for quote in shown:
            if answer.verdict is not Verdict.ANSWER:
                kind = main_kind(quote.entry).noun(1)
                _show([(dotted(quote.release.title, kind, quote.release.when), "bold")])
            _show_quote(quote)
    for sequel in answer.sequels:
        _show([(sequel.headline, "bold yellow")])
        _show_quote(sequel.quote)
    for remark in answer.remarks[answer.featured_remarks :]:
        _show([(remark, "dim")])
    if link := _link(answer):
        say(link, dim=True)
    for choice in answer.choices:
        _show([(choice.label, ""), (f"  ask: {choice.question}", "dim")])


def _link(answer: Answer) -> str | None:
    if answer.quotes and not answer.is_listing:
        return answer.quotes[0].entry.url or answer.quotes[0].release.url
    return answer.releases[0].url if len(answer.releases) == 1 else None


def _show_list(answer: Answer, quotes: tuple[Quote, ...]) -> None:
    several_projects = len({quote.release.project for quote in quotes}) > 1
    is_said = FROM_COMMITS in answer.headline and {each.entry.origin for each in quotes} == {Origin.COMMIT}
    for kind, group in groupby(quotes, lambda quote: main_kind(quote.entry)):
        say(f"\n{kind.heading}", bold=True)
        for quote in group:
            runs = list(_entry_runs(quote, _LONGEST_ITEM, marked=not is_said))
            runs += [(f" {quote.note}", "italic")] if quote.note else []
            if len(answer.releases) > 1:
                where = quote.release.title if several_projects else quote.release.version
                runs.append((f" ({where})", "dim"))
            _show(runs, "• ", "  ")


def _show_quote(quote: Quote) -> None:
    _show(_entry_runs(quote, _LONGEST_QUOTE), "┃ ", "┃ ")
    if quote.cited_title:
        _show([(f"Cites: {quote.cited_title}", "dim")], "  ", "  ")


def _entry_runs(quote: Quote, longest: int, *, marked: bool = True) -> Iterator[Run]:
    entry, is_commit = quote.entry, quote.entry.origin is Origin.COMMIT
    is_cut = len(entry.text) > longest or is_commit
    start, end = excerpt(entry, longest, quote.matched) if is_cut else (0, len(entry.text))
    yield f"[{entry.component}] " if entry.component else "", "cyan"
    yield "…" if start else "", ""
    edges = {start, end, *(edge for span in quote.matched for edge in span if start < edge < end)}
    for left, right in pairwise(sorted(edges)):
        yield entry.text[left:right], "bold" if any(a <= left < b for a, b in quote.matched) else ""
    yield " …" if end < len(entry.text) else "", ""
    yield f" ({FROM_COMMITS})" if is_commit and marked else "", "dim"


def _show(runs: Iterable[Run], first: str = "", later: str = "") -> None:
    """One paragraph, with a margin for its first line and one for the others."""
    if not sys.stdout.isatty():  # in a pipe, a sentence stays on one line for grep
        say(first + "".join(text for text, _ in runs).replace("\n", f"\n{later}"))
        return
    from rich.console import Console  # slow to import, and only a terminal needs it
    from rich.text import Text

    out, paragraph = Console(), Text.assemble(*((printable(text), style) for text, style in runs))
    for number, line in enumerate(paragraph.wrap(out, max(out.width - len(first), 10))):
        line.rstrip()
        out.print(Text.assemble((later if number else first, "dim"), line), soft_wrap=True)

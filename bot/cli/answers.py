"""An answer as the terminal shows it."""

from itertools import groupby

from rich.console import Console
from rich.text import Text

from bot.cli.terminal import printable
from bot.excerpts import excerpt
from bot.text import FROM_COMMITS, dotted
from knowledge import Answer, Origin, Quote, Verdict, main_kind

_COLOURS = {Verdict.ANSWER: "green", Verdict.MAYBE: "yellow", Verdict.NONE: "default"}
_LONGEST_QUOTE = 700
_LONGEST_ITEM = 300


def show_answer(answer: Answer) -> None:
    out = Console(markup=False, emoji=False, highlight=False)
    headline = Text.assemble((printable(answer.headline), f"bold {_COLOURS[answer.verdict]}"))
    out.print(headline + Text(printable(f" · {answer.dateline}") if answer.dateline else ""))
    for remark in answer.remarks[: answer.featured_remarks]:
        _hang(out, Text(printable(remark)), "• ", "  ")
    shown = answer.quotes[: answer.featured]
    if answer.is_listing:
        is_said = FROM_COMMITS in answer.headline and {each.entry.origin for each in shown} == {Origin.COMMIT}
        _show_list(out, shown, with_releases=len(answer.releases) > 1, marked=not is_said)
    else:
        for quote in shown:
            if answer.verdict is not Verdict.ANSWER:
                facts = dotted(quote.release.title, main_kind(quote.entry).noun(1), quote.release.when)
                out.print(printable(facts), style="bold")
            _show_quote(out, quote)
    for sequel in answer.sequels:
        out.print(printable(sequel.headline), style="bold yellow")
        _show_quote(out, sequel.quote)
    for remark in answer.remarks[answer.featured_remarks :]:
        out.print(printable(remark), style="dim")
    if link := _link(answer):
        out.print(printable(link), style="dim", soft_wrap=True)
    for choice in answer.choices:
        out.print(Text.assemble(printable(choice.label), (f"  ask: {printable(choice.question)}", "dim")))


def _link(answer: Answer) -> str | None:
    if answer.quotes and not answer.is_listing:
        return answer.quotes[0].entry.url or answer.quotes[0].release.url
    return answer.releases[0].url if len(answer.releases) == 1 else None


def _show_list(out: Console, quotes: tuple[Quote, ...], *, with_releases: bool, marked: bool) -> None:
    several_projects = len({quote.release.project for quote in quotes}) > 1
    for kind, group in groupby(quotes, lambda quote: main_kind(quote.entry)):
        out.print(f"\n{kind.heading}", style="bold")
        for quote in group:
            text = _entry_text(quote, _LONGEST_ITEM, marked=marked)
            text.append(printable(f" {quote.note}") if quote.note else "", style="italic")
            if with_releases:
                where = quote.release.title if several_projects else quote.release.version
                text.append(printable(f" ({where})"), style="dim")
            _hang(out, text, "• ", "  ")


def _show_quote(out: Console, quote: Quote) -> None:
    _hang(out, _entry_text(quote, _LONGEST_QUOTE), "┃ ", "┃ ")
    if quote.cited_title:
        out.print(printable(f"  Cites: {quote.cited_title}"), style="dim")


def _entry_text(quote: Quote, longest: int, *, marked: bool = True) -> Text:
    entry = quote.entry
    text = Text(printable(entry.text))
    for start, end in quote.matched:
        text.stylize("bold", start, end)
    is_commit = entry.origin is Origin.COMMIT
    if len(text) > longest or is_commit:
        start, end = excerpt(entry, longest, quote.matched)
        text = Text("…" * bool(start)) + text[start:end] + Text(" …" * (end < len(text)))
    component = printable(f"[{entry.component}] ") if entry.component else ""
    mark = f" ({FROM_COMMITS})" if is_commit and marked else ""
    return Text.assemble((component, "cyan"), text, (mark, "dim"))


def _hang(out: Console, text: Text, first: str, later: str) -> None:
    for number, line in enumerate(text.wrap(out, max(out.width - len(first), 10))):
        line.rstrip()
        out.print(Text.assemble((later if number else first, "dim"), line), soft_wrap=True)

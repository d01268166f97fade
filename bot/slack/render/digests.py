"""Several releases in one message: a digest, or the summary of a backlog."""

from collections.abc import Sequence
from itertools import islice

from bot.announce.summary import URGENT, ReleaseSummary
from bot.slack.render import blocks
from bot.slack.render.announcements import title_runs
from bot.slack.render.blocks import Block, Message, cut, line, rich, run
from bot.slack.render.entries import entry_runs
from bot.store.outbox import Style
from bot.text import counted
from knowledge import Quote, main_kind

_IN_DETAIL = 6  # releases
_PROJECTS = 15
_URGENT_SHOWN = 5
_REPLIES = 10
_GLIMPSE = 160  # characters of an entry
_TITLES = {
    Style.DAILY: "Daily digest: {}",
    Style.WEEKLY: "Weekly digest: {}",
    Style.BACKLOG: "Catching up: {}",
    Style.WATCH: "Your watches: {}",
}


def digest(style: Style, summaries: Sequence[ReleaseSummary]) -> list[Message]:
    """A few releases are told one by one. Many are summed up by project, and listed in the thread."""
    title = _TITLES[style].format(counted(len(summaries), "new release"))
    header = blocks.header(title)
    text = f"{title}. " + ", ".join(summary.release.title for summary in summaries)
    if len(summaries) <= _IN_DETAIL:
        body = [block for summary in summaries for block in _detail(summary)]
        if blocks.size(body) < blocks.BUDGET:
            return [Message(text, [header, *body])]
    footer = blocks.small_print(blocks.plain("Each release is listed in the thread"))
    return [Message(text, [header, _projects(summaries), *_urgent(summaries), *footer]), *_thread(summaries)]


def _detail(summary: ReleaseSummary) -> list[Block]:
    shown, _ = summary.split(urgent=3, highlights=2)
    return [
        rich(line(title_runs(summary)), blocks.bullets(map(_glimpse, shown[:4]))),
        *blocks.small_print(blocks.plain(summary.counts)),
    ]


def _glimpse(quote: Quote, where: str = "") -> list[Block]:
    kind = main_kind(quote.entry)
    label = (
        run(f"{kind.noun(1).capitalize()}: ", "bold")
        if kind in URGENT
        else run(f"{kind.heading}: ", "italic")
    )
    return run(where) + label + entry_runs(quote, _GLIMPSE, links=False)


def _projects(summaries: Sequence[ReleaseSummary]) -> Block:
    versions: dict[str, list[str]] = {}
    for summary in summaries:
        versions.setdefault(summary.release.project, []).append(cut(summary.release.version or "", 30))
    items = []
    for project, names in islice(versions.items(), _PROJECTS):
        listed = (
            ", ".join(names) if len(names) <= 3 else f"{len(names):,} releases, {names[0]} to {names[-1]}"
        )
        items.append(run(cut(project, 60), "bold") + run(f" · {listed}"))
    if len(versions) > _PROJECTS:
        items.append(run(f"and {counted(len(versions) - _PROJECTS, 'more project')}"))
    return rich(blocks.bullets(items))


def _urgent(summaries: Sequence[ReleaseSummary]) -> list[Block]:
    quotes = [
        quote
        for kind in URGENT
        for summary in summaries
        for quote in summary.quotes
        if main_kind(quote.entry) is kind
    ]
    items = [_glimpse(quote, f"{cut(quote.release.title, 100)} · ") for quote in quotes[:_URGENT_SHOWN]]
    if len(quotes) > _URGENT_SHOWN:
        items.append(run(f"and {len(quotes) - _URGENT_SHOWN:,} more"))
    return [rich(line(run("Needs attention", "bold")), blocks.bullets(items))] if items else []


def _thread(summaries: Sequence[ReleaseSummary]) -> list[Message]:
    lines = (
        title_runs(summary) + run(f" · {summary.counts}" if summary.counts else "") for summary in summaries
    )
    pages = list(islice(blocks.in_pages(lines), _REPLIES))
    bodies = [[rich(blocks.bullets(page))] for page in pages]
    if left := len(summaries) - sum(map(len, pages)):
        bodies[-1] += blocks.small_print(blocks.plain(f"and {counted(left, 'more release')}"))
    return [Message("The releases, one by one", body) for body in bodies]

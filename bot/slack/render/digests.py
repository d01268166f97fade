"""Several releases in one message, those that need attention first: a digest, or the summary of a backlog."""

from collections.abc import Sequence
from itertools import islice

from bot.announce.summary import URGENT, ReleaseSummary
from bot.slack.render import blocks
from bot.slack.render.announcements import pin_lines, title_runs
from bot.slack.render.blocks import Block, Message, cut, line, rich, run
from bot.slack.render.entries import origin_mark, sentence_runs
from bot.store.outbox import Style
from knowledge import Kind, Quote, counted, main_kind

_IN_DETAIL = 6  # releases
_GLIMPSES = 3  # entries of each
_PROJECTS = 15
_URGENT_SHOWN = 5
_REPLIES = 10
_TITLES = {
    Style.DAILY: "Daily digest: {}",
    Style.WEEKLY: "Weekly digest: {}",
    Style.BACKLOG: "Catching up: {}",
    Style.WATCH: "Your watches: {}",
}
_LABELS = {Kind.BREAKING: "Breaking"}


def digest(style: Style, summaries: Sequence[ReleaseSummary]) -> list[Message]:
    """A few releases are told one by one. Many are summed up by project, and listed in the thread."""
    title = _TITLES[style].format(counted(len(summaries), "new release"))
    header = blocks.header(title)
    ordered = sorted(summaries, key=lambda summary: (summary.attention, not summary.pins))
    text = f"{title}. " + ", ".join(summary.release.title for summary in ordered)
    if len(summaries) <= _IN_DETAIL:
        body = [block for summary in ordered for block in _detail(summary)]
        if blocks.size(body) < blocks.BUDGET:
            return [Message(text, [header, *body])]
    footer = blocks.small_print(blocks.plain("Each release is listed in the thread"))
    body = [header, *_urgent(ordered), _projects(summaries), *footer]
    return [Message(text, body), *_thread(ordered)]


def _detail(summary: ReleaseSummary) -> list[Block]:
    shown = [quote for section in summary.sections(2) for quote in section.quotes][:_GLIMPSES]
    share = f"Showing {len(shown)} of {len(summary.quotes):,}: " if len(shown) < len(summary.quotes) else ""
    counts = share + summary.counts if share else "" if shown else "It came without notes"
    return [
        rich(line(title_runs(summary)), blocks.bullets(_glimpse(quote, links=True) for quote in shown)),
        *blocks.small_print(blocks.plain(counts)),
        *pin_lines(summary),
    ]


def _glimpse(quote: Quote, *, links: bool) -> list[Block]:
    kind = main_kind(quote.entry)
    label = (
        "Highlight" if quote.entry.is_highlight and kind not in URGENT else _LABELS.get(kind, kind.heading)
    )
    style = "bold" if kind in URGENT else "italic"
    return run(f"{label}: ", style) + sentence_runs(quote, links=links) + origin_mark(quote)


def _projects(summaries: Sequence[ReleaseSummary]) -> Block:
    projects: dict[str, list[ReleaseSummary]] = {}
    for summary in summaries:
        projects.setdefault(summary.release.project, []).append(summary)
    ordered = sorted(projects.values(), key=lambda releases: min(each.attention for each in releases))
    items = []
    for releases in ordered[:_PROJECTS]:
        names = [cut(each.release.version or "", 30) for each in releases]
        versions = (
            ", ".join(names) if len(names) <= 3 else f"{len(names):,} releases, {names[0]} to {names[-1]}"
        )
        counts = [(kind, sum(each.tally[kind] for each in releases)) for kind in URGENT[:2]]
        pressing = "".join(f" · {count:,} {kind.noun(count)}" for kind, count in counts if count)
        items.append(run(cut(releases[0].release.project, 60), "bold") + run(f" · {versions}{pressing}"))
    if len(projects) > _PROJECTS:
        items.append(run(f"and {counted(len(projects) - _PROJECTS, 'more project')}"))
    return rich(line(run("Released", "bold")), blocks.bullets(items))


def _urgent(summaries: Sequence[ReleaseSummary]) -> list[Block]:
    """Security before what breaks. Releases take turns, so that one long list does not hide the others."""
    turns = [
        (URGENT.index(kind), turn, summary, quote)
        for summary in summaries
        for kind in URGENT
        for turn, quote in enumerate(summary.most_telling(kind, _URGENT_SHOWN))
    ]
    chosen = sorted(turns, key=lambda each: (each[1], each[0]))[:_URGENT_SHOWN]
    items = [
        run(f"{cut(summary.release.title, 100)} · ") + _glimpse(quote, links=True)
        for _, _, summary, quote in sorted(chosen, key=lambda each: each[0])
    ]
    shown = next(blocks.in_pages(items), [])
    if left := sum(summary.tally[kind] for summary in summaries for kind in URGENT) - len(shown):
        shown.append(run(f"and {left:,} more"))
    return [rich(line(run("Needs attention", "bold")), blocks.bullets(shown))] if shown else []


def _thread(summaries: Sequence[ReleaseSummary]) -> list[Message]:
    lines = (
        title_runs(summary)
        + run("".join(f" · {cut(each, 200)}" for each in (summary.counts, *summary.pins[:3]) if each))
        for summary in summaries
    )
    pages = list(islice(blocks.in_pages(lines), _REPLIES))
    bodies = [[rich(blocks.bullets(page))] for page in pages]
    if left := len(summaries) - sum(map(len, pages)):
        bodies[-1] += blocks.small_print(blocks.plain(f"and {counted(left, 'more release')}"))
    return [Message("The releases, one by one", body) for body in bodies]

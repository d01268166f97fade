"""Several releases in one message, those that need attention first: a digest, or the summary of a backlog."""

from collections.abc import Sequence

from bot.announce.summary import HIGHLIGHTS, URGENT, ReleaseSummary, heading_of
from bot.slack.render import blocks
from bot.slack.render.announcements import pin_lines, title_runs
from bot.slack.render.blocks import Block, Message, cut, line, rich, run, titled
from bot.slack.render.entries import origin_mark, sentence_runs
from bot.store.outbox import Style
from bot.text import dotted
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
_LABELS = {Kind.BREAKING.heading: "Breaking", HIGHLIGHTS: "Highlight"}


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
    footer = blocks.note("Each release is listed in the thread")
    replies = blocks.thread(list(map(_one_line, ordered)), _REPLIES, "The releases, one by one", "")
    return [Message(text, [header, *_urgent(ordered), _projects(summaries), *footer]), *replies]


def _one_line(summary: ReleaseSummary) -> list[Block]:
    facts = dotted(*(cut(each, 200) for each in (summary.counts, *summary.pins[:3])))
    return title_runs(summary) + run(facts and f" · {facts}")


def _detail(summary: ReleaseSummary) -> list[Block]:
    shown = [quote for section in summary.sections(2) for quote in section.quotes][:_GLIMPSES]
    share = f"Showing {len(shown)} of {len(summary.quotes):,}: " if len(shown) < len(summary.quotes) else ""
    counts = share + summary.counts if share else "" if shown else "It came without notes"
    listing = rich(line(title_runs(summary)), blocks.bullets(map(_glimpse, shown)))
    return [listing, *blocks.note(counts), *pin_lines(summary)]


def _glimpse(quote: Quote) -> list[Block]:
    heading, style = heading_of(quote), "bold" if main_kind(quote.entry) in URGENT else "italic"
    return run(f"{_LABELS.get(heading, heading)}: ", style) + sentence_runs(quote) + origin_mark(quote)


def _projects(summaries: Sequence[ReleaseSummary]) -> Block:
    projects: dict[str, list[ReleaseSummary]] = {}
    for summary in summaries:
        projects.setdefault(summary.release.project, []).append(summary)
    ordered = sorted(projects.values(), key=lambda releases: min(each.attention for each in releases))
    items = []
    for releases in ordered[:_PROJECTS]:
        names = [cut(each.release.version or "", 30) for each in releases]
        versions = f"{len(names):,} releases, {names[0]} to {names[-1]}" if names[3:] else ", ".join(names)
        counts = [(kind, sum(each.tally[kind] for each in releases)) for kind in URGENT[:2]]
        pressing = "".join(f" · {count:,} {kind.noun(count)}" for kind, count in counts if count)
        items.append(run(cut(releases[0].release.project, 60), "bold") + run(f" · {versions}{pressing}"))
    if len(projects) > _PROJECTS:
        items.append(run(f"and {counted(len(projects) - _PROJECTS, 'more project')}"))
    return titled("Released", items)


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
        run(f"{cut(summary.release.title, 100)} · ") + _glimpse(quote)
        for _, _, summary, quote in sorted(chosen, key=lambda each: each[0])
    ]
    shown = next(blocks.in_pages(items), [])
    if left := sum(summary.tally[kind] for summary in summaries for kind in URGENT) - len(shown):
        shown.append(run(f"and {left:,} more"))
    return [titled("Needs attention", shown)] if shown else []

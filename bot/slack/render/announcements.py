"""One release as a short post, with the rest of its notes in the thread."""

from collections.abc import Iterator, Sequence
from itertools import islice

from bot.announce.summary import ReleaseSummary
from bot.slack.render import blocks
from bot.slack.render.blocks import Block, Message, cut, line, rich, run
from bot.slack.render.entries import BRIEF, by_kind, entry_runs, release_runs
from knowledge import Kind, Quote, main_kind

REPLIES = 3
_ALL_AT_ONCE = 7  # so few entries need no thread
_IN_THREAD = 600  # characters of an entry


def release_post(summary: ReleaseSummary) -> list[Message]:
    """The post, then its replies."""
    few = len(summary.quotes) <= _ALL_AT_ONCE
    shown, rest = (list(summary.quotes), []) if few else summary.split(urgent=5, highlights=4)
    remarks = [
        f"{len(rest):,} more in the thread" if rest else "",
        summary.selection and f"Only {summary.selection}",
    ]
    if not summary.quotes and not summary.selection:
        remarks.append("It came without notes")
    body = [
        rich(line(title_runs(summary))),
        *blocks.small_print(blocks.plain(summary.counts)),
        *listed(shown),
        *_footer(summary, " · ".join(filter(None, remarks))),
    ]
    text = " · ".join(filter(None, [summary.release.title, *summary.status, summary.counts]))
    return [Message(text, body), *_thread(summary, rest)]


def watch_post(summary: ReleaseSummary) -> list[Message]:
    shown = summary.quotes[:5]
    title = title_runs(summary, f" mentions {cut(summary.selection, 450)}")
    remark = f"and {len(summary.quotes) - len(shown):,} more" if len(summary.quotes) > len(shown) else ""
    body = [rich(line(title)), *listed(shown), *_footer(summary, remark)]
    return [Message(f"{summary.release.title} mentions {summary.selection}", body)]


def title_runs(summary: ReleaseSummary, after: str = "") -> list[Block]:
    release = summary.release
    title = release_runs(release, "bold", *(["strike"] if release.yanked else [])) + run(after)
    for fact in summary.status:
        title += run(" · ") + (run("⚠️ yanked", "bold") if fact == "yanked" else run(fact))
    return title


def listed(quotes: Sequence[Quote]) -> list[Block]:
    def lists(*, links: bool) -> Block:
        return rich(
            *by_kind([(main_kind(quote.entry), entry_runs(quote, BRIEF, links=links)) for quote in quotes])
        )

    linked = lists(links=True)
    return [linked if blocks.size(linked) < blocks.BUDGET - 2000 else lists(links=False)] if quotes else []


def _footer(summary: ReleaseSummary, remark: str) -> list[Block]:
    return blocks.small_print(blocks.plain(remark, 500), blocks.link("Release notes", summary.release.url))


def _thread(summary: ReleaseSummary, quotes: Sequence[Quote]) -> list[Message]:
    pages = list(islice(blocks.in_pages(entry_runs(quote, _IN_THREAD) for quote in quotes), REPLIES))
    kinds: Iterator[Kind] = (main_kind(quote.entry) for quote in quotes)
    bodies = [[rich(*by_kind([(next(kinds), runs) for runs in page]))] for page in pages]
    left = len(quotes) - sum(map(len, pages))
    if bodies:
        ask = (
            ""
            if blocks.web_address(summary.release.url)
            else f". Ask me: what's new in {summary.release.title}?"
        )
        bodies[-1] += _footer(summary, f"and {left:,} more{ask}" if left else "")
    return [Message(f"More from {summary.release.title}", body) for body in bodies]

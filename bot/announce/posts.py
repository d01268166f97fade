"""One release as a short post, with the rest of its notes in the thread."""

from collections.abc import Iterator, Sequence
from itertools import islice

from bot.announce.stories import Story
from bot.slack import blocks
from bot.slack.blocks import Block, Message, cut, line, rich, run
from bot.slack.entries import BRIEF, by_kind, entry_runs, release_runs
from knowledge import Kind, Quote

REPLIES = 3
_ALL_AT_ONCE = 7  # so few entries need no thread
_IN_THREAD = 600  # characters of an entry


def release_post(story: Story) -> list[Message]:
    """The post, then its replies."""
    few = len(story.quotes) <= _ALL_AT_ONCE
    shown, rest = (list(story.quotes), []) if few else story.split(urgent=5, highlights=4)
    remarks = [
        f"{len(rest):,} more in the thread" if rest else "",
        story.selection and f"Only {story.selection}",
    ]
    if not story.quotes and not story.selection:
        remarks.append("It came without notes")
    body = [
        rich(line(title_runs(story))),
        *blocks.small_print(blocks.plain(story.counts)),
        *listed(shown),
        *_footer(story, " · ".join(filter(None, remarks))),
    ]
    text = " · ".join(filter(None, [story.release.title, *story.status, story.counts]))
    return [Message(text, body), *_thread(story, rest)]


def watch_post(story: Story) -> list[Message]:
    shown = story.quotes[:5]
    title = title_runs(story, f" mentions {cut(story.selection, 450)}")
    remark = f"and {len(story.quotes) - len(shown):,} more" if len(story.quotes) > len(shown) else ""
    body = [rich(line(title)), *listed(shown), *_footer(story, remark)]
    return [Message(f"{story.release.title} mentions {story.selection}", body)]


def title_runs(story: Story, after: str = "") -> list[Block]:
    release = story.release
    title = release_runs(release, "bold", *(["strike"] if release.yanked else [])) + run(after)
    for fact in story.status:
        title += run(" · ") + (run("⚠️ yanked", "bold") if fact == "yanked" else run(fact))
    return title


def listed(quotes: Sequence[Quote]) -> list[Block]:
    def lists(*, links: bool) -> Block:
        return rich(*by_kind([(quote.entry.kind, entry_runs(quote, BRIEF, links=links)) for quote in quotes]))

    linked = lists(links=True)
    return [linked if blocks.size(linked) < blocks.BUDGET - 2000 else lists(links=False)] if quotes else []


def _footer(story: Story, remark: str) -> list[Block]:
    return blocks.small_print(blocks.plain(remark, 500), blocks.link("Release notes", story.release.url))


def _thread(story: Story, quotes: Sequence[Quote]) -> list[Message]:
    pages = list(islice(blocks.in_pages(entry_runs(quote, _IN_THREAD) for quote in quotes), REPLIES))
    kinds: Iterator[Kind] = (quote.entry.kind for quote in quotes)
    bodies = [[rich(*by_kind([(next(kinds), runs) for runs in page]))] for page in pages]
    left = len(quotes) - sum(map(len, pages))
    if bodies:
        ask = (
            "" if blocks.web_address(story.release.url) else f". Ask me: what's new in {story.release.title}?"
        )
        bodies[-1] += _footer(story, f"and {left:,} more{ask}" if left else "")
    return [Message(f"More from {story.release.title}", body) for body in bodies]

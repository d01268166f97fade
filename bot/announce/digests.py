"""Several releases in one message: a digest, or the summary of a backlog."""

from collections.abc import Sequence
from itertools import islice

from bot.announce.outbox import Style
from bot.announce.posts import title_runs
from bot.announce.stories import URGENT, Story
from bot.conversation import counted
from bot.slack import blocks
from bot.slack.blocks import Block, Message, cut, line, rich, run
from bot.slack.entries import entry_runs
from knowledge import Quote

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


def digest(style: Style, stories: Sequence[Story]) -> list[Message]:
    """A few releases are told one by one. Many are summed up by project, and listed in the thread."""
    title = _TITLES[style].format(counted(len(stories), "new release"))
    header = blocks.header(title)
    text = f"{title}. " + ", ".join(story.release.title for story in stories)
    if len(stories) <= _IN_DETAIL:
        body = [block for story in stories for block in _detail(story)]
        if blocks.size(body) < blocks.BUDGET:
            return [Message(text, [header, *body])]
    footer = blocks.small_print(blocks.plain("Each release is listed in the thread"))
    return [Message(text, [header, _projects(stories), *_urgent(stories), *footer]), *_thread(stories)]


def _detail(story: Story) -> list[Block]:
    shown, _ = story.split(urgent=3, highlights=2)
    return [
        rich(line(title_runs(story)), blocks.bullets(map(_glimpse, shown[:4]))),
        *blocks.small_print(blocks.plain(story.counts)),
    ]


def _glimpse(quote: Quote, where: str = "") -> list[Block]:
    kind = quote.entry.kind
    label = (
        run(f"{kind.noun(1).capitalize()}: ", "bold")
        if kind in URGENT
        else run(f"{kind.heading}: ", "italic")
    )
    return run(where) + label + entry_runs(quote, _GLIMPSE, links=False)


def _projects(stories: Sequence[Story]) -> Block:
    versions: dict[str, list[str]] = {}
    for story in stories:
        versions.setdefault(story.release.project, []).append(cut(story.release.version or "", 30))
    items = []
    for project, names in islice(versions.items(), _PROJECTS):
        summary = (
            ", ".join(names) if len(names) <= 3 else f"{len(names):,} releases, {names[0]} to {names[-1]}"
        )
        items.append(run(cut(project, 60), "bold") + run(f" · {summary}"))
    if len(versions) > _PROJECTS:
        items.append(run(f"and {counted(len(versions) - _PROJECTS, 'more project')}"))
    return rich(blocks.bullets(items))


def _urgent(stories: Sequence[Story]) -> list[Block]:
    quotes = [
        quote for kind in URGENT for story in stories for quote in story.quotes if quote.entry.kind is kind
    ]
    items = [_glimpse(quote, f"{cut(quote.release.title, 100)} · ") for quote in quotes[:_URGENT_SHOWN]]
    if len(quotes) > _URGENT_SHOWN:
        items.append(run(f"and {len(quotes) - _URGENT_SHOWN:,} more"))
    return [rich(line(run("Needs attention", "bold")), blocks.bullets(items))] if items else []


def _thread(stories: Sequence[Story]) -> list[Message]:
    lines = (title_runs(story) + run(f" · {story.counts}" if story.counts else "") for story in stories)
    pages = list(islice(blocks.in_pages(lines), _REPLIES))
    bodies = [[rich(blocks.bullets(page))] for page in pages]
    if left := len(stories) - sum(map(len, pages)):
        bodies[-1] += blocks.small_print(blocks.plain(f"and {counted(left, 'more release')}"))
    return [Message("The releases, one by one", body) for body in bodies]

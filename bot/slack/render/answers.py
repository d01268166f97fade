"""Answers and notices as Slack messages."""

import json
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from bot.chat.types import Answered, Notice, Reply
from bot.slack.render import blocks
from bot.slack.render.blocks import Block, Message, button, cut, line, quotation, rich, run
from bot.slack.render.entries import BRIEF, by_kind, entry_runs, release_runs, text_runs
from knowledge import Answer, Choice, Quote, Verdict, main_kind

_LISTED = 12  # entries on a page of a listing
_MATCHES = 5  # entries on a page of a search
_FULL = 700  # characters of the entry that answers
_CHOICES = 12
_LONGEST_CHOICE = 500  # characters that a button carries


@dataclass(frozen=True)
class View:
    page: int = 0
    shareable: bool = False  # only its asker can see it
    shared_by: str | None = None


def render(reply: Reply, view: View) -> Message:
    return _notice(reply) if isinstance(reply, Notice) else _answer(reply, view)


def _notice(notice: Notice) -> Message:
    items: list[list[Block]] = []
    for item in notice.items:
        if blocks.size(items) > blocks.BUDGET / 2:
            items.append(run(f"and {len(notice.items) - len(items):,} more"))
            break
        items.append(text_runs(cut(item, 300)))
    buttons = [button(each.label, "say", each.command) for each in notice.buttons]
    body = rich(line(text_runs(cut(notice.text, 1000))), blocks.bullets(items))
    return Message(
        "\n".join([notice.text, *notice.items]),
        [body, *blocks.small_print(blocks.plain(notice.remark)), *blocks.actions(buttons)],
    )


def _answer(reply: Answered, view: View) -> Message:
    answer = reply.answer
    pages = _pages(answer)
    page = min(view.page, len(pages) - 1)  # the notes may have changed since the button was made
    shown = [answer.quotes[at] for at in pages[page]]
    choices = () if page else answer.choices[:_CHOICES]
    footer = [
        *_small_print(answer, pages[page], page),
        *blocks.actions([_choice_button(each, reply.exchange) for each in choices]),
        *blocks.actions(_buttons(reply, view, page, len(pages))),
    ]
    body = _body(answer, shown, page, links=True)
    if blocks.size(body + footer) > blocks.BUDGET:
        body = _body(answer, shown, page, links=False)
    if view.shared_by:
        asker = blocks.mrkdwn(f"<@{view.shared_by}> asked:")
        body = blocks.small_print(asker, blocks.plain(answer.question, 300)) + body
    elif reply.shows_question:
        body = blocks.small_print(blocks.plain(f"Looked up: {answer.question}", 300)) + body
    sequels = [sequel.headline for sequel in answer.sequels]
    summary = [answer.headline, *sequels, *(quote.entry.text for quote in shown[:1])]
    return Message("\n".join(summary), body + footer)


def _pages(answer: Answer) -> list[range]:
    size, total = _LISTED if answer.is_listing else _MATCHES, len(answer.quotes)
    first = min(answer.featured, size, total)
    return [range(first), *(range(start, min(start + size, total)) for start in range(first, total, size))]


def _body(answer: Answer, shown: Sequence[Quote], page: int, *, links: bool) -> list[Block]:
    if page and not answer.is_listing:
        heading = run("Other matches", "bold") + run(f" · {cut(answer.question, 150)}")
        return [rich(line(heading)), *(_match(quote, links=links) for quote in shown)]
    dateline = run(f" · {cut(answer.dateline, 150)}") if answer.dateline else []
    headline = line(run(cut(answer.headline, 400), "bold") + dateline)
    if answer.is_listing:  # a header sets it apart from the kinds' headings
        fits = shown and len(answer.headline) <= blocks.LONGEST_HEADER
        title = [
            blocks.header(answer.headline),
            *blocks.small_print(blocks.plain(answer.dateline or "", 150)),
        ]
        body = [*(title if fits else [rich(headline)]), *_listing(answer, shown, links=links)]
    elif answer.verdict is Verdict.ANSWER and shown:
        others = [_match(quote, links=links) for quote in shown[1:]]
        body = [
            rich(headline, quotation(entry_runs(shown[0], _FULL, links=links) + _cited(shown[0]))),
            *others,
        ]
    else:
        body = [rich(headline), *(_match(quote, links=links) for quote in shown)]
    for sequel in answer.sequels[:4]:
        quoted = quotation(entry_runs(sequel.quote, BRIEF, links=links))
        body.append(rich(line(run(cut(sequel.headline, 200), "bold")), quoted))
    return body


def _match(quote: Quote, *, links: bool) -> Block:
    """An entry that the headline does not speak for, so it names its own release and kind."""
    release = quote.release
    facts = filter(None, [main_kind(quote.entry).noun(1), release.when, release.yanked and "yanked"])
    label = release_runs(release, links=links) + run("".join(f" · {fact}" for fact in facts))
    return rich(line(label), quotation(entry_runs(quote, BRIEF, links=links) + _cited(quote)))


def _cited(quote: Quote) -> list[Block]:
    return run(f"\nIt cites “{cut(quote.cited_title, 150)}”", "italic") if quote.cited_title else []


def _listing(answer: Answer, shown: Sequence[Quote], *, links: bool) -> list[Block]:
    releases = {quote.release for quote in answer.quotes} | set(answer.releases)
    several_projects = len({release.project for release in releases}) > 1

    def item(quote: Quote) -> list[Block]:
        release = quote.release
        name = release.title if several_projects else release.version or "unreleased"
        where = run(cut(name, 60), url=release.url if links else None) + run(" · ")
        return (where if len(releases) > 1 else []) + entry_runs(quote, BRIEF, links=links)

    totals = Counter(main_kind(quote.entry) for quote in answer.quotes)
    return (
        [rich(*by_kind([(main_kind(quote.entry), item(quote)) for quote in shown], totals))] if shown else []
    )


def _small_print(answer: Answer, shown: range, page: int) -> list[Block]:
    remarks = [] if page else [re.sub("`([^`]+)`", r"“\1”", cut(remark, 400)) for remark in answer.remarks]
    if answer.is_listing and 0 < len(shown) < len(answer.quotes):
        span = f"{shown.start + 1}–{shown.stop}" if page else len(shown)
        remarks.insert(0, f"Showing {span} of {len(answer.quotes):,}")
    if not answer.quotes and len(answer.releases) > 1:  # a list of projects: the remarks are the answer
        return [rich(line(run(cut("\n".join(remarks), 4000))))] if remarks else []
    separator = " · " if sum(map(len, remarks)) < 80 else "\n"
    return blocks.small_print(blocks.plain(separator.join(remarks)), _notes_link(answer, page))


def _notes_link(answer: Answer, page: int) -> Block | None:
    if answer.verdict is not Verdict.ANSWER:
        return None
    if answer.quotes and not answer.is_listing:
        best = answer.quotes[0]
        return None if page else blocks.link("Release notes", best.entry.url or best.release.url)
    return blocks.link("Release notes", answer.releases[0].url) if len(answer.releases) == 1 else None


def _choice_button(choice: Choice, exchange: str) -> Block:
    """It carries the choice's intent. One that repeats a long pasted error is found again by its label."""
    value = json.dumps([choice.question, choice.intent], ensure_ascii=False)
    if choice.intent and len(value) <= _LONGEST_CHOICE:
        return button(choice.label, "intent", value)
    return button(choice.label, "choose", f"{exchange}:{choice_key(choice)}")


def choice_key(choice: Choice) -> str:
    return choice.label[:100]


def _buttons(reply: Answered, view: View, page: int, pages: int) -> list[Block]:
    answer, exchange = reply.answer, reply.exchange
    buttons = []
    if page:
        buttons.append(button("Back", "page", f"{exchange}:{page - 1}"))
    if page + 1 < pages:
        more = "More" if page or answer.is_listing else "Other matches"
        buttons.append(button(more, "page", f"{exchange}:{page + 1}"))
    if answer.verdict is not Verdict.ANSWER:
        buttons.append(button("Tell me when it ships", "watch", exchange))
    if view.shareable:
        buttons.insert(0, button("Share in channel", "share", f"{exchange}:{page}"))
    for emoji, action, meaning in (("👍", "up", "This helped"), ("👎", "down", "This did not help")):
        buttons.append(button(emoji, action, exchange) | {"accessibility_label": meaning})
    return buttons

"""Answers and notices as Slack messages."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, islice

from msgspec import Struct

from bot.chat.types import Answered, Notice, Reply
from bot.slack.render import blocks
from bot.slack.render.blocks import Block, Message, button, cut, line, quotation, rich, run
from bot.slack.render.entries import BRIEF, are_all_commits, entry_parts, entry_runs, origin_mark, text_runs
from bot.text import FROM_COMMITS, dotted, first_of
from knowledge import Answer, Choice, Kind, Origin, Quote, Verdict, counted, main_kind

_LISTED = 12  # entries on a page of a listing
_MATCHES = 5  # entries on a page of a search
_FULL = 700  # characters of the entry that answers
_LINES = 25  # on a page of an answer that has lines instead of entries
_LEADING_LINES = 10
_REMARKS = 6
_SEQUELS = 4
_CHOICES = 12
_LONGEST_CHOICE = 500  # characters that a button carries


class View(Struct, frozen=True):
    page: int = 0
    shareable: bool = False  # only its asker can see it
    shared_by: str | None = None


def render(reply: Reply, view: View) -> Message:
    return _notice(reply) if isinstance(reply, Notice) else _answer(reply, view)


def _notice(notice: Notice) -> Message:
    items = next(blocks.in_pages([text_runs(cut(item, 400)) for item in notice.items], len(notice.items)), [])
    if left := len(notice.items) - len(items):
        items.append(run(f"and {left:,} more"))
    buttons = [button(each.label, "say", each.command) for each in notice.buttons]
    body = rich(line(text_runs(cut(notice.text, 1000))), blocks.bullets(items))
    text = "\n".join([notice.text, *notice.items])
    return Message(text, [body, *blocks.note(notice.remark), *blocks.actions(buttons)])


def _answer(reply: Answered, view: View) -> Message:
    answer = reply.answer
    quotes = _in_order(answer)
    pages = list(islice(_pages(answer, quotes), view.page + 2))
    page = min(view.page, len(pages) - 1)  # the notes may have changed since the button was made
    shown = quotes[pages[page].start : pages[page].stop]
    choices = () if page else answer.choices[:_CHOICES]
    footer = [
        *_small_print(reply, pages[page], page),
        *blocks.actions([_choice_button(each, reply.exchange) for each in choices]),
        *blocks.actions(_buttons(reply, view, page, len(pages))),
    ]
    body = _body(answer, shown, pages[page], page)
    if blocks.size(body) > blocks.BUDGET:
        body = list(map(blocks.without_links, body))
    if view.shared_by:
        asker = blocks.mrkdwn(f"<@{view.shared_by}> asked:")
        body = blocks.small_print(asker, blocks.plain(answer.question, 300)) + body
    elif reply.shows_question:
        body = blocks.note(f"Looked up: {answer.question}", 300) + body
    sequels = [sequel.headline for sequel in answer.sequels]
    summary = [answer.headline, *sequels, *(quote.entry.text for quote in shown[:1])]
    return Message("\n".join(summary), body + footer)


def _in_order(answer: Answer) -> list[Quote]:
    """A list's later pages are in order of kind."""
    kinds, later = list(Kind), list(answer.quotes[answer.featured :])
    if answer.is_listing:
        later.sort(key=lambda quote: kinds.index(main_kind(quote.entry)))
    return [*answer.quotes[: answer.featured], *later]


def _lines(answer: Answer) -> Sequence[str]:
    """The remarks that are part of the answer. A list that comes as remarks, of projects say, is."""
    is_list = not answer.quotes and (len(answer.releases) > 1 or len(answer.remarks) > _REMARKS)
    return answer.remarks[: answer.featured_remarks or len(answer.remarks) * is_list]


def _has_lines(answer: Answer) -> bool:
    """Whether it is made of lines of our own, as a list of dependencies is, rather than of entries."""
    return bool(_lines(answer)) and not answer.quotes


def _pages(answer: Answer, quotes: Sequence[Quote]) -> Iterator[range]:
    """Which quotes, or lines, are on each page. A list's pages hold as much as fits."""
    total = len(quotes)
    if _has_lines(answer):
        yield from _ranges(blocks.in_pages(map(_remark_runs, _lines(answer)), _LINES), 0)
    elif answer.is_listing and total:
        featured = min(answer.featured, _LISTED)
        first = next(blocks.in_pages(_items(answer, quotes[:featured])), [])
        yield range(len(first))
        rest = _items(answer, quotes[len(first) :])
        yield from _ranges(blocks.in_pages(rest, _LISTED), len(first))
    else:
        featured = min(answer.featured, _MATCHES, total)
        yield range(featured)
        yield from (range(start, min(start + _MATCHES, total)) for start in range(featured, total, _MATCHES))


def _ranges(pages: Iterator[list[list[Block]]], start: int) -> Iterator[range]:
    for page in pages:
        yield range(start, start + len(page))
        start += len(page)


def _body(answer: Answer, shown: Sequence[Quote], span: range, page: int) -> list[Block]:
    dateline = run(f" · {cut(answer.dateline, 150)}") if answer.dateline else []
    headline = line(text_runs(cut(answer.headline, 400), "bold") + dateline)
    if _has_lines(answer):
        body = [rich(headline, blocks.bullets(map(_remark_runs, answer.remarks[span.start : span.stop])))]
    elif answer.is_listing:  # a header sets it apart from the kinds' headings
        fits = shown and len(answer.headline) <= blocks.LONGEST_HEADER and "`" not in answer.headline
        title = [blocks.header(answer.headline), *blocks.note(answer.dateline or "", 150)]
        body = [*(title if fits else [rich(headline)]), *_listing(answer, shown)]
    elif page:
        heading = run("Other matches", "bold") + run(f" · {cut(answer.question, 150)}")
        return [rich(line(heading)), *map(_match, shown)]
    elif (answer.verdict is Verdict.ANSWER or answer.likely) and shown:
        opening, code = entry_parts(shown[0], _FULL)
        quoted = quotation(opening + origin_mark(shown[0]) + _cited(shown[0]))
        body = [rich(headline, quoted, *code), *map(_match, shown[1:])]
    else:
        body = [rich(headline), *map(_match, shown)]
    if answer.quotes and answer.featured_remarks and not page:  # our own lines go above the entries
        lines = [text_runs(cut(each, 300)) for each in first_of(_lines(answer), _LEADING_LINES)]
        body.insert(len(body) - 1 if answer.is_listing and shown else 1, rich(blocks.bullets(lines)))
    for sequel in answer.sequels[:_SEQUELS]:
        quoted = quotation(entry_runs(sequel.quote, BRIEF) + origin_mark(sequel.quote))
        body.append(rich(line(text_runs(cut(sequel.headline, 200), "bold")), quoted))
    return body


def _match(quote: Quote) -> Block:
    """An entry that the headline does not speak for, so it names its own release and kind."""
    release = quote.release
    kind = main_kind(quote.entry).noun(1)
    facts = dotted(kind, release.when, release.yanked and "yanked", release.withdrawn and "withdrawn")
    label = run(cut(release.title, 100), url=release.url) + run(f" · {facts}") + origin_mark(quote)
    return rich(line(label), quotation(entry_runs(quote, BRIEF) + _cited(quote)))


def _cited(quote: Quote) -> list[Block]:
    return run(f"\nIt cites “{cut(quote.cited_title, 150)}”", "italic") if quote.cited_title else []


def _listing(answer: Answer, shown: Sequence[Quote]) -> list[Block]:
    totals = Counter(main_kind(quote.entry) for quote in answer.quotes)
    items = zip(shown, _items(answer, shown), strict=True)
    parts = []
    for kind, group in groupby(items, key=lambda item: main_kind(item[0].entry)):
        heading = run(kind.heading, "bold") + run(f" ({totals[kind]:,})")
        parts += [line(heading), blocks.bullets(runs for _, runs in group)]
    return [rich(*parts)] if parts else []


def _items(answer: Answer, quotes: Sequence[Quote]) -> Iterator[list[Block]]:
    """A list's bullets. Each names its release, unless they all have the same."""
    releases = {quote.release for quote in answer.quotes} | set(answer.releases)
    several_projects = len({release.project for release in releases}) > 1
    marked = not are_all_commits(answer.quotes)
    for quote in quotes:
        release = quote.release
        name = release.title if several_projects else release.version or "unreleased"
        where = run(cut(name, 60), url=release.url) + run(" · ")
        note = text_runs(cut(f" {quote.note}" if quote.note else "", 300), "italic")
        yield where * (len(releases) > 1) + entry_runs(quote, BRIEF) + origin_mark(quote) * marked + note


def _remark_runs(remark: str) -> list[Block]:
    return text_runs(cut(remark, 600)) or run("…")


def _small_print(reply: Answered, shown: range, page: int) -> list[Block]:
    answer = reply.answer
    total = len(_lines(answer)) if _has_lines(answer) else len(answer.quotes)
    remarks = []
    if (answer.is_listing or _has_lines(answer)) and 0 < len(shown) < total:
        remarks.append(f"Showing {f'{shown.start + 1}–{shown.stop}' if page else len(shown)} of {total:,}")
    if answer.is_listing and are_all_commits(answer.quotes) and FROM_COMMITS not in answer.headline:
        remarks.append(f"These are {FROM_COMMITS}")
    if not page:
        own = answer.remarks[len(_lines(answer)) :]
        told = (*own[:_REMARKS], *reply.notices)
        remarks += [re.sub("`([^`]+)`", r"“\1”", cut(each, 400)) for each in told]
        left = {
            "remark": own[_REMARKS:],
            "later change": answer.sequels[_SEQUELS:],
            "choice": answer.choices[_CHOICES:],
        }
        remarks += [f"and {counted(len(rest), f'more {noun}')}" for noun, rest in left.items() if rest]
    separator = " · " if sum(map(len, remarks)) < 80 else "\n"
    return blocks.small_print(blocks.plain(separator.join(remarks), 3000), _notes_link(answer, page))


def _notes_link(answer: Answer, page: int) -> Block | None:
    if answer.verdict is not Verdict.ANSWER and not answer.likely:
        return None
    if answer.quotes and not answer.is_listing:
        best = answer.quotes[0]
        label = {Origin.COMMIT: "The change", Origin.CODE: "The code"}.get(best.entry.origin, "Release notes")
        return None if page else blocks.link(label, best.entry.url or best.release.url)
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
        more = "More" if page or answer.is_listing or _has_lines(answer) else "Other matches"
        buttons.append(button(more, "page", f"{exchange}:{page + 1}"))
    if answer.awaited and not _shows_what_shipped(answer):
        buttons.append(button("Tell me when it ships", "watch", exchange))
    if view.shareable:
        buttons.insert(0, button("Share in channel", "share", f"{exchange}:{page}"))
    for emoji, action, meaning in (("👍", "up", "This helped"), ("👎", "down", "This did not help")):
        buttons.append(button(emoji, action, exchange) | {"accessibility_label": meaning})
    return buttons


def _shows_what_shipped(answer: Answer) -> bool:
    """Whether the entry that it leads with is in a stable release, and has stayed there."""
    if answer.verdict is Verdict.NONE or not answer.quotes or answer.sequels:
        return False
    release, kind = answer.quotes[0].release, answer.quotes[0].entry.kind
    return release.is_out and not release.prerelease and kind not in (Kind.KNOWN_ISSUE, Kind.DEFERRED)

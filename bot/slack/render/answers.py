"""Answers and notices as Slack messages."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby, islice

from bot.chat.requests import Answered, Notice, Reply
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


def render(reply: Reply, page: int = 0, *, shareable: bool = False, shared_by: str = "") -> Message:
    """It is `shareable` if only its asker can see it."""
    return _notice(reply) if isinstance(reply, Notice) else _Page(reply, page).message(shareable, shared_by)


def _notice(notice: Notice) -> Message:
    items = blocks.first_of([text_runs(cut(item, 400)) for item in notice.items], len(notice.items))
    buttons = [button(each.label, "say", each.command) for each in notice.buttons]
    body = rich(line(text_runs(cut(notice.text, 1000))), blocks.bullets(items))
    text = "\n".join([notice.text, *notice.items])
    return Message(text, [body, *blocks.note(notice.remark), *blocks.actions(buttons)])


class _Page:
    """One page of an answer, whose rows are entries or else, as in a list of dependencies, our own lines."""

    def __init__(self, reply: Answered, page: int) -> None:
        self.reply, self.answer = reply, (answer := reply.answer)
        # The remarks that are part of the answer. A list that comes as remarks, of projects say, is.
        is_list = not answer.quotes and (len(answer.releases) > 1 or len(answer.remarks) > _REMARKS)
        self.lines = answer.remarks[: answer.featured_remarks or len(answer.remarks) * is_list]
        self.has_lines = bool(self.lines) and not answer.quotes
        self.is_list = self.has_lines or answer.is_listing
        kinds, later = list(Kind), list(answer.quotes[answer.featured :])
        if answer.is_listing:  # a list's later pages are in order of kind
            later.sort(key=lambda quote: kinds.index(main_kind(quote.entry)))
        self.quotes = [*answer.quotes[: answer.featured], *later]
        edges = [0, *accumulate(islice(self._lengths(), page + 2))]
        self.number = min(page, len(edges) - 2)  # the notes may have changed since the button was made
        self.start, self.stop = edges[self.number : self.number + 2]
        self.is_last = self.number == len(edges) - 2
        self.shown = self.quotes[self.start : self.stop]

    def message(self, shareable: bool, shared_by: str) -> Message:
        answer, body = self.answer, self._body()
        if blocks.size(body) > blocks.BUDGET:
            body = list(map(blocks.without_links, body))
        if shared_by:
            asker = blocks.mrkdwn(f"<@{shared_by}> asked:")
            body = blocks.small_print(asker, blocks.plain(answer.question, 300)) + body
        elif self.reply.shows_question:
            body = blocks.note(f"Looked up: {answer.question}", 300) + body
        choices = () if self.number else answer.choices[:_CHOICES]
        body += blocks.small_print(blocks.plain(self._remarks(), 3000), _notes_link(answer, self.number))
        body += blocks.actions([_choice_button(each, self.reply.exchange) for each in choices])
        sequels = [sequel.headline for sequel in answer.sequels]
        summary = [answer.headline, *sequels, *(quote.entry.text for quote in self.shown[:1])]
        return Message("\n".join(summary), body + blocks.actions(list(self._buttons(shareable))))

    def _lengths(self) -> Iterator[int]:
        """How many rows each page has. A list's pages hold as much as fits."""
        answer, quotes = self.answer, self.quotes
        if self.has_lines:
            yield from map(len, blocks.in_pages(map(_remark_runs, self.lines), _LINES))
        elif answer.is_listing and quotes:
            featured = quotes[: min(answer.featured, _LISTED)]
            yield (first := len(next(blocks.in_pages(_items(answer, featured)), [])))
            yield from map(len, blocks.in_pages(_items(answer, quotes[first:]), _LISTED))
        else:
            yield (first := min(answer.featured, _MATCHES, len(quotes)))
            yield from (_MATCHES for _ in range(first, len(quotes), _MATCHES))

    def _body(self) -> list[Block]:
        answer, shown, page = self.answer, self.shown, self.number
        dateline = run(f" · {cut(answer.dateline, 150)}") if answer.dateline else []
        headline = line(text_runs(cut(answer.headline, 400), "bold") + dateline)
        if self.has_lines:
            body = [rich(headline, blocks.bullets(map(_remark_runs, self.lines[self.start : self.stop])))]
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
        if answer.quotes and self.lines and not page:  # our own lines go above the entries
            lines = [text_runs(cut(each, 300)) for each in first_of(self.lines, _LEADING_LINES)]
            body.insert(len(body) - 1 if answer.is_listing and shown else 1, rich(blocks.bullets(lines)))
        for sequel in answer.sequels[:_SEQUELS]:
            quoted = quotation(entry_runs(sequel.quote, BRIEF) + origin_mark(sequel.quote))
            body.append(rich(line(text_runs(cut(sequel.headline, 200), "bold")), quoted))
        return body

    def _remarks(self) -> str:
        answer, remarks = self.answer, []
        total = len(self.lines if self.has_lines else answer.quotes)
        if self.is_list and 0 < self.stop - self.start < total:
            remarks.append(f"Showing {f'{self.start + 1}–' if self.number else ''}{self.stop} of {total:,}")
        if answer.is_listing and are_all_commits(answer.quotes) and FROM_COMMITS not in answer.headline:
            remarks.append(f"These are {FROM_COMMITS}")
        if not self.number:
            own = answer.remarks[len(self.lines) :]
            told = (*own[:_REMARKS], *self.reply.notices)
            remarks += [re.sub("`([^`]+)`", r"“\1”", cut(each, 400)) for each in told]
            left = {
                "remark": own[_REMARKS:],
                "later change": answer.sequels[_SEQUELS:],
                "choice": answer.choices[_CHOICES:],
            }
            remarks += [f"and {counted(len(rest), f'more {noun}')}" for noun, rest in left.items() if rest]
        return (" · " if sum(map(len, remarks)) < 80 else "\n").join(remarks)

    def _buttons(self, shareable: bool) -> Iterator[Block]:
        exchange, page = self.reply.exchange, self.number
        if shareable:
            yield button("Share in channel", "share", f"{exchange}:{page}")
        if page:
            yield button("Back", "page", f"{exchange}:{page - 1}")
        if not self.is_last:
            label = "More" if page or self.is_list else "Other matches"
            yield button(label, "page", f"{exchange}:{page + 1}")
        if self.answer.awaited and not _shows_what_shipped(self.answer):
            yield button("Tell me when it ships", "watch", exchange)
        yield button("👍", "up", exchange) | {"accessibility_label": "This helped"}
        yield button("👎", "down", exchange) | {"accessibility_label": "This did not help"}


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


def _shows_what_shipped(answer: Answer) -> bool:
    """Whether the entry that it leads with is in a stable release, and has stayed there."""
    if answer.verdict is Verdict.NONE or not answer.quotes or answer.sequels:
        return False
    release, kind = answer.quotes[0].release, answer.quotes[0].entry.kind
    return release.is_out and not release.prerelease and kind not in (Kind.KNOWN_ISSUE, Kind.DEFERRED)

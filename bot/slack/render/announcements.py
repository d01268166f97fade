"""One release as a short post, a sentence for each entry. The rest of its notes go in the thread."""

from collections.abc import Sequence
from itertools import islice

from bot.announce.summary import HIGHLIGHTS, URGENT, ReleaseSummary, Section, heading_of
from bot.excerpts import first_sentence, is_whole
from bot.slack.render import blocks, entries
from bot.slack.render.blocks import Block, Message, bullets, cut, line, rich, run
from bot.slack.render.entries import BRIEF, entry_runs, origin_mark
from bot.text import FROM_COMMITS, dotted, first_of
from knowledge import Kind, Origin, Quote, main_kind

REPLIES = 3
_IN_A_SECTION = (5, 3, 1)  # entries; fewer are tried until the post fits in a message
_IN_FULL = (Kind.SECURITY, Kind.BREAKING, Kind.REMOVED, Kind.DEPRECATED, Kind.KNOWN_ISSUE)
_IN_THREAD = 600  # characters of an entry, and twice that for the kinds above
_WATCHED = 5
_PINS = 3


def release_post(summary: ReleaseSummary) -> list[Message]:
    """The post, then its replies."""
    marked = not entries.are_all_commits(summary.quotes)
    for most in _IN_A_SECTION:
        sections = summary.sections(most)
        listing = [_section(section, marked=marked) for section in sections]
        if blocks.size(listing) < blocks.ROOM:
            break
    else:
        listing = list(map(blocks.without_links, listing))
    shown = {quote.entry for section in sections for quote in section.quotes}
    rest = [quote for quote in summary.quotes if quote.entry not in shown or _has_more_to_say(quote)]
    rest.sort(key=lambda quote: (main_kind(quote.entry) not in URGENT, heading_of(quote) != HIGHLIGHTS))
    pages = list(islice(blocks.in_pages(_in_full(quote, marked=marked) for quote in rest), REPLIES))
    unshown = [quote.entry not in shown for quote in rest]
    remarks = [
        "" if marked else f"It has no notes, so these are {FROM_COMMITS}",
        _more(sum(unshown), sum(unshown[: sum(map(len, pages))])) if rest else "",
        summary.selection and f"Only {summary.selection}",
        "" if summary.quotes or summary.selection else "It came without notes",
    ]
    body = [
        rich(line(title_runs(summary))),
        *blocks.note(summary.counts),
        *pin_lines(summary),
        *listing,
        *_footer(summary, dotted(*remarks)),
    ]
    text = dotted(summary.release.title, summary.warning, summary.facts, summary.counts)
    return [Message(text, body), *_thread(summary, rest, pages, marked=marked)]


def watch_post(summary: ReleaseSummary) -> list[Message]:
    items = (entry_runs(quote, BRIEF) + origin_mark(quote) for quote in summary.quotes)
    shown = next(blocks.in_pages(items, _WATCHED), [])
    title = title_runs(summary, f" mentions {cut(summary.selection, 450)}")
    more = f"and {left:,} more" if (left := len(summary.quotes) - len(shown)) else ""
    body = [rich(line(title), bullets(shown)), *pin_lines(summary), *_footer(summary, more)]
    return [Message(f"{summary.release.title} mentions {summary.selection}", body)]


def title_runs(summary: ReleaseSummary, after: str = "") -> list[Block]:
    styles = ("bold", "strike") if summary.warning else ("bold",)
    title = run(cut(summary.release.title, 100), *styles, url=summary.release.url) + run(after)
    if summary.warning:
        title += run(" · ") + run(f"⚠️ {summary.warning}", "bold")
    return title + run(summary.facts and f" · {summary.facts}")


def pin_lines(summary: ReleaseSummary) -> list[Block]:
    lines = first_of([cut(pin, 200) for pin in summary.pins], _PINS, "of our apps")
    return [rich(blocks.quotation(run("\n".join(lines))))] if lines else []


def _section(section: Section, *, marked: bool) -> Block:
    share = f" ({len(section.quotes)} of {section.total:,})" if len(section.quotes) < section.total else ""
    items = (entries.sentence_runs(quote) + origin_mark(quote) * marked for quote in section.quotes)
    return rich(line(run(section.heading, "bold") + run(share)), bullets(items))


def _has_more_to_say(quote: Quote) -> bool:
    """A commit's body is for its reviewers, and is a click away."""
    entry = quote.entry
    return entry.origin is Origin.NOTES and not is_whole(entry.text, first_sentence(entry))


def _footer(summary: ReleaseSummary, remark: str) -> list[Block]:
    return blocks.small_print(blocks.plain(remark, 500), blocks.link("Release notes", summary.release.url))


def _more(unshown: int, in_thread: int) -> str:
    if not unshown:
        return "Details in the thread"
    share = "" if in_thread == unshown else f", {in_thread:,} of them"
    return f"{unshown:,} more{share} in the thread"


def _thread(
    summary: ReleaseSummary, quotes: Sequence[Quote], pages: Sequence[list[list[Block]]], *, marked: bool
) -> list[Message]:
    headings = map(heading_of, quotes)
    bodies = []
    for page in pages:
        parts, last = [], None
        for entry, heading in zip(page, headings, strict=False):
            parts += [line(run(heading, "bold") if heading != last else []), *entry]
            last = heading
        bodies.append([rich(*parts)])
    if bodies:
        left = len(quotes) - sum(map(len, pages))
        more = left and f"and {left:,} more. Mention me here and ask “what's new in this release?”"
        bodies[-1] += _footer(summary, dotted(not marked and FROM_COMMITS.capitalize(), more))
    return [Message(f"More from {summary.release.title}", body) for body in bodies]


def _in_full(quote: Quote, *, marked: bool) -> list[Block]:
    """A bullet, and after it any blocks of code and the paragraphs between them."""
    if quote.entry.origin is Origin.COMMIT:
        return [bullets([entry_runs(quote, BRIEF) + origin_mark(quote) * marked])]
    opening, parts = entries.entry_parts(quote, _IN_THREAD * (2 if main_kind(quote.entry) in _IN_FULL else 1))
    return [bullets([opening] if opening else []), *parts]

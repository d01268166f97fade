"""Releases as posts: one, with the rest of its notes in the thread, or several in a digest."""

from collections.abc import Sequence
from itertools import islice

from bot.announce.summary import HIGHLIGHTS, URGENT, ReleaseSummary, Section, heading_of
from bot.excerpts import first_sentence, is_whole
from bot.slack.render import blocks, entries
from bot.slack.render.blocks import Block, Message, bullets, cut, line, rich, run, titled
from bot.slack.render.entries import BRIEF, entry_runs, origin_mark, sentence_runs
from bot.store.outbox import Style
from bot.text import FROM_COMMITS, dotted, first_of
from knowledge import Kind, Origin, Quote, counted, main_kind

REPLIES = 3
_IN_A_SECTION = (5, 3, 1)  # entries; fewer are tried until the post fits in a message
_IN_FULL = (Kind.SECURITY, Kind.BREAKING, Kind.REMOVED, Kind.DEPRECATED, Kind.KNOWN_ISSUE)
_IN_THREAD = 600  # characters of an entry, and twice that for the kinds above
_WATCHED = 5
_PINS = 3

_IN_DETAIL = 6  # releases
_GLIMPSES = 3  # entries of each
_PROJECTS = 15
_URGENT_SHOWN = 5
_DIGEST_REPLIES = 10
_TITLES = {
    Style.DAILY: "Daily digest: {}",
    Style.WEEKLY: "Weekly digest: {}",
    Style.BACKLOG: "Catching up: {}",
    Style.WATCH: "Your watches: {}",
}
_LABELS = {Kind.BREAKING.heading: "Breaking", HIGHLIGHTS: "Highlight"}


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
        rich(line(_title(summary))),
        *blocks.note(summary.counts),
        *_pins(summary),
        *listing,
        *_footer(summary, dotted(*remarks)),
    ]
    text = dotted(summary.release.title, summary.warning, summary.facts, summary.counts)
    return [Message(text, body), *_thread(summary, rest, pages, marked=marked)]


def watch_post(summary: ReleaseSummary) -> list[Message]:
    items = (entry_runs(quote, BRIEF) + origin_mark(quote) for quote in summary.quotes)
    shown = next(blocks.in_pages(items, _WATCHED), [])
    title = _title(summary, f" mentions {cut(summary.selection, 450)}")
    more = f"and {left:,} more" if (left := len(summary.quotes) - len(shown)) else ""
    body = [rich(line(title), bullets(shown)), *_pins(summary), *_footer(summary, more)]
    return [Message(f"{summary.release.title} mentions {summary.selection}", body)]


def _title(summary: ReleaseSummary, after: str = "") -> list[Block]:
    styles = ("bold", "strike") if summary.warning else ("bold",)
    title = run(cut(summary.release.title, 100), *styles, url=summary.release.url) + run(after)
    if summary.warning:
        title += run(" · ") + run(f"⚠️ {summary.warning}", "bold")
    return title + run(summary.facts and f" · {summary.facts}")


def _pins(summary: ReleaseSummary) -> list[Block]:
    lines = first_of([cut(pin, 200) for pin in summary.pins], _PINS, "of our apps")
    return [rich(blocks.quotation(run("\n".join(lines))))] if lines else []


def _section(section: Section, *, marked: bool) -> Block:
    share = f" ({len(section.quotes)} of {section.total:,})" if len(section.quotes) < section.total else ""
    items = (sentence_runs(quote) + origin_mark(quote) * marked for quote in section.quotes)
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
    replies = blocks.thread(list(map(_one_line, ordered)), _DIGEST_REPLIES, "The releases, one by one", "")
    return [Message(text, [header, *_urgent(ordered), _projects(summaries), *footer]), *replies]


def _one_line(summary: ReleaseSummary) -> list[Block]:
    facts = dotted(*(cut(each, 200) for each in (summary.counts, *summary.pins[:3])))
    return _title(summary) + run(facts and f" · {facts}")


def _detail(summary: ReleaseSummary) -> list[Block]:
    shown = [quote for section in summary.sections(2) for quote in section.quotes][:_GLIMPSES]
    share = f"Showing {len(shown)} of {len(summary.quotes):,}: " if len(shown) < len(summary.quotes) else ""
    counts = share + summary.counts if share else "" if shown else "It came without notes"
    listing = rich(line(_title(summary)), blocks.bullets(map(_glimpse, shown)))
    return [listing, *blocks.note(counts), *_pins(summary)]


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
    total = sum(summary.tally[kind] for summary in summaries for kind in URGENT)
    return [titled("Needs attention", blocks.first_of(items, _URGENT_SHOWN, total=total))] if total else []

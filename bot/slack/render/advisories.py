"""Advisories against an app's pins, as a post."""

from collections.abc import Sequence
from itertools import islice

from bot.slack.render import blocks
from bot.slack.render.blocks import Block, Message, bullets, cut, line, rich, run
from bot.slack.render.entries import text_runs
from knowledge import Alert, Finding, counted, series

_AT_ONCE = 6  # the others go in the thread
_REPLIES = 3


def alert_post(alert: Alert) -> list[Message]:
    """The post, then its replies. The findings come most pressing first."""
    if not (findings := alert.findings):
        return [_endings_post(alert)]
    age = "known" if alert.is_summary else "new"
    count = counted(len(findings), f"{age} advisory", f"{age} advisories")
    pins = list(dict.fromkeys(f"{each.package} {each.version}" for each in findings))
    against = series(pins) if len(pins) <= 2 else counted(len(pins), "package")
    malware = ", with malware" * any(each.advisory.is_malware for each in findings)
    title = cut(f"{alert.app}: {count} against {against}", 280) + malware
    items = [_finding(each, with_pin=len(pins) > 1) for each in findings]
    shown = next(blocks.in_pages(items, _AT_ONCE))
    pages = list(islice(blocks.in_pages(items[len(shown) :]), _REPLIES))
    remarks = [f"{len(items) - len(shown):,} more in the thread" if pages else "", "From OSV"]
    body = [
        rich(line(run(f"⚠️ {title}", "bold")), bullets(shown)),
        *blocks.small_print(blocks.plain(" · ".join(filter(None, remarks)))),
    ]
    replies = [[rich(bullets(page))] for page in pages]
    if left := len(items) - len(shown) - sum(map(len, pages)):
        replies[-1] += blocks.small_print(blocks.plain(f"and {left:,} more. Ask me: status {alert.app}"))
    text = f"{title}. " + ", ".join(name for each in findings[:_AT_ONCE] for name in _names(each))
    return [Message(text, body), *(Message(f"More advisories for {alert.app}", reply) for reply in replies)]


def _endings_post(alert: Alert) -> Message:
    lines = series(dict.fromkeys(each.life.title for each in alert.endings if each.life))
    title = cut(f"{alert.app}: end of life for {lines}", 280)
    items = [run(cut(each.text, 300)) for each in alert.endings]
    body = rich(line(run(f"⚠️ {title}", "bold")), bullets(next(blocks.in_pages(items))))
    text = f"{title}. {cut(alert.endings[0].text, 300)}"
    return Message(text, [body, *blocks.small_print(blocks.plain("From endoflife.date"))])


def _finding(finding: Finding, *, with_pin: bool) -> list[Block]:
    advisory = finding.advisory
    first, *others = _names(finding)
    return [
        *run(advisory.grade, "bold"),
        *run(f", in {cut(f'{finding.package} {finding.version}', 150)}" * with_pin),
        *text_runs(f": {advisory.flaw}. "),
        *run(cut(advisory.remedy, 80), "bold"),
        *run(" ("),
        *run(first, url=advisory.url),
        *run("".join(f", {each}" for each in others) + ")"),
    ]


def _names(finding: Finding) -> Sequence[str]:
    """Its CVE numbers, which people know best, and the id that OSV files it under."""
    return [cut(name, 60) for name in dict.fromkeys([*finding.advisory.cves[:3], finding.advisory.id])]

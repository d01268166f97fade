"""Advisories against an app's pins, as a post."""

from collections.abc import Sequence
from itertools import islice

from bot.slack.render import blocks
from bot.slack.render.blocks import Block, Message, bullets, cut, line, rich, run
from bot.slack.render.entries import text_runs
from bot.text import counted, listed
from knowledge import Alert, Finding

_AT_ONCE = 6  # the others go in the thread
_REPLIES = 3


def alert_post(alert: Alert) -> list[Message]:
    """The post, then its replies. The findings come most pressing first."""
    findings = alert.findings
    age = "known" if alert.is_summary else "new"
    count = counted(len(findings), f"{age} advisory", f"{age} advisories")
    pins = list(dict.fromkeys(f"{each.package} {each.version}" for each in findings))
    against = listed(pins) if len(pins) <= 2 else counted(len(pins), "package")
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


def _finding(finding: Finding, *, with_pin: bool) -> list[Block]:
    advisory = finding.advisory
    first, *others = _names(finding)
    facts = ", ".join(filter(None, [*others, advisory.rating]))
    return [
        *run(f"{cut(f'{finding.package} {finding.version}', 150)} · " if with_pin else ""),
        *run(first, url=advisory.url),
        *run(f" ({facts})" if facts else ""),
        *text_runs(f": {cut(advisory.summary.rstrip('.'), 300)}. " if advisory.summary else ". "),
        *run(cut(advisory.remedy, 80), "bold"),
    ]


def _names(finding: Finding) -> Sequence[str]:
    """Its CVE numbers, which people know best, and the id that OSV files it under."""
    return [cut(name, 60) for name in dict.fromkeys([*finding.advisory.cves[:3], finding.advisory.id])]

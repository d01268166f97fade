"""Advisories against an app's pins, as a post."""

from collections.abc import Sequence

from bot.slack.render import blocks
from bot.slack.render.blocks import Block, Message, cut, run, titled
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
    rest = items[len(shown) :]
    remark = f"{len(rest):,} more in the thread · From OSV" if rest else "From OSV"
    text = f"{title}. " + ", ".join(name for each in findings[:_AT_ONCE] for name in _names(each))
    advice = f". Ask me: status {alert.app}"
    replies = blocks.thread(rest, _REPLIES, f"More advisories for {alert.app}", advice)
    return [Message(text, [titled(f"⚠️ {title}", shown), *blocks.note(remark)]), *replies]


def _endings_post(alert: Alert) -> Message:
    lines = series(dict.fromkeys(each.life.title for each in alert.endings if each.life))
    title = cut(f"{alert.app}: end of life for {lines}", 280)
    items = [run(cut(each.text, 300)) for each in alert.endings]
    body = [titled(f"⚠️ {title}", next(blocks.in_pages(items))), *blocks.note("From endoflife.date")]
    return Message(f"{title}. {cut(alert.endings[0].text, 300)}", body)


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

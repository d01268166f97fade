"""The words for how long a line is supported."""

import datetime as dt
from collections.abc import Sequence

from knowledge.dependencies.end_of_life import Life
from knowledge.dependencies.standing import InUse
from knowledge.judge import Decision
from knowledge.query import EndOfLife
from knowledge.resolve.context import Context
from knowledge.text.english import moment, series
from knowledge.wording import doubts
from knowledge.wording.reply import Reply

_MOST_LINES = 10


def no_dates(decision: Decision) -> Reply:
    remarks = ["`relbot sync` fetches them, unless EOL_API_URL is `off`"] * (not decision.doubts[1:])
    return Reply(decision, "I hold no end-of-life dates", remarks=remarks)


def unlisted(decision: Decision, title: str) -> Reply:
    return Reply(decision, f"I hold no end-of-life date for {title[:100]}")


def of_lines(
    decision: Decision, context: Context, query: EndOfLife, lives: Sequence[Life], ours: Sequence[InUse]
) -> Reply:
    headline, lines = ". ".join(each.text for each in lives), []
    if len(lives) > len(query.lines):
        alive = series(each.line for each in lives if not each.is_over)
        title = f"{lives[0].product} {series(query.lines)}".strip()
        headline = f"Still supported of {title}: {alive}" if alive else f"No line of {title} is supported"
        lines = [each.text for each in lives[:_MOST_LINES]]
    lines += [each.where for each in ours if each.life in lives]
    return Reply(decision, doubts.hedged(headline, decision), lines=lines, remarks=_source(context))


def of_apps(decision: Decision, context: Context, used: Sequence[InUse], *, is_of_all: bool) -> Reply:
    dated = [(each.life, each) for each in used if each.life]
    dated.sort(key=lambda pair: (not pair[0].is_over, pair[0].ends or dt.date.max))
    lines, remarks = [each.text for _, each in dated], _source(context)
    over = list(dict.fromkeys(life.title for life, _ in dated if life.is_over))
    if not dated:
        headline = used[0].text if used else "I hold end-of-life dates for nothing that I know we use"
    elif over:
        headline = lines.pop(0) + f". Also past it: {series(over[1:], most=4)}" * bool(over[1:])
    elif is_of_all:
        soon = f". {dated[0][0].text}" * dated[0][0].is_near
        headline = doubts.hedged("Nothing that I have dates for is past its end of life", decision) + soon
    else:
        headline = doubts.hedged(lines.pop(0), decision)
    remarks += ["Few libraries have such dates, so most packages are not covered"] * is_of_all
    return Reply(decision, headline, lines=lines, remarks=remarks)


def _source(context: Context) -> list[str]:
    fetched_at = context.dependencies.dates.fetched_at
    return [f"From endoflife.date, as of {moment(fetched_at or 0)}. Paid, extended support is not counted"]

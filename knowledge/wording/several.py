"""Several replies as one: for two names or versions, for each app's pin, or from the code and the notes."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from knowledge.judge import Decision, worst_first
from knowledge.text.english import series
from knowledge.types import Sequel
from knowledge.wording import doubts
from knowledge.wording.reply import Reply, headline_of


def parts(decision: Decision, replies: Sequence[Reply]) -> Reply:
    replies = sorted(replies, key=lambda each: worst_first(each.decision))
    headline, *lines = dict.fromkeys(each for reply in replies for each in (reply.headline, *reply.lines))
    return Reply(
        decision,
        headline,
        list({(quote.release, quote.entry): quote for each in replies for quote in each.quotes[:1]}.values()),
        releases=[release for reply in replies for release in reply.releases],
        lines=lines,
        sequels=list(dict.fromkeys(sequel for reply in replies for sequel in reply.sequels)),
        project=replies[0].project,
        awaited=any(reply.awaited for reply in replies),
    )


def pins(
    decision: Decision, project: str, apps: Mapping[str, Sequence[str]], replies: Mapping[str, Reply]
) -> Reply:
    """`apps` are those on each version, and `replies` are by version. The worst off leads."""

    def on(version: str) -> str:
        names = apps[version]
        return f"{series(names, most=3)} {'are' if names[1:] else 'is'} on {project} {version}"

    first, lead = min(replies.items(), key=lambda pair: worst_first(pair[1].decision))
    headline = doubts.hedged(lead.headline, decision) if lead.decision.is_sure else lead.headline
    others = [f"{on(v)}. {headline_of(replies[v])}" if v in replies else on(v) for v in apps if v != first]
    return lead.within(decision, f"{headline} ({on(first)})", others)


def with_notes(own: Reply, noted: Reply, *, agrees: bool, notes_lead: bool) -> Reply:
    """Both are heard. Notes that agree mostly lead, since they say why and what to use instead."""
    if notes_lead:
        sequels = [Sequel("In the code" if agrees else own.headline, each) for each in own.quotes[:1]]
        lines = [] if agrees or sequels else [f"The package index says otherwise: {own.headline}"]
        return replace(noted, lines=[*noted.lines, *lines], sequels=[*noted.sequels, *sequels])
    opening = "In the notes" if agrees else "The notes say otherwise"
    told = [Sequel(f"{opening}: {noted.headline}", each) for each in noted.quotes[:1]]
    quotes = [each for each in own.quotes if each.entry not in [sequel.quote.entry for sequel in told]]
    return replace(own, quotes=quotes, sequels=told)

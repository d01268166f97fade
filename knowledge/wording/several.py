"""The words for several questions answered at once: two names, two versions, or each app's pin."""

from collections.abc import Mapping, Sequence

from knowledge.judge import Decision
from knowledge.text.english import series
from knowledge.wording import doubts
from knowledge.wording.reply import Reply, headline_of


def parts(decision: Decision, replies: Sequence[Reply]) -> Reply:
    """The worst off first."""
    headline, *lines = dict.fromkeys(each for reply in replies for each in (reply.headline, *reply.lines))
    quotes = list(dict.fromkeys(quote for reply in replies for quote in reply.quotes[:1]))
    return Reply(
        decision,
        headline,
        quotes,
        featured=len(quotes),
        releases=[release for reply in replies for release in reply.releases],
        lines=lines,
        sequels=list(dict.fromkeys(sequel for reply in replies for sequel in reply.sequels)),
        project=replies[0].project,
        awaited=any(reply.awaited for reply in replies),
    )


def pins(
    decision: Decision, project: str, apps: Mapping[str, Sequence[str]], replies: Mapping[str, Reply]
) -> Reply:
    """`apps` are those on each version, and `replies` are by version, the worst off first."""

    def on(version: str) -> str:
        return (
            f"{series(apps[version], most=3)} {'are' if apps[version][1:] else 'is'} on {project} {version}"
        )

    first, lead = next(iter(replies.items()))
    headline = doubts.hedged(lead.headline, decision) if lead.decision.is_sure else lead.headline
    others = [f"{on(v)}. {headline_of(replies[v])}" if v in replies else on(v) for v in apps if v != first]
    return lead.within(decision, f"{headline} ({on(first)})", others)

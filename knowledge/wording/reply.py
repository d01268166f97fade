"""What is to be said of one decision, and the one function that makes an Answer of it."""

from collections.abc import Sequence

import msgspec

from knowledge import starter
from knowledge.findings import Why
from knowledge.judge import Decision, decide
from knowledge.query import Changes, Exposure, OneThing, Query
from knowledge.resolve.context import Advice
from knowledge.types import Answer, Choice, Quote, Release, Sequel
from knowledge.wording import doubts

CREDITS = {
    Advice.READING: "A language model chose how to read the question",
    Advice.SURE_OF_ENTRY: "A language model chose this entry from the closest ones",
    Advice.FIRST_ENTRY: "A language model chose the first entry",
    Advice.NO_ENTRY: "A language model judged that none of these entries answers the question",
}
SILENT = decide(Query())
_OF_THE_QUESTION = (Why.UNREAD, Why.AMBIGUOUS)


class Reply(msgspec.Struct, frozen=True):
    """The fields are as in Answer. Whatever doubt its headline does not voice goes in the small print."""

    decision: Decision
    headline: str
    quotes: Sequence[Quote] = ()
    featured: int | None = None  # at most; None shows them all
    is_listing: bool = False
    releases: Sequence[Release] = ()
    dateline: str | None = None
    lines: Sequence[str] = ()  # part of the answer, and not small print
    remarks: Sequence[str] = ()
    sequels: Sequence[Sequel] = ()
    choices: Sequence[Choice] = ()
    subject: str = ""  # what a watch should wait for, if not the question's own words
    project: str | None = None
    awaited: bool = False
    advice: Advice | None = None
    voices: Why | None = None  # a doubt that it says in words of its own

    def within(self, decision: Decision, headline: str = "", lines: Sequence[str] = ()) -> "Reply":
        """As the leading part of a wider decision, such as one about every app."""
        headline, lines = headline or self.headline, [*lines, *self.lines]
        return msgspec.structs.replace(self, decision=decision, headline=headline, lines=lines)


def nothing(headline: str, *remarks: str) -> Reply:
    return Reply(SILENT, headline, remarks=remarks)


def answer(
    reply: Reply,
    question: str,
    query: Query | None = None,
    context: str = "",
    offers: Sequence[Choice] = (),
    *,
    is_restated: bool = False,
) -> Answer:
    """`offers` go before the reply's own. `is_restated` says that it comes from the bundled examples."""
    decision, headline, query = reply.decision, headline_of(reply), query or Query()
    said = " ".join([headline, *reply.lines, *reply.remarks]).lower()
    # A new major version is a reason to doubt "nothing breaks", and no news under a list of what does.
    caveats = (each for each in decision.caveats if each.why is not Why.NEW_MAJOR)
    voiced = decision.doubt(*_OF_THE_QUESTION)
    others = (e for e in (*decision.doubts, *caveats) if e != voiced and e.why is not reply.voices)
    unsaid = [each for each in others if doubts.clause(each).lower() not in said]
    lines = [*reply.lines, *(doubts.alone(each) for each in unsaid if each.why in doubts.FEATURED)]
    credits = [CREDITS[each] for each in (query.is_advised and Advice.READING, reply.advice) if each]
    small_print = [doubts.alone(each) for each in unsaid if each.why not in doubts.FEATURED]
    small_print += [*reply.remarks, *[starter.REMARK] * is_restated]
    return Answer(
        question,
        decision.verdict,
        headline,
        tuple(reply.quotes),
        featured=len(reply.quotes[: reply.featured]),
        is_listing=reply.is_listing,
        releases=tuple(dict.fromkeys(reply.releases)),
        included=decision.included,
        dateline=reply.dateline,
        remarks=(*lines, *credits, *dict.fromkeys(small_print)),
        sequels=tuple(reply.sequels),
        choices=(*offers, *reply.choices),
        subject=reply.subject or _subject_of(query),
        project=next(iter(query.projects), reply.project),
        context=context,
        awaited=reply.awaited,
        featured_remarks=len(lines),
        likely=decision.likely,
        model_chose=bool(credits),
    )


def headline_of(reply: Reply) -> str:
    """A doubt about the question itself is never left to the small print."""
    doubt = reply.decision.doubt(*_OF_THE_QUESTION)
    if not doubt or doubts.clause(doubt) in reply.headline:
        return reply.headline
    if doubt.why is Why.AMBIGUOUS:
        return f"If I understand: {reply.headline}"
    if reply.decision.doubts[1:] or reply.is_listing:
        return f"{doubts.clause(doubt)}. {reply.headline}"
    return f"I can tell you nothing about “{doubt.about[0][:100]}”, only this: {reply.headline}"


def _subject_of(query: Query) -> str:
    if isinstance(query, OneThing):
        return " ".join([query.subject.words, *query.subject.refs]).strip()
    return query.topic if isinstance(query, Changes | Exposure) else ""

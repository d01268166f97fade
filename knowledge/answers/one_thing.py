"""Answering about one change, name or platform, from the first kind of evidence that knows of it."""

from collections.abc import Callable
from dataclasses import replace

from knowledge.answers import changes, code, flaws, names, platforms, refs
from knowledge.judge import together
from knowledge.query import OneThing
from knowledge.resolve.context import Context
from knowledge.wording import several
from knowledge.wording.reply import Reply

# The most exact first. Each gives None if the subject is not its kind, or if it knows nothing of it.
WAYS = (flaws.answer, refs.answer, platforms.answer, code.answer, names.answer)


def answer(context: Context, query: OneThing) -> Reply:
    if query.also or query.also_at:
        return in_parts(context, query, answer)
    return next(filter(None, (way(context, query) for way in WAYS)), None) or changes.answer(context, query)


def in_parts(context: Context, query: OneThing, of_part: Callable[[Context, OneThing], Reply]) -> Reply:
    """No part opens with a yes, which would pass for a yes to all of them."""
    replies = [
        of_part(context, replace(query, subject=subject, at=at, also=(), also_at=(), yes_means=None))
        for subject in (query.subject, *query.also)
        for at in (query.at, *query.also_at)
    ]
    return several.parts(together([reply.decision for reply in replies]), replies)

"""The handler of each type of query.

It resolves what the query stands for, gathers evidence, asks the judge, and has the decision worded.
"""

import pkgutil
from collections.abc import Callable

from knowledge.query import Query
from knowledge.resolve.context import Context
from knowledge.wording.reply import Reply

# By name, so that a command imports only the handler that its question needs.
HANDLERS = {
    "OneThing": "one_thing:answer",
    "Changes": "lists:answer",
    "Suspects": "lists:suspects",
    "Exposure": "security:answer",
    "Releases": "releases:answer",
    "OurVersions": "apps:every_version",
    "WhatToUpgrade": "apps:what_to_upgrade",
    "Bumps": "reviews:answer",
    "SafeStep": "decisions:smallest_step",
    "EndOfLife": "end_of_life:answer",
    "Chat": "releases:chat",
}


def run(context: Context, query: Query) -> Reply:
    name = HANDLERS[type(query).__name__]
    handler: Callable[[Context, Query], Reply] = pkgutil.resolve_name(f"{__package__}.{name}")
    return handler(context, query)

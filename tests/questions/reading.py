from dataclasses import fields

from knowledge.answers import pipeline
from knowledge.query import Changes, Chat, OneThing, Releases


def read(kb, question, previous=""):
    """The query that a question is given."""
    with kb.context(question) as context:
        return pipeline.read(context, question, previous=previous).query


def slots_of(query):
    """Every field in one flat mapping, with a `type` that says what is asked."""
    parts = [query, *(getattr(query, name) for name in ("subject", "span") if hasattr(query, name))]
    slots = {field.name: getattr(part, field.name) for part in parts for field in fields(part)}
    naming = {OneThing: "form", Changes: None, Releases: "fact", Chat: "talk"}.get(type(query))
    return slots | {"type": slots[naming] if naming else type(query).__name__}

"""`relbot ask`."""

from __future__ import annotations

import json
import sys
from collections.abc import Iterator
from typing import TYPE_CHECKING

import click

from bot.cli.terminal import printable, show_answer, warn
from bot.config import load_config
from bot.config.environment import Settings
from bot.language_model import advised, language_model_for_command
from bot.serialize import answer_json
from knowledge import Answer, InputError, KnowledgeBase, Reviewer, Verdict

if TYPE_CHECKING:
    from knowledge import LanguageModel


@click.command(context_settings={"ignore_unknown_options": True})
@click.option("--json", "as_json", is_flag=True, help="Print the answer as one line of JSON.")
@click.option("--project", metavar="NAME", help="Look in this project only.")
@click.argument("question", nargs=-1, required=True)
def ask(question: tuple[str, ...], as_json: bool, project: str | None) -> None:
    """Answer QUESTION from the release notes. With `-`, read a question a line and print an answer a line."""
    is_batch = question == ("-",)
    settings = Settings.load()
    with settings.open_knowledge() as kb:
        model = language_model_for_command(kb, settings)
        reviewer = Reviewer(kb, lambda: load_config(settings), settings.environment)
        if status := kb.search_status():
            warn(status)
        for text in _lines() if is_batch else [printable(" ".join(question))]:
            answer = (_answer_or_refusal if is_batch else _answer)(kb, model, reviewer, text, project)
            if as_json:
                click.echo(json.dumps(answer_json(answer)))
            elif is_batch:
                click.echo(_one_line(answer))
            else:
                show_answer(answer)


def _lines() -> Iterator[str]:
    for line in sys.stdin.buffer:
        yield line.decode("utf-8-sig", errors="replace").strip()


def _answer(
    kb: KnowledgeBase, model: LanguageModel | None, reviewer: Reviewer, question: str, project: str | None
) -> Answer:
    if question.lower().strip(" ?!") == "help":
        examples = tuple(kb.example_questions())
        return Answer(
            question, Verdict.ANSWER, "Ask about release notes, in your own words", remarks=examples
        )
    reviewed = None if project else reviewer.ask(question, notice=warn)
    return reviewed or advised(model, lambda adviser: kb.ask(question, project=project, adviser=adviser))


def _answer_or_refusal(
    kb: KnowledgeBase, model: LanguageModel | None, reviewer: Reviewer, question: str, project: str | None
) -> Answer:
    """One bad line must not cost the others their answers, or their places."""
    try:
        return _answer(kb, model, reviewer, question, project)
    except InputError as error:
        return Answer(question, Verdict.NONE, str(error))


def _one_line(answer: Answer) -> str:
    best = [] if answer.is_listing else answer.quotes[:1]
    where = [f"[{quote.release.title}]" for quote in best if answer.verdict is Verdict.MAYBE]
    parts = [answer.headline + ":" * len(best), *where, *(quote.entry.text for quote in best)]
    parts += [f"({line})" for line in answer.remarks[: answer.featured_remarks] if not answer.is_listing]
    parts += ["(A language model chose this.)"] * answer.model_chose
    return " ".join(printable(" ".join(parts)).split())

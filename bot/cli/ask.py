"""`relbot ask`."""

import json
import sys

import click

from bot.asking import Answerer
from bot.cli.answers import show_answer
from bot.cli.terminal import printable, warn
from bot.store.question_log import Asked
from knowledge import Answer, InputError, Verdict


@click.command(context_settings={"ignore_unknown_options": True})
@click.option("--json", "as_json", is_flag=True, help="Print the answer as one line of JSON.")
@click.option("--project", metavar="NAME", help="Look in this project only.")
@click.argument("question", nargs=-1, required=True)
def ask(question: tuple[str, ...], as_json: bool, project: str | None) -> None:
    """Answer QUESTION from the release notes. With `-`, read a question a line and print an answer a line."""
    is_batch = question == ("-",)
    with Answerer.opened(answers=True) as answerer:
        if status := answerer.kb.search_status():
            warn(status)
        for text in map(_decoded, sys.stdin.buffer) if is_batch else [printable(" ".join(question))]:
            try:
                answer = _answer(answerer, text, project)
            except InputError as error:
                if not is_batch:
                    raise
                answer = Answer(text, Verdict.NONE, str(error))  # the other lines keep their places
            if as_json:
                from bot.serialize import answer_json  # slow to import

                click.echo(json.dumps(answer_json(answer)))
            elif is_batch:
                click.echo(_one_line(answer))
            else:
                show_answer(answer)


def _decoded(line: bytes) -> str:
    return line.decode("utf-8-sig", errors="replace").strip()


def _answer(answerer: Answerer, question: str, project: str | None) -> Answer:
    if question.lower().strip(" ?!") == "help":
        examples = tuple(answerer.kb.example_questions())
        return Answer(question, Verdict.ANSWER, "Ask about release notes in your own words", remarks=examples)
    return answerer.answer(Asked(question), project=project, notice=warn)


def _one_line(answer: Answer) -> str:
    best = [] if answer.is_listing else answer.quotes[:1]
    where = [f"[{quote.release.title}]" for quote in best if answer.verdict is Verdict.MAYBE]
    parts = [answer.headline + ":" * len(best), *where, *(quote.entry.text for quote in best)]
    parts += [f"({line})" for line in answer.remarks[: answer.featured_remarks] if not answer.is_listing]
    parts += [f"({sequel.headline})" for sequel in answer.sequels]
    parts += ["(A language model chose this.)"] * answer.model_chose
    return " ".join(printable(" ".join(parts)).split())

"""`relbot chat`: the same conversation as a DM, in the terminal."""

import secrets
import sys
from collections.abc import Iterator
from contextlib import suppress

import click

from bot.chat.commands import respond
from bot.chat.requests import Answered, Notice, Request
from bot.cli.answers import show_answer
from bot.cli.terminal import say, warn
from bot.services import Services

_FEW_VECTORS = 100  # entries
_WITH_AN_APP = Notice(
    "Run `relbot track FOLDER` on your own code, and I know your versions too:",
    ("are we vulnerable?", "what should we upgrade first?", "is anything we use past its end of life?"),
)


@click.command()
def chat() -> None:
    """Talk to the bot in the terminal. Follow-ups keep their subject, as in a DM."""
    with Services.opened(answers=True) as services:
        kb = services.kb
        services.question_log.prune()
        request = Request(services=services, thread=f"terminal:{secrets.token_hex(8)}", progress=warn)
        _show(Notice("Ask about release notes. For example:", tuple(kb.example_questions())))
        if not kb.dependencies().apps():
            _show(_WITH_AN_APP)
        click.secho("Type help for more, and quit to leave.", dim=True)
        for line in _lines():
            # Nobody should wait at a prompt for a download or a large batch. `relbot sync` does those.
            if 0 < kb.pending_vectors() <= _FEW_VECTORS and not kb.search_status():
                kb.embed_pending(_FEW_VECTORS)
            reply = respond(request, line)
            if isinstance(reply, Answered):
                show_answer(reply.answer)
                for notice in reply.notices:
                    say(notice, dim=True)
            else:
                _show(reply)


def _lines() -> Iterator[str]:
    typed = sys.stdin.isatty()
    if typed:
        with suppress(ImportError):
            import readline  # noqa: F401  (importing it gives `input` line editing and history)
    while True:
        try:
            line = input("\n> ").strip()
        except (EOFError, KeyboardInterrupt):
            click.echo()
            return
        line = line.encode(errors="replace").decode()  # bytes that are not text cannot be stored
        if not typed:
            say(line)
        if line.lower() in ("quit", "exit"):
            return
        if line:
            yield line


def _show(notice: Notice) -> None:
    say(notice.text)
    for item in notice.items:
        say(f"  • {item}")
    if notice.remark:
        say(notice.remark, dim=True)
    for button in notice.buttons:
        say(f"  Type: {button.command}")

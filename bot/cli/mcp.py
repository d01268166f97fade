"""`relbot mcp`."""

import sys
from importlib.util import find_spec

import click

from bot.asking import Answerer
from bot.cli.terminal import warn
from bot.logs import start_logging
from bot.visibility import Reader


@click.command()
@click.option("--private", is_flag=True, help="Also serve private and limited projects and apps.")
def mcp(private: bool) -> None:
    """Serve the index to an editor or a coding agent, over standard input and output.

    The client starts this command itself. Give it the command `relbot` with the argument `mcp`.
    """
    if not find_spec("mcp") or not find_spec("mcp.server.mcpserver"):  # which came with version 2
        raise click.ClickException("This needs relbot's `mcp` extra: `pip install '.[mcp]'`.")
    from bot.mcp.tools import make_server

    with Answerer.opened(answers=True) as answerer:
        start_logging(answerer.settings.environment)
        server = make_server(answerer, Reader.OWNER if private else Reader.MCP)
        if status := answerer.kb.search_status():
            warn(status)
        if sys.stdin.isatty():
            warn("Waiting for an MCP client on standard input. Press Ctrl-D to stop.")
        server.run()

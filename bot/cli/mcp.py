"""`relbot mcp`."""

import sys
from importlib.util import find_spec

import click

from bot.cli.terminal import warn
from bot.config.environment import Settings
from bot.language_model import open_language_model
from bot.logs import start_logging
from bot.visibility import Reader, visibility_for_command
from knowledge import Reviewer


@click.command()
@click.option("--private", is_flag=True, help="Also serve private and limited projects and apps.")
def mcp(private: bool) -> None:
    """Serve the index to an editor or a coding agent, over standard input and output.

    The client starts this command itself. Give it the command `relbot` with the argument `mcp`.
    """
    if not find_spec("mcp") or not find_spec("mcp.server.mcpserver"):  # which came with version 2
        raise click.ClickException(
            "This needs the MCP SDK, version 2. Install relbot with its `mcp` extra: `pip install '.[mcp]'`."
        )
    from bot.mcp.tools import make_server

    settings = Settings.load()
    start_logging(settings.environment)
    with settings.open_knowledge() as kb:
        config, visibility = visibility_for_command(kb, settings)
        model = open_language_model(kb, settings.environment, config.language_model, visibility)
        reviewer = Reviewer(kb, lambda: config, settings.environment)
        server = make_server(kb, model, reviewer, visibility, Reader.OWNER if private else Reader.MCP)
        if status := kb.search_status():
            warn(status)
        if sys.stdin.isatty():
            warn("Waiting for an MCP client on standard input. Press Ctrl-D to stop.")
        server.run()

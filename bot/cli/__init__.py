"""The `relbot` command. A subcommand's module is imported only when it runs, so `--help` is quick."""

import gc
import importlib
import os
from typing import cast

import click

# name: (module in this package, one line of help). The module defines a click command of that name.
COMMANDS = {
    "ask": ("ask", "Answer a question about the release notes."),
    "chat": ("chat", "Talk to the bot in the terminal."),
    "ingest": ("ingest", "Store release notes from files."),
    "parse": ("ingest", "Show what a file would store, and store nothing."),
    "add": ("sources", "Follow a repository, page, feed or local path."),
    "remove": ("sources", "Forget a project, or one of its sources."),
    "sync": ("sources", "Fetch what is new from the followed sources."),
    "projects": ("sources", "List the projects and the state of their sources."),
    "track": ("dependencies", "Learn an app's versions from its lock file, and follow their notes."),
    "untrack": ("dependencies", "Forget an app."),
    "status": ("dependencies", "Rank the apps' dependencies by what to upgrade first."),
    "plan": ("plan", "Print an upgrade's checklist, as Markdown."),
    "diff": ("diff", "Review the packages that moved in a lock file."),
    "serve": ("serve", "Run the Slack bot."),
    "mcp": ("mcp", "Serve the index to editors and coding agents."),
    "manifest": ("serve", "Print the Slack app manifest and the link that creates the app."),
    "feedback": ("feedback", "Export votes and unanswered questions."),
    "doctor": ("doctor", "Check the set-up and name the remedy for each fault."),
    "backup": ("backup", "Copy the database, even while the bot is running."),
}


class _LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        # numpy would start a thread for each core, and our arrays are too small to need them.
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
        # What is imported lasts, so searching it for garbage, now or at exit, only slows a short command.
        gc.disable()
        module = importlib.import_module(f"bot.cli.{COMMANDS[cmd_name][0]}")
        gc.freeze()
        gc.enable()
        return cast(click.Command, getattr(module, cmd_name))

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl([(name, summary) for name, (_, summary) in COMMANDS.items()])


@click.group(cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="relbot")
@click.pass_context
def main(context: click.Context) -> None:
    """Answer questions about release notes, in Slack or here."""
    from bot.cli.terminal import errors_explained

    context.with_resource(errors_explained())

"""`relbot plan`: an upgrade plan as a Markdown checklist."""

import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

import click

from bot import markdown
from bot.cli.terminal import say
from bot.config.environment import Settings
from knowledge import PlanItem, UpgradePlan, counted, series

_MOST_UNFOLDED = 12  # items
_MOST_USES_SHOWN = 5  # for one item


@click.command()
@click.argument("project")
@click.argument("since", metavar="[FROM", required=False)
@click.argument("until", metavar="[TO]]", required=False)
@click.option("--code", metavar="DIR", type=click.Path(path_type=Path), help="Put first what this code uses.")
@click.option("--app", metavar="APP", help="Start from this app's version.")
@click.option("--all", "whole", is_flag=True, help="In a terminal, list every item of a long plan.")
def plan(
    project: str, since: str | None, until: str | None, code: Path | None, app: str | None, whole: bool
) -> None:
    """Print what an upgrade of PROJECT asks of you, as a Markdown checklist.

    FROM is by default the oldest version that a tracked app is on, and TO the latest release.
    """
    with Settings.load().open_knowledge() as kb:
        made = kb.plan(project, since, until, app=app, code=code)
    blocks = _blocks(made, searched=code is not None, is_brief=sys.stdout.isatty() and not whole)
    say("\n\n".join(blocks))


def _blocks(made: UpgradePlan, *, searched: bool, is_brief: bool) -> Iterator[str]:
    """A terminal cannot fold, so `is_brief` only counts what a forge would."""
    is_long = len(made.items) > _MOST_UNFOLDED
    only_counts = is_long and is_brief
    yield "# " + markdown.text(f"Upgrade {made.project} from {made.since} to {made.until}")
    yield markdown.text(_overview(made, searched=searched))
    if guide := made.guide:
        name = "The project's upgrade guide"
        yield markdown.link(name, guide) if "://" in guide else f"{name}: {markdown.code(guide)}"
    yield from _section("Blockers", made.blockers)
    yield from _section("Not covered", made.gaps)
    groups = {group: [item for item in items if not item.uses] for group, items in made.groups().items()}
    if needs := next((groups.pop(group) for group in list(groups) if group == "requirements"), None):
        yield f"## Requirements ({len(needs):,})"
        yield "\n".join(_item(item, with_quote=not only_counts) for item in needs)
    if used := [item for item in made.items if item.uses]:
        yield f"## Named in your code ({len(used):,})"
        yield "\n".join(_item(item, with_group=True) for item in used)
    groups = {group: items for group, items in groups.items() if items}
    if only_counts:
        yield "## The rest (add --all to list it)"
        yield "\n".join(f"- {group.heading} ({len(items):,})" for group, items in groups.items())
    for group, items in () if only_counts else groups.items():
        heading, listed = f"{group.heading} ({len(items):,})", "\n".join(map(_item, items))
        if is_long or group == "lesser":
            yield f"<details><summary>{heading}</summary>\n\n{listed}\n\n</details>"
        else:
            yield f"## {heading}\n\n{listed}"
    notes = [
        *made.remarks,
        made.reverted and f"Left out: {counted(made.reverted, 'change')} reverted within the range",
        made.other_entries and f"Not listed: {made.other_entries:,} fixes, additions and other entries",
    ]
    yield from _section("Notes", [str(note) for note in notes if note])


def _section(heading: str, lines: Sequence[str]) -> list[str]:
    return [f"## {heading}", "\n".join(f"- {markdown.text(line)}" for line in lines)] if lines else []


def _overview(made: UpgradePlan, *, searched: bool) -> str:
    apps = f"{series(made.apps)} {'are' if made.apps[1:] else 'is'} on {made.since}"
    sentences = [apps] if made.apps else []
    counts = ", ".join(group.counted(len(items)) for group, items in made.groups().items())
    if not made.releases:
        sentences.append("I hold no later release")
    elif made.gaps and not (made.items or made.other_entries):
        sentences.append(f"{counted(made.releases, 'release')}, with no notes that I hold")
    else:
        silence = "the notes that I hold mark nothing as breaking, removed or deprecated"
        sentences.append(f"{counted(made.releases, 'release')}: {counts or silence}")
    if searched and made.items:
        found = sum(bool(item.uses) for item in made.items) or "none"
        sentences.append(f"Your code names {found} of these. The search can miss uses, so read the rest too")
    return ". ".join(sentences) + "."


def _item(item: PlanItem, *, with_group: bool = False, with_quote: bool = True) -> str:
    label = f"**{item.group.heading}:** " if with_group else ""
    lines = [f"{label}{markdown.text(item.title)}"] if item.title else []
    if with_quote and (quoted := item.quote):
        where = markdown.version_link(quoted)
        component = f"{markdown.text(quoted.entry.component)}: " if quoted.entry.component else ""
        lines.append(f"{'- ' if lines else label}{where}: {component}{markdown.text(quoted.entry.text)}")
        lines += [f"- {markdown.text(quoted.note)}"] if quoted.note else []
    if item.advisory:
        lines.append(f"- {markdown.link(item.advisory.id, item.advisory.url)}")
    for use in item.uses[:_MOST_USES_SHOWN]:
        lines.append(f"- {markdown.code(use.name)} at {markdown.code(f'{use.path}:{use.line}')}")
    if more := len(item.uses[_MOST_USES_SHOWN:]):
        lines.append(f"- and in {counted(more, 'more place')}")
    first, *rest = "\n".join(lines).split("\n")
    return "\n".join([f"- [ ] {first}", *(f"  {line}".rstrip() for line in rest)])

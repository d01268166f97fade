"""`relbot plan`: an upgrade plan as a Markdown checklist."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from urllib.parse import quote

import click

from bot.cli.terminal import printable
from bot.config.environment import Settings
from bot.text import counted
from knowledge import PlanItem, UpgradePlan

_MOST_USES_SHOWN = 5  # for one item
_CODE = re.compile(r"(^[ \t]*```.*?^[ \t]*```[ \t]*$|`[^`\n]+`)", re.DOTALL | re.MULTILINE)
# What Markdown or a forge would act on. An @name in someone's notes must not notify anybody.
_MARKUP = re.compile(r"[\\`*\[\]<>&|~]|(?<!\w)_|_(?!\w)|^[ \t]*#", re.MULTILINE)
_MENTION = re.compile(r"(?<![\w`])(@[\w/-]+|#\d+\b)")


@click.command()
@click.argument("project")
@click.argument("since", metavar="[FROM", required=False)
@click.argument("until", metavar="[TO]]", required=False)
@click.option("--code", metavar="DIR", type=click.Path(path_type=Path), help="Put first what this code uses.")
@click.option("--app", metavar="APP", help="Start from this app's version.")
def plan(project: str, since: str | None, until: str | None, code: Path | None, app: str | None) -> None:
    """Print what an upgrade of PROJECT asks of you, as a Markdown checklist.

    FROM is by default the oldest version that a tracked app is on, and TO the latest release.
    """
    with Settings.load().open_knowledge() as kb:
        made = kb.plan(project, since, until, app=app, code=code)
    click.echo(printable("\n\n".join(_blocks(made, searched=code is not None))))


def _blocks(made: UpgradePlan, *, searched: bool) -> Iterator[str]:
    yield f"# Upgrade {_text(made.project)} from {_text(made.since)} to {_text(made.until)}"
    yield _text(_overview(made, searched=searched))
    if made.gaps:
        yield "## Not covered"
        yield "\n".join(f"- {_text(gap)}" for gap in made.gaps)
    if used := [item for item in made.items if item.uses]:
        yield f"## Named in your code ({len(used):,})"
        yield "\n".join(_item(item, with_group=True) for item in used)
    for group, items in made.groups().items():
        if rest := [item for item in items if not item.uses]:
            yield f"## {group.heading} ({len(rest):,})"
            yield "\n".join(map(_item, rest))
    if notes := _notes(made):
        yield "## Notes"
        yield "\n".join(f"- {_text(note)}" for note in notes)


def _overview(made: UpgradePlan, *, searched: bool) -> str:
    sentences = (
        [f"{' and '.join(made.apps)} {'are' if made.apps[1:] else 'is'} on {made.since}"] if made.apps else []
    )
    counts = ", ".join(group.counted(len(items)) for group, items in made.groups().items())
    if not made.releases:
        sentences.append("I hold no later release")
    elif made.gaps and not (made.items or made.other_entries):
        sentences.append(f"{counted(made.releases, 'release')}, with no notes that I hold")
    else:
        silence = "the notes that I hold mark nothing as breaking, removed or deprecated"
        sentences.append(f"{counted(made.releases, 'release')}: {counts or silence}")
    if searched and made.items:
        found = sum(bool(item.uses) for item in made.items)
        sentences.append(
            f"Your code names {found or 'none'} of these. The search can miss uses, so read the rest too"
        )
    return ". ".join(sentences) + "."


def _notes(made: UpgradePlan) -> list[str]:
    notes = list(made.remarks)
    if made.reverted:
        notes.append(f"Left out: {counted(made.reverted, 'change')} reverted within the range")
    if made.other_entries:
        notes.append(f"Not listed: {made.other_entries:,} fixes, additions and other entries")
    return notes


def _item(item: PlanItem, *, with_group: bool = False) -> str:
    label = f"**{item.group.heading}:** " if with_group else ""
    lines = [f"{label}{_text(item.title)}"] if item.title else []
    if quoted := item.quote:
        where = _link(quoted.release.version or "unreleased", quoted.entry.url or quoted.release.url)
        component = f"{_text(quoted.entry.component)}: " if quoted.entry.component else ""
        lines.append(f"{'- ' if lines else label}{where}: {component}{_text(quoted.entry.text)}")
        lines += [f"- {_text(quoted.note)}"] if quoted.note else []
    if item.advisory:
        lines.append(f"- {_link(item.advisory.id, item.advisory.url)}")
    lines += _uses(item)
    first, *rest = "\n".join(lines).split("\n")
    return "\n".join([f"- [ ] {first}", *(f"  {line}".rstrip() for line in rest)])


def _uses(item: PlanItem) -> Sequence[str]:
    lines = [
        f"- {_code(use.name)} at {_code(f'{use.path}:{use.line}')}" for use in item.uses[:_MOST_USES_SHOWN]
    ]
    more = len(item.uses) - len(lines)
    return [*lines, f"- and in {counted(more, 'more place')}"] if more else lines


def _text(text: str) -> str:
    """Its code stays code, and the rest stays plain text."""
    parts = _CODE.split(text)
    parts[::2] = [
        _MENTION.sub(r"`\1`", _MARKUP.sub(lambda mark: mark[0][:-1] + "\\" + mark[0][-1], part))
        for part in parts[::2]
    ]
    return "".join(parts)


def _code(text: str) -> str:
    return f"`{' '.join(text.replace('`', ' ').split())}`"


def _link(label: str, url: str | None) -> str:
    is_web = url and url.startswith(("https://", "http://"))
    return f"[{_text(label)}]({quote(url or '', safe=':/?#@!$&*+,;=%')})" if is_web else _text(label)

"""Answers "does bakery work on Python 3.9?" from the Requires-Python of everything that it pins."""

from collections.abc import Sequence

from knowledge.answers import messages
from knowledge.answers.context import Context
from knowledge.dependencies.inventory import Use
from knowledge.dependencies.package_table import find_release
from knowledge.dependencies.requires_python import allows, in_words, is_installed
from knowledge.dependencies.types import Ecosystem
from knowledge.text import platforms
from knowledge.types import Answer, Verdict

_ONLY_INSTALLS = "That says that they install, and not that they work. Indirect packages were not looked up"


def apps_on_python(context: Context, version: str) -> Answer:
    """Whether the pinned versions install on a Python. Only a no can be sure."""
    dependencies, python = context.dependencies, platforms.plain_version(version)
    uses = [
        u for u in dependencies.uses if u.is_followed and u.package and u.package.ecosystem is Ecosystem.PYPI
    ]
    installed = {use: is_installed(use.locked.marker if use.locked else None, python) for use in uses}
    needs = [(use, _requirement(context, use, use.version)) for use in uses if installed[use] is not False]
    refusing = [(use, needed) for use, needed in needs if allows(needed, python) is False]
    lines = [
        f"{use.app.name}: {use.name} {use.version} needs Python {in_words(needed)}"
        + ("" if installed[use] else ", but is installed only on some systems")
        for use, needed in refusing
    ]
    always = [(use, needed) for use, needed in refusing if installed[use]]
    lines += _later_drops(context, [use for use, needed in needs if allows(needed, python)], python)
    unstated = messages.series(dict.fromkeys(use.name for use, needed in needs if not needed))
    small_print = [f"I hold no requirement for {unstated}"] if unstated else []
    apps, stated = messages.series(app.name for app in dependencies.apps()), sum(bool(n) for _, n in needs)
    if refusing:
        names = messages.series(
            dict.fromkeys(f"{use.name} {use.version}" for use, _ in always or refusing), most=4
        )
        verdict = Verdict.ANSWER if always else Verdict.MAYBE
        headline = f"Python {python} cannot install {names}" + (
            "" if always else ", which only some systems need"
        )
    elif stated:
        verdict = Verdict.MAYBE
        headline = f"None of the {stated:,} requirements that I hold for {apps} rules out Python {python}"
        small_print.append(_ONLY_INSTALLS)
    else:
        verdict, headline = Verdict.NONE, f"I do not know which Pythons {apps} can use"
    return Answer(
        context.question,
        verdict,
        headline,
        included=False if always else None,
        remarks=(*lines, *small_print),
        featured_remarks=len(lines),
    )


def _later_drops(context: Context, uses: Sequence[Use], python: str) -> list[str]:
    """For the pins that install on this Python, and whose latest releases do not."""
    lines = []
    for use in {use.name: use for use in uses}.values():
        latest = context.dependencies.standing(use).latest
        if allows(needed := _requirement(context, use, latest), python) is False:
            lines.append(f"An upgrade of {use.name} to {latest} would need Python {in_words(needed)}")
    return lines


def _requirement(context: Context, use: Use, version: str | None) -> str:
    if not (use.package and version):
        return ""
    release = find_release(use.package, context.dependencies.tables.packages.releases(use.package), version)
    return (release and release.requires_python) or ""

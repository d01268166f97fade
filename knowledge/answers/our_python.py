"""Answers "does bakery work on Python 3.9?" from the Requires-Python of everything that it pins."""

from knowledge.dependencies.inventory import Use
from knowledge.dependencies.package_table import find_release
from knowledge.dependencies.requires_python import allows, is_installed
from knowledge.findings import Basis, Finding
from knowledge.judge import decide
from knowledge.query import OneThing
from knowledge.resolve.context import Context
from knowledge.text import platforms
from knowledge.wording.apps import PythonNeed, on_python
from knowledge.wording.reply import Reply


def apps_on_python(context: Context, query: OneThing) -> Reply:
    """Whether the pinned versions install on a Python. Only a no can be sure."""
    dependencies, python = context.dependencies, platforms.plain_version(query.subject.platform_version)

    def requirement(use: Use, version: str | None) -> str:
        listed = dependencies.tables.packages.releases(use.package) if use.package else []
        release = find_release(use.package, listed, version) if use.package and version else None
        return (release and release.requires_python) or ""

    needs = []
    for use in dependencies.uses:
        installed = is_installed(use.locked.marker if use.locked else None, python)
        if (
            use.is_followed
            and use.package
            and use.package.ecosystem.rules.runtime == "python"
            and installed is not False
        ):
            latest = dependencies.standing(use).latest
            needs.append(
                PythonNeed(
                    use, requirement(use, use.version), bool(installed), latest, requirement(use, latest)
                )
            )
    if any(each.is_always and allows(each.now, python) is False for each in needs):
        decision = decide(query, Finding(Basis.RECORDED, False))
    else:
        decision = decide(query, *[Finding(Basis.HINTED)] * any(each.now for each in needs))
    return on_python(decision, [app.name for app in dependencies.apps()], python, needs)

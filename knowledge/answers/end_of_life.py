"""Answering "when does Django 4.2 go EOL?" and "is anything we use past it?"."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from knowledge.dependencies.end_of_life import Product
from knowledge.dependencies.standing import InUse
from knowledge.dependencies.types import BASE_IMAGE
from knowledge.evidence import advisories
from knowledge.findings import RECORDED, Doubt, Finding, Why
from knowledge.judge import decide, decide_list
from knowledge.query import EndOfLife
from knowledge.resolve.context import Context
from knowledge.store.projects import name_key
from knowledge.text import platforms
from knowledge.wording import end_of_life as words
from knowledge.wording.reply import Reply
from knowledge.wording.unresolved import NO_APPS


def answer(context: Context, query: EndOfLife) -> Reply:
    dependencies, dates = context.dependencies, context.dependencies.dates
    app = next((each for each in dependencies.apps() if name_key(each.name) == name_key(query.name)), None)
    if app and not (query.lines or dates.named(app.name)):
        return answer(replace(context, dependencies=dependencies.only(app.name)), replace(query, name=""))
    if not (query.lines or dates.named(query.name)) and (system := dates.system_in(query.name)):
        query = replace(query, name=system[0].name, lines=(system[1],))  # "is Debian buster EOL?"
    gaps = Why.DATES_MISSING.when(gap := dependencies.dates_gap(), gap)
    if not dates.products:
        return words.no_dates(decide(query, Doubt(Why.NOT_MENTIONED), *gaps))
    used = [each for app in dependencies.apps() for each in dependencies.lives(app)]
    if not (name := next(iter(query.projects), query.name)):
        if query.lines:
            return words.unlisted(decide(query, Doubt(Why.NOT_MENTIONED)), f"“{query.lines[0]}” alone")
        return _of_apps(context, query, used, gaps) if dependencies.apps() else NO_APPS
    product, doubts = _product(context, query, name)
    ours = [each for each in used if product and each.product == (product.label or product.name)]
    if ours and not query.lines:
        return _of_apps(context, query, ours, gaps)
    each_line = [dates.lines(product, line) if product else [] for line in query.lines or [""]]
    if not (product and all(each_line)):
        return words.unlisted(decide(query, Doubt(Why.NOT_MENTIONED), *gaps), " ".join([name, *query.lines]))
    doubts = [] if ours else [*doubts, *Why.WHICH_VERSION.when(query.about_us and not query.lines)]
    lives = [life for lines in each_line for life in lines]
    return words.of_lines(decide(query, RECORDED, *doubts, *gaps), context, query, lives, ours)


def _product(context: Context, query: EndOfLife, name: str) -> tuple[Product | None, list[Doubt]]:
    """With a doubt, if the package or project that we know by that name may be something else."""
    dependencies, dates = context.dependencies, context.dependencies.dates
    project, named = context.named(query), (use.package for use in context.uses_named(name))
    package = (project and dependencies.package_of(project)) or next(filter(None, named), None)
    if package and (own := dates.of_package(package)):
        return own, []
    if project and not package and (own := dates.of_repository(project.project.url or "")):
        return own, []
    names = (name, *(project.project.aliases if project else ()))
    product = next(filter(None, map(dates.named, names)), None)
    if project and product and not package:
        return product, [Doubt(Why.BY_NAME_ALONE, (project.name,))]
    return product, Why.NAMESAKE.when(package and product and product.category, str(package))


def _of_apps(context: Context, query: EndOfLife, used: Sequence[InUse], gaps: Sequence[Doubt]) -> Reply:
    dependencies, is_of_all = context.dependencies, not (query.projects or query.name)
    unknown = [f"{e.app}'s {e.product} {e.version or '(no version)'}" for e in used if not e.life]
    evidence: list[Finding | Doubt] = [
        *(RECORDED for each in used if each.life and each.life.is_over),
        *gaps,
        *Why.NO_DATE_FOR.about([*unknown, *(_unnamed_runtimes(context) if is_of_all else ())]),
        *advisories.of_apps(dependencies.apps()),
        *Why.PACKAGES_HIDDEN.when(dependencies.hides_packages and is_of_all),
        *Why.WEAK.when(not used),
    ]
    return words.of_apps(decide_list(query, evidence), context, used, is_of_all=is_of_all)


def _unnamed_runtimes(context: Context) -> Iterator[str]:
    """An .nvmrc says nothing of the Python that an app's other packages run on."""
    for app in (each for each in context.dependencies.apps() if each.address):
        lock = context.dependencies.lock_of(app)
        named = {platforms.key_of(each.product) for each in lock.runtimes if each.product != BASE_IMAGE}
        needed = {platforms.key_of(each.package.ecosystem.rules.runtime) for each in lock.packages} - {""}
        for key in sorted(needed - named) if named else ["runtime"]:
            yield f"{app.name}'s {platforms.display_name(key)}, which none of its files names"

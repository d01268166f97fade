"""Answering "when does Django 4.2 go EOL?" and "is anything we use past it?"."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from knowledge.dependencies.end_of_life import Product
from knowledge.dependencies.standing import InUse
from knowledge.dependencies.types import BASE_IMAGE
from knowledge.evidence import advisories
from knowledge.findings import Basis, Doubt, Finding, Item, Why
from knowledge.judge import decide, decide_list
from knowledge.query import EndOfLife, Query
from knowledge.resolve.context import Context
from knowledge.store.projects import name_key
from knowledge.text import platforms
from knowledge.wording import apps
from knowledge.wording import end_of_life as words
from knowledge.wording.reply import Reply


def answer(context: Context, query: EndOfLife) -> Reply:
    dependencies, dates = context.dependencies, context.dependencies.dates
    app = next((each for each in dependencies.apps() if name_key(each.name) == name_key(query.name)), None)
    if app and not (query.lines or dates.named(app.name)):
        return answer(replace(context, dependencies=dependencies.only(app.name)), replace(query, name=""))
    if not (query.lines or dates.named(query.name)) and (system := dates.system_in(query.name)):
        query = replace(query, name=system[0].name, lines=(system[1],))  # "is Debian buster EOL?"
    gaps = [Doubt(Why.DATES_MISSING, (gap,))] if (gap := dependencies.dates_gap()) else []
    if not dates.products:
        return words.no_dates(decide(query, Doubt(Why.NOT_MENTIONED), *gaps))
    used = [each for app in dependencies.apps() for each in dependencies.lives(app)]
    if not (name := next(iter(query.projects), query.name)):
        if query.lines:
            return words.unlisted(decide(query, Doubt(Why.NOT_MENTIONED)), f"“{query.lines[0]}” alone")
        return (
            _of_apps(context, query, used, gaps)
            if dependencies.apps()
            else apps.none_tracked(decide(Query()))
        )
    product, doubts = _product(context, query, name)
    ours = [each for each in used if product and each.product == (product.label or product.name)]
    if ours and not query.lines:
        return _of_apps(context, query, ours, gaps)
    each_line = [dates.lines(product, line) if product else [] for line in query.lines or [""]]
    if not (product and all(each_line)):
        return words.unlisted(decide(query, Doubt(Why.NOT_MENTIONED), *gaps), " ".join([name, *query.lines]))
    doubts = [] if ours else [*doubts, *[Doubt(Why.WHICH_VERSION)] * (query.about_us and not query.lines)]
    lives = [life for lines in each_line for life in lines]
    return words.of_lines(decide(query, Finding(Basis.RECORDED), *doubts, *gaps), context, query, lives, ours)


def _product(context: Context, query: EndOfLife, name: str) -> tuple[Product | None, list[Doubt]]:
    """With a doubt, if the package or project that we know by that name may be something else."""
    dependencies, dates = context.dependencies, context.dependencies.dates
    project = context.directory.find(name) if query.projects else None
    named = (use.package for use in dependencies.uses if name_key(use.name) == name_key(name))
    package = (project and dependencies.package_of(project)) or next(filter(None, named), None)
    if package and (own := dates.of_package(package)):
        return own, []
    if project and not package and (own := dates.of_repository(project.project.url or "")):
        return own, []
    names = (name, *(project.project.aliases if project else ()))
    product = next(filter(None, map(dates.named, names)), None)
    if project and product and not package:
        return product, [Doubt(Why.BY_NAME_ALONE, (project.name,))]
    return product, [Doubt(Why.NAMESAKE, (str(package),))] if package and product and product.category else []


def _of_apps(context: Context, query: EndOfLife, used: Sequence[InUse], gaps: Sequence[Doubt]) -> Reply:
    dependencies, is_of_all = context.dependencies, not (query.projects or query.name)
    unknown = [
        f"{each.app}'s {each.product} {each.version or '(no version)'}" for each in used if not each.life
    ]
    unknown += _unnamed_runtimes(context) if is_of_all else ()
    evidence: list[Item | Doubt] = [
        *(Item(Basis.RECORDED) for each in used if each.life and each.life.is_over),
        *gaps,
        *[Doubt(Why.NO_DATE_FOR, tuple(unknown))] * bool(unknown),
        *advisories.of_apps(dependencies.apps()),
        *[Doubt(Why.PACKAGES_HIDDEN)] * (dependencies.hides_packages and is_of_all),
        *[Doubt(Why.WEAK)] * (not used),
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

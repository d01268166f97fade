"""Answering "when does Django 4.2 go EOL?" and "is anything we use past it?"."""

from collections.abc import Sequence

from knowledge.dependencies.end_of_life import Product
from knowledge.dependencies.standing import InUse
from knowledge.evidence import advisories
from knowledge.findings import Basis, Doubt, Finding, Item, Why
from knowledge.judge import decide, decide_list
from knowledge.query import EndOfLife, Query
from knowledge.resolve.context import Context
from knowledge.store.projects import name_key
from knowledge.wording import apps
from knowledge.wording import end_of_life as words
from knowledge.wording.reply import Reply


def answer(context: Context, query: EndOfLife) -> Reply:
    dependencies, dates = context.dependencies, context.dependencies.dates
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
    """With a doubt, if the package that we know by that name is something else."""
    dependencies, dates = context.dependencies, context.dependencies.dates
    project = context.directory.find(name) if query.projects else None
    named = (use.package for use in dependencies.uses if name_key(use.name) == name_key(name))
    package = (project and dependencies.package_of(project)) or next(filter(None, named), None)
    if package and (own := dates.of_package(package)):
        return own, []
    names = (name, *(project.project.aliases if project else ()))
    product = next(filter(None, map(dates.named, names)), None)
    return product, [Doubt(Why.NAMESAKE, (str(package),))] if package and product and product.category else []


def _of_apps(context: Context, query: EndOfLife, used: Sequence[InUse], gaps: Sequence[Doubt]) -> Reply:
    dependencies, is_of_all = context.dependencies, not (query.projects or query.name)
    unknown = [
        f"{each.app}'s {each.product} {each.version or '(no version)'}" for each in used if not each.life
    ]
    unknown += [
        f"{app.name}'s runtime, which none of its files names"
        for app in dependencies.apps()
        if is_of_all and app.address and not app.runtimes
    ]
    evidence: list[Item | Doubt] = [
        *(Item(Basis.RECORDED) for each in used if each.life and each.life.is_over),
        *gaps,
        *[Doubt(Why.NO_DATE_FOR, tuple(unknown))] * bool(unknown),
        *advisories.of_apps(dependencies.apps()),
        *[Doubt(Why.PACKAGES_HIDDEN)] * (dependencies.hides_packages and is_of_all),
        *[Doubt(Why.WEAK)] * (not used),
    ]
    return words.of_apps(decide_list(query, evidence), context, used, is_of_all=is_of_all)

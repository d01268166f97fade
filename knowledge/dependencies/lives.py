"""Which of the lines that the apps are on are at their end of life."""

import datetime as dt
from functools import cached_property

from knowledge.dependencies.end_of_life import Life, LifeDates, Product
from knowledge.dependencies.standing import InUse
from knowledge.dependencies.types import BASE_IMAGE, App
from knowledge.dependencies.uses import Use, Uses
from knowledge.text.english import moment, raised

_FRESH = dt.timedelta(days=3)
_WITHOUT_CLIENTS = ("lang", "os")  # the categories whose names no library goes by


class Lives(Uses):
    @cached_property
    def dates(self) -> LifeDates:
        return LifeDates(self.database, self.tables.index.today())

    def life_of(self, use: Use) -> Life | None:
        return self.dates.line(self._product_of(use), use.version)

    def lives(self, app: App) -> list[InUse]:
        """An app's runtimes, and those of its packages and stated pins that have dates, or may have."""
        found = []
        for each in app.runtimes:
            system = self.dates.system_in(each.version or "") if each.product == BASE_IMAGE else None
            product, version = system or (self.dates.named(each.product), each.version)
            name = (product and product.label) or each.product
            found.append(InUse(app.name, name, version, each.file, self.dates.line(product, version)))
        for use in self.uses_in(app.name):
            product = self._product_of(use)
            # A stated pin of a project called Redis may be the server or a client, so its date is unknown.
            if product or (not use.locked and not self.checked_as(use) and self.dates.named(use.name)):
                name = (product and product.label) or use.name
                found.append(InUse(app.name, name, use.version, "", self.life_of(use)))
        return list(dict.fromkeys(found))

    def life_remarks(self) -> list[str]:
        """For `status`: the runtimes at or near their end, and why that may not be all."""
        apps = self._apps if self.dates.products else []
        runtimes = [each for app in apps for each in self.lives(app) if each.file]
        said = [each.text for each in runtimes if not each.life or each.life.warning]
        return [*said, *filter(None, [raised(self.dates_gap())])]

    def dates_gap(self) -> str:
        """Why the end-of-life dates may be out of date, if they may."""
        fetched_at, failed_at = self.dates.fetched_at, self.dates.failed_at
        failed = f"the end-of-life dates could not be fetched on {moment(failed_at)}" if failed_at else ""
        if not fetched_at:
            return failed
        if failed:
            return f"{failed}, so they are those of {moment(fetched_at)}"
        is_old = self.dates.today - dt.datetime.fromtimestamp(fetched_at, dt.UTC).date() > _FRESH
        return f"the end-of-life dates are those of {moment(fetched_at)}" if is_old else ""

    def _product_of(self, use: Use) -> Product | None:
        if package := self.checked_as(use):
            return self.dates.of_package(package)
        named = None if use.locked else self.dates.named(use.name)
        if use.locked or not use.project or (named and named.category in _WITHOUT_CLIENTS):
            return named
        return self.dates.of_repository(use.project.project.url or "")

"""endoflife.date's products as they are stored, and which of their lines a version is on."""

import datetime as dt
import re
from urllib.parse import unquote

import msgspec
from msgspec import Struct

from knowledge.dependencies.types import Package
from knowledge.store.database import Database
from knowledge.store.projects import name_key
from knowledge.text.english import day

WARNED_BEFORE = dt.timedelta(days=90)


class Cycle(Struct, rename="camel", frozen=True):
    name: str
    is_eol: bool | None = None
    eol_from: dt.date | None = None
    codename: str | None = None  # "Jammy Jellyfish"


class Identifier(Struct, frozen=True):
    id: str


class Product(Struct, frozen=True):
    name: str
    releases: tuple[Cycle, ...]  # newest first
    label: str = ""
    category: str = ""
    aliases: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    identifiers: tuple[Identifier, ...] = ()


class Life(Struct, frozen=True):
    """How long one line of a product is supported. Paid, extended support does not count."""

    product: str
    line: str
    ends: dt.date | None
    is_over: bool
    is_near: bool

    @property
    def title(self) -> str:
        return f"{self.product} {self.line}"

    @property
    def warning(self) -> str:
        """What tells its two warnings apart. Empty while neither is due."""
        return f"{self.title}: {'over' if self.is_over else 'near'}" * (self.is_over or self.is_near)

    @property
    def text(self) -> str:
        if self.ends:
            verb = "reached" if self.is_over else "reaches"
            return f"{self.title} {verb} its end of life on {day(self.ends)}"
        return f"{self.title} {'is past its end of life' if self.is_over else 'has no end-of-life date yet'}"


class LifeDates:
    def __init__(self, database: Database, today: dt.date) -> None:
        (row,) = database.rows("select * from life_dates")
        products = msgspec.json.decode(row["products"], type=list[Product])
        self.products, self.today = products, today
        self.fetched_at: float | None = row["fetched_at"]
        self.failed_at: float | None = row["failed_at"]  # None if the last fetch worked
        self._by_purl = {unquote(one.id).lower(): each for each in products for one in each.identifiers}
        self._by_name = {name_key(name): each for each in products for name in (each.label, *each.aliases)}
        self._by_name |= {name_key(each.name): each for each in products}

    def named(self, name: str) -> Product | None:
        return self._by_name.get(name_key(name))

    def of_package(self, package: Package) -> Product | None:
        """A name alone is not enough: PyPI's redis is a client of Redis, and its twig is not PHP's."""
        rules = package.rules
        if listed := self._by_purl.get(f"pkg:{rules.purl}/{package.name.replace(':', '/')}".lower()):
            return listed
        named = self.named(package.name)
        is_same = named and named.name == package.name and named.category == "framework"
        return named if named and is_same and rules.runtime_tag in named.tags else None

    def of_repository(self, address: str) -> Product | None:
        """The one that lists it, or that both it and its owner are named for: redis/redis, nodejs/node."""
        if not (found := re.search(r"(github|gitlab)\.com/([^/]+)/([^/]+)", address.lower())):
            return None
        named = self.named(found[2])
        is_own = named is self.named(found[3])
        return self._by_purl.get(f"pkg:{'/'.join(found.groups())}") or (named if is_own else None)

    def system_in(self, text: str) -> tuple[Product, str] | None:
        """The system that a tag such as "3.11-slim-buster" or "20-alpine3.18" names, with its version."""
        for word, number in reversed(re.findall(r"([a-z]+)[:-]?(\d[\d.]*)?", text.lower())):
            if number and (named := self.named(word)) and named.category == "os":
                return named, number
            for product in filter(None, map(self.named, ("debian", "ubuntu"))):
                for each in product.releases:
                    if (each.codename or "").lower().partition(" ")[0] == word:
                        return product, each.name
        return None

    def lines(self, product: Product, version: str = "") -> list[Life]:
        """The line that a version is on or, for "4", the lines that it begins. Newest first."""
        version = version.lower().removeprefix("v").partition("+")[0]
        on = [each for each in product.releases if f"{version}.".startswith(f"{each.name}.")]
        within = [each for each in product.releases if not version or each.name.startswith(f"{version}.")]
        cycles = [max(on, key=lambda each: len(each.name))] if on else within
        return [self._life(product, each) for each in cycles]

    def line(self, product: Product | None, version: str | None) -> Life | None:
        found = self.lines(product, version) if product and version else []
        return found[0] if len(found) == 1 else None

    def _life(self, product: Product, cycle: Cycle) -> Life:
        """The date decides, since `isEol` is only as of the last fetch."""
        ends = cycle.eol_from
        is_over = ends <= self.today if ends else bool(cycle.is_eol)
        is_near = bool(ends and not is_over and ends - self.today <= WARNED_BEFORE)
        return Life(product.label or product.name, cycle.name, ends, is_over, is_near)

"""What a subscription lets through, and when."""

import calendar
import datetime as dt
import json
import re
import zoneinfo
from collections.abc import Sequence

import msgspec

from knowledge import Kind, Origin, Quote, Release, kinds_of, line_of

_LINE_LENGTHS = {"major": 1, "minor": 2}  # how many leading numbers name a line of releases


class Schedule(msgspec.Struct, frozen=True):
    zone: str
    weekday: int | None = None  # Monday is 0, and None is every day
    time: dt.time = dt.time(9)

    @property
    def period(self) -> str:
        return "daily" if self.weekday is None else "weekly"

    @property
    def description(self) -> str:
        day = "" if self.weekday is None else f" on {calendar.day_name[self.weekday]}"
        return f"{self.period} digest{day} at {self.time:%H:%M} {self.zone}"

    def next_after(self, moment: float) -> float:
        zone = zoneinfo.ZoneInfo(self.zone)
        today = dt.datetime.fromtimestamp(moment, zone).date()
        days = [today + dt.timedelta(ahead) for ahead in range(8)]
        days = [day for day in days if self.weekday in (None, day.weekday())]
        slots = [dt.datetime.combine(day, self.time, zone) for day in days]
        return next(slot.timestamp() for slot in slots if slot.timestamp() > moment)


class Filters(msgspec.Struct, frozen=True):
    """The fields' names are stored, so renaming one takes a migration."""

    prereleases: bool = False
    level: str | None = None  # "major" or "minor"
    kinds: tuple[Kind, ...] = ()
    components: tuple[str, ...] = ()
    schedule: Schedule | None = None
    lines: tuple[str, ...] = ()  # "4.2", "22"

    @classmethod
    def from_json(cls, text: str) -> "Filters":
        data = json.loads(text)
        if when := data["schedule"]:  # a migrated one has no seconds, which msgspec insists on
            when["time"] = dt.time.fromisoformat(when["time"])
        return msgspec.convert(data, cls)

    def to_json(self) -> str:
        return json.dumps(msgspec.to_builtins(self))

    @property
    def description(self) -> str:
        releases = {None: "stable releases", "minor": "minor and major releases", "major": "major releases"}
        text = releases[self.level] + (" and pre-releases" if self.prereleases else "")
        text += f" of {' and '.join(f'{each}.x' for each in self.lines)}" if self.lines else ""
        text += f" with {self.selection}" if self.selection else ""
        return text + (f", in a {self.schedule.description}" if self.schedule else "")

    @property
    def selection(self) -> str:
        """Which entries are wanted, in words. Empty if all are."""
        kinds = " or ".join(kind.noun(2) for kind in self.kinds)
        return f"{kinds or 'entries'} for {' or '.join(self.components)}" if self.components else kinds

    @property
    def wants_advisories(self) -> bool:
        return not self.kinds or Kind.SECURITY in self.kinds

    def widened(self, other: "Filters") -> "Filters":
        """These filters, also letting through the entries that `other` does."""
        kinds = {*self.kinds, *other.kinds} if self.kinds and other.kinds else set()
        components = (*self.components, *other.components) if self.components and other.components else ()
        in_order = tuple(kind for kind in Kind if kind in kinds)
        return msgspec.structs.replace(self, kinds=in_order, components=tuple(dict.fromkeys(components)))

    def wants_line(self, version: str | None) -> bool:
        sizes = ((each, each.count(".") + 1) for each in self.lines)
        return not self.lines or any(line_of(version, size) == line_of(each, size) for each, size in sizes)

    def wants_entry(self, quote: Quote) -> bool:
        if self.kinds and set(self.kinds).isdisjoint(kinds_of(quote.entry, quote.release)):
            return False
        if self.kinds and quote.entry.origin is Origin.ADVISORY:  # it names no component, and may be of any
            return True
        component = (quote.entry.component or "").casefold()
        names = {component, *(part.strip() for part in re.split("[/,]", component))}
        return not self.components or not names.isdisjoint(self.components)

    def wants(self, release: Release, contents: Sequence[Quote], earlier: Sequence[Release]) -> bool:
        """`earlier` are the project's releases that come before this one."""
        if (release.prerelease and not self.prereleases) or not self.wants_line(release.version):
            return False
        if self.level and not _opens_line(release, earlier, _LINE_LENGTHS[self.level]):
            return False
        return not self.selection or any(map(self.wants_entry, contents))


def _opens_line(release: Release, earlier: Sequence[Release], length: int) -> bool:
    """Whether it is the first good release of its line: 1.3.1 is, if 1.3.0 was skipped or yanked."""
    lines = {line_of(each.version, length) for each in earlier if not each.prerelease and not each.yanked}
    if lines:
        return line_of(release.version, length) not in lines
    return not any(line_of(release.version, 3)[length:])  # with nothing before it, 2.0.0 is major

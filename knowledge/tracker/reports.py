"""What came of tracking an app, and the same in words."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from knowledge.dependencies.gaps import describe_all
from knowledge.dependencies.standing import Dependency
from knowledge.dependencies.types import App
from knowledge.text.english import counted, series

OSV_IS_OFF = "OSV_API_URL is off."


@dataclass(frozen=True, slots=True)
class TrackReport:
    app: App  # as it now stands, with its errors
    packages: int = 0
    direct: int = 0
    changed: int = 0  # packages that came, went or moved to another version
    dependencies: tuple[Dependency, ...] = ()  # as `status` ranks them, without the counts from their notes
    waiting: tuple[str, ...] = ()  # the packages that a later sync will look for again
    failures: tuple[str, ...] = ()  # of an index or a forge
    warnings: tuple[str, ...] = ()
    unchecked: tuple[str, ...] = ()  # the packages whose advisories are not known, indirect ones too

    @property
    def errors(self) -> list[str]:
        """What went wrong that a later sync may mend."""
        stale = self.app.error and f"{self.app.error} The pins stay as they were."
        is_unchecked = self.app.advisories_error not in (None, OSV_IS_OFF)
        unchecked = is_unchecked and f"Advisories could not be checked: {self.app.advisories_error}"
        return [*(each for each in (stale, unchecked) if each), *self.failures]

    def lines(self) -> list[str]:
        """For someone who has just tracked the app."""
        counts = f"{counted(self.packages, 'package')}, {self.direct:,} direct"
        lines = [f"Tracking {self.app.name}: {counts}, from {_named(self.app.files) or 'stated pins'}"]
        if found := list(dict.fromkeys(each.project for each in self.dependencies if each.project)):
            lines.append(f"Following the notes of {counted(len(found), 'project')}: {_named(found)}")
        lines += [self._advisories(), *describe_all(self.app.gaps), *self._missing()]
        if unlisted := [each for each in self.dependencies if each.is_unlisted]:
            variables = sorted({e.ecosystem.rules.registry.variable for e in unlisted if e.ecosystem})
            lines.append(
                f"The package index does not list {_pins(unlisted)}. If yours comes from another index, "
                f"this may be a stranger's package of the same name: set {' or '.join(variables)}."
            )
        if waiting := self.waiting:
            lines.append(f"The next sync goes on with {counted(len(waiting), 'package')}: {_named(waiting)}")
        return [*lines, *self.failures, *self.warnings]

    def _advisories(self) -> str:
        if self.app.advisories_error:
            return f"Advisories could not be checked: {self.app.advisories_error}"
        affected = [each for each in self.dependencies if each.advisories]
        if len(self.unchecked) >= self.packages:
            return "No package is pinned to one version on a public index, so none was checked for advisories"
        why = "Not checked, as they are not pinned to a version on a public index"
        rest = f". {why}: {_named(self.unchecked)}" if self.unchecked else ""
        if disputed := [each for each in self.dependencies if each.disputed]:
            rest = f". OSV's records disagree about {_pins(disputed)}{rest}"
        if not affected and disputed:
            return f"No advisory surely affects the versions that were checked{rest}"
        if not affected:
            checked = "the versions that were checked" if self.app.gaps else "the pinned versions"
            return f"OSV has no advisory against {checked}{rest}"
        count = counted(sum(len(each.advisories or ()) for each in affected), "advisory", "advisories")
        return f"{count} against {_pins(affected)}{rest}"

    def _missing(self) -> list[str]:
        by_problem = defaultdict(list)
        for each in self.dependencies:
            if each.problem and each.name not in self.waiting:
                by_problem[each.problem].append(each.name)
        lines = [f"No notes for {_named(names, 50)}. {problem}" for problem, names in by_problem.items()]
        if by_problem:
            name = next(iter(by_problem.values()))[0]
            lines.append(f"To supply a package's notes: relbot add ADDRESS --alias {name}")
        return lines


def _pins(found: Sequence[Dependency]) -> str:
    return _named([f"{each.name} {each.version}" for each in found])


def _named(names: Iterable[str], most: int = 8) -> str:
    return series(dict.fromkeys(names), most=most)

"""The records about how an app stands: its advisories, and how far behind it is."""

from dataclasses import dataclass

from knowledge.dependencies.types import Ecosystem, Package


@dataclass(frozen=True, slots=True)
class Advisory:
    """One flaw in one package, under all of its ids."""

    id: str
    aliases: tuple[str, ...] = ()
    summary: str = ""
    severity: str | None = None  # "critical", "high", "moderate" or "low", if the advisory says
    fixed_in: str | None = None  # the lowest fixed version above the one in question

    @property
    def url(self) -> str:
        return f"https://osv.dev/vulnerability/{self.id}"

    @property
    def title(self) -> str:
        """Its CVE number, which people know best, if it has one."""
        return next((each for each in (self.id, *self.aliases) if each.startswith("CVE-")), self.id)

    @property
    def text(self) -> str:
        severity = f" ({self.severity})" if self.severity else ""
        summary = f": {self.summary.rstrip('.')}" if self.summary else ""
        remedy = f"Fixed in {self.fixed_in}" if self.fixed_in else "No fixed version is known"
        return f"{self.title}{severity}{summary}. {remedy}"


@dataclass(frozen=True, slots=True)
class Pin:
    """The version of a project that an app is on."""

    app: str
    version: str
    package: Package | None = None  # None for one that someone stated


@dataclass(frozen=True, slots=True)
class Dependency:
    """How one app stands with one package."""

    app: str
    name: str
    version: str | None
    ecosystem: Ecosystem | None = None  # None for a stated pin
    direct: bool = True
    is_followed: bool = True  # its notes are wanted. Otherwise it is listed only for its advisories
    project: str | None = None  # None where no notes were found
    problem: str | None = None  # why not
    latest: str | None = None
    yanked: bool = False
    deprecated: bool = False
    reason: str = ""  # for either, in its author's words
    is_unlisted: bool = False  # the index has the package, and not this version of it
    behind: int | None = None  # stable releases after `version`, up to `latest`
    breaking: int | None = None  # breaking changes and removals in their notes; None without notes
    without_notes: int = 0  # of those releases, so that `breaking` may be too low
    advisories: tuple[Advisory, ...] | None = None  # None when they could not be checked
    fixed_in: str | None = None  # the lowest version free of all those that have a fix
    checked_at: float | None = None  # when the advisories were

    @property
    def needs_attention(self) -> bool:
        return bool(self.advisories or self.yanked or self.deprecated or self.behind)

    @property
    def findings(self) -> tuple[str, ...]:
        """What there is to say of it, the most pressing first."""
        said = []
        if self.advisories:
            said.append(self._advisories_in_words(self.advisories))
        if self.yanked or self.deprecated:
            said.append(
                ("yanked" if self.yanked else "deprecated") + f" (“{self.reason}”)" * bool(self.reason)
            )
        if self.behind:
            said.append(f"{counted(self.behind, 'release')} behind {self.latest}{self._way_in_words()}")
        elif self.behind == 0:
            said.append("up to date")
        elif not self.version:
            said.append("not pinned to one version")
        return tuple(said)

    @property
    def summary(self) -> str:
        """One line: "twig 3.0.0: 1 advisory, fixed in 3.1.0; 2 releases behind 3.2.0"."""
        title = f"{self.name} {self.version or ''}".strip() + ("" if self.direct else " (indirect)")
        return f"{title}: {'; '.join(self.findings) or 'its latest version is not known'}"

    def _advisories_in_words(self, advisories: tuple[Advisory, ...]) -> str:
        count = counted(len(advisories), "advisory", "advisories")
        fixed = sum(bool(advisory.fixed_in) for advisory in advisories)
        if not fixed or not self.fixed_in:
            return f"{count}, with no fix yet"
        return f"{count}, {'' if fixed == len(advisories) else f'{fixed} '}fixed in {self.fixed_in}"

    def _way_in_words(self) -> str:
        if self.breaking is None:
            return ", with no notes"
        if self.breaking:
            return (
                f", with {'at least ' * bool(self.without_notes)}{counted(self.breaking, 'breaking change')}"
            )
        return f", {self.without_notes} without notes" if self.without_notes else ""


@dataclass(frozen=True, slots=True)
class Gap:
    """What lies between the version that an app is on and a new release."""

    app: str
    version: str
    is_behind: bool  # False if the app is on that release, or on a later one
    releases: int = 0  # strictly between the two
    breaking: int = 0  # in those
    security: int = 0
    fixes: tuple[Advisory, ...] = ()  # the advisories against the app's version that the release is free of

    @property
    def text(self) -> str:
        sentences = [f"{self.app} is on {self.version}"]
        if self.releases:
            counts = [counted(self.breaking, "breaking change")] if self.breaking else []
            counts += [counted(self.security, "security fix", "security fixes")] if self.security else []
            held = f", with {' and '.join(counts)}" if counts else ""
            sentences[0] += f": {counted(self.releases, 'release')} in between{held}"
        if self.fixes:
            named = ", ".join(advisory.title for advisory in self.fixes[:3])
            more = f" and {len(self.fixes) - 3} more" if self.fixes[3:] else ""
            sentences.append(f"Upgrading fixes {named}{more}")
        return ". ".join(sentences)


@dataclass(frozen=True, slots=True)
class Finding:
    """An advisory against a version that an app is on."""

    package: str
    version: str
    advisory: Advisory
    project: str | None = None


@dataclass(frozen=True, slots=True)
class Alert:
    """One line of the advisory feed. It has one finding, unless many came at once."""

    id: int
    app: str
    is_summary: bool  # these were there when the app was first checked
    findings: tuple[Finding, ...]


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"

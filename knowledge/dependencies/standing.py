"""The records about how an app stands: its advisories, and how far behind it is."""

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec import Struct

from knowledge.dependencies.end_of_life import Life
from knowledge.dependencies.types import Ecosystem, Package
from knowledge.text.english import counted, series
from knowledge.types import Entry, Kind, Origin


class Advisory(Struct, frozen=True):
    """One flaw in one package, under all of its ids."""

    id: str
    aliases: tuple[str, ...] = ()
    summary: str = ""
    severity: str | None = None  # "critical", "high", "moderate" or "low", if the advisory says
    fixed_in: str | None = None  # the lowest good version above the one in question that is free of it
    is_malware: bool = False
    is_fix_inferred: bool = False  # it names no fix, but only its last affected versions
    is_disputed: bool = False  # one record says that the version in question has the fix, and another not

    @property
    def names(self) -> tuple[str, ...]:
        return self.id, *self.aliases

    @property
    def cves(self) -> tuple[str, ...]:
        return tuple(each for each in self.names if each.startswith("CVE-"))

    @property
    def url(self) -> str:
        return f"https://osv.dev/vulnerability/{self.id}"

    @property
    def title(self) -> str:
        """Its CVE number, which people know best, if it has one."""
        return self.cves[0] if self.cves else self.id

    @property
    def rating(self) -> str | None:
        return "malware" if self.is_malware else self.severity

    @property
    def grade(self) -> str:
        return (self.rating or "unrated").capitalize()

    @property
    def flaw(self) -> str:
        """Its summary, without a sentence that was cut short when it was stored."""
        whole = self.summary.rpartition(". ")[0] if self.summary.endswith("…") else ""
        return (whole or self.summary).rstrip(".") or "It has no summary"

    @property
    def heading(self) -> str:
        return f"{self.grade}: {self.flaw} ({self._ids})"

    @property
    def remedy(self) -> str:
        if self.is_disputed:
            return "OSV's records disagree on whether this version has the fix"
        if not self.fixed_in:
            return "Remove it" if self.is_malware else "No fixed version is known"
        return f"{'Not known to affect' if self.is_fix_inferred else 'Fixed in'} {self.fixed_in}"

    @property
    def text(self) -> str:
        return self.text_for("")

    def text_for(self, pin: str) -> str:
        """How bad it is, the flaw, and where to go. Its ids say least, so they come last."""
        return f"{self.grade}{f', in {pin}' * bool(pin)}: {self.flaw}. {self.remedy} ({self._ids})"

    @property
    def entry(self) -> Entry:
        """As it stands among the entries of the release that fixes it."""
        caveat = ". It names no fix, but is not known to affect this release" * self.is_fix_inferred
        return Entry(
            Kind.SECURITY,
            self.heading + caveat,
            refs=self.names,
            ref_urls=((self.title, self.url),),
            url=self.url,
            origin=Origin.ADVISORY,
        )

    @property
    def _ids(self) -> str:
        return " and ".join(self.cves[:3]) or self.id


class Pin(Struct, frozen=True):
    """The version of a project that an app is on."""

    app: str
    version: str
    package: Package | None = None  # None for one that someone stated
    is_checked: bool = True  # False where OSV's package of that name is only a namesake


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
    is_unlisted: bool = False  # the index does not list this version, though it has or had the package
    quarantined: bool = False  # the index's administrators have blocked the whole package
    index_failing_since: float | None = None  # then `latest` may be out of date
    moved_to: str | None = None  # the repository that its metadata now names, if its notes may be there
    behind: int | None = None  # stable releases after `version`, up to `latest`
    breaking: int | None = None  # breaking changes and removals in their notes; None without notes
    without_notes: int = 0  # of those releases, so that `breaking` may be too low
    advisories: tuple[Advisory, ...] | None = None  # None when they could not be checked
    fixed_in: str | None = None  # the lowest version free of all those that have a fix
    checked_at: float | None = None  # when the advisories were
    disputed: tuple[Advisory, ...] = ()  # these are not among `advisories`, and forbid an all-clear
    noted_fixes: int = 0  # security fixes beyond `fixed_in` that only the notes have
    safe_step: str | None = None  # the lowest good version with those too
    unsure_fixes: int = 0  # those beyond that, which only the notes of later lines have
    life: Life | None = None  # of the line that it is on
    step_life: Life | None = None  # of the line that the step leads to
    step_brings: tuple[Advisory, ...] = ()  # against the step, and not against `version`
    sibling_flaws: int = 0  # advisories against the packages that move with it

    @property
    def alerts(self) -> list["Finding"]:
        """All that its channels are to hear of."""
        listed = (*(self.advisories or ()), *self.disputed)
        return [Finding(self.name, self.version or "", advisory, self.project) for advisory in listed]

    @property
    def is_malware(self) -> bool:
        return any(advisory.is_malware for advisory in self.advisories or ())

    @property
    def warning(self) -> str:
        """What the index holds against this version, if anything."""
        if self.is_unlisted and not self.quarantined:
            return "not listed by its package index"
        words = {
            "quarantined by its package index": self.quarantined,
            "retracted" if self.ecosystem and self.ecosystem.rules.retractions else "yanked": self.yanked,
            "deprecated": self.deprecated,
        }
        word = next((word for word, holds in words.items() if holds), "")
        return word + f" (“{self.reason}”)" * bool(word and self.reason)

    @property
    def is_up_to_date(self) -> bool:
        is_in_doubt = self.is_unlisted or self.quarantined or self.yanked or self.index_failing_since
        return self.behind == 0 and not is_in_doubt

    @property
    def needs_attention(self) -> bool:
        return bool(self.advisories or self.warning or self.behind or (self.life and self.life.is_over))

    @property
    def findings(self) -> tuple[str, ...]:
        """What there is to say of it, the most pressing first."""
        said = []
        if self.advisories:
            said.append(self._advisories_in_words(self.advisories))
        if self.noted_fixes:
            fixes = counted(self.noted_fixes, "security fix", "security fixes")
            step = f"the smallest safe step is {self.safe_step}"
            said.append(f"lacks {fixes} that only its notes list, so {step}")
        elif self.sibling_flaws and self.safe_step and self.safe_step != self.fixed_in:
            flaws = counted(self.sibling_flaws, "advisory", "advisories")
            said.append(
                f"what is released with it has {flaws}, so the smallest safe step is {self.safe_step}"
            )
        if self.step_brings:
            said.append(f"{self.safe_step} brings in {series(each.title for each in self.step_brings)}")
        if self.unsure_fixes:
            fixes = counted(self.unsure_fixes, "security fix", "security fixes")
            said.append(f"may lack {fixes} that only the notes of later lines list")
        if self.warning:
            said.append(self.warning)
        if self.step_life and self.step_life.is_over:
            said.append(f"{self.safe_step} is on a dead line: {self.step_life.text}")
        elif self.life and self.life.warning:
            said.append(self.life.text)
        if self.behind:
            said.append(f"{counted(self.behind, 'release')} behind {self.latest}{self._way_in_words()}")
        elif self.is_up_to_date:
            said.append("up to date")
        elif not self.version:
            said.append("not pinned to one version")
        if self.index_failing_since:
            said.append("its package index is failing, so there may be a later release")
        if self.moved_to:
            said.append(f"its metadata now names {self.moved_to}, whose notes are not followed")
        said += [f"OSV's records disagree on whether it has {each.title}" for each in self.disputed]
        return tuple(said)

    @property
    def summary(self) -> str:
        """One line: "twig 3.0.0: 1 advisory, fixed in 3.1.0; 2 releases behind 3.2.0"."""
        title = f"{self.name} {self.version or ''}".strip() + ("" if self.direct else " (indirect)")
        return f"{title}: {'; '.join(self.findings) or 'its latest version is not known'}"

    def _advisories_in_words(self, advisories: tuple[Advisory, ...]) -> str:
        count = counted(len(advisories), "advisory", "advisories")
        if self.is_malware:
            return f"malware. Remove it{f', or move to {self.fixed_in}' if self.fixed_in else ''}"
        fixed = sum(bool(advisory.fixed_in) for advisory in advisories)
        if not fixed or not self.fixed_in:
            return f"{count}, with no fix yet"
        if all(advisory.is_fix_inferred for advisory in advisories):
            return f"{count}, not known to affect {self.fixed_in}"
        return f"{count}, {'' if fixed == len(advisories) else f'{fixed} '}fixed in {self.fixed_in}"

    def _way_in_words(self) -> str:
        if self.breaking is None:
            return ", with no notes"
        if self.breaking:
            count = counted(self.breaking, "breaking change")
            return f", with at least {count}" if self.without_notes else f", with {count}"
        return f", {self.without_notes} without notes" if self.without_notes else ""


class Finding(Struct, frozen=True):
    """An advisory against a version that an app is on."""

    package: str
    version: str
    advisory: Advisory
    project: str | None = None


class InUse(Struct, frozen=True):
    """An app's runtime, or one of its packages that has end-of-life dates."""

    app: str
    product: str
    version: str | None
    file: str  # for a runtime
    life: Life | None  # None if its line is not known

    @property
    def where(self) -> str:
        return f"{self.app} is on {self.product} {self.version}{self._source}"

    @property
    def _source(self) -> str:
        return f" ({self.file})" if self.file else ""

    @property
    def text(self) -> str:
        if self.life:
            return f"{self.life.text}, and {self.app} is on {self.version}{self._source}"
        return f"I hold no end-of-life date for {self.app}'s {self.product} {self.version or '(no version)'}"


class ProjectAdvisories(Struct, frozen=True):
    package: Package
    packages: tuple[Package, ...]  # all that share its versions, as jaxlib does jax's
    checked_at: float
    is_whole: bool  # False if its repository has other packages too, which were not checked

    def covers(self, version: str) -> bool:
        return any(package.may_have(version) for package in self.packages)


def oldest_check(found: Sequence[Dependency]) -> float | None:
    return min((each.checked_at for each in found if each.checked_at), default=None)

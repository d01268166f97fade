"""Invents a project's true history from a seed, and writes its release notes.

The truth is kept as the project's branches would keep it: a release has whatever its parent has, and what its
own notes list. Nothing here reasons from dates or version numbers, which is what relbot has to do.
"""

import datetime as dt
import random
from dataclasses import dataclass, field
from itertools import count

PROJECT = "twig"
LAST_DAY = dt.date(2031, 3, 4)
PYTHONS = ("3.8", "3.9", "3.10", "3.11", "3.12", "3.13", "3.14")

_PARTS = """lid spout handle hinge valve gasket nozzle damper burner drawer pedal pulley bellows funnel
    grate ladle piston rudder shutter spindle trivet turbine wick bobbin chimney crank flywheel gimbal
    hopper lantern mallet paddle ratchet sieve sprocket tiller anvil chisel dowel easel ferrule
    girder harness keel lathe mandrel"""
_FAULTS = """rattle drip wobble squeak flicker stutter corrosion overheating drift vibration slippage clogging
    warping hum judder sagging fraying seepage chatter sputter"""
_FEATURES = (
    "timer gauge dimmer thermostat whistle counter preview scheduler odometer compass barometer beacon"
)
_NAMES = "soak_clay hold_heat trim_edge glaze_pot cool_down stack_shelf mix_slip wedge_lump sift_ash dry_rack"
_HEADINGS = {
    "security": "Security",
    "breaking": "Breaking changes",
    "removed": "Removed",
    "dropped": "Removed",
    "deprecated": "Deprecated",
    "feature": "Added",
    "name": "Added",
    "python": "Added",
    "fix": "Fixed",
}


@dataclass(frozen=True)
class Change:
    kind: str  # a key of _HEADINGS
    subject: str  # as people call it: "lid rattle", "twig.soak_clay", "3.9"
    text: str
    ref: str
    cve: str = ""


@dataclass(eq=False)
class Release:
    number: tuple[int, int, int]
    day: int
    has: set[Change]
    listed: list[Change] = field(default_factory=list)

    def __str__(self):
        return ".".join(map(str, self.number))

    __repr__ = __str__

    @property
    def line(self):
        return self.number[:2]

    def did(self, kind, subject):
        return any(change.kind == kind and change.subject == subject for change in self.has)

    def has_name(self, name):
        return self.did("name", name) and not self.did("removed", name)

    def supports(self, python):
        return self.did("python", python) and not self.did("dropped", python)


class History:
    """Five lines over two or three major versions. Older lines get backports, and the oldest a late one."""

    def __init__(self, seed):
        self._chance = random.Random(seed)
        self._parts, self._features, self._names = map(self._shuffled, (_PARTS, _FEATURES, _NAMES))
        self._refs, self._day = count(101), 0
        self._tips = []  # the newest release of each line
        self.releases = []
        line = (1, 0)
        for place in range(5):
            self._open(line)
            for _ in range(self._chance.randint(1, 2)):
                self._patch()
            is_major = place == 1 or self._chance.random() < 0.2
            line = (line[0] + 1, 0) if is_major else (line[0], line[1] + 1)
        lacking = [each for each in self.changes("security", "fix") if each not in self._tips[0].has]
        self._release(0, [self._chance.choice(lacking)], after=20)
        self._release(-1, [self._fix("fix")], after=20)
        self.releases.sort(key=lambda release: release.number)

    @property
    def latest(self):
        return self.releases[-1]

    def changes(self, *kinds):
        listed = dict.fromkeys(change for release in self.releases for change in release.listed)
        return [change for change in listed if not kinds or change.kind in kinds]

    def subjects(self, kind):
        return [change.subject for change in self.changes(kind)]

    def listing(self, change):
        return [release for release in self.releases if change in release.listed]

    def notes(self, style, *, without=(), emptied=()):
        """The changelog, `without` some releases. Those `emptied` keep only their heading."""
        sections = [
            style(str(each), self._date(each), [] if each in emptied else each.listed)
            for each in reversed(self.releases)
            if each not in without
        ]
        return "\n".join(sections)

    def _date(self, release):
        return LAST_DAY - dt.timedelta(self._day - release.day)

    def _shuffled(self, words):
        return self._chance.sample(words.split(), len(words.split()))

    def _open(self, line):
        had = set(self._tips[-1].has) if self._tips else set()
        self._day += self._chance.randint(40, 70)
        release = Release((*line, 0), self._day, had)
        release.listed = [*self._endings(release), *self._additions(release), self._fix("fix")]
        release.has.update(release.listed)
        self._tips.append(release)
        self.releases.append(release)

    def _additions(self, release):
        feature = f"{self._parts.pop()} {self._features.pop()}"
        yield self._change("feature", feature, f"Added a {feature}", f"New {feature}")
        for _ in range(2):
            name = f"{PROJECT}.{self._names.pop()}"
            yield self._change("name", name, f"Added `{name}`", f"Add the function `{name}()`")
        new = [python for python in PYTHONS if not release.did("python", python)]
        for python in new[: self._chance.randint(0, 1) if self._tips else 3]:
            yield self._change(
                "python", python, f"Added support for Python {python}", f"Support Python {python}"
            )

    def _endings(self, release):
        is_major = bool(self._tips) and release.number[1] == 0
        names = list(filter(release.has_name, self.subjects("name")))
        for name in names:
            if release.did("deprecated", name) and (is_major or self._chance.random() < 0.3):
                yield self._change("removed", name, f"Removed `{name}`", f"`{name}` has been removed")
        if current := [name for name in names if not release.did("deprecated", name)]:
            name, other = self._chance.sample(current, 2)
            wordings = f"Deprecated `{name}`", f"`{name}` is deprecated. Use `{other}` instead"
            yield self._change("deprecated", name, *wordings)
        if is_major:
            oldest = next(filter(release.supports, PYTHONS))
            wordings = f"Dropped support for Python {oldest}", f"Python {oldest} is no longer supported"
            yield self._change("dropped", oldest, *wordings)
        if is_major or (self._tips and self._chance.random() < 0.3):
            part = self._parts.pop()
            yield self._change("breaking", part, f"The {part} is now measured in millimetres")

    def _patch(self):
        """Fixes land on the newest line, and some on the one or two before it, that day or soon after."""
        fixes = [self._fix(self._chance.choice(("fix", "security"))), self._fix("fix")]
        self._release(-1, fixes, after=self._chance.randint(10, 30))
        for back in range(2, min(len(self._tips), self._chance.randint(1, 3)) + 1):
            self._release(-back, fixes[:1], after=self._chance.choice((0, 0, 2)))

    def _release(self, place, listed, after):
        parent = self._tips[place]
        self._day += after
        number = (*parent.line, parent.number[2] + 1)
        self._tips[place] = Release(number, self._day, parent.has | set(listed), listed)
        self.releases.append(self._tips[place])

    def _fix(self, kind):
        part, fault = self._parts.pop(), self._chance.choice(_FAULTS.split())
        if kind == "security":
            flaw = f"{part} tampering"
            return self._change(kind, flaw, f"Fixed {flaw} by remote users", f"Prevent {flaw}")
        return self._change(
            kind, f"{part} {fault}", f"Fixed the {part} {fault}", f"Fix {fault} of the {part}"
        )

    def _change(self, kind, subject, *wordings):
        number = next(self._refs)
        cve = f"CVE-2030-{number + 4000}" if kind == "security" else ""
        text = f"{self._chance.choice(wordings)}{f', {cve}' * bool(cve)} (#{number})."
        return Change(kind, subject, text, f"#{number}", cve)


def _by_heading(listed):
    groups = {heading: [] for heading in _HEADINGS.values()}
    for change in listed:
        groups[_HEADINGS[change.kind]].append(change.text)
    return [(heading, texts) for heading, texts in groups.items() if texts]


def keep_a_changelog(version, date, listed):
    groups = (f"### {h}\n\n" + "".join(f"- {text}\n" for text in texts) for h, texts in _by_heading(listed))
    return "\n".join([f"## [{version}] - {date}\n", *groups])


def restructured_text(version, date, listed):
    lines = [f"Version {version}", "=" * 20, "", f"Released {date:%B} {date.day}, {date.year}", ""]
    for heading, texts in _by_heading(listed):
        lines += [heading, "-" * 20, "", *(f"* {text.replace('`', '``')}" for text in texts), ""]
    return "\n".join(lines)


def plain_list(version, date, listed):
    """No headings: only an entry's words tell its kind."""
    items = (f"* {'**Breaking:** ' * (change.kind == 'breaking')}{change.text}\n" for change in listed)
    return f"# v{version} ({date})\n\n{''.join(items)}"


STYLES = {keep_a_changelog: "CHANGELOG.md", restructured_text: "CHANGES.rst", plain_list: "HISTORY.md"}

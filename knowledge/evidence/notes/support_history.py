"""One platform through a project's releases: which of its versions each release works with."""

import re

from msgspec import Struct

from knowledge.evidence.notes.support_steps import SupportStep, read_platform
from knowledge.index import Index
from knowledge.statements.platforms import PlatformEvent
from knowledge.store.projects import StoredProject
from knowledge.text import platforms
from knowledge.timeline import Timeline
from knowledge.versions import line_of

# Not every project says when it drops a platform, so its last word on one is trusted only for so long.
_YEARS_SUPPORTED = 3
_YEARS_MINIMUM_HOLDS = 1.5
_NEAR_MINIMUM = 2  # minor versions; those that existed when the minimum was set
_ENDS = (PlatformEvent.DROPPED, PlatformEvent.MINIMUM)


# The step that decides a question or else comes closest, and whether the notes settle the question.
Settled = tuple[SupportStep | None, bool]
# The same, with whether the release works on the platform: None if the notes do not settle it.
Works = tuple[SupportStep | None, bool | None]


class SupportHistory(Struct, frozen=True):
    platform: str
    timeline: Timeline
    steps: list[SupportStep]  # oldest first, the uncertain ones too

    @classmethod
    def of(cls, index: Index, project: StoredProject, platform: str) -> "SupportHistory":
        return cls(platform, index.catalog.timeline(project), read_platform(index, project, platform))

    def about(self, asked: str) -> list[SupportStep]:
        """The steps that bear on one version of the platform, certain or not."""
        return [step for step in self.steps if _is_for(step, asked) or self._rules_out(step, asked)]

    def addition(self, asked: str) -> Settled:
        """Where support for this version of the platform begins, on the project's main line."""
        added = self._stating(PlatformEvent.ADDED, asked)
        if not added:
            return next((step for step in self.steps if _is_for(step, asked)), None), False
        step = added[0]
        for later in added:  # a line that did not inherit it shows that the first was a backport
            is_ordered = later.release.is_out and later.release.date and step.release.date
            step = later if is_ordered and not self._has(later.release.version or "", step) else step
        earlier = [each for each in self._certain if self._is_before(each, step)]
        was_supported = any(_is_for(s, asked) and s.event is not PlatformEvent.ADDED for s in earlier)
        # "This release supports 3.9-3.12" dates nothing, unless the list before it lacks the version.
        before = self.timeline.last_before(step.release)
        lists = {line_of(each.release.version) for each in earlier if not each.is_change}
        is_listed = bool(asked and before and line_of(before.version) in lists)
        is_dated = step.is_change or is_listed
        # That 2.4 works does not tell when 2 began to.
        is_whole = not any(_numbers(step.version)[len(_numbers(asked)) :])
        return step, is_dated and is_whole and not was_supported

    def drop(self, asked: str) -> Settled:
        """Where support for it ends for good."""
        found = None
        for step in self._certain:
            if self._rules_out(step, asked):
                found = found or step
            elif found and _is_for(step, asked) and self._brings_back(found, step):
                found = None  # it came back, or the drop was only of an older version
        if not found:
            last = next(iter(self._stating(PlatformEvent.LAST, asked)), None)
            doubtful = next((step for step in self.steps if self._rules_out(step, asked)), None)
            return last or doubtful, bool(last)
        # A drop by name beats one that a higher version's drop only implies.
        is_implied = found.event is PlatformEvent.DROPPED
        for named in self._stating(PlatformEvent.DROPPED, asked):
            if named.release == found.release or (is_implied and self._is_before(found, named)):
                return named, True
        # That 3.9 is the minimum does not tell when 3.4 went, nor does the drop of 3.8.
        return found, self._was_oldest_supported(asked, found)

    def minimum(self, version: str) -> Settled:
        """The last step that moved the floor of a release: a minimum, or the drop of the oldest version."""
        floors = list(filter(_moves_floor, self.steps))
        had = [step for step in floors if self._has(version, step)]
        stated = [step for step in had if step.is_certain and step.version]
        if not stated:
            return had[-1] if had else None, False
        latest = [step for step in stated if step.release == stated[-1].release]
        minimums = [step for step in latest if step.event is PlatformEvent.MINIMUM]
        step = minimums[0] if minimums else max(latest, key=lambda each: _numbers(each.version))
        unsure = (e for e in floors if self._may_have(version, e) and not (e.is_certain and e in had))
        since = (each for each in unsure if not self._is_before(each, step))
        is_raised_since = any(
            _compare(each.version, step.version) > 0 if each.version else each.release != step.release
            for each in since
        )
        is_recent = self.timeline.years_apart(version, step.release) <= _YEARS_MINIMUM_HOLDS
        # "This release supports 3.9-3.12" speaks for its own line only.
        is_recent &= step.is_change or line_of(version) == line_of(step.release.version)
        following = next((each for each in floors if each.is_certain and each not in had), None)
        is_confirmed = bool(following and following.is_change and _comes_next(step, following))
        return step, (is_confirmed or is_recent) and not is_raised_since

    def works(self, version: str, asked: str) -> Works:
        """Whether a release of the project works with this version of the platform."""
        bearing = [step for step in self.about(asked) if step.is_certain]
        had = [step for step in bearing if self._has(version, step)]
        ahead = [step for step in bearing if step not in had]
        is_out = bool(had) and self._rules_out(had[-1], asked)
        for step in ahead:  # a line that began before a step may have taken it without a word
            turns = not had or (self._is_before(had[-1], step) and self._rules_out(step, asked) != is_out)
            if turns and self._may_have(version, step):
                return step, None
        if is_out:
            return self._no(version, asked, had, ahead)
        if had and had[-1].event is PlatformEvent.LAST and not ahead:
            last = had[-1].release
            if self.timeline.position(version) > self.timeline.place(last):
                is_later_line = line_of(version) != line_of(last.version)
                return had[-1], False if is_later_line else None
        if had:
            return self._yes(version, asked, had, ahead)
        if ahead and ahead[0].event is PlatformEvent.ADDED:
            addition, is_settled = self.addition(asked)
            return addition, False if is_settled else None
        return self._by_inference(version, asked, ahead)

    def _no(self, version: str, asked: str, had: list[SupportStep], ahead: list[SupportStep]) -> Works:
        drop = SupportHistory(self.platform, self.timeline, had).drop(asked)[0]
        # The drop of 3.3 does not take 3.2 along if the notes drop 3.2 later.
        is_dropped_later = any(each.event is PlatformEvent.DROPPED and _is_for(each, asked) for each in ahead)
        return drop, None if is_dropped_later and drop and not _is_for(drop, asked) else False

    def _yes(self, version: str, asked: str, had: list[SupportStep], ahead: list[SupportStep]) -> Works:
        start = next((step for step in had if step.event is PlatformEvent.ADDED), had[-1])
        if end := next((step for step in ahead if self._rules_out(step, asked)), None):
            nearer = min((start, end), key=lambda step: self.timeline.years_apart(version, step.release))
            return nearer, True
        for step in self.steps:
            is_vague = asked and step.event in _ENDS and not step.version
            is_since = self._is_before(had[-1], step) and self._may_have(version, step)
            if is_since and (is_vague or self._rules_out(step, asked)):
                return step, None
        is_recent = not asked or self.timeline.years_apart(version, had[-1].release) <= _YEARS_SUPPORTED
        return start, is_recent or self.minimum(version)[1] or None

    def _by_inference(self, version: str, asked: str, ahead: list[SupportStep]) -> Works:
        """For a version of the platform whose arrival the notes never announce."""
        added = [step for step in self._certain if step.event is PlatformEvent.ADDED]
        to_come = (step for step in added if step.is_change and not self._has(version, step))
        is_too_new = any(_compare(step.version, asked) < 0 for step in to_come)
        if ahead and not is_too_new:
            step = ahead[0]
            # It worked until it was dropped, or until the minimum rose just past it.
            is_minimum = step.event is PlatformEvent.MINIMUM
            worked_until = _is_just_below(asked, step.version) if is_minimum else _is_for(step, asked)
            is_long_lived = self.platform == "python" or platforms.is_in_group(self.platform, "systems")
            years = _YEARS_SUPPORTED if is_long_lived else _YEARS_MINIMUM_HOLDS
            if worked_until and self.timeline.years_apart(version, step.release) <= years:
                return step, True
        floor, is_settled = self.minimum(version)
        if floor and is_settled and not is_too_new and asked:
            has_higher = any(_compare(asked, step.version) < 0 and self._has(version, step) for step in added)
            is_between = has_higher and _compare(asked, floor.version) >= 0
            if is_between or self._is_safely_above(asked, floor):
                return floor, True
        return floor or (ahead[0] if ahead else None), None

    def _is_safely_above(self, asked: str, floor: SupportStep) -> bool:
        if _compare(asked, floor.version) < 0:
            return False
        if platforms.is_in_group(self.platform, "compatible_forwards"):
            return _numbers(asked)[0] - _numbers(floor.version)[0] <= _NEAR_MINIMUM
        (major, minor), (low_major, low_minor) = line_of(asked), line_of(floor.version)
        # Elsewhere a new major version may break anything. Each of Node's has its own minimum: 20.19, 22.12.
        if self.platform == "node.js" and "." not in asked:  # and its odd ones are often left out
            return major == low_major or (major - low_major <= _NEAR_MINIMUM and major % 2 == 0)
        return major == low_major and minor - low_minor <= _NEAR_MINIMUM and not asked.endswith("t")

    def _rules_out(self, step: SupportStep, asked: str) -> bool:
        if step.event is PlatformEvent.DROPPED and _is_for(step, asked):
            return True
        if not (_moves_floor(step) and asked and step.version) or _compare(asked, step.version) >= 0:
            return False
        # "Now supports CUDA 12.3 and 11.8. Support for CUDA 12.2 is dropped."
        if any(
            s.found is step.found and s.event is PlatformEvent.ADDED and _is_for(s, asked) for s in self.steps
        ):
            return False
        # Python 2.7 outlived 3.0 to 3.4 in most projects.
        is_python_2 = self.platform == "python" and asked[0] == "2" and _compare(step.version, "3.5") <= 0
        return not (is_python_2 and step.version[0] == "3")

    def _brings_back(self, drop: SupportStep, later: SupportStep) -> bool:
        """After a drop by name, only support by the same name counts. Anything else is a look back."""
        is_by_name = drop.event is PlatformEvent.DROPPED and not _compare(drop.version, later.version)
        is_same = later.event is PlatformEvent.ADDED and later.version == drop.version
        return self._is_before(drop, later) and (is_same or not is_by_name)

    def _was_oldest_supported(self, asked: str, drop: SupportStep) -> bool:
        """Whether the notes show that it was supported until this step, which does not name it."""
        if drop.event is not PlatformEvent.MINIMUM:
            return False
        earlier = [step for step in self._certain if self._is_before(step, drop)]
        if not drop.is_change and all(step.is_change for step in earlier):
            return False
        return _is_just_below(asked, drop.version) or any(_is_for(step, asked) for step in earlier)

    def _stating(self, event: PlatformEvent, asked: str) -> list[SupportStep]:
        return [step for step in self._certain if step.event is event and _is_for(step, asked)]

    @property
    def _certain(self) -> list[SupportStep]:
        return [step for step in self.steps if step.is_certain]

    def _has(self, version: str, step: SupportStep) -> bool:
        return bool(self.timeline.includes(version, step.release))

    def _may_have(self, version: str, step: SupportStep) -> bool:
        return self.timeline.includes(version, step.release) is not False

    def _is_before(self, one: SupportStep, other: SupportStep) -> bool:
        return self.timeline.place(one.release) < self.timeline.place(other.release)


def _is_for(step: SupportStep, asked: str) -> bool:
    """Whether a step is about the very version that was asked for: "Node 18" is about 18.19 too."""
    stated = step.version
    if not (stated and asked):
        return stated == asked and bool(step.platform) and step.event is not PlatformEvent.MINIMUM
    if stated.endswith("t") != asked.endswith("t") or _compare(stated, asked):
        return False
    is_python = step.platform == "python"
    if len(_numbers(stated)) > len(_numbers(asked)) == 1 and step.event is PlatformEvent.DROPPED:
        return is_python and stated == "2.7"  # dropping 3.4 leaves the rest of Python 3
    return not (is_python and stated == "3" and asked != "3")


def _comes_next(floor: SupportStep, later: SupportStep) -> bool:
    """Whether a later step follows on from a floor, so that none between them went unannounced."""
    if floor.event is PlatformEvent.MINIMUM and later.event is PlatformEvent.DROPPED:
        return not _compare(floor.version, later.version)
    return _is_just_below(floor.version, later.version)


def _moves_floor(step: SupportStep) -> bool:
    """Node's odd releases are short-lived, and go while older even ones stay. Nor is 3.13t a floor."""
    is_node_drop = step.platform == "node.js" and step.event is PlatformEvent.DROPPED
    is_odd = is_node_drop and step.version and _numbers(step.version)[0] % 2 == 1
    return step.event in _ENDS and not (is_odd or step.version.endswith("t"))


def _is_just_below(low: str, high: str) -> bool:
    if not (low and high):
        return False
    (major, minor), (high_major, high_minor) = line_of(low), line_of(high)
    if "." not in low + high:
        return 0 < high_major - major <= 2
    return major == high_major and high_minor - minor == 1


def _compare(one: str, other: str) -> int:
    """By the parts that both have, so that 12 is neither below nor above 12.8."""
    pairs = zip(_numbers(one), _numbers(other), strict=False)
    return next((mine - theirs for mine, theirs in pairs if mine != theirs), 0)


def _numbers(version: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall(r"\d+", version)))

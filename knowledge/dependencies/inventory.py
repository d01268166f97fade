"""How each dependency of the team's apps stands. Nothing here uses the network."""

from collections.abc import Sequence
from dataclasses import replace
from urllib.parse import urlsplit

from knowledge import versions
from knowledge.dependencies.advisories import urgency
from knowledge.dependencies.distance import Distance
from knowledge.dependencies.known_flaws import count_flaws
from knowledge.dependencies.news import News
from knowledge.dependencies.package_versions import public
from knowledge.dependencies.standing import Dependency
from knowledge.dependencies.steps import safe_step
from knowledge.dependencies.types import Package
from knowledge.dependencies.uses import Use
from knowledge.timeline import Timeline


class Dependencies(News):
    def only(self, *apps: str) -> "Dependencies":
        wanted = {self.find_app(app).name for app in apps}
        return Dependencies(self.tables, self._hidden, {app.name for app in self.tables.apps.all()} - wanted)

    def status(self, app: str | None = None) -> list[Dependency]:
        """Those that are followed or have an advisory: advisories first, then yanked, then behind."""
        with self.database.snapshot():
            standings = (self.only(app) if app else self).standings()
            return [self.with_notes(found, use) for use, found in standings]

    def unchecked(self) -> list[str]:
        """The packages, indirect ones too, whose advisories are not known."""
        return list(dict.fromkeys(use.name for use in self.uses if not self.check_of(use)))

    def standings(self) -> list[tuple[Use, Dependency]]:
        return self.ranked([use for use in self.uses if use.is_followed or self._is_flagged(use)])

    def ranked(self, uses: Sequence[Use]) -> list[tuple[Use, Dependency]]:
        return sorted(((use, self.standing(use)) for use in uses), key=lambda pair: _rank(pair[1]))

    def standing(self, use: Use) -> Dependency:
        """All but what takes reading the notes."""
        found = Dependency(
            use.app.name,
            use.name,
            use.version,
            use.locked.package.ecosystem if use.locked else None,
            not use.locked or use.locked.direct,
            use.is_followed,
            use.project.name if use.project else None,
            self._why_no_notes(use) if use.is_followed and not use.project else None,
            life=self.life_of(use),
        )
        found = self._with_latest(found, use)
        if not (use.version and (checked := self.check_of(use))):
            return found
        flaws, checked_at = checked
        return replace(
            found,
            advisories=tuple(sorted((flaw.as_advisory(use.version) for flaw in flaws), key=urgency)),
            fixed_in=self.cure(flaws, use.version),
            checked_at=checked_at,
            disputed=self.disputed(self.checked_as(use), use.version),
        )

    def with_notes(self, found: Dependency, use: Use) -> Dependency:
        if found.version and (found.behind or found.advisories):
            step = safe_step(self, use)
            noted, unsure = count_flaws(step.noted), count_flaws(step.unsure)
            life = self.life_of(replace(use, version=step.to))
            found = replace(found, safe_step=step.to, noted_fixes=noted, unsure_fixes=unsure, step_life=life)
            package = self.checked_as(use)
            others = sum(each.package != package for each in self.joint_flaws(package, found.version))
            found = replace(found, step_brings=tuple(step.brings), sibling_flaws=others)
        if not (way := self._way_to_latest(use, found)):
            return found
        noted = sum(not versions.is_prerelease(each) for each in way.with_notes)
        breaking = way.breaking if way.with_notes else None
        return replace(found, breaking=breaking, without_notes=max(0, (found.behind or 0) - noted))

    def security_fixes_since(self, use: Use, found: Dependency) -> int:
        """By the notes, which may tell of a fix that no advisory does."""
        way = self._way_to_latest(use, found)
        if not (way and use.project and found.version):
            return 0
        return count_flaws(self.needed_by(use.project, found.version, way.security))

    def _way_to_latest(self, use: Use, found: Dependency) -> Distance | None:
        if not (use.project and use.in_step and found.version and found.latest and found.behind):
            return None
        return self.tables.distances.between(use.project, public(found.version), found.latest)

    def _why_no_notes(self, use: Use) -> str | None:
        if not use.locked:
            return "No project has this name."
        if use.package:
            return self.link_of(use.package).problem
        origin = "the company's own registry" if use.locked.registry else "git or a URL"
        return f"It comes from {origin}, not from the package index."

    def _is_flagged(self, use: Use) -> bool:
        if (life := self.life_of(use)) and life.warning:
            return True
        checked = self.check_of(use)
        return bool(checked and (checked[0] or self.disputed(use.package, use.version or "")))

    def _with_latest(self, found: Dependency, use: Use) -> Dependency:
        found = self._by_index(found, use.package) if use.package else found
        if use.package and not (use.is_followed or self.every_flaw(use.package) or self._is_flagged(use)):
            return replace(found, latest=None, behind=None)  # its index was asked once, perhaps long ago
        if not (use.project and use.in_step):
            return found
        timeline, followed = self.tables.index.catalog.timeline(use.project), use.project.project.url
        if not found.latest or found.index_failing_since:
            return _by_notes(found, timeline)
        named = self.tables.packages.search_state(use.package).repository if use.package else None
        has_moved = named and followed and not timeline.find(found.latest) and _is_elsewhere(named, followed)
        return replace(found, moved_to=named) if has_moved else found

    def _by_index(self, found: Dependency, package: Package) -> Dependency:
        table = self.tables.packages
        state, releases = table.index_state(package), table.releases(package)
        good = [release.version for release in releases if not release.yanked]
        stable = [version for version in good if package.is_stable(version)]
        named = table.search_state(package).latest
        latest = named if named in good else next(reversed(stable or good), None)  # an installer's choice
        low, high = package.order(found.version), package.order(latest)
        own = package.find(found.version, releases) if low else None
        places = (package.order(each) for each in {*stable, latest or ""})
        behind = sum(low < place <= (high or low) for place in places if place) if low and releases else None
        return replace(
            found,
            latest=latest,
            behind=behind,
            index_failing_since=state.failing_since,
            quarantined=state.is_quarantined,
            yanked=bool(own and own.yanked),
            deprecated=bool(own and own.deprecated) or state.status in ("archived", "deprecated"),
            reason=(own and own.reason) or state.status_reason,
            is_unlisted=bool(releases) and (not state.failing_since if low and not own else state.is_missing),
        )


def _by_notes(found: Dependency, timeline: Timeline) -> Dependency:
    """For a package that no index lists. While its index fails, the notes may also know of a later one."""
    newest = timeline.latest()
    if not newest or (found.latest and timeline.position(found.latest) >= timeline.place(newest)):
        return found
    if not found.version:
        return replace(found, latest=newest.version)
    start, mine = timeline.position(public(found.version)), timeline.find(public(found.version))
    way = [each for each in timeline.released if start < timeline.place(each) <= timeline.place(newest)]
    behind = sum(each == newest or not (each.prerelease or each.yanked) for each in way)
    is_yanked = found.yanked or bool(mine and mine.yanked)
    return replace(found, latest=newest.version, behind=behind, yanked=is_yanked)


def _is_elsewhere(repository: str, followed: str) -> bool:
    """By their paths, since one forge may go by several addresses."""
    named, ours = (f"{urlsplit(url).path.rstrip('/').lower()}/" for url in (repository, followed))
    return not ours.startswith(named)


def _rank(each: Dependency) -> tuple[object, ...]:
    fixable = [advisory for advisory in each.advisories or () if advisory.fixed_in]
    advisories = fixable or each.advisories or ()
    worst = urgency(advisories[0])[0] if advisories else 0
    dangers = not each.is_malware, not each.quarantined, not fixable, not advisories, worst, -len(advisories)
    flags = not (each.yanked or each.is_unlisted), not each.deprecated, not (each.life and each.life.is_over)
    return *dangers, *flags, -(each.behind or 0), each.name, each.app

"""Tracking apps: adding, declaring, syncing and removing them, and the pins that people state."""

import os
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from threading import Event

from knowledge.core import KnowledgeBase
from knowledge.dependencies.app_table import StatedPin, checked_app_name
from knowledge.dependencies.ecosystems.registry import NoSuchPackageError
from knowledge.dependencies.gaps import describe_all
from knowledge.dependencies.moves import moves_between, remember_moves
from knowledge.dependencies.pin_statements import checked_version
from knowledge.dependencies.standing import Pin
from knowledge.dependencies.types import OUR_TEAM, App, Ecosystem, GapReason, Lock
from knowledge.errors import InputError, NotFoundError, SourceError, Stopped
from knowledge.sources.addresses import Local
from knowledge.sources.forge.hosts import Forge
from knowledge.sources.manager import Sources
from knowledge.sources.sync import Progress
from knowledge.store.projects import StoredProject, name_key
from knowledge.text.english import series
from knowledge.tracker.app_files import AppAddress, default_name, parse_app_address, read_app, read_local
from knowledge.tracker.end_of_life import check_lives
from knowledge.tracker.followed_projects import check_followed
from knowledge.tracker.index_settings import IndexSettings
from knowledge.tracker.ownership import settle
from knowledge.tracker.refresh import Refresh
from knowledge.tracker.reports import TrackReport
from knowledge.tracker.requirements import fetch_for_upgrades, with_missing_indirect
from knowledge.tracker.run import Run, running

# Without a token GitHub allows 60 requests an hour, and a repository takes about six at first.
MOST_WITHOUT_TOKEN = 10


class Tracker:
    """Safe to use from several threads, and beside other processes on the same database."""

    def __init__(
        self,
        kb: KnowledgeBase,
        sources: Sources,
        forges: Sequence[Forge],
        environment: Mapping[str, str] = os.environ,
        mirrors: Sequence[str] = (),
    ) -> None:
        self._kb, self._sources, self._forges = kb, sources, tuple(forges)
        self._tables = kb.dependencies().tables
        self._apps = self._tables.apps
        self._settings = IndexSettings(environment, mirrors)
        self._declared: dict[str, Path] = {}  # by name key
        sources.index_urls = self._settings.urls

    @staticmethod
    def read_path(
        address: str,
        forges: Sequence[Forge],
        environment: Mapping[str, str] = os.environ,
        mirrors: Sequence[str] = (),
    ) -> tuple[str, Lock] | None:
        """Like `read`, with no database and no network. None if the address is a repository's."""
        place = parse_app_address(address, forges, Path.cwd())
        if not isinstance(place, Local):
            return None
        return default_name(place), settle(read_local(place), IndexSettings(environment, mirrors))

    def read(self, address: str) -> tuple[str, Lock]:
        """The name that an app would get, and its packages. Nothing is stored."""
        place = parse_app_address(address, self._forges, Path.cwd())
        with running(self._sources, self._settings, None) as run:
            return default_name(place), settle(read_app(run, place)[0], self._settings)

    def track(
        self,
        address: str,
        *,
        name: str | None = None,
        follow_all: bool = False,
        repository_only: bool = False,
        progress: Progress | None = None,
        notice: Callable[[str], None] | None = None,
        stop: Event | None = None,
    ) -> TrackReport:
        """Track a file, folder or repository. If its files cannot be read, this raises and nothing changes.

        With `repository_only`, the disk is not looked at, and an app is never pointed somewhere else.
        `notice` is told at the start what is worth knowing before the wait.
        """
        place = parse_app_address(address, self._forges, None if repository_only else Path.cwd())
        name = self._name_for(place, name, may_move=not repository_only)
        before = self._apps.find(name)
        with running(self._sources, self._settings, progress, stop) as run:
            lock, private = self._read_settled(run, place, before)
            with self._kb.database.write():
                self._apps.add(name)
                self._apps.update(name, address=place.address, follows_all=follow_all)
                changed = self._save(name, lock, private, run.clock())
            name = self._kb.dependencies().find_app(name).name
            if notice and (advice := self._token_advice(name)):
                notice(advice)
            refresh = self._refresh(run, [name], is_asked_for=True)
            check_lives(run)
        was = before.address if before and before.address != place.address else None
        moved = [f"{name} was tracked from {was}. Those pins are replaced."] if was else []
        return self._report(name, refresh, changed, [*lock.warnings, *moved])

    def declare(
        self,
        name: str,
        address: str | None = None,
        *,
        file: Path,
        follow_all: bool = False,
        pins: Mapping[str, str] | None = None,
    ) -> list[str]:
        """Track an app that `file` lists, with its pins by project. Returns a remark on each that ends."""
        place = parse_app_address(address, self._forges, file.parent) if address else None
        checked = {project: checked_version(version) for project, version in (pins or {}).items()}
        with self._kb.database.write():
            self._apps.add(name)
            app = self._apps.find(name)
            if app and place and (app.address, app.follows_all) != (place.address, follow_all):
                self._apps.update(name, address=place.address, follows_all=follow_all)
            ended = self._apps.declare_pins(name, checked, file)
        if place:  # an entry with only pins leaves the app's files to `track`
            self._declared[name_key(name)] = file
        return [f"Going by {file}, {name} is no longer on {pin.project} {pin.version}." for pin in ended]

    def apps_at(self, address: str, file: Path) -> list[str]:
        """The apps that are tracked from an address, as `file` gives it."""
        place = parse_app_address(address, self._forges, file.parent)
        return [app.name for app in self._apps.all() if app.address == place.address]

    def rename(self, old: str, new: str) -> None:
        self._apps.update(old, name=checked_app_name(new), key=name_key(new))

    def sync(self, progress: Progress | None = None, stop: Event | None = None) -> list[TrackReport]:
        """Read every app's files again, and ask the indexes and OSV. One that fails keeps its pins."""
        apps = self._apps.all()
        if not apps and not self._tables.packages.links():
            return []
        with running(self._sources, self._settings, progress, stop) as run:
            try:
                changed = {app.name: self._read_again(run, app) for app in apps}
            except Stopped:
                return []
            refresh = self._refresh(run, list(changed), is_asked_for=False)
        if not (stop and stop.is_set()):
            self._delete_unused()
        return [self._report(app, refresh, count) for app, count in changed.items() if self._apps.find(app)]

    def check_projects(
        self, project: str | None = None, progress: Progress | None = None, stop: Event | None = None
    ) -> None:
        """Check one followed project, or all, for advisories and end of life, once the sources are read."""
        with running(self._sources, self._settings, progress, stop) as run, suppress(Stopped):
            check_followed(run, project)
            check_lives(run)

    def untrack(self, name: str, *, keep: Collection[str] = ()) -> list[str]:
        """Forget an app, and the projects that only it brought but for `keep`. Returns their names."""
        with self._kb.database.write():
            dependencies = self._kb.dependencies()
            app = dependencies.find_app(name)
            if file := self._declared.get(name_key(app.name)):
                raise InputError(
                    f"{app.name} is declared in {file}, so it would come back. "
                    "Delete it there first (and restart the bot if it is running), then untrack it."
                )
            leaving = self.leaving_with(app.name, keep=keep)
            alone = [project for project, apps in dependencies.brought_by().items() if apps == {app.name}]
            for use in dependencies.uses:  # a project that stays for another app's sake is now that app's
                if use.project and use.project.name in alone and use.app != app:
                    self._apps.mark_brought(use.project.id, [use.app.name])
            for project in leaving:
                self._kb.remove_project(project)
            self._apps.delete(app.name)
            self._delete_unused()
        return leaving

    def leaving_with(self, name: str, *, keep: Collection[str] = ()) -> list[str]:
        """The projects that `untrack` would remove."""
        dependencies = self._kb.dependencies()
        app = dependencies.find_app(name)
        in_use = {use.project.name for use in dependencies.uses if use.project and use.app != app}
        alone = {project for project, apps in dependencies.brought_by().items() if apps == {app.name}}
        return sorted(alone - in_use - set(keep), key=str.casefold)

    @staticmethod
    def is_package(typed: str) -> bool:
        """Whether an address is one for `add_package`."""
        return typed.lower().startswith(tuple(f"{each}:" for each in Ecosystem if each.rules.has_registry))

    def add_package(self, typed: str, progress: Progress | None = None) -> str:
        """Follow the notes of "pypi:NAME" or the like, even if no app uses it. Returns the project."""
        prefix, _, name = typed.strip().partition(":")
        package = Ecosystem(prefix.lower()).package(name.strip()) if self.is_package(typed.strip()) else None
        if not package:
            listed = (each for each in Ecosystem if each.rules.has_registry)
            forms = series((f"{each}:{'GROUP:' * (each.rules.joint == ':')}NAME" for each in listed), "or")
            raise InputError(f"{typed[:100]!r} is not a package. Write {forms}, with no version.")
        with running(self._sources, self._settings, progress) as run:
            refresh = Refresh(run, (), is_asked_for=True)
            refresh.do(also=[package])
        dependencies = self._kb.dependencies()
        if project := dependencies.project_of(package):
            self._apps.adopt(project.id)
            return project.name
        problem = refresh.waiting.get(package) or dependencies.link_of(package).problem
        self._delete_unused()
        if isinstance(error := refresh.index_errors.get(package), NoSuchPackageError):
            raise NotFoundError(f"{package}: {error}")
        advice = f"To supply its notes: relbot add ADDRESS --alias {package.name}"
        raise SourceError(f"{package}: {problem} {advice}")

    def pin(
        self,
        project: str,
        version: str,
        app: str | None = None,
        *,
        hidden: Collection[str] = (),
        hidden_apps: Collection[str] = (),
    ) -> Pin:
        """State the version of something that no lock file holds. Without an app it is the whole team's."""
        version = checked_version(version)
        with self._kb.database.write():
            seen = self._kb.dependencies(hidden, hidden_apps)
            found = self._kb.find_project(project, hidden)
            if found.restated:
                raise InputError(f"{found.name} is a bundled example. Follow its real notes first.")
            if app or self._apps.find(OUR_TEAM):
                app = seen.find_app(app or OUR_TEAM).name
            for held in seen.pins(found.name):
                if held.package and app in (None, OUR_TEAM, held.app):
                    said = f"{held.app}'s lock file says {found.name} {held.version}"
                    raise InputError(f"{said}. Change it there.")
            app = app or OUR_TEAM
            self._apps.add(app)
            self._restate(app, self._tables.index.project(found.name), version)
        return Pin(app, version)

    def unpin(
        self,
        project: str,
        app: str | None = None,
        *,
        hidden: Collection[str] = (),
        hidden_apps: Collection[str] = (),
    ) -> None:
        with self._kb.database.write():
            stored = self._tables.index.projects.directory().without(hidden).find(project)
            name = self._kb.dependencies(hidden, hidden_apps).find_app(app or OUR_TEAM).name
            self._restate(name, stored, None)

    def _restate(self, app: str, project: StoredProject, version: str | None) -> None:
        """Without a version, the pin is removed."""
        known, pins = self._tables.index.projects.directory().by_key, self._apps.stated_pins(app)
        for pin in pins:
            if pin.project_id is None and known.get(name_key(pin.project)) == project:
                file = pin.file or "relbot.yaml"
                raise InputError(f"{file} pins {project.name} at {pin.version}. Change it there.")
        kept = [pin for pin in pins if pin.project_id != project.id]
        if version:
            kept.append(StatedPin(project.id, project.name, version, None))
        elif kept == pins:
            raise NotFoundError(f"Nobody has stated {app}'s version of {project.name}.")
        self._apps.save_stated_pins(app, kept)

    def _name_for(self, place: AppAddress, given: str | None, *, may_move: bool) -> str:
        if not given and (same := [app for app in self._apps.all() if app.address == place.address]):
            return same[0].name
        name = checked_app_name(given or default_name(place))
        app = self._apps.find(name)
        if not app or app.address == place.address:
            return name
        if file := self._declared.get(name_key(name)):
            raise InputError(f"{name} is declared in {file}. Change it there, or choose another name.")
        if not may_move or (app.address and not given):
            raise InputError(f"The name {name} is taken. Give this app a name of its own.")
        return name

    def _save(self, name: str, lock: Lock, private: bool, now: float) -> int:
        """Returns how many packages changed."""
        before = self._apps.packages(name)
        differing = set(before) ^ set(lock.packages)
        if private:  # never turned off, as for a project
            self._apps.update(name, private=True)
        if before:
            remember_moves(self._kb.database, name, moves_between(before, lock.packages), now)
        self._apps.save_lock(name, lock, now)
        return len({each.package for each in differing})

    def _read_settled(self, run: Run, place: AppAddress, app: App | None) -> tuple[Lock, bool]:
        app = app if app and app.address == place.address else None
        lock, private = read_app(run, place, app.files if app else ())
        # A file is empty while a tool is writing it, or after one has failed. That must not clear the pins.
        if not lock.packages:
            said = [f"{', '.join(lock.files)} lists no packages.", *lock.warnings, *describe_all(lock.gaps)]
            raise InputError(" ".join(said))
        is_settled = app and all(gap.reason is not GapReason.NOT_REREAD for gap in app.gaps)
        before = self._apps.packages(app.name) if app and is_settled else ()
        lock = settle(lock, self._settings, run, before)
        is_known = app and set(before) == set(lock.packages) and app.files == lock.files
        return with_missing_indirect(lock, run, app if is_known else None), private

    def _read_again(self, run: Run, app: App) -> int:
        if not app.address:
            return 0
        try:
            place = parse_app_address(app.address, self._forges, Path("/"))
            lock, private = self._read_settled(run, place, app)
        except (InputError, SourceError) as error:
            self._apps.update(app.name, error=str(error))
            return 0
        with self._kb.database.write():
            current = self._apps.find(app.name)
            is_overtaken = not current or (current.address, current.read_at) != (app.address, app.read_at)
            return 0 if is_overtaken else self._save(app.name, lock, private, run.clock())

    def _refresh(self, run: Run, apps: Sequence[str], *, is_asked_for: bool) -> Refresh:
        refresh = Refresh(run, apps, is_asked_for=is_asked_for)
        linked = [package for package, link in self._tables.packages.links().items() if link.project_id]
        with suppress(Stopped):  # what was done is stored, and the next sync goes on from there
            refresh.do(also=() if is_asked_for else linked)
            fetch_for_upgrades(run, apps)
        return refresh

    def _token_advice(self, app: str) -> str | None:
        uses = self._kb.dependencies().uses_in(app)
        new = {use.package for use in uses if use.package and use.is_followed and not use.project}
        github = next((forge for forge in self._forges if forge.kind == "github"), None)
        if not github or github.token or len(new) <= MOST_WITHOUT_TOKEN:
            return None
        return (
            f"Following {len(new):,} packages needs a GitHub token: without one, GitHub allows about "
            f"{MOST_WITHOUT_TOKEN} an hour. Set {github.token_variable or 'one'}; it needs no permissions. "
            "Advisories are checked either way, and each sync goes on where the last one stopped."
        )

    def _report(self, name: str, refresh: Refresh, changed: int, warnings: Sequence[str] = ()) -> TrackReport:
        dependencies = self._kb.dependencies().only(name)
        own = {use.package for use in dependencies.uses}
        waiting = {package: why for package, why in refresh.waiting.items() if package in own}
        errors = [
            str(error)
            for package, error in refresh.index_errors.items()
            if package in own and not isinstance(error, NoSuchPackageError)
        ]
        return TrackReport(
            dependencies.find_app(name),
            sum(bool(use.locked) for use in dependencies.uses),
            sum(bool(use.locked and use.locked.direct) for use in dependencies.uses),
            changed,
            tuple(each for _, each in dependencies.standings()),
            tuple(package.name for package in waiting),
            tuple(dict.fromkeys([*errors, *waiting.values()]))[:3],
            tuple(warnings),
            tuple(use.name for use in dependencies.uses if not dependencies.check_of(use)),
        )

    def _delete_unused(self) -> None:
        self._tables.packages.delete_unused()
        self._tables.advisories.delete_unused()

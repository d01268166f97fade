"""One project's code at the tags that have been read. Nothing here runs git."""

import re
from functools import cached_property
from urllib.parse import quote

from knowledge import versions
from knowledge.code import differences, files
from knowledge.code.differences import Difference
from knowledge.code.requirements import Requirement
from knowledge.code.snapshot import Rows, Snapshot
from knowledge.code.storage import REVISION, code_tags
from knowledge.history.stored_history import StoredHistory, histories_of
from knowledge.index import Index
from knowledge.store.projects import StoredProject
from knowledge.types import Entry, Kind, Origin, Quote, Release

_MOST_REMEMBERED = 16
# One answer asks several times. The key has the tags' hashes, so what is kept never goes stale.
_compared: dict[tuple[str, ...], list[Difference]] = {}


def code_of(index: Index, project: StoredProject) -> "StoredCode | None":
    """Use it within one snapshot of the database."""
    for history in histories_of(index, [project]):
        if (folder := history.tables.value("code_readings", "folder", revision=REVISION)) is not None:
            return StoredCode(history, folder)
    return None


class StoredCode:
    def __init__(self, history: StoredHistory, folder: str) -> None:
        self.history, self.project, self._folder = history, history.project, folder

    @cached_property
    def tags(self) -> list[Snapshot]:
        """In order of version."""
        tables, project = self.history.tables, self.project
        repository = (self.history.row.web_url or project.name).rpartition("/")[2]
        rows = Rows(tables, [project.name, repository, *project.project.aliases])
        bases: dict[int, set[int]] = {0: set()}
        by_name = {}
        for tag in code_tags(tables):
            bases[tag.position] = bases[tag.base] | {tag.position}
            if tag.bytes is not None:
                by_name[tag.name, tag.hash] = Snapshot(rows, tag, bases[tag.position])
        return [by_name[tag.name, tag.hash] for tag in self.history.tags if (tag.name, tag.hash) in by_name]

    @property
    def versions(self) -> list[str]:
        return [tag.version for tag in self.tags]

    def at(self, version: str) -> Snapshot | None:
        wanted = versions.identity(version)
        return next((tag for tag in self.tags if versions.identity(tag.version) == wanted), None)

    def requirements(self, version: str) -> dict[str, Requirement] | None:
        tag = self.at(version)
        return (tag.requirements or None) if tag else None

    def differences(self, since: str, until: str) -> list[Difference] | None:
        """None if either tag is unread."""
        old, new = self.at(since), self.at(until)
        if not (old and new):
            return None
        way = [old, *self.tags[self.tags.index(old) + 1 : self.tags.index(new)], new]
        key = (self._folder, *sorted(old.rows.names), *(tag.version + tag.tag.hash for tag in way))
        if (found := _compared.get(key)) is None:
            if len(_compared) >= _MOST_REMEMBERED:
                _compared.clear()
            found = _compared[key] = differences.between(way)
        return found

    def release(self, tag: Snapshot) -> Release:
        return self.history.release(self.history.tag(tag.version))

    def cite(
        self, tag: Snapshot, path: str, line: int, text: str, kind: Kind, under: Snapshot | None = None
    ) -> Quote:
        """A place at one tag, as an entry of that release or of the one `under` which it belongs."""
        file = f"`{path}{f':{line}' * bool(line)}` " if path else ""
        place = f" ({file}at tag {tag.tag.name})"
        entry = Entry(kind, text + place, url=self.url(tag, path, line) if path else None, origin=Origin.CODE)
        return Quote(self.release(under or tag), entry)

    def url(self, tag: Snapshot, path: str, line: int = 0) -> str | None:
        home, whole = self.history.row.web_url, "/".join(filter(None, [tag.tag.name, self._folder, path]))
        return home and f"{home}/blob/{quote(whole)}{f'#L{line}' * bool(line)}"

    def guide(self, since: str, until: str) -> str | None:
        """The address or the path of the newest tag's guide to such an upgrade."""
        low, high, fitting = versions.line_of(since), versions.line_of(until), []
        for path in filter(files.is_guide, self.tags[-1].paths if self.tags else ()):
            named = re.findall(r"\d+(?:[._]\d+)?", "/".join(path.split("/")[-2:]))
            if not named or low < versions.line_of(named[-1].replace("_", ".")) <= high:
                fitting.append((not named, path.count("/"), len(path), path))
        return (self.url(self.tags[-1], min(fitting)[3]) or min(fitting)[3]) if fitting else None

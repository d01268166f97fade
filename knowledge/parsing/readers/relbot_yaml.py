"""relbot's own YAML, for notes kept by hand."""

import datetime as dt
import re
from collections.abc import Collection, Iterator

from rapidfuzz import fuzz, process

from knowledge import versions
from knowledge.parsing.dates import ParsedDate, find_dates, resolve_dates
from knowledge.parsing.entries.entry_kinds import kind_of
from knowledge.parsing.entries.heading_kinds import kinds_named
from knowledge.parsing.entries.prefixes import PrefixedText
from knowledge.parsing.entries.refs import Citations, Tracker
from knowledge.parsing.errors import UnreadableError
from knowledge.parsing.readers import suffix_of
from knowledge.parsing.releases.sections import merged
from knowledge.parsing.safe_yaml import YamlNode, load_text
from knowledge.types import Entry, Kind, Notes, ReleaseNotes

_TOP_KEYS = ("project", "aliases", "url", "releases")
_RELEASE_KEYS = ("version", "date", "prerelease", "yanked", "url", "entries")
_ENTRY_KEYS = ("kind", "text", "component", "refs", "url")
_KINDS = tuple(kind.value for kind in Kind)
_LISTS_OF_ENTRIES = ("entries", "changes", "notes")

Fields = dict[str, YamlNode]


def is_relbot_yaml(text: str, name: str) -> bool:
    looks_it = re.search(r"(?m)^releases:\s*\n *- +version:", text[:5000])
    return suffix_of(name) in ("yaml", "yml", "json") or looks_it is not None


def read_relbot_yaml(text: str, name: str, url: str | None, repository: str | None) -> Notes:
    top = _top_level(load_text(text, name))
    home = _address(top.get("url"))
    listed = list(_listed_releases(top["releases"]))
    written = [(_date(fields.get("date")), fields.get("date", top["releases"]).line) for fields in listed]
    dates, warnings = resolve_dates(written, name)
    is_repository = re.fullmatch(r"https://(?:github|gitlab)\.com/[\w.-]+/[\w.-]+/?", home or "")
    tracker = Tracker(text, repository or (home if is_repository else None))
    dated = zip(listed, dates, strict=True)
    releases = [_release(fields, date, url or home, tracker) for fields, date in dated]
    aliases = tuple(filter(None, map(_text, _items(top.get("aliases")))))
    return Notes(merged(releases), warnings, _text(top.get("project")), aliases, home)


def _top_level(root: YamlNode) -> Fields:
    top = {"releases": root} if isinstance(root.value, list) else _fields(root, "`project` and `releases`")
    if "version" in top and "releases" not in top:  # one release, without the list around it
        release = YamlNode({key: top.pop(key) for key in list(top) if key not in _TOP_KEYS}, root.line)
        top["releases"] = YamlNode([release], root.line)
    _check_keys(top, _TOP_KEYS)
    if "releases" not in top or not top["releases"].value:
        line = top.get("releases", root).line
        raise UnreadableError("there are no `releases`. List them, each with its `version`.", line)
    return top


def _listed_releases(node: YamlNode) -> Iterator[Fields]:
    """A list of releases, or a mapping from each version to the rest."""
    if isinstance(node.value, dict):
        for version, item in node.value.items():
            rest = item.value if isinstance(item.value, dict) else {"entries": item}
            yield _checked(YamlNode({"version": YamlNode(version, item.line)} | rest, item.line))
    else:
        yield from map(_checked, _items(node))


def _checked(release: YamlNode) -> Fields:
    fields = _fields(release, "a release with its `version`")
    _check_keys({key: node for key, node in fields.items() if not _is_list_key(key)}, _RELEASE_KEYS + _KINDS)
    if "version" not in fields:
        advice = "For notes not yet released, write `unreleased`."
        raise UnreadableError(f"this release has no `version`. {advice}", release.line)
    return fields


def _release(fields: Fields, date: dt.date | None, url: str | None, tracker: Tracker) -> ReleaseNotes:
    version = _text(fields["version"])
    version = None if not version or version.lower() == "unreleased" else re.sub(r"^[vV](?=\d)", "", version)
    url = _address(fields.get("url")) or url
    lists = YamlNode({key: node for key, node in fields.items() if _is_list_key(key)}, fields["version"].line)
    return ReleaseNotes(
        version,
        tuple(_entries(lists, None, url, tracker)),
        date,
        prerelease=_flag(fields.get("prerelease"), default=versions.is_prerelease(version or "")),
        yanked=_flag(fields.get("yanked"), default=False),
        url=url,
    )


def _entries(node: YamlNode, kind: Kind | None, url: str | None, tracker: Tracker) -> Iterator[Entry]:
    if isinstance(node.value, list):
        for item in node.value:
            if item.value is None:
                raise UnreadableError("this entry is empty: `#` starts a comment. Use quotes.", item.line)
            yield from _entries(item, kind, url, tracker)
    elif isinstance(node.value, str):
        yield from [_entry({"text": node}, kind, url, tracker)] if node.value.strip() else []
    elif node.value and node.value.keys() & _ENTRY_KEYS:
        _check_keys(node.value, _ENTRY_KEYS)
        yield _entry({"text": YamlNode(None, node.line)} | node.value, kind, url, tracker)
    else:
        for key, child in (node.value or {}).items():
            if _is_list_key(key):
                yield from _entries(child, _named_kind(key) or kind, url, tracker)
            elif isinstance(child.value, str) and not _nearest(key, _ENTRY_KEYS + _KINDS):
                # To YAML, "- cli: quit on EOF" is a mapping.
                yield _entry({"text": YamlNode(f"{key}: {child.value}", child.line)}, kind, url, tracker)
            else:
                _check_keys({key: child}, _ENTRY_KEYS + _KINDS)


def _entry(fields: Fields, kind: Kind | None, url: str | None, tracker: Tracker) -> Entry:
    written = _text(fields["text"])
    if not written:
        raise UnreadableError("this entry has no `text`.", fields["text"].line)
    prefixed = PrefixedText(written)
    if (stated := _text(fields.get("kind"))) and not (kind := _named_kind(stated)):
        raise _unknown("kind", stated, _KINDS, fields["kind"].line)
    citations, given = Citations(tracker), fields.get("refs")
    listed = [_ref(item, citations) for item in ([given] if given and given.value is None else _items(given))]
    for address in re.findall(r"https?://[^\s()<>]+", written):
        citations.write_link("", address)
    refs = tuple(dict.fromkeys([*listed, *citations.refs(written)]))
    component = _text(fields.get("component"))
    return Entry(
        kind or kind_of(prefixed.text, prefixed.named) or Kind.CHANGED,
        written if component else prefixed.worded(),
        component or prefixed.component,
        refs,
        citations.addresses(refs),
        _address(fields.get("url")) or url,
    )


def _ref(node: YamlNode, citations: Citations) -> str:
    text = _text(node)
    if not text:
        raise UnreadableError('a ref is empty, because `#` starts a comment. Write 161 or "#161".', node.line)
    return f"#{text}" if text.isdigit() else citations.write_link("", text)


def _date(node: YamlNode | None) -> ParsedDate | None:
    text = _text(node)
    if not node or not text:
        return None
    dates = find_dates(text[:100])
    if not dates or (dates[0].day is not None and not dates[0].resolve(True)):
        raise UnreadableError(f"`{text[:40]}` is not a date. Write it as YYYY-MM-DD.", node.line)
    return dates[0]


def _is_list_key(key: str) -> bool:
    return key in _LISTS_OF_ENTRIES or _named_kind(key) is not None


def _named_kind(name: str) -> Kind | None:
    if name in _KINDS:
        return Kind(name)
    named = kinds_named(name[:60].replace("_", " "))
    return named.kinds[0] if named.kinds and named.is_pure else None


def _fields(node: YamlNode, expected: str) -> Fields:
    if not isinstance(node.value, dict):
        raise UnreadableError(f"expected {expected} here.", node.line)
    fields = {key.lower(): value for key, value in node.value.items()}
    if len(fields) < len(node.value):
        raise UnreadableError("a key is set twice here, in different letter case.", node.line)
    return fields


def _items(node: YamlNode | None) -> list[YamlNode]:
    if node is None or node.value is None:
        return []
    if isinstance(node.value, str):
        return [YamlNode(part, node.line) for part in node.value.split(",") if part.strip()]
    return node.value if isinstance(node.value, list) else [node]


def _text(node: YamlNode | None) -> str | None:
    if node is None or node.value is None:
        return None
    if not isinstance(node.value, str):
        raise UnreadableError("expected text here. Quote it if it has a colon or brackets.", node.line)
    return node.value.strip()


def _address(node: YamlNode | None) -> str | None:
    text = _text(node)
    if node and text and not re.fullmatch(r"https?://\S+", text):
        raise UnreadableError("`url` must be a web address, starting with https://.", node.line)
    return text or None


def _flag(node: YamlNode | None, default: bool) -> bool:
    text = (_text(node) or "").lower()
    if node and text not in ("", "true", "yes", "on", "false", "no", "off"):
        raise UnreadableError(f"expected true or false, not `{text[:40]}`.", node.line)
    return text in ("true", "yes", "on") if text else default


def _check_keys(fields: Fields, known: Collection[str]) -> None:
    for key, node in fields.items():
        if key not in known:
            raise _unknown("key", key, known, node.line)


def _unknown(what: str, word: str, known: Collection[str], line: int) -> UnreadableError:
    nearest = _nearest(word, known)
    advice = f"Did you mean `{nearest}`?" if nearest else f"Use one of: {', '.join(known)}."
    return UnreadableError(f"unknown {what} `{word[:40]}`. {advice}", line)


def _nearest(word: str, known: Collection[str]) -> str | None:
    found = process.extractOne(word[:40].lower(), list(known), scorer=fuzz.ratio, score_cutoff=75)
    return found[0] if found else None

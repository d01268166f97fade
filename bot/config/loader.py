"""Reads and checks relbot.yaml."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from typing import Any

from bot.config.environment import Settings
from bot.config.fields import Field, did_you_mean, located
from bot.config.language_model import read_policy
from bot.config.schema import (
    EVERYWHERE,
    Access,
    Config,
    DeclaredApp,
    DeclaredProject,
    DeclaredSource,
    DeclaredSubscription,
)
from bot.filters import time_zones
from knowledge import OUR_TEAM, Forge, InputError, YamlNode, load_yaml, name_key

MAX_BYTES = 1_000_000
MAX_SYNC_MINUTES = 7 * 24 * 60

_DEFAULT_APIS = {"github": "https://api.github.com", "gitlab": "https://gitlab.com/api/v4"}
_API_PATHS = {"github": "/api/v3", "gitlab": "/api/v4"}
_CHANNEL_ID = re.compile(r"[CGD][A-Z0-9]{2,}")
_USER_ID = re.compile(r"[UW][A-Z0-9]{2,}")
# acme/widget or https://github.com/acme/widget.git, which both name the project "widget"
_REPOSITORY = re.compile(r"(?:(?:https?://)?git(?:hub|lab)\.com/)?\w[\w-]*/([\w.-]+?)(?:\.git)?/?")


def load_config(settings: Settings) -> Config:
    """The checked settings, or the defaults if there is no file at the default path."""
    readers: dict[str, Callable[[Field], Any]] = {
        "command": _command,
        "sync_minutes": _minutes,
        "timezone": _timezone,
        "projects": _projects,
        "subscriptions": lambda field: tuple(map(_subscription, field.items())),
        "access": _access,
        "language_model": read_policy,
        "mirrors": lambda field: tuple(map(_mirror, field.items())),
    }
    fields = Field(settings.config_path, "settings", _tree(settings)).mapping(
        *readers, "apps", "pins", "forges"
    )
    return Config(
        path=settings.config_path,
        forges=_forges(fields.pop("forges", None), settings.environment),
        apps=_apps(fields.pop("apps", None), fields.pop("pins", None)),
        **{key: readers[key](field) for key, field in fields.items()},
    )


def _tree(settings: Settings) -> YamlNode:
    path = settings.config_path
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        if "RELBOT_CONFIG" in settings.environment:
            raise InputError(f"RELBOT_CONFIG names {path}, which does not exist.") from None
        if path.with_suffix(".yml").exists():
            raise InputError(f"{path.with_suffix('.yml')} is not read. Rename it to {path.name}.") from None
        return YamlNode(None, 1)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from error
    if len(data) > MAX_BYTES:
        raise InputError(f"{path} is over {MAX_BYTES // 1_000_000} MB, the limit for settings.")
    return load_yaml(data, str(path)) if data.strip() else YamlNode(None, 1)


def _command(field: Field) -> str:
    command = "/" + field.text().removeprefix("/")
    if not re.fullmatch(r"/[a-z0-9_-]{1,31}", command):
        raise field.error(
            "`command` is one word of up to 31 small letters, digits, - or _, such as /release."
        )
    return command


def _minutes(field: Field) -> float:
    text = field.text()
    if not re.fullmatch(r"[0-9]*\.?[0-9]+", text) or not 0 < float(text) <= MAX_SYNC_MINUTES:
        raise field.error(
            f"`sync_minutes` is `{text}`. Give a number above 0, such as 30 or 7.5, up to a week."
        )
    return float(text)


def _timezone(field: Field) -> str:
    text = unicodedata.normalize("NFKC", field.text())
    zones = time_zones()
    if text.lower() not in zones:
        hint = did_you_mean(text, sorted(zones.values())) or " Use a name such as Europe/Berlin."
        raise field.error(f"`{text}` is not a time zone.{hint}")
    return zones[text.lower()]


def _mirror(field: Field) -> str:
    # Some lock files know a registry only by a name, or by a variable that holds its address.
    if len(field.text().split()) != 1:
        raise field.error("`mirrors` is a list of registries' addresses, such as [https://npm.example.com].")
    return field.text()


def _projects(field: Field) -> tuple[DeclaredProject, ...]:
    projects: dict[str, DeclaredProject] = {}
    for item in field.items():
        project = _project(item)
        earlier = projects.setdefault(name_key(project.name), project)
        if earlier is not project:
            raise item.error(
                f"{project.name} is also declared on line {earlier.line}. Merge them, or rename one."
            )
    return tuple(projects.values())


def _project(field: Field) -> DeclaredProject:
    keys = ("name", "aliases", "sources", "channels", "history", "public")
    fields = {"sources": field} if field.is_text else field.mapping(*keys)
    sources = tuple(map(_source, fields["sources"].items())) if "sources" in fields else ()
    repository = _REPOSITORY.fullmatch(sources[0].address) if sources else None
    if "name" in fields:
        name = " ".join(fields["name"].text().split())
    elif repository:
        name = repository[1]
    else:
        raise field.error("a project is either `owner/repo`, or has a `name` and `sources`.")
    return DeclaredProject(
        name=name,
        aliases=tuple(fields["aliases"].words()) if "aliases" in fields else (),
        sources=sources,
        channels=_channels(fields["channels"]) if "channels" in fields else frozenset(),
        line=field.line,
        is_named="name" in fields,
        history=fields["history"].switch() if "history" in fields else True,
        public="public" in fields and fields["public"].switch(),
    )


def _source(field: Field) -> DeclaredSource:
    if field.is_text:
        return DeclaredSource(field.text(), line=field.line)
    fields = field.mapping("address", "tag_pattern", required=["address"])
    pattern = fields["tag_pattern"].text() if "tag_pattern" in fields else None
    return DeclaredSource(fields["address"].text(), pattern, field.line)


def _apps(listed: Field | None, team_pins: Field | None) -> tuple[DeclaredApp, ...]:
    entries = [(item, _app(item)) for item in listed.items()] if listed else []
    if team_pins and not team_pins.is_empty:
        entries.append((team_pins, DeclaredApp(OUR_TEAM, pins=_pins(team_pins), line=team_pins.line)))
    apps: dict[str, DeclaredApp] = {}
    for item, app in entries:
        if (earlier := apps.setdefault(name_key(app.name), app)) is not app:
            raise item.error(
                f"{app.name} is also declared on line {earlier.line}. Merge them, or rename one."
            )
    return tuple(apps.values())


def _app(field: Field) -> DeclaredApp:
    fields = field.mapping("name", "track", "all", "channels", "pins", "public", required=["name"])
    return DeclaredApp(
        name=" ".join(fields["name"].text().split()),
        address=fields["track"].text() if "track" in fields else None,
        follow_all="all" in fields and fields["all"].switch(),
        channels=_channels(fields["channels"]) if "channels" in fields else frozenset(),
        pins=_pins(fields["pins"]) if "pins" in fields else {},
        line=field.line,
        public="public" in fields and fields["public"].switch(),
    )


def _pins(field: Field) -> dict[str, str]:
    if not isinstance(field.node.value, dict) and not field.is_empty:
        raise field.error("`pins` takes a line for each project, such as `NCCL: 2.27.3`.")
    projects = field.node.value if isinstance(field.node.value, dict) else ()
    return {project: version.text() for project, version in field.mapping(*projects).items()}


def _channels(field: Field) -> frozenset[str]:
    words = field.words()
    if [word.lower() for word in words] == [EVERYWHERE]:
        return frozenset({EVERYWHERE})
    # `channels: #team` is a comment to YAML. Taking it for "no limit" would show the project everywhere.
    if not words or EVERYWHERE in words:
        raise field.error("`channels` is either `all` or a list of channel ids, such as [C0123456789].")
    return frozenset(_channel(field, word) for word in words)


def _channel(field: Field, word: str) -> str:
    if not _CHANNEL_ID.fullmatch(word):
        raise field.error(
            f"`{field.key}` takes a channel's id, such as C0123456789, and not its name. "
            "Slack shows the id at the foot of the channel's details."
        )
    return word


def _subscription(field: Field) -> DeclaredSubscription:
    fields = field.mapping("channel", "project", "filters", required=["channel", "project"])
    channel = fields["channel"]
    filters = fields["filters"].items() if "filters" in fields else []
    return DeclaredSubscription(
        channel=_channel(channel, "" if channel.is_empty else channel.text()),
        project=" ".join(fields["project"].text().split()),
        filters=" ".join(word for item in filters for word in item.text().split()),
        line=field.line,
    )


def _access(field: Field) -> Access:
    return Access(
        **{key: _people(value) for key, value in field.mapping("follow", "remove", "track").items()}
    )


def _people(field: Field) -> frozenset[str]:
    groups = ("admins", "members")
    people = frozenset(word.lower() if word.lower() in groups else word for word in field.words())
    for word in sorted(people):
        if word not in groups and not _USER_ID.fullmatch(word):
            hint = did_you_mean(word, groups)
            raise field.error(f"`{word}` is not `admins`, `members` or a user id such as U0123456789.{hint}")
    return people


def _forges(field: Field | None, environment: Mapping[str, str]) -> tuple[Forge, ...]:
    declared = [_declared_forge(item, environment) for item in field.items()] if field else []
    return (*(_default_forge(kind, environment) for kind in _DEFAULT_APIS), *declared)


def _default_forge(kind: str, environment: Mapping[str, str]) -> Forge:
    url_variable, token_variable = f"{kind.upper()}_API_URL", f"{kind.upper()}_TOKEN"
    api_url = environment.get(url_variable, _DEFAULT_APIS[kind])
    try:
        return Forge(kind, api_url, environment.get(token_variable), token_variable=token_variable)
    except InputError as error:
        raise InputError(f"Check {url_variable} and {token_variable}: {error}") from error


def _declared_forge(field: Field, environment: Mapping[str, str]) -> Forge:
    fields = field.mapping("kind", "url", "api_url", "token_variable", required=["kind", "url"])
    kind = fields["kind"].text().lower()
    if kind not in _API_PATHS:
        raise fields["kind"].error("`kind` is `github` or `gitlab`.")
    url = fields["url"].text().rstrip("/").removesuffix(_API_PATHS[kind])
    api_url = fields["api_url"].text() if "api_url" in fields else url + _API_PATHS[kind]
    variable = fields["token_variable"].text().removeprefix("$") if "token_variable" in fields else None
    # The value is not repeated, since it may be the token itself.
    if variable and not re.fullmatch(r"[A-Z_][A-Z0-9_]*", variable):
        raise fields["token_variable"].error(
            "`token_variable` names an environment variable, such as WORK_TOKEN. Never put a token here."
        )
    with located(field.path, field.line):
        return Forge(kind, api_url, environment.get(variable or ""), web_url=url, token_variable=variable)

"""Reads and checks relbot.yaml."""

import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from bot.config import schema
from bot.config.environment import Settings
from bot.config.fields import Field, did_you_mean, located
from bot.filters.words import time_zones
from knowledge import OUR_TEAM, Forge, InputError, YamlNode, load_yaml

MAX_BYTES = 1_000_000
_MOST_CALLS = 1_000_000

_DEFAULT_APIS = {"github": "https://api.github.com", "gitlab": "https://gitlab.com/api/v4"}
_API_PATHS = {"github": "/api/v3", "gitlab": "/api/v4"}
_CHANNEL_ID = re.compile(r"[CGD][A-Z0-9]{2,}")
_USER_ID = re.compile(r"[UW][A-Z0-9]{2,}")
# acme/widget or https://github.com/acme/widget.git, which both name the project "widget"
_REPOSITORY = re.compile(r"(?:(?:https?://)?git(?:hub|lab)\.com/)?\w[\w-]*/([\w.-]+?)(?:\.git)?/?")


def load_config(settings: Settings) -> schema.Config:
    """The checked settings, or the defaults if there is no file at the default path."""
    path, environment = settings.config_path, settings.environment
    given = Field(path, "settings", _tree(settings)).keys(
        command=_command,
        sync_minutes=partial(Field.number, most=7 * 24 * 60),
        timezone=_timezone,
        projects=_each(_project),
        subscriptions=_each(_subscription),
        access=lambda field: schema.Access(**field.keys(follow=_people, remove=_people, track=_people)),
        language_model=_policy,
        mirrors=_each(_mirror),
        apps=_each(_app),
        pins=_team_apps,
        forges=_each(partial(_declared_forge, environment)),
    )
    apps = given.pop("apps", ()) + given.pop("pins", ())
    forges = (*(_default_forge(kind, environment) for kind in _DEFAULT_APIS), *given.pop("forges", ()))
    config = schema.Config(path, apps=apps, forges=forges, **given)
    _refuse_repeats(config.projects)
    _refuse_repeats(config.apps)
    return config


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


def _each(reader: Callable[[Field], object]) -> Callable[[Field], tuple[object, ...]]:
    return lambda field: tuple(map(reader, field.items()))


def _refuse_repeats(entries: Sequence[schema.Declared]) -> None:
    seen: dict[str, schema.Declared] = {}
    for entry in entries:
        if (earlier := seen.setdefault(entry.key, entry)) is not entry:
            line = earlier.where.rpartition(", ")[2]
            raise InputError(
                f"{entry.where}: {entry.name} is also declared on {line}. Merge them, or rename one."
            )


def _command(field: Field) -> str:
    command = "/" + field.text().removeprefix("/")
    if not re.fullmatch(r"/[a-z0-9_-]{1,31}", command):
        raise field.error("`command` is one word of up to 31 small letters, digits, - or _, like /release.")
    return command


def _policy(field: Field) -> schema.ModelPolicy:
    seconds = partial(Field.number, most=120)
    return schema.ModelPolicy(**field.keys(seconds=seconds, calls_per_day=_calls, send_private=Field.switch))


def _calls(field: Field) -> int:
    if not re.fullmatch(r"[0-9]{1,7}", text := field.text()) or int(text) > _MOST_CALLS:
        raise field.error(f"`calls_per_day` is `{text}`. Give digits alone, from 0 to {_MOST_CALLS}.")
    return int(text)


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


def _entry(field: Field, *required: str, **options: Any) -> dict[str, Any]:
    """With the keys that projects and apps share."""
    return field.keys(*required, name=Field.name, **options, channels=_channels, public=Field.switch)


def _project(field: Field) -> schema.DeclaredProject:
    given = _entry(field, alone="sources", aliases=Field.words, sources=_each(_source), history=Field.switch)
    if "name" not in given:
        repository = given.get("sources") and _REPOSITORY.fullmatch(given["sources"][0].address)
        if not repository:
            raise field.error("a project is either `owner/repo`, or has a `name` and `sources`.")
        given |= {"name": repository[1], "is_named": False}
    return schema.DeclaredProject(field.where, **given)


def _source(field: Field) -> schema.DeclaredSource:
    given = field.keys("address", alone="address", address=Field.text, tag_pattern=Field.text)
    return schema.DeclaredSource(field.where, **given)


def _app(field: Field) -> schema.DeclaredApp:
    given = _entry(field, "name", track=Field.text, all=Field.switch, pins=_pins)
    return schema.DeclaredApp(field.where, **given)


def _team_apps(field: Field) -> tuple[schema.DeclaredApp, ...]:
    return () if field.is_empty else (schema.DeclaredApp(field.where, OUR_TEAM, pins=_pins(field)),)


def _pins(field: Field) -> dict[str, str]:
    versions = {} if field.is_empty else field.node.value
    if not isinstance(versions, dict):
        raise field.error("`pins` takes a line for each project, such as `NCCL: 2.27.3`.")
    return {project: Field(field.path, project, node).text() for project, node in versions.items()}


def _channels(field: Field) -> frozenset[str]:
    words = field.words()
    if [word.lower() for word in words] == [schema.EVERYWHERE]:
        return frozenset({schema.EVERYWHERE})
    # `channels: #team` is a comment to YAML. Taking it for "no limit" would show the project everywhere.
    if not words or schema.EVERYWHERE in words:
        raise field.error("`channels` is either `all` or a list of channel ids, such as [C0123456789].")
    return frozenset(_channel(field, word) for word in words)


def _channel(field: Field, word: str) -> str:
    if not _CHANNEL_ID.fullmatch(word):
        raise field.error(
            f"`{field.key}` takes a channel's id, such as C0123456789, and not its name. "
            "Slack shows the id at the foot of the channel's details."
        )
    return word


def _subscription(field: Field) -> schema.DeclaredSubscription:
    given = field.keys(
        "channel",
        "project",
        channel=lambda channel: _channel(channel, "" if channel.is_empty else channel.text()),
        project=Field.name,
        filters=lambda filters: " ".join(item.name() for item in filters.items()),
    )
    return schema.DeclaredSubscription(field.where, **given)


def _people(field: Field) -> frozenset[str]:
    groups = ("admins", "members")
    people = frozenset(word.lower() if word.lower() in groups else word for word in field.words())
    for word in sorted(people):
        if word not in groups and not _USER_ID.fullmatch(word):
            hint = did_you_mean(word, groups)
            raise field.error(f"`{word}` is not `admins`, `members` or a user id such as U0123456789.{hint}")
    return people


def _default_forge(kind: str, environment: Mapping[str, str]) -> Forge:
    url_variable, token_variable = f"{kind.upper()}_API_URL", f"{kind.upper()}_TOKEN"
    api_url = environment.get(url_variable, _DEFAULT_APIS[kind])
    try:
        return Forge(kind, api_url, environment.get(token_variable), token_variable=token_variable)
    except InputError as error:
        raise InputError(f"Check {url_variable} and {token_variable}: {error}") from error


def _declared_forge(environment: Mapping[str, str], field: Field) -> Forge:
    given = field.keys(
        "kind", "url", kind=_kind, url=Field.text, api_url=Field.text, token_variable=_variable
    )
    kind, variable = given["kind"], given.get("token_variable")
    url = given["url"].rstrip("/").removesuffix(_API_PATHS[kind])
    api_url = given.get("api_url", url + _API_PATHS[kind])
    with located(field.where):
        return Forge(kind, api_url, environment.get(variable or ""), web_url=url, token_variable=variable)


def _kind(field: Field) -> str:
    if (kind := field.text().lower()) not in _API_PATHS:
        raise field.error("`kind` is `github` or `gitlab`.")
    return kind


def _variable(field: Field) -> str:
    name = field.text().removeprefix("$")
    if not re.fullmatch(r"[A-Z_][A-Z0-9_]*", name):  # it is not repeated, since it may be the token itself
        raise field.error("`token_variable` names a variable, such as WORK_TOKEN. Never put a token here.")
    return name

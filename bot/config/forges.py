"""The forges that relbot may use: two from the environment, and any others from relbot.yaml."""

import re
from collections.abc import Mapping

from bot.config.fields import Field, located
from knowledge import Forge, InputError

_DEFAULT_APIS = {"github": "https://api.github.com", "gitlab": "https://gitlab.com/api/v4"}
_API_PATHS = {"github": "/api/v3", "gitlab": "/api/v4"}


def read_forges(field: Field | None, environment: Mapping[str, str]) -> tuple[Forge, ...]:
    declared = [_declared(item, environment) for item in field.items()] if field else []
    return (*(_default(kind, environment) for kind in _DEFAULT_APIS), *declared)


def _default(kind: str, environment: Mapping[str, str]) -> Forge:
    url_variable, token_variable = f"{kind.upper()}_API_URL", f"{kind.upper()}_TOKEN"
    api_url = environment.get(url_variable, _DEFAULT_APIS[kind])
    try:
        return Forge(kind, api_url, environment.get(token_variable), token_variable=token_variable)
    except InputError as error:
        raise InputError(f"Check {url_variable} and {token_variable}: {error}") from error


def _declared(field: Field, environment: Mapping[str, str]) -> Forge:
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

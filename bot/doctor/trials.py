"""Tries Slack, the forges' tokens and the models. Nothing is posted, and no model is downloaded."""

import ssl
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx

from bot.asking import Answerer
from bot.config.environment import Settings
from bot.doctor import FAULT, OK, SKIPPED, WARNING, Finding, guarded
from bot.slack.client import Workspace
from bot.slack.credentials import Credentials, first_use
from bot.slack.manifest import HISTORY_SCOPES, SCOPES
from knowledge import Forge, KnowledgeBase, ModelFault, SourceError, counted

_SECRETS = ("SLACK_BOT_TOKEN", "SLACK_APP_TOKEN", "SLACK_SIGNING_SECRET")
_GRANT = "Add it under OAuth & Permissions, and reinstall the app."

_TIMEOUT_SECONDS = 10
_PROBES = {"github": "rate_limit", "gitlab": "user"}  # any valid token may read these

_REMEDIES = {
    ModelFault.NOT_INSTALLED: "Install relbot with its `semantic` extra, or set RELBOT_SEMANTIC=off.",
    ModelFault.NOT_DOWNLOADED: "On a host with no network, set RELBOT_MODEL to a copy of it.",
    ModelFault.UNLOADABLE: "Delete it from Hugging Face's cache, and run `relbot sync`.",
}
_FOLDER_REMEDY = "That folder needs model_quantized.onnx and tokenizer.json."
_LANGUAGE_REMEDY = (
    "Check RELBOT_LLM_URL (it usually ends in /v1), RELBOT_LLM_MODEL and RELBOT_LLM_KEY, and for a slow "
    "model `seconds` under `language_model` in relbot.yaml. Meanwhile relbot answers without it."
)


def check_slack(environment: Mapping[str, str], channels: Mapping[str, Sequence[str]]) -> Iterator[Finding]:
    """`channels` have subscriptions. With each comes what is withheld from it if it is shared."""
    if not any(name in environment for name in _SECRETS):
        remedy = "The other commands do without it. `relbot manifest` shows how to get the tokens."
        yield WARNING, f"SLACK_BOT_TOKEN is not set, so `relbot serve` will not start. {remedy}"
        return
    credentials = Credentials.load(environment)
    yield from guarded(_check_bot(credentials, channels))
    yield from guarded(_check_transport(credentials))


def _check_bot(credentials: Credentials, channels: Mapping[str, Sequence[str]]) -> Iterator[Finding]:
    workspace = Workspace(credentials)
    yield OK, f"SLACK_BOT_TOKEN works, in the workspace {workspace.name}."
    headers = {name.lower(): value for name, value in workspace.identity.headers.items()}
    yield from _check_scopes(headers.get("x-oauth-scopes"))
    for channel, losses in channels.items():
        if not channel.startswith(("C", "G")):
            continue
        if not workspace.can_post_in(channel):
            yield FAULT, f"{channel} has subscriptions, but the bot is not in it. Type `/invite @relbot`."
        elif losses and workspace.is_shared(channel):
            for loss in losses:
                yield WARNING, f"In {channel}: {loss} Subscribe in a channel that is not shared."


def _check_scopes(listed: str | None) -> Iterator[Finding]:
    if listed is None:
        yield SKIPPED, "Slack did not say which scopes the token has."
        return
    granted = {scope.strip() for scope in listed.split(",")}
    for scopes, level in ((SCOPES, FAULT), (HISTORY_SCOPES, WARNING)):
        for scope, use in scopes.items():
            if scope not in granted:
                yield level, f"Without the scope {scope}, the bot cannot {use}. {_GRANT}"
    if granted >= {*SCOPES, *HISTORY_SCOPES}:
        yield OK, "It has every scope that relbot uses."


def _check_transport(credentials: Credentials) -> Iterator[Finding]:
    if not credentials.app_token:
        yield OK, "SLACK_SIGNING_SECRET is set, for HTTP. Only a request from Slack can test it."
        return
    with first_use("SLACK_APP_TOKEN"):
        credentials.client().apps_connections_open(app_token=credentials.app_token)
    yield OK, "SLACK_APP_TOKEN works, for Socket Mode."


def check_token(forge: Forge) -> Finding:
    name, url = forge.token_variable, f"{forge.api_url.rstrip('/')}/{_PROBES[forge.kind]}"
    try:
        status = httpx.get(url, headers=forge.credentials, timeout=_TIMEOUT_SECONDS).status_code
    except (httpx.HTTPError, httpx.InvalidURL, ImportError, OSError, ValueError) as error:
        if _is_bad_certificate(error):
            remedy = "If your company signs its own, set SSL_CERT_FILE to its authority's certificate."
            return FAULT, f"The certificate of {forge.api_url} was not accepted. {remedy}"
        failure = f"Cannot reach {forge.api_url} to test {name} ({type(error).__name__})."
        return WARNING, f"{failure} Check the network, that address and HTTPS_PROXY."
    if status == 401:
        return FAULT, f"{forge.title} refused {name}. Make a new token, or unset it."
    if status not in (200, 404):  # a GitHub Enterprise Server without rate limits has no such page
        failure = f"{forge.api_url} answered {status} to {name}."
        return WARNING, f"{failure} Check that address and the token's permissions."
    return OK, f"{forge.title} takes {name}."


def _is_bad_certificate(error: BaseException | None) -> bool:
    while error and not isinstance(error, ssl.SSLCertVerificationError):
        error = error.__cause__ or error.__context__
    return error is not None


def check_model(kb: KnowledgeBase, settings: Settings) -> Iterator[Finding]:
    if not settings.semantic:
        yield OK, "Search is by words only, as RELBOT_SEMANTIC asks."
    elif failure := kb.model_fault():
        fault, cause = failure
        is_broken = fault is ModelFault.UNLOADABLE
        remedy = _FOLDER_REMEDY if is_broken and settings.model_folder else _REMEDIES[fault]
        yield FAULT if is_broken else WARNING, f"Searching by words only: {cause}. {remedy}"
    else:
        yield OK, "The model for search by meaning loads."
        if pending := kb.pending_vectors():
            remedy = "`relbot serve` makes them in the background, and `relbot sync` at once."
            yield WARNING, f"{counted(pending, 'vector')} still to be made. {remedy}"
        elif kb.search_status():
            yield WARNING, "The stored vectors are not this model's. Run `relbot sync`."


def check_language_model(settings: Settings) -> Iterator[Finding]:
    """With an empty database, the trial changes nothing and does not count as one of the day's calls."""
    with TemporaryDirectory() as folder, KnowledgeBase(Path(folder, "trial.db"), semantic=False) as kb:
        answerer = Answerer(kb, settings)
        model = answerer.language_model
        assert model
        try:
            is_right = model.passes_trial()
        except SourceError as error:
            yield FAULT, f"The language model cannot be used. {error} {_LANGUAGE_REMEDY}"
            return
    if is_right:
        yield OK, f"The language model at {model.host} answers a trial question rightly."
    else:
        yield WARNING, f"The language model at {model.host} chose wrongly in an easy trial. Use a larger one."
    notes = "any project" if answerer.config.language_model.send_private else "public projects"
    yield OK, f"It is sent unclear questions, pasted errors included, and entries of {notes}."

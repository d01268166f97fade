"""Slack's failures: what to call each, and what it means for an announcement."""

import ssl
from enum import Enum, auto
from http.client import HTTPException

from slack_sdk.errors import SlackApiError, SlackClientError

SLACK_FAULTS = (SlackClientError, OSError, HTTPException)
BAD_CERTIFICATE = "its certificate could not be verified"
CERTIFICATE_REMEDY = (
    "Behind a proxy that inspects HTTPS, set SSL_CERT_FILE to its authority's certificate. With Python from "
    "python.org on macOS, run its `Install Certificates.command`."
)
_UNREADABLE = "unreadable reply"
_LONGEST_RETRY_AFTER = 3600
_INVITE = "I am not in this channel. Invite me with `/invite @relbot`."
_CHANNEL_PROBLEMS = {
    "not_in_channel": _INVITE,
    "channel_not_found": _INVITE,
    "is_archived": "The channel is archived.",
    "restricted_action": "The workspace's settings do not let me post here.",
    "ekm_access_denied": "An admin has suspended posting here.",
    "messages_tab_disabled": "The app's Messages tab is turned off.",
    "user_disabled": "The account has been deactivated.",
}


class Fault(Enum):
    RATE = auto()  # obey Retry-After
    CHANNEL = auto()  # it needs a person
    TOKEN = auto()  # every channel will meet it, and pause
    PAYLOAD = auto()  # never send it again unchanged
    NOT_EDITABLE = auto()  # the post is gone, or can no longer be edited or replied to
    LATER = auto()
    REFUSED = auto()  # for a reason that we do not know, so it gets a few tries
    UNKNOWN = auto()  # it may have been posted


_CODES = {
    Fault.RATE: "ratelimited rate_limited",
    Fault.TOKEN: "invalid_auth not_authed account_inactive token_revoked token_expired missing_scope",
    Fault.PAYLOAD: "invalid_blocks invalid_blocks_format msg_blocks_too_long msg_too_long no_text",
    Fault.NOT_EDITABLE: "message_not_found thread_not_found cant_update_message cant_delete_message "
    "cannot_reply_to_message edit_window_closed restricted_action_non_threadable_channel "
    "restricted_action_thread_locked",
    Fault.LATER: "service_unavailable request_timeout message_limit_exceeded",
    Fault.UNKNOWN: "internal_error fatal_error",  # the only codes of which Slack says so
}
_FAULTS = {code: fault for fault, codes in _CODES.items() for code in codes.split()}
_FAULTS |= {BAD_CERTIFICATE: Fault.LATER, _UNREADABLE: Fault.UNKNOWN}


def error_code(error: Exception) -> str:
    """Slack's word for a failure, or else the kind of fault. Never an address or a payload."""
    if isinstance(getattr(error, "reason", None), ssl.SSLCertVerificationError):
        return BAD_CERTIFICATE
    if not isinstance(error, SlackApiError):
        return type(error).__name__
    if error.response.status_code != 200:
        return "ratelimited" if error.response.status_code == 429 else f"HTTP {error.response.status_code}"
    code = str(error.response.get("error"))
    return code if code.isidentifier() else _UNREADABLE


def is_refusal(error: Exception) -> bool:
    """Whether Slack itself answered, and said no."""
    return isinstance(error, SlackApiError) and error.response.status_code == 200


def classify(error: Exception) -> Fault:
    if (code := error_code(error)) in _FAULTS:
        return _FAULTS[code]
    if code in _CHANNEL_PROBLEMS or code.startswith("restricted_action"):
        return Fault.CHANNEL
    return Fault.REFUSED if is_refusal(error) else Fault.UNKNOWN


def explain(code: str, fault: Fault) -> str:
    """Why a channel is paused, for the people in it."""
    if fault is Fault.CHANNEL:
        return _CHANNEL_PROBLEMS.get(code, _CHANNEL_PROBLEMS["restricted_action"])
    if fault is Fault.TOKEN:
        return f"Slack refuses my token ({code}). Whoever runs relbot should check SLACK_BOT_TOKEN."
    if code == BAD_CERTIFICATE:
        return f"I cannot reach Slack: {code}. {CERTIFICATE_REMEDY}"
    return f"Slack keeps failing ({code}). I keep trying."


def retry_after(error: Exception) -> float:
    headers = error.response.headers if isinstance(error, SlackApiError) else {}
    given = next((str(value) for name, value in headers.items() if name.lower() == "retry-after"), "")
    return min(int(given), _LONGEST_RETRY_AFTER) if given.isdecimal() else 30

"""Slack's failures: what to call each, and what it means for an announcement."""

import ssl
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from enum import Enum, auto
from http.client import HTTPException

from slack_sdk.errors import SlackApiError, SlackClientError

_BAD_CERTIFICATE = "its certificate could not be verified"
_CERTIFICATE_REMEDY = (
    "Behind a proxy that inspects HTTPS, set SSL_CERT_FILE to its authority's certificate. With Python from "
    "python.org on macOS, run its `Install Certificates.command`."
)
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
_FAULTS |= dict.fromkeys(_CHANNEL_PROBLEMS, Fault.CHANNEL)


@dataclass
class Failure(Exception):
    code: str  # Slack's word for it, or else the kind of fault. Never an address or a payload
    fault: Fault = Fault.UNKNOWN
    is_refusal: bool = False  # Slack itself answered, and said no
    wait: float = 30  # seconds, for a rate limit
    method: str = ""

    @classmethod
    def of(cls, error: Exception) -> "Failure":
        if isinstance(getattr(error, "reason", None), ssl.SSLCertVerificationError):
            return cls(_BAD_CERTIFICATE, Fault.LATER)
        if not isinstance(error, SlackApiError):
            return cls(type(error).__name__)
        if (status := error.response.status_code) not in (200, 429):
            return cls(f"HTTP {status}")
        code = "ratelimited" if status == 429 else str(error.response.get("error"))
        if not code.isidentifier():
            return cls("unreadable reply", is_refusal=True)
        fault = _FAULTS.get(code, Fault.CHANNEL if code.startswith("restricted_action") else Fault.REFUSED)
        headers = {name.lower(): str(value) for name, value in error.response.headers.items()}
        wait = int(given) if (given := headers.get("retry-after", "")).isdecimal() else cls.wait
        return cls(code, fault, status == 200, min(wait, _LONGEST_RETRY_AFTER))

    @property
    def remedy(self) -> str:
        return f" {_CERTIFICATE_REMEDY}" if self.code == _BAD_CERTIFICATE else ""

    @property
    def explanation(self) -> str:
        """Why a channel is paused, for the people in it."""
        if self.fault is Fault.CHANNEL:
            return _CHANNEL_PROBLEMS.get(self.code, _CHANNEL_PROBLEMS["restricted_action"])
        if self.fault is Fault.TOKEN:
            return f"Slack refuses my token ({self.code}). Whoever runs relbot should check SLACK_BOT_TOKEN."
        if self.remedy:
            return f"I cannot reach Slack: {self.code}.{self.remedy}"
        return f"Slack keeps failing ({self.code}). I keep trying."


@contextmanager
def calling_slack() -> Iterator[None]:
    """Whatever goes wrong on the way, or at Slack, is raised as a `Failure`."""
    try:
        yield
    except (SlackClientError, OSError, HTTPException) as error:
        raise Failure.of(error) from error

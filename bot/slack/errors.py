"""What each of Slack's failures means for an announcement."""

from enum import Enum, auto

from slack_sdk.errors import SlackApiError

from bot.slack.client import BAD_PAYLOAD
from bot.slack.credentials import BAD_CERTIFICATE, CERTIFICATE_REMEDY, UNREADABLE, error_code, is_refusal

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
_TOKEN = ("invalid_auth", "not_authed", "account_inactive", "token_revoked", "token_expired", "missing_scope")
_LATER = ("service_unavailable", "request_timeout", "message_limit_exceeded")
_NOT_EDITABLE = (
    "message_not_found",
    "thread_not_found",
    "cant_update_message",
    "cant_delete_message",
    "cannot_reply_to_message",
    "edit_window_closed",
    "restricted_action_non_threadable_channel",
    "restricted_action_thread_locked",
)
_MAY_HAVE_WORKED = ("internal_error", "fatal_error")  # the only codes of which Slack says so
_LONGEST_RETRY_AFTER = 3600


class Fault(Enum):
    RATE = auto()  # obey Retry-After
    CHANNEL = auto()  # it needs a person
    TOKEN = auto()  # every channel will meet it, and pause
    PAYLOAD = auto()  # never send it again unchanged
    NOT_EDITABLE = auto()  # the post is gone, or can no longer be edited or replied to
    LATER = auto()
    REFUSED = auto()  # for a reason that we do not know, so it gets a few tries
    UNKNOWN = auto()  # it may have been posted


def classify(error: Exception) -> Fault:
    code = error_code(error)
    groups = {
        Fault.RATE: ("ratelimited", "rate_limited"),
        Fault.TOKEN: _TOKEN,
        Fault.PAYLOAD: BAD_PAYLOAD,
        Fault.NOT_EDITABLE: _NOT_EDITABLE,
        Fault.LATER: (*_LATER, BAD_CERTIFICATE),
        Fault.UNKNOWN: (*_MAY_HAVE_WORKED, UNREADABLE),
    }
    for fault, codes in groups.items():
        if code in codes:
            return fault
    if code in _CHANNEL_PROBLEMS or code.startswith("restricted_action"):
        return Fault.CHANNEL
    return Fault.REFUSED if is_refusal(error) else Fault.UNKNOWN


def explain(code: str) -> str:
    """Why a channel is paused, for the people in it."""
    if code in _TOKEN:
        return f"Slack refuses my token ({code}). Whoever runs relbot should check SLACK_BOT_TOKEN."
    return _CHANNEL_PROBLEMS.get(code, _CHANNEL_PROBLEMS["restricted_action"])


def explain_failures(code: str) -> str:
    if code == BAD_CERTIFICATE:
        return f"I cannot reach Slack: {code}. {CERTIFICATE_REMEDY}"
    return f"Slack keeps failing ({code}). I keep trying."


def retry_after(error: Exception) -> float:
    headers = error.response.headers if isinstance(error, SlackApiError) else {}
    given = next((str(value) for name, value in headers.items() if name.lower() == "retry-after"), "")
    return min(int(given), _LONGEST_RETRY_AFTER) if given.isdecimal() else 30

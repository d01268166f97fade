"""The Slack app's manifest."""

import json
from typing import Any
from urllib.parse import quote

from knowledge import InputError

EVENTS_PATH = "/slack/events"
LOOK_UP = "look_up"  # the message shortcut's id

SCOPES = {
    "commands": "receive the slash command",
    "chat:write": "reply and announce",
    "app_mentions:read": "receive @mentions",
    "im:history": "receive DMs",
    "users:read": "tell members from guests and admins",
    "channels:read": "see whether it has been invited to a channel",
    "groups:read": "see whether it has been invited to a private channel",
    "mpim:read": "see that no other organisation reads a group DM",
}
# Optional. Without them, a post whose outcome is unknown is sent again.
HISTORY_SCOPES = {
    "channels:history": "find its own post in a channel",
    "groups:history": "find its own post in a private channel",
    "im:write": "find the DM to look in",
}
EVENTS = ["app_home_opened", "app_mention", "member_joined_channel", "message.im"]


def build_manifest(command: str, *, url: str | None = None, history: bool = True) -> dict[str, Any]:
    if url and not url.startswith("https://"):
        raise InputError(f"Slack needs an address that starts with https://, not {url!r}.")
    endpoint = url and url.rstrip("/").removesuffix(EVENTS_PATH) + EVENTS_PATH
    receiver = {"request_url": endpoint} if endpoint else {}
    slash_command = {
        "command": command,
        "description": "Ask about release notes, or subscribe to releases",
        "usage_hint": "when was … fixed? | subscribe <project> | help",
        "should_escape": False,
    }
    return {
        "display_information": {
            "name": "relbot",
            "description": "Answers questions about release notes, and announces new releases",
        },
        "features": {
            "bot_user": {"display_name": "relbot", "always_online": True},
            "app_home": {
                "home_tab_enabled": True,
                "messages_tab_enabled": True,
                "messages_tab_read_only_enabled": False,
            },
            "shortcuts": [
                {
                    "name": "Look up in release notes",
                    "type": "message",
                    "callback_id": LOOK_UP,
                    "description": "Search the release notes for this error. Only you see the answer",
                }
            ],
            "slash_commands": [slash_command | ({"url": endpoint} if endpoint else {})],
        },
        "oauth_config": {"scopes": {"bot": [*SCOPES, *(HISTORY_SCOPES if history else ())]}},
        "settings": {
            "event_subscriptions": {"bot_events": EVENTS, **receiver},
            "interactivity": {"is_enabled": True, **receiver},
            "socket_mode_enabled": not endpoint,
            "org_deploy_enabled": False,
            "token_rotation_enabled": False,
        },
    }


def setup_steps(manifest: dict[str, Any]) -> str:
    encoded = quote(json.dumps(manifest, separators=(",", ":")), safe="")
    second_secret = (
        "App-Level Tokens: generate one with the scope connections:write, and set SLACK_APP_TOKEN to it."
        if manifest["settings"]["socket_mode_enabled"]
        else "Signing Secret: set SLACK_SIGNING_SECRET to it."
    )
    return (
        "1. Open this link, choose your workspace and create the app:\n\n"
        f"https://api.slack.com/apps?new_app=1&manifest_json={encoded}\n\n"
        f"2. Basic Information → {second_secret}\n"
        "3. Install App: install it, and set SLACK_BOT_TOKEN to the Bot User OAuth Token.\n"
        "4. Run `relbot serve`."
    )

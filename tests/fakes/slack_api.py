"""The local Slack's workspace, and the Web API methods that act on it."""

import re
from dataclasses import dataclass, field

from tests.fakes.slack_rules import RefusalError, check_blocks, check_message, walk

TEAM, BOT_USER, BOT_ID = "T0HOME", "U0BOT", "B0BOT"
USERS = {
    "U0MEMBER": {},
    "U0OTHER": {},
    "U0ADMIN": {"is_admin": True},
    "U0GUEST": {"is_restricted": True},
    "U0VISITOR": {"team_id": "T0ELSEWHERE"},
}
NEEDED_SCOPES = {
    "chat.postMessage": "chat:write",
    "chat.postEphemeral": "chat:write",
    "chat.update": "chat:write",
    "chat.delete": "chat:write",
    "users.info": "users:read",
    "conversations.open": "im:write",
}


class Posted(dict):
    """A message as Slack holds it, with ways to read it as a person would."""

    @property
    def text(self):
        return "\n".join(map(_reading, self.get("blocks") or [])) or self["text"]

    @property
    def buttons(self):
        return {
            part["text"]["text"]: part for part in walk(self.get("blocks")) if part.get("type") == "button"
        }

    @property
    def links(self):
        return {part["text"]: part["url"] for part in walk(self.get("blocks")) if part.get("type") == "link"}

    @property
    def code_blocks(self):
        return [
            _reading(part)
            for part in walk(self.get("blocks"))
            if part.get("type") == "rich_text_preformatted"
        ]

    def styled(self, style):
        return [
            part["text"]
            for part in walk(self.get("blocks"))
            if part.get("style", {}) != "bullet" and style in part.get("style", {})
        ]


def _reading(part):
    if "elements" not in part:
        text = part.get("text", "")
        return text if isinstance(text, str) else text["text"]
    if part["type"] == "actions":
        return ""
    inline = part["type"] in ("rich_text_section", "rich_text_quote", "rich_text_preformatted")
    return ("" if inline else "\n").join(map(_reading, part["elements"]))


@dataclass
class Channel:
    member: bool = True
    private: bool = False
    archived: bool = False
    shared: bool = False  # with another organisation
    group_dm: bool = False
    messages: list = field(default_factory=list)


def dm_of(user):
    return f"D{user[1:]}"


class WebApi:
    """Each method takes the call's arguments and returns the reply's fields, or raises RefusalError."""

    def __init__(self, clock, scopes):
        self.clock = clock
        self.scopes = set(scopes)
        self.users = {user: dict(traits) for user, traits in USERS.items()}
        self.channels = {name: Channel() for name in ("C0GENERAL", "C0TEAM", *map(dm_of, USERS))}
        self.homes = {}
        self.ephemerals = []
        self.enterprise = None  # the organisation's id, on Enterprise Grid
        self.history_page = 200
        self._last_ts = 0

    def call(self, method, arguments):
        if not hasattr(self, name := "_" + method.replace(".", "_")):
            raise RefusalError("unknown_method")
        self._need(NEEDED_SCOPES.get(method))
        return getattr(self, name)(arguments)

    def next_ts(self):
        self._last_ts = max(self._last_ts + 1, int(self.clock() * 1e6))
        return f"{self._last_ts // 10**6}.{self._last_ts % 10**6:06}"

    def _auth_test(self, _):
        grid = {"enterprise_id": self.enterprise} if self.enterprise else {}
        return {
            "team": "Example",
            "team_id": TEAM,
            "user": "relbot",
            "user_id": BOT_USER,
            "bot_id": BOT_ID,
        } | grid

    def _users_info(self, arguments):
        if arguments["user"] not in self.users:
            raise RefusalError("user_not_found")
        return {"user": {"id": arguments["user"], "team_id": TEAM} | self.users[arguments["user"]]}

    def _views_publish(self, arguments):
        check_blocks(arguments["view"]["blocks"], limit=100)
        self.homes[arguments["user_id"]] = Posted(arguments["view"])
        return {}

    def _chat_postMessage(self, arguments):
        name = dm_of(arguments["channel"]) if arguments["channel"] in self.users else arguments["channel"]
        channel = self._joined(name)
        if channel.archived:
            raise RefusalError("is_archived")
        check_message(arguments)
        message = Posted(arguments, channel=name, ts=self.next_ts(), user=BOT_USER, bot_id=BOT_ID)
        if not re.fullmatch(r"[\w-]+", message.get("metadata", {}).get("event_type", "none")):
            del message["metadata"]
        channel.messages.append(message)
        return {"channel": name, "ts": message["ts"]}

    def _chat_postEphemeral(self, arguments):
        self._joined(arguments["channel"])
        check_message(arguments)
        self.ephemerals.append(Posted(arguments, ephemeral=True))
        return {"message_ts": self.next_ts()}

    def _chat_update(self, arguments):
        if self._joined(arguments["channel"]).archived:
            raise RefusalError("is_inactive")  # this method has no is_archived
        message = self._message(arguments)
        check_message(arguments)
        message.update({"blocks": [], **arguments, "edits": message.get("edits", 0) + 1})
        return {"channel": message["channel"], "ts": message["ts"]}

    def _chat_delete(self, arguments):
        self._joined(arguments["channel"]).messages.remove(self._message(arguments))
        return {}

    def _conversations_open(self, arguments):
        return {"channel": {"id": dm_of(arguments["users"])}}

    def _conversations_info(self, arguments):
        channel = self._visible(arguments["channel"])
        self._need("im:read" if arguments["channel"].startswith("D") else None)
        self._need("mpim:read" if channel.group_dm else "groups:read" if channel.private else "channels:read")
        return {
            "channel": {
                "is_member": channel.member,
                "is_archived": channel.archived,
                "is_ext_shared": channel.shared,
            }
        }

    def _conversations_history(self, arguments):
        oldest = float(arguments.get("oldest", 0))
        messages = reversed(self._readable(arguments["channel"]).messages)
        return self._page(
            [m for m in messages if not m.get("thread_ts") and float(m["ts"]) > oldest], arguments
        )

    def _conversations_replies(self, arguments):
        messages = self._readable(arguments["channel"]).messages
        thread = [each for each in messages if arguments["ts"] in (each["ts"], each.get("thread_ts"))]
        if not thread:
            raise RefusalError("thread_not_found")
        return self._page(thread, arguments)

    def _page(self, messages, arguments):
        start = int(arguments.get("cursor") or 0)
        end = start + min(int(arguments.get("limit", 100)), self.history_page)
        whole = str(arguments.get("include_all_metadata")).lower() in ("1", "true")
        page = [
            {key: each[key] for key in each if whole or key != "metadata"} for each in messages[start:end]
        ]
        return {
            "messages": page,
            "response_metadata": {"next_cursor": str(end) if end < len(messages) else ""},
        }

    def _need(self, scope):
        if scope and scope not in self.scopes:
            raise RefusalError("missing_scope")

    def _visible(self, name):
        channel = self.channels.get(name)
        if not channel or (channel.private and not channel.member):
            raise RefusalError("channel_not_found")
        return channel

    def _joined(self, name):
        if not self._visible(name).member:
            raise RefusalError("not_in_channel")
        return self.channels[name]

    def _readable(self, name):
        kind = "im" if name.startswith("D") else "groups" if self._visible(name).private else "channels"
        self._need(f"{kind}:history")
        return self._joined(name)

    def _message(self, arguments):
        for message in self._joined(arguments["channel"]).messages:
            if message["ts"] == arguments["ts"]:
                return message
        raise RefusalError("message_not_found")

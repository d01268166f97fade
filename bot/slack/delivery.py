"""Sends announcements to Slack. Each step posts, finds, edits or deletes one message.

Slack has no idempotency key. So each attempt is recorded before it is made, and each message carries a mark
in its metadata. An attempt with no known outcome is looked for in the channel's history before it is redone.
"""

import hashlib
import json
import logging
from collections.abc import Sequence
from functools import cache, partial
from typing import Any

from slack_sdk import WebClient

from bot.announce.alerts import alert_for
from bot.announce.summary import summaries
from bot.services import Services
from bot.slack.client import is_externally_shared, is_guest
from bot.slack.errors import Failure, Fault, calling_slack
from bot.slack.render.advisories import alert_post
from bot.slack.render.announcements import digest, release_post, watch_post
from bot.slack.render.blocks import Message, cut
from bot.store.outbox import Announcement, Part, Style
from bot.visibility import Audience

log = logging.getLogger(__name__)

PACE_SECONDS = 1.0  # between messages to one channel
SETTLE_SECONDS = 3.0  # for a post that may be on its way to show in the history
PAUSE_SECONDS = 300  # between tries at a dead channel
_LONGEST_BACKOFF = 30  # a run of bad luck must not silence a channel for long after Slack is well
_WORTH_TELLING = 5  # failures in a row
REFUSAL_WAITS = (5, 30, 300, 3600)  # seconds before each further try at what Slack refuses unexpectedly
_CLOCK_SKEW = 300
_EVENT_TYPE = "relbot_announcement"


class SlackSender:
    def __init__(self, services: Services, client: WebClient) -> None:
        self._services, self._outbox, self._client = services, services.outbox, client

    def step(self, channel: str) -> None:
        if not (announcement := self._outbox.next_for(channel)):
            return
        failures = self._outbox.failures(channel)
        try:
            self._advance(announcement)
        except Failure as error:
            self._recover(announcement, error, failures + 1)
        except Exception:
            self._outbox.delay_channel(channel, _backoff(failures + 1), failures + 1)
            raise

    def _advance(self, announcement: Announcement) -> None:
        messages, parts = self._messages(announcement), announcement.parts
        if not messages:
            return self._outbox.update(announcement, state="dropped", refusal=None)
        if parts and not parts[-1].ts:
            return self._look_for(announcement, parts[-1])
        pairs = zip(parts, messages, strict=False)
        if stale := [part for part, new in pairs if part.fingerprint != _fingerprint(new)]:
            self._update(announcement, stale[0], messages[stale[0].number])
        elif len(parts) < len(messages):
            self._post(announcement, len(parts), messages[len(parts)])
        elif len(parts) > len(messages):
            self._delete(announcement, parts[-1])
        else:
            return self._outbox.finish(announcement)
        if len(stale) + abs(len(parts) - len(messages)) == 1:
            self._outbox.finish(announcement)
        return self._outbox.delay_channel(announcement.channel, PACE_SECONDS)

    def _messages(self, announcement: Announcement) -> Sequence[Message]:
        services, channel, style = self._services, announcement.channel, announcement.style
        is_outside = cache(partial(self._is_outside, channel))
        if style in (Style.ALERT, Style.STANDING) and announcement.items:
            dependencies = services.visibility.dependencies(Audience.at(channel, is_outside))
            alert = alert_for(announcement.items[0], dependencies, services.subscriptions.in_channel(channel))
            messages = alert_post(alert) if alert else []
        elif not (told := summaries(services, announcement, is_outside)):
            messages = []
        elif style is Style.POST:
            messages = release_post(told[0])
        elif style is Style.WATCH and len(told) == 1:
            messages = watch_post(told[0])
        else:
            messages = digest(style, told)
        return [Message(cut(first.text, 700)) for first in messages[:1]] if announcement.plain else messages

    def _is_outside(self, channel: str) -> bool:
        """If Slack fails to say, the step fails and is tried again. If it may not say, the answer is yes."""
        if channel.startswith("D"):  # only relbot.yaml can name one
            return False
        try:
            if channel.startswith(("U", "W")):  # only members can subscribe, but they can become guests
                return is_guest(self._call("users.info", user=channel)["user"])
            return is_externally_shared(self._call("conversations.info", channel=channel)["channel"])
        except Failure as error:
            if error.code != "missing_scope" and error.fault is not Fault.REFUSED:
                raise
            return True

    def _post(self, announcement: Announcement, number: int, message: Message) -> None:
        channel, outbox = announcement.channel, self._outbox
        outbox.note_attempt(announcement, number, _fingerprint(message), SETTLE_SECONDS)
        try:
            response = self._call(
                "chat.postMessage",
                channel=announcement.posted_in or channel,
                thread_ts=announcement.parts[0].ts if number else None,
                metadata={"event_type": _EVENT_TYPE, "event_payload": _mark(announcement, number)},
                **message.payload(),
            )
        except Failure as error:
            if error.fault is not Fault.UNKNOWN:
                outbox.note_absent(announcement, number)
            raise
        outbox.note_posted(announcement, number, response["channel"], response["ts"])
        if not number:
            log.info("Posted in %s: %s", channel, message.text[:100])

    def _update(self, announcement: Announcement, part: Part, message: Message) -> None:
        content = {"text": message.payload()["text"], "blocks": list(message.blocks), "parse": "none"}
        self._outbox.note(announcement, part.number, "fingerprint", "")  # unknown, until Slack has replied
        self._call("chat.update", channel=announcement.posted_in, ts=part.ts, **content)
        self._outbox.note(announcement, part.number, "fingerprint", _fingerprint(message))

    def _delete(self, announcement: Announcement, part: Part) -> None:
        try:
            self._call("chat.delete", channel=announcement.posted_in, ts=part.ts)
        except Failure as error:
            if error.code != "message_not_found":
                raise
        self._outbox.note_absent(announcement, part.number)

    def _look_for(self, announcement: Announcement, part: Part) -> None:
        """Search one page of history. The cursor is stored, since Slack may allow only a page a minute."""
        try:
            channel, page = self._history(announcement, part)
        except Failure as error:
            if error.fault is not Fault.REFUSED and error.code != "missing_scope":
                raise
            if error.code == "invalid_cursor":
                return self._outbox.note(announcement, part.number, "cursor", "")
            where = announcement.channel
            log.warning("Cannot read the history of %s (%s), so a post may repeat", where, error.code)
            return self._outbox.note_absent(announcement, part.number)
        for message in page["messages"]:
            if (message.get("metadata") or {}).get("event_payload") == _mark(announcement, part.number):
                self._outbox.note_posted(announcement, part.number, channel, message["ts"])
                return self._outbox.delay_channel(announcement.channel, 0)
        if cursor := (page.get("response_metadata") or {}).get("next_cursor"):
            return self._outbox.note(announcement, part.number, "cursor", cursor)
        return self._outbox.note_absent(announcement, part.number)

    def _history(self, announcement: Announcement, part: Part) -> tuple[str, Any]:
        channel = announcement.posted_in or announcement.channel
        if channel.startswith(("U", "W")):
            channel = self._call("conversations.open", users=channel)["channel"]["id"]
        cursor = part.cursor or None
        search = partial(self._call, channel=channel, include_all_metadata=True, limit=200, cursor=cursor)
        if part.number:
            return channel, search("conversations.replies", ts=announcement.parts[0].ts)
        return channel, search("conversations.history", oldest=f"{part.tried_at - _CLOCK_SKEW:.6f}")

    def _call(self, method: str, **arguments: Any) -> Any:
        if wait := self._outbox.seconds_paused(method):
            raise Failure("ratelimited", Fault.RATE, wait=wait)
        try:
            with calling_slack():
                return getattr(self._client, method.replace(".", "_"))(**arguments)
        except Failure as error:
            if error.fault is Fault.RATE:
                self._outbox.pause_method(method, error.wait)
                log.info("Slack asks for %d s before the next %s", error.wait, method)
            error.method = method
            raise

    def _recover(self, announcement: Announcement, error: Failure, failures: int) -> None:
        channel, outbox = announcement.channel, self._outbox
        if error.fault is Fault.RATE:
            return outbox.hold(channel, error.wait)
        log.warning("%s failed for %s: %s", error.method, channel, error.code)
        if error.fault in (Fault.CHANNEL, Fault.TOKEN):
            return outbox.delay_channel(channel, PAUSE_SECONDS, failures, error.explanation)
        if error.fault in (Fault.LATER, Fault.UNKNOWN):
            if announcement.posted_in:
                outbox.update(announcement, failed_at=self._services.clock())  # so that it goes last
            problem = error.explanation if failures >= _WORTH_TELLING else None
            return outbox.delay_channel(channel, _backoff(failures), failures, problem)
        if error.fault is Fault.REFUSED:
            waits = REFUSAL_WAITS[announcement.refusals :]
            outbox.note_refusal(announcement, error.code, waits[0] if waits else None)
        elif error.fault is Fault.NOT_EDITABLE and announcement.posted_in:
            outbox.finish(announcement)
        elif error.fault is Fault.PAYLOAD and not announcement.plain and not announcement.posted_in:
            # Text alone is better than no post, but worse than a post whose thread or edit is missing.
            outbox.update(announcement, plain=True)
        else:
            outbox.note_refusal(announcement, error.code, None)
        return outbox.delay_channel(channel, PACE_SECONDS)


def _mark(announcement: Announcement, number: int) -> dict[str, str]:
    """Opaque, since the whole workspace can read metadata."""
    return {"mark": f"{announcement.token}-{number}"}


def _fingerprint(message: Message) -> str:
    return hashlib.sha256(json.dumps(message.payload()).encode()).hexdigest()[:16]


def _backoff(failures: int) -> float:
    return float(min(SETTLE_SECONDS * 2 ** min(failures - 1, 16), _LONGEST_BACKOFF))

"""The `language_model` section of relbot.yaml. Its address and key come from the environment."""

import re
from dataclasses import dataclass

from bot.config.fields import Field

_MOST_SECONDS = 120
_MOST_CALLS = 1_000_000


@dataclass(frozen=True)
class ModelPolicy:
    seconds: float = 10  # that one question may wait for the model
    calls_per_day: int = 500
    send_private: bool = False  # whether the notes of private and limited projects may be sent


def read_policy(field: Field) -> ModelPolicy:
    fields, usual = field.mapping("seconds", "calls_per_day", "send_private"), ModelPolicy()
    return ModelPolicy(
        seconds=_seconds(fields["seconds"]) if "seconds" in fields else usual.seconds,
        calls_per_day=_calls(fields["calls_per_day"]) if "calls_per_day" in fields else usual.calls_per_day,
        send_private="send_private" in fields and fields["send_private"].switch(),
    )


def _seconds(field: Field) -> float:
    text = field.text()
    if not re.fullmatch(r"[0-9]*\.?[0-9]+", text) or not 0 < float(text) <= _MOST_SECONDS:
        raise field.error(f"`seconds` is `{text}`. Give a number above 0, up to {_MOST_SECONDS}.")
    return float(text)


def _calls(field: Field) -> int:
    text = field.text()
    if not re.fullmatch(r"[0-9]{1,7}", text) or int(text) > _MOST_CALLS:
        raise field.error(f"`calls_per_day` is `{text}`. Give digits alone, from 0 to {_MOST_CALLS}.")
    return int(text)

"""Who may give which command."""

from collections.abc import Collection

from bot.chat.types import Person, Request
from bot.visibility import Audience
from knowledge import InputError


def refuse_dm_about(request: Request, project: str | None) -> None:
    if project in request.services.visibility.hidden_from(Audience.at(request.user)):
        raise InputError(f"{project} is limited to certain channels, so I cannot DM you about it.")


def why_less_shows(request: Request) -> str:
    """Empty unless something is left out for fear of outsiders. Otherwise "I know none" would mislead."""
    hidden_from = request.services.visibility.targets_hidden_from
    if not request.user or hidden_from(request) == hidden_from(Audience.at(request.destination)):
        return ""
    if not request.is_member():
        return "Guests and people from other organisations see only public projects, and none of our versions"
    return (
        "Only public projects show here, and none of our versions: the channel is shared with another "
        "organisation, or I am not in it (`/invite @relbot`). Ask me in a DM"
    )


def refuse_pins_to_outsiders(request: Request) -> None:
    if not request.is_member():
        raise InputError("I show our versions only to our own people, and not to guests.")
    if request.is_shared():
        raise InputError(
            "I show our versions only to our own people, and not in a channel that is shared with another "
            "organisation or that I am not in. Ask me in a DM."
        )


def require_slack(request: Request) -> None:
    if not request.user:
        raise InputError("Subscriptions and watches need somewhere to post, so they work in Slack only.")


def require_member(request: Request) -> Person:
    require_slack(request)
    person = request.directory.person(request.user) if request.directory else None
    if not person or not person.is_member:
        raise InputError("Guests and people from other organisations can ask questions, but change nothing.")
    return person


def require_permission(request: Request, allowed: Collection[str], action: str) -> Person | None:
    if not request.user:
        return None
    person = require_member(request)
    if "members" in allowed or request.user in allowed or (person.is_admin and "admins" in allowed):
        return person
    who = "a workspace admin" if "admins" in allowed else "whoever runs relbot"
    raise InputError(f"You may not {action}. Ask {who}; `access` in relbot.yaml says who may.")

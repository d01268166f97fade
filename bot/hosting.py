"""What the host does to the database."""

from collections.abc import Mapping


def wiped_disk_warning(environment: Mapping[str, str]) -> str | None:
    """A warning on Heroku, unless whoever runs relbot has said that the database is kept."""
    is_kept = environment.get("RELBOT_DURABLE", "").lower() in ("1", "on", "true", "yes")
    if "DYNO" not in environment or is_kept:
        return None
    return (
        "This looks like Heroku, which wipes the disk daily: subscriptions, watches and projects added from "
        "Slack will be lost. Replicate the database with Litestream, as docs/deployment.md shows. "
        "If it is replicated or on a volume already, set RELBOT_DURABLE=yes."
    )

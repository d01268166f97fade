"""Settings that come from the environment."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from knowledge import InputError, KnowledgeBase, keep_to_owner

ON = ("on", "1", "true", "yes")
OFF = ("off", "0", "false", "no")


@dataclass(frozen=True)
class Settings:
    home: Path
    config_path: Path
    semantic: bool
    model_folder: Path | None
    environment: Mapping[str, str] = field(repr=False)  # it holds the secrets

    @classmethod
    def load(cls, environment: Mapping[str, str] | None = None) -> "Settings":
        given = os.environ if environment is None else environment
        values = {name: value.strip() for name, value in given.items() if value.strip()}

        def path(name: str) -> Path | None:
            return Path(values[name]).expanduser() if name in values else None

        semantic = values.get("RELBOT_SEMANTIC", "on")
        if semantic.lower() not in (*ON, *OFF):
            raise InputError(f"RELBOT_SEMANTIC is {semantic!r}. Set it to on or off.")
        if not (home := path("RELBOT_HOME")):
            from platformdirs import user_data_path  # slow to import

            home = user_data_path("relbot", appauthor=False)
        return cls(
            home=home,
            config_path=path("RELBOT_CONFIG") or home / "relbot.yaml",
            semantic=semantic.lower() in ON,
            model_folder=path("RELBOT_MODEL"),
            environment=values,
        )

    @property
    def model_url(self) -> str | None:
        """The language model's, if one is wanted."""
        url = self.environment.get("RELBOT_LLM_URL", "off")
        return None if url.lower() == "off" else url

    @property
    def database_path(self) -> Path:
        return self.home / "relbot.db"

    def open_knowledge(self) -> KnowledgeBase:
        kb = KnowledgeBase(self.database_path, semantic=self.semantic, model_folder=self.model_folder)
        keep_to_owner(self.home)
        return kb


def wiped_disk_warning(environment: Mapping[str, str]) -> str | None:
    """A warning on Heroku, unless whoever runs relbot has said that the database is kept."""
    is_kept = environment.get("RELBOT_DURABLE", "").lower() in ON
    if "DYNO" not in environment or is_kept:
        return None
    return (
        "This looks like Heroku, which wipes the disk daily: subscriptions, watches and projects added from "
        "Slack will be lost. Replicate the database with Litestream, as docs/deployment.md shows. "
        "If it is replicated or on a volume already, set RELBOT_DURABLE=yes."
    )

"""What relbot.yaml says, once it has been checked."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from bot.config.language_model import ModelPolicy
from knowledge import Forge, Project, name_key

EVERYWHERE = "all"


@dataclass(frozen=True)
class DeclaredSource:
    address: str
    tag_pattern: str | None = None
    line: int = 0


@dataclass(frozen=True)
class DeclaredProject:
    name: str
    aliases: tuple[str, ...] = ()
    sources: tuple[DeclaredSource, ...] = ()
    channels: frozenset[str] = frozenset()  # Slack ids, or "all"; empty if the file does not say
    line: int = 0
    is_named: bool = True  # False if the name was taken from the repository's
    history: bool = True  # whether its git history is read
    public: bool = False  # anyone may see it, though relbot cannot tell so

    def describes(self, project: Project) -> bool:
        return name_key(self.name) in map(name_key, (project.name, *project.aliases))


@dataclass(frozen=True)
class DeclaredApp:
    name: str
    address: str | None = None  # its repository, lock file or folder
    follow_all: bool = False
    channels: frozenset[str] = frozenset()
    pins: Mapping[str, str] = field(default_factory=dict)  # versions by project
    line: int = 0
    public: bool = False  # anyone may see it, though relbot cannot tell so


@dataclass(frozen=True)
class DeclaredSubscription:
    channel: str
    project: str
    filters: str = ""  # the words that would follow `/release subscribe PROJECT`
    line: int = 0


@dataclass(frozen=True)
class Access:
    """Who may do what from Slack: user ids, "admins" and "members"."""

    follow: frozenset[str] = frozenset({"members"})
    remove: frozenset[str] = frozenset({"admins"})
    track: frozenset[str] = frozenset({"admins"})


@dataclass(frozen=True)
class Config:
    path: Path
    command: str = "/release"
    sync_minutes: float = 30
    timezone: str = "UTC"
    projects: tuple[DeclaredProject, ...] = ()
    apps: tuple[DeclaredApp, ...] = ()  # the file's own `pins` are those of an app for the whole team
    subscriptions: tuple[DeclaredSubscription, ...] = ()
    access: Access = Access()
    language_model: ModelPolicy = field(default_factory=ModelPolicy)
    forges: tuple[Forge, ...] = ()  # the default GitHub and GitLab first
    mirrors: tuple[str, ...] = ()  # registries that only mirror the public ones

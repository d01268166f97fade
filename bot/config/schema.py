"""What relbot.yaml says, once it has been checked. The fields are named after its keys."""

from pathlib import Path

from msgspec import Struct, field

from knowledge import Forge, Project, name_key

Channels = frozenset[str]  # Slack ids, or "all"
EVERYWHERE = "all"


class DeclaredSource(Struct, frozen=True):
    where: str  # the file and the line
    address: str
    tag_pattern: str | None = None


class Declared(Struct, frozen=True):
    where: str
    name: str
    channels: Channels = frozenset()  # empty if the file does not say
    public: bool = False  # anyone may see it, though relbot cannot tell so

    @property
    def key(self) -> str:
        return name_key(self.name)


class DeclaredProject(Declared, frozen=True):
    aliases: tuple[str, ...] = ()
    sources: tuple[DeclaredSource, ...] = ()
    history: bool = True  # whether its git history is read
    is_named: bool = True  # False if the name was taken from the repository's

    def describes(self, project: Project) -> bool:
        return self.key in map(name_key, (project.name, *project.aliases))


class DeclaredApp(Declared, frozen=True):
    track: str | None = None  # its repository, lock file or folder
    all: bool = False  # the notes of indirect dependencies are followed too
    pins: dict[str, str] = field(default_factory=dict)  # versions by project


class DeclaredSubscription(Struct, frozen=True):
    where: str
    channel: str
    project: str
    filters: str = ""  # the words that would follow `/release subscribe PROJECT`


class Access(Struct, frozen=True):
    """Who may do what from Slack: user ids, "admins" and "members"."""

    follow: frozenset[str] = frozenset({"members"})
    remove: frozenset[str] = frozenset({"admins"})
    track: frozenset[str] = frozenset({"admins"})


class ModelPolicy(Struct, frozen=True):
    """The language model's address and key come from the environment."""

    seconds: float = 10  # that one question may wait for the model
    calls_per_day: int = 500
    send_private: bool = False  # whether the notes of private and limited projects may be sent


class Config(Struct, frozen=True):
    path: Path
    command: str = "/release"
    sync_minutes: float = 30
    timezone: str = "UTC"
    projects: tuple[DeclaredProject, ...] = ()
    apps: tuple[DeclaredApp, ...] = ()  # the file's own `pins` are those of an app for the whole team
    subscriptions: tuple[DeclaredSubscription, ...] = ()
    access: Access = Access()
    language_model: ModelPolicy = ModelPolicy()
    forges: tuple[Forge, ...] = ()  # the default GitHub and GitLab first
    mirrors: tuple[str, ...] = ()  # registries that only mirror the public ones

    def unmatched(self, projects: list[Project]) -> list[str]:
        """A remark on each entry that describes none of these projects."""
        lost = [entry for entry in self.projects if not any(map(entry.describes, projects))]
        return [f"{entry.where}: no project is called {entry.name}." for entry in lost]

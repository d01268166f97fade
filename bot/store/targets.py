"""What a subscription is to."""

from dataclasses import dataclass
from enum import StrEnum

APP_PREFIX = "app:"  # for an app that has the name of a project


class Scope(StrEnum):
    PROJECT = "project"
    APP = "app"  # its dependencies, as they change
    ALL = "all"  # every project, later ones too


@dataclass(frozen=True)
class Target:
    name: str
    scope: Scope = Scope.PROJECT

    @property
    def description(self) -> str:
        return {Scope.ALL: "all projects", Scope.APP: f"{self.name}'s dependencies"}.get(
            self.scope, self.name
        )

    @property
    def typed(self) -> str:
        """What a command calls it."""
        return {Scope.ALL: "all projects", Scope.APP: APP_PREFIX + self.name}.get(self.scope, self.name)


ALL_PROJECTS = Target("", Scope.ALL)

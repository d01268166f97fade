"""What a subscription is to."""

from enum import StrEnum

from msgspec import Struct

APP_PREFIX = "app:"  # for an app that has the name of a project


class Scope(StrEnum):
    PROJECT = "project"
    APP = "app"  # its dependencies, as they change
    ALL = "all"  # every project, later ones too


class Target(Struct, frozen=True):
    name: str
    scope: Scope = Scope.PROJECT

    @property
    def description(self) -> str:
        return f"{self.name}'s dependencies" if self.scope is Scope.APP else self.typed

    @property
    def typed(self) -> str:
        """What a command calls it."""
        return {Scope.ALL: "all projects", Scope.APP: APP_PREFIX + self.name}.get(self.scope, self.name)


ALL_PROJECTS = Target("", Scope.ALL)

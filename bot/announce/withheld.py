"""What a channel has subscribed to and is not sent, in words for our own people."""

from collections.abc import Iterator, Sequence

from bot.store.names import ALL_PROJECTS, Scope, Target
from bot.visibility import Audience, Visibility
from knowledge import series

_WHY = "the channel is shared with another organisation, or Slack will not say that it is not"


def withheld(visibility: Visibility, audience: Audience, targets: Sequence[Target]) -> Iterator[str]:
    """It names only what this audience may see, so that it can be said in the channel itself."""
    members = Audience.at(audience.destination)
    limited, closed = visibility.hidden_from(members), visibility.apps_hidden_from(members)
    ours = visibility.dependencies(members)
    projects = {each.name for each in targets if each.scope is Scope.PROJECT}
    apps = {each.name for each in targets if each.scope is Scope.APP}
    if projects & limited or apps & closed:
        yield "A subscription to something private is withheld, as its `channels` do not include this one."
    apps &= {app.name for app in ours.apps()}
    has_all = ALL_PROJECTS in targets
    if visibility.apps_hidden_from(audience) != closed:
        if apps or has_all or any(map(ours.pins, projects)):
            yield f"Advisories against our apps, and the versions that they are on, are withheld: {_WHY}."
    elif partly := sorted(app for app in apps if ours.only(app).hides_packages):
        yield (
            f"Advisories against some packages of {series(partly)} are withheld, as their projects' "
            "`channels` do not include this one."
        )
    lost = visibility.hidden_from(audience) - limited
    if lost and (has_all or lost & projects.union(*map(ours.projects_of, apps))):
        yield f"Releases of projects that are not public are withheld: {_WHY}."

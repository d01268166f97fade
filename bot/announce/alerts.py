"""Advisories against the apps' pins, and lines at their end: which channels hear, and of what."""

from collections.abc import Sequence

from bot.services import Services
from bot.store.names import Scope, Target
from bot.store.outbox import Item, Style
from bot.store.subscriptions import Subscription
from knowledge import Alert, Dependencies, Finding


def enqueue_alerts(services: Services) -> None:
    """They wait for no digest. A channel that subscribes to an app late gets one summary of what stands."""
    kb, subscriptions, outbox, now = services.kb, services.subscriptions, services.outbox, services.clock()
    if not subscriptions.behind_on_alerts(kb.dependencies().last_alert()):
        return
    with kb.database.write():
        subscriptions.reconcile()
        last = kb.dependencies().last_alert()
        behind = subscriptions.behind_on_alerts(last)
        oldest = min((each.since_alert or 0 for each in behind), default=last)
        alerts = kb.dependencies().alerts(oldest, limit=last - oldest)
        for each in sorted(behind, key=lambda each: each.target.scope is not Scope.APP):
            new = [alert for alert in alerts if alert.id > (each.since_alert or 0)]
            wanted = [alert for alert in new if any(_wants(each, alert, one) for one in alert.findings)]
            is_late = each.target.scope is Scope.APP and each.since_alert is None and len(wanted) > 1
            for alert in wanted[-1:] if is_late else wanted:
                style = Style.STANDING if is_late or alert.is_summary else Style.ALERT
                outbox.add(Item(each.channel, 0, each.target, style, now, each.filters, alert=alert.id))
            for alert in (alert for alert in new if _wants_endings(each, alert)):
                outbox.add(Item(each.channel, 0, each.target, Style.ALERT, now, each.filters, alert=alert.id))
        subscriptions.catch_up_on_alerts(last)


def alert_for(item: Item, dependencies: Dependencies, subscriptions: Sequence[Subscription]) -> Alert | None:
    """The alert, with those of its findings that still stand and that these subscriptions want."""
    apps = {app.name for app in dependencies.apps()}
    alert = next(iter(dependencies.alerts(item.alert - 1, 1)), None)
    if not alert or alert.id != item.alert or alert.app not in apps:
        return None
    if not alert.findings:
        return alert if any(_wants_endings(each, alert) for each in subscriptions) else None
    standing = [finding for each in dependencies.status(alert.app) for finding in each.alerts]
    if item.style is Style.ALERT:
        new = {(each.package, each.advisory.id) for each in alert.findings}
        standing = [each for each in standing if any((each.package, n) in new for n in each.advisory.names)]
    findings = tuple(each for each in standing if any(_wants(one, alert, each) for one in subscriptions))
    return Alert(alert.id, alert.app, item.style is Style.STANDING, findings) if findings else None


def is_told_by_alert(item: Item, dependencies: Dependencies) -> bool:
    """Whether an old release was queued only for advisories that the channel hears of against an app."""
    if item.watch or not item.words:
        return False
    standing = (finding.advisory for each in dependencies.status() for finding in each.alerts)
    return set(item.words.split()) <= {name for advisory in standing for name in advisory.names}


def _wants(subscription: Subscription, alert: Alert, finding: Finding) -> bool:
    target = subscription.target
    named = {Scope.APP: alert.app, Scope.PROJECT: finding.project, Scope.ALL: target.name}[target.scope]
    filters = subscription.filters
    return target.name == named and filters.wants_advisories and filters.wants_line(finding.version)


def _wants_endings(subscription: Subscription, alert: Alert) -> bool:
    """A line's end is that of its security fixes."""
    is_of_app = subscription.target == Target(alert.app, Scope.APP)
    return bool(alert.endings) and is_of_app and subscription.filters.wants_advisories

"""Renames a project or an app in the engine and in everything that the bot keeps about it."""

from bot.store.schema import migrations
from knowledge import KnowledgeBase, Tracker, name_key


def rename_project(kb: KnowledgeBase, old: str, new: str) -> None:
    kb.database.migrate(migrations)
    names = {"old": old, "new": new, "old_key": name_key(old), "new_key": name_key(new)}
    with kb.database.write() as db:
        kb.rename_project(old, new)
        for statement in (
            "update or replace subscriptions set target = :new where scope = 'project' and target = :old",
            "update outbox set target = :new where scope = 'project' and target = :old",
            "update watches set project = :new where project = :old",
            "update or replace channel_limits set name_key = :new_key "
            "where scope = 'project' and name_key = :old_key",
            "update former_names set project = :new where project = :old",
            "insert or replace into former_names values (:old_key, :new)",
        ):
            db.execute(statement, names)


def rename_app(kb: KnowledgeBase, tracker: Tracker, old: str, new: str) -> None:
    kb.database.migrate(migrations)
    names = {"old": old, "new": new, "old_key": name_key(old), "new_key": name_key(new)}
    with kb.database.write() as db:
        tracker.rename(old, new)
        for statement in (
            "update or replace subscriptions set target = :new where scope = 'app' and target = :old",
            "update outbox set target = :new where scope = 'app' and target = :old",
            "update or replace channel_limits set name_key = :new_key "
            "where scope = 'app' and name_key = :old_key",
        ):
            db.execute(statement, names)

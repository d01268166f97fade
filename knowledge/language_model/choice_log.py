"""What the model chose, and how often it was called. Only hashes of questions and notes are stored."""

import json
from collections.abc import Callable

from knowledge.language_model.endpoint import Choice
from knowledge.store.database import Database
from knowledge.store.migrations import Migrations, Writer

_DAY = 86_400
_REUSED_DAYS = 30
_KEPT_DAYS = _REUSED_DAYS + 90  # the buttons under an answer work for 90 days

migrations = Migrations("language_model")


@migrations()
def m001_initial(db: Writer) -> None:
    db.executescript("""
        create table model_choices (
            id integer primary key,
            topic text not null,  -- what was asked, by someone who may see which projects
            offer text not null,  -- which model chose, among what
            at real not null,
            was_called integer not null,
            choice text  -- null if there was none to be had
        );
        create index model_choices_by_topic on model_choices (topic, at);
        create index model_choices_by_time on model_choices (at);
    """)


class ChoiceLog:
    def __init__(self, database: Database, clock: Callable[[], float]) -> None:
        database.migrate(migrations)
        self._database, self._clock = database, clock

    def reusable(self, topic: str, offer: str) -> Choice | None:
        """A recent choice among the very same candidates."""
        condition = "topic = ? and offer = ? and choice is not null and at > ?"
        return self._latest(condition, [topic, offer, self._clock() - _REUSED_DAYS * _DAY])

    def as_of(self, topic: str, moment: float) -> Choice | None:
        """The choice that an answer at that moment rested on, whatever has happened since."""
        return self._latest("topic = ? and at <= ?", [topic, moment])

    def begin(self, topic: str, offer: str, most_calls: int) -> int | None:
        """Count a call before it is made, and return its id. None if it would be one too many today."""
        now = self._clock()
        with self._database.write() as db:
            db.execute("delete from model_choices where at < ?", [now - _KEPT_DAYS * _DAY])
            sql = "select count(*) from model_choices where was_called and at >= ?1 and at < ?1 + ?2"
            midnight = now // _DAY * _DAY  # UTC
            is_allowed = self._database.value(sql, [midnight, _DAY]) < most_calls
            sql = "insert into model_choices (topic, offer, at, was_called) values (?, ?, ?, ?)"
            call = db.execute(sql, [topic, offer, now, is_allowed]).lastrowid
        return call if is_allowed else None

    def finish(self, call: int, choice: Choice) -> None:
        with self._database.write() as db:
            sql = "update model_choices set choice = ?, at = ? where id = ?"
            db.execute(sql, [json.dumps(choice), self._clock(), call])

    def _latest(self, condition: str, values: list[object]) -> Choice | None:
        sql = f"select choice from model_choices where {condition} order by at desc, id desc limit 1"
        stored = self._database.value(sql, values)
        return json.loads(stored) if stored else None

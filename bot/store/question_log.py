"""What was asked and answered: it serves buttons, follow-ups, votes and `relbot feedback`."""

import json
import secrets
from collections.abc import Sequence

from msgspec import Struct

from bot.store.base import Store
from knowledge import Answer, Migrations, NotFoundError, Writer, mask_secrets

RETENTION_DAYS = 90
DAY = 86_400
_REDELIVERY_SECONDS = 2 * DAY  # Slack retries an event for a day at most

migrations = Migrations("journal")  # the name is stored


@migrations()
def m001_initial(db: Writer) -> None:
    db.executescript("""
        create table exchanges (
            id text not null unique,  -- random, so an old button never opens another's answer
            at real not null,
            thread text not null,
            question text not null,
            previous text not null,
            preferred text not null,
            context text not null,
            verdict text not null,
            headline text not null,
            quote text not null
        );
        create index exchanges_by_thread on exchanges (thread, at);
        create table votes (
            exchange text not null references exchanges (id) on delete cascade,
            user text not null,
            helpful integer not null,
            primary key (exchange, user)
        );
        create table seen_messages (key text primary key, at real not null);
    """)


@migrations()
def m002_intents(db: Writer) -> None:
    db.execute("alter table exchanges add column intent text not null default ''")


@migrations()
def m003_masked(db: Writer) -> None:
    """The stored readings hold a question's words too, so a thread with a secret in it loses them."""
    db.execute("pragma secure_delete = on")
    for exchange, thread, question in db.execute("select id, thread, question from exchanges").fetchall():
        if (masked := mask_secrets(question)) != question:
            db.execute("update exchanges set question = ?, headline = '' where id = ?", [masked, exchange])
            db.execute(
                """update exchanges set previous = '', context = '', intent = ''
                where id = ? or (thread = ? and thread != '')""",
                [exchange, thread],
            )


class Asked(Struct, frozen=True):
    """All that it takes to get the same answer again."""

    question: str
    previous: str = ""
    preferred: Sequence[str] = ()
    intent: str = ""  # of the button that was pressed, if it was not typed
    # For a second look at an answer, which keeps to what a language model chose then.
    answered_at: float | None = None


class Feedback(Struct, frozen=True):
    asked_at: str
    question: str
    verdict: str
    headline: str
    quote: str
    up: int
    down: int


class QuestionLog(Store):
    migrations = migrations

    def record(self, asked: Asked, answer: Answer, thread: str) -> str:
        exchange = secrets.token_hex(8)
        quote = answer.quotes[0].entry.text[:1000] if answer.quotes else ""
        inputs = [asked.question, asked.previous, json.dumps(list(asked.preferred))]
        outputs = [answer.context, answer.verdict.value, answer.headline, quote]
        sql = "insert into exchanges values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
        self._write(sql, exchange, self._clock(), thread, *inputs, *outputs, asked.intent)
        return exchange

    def asked(self, exchange: str) -> Asked:
        for row in self._rows("select * from exchanges where id = ?", exchange):
            preferred = json.loads(row["preferred"])
            return Asked(row["question"], row["previous"], preferred, row["intent"], row["at"])
        raise NotFoundError("That answer has expired. Please ask again.")

    def context(self, thread: str) -> str:
        """What the conversation was last about."""
        sql = "select context from exchanges where thread = ? and context != '' order by rowid desc"
        return (thread and self._value(f"{sql} limit 1", thread)) or ""

    def vote(self, exchange: str, user: str, *, helpful: bool) -> None:
        with self._database.write():
            self.asked(exchange)
            self._write("insert or replace into votes values (?, ?, ?)", exchange, user, helpful)

    def is_first_delivery(self, key: str) -> bool:
        sql = "insert or ignore into seen_messages values (?, ?)"
        return self._write(sql, key, self._clock()).rowcount == 1

    def feedback(self) -> list[Feedback]:
        """The questions that were voted on or got no sure answer, oldest first."""
        rows = self._rows("""
            select strftime('%Y-%m-%dT%H:%M:%S+00:00', at, 'unixepoch'), question, verdict, headline, quote,
                count(*) filter (where helpful), count(*) filter (where not helpful)
            from exchanges left join votes on exchange = id
            where verdict != 'answer' or user is not null
            group by id order by at, exchanges.rowid
        """)
        return [Feedback(*row) for row in rows]

    def prune(self) -> None:
        self._write("delete from exchanges where at < ?", self._clock() - RETENTION_DAYS * DAY)
        self._write("delete from seen_messages where at < ?", self._clock() - _REDELIVERY_SECONDS)

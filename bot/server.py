"""One process: it answers Slack, polls the sources, fills in vectors and drains the outbox."""

import logging
import threading
import time

from bot.announce.announcer import Announcer
from bot.config.environment import wiped_disk_warning
from bot.services import Services
from bot.slack.app import Listeners
from bot.slack.client import Workspace
from bot.slack.credentials import Credentials
from bot.slack.delivery import SlackSender
from bot.slack.transports import HttpServer, SocketMode
from bot.workers import Worker

log = logging.getLogger(__name__)

GRACE_SECONDS = 20  # hosts send SIGKILL 30 s after SIGTERM


class Server:
    def __init__(self, services: Services, credentials: Credentials) -> None:
        self._services, self._stop = services, threading.Event()
        environment = services.settings.environment
        for warning in filter(None, [wiped_disk_warning(environment), *services.declare_subscriptions()]):
            log.warning(warning)
        self._workspace = Workspace(credentials, services.clock)
        services.outbox.resume()  # a restart may have brought a better token
        self._listeners = Listeners(services, self._workspace, credentials.signing_secret)
        self._announcer = Announcer(services, SlackSender(services, credentials.client()).step)
        self._workers = [
            Worker("announcer", self._announcer.tick, 0.2, self._stop),
            Worker("sync", self._sync, services.config.sync_minutes * 60, self._stop),
            # On its own thread, so that a slow clone never holds up the next poll for releases.
            Worker("history", lambda: services.sources.histories.read_due(self._stop), 2, self._stop),
            Worker("vectors", self._embed, 5, self._stop),
            Worker("retention", services.question_log.prune, 3600, self._stop),
        ]
        app = self._listeners.app
        self._socket = SocketMode(app, credentials.app_token) if credentials.app_token else None
        if self._socket:
            self._workers.append(Worker("socket", self._socket.replace_if_silent, 10, self._stop))
        listens = not self._socket or "PORT" in environment
        self._http = HttpServer(None if self._socket else app, self.faults, environment) if listens else None

    def start(self) -> None:
        if self._socket:
            self._socket.start()
        for worker in self._workers:
            worker.start()
        if self._http:
            self._http.start()
        transport = "Socket Mode" if self._socket else "HTTP"
        command = self._services.config.command
        log.info("Ready in %s, over %s. Try %s help", self._workspace.name, transport, command)

    def faults(self) -> list[str]:
        """What turns the health check red."""
        faults = [f"the {worker.name} worker is failing" for worker in self._workers if not worker.healthy]
        if self._socket and not self._socket.healthy:
            faults.append("Socket Mode is disconnected")
        return ["stopping"] if self._stop.is_set() else faults

    def stop(self) -> bool:
        """Take no more work and finish what is in flight. False if some of it outlasted the grace period."""
        log.info("Stopping")
        deadline = time.monotonic() + GRACE_SECONDS
        self._stop.set()
        self._listeners.close()
        if self._socket:  # closing waits on the network, and must not use up the grace period
            threading.Thread(target=self._socket.close, daemon=True).start()
        finished = [
            self._listeners.drain(deadline),
            *(worker.finish(deadline) for worker in self._workers),
            self._announcer.close(deadline),
        ]
        log.info("Stopped" if all(finished) else "Stopped with work unfinished")
        return all(finished)

    def _sync(self) -> None:
        for tracked in self._services.tracker.sync(stop=self._stop):  # first, since it may add projects
            for error in tracked.errors:
                log.warning("Could not sync all of %s: %s", tracked.app.name, error)
        for report in self._services.sources.sync(stop=self._stop, defer_history=True):
            if report.error:
                log.warning("Could not sync %s: %s", report.project, report.error)
            elif report.outcome.added or report.outcome.updated:
                outcome = report.outcome
                log.info("Synced %s: %d new, %d edited", report.project, outcome.added, outcome.updated)
        self._services.tracker.check_projects(stop=self._stop)

    def _embed(self) -> None:
        while not self._stop.is_set():
            done = self._services.kb.embed_pending()
            if news := self._services.search_news("the log"):  # only now: that may have fetched the model
                log.warning(news)
            if not done:
                return

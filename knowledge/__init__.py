"""The engine: release notes in, answers out. It knows nothing of Slack and prints nothing."""

from knowledge.errors import InputError, NotFoundError, RelbotError, SourceError, StorageError
from knowledge.model import Answer, Entry, Kind, Project, Quote, Release, Verdict
from knowledge.store.database import Database

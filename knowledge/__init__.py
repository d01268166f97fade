"""The engine: release notes in, answers out. It knows nothing of Slack and prints nothing.

What is imported here is what the bot may use.
"""

import importlib
from typing import TYPE_CHECKING

from knowledge.core import MAX_QUESTION, KnowledgeBase
from knowledge.dependencies.advisories import tells_of
from knowledge.dependencies.gaps import describe as describe_gap
from knowledge.dependencies.gaps import describe_all as describe_gaps
from knowledge.dependencies.inventory import Dependencies
from knowledge.dependencies.news import Alert
from knowledge.dependencies.pin_statements import read_pin_statement
from knowledge.dependencies.plan_types import PlanItem, UpgradePlan
from knowledge.dependencies.standing import Advisory, Dependency, Finding
from knowledge.dependencies.types import OUR_TEAM, App, Lock
from knowledge.errors import InputError, NotFoundError, RelbotError, SourceError, StorageError
from knowledge.parsing import parse_file
from knowledge.parsing.safe_yaml import YamlNode, load_yaml
from knowledge.questions.bumps import condensed
from knowledge.resolve.context import Adviser
from knowledge.search.embedding import ModelFault
from knowledge.sources.forge.hosts import Forge
from knowledge.statements.kinds import kinds_of, main_kind
from knowledge.store.database import Database
from knowledge.store.file_modes import keep_to_owner
from knowledge.store.masking import mask_secrets
from knowledge.store.migrations import Migrations, Writer
from knowledge.store.projects import name_key
from knowledge.text.english import counted, moment, series
from knowledge.tracker.reviewer import Reviewer
from knowledge.types import (
    Answer,
    Change,
    Choice,
    Entry,
    Kind,
    Origin,
    Outcome,
    Project,
    Quote,
    Release,
    ReleaseNotes,
    Verdict,
)
from knowledge.versions import line_of

# These are imported on first use, since few questions need them.
_ON_FIRST_USE = {
    "LanguageModel": "language_model.calls",
    "Review": "wording.reviews",
    "Reviewed": "wording.reviews",
    "SourceStatus": "sources.manager",
    "Sources": "sources.manager",
    "SyncReport": "sources.sync",
    "TrackReport": "tracker.reports",
    "Tracker": "tracker.apps",
}
if TYPE_CHECKING:
    from knowledge.language_model.calls import LanguageModel
    from knowledge.sources.manager import Sources, SourceStatus
    from knowledge.sources.sync import SyncReport
    from knowledge.tracker.apps import Tracker
    from knowledge.tracker.reports import TrackReport
    from knowledge.wording.reviews import Review, Reviewed
else:

    def __getattr__(name: str) -> object:
        if name not in _ON_FIRST_USE:
            raise AttributeError(f"module 'knowledge' has no attribute {name!r}")
        return getattr(importlib.import_module(f"knowledge.{_ON_FIRST_USE[name]}"), name)

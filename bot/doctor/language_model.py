"""Checks the optional language model, with an invented question for each of its jobs."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.config.environment import Settings
from bot.doctor.findings import Finding, Level
from bot.language_model import is_wanted, language_model_for_command
from knowledge import KnowledgeBase, SourceError

_REMEDY = (
    "Check RELBOT_LLM_URL (it usually ends in /v1), RELBOT_LLM_MODEL and RELBOT_LLM_KEY, and for a slow "
    "model `seconds` under `language_model` in relbot.yaml. Meanwhile relbot answers without it."
)


def check_language_model(settings: Settings, *, sends_private: bool) -> Iterator[Finding]:
    """It finds nothing unless a model is set up."""
    if not is_wanted(settings.environment):
        return
    # With an empty database, the trial changes nothing and does not count as one of the day's calls.
    with TemporaryDirectory() as folder, KnowledgeBase(Path(folder, "trial.db"), semantic=False) as kb:
        model = language_model_for_command(kb, settings)
        assert model
        try:
            is_right = model.passes_trial()
        except SourceError as error:
            yield Finding(Level.FAULT, f"The language model cannot be used. {error} {_REMEDY}")
            return
    if is_right:
        yield Finding(Level.OK, f"The language model at {model.host} answers a trial question rightly.")
    else:
        wrong = f"The language model at {model.host} chose wrongly for an easy question. Use a larger one."
        yield Finding(Level.WARNING, wrong)
    notes = "any project" if sends_private else "public projects"
    yield Finding(Level.OK, f"It is sent unclear questions, pasted errors included, and entries of {notes}.")

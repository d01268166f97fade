"""Checks the model for search by meaning, which it never downloads, and the optional language model."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.asking import Answerer
from bot.config.environment import Settings
from bot.doctor.findings import FAULT, OK, WARNING, Finding
from knowledge import KnowledgeBase, ModelFault, SourceError, counted

_REMEDIES = {
    ModelFault.NOT_INSTALLED: "Install relbot with its `semantic` extra, or set RELBOT_SEMANTIC=off.",
    ModelFault.NOT_DOWNLOADED: "On a host with no network, set RELBOT_MODEL to a copy of it.",
    ModelFault.UNLOADABLE: "Delete it from Hugging Face's cache, and run `relbot sync`.",
}
_FOLDER_REMEDY = "That folder needs model_quantized.onnx and tokenizer.json."
_LANGUAGE_REMEDY = (
    "Check RELBOT_LLM_URL (it usually ends in /v1), RELBOT_LLM_MODEL and RELBOT_LLM_KEY, and for a slow "
    "model `seconds` under `language_model` in relbot.yaml. Meanwhile relbot answers without it."
)


def check_model(kb: KnowledgeBase, settings: Settings) -> Iterator[Finding]:
    if not settings.semantic:
        yield OK, "Search is by words only, as RELBOT_SEMANTIC asks."
    elif failure := kb.model_fault():
        fault, cause = failure
        is_broken = fault is ModelFault.UNLOADABLE
        remedy = _FOLDER_REMEDY if is_broken and settings.model_folder else _REMEDIES[fault]
        yield FAULT if is_broken else WARNING, f"Searching by words only: {cause}. {remedy}"
    else:
        yield OK, "The model for search by meaning loads."
        if pending := kb.pending_vectors():
            remedy = "`relbot serve` makes them in the background, and `relbot sync` at once."
            yield WARNING, f"{counted(pending, 'vector')} still to be made. {remedy}"
        elif kb.search_status():
            yield WARNING, "The stored vectors are not this model's. Run `relbot sync`."


def check_language_model(settings: Settings) -> Iterator[Finding]:
    """With an empty database, the trial changes nothing and does not count as one of the day's calls."""
    with TemporaryDirectory() as folder, KnowledgeBase(Path(folder, "trial.db"), semantic=False) as kb:
        answerer = Answerer(kb, settings)
        model = answerer.language_model
        assert model
        try:
            is_right = model.passes_trial()
        except SourceError as error:
            yield FAULT, f"The language model cannot be used. {error} {_LANGUAGE_REMEDY}"
            return
    if is_right:
        yield OK, f"The language model at {model.host} answers a trial question rightly."
    else:
        yield WARNING, f"The language model at {model.host} chose wrongly in an easy trial. Use a larger one."
    notes = "any project" if answerer.config.language_model.send_private else "public projects"
    yield OK, f"It is sent unclear questions, pasted errors included, and entries of {notes}."

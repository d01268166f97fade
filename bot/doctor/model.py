"""Checks search by meaning. It loads the model, but never downloads it."""

from collections.abc import Iterator

from bot.doctor.findings import Finding, Level, counted
from bot.settings import Settings
from knowledge import KnowledgeBase

# By a phrase of the engine's reason for searching by words only.
_REMEDIES = {
    "not installed": (Level.WARNING, "Install relbot with its `semantic` extra, or set RELBOT_SEMANTIC=off."),
    "not been downloaded": (Level.WARNING, "On a host with no network, set RELBOT_MODEL to a copy of it."),
    "RELBOT_MODEL": (Level.FAULT, "That folder needs model_quantized.onnx and tokenizer.json."),
    "could not be loaded": (Level.FAULT, "Delete it from Hugging Face's cache, and run `relbot sync`."),
}


def check_model(kb: KnowledgeBase, settings: Settings) -> Iterator[Finding]:
    if not settings.semantic:
        yield Finding(Level.OK, "Search is by words only, as RELBOT_SEMANTIC asks.")
        return
    status = kb.search_status() or ""
    for phrase, (level, remedy) in _REMEDIES.items():
        if phrase in status:
            yield Finding(level, f"{status} {remedy}")
            return
    yield Finding(Level.OK, "The model for search by meaning loads.")
    if pending := kb.pending_vectors():
        remedy = "`relbot serve` makes them in the background, and `relbot sync` at once."
        yield Finding(Level.WARNING, f"{counted(pending, 'vector')} still to be made. {remedy}")
    elif status and not all(project.restated for project in kb.projects()):
        yield Finding(Level.WARNING, "The stored vectors are not this model's. Run `relbot sync`.")

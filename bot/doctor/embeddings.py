"""Checks search by meaning. It loads the model, but never downloads it."""

from collections.abc import Iterator

from bot.config.environment import Settings
from bot.doctor.findings import Finding, Level
from knowledge import KnowledgeBase, ModelFault, counted

_REMEDIES = {
    ModelFault.NOT_INSTALLED: "Install relbot with its `semantic` extra, or set RELBOT_SEMANTIC=off.",
    ModelFault.NOT_DOWNLOADED: "On a host with no network, set RELBOT_MODEL to a copy of it.",
    ModelFault.UNLOADABLE: "Delete it from Hugging Face's cache, and run `relbot sync`.",
}
_FOLDER_REMEDY = "That folder needs model_quantized.onnx and tokenizer.json."


def check_model(kb: KnowledgeBase, settings: Settings) -> Iterator[Finding]:
    if not settings.semantic:
        yield Finding(Level.OK, "Search is by words only, as RELBOT_SEMANTIC asks.")
        return
    if failure := kb.model_fault():
        fault, cause = failure
        is_broken = fault is ModelFault.UNLOADABLE
        remedy = _FOLDER_REMEDY if is_broken and settings.model_folder else _REMEDIES[fault]
        yield Finding(
            Level.FAULT if is_broken else Level.WARNING, f"Searching by words only: {cause}. {remedy}"
        )
        return
    yield Finding(Level.OK, "The model for search by meaning loads.")
    if pending := kb.pending_vectors():
        remedy = "`relbot serve` makes them in the background, and `relbot sync` at once."
        yield Finding(Level.WARNING, f"{counted(pending, 'vector')} still to be made. {remedy}")
    elif kb.search_status():
        yield Finding(Level.WARNING, "The stored vectors are not this model's. Run `relbot sync`.")

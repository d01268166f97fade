"""Checks search by meaning. It loads the model, but never downloads it."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.config.environment import Settings
from bot.doctor.findings import Finding, Level
from bot.text import counted
from knowledge import Document, Entry, Kind, KnowledgeBase, ReleaseNotes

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
    is_empty = not any(kb.releases(each.name, 1) for each in kb.projects() if not each.restated)
    status = (_status_with_notes(settings) if is_empty else kb.search_status()) or ""
    for phrase, (level, remedy) in _REMEDIES.items():
        if phrase in status:
            yield Finding(level, f"{status} {remedy}")
            return
    yield Finding(Level.OK, "The model for search by meaning loads.")
    if pending := kb.pending_vectors():
        remedy = "`relbot serve` makes them in the background, and `relbot sync` at once."
        yield Finding(Level.WARNING, f"{counted(pending, 'vector')} still to be made. {remedy}")
    elif status and not is_empty:
        yield Finding(Level.WARNING, "The stored vectors are not this model's. Run `relbot sync`.")


def _status_with_notes(settings: Settings) -> str | None:
    """The engine does not look for the model until it has something to embed."""
    notes = ReleaseNotes("1.0", (Entry(Kind.ADDED, "A first entry"),))
    with TemporaryDirectory() as home, replace(settings, home=Path(home)).open_knowledge() as kb:
        kb.store("Trial", [Document("trial", (notes,))])
        return kb.search_status()

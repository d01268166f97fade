"""Gathering what a project's notes state about one platform."""

import re
from collections.abc import Sequence
from functools import partial

from msgspec.structs import astuple, replace

from knowledge.evidence.notes.lookup import ids_with_all, oldest_first
from knowledge.index import Index
from knowledge.search.features import Candidate
from knowledge.statements.kinds import VAGUE_KINDS, first_sentence, may_be
from knowledge.statements.platforms import PlatformEvent, PlatformStatement, platform_statements
from knowledge.store.projects import StoredProject
from knowledge.text import platforms, tokenizer
from knowledge.text.lazy_regex import lazy_regex
from knowledge.types import Kind, Release

_MOST_READ = 4000  # entries
_MAY_RAISE = lazy_regex(r"\b(?:requir|minim|bump)|>=", re.IGNORECASE)
_NUMBER = lazy_regex(rf"(?<![\d.]){platforms.VERSION}")


class SupportStep(PlatformStatement, frozen=True, kw_only=True):
    found: Candidate

    @property
    def release(self) -> Release:
        return self.found.release


def read_platform(index: Index, project: StoredProject, platform: str) -> list[SupportStep]:
    """Oldest first. Thousands of entries may name Python, so the listed platforms are read only once."""
    read = partial(_read_steps, index, project, platform)
    timeline = index.catalog.timeline(project)
    return timeline.learned(("support", platform), read) if platforms.is_platform(platform) else read()


def platform_with_version(index: Index, project: StoredProject, version: str) -> str | None:
    """For "when did it drop 3.8?": the one platform of which the notes state that version."""
    found = oldest_first(index, project, ids_with_all(index, project, tokenizer.terms(version)))
    stated = (each for one in found for each in platform_statements(one.stored.entry))
    names = {each.platform for each in stated if each.version == version and each.is_certain}
    return "python" if "python" in names else names.pop() if len(names) == 1 else None


def _read_steps(index: Index, project: StoredProject, platform: str) -> list[SupportStep]:
    ids = _ids_naming(index, project, platform)
    naming = oldest_first(index, project, sorted(ids)[-_MOST_READ:])
    # "The minimum versions of some dependencies were changed" may be about any of them.
    general = [each for each in ids_with_all(index, project, tokenizer.terms("minimum")) if each not in ids]
    steps = [
        SupportStep(*astuple(statement), found=found)
        for found in naming + (oldest_first(index, project, general[-_MOST_READ:]) if naming else [])
        for statement in platform_statements(found.stored.entry)
        if statement.platform in (platform, "")
    ]
    if platforms.is_in_group(platform, "gpus"):
        steps = _first_gpu_step(naming, platform) + list(map(_as_gpu_evidence, steps))
    read = {step.found.stored.id for step in steps}
    steps += filter(None, (_unread_minimum(each, platform) for each in naming if each.stored.id not in read))
    timeline = index.catalog.timeline(project)
    # Within a release, what is dropped comes last: "supports CUDA 12; drops CUDA 12.0".
    steps.sort(key=lambda step: (timeline.place(step.release), step.event is PlatformEvent.DROPPED))
    return steps if any(step.platform for step in steps) else []


def _ids_naming(index: Index, project: StoredProject, platform: str) -> set[int]:
    spellings = platforms.names_of(platform)
    # "Python3.9" and "node18" are indexed with their first digits, and "sm_90" in two parts.
    joined = [
        word
        for name in spellings
        for word in index.fts.words_starting(name, len(name) + 1, len(name) + 3)
        if re.fullmatch(r"\d+|[af]", word[len(name) :])
    ]
    searches = [tokenizer.terms(spelling) for spelling in (*spellings, *joined)]
    return {each for terms in searches for each in ids_with_all(index, project, terms)}


def _unread_minimum(found: Candidate, platform: str) -> SupportStep | None:
    """A change that we cannot parse, such as "Bump Clay to 1.4", may have raised the minimum."""
    opening = first_sentence(found.stored.entry)
    if found.stored.entry.kind not in VAGUE_KINDS or not _MAY_RAISE.search(opening):
        return None
    named = [each for each in platforms.mentions(opening, [platform]) if each.platform == platform]
    if not (number := named and _NUMBER.search(opening, named[0].start)):
        return None
    version = platforms.usual_version(platform, number[0])
    return SupportStep(platform, version, PlatformEvent.MINIMUM, is_certain=False, found=found)


def _as_gpu_evidence(step: SupportStep) -> SupportStep:
    """A kernel for a GPU shows that the GPU is supported, though not since when."""
    if step.event is not PlatformEvent.ADDED or step.is_certain:
        return step
    return replace(step, is_certain=True, is_change=False)


def _first_gpu_step(naming: Sequence[Candidate], platform: str) -> list[SupportStep]:
    """Support for a GPU comes kernel by kernel. Nothing can name a new one before it begins."""

    def is_named_in(text: str) -> bool:
        return any(each.platform == platform for each in platforms.mentions(text))

    named = [found for found in naming if is_named_in(found.stored.entry.text)]
    for found in (each for each in named if each.release == named[0].release):
        opening = first_sentence(found.stored.entry)
        if is_named_in(opening) and may_be(Kind.ADDED, found.stored.entry) and "support" in opening.lower():
            return [SupportStep(platform, "", PlatformEvent.ADDED, found=found)]
    return []

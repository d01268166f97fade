"""Exact things match exactly: `--max-warnings` is no answer about `--max-errors`, however well it ranks."""

import re
from collections.abc import Iterable, Sequence

from rapidfuzz import fuzz, process

from knowledge import versions
from knowledge.search.features import Candidate
from knowledge.text import platforms, tokenizer
from knowledge.text.code_names import find_names, parse
from knowledge.text.platforms import Mention
from knowledge.text.vocabulary import is_common

_FEW_NAMES = 2  # a question with more tells of a whole situation, and half of them will do
_FEW_WORDS = 3  # so does a subject with more, in which a plain word or a version may be incidental
_NEAR = 60  # per cent
_MOST_SUGGESTED = 3
_LONGEST_READ = 30_000
_NAMING_NOUN = "(?:keyword|kwarg|arg|param|attribute|method|function|decorator)"
# A version, here an @, that the change is for: "wheels for @", "@ support", "require @".
_IS_FOR = re.compile(
    r"\b(?:for|to|support\w*|requir\w+|drop\w*) @|@ (?:support|compat|wheel|build)", re.IGNORECASE
)


def missing_from(candidate: Candidate, names: Sequence[str], subject: str) -> list[str]:
    """The names, platforms and versions of other software that were asked for and that the entry lacks."""
    entry = candidate.stored.entry
    text = f"{entry.component or ''} {entry.text[:_LONGEST_READ]}\n{candidate.stored.titles}"
    is_situation = len(_key_words(subject)) > _FEW_WORDS
    names = [name for name in names if not (is_situation and _is_plain_word(name, subject))]
    lacking = [name for name in names if not has_name(text, name)]
    if len(names) > _FEW_NAMES and 2 * len(lacking) <= len(names):
        lacking = []
    asked = platforms.mentions(subject, any_name=True)
    named = platforms.mentions(text, [mention.platform for mention in asked]) if asked else []
    for mention in asked:
        name = platforms.display_name(mention.platform)
        is_count = len(mention.version) == 1 and not platforms.is_platform(mention.platform)  # "says 0"
        if not mention.version and _is_another_machine(mention.platform, text, named):
            lacking.append(name)
        elif mention.version and not is_count and _is_another_version(mention, subject, text, named):
            lacking.append(f"{name} {mention.version}")
    return lacking


def has_name(text: str, name: str) -> bool:
    """Whether the text has the name's last part whole. `holdTime` may be `hold_time`, or "hold time"."""
    last = parsed.last if (parsed := parse(name)) else name
    words = re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+", last)
    if not all(word.lower() in text.lower() for word in words[:1] + words[-1:]):
        return False  # which spares compiling a pattern
    edges = re.fullmatch(r"(_*).*?(_*)", last)  # `float_` is not `float`
    spelled = r"[-_ ]?".join(words).join(edges.groups() if edges else ("", ""))
    return not words or bool(re.search(rf"(?<!\w)(?<!\w-){spelled}s?(?!\w)", text, re.IGNORECASE))


def near_names(name: str, candidates: Iterable[Candidate]) -> list[str]:
    """Names in these entries that are spelled much like one that they lack."""
    asked = parse(name)
    found = {
        str(mention.name): mention.name.last
        for candidate in candidates
        for mention in find_names(candidate.stored.entry.text)
        if asked and mention.name and mention.name.last.startswith("-") == asked.last.startswith("-")
    }
    last = asked.last if asked else name
    near = process.extract(last, found, scorer=fuzz.ratio, score_cutoff=_NEAR, limit=_MOST_SUGGESTED)
    return [spelled for _, _, spelled in near]


def _is_another_machine(platform: str, text: str, named: Sequence[Mention]) -> bool:
    """Whether the question names a system or a GPU, and the entry does not."""
    if platforms.is_in_group(platform, "software") or not platforms.is_platform(platform):
        return False
    is_spelled = platform in text.lower() or not {*platforms.names_of(platform)}.isdisjoint(
        tokenizer.words(text)
    )
    return all(each.platform != platform for each in named) and not is_spelled


def _is_another_version(asked: Mention, subject: str, text: str, named: Sequence[Mention]) -> bool:
    """Whether a version that the entry lacks rules it out. "A rails 7.1 app" only says where the asker is."""
    if _has_version(text, asked.version, named):
        return False
    before, after = subject[: asked.start], subject[asked.end :]
    if len(_key_words(f"{before} {after}")) < 2 or _IS_FOR.search(f"{before}@{after}"):
        return True
    stated = [each for each in named if each.platform == asked.platform and each.version]
    return bool(stated) and not any(_takes_in(each, asked.version) for each in stated)


def _takes_in(stated: Mention, version: str) -> bool:
    """3.7 is in "Python < 3.8" and 20.11 in "Node 20"."""
    bound = versions.numbers(stated.version)
    cut = versions.numbers(version)[: len(bound)]
    if cut == bound:
        return stated.operator != "<"
    return stated.operator.startswith(("<", "≤") if cut < bound else (">", "≥"))


def _key_words(words: str) -> list[str]:
    return [word for word in tokenizer.TOKEN.findall(words.lower()) if not is_common(word)]


def _is_plain_word(name: str, subject: str) -> bool:
    """As in "a plain function", which was taken for a name only by the noun after it."""
    word = name.removesuffix("=")
    return word.isalpha() and word.islower() and bool(re.search(rf"(?<!\S){word} {_NAMING_NOUN}", subject))


def _has_version(text: str, version: str, named: Sequence[Mention]) -> bool:
    """3.1 is in "3.1.4" and "v3.1", and not in "3.14" or "13.1"."""
    return any(each.version == version for each in named) or bool(
        re.search(rf"(?<![\d.]){re.escape(version.removesuffix('.0'))}(?!\d)", text)
    )

"""Tagging a question's words: its projects, platforms, versions and names, without its courtesies."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

from knowledge.index import Index
from knowledge.questions import lexicon
from knowledge.questions.clauses import mark_background
from knowledge.questions.project_mentions import with_projects
from knowledge.questions.tokens import PROJECT, Phrase, Word, split_words
from knowledge.questions.version_mentions import tag_versions
from knowledge.search import spelling
from knowledge.store.fts import FtsReader
from knowledge.store.projects import ProjectRegistry
from knowledge.text import code_names, platforms, tokenizer
from knowledge.text.vocabulary import word_set


def tag_words(question: str, directory: ProjectRegistry, index: Index) -> Phrase:
    words = split_words(question)
    unknown = _unknown(words, index.fts)
    words = with_projects(words, directory, unknown)
    for word in words:
        if word.tag in unknown and (meant := _cue_meant(word.tag)):
            word.tag = word.typed = meant
    words = _without_courtesies(words)
    text = " ".join(word.typed for word in words)
    _tag_platforms(words, text)
    tag_versions(words, index)
    for name in code_names.find_names(text):
        for word in _within(words, name.start, name.end):
            word.is_name = word.is_telling and not word.owner
    mark_background(phrase := Phrase(words))
    return phrase


def _unknown(words: Sequence[Word], fts: FtsReader) -> set[str]:
    """The words that neither the index nor the language of questions has, and so may be mistyped."""
    odd = {word.tag for word in words if word.tag.isalnum()}
    odd = odd - lexicon.frame_words() - word_set("weak_words") - lexicon.words("workplace")
    known = fts.frequencies(map(tokenizer.stem, odd))
    return {word for word in odd if tokenizer.stem(word) not in known}


def _cue_meant(typed: str) -> str | None:
    """The word of a question's frame that this is a slip for. "latent" is not one for "latest"."""
    if len(typed) in (3, 4):
        for cue in sorted(lexicon.words("short_cues")):
            if sorted(typed) == sorted(cue) or typed == cue.replace("h", ""):
                return cue
    for cue in spelling.typo_matches(typed, sorted(lexicon.words("cues"))):
        is_opposite = typed.endswith(cue) and len(typed) > len(cue) + 1  # "unavailable"
        if (len(typed) > 6 or set(typed) <= set(cue)) and not is_opposite:
            return cue
    return None


def _without_courtesies(words: list[Word]) -> list[Word]:
    """Without greetings, thanks and reasons for asking, unless there is nothing else."""
    phrase = Phrase(words)
    spent = {place for span in phrase.spans_of(lexicon.phrases("courtesies")) for place in span}
    for span in phrase.spans_of(lexicon.phrases("reasons")):
        reason = [p for p in range(span[0], len(words)) if words[p].clause == words[span[0]].clause]
        if not any(words[p].project or any(map(str.isdigit, words[p].tag)) for p in reason):
            spent.update(reason)
    for place, word in enumerate(words if phrase.has_class("hello", "thanks") else ()):
        stands_alone = phrase.at(place - 1).clause != word.clause != phrase.at(place + 1).clause
        is_greeting = word.word_class == "hello" and spent.issuperset(range(place))
        is_thanks = word.word_class == "thanks" and (stands_alone or word.tag in ("thanks", "thx", "cheers"))
        if is_greeting or is_thanks:
            spent.add(place)
    kept = [word for place, word in enumerate(words) if place not in spent]
    is_question = any(word.is_telling or word.word_class or word.project for word in kept)
    return kept if is_question else words


def _tag_platforms(words: Sequence[Word], text: str) -> None:
    for before, word in pairwise(words):
        is_noun = before.word_class in ("minimum", "what") or before.tag == "the"
        if word.tag == "go" and is_noun:  # elsewhere it is mostly a verb
            word.platform, word.tag = "go", "golang"
    for mention in platforms.mentions(text):
        first, *others = _within(words, mention.start, mention.end)
        if first.tag == PROJECT or first.rest:
            continue
        first.platform = mention.platform
        if mention.version:
            last = others[-1] if others else first  # "py3.9" is one word
            last.owner, last.version = mention.platform, last.version or mention.version


def _within(words: Sequence[Word], start: int, end: int) -> Iterator[Word]:
    """The words that overlap this span of their text."""
    for word, stop in zip(words, accumulate(len(word.typed) + 1 for word in words), strict=True):
        if stop - 1 > start and stop - 1 - len(word.typed) < end:
            yield word

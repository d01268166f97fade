"""Finding the projects that a question names: by name, alias, nickname or near misspelling."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from itertools import pairwise

from knowledge.questions import lexicon
from knowledge.questions.tokens import PROJECT, VERSION, Word
from knowledge.search import spelling
from knowledge.store.projects import ProjectRegistry, StoredProject, name_key
from knowledge.text.lazy_regex import lazy_regex
from knowledge.text.vocabulary import data_file, word_set

_LONGEST_NAME = 5  # words
_QUALIFIED = lazy_regex(r"[@`'\"(]*(\w+)(?:\.|::|\[)([A-Za-z_].*)")  # click.echo
_OWN_WARNING = lazy_regex(r"([A-Z]\w+?)(?:Deprecat|RemovedIn)\w*:")  # PytestRemovedIn9Warning:
# acme/kiln, and Go's example.com/acme/kiln/v2
_PATH = lazy_regex(r"(?:(?P<host>[\w-]+(?:\.[\w-]+)+)/(?:[\w.-]+/)?|[@\w.-]+/)(?P<name>[\w.+-]+?)(?:/v\d+)?")
_GLUED = lazy_regex(r"([a-z]{2,}?)(v?\d+\.\d\S*)", re.IGNORECASE)  # torch2.8
# A language's mark on a name, which people add or leave out: coverage.py, vuejs, python-dotenv, redis-py.
_LANGUAGE_MARK = lazy_regex(
    r"^(?:python|node|go|rust)[-_]|(?<=\w{3})(?:[-_.]?(?:py|js)|[-_.](?:rs|rb|jl|go|python|node|java))$"
)


def find_project(name: str, directory: ProjectRegistry) -> StoredProject | None:
    key = name_key(name)
    return directory.by_key.get(key) or _nicknames(directory).get(key)


def is_well_known(name: str) -> bool:
    return name_key(name) in _well_known()


def with_projects(words: list[Word], directory: ProjectRegistry, unknown: Collection[str]) -> list[Word]:
    """The words, with those that name a project joined into one. `unknown` ones may be mistyped."""
    words = [part for word in words for part in _unglued(word, directory)]
    tagged, place, openings = [], 0, _openings(directory)
    while place < len(words):
        longest = _LONGEST_NAME if name_key(words[place].tag)[:2] in openings else 1
        for size in range(min(longest, len(words) - place), 0, -1):
            run = words[place : place + size]
            if run[0].clause == run[-1].clause and (project := _project_named(run, directory, unknown)):
                tagged.append(Word(" ".join(word.typed for word in run), PROJECT, run[0].clause, project))
                break
        else:
            tagged.append(_qualified(words[place], directory))
        place += size
    return _without_descriptors(_without_namesakes(tagged))


def projects_in(words: Sequence[Word]) -> list[StoredProject]:
    """The projects named, the likeliest subject of the question first."""

    def weakness(place: int) -> tuple[bool, bool, int]:
        near = [word.tag for word in words[place + 1 : place + 3]]
        has_version = near[:1] == [VERSION] or near == ["from", VERSION]
        return place > 0 and words[place - 1].tag in lexicon.words("settings"), not has_version, place

    places = sorted((place for place, word in enumerate(words) if word.project), key=weakness)
    return list(dict.fromkeys(project for place in places if (project := words[place].project)))


def _project_named(
    run: Sequence[Word], directory: ProjectRegistry, unknown: Collection[str]
) -> StoredProject | None:
    tags = [word.tag for word in run]
    if not all(tag[:1].isalnum() or tag[:1] == "@" for tag in tags):
        return None
    key = name_key("".join(tags))
    if key in directory.initialisms and _is_ordinary(key):
        return directory.by_key[key] if run[0].typed.isupper() else None
    if key in directory.by_key:
        return directory.by_key[key]
    if _is_ordinary(key):
        return None
    if key in _nicknames(directory) and not any(map(_is_ordinary, tags[1:])):
        return _nicknames(directory)[key]
    if len(run) == 1 and (path := _PATH.fullmatch(tags[0])) and (path["host"] or len(path["name"]) > 3):
        return directory.by_key.get(name_key(path["name"]))
    if len(run) == 1 and (plain := _LANGUAGE_MARK.sub("", tags[0])) != tags[0] and not _is_ordinary(plain):
        return directory.by_key.get(name_key(plain))
    # Several words that nearly spell a long name are no accident, even if the notes have each of them.
    is_long = len(run) > 1 and len(key) >= 10 and min(map(len, tags)) > 2
    may_be_slip = (is_long or any(tag in unknown for tag in tags)) and not any(map(_is_ordinary, tags))
    is_candidate = may_be_slip and all(map(str.isalnum, tags)) and not is_well_known(key)
    return _project_misspelt(key, directory) if is_candidate else None


def _is_ordinary(word: str) -> bool:
    return word in lexicon.frame_words() or word in word_set("weak_words")


def _project_misspelt(key: str, directory: ProjectRegistry) -> StoredProject | None:
    for name in spelling.typo_matches(key, directory.by_key):
        # Digits tell projects apart, and are not mistyped letters: httpx2 is not httpx.
        if re.findall(r"\d", name) == re.findall(r"\d", key):
            return directory.by_key[name]
    return None


def _unglued(word: Word, directory: ProjectRegistry) -> list[Word]:
    found = _GLUED.fullmatch(word.tag)
    if not found or not find_project(found[1], directory):
        return [word]
    return [Word(part, part, word.clause) for part in found.groups()]


def _qualified(word: Word, directory: ProjectRegistry) -> Word:
    """`click.echo` names a project and a thing in it. A project's own class of warning names it too."""
    found = _QUALIFIED.match(word.typed)
    if found and (project := find_project(found[1], directory)):
        return replace(word, project=project, rest=found[2].rstrip("]") if "[" not in found[2] else found[2])
    if (found := _OWN_WARNING.match(word.typed)) and (project := find_project(found[1], directory)):
        return Word(word.typed, PROJECT, word.clause, project)
    return word


def _without_namesakes(words: list[Word]) -> list[Word]:
    """Beside another project, one called `build` or `next` is a plain word, unless a version follows it."""

    def is_namesake(place: int) -> bool:
        has_version = any(word.tag.lstrip("v")[:1].isdigit() for word in words[place + 1 : place + 2])
        return _is_ordinary(name_key(words[place].typed)) and not has_version

    named = {place for place, word in enumerate(words) if word.tag == PROJECT}
    if (namesakes := set(filter(is_namesake, named))) != named:
        for place in namesakes:
            words[place] = Word(words[place].typed, name_key(words[place].typed), words[place].clause)
    return words


def _without_descriptors(words: list[Word]) -> list[Word]:
    """ "The kiln gem" and "the Go kiln driver" are just kiln."""
    spent = set()
    for place, (word, after) in enumerate(pairwise(words)):
        if word.tag == PROJECT and after.clause == word.clause and after.tag in lexicon.words("descriptors"):
            word.typed += after.typed[len(after.tag) :]  # its question mark
            is_of_language = place and words[place - 1].tag in lexicon.words("languages")
            spent |= {place + 1, place - 1} if is_of_language else {place + 1}
    return [word for place, word in enumerate(words) if place not in spent]


@lru_cache(maxsize=8)
def _nicknames(directory: ProjectRegistry) -> dict[str, StoredProject]:
    found = {}
    for stored in directory.projects:
        plain = name_key(_LANGUAGE_MARK.sub("", stored.name.lower().rpartition("/")[2]))
        if not is_well_known(plain) or stored.name.lower().endswith("js"):  # redis-py is not redis
            found[plain] = stored
        found.setdefault(name_key(stored.name.rstrip("+#")), stored)  # MSCCL++
    for keys in _same_names():
        if project := next((directory.by_key[key] for key in keys if key in directory.by_key), None):
            found |= dict.fromkeys(keys, project)
    return found


@lru_cache(maxsize=8)
def _openings(directory: ProjectRegistry) -> frozenset[str]:
    """The first letter or two of every name, which spares most words a search for a longer one."""
    return frozenset(key[:size] for key in (*directory.by_key, *_nicknames(directory)) for size in (1, 2))


@cache
def _same_names() -> list[list[str]]:
    return [list(map(name_key, names.split())) for names in data_file("questions/nicknames.yaml")["same"]]


@cache
def _well_known() -> frozenset[str]:
    listed = data_file("questions/nicknames.yaml")["well_known"].split()
    long_names = {key for keys in _same_names() for key in keys if len(key) > 3 or key in ("k8s", "jax")}
    return frozenset(listed) | long_names

"""Which entry of the notes a question is about, and the reasons to doubt it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import msgspec

from knowledge.findings import LIKELY_FROM, Doubt, Why
from knowledge.query import Asks, Form, OneThing, Subject
from knowledge.questions.refs import own_ref
from knowledge.resolve.context import Context, Pick
from knowledge.search import exact_match, ranking
from knowledge.search.bm25 import Scope
from knowledge.search.duplicates import merge_duplicates
from knowledge.search.features import Candidate
from knowledge.search.pipeline import Query, candidates_from, filter_by_words, search
from knowledge.search.query_expansion import concepts_of
from knowledge.statements.flaws import advisories_cited, advisories_fixed
from knowledge.statements.kinds import ENDING_KINDS, first_sentence, is_revert, may_be, says_removed
from knowledge.statements.topics import distinctive_terms, endings
from knowledge.store.projects import name_key
from knowledge.text import platforms, tokenizer
from knowledge.text.lazy_regex import lazy_regex
from knowledge.types import Entry, Kind

# Entries of these kinds speak of a change without making it.
_MENTIONS = (Kind.KNOWN_ISSUE, Kind.DEFERRED, Kind.DOCS)
_ENDS = lazy_regex(r"(?i)\b(?:remov|drop|delet|deprecat|replac|renam|revert|stop|no longer|instead|requir)")
_IMPROVES = lazy_regex(r"(?i)\b(?:improv|updat|better|further|refactor|optimi[sz]|faster)")
_TIE = 0.5  # ranker points; two projects' best entries that are closer than this match equally
_LONGEST_PLAIN = 8  # words
_WIDE = 2  # times the usual number of candidates


class Matches(msgspec.Struct, frozen=True):
    ranked: Sequence[Candidate] = ()  # best first
    doubts: Sequence[Doubt] = ()  # that the first is what was meant


def scope_of(context: Context, query: OneThing) -> Scope:
    return Scope.of(context.directory, [context.directory.find(name) for name in query.projects])


def by_refs(context: Context, query: OneThing) -> Matches:
    """The entries that cite the question's refs: a shipped change before a mention, then the first."""
    index, directory, subject = context.index, context.directory, query.subject
    refs = [*subject.refs, *(ref.replace("!", "#") for ref in subject.refs if "!" in ref)]  # a merge request
    projects = scope_of(context, query).ids
    entries = index.catalog.entries_citing(refs, projects)
    # `owner/kiln#12` is cited as such by other projects, and as `#12` by kiln itself.
    for ref in (ref for ref in refs if ref.find("#") > 0):
        for project_id in projects:
            if own := own_ref(ref, directory.by_id[project_id], directory):
                entries += index.catalog.entries_citing([own], [project_id])
    cited = candidates_from(index, entries)
    for each in cited:
        entry = each.stored.entry
        is_wanted = bool(query.verb and may_be(query.verb, entry))
        is_mention = entry.kind in _MENTIONS or is_revert(entry)
        each.score = (each.stored.project_id in context.preferred) + 0.2 * is_wanted - 0.1 * is_mention
        each.score -= 0.3 * _only_mentions(entry, subject.refs)
    if subject.words and len({each.stored.project_id for each in cited}) > 1:
        for each in filter_by_words(index, subject.words, cited):
            each.score += 2
    cited.sort(key=lambda c: (-c.score, context.timeline(directory.find(c.release.project)).place(c.release)))
    if not (ranked := merge_duplicates(cited, ranking.MOST_RESULTS)):
        return Matches()
    is_mention = _only_mentions(ranked[0].stored.entry, subject.refs)
    return _with_ties(query, ranked, Why.ONLY_MENTIONED.when(is_mention, *subject.refs[:1]))


def by_words(context: Context, query: OneThing) -> Matches:
    if not query.subject.words:
        return Matches()
    found = search(context.index, search_for(context, query))
    kept = filter_by_words(context.index, query.subject.narrowing, found.candidates)
    ranked, chance, is_sure = ranking.rank_with_chance(replace(found, candidates=kept))
    if not ranked:
        return Matches()
    # The notes do not cite the question's ref, so whatever its words find is only a guess.
    is_sure, chance = (False, 0.0) if query.subject.refs else (is_sure, chance)
    doubts = [] if is_sure else [Doubt(Why.UNSURE_MATCH, (), chance)]
    return _with_ties(query, ranked, [*_lacking(context, query, ranked[0]), *doubts])


def as_picked(context: Context, query: OneThing, pick: Pick, own: Matches) -> Matches:
    """With a language model's entry first. It must still have the names that were asked for."""
    if not pick.entry:
        return Matches(own.ranked, (*own.doubts, Doubt(Why.UNSURE_MATCH))) if pick.is_sure else own
    taken = {each.stored.id for each in (pick.entry, *pick.entry.duplicates)}
    ranked = [pick.entry, *(each for each in own.ranked if each.stored.id not in taken)]
    doubts = [*_lacking(context, query, pick.entry), *Why.UNSURE_MATCH.when(not pick.is_sure)]
    return Matches(ranked[: ranking.MOST_RESULTS], doubts)


def wide_ranking(context: Context, query: OneThing, most: int) -> list[Candidate]:
    """Distinct changes, best first. The search is wider than an answer's, and keeps even unlikely ones."""
    found = search(context.index, replace(search_for(context, query), breadth=_WIDE))
    kept = filter_by_words(context.index, query.subject.narrowing, found.candidates)
    ranker = ranking.Weights.shipped(with_meaning=found.with_meaning).ranker
    return merge_duplicates(ranking.best_first(kept, ranker), most)


def unaccounted(context: Context, query: OneThing, text: str) -> Iterator[Doubt]:
    """What a yes or a no would pass over: a part of the question that the entry has no word of.

    A search forgives the asker's own wording. But a word that no notes have may be anything.
    """
    subject, held = query.subject, set(tokenizer.terms(text))
    for part in _beside_names(subject) if query.asks is Asks.WHETHER else ():
        concepts, frequencies = concepts_of(part, context.index.fts)
        words = [each for each in concepts if not each.is_identifier]
        lacking = [each for each in words if held.isdisjoint([*each.terms, *tokenizer.terms(each.word)])]
        if words and lacking == words and (subject.beside[1:] or subject.names or subject.refs):
            yield Doubt(Why.UNREAD, (part,))
        elif unknown := [each.word for each in lacking if not any(map(frequencies.get, each.terms))]:
            yield Doubt(Why.UNKNOWN_WORD, tuple(unknown), LIKELY_FROM)


def _beside_names(subject: Subject) -> list[str]:
    own = set(tokenizer.terms(" ".join(subject.names)))
    parts = ([w for w in part.split() if not own.issuperset(tokenizer.terms(w))] for part in subject.beside)
    return [" ".join(words) for words in parts if words]


def is_beside_the_point(entry: Entry, query: OneThing) -> bool:
    """That something was added is no answer to when it was removed. Nor is a fix to when it was added."""
    if query.asks in (Asks.MINIMUM, Asks.LAST):
        return True  # only a name's or a platform's history gives these
    if query.asks is Asks.REPLACEMENT and not any(may_be(kind, entry) for kind in ENDING_KINDS):
        return True
    if query.subject.form is Form.PLATFORM and not _announces_platform(entry, query):
        return True
    if entry.kind is Kind.DOCS:
        return not any(word.startswith("doc") for word in tokenizer.words(query.subject.words))
    if query.asks_introduction and _IMPROVES.match(entry.text) and not _IMPROVES.search(query.subject.words):
        return True  # what is improved was there before
    if query.asks_introduction and entry.kind is Kind.FIXED:
        return not may_be(Kind.ADDED, replace(entry, kind=Kind.CHANGED))
    if query.verb is Kind.DEPRECATED and query.asks is Asks.WHEN and says_removed(entry):
        return True
    if query.verb in ENDING_KINDS:
        return not _may_end(entry, query)
    return query.asks_introduction and entry.kind is Kind.REMOVED and says_removed(entry)


def _may_end(entry: Entry, query: OneThing) -> bool:
    """Whether it ends anything and, if it says plainly what, whether that has a word of the subject."""
    ended = [topic for kind in ENDING_KINDS for topic in endings(entry, kind)]
    asked = distinctive_terms(" ".join(tokenizer.words(query.subject.words)))
    # "Removed the fixed width in the web UI" does not end the web UI.
    is_place = any(asked <= set(tokenizer.terms(topic.place)) for topic in ended)
    if is_place or (ended and all(topic.is_about_a_name for topic in ended)):
        things = " ".join(f"{topic.thing} {' '.join(topic.owners)}" for topic in ended)
        return not asked or not asked.isdisjoint(tokenizer.terms(f"{entry.component or ''} {things}"))
    return bool(ended) or entry.kind in (*ENDING_KINDS, Kind.BREAKING) or bool(_ENDS.search(entry.text))


def search_for(context: Context, query: OneThing) -> Query:
    scope, subject = scope_of(context, query), query.subject
    # A name such as `tell()` is searched for even though it is a word of a question's frame too.
    lost = [name for name in subject.names if name.isalpha() and name not in subject.words]
    lost = [name for name in lost if name_key(name) not in context.directory.by_key]
    words = " ".join([subject.words, *lost, subject.narrowing]).strip()
    sentence = f"{subject.sentence} {subject.narrowing}".strip()
    first_named = scope.projects[0].id if query.projects else None
    return Query(words, scope, sentence, query.wanted, query.seen_in, first_named, context.preferred)


def _with_ties(query: OneThing, ranked: Sequence[Candidate], doubts: Sequence[Doubt]) -> Matches:
    leaders: dict[str, Candidate] = {}
    for candidate in (each for each in ranked if ranked[0].score - each.score < _TIE):
        leaders.setdefault(candidate.release.project, candidate)
    if len(leaders) == 1 or query.projects or any(each.why is Why.LACKS_NAME for each in doubts):
        return Matches(ranked, doubts)
    others = [each for each in ranked if leaders.get(each.release.project) is not each]
    return Matches([*leaders.values(), *others], (Doubt(Why.WHICH_PROJECT, tuple(leaders)),))


def _lacking(context: Context, query: OneThing, best: Candidate) -> Iterator[Doubt]:
    """The names that the right entry must have. A fix seldom names the exception that the fault raised."""
    words, is_fault = query.subject.words, query.wanted is Kind.FIXED
    names = (name for name in query.subject.names if name_key(name) not in context.directory.by_key)
    exact = [name for name in names if not (is_fault and name.endswith(("Error", "Exception")))]
    # In a long account, the names of the background are the asker's own.
    if len(words.split()) > _LONGEST_PLAIN and (beside := " ".join(query.subject.beside)):
        exact = [name for name in exact if name.replace("::", ".").rpartition(".")[2].strip("=") in beside]
    # In "is validator deprecated?" the one word is a name, and `get_validators` is another.
    if not exact and query.verb in ENDING_KINDS and len(distinctive_terms(words)) == 1:
        exact = [word for word in tokenizer.TOKEN.findall(words) if distinctive_terms(word)][:1]
    if missing := exact_match.missing_from(best, exact, words):
        # Who tells of a fault at length names things of their own, which the right entry may well lack.
        is_account = query.verb not in ENDING_KINDS and len(distinctive_terms(words)) > _LONGEST_PLAIN // 2
        is_account = is_account and not query.asks_introduction and query.asks is not Asks.ERROR
        yield Doubt(Why.LACKS_NAME, tuple(missing[:1]), LIKELY_FROM * is_account)


def _only_mentions(entry: Entry, refs: Sequence[str]) -> bool:
    cited = advisories_cited(entry).intersection(map(str.upper, refs))
    return bool(cited) and cited.isdisjoint(advisories_fixed(entry))


def _announces_platform(entry: Entry, query: OneThing) -> bool:
    """Many entries name a platform. One that we could not parse counts only if it opens by adding it."""
    key = platforms.key_of(query.subject.platform)
    is_named = any(each.platform == key for each in platforms.mentions(first_sentence(entry), [key]))
    return is_named and query.verb not in ENDING_KINDS and may_be(Kind.ADDED, entry)

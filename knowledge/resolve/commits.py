"""Finding one change by its words among the commits, where the notes omit it or word it differently."""

import math
from collections.abc import Sequence
from dataclasses import replace

import msgspec

from knowledge import versions
from knowledge.history.commit_message import is_revert_title
from knowledge.history.commit_search import Hit, Question, Scorer, search_commits
from knowledge.history.placement import Placement
from knowledge.history.stored_history import StoredHistory
from knowledge.history.tracing import trace
from knowledge.query import Asks, Form, OneThing
from knowledge.resolve.context import Context
from knowledge.statements.kinds import may_be
from knowledge.text import tokenizer
from knowledge.types import Kind, Origin, Quote

_SHOWN_WHEN_UNSURE = 3
_MOST_COMMITS = 5
# All in points of `Fit.score`, which runs from 0 to about 1.
_PLAUSIBLE = 0.08  # by words alone
_BESIDE_SURE = 0.4  # likewise, to be shown beside a sure answer from the notes
# By how much a change must fit better than the notes' first, second and third entry, to go before it. Less
# will do for a pull request that the notes omit, since nothing else can find that.
_LEADS = (0.2, 0.2, 0.2)
_LEADS_IF_OMITTED = (0.16, 0.05, 0.0)
_WEAK = 0.4  # a change that fits no better goes before none of them
_OVERRULES = 0.25  # by this much it casts doubt on a sure answer from the notes
_SURE = 0.64
_SURE_LEAD = 0.1
_SURE_COVERAGE = 0.7


class _Option(msgspec.Struct, frozen=True):
    quote: Quote
    score: float
    hit: Hit
    placement: Placement


class CommitMatches(msgspec.Struct, frozen=True):
    quotes: Sequence[Quote]  # the notes' entries and the commits, best first
    identified: Placement | None = None  # the change that is surely meant
    is_rival: bool = False  # a commit fits so well that the notes' best entry is in doubt
    undone: Placement | None = None  # the change that fits best, which no release ever had


def among_commits(
    context: Context,
    query: OneThing,
    histories: Sequence[StoredHistory],
    noted: Sequence[Quote],
    *,
    is_sure: bool,
) -> CommitMatches:
    """`noted` are the notes' best entries, and `is_sure` says whether the first of them would be claimed."""
    subject = query.subject
    if not (histories and subject.words):
        return CommitMatches(noted)
    words = f"{subject.words} {subject.narrowing}".strip()
    question = Question(context.index, words, subject.sentence, query.verb is Kind.FIXED)
    options = _options(search_commits(question, histories, _BESIDE_SURE if is_sure else _PLAUSIBLE), noted)
    # A change that no release ever had is not quoted, but a weaker match must not be claimed in its place.
    undone = next((o for o in options[:1] if not o.placement.change.present and o.score >= _SURE), None)
    options = [option for option in options if option.placement.change.present]
    scores = _scores(context, query, question, noted[:_SHOWN_WHEN_UNSURE]) if undone or options else []

    def stands_against(option: _Option) -> bool:
        return is_sure and (option.score < scores[0] + _OVERRULES or _is_among(option, noted[:1]))

    if undone and not (query.unknown_project or stands_against(undone)):
        distinct = {_key(each): each for each in (*(option.quote for option in options), *noted)}
        return CommitMatches(list(distinct.values()), is_rival=True, undone=undone.placement)
    if query.unknown_project:  # Transformer Engine's commits call a part of it JAX
        name = set(tokenizer.terms(query.unknown_project))
        options = [o for o in options if name <= set(tokenizer.terms(o.hit.commit.title))]
        options = [option for option in options if option.score >= _SURE]
    if not options:
        return CommitMatches(noted)
    best = options[0]
    if stands_against(best):
        return CommitMatches(_merged(noted, [math.inf, *scores[1:]], options))
    quotes = _merged(noted, scores, options)
    rivals = [score for quote, score in zip(noted, scores, strict=False) if not _is_among(best, [quote])]
    if not (is_sure or query.unknown_project) and _is_certain(query, options, rivals):
        others = [quote for quote in quotes if _key(quote) != _key(best.quote)]
        return CommitMatches([best.quote, *others], identified=best.placement)
    return CommitMatches(quotes, is_rival=is_sure or not noted or quotes[0] != noted[0])


def _options(hits: Sequence[Hit], found: Sequence[Quote]) -> list[_Option]:
    """One for each change: the notes' entry where there is one, and otherwise the commit's."""
    options: list[_Option] = []
    told: set[tuple[int, int | None]] = set()
    for hit in hits:
        history, commit = hit.history, hit.commit
        if len(options) == _MOST_COMMITS:
            break
        if (history.project.id, commit.number) in told:
            continue
        change = trace(history, [commit])
        told.update((history.project.id, n) for e in change.events for n in (e.commit.number, e.commit.merge))
        if not change.present and (options or is_revert_title(commit.title)):
            continue
        placement = Placement(history, change)
        quote = _highlighted(placement.described or _told_by(found, placement) or placement.quote, hit)
        if not any(option.quote.entry == quote.entry for option in options):
            options.append(_Option(quote, hit.fit.score, hit, placement))
    return options


def _told_by(found: Sequence[Quote], placement: Placement) -> Quote | None:
    """An entry of the same release that fits the same question and shares words is the same change."""
    firsts = {versions.identity(versions.final_of(tag.version)) for tag in placement.firsts}
    title = set(tokenizer.terms(placement.change.commit.title))
    for quote in found:
        release, shared = quote.release, title.intersection(tokenizer.terms(quote.entry.text[:500]))
        is_first = release.version and versions.identity(versions.final_of(release.version)) in firsts
        is_alike = len(shared) >= max(2, len(title) / 3)
        if release.project == placement.history.project.name and is_first and is_alike:
            return quote
    return None


def _highlighted(quote: Quote, hit: Hit) -> Quote:
    """An entry of the notes is shown with the commit's title, which is why it was found."""
    title = hit.commit.title if quote.entry.origin is Origin.NOTES else None
    return replace(quote, terms=hit.fit.matched, cited_title=title)


def _scores(context: Context, query: OneThing, question: Question, quotes: Sequence[Quote]) -> list[float]:
    """How well the notes' best entries fit, on the commits' scale."""
    if not quotes:
        return []
    index, directory = context.index, context.directory
    projects = [directory.find(name) for name in query.projects] or directory.projects
    texts = []
    for quote in quotes:
        form, _ = tokenizer.index_form(quote.entry.text, quote.entry.component)
        texts.append((quote.entry.text, " ".join([form, *tokenizer.terms(quote.cited_title or "")])))
    fits = Scorer(question, index.fts, projects, index.projects.directory().size).fits(texts)
    return [question.with_meaning(fit).score for fit in fits]


def _merged(
    quotes: Sequence[Quote], scores: Sequence[float], options: Sequence[_Option]
) -> tuple[Quote, ...]:
    """The notes' entries keep their order, and each option goes before the first that it clearly beats."""
    ranked = [((place, 1), quote) for place, quote in enumerate(quotes)]
    for option in options:
        is_omitted = option.quote.entry.origin is Origin.COMMIT and option.hit.commit.ref
        leads = _LEADS_IF_OMITTED if is_omitted else _LEADS
        # The notes' own ranking knows more than these scores do, so an entry counts as much as any below it.
        beaten = (at for at in range(len(scores)) if option.score > max(_WEAK, max(scores[at:]) + leads[at]))
        ranked.append(((next(beaten, len(scores)), 0), option.quote))
    own = {_key(quote): quote for quote in quotes}
    ranked.sort(key=lambda pair: pair[0])
    return tuple({_key(quote): own.get(_key(quote), quote) for _, quote in ranked}.values())


def _key(quote: Quote) -> tuple[str, str]:
    return quote.release.project, quote.entry.text


def _is_among(option: _Option, quotes: Sequence[Quote]) -> bool:
    refs = set(option.quote.entry.refs)
    return any(
        _key(quote) == _key(option.quote)
        or (quote.release.project == option.quote.release.project and refs & set(quote.entry.refs))
        for quote in quotes
    )


def _is_certain(query: OneThing, options: Sequence[_Option], rivals: Sequence[float]) -> bool:
    """A commit's title is written in haste, so it is claimed only if it says nearly all that was asked."""
    best, wanted = options[0], query.verb
    # That a version has a commit about a name does not show that the version has that name.
    if query.subject.form is not Form.DESCRIBED or query.asks not in (Asks.WHEN, Asks.WHETHER, Asks.REF):
        return False
    if (wanted and not may_be(wanted, best.quote.entry)) or best.hit.fit.features["is_aside"]:
        return False
    if len(query.subject.words.split()) < 2:  # many commits mention any one word
        return False
    if not wanted and query.at and best.quote.entry.kind not in (Kind.FIXED, Kind.ADDED):
        return False
    runner_up = max([*rivals, *(option.score for option in options[1:])], default=0)
    is_ahead = best.score >= max(_SURE, runner_up + _SURE_LEAD)
    return is_ahead and best.hit.fit.features["coverage"] >= _SURE_COVERAGE

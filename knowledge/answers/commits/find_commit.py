"""Finding one change by its words among the commits, where the notes omit it or word it differently."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from knowledge import versions
from knowledge.answers import messages
from knowledge.answers.commits.merged_change import MergedChange, history_remarks
from knowledge.answers.context import Context
from knowledge.classify import may_be
from knowledge.history.commit_message import is_revert_title
from knowledge.history.commit_search import Hit, Question, Scorer, search_commits
from knowledge.history.placement import Placement
from knowledge.history.stored_history import StoredHistory
from knowledge.history.tracing import trace
from knowledge.questions.intent import Asks, Intent, QuestionType
from knowledge.text import tokenizer
from knowledge.types import Answer, Kind, Origin, Quote, Verdict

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


@dataclass(frozen=True, slots=True)
class _Option:
    quote: Quote
    score: float
    hit: Hit
    placement: Placement


def with_commits(
    context: Context, intent: Intent, histories: Sequence[StoredHistory], notes: Answer
) -> Answer:
    is_sure = notes.verdict is Verdict.ANSWER
    if notes.choices and notes.quotes and not intent.projects and not is_sure:
        return notes  # it asks which project is meant
    subject = f"{intent.subject} {intent.filter_words}".strip()
    question = Question(context.index, subject, intent.sentence, intent.expected_kind is Kind.FIXED)
    hits = search_commits(question, histories, _BESIDE_SURE if is_sure else _PLAUSIBLE)
    options = _options(hits, notes.quotes)
    # A change that no release ever had is not quoted, but a weaker match must not be claimed in its place.
    undone = next((o for o in options[:1] if not o.placement.change.present and o.score >= _SURE), None)
    options = [option for option in options if option.placement.change.present]
    if undone and not intent.unknown_project:
        claimed = _scores(context, intent, question, notes.quotes[:is_sure])
        if not is_sure or (claimed and not _keeps_its_lead(intent, notes, claimed[0], undone)):
            return _reverted(context.question, intent, undone, options, notes)
    if intent.unknown_project:  # Transformer Engine's commits call a part of it JAX
        name = set(tokenizer.terms(intent.unknown_project))
        options = [
            o for o in options if o.score >= _SURE and name <= set(tokenizer.terms(o.hit.commit.title))
        ]
    if not options or (is_sure and not notes.quotes):
        return notes
    best, scores = options[0], _scores(context, intent, question, notes.quotes[:_SHOWN_WHEN_UNSURE])
    if scores and _keeps_its_lead(intent, notes, scores[0], best):
        return replace(notes, quotes=_merged(notes.quotes, [math.inf, *scores[1:]], options))
    quotes = _merged(notes.quotes, scores, options)
    rivals = [
        score for quote, score in zip(notes.quotes, scores, strict=False) if not _is_among(best, [quote])
    ]
    if not is_sure and not intent.unknown_project and _is_certain(intent, options, rivals):
        return _sure(context.question, intent, best, quotes)
    answer = _unsure(notes, quotes, histories)
    if quotes[0] == best.quote and (guess := _guess(intent, best)) and quotes[0] not in notes.quotes[:1]:
        return replace(answer, remarks=(guess, *answer.remarks))
    return answer


def _guess(intent: Intent, option: _Option) -> str | None:
    if not (tag := option.hit.history.tag(intent.user_version)) or intent.type is not QuestionType.SEARCH:
        return None
    has = "has" if option.placement.has(tag) else "does not have"
    return f"If the first is what you mean, {tag.version} {has} it"


def _keeps_its_lead(intent: Intent, notes: Answer, score: float, best: _Option) -> bool:
    """An answer about a name or a platform rests on more than a match of words, and so does a sure one."""
    if intent.type is not QuestionType.SEARCH and (
        notes.verdict is Verdict.ANSWER or notes.included is not None
    ):
        return True
    return notes.verdict is Verdict.ANSWER and (
        best.score < score + _OVERRULES or _is_among(best, notes.quotes[:1])
    )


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
        release = quote.release
        if release.project == placement.history.project.name and release.version:
            shared = title.intersection(tokenizer.terms(quote.entry.text[:500]))
            if versions.identity(versions.final_of(release.version)) in firsts and len(shared) >= max(
                2, len(title) / 3
            ):
                return quote
    return None


def _highlighted(quote: Quote, hit: Hit) -> Quote:
    """An entry of the notes is shown with the commit's title, which is why it was found."""
    title = hit.commit.title if quote.entry.origin is Origin.NOTES else None
    return replace(quote, matched=messages.spans(quote.entry.text, hit.fit.matched), cited_title=title)


def _scores(context: Context, intent: Intent, question: Question, quotes: Sequence[Quote]) -> list[float]:
    """How well the notes' best entries fit, on the commits' scale."""
    if not quotes:
        return []
    index, directory = context.index, context.directory
    projects = [directory.find(name) for name in intent.projects] or directory.projects
    texts = [
        (
            quote.entry.text,
            " ".join([tokenizer.index_form(quote.entry)[0], *tokenizer.terms(quote.cited_title or "")]),
        )
        for quote in quotes
    ]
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


def _is_certain(intent: Intent, options: Sequence[_Option], rivals: Sequence[float]) -> bool:
    """A commit's title is written in haste, so it is claimed only if it says nearly all that was asked."""
    best, wanted = options[0], intent.expected_kind
    # That a version has a commit about a name does not show that the version has that name.
    if intent.type is not QuestionType.SEARCH or intent.asks not in (Asks.WHEN, Asks.WHETHER):
        return False
    if (wanted and not may_be(wanted, best.quote.entry)) or best.hit.fit.features["is_aside"]:
        return False
    if len(intent.subject.split()) < 2:  # many commits mention any one word
        return False
    if not wanted and intent.user_version and best.quote.entry.kind not in (Kind.FIXED, Kind.ADDED):
        return False
    runner_up = max([*rivals, *(option.score for option in options[1:])], default=0)
    return (
        best.score >= max(_SURE, runner_up + _SURE_LEAD)
        and best.hit.fit.features["coverage"] >= _SURE_COVERAGE
    )


def _sure(question: str, intent: Intent, best: _Option, quotes: Sequence[Quote]) -> Answer:
    name = "the fix" if best.quote.entry.kind is Kind.FIXED else "that change"
    answer = MergedChange(best.placement, name).answer(question, intent)
    others = [quote for quote in quotes if _key(quote) != _key(best.quote)]
    commit = best.hit.commit
    return replace(answer, quotes=(best.quote, *others), subject=commit.ref or commit.short_hash)


def _reverted(
    question: str, intent: Intent, undone: _Option, others: Sequence[_Option], notes: Answer
) -> Answer:
    """Another change may since have done the same in other words, so this claims nothing."""
    commit = undone.hit.commit
    name = f"“{commit.title}” ({commit.ref or commit.short_hash})"
    fate = MergedChange(undone.placement, name).answer(question, replace(intent, user_version=None))
    quotes = tuple({_key(q): q for q in (*(option.quote for option in others), *notes.quotes)}.values())
    return Answer(
        question,
        Verdict.MAYBE,
        f"I am not certain. {fate.headline}" + (". These changes come next" if quotes else ""),
        quotes,
        featured=min(len(quotes), _SHOWN_WHEN_UNSURE),
        awaited=True,
    )


def _unsure(notes: Answer, quotes: tuple[Quote, ...], histories: Sequence[StoredHistory]) -> Answer:
    shown = quotes[:_SHOWN_WHEN_UNSURE]
    if notes.quotes and quotes[0] == notes.quotes[0]:
        answer = replace(notes, quotes=quotes, featured=max(notes.featured, len(shown)))
    else:
        closest = "These changes come closest" if quotes[1:] else "This change comes closest"
        releases = tuple(dict.fromkeys(quote.release for quote in shown))
        answer = Answer(
            notes.question,
            Verdict.MAYBE,
            f"I am not certain. {closest}",
            quotes,
            len(shown),
            releases=releases,
            awaited=True,
        )
    quoted = {quote.release.project for quote in shown if quote.entry.origin is Origin.COMMIT}
    limits = [
        remark
        for history in histories
        if history.project.name in quoted
        for remark in history_remarks(history)
    ]
    return replace(answer, remarks=tuple(dict.fromkeys([*answer.remarks, *limits])))

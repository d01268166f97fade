"""Answering about one name from the code at each tag. The notes are heard too, and say what replaces it."""

from dataclasses import dataclass, replace

from knowledge.answers import names
from knowledge.code.snapshot import Snapshot
from knowledge.code.stored_code import code_of
from knowledge.evidence.code import CodeTrack, track_of
from knowledge.evidence.notes.names import telling
from knowledge.findings import Basis, Doubt, Finding, Why
from knowledge.judge import Decision, decide
from knowledge.query import LATEST, Asks, Form, OneThing, Query, Span
from knowledge.resolve.context import Context
from knowledge.resolve.projects import possible_projects
from knowledge.resolve.versions import asked_version
from knowledge.search.pipeline import candidates_from
from knowledge.search.quotes import quote
from knowledge.text.code_names import find_names, parse
from knowledge.types import Kind, Quote
from knowledge.versions import final_of, identity
from knowledge.wording import code as words
from knowledge.wording.reply import Reply

_MOST_PROJECTS = 12  # that are looked in, when the question names none


def knows(context: Context, query: Query) -> bool:
    return isinstance(query, OneThing) and _track(context, query) is not None


def answer(context: Context, query: OneThing) -> Reply | None:
    """None if the question is not about one name as a whole, or no code knows of that name."""
    if not (track := _track(context, query)):
        return None
    subject = replace(query.subject, names=(str(track.name),), words=str(track.name), beside=())
    query = replace(query, subject=subject, projects=query.projects or (track.code.project.name,))
    noted = None if subject.detail else names.answer(context, query)
    own = _Question(context, query, track, noted).answer()
    if not own:
        return noted
    if noted and noted.decision.is_sure:
        if own.decision.is_sure:
            return _with_notes(query, track, own, noted)
        # The notes only infer that a name stays, which is too little where the code does not show it.
        if not (own.decision.doubt(Why.SPLIT) or (track.wholes and noted.decision.holds)):
            return noted
    if subject.detail:
        return own
    story = names.answer(context, replace(query, asks=Asks.REPLACEMENT, verb=None, at=None))
    if story and story.decision.is_sure:
        return words.with_notes(own, story, agrees=True, notes_lead=False)
    return own


def _with_notes(query: OneThing, track: CodeTrack, own: Reply, noted: Reply) -> Reply:
    if own.decision.holds is not None:
        agrees = is_same = own.decision.holds is noted.decision.holds or (
            query.verb is Kind.DEPRECATED and noted.decision.holds is None
        )
    else:  # the notes may tell of it under a pre-release
        ours, theirs = (each.releases[0].version or "" if each.releases else "" for each in (own, noted))
        agrees, is_same = identity(ours) == identity(final_of(theirs)), ours == theirs
    # A word may be in the source long before it means anything.
    return words.with_notes(
        own, noted, agrees=agrees, notes_lead=is_same or not (track.wholes or own.decision.holds is False)
    )


def _track(context: Context, query: OneThing) -> CodeTrack | None:
    spellings = [name for name in map(parse, _spellings(query)) if name and not name.is_one_use]
    projects = possible_projects(context, query, Span()) if spellings else []
    codes = (code_of(context.index, each) for each in projects if not projects[_MOST_PROJECTS:])
    tracks = [track for code in codes if code and code.tags and (track := track_of(code, spellings))]
    tracks = [each for each in tracks if each.was_ever_there or (query.projects and not query.subject.beside)]
    return tracks[0] if len(tracks) == 1 else None


def _spellings(query: OneThing) -> tuple[str, ...]:
    subject = query.subject
    if subject.refs or query.is_about_fault or query.verb is Kind.FIXED or query.asks is Asks.REF:
        return ()
    if subject.form is not Form.NAME or not subject.names:
        return ()
    if subject.names == subject.in_code[:1]:  # a follow-up may have put another name in its place
        return subject.in_code
    others = telling([word for word in subject.words.split() if word.strip("`?,.()") not in subject.names[0]])
    return subject.names[:1] if query.asks is Asks.ERROR or not (others or subject.names[1:]) else ()


@dataclass(frozen=True, slots=True)
class _Question:
    context: Context
    query: OneThing
    track: CodeTrack
    noted: Reply | None

    def answer(self) -> Reply | None:
        query, code = self.query, self.track.code
        if query.at or query.asks is Asks.WHETHER:
            asked = asked_version(query, code.history.timeline, LATEST)
            tags = [code.at(each) for each in asked.each] if asked else []
            if asked and tags and all(tags):
                return self._at(asked.label, list(filter(None, tags)))
            return None
        if not self.track.was_ever_there:
            return None
        if query.verb is Kind.DEPRECATED and query.asks is not Asks.ERROR:
            return self._deprecation()
        has_ended = not self.track.at(code.tags[-1]).has
        if query.asks is Asks.ERROR:  # it is missing where the asker is: too new for it, or too old
            return self._turn(is_removal=has_ended)
        if query.asks is Asks.LAST or query.verb is Kind.REMOVED:
            return (
                self._turn(is_removal=True) if has_ended else self._at(code.tags[-1].version, code.tags[-1:])
            )
        return self._turn(is_removal=False) if query.verb is Kind.ADDED else None

    def _at(self, label: str, tags: list[Snapshot]) -> Reply | None:
        query, track = self.query, self.track
        evidence: list[Finding | Doubt] = [track.finding(tag) for tag in tags]
        seen = [track.at(tag) for tag in tags]
        evidence += [Doubt(Why.AMBIGUOUS)] * track.is_lost_in_part(tags[-1])
        if any(each.has is None for each in seen):
            unread = tuple(f"{path} at {tag.version}" for tag in tags for path in tag.unread)
            evidence.append(Doubt(Why.CODE_UNREAD, unread) if unread else Doubt(Why.CODE_DYNAMIC, ("it",)))
        if query.asks is Asks.REPLACEMENT or (
            query.verb is Kind.DEPRECATED and seen[-1].has and not seen[-1].is_deprecated
        ):
            return None  # there are more ways to deprecate than the code is read for
        if query.subject.detail and seen[-1].has:
            told = {words.detail_of(query, track, each) for each in seen}
            if None in told:
                return None
            evidence += [Doubt(Why.WHICH_VERSION)] * (len(told) > 1)
        if self.noted and self.noted.decision.is_sure:
            evidence += [
                each for each in self.noted.decision.grounds if each.version in {t.version for t in tags}
            ]
        turn = None if query.subject.detail else track.turn_near(tags[-1])
        return words.at_version(
            self._decide(*evidence), query, track, label, tags[-1], self._entries(turn) if turn else ()
        )

    def _turn(self, *, is_removal: bool) -> Reply | None:
        track, tags = self.track, self.track.code.tags
        having = [at for at, tag in enumerate(tags) if track.at(tag).has]
        if not having:
            return None
        at = having[-1] + 1 if is_removal else having[0]
        if not at:
            return (
                None
                if self.query.asks is Asks.ERROR
                else words.oldest(self._decide(Finding(Basis.HINTED)), track)
            )
        lacking = tags[at] if is_removal else tags[at - 1]
        doubts = [Doubt(Why.CODE_DYNAMIC, ("it",))] * (track.at(lacking).has is None)
        # Who sees an error for a name that came long ago, and stayed, has met something else.
        doubts += [Doubt(Why.WHICH_VERSION)] * (
            self.query.asks is Asks.ERROR and not is_removal and not self.noted
        )
        decision = self._decide(Finding(Basis.RECORDED), *doubts, *self._between(tags[at - 1], tags[at]))
        return words.turn(decision, self.query, track, tags[at - 1], tags[at], self._entries(tags[at]))

    def _deprecation(self) -> Reply | None:
        """The notes know best: a warning may come later than the deprecation, or move."""
        tags = self.track.code.tags
        at = next((at for at, tag in enumerate(tags) if self.track.at(tag).is_deprecated), None)
        if not at or (self.noted and self.noted.decision.is_sure):
            return None
        decision = self._decide(Finding(Basis.RECORDED), *self._between(tags[at - 1], tags[at]))
        return words.deprecation(decision, self.track, tags[at], self._entries(tags[at]))

    def _between(self, before: Snapshot, after: Snapshot) -> list[Doubt]:
        """It may have happened in a tag that was not read."""
        history = self.track.code.history
        every = [
            tag.version
            for tag in history.tags
            if history.is_stable(tag) or tag.version in (before.version, after.version)
        ]
        skipped = every[every.index(before.version) + 1 : every.index(after.version)]
        return [Doubt(Why.CODE_UNREAD, tuple(skipped))] if skipped else []

    def _entries(self, tag: Snapshot) -> list[Quote]:
        """Those of a release's notes that name it."""
        code, index, last = self.track.code, self.context.index, self.track.name.last
        parts = [each.id for each in code.history.timeline.contained_in(code.release(tag))]
        naming = [
            each
            for each in index.catalog.entries_of(parts)
            if last in each.entry.text
            and any(m.name and m.name.last == last for m in find_names(each.entry.text))
        ]
        return list(map(quote, candidates_from(index, naming[:2])))

    def _decide(self, *evidence: Finding | Doubt) -> Decision:
        return decide(self.query, *evidence)

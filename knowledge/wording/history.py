"""The words for what the git history says of one change: its first releases, and whether a version has it."""

from collections.abc import Sequence

import msgspec

from knowledge import versions
from knowledge.evidence import git
from knowledge.findings import Why
from knowledge.history.commit_entries import entry_of
from knowledge.history.placement import Placement
from knowledge.history.records import BRANCH, Commit, Tag
from knowledge.history.stored_history import StoredHistory
from knowledge.history.tracing import Event, Route
from knowledge.judge import Decision
from knowledge.query import Asks, OneThing
from knowledge.questions.refs import is_hash
from knowledge.resolve.commits import CommitMatches
from knowledge.resolve.versions import Meant
from knowledge.text.english import day, raised, series
from knowledge.types import Origin, Quote, Sequel
from knowledge.wording import changes, doubts, phrases
from knowledge.wording.reply import Reply


def ambiguous_hash(decision: Decision, history: StoredHistory, ref: str) -> Reply:
    return Reply(decision, f"Several commits of {history.project.name} start with {ref}: give a longer hash")


def unknown_hash(decision: Decision, histories: Sequence[StoredHistory], ref: str) -> Reply:
    headline = f"I find no commit {ref[:12]} in the history of {series(e.project.name for e in histories)}"
    why = "A squash or a rebase changes a commit's hash. Try the number of its pull request"
    return Reply(decision, headline, remarks=[why], awaited=True)


def unknown_ref(histories: Sequence[StoredHistory], ref: str) -> list[str]:
    """Says that the history was consulted too, or that it could not be."""
    if is_hash(ref):
        return ["I hold no git history to look a commit up in. A sync reads that of each repository"]
    why = "it may be open, closed without a commit, or merged by a rebase, which leaves no number"
    names = series(history.project.name for history in histories)
    return [f"No commit of {names} names it: {why}"] if histories and ref[0] in "#!" else []


def among_rivals(decision: Decision, histories: Sequence[StoredHistory], commits: CommitMatches) -> Reply:
    """Another change may since have redone one that was undone, so nothing is claimed of either."""
    headline, shown = "", commits.quotes[: phrases.SHOWN_WHEN_UNSURE]
    if commits.undone:
        commit = commits.undone.change.commit
        name = f"“{commit.title}” ({commit.ref or commit.short_hash})"
        headline = f"I am not certain. {MergedChange(commits.undone, name).whereabouts()}"
    quoted = {each.release.project for each in shown if each.entry.origin is Origin.COMMIT}
    limits = (doubt for each in histories if each.project.name in quoted for doubt in git.limits(each))
    return changes.closest(decision, commits.quotes, headline, list(map(doubts.alone, limits)))


class MergedChange(msgspec.Struct, frozen=True):
    placement: Placement
    name: str  # as it reads within a sentence: "#12", "commit 1a2b3c4", "the fix for #12"

    def reply(
        self,
        decision: Decision,
        query: OneThing,
        asked: Meant | None,
        *,
        quotes: Sequence[Quote] = (),
        earlier: Sequence[Placement] = (),
        related: "MergedChange | None" = None,
        sequels: Sequence[Sequel] = (),
    ) -> Reply:
        """`quotes` are what a search found, if it was by words. `earlier` changes closed the same issue."""
        placement, history, commit = self.placement, self.placement.history, self.placement.change.commit
        headline, remarks = self.whereabouts(), [*self._remarks(), *map(doubts.alone, git.limits(history))]
        is_placed = not placement.doubts() and bool(placement.firsts or history.tags)
        is_dated = is_placed and not placement.undoings
        lines = [related.whereabouts()] if related else []
        if query.asks is Asks.REF:
            lines.insert(0, headline)
            headline = f"It was {self._called(commit)}"
        elif asked:
            standing = git.standing(placement, asked.each[-1]) if asked.each else git.Standing(None)
            headline = self._for_version(decision, query, asked, standing)
            is_first = bool(standing.has_it) and placement.firsts[:1] == [standing.tag]
            is_dated = is_first and not placement.undoings
            is_told = is_dated or standing.unclear or (standing.revert and not placement.firsts)
            if not (is_told or decision.doubt(Why.CONFLICT)):
                lines.insert(0, raised(self._whereabouts("it", says_how=not standing.has_it)))
            if standing.tag and standing.has_it is False and placement.firsts and not standing.revert:
                remarks.insert(0, f"No commit in {standing.tag.version} is marked as a backport of it")
        if closed := phrases.versions_of(each.release for each in earlier):
            remarks.insert(0, f"An earlier change, in {closed}, also closed it")
        releases = list(map(history.release, placement.firsts))
        return Reply(
            decision,
            headline,
            quotes or [each.described or each.quote for each in (placement, *earlier)],
            featured=1,
            releases=releases or [placement.release] * (placement.is_waiting and is_placed),
            dateline=placement.release.when if is_dated else None,
            lines=lines,
            remarks=remarks,
            sequels=list(map(self._sequel, placement.undoings)) or sequels,
            subject=(commit.ref or commit.short_hash) if quotes else "",
            project=history.project.name,
            awaited=placement.is_waiting or not placement.firsts,
        )

    def whereabouts(self) -> str:
        return raised(self._whereabouts(self.name))

    def _for_version(self, decision: Decision, query: OneThing, asked: Meant, standing: git.Standing) -> str:
        placement, name, tag = self.placement, self.name, standing.tag
        label = tag.version if tag and not asked.each[1:] else asked.label
        title = f"{placement.history.project.name} {label}"
        if decision.doubt(Why.CONFLICT):
            return f"{title} has only some of the fixes for {name.removeprefix('the fix for ')}"
        if decision.doubt(Why.SPLIT):
            return phrases.unsettled(decision, title, "has", name)
        if not tag and standing.has_it is None:
            return f"I know no tag for {title}, so I cannot tell if it has {name}"
        fact = f"{title} does not have {name}"
        if not tag:
            fact += ": it came out before that was merged"
        elif standing.has_it:
            fact = f"{title} has {name}{self._how(tag)}"
            fact += ", though some of its commits were reverted" * bool(placement.change.partly & tag.place)
        elif standing.revert:
            fact += f": it was reverted by {self._called(standing.revert)}"
            if standing.again:
                fact += f", but it has {self._called(standing.again)}, which closed the same issue"
        elif standing.unclear:
            fact = f"{title} may not have {name}: {self._called(standing.unclear)} may have reverted it"
        elif standing.has_it is None:
            fact = f"{title} has only some of the commits of {name}"
        elif not placement.change.present & BRANCH and any(_is_after(tag, e) for e in placement.firsts[:1]):
            fact += ", though it was made on a release branch, and may have been redone in other words"
        # To "is 2.6 affected?", having the fix means no. Lacking it is no yes: the fault may be newer.
        if query.is_about_fault and not standing.has_it:
            return fact
        return phrases.yes_or_no(decision, query, fact, is_inverted=query.is_about_fault)

    def _whereabouts(self, name: str, *, says_how: bool = True) -> str:
        placement, project = self.placement, self.placement.history.project.name
        doubts, title = phrases.versions_of(placement.doubts()), placement.release.title
        if placement.firsts and doubts:
            return f"{name} is in {title}, and may be in {doubts}, for which I find no tag"
        if placement.firsts:
            how = self._how(placement.firsts[0]) if says_how else ""
            return f"{name} was first released in {title}{how}{self._fate()}"
        if not placement.is_waiting:
            by = f" by {self._called(revert.commit)}" if (revert := placement.change.revert(~0)) else ""
            return f"{name} was merged in {project}, but reverted{by} before any release had it"
        if doubts or not placement.history.tags:
            gap = f"no tag shows whether {doubts} has it" if doubts else "the repository has no release tags"
            return f"{name} was merged in {project} on {day(placement.merged)}, but {gap}"
        return f"{name} is merged in {project}, but not released yet"

    def _how(self, tag: Tag) -> str:
        """Empty where the tag simply descends from the change."""
        if not (landing := self.placement.change.landing(tag.place)):
            return ", according to its notes"
        commit, called, own = landing.commit, self._called(landing.commit), self.placement.change.commit
        if landing.route is Route.ITSELF:
            return ""
        if landing.route is Route.RELAND:
            return f", re-landed by {called} after a revert"
        if landing.route is Route.ORIGINAL or (commit.on_branch and not own.on_branch):
            return f", through the original, {called}"
        if called not in (self._called(own), f"commit {commit.short_hash}"):
            return f", through the backport {called}"
        basis = ", going by its title" if landing.route is Route.SAME_TITLE else ""
        return f", as the cherry-pick {commit.short_hash}{basis}"

    def _fate(self) -> str:
        """A revert that came after the first release, and the re-land after that."""
        placement = self.placement
        first = placement.firsts[0]
        later = [event for event in placement.undoings if not event.commit.places & first.place]
        revert = next((e for e in later if e.undoes and _is_after(placement.first_with(e), first)), None)
        if not revert:
            return ""
        reland = next((event for event in later[later.index(revert) :] if not event.undoes), None)
        back = f", and back {self._where(reland)}" if reland else ""
        return f", but reverted {self._where(revert)}{back}"

    def _sequel(self, event: Event) -> Sequel:
        history = self.placement.history
        quote = Quote(history.release(self.placement.first_with(event)), entry_of(history, event.commit))
        return Sequel(f"{'Reverted' if event.undoes else 'Back'} {self._where(event)}", quote)

    def _where(self, event: Event) -> str:
        tag = self.placement.first_with(event)
        return f"in {tag.version}" if tag else "on the main branch"

    def _remarks(self) -> list[str]:
        placement, history = self.placement, self.placement.history
        remarks = [f"Also in {tag.version}{self._how(tag)}" for tag in placement.firsts[1:]]
        if unclear := placement.unclear_revert(~0):
            remarks.append(f"{self._called(unclear)} may revert some or all of it: “{unclear.title}”")
        if placement.firsts and placement.is_waiting:
            remarks.append(f"{placement.firsts[0].version} is a pre-release, and no final release has it yet")
        elif placement.release.id:
            remarks += phrases.release_remarks(placement.release, history.timeline)
        if placement.firsts and not placement.is_waiting and (lacking := self._higher_without()):
            remarks.append(f"Not in {phrases.versions_of(map(history.release, lacking))}")
        return remarks

    def _higher_without(self) -> list[Tag]:
        """Releases that anyone would expect to have it, being higher than the first."""
        placement, tags = self.placement, self.placement.history.tags
        higher = [tag for tag in tags[tags.index(placement.firsts[0]) :] if placement.history.is_stable(tag)]
        return [tag for tag in higher if not placement.has(tag) and not placement.change.revert(tag.place)]

    def _called(self, commit: Commit) -> str:
        merges = self.placement.history.commits([commit.merge] if commit.merge else [])
        return next(filter(None, (each.ref for each in (*merges, commit))), f"commit {commit.short_hash}")


def _is_after(tag: Tag | None, other: Tag) -> bool:
    return not tag or versions.sort_key(tag.version) > versions.sort_key(other.version)

"""Answering "does 2.4 work with torch 2.1?" and "the newest that does" from the manifest at each tag."""

from packaging.utils import canonicalize_name

from knowledge import versions
from knowledge.answers import platforms
from knowledge.code.requirements import Requirement
from knowledge.code.snapshot import Snapshot
from knowledge.code.stored_code import StoredCode, code_of
from knowledge.dependencies.types import PackageRelease
from knowledge.evidence.package_index import Listing, supports
from knowledge.findings import Basis, Doubt, Finding, Rule, Why
from knowledge.judge import decide
from knowledge.lifecycle.support_history import SupportHistory
from knowledge.query import LATEST, Asks, Form, OneThing, Span
from knowledge.resolve.context import Context
from knowledge.resolve.projects import possible_projects
from knowledge.resolve.versions import asked_version
from knowledge.statements.platforms import PlatformEvent
from knowledge.text.platforms import key_of, names_of, plain_version
from knowledge.types import Kind
from knowledge.wording import code as words
from knowledge.wording.reply import Reply


def answer(context: Context, query: OneThing) -> Reply | None:
    """None if no manifest names the platform, which leaves it to the notes and the package index."""
    subject = query.subject
    is_of_platform = (
        subject.form is Form.PLATFORM and subject.platform and not (subject.refs or query.is_about_fault)
    )
    projects = possible_projects(context, query, Span()) if is_of_platform else []
    if len(projects) != 1 or not (code := code_of(context.index, projects[0])) or not code.tags:
        return None
    platform = key_of(subject.platform)
    if platforms._other_words(query, code.project, platform) or (
        platform == "python" and Listing.of(context, code.project)
    ):
        return None  # what was published has the last word on Python
    if not any(_needed(tag, platform) for tag in reversed(code.tags)):
        return None
    noted = platforms.answer(context, query)
    own = _answer(query, code, platform, noted)
    if own and own.decision.is_sure and noted and noted.decision.is_sure:
        agrees = _agrees(context, query, code, own, noted)
        return words.with_notes(
            own, noted, agrees=agrees, notes_lead=agrees and own.decision.holds is not None
        )
    return noted if noted and (noted.decision.is_sure or not own) else own


def _agrees(context: Context, query: OneThing, code: StoredCode, own: Reply, noted: Reply) -> bool:
    if query.subject.platform_version and query.asks is not Asks.MINIMUM:
        holds = own.decision.holds
        return own.releases[:1] == noted.releases[:1] if holds is None else holds is noted.decision.holds
    version, platform = own.releases[0].version or "", key_of(query.subject.platform)
    step = SupportHistory.of(context.index, code.project, platform).minimum(version).step
    needed = (tag := code.at(version)) and _needed(tag, platform)
    if not (step and needed and step.version):
        return True
    is_floor = needed.floor[:2] == versions.line_of(step.version)
    return not needed.allows(step.version) if step.event is PlatformEvent.DROPPED else is_floor


def _answer(query: OneThing, code: StoredCode, platform: str, noted: Reply | None) -> Reply | None:
    asked, meant = (
        plain_version(query.subject.platform_version),
        asked_version(query, code.history.timeline, LATEST),
    )
    if (
        asked
        and not query.at
        and (query.asks is Asks.LAST or (query.asks, query.verb) == (Asks.WHEN, Kind.REMOVED))
    ):
        return _last(query, code, platform, asked)
    tags = list(filter(None, map(code.at, meant.each))) if meant else []
    needed = [each for tag in tags if (each := _needed(tag, platform))]
    if (
        not (meant and needed)
        or len(needed) < len(meant.each)
        or not (query.at or query.asks in (Asks.WHETHER, Asks.MINIMUM))
    ):
        return None
    if query.asks is Asks.MINIMUM or not asked:
        if len({each.specifier for each in needed}) > 1 or not needed[0].specifier:
            return None
        return words.needs(decide(query, Finding(Basis.RECORDED)), code, meant.label, tags[-1], needed[-1])
    findings = [_finding(code, tag, each, asked) for tag, each in zip(tags, needed, strict=True)]
    findings += noted.decision.grounds if noted and noted.decision.is_sure else ()
    return words.works(decide(query, *findings), query, code, meant.label, tags[-1], needed[-1])


def _last(query: OneThing, code: StoredCode, platform: str, asked: str) -> Reply | None:
    for tag, after in reversed(list(zip(code.tags, [*code.tags[1:], None], strict=True))):
        if not (needed := _needed(tag, platform)):
            return None
        if (finding := _finding(code, tag, needed, asked)).holds is not False:
            later = [each for each in code.history.tags[::-1] if code.history.is_stable(each)]
            later = later[: next((at for at, each in enumerate(later) if each.version == tag.version), 0)]
            unread = tuple(each.version for each in later if not code.at(each.version))
            decision = decide(
                query,
                Finding(finding.basis, rule=finding.rule),
                *[Doubt(Why.CODE_UNREAD, unread)] * bool(unread),
            )
            return words.last_for(
                decision,
                query,
                code,
                (tag, needed),
                (after, _needed(after, platform) or needed) if after else None,
            )
    return None


def _needed(tag: Snapshot, platform: str) -> Requirement | None:
    names = {platform, canonicalize_name(platform), *map(str.lower, names_of(platform))}
    return next((each for name, each in tag.requirements.items() if name.lower() in names), None)


def _finding(code: StoredCode, tag: Snapshot, needed: Requirement, asked: str) -> Finding:
    """A requirement seldom has an upper end, so it allows versions that nobody could have tried."""
    if not (is_allowed := needed.allows(asked)):
        return Finding.of(tag.version, is_allowed, Basis.RECORDED)
    if ".".join(asked.split(".")[:2]) in needed.tested:
        return Finding(Basis.STATED, True, tag.version)
    if needed.name == "python":
        listed = PackageRelease(tag.version, code.release(tag).date, requires_python=needed.specifier)
        return supports(listed, tag.version, asked)
    is_open = (
        needed.allows("9999") and versions.numbers(asked)[0] > needed.floor[0] and needed.role != "runtime"
    )
    return Finding(Basis.HINTED if is_open else Basis.INFERRED, True, tag.version, Rule.INSTALLS)

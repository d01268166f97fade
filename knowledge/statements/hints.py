"""Words too weak to file an entry under a kind, and strong enough to forbid saying that there is none."""

import re

from knowledge import versions
from knowledge.statements.kinds import NOT_SHIPPED, is_chore, is_marked, is_of_builds, kinds_of, may_break
from knowledge.statements.platforms import platform_statements
from knowledge.text.lazy_regex import lazy_regex
from knowledge.types import Entry, Kind, Release

_LONGEST_READ = 1500
_MIGRATION = lazy_regex(r"migrat|upgrad(?:ing|e (?:guide|notes))", re.IGNORECASE)  # in a heading
_GUIDE = lazy_regex(
    r"(?i)\b(?:upgrad(?:e|ing)|migrati(?:on|ng))(?:[ -](?:guide|notes)|[\w.-]*\.(?:md|rst))\b"
)
_SECRETS = r"(?:credential|secret|password|api.key|sensitive|private\ (?:data|key))"
_TYPES = r"(?:array|list|tuple|dict|hash|set|str|string|bytes|buffer|int|integer|float|bool|boolean|object)"
_INSTEAD = r"\ .{0,100}\b(?:instead\ of|rather\ than)"
# What the user has to do from now on, to get what they had.
_OBLIGES = r"""must\ now | now\ (?:must|needs?\ to|ha(?:s|ve)\ to|requires?\b|required|mandatory)
    | (?:must|needs?\ to|ha(?:s|ve)\ to)\ (?:now\ )?be\ (?:\w+ly\ )?(?:passed|set|given|specified|enabled)
    | (?:you|users|callers)(?:'ll)?\ (?:(?:will|may|might|now)\ )*(?:must|need\ to|have\ to)
    | (?<!we\ )(?:may|might|will)\ (?:now\ |also\ )?(?:need|have)\ to
    | (?:you|users)\ (?:may|might)\ want\ to\b.{0,100}\b(?:previously|used\ to|instead)
    | now\ (?:an?\ )?opt.in | (?:made?|makes|becomes?)\ (?:\S+\ ){1,4}(?:opt.in|mandatory)
    | to\ opt.(?:out|back) | now\ defaults? | ^defaults?\ to | default\ (?:\S+\ ){0,4}(?:is\ now|changed)"""
# As a verb these open a sentence or follow "now". Elsewhere "limit" and "cap" are mostly nouns.
_DOES = r"(?:^|(?<=[.:;\]]\ )|(?:now|always|strictly)\ (?:be\ )?)"
# What was accepted may not be from now on.
_NARROWS = rf"""{_DOES}(?:cap(?:ped)?|(?:limit|restrict|reject|disallow|forbid)(?:ed)?|(?:enforc|refus)ed?)s?
        \ (?!(?:is|are|was|of|for)\ ) | new\ (?:\w+\ )?limits?\b
    | (?:accept|allow|permit|treat|recogni[sz]e)(?:s|ing)?\ only | only\ (?:accept|allow|permit)s?\b"""
# These are read under any heading. A fix that "no longer accepts" something may break whoever sent it.
_STRONG_HINTS = {
    Kind.BREAKING: rf"""no\ longer\ (?:be\ )?(?:accept|allow|permit|support) | now\ (?:limited|restricted)\ to
        | {_OBLIGES} | {_NARROWS} | (?:potential|possib|technical|slight)\w*\ breaking
        | (?:return|emit|yield)\w*{_INSTEAD}\ (?:as\ )?(?:an?\ )?`?{_TYPES}s?\b
        | (?:old|previous|former|prior|different)\ behaviou?r | change\ (?:in|of)\ behaviou?r
        | behaviou?r(?:al)?\ (?:(?:is|was|has|has\ been)\ )?(?:change|revert)""",
    Kind.SECURITY: rf"""vulnerab | attack | exploit | malicious | untrusted | crafted | cve\b | cwe-\d | ghsa
        | (?<!dependency\ )injection | (?:path|directory).traversal | denial.of.service | redos\b | xss | csrf
        | ssrf | xxe\b | smuggl | spoof | hijack | poison | forge(?:d|ry) | tamper | insecure | harden
        | security\ (?:fix|issue|release|patch|advisor|reason|risk|update) | (?:improve|for)\w*\ security
        | disclos | (?:catastrophic|exponential|regex|avoid|prevent)\w*\b.{{0,60}}\bbacktrack
        | backtracking\b.{{0,60}}\b(?:protect|regex|regular\ expr|pattern)
        | (?:code|command)\ execution | arbitrary\ (?:code|command|file) | prototype.pollution | __proto__
        | privilege\ escalation | (?:unauthori[sz]ed|unauthenticated)\ (?:access|user) | constant.time\ compar
        | bypass\w*\b.{{0,60}}\b(?:auth|check|validat|verif|permission|restrict|protect|limit|sandbox)
        | (?:auth|check|validat|verif|permission|restrict|protect|limit|sandbox|(?:allow|deny).?list)
          .{{0,60}}\bbypass
        | (?:unbounded|uncontrolled|unlimited|excessive)\ (?:\w+\ )?(?:memory|alloc|recursion|growth|cpu)
        | (?:memory|resource|stack|cpu)\ exhaustion | (?:buffer|heap)\ over(?:flow|run|.?read)
        | out.of.bounds\ (?:read|write|memory) | use.after.free | double.free | memory\ corruption
        | (?:authorization|cookie)`?\ header | strip\w*\b.{{0,120}}\bredirect | symlinks?\b.{{0,80}}\boutside
        | (?:leak|expos|redact|mask|saniti[sz])\w*\ (?:\S+\ ){{0,3}}{_SECRETS}
        | {_SECRETS}\w*\ (?:\S+\ ){{0,4}}(?:leak|exposed|logged|redacted|in\ (?:the\ )?logs)""",
    Kind.REMOVED: r"(?:^|(?<=\.\ ))remove[sd]?\ `[\w.]+`\.",  # a sentence that says only that
    Kind.DEPRECATED: r"deprecat",
    Kind.KNOWN_ISSUE: r"known\ (?:issue|bug|problem|limit)",
    Kind.PERFORMANCE: r"perf\b | performance | faster | speed | optimi[sz] | slow",
}
# These count under a vague heading only. A fix "no longer crashes" and a feature has a "default".
_WEAK_HINTS = {
    Kind.BREAKING: rf"""no\ longer | any\ ?more | now\ (?:require|raise|throw|return|fail|reject|must)
        | (?:by|the|new)\ default | defaults?\ (?:to|value|is|of|for) | renam | minimum | required\b
        | incompatib | (?<!\bno\ )(?<!\bnon.)breaking\b | behaviou?r | disallow | forbid | stricter
        | cannot\ be | do(?:n't|\ not)\ (?:allow|accept|support) | opt.(?:in|out)\b
        | {_DOES}(?:(?:ignor|validat|requir)e[sd]?|(?:bound|block|tighten)(?:s|ed)?|deny)\ (?=\S)
        | (?:is|are|be)\ (?:capped|limited|restricted|rejected|refused|enforced|ignored)
        | (?:add|introduc|impos|lower|reduc)\w*\ (?:\S+\ ){{0,4}}(?:limit|cap|maximum)s?\b
        | (?:return|emit|yield|raise|throw|ma[kd]e|become)\w*{_INSTEAD}""",
    Kind.REMOVED: r"remov(?:ed?|es|al)\b | drop(?:ped|s)?\b | delet(?:ed?|es)\b | no\ longer",
    Kind.ADDED: r"add(?:ed|s)?\b | new\b | introduc | can\ now | support\ for",
    Kind.FIXED: r"fix | bug | regression | crash",
}


def reads_like(kind: Kind, entry: Entry, release: Release) -> bool:
    """Whether an entry that is not of this kind might be all the same."""
    own = kinds_of(entry, release)
    if any(each in own for each in (kind, *NOT_SHIPPED, Kind.DOCS)):
        return False
    if kind is Kind.SECURITY and entry.is_no_flaw:
        return False
    if kind is Kind.SECURITY and is_marked(entry, kind) and is_of_builds(entry):
        return True  # a workflow may be what the project ships
    if is_chore(entry) and not platform_statements(entry):  # who stops testing a platform may be dropping it
        return False
    if kind is Kind.BREAKING:
        # rich 14.0.0 is a major version for two changes that it files under "Changed".
        is_title = entry.is_highlight and len(entry.text.split()) <= 3  # Rails' "Solid Cable."
        is_major_change = own[0] is Kind.CHANGED and not is_title and is_new_major(release.version or "")
        is_of_migrating = names_upgrade_guide(entry) or any(map(_MIGRATION.search, entry.headings))
        if is_major_change or may_break(entry) or is_of_migrating:
            return True
    # A security fix mostly works by refusing what was allowed.
    is_vague = own[0] in (Kind.CHANGED, Kind.OTHER) or (kind, own[0]) == (Kind.BREAKING, Kind.SECURITY)
    hints = filter(None, (_STRONG_HINTS.get(kind), is_vague and _WEAK_HINTS.get(kind)))
    return any(re.search(rf"(?ix)\b(?:{words})", entry.text[:_LONGEST_READ]) for words in hints)


def names_upgrade_guide(entry: Entry) -> bool:
    """What breaks may be told there and nowhere else, as in Sidekiq's "See `docs/7.0-Upgrade.md`"."""
    return bool(_GUIDE.search(entry.text, 0, _LONGEST_READ))


def is_new_major(version: str) -> bool:
    """3.0.0 is, but not a year's first release such as 2031.0."""
    major, *rest = versions.numbers(version) or (0,)
    return 0 < major < 1000 and bool(rest) and not any(rest)

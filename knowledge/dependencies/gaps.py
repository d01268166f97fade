"""The words for what was not checked of an app."""

from collections.abc import Sequence

from knowledge.dependencies.types import AppGap, Ecosystem, GapReason
from knowledge.text.english import counted

_SBOM = ". Put an SBOM beside it, in CycloneDX's or SPDX's JSON, as bom.json"
_WORDS = {
    GapReason.UNSUPPORTED: "{where} was not read: relbot cannot read that kind of file{sbom}",
    GapReason.UNREADABLE: "{where} could not be read. Track it by itself to see why",
    GapReason.NO_LOCK: "{where} has no lock file that lists its indirect packages, so they were not checked",
    GapReason.STALE_LOCK: "{where} requires {packages} that its lock file lacks. Lock it again",
    GapReason.SKIPPED: "{where} was not read, being a submodule or a hidden folder. Track it as an app",
    GapReason.UNKNOWN_TYPE: "{where} lists {packages} of no type that relbot can ask OSV about",
    GapReason.UNNAMED: "{where} installs something that it does not name, which was not checked",
    GapReason.LIMIT: "{where}{others} not read, being past the limits for one app. Track the parts as apps",
    GapReason.OWN_REGISTRY: "{packages} from {where} went unchecked, as the company's own{remedy}",
    GapReason.NOT_REREAD: "An earlier relbot read its files, and may have missed some. Run `relbot sync`",
}


def describe(gap: AppGap) -> str:
    """Without a closing full stop."""
    listed = gap.where if "${" not in gap.where else f"'{gap.where}'"  # braces mean something to YAML
    mirror = f". If that only mirrors the public registry, put `mirrors: [{listed}]` in relbot.yaml"
    return _WORDS[gap.reason].format(
        where=gap.where,
        others=f" and {gap.count - 1:,} more were" if gap.count > 1 else " was",
        packages=counted(gap.count, "package"),
        sbom=_SBOM * (bool(gap.ecosystems) and Ecosystem.OTHER not in gap.ecosystems),
        remedy="" if gap.where.isalpha() and gap.where.isupper() else mirror,  # a variable, such as GOPRIVATE
    )


def describe_all(gaps: Sequence[AppGap], most: int = 10) -> list[str]:
    """A line for each. Past `most`, the files are only counted."""
    own = [gap for gap in gaps if gap.reason is GapReason.OWN_REGISTRY]
    files = [gap for gap in gaps if gap.reason is not GapReason.OWN_REGISTRY]
    more = f"And {len(files) - most:,} more that were not read whole: `relbot status --json` lists them"
    return [*map(describe, files[:most]), *([more] if files[most:] else []), *map(describe, own)]

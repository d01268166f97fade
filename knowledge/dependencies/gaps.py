"""The words for what was not checked of an app."""

from knowledge.dependencies.types import AppGap, GapReason

_WORDS = {
    GapReason.UNSUPPORTED: "{where} was not read: relbot cannot read that kind of file",
    GapReason.UNREADABLE: "{where} could not be read. Track it by itself to see why",
    GapReason.NO_LOCK: "{where} has no lock file that lists its indirect packages, so they were not checked",
    GapReason.RIVAL_LOCK: "{where} was not read, as another lock file is beside it. Delete the one not in use",
    GapReason.UNNAMED: "{where} installs something that it does not name, which was not checked",
    GapReason.LIMIT: "{where}{others} not read, being past the limits for one app. Track the parts as apps",
    GapReason.OWN_REGISTRY: "{packages} from {where} went unchecked, as the company's own{remedy}",
    GapReason.NOT_REREAD: "An earlier relbot read its files, and may have missed some. Run `relbot sync`",
}


def describe(gap: AppGap) -> str:
    """Without a closing full stop."""
    mirror = f". If that only mirrors the public registry, put `mirrors: [{gap.where}]` in relbot.yaml"
    return _WORDS[gap.reason].format(
        where=gap.where,
        others=f" and {gap.count - 1:,} more were" if gap.count > 1 else " was",
        packages=f"{gap.count:,} package{'s' * (gap.count != 1)}",
        remedy=mirror if "://" in gap.where else "",
    )

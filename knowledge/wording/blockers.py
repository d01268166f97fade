"""The words for "can we upgrade?"."""

from knowledge.evidence.blockers import Need


def clause(need: Need) -> str:
    """ "needs Python 3.10 or later, and we are on 3.9.18 (.python-version)"."""
    ours = f"we are on {need.found}" if need.found else "I do not know which we have"
    return f"needs {need.name} {need.wanted}, and {ours}" + f" ({need.where})" * bool(need.where)

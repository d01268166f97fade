"""Reading a release's Requires-Python, such as ">=3.9" or ">=2.7, !=3.0.*, <4"."""

import re
from functools import lru_cache

# Any of these may be where an app runs.
_PLATFORMS = [
    {"sys_platform": name, "platform_system": system, "os_name": kind, "platform_machine": machine}
    | {"implementation_name": "cpython", "platform_python_implementation": "CPython"}
    for name, system, kind, machines in (
        ("linux", "Linux", "posix", ("x86_64", "aarch64")),
        ("darwin", "Darwin", "posix", ("x86_64", "arm64")),
        ("win32", "Windows", "nt", ("AMD64",)),
    )
    for machine in machines
]


@lru_cache(maxsize=1024)
def allows(requirement: str | None, python: str) -> bool | None:
    """Whether an installer on that Python takes the release. None if it does not say, or cannot be read."""
    if not requirement or not re.fullmatch(r"\d{1,2}(\.\d{1,3}){0,2}", python):
        return None
    from packaging.specifiers import InvalidSpecifier, SpecifierSet  # slow, and every question comes by here

    # A line's own pre-releases do not count: "<3.12.0a1" is a way to shut out 3.12.
    ours = f"=={python}" if python.count(".") == 2 else f">={python},=={python}.*"
    try:
        return not (SpecifierSet(requirement) & ours).is_unsatisfiable()
    except InvalidSpecifier:
        return None


@lru_cache(maxsize=1024)
def is_installed(marker: str | None, python: str) -> bool | None:
    """Whether a pin with this marker is installed on that Python. None if that depends on something else."""
    if not marker:
        return True
    from packaging.markers import Marker

    environments = [
        {**platform, "python_full_version": full, "python_version": full.rpartition(".")[0]}
        | {"implementation_version": full}
        for full in _meant(python)
        for platform in _PLATFORMS
    ]
    try:
        outcomes = set(map(Marker(marker).evaluate, environments))
    except (ValueError, KeyError, RecursionError):
        return None
    return outcomes.pop() if len(outcomes) == 1 and not re.search(r"\bextra\b", marker) else None


def _meant(python: str) -> list[str]:
    """ "3.8" stands for any of its patch releases, so the first and a late one are tried."""
    minors = [python] if "." in python else [f"{python}.{minor}" for minor in range(30)]
    return [python] if python.count(".") == 2 else [f"{each}.{patch}" for each in minors for patch in (0, 99)]


def in_words(requirement: str) -> str:
    """ "3.9 or later" for ">=3.9". One that says more is given as it is."""
    simple = re.fullmatch(
        r"\s*>=\s*([\d.]+)\s*", re.sub(r"<\s*4(?:\.0)*\s*,|,\s*<\s*4(?:\.0)*\s*$", "", requirement)
    )
    return f"{simple[1]} or later" if simple else " ".join(requirement.split())

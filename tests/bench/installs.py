"""How often a Python that Requires-Python allows is one that the release itself lists as supported.

    python -m tests.bench.installs REPOSITORY...

The labels are the classifiers at each stable tag. A project may work on a Python that it has not listed yet,
so the shares are lower bounds.
"""

import datetime as dt
import re
import subprocess
import sys
from collections import Counter

import msgspec

from knowledge.code.manifests import read_manifest
from knowledge.evidence.requirements import Declared
from knowledge.findings import Basis


def git(repository, *arguments):
    return subprocess.run(["git", "-C", repository, *arguments], capture_output=True, text=True).stdout


def labelled_tags(repository):
    for line in git(repository, "tag", "--format=%(creatordate:short) %(refname:short)").splitlines():
        date, tag = line.split()
        names = ("pyproject.toml", "setup.cfg", "setup.py") if re.fullmatch(r"v?[\d.]+", tag) else ()
        read = (
            each for name in names for each in read_manifest(name, git(repository, "show", f"{tag}:{name}"))
        )
        if needed := next((e for e in read if e.name == "python" and e.specifier and e.tested), None):
            yield dt.date.fromisoformat(date), needed


def main(*repositories):
    allowed, listed, sizes = Counter(), Counter(), Counter()
    for repository in repositories:
        for date, needed in labelled_tags(repository):
            sizes[repository] += 1
            unlabelled = Declared("", date, msgspec.structs.replace(needed, tested=()))
            for minor in range(5, 17):
                if (finding := unlabelled.finding(f"3.{minor}")).holds:
                    group = "claimed" if finding.basis is Basis.INFERRED else "only hinted"
                    if dt.date(2010 + minor, 10, 1) <= date < dt.date(2011 + minor, 10, 1):
                        group += ", in the year before that Python came out"
                    allowed[group] += 1
                    listed[group] += f"3.{minor}" in needed.tested
    print(f"{sizes.total()} tags of {len(sizes)} projects")
    for group, count in sorted(allowed.items()):
        print(f"{group}: {listed[group]} of {count} are listed")


if __name__ == "__main__":
    main(*sys.argv[1:])

"""Tracks an app with 100 direct and 2,000 total packages, through an interruption and a spent rate limit.

    python -m tests.bench.tracking

Times are ratios within the run. The index, OSV and the forge are local, and share the processor with relbot.
"""

import contextlib
import itertools
import os
import tempfile
import time
from pathlib import Path

from knowledge import Forge, KnowledgeBase, Sources, Tracker, Verdict
from tests.fakes.forge import GITHUB_TOKEN, LocalForge
from tests.fakes.osv import LocalOsv
from tests.fakes.package_indexes import LocalPythonIndex

DIRECT, TOTAL, RELEASES = 100, 2000, 20
NAMES = ["".join(each) for each in itertools.product(*[("ka", "lo", "mu", "ne", "pi", "ro", "tu")] * 4)][
    :TOTAL
]


def publish(forge, index, osv, folder):
    for name in NAMES[:DIRECT]:
        repo, sections = forge.repo(f"acme/{name}"), []
        for minor in range(RELEASES):
            day = f"2024-01-{minor + 1:02}"
            index.publish(name, f"1.{minor}.0", date=day, python=">=3.9", links={"Source": repo.url})
            repo.tag(f"v1.{minor}.0", day)
            fixes = "".join(
                f"- Fixed the {part}{minor} of the {name}wheel.\n" for part in ("rim", "hub", "axle", "tyre")
            )
            sections.insert(
                0, f"## 1.{minor}.0 - {day}\n### Removed\n- Removed `spoke_{minor}`.\n### Fixed\n{fixes}"
            )
        repo.files["CHANGELOG.md"] = "\n".join(sections)
    for number, name in enumerate(NAMES[::50]):
        osv.advise(f"GHSA-{number:04}", name, fixed="1.5.0")
    lines = [f"{name}==1.0.0" + f"  # via {NAMES[0]}" * (place >= DIRECT) for place, name in enumerate(NAMES)]
    (folder / "requirements.txt").write_text("\n".join(lines))


class Watcher:
    """Notes when each step is reported, asks about each project as it arrives, and then presses Ctrl-C."""

    def __init__(self, kb, interrupt_at):
        self.kb, self.interrupt_at, self.times, self.answered = kb, interrupt_at, [], {}

    def __call__(self, step):
        self.times.append(time.monotonic())
        for name in followed(self.kb) - self.answered.keys():
            answer = self.kb.ask(f"do we have the hub7 fix in {name}?")
            self.answered[name] = (answer.verdict, answer.included) == (Verdict.ANSWER, False)
        if len(self.answered) >= self.interrupt_at:
            raise KeyboardInterrupt


def followed(kb):
    return {project.name for project in kb.projects() if not project.restated}


def timed(job):
    start = time.monotonic()
    job()
    return time.monotonic() - start


def main(folder, forge, index, osv, kb, now):
    publish(forge, index, osv, folder)
    forges = [Forge("github", forge.github_url, GITHUB_TOKEN)]
    settings = {"PIP_INDEX_URL": index.simple_url, "PIP_CONFIG_FILE": os.devnull, "OSV_API_URL": osv.url}
    tracker = Tracker(
        kb, Sources(kb, forges, clock=lambda: now[0]), forges, settings | {"EOL_API_URL": "off"}
    )
    watcher, start = Watcher(kb, interrupt_at=30), time.monotonic()
    with contextlib.suppress(KeyboardInterrupt):
        tracker.track(str(folder), name="bakery", progress=watcher)
    silence = max(later - earlier for earlier, later in itertools.pairwise([start, *watcher.times]))
    batches = sum(each.path.endswith("batch") for each in osv.requests)
    print(f"OSV: {len(osv.requests)} requests for {TOTAL:,} packages, {batches} of them batches")
    print(f"Interrupted with {len(followed(kb))} projects; {sum(watcher.answered.values())} had answered")

    forge.limits[True] = forge.used[True] + 150
    spent = timed(lambda: tracker.track(str(folder), name="bakery"))
    print(f"Rate limit spent with {len(followed(kb))} projects")
    forge.limits[True], now[0] = 5000, now[0] + 3601
    rest = timed(tracker.sync)
    whole = watcher.times[-1] - start + spent + rest
    print(f"An hour later: {len(followed(kb))} projects, and {len(forge.requests)} forge requests in all")
    print(f"Alerts: {[len(alert.findings) for alert in kb.dependencies().alerts(0)]} findings")
    print(f"Longest silence between reports of progress: {silence / whole:.1%} of the whole ({whole:.0f} s)")

    for server in (forge, index, osv):
        server.take_requests()
    print(f"An unchanged sync of the app: {timed(tracker.sync) / whole:.1%} of the whole", end="; ")
    print(f"requests: {len(index.requests)} index, {len(osv.requests)} OSV, {len(forge.requests)} forge")
    for question in (
        "what should we upgrade first?",
        "are we vulnerable?",
        f"do we have the hub7 fix in {NAMES[5]}?",
    ):
        print(f"{question} {timed(lambda question=question: kb.ask(question)) / whole:.2%} of the whole")


if __name__ == "__main__":
    clock = [time.time()]
    with (
        tempfile.TemporaryDirectory() as scratch,
        LocalForge(lambda: clock[0]) as forge,
        LocalPythonIndex() as index,
        LocalOsv() as osv,
        KnowledgeBase(Path(scratch, "relbot.db"), semantic=False) as kb,
    ):
        main(Path(scratch), forge, index, osv, kb, clock)

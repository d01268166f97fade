"""Reviews 100 changes between two lock files of 2,000 packages, with the notes already held.

    python -m tests.bench.diff

It should take at most twice as long as `track --dry-run` on both files plus 100 answers. Each is run as a
command. The index, OSV and the forge are local, and share the processor with relbot.
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.bench.tracking import DIRECT, NAMES, publish
from tests.fakes.forge import LocalForge
from tests.fakes.osv import LocalOsv
from tests.fakes.package_indexes import LocalPythonIndex

ROUNDS = 3
RELBOT = Path(sys.executable).with_name("relbot")


def main(folder, forge, index, osv):
    old, new = folder / "old", folder / "new"
    old.mkdir()
    new.mkdir()
    publish(forge, index, osv, old)
    (new / "requirements.txt").write_text(
        (old / "requirements.txt").read_text().replace("==1.0.0", "==1.10.0", DIRECT)
    )
    environment = {
        **{name: value for name, value in os.environ.items() if name.startswith(("PATH", "PYTHON"))},
        "RELBOT_HOME": str(folder / "home"),
        "RELBOT_SEMANTIC": "off",
        "PIP_INDEX_URL": index.simple_url,
        "PIP_CONFIG_FILE": os.devnull,
        "OSV_API_URL": osv.url,
        "EOL_API_URL": "off",
        **forge.environment(token=True),
    }

    def timed(*arguments, given=""):
        start = time.monotonic()
        done = subprocess.run(
            [RELBOT, *arguments], input=given, env=environment, capture_output=True, text=True, check=True
        )
        return time.monotonic() - start, done.stdout

    timed("track", old)
    questions = "".join(f"what breaks in {name} from 1.0.0 to 1.10.0?\n" for name in NAMES[:DIRECT])
    ratios = []
    for _ in range(ROUNDS):
        for server in (forge, index, osv):
            server.take_requests()
        reading = sum(timed("track", "--dry-run", each)[0] for each in (old, new))
        asking, answers = timed("ask", "--json", "-", given=questions)
        spent, printed = timed("diff", "--json", old, new)
        counts = [each["breaking"] for each in json.loads(printed)["changes"]]
        assert counts == [len(json.loads(each)["entries"]) for each in answers.splitlines()] == [10] * DIRECT
        ratios.append(spent / (reading + asking))
        print(f"diff {spent:.1f} s; dry runs {reading:.1f} s; answers {asking:.1f} s; ratio {ratios[-1]:.2f}")
    print(f"Requests: {len(index.requests)} index, {len(osv.requests)} OSV, {len(forge.requests)} forge")
    print(f"Median ratio: {statistics.median(ratios):.2f}, of at most 2")


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as scratch,
        LocalForge() as forge,
        LocalPythonIndex() as index,
        LocalOsv() as osv,
    ):
        main(Path(scratch), forge, index, osv)

"""How often real metadata leads to the right repository.

    python -m tests.bench.package_homes [-v]

The METADATA of each package in this environment is served from a local index, and relbot looks each one up.
The right repositories are listed below, model-labelled. Packages that are not listed are only counted.
"""

import re
import sys
import tempfile
from importlib.metadata import distributions
from pathlib import Path

from packaging.utils import canonicalize_name

from knowledge import Forge, KnowledgeBase, Sources
from knowledge.dependencies.types import Ecosystem, Package
from knowledge.tracker.index_settings import IndexSettings
from knowledge.tracker.lookups import look_up
from knowledge.tracker.run import running
from tests.fakes.package_indexes import LocalPythonIndex

# A package with its repository's name is given as the repository alone.
RIGHT = """
    snowballstem/pystemmer yaml/pyyaml pygments/pygments rapidfuzz/RapidFuzz agronholm/anyio
    mypyc/ast_serialize certifi=certifi/python-certifi pallets/click click-contrib/click-default-group
    pytest-dev/execnet kurtmckee/feedparser python-syndication/feedparser-sgmllib
    filelock=tox-dev/py-filelock google/flatbuffers fsspec=fsspec/filesystem_spec python-hyper/h11
    hf-xet=huggingface/xet-core encode/httpcore httpcore2=pydantic/httpx2 encode/httpx pydantic/httpx2
    huggingface/huggingface_hub HypothesisWorks/hypothesis kjd/idna pytest-dev/iniconfig mypyc/librt
    executablebooks/markdown-it-py executablebooks/mdurl python/mypy python/mypy_extensions numpy/numpy
    microsoft/onnxruntime package-url/packageurl-python pypa/packaging pathspec=cpburnz/python-pathspec
    pypa/pip tox-dev/platformdirs pytest-dev/pluggy protocolbuffers/protobuf pytest-dev/pytest
    pytest-dev/pytest-xdist python-dateutil=dateutil/dateutil Textualize/rich astral-sh/ruff
    rushter/selectolax pypa/setuptools slack-bolt=slackapi/bolt-python slack-sdk=slackapi/python-slack-sdk
    sortedcontainers=grantjenks/python-sortedcontainers simonw/sqlite-fts4 simonw/sqlite-utils
    tabulate=astanin/python-tabulate huggingface/tokenizers tqdm/tqdm sethmlarson/truststore
    types-pyyaml=python/typeshed types-waitress=python/typeshed python/typing_extensions python/tzdata
    Pylons/waitress websocket-client/websocket-client python-websockets/websockets
"""
_NAMES_A_REPOSITORY = re.compile(
    r"^(?:Project-URL|Home-page|Download-URL): .*git(?:hub|lab)\.com/(?!sponsors)", re.I | re.M
)


def main():
    pairs = (each.rpartition("=") for each in RIGHT.split())
    right = {
        canonicalize_name(name or repository.partition("/")[2]): repository for name, _, repository in pairs
    }
    installed = {canonicalize_name(each.name): each for each in distributions() if each.name != "relbot"}
    with tempfile.TemporaryDirectory() as folder, LocalPythonIndex() as index:
        for name, each in installed.items():
            index.publish(
                name, each.version, metadata=each.read_text("METADATA") or each.read_text("PKG-INFO")
            )
        with KnowledgeBase(Path(folder, "relbot.db"), semantic=False) as kb:
            sources = Sources(kb, [Forge("github", index.url)])
            table, packages = (
                kb.dependencies().tables.packages,
                [Package(Ecosystem.PYPI, name) for name in installed],
            )
            settings = IndexSettings({"PIP_INDEX_URL": index.simple_url, "PIP_CONFIG_FILE": "/dev/null"})
            with running(sources, settings, None) as run:
                look_up(run, packages)
            found = {
                each.name: (table.search_state(each).repository or "").partition(".com/")[2]
                for each in packages
            }
    naming = {
        name
        for name, each in installed.items()
        if _NAMES_A_REPOSITORY.search(each.read_text("METADATA") or "")
    }
    correct = {name for name in right.keys() & found.keys() if found[name].lower() == right[name].lower()}
    labelled, others = naming & right.keys(), (right.keys() & found.keys()) - naming
    print(
        f"{len(installed)} packages; {len(naming)} name a repository, of which {len(labelled)} are labelled"
    )
    print(f"right: {len(correct & labelled)} of {len(labelled)}")
    wrong = sum(bool(found[name]) for name in others - correct)
    print(f"of the {len(others)} that name none: {len(correct & others)} right, {wrong} wrong")
    for name in sorted(installed.keys() - correct) if "-v" in sys.argv else ():
        print(f"  {name}: {found[name] or 'none'}, and not {right.get(name, 'labelled')}")


if __name__ == "__main__":
    main()

"""Real repositories' layouts, from the shared data."""

import json
import lzma

import pytest

from knowledge.versions import identity
from tests.sources.conftest import Checkout


@pytest.mark.parametrize("name", ["h5py", "tornado", "vite"])
def test_a_real_checkout_is_read_whole(name, shared, tmp_path, sources, kb):
    truths = json.loads((shared / "layouts/truth.json").read_text())
    truth = next(each for each in truths if each["name"] == name)
    checkout = Checkout(tmp_path / name)
    stream = lzma.decompress((shared / f"layouts/{name}.fi.xz").read_bytes())
    checkout.git("fast-import", "--quiet", stdin=stream)
    checkout.git("reset", "--hard")
    sources.add(checkout.url, defer_history=True)
    held = {identity(each.version) for each in kb.releases(name) if each.version and kb.contents(each.id)}
    assert [version for version in truth["versions"] if identity(version) not in held] == []
    assert kb.latest(name).version in truth["latest"]

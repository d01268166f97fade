import pytest

from tests.bench import faults

pytestmark = pytest.mark.slow


def test_each_release_is_announced_once_through_faults_and_kills(tmp_path):
    report = faults.run(tmp_path, releases=10, channels=3, hurried=True)
    assert report["exactly once"] == 30
    assert report["messages sent twice"] == report["unexpected"] == report["refused by Slack"] == 0
    assert report["faults"]["kill -9 in mid-post"] and report["faults"]["kill -9 at random"]

import shutil

import pytest

from knowledge import KnowledgeBase
from tests.fakes.slack_fixtures import bot, clock, slack  # noqa: F401
from tests.properties.history import LAST_DAY, History
from tests.properties.world import SEEDS, Faults, World


@pytest.fixture(scope="session", params=SEEDS)
def stored_world(request, tmp_path_factory, empty_database):
    folder = tmp_path_factory.mktemp("world")
    with KnowledgeBase(shutil.copy(empty_database, folder), semantic=False, today=lambda: LAST_DAY) as kb:
        world = World(request.param, History(request.param), kb)
        world.ingest(folder)
        yield world


@pytest.fixture
def world(stored_world):
    """With its own run of chance, so that a test asks the same questions when it is run alone."""
    return World(stored_world.seed, stored_world.history, stored_world.kb)


@pytest.fixture
def faults():
    return Faults()

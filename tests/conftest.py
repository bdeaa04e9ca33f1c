import gc

import pytest
from hypothesis import settings

from bot.games.euchre.search import advice
from storage.database import open_database
from tests.catalogues.pseudo import pseudo as pseudo

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_collection_finish():
    # Looking through every import and test for garbage, again and again, is wasted.
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture
async def database(tmp_path):
    async with open_database(tmp_path / "club.db") as opened:
        yield opened


@pytest.fixture
def short_search(monkeypatch):
    monkeypatch.setattr(advice, "BUDGET", 32)

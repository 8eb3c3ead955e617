import pytest
from django.contrib.contenttypes.models import ContentType

from battles.games import SYSTEMS, game_named
from battles.tables.live import add_missing_stock_units


@pytest.fixture
def stocked(db):
    # A game's content type is made on first use, and rolled back with the test that used it.
    ContentType.objects.clear_cache()
    add_missing_stock_units()


@pytest.fixture(params=SYSTEMS)
def game(request, stocked):
    return game_named(request.param)


@pytest.fixture
def colonization(stocked):
    return game_named("colonization")

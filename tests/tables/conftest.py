import pytest

from battles.games import SYSTEMS, game_named


@pytest.fixture(params=SYSTEMS)
def game(request, stocked):
    return game_named(request.param)


@pytest.fixture
def colonization(stocked):
    return game_named("colonization")

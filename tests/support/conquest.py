"""Wars between two players, in which nothing happens unless a test makes it."""

import json

import numpy as np

from battles.games.musket import GAME
from battles.games.musket.conquest import companies, snapshot, turn
from battles.games.musket.conquest.economy.table import BUILDINGS
from battles.games.musket.conquest.options import WarOptions
from battles.games.musket.conquest.orders import give
from battles.games.musket.conquest.sites import sites_for
from battles.games.musket.conquest.theatre import gaps_from
from battles.games.musket.deployment.open_field import Post
from battles.games.musket.rules.deployment import FORWARD

WEST, EAST = 0, 1
MEADOW = (600, 690)  # on the usual map: level, clear of woods, and far from both villages


def new_war(seed=1, commanders=(None, None), rows=None, map_seed=1, **options):
    """`rows` are changes to the building table, by slug."""
    table = {
        slug: row.model_copy(update=(rows or {}).get(slug, {}))
        for slug, row in BUILDINGS.stock_units.items()
    }
    return turn.begin(
        WarOptions(seed=map_seed, **options), seed, GAME.stock_units, table, commanders
    )


def wait(war, seconds):
    return [event for _ in range(seconds) for event in turn.advance(war)]


def order(war, kind, side=WEST, **rest):
    assert give(war, side, {"kind": kind, **rest}) == []


def refusal(war, kind, side=WEST, **rest):
    """Also checks that it changed nothing."""
    before = snapshot.write_progress(war)
    [reason] = give(war, side, {"kind": kind, **rest})
    assert snapshot.write_progress(war) == before
    return reason


def site(war, what, side=WEST, near=None):
    """The nearest place where it may stand."""
    free = sites_for(war, side, war.table[what]).cells == 0
    gaps = gaps_from(war.theatre.terrain, near or home(war, side))
    row, column = divmod(int(np.where(free, gaps, np.inf).argmin()), free.shape[1])
    return {"x": column * 10 + 5, "y": row * 10 + 5}


def home(war, side=WEST):
    return tuple(war.theatre.homes[side][1:3])


def endow(war, side=WEST, **goods):
    war.realms[side].stores.update(goods)


def built(war, what, side=WEST, near=None):
    """Standing at once, and for nothing."""
    realm = war.realms[side]
    stores = dict(realm.stores)
    endow(war, side, wood=1e4, iron=1e4, gold=1e3)
    order(war, "build", side, what=what, **site(war, what, side, near))
    building = realm.buildings[-1]
    building.row, building.becoming, building.paid, realm.stores = what, "", {}, stores
    return building


def company(war, place, side=WEST, unit="line", men=100, guns=1, **fields):
    index = companies.raise_company(war, side, unit, men, Post(*place, FORWARD[side], 0), guns)
    for name, value in fields.items():
        war.body(index)[name] = value
    return war.body(index)


def reloaded(war):
    """Through text, with keys in another order, as a database may give them back."""
    parts = snapshot.write_beginning(war), snapshot.write_progress(war)
    return snapshot.resume(*json.loads(json.dumps(parts, sort_keys=True)))


def wait_for(war, condition, most=900):
    for _ in range(most):
        if condition():
            return
        turn.advance(war)
    raise AssertionError(f"It did not happen in {most} seconds.")

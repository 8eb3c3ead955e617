"""Whole fights on generated maps and in mazes, and the gallery's map battles."""

import random

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from battles.engine.drivers.play import Playing
from battles.games.musket import GAME
from battles.games.musket.ground import map_tables
from battles.games.musket.rules.events import Happening
from battles.games.musket.rules.map_grid import MOST_CLEARANCE
from battles.maps import model
from tests.support.battles import calculator_of, odds_of, side, stack
from tests.support.maps import drawn, terrain
from tests.support.musket import MapFight, at, on_map, unshakable

ON_MAPS = {e["slug"]: e["battle"] for e in GAME.examples if "map" in e["battle"]}
seeds = st.integers(0, 10_000)
styles = st.sampled_from(["riverlands", "highlands", "pass", "lowlands", "river-valley"])
recipes = st.builds(
    lambda style, seed: model.Recipe(style, "small", seed).document(), styles, seeds
)


def marsh(seed):
    """Ponds on a third of the cells, which leaves winding ways and islands."""
    dice = random.Random(seed)
    return drawn(paint=lambda x, y: "~" if dice.random() < 0.3 else ".")


maps = recipes | st.builds(marsh, seeds)


def dry_places(map, seed, count):
    dice, cells = random.Random(seed), np.argwhere(terrain(map).passable).tolist()
    corners = [(10 * column, 10 * row) for row, column in dice.sample(cells, count)]
    return [(x + dice.choice([0, 5, 9.9]), y + dice.choice([0, 5, 9.9])) for x, y in corners]


@settings(max_examples=30)
@given(maps, seeds, st.sampled_from(["orders", "easy", "standard", "hard"]))
def test_nobody_ever_stands_in_water_or_crosses_it(map, seed, commander):
    land, places = terrain(map), iter(dry_places(map, seed, 8))
    units = [("line", 3), ("lancers", 1), ("horse-artillery", 1), ("powder-wagon", 1)]
    armies = [
        side(*(at(stack(u, n, rounds=6), *next(places)) for u, n in units), commander=commander)
        for _ in range(2)
    ]
    playing = Playing(calculator_of(on_map(map, *armies, depot="both")).world, seed)
    bodies, track = np.asarray(playing.world.array)["bodies"][0][:12], []
    while not playing.finished:
        track.append(np.array([bodies["y"], bodies["x"]]))
        playing.skip(1)
    track = np.array(track)
    assert (track >= 0).all()
    for share in (0, 0.23, 0.51, 0.77):
        between = track[:-1] + share * (track[1:] - track[:-1])
        assert land.passable[tuple((between // 10).astype(int).transpose(1, 0, 2))].all()


@given(maps, seeds, st.sampled_from(["line", "light", "cavalry", "6-pounder"]), st.booleans())
def test_an_attack_reaches_any_enemy_that_can_be_reached(map, seed, unit, charges):
    start, goal = dry_places(map, seed, 2)
    assume(terrain(map).connected(start, goal))
    order = "charge" if charges and unit != "6-pounder" else "advance"
    attacker, defender = at(stack(unit, order=order), *start), at(unshakable(), *goal)
    fight = MapFight(map, attacker, defender, time_limit=3_600)
    while fight[1].shot_at < 0 and not fight[1].engaged and fight[1].men == 600:
        assert not fight.playing.finished
        fight.playing.skip(10)


@settings(max_examples=30)
@given(maps, seeds)
def test_a_body_goes_where_a_player_sends_it_by_a_short_way(map, seed):
    start, goal, far_off = dry_places(map, seed, 3)
    assume(way := terrain(map).route(start, goal))
    attacker = at(stack("cavalry", stats={"nerve": 10_000}), *start)
    defender = at(unshakable("6-pounder"), *far_off)
    fight = MapFight(map, attacker, defender, players=[0], time_limit=3_600)
    fight.order("move", 0, x=goal[0], y=goal[1])
    walked, here = 0, np.array(start)
    while np.hypot(*(here - goal)) > 0.5 and not fight.logged(Happening.CONTACT):
        assert not fight.run(1).playing.finished
        walked += np.hypot(*(here - (here := np.array([fight[0].x, fight[0].y]))))
    assert walked <= 1.35 * np.hypot(*np.diff(way, axis=0).T).sum() + 80


def test_the_gallery_has_a_crossing_a_ridge_a_village_and_a_pass():
    styles = {battle["map"]["style"] for battle in ON_MAPS.values()}
    assert styles >= {"river-valley", "hills", "lowlands", "pass"}


@pytest.mark.parametrize("battle", ON_MAPS.values(), ids=ON_MAPS)
def test_the_gallerys_map_battles_are_decided_and_open(battle):
    outcome = odds_of(battle, 300)["outcome"]
    assert outcome["draw"] <= 0.1
    assert 0.2 < outcome["attacker"] < 0.8


@given(maps, seeds)
def test_clearances_count_a_kings_moves_to_water(map, seed):
    land, dice = terrain(map), random.Random(seed)
    clearances, wet = map_tables(land.map).grid[0]["clearances"], np.argwhere(~land.passable)
    for _ in range(20):
        place = tuple(dice.randrange(length) for length in land.shape)
        assert clearances[place] == np.abs(wet - place).max(axis=1).min(initial=MOST_CLEARANCE)

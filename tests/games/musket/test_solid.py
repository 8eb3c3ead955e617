"""Bodies that take up ground (MUS-140 to MUS-146)."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from battles.engine.drivers.record import record_fight
from battles.games.musket import GAME
from battles.games.musket.frames import COLUMNS, FrameReader
from battles.games.musket.rules.events import Happening
from battles.games.musket.rules.state import Form, Hindrance, Task
from battles.games.musket.rules.tasks import order_move
from battles.maps import model
from tests.support.battles import calculator_of, document, odds_of, side, stack
from tests.support.conquest import MEADOW, company, new_war, reloaded, wait
from tests.support.footprints import corners, overlaps
from tests.support.maps import crossing, drawn, line, terrain
from tests.support.musket import Fight, MapFight, at, mute, unshakable

RIVER = line("river", (400, -20), (400, 620), width=40)
BRIDGED = drawn(lines=[RIVER], crossings=[crossing("bridge", 400, 300)])
UNITS = ["line", "light", "landwehr", "cavalry", "cuirassiers", "6-pounder", "horse-artillery"]
seeds = st.integers(0, 10_000)
maps = st.builds(
    lambda style, seed: model.Recipe(style, "small", seed).document(),
    st.sampled_from(["riverlands", "pass", "river-valley", "highlands"]),
    st.integers(0, 2),
)


def armies(least, most):
    return st.lists(st.sampled_from(UNITS), min_size=least, max_size=most)


def hindrances(fight):
    table = FrameReader(fight.playing.world).table()
    return table[:, COLUMNS.index("hindrance")].tolist()


def bodies_of(fight):
    return np.asarray(fight.playing.world.array)["bodies"][0][: fight.world.count]


def test_a_battalion_holds_a_bridge_against_three_that_beat_it_in_the_open():
    battle = next(e["battle"] for e in GAME.examples if e["slug"] == "three-to-one-at-the-bridge")
    assert [battle[name]["stacks"][0]["count"] for name in ("attacker", "defender")] == [3, 1]
    assert odds_of(battle, 300)["outcome"]["defender"] > 0.55
    in_the_open = battle | {"field": battle["field"] | {"crossing": "none"}}
    assert odds_of(in_the_open, 300)["outcome"]["attacker"] > 0.95


@pytest.mark.parametrize("unit", ["line", "cavalry"])
@pytest.mark.parametrize("map", [None, BRIDGED], ids=["open", "map"])
def test_one_body_at_a_time_crosses_a_bridge_with_dry_flanks(map, unit):
    attacker, defender = stack(unit, 4), unshakable(men=1_200)
    if map:
        fight = MapFight(map, at(attacker, 250, 300), at(defender, 700, 300))
    else:
        fight = Fight(attacker, defender, distance=500, crossing="bridge")
    middle, axis = (400, 300) if map else (250, 0)
    bodies, waited = bodies_of(fight)[:4], False
    while (bodies["x"] < middle + 30).any():
        assert not fight.run(1).playing.finished
        over_water = np.flatnonzero(abs(bodies["x"] - middle) < 14)
        assert len(over_water) <= 1
        for index in over_water:
            assert abs(fight[index].y - axis) <= 10
            assert np.hypot(*np.diff(corners(fight.world, fight[index])[:2], axis=0)[0]) < 20
        waited = waited or bool({Hindrance.BRIDGE, Hindrance.QUEUE} & set(hindrances(fight)))
    assert waited


def test_a_line_marches_along_a_bank_in_column_and_opens_out_beyond_it():
    pond = drawn(paint=lambda x, y: "~" if 200 < x < 300 and 310 < y < 400 else ".")
    fight = MapFight(pond, at(stack("line"), 150, 300), at(unshakable(), 550, 300))
    forms = set()
    while fight[0].x < 400:
        if fight.run(1)[0].moving and 203 < fight[0].x < 297:
            forms.add(fight[0].form)
    assert forms == {Form.COLUMN}
    assert fight[0].form == Form.LINE


@pytest.mark.parametrize(
    ("unit", "screen", "field", "fires"),
    [
        ("line", {}, {"distance": 40}, False),
        ("line", {"unit": "light", "formation": "open-order"}, {"distance": 40}, True),
        ("6-pounder", {}, {}, False),
        ("howitzer", {}, {}, True),
        ("rockets", {}, {}, True),
        ("6-pounder", {}, {"high_ground": "attacker"}, True),
    ],
)
def test_friends_in_front_mask_all_but_high_fire(unit, screen, field, fires):
    behind = stack(unit, order="hold", setback=30 if unit == "line" else 60)
    fight = Fight(side(mute(**screen), behind), mute(), **field).run(2)
    assert (fight[1].rounds < fight[1].full_rounds) == fires
    assert hindrances(fight)[1] == (Hindrance.NONE if fires else Hindrance.MASKED)


@pytest.mark.parametrize(("hill", "fires"), [(0, False), (12, True)])
def test_guns_on_a_hill_fire_over_friends(hill, fires):
    map = drawn(lambda x, y: 10 + hill * min(1, max(0, (300 - x) / 100)))
    attacker = side(at(stack("6-pounder", order="hold"), 200, 300), at(mute(), 320, 300))
    fight = MapFight(map, attacker, at(mute(), 500, 300)).run(10)
    assert bool(fight.logged(Happening.ROUND_SHOT)) == fires


@pytest.mark.parametrize("unit", ["line", "6-pounder"])
def test_an_advance_gets_clear_of_a_friend_who_masks_it(unit):
    attacker = side(mute(), stack(unit, order="advance", setback=40))
    fight = Fight(attacker, unshakable(), distance=60).run(200)
    assert fight[1].rounds < fight[1].full_rounds
    assert (fight[0].x, fight[0].y) == pytest.approx((0, 0), abs=1)


def test_a_friend_who_blocks_the_only_way_is_passed_through_in_disorder():
    attacker = side(at(stack("line", formation="column"), 300, 300), at(mute(), 400, 300))
    fight = MapFight(BRIDGED, attacker, at(unshakable(), 700, 300))
    seen = set()
    while fight[0].x < 450:
        assert not fight.run(1).playing.finished
        seen.add(tuple(hindrances(fight)[:2]))
    assert (Hindrance.PASSING, Hindrance.DISORDER) in seen


def test_a_charge_stops_at_the_end_of_a_line():
    fight = Fight(stack("cavalry", approach="flank"), mute()).run(until=Happening.CONTACT)
    assert fight[0].foe_gap == pytest.approx(23 + 3, abs=1)  # half a front, and a horse's head


def test_only_so_many_reach_one_front():
    def kills(count):
        chargers = stack("line", count, {"nerve": 10_000}, order="charge")
        column = unshakable(men=1_200, formation="column")
        fight = Fight(chargers, column, distance=100, melee_kills=0.5).run(90)
        blows = [e.amount for e in fight.logged(Happening.MELEE) if e.actor < count]
        assert len({e.actor for e in fight.logged(Happening.MELEE)}) > min(count, 2)
        return sum(blows) / len(set(fight.times(Happening.MELEE)))

    assert kills(5) < 3 * kills(1)


@pytest.mark.parametrize("map", [None, BRIDGED], ids=["open", "map"])
def test_nobody_is_deployed_on_another(map):
    stacks = [stack(unit, 2, setback=3 * back) for back, unit in enumerate(UNITS)]
    attacker = side(*(at(each, 360, 200) if map else each for each in stacks))
    fight = Fight(attacker, at(mute(), 350, 200) if map else mute(), map=map)
    assert not overlaps(fight.world)
    assert not map or not any(terrain(map).why_not((b.x, b.y)) for b in fight.world.bodies[:15])


def test_a_saved_wars_heap_of_companies_eases_apart():
    war = new_war()
    for _ in range(10):
        company(war, MEADOW, men=200)
    war = reloaded(war)
    assert len(overlaps(war.world.record)) >= 45
    wait(war, 60)
    assert not overlaps(war.world.record)


@settings(max_examples=25)
@given(maps, seeds, armies(4, 10), st.booleans())
def test_nothing_jams_for_good(map, seed, units, both_ways):
    """A crowd is sent over the map to one place, and half of it may come the other way."""
    land, dice = terrain(map), np.random.default_rng(seed)
    cells = np.argwhere(land.region == np.bincount(land.region[land.passable]).argmax())
    ends = [cells[cells[:, 1] < 25], cells[cells[:, 1] > 50]]
    west, east = ((10.0 * dice.choice(end)[::-1] + 5).tolist() for end in ends)
    trips = [(east, west) if both_ways and n % 2 else (west, east) for n in range(len(units))]
    stacks = [at(unshakable(u), *start) for u, (start, _) in zip(units, trips, strict=True)]
    corner = (10.0 * cells[abs(cells[:, 1] - 40).argmin()][::-1] + 5).tolist()
    bystander = at(mute("6-pounder", men=1), *corner)
    fight = MapFight(map, side(*stacks), bystander, players=[0], time_limit=3_600)
    fight.world.at_war = True  # so that it goes on if they trample him
    for index, (_, goal) in enumerate(trips):
        order_move(fight[index], *goal, False)
    bodies = bodies_of(fight)[: len(units)]
    while (bodies["task"] == Task.MOVE).any():
        assert fight.world.time < 3_000
        fight.playing.skip(25)
    for body, (_, goal) in zip(bodies, trips, strict=True):
        assert np.hypot(body["x"] - goal[0], body["y"] - goal[1]) < 250


@settings(max_examples=12)
@given(st.none() | maps, seeds, armies(3, 6), armies(3, 6), st.sampled_from(["orders", "hard"]))
def test_bodies_overlap_only_while_they_pass_through_or_ease_apart(
    map, seed, west, east, commander
):
    sides = (side(*[stack(unit) for unit in army], commander=commander) for army in (west, east))
    fight, before = Fight(*sides, seed=seed, map=map, time_limit=600), set()
    assert not overlaps(fight.world)
    while not fight.playing.finished:
        fight.playing.skip(12)
        found = overlaps(fight.world, deeper_than=3)
        found = {pair for pair in found if not any(fight[body].passing for body in pair)}
        assert not found & before
        before = found


def test_the_story_tells_of_the_wait_at_a_bridge():
    battle = document("musket", stack("line", 3), mute(), distance=200, crossing="bridge")
    steps = record_fight(calculator_of(battle), seed=1)["steps"]
    assert any("wait their turn at the bridge" in step["text"] for step in steps)

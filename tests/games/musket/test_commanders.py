"""MUS-47 to MUS-50, and MUS-136."""

import numpy as np
import pytest

from battles.games.musket.rules.events import Happening
from battles.games.musket.rules.state import Aspect, Form, Role, Task
from tests.benchmarks.musket_commanders import PAIRINGS, record, shares
from tests.support.battles import side, stack
from tests.support.maps import drawn, village
from tests.support.musket import Fight, MapFight, at, mute, unshakable

every_level = pytest.mark.parametrize("level", ["easy", "standard", "hard"])


@pytest.mark.parametrize(("better", "worse"), PAIRINGS)
def test_each_level_beats_the_one_below(better, worse):
    counts = [record(seed, False, better, worse, 4) for seed in range(40_000, 40_025)]
    assert shares(np.array(counts)).mean() >= 75


@every_level
@pytest.mark.parametrize("horse", ["cavalry", "cuirassiers", "lancers"])
@pytest.mark.parametrize("distance", [296, 300, 304])
def test_foot_are_in_square_when_the_horse_arrive(level, horse, distance):
    fight = Fight(stack(horse, 2), side(stack("line"), commander=level), distance=distance)
    assert fight.run(until=Happening.CONTACT)[2].form == Form.SQUARE


@every_level
def test_an_unseen_enemy_changes_nothing(level):
    def march(approach):
        army = side(stack("line", 2), stack("6-pounder"), stack("cavalry"), commander=level)
        enemy = side(mute(), mute("cavalry", approach=approach))
        fight = Fight(army, enemy, distance=600, weather="mist").run(60)
        return fight.world.bodies[:4][["x", "y", "form", "task"]].tolist()

    assert march("flank") == march("rear")


@every_level
def test_an_enemy_in_the_mist_is_sought_out(level):
    army = side(stack("line", 2), commander=level)
    fight = Fight(army, mute(setback=200), weather="mist", time_limit=1_800).run()
    assert fight.world.score["winner"] == 0


@every_level
def test_a_defender_keeps_his_wall_but_not_an_open_field(level):
    army = side(stack("line"), commander=level)
    assert Fight(mute(), army, cover="wall").run(60)[1].x == 250
    assert Fight(mute(), army).run(60)[1].x < 200


@every_level
def test_the_weaker_flank_is_turned(level):
    enemy = side(unshakable("grenadiers"), unshakable(), unshakable("landwehr", men=100))
    fight = Fight(side(stack("line", 4), stack("line", setback=50), commander=level), enemy)
    assert (fight.run(190)[3].post_x, fight[3].post_y) == (250, 50 + 90)


def test_easy_sends_his_battalions_off_a_minute_apart_and_leaves_his_guns():
    army = side(stack("line", 2), stack("6-pounder"), commander="easy")
    fight = Fight(army, mute(count=2), distance=440).run(60)
    assert (fight[0].x > 70, fight[1].x) == (True, 0)
    assert (fight.run(60)[1].x > 60, fight[2].x) == (True, 0)


@pytest.mark.parametrize(("level", "charges"), [("easy", False), ("standard", True)])
def test_easy_charges_only_at_long_odds(level, charges):
    army = side(stack("line", rounds=0), commander=level)
    fight = Fight(army, mute(men=200), distance=70).run(1)
    assert (fight[0].task == Task.CHARGE) == charges


def test_standard_fires_a_loaded_volley_before_he_charges():
    fight = Fight(side(stack("line"), commander="standard"), mute(men=280), distance=79)
    fight.run(until=Happening.CHARGE)
    assert fight.times(Happening.VOLLEY, 0)[0] < fight.times(Happening.CHARGE, 0)[0]


@pytest.mark.parametrize("level", ["standard", "hard"])
def test_battalions_make_for_the_end_of_a_line_that_has_least_support(level):
    enemy = side(unshakable(count=2), *[unshakable("6-pounder")] * 3, mute(morale=40))
    fight = Fight(side(stack("line", 3), commander=level), enemy, distance=400).run(1)
    assert [fight[index].opposite for index in range(3)] == [8, 8, 8]


@pytest.mark.parametrize("level", ["standard", "hard"])
def test_battalions_that_march_on_one_enemy_come_up_abreast(level):
    army = side(*(stack("line", setback=paces) for paces in (0, 30, 60)), commander=level)
    enemy = side(unshakable(), unshakable(count=2, setback=200))
    fight = Fight(army, enemy, distance=400).run(420)
    assert {event.actor for event in fight.logged(Happening.VOLLEY)} == {0, 1, 2}
    assert max(fight[index].disordered_until for index in range(3)) == 0


@pytest.mark.parametrize("level", ["standard", "hard"])
def test_guns_do_not_lead_a_search(level):
    army = side(stack("line"), stack("horse-artillery"), commander=level)
    fight = Fight(army, mute(), distance=600, weather="mist").run(120)
    assert 50 < fight[1].x < fight[0].x + 25


@pytest.mark.parametrize("level", ["standard", "hard"])
def test_the_reserve_waits_for_a_break_or_five_minutes(level):
    army = side(stack("line", 4), commander=level)
    fight = Fight(army, unshakable(count=4), distance=440)
    assert (fight.run(300)[3].role, fight[3].x < fight[2].x - 20) == (Role.RESERVE, True)
    assert (fight.run(120)[3].role, fight[3].x > fight[2].x - 20) == (Role.MAIN, True)
    army = side(stack("line", morale=0), stack("line", 3), commander=level)
    assert Fight(army, unshakable(count=4), distance=440).run(6)[3].role == Role.MAIN


@pytest.mark.parametrize(
    ("level", "retires"), [("easy", False), ("standard", True), ("hard", True)]
)
def test_guns_are_pulled_back_from_closing_foot(level, retires):
    guns = side(stack("horse-artillery"), commander=level)
    fight = Fight(unshakable(order="charge"), guns, distance=90).run(30)
    assert (fight[1].x > 130) == retires


@pytest.mark.parametrize(
    ("level", "struck"),
    [("easy", Aspect.FRONT), ("standard", Aspect.FLANK), ("hard", Aspect.FLANK)],
)
def test_horse_ride_round_a_battery(level, struck):
    fight = Fight(side(stack("cavalry"), commander=level), mute("6-pounder"))
    assert fight.run(until=Happening.CONTACT).logged(Happening.CONTACT, 0)[0].amount == struck


@pytest.mark.parametrize("level", ["standard", "hard"])
def test_horse_keep_off_a_steady_square(level):
    fight = Fight(side(stack("cavalry"), commander=level), stack("line", formation="square")).run()
    assert fight.world.score["lost"].tolist() == [0, 0]


def test_horse_baulked_by_a_square_retire_out_of_fire():
    enemy = side(stack("line", formation="square"), stack("6-pounder", order="hold"))
    fight = Fight(side(stack("cavalry"), commander="standard"), enemy, distance=130).run(45)
    assert fight[0].breaks == 0
    assert fight[2].x - fight[0].x > 300
    assert len(fight.logged(Happening.ROUND_SHOT)) <= 2


@pytest.mark.parametrize(("level", "target"), [("standard", 2), ("hard", 3)])
def test_hard_masses_fire_on_a_shaken_battalion(level, target):
    enemy = side(mute(), mute(), mute(morale=50))
    fight = Fight(side(stack("6-pounder"), commander=level), enemy).run(1)
    assert fight.logged(Happening.ROUND_SHOT)[0].target == target


@pytest.mark.parametrize(("level", "charges"), [("standard", False), ("hard", True)])
def test_hard_charges_a_waverer_at_once(level, charges):
    enemy = mute("grenadiers", men=600, morale=30)
    fight = Fight(side(stack("line"), commander=level), enemy, distance=70).run(1)
    assert bool(fight.logged(Happening.CHARGE)) == charges


@pytest.mark.parametrize(("level", "abreast"), [("standard", False), ("hard", True)])
def test_hard_goes_in_abreast(level, abreast):
    army = side(stack("line"), stack("line", setback=100), commander=level)
    fight = Fight(army, unshakable(count=2), distance=340).run(200)
    assert (abs(fight[0].x - fight[1].x) < 30) == abreast


@pytest.mark.parametrize(("level", "role"), [("standard", Role.RESERVE), ("hard", Role.MAIN)])
def test_hard_brings_up_his_reserve_for_a_shaken_battalion(level, role):
    army = side(stack("line", morale=70), stack("line", 3), commander=level)
    assert Fight(army, unshakable(count=4)).run(1)[3].role == role


@pytest.mark.parametrize("level", ["standard", "hard"])
def test_guns_with_a_battalion_beside_them_stay_and_fire_canister(level):
    army = side(stack("horse-artillery"), stack("line", setback=40), commander=level)
    fight = Fight(unshakable(order="charge"), army, distance=90).run(25)
    assert fight.logged(Happening.CANISTER)
    assert not fight.logged(Happening.FORMING, 1)


def test_hard_lays_his_guns_on_a_column_before_a_nearer_line():
    enemy = side(mute(), mute(), mute(formation="column"))
    fight = Fight(side(stack("6-pounder"), commander="hard"), enemy).run(1)
    assert fight.logged(Happening.ROUND_SHOT)[0].target == 3


@pytest.mark.parametrize(("setback", "charges"), [(100, False), (400, True)])
def test_hard_does_not_charge_with_enemy_horse_at_hand(setback, charges):
    enemy = side(mute(morale=30), mute("cavalry", setback=setback))
    fight = Fight(side(stack("line"), commander="hard"), enemy, distance=70).run(1)
    assert (fight[0].task == Task.CHARGE) == charges


def test_hard_cannot_tell_an_enemy_who_is_tired_or_out_of_rounds():
    def orders(**hidden):
        enemy = side(stack("line", morale=60, order="hold", **hidden), stack("line", order="hold"))
        army = side(stack("grenadiers"), stack("6-pounder"), stack("lancers"), commander="hard")
        fight = Fight(army, enemy, distance=75)
        fight[0].loaded_at[0] = 15  # so that it weighs a charge
        return fight.run(1).world.bodies[:3][["task", "quarry", "wanted_form"]].tolist()

    assert orders() == orders(rounds=0, fatigue="tired")


@pytest.mark.parametrize(("level", "apart"), [("easy", True), ("standard", False)])
def test_easy_spreads_over_every_village_at_once(level, apart):
    map = drawn(villages=[village("North", 250, 80, 40), village("South", 250, 520, 40)])
    army = side(at(stack("line", 2), 100, 300, 90), commander=level)
    fight = MapFight(map, army, at(mute(), 790, 300)).run(150)
    assert (abs(fight[0].y - fight[1].y) > 300) == apart

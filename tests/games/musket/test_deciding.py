"""Commanders bring a fight to an end (MUS-119 to MUS-121)."""

import pytest

from battles.engine.kernel.score import Outcome
from battles.games.musket.rules.events import Happening
from battles.games.musket.rules.state import Form, Role, Status
from tests.benchmarks.musket import army
from tests.benchmarks.musket_decided import LEVELS, outcomes, undecided
from tests.support.battles import calculator_of, document, fight_of, side, stack
from tests.support.maps import drawn, line, village
from tests.support.musket import Fight, MapFight, at, mute, on_map, unshakable

every_level = pytest.mark.parametrize("level", LEVELS)
either_side = pytest.mark.parametrize("own", [0, 1], ids=["attacking", "defending"])
RIVER = line("river", (400, -20), (400, 620), width=40)


def facing(own, ours, theirs):
    return (theirs, ours) if own else (ours, theirs)


@every_level
@either_side
@pytest.mark.parametrize("horse", ["cavalry", "cuirassiers", "lancers"])
@pytest.mark.parametrize("map", [None, drawn()], ids=["open", "map"])
def test_an_army_drives_off_a_lone_squadron(level, own, horse, map):
    battle = on_map(map, *facing(own, army("line*8", level), army(horse, level)))
    assert outcomes(battle, 10)[own] == 1


@every_level
@pytest.mark.parametrize("order", ["hold", "auto"])
def test_and_one_that_only_stands_there(level, order):
    battle = document("musket", army("line*3", level), stack("cavalry", order=order))
    assert outcomes(battle, 10)[Outcome.ATTACKER] == 1


@every_level
def test_squadrons_among_squares_fight_each_other(level):
    one = army("line cuirassiers line cavalry cavalry", level)
    other = army("cavalry cuirassiers line line cavalry", level)
    assert outcomes(document("musket", one, other), 60)[Outcome.DRAW] <= 0.05


def test_foot_do_not_march_after_horse_all_day():
    one, other = army("cavalry*3 line", "standard"), army("line cavalry*3", "standard")
    assert outcomes(document("musket", one, other), 20)[Outcome.DRAW] <= 0.1


@every_level
def test_mixed_armies_reach_a_decision(level):
    assert sum(undecided(level, range(2_000, 2_020), 10)) / 20 <= 0.05


@every_level
def test_horse_that_only_looks_on_does_not_keep_foot_in_square(level):
    foot = side(stack("line", formation="square"), commander=level)
    fight = Fight(foot, mute("cavalry"), distance=130).run(40)
    assert fight[0].form == Form.LINE
    assert fight[0].x > 0


@every_level
def test_a_charge_goes_in_in_column_and_follows_those_whom_it_breaks(level):
    far_off = mute(morale=0, setback=400)  # whose breaking makes him press
    enemy = side(mute(morale=20), far_off, unshakable(setback=500))
    fight = Fight(side(stack("line", rounds=0), commander=level), enemy, distance=100).run(90)
    assert fight.logged(Happening.CONTACT, 0)
    assert fight[1].men <= 300


@pytest.mark.parametrize("level", ["standard", "hard"])
def test_a_battalion_catches_guns_that_drive_off_as_fast_as_a_line_can_charge(level):
    guns = side(stack("rockets", state="limbered", rounds=0), commander=level)
    battle = document("musket", army("line", level), guns, distance=75)
    assert outcomes(battle, 5)[Outcome.ATTACKER] == 1


@every_level
def test_horse_ride_down_runners_who_might_rally(level):
    enemy = side(mute(morale=0), unshakable(formation="square", setback=400))
    fight = Fight(side(stack("cavalry"), commander=level), enemy, distance=100).run(90)
    assert fight[1].men <= 300


@every_level
def test_a_garrison_that_nobody_attacks_comes_out_at_half_time(level):
    fight = Fight(mute(), side(stack("line", 2), commander=level), cover="wall")
    assert (fight.run(450)[1].x, fight.run().world.score["winner"]) == (250, Outcome.DEFENDER)


def test_but_not_to_meet_as_many_as_itself():
    fight = Fight(mute(count=2), side(stack("line", 2), commander="standard"), cover="wall").run()
    assert (fight[2].x, fight[2].role, fight[2].status) == (250, Role.GARRISON, Status.READY)


@pytest.mark.parametrize(("time_limit", "role"), [(900, Role.GARRISON), (20, Role.MAIN)])
def test_on_a_map_standard_follows_up_a_break_only_after_half_time(time_limit, role):
    enemy = side(at(mute(morale=0), 250, 300), at(mute(), 20, 20))
    garrison = side(at(stack("line", 3), 600, 300), commander="standard")
    map = drawn(villages=[village("Overy", 600, 300, 90)])
    assert MapFight(map, enemy, garrison, time_limit=time_limit).run(16)[2].role == role


def across_a_river(own, level, unit, villages, **field):
    """In sight of an enemy who can be neither reached nor beaten."""
    ours, theirs = side(at(stack(unit), 340, 300), commander=level), at(unshakable(), 480, 300)
    return on_map(drawn(lines=[RIVER], villages=villages), *facing(own, ours, theirs), **field)


@every_level
@either_side
@pytest.mark.parametrize("unit", ["line", "cavalry"])
@pytest.mark.parametrize("time_limit", [300, 900])
def test_an_empty_village_that_would_win_is_taken(level, own, unit, time_limit):
    battle = across_a_river(
        own, level, unit, [village("Ambry", 100, 150, 40)], time_limit=time_limit
    )
    assert outcomes(battle, 3)[own] == 1


@every_level
def test_he_takes_as_many_as_he_needs(level):
    theirs, ours = village("Overy", 480, 300, 40), [village("", 200, y, 40) for y in (200, 400)]
    assert outcomes(across_a_river(0, level, "line", [theirs, *ours]), 3)[Outcome.ATTACKER] == 1


@every_level
def test_a_lead_that_the_enemy_could_undo_is_made_safe(level):
    villages = [village("Ambry", 340, 300, 40), village("Overy", 100, 150, 40)]
    fight = fight_of(across_a_river(0, level, "line", villages), 1)
    assert "the attacker holds 2 villages" in fight["steps"][-1]["text"]


def test_he_does_not_leave_a_fight_for_a_far_village_while_a_near_one_can_wait():
    ours = side(at(stack("line"), 100, 300), commander="standard")
    map = drawn(villages=[village("Ambry", 100, 200, 40), village("Overy", 760, 560, 40)])
    fight = MapFight(map, ours, at(unshakable(men=1_200), 180, 300), time_limit=800).run(60)
    assert not fight[0].on_errand


def test_villages_that_do_not_count_are_neither_taken_nor_told_of():
    held = [village("Overy", 480, 300, 40), village("Ambry", 100, 150, 40)]
    battle = across_a_river(0, "standard", "line", held) | {"field": {"villages": False}}
    assert outcomes(battle, 3)[Outcome.DRAW] == 1
    assert not any("village" in step["text"] for step in fight_of(battle, 1)["steps"][-1:])
    assert not any("villages" in note.text for note in calculator_of(battle).wording.beside_odds)


@pytest.mark.parametrize(
    ("foot", "horse", "style"),
    [("line*2", "cuirassiers", "forest"), ("landwehr*3", "cavalry", "pass")],
)
def test_horse_that_keeps_losing_sight_of_a_square_does_not_pin_it_for_ever(foot, horse, style):
    map = {"style": style, "size": "medium", "seed": 2}
    sides = army(foot, "standard"), army(horse, "standard")
    battle = on_map(map, *sides, victory="last-unit", time_limit=1_800)
    assert outcomes(battle, 5)[Outcome.ATTACKER] == 1

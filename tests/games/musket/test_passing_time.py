"""What changes as a battle goes on: the hour, the weather, camps, ranging in; and roads."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from battles.games.musket import GAME
from battles.games.musket.narration import narrate
from battles.games.musket.rules.events import Happening
from battles.games.musket.rules.state import Status, Task, Weather
from tests.support.battles import side, stack
from tests.support.maps import drawn, line
from tests.support.musket import Fight, MapFight, at, mute, unshakable
from tests.support.node import evaluate


def standoff(distance=300, **field):
    return Fight(mute(), mute(), distance=distance, **field)


@pytest.mark.parametrize(("clock", "nightfall"), [("slow", [240]), ("fast", [70]), ("stopped", [])])
def test_night_falls_at_21_and_hides_the_enemy(clock, nightfall):
    fight = standoff(hour=19, clock=clock).run(300)
    assert fight.times(Happening.LIGHT) == nightfall
    assert fight[1].seen == (not nightfall)  # 450 paces by day, and 180 by night


def test_day_breaks_at_5_on_a_map_and_shows_an_enemy_who_has_not_stirred():
    fight = MapFight(drawn(), at(mute(), 200, 300), at(mute(), 500, 300), hour=4)
    assert not fight.run(119)[1].seen
    assert fight.run(7)[1].seen


def test_by_default_the_light_and_weather_of_noon_last_the_battle():
    fight = standoff(weather="mist").run()
    assert (fight.world.time, fight.world.night, fight.world.weather) == (900, False, Weather.MIST)


def test_weather_that_may_change_does_so_each_spell_and_mist_only_of_a_morning():
    met = set()
    for seed in range(8):
        fight = standoff(seed=seed, weather_changes=True, clock="fast", hour=0, time_limit=3_600)
        while not fight.run(until=Happening.WEATHER).playing.finished:
            world = fight.world
            assert world.time % 210 == 0 or world.hour == 9
            assert world.weather != Weather.MIST or 6 <= world.hour < 9
            met.add(world.weather)
    assert met == set(Weather)


def test_a_playback_shows_and_tells_the_sky_of_each_moment():
    fight = standoff(hour=19, time_limit=300)
    steps = list(narrate(fight.battle, fight.playing))
    assert [step.round >= 240 for step in steps if "Night falls" in step.text] == [True]
    read = """(scenes) => {
      const track = new Track(scenes[0].columns);
      scenes.forEach((scene) => track.addScene(scene));
      return [0, 60, 239, 240].map((time) => track.skyAt(time));
    }"""
    scenes = [step.scene for step in steps if step.scene]
    skies = evaluate("games/musket/track.js", "Track", read, scenes, game=GAME)
    shown = [(sky["hour"], sky["minute"], sky["night"]) for sky in skies]
    assert shown == [(19, 0, False), (19, 30, False), (20, 59, False), (21, 0, True)]
    old = [{key: part for key, part in scene.items() if key != "skies"} for scene in scenes]
    assert evaluate("games/musket/track.js", "Track", read, old, game=GAME) == [{}] * 4


@pytest.mark.parametrize(
    ("distance", "hour", "camps"), [(460, 12, [90]), (440, 12, []), (410, 0, [90]), (390, 0, [])]
)
def test_camp_is_pitched_after_90_seconds_with_no_enemy_seen_or_within_400(distance, hour, camps):
    assert standoff(distance, hour=hour).run(200).times(Happening.CAMPS, 0) == camps


def test_sentries_rouse_a_camp_at_300_and_guards_still_guard():
    fight = Fight(
        stack("line"), side(stack("line"), stack("cavalry", stats={"sight": 300})), distance=700
    )
    fight.run(until=Happening.ALARM)
    assert [fight.times(Happening.CAMPS, body) for body in range(3)] == [[], [90], [90]]
    assert 295 < min(fight[1].enemy_gap, fight[2].enemy_gap) <= 300
    assert (fight.run(15)[2].status, fight[2].task) == (Status.READY, Task.GUARD)


def test_a_battery_is_out_of_camp_in_time_for_its_first_shot():
    fight = Fight(stack("line"), stack("6-pounder"), distance=700).run(until=Happening.ROUND_SHOT)
    assert fight.logged(Happening.CAMPS, 1)
    assert fight[1].foe_gap > 335


def test_a_camp_under_fire_falls_in_and_is_not_pitched_again():
    fight = Fight(stack("rockets", order="bombard"), unshakable(state="camped"), distance=600).run(
        300
    )
    assert (fight.times(Happening.FALLEN_IN), fight.times(Happening.CAMPS)) == ([13], [])


def hits_by_salvo(unit, kind):
    guns = stack(unit, stats={"guns": 50}, men=400, order="hold")
    target = stack("line", stats={"nerve": 10_000}, men=1_200, order="hold", formation="column")
    fight = Fight(guns, target, distance=300, wind="strong")
    totals = [0] * 6
    for _ in range(80):
        for salvo in range(6):
            fight[0].ranged *= salvo > 0
            fight[0].smoke, fight[0].rounds, fight[0].loaded_at[0] = 0, 60, 0
            fight[1].men, fight[1].full, fight[1].morale = 100_000, 100_000, 10_000
            totals[salvo] += fight.run(1).logged(kind)[-1].result
    return [total / 4_000 for total in totals]


def test_round_shot_grows_truer_for_three_salvoes_and_rockets_never():
    first = 0.7 - 0.45 * 300 / 400
    expected = [first * gain for gain in (1, 1.08, 1.16, 1.24, 1.24, 1.24)]
    assert hits_by_salvo("6-pounder", Happening.ROUND_SHOT) == pytest.approx(expected, abs=0.02)
    assert hits_by_salvo("rockets", Happening.ROCKETS) == pytest.approx([0.1] * 6, abs=0.015)


def test_the_range_is_lost_by_changing_target_or_moving():
    fight = Fight(stack("6-pounder"), unshakable(count=2), players=[0])
    assert fight.run(70)[0].ranged == 3
    fight.order("fire", 0, target=3 - int(fight[0].ranged_on)).run(until=Happening.ROUND_SHOT)
    assert fight[0].ranged == 1
    assert fight.order("move", 0, x=30, y=0).run(14)[0].ranged == 0


def seconds_to_march(map, unit, start, goal, **options):
    far = at(mute(stats={"sight": 1}), 790, 590)
    fight = MapFight(map, at(stack(unit, **options), *start, 90), far, players=[0])
    fight.order("move", 0, x=goal[0], y=goal[1])
    while fight[0].task == Task.MOVE:
        assert not fight.run(1).playing.finished
    return int(fight.world.time)


def test_a_road_speeds_a_march_by_three_tenths():
    road = drawn(lines=[line("road", (0, 105), (800, 105))])
    times = [seconds_to_march(map, "cavalry", (50, 105), (650, 105)) for map in (drawn(), road)]
    assert times[0] / times[1] == pytest.approx(1.3, abs=0.04)


def test_a_column_goes_out_of_its_way_for_a_road_but_not_far():
    def by(y):
        map = drawn(lines=[line("road", (0, y), (800, y))] if y else [])
        return seconds_to_march(map, "line", (50, 65), (750, 65), formation="column")

    assert by(105) < 0.9 * by(None)
    assert by(405) == by(None)


places = st.tuples(st.integers(40, 560), st.integers(40, 400))


@settings(max_examples=12)
@given(st.lists(places, min_size=2, max_size=4, unique=True), places, places)
def test_no_road_makes_a_march_much_longer(road, start, goal):
    maps = drawn(), drawn(lines=[line("road", *road)])
    plain, paved = (seconds_to_march(map, "cavalry", start, goal) for map in maps)
    assert paved <= 1.05 * plain + 4

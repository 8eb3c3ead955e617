"""Set-up, sites and the sky."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from battles.base.problems import Refusal
from battles.games.musket.conquest.options import WarOptions, read_options
from battles.games.musket.conquest.sites import sites_for
from battles.games.musket.conquest.sky import time_of_day, update_sky
from battles.games.musket.conquest.theatre import gaps_from, survey, write_theatre
from battles.games.musket.rules.state import Weather
from battles.maps.generator.mirrored import generate_mirrored
from battles.maps.terrain import Ground
from tests.support.conquest import (
    EAST,
    WEST,
    built,
    company,
    endow,
    home,
    new_war,
    order,
    refusal,
    site,
    wait,
)

STYLES = ("lowlands", "highlands", "riverlands", "pass", "forest", "random")


def test_mus_65_the_same_style_size_and_seed_give_the_same_country():
    first = write_theatre(survey(WarOptions(style="pass", seed=4)))
    generate_mirrored.cache_clear()
    again = WarOptions(style="pass", seed=4, difficulty="hard", stores="rich", colour="green")
    assert write_theatre(survey(again)) == first
    assert write_theatre(survey(WarOptions(style="pass", seed=5))) != first


def test_mus_65_the_choices_reach_the_war():
    war = new_war(size="small", hamlets=4, season="winter", country="eastern-seaboard")
    map = war.theatre.map
    assert (map.width, map.season, map.country) == (800, "winter", "eastern-seaboard")
    assert (len(war.state.hamlets), len(new_war().state.hamlets)) == (4, 7)
    lean, usual, rich = (new_war(stores=s).realms[EAST].stores for s in ("lean", "usual", "rich"))
    assert all(2 * lean[good] == usual[good] == rich[good] / 3 for good in usual)


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"style": "highland"}, "Did you mean “highlands”"),
        ({"hamlets": 13}, "from 0 to 12"),
        ({"colour": "blue"}, "different colours"),
    ],
)
def test_a_bad_set_up_is_refused_with_its_cause(given, cause):
    with pytest.raises(Refusal, match=cause):
        read_options(given)


@settings(max_examples=18)
@given(
    st.sampled_from(STYLES),
    st.sampled_from(["small", "medium", "large"]),
    st.integers(0, 10**6),
    st.integers(0, 12),
)
def test_both_starts_are_alike_and_have_all_that_they_need(style, size, seed, hamlets):
    war = new_war(style=style, size=size, hamlets=hamlets, map_seed=seed)
    terrain = war.theatre.terrain
    assert (terrain.height == terrain.height[::-1, ::-1]).all()
    assert (terrain.kind == terrain.kind[::-1, ::-1]).mean() > 0.999
    assert len(war.theatre.hamlets) == hamlets
    assert all(terrain.connected(home(war), village[1:3]) for village in terrain.map.villages)
    for what in ("farm", "lumber-camp", "iron-mine", "coal-mine", "barracks"):
        west, east = (sites_for(war, side, war.table[what]).cells == 0 for side in (WEST, EAST))
        assert (west != east[::-1, ::-1]).sum() <= 0.02 * west.sum()
        assert (west & (gaps_from(terrain, home(war)) < gaps_from(terrain, home(war, EAST)))).any()


@pytest.mark.parametrize(
    ("what", "elsewhere", "cause"),
    [
        ("farm", "iron-mine", "fertile"),
        ("lumber-camp", "barracks", "wood"),
        ("iron-mine", "coal-mine", "iron outcrop"),
        ("foundry", "farm", "iron outcrop"),
        ("coal-mine", "iron-mine", "coal seam"),
    ],
)
def test_mus_79_each_works_needs_its_own_ground(what, elsewhere, cause):
    war = new_war(stores="rich")
    assert cause in refusal(war, "build", what=what, **site(war, elsewhere))
    order(war, "build", what=what, **site(war, what))


def test_mus_79_coal_lies_higher_than_iron_and_iron_higher_than_farms():
    theatre = new_war(style="highlands").theatre
    iron, coal = (
        [theatre.terrain.height_at(d[1:3]) for d in theatre.deposits if d.kind == kind]
        for kind in ("outcrop", "seam")
    )
    assert min(coal) >= max(iron) >= min(iron) > theatre.terrain.height[theatre.fertile].mean()


def test_mus_79_a_works_stands_wherever_a_road_reaches_but_a_house_by_a_village():
    war = new_war(style="riverlands", stores="rich")
    far = site(war, "farm", near=(800, 820))
    assert "within 220 paces" in refusal(war, "build", what="cottage", **far)
    order(war, "build", what="farm", **far)
    road = war.realms[WEST].buildings[-1].road
    assert (road[0], road[-1]) == ((far["x"], far["y"]), home(war))
    assert {war.theatre.terrain.ground_at(point) for point in road} & {Ground.FORD, Ground.BRIDGE}
    built(war, "township", near=(far["x"], far["y"]))
    assert site(war, "cottage", near=(far["x"], far["y"]))["x"] > 600


def test_mus_79_no_road_climbs_a_cliff():
    war = new_war(style="pass")
    assert "No road can reach" in refusal(war, "build", what="farm", x=600, y=60)
    assert "off the map" in refusal(war, "build", what="farm", x=-5, y=60)


def test_an_order_to_build_gives_no_unseen_enemy_away():
    war = new_war(hamlets=0)
    place = site(war, "cottage", near=home(war, EAST))
    enemy = company(war, (place["x"] + 100, place["y"]), EAST)
    wait(war, 5)
    assert not enemy.seen
    order(war, "build", what="cottage", **place)
    wait(war, 5)
    assert war.realms[WEST].buildings[-1].halted


def test_mus_84_nothing_is_built_or_worked_within_140_paces_of_an_enemy():
    war = new_war()
    farm, place = built(war, "farm"), site(war, "cottage")
    order(war, "build", what="cottage", **place)
    cottage = war.realms[WEST].buildings[-1]
    endow(war, wood=1000, gold=200)
    enemy = company(war, (farm.x + 139, farm.y), EAST)
    beside = site(war, "cottage", near=(farm.x - 200, farm.y))
    wait(war, 1)
    assert (farm.halted, farm.hands, war.realms[WEST].rates["food"].get("works")) == (True, 0, None)
    assert "enemy" in refusal(war, "improve", building=farm.id)
    enemy.x, enemy.y = beside["x"] + 139, beside["y"]
    enemy.seen = True
    assert "140 paces of an enemy" in refusal(war, "build", what="cottage", **beside)
    enemy.x, enemy.y = cottage.x + 139, cottage.y
    wait(war, 1)
    progress = cottage.progress
    wait(war, 5)
    assert cottage.progress == progress
    enemy.x = max(farm.x, cottage.x) + 141
    wait(war, 5)
    assert cottage.progress > progress
    assert farm.hands


def test_the_sites_that_a_player_is_shown_give_away_no_unseen_enemy():
    war = new_war()
    before = sites_for(war, WEST, war.table["farm"]).cells
    company(war, (800, 100), EAST)
    wait(war, 6)
    assert np.array_equal(sites_for(war, WEST, war.table["farm"]).cells, before)


def skies(war, seconds):
    for war.world.record.time in seconds:
        update_sky(war)
        record = war.world.record
        yield int(record.hour), bool(record.night), Weather(record.weather)


def test_mus_38_a_day_is_fourteen_minutes_and_night_runs_from_21_to_4():
    assert [time_of_day(tick) for tick in (0, 210, 840)] == [(1, 6, 0), (1, 12, 0), (2, 6, 0)]
    nights = {hour for hour, night, _ in skies(new_war(), range(840)) if night}
    assert nights == {21, 22, 23, 0, 1, 2, 3, 4}


def test_mus_39_the_weather_changes_and_mist_comes_only_of_a_morning():
    seen = list(skies(new_war(season="autumn"), range(0, 30 * 840, 35)))
    assert {weather for _, _, weather in seen} == set(Weather)
    assert {hour for hour, _, weather in seen if weather == Weather.MIST} == {6, 7, 8}


def test_mus_38_nightfall_hides_an_enemy_who_has_not_stirred():
    war = new_war(hamlets=0)
    company(war, (500, 690)), (enemy := company(war, (750, 690), EAST))
    wait(war, 6)
    assert enemy.seen
    war.world.record.time = 15 * 35
    wait(war, 12)
    assert not enemy.seen

"""Companies, from the yard to the field and back."""

import math

import pytest

from battles.games.musket.conquest.economy.table import BUILDINGS, recruits_at
from battles.games.musket.rules.events import Happening
from battles.games.musket.rules.state import Drill, Form, Status, Task
from tests.support.conquest import (
    EAST,
    MEADOW,
    WEST,
    built,
    company,
    endow,
    home,
    new_war,
    order,
    refusal,
    wait,
    wait_for,
)


@pytest.fixture
def war():
    quick = {"seconds": 2, "powder": 0.01}
    rows = {"village": {"houses": 0, "hands": 0}, "line": quick, "6-pounder": {"powder": 0.5}}
    war = new_war(rows=rows, hamlets=0, season="winter")  # so that no corn hides anybody
    for side in (WEST, EAST):
        endow(war, side, food=10_000, wood=1_000, iron=1_000, coal=100, gold=400)
    return war


def east_of(place, paces):
    return place[0] + paces, place[1]


def test_mus_82_men_enlist_singly_into_the_company_in_the_yard_until_it_leaves(war):
    barracks = built(war, "barracks")
    order(war, "enlist", building=barracks.id, unit="line", count=5)
    strengths = [(wait(war, 2), war.bodies["men"].tolist())[1] for _ in range(3)]
    assert strengths == [[1], [2], [3]]
    order(war, "move", bodies=[0], x=MEADOW[0], y=MEADOW[1])
    wait(war, 4)
    assert war.bodies["men"].tolist() == [3, 2]
    assert math.dist(war.bodies[["x", "y"]][1].tolist(), (barracks.x, barracks.y)) < 45


@pytest.mark.parametrize("map_seed", range(1, 5))
@pytest.mark.parametrize("side", [WEST, EAST])
def test_mus_82_recruits_and_wagons_form_clear_of_houses_and_hedges(map_seed, side):
    war = new_war(map_seed=map_seed)
    realm, terrain = war.realms[side], war.theatre.terrain
    yards = [built(war, "barracks", side) for _ in range(8)]
    endow(war, side, food=200, wood=200, coal=200)
    for barracks in yards:
        order(war, "enlist", side, building=barracks.id, unit="landwehr")
    order(war, "enlist", side, building=realm.village.id, unit="powder-wagon", count=2)
    wait_for(war, lambda: not realm.recruits)
    for place in war.bodies[["x", "y"]].tolist():
        assert math.dist(place, home(war, side)) > war.theatre.homes[side].radius
        assert min(math.dist(place, (at.x, at.y)) for at in realm.buildings) > 20
        assert not terrain.barrier_at(place)


def test_mus_82_guns_are_cast_singly_with_their_crews(war):
    villagers = war.realms[WEST].villagers
    order(war, "enlist", building=built(war, "foundry").id, unit="6-pounder", count=2)
    assert war.realms[WEST].villagers == villagers - 26
    wait_for(war, lambda: len(war.bodies))
    assert war.bodies[["guns", "men"]].tolist() == [(1, 13)]
    wait_for(war, lambda: war.body(0).guns == 2)
    assert war.bodies[["guns", "men"]].tolist() == [(2, 26)]


def test_mus_82_like_companies_merge_and_one_splits(war):
    company(war, MEADOW, men=30, fatigue=40, rounds=0), company(war, east_of(MEADOW, 20), men=90)
    company(war, MEADOW, unit="landwehr"), company(war, home(war))
    assert "one kind" in refusal(war, "merge", bodies=[0, 2])
    assert "within 100 paces" in refusal(war, "merge", bodies=[0, 3])
    order(war, "merge", bodies=[0, 1])
    merged = war.body(1)
    assert (war.body(0).status, merged.men, merged.fatigue, merged.rounds) == (
        Status.GONE,
        120,
        10,
        30,
    )
    order(war, "split", bodies=[1])
    assert war.bodies[["men", "fatigue", "rounds"]][[1, 4]].tolist() == [(60, 10, 30)] * 2


def test_mus_82_a_mixed_selection_merges_kind_by_kind_or_not_at_all(war):
    for unit, men in [("line", 30), ("landwehr", 20), ("line", 40), ("landwehr", 25)]:
        company(war, MEADOW, unit=unit, men=men)
    company(war, MEADOW, unit="cavalry", men=9), company(war, home(war), unit="landwehr", men=5)
    assert "within 100 paces" in refusal(war, "merge", bodies=[0, 1, 2, 3, 4, 5])
    order(war, "merge", bodies=[0, 1, 2, 3, 4])
    assert war.bodies["men"][war.present(WEST)].tolist() == [70, 45, 9, 5]


def test_mus_82_a_battery_splits_by_guns(war):
    company(war, MEADOW, unit="6-pounder", men=39, guns=3)
    order(war, "split", bodies=[0])
    assert war.bodies[["guns", "men"]].tolist() == [(2, 26), (1, 13)]
    assert "single gun" in refusal(war, "split", bodies=[1])


def test_mus_82_a_company_disbands_only_by_its_own_buildings(war):
    company(war, MEADOW, men=30), company(war, home(war), men=20), company(war, home(war), EAST)
    assert "one of your buildings" in refusal(war, "disband", bodies=[0, 1])
    assert "your own troops" in refusal(war, "disband", bodies=[2])
    villagers = war.realms[WEST].villagers
    order(war, "disband", bodies=[1])
    assert (war.realms[WEST].villagers, war.soldiers(WEST)) == (villagers + 20, 30)


def test_with_sixty_companies_in_the_field_recruits_wait_on_the_rolls(war):
    barracks = built(war, "barracks")
    for _ in range(60):
        company(war, MEADOW, men=20)
    assert "at most 60" in refusal(war, "split", bodies=[0])
    order(war, "enlist", building=barracks.id, unit="line", count=3)
    wait(war, 20)
    assert war.realms[WEST].recruits == 3
    order(war, "merge", bodies=[0, 1])
    wait(war, 8)
    assert (war.realms[WEST].recruits, war.soldiers(WEST)) == (0, 1_203)


@pytest.mark.parametrize(
    ("place", "units"),
    [
        ("barracks", {"line", "landwehr", "light"}),
        ("grenadier-school", {"line", "landwehr", "light", "grenadiers"}),
        ("stables", {"cavalry", "lancers"}),
        ("heavy-remounts", {"cavalry", "lancers", "cuirassiers"}),
        ("foundry", {"6-pounder", "12-pounder", "howitzer", "horse-artillery", "rockets"}),
        ("village", {"powder-wagon"}),
    ],
)
def test_mus_83_what_each_building_raises(place, units):
    assert {row.slug for row in recruits_at(BUILDINGS.stock_units, place)} == units


def test_mus_83_grenadiers_wait_for_their_school(war):
    barracks = built(war, "barracks")
    assert "Grenadier school" in refusal(war, "enlist", building=barracks.id, unit="grenadiers")
    order(war, "improve", building=barracks.id)
    wait_for(war, lambda: not barracks.becoming)
    order(war, "enlist", building=barracks.id, unit="grenadiers")
    wait_for(war, lambda: len(war.bodies))
    assert war.unit_of(0).slug == "grenadiers"


def test_mus_66_the_village_refills_within_130_paces_for_as_long_as_it_has_coal(war):
    x, y = home(war)
    near, far = (company(war, place, rounds=0) for place in ((x + 130, y), (x, y + 131)))
    endow(war, coal=12.5)  # a round for 100 men takes 1
    wait(war, 60)
    assert (near.rounds, far.rounds, war.realms[WEST].stores["coal"]) == (12, 0, 0.5)


def test_mus_66_each_gun_round_burns_coal(war):
    battery = company(war, MEADOW, unit="6-pounder", men=26, guns=2)
    order(war, "bombard", bodies=[0], x=MEADOW[0] + 200, y=MEADOW[1])
    wait_for(war, lambda: battery.rounds == 57)
    assert war.realms[WEST].stores["coal"] == 100 - 3 * 2 * 0.5


def test_mus_67_a_wagon_serves_the_shortest_company_unbidden_and_goes_back_for_more(war):
    short, shortest = (
        company(war, east_of(home(war), 300 - 60 * n), rounds=15 - 10 * n) for n in (0, 1)
    )
    order(war, "enlist", building=war.realms[WEST].village.id, unit="powder-wagon")
    wait_for(war, lambda: shortest.rounds == 40)
    assert short.rounds == 15
    wagon = war.body(2)
    wait_for(war, lambda: wagon.rounds == 0)
    wait_for(war, lambda: wagon.rounds == 40)
    assert math.dist((wagon.x, wagon.y), home(war)) <= 130
    assert war.realms[WEST].stores["coal"] < 100 - war.table["powder-wagon"].coal


@pytest.mark.parametrize("escorted", [False, True])
def test_mus_67_a_wagon_caught_without_an_escort_changes_sides(war, escorted):
    wagon = company(war, MEADOW, unit="powder-wagon", men=4)
    if escorted:
        company(war, east_of(MEADOW, -60))
    company(war, east_of(MEADOW, 25), EAST, "cavalry", men=20)
    wait(war, 1)
    assert wagon.side == (WEST if escorted else EAST)
    assert war.realms[WEST].census.taken == war.realms[EAST].census.joined == (0 if escorted else 4)


def test_mus_68_camp_is_pitched_after_90_seconds_and_mends_fatigue_fast(war):
    body = company(war, MEADOW, fatigue=60)
    wait(war, 89)
    assert body.status == Status.READY
    wait(war, 1)
    assert (body.status, body.fatigue) == (Status.CAMPED, pytest.approx(51))
    wait(war, 10)
    assert body.fatigue == pytest.approx(46)


@pytest.mark.parametrize(
    ("gap", "sight", "camps"), [(390, 1, False), (410, 1, True), (410, 5_000, False)]
)
def test_mus_68_nobody_camps_with_an_enemy_within_400_or_in_sight(war, gap, sight, camps):
    body = company(war, east_of(MEADOW, -100), sight=sight)
    enemy = company(war, east_of(MEADOW, gap - 100), EAST)
    wait(war, 100)
    assert (body.status == Status.CAMPED, enemy.seen) == (camps, sight > 1)


def test_mus_68_a_wagon_refills_a_camp_twice_as_fast(war):
    gains = []
    for place, status in ((MEADOW, Status.READY), ((600, 100), Status.CAMPED)):
        body = company(war, place, rounds=0, status=status)
        company(war, place, unit="powder-wagon", men=4)
        wait(war, 5)
        gains.append(body.rounds)
        body.rounds = 40
    assert gains == [5, 10]


def test_mus_69_an_enemy_at_300_sounds_the_alarm_and_a_camp_takes_12_seconds_to_fall_in(war):
    body = company(war, MEADOW, status=Status.CAMPED)
    enemy = company(war, east_of(MEADOW, 301), EAST)
    assert Happening.ALARM not in [event.kind for event in wait(war, 20)]
    enemy.x, war.world.record.stale = MEADOW[0] + 60, True
    events = wait(war, 12)
    assert (body.status, body.rounds) == (Status.CAMPED, 40)
    assert Happening.ALARM in [event.kind for event in events]
    wait(war, 1)
    assert body.status == Status.READY
    assert any("roused" in alert.text for alert in war.state.powers[WEST].alerts)


def test_mus_70_raw_men_drill_fast_on_the_green_slowly_elsewhere_and_barely_unled(war):
    green, field = company(war, home(war)), company(war, MEADOW)
    company(war, home(war), officer=False)
    company(war, (600, 100)), company(war, (780, 100), EAST)
    assert green.drill == Drill.RAW
    wait(war, 150)
    on_green, afield, unled, in_action, _ = (each.practice for each in war.state.companies)
    assert on_green > afield > unled > in_action == 0
    assert (green.drill, field.drill) == (Drill.DRILLED, Drill.RAW)
    wait(war, 150)
    assert green.drill == Drill.WELL_DRILLED


def test_mus_70_an_officer_is_replaced_in_three_minutes(war):
    body = company(war, MEADOW, officer=False)
    wait(war, 179)
    assert not body.officer
    wait(war, 1)
    assert body.officer


def test_mus_71_half_of_those_cut_down_running_are_prisoners_who_become_villagers_at_home(war):
    horse = company(war, MEADOW, unit="cavalry", men=100)
    runners = company(war, east_of(MEADOW, 8), EAST, men=200, status=Status.BROKEN, morale=0)
    order(war, "charge", bodies=[0])
    wait_for(war, lambda: runners.men < 150)
    order(war, "move", bodies=[0], x=home(war)[0], y=home(war)[1])
    wait(war, 5)
    prisoners, villagers = war.state.companies[0].prisoners, war.realms[WEST].villagers
    assert prisoners == war.realms[EAST].census.taken == (200 - runners.men) // 2
    wait_for(war, lambda: not war.state.companies[0].prisoners)
    assert war.realms[WEST].villagers == villagers + prisoners
    assert math.dist((horse.x, horse.y), home(war)) <= 130


def test_prisoners_go_free_when_their_escort_breaks(war):
    company(war, MEADOW, morale=0)
    war.state.companies[0].prisoners, villagers = 7, war.realms[EAST].villagers
    wait(war, 1)
    assert (war.state.companies[0].prisoners, war.realms[EAST].villagers) == (0, villagers + 7)


@pytest.mark.parametrize("refuge", ["village", "barracks", "township", "hamlet"])
def test_mus_72_runners_re_form_at_the_nearest_refuge_though_under_half_strength(refuge):
    war = new_war()
    place = home(war)
    if refuge == "hamlet":
        place, war.state.hamlets[2].holder = war.theatre.hamlets[2][1:3], WEST
    elif refuge != "village":
        building = built(war, refuge, near=MEADOW)
        place = building.x, building.y
    body = company(war, east_of(place, 70), morale=0)
    body.men = 30
    wait(war, 1)
    assert body.status == Status.BROKEN
    wait_for(war, lambda: body.status != Status.BROKEN, 60)
    assert (body.status, body.task) == (Status.READY, Task.HOLD)
    assert math.dist((body.x, body.y), place) < 30


@pytest.mark.parametrize(
    ("men", "status"), [(51, Status.READY), (50, Status.BROKEN), (25, Status.GONE)]
)
def test_mus_72_in_the_open_they_need_over_half_their_men(war, men, status):
    body = company(war, MEADOW, morale=0)
    body.men = men
    wait(war, 60)
    assert body.status == status
    assert war.realms[WEST].census.fled == (25 if status == Status.GONE else 0)


def test_mus_72_a_refuge_that_the_enemy_is_at_is_none(war):
    company(war, east_of(home(war), 90), EAST, rounds=0)
    body = company(war, home(war), morale=0)
    wait(war, 5)
    assert body.status == Status.BROKEN


def scarred_at_home(war, nerve, **fields):
    """Five companies as a refuge has just re-formed them, of which the first gives way."""
    places = [east_of(home(war), 4 * number) for number in range(5)]
    fields = {"nerve": nerve, "morale": nerve / 2, "mustered": True, **fields}
    bodies = [company(war, place, **fields) for place in places]
    bodies[0].morale = 0
    return bodies


@pytest.mark.parametrize("nerve", [21, 26, 33])
def test_mus_114_scarred_companies_recover_at_their_own_village(war, nerve):
    bodies = scarred_at_home(war, nerve)
    wait(war, 60)
    assert [body.breaks for body in bodies] == [1, 0, 0, 0, 0]
    assert all(body.status == Status.READY and body.morale == body.nerve for body in bodies)


def test_mus_114_a_panic_at_a_refuge_passes_once_with_an_enemy_looking_on(war):
    bodies = scarred_at_home(war, 33, morale=5, rounds=0)
    company(war, east_of(home(war), 170), EAST, rounds=0)
    wait(war, 10)
    assert [body.status for body in bodies] == [Status.BROKEN] * 5
    wait(war, 30)
    assert [(body.status, body.breaks) for body in bodies] == [(Status.READY, 1)] * 5


def test_a_detachment_marches_in_column_fights_what_it_meets_and_goes_on(war):
    body, goal = company(war, (350, 690), men=200), (850, 690)
    enemy = company(war, MEADOW, EAST, "landwehr", men=20)
    order(war, "engage", bodies=[0], x=goal[0], y=goal[1])
    wait_for(war, lambda: enemy.breaks)
    assert body.rounds < 40 or body.engaged
    wait_for(war, lambda: math.dist((body.x, body.y), goal) < 3)
    order(war, "hold", bodies=[0])
    assert not body.detached


def test_a_guard_stands_its_ground_where_one_sent_to_engage_goes_out(war):
    company(war, east_of(MEADOW, 180), EAST)
    body, gone = company(war, MEADOW), []
    for kind in ("guard", "engage"):
        order(war, kind, bodies=[1], x=MEADOW[0], y=MEADOW[1])
        wait(war, 40)
        gone.append(body.x - MEADOW[0])
    assert gone[0] == 0
    assert gone[1] > 20


@pytest.mark.parametrize(("riders", "form"), [(5, Form.LINE), (40, Form.SQUARE)])
def test_a_detachment_forms_square_against_horse_but_not_against_a_handful(war, riders, form):
    body = company(war, MEADOW, men=200)
    company(war, east_of(MEADOW, 180), EAST, "cavalry", men=riders)
    order(war, "guard", bodies=[0], x=MEADOW[0], y=MEADOW[1])
    order(war, "move", EAST, bodies=[1], x=MEADOW[0] + 100, y=MEADOW[1])
    wait(war, 30)
    assert body.form == form


def test_a_guard_that_has_charged_is_not_drawn_on_by_the_next_enemy(war):
    body = company(war, MEADOW, men=300, rounds=0)
    weak = company(war, east_of(MEADOW, 70), EAST, "landwehr", men=20, rounds=0)
    company(war, east_of(MEADOW, 215), EAST, men=200)
    order(war, "guard", bodies=[0], x=MEADOW[0], y=MEADOW[1])
    wait_for(war, lambda: weak.breaks)
    assert body.x > MEADOW[0] + 40
    wait_for(war, lambda: math.dist((body.x, body.y), MEADOW) < 5, 240)

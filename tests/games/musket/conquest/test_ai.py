"""The commander, who has the east here, one decision at a time."""

import math

import pytest

from battles.games.musket.conquest.ai import decide
from battles.games.musket.conquest.ai.country import towards
from battles.games.musket.conquest.ai.plan import Assignment
from battles.games.musket.conquest.briefing import Briefing
from battles.games.musket.conquest.orders import give
from battles.games.musket.conquest.war import Ending, Sighting
from battles.games.musket.rules.state import Drill, Status
from tests.support.conquest import EAST, WEST, built, company, endow, home, new_war, wait

LATE = 30  # minutes, by when every level would storm a village


def war_with(level, minutes=0, **options):
    war = new_war(commanders=(None, level), **options)
    war.world.record.time = 60 * minutes
    war.state.powers[EAST].plan.march_at = 1
    return war


def decision(war):
    """His orders, none of which may be refused."""
    given = []

    def obey(order):
        given.append(order)
        assert give(war, EAST, order) == []
        return []

    decide(Briefing(war, EAST), war.state.powers[EAST].plan, obey)
    return given


def out(war, paces, right=0):
    """From his village towards the player's."""
    return towards(home(war, EAST), home(war, WEST), paces, right)


def his(war, place, unit="line", men=60, guns=1, **fields):
    body = company(war, place, EAST, unit, men, guns, drill=Drill.DRILLED, **fields)
    war.state.companies[body.index].practice = 100
    return body


def on_watch(war):
    """The picket that Standard and Hard would otherwise split off for the village."""
    body = his(war, home(war, EAST), men=15)
    war.state.powers[EAST].plan.details.append(Assignment(int(body.index), "watch"))


def army(war, place, companies=5, men=100):
    """Of companies that Standard and Hard neither merge nor split."""
    on_watch(war)
    return [his(war, (place[0], place[1] + 25 * n - 50), men=men) for n in range(companies)]


def post(body):
    return float(body.post_x), float(body.post_y)


def hamlets(war):
    return [(hamlet.x, hamlet.y) for hamlet in war.theatre.hamlets]


def arrive(bodies):
    for body in bodies:
        body.x, body.y = post(body)


def kinds(orders, body):
    return [order["kind"] for order in orders if body.index in order.get("bodies", ())]


def test_the_briefing_holds_no_unseen_enemy_nor_the_secrets_of_a_seen_one():
    war = war_with("hard")
    built(war, "farm")
    near, _ = company(war, out(war, 200)), company(war, home(war))
    wait(war, 8)
    briefing = Briefing(war, EAST)
    [enemy] = briefing.enemies
    assert enemy.id == near.index
    assert (enemy.rounds, enemy.fatigue, enemy.prisoners, enemy.mission) == (None,) * 4
    assert briefing.sightings == []


def test_what_he_cannot_see_changes_none_of_his_orders():
    wars = [war_with("hard", LATE) for _ in range(2)]
    for war in wars:
        army(war, out(war, 60))
    company(wars[0], home(wars[0]), men=600)
    assert decision(wars[0]) == decision(wars[1]) != []


def test_he_enlists_every_arm_and_a_wagon():
    war = war_with("hard", LATE)
    for what in ("barracks", "stables", "foundry"):
        built(war, what, EAST)
    his(war, out(war, 60), men=100), his(war, out(war, 60, 30), men=40)
    war.realms[EAST].villagers = 460
    endow(war, EAST, food=2_000, wood=2_000, iron=2_000, coal=2_000, gold=1_700)
    orders = [order for _ in range(4) for order in decision(war)]
    arms = {war.units[order["unit"]].arm for order in orders if order["kind"] == "enlist"}
    assert arms == {"foot", "horse", "guns", "train"}


@pytest.mark.parametrize(
    ("level", "villagers", "gold", "tax"),
    [("easy", 120, 50, 45), ("easy", 60, 100, 30), ("easy", 60, 500, 0), ("hard", 60, 500, 10)],
)
def test_he_taxes_more_when_nobody_can_be_born_and_less_when_rich(level, villagers, gold, tax):
    war = war_with(level)
    war.realms[EAST].villagers = villagers
    endow(war, EAST, gold=gold)
    decision(war)
    assert war.realms[EAST].tax == tax


def test_he_merges_remnants():
    war = war_with("standard", hamlets=0)
    his(war, out(war, 60), men=12), his(war, out(war, 80), men=20)
    decision(war)
    assert [troop.men for troop in Briefing(war, EAST).troops] == [32]


def test_mus_73_he_splits_a_company_to_garrison_the_hamlets_on_his_side():
    war = war_with("standard")
    his(war, out(war, 60))
    for _ in range(8):
        decision(war)
    his_side = {place for place in hamlets(war) if place[0] > war.theatre.map.width / 2}
    guarded = {troop.mission for troop in Briefing(war, EAST).troops}
    assert len(his_side) == 3
    assert guarded & set(hamlets(war)) == his_side


@pytest.mark.parametrize(("minutes", "held"), [(10, 3), (15, 7)])
def test_mus_48_easy_spreads_over_every_hamlet_once_he_takes_the_field(minutes, held):
    war = war_with("easy", minutes)
    bodies = [his(war, out(war, 60, 10 * n), men=29) for n in range(9)]
    for _ in range(7):
        decision(war)
    assert len(set(map(post, bodies)) & set(hamlets(war))) == held


@pytest.mark.parametrize(("pace", "raids"), [("swift", True), ("steady", False)])
def test_the_pace_says_how_soon_he_takes_the_field(pace, raids):
    war = war_with("standard", 9, pace=pace)
    horse = his(war, out(war, 60), "cavalry", 20)
    decision(war)
    assert (post(horse) in hamlets(war)) == raids


def test_mus_73_he_raids_the_empty_hamlet_and_not_the_guarded_one():
    war = war_with("standard", 13)
    for hamlet in war.state.hamlets:
        hamlet.holder = EAST
    empty, *_, guarded = sorted(place for place in hamlets(war) if place[0] <= 600)
    for place in (empty, guarded):
        war.state.hamlets[hamlets(war).index(place)].holder = WEST
    horse = his(war, out(war, 60), "cavalry", 20)
    company(war, guarded, seen=True)
    decision(war)
    assert post(horse) == empty


def test_he_scouts_with_horse_and_burns_an_outlying_work_that_it_finds():
    war = war_with("standard", 13, hamlets=0)
    horse = his(war, out(war, 60), "cavalry", 20)
    decision(war)
    assert math.dist(post(horse), home(war)) < 500
    farm = built(war, "farm", near=out(war, 500))
    war.state.powers[EAST].sightings = [Sighting(farm.id, "farm", "farm", farm.x, farm.y)]
    assert kinds(decision(war), horse) == ["torch"]
    arrive([horse])
    wait(war, 32)
    assert war.realms[WEST].burned == 1


@pytest.mark.parametrize(("men", "order", "paces"), [(30, "engage", 250), (300, "guard", 0)])
def test_he_sallies_against_a_few_and_awaits_a_host_among_his_houses(men, order, paces):
    war = war_with("standard")
    defender = his(war, out(war, 60))
    company(war, out(war, 250), men=men, seen=True)
    assert kinds(decision(war), defender) == [order]
    assert math.dist(post(defender), out(war, paces)) < 40


@pytest.mark.parametrize("trouble", [{"rounds": 2}, {"fatigue": 90}])
def test_he_withdraws_a_company_to_refill_or_rest(trouble):
    war = war_with("standard", 13, hamlets=0)
    body = his(war, out(war, 400), **trouble)
    decision(war)
    assert math.dist(post(body), home(war, EAST)) < 130
    assert not body.detached


def test_he_brings_prisoners_home():
    war = war_with("standard", 13, hamlets=0)
    body = his(war, out(war, 150))
    war.state.companies[body.index].prisoners = 25
    wait(war, 40)
    assert war.realms[EAST].census.joined == 25


def test_mus_73_he_holds_his_end_of_the_bridge():
    war = war_with("standard", 13, hamlets=0, style="riverlands")
    on_watch(war)
    body = his(war, out(war, 60))
    assert kinds(decision(war), body) == ["guard"]
    assert min(math.dist(post(body), at[1:3]) for at in war.theatre.map.crossings) < 160
    assert not war.theatre.terrain.river_between(post(body), home(war, EAST))


def test_mus_73_he_masses_before_the_bridge_and_crosses_together():
    war = war_with("standard", LATE, hamlets=0, style="riverlands")
    bodies, terrain = army(war, out(war, 60)), war.theatre.terrain

    def across():
        return [bool(terrain.river_between(post(body), home(war, EAST))) for body in bodies]

    for _ in range(6):
        before = [(body.x, body.y) for body in bodies]
        decision(war)
        if any(across()):
            break
        arrive(bodies[:2])
        decision(war)
        assert not any(across())
        arrive(bodies)
    assert all(across()[:4])  # the reserve follows
    assert min(math.dist(before[0], at[1:3]) for at in war.theatre.map.crossings) < 180


def test_mus_48_easy_comes_piecemeal():
    war = war_with("easy", LATE, hamlets=0)
    bodies, gone = army(war, out(war, 60), 3, men=60), []
    for _ in range(3):
        decision(war)
        gone.append(sum(math.dist(post(body), home(war)) < 100 for body in bodies))
        war.world.record.time += 30
    assert gone == [1, 2, 3]


def test_mus_49_standard_makes_for_one_objective_and_keeps_a_reserve_until_a_line_breaks():
    war = war_with("standard", LATE, hamlets=0)
    bodies = army(war, out(war, 650))
    company(war, home(war), seen=True)
    decision(war), arrive(bodies), decision(war)
    assert [bool(body.guarding) for body in bodies] == [False] * 4 + [True]
    gaps = [math.dist(post(body), home(war)) for body in bodies]
    assert max(gaps[:4]) < 60 < gaps[4]
    bodies[0].status = Status.BROKEN
    assert kinds(decision(war), bodies[4]) == ["charge"]


@pytest.mark.parametrize(("level", "front"), [("standard", 2), ("hard", 4)])
def test_mus_50_hard_goes_in_abreast(level, front):
    war = war_with(level, LATE, hamlets=0)
    bodies = army(war, out(war, 650))
    decision(war)
    depths = [math.dist(post(body), home(war, EAST)) for body in bodies]
    assert sum(depth > max(depths) - 15 for depth in depths) == front


@pytest.mark.parametrize("strong", [1, -1])
def test_mus_47_hard_turns_the_weaker_flank(strong):
    war = war_with("hard", LATE, hamlets=0)
    bodies, length = army(war, out(war, 500)), math.dist(home(war), home(war, EAST))
    company(war, out(war, length, 80 * strong), men=90)
    company(war, out(war, length, -80 * strong), men=30)
    war.bodies["seen"] = True
    weak_side, widest = math.copysign(1, out(war, length, -80 * strong)[1] - home(war)[1]), 0
    for _ in range(4):
        decision(war), arrive(bodies)
        widest = max(widest, *(weak_side * (body.y - bodies[0].y) for body in bodies))
    assert widest > 130


def test_he_calls_off_an_attack_on_far_greater_numbers():
    war = war_with("hard", LATE, hamlets=0)
    bodies = army(war, out(war, 600))
    decision(war)
    company(war, home(war), men=600), company(war, home(war), men=400)
    war.bodies["seen"] = True
    decision(war)
    assert all(math.dist(post(body), home(war, EAST)) < 130 for body in bodies)


@pytest.mark.parametrize(("level", "raised"), [("hard", True), ("standard", False)])
def test_hard_raises_light_infantry(level, raised):
    war = war_with(level, LATE)
    built(war, "barracks", EAST)
    war.realms[EAST].villagers = 400
    endow(war, EAST, food=300, wood=300, iron=300, coal=200, gold=1_000)
    [unit] = [order["unit"] for order in decision(war) if order["kind"] == "enlist"]
    assert (unit == "light") == raised


@pytest.mark.parametrize(("wood", "stands"), [(300, True), (1_000, False)])
def test_he_closes_a_lumber_camp_when_wood_piles_up(wood, stands):
    war = war_with("standard", 10)
    camp = built(war, "lumber-camp", EAST)
    endow(war, EAST, wood=wood)
    decision(war)
    assert (camp in war.realms[EAST].buildings) == stands


def test_his_guns_are_sent_no_further_than_his_foot_have_come():
    war = war_with("hard", LATE, hamlets=0)
    foot, guns = army(war, out(war, 60)), his(war, out(war, 60, 90), "horse-artillery", 39, 3)
    for _ in range(4):
        decision(war), arrive([guns])
        assert guns.x > min(body.x for body in foot)
        arrive(foot)
    assert math.dist((guns.x, guns.y), home(war, EAST)) > 200


@pytest.mark.parametrize(
    ("unit", "men", "charges"), [("line", 30, True), ("line", 300, False), ("light", 30, False)]
)
def test_his_line_charges_a_few_but_not_many_and_his_rifles_shoot(unit, men, charges):
    war = war_with("hard", LATE, hamlets=0)
    body = his(war, out(war, 500), unit, 200)
    army(war, out(war, 300), 2)
    company(war, out(war, 620), men=men, seen=True)
    assert ("charge" in kinds(decision(war), body)) == charges


@pytest.mark.parametrize(("level", "kept"), [("easy", 0), ("standard", 1), ("hard", 1)])
def test_he_leaves_a_picket_in_his_village_when_the_army_marches(level, kept):
    war = war_with(level, LATE, hamlets=0)
    for number in range(4):
        his(war, out(war, 60, 30 * number))
    for _ in range(5):
        decision(war)
    pickets = [t.men for t in Briefing(war, EAST).troops if t.mission == home(war, EAST)]
    assert war.state.powers[EAST].plan.expedition
    assert [men < 30 for men in pickets] == [True] * kept


@pytest.mark.parametrize(("cover", "pursues"), [(10, True), (300, False)])
def test_his_horse_rides_down_runners_unless_they_are_covered(cover, pursues):
    war = war_with("standard", 13, hamlets=0)
    horse = his(war, out(war, 350), "cavalry", 30)
    company(war, out(war, 540), men=cover, seen=True)
    runners = company(war, out(war, 500), status=Status.BROKEN, seen=True)
    charge = {"kind": "charge", "bodies": [horse.index], "target": runners.index}
    assert (charge in decision(war)) == pursues


@pytest.mark.parametrize(("morale", "stays"), [(90, True), (30, False)])
def test_he_takes_a_shaken_company_out_of_the_line_before_it_breaks(morale, stays):
    war = war_with("standard", LATE, hamlets=0)
    body, *_ = army(war, out(war, 500))
    decision(war)
    company(war, out(war, 690), men=400, seen=True)
    body.morale = morale
    decision(war)
    assert (math.dist(post(body), home(war, EAST)) > 130) == stays


@pytest.mark.parametrize(("guard", "taken"), [(15, True), (400, False)])
def test_his_horse_rides_round_an_army_to_take_a_village_that_is_weakly_held(guard, taken):
    war = war_with("hard", LATE, hamlets=0)
    on_watch(war)
    horse = his(war, out(war, 60), "lancers", 50)
    company(war, out(war, 450), men=300)
    company(war, home(war), men=guard)
    for realm in war.realms:
        realm.villagers, realm.stores["food"] = 0, 1_000
    wait(war, 8 * 60)
    assert war.state.ending == (Ending(EAST, "village") if taken else None)
    assert horse.men > 35

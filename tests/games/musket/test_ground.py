"""Each rule of the ground, on a small map where the answer can be seen by eye."""

import pytest

from battles.base.problems import Refusal
from battles.games.musket.frames import COLUMNS, FrameReader
from battles.games.musket.rules.events import Happening
from battles.games.musket.rules.state import Form, Status
from tests.support.battles import calculator_of, fight_of, odds_of, side, stack
from tests.support.maps import crossing, drawn, line, village
from tests.support.musket import MapFight, at, mute, on_map, unshakable

FLAT = drawn()
RIVER = line("river", (400, -20), (400, 620), width=40)
UNCROSSED = drawn(lines=[RIVER])
BRIDGED = drawn(lines=[RIVER], crossings=[crossing("bridge", 400, 100)])
FORDED = drawn(lines=[RIVER], crossings=[crossing("ford", 400, 300)])
RIDGE = drawn(lambda x, y: 10 + max(0, 20 - abs(x - 400) / 3))
CORN = [{"crop": "corn", "points": [[400, 200], [500, 200], [500, 400], [400, 400]]}]
HAMLETS = drawn(villages=[village("Ambry", 400, 300, 40), village("Overy", 700, 100, 40)])


def across(kind):
    return drawn(lines=[line(kind, (440, 100), (440, 500))])


def wood(west, east):
    return drawn(paint=lambda x, y: "w" if west < x < east else ".")


def opening(map, attacker, defender, **field):
    return calculator_of(on_map(map, attacker, defender, **field)).opening.keys


@pytest.mark.parametrize(
    ("map", "unit", "cover"),
    [
        (FLAT, "line", 0),
        (wood(430, 500), "line", 0.3),
        (wood(430, 500), "6-pounder", 0.3),
        (wood(430, 500), "cavalry", 0),
        (drawn(fields=CORN), "line", 0.15),
        (drawn(fields=CORN, season="winter"), "line", 0),
        (drawn(lines=[line("lane", (445, 100), (445, 500))]), "line", 0.4),
        (drawn(villages=[village("Ambry", 450, 300, 40)]), "line", 0.5),
        (drawn(villages=[village("Ambry", 450, 300, 40)]), "6-pounder", 0),
        (across("wall"), "line", 0.45),
        (across("hedge"), "6-pounder", 0.35),
        (across("fence"), "line", 0.25),
        (across("wall"), "cavalry", 0),
    ],
)
def test_cover_takes_its_share_of_fire(map, unit, cover):
    sides = at(stack("line"), 385, 300), at(stack(unit), 448, 300)
    keys, bare = opening(map, *sides), opening(FLAT, *sides)
    assert keys["defender_cover"] == cover
    assert keys["attacker_hit_chance"] == pytest.approx(bare["attacker_hit_chance"] * (1 - cover))


@pytest.mark.parametrize(
    ("enemy", "body"),
    [
        ((380, 300), at(stack("line"), 448, 300, 90)),  # its back to the wall
        ((510, 300), at(stack("line"), 448, 300)),  # fired on from behind
        ((448, 240), at(stack("line"), 448, 300)),  # and from along the wall
        ((380, 300), at(stack("line"), 434, 300)),  # in front of it
        ((400, 300), at(stack("line"), 460, 300)),  # too far back
        ((380, 300), at(stack("line", formation="column"), 448, 300)),
        ((443, 300), at(stack("line"), 452, 300)),  # the enemy is over it
    ],
)
def test_a_wall_shelters_only_a_line_behind_it_and_facing_it(enemy, body):
    assert opening(across("wall"), at(stack("line"), *enemy), body)["defender_cover"] == 0


def test_high_ground_helps_fire_and_steel():
    sides = at(stack("line"), 340, 300), at(stack("line"), 390, 300)
    keys, level = opening(RIDGE, *sides), opening(FLAT, *sides)
    assert keys["defender_hit_chance"] == pytest.approx(1.15 * level["defender_hit_chance"])
    assert keys["attacker_hit_chance"] == pytest.approx(0.9 * level["attacker_hit_chance"])
    assert (keys["attacker_melee_weight"], keys["defender_melee_weight"]) == (1, 1.15)


@pytest.mark.parametrize(
    ("map", "seen"),
    [
        (FLAT, True),
        (RIDGE, False),
        (drawn(lambda x, y: 10 + min(6, abs(x - 450) / 3)), False),  # a hollow
        (wood(410, 500), True),
        (wood(330, 500), False),
        (drawn(fields=CORN), False),
    ],
)
def test_what_hides_foot_from_guns(map, seen):
    guns = at(stack("6-pounder", order="hold"), 250, 300)
    fight = MapFight(map, guns, at(unshakable(), 450, 300)).run(60)
    assert fight[1].seen == seen
    assert bool(fight.logged(Happening.ROUND_SHOT)) == seen


def test_corn_hides_nobody_who_is_near_or_moving():
    watcher = at(mute(), 250, 300)
    assert MapFight(drawn(fields=CORN), at(mute(), 360, 300), at(mute(), 450, 300))[1].seen
    assert MapFight(drawn(fields=CORN), watcher, at(mute(order="advance"), 450, 300)).run(6)[1].seen


@pytest.mark.parametrize(("unit", "fires"), [("6-pounder", False), ("howitzer", True)])
def test_only_shell_reaches_a_reverse_slope(unit, fires):
    attacker = side(at(stack(unit, order="hold"), 250, 300), at(mute("cavalry"), 400, 100))
    fight = MapFight(RIDGE, attacker, at(unshakable(), 470, 300)).run(200)
    assert fight[2].seen
    assert (fight[2].men < 600) == fires


def test_a_bombardment_of_a_reverse_slope_does_nothing():
    fight = MapFight(RIDGE, at(stack("6-pounder"), 250, 300), at(mute(), 470, 300), players=[0])
    fight.order("bombard", 0, x=470, y=300).run(200)
    assert fight.logged(Happening.ROUND_SHOT)
    assert fight[1].men == 600


def test_an_advance_goes_over_a_crest_to_fire():
    fight = MapFight(RIDGE, at(stack("line"), 300, 300), at(unshakable(), 425, 300))
    assert fight.run(200, until=Happening.VOLLEY).logged(Happening.VOLLEY)
    assert fight[0].x > 380  # on the flat it would halt at 365


def paces_in_ten_seconds(map, start, **field):
    narrow_enough_for_a_ford = mute(order="advance", men=400)
    fight = MapFight(map, at(narrow_enough_for_a_ford, start, 305), at(mute(), 750, 305), **field)
    return fight.run(10)[0].x - start


@pytest.mark.parametrize(
    ("map", "start", "share"),
    [
        (wood(300, 400), 320, 0.6),
        (HAMLETS, 380, 0.6),
        (drawn(fields=CORN), 420, 1),
        (across("wall"), 435, 1 / 3),
        (across("hedge"), 435, 1 / 3),
        (drawn(lines=[line("wall", (0, 307), (800, 307))]), 300, 1),  # along it
        (FORDED, 385, 0.5),
    ],
)
def test_the_going(map, start, share):
    assert paces_in_ten_seconds(map, start) == pytest.approx(10 * 1.8 * 0.7 * share, rel=0.01)


def test_mud_spares_the_roads():
    road = drawn(lines=[line("road", (0, 305), (800, 305))])
    assert paces_in_ten_seconds(FLAT, 300, weather="storm") == pytest.approx(12.6 * 0.7, rel=0.01)
    assert paces_in_ten_seconds(road, 300, weather="storm") == pytest.approx(12.6 * 1.3, rel=0.01)


def test_a_line_goes_round_by_the_bridge_in_column_and_forms_again():
    fight = MapFight(BRIDGED, at(stack("line"), 300, 400), at(unshakable(), 600, 400))
    forms_over_water = set()
    while not fight.logged(Happening.VOLLEY):
        assert not fight.run(1).playing.finished
        if 385 < fight[0].x < 415:
            assert 90 <= fight[0].y <= 110
            forms_over_water.add(fight[0].form)
    assert forms_over_water == {Form.COLUMN}
    assert fight[0].form == Form.LINE


def test_foot_fire_across_a_river_rather_than_go_round():
    fight = MapFight(BRIDGED, at(stack("line"), 250, 400), at(unshakable(), 430, 400))
    fight.run(until=Happening.VOLLEY)
    assert (fight[0].x, fight[0].y) == pytest.approx((370, 400), abs=0.1)


def test_steel_does_not_cross_water():
    brook = drawn(paint=lambda x, y: "~" if x == 405 else ".")
    fight = MapFight(brook, at(stack("cavalry"), 399.99999999999, 300), at(mute(), 410, 300))
    assert fight[0].foe_gap == pytest.approx(10)
    assert not fight.run(30).logged(Happening.CONTACT)
    assert not fight.logged(Happening.CHARGE)


def test_an_attack_prefers_an_enemy_that_it_can_get_at():
    defender = side(at(unshakable(), 450, 300), at(unshakable(), 100, 550))
    fight = MapFight(UNCROSSED, at(stack("cavalry"), 350, 300), defender)
    assert fight.run(until=Happening.CONTACT).logged(Happening.CONTACT, 0)[0].target == 2


@pytest.mark.parametrize(
    ("runner", "chaser", "edge"),
    [((100, 300), (150, 300), (5, 295)), ((305, 520), (305, 470), (305, 595))],
)
def test_runners_make_for_their_own_edge_and_quit_there(runner, chaser, edge):
    attacker = side(at(mute(state="broken"), *runner), at(mute(), runner[0] - 30, runner[1] + 30))
    fight = MapFight(FLAT, attacker, at(mute(), *chaser), victory="last-unit")
    fight.run(60, until=Happening.QUITS)
    assert fight[0].status == Status.GONE
    assert (fight[0].x, fight[0].y) == pytest.approx(edge, abs=1)


def test_a_wagon_drives_round_by_the_bridge():
    attacker = side(at(mute(), 500, 200), at(stack("powder-wagon"), 300, 200))
    fight = MapFight(BRIDGED, attacker, at(mute(), 780, 580)).run(until=Happening.RESUPPLIED)
    assert fight[0].rounds > 0
    assert fight[1].x > 420


@pytest.mark.parametrize(
    ("x", "reason"),
    [(400, "Nobody can stand in a river"), (600, "cannot get there"), (900, "off the map")],
)
def test_an_order_to_go_where_there_is_no_way_is_refused(x, reason):
    fight = MapFight(UNCROSSED, at(stack("line"), 300, 300), at(mute(), 700, 300), players=[0])
    with pytest.raises(Refusal, match=reason):
        fight.order("move", 0, x=x, y=300)


def test_orders_that_the_ground_forbids_are_refused():
    fight = MapFight(FORDED, at(stack("line"), 400, 300), at(mute(), 700, 300), players=[0])
    with pytest.raises(Refusal, match="cannot dig in at a ford"):
        fight.order("dig-in", 0)
    attacker = side(at(stack("6-pounder"), 250, 300), at(stack("cavalry"), 400, 100))
    fight = MapFight(RIDGE, attacker, at(mute(), 470, 300), players=[0])
    with pytest.raises(Refusal, match="has a crest or a wood in the way"):
        fight.order("fire", 0, target=2)


def test_bodies_sent_to_a_bank_stop_short_of_the_water():
    fight = MapFight(
        UNCROSSED, at(stack("cavalry", 3, men=48), 200, 300), at(mute(), 700, 300), players=[0]
    )
    fight.order("move", 0, 1, 2, x=350, y=300, facing=90).run(120)
    assert sorted(round(fight[body].x) for body in range(3)) == [300, 350, 375]


def test_stacks_stand_abreast_and_unplaced_ones_are_spread():
    fight = MapFight(FLAT, at(stack("line", 3), 200, 300), side(stack("line"), stack("light")))
    assert [(fight[n].x, fight[n].y) for n in range(3)] == [(200, 250), (200, 300), (200, 350)]
    assert (fight[3].x - fight[4].x, abs(fight[3].y - fight[4].y)) == (0, 50)


def test_the_open_fields_options_are_ignored():
    plain = on_map(RIDGE, stack("line"), stack("line"))
    placed = {"approach": "flank", "setback": 200}
    field = {"distance": 30, "cover": "wall", "high_ground": "attacker", "crossing": "ford"}
    other = on_map(RIDGE, stack("line", **placed), stack("line", **placed), **field)
    assert odds_of(other, 100) == odds_of(plain, 100)
    assert fight_of(other, 1) == fight_of(plain, 1)


@pytest.mark.parametrize(
    ("attacker", "defender", "winner", "held"),
    [
        ((400, 300), (700, 500), "attacker", (1, 0)),
        ((100, 300), (700, 100), "defender", (0, 1)),
        ((400, 300), (700, 100), "draw", (1, 1)),
        ((380, 300), (420, 300), "draw", (0, 0)),
    ],
)
def test_villages_decide_when_time_is_up(attacker, defender, winner, held):
    odds = odds_of(on_map(HAMLETS, at(mute(), *attacker), at(mute(), *defender), time_limit=9), 100)
    assert odds["outcome"][winner] == 1
    assert tuple(odds["losses"][name]["villages"] for name in ("attacker", "defender")) == held


def test_a_village_stays_with_whoever_passed_through_it():
    marching = at(mute(order="advance"), 330, 300)
    fight = fight_of(on_map(HAMLETS, marching, at(mute(), 780, 300), time_limit=250), 1)
    assert any("The attacker’s troops take Ambry." in step["text"] for step in fight["steps"])
    assert fight["steps"][-1]["text"].endswith(
        "the attacker holds 1 village and the defender none."
    )
    assert fight["winner"] == "attacker"


def test_the_analysis_and_the_story_name_the_ground():
    battle = on_map(across("wall"), at(stack("line"), 385, 300), at(stack("line"), 448, 300))
    notes = [note.text for note in calculator_of(battle).opening.analysis.notes]
    assert "The defender’s first unit stands behind a dry-stone wall, with 45% cover." in notes
    assert "2nd Line behind a dry-stone wall:" in fight_of(battle, 1)["steps"][1]["text"]


def test_the_card_does_not_give_away_the_height_of_an_unseen_enemy():
    def height(map):
        fight = MapFight(map, at(mute(), 250, 300), at(mute(), 440, 300))
        return FrameReader(fight.playing.world).table()[0, COLUMNS.index("height")]

    assert height(drawn(lambda x, y: 10 + x / 10)) == -1
    assert height(RIDGE) == 0


def test_a_defending_commander_moves_up_to_a_wall():
    defender = side(at(stack("line"), 490, 300), commander="standard")
    fight = MapFight(across("wall"), at(mute(), 20, 300), defender).run(150)
    assert (fight[1].x, fight[1].facing_x, fight[1].form) == pytest.approx((444, -1, 0), abs=0.5)


def test_a_commander_takes_a_village_and_is_not_told_where_the_enemy_hides():
    def march(hiding_place):
        attacker = side(at(stack("line"), 100, 300), commander="hard")
        fight = MapFight(HAMLETS, attacker, at(mute(), *hiding_place), weather="mist")
        return fight.run(until=Happening.VILLAGE_TAKEN).world.time, fight[0].x, fight[0].y

    assert march((700, 550)) == march((620, 30))
    assert 360 <= march((700, 550))[1] <= 370


def test_a_map_of_countless_islands_is_refused_with_the_reason():
    chequers = drawn(paint=lambda x, y: "~" if (x + y) // 10 % 2 else ".")
    with pytest.raises(Refusal, match="scraps of land"):
        calculator_of(on_map(chequers, stack("line"), stack("line")))


@pytest.mark.parametrize(("map", "warned"), [(UNCROSSED, True), (BRIDGED, False)])
def test_armies_that_cannot_meet_are_told_so(map, warned):
    battle = on_map(map, at(stack("line"), 200, 300), at(stack("line"), 600, 300))
    notes = calculator_of(battle).wording.beside_odds
    assert any("keep the armies apart" in note.text for note in notes) == warned

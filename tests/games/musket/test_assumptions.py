"""Each assumption does what its label says. Expected figures are worked from the Rules page."""

import pytest

from battles.analysis.assumption_range import range_steps
from battles.analysis.measuring import finished, unreported
from battles.engine.assumptions import assumptions_in, bearing_on
from battles.engine.drivers.sample import run_batch
from battles.games.musket import GAME
from battles.games.musket.frames.setting import field_conditions
from battles.games.musket.frames.side_view import SideView
from battles.games.musket.rules.events import Happening
from battles.games.musket.rules.state import Terrain
from tests.support.battles import battle_of, calculator_of, document, side, stack
from tests.support.maps import drawn, line, village
from tests.support.musket import Fight, MapFight, at, mute, on_map, unshakable

ASSUMPTIONS = assumptions_in(GAME.field_options)
ALWAYS = {"breaking_losses", "frights", "rally_seconds", "break_scar", "melee_kills"}
DRY = 11 / 13
HAMLET = drawn(villages=[village("Ambry", 450, 300, 40)])
ROAD = drawn(lines=[line("road", (0, 305), (800, 305))])
LINE, HORSE, GUNS = stack("line"), stack("cavalry"), stack("6-pounder")
FAR_OFF = mute(setback=500, men=1_200)  # keeps its army in the field
RUNNERS = side(stack("line", state="broken"), stack("line", men=100, setback=500))


def wins(endings):
    return (endings[:, 0] == 0).mean()


def attackers_losses(endings):
    return endings[:, 1].mean()


def defenders_losses(endings):
    return endings[:, 2].mean()


# A battle in which this measure must rise with the figure.
RISING = {
    "musket_hits": (HORSE, LINE, {}, attackers_losses),
    "gun_hits": (LINE, GUNS, {"time_limit": 100}, attackers_losses),  # before it breaks
    "ranging": (mute(), GUNS, {"time_limit": 100}, attackers_losses),
    "road_pace": (at(LINE, 100, 305), at(mute(), 350, 305), {"time_limit": 140}, defenders_losses),
    "breaking_losses": (LINE, mute(), {}, defenders_losses),
    "frights": (LINE, mute(), {}, lambda endings: -defenders_losses(endings)),
    "rally_seconds": (LINE, RUNNERS, {"distance": 220}, wins),
    "break_scar": (LINE, RUNNERS, {}, lambda endings: -attackers_losses(endings)),
    "melee_kills": (stack("line", order="charge"), mute(), {}, attackers_losses),
    "horse_weight": (stack("cavalry", men=110), LINE, {}, wins),
    "forming_seconds": (
        side(stack("cuirassiers"), stack("cuirassiers", approach="flank", setback=40)),
        side(stack("line", 4), commander="standard"),
        {"distance": 60},
        defenders_losses,
    ),
    "advantages": (LINE, LINE, {"high_ground": "attacker", "distance": 60}, wins),
    "shelter": (LINE, LINE, {"cover": "village"}, lambda endings: -defenders_losses(endings)),
    "withdrawal_seconds": (side(LINE, break_off_after=1), GUNS, {"distance": 60}, attackers_losses),
    # The two behind have about 40% and 60% of their fronts clear.
    "clear_front": (
        side(mute(men=270), mute(men=180), stack("line", 2, order="hold", setback=15)),
        mute(count=2),
        {"distance": 40, "time_limit": 30},
        lambda endings: -defenders_losses(endings),
    ),
    "charge_odds": (
        side(stack("grenadiers"), commander="standard"),
        mute(),
        {},
        lambda endings: -attackers_losses(endings),
    ),
}


@pytest.mark.parametrize("name", ASSUMPTIONS)
def test_each_end_of_a_range_moves_a_fight_its_own_way(name):
    attacker, defender, field, measure = RISING[name]
    low, high = ASSUMPTIONS[name].assumption.plausible
    measured = []
    for value in (low, ASSUMPTIONS[name].default, high):
        map = ROAD if name == "road_pace" else None
        calculator = calculator_of(on_map(map, attacker, defender, **field, **{name: value}))
        assert ASSUMPTIONS[name] in bearing_on(calculator.battle)
        measured.append(measure(run_batch(calculator.world, 0, 0, 400).endings))
    assert measured[0] < measured[1] < measured[2]


@pytest.mark.parametrize(
    ("attacker", "defender", "field", "names"),
    [
        (LINE, LINE, {}, {"musket_hits"}),
        (HORSE, HORSE, {"cover": "wood"}, set()),
        (HORSE, GUNS, {"cover": "wall"}, {"gun_hits", "ranging", "horse_weight"}),
        (GUNS, stack("rockets", veterancy=1), {}, {"gun_hits", "ranging", "advantages"}),
        (LINE, LINE, {"crossing": "bridge"}, {"musket_hits", "forming_seconds"}),
        (
            side(LINE, commander="easy"),
            LINE,
            {"cover": "corn"},
            {"musket_hits", "forming_seconds", "charge_odds", "shelter"},
        ),
    ],
)
def test_only_what_is_on_the_field_is_tried(attacker, defender, field, names):
    battle = battle_of(document("musket", attacker, defender, **field))
    assert {option.name for option in bearing_on(battle)} == ALWAYS | names


@pytest.mark.parametrize(
    ("attacker", "field", "key", "figure"),
    [
        (LINE, {"musket_hits": 32}, "attacker_hit_chance", 0.1 * DRY),
        (stack("12-pounder"), {"gun_hits": 60}, "attacker_hit_chance", 0.12),
        (stack("line", veterancy=2), {"advantages": 50}, "attacker_hit_chance", 0.054 * DRY),
        (LINE, {"advantages": 200, "high_ground": "attacker"}, "attacker_melee_weight", 1.3),
        (LINE, {"advantages": 200, "high_ground": "attacker"}, "defender_hit_chance", 0.04 * DRY),
        (HORSE, {"horse_weight": 3}, "attacker_melee_weight", 6),
        (LINE, {"cover": "village", "shelter": 140}, "defender_cover", 0.7),
        (LINE, {"cover": "wall", "shelter": 140}, "defender_cover", 0.45),
        (stack("line", state="broken"), {"break_scar": 35}, "attacker_nerve", 65),
    ],
)
def test_the_opening_figures_follow(attacker, field, key, figure):
    assert Fight(attacker, LINE, distance=80, **field).opening[key] == pytest.approx(figure)


def test_the_breakdown_shows_the_figures_that_are_used():
    field = {"musket_hits": 32, "horse_weight": 3, "melee_kills": 2, "breaking_losses": 25}
    analysis = Fight(HORSE, LINE, distance=80, **field).calculator.opening.analysis
    lines = [
        (line.label, line.change, line.total)
        for column in analysis.columns
        for line in column.lines
    ]
    assert ("Musket ball at 80 paces", "", "10.0%") in lines
    assert ("Horse on foot or guns", "×3", "6") in lines
    figures = {figure.label: figure.value for figure in analysis.figures}
    assert figures["Mêlée kills a second, per 100 men"] == "12 v 0.6"
    assert figures["Morale lost with 1% of the men"] == "4"


def test_a_map_shows_the_cover_that_is_used():
    fight = MapFight(HAMLET, at(LINE, 340, 300), at(LINE, 450, 300), shelter=60)
    assert fight.opening["defender_cover"] == pytest.approx(0.3)
    assert any("30% cover" in note.text for note in fight.calculator.opening.analysis.notes)
    assert field_conditions(fight.playing.world)["terrains"][Terrain.VILLAGE] == ["Village", 30]


def test_a_players_battalion_forms_in_the_time_that_his_help_gives():
    fight = Fight(LINE, side(LINE, commander="easy"), players=[0], forming_seconds=14)
    fight.order("formation", 0, formation="square").run(20)
    assert fight.times(Happening.FORMED, 0) == [14]
    assert SideView(fight.playing.world, 0).setting({}, None)["formingTime"] == 14


@pytest.mark.parametrize("seconds", [4, 14])
def test_hard_allows_for_the_time_that_a_square_takes(seconds):
    horse, foot = unshakable("cavalry", order="charge"), side(LINE, commander="hard")
    fight = Fight(horse, foot, distance=300, forming_seconds=seconds).run(until=Happening.CONTACT)
    assert fight.times(Happening.FORMED, 1)[0] <= fight.times(Happening.CONTACT)[0]


def test_runners_rally_in_the_time_that_is_set():
    runners = side(stack("line", state="broken"), FAR_OFF)
    fight = Fight(mute(), runners, break_scar=0, rally_seconds=100).run(until=Happening.RALLIES)
    assert fight.times(Happening.RALLIES) == [pytest.approx(100, rel=0.11)]


def test_the_bracket_doubts_whether_a_battalion_can_take_a_battery():
    calculator = calculator_of(document("musket", LINE, GUNS))
    found = finished(range_steps(calculator, calculator.summary(200)), 1, unreported)
    assert found.low + 0.2 < found.high
    assert not found.untried

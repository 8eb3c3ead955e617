"""Companies behind the lines: in the yard, resting, being merged, and waiting to march."""

from itertools import combinations
from typing import TYPE_CHECKING

from battles.games.musket.conquest.enemy.country import bridgehead, towards
from battles.games.musket.conquest.enemy.staff import Staff
from battles.games.musket.rules.state import Arm, Drill
from battles.maps.geometry import distance
from battles.maps.model import Point

if TYPE_CHECKING:
    from battles.games.musket.conquest.briefing import Troop

YARD = 45
AT_HOME = 115  # within reach of the depot and the green
GREEN = 70  # paces before the village, where his companies wait
FILE = 26
MERGING_REACH = 95
LOW_ROUNDS, FULL_ROUNDS = 0.12, 0.8
WEARY, RESTED = 75, 30
SHAKEN = 0.7
PRISONERS_WORTH_A_MARCH = 0.3  # for each of their guards
CLEAR = 250  # paces from any enemy, before a company leaves the line for anything but powder


def review(staff: Staff) -> None:
    """Who is ready for duty, and who must go home."""
    for troop in staff.on("yard"):
        if not _is_filling(staff, troop):
            staff.assign(troop, "home")
    for troop in staff.on("home", "army", "garrison", "raid"):
        if _is_spent(staff, troop):
            staff.assign(troop, "rest")
    for troop in staff.on("rest"):
        if _is_restored(staff, troop):
            staff.assign(troop, "home")


def quarter(staff: Staff) -> None:
    """The drilled hold the bridgehead, if there is one, and the rest stand on the green."""
    if not staff.has_regrouped:  # or he would undo a split
        _merge_remnants(staff)
    green = towards(staff.home, staff.goal, GREEN)
    for troop in staff.on("rest"):
        staff.send(
            troop, "guard" if _is_home(staff, troop) else "move", _berth(staff, troop, green)
        )
    bridge = bridgehead(staff.briefing.theatre, staff.briefing.side)
    holding = bridge if staff.in_the_field and not staff.plan.expedition else None
    for troop in staff.on("home"):
        place = holding if holding and troop.drill != Drill.RAW else green
        staff.send(troop, "guard", _berth(staff, troop, place))


def _berth(staff: Staff, troop: "Troop", place: Point) -> Point:
    """It goes by the company's place on his roll, so that few shift when others come and go."""
    rank, file = divmod(list(staff.details).index(troop.id), 5)
    return towards(place, staff.goal, -FILE * (rank % 3), FILE * (file - 2))


def _is_filling(staff: Staff, troop: "Troop") -> bool:
    return any(
        building.rolls[0].unit == troop.unit
        and distance(troop.place, (building.x, building.y)) <= YARD
        for building in staff.realm.buildings
        if building.rolls and not building.halted
    )


def _is_home(staff: Staff, troop: "Troop") -> bool:
    return distance(troop.place, staff.home) <= AT_HOME


def _is_spent(staff: Staff, troop: "Troop") -> bool:
    if (troop.rounds or 0) < LOW_ROUNDS and staff.realm.stores["coal"] >= 1:
        return True
    laden = (troop.prisoners or 0) >= PRISONERS_WORTH_A_MARCH * troop.men
    pressing = staff.details[troop.id].duty == "army" and distance(troop.place, staff.goal) < CLEAR
    weary = (troop.fatigue or 0) > WEARY
    return (laden or weary) and not pressing and not staff.enemies_near(troop.place, CLEAR)


def _is_restored(staff: Staff, troop: "Troop") -> bool:
    supplied = (troop.rounds or 0) >= FULL_ROUNDS or staff.realm.stores["coal"] < 1
    fresh = (troop.fatigue or 0) <= RESTED and troop.morale >= SHAKEN
    return supplied and fresh and not troop.prisoners


def _merge_remnants(staff: Staff) -> None:
    waiting = [troop for troop in staff.on("home") if not troop.engaged]
    for one, other in combinations(sorted(waiting, key=lambda troop: troop.men), 2):
        if one.unit == other.unit and distance(one.place, other.place) <= MERGING_REACH:
            unit = staff.briefing.units[one.unit]
            most = staff.character.company * (1.2 if one.arm == Arm.FOOT else 0.6)
            if one.men + other.men <= min(most, unit.men) and one.guns + other.guns <= unit.guns:
                staff.regroup("merge", one, other)
                return

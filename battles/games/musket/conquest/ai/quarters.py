"""The AI's companies behind the lines: in the yard, resting, being merged, and waiting to march."""

from itertools import combinations
from typing import TYPE_CHECKING

from battles.games.musket.conquest.ai.context import Context
from battles.games.musket.conquest.ai.country import mustering_place, towards
from battles.games.musket.rules.state import Arm, Drill
from battles.maps.geometry import distance
from battles.maps.model import Point

if TYPE_CHECKING:
    from battles.games.musket.conquest.briefing import Troop

YARD = 45
AT_HOME = 115  # within reach of the depot and the green
GREEN = 70  # paces before the village, where his companies wait
FILE = 26
ESCORT = 30  # men on foot, without whom his guns stay on the green
MERGING_REACH = 95
MERGED, UNWIELDY = 1.3, 1.7  # times his usual company
LOW_ROUNDS, FULL_ROUNDS = 0.12, 0.8
WEARY, RESTED = 75, 40
SHAKEN, FALTERING = 0.7, 0.45  # of its nerve: too little to return to the line, and to stay in it
RESPITE, FAR_FROM_HOME = 210, 350  # paces: from an enemy, for nerve to return; and from home
PRISONERS_WORTH_A_MARCH = 0.3  # for each of their guards
CLEAR = 250  # paces from any enemy, before a company leaves the line for rest or prisoners


def review(context: Context) -> None:
    """Finds who is ready for duty, and who must go home."""
    for troop in context.on_duty("yard"):
        if not _is_filling(context, troop):
            context.assign(troop, "home")
    for troop in context.on_duty("home", "army", "garrison", "raid"):
        if _is_spent(context, troop):
            context.assign(troop, "rest")
    for troop in context.on_duty("rest"):
        if _may_rejoin(context, troop):
            if troop.morale >= SHAKEN:
                context.assign(troop, "army")
        elif _is_restored(context, troop):
            context.assign(troop, "home")


def station(context: Context) -> None:
    """The raw drill on the green, and the rest hold the bridgehead or the road."""
    green = towards(context.home, context.enemy_home, GREEN)
    for troop in context.on_duty("rest"):
        if _may_rejoin(context, troop) and not context.enemies_near(troop.place, RESPITE):
            context.send(troop, "guard", troop.place)
        else:
            kind = "guard" if _is_home(context, troop) else "move"
            context.send(troop, kind, _waiting_place(context, troop, green))
    forward = mustering_place(context.briefing.theatre, context.briefing.side)
    waiting = context.on_duty("home")
    escorted = any(
        troop.arm == Arm.FOOT and troop.men >= ESCORT and distance(troop.place, forward) <= AT_HOME
        for troop in waiting
    )
    for_guns = towards(forward, context.home, 2 * FILE) if escorted else green
    for troop in waiting:
        ready = context.in_the_field and troop.drill != Drill.RAW
        place = (for_guns if troop.arm == Arm.GUNS else forward) if ready else green
        context.send(troop, "guard", _waiting_place(context, troop, place))


def _waiting_place(context: Context, troop: "Troop", place: Point) -> Point:
    """A spot near `place`, by the company's order in his list, so that few shift as it changes."""
    rank, file = divmod(context.briefing.troops.index(troop), 5)
    return towards(place, context.enemy_home, -FILE * (rank % 3), FILE * (file - 2))


def _is_filling(context: Context, troop: "Troop") -> bool:
    return any(
        building.rolls[0].unit == troop.unit
        and distance(troop.place, (building.x, building.y)) <= YARD
        for building in context.realm.buildings
        if building.rolls and not building.halted
    )


def _is_home(context: Context, troop: "Troop") -> bool:
    return distance(troop.place, context.home) <= AT_HOME


def _is_spent(context: Context, troop: "Troop") -> bool:
    if (troop.rounds or 0) < LOW_ROUNDS and context.realm.stores["coal"] >= 1:
        return True
    marching = context.assignments[troop.id].duty == "army"
    if marching and troop.arm == Arm.FOOT and troop.morale < FALTERING and not troop.engaged:
        return True
    laden = (troop.prisoners or 0) >= PRISONERS_WORTH_A_MARCH * troop.men
    pressing = marching and context.is_storming
    weary = (troop.fatigue or 0) > WEARY
    return (laden or weary) and not pressing and not context.enemies_near(troop.place, CLEAR)


def _may_rejoin(context: Context, troop: "Troop") -> bool:
    """Whether it has rallied behind an army that is storming, and needs only to take breath."""
    marching = context.plan.expedition and context.is_storming
    fit = (troop.rounds or 0) >= FULL_ROUNDS / 2 and (troop.fatigue or 0) <= WEARY
    return bool(marching) and fit and distance(troop.place, context.home) > FAR_FROM_HOME


def _is_restored(context: Context, troop: "Troop") -> bool:
    home = _is_home(context, troop)
    wanted = FULL_ROUNDS if home else FULL_ROUNDS / 2
    supplied = (troop.rounds or 0) >= wanted or context.realm.stores["coal"] < 1
    fresh = (troop.fatigue or 0) <= RESTED and troop.morale >= SHAKEN
    safe = home or context.character.piecemeal or not context.enemies_near(troop.place, CLEAR)
    return supplied and fresh and safe and not troop.prisoners


def split_or_merge(context: Context) -> None:
    """Splits a company that has grown unwieldy, or merges two remnants."""
    if context.has_regrouped:  # he would only undo it
        return
    waiting = [troop for troop in context.on_duty("home", "army") if not troop.engaged]
    for troop in waiting:
        if troop.arm == Arm.FOOT and troop.men >= UNWIELDY * context.character.company:
            if context.has_room:
                context.regroup("split", troop)
            return
    for slug in dict.fromkeys(troop.unit for troop in waiting):
        if pair := _remnants(context, [troop for troop in waiting if troop.unit == slug]):
            context.regroup("merge", *pair)
            return


def _remnants(context: Context, alike: list["Troop"]) -> tuple["Troop", "Troop"] | None:
    unit = context.briefing.units[alike[0].unit]
    most = min(unit.men, MERGED * context.character.company / (1 if unit.arm == "foot" else 2))
    for one, other in combinations(sorted(alike, key=lambda troop: troop.men), 2):
        fits = one.men + other.men <= most and one.guns + other.guns <= unit.guns
        if fits and distance(one.place, other.place) <= MERGING_REACH:
            return one, other
    return None

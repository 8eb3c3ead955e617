"""How the AI's horse rides round the enemy's army, for a village that is weakly held (MUS-117)."""

from typing import TYPE_CHECKING

from battles.games.musket.conquest.ai.context import Context
from battles.games.musket.conquest.ai.country import ways_round
from battles.games.musket.rules.state import Arm
from battles.maps.geometry import distance
from battles.maps.model import Point

if TYPE_CHECKING:
    from battles.games.musket.conquest.briefing import Troop

STEADY, FRESH = 0.7, 50  # of their nerve; points of fatigue
TOGETHER = 200  # paces from the largest squadron
ODDS, AT_HAND = 0.7, 170  # over the enemy who was last seen so many paces from the village
BERTH, SLIP_BY = 110, 1.5  # paces from the way; times their strength that may stand there
CHANCE = 0.08  # in each decision, so that his moment cannot be foretold
REACHED = 70  # paces from a place on the way
STRAGGLING, UNDER_FIRE = 90, 130  # paces: behind a squadron that waits; from it, of an enemy
THERE, DEFENDING = 200, 120  # paces from the village: for his riders, and for the enemy
INTERCEPTED = 110  # paces
OUTMATCHED = 4  # times their strength, which is worth far more against recruits and guns


def ride(context: Context) -> None:
    if not context.plan.ride:
        _set_out(context)
    riders, way = context.on_duty("ride"), context.plan.ride
    guard = context.danger(context.enemy_home, AT_HAND)
    if not way or guard >= OUTMATCHED * context.strength(riders):
        way.clear()
        for troop in riders:
            context.assign(troop, "rest")
        return
    if len(way) > 1 and any(distance(troop.place, way[0]) <= REACHED for troop in riders):
        del way[0]
    hindmost = max(distance(troop.place, context.enemy_home) for troop in riders)
    for troop in riders:
        ahead = THERE < distance(troop.place, context.enemy_home) < hindmost - STRAGGLING
        if ahead and not context.enemies_near(troop.place, UNDER_FIRE):
            context.send(troop, "move", troop.place)
        elif enemy := _in_the_way(context, troop):
            context.charge(troop, enemy)
        else:
            context.send(troop, "move", way[0])


def _set_out(context: Context) -> None:
    if context.progress(context.character.rides) < 1:
        return
    fit = [troop for troop in context.on_duty("home", "army", "raid") if _is_fit(troop)]
    if not fit or context.briefing.dice().share() > CHANCE:
        return
    here = max(fit, key=lambda troop: troop.men).place
    riders = [troop for troop in fit if distance(troop.place, here) <= TOGETHER]
    strength = context.strength(riders)
    strong = strength >= ODDS * context.danger(context.enemy_home, AT_HAND)
    if not strong or sum(troop.men for troop in riders) < context.character.riders:
        return
    ways = [_from(here, way) for way in ways_round(context.briefing.theatre, context.briefing.side)]
    way = min(ways, key=lambda way: _danger_along(context, way))
    if _danger_along(context, way) <= SLIP_BY * strength:
        context.plan.ride = way
        for troop in riders:
            context.assign(troop, "ride")


def _is_fit(troop: "Troop") -> bool:
    fresh = troop.morale >= STEADY and (troop.fatigue or 0) <= FRESH
    return troop.arm == Arm.HORSE and fresh and not troop.engaged


def _from(here: Point, way: list[Point]) -> list[Point]:
    """The rest of the way, from the place after the nearest."""
    nearest = min(way, key=lambda place: distance(place, here))
    return way[way.index(nearest) + 1 :] or way[-1:]


def _danger_along(context: Context, way: list[Point]) -> float:
    return sum(
        contact.strength
        for contact in context.plan.contacts
        if distance(contact.place, context.enemy_home) > AT_HAND
        if any(distance(contact.place, place) <= BERTH for place in way)
    )


def _in_the_way(context: Context, troop: "Troop") -> "Troop | None":
    """The nearest who must be charged: horse that would catch it, or a defender of the village."""
    enemies = [e for e in context.enemies_near(troop.place, INTERCEPTED) if e.arm == Arm.HORSE]
    if distance(troop.place, context.enemy_home) <= THERE:
        enemies += context.enemies_near(context.enemy_home, DEFENDING)
    return min(enemies, key=lambda enemy: distance(enemy.place, troop.place), default=None)

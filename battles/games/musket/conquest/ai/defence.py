"""How the AI meets whoever comes near its village or its buildings."""

from typing import TYPE_CHECKING

from battles.games.musket.conquest.ai.context import Context
from battles.games.musket.conquest.ai.country import middle, towards
from battles.maps.geometry import distance
from battles.maps.model import Point

if TYPE_CHECKING:
    from battles.games.musket.conquest.briefing import Troop

NEAR_THE_VILLAGE, NEAR_A_BUILDING = 280, 145
ONE_FORCE = 220  # paces round the nearest intruder
ENOUGH = 1.6  # times their strength
SALLY = 0.8  # with less, he waits for them among the houses
ALARM = 60  # seconds
RECALL, EASYS_RECALL = 0.5, 0.4  # of the way to the enemy, beyond which nobody is called back
AMONG_THE_HOUSES = 20


def defend(context: Context) -> None:
    if not (intruders := [enemy for enemy in context.enemies if _intrudes(context, enemy.place)]):
        return
    context.plan.alarmed_until = context.tick + ALARM
    nearest = min(intruders, key=lambda enemy: distance(enemy.place, context.home)).place
    force = context.enemies_near(nearest, ONE_FORCE)
    threat, there = context.strength(force), middle([enemy.place for enemy in force])
    sent = _call_out(context, nearest, ENOUGH * threat)
    at_hand = [troop for troop in sent if distance(troop.place, context.home) <= NEAR_THE_VILLAGE]
    sally = context.strength(at_hand) >= SALLY * threat or context.realm.village.fire
    for number, troop in enumerate(sent):
        if sally:
            context.send(troop, "engage", nearest, facing=there)
        else:
            post = towards(
                context.home, there, AMONG_THE_HOUSES, AMONG_THE_HOUSES * (number % 3 - 1)
            )
            context.send(troop, "guard", post, facing=there)


def _call_out(context: Context, place: Point, wanted: float) -> list["Troop"]:
    """Companies of that strength in all: those best spared, and of them the nearest."""
    recall = EASYS_RECALL if context.character.piecemeal else RECALL
    recall *= distance(context.home, context.enemy_home)
    resting = [troop for troop in context.on_duty("rest") if troop.rounds]
    away = [t for t in context.on_duty("army", "raid") if distance(t.place, context.home) <= recall]
    pickets = [t for t in context.on_duty("garrison") if distance(t.place, place) <= ONE_FORCE]
    sent: list[Troop] = []
    for troops in (context.on_duty("home"), resting, away, pickets):
        for troop in sorted(troops, key=lambda troop: distance(troop.place, place)):
            if wanted > 0:
                sent.append(troop)
                wanted -= context.strength([troop])
    return sent


def _intrudes(context: Context, place: Point) -> bool:
    """Until he takes the field, he leaves alone whoever keeps to the other half of the country."""
    if not context.in_the_field and distance(place, context.enemy_home) < distance(
        place, context.home
    ):
        return False
    return distance(place, context.home) <= NEAR_THE_VILLAGE or any(
        distance(place, (building.x, building.y)) <= NEAR_A_BUILDING
        for building in context.realm.buildings
    )

"""When the AI's army sets out, what for, and when it gives up (MUS-49)."""

import math
from typing import TYPE_CHECKING

from battles.games.musket.conquest.ai.context import Context
from battles.games.musket.conquest.ai.country import halts_between, reachable_place
from battles.games.musket.conquest.ai.marching import centre_of, make_for_the_next_halt, march
from battles.games.musket.conquest.ai.plan import Duty, Expedition
from battles.games.musket.rules.state import Arm, Drill
from battles.maps.geometry import distance
from battles.maps.model import Point

if TYPE_CHECKING:
    from battles.games.musket.conquest.briefing import Troop

READY, ENOUGH = 0.6, 0.45  # of the soldiers whom he wants: to set out, and to go on to the village
PATIENCE = 8 * 60  # seconds over which his caution wears off
LONGEST_PAUSE = 60  # seconds between expeditions
LONGEST = 25 * 60
WORN = 0.4  # of its greatest strength
SECOND_WAVE = 0.2  # of the army's strength
OUTMATCHED = 1.95
IN_SIGHT = 320
OVER_THE_MIDDLE = 120  # paces nearer to the enemy than to him, for a hamlet before he storms
BY_THE_ENEMY = 300  # paces from the enemy's village


def lead_expedition(context: Context) -> None:
    plan = context.plan
    if not context.in_the_field:
        return
    if not plan.march_at:
        _pause(context)
    if not plan.expedition and context.tick >= plan.march_at:
        _set_out(context)
    if not (expedition := plan.expedition):
        return
    _reinforce(context, expedition)
    army = [
        troop for troop in context.briefing.troops if context.assignments[troop.id].duty == "army"
    ]
    if _is_beaten(context, expedition, army):
        _give_up(context, army, "rest")
        return
    won = _is_won(context, expedition)
    overdue = context.is_storming and expedition.objective is not None  # no hamlet may delay him
    chosen = (won or overdue) and _choose_objective(context, expedition, army, ENOUGH)
    if won and not chosen:
        _give_up(context, army, "home")
    else:
        march(context, expedition, army)


def _assign(context: Context, troops: list["Troop"], duty: Duty) -> None:
    for troop in troops:
        context.assign(troop, duty)


def _has_foot(army: list["Troop"]) -> bool:
    return any(troop.arm == Arm.FOOT for troop in army)


def _pause(context: Context) -> None:
    context.plan.march_at = (
        context.tick + 1 + int(context.briefing.dice().between(0, LONGEST_PAUSE))
    )


def _waiting(context: Context) -> list["Troop"]:
    return [
        t for t in context.on_duty("home") if context.character.piecemeal or t.drill != Drill.RAW
    ]


def _reinforce(context: Context, expedition: Expedition) -> None:
    """Easy sends on each company as it comes, and the others a second wave."""
    fresh = _waiting(context)
    wave = context.strength(fresh) >= SECOND_WAVE * context.strength(context.on_duty("army"))
    if wave or context.character.piecemeal:
        _assign(context, fresh, "army")
        expedition.strength = max(expedition.strength, context.strength(context.on_duty("army")))


def _set_out(context: Context) -> None:
    """Easy goes with whatever he has. The others wait to be ready and the stronger, for a time."""
    piecemeal, army = context.character.piecemeal, _waiting(context)
    if not _has_foot(army):
        return
    since = max(context.plan.march_at, context.storms_at if context.is_storming else 0)
    waited = (context.tick - since) / PATIENCE
    caution = 0 if piecemeal else min(1, max(0, 1.5 - waited))
    expedition = Expedition(began_at=context.tick, strength=context.strength(army))
    feared = context.character.odds * context.danger(context.enemy_home, math.inf)
    stronger = expedition.strength >= caution * feared
    if stronger and _choose_objective(context, expedition, army, caution * READY):
        context.plan.expedition = expedition
        _assign(context, army, "army")


def _choose_objective(
    context: Context, expedition: Expedition, army: list["Troop"], ready: float
) -> bool:
    """Picks the nearest hamlet worth the march, or the village if it is time. False if neither."""
    theatre, side = context.briefing.theatre, context.briefing.side
    here = reachable_place(theatre, centre_of(army), context.home)
    wanted = context.character.under_arms * context.ambition * min(1, context.pace)
    mustered = sum(troop.men for troop in army) >= ready * wanted
    storming = context.is_storming and mustered
    hamlets = [
        number
        for number, hamlet in enumerate(context.briefing.hamlets)
        if not storming and hamlet.holder != side and _is_worth_it(context, context.hamlets[number])
    ]
    if not storming and (context.is_storming or not hamlets):
        return False
    objective = min(
        hamlets, key=lambda number: distance(here, context.hamlets[number]), default=None
    )
    end = context.enemy_home if objective is None else context.hamlets[objective]
    expedition.halts = [here, *halts_between(theatre, side, here, end, context.character.bound)]
    expedition.objective, expedition.flank, expedition.nearest = objective, 0, distance(here, end)
    if context.character.piecemeal:
        del expedition.halts[0]
    make_for_the_next_halt(context, expedition, army, context.home)
    return True


def _is_worth_it(context: Context, hamlet: Point) -> bool:
    onward = distance(hamlet, context.enemy_home)
    if context.character.piecemeal or onward < BY_THE_ENEMY:
        return False
    return distance(hamlet, context.home) <= onward + OVER_THE_MIDDLE


def _is_won(context: Context, expedition: Expedition) -> bool:
    number = expedition.objective
    return number is not None and context.briefing.hamlets[number].holder == context.briefing.side


def _is_beaten(context: Context, expedition: Expedition, army: list["Troop"]) -> bool:
    if not _has_foot(army):
        return True
    strength = context.strength(army)
    facing = context.strength(context.enemies_near(centre_of(army), IN_SIGHT))
    odds = 1 if strength < WORN * expedition.strength else OUTMATCHED
    hopeless = facing > odds * strength or context.tick > expedition.began_at + LONGEST
    return hopeless and not context.character.piecemeal


def _give_up(context: Context, army: list["Troop"], duty: Duty) -> None:
    context.plan.expedition = None
    _pause(context)
    _assign(context, army, duty)

"""When his army sets out, what for, and when it gives up (MUS-49)."""

import math
from typing import TYPE_CHECKING

from battles.games.musket.conquest.enemy.country import footing, halts_between, middle
from battles.games.musket.conquest.enemy.marching import march
from battles.games.musket.conquest.enemy.plan import Expedition
from battles.games.musket.conquest.enemy.recruiting import soldiers_wanted
from battles.games.musket.conquest.enemy.staff import Staff
from battles.games.musket.rules.state import Arm
from battles.maps.geometry import distance
from battles.maps.model import Point

if TYPE_CHECKING:
    from battles.games.musket.conquest.briefing import Troop

READY = 0.55  # of the soldiers whom he wants
PATIENCE = 6 * 60  # after which he goes with what he has
LONGEST_PAUSE = 120  # seconds between expeditions
LONGEST = 20 * 60
BEATEN = 0.35  # of the strength that set out
OUTMATCHED = 1.7
IN_SIGHT = 320
DETOUR = 1.25
UNDER_ITS_GUNS = 300  # paces from the enemy's village


def campaign(staff: Staff) -> None:
    plan = staff.plan
    if not staff.in_the_field:
        return
    if not plan.march_at:
        _pause(staff)
    if not plan.expedition and _is_time_to_march(staff):
        _set_out(staff)
    if not (expedition := plan.expedition):
        return
    army = [t for t in staff.briefing.troops if staff.details[t.id].duty == "army"]
    if _is_beaten(staff, expedition, army):
        _give_up(staff, army)
        return
    objective = expedition.objective
    taken = (
        objective is not None and staff.briefing.hamlets[objective].holder == staff.briefing.side
    )
    if taken and not _aim(staff, expedition, army):
        _give_up(staff, army)
    elif troops := staff.on("army"):
        march(staff, expedition, troops)


def _pause(staff: Staff) -> None:
    staff.plan.march_at = staff.tick + 1 + int(staff.briefing.dice().between(0, LONGEST_PAUSE))


def _is_time_to_march(staff: Staff) -> bool:
    waited, troops = staff.tick - staff.plan.march_at, staff.on("home")
    if waited < 0 or all(troop.arm == Arm.GUNS for troop in troops):
        return False
    share = READY / 2 if staff.character.piecemeal else READY
    mustered = sum(troop.men for troop in troops) >= share * soldiers_wanted(staff)
    stronger = staff.strength(troops) >= staff.danger(staff.goal, math.inf)
    return (mustered and stronger) or waited >= (1 if mustered else 2) * PATIENCE


def _set_out(staff: Staff) -> None:
    army = staff.on("home")
    expedition = Expedition(began_at=staff.tick, strength=staff.strength(army))
    if _aim(staff, expedition, army):
        staff.plan.expedition = expedition
        for troop in army:
            staff.assign(troop, "army")


def _aim(staff: Staff, expedition: Expedition, army: list["Troop"]) -> bool:
    """At the nearest hamlet worth the march, and then at the village if it is time for that."""
    theatre, side = staff.briefing.theatre, staff.briefing.side
    here = footing(theatre, middle([troop.place for troop in army]), staff.home)
    storming = staff.progress(staff.character.storms) >= 1
    hamlets = [
        number
        for number, hamlet in enumerate(staff.briefing.hamlets)
        if hamlet.holder != side and _is_worth_it(staff, here, staff.hamlets[number], storming)
    ]
    if not hamlets and not storming:
        return False
    objective = min(hamlets, key=lambda number: distance(here, staff.hamlets[number]), default=None)
    end = staff.goal if objective is None else staff.hamlets[objective]
    expedition.halts = halts_between(theatre, side, here, end, staff.character.bound)
    expedition.objective, expedition.flank = objective, 0
    expedition.last_halt, expedition.left_at = here, staff.tick
    return True


def _is_worth_it(staff: Staff, here: Point, hamlet: Point, storming: bool) -> bool:
    onward = distance(hamlet, staff.goal)
    if staff.character.piecemeal or onward < UNDER_ITS_GUNS:
        return False
    return not storming or distance(here, hamlet) + onward <= DETOUR * distance(here, staff.goal)


def _is_beaten(staff: Staff, expedition: Expedition, army: list["Troop"]) -> bool:
    if all(troop.arm == Arm.GUNS for troop in army) or staff.tick > expedition.began_at + LONGEST:
        return True
    strength, here = staff.strength(army), middle([troop.place for troop in army])
    facing = staff.strength(staff.enemies_near(here, IN_SIGHT))
    if staff.character.piecemeal:
        return False
    worn = strength < BEATEN * expedition.strength
    return facing > (1 if worn else OUTMATCHED) * strength


def _give_up(staff: Staff, army: list["Troop"]) -> None:
    staff.plan.expedition = None
    _pause(staff)
    for troop in army:
        staff.assign(troop, "rest")

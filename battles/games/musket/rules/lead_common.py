"""Questions and orders that `lead_foot`, `lead_horse` and `lead_guns` share."""

from typing import Any

import numpy as np

from battles.engine.kernel.jit import Record
from battles.games.musket.rules.body import gap_between, is_near, length
from battles.games.musket.rules.jit import inlined, rule
from battles.games.musket.rules.search import search_place
from battles.games.musket.rules.state import NOBODY, Arm, Role, Task
from battles.games.musket.rules.tasks import order_hold, order_move
from battles.games.musket.rules.terrain_queries import on_map

THINKING_TIME = 3  # seconds between a commander's orders, at every level


def by_level(easy: float, standard: float, hard: float) -> Any:
    """A figure for each Commander who gives orders. They were tuned by fighting random armies."""
    return np.array([np.nan, easy, standard, hard], np.float64)


@inlined
def is_late(world: Record) -> bool:
    """Half of a battle's time has gone."""
    return 2 * world.time >= world.time_limit and not world.at_war


@inlined
def is_pressing_on(army: Record, body: Record) -> bool:
    """It leaves its ground to press for a decision."""
    return army.pressing and body.role != Role.GARRISON


@rule
def nearest_of(world: Record, body: Record, arm: Arm, within: float, if_moving: bool) -> int:
    """The nearest unbroken enemy of one arm in sight."""
    enemy, found = world.armies[1 - body.side], NOBODY
    if body.foe_gap > within:
        return found
    for place in range(enemy.standing):
        other = world.bodies[enemy.roll[place]]
        if other.arm == arm and other.seen and (other.moving or not if_moving):  # noqa: SIM102
            if is_near(body, other.x, other.y, within):
                found, within = other.index, gap_between(body, other)
    return found


@rule
def stand_off(body: Record, other: Record, paces: float, at_the_double: bool) -> None:
    """Go to the nearest point that lies so far from another body."""
    gap = max(1.0, length(body.x - other.x, body.y - other.y))
    x = other.x + (body.x - other.x) * paces / gap
    y = other.y + (body.y - other.y) * paces / gap
    order_move(body, x, y, at_the_double)


@rule
def stand(body: Record) -> None:
    """Hold. A garrison that has charged out goes back to its post, as runners do."""
    if body.role == Role.GARRISON and body.task == Task.CHARGE:
        body.task, body.resumes = Task.RETURN.value, Task.HOLD.value
    elif body.task != Task.HOLD and body.task != Task.RETURN:
        order_hold(body)
    body.quarry = NOBODY


@rule
def melee_strength(body: Record) -> float:
    """What a body brings to a mêlée."""
    return body.men * body.melee * body.morale


@rule
def seek(world: Record, army: Record, body: Record) -> None:
    """Order a body that has no enemy in sight to search, unless its part is to stay."""
    if on_map(world) and body.role != Role.GARRISON:
        x, y = search_place(world, army, body)
        order_move(body, x, y, False)
    elif body.role == Role.GARRISON or body.role == Role.RESERVE:
        stand(body)
    else:
        order_move(body, army.objective_x, army.objective_y, False)

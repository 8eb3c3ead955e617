"""How a commander handles a battery (MUS-95)."""

from battles.engine.kernel.jit import Record
from battles.games.musket.rules.body import gap_between, is_near, length
from battles.games.musket.rules.jit import rule
from battles.games.musket.rules.lead_common import (
    by_level,
    is_late,
    nearest_of,
    seek,
    stand,
    stand_off,
)
from battles.games.musket.rules.state import FAR, NOBODY, Arm, Commander, Form, Role, Task
from battles.games.musket.rules.targets import best_target
from battles.games.musket.rules.tasks import order_advance

TOO_CLOSE = 70.0
RETIRE_TO = 150.0
ESCORT = 100.0  # with a battalion so near, a battery stays to use its canister
HALT = 0.9  # of reach
AHEAD_OF_THE_FOOT = by_level(50, 50, -20)  # the furthest that it goes, to get within reach
# Nearer than this to the enemy, it stays no further ahead of the foot than the other figure.
EXPOSED_WITHIN, EXPOSED_AHEAD = 250.0, 50.0


@rule
def lead_guns(world: Record, army: Record, body: Record, foe: int) -> None:
    if army.commander == Commander.EASY and not is_late(world):  # MUS-48, MUS-120
        stand(body)
        return
    retiring = body.task == Task.MOVE and body.hurried
    if retiring and not is_near(body, body.post_x, body.post_y, 1.0):
        return
    closing = nearest_of(world, body, Arm.FOOT, TOO_CLOSE, True)
    stays = closing == NOBODY or army.commander == Commander.EASY
    if not (stays or _is_escorted(world, army, body)):  # MUS-49
        stand_off(body, world.bodies[closing], RETIRE_TO, True)
    elif foe == NOBODY:
        if _leads_the_search(world, army, body):
            stand(body)
        else:
            seek(world, army, body)
    else:
        if body.role == Role.GARRISON or _is_ahead(army, body, world.bodies[foe]):
            stand(body)
        else:
            order_advance(body, NOBODY, HALT * body.reach)
        if army.commander == Commander.HARD and body.form == Form.BATTERY:
            body.quarry = best_target(world, body)


@rule
def _is_ahead(army: Record, battery: Record, enemy: Record) -> bool:
    """Of the foot. Without a line of fire, it would otherwise drive on to the enemy's muskets."""
    gap = gap_between(battery, enemy)
    if army.foremost == FAR:
        return False
    if gap > battery.reach:
        return gap < army.foremost - AHEAD_OF_THE_FOOT[army.commander]
    return gap < min(EXPOSED_WITHIN, army.foremost - EXPOSED_AHEAD)


@rule
def _leads_the_search(world: Record, army: Record, battery: Record) -> bool:
    gap, searching = length(battery.x - army.objective_x, battery.y - army.objective_y), False
    for place in range(army.standing):
        friend = world.bodies[army.roll[place]]
        if friend.arm == Arm.FOOT and friend.task == Task.MOVE and not friend.on_errand:
            if is_near(friend, army.objective_x, army.objective_y, gap):
                return False
            searching = True
    return searching


@rule
def _is_escorted(world: Record, army: Record, battery: Record) -> bool:
    for place in range(army.standing):
        friend = world.bodies[army.roll[place]]
        if friend.arm == Arm.FOOT and is_near(friend, battery.x, battery.y, ESCORT):
            return True
    return False

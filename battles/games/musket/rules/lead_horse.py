"""How a commander handles a squadron (MUS-95)."""

from battles.engine.kernel.jit import Record
from battles.games.musket.rules.body import (
    HORSE_WATCH,
    bearing,
    gap_between,
    is_near,
    is_steady_square,
    shape,
)
from battles.games.musket.rules.jit import rule
from battles.games.musket.rules.judgement import seek, stand, stand_off
from battles.games.musket.rules.state import NOBODY, Commander, Form, Role, Task
from battles.games.musket.rules.tasks import order_charge, order_move

SQUARE_BERTH = 120.0
CANISTER_BERTH = 40.0
ON_THE_FLANK = 0.45  # the cosine of a bearing that is safely out of a battery's front


@rule
def lead_horse(world: Record, army: Record, body: Record, foe: int) -> None:
    if foe == NOBODY:
        seek(army, body)
    elif body.role == Role.GARRISON and gap_between(body, world.bodies[foe]) > HORSE_WATCH:
        stand(body)
    elif army.commander == Commander.EASY:  # MUS-48
        order_charge(body, foe)
    else:
        square = _square_too_near(world, body)
        if square == NOBODY:
            _ride_at(body, world.bodies[foe])
        elif gap_between(body, world.bodies[square]) < SQUARE_BERTH - 1:
            stand_off(body, world.bodies[square], SQUARE_BERTH, False)
        else:
            stand(body)


@rule
def _square_too_near(world: Record, body: Record) -> int:
    enemy, found, within = world.armies[1 - body.side], NOBODY, SQUARE_BERTH + 12
    for place in range(enemy.standing):
        other = world.bodies[enemy.roll[place]]
        if other.seen and is_steady_square(other) and is_near(body, other.x, other.y, within):
            found, within = other.index, gap_between(body, other)
    return found


@rule
def _ride_at(body: Record, enemy: Record) -> None:
    """MUS-49: round to a battery's flank, clear of its canister, and only then at it."""
    committed = body.task == Task.CHARGE and body.quarry == enemy.index and body.charging
    loaded = shape(enemy) == Form.BATTERY and enemy.canister_reach > 0 and not enemy.engaged
    if committed or not loaded or bearing(enemy, body.x, body.y) < ON_THE_FLANK:
        order_charge(body, enemy.index)
        return
    wide = enemy.canister_reach + CANISTER_BERTH
    if enemy.facing_x * (body.y - enemy.y) < enemy.facing_y * (body.x - enemy.x):
        wide = -wide
    order_move(body, enemy.x - wide * enemy.facing_y, enemy.y + wide * enemy.facing_x, True)

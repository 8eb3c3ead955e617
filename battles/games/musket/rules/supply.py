"""Depots and wagons (MUS-24, MUS-94)."""

from battles.engine.kernel.jit import Record
from battles.engine.kernel.log import emit
from battles.games.musket.rules.body import is_near
from battles.games.musket.rules.events import Happening
from battles.games.musket.rules.jit import rule
from battles.games.musket.rules.state import FAR, NOBODY, Arm, Gait, Status, Tallied, Task
from battles.games.musket.rules.terrain_queries import DEPOT_REACH, can_close, depot, has_depot

HANDOVER = 20.0
CAUGHT = 30.0
ESCORT = 80.0


@rule
def drive(world: Record, wagon: Record) -> None:
    """Send a wagon to the friend who is shortest of rounds, or to the depot once empty."""
    if wagon.rounds > 0:
        wagon.target = _friend_to_supply(world, wagon) if world.at_war else _neediest(world, wagon)
        if wagon.target == NOBODY and not world.at_war:
            return
    if wagon.target != NOBODY:
        friend = world.bodies[wagon.target]
        x, y, short_by = friend.x, friend.y, HANDOVER - 1
    elif has_depot(world, wagon.side):
        x, y = depot(world, wagon.side)
        short_by = DEPOT_REACH - 1
    else:
        return
    # At the depot it waits for a full load.
    loading = _can_draw(world, wagon)
    if not loading and not is_near(wagon, x, y, short_by + 0.5):
        wagon.gait, wagon.way_x, wagon.way_y, wagon.short_by = Gait.MARCH.value, x, y, short_by


@rule
def supply(world: Record, log: Record) -> None:
    world.score.work += 4 * world.count
    for index in range(world.count):
        body = world.bodies[index]
        if body.status == Status.GONE:
            continue
        if world.time % 2 == 0 and _can_draw(world, body):
            world.armies[body.side].coal -= body.round_price * _refill(body, NOBODY, 1.0, log)
        if body.arm == Arm.TRAIN:
            _hand_over(world, body, log)
            _seize(world, body, log)


@rule
def _can_draw(world: Record, body: Record) -> bool:
    """Whether it can take a round from its depot (MUS-66). Only in a war has one a price."""
    if body.rounds >= body.full_rounds or world.armies[body.side].coal < body.round_price:
        return False
    x, y = depot(world, body.side)
    return has_depot(world, body.side) and is_near(body, x, y, DEPOT_REACH)


@rule
def _friend_to_supply(world: Record, wagon: Record) -> int:
    """MUS-67: in a war it fills the friend that it has reached, before it drives on or home."""
    if wagon.mark != NOBODY:
        friend = world.bodies[wagon.mark]
        short = friend.rounds < friend.full_rounds and friend.status < Status.BROKEN
        if short and friend.side == wagon.side and is_near(wagon, friend.x, friend.y, HANDOVER):
            return friend.index
    wagon.mark = _neediest(world, wagon)
    return int(wagon.mark)


@rule
def _neediest(world: Record, wagon: Record) -> int:
    army, found, least = world.armies[wagon.side], NOBODY, 0.5
    world.score.work += 2 * army.standing
    for place in range(army.standing):
        friend = world.bodies[army.roll[place]]
        if friend.rounds < least * friend.full_rounds:
            found, least = friend.index, friend.rounds / friend.full_rounds
    return found


@rule
def _hand_over(world: Record, wagon: Record, log: Record) -> None:
    if wagon.target == NOBODY or wagon.status != Status.READY:
        return
    friend = world.bodies[wagon.target]
    if friend.side == wagon.side and is_near(wagon, friend.x, friend.y, HANDOVER):
        offered = min(wagon.rounds, 2.0 if friend.status == Status.CAMPED else 1.0)
        wagon.rounds -= _refill(friend, wagon.index, offered, log)


@rule
def _refill(body: Record, source: int, offered: float, log: Record) -> float:
    taken = min(offered, body.full_rounds - body.rounds)
    body.rounds += taken
    emit(log, Happening.RESUPPLIED, source, body.index, taken, body.rounds)
    return taken


@rule
def _seize(world: Record, wagon: Record, log: Record) -> None:
    if wagon.foe_gap > CAUGHT or world.bodies[wagon.foe].status >= Status.BROKEN:
        return
    army, captor = world.armies[wagon.side], world.bodies[wagon.foe]
    if not can_close(world, wagon, captor):
        return
    for place in range(army.standing):
        if is_near(world.bodies[army.roll[place]], wagon.x, wagon.y, ESCORT):
            return
    if not wagon.captured:
        world.score.lost[wagon.side] += wagon.men
        world.score.tallies[wagon.side, Tallied.PRISONERS.value] += wagon.men
        world.score.tallies[wagon.side, Tallied.GOLD.value] += wagon.men * wagon.price
    wagon.side, wagon.captured, wagon.hurt = captor.side, True, 0
    wagon.task, wagon.target = Task.SUPPLY.value, NOBODY
    wagon.scouted_x, world.stale, world.rooms[wagon.index].changed = FAR, True, True
    emit(log, Happening.WAGON_TAKEN, captor.index, wagon.index, wagon.rounds, 0.0)

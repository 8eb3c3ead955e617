"""Who acts when. Each unit waits in a slot of a timing wheel, so idle ticks cost nothing."""

from battles.engine.kernel.jit import Record, inlined, rule
from battles.games.warcraft2.rules.state import (
    COMPANY_SIZE,
    MAX_DISTANCE,
    NOBODY,
    TICKS_TO_HEAL,
    TIME_LIMIT,
    WHEEL_SLOTS,
    first_of,
)

LAST_SLOT = WHEEL_SLOTS - 1


@inlined
def occupy(world: Record, company: Record, place: int, ticks: int) -> None:
    """The unit is not ready again for so many ticks."""
    ready = world.tick + ticks
    company.units[place].ready = ready
    company.ready &= ~(1 << place)
    company.wheel[ready & LAST_SLOT] |= 1 << place
    world.busy_slots |= 1 << (ready & LAST_SLOT)


@inlined
def wake(world: Record) -> bool:
    """Ready the units whose time has come, and end their steps (WC2-32, part 1). Are there any?"""
    slot, woken, later = world.tick & LAST_SLOT, 0, 0
    for index in range(world.armies[1].end):
        company = world.companies[index]
        due = waiting = company.wheel[slot] & company.alive
        while waiting:
            place = first_of(waiting)
            waiting ^= 1 << place
            if company.units[place].ready != world.tick:
                due ^= 1 << place
                world.score.work += 4
        company.ready |= due
        woken |= due
        company.wheel[slot] &= company.alive & ~due
        later |= company.wheel[slot]
        if due & company.walking:
            _end_steps(world, index, due & company.walking)
    if not later:
        world.busy_slots &= ~(1 << slot)
    return woken != 0


@inlined
def _end_steps(world: Record, index: int, walkers: int) -> None:
    company = world.companies[index]
    enemy = world.armies[1 if index < world.armies[0].end else 0]
    company.walking ^= walkers
    while walkers:
        place = first_of(walkers)
        walkers ^= 1 << place
        unit = company.units[place]
        unit.advance += 1
        company.advanced[min(unit.advance, MAX_DISTANCE)] |= 1 << place
        # A unit of range 0 walks for ever. Past the enemy's start, that matters only to splash.
        if unit.advance < world.distance or enemy.splashes:
            world.last_change = world.tick
        world.score.work += 6


@rule
def healing(earlier: int, tick: int) -> int:
    """WC2-32, part 2: the hit points regained after one tick, up to and including another."""
    return tick // TICKS_TO_HEAL - earlier // TICKS_TO_HEAL


@rule
def regenerate(world: Record, points: int) -> None:
    for index in range(world.armies[1].end):
        company = world.companies[index]
        waiting = company.regenerating & company.alive
        while waiting:
            place = first_of(waiting)
            waiting ^= 1 << place
            unit, full = company.units[place], world.stats[index * COMPANY_SIZE + place].full
            if unit.hp < full:
                unit.hp = min(full, unit.hp + points)
                world.last_change = world.tick
                world.armies[0].weakest = world.armies[1].weakest = NOBODY
            world.score.work += 3


@inlined
def next_tick(world: Record, anyone_idle: bool) -> int:
    """The next tick on which anything can happen, or TIME_LIMIT if nothing ever will."""
    if world.killed and anyone_idle:
        return world.tick + 1
    # With nothing changed for so long, whoever strikes will go on striking in vain (WC2-36).
    if not world.busy_slots or world.tick - world.last_change > world.patience:
        return TIME_LIMIT
    slot = world.tick & LAST_SLOT
    ahead = world.busy_slots & (-2 << slot)
    following = first_of(ahead) if ahead else first_of(world.busy_slots) + WHEEL_SLOTS
    return world.tick + following - slot

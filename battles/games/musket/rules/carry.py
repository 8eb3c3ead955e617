"""A side's survivors, put into the next fight (MUS-122 to MUS-124)."""

import math

import numpy as np

from battles.engine.kernel.jit import Record, kernel, record_at
from battles.games.musket.rules.body import (
    VETERAN_NERVE,
    has_lost_its_nerve,
    is_finished,
    scarred,
)
from battles.games.musket.rules.crowding import spread_out
from battles.games.musket.rules.deployment import depot_behind, dressing, post_in_row, row_at
from battles.games.musket.rules.jit import rule
from battles.games.musket.rules.scouting import scout
from battles.games.musket.rules.state import (
    FAR,
    MAX_BREAKS,
    NOBODY,
    WORLD,
    Approach,
    Arm,
    Form,
    Status,
)
from battles.games.musket.rules.step import refresh_foes
from battles.games.musket.rules.terrain_queries import on_map
from battles.games.musket.rules.underfoot import read_the_ground
from battles.games.musket.rules.villages import share_out_villages

FATIGUE_LEVELS = np.array([0, 35, 60, 85])  # fresh, winded, tired, exhausted (MUS-25)


@kernel
def carry(ended_at: int, next_at: int, side: int, recover: bool) -> int:
    """Every body keeps its slot, and those that do not go on are marked as gone."""
    ended, world = record_at(ended_at, WORLD), record_at(next_at, WORLD)
    first = side * world.deployed[0]
    offset = side * ended.deployed[0] - first
    fighting = left = 0
    for index in range(first, first + world.deployed[side]):
        body, was = world.bodies[index], ended.bodies[index + offset]
        fighting += _survives(was) and body.arm != Arm.TRAIN
    for index in range(first, first + world.deployed[side]):
        body, was = world.bodies[index], ended.bodies[index + offset]
        if fighting and _survives(was):
            _go_on(world, body, was, recover)
            body.men = body.full = was.men + _crews_lent(ended, was.index)
            left += 1
        else:
            world.wagons -= body.arm == Arm.TRAIN
            # As a wagon, since a commander gives a part in his plan to every other body.
            body.status, body.arm, body.men = Status.GONE.value, Arm.TRAIN.value, 0
            body.mustered, body.seen = True, False
    if left and not on_map(world):
        _close_ranks(world)
        spread_out(next_at)
    for each in range(2):
        world.armies[each].peak = 0
    refresh_foes(next_at)
    if left and on_map(world):
        _take_up_posts(world, side)
    world.score.work = 0
    return left


@rule
def _survives(body: Record) -> bool:
    return not (body.captured or is_finished(body) or has_lost_its_nerve(body))


@rule
def _crews_lent(world: Record, captor: int) -> int:
    """The men who come back from guns that this battalion took, and that were not lost again."""
    men = 0
    for index in range(world.count):
        battery = world.bodies[index]
        if battery.captured and battery.arm == Arm.GUNS and world.musters[index].captor == captor:
            men += 0 if is_finished(battery) else battery.men
    return men


@rule
def _go_on(world: Record, body: Record, was: Record, recover: bool) -> None:
    """Only what a stack's options can say is kept, and no more finely than they say it."""
    broken = was.status >= Status.BROKEN and body.arm != Arm.TRAIN and not recover
    body.status = Status.BROKEN.value if broken else Status.READY.value
    if body.form == Form.LIMBERED:
        body.form = body.next_form = body.wanted_form = body.usual_form = Form.BATTERY.value
    body.breaks = min(was.breaks, MAX_BREAKS)
    nerve = body.base_nerve + VETERAN_NERVE * body.veterancy
    body.nerve = scarred(nerve, world.assumed.nerve_kept, body.breaks)
    percent = 100 if recover else min(100, max(0, round(100 * was.morale / was.nerve)))
    body.morale = 0.0 if broken else body.nerve * percent / 100
    body.officer, body.smoke = was.officer or recover, 0.0
    issue = world.musters[body.index].issue
    body.rounds = max(issue if recover else 0, math.ceil(was.rounds))
    body.full_rounds = max(issue, body.rounds)
    body.fatigue = 0.0
    if not recover:
        for level in FATIGUE_LEVELS:
            if abs(level - was.fatigue) < abs(body.fatigue - was.fatigue):
                body.fatigue = level


@rule
def _close_ranks(world: Record) -> None:
    """Both sides stand afresh, since a flank attack is placed by the end of the enemy's row."""
    rows, ground = (_front_row(world, 0), _front_row(world, 1)), world.ground
    ground.row_x, ground.row_end = rows[1]
    for side in range(2):
        ground.depot_x[side] = depot_behind(side, rows[side][0])
    for index in range(world.count):
        body, muster = world.bodies[index], world.musters[index]
        if body.status != Status.GONE:
            before = _in_row(world, body.side, muster.approach, muster.setback, index)
            size = _in_row(world, body.side, muster.approach, muster.setback, world.count)
            body.x, body.y, _, _ = post_in_row(
                world.distance,
                body.side,
                muster.approach,
                muster.setback,
                before - (size - 1) / 2,
                rows[1 - body.side],
            )
            body.y += dressing(body.side, muster.approach, rows[0][1], rows[1][1])
            body.post_x, body.post_y = body.x, body.y


@rule
def _front_row(world: Record, side: int) -> tuple[int, float]:
    setback = NOBODY
    for index in range(world.count):
        body, muster = world.bodies[index], world.musters[index]
        in_front = body.side == side and body.arm != Arm.TRAIN and muster.approach == Approach.FRONT
        if in_front and not 0 <= setback <= muster.setback:
            setback = muster.setback
    setback = max(0, setback)
    size = _in_row(world, side, Approach.FRONT.value, setback, world.count)
    return row_at(world.distance, side, setback, size)


@rule
def _in_row(world: Record, side: int, approach: int, setback: int, end: int) -> int:
    """How many of the bodies before `end` stand in a row."""
    found = 0
    for index in range(end):
        body, muster = world.bodies[index], world.musters[index]
        present = body.side == side and body.status != Status.GONE
        found += present and muster.approach == approach and muster.setback == setback
    return found


@rule
def _take_up_posts(world: Record, side: int) -> None:
    """On a map nobody moves, but the army has a new centre, and sees and holds less."""
    bodies, files, battalions, strong, watching = 0, 0.0, 0, 0, False
    for index in range(world.count):
        body, muster = world.bodies[index], world.musters[index]
        body.seen, body.watcher, body.looked_at, body.scouted_x = False, NOBODY, NOBODY, FAR
        if body.side == side and body.status != Status.GONE:
            read_the_ground(world, body)
            bodies, files = bodies + 1, files + body.file
            battalions, strong = battalions + (body.arm == Arm.FOOT), strong + muster.strong
            watching = watching or muster.watches
    for index in range(world.count):
        if world.bodies[index].side == side:
            world.bodies[index].file -= files / bodies
    if side == 1:
        world.ground.strong_side = side if holds_ground(strong, battalions, watching) else NOBODY
    scout(world)
    if world.for_villages:
        share_out_villages(world)


@rule
def holds_ground(strong: int, battalions: int, watching: bool) -> bool:
    """Half of the battalions have cover or a height, or some body watches a crossing (MUS-103)."""
    return 0 < 2 * strong >= battalions or watching

"""The ground that a body covers (MUS-140): the box that static/games/musket/ranks.js fills."""

import math

import numpy as np

from battles.engine.kernel.jit import Record
from battles.games.musket.rules.body import length
from battles.games.musket.rules.jit import inlined, rule
from battles.games.musket.rules.state import Arm, Form, Status

FILE = 2.1  # paces between the figures of a battalion
RIDER, HORSE_LENGTH = 2.9, 7.4
GUN_SPACING = 7.4
ELBOW_ROOM = 1.5
WIDEST = 46.0
NARROW_FILES = 6
# By Arm: the fewest men that a figure stands for, the same in a war, and the most figures.
MEN_A_FIGURE = np.array([10, 6, 3, 2])
MEN_A_FIGURE_AT_WAR = np.array([2, 2, 3, 2])
MOST_FIGURES = np.array([60, 28, 30, 4])
ROUNDING = 1e-6  # so that mirrored armies, whose figures round differently, choose alike
GRAZE = 0.25  # paces of overlap that count as none


@inlined
def is_solid(body: Record) -> bool:
    """Runners are a crowd, which goes through anything."""
    return body.status <= Status.CAMPED


@inlined
def drawn_form(body: Record) -> int:
    """A body needs the room for a formation from the moment that it starts to take it."""
    return body.next_form if body.forming > 0 else body.form


@rule
def extent(world: Record, body: Record, form: int, narrow: bool) -> tuple[float, float, float]:
    """Paces from its place to its front, to its rear and to either flank."""
    fewest = MEN_A_FIGURE_AT_WAR[body.arm] if world.at_war else MEN_A_FIGURE[body.arm]
    figures = max(1, math.ceil(body.men / max(fewest, body.full / MOST_FIGURES[body.arm])))
    if body.arm == Arm.TRAIN:
        return 9.0, 17.0, 3.5
    if form == Form.LINE:
        files = math.ceil(figures / 3)
        return 3.0, 3.2, _half(files, FILE) + 0.45 * (math.ceil(files / 5) - 1)
    if form == Form.COLUMN:
        files = math.ceil(math.sqrt(figures / 1.7)) if world.at_war else NARROW_FILES
        behind = math.ceil(figures / files) - 1
        rear = behind * FILE + behind // 2 * 1.1 - 2
        return 4.0, max(1.0, rear), _half(min(figures, files), FILE)
    if form == Form.SQUARE:
        out = (math.ceil(figures / 8) / 2 + 1) * FILE + 0.4
        return out, out, out
    if form == Form.OPEN_ORDER:
        files = math.ceil(figures / 3)
        return 7.0, 7.0, _half(files, min(3.8, WIDEST / files))
    if form == Form.MOUNTED:
        files = min(math.ceil(figures / 2), NARROW_FILES if narrow else figures)
        return 3.0, 5 + (math.ceil(figures / files) - 1) * HORSE_LENGTH, _half(files, RIDER)
    if form == Form.BATTERY:
        guns = max(1, body.guns)
        rear = 12.4 + (math.ceil(figures / guns) - 1) // 2 * 2.2
        return 4.0, rear, _half(guns, min(GUN_SPACING, WIDEST / guns)) + 1.7
    return 11.0, max(9.0, 5 + (math.ceil(figures / 2) - 1) * 2.6), 10.5


@inlined
def _half(files: int, spacing: float) -> float:
    return max(2.0, (files - 1) / 2 * spacing) + ELBOW_ROOM


@rule
def measure(world: Record, body: Record) -> None:
    room = world.rooms[body.index]
    front, rear, room.half_width = extent(world, body, drawn_form(body), body.narrow)
    room.ahead, room.half_depth = (front - rear) / 2, (front + rear) / 2
    room.radius = length(max(front, rear), room.half_width)


@inlined
def half_across(world: Record, body: Record, way_x: float, way_y: float) -> float:
    """Half of a body's width, as it is seen by someone looking this way."""
    room = world.rooms[body.index]
    along = abs(body.facing_x * way_x + body.facing_y * way_y)
    across = abs(body.facing_x * way_y - body.facing_y * way_x)
    return room.half_width * along + room.half_depth * across


@inlined
def middle_of(world: Record, body: Record) -> tuple[float, float]:
    ahead = world.rooms[body.index].ahead
    return body.x + ahead * body.facing_x, body.y + ahead * body.facing_y


@inlined
def may_meet(world: Record, body: Record, x: float, y: float, other: Record, gap: float) -> bool:
    """A quick test: unless it passes, the body at this place is over `gap` from the other."""
    most = world.rooms[body.index].radius + world.rooms[other.index].radius + gap
    return (other.x - x) * (other.x - x) + (other.y - y) * (other.y - y) < most * most


@rule
def overlap(
    world: Record, body: Record, x: float, y: float, other: Record
) -> tuple[float, float, float]:
    """How deep the body would stand in another at this place, and the shortest way out.

    The depth is negative if they are apart. Two boxes are apart if a side of either divides them.
    """
    own, its = world.rooms[body.index], world.rooms[other.index]
    own_x, own_y, its_x, its_y = body.facing_x, body.facing_y, other.facing_x, other.facing_y
    off_x = x + own.ahead * own_x - other.x - its.ahead * its_x
    off_y = y + own.ahead * own_y - other.y - its.ahead * its_y
    cosine, sine = abs(own_x * its_x + own_y * its_y), abs(own_x * its_y - own_y * its_x)
    depth, out_x, out_y = math.inf, 0.0, 0.0
    for axis_x, axis_y, span in (
        (its_x, its_y, its.half_depth + own.half_depth * cosine + own.half_width * sine),
        (-its_y, its_x, its.half_width + own.half_depth * sine + own.half_width * cosine),
        (own_x, own_y, own.half_depth + its.half_depth * cosine + its.half_width * sine),
        (-own_y, own_x, own.half_width + its.half_depth * sine + its.half_width * cosine),
    ):
        off = off_x * axis_x + off_y * axis_y
        if span - abs(off) < depth - ROUNDING:
            way = 1.0 if off > 0 else -1.0
            depth, out_x, out_y = span - abs(off), way * axis_x, way * axis_y
    return depth, out_x, out_y

"""A player's orders (MUS-97), written into the world between ticks.

An order names bodies by their index in `world.record.bodies`. Angles are degrees, turning from
+x (the way that the attacker starts facing) towards +y. `read_order` parses one from JSON values.
"""

import math
from collections.abc import Callable
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from battles.base.problems import Problem, Refusal, printable
from battles.engine.kernel.jit import Record
from battles.engine.world import World
from battles.games.musket.command.refusals import Objection, Unable
from battles.games.musket.prepare import coded
from battles.games.musket.rules import tasks
from battles.games.musket.rules.body import gap_between, is_near, is_unbroken
from battles.games.musket.rules.map_grid import Surface
from battles.games.musket.rules.state import (
    MAX_BODIES,
    MAX_WORKS,
    NOBODY,
    Arm,
    Commander,
    Form,
    Lay,
    Shot,
    Status,
    Task,
    Terrain,
)
from battles.games.musket.rules.terrain_queries import can_hit, forces_column, on_map, shelter
from battles.games.musket.rules.underfoot import plot_of
from battles.games.musket.units import Units
from battles.maps.model import Point
from battles.maps.terrain import Terrain as Land

EDGE = 5_000  # no order reaches further from the origin
MAX_ELEVATION = 10
LEVEL_CARRY = 0.2  # of its range, which a level gun carries

Read = TypeVar("Read")
Index = Annotated[int, Field(ge=0, lt=MAX_BODIES, strict=True)]
Paces = Annotated[float, Field(ge=-EDGE, le=EDGE)]
Degrees = Annotated[float, Field(ge=-360, le=360)]


class Addressed(BaseModel):
    model_config = ConfigDict(strict=True, frozen=True, extra="forbid", allow_inf_nan=False)

    # Lax only so that a JSON list may stand for the tuple.
    bodies: tuple[Index, ...] = Field(min_length=1, max_length=MAX_BODIES, strict=False)


class Move(Addressed):
    """Several bodies keep their places about their centre, and turn as one to a final facing."""

    kind: Literal["move"] = "move"
    x: Paces
    y: Paces
    facing: Degrees | None = None
    double: bool = False


class Face(Addressed):
    kind: Literal["face"] = "face"
    facing: Degrees


class Formation(Addressed):
    kind: Literal["formation"] = "formation"
    formation: Literal["line", "column", "square", "open-order"]


class Fire(Addressed):
    """Wheel to bear on an enemy in reach, and fire on it before any other."""

    kind: Literal["fire"] = "fire"
    target: Index


class Advance(Addressed):
    """Close with an enemy, or else the nearest in sight, and fire. Horse charges."""

    kind: Literal["advance"] = "advance"
    target: Index | None = None


class Charge(Addressed):
    kind: Literal["charge"] = "charge"
    target: Index | None = None  # by default, the nearest in sight


class Hold(Addressed):
    """A wagon that is told to hold goes back to serving the army by itself."""

    kind: Literal["hold"] = "hold"


class DigIn(Addressed):
    kind: Literal["dig-in"] = "dig-in"


class Bombard(Addressed):
    kind: Literal["bombard"] = "bombard"
    x: Paces
    y: Paces


class ClearBombard(Addressed):
    kind: Literal["clear-bombard"] = "clear-bombard"


class LayByHand(Addressed):
    kind: Literal["lay"] = "lay"
    elevation: float = Field(ge=0, le=MAX_ELEVATION)  # degrees
    charge: float = Field(default=100, ge=25, le=100)  # per cent of a full one


class CancelLay(Addressed):
    kind: Literal["cancel-lay"] = "cancel-lay"


Order = (
    Move | Face | Formation | Fire | Advance | Charge | Hold | DigIn
    | Bombard | ClearBombard | LayByHand | CancelLay
)  # fmt: skip
_READER: TypeAdapter[Order] = TypeAdapter(Annotated[Order, Field(discriminator="kind")])


def read_order(given: Any) -> Order:
    return read_with(_READER, given)


def read_with(reader: TypeAdapter[Read], given: Any) -> Read:
    try:
        return reader.validate_python(given)
    except ValidationError as failure:
        error = failure.errors(include_url=False)[0]
        key = printable(error["loc"][1]) if len(error["loc"]) > 1 else "kind"
        raise Refusal(Problem(key, f"That order cannot be read: check its “{key}”.")) from None
    except UnicodeError:
        raise Refusal(Problem("", "That order cannot be read.")) from None


def fall_of_shot(full_range: float, elevation: float, charge: float) -> float:
    """MUS-45: how many paces ahead a gun laid by hand throws its shot."""
    return full_range * charge / 100 * (LEVEL_CARRY + (1 - LEVEL_CARRY) * elevation / MAX_ELEVATION)


def take_command(world: World, side: int) -> None:
    """The side's commander stops, and its bodies hold until they are given orders."""
    record = world.record
    record.armies[side].commander = Commander.PLAYER
    for body in record.bodies[: record.count]:
        if body.side != side or body.arm == Arm.TRAIN:
            continue
        if is_unbroken(body):
            tasks.order_hold(body)
        else:  # it keeps the post that it ran from
            body.task, body.quarry = Task.HOLD, NOBODY


def give_order(units: Units, world: World, side: int, order: Order) -> None:
    """Carry out an order for every body that it names, or refuse it and change nothing."""
    check_order(units, world, side, order)
    bodies = [world.record["bodies"][index] for index in dict.fromkeys(order.bodies)]
    if isinstance(order, Move):
        _march(bodies, order)
    else:
        for body in bodies:
            _obey(body, order)


def check_order(units: Units, world: World, side: int, order: Order) -> None:
    """Raise `Unable` for the first body that cannot obey, or a `Refusal` that would stop any."""
    record = world.record
    # By key, which is many times quicker for an array. A war's commanders give many orders.
    if int(record["armies"][side]["commander"]) != Commander.PLAYER:
        raise Refusal(Problem("", "Take command of this side before giving it orders."))
    bodies = [record["bodies"][index] for index in order.bodies]
    if max(order.bodies) >= record["count"] or any(body["side"] != side for body in bodies):
        raise Refusal(Problem("bodies", "You can give orders only to your own troops."))
    if reason := _why_no_target(record, side, getattr(order, "target", None)):
        raise Refusal(Problem("target", reason))
    for body in bodies:
        if objection := unfit(body) or _objection(record, body, order):
            raise Unable(units[body.index].name, objection)
    if isinstance(order, Move) and world.shared:
        _check_the_way(units, world.shared.terrain, bodies, (order.x, order.y))


def _check_the_way(units: Units, land: Land, bodies: list[Record], goal: Point) -> None:
    """Only the point itself must be in reach. Those abreast of it stop as near as they can."""
    if reason := land.why_not(goal):
        raise Refusal(Problem("x", reason))
    for body in bodies:
        if not land.connected((body["x"], body["y"]), goal):
            objection = Objection.invariable("cannot get there: water or cliffs bar every way")
            raise Unable(units[body.index].name, objection)


def _why_no_target(record: Record, side: int, target: int | None) -> str:
    if target is None:
        return ""
    enemy = record.bodies[target]
    if target < record.count and enemy.side == side:
        return "Those are your own troops."
    if target >= record.count or not enemy.seen:
        return "None of your troops can see that enemy."
    if enemy.arm == Arm.TRAIN:
        return "A wagon is taken, not attacked: march up to it while it has no escort."
    return ""


def unfit(body: Record) -> Objection | None:
    """Why it can take no order at all."""
    status = int(body["status"])
    if status == Status.GONE:
        return Objection.has("left the field")
    if status == Status.BROKEN:
        return Objection(
            "is running, and takes no orders until it rallies",
            "are running, and take no orders until they rally",
        )
    return Objection.is_("locked in a mêlée") if body.locked else None


def _objection(record: Record, body: Record, order: Order) -> Objection | None:
    """Why a body that can take orders cannot take this one."""
    if not isinstance(order, Move | Hold) and int(body["arm"]) == Arm.TRAIN:
        return Objection.invariable("can only move or hold")
    in_square = int(body["wanted_form"]) == Form.SQUARE
    if in_square and isinstance(order, Move | Advance | Charge | Face):
        return Objection.invariable("cannot move or wheel in square: form line or column first")
    match order:
        case Formation():
            return _objection_to_forming(record, body, order)
        case Fire():
            return _objection_to_firing(record, body, record.bodies[order.target])
        case Charge() if body.arm == Arm.GUNS:
            return Objection.invariable("cannot charge")
        case Charge(target=None) | Advance(target=None) if not _sees_an_enemy(record, body.side):
            return Objection.has("no enemy in sight")
        case DigIn():
            return _objection_to_digging(record, body)
        case Bombard() | LayByHand() | ClearBombard() | CancelLay():
            return _objection_to_laying(body, order)
    return None


def _sees_an_enemy(record: Record, side: int) -> bool:
    enemy = record.armies[1 - side]
    return any(record.bodies[index].seen for index in enemy.roll[: enemy.present])


def _objection_to_forming(record: Record, body: Record, order: Formation) -> Objection | None:
    if int(body["arm"]) != Arm.FOOT:
        return Objection.has("no other formation: only foot can change theirs")
    if order.formation == "open-order" and not body.skirmishes:
        return Objection.invariable("cannot take open order: only light battalions can")
    if order.formation != "column" and forces_column(record, body):
        return Objection.invariable("must stay in column on the bridge")
    return None


def _silenced(body: Record) -> Objection | None:
    if body.shot == Shot.NONE:
        return Objection.has("nothing to fire")
    return None if body.rounds > 0 else Objection.has("no rounds left")


def _objection_to_firing(record: Record, body: Record, enemy: Record) -> Objection | None:
    if objection := _silenced(body):
        return objection
    if (gap := gap_between(body, enemy)) > body.reach:
        return Objection.out_of_reach(body.reach, f"that enemy is {math.ceil(gap)} away")
    if not can_hit(record, body, enemy, body.shot):
        return Objection.has("a crest or a wood in the way")
    return None


def _objection_to_digging(record: Record, body: Record) -> Objection | None:
    if body.arm == Arm.HORSE:
        return Objection.invariable("cannot dig in: only foot and guns can")
    if shelter(record, body, body.x + body.facing_x, body.y + body.facing_y) == Terrain.BREASTWORK:
        return Objection.is_("already behind a breastwork")
    if forces_column(record, body):
        return Objection.invariable("cannot dig in on a bridge")
    if on_map(record) and plot_of(record, body).surface == Surface.FORD:
        return Objection.invariable("cannot dig in at a ford")
    if record.work_count == MAX_WORKS:
        return Objection.has("no room to dig: the field is full")
    return None


def _objection_to_laying(body: Record, order: Order) -> Objection | None:
    if body.arm != Arm.GUNS:
        return Objection.has("no guns to lay")
    if isinstance(order, Bombard) and not is_near(body, order.x, order.y, body.range):
        return Objection.out_of_reach(body.range, "that point lies beyond")
    return _silenced(body) if isinstance(order, Bombard | LayByHand) else None


def _heading(degrees: float) -> tuple[float, float]:
    return math.cos(math.radians(degrees)), math.sin(math.radians(degrees))


def _march(bodies: list[Record], order: Move) -> None:
    def mean(value: Callable[[Record], complex]) -> complex:
        return sum(map(value, bodies)) / len(bodies)

    centre = mean(lambda body: complex(body["x"], body["y"]))
    front = mean(lambda body: complex(body["facing_x"], body["facing_y"]))
    turn = 1 + 0j
    if order.facing is not None and abs(front) > 0.5:
        turn = complex(*_heading(order.facing)) / (front / abs(front))
    for body in bodies:
        post = complex(order.x, order.y) + (complex(body["x"], body["y"]) - centre) * turn
        tasks.order_move(body, post.real, post.imag, order.double)
        if order.facing is not None:
            tasks.order_facing(body, *_heading(order.facing))


def _obey(body: Record, order: Order) -> None:
    match order:
        case Face():
            tasks.order_hold(body)
            tasks.order_facing(body, *_heading(order.facing))
            body.task = Task.FACE
            if body.lay == Lay.POINT:
                body.lay = Lay.CREWS
        case Formation():
            body.wanted_form = coded(Form, order.formation)
            if order.formation == "square":
                tasks.order_hold(body)
        case Fire():
            tasks.order_hold(body)
            body.quarry, body.lay = order.target, Lay.CREWS
        case Advance():
            tasks.order_advance(body, _quarry(order), tasks.USUAL_HALT * body.reach)
        case Charge():
            tasks.order_charge(body, _quarry(order))
        case Hold():
            tasks.order_hold(body)
            if body.arm == Arm.TRAIN:
                body.task = Task.SUPPLY
        case DigIn() if body.task != Task.DIG:
            tasks.order_hold(body)
            body.task, body.lay = Task.DIG, Lay.CREWS
        case Bombard():
            tasks.order_hold(body)
            body.lay, body.lay_x, body.lay_y = Lay.POINT, order.x, order.y
        case LayByHand():
            if body.task != Task.FACE:
                tasks.order_hold(body)
            body.lay = Lay.HAND
            body.lay_distance = fall_of_shot(body.range, order.elevation, order.charge)
        case ClearBombard() | CancelLay():
            body.lay = Lay.CREWS


def _quarry(order: Advance | Charge) -> int:
    return NOBODY if order.target is None else order.target

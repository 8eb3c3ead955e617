"""Every order of a war, for player and commander alike. One that is refused changes nothing."""

import math
from collections.abc import Mapping
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, TypeAdapter

from battles.base.problems import Problem, Refusal, unknown
from battles.games.musket.command import give_to_the_able
from battles.games.musket.command.orders import Addressed, Degrees, Move, Paces, read_with, unfit
from battles.games.musket.command.orders import Order as FieldOrder
from battles.games.musket.conquest import companies
from battles.games.musket.conquest.economy import buildings, people
from battles.games.musket.conquest.economy.realm import Building
from battles.games.musket.conquest.economy.table import Row
from battles.games.musket.conquest.history import record_history
from battles.games.musket.conquest.posts import close_on, draw_up
from battles.games.musket.conquest.sites import road_to, sites_for
from battles.games.musket.conquest.war import TRAIN, Ending, Sighting, War
from battles.games.musket.conquest.yards import YARD
from battles.games.musket.rules.deployment import FORWARD
from battles.games.musket.rules.state import Arm, Form, Role
from battles.maps.model import CELL

MOST_ENLISTED = 1_000  # by one order
Slug = Annotated[str, Field(max_length=64)]


class _RealmOrder(BaseModel):
    model_config = Addressed.model_config


class Build(_RealmOrder):
    kind: Literal["build"]
    what: Slug
    x: Paces
    y: Paces


class BuildingOrder(_RealmOrder):
    kind: Literal["improve", "call-off", "clear-rolls", "pull-down"]
    building: int


class Enlist(_RealmOrder):
    kind: Literal["enlist"]
    building: int
    unit: Slug
    count: int = Field(1, ge=1, le=MOST_ENLISTED)


class Tax(_RealmOrder):
    kind: Literal["tax"]
    rate: int = Field(ge=0, le=people.HIGHEST_TAX)


class GiveUp(_RealmOrder):
    kind: Literal["give-up"]


class Regroup(Addressed):
    kind: Literal["merge", "split", "disband"]


class Torch(Addressed):
    """March to an enemy's building, or his village. Standing there does the rest."""

    kind: Literal["torch"]
    building: int


class Engage(Addressed):
    """March to a place, each officer fighting whatever he meets. A guard then stands its ground."""

    kind: Literal["engage", "guard"]
    x: Paces
    y: Paces
    facing: Degrees | None = None


Order = FieldOrder | Build | BuildingOrder | Enlist | Tax | GiveUp | Regroup | Torch | Engage
_READER: TypeAdapter[Order] = TypeAdapter(Annotated[Order, Field(discriminator="kind")])


def give(war: War, side: int, given: Mapping[str, Any]) -> list[str]:
    """Carries out an order, and returns why it, or part of it, was refused."""
    if war.state.ending:
        return ["The war is over."]
    try:
        refusals = _obey(war, side, order := read_with(_READER, given))
    except Refusal as refusal:
        return [refusal.problems[0].message]
    if isinstance(order, _RealmOrder | Regroup):
        people.assign_hands(war.realms[side], war.table)
    return refusals


def _obey(war: War, side: int, order: Order) -> list[str]:
    match order:
        case Build():
            _build(war, side, order)
        case BuildingOrder():
            _order_building(war, side, order)
        case Enlist():
            row, building = _row(war, "recruit", order.unit), _own(war, side, order.building)
            crew = companies.crew_of(war.units[row.slug])
            buildings.enlist(war.realms[side], war.table, building, row, order.count, crew)
        case Tax():
            war.realms[side].tax = order.rate
        case GiveUp():
            war.state.ending = Ending(1 - side, "surrender")
            record_history(war)
        case Regroup():
            _regroup(war, side, order)
        case Torch():
            return _torch(war, side, order)
        case Engage():
            return _engage(war, side, order)
        case _:
            return _command(war, side, order)[1]
    return []


def _row(war: War, kind: str, slug: str) -> Row:
    known = [row.slug for row in war.table.values() if row.kind == kind]
    if slug not in known:
        raise Refusal(Problem("", unknown(kind, slug, known)))
    return war.table[slug]


def _own(war: War, side: int, id: int) -> Building:
    for building in war.realms[side].buildings:
        if building.id == id:
            return building
    raise Refusal(Problem("building", "You have no such building."))


def _build(war: War, side: int, order: Build) -> None:
    row, power = _row(war, "building", order.what), war.state.powers[side]
    if not war.theatre.terrain.holds((order.x, order.y)):
        raise Refusal(Problem("x", "That place is off the map."))
    if reason := sites_for(war, side, row).why_not((order.x, order.y)):
        raise Refusal(Problem("x", reason))
    x, y = ((at // CELL + 0.5) * CELL for at in (order.x, order.y))
    road = road_to(war, side, (x, y))
    building = Building(2 * (power.built + 1) + side, row.slug, x, y, road=road)
    buildings.lay_foundations(power.realm, building, row)
    power.built += 1
    power.ruins = [ruin for ruin in power.ruins if math.dist((ruin.x, ruin.y), (x, y)) > 2 * CELL]


def _order_building(war: War, side: int, order: BuildingOrder) -> None:
    realm, building = war.realms[side], _own(war, side, order.building)
    match order.kind:
        case "improve":
            buildings.improve(realm, war.table, building)
        case "call-off":
            buildings.call_off(realm, building)
        case "clear-rolls":
            buildings.clear_rolls(realm, building)
        case "pull-down":
            buildings.pull_down(realm, building)


def _ours(war: War, side: int, order: Addressed) -> list[int]:
    indices = list(dict.fromkeys(order.bodies))
    if any(index >= len(war.bodies) or war.body(index).side != side for index in indices):
        raise Refusal(Problem("bodies", "You can give orders only to your own troops."))
    return indices


def _regroup(war: War, side: int, order: Regroup) -> None:
    indices = _ours(war, side, order)
    for body in map(war.body, indices):
        if objection := unfit(body):
            raise Refusal(Problem("bodies", f"One of those companies {objection.singular}."))
        if body.engaged:
            raise Refusal(Problem("bodies", "One of those companies is in a mêlée."))
    if order.kind == "merge":
        companies.merge(war, indices)
    elif order.kind == "disband":
        companies.disband(war, side, indices)
    elif len(indices) == 1:
        companies.split(war, side, indices[0])
    else:
        raise Refusal(Problem("bodies", "Select one company to split."))


def _command(war: War, side: int, order: FieldOrder) -> tuple[list[int], list[str]]:
    """Gives a battle's order. Returns those who obeyed, and why the rest did not."""
    units = [war.units[company.unit] for company in war.state.companies]
    obeyed, refusals = give_to_the_able(units, companies.roster(war), war.world, side, order)
    able = obeyed["bodies"] if obeyed else []
    war.bodies["detached"][able] = False
    if isinstance(order, Move) and len(able) > 1:
        draw_up(list(map(war.body, able)), complex(order.x, order.y))
    return able, list(refusals)


def _torch(war: War, side: int, order: Torch) -> list[str]:
    """Marches foot and horse to an enemy's building (MUS-85)."""
    known: list[Building | Sighting] = [war.realms[1 - side].village]
    known += war.state.powers[side].sightings
    if not (goal := next((each for each in known if each.id == order.building), None)):
        raise Refusal(Problem("building", "You know of no such building of the enemy’s."))
    able = [i for i in _ours(war, side, order) if war.body(i).arm in (Arm.FOOT, Arm.HORSE)]
    if not able:
        raise Refusal(Problem("bodies", "Only foot and horse carry torches."))
    able, refusals = _command(war, side, Move(bodies=tuple(able), x=goal.x, y=goal.y))
    close_on(list(map(war.body, able)), complex(goal.x, goal.y), YARD)
    return refusals


def _engage(war: War, side: int, order: Engage) -> list[str]:
    bodies = [b for b in map(war.body, _ours(war, side, order)) if b["arm"] != TRAIN]
    if not bodies:
        raise Refusal(Problem("bodies", "Wagons cannot fight."))
    squares = [body for body in bodies if int(body["wanted_form"]) == Form.SQUARE]
    for body in squares:  # its officer will choose its form from now on
        body.wanted_form = Form.LINE
    indices = tuple(int(body.index) for body in bodies)
    march = Move(bodies=indices, x=order.x, y=order.y, facing=order.facing)
    able, refusals = _command(war, side, march)
    for body in squares:
        body.wanted_form = Form.SQUARE
    close_on(list(map(war.body, able)), complex(order.x, order.y))
    for body in map(war.body, able):
        body.detached, body.guarding, body.role = True, order.kind == "guard", Role.MAIN
        body.mission_x, body.mission_y = body.post_x, body.post_y
        facing = (body.post_facing_x, body.post_facing_y) if body.faces_post else (FORWARD[side], 0)
        body.mission_facing_x, body.mission_facing_y = facing
    return refusals

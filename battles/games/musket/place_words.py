"""A map's ground in words."""

from battles.base.words import counted
from battles.engine.kernel.jit import Record
from battles.engine.world import Event, World
from battles.games.musket.rules.events import Happening
from battles.games.musket.rules.state import NOBODY, Tallied, Terrain
from battles.games.musket.rules.terrain_queries import shelter
from battles.games.musket.terrain import TERRAINS
from battles.maps.model import Map

_KINDS = list(TERRAINS.values())


def under_cover(kind: int) -> str:
    """Such as “behind a hedge”, for a Terrain."""
    terrain, article = _KINDS[kind], "" if kind == Terrain.CORN else "a "
    return f"{'behind' if terrain.front_only else 'in'} {article}{terrain.name.lower()}"


def village_name(map: Map, number: int) -> str:
    return map.villages[number].name or "a village"


def where_it_stands(world: World, body: Record, enemy: Record) -> str:
    """Where a body stands on a map, and what that is worth against one enemy."""
    kind = shelter(world.record, body, enemy.x, enemy.y)
    if _KINDS[kind].front_only:
        where = under_cover(kind)
    else:
        where = world.shared.terrain.where((body.x, body.y))
    share = f"{world.record.ground.terrains[kind].cover:.0%}" if kind else "no"
    return f"{where}, with {share} cover"


def covers(world: World, events: list[Event]) -> dict[tuple[int, int], str]:
    """By firer and target, what sheltered those who were shot at on a map in this tick."""
    if not (world.shared and events):
        return {}
    found, bodies = {}, world.record.bodies
    for kind, actor, target, _, _ in events:
        if kind <= Happening.ROCKETS and NOBODY not in (actor, target):
            cover = shelter(world.record, bodies[target], bodies[actor].x, bodies[actor].y)
            if cover and kind != Happening.SHELL:
                found[actor, target] = f" {under_cover(cover)}"
    return found


def villages_held(world: World) -> str:
    """How many villages each side holds at the end, or nothing if none count."""
    if not (world.record.for_villages and world.shared.terrain.map.villages):
        return ""
    attacker, defender = map(int, world.record.score["tallies"][:, Tallied.VILLAGES])
    held = counted(attacker, "village") if attacker else "no village"
    return f"the attacker holds {held} and the defender {defender or 'none'}"

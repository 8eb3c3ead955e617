"""Where a building may stand, and why not elsewhere (MUS-79, MUS-84)."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from battles.games.musket.conquest.economy.table import Row
from battles.games.musket.conquest.occupation import NO_WORK_WITHIN
from battles.games.musket.conquest.theatre import Theatre, cached_by_theatre
from battles.games.musket.conquest.war import War
from battles.games.musket.rules.state import Arm
from battles.maps import geometry
from battles.maps.geometry import Mask
from battles.maps.model import CELL, Point
from battles.maps.terrain import Ground

SPACING = 34  # between buildings
BY_A_WOOD = 3  # cells
VILLAGE_REACH = 220
ENEMYS_GROUND = 260  # round his village

_WRONG_GROUND = {
    "fertile": "It needs fertile ground: the green lowland.",
    "wood": "It must stand at the edge of a wood.",
    "outcrop": "It needs an iron outcrop.",
    "seam": "It needs a coal seam.",
}


class Sites(NamedTuple):
    cells: NDArray[np.uint8]  # by row and column: an index of `reasons`
    reasons: list[str]  # the first is empty, for where it may stand

    def why_not(self, point: Point) -> str:
        return self.reasons[self.cells[geometry.cell_of(point, self.cells.shape)]]


def sites_for(war: War, side: int, row: Row) -> Sites:
    """Where a row may be built, by what the side knows: a refusal must give no enemy away."""
    shape, power, bodies = war.theatre.terrain.shape, war.state.powers[side], war.bodies
    faults = {}
    if row.site == "village":
        towns = [b for b in power.realm.buildings[1:] if b.row and war.table[b.kind].site == "open"]
        near = _within(shape, [(b.x, b.y) for b in (power.realm.village, *towns)], VILLAGE_REACH)
        faults[f"It must be within {VILLAGE_REACH} paces of one of your villages."] = ~near
    built = [(at.x, at.y) for group in (power.realm.buildings, power.sightings) for at in group]
    faults["Another building is too close."] = _within(shape, built, SPACING)
    enemies = war.present(1 - side) & (bodies["arm"] != Arm.TRAIN) & bodies["seen"]
    threatened = _within(shape, bodies[["x", "y"]][enemies].tolist(), NO_WORK_WITHIN)
    faults[f"Nothing is built within {NO_WORK_WITHIN} paces of an enemy."] = threatened
    return _ruled_out(_sites_of_the_ground(war.theatre, side, row.site), faults)


def _ruled_out(sites: Sites, faults: dict[str, Mask]) -> Sites:
    """Those sites with more faults marked. A cell keeps the first of its faults."""
    first = len(sites.reasons)
    more = np.select(list(faults.values()), range(first, first + len(faults))).astype(np.uint8)
    return Sites(np.where(sites.cells, sites.cells, more), [*sites.reasons, *faults])


@cached_by_theatre
def _sites_of_the_ground(theatre: Theatre, side: int, site: str) -> Sites:
    terrain, (home, enemy) = theatre.terrain, theatre.homes[:: -1 if side else 1]
    kind, blocked = terrain.kind, ~terrain.passable | terrain.river
    blocked[[0, -1]] = blocked[:, [0, -1]] = True
    deposits = {
        name: _within(kind.shape, [d[1:3] for d in found], found[0].radius)
        for name in ("outcrop", "seam")
        if (found := [d for d in theatre.deposits if d.kind == name])
    }
    right = {
        "fertile": theatre.fertile,
        "wood": geometry.grown(kind == Ground.WOOD, BY_A_WOOD),
        **deposits,
    }
    faults = {
        "There is no room there between water, cliffs and the edge.": geometry.grown(blocked),
        "No road can reach that place.": terrain.region != terrain.region[terrain.cell(home[1:3])],
        "A village stands there.": geometry.grown(kind == Ground.VILLAGE, 2),
    }
    if site in right:
        faults[_WRONG_GROUND[site]] = ~right[site]
    if site not in deposits:
        faults["Trees stand there."] = geometry.grown(kind == Ground.WOOD)
        faults["That ground is kept for mines."] = np.logical_or.reduce(list(deposits.values()))
    faults["It would block the road."] = geometry.grown(np.isin(kind, (Ground.ROAD, Ground.LANE)))
    faults["That is the enemy’s own ground."] = _within(kind.shape, [enemy[1:3]], ENEMYS_GROUND)
    return _ruled_out(Sites(np.zeros(kind.shape, np.uint8), [""]), faults)


def _within(shape: tuple[int, ...], points: Iterable[Point], paces: float) -> Mask:
    near, (xs, ys) = np.zeros(shape, bool), geometry.centres(shape)
    for x, y in points:
        rows, columns = (
            slice(max(0, int((at - paces) / CELL)), int((at + paces) / CELL) + 1) for at in (y, x)
        )
        near[rows, columns] |= geometry.norm(xs[:, columns] - x, ys[rows] - y) <= paces
    return near


def road_to(war: War, side: int, place: Point) -> list[Point]:
    """A road to the nearest of the side's buildings, by the easiest way."""
    others = [(building.x, building.y) for building in war.realms[side].buildings]
    end = min(others, key=lambda other: geometry.distance(other, place))
    way = war.theatre.terrain.route(place, end) or [place, end]
    return [(float(x), float(y)) for x, y in (*way[:-1:2], end)]

"""Where a building's recruits form up (MUS-82). Places are complex numbers here."""

import cmath

from battles.games.musket.conquest.economy.realm import Building
from battles.games.musket.conquest.war import War
from battles.games.musket.rules.deployment import FORWARD
from battles.maps.model import Point
from battles.maps.terrain import Barrier, Ground, Terrain

YARD, IN_THE_YARD = 26, 45  # paces from a building: where they form, and at the most
COMPANY_GAP = 22
CLEAR_OF_A_BUILDING = 24
_TURNS = sorted(range(-7, 9), key=abs)  # sixteenths of a turn from straight ahead
_SPOTS = [cmath.rect(far, turn * cmath.tau / 16) for far in (YARD, 34, 42) for turn in _TURNS]
_NO_ROOM = (Ground.VILLAGE, Ground.WATER, Ground.CLIFF)
_COVERED = (0, 8, -8, -16, 8j, -8j)  # the ground under a company or a wagon that faces east


def edge_of(war: War, side: int, building: Building) -> float:
    """How far out its yard begins. The village's lies beyond its houses."""
    return war.theatre.homes[side].radius if building is war.realms[side].village else 0


def place_in_the_yard(war: War, side: int, building: Building) -> Point:
    """The clearest place by a building, before it if that will do, and never across water."""
    terrain, ahead, edge = war.theatre.terrain, FORWARD[side], edge_of(war, side, building)
    centre = complex(building.x, building.y)
    friends = [complex(*at) for at in war.bodies[["x", "y"]][war.present(side)].tolist()]
    built = [complex(each.x, each.y) for each in war.realms[side].buildings]

    def faults(spot: complex) -> tuple[bool, bool, int]:
        return (
            any(abs(spot - at) < CLEAR_OF_A_BUILDING for at in built),
            any(abs(spot - at) < COMPANY_GAP - 1 for at in friends),
            sum(_obstruction(terrain, spot + ahead * part) for part in _COVERED),
        )

    spots = [centre + ahead * spot * (1 + edge / abs(spot)) for spot in _SPOTS]
    dry = [
        spot
        for spot in spots
        if terrain.holds(_point(spot)) and terrain.connected(_point(centre), _point(spot))
    ]
    return _point(min(dry, key=faults, default=centre))


def _obstruction(terrain: Terrain, spot: complex) -> int:
    ground = terrain.ground_at(_point(spot))
    if ground in _NO_ROOM or terrain.barrier_at(_point(spot)) != Barrier.NONE:
        return len(_COVERED)  # worse than any number of trees
    return int(ground == Ground.WOOD)


def _point(spot: complex) -> Point:
    return spot.real, spot.imag

"""Hills, ridges, crags and the pass."""

import numpy as np

from battles.maps import geometry
from battles.maps.generator.land import Land, blurred, eased, level_of
from battles.maps.geometry import Floats
from battles.maps.model import Point
from battles.maps.terrain import ZONE

FLOOR = 12.0  # leaves room to dig
STEEPEST = 5.0  # paces from one cell to the next, short of a cliff
CEILING = 120.0
CRAG, PASS_WALL = 22.0, 34.0


def raise_hills(land: Land) -> None:
    style = land.style
    roll = land.noise(420, 3)
    x = land.x + 55 * land.noise(260, 2)  # bent, so that no hill is an ellipse
    y = land.y + 55 * land.noise(260, 2)
    hills, summits = np.zeros(land.shape), list[Point]()
    for _ in range(round(style.hills * land.scale * (1 + land.scale) / 2)):
        summits.append(_summit(land, summits))
        hills = geometry.norm(hills, _hill(land, x - summits[-1][0], y - summits[-1][1]))
    spurs = 1 + 0.2 * land.noise(130, 2)
    height = FLOOR + style.swell * (roll - roll.min()) + style.hill_height * hills * spurs
    land.height = height * min(1.0, CEILING / height.max())


def _summit(land: Land, others: list[Point]) -> Point:
    """The loneliest of a few tries, clear of the middle if a river or pass is to go there."""
    dice, tries = land.dice, []
    inner = 0.26 if land.style.river or land.style.mountain_pass else 0.5
    for _ in range(5):
        x = dice.between(0.08, inner)
        tries.append((dice.pick((x, 1 - x)) * land.width, dice.between(0.1, 0.9) * land.depth))
    return max(tries, key=lambda spot: min((geometry.distance(spot, o) for o in others), default=0))


def _hill(land: Land, x: Floats, y: Floats) -> Floats:
    """Longer from north to south as a rule, so that ridges face the armies."""
    dice = land.dice
    east, south = dice.direction(1.1)
    breadth = dice.between(130, 190) * (2 + land.scale) / 3
    across = (x * east + y * south) / breadth
    along = (y * east - x * south) / (breadth * dice.between(1.1, 2.2))
    dome = np.maximum(0, 1 - across * across - along * along)
    return dome * dome * dice.between(0.65, 1.1)


def soften(land: Land) -> None:
    """Wears down every slope that would be a cliff, so that cliffs stand only where put."""
    height = land.height
    for _ in range(4):
        ramp = STEEPEST * np.arange(height.shape[1])
        height = np.rot90(np.minimum.accumulate(height - ramp, axis=1) + ramp)
    land.height = np.ascontiguousarray(blurred(height))


def break_crags(land: Land) -> None:
    """Lifts the high ground along stretches of one contour, between the deployment zones."""
    inland = np.minimum(land.x, land.width - land.x) - ZONE * land.width
    middle = land.height[:, inland[0] > 0]
    above = land.height - level_of(middle, 0.66) + 2 * land.noise(70)
    paces_above = above / np.maximum(blurred(land.slope(), 2), 0.08)
    broken = land.noise(190)
    sheer = eased((broken - level_of(broken, 0.3)) * 3) * eased(inland / 50)
    bank = eased(above / 110 + 0.4)
    land.height += CRAG * (bank + (eased(paces_above / 12 + 0.5) - bank) * sheer)


def raise_pass(land: Land) -> None:
    """A range from north to south, walled with cliffs, and one winding gap through it."""
    dice = land.dice
    spine = land.width * (0.5 + 0.035 * land.noise(380))
    from_spine = np.abs(land.x - spine)
    within = land.width * (0.13 + 0.035 * land.noise(150, 2)) - from_spine
    bend = (land.x / land.width - 0.5) * land.depth * dice.between(-0.3, 0.3)
    floor = land.depth * dice.between(0.4, 0.6) + bend + 40 * land.noise(240)[:1]
    if land.mirrored:
        floor = land.depth / 2 + bend
    mouth = dice.between(50, 65) + from_spine * from_spine / (330 * land.scale)
    beside = np.abs(land.y - floor) - mouth + 12 * land.noise(80)
    inside = np.minimum(within, beside)
    peaks = 1 - 0.6 * np.abs(land.noise(210, 3))
    land.height += 20 * eased(inside / 190 + 1) + 8 * eased(1 - from_spine / (0.3 * land.width))
    land.height += 50 * eased(inside / 130) * peaks
    soften(land)
    land.height += PASS_WALL * eased(inside / 16)

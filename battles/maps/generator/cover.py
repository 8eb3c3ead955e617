"""Woods, the patchwork of fields, and the hedges, fences and walls between them."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from battles.maps import geometry
from battles.maps.generator.land import Land, blurred, level_of, part_way
from battles.maps.geometry import Mask
from battles.maps.model import CELL, MAX_LINES, Field, Line, Point, Village

Quad = tuple[Point, Point, Point, Point]
CROPS = ("corn",) * 3 + ("pasture",) * 4 + ("plough",) * 2 + ("fallow",) * 2
SEABOARD_WOODS = 0.1  # more of the map is forest there
SHORTEST = 4  # cells in a hedge or wall


def plant_woods(land: Land) -> None:
    if not land.style.woods:
        return
    share = land.style.woods + SEABOARD_WOODS * land.seaboard
    # Woods are left on slopes and far from the villages, where nobody cares to plough.
    wildness = land.noise(165, 2) + 0.25 * land.noise(42, 2) + 0.8 * blurred(land.slope(), 3)
    wildness -= 0.9 * blurred(land.built_on(70).astype(float), 8)
    wood = blurred((wildness > level_of(wildness, 1 - share)).astype(float)) > 0.5
    cores = ~geometry.grown(~wood)
    wood &= geometry.grown(cores, 3)  # a few stray trees are no wood
    land.wood = wood & (land.to_water > 8) & ~land.built_on(12) & ~land.cliffs()


def build_walls(land: Land) -> Mask:
    """A corner of wall on two sides of each village. Gives the ground that they take."""
    clear = (land.to_water > 12) & ~land.wood & ~land.cliffs() & ~land.built_on(0)
    walls = [
        Line("wall", land.stored(run))
        for village in land.villages
        for side in _wall_sides(land, village)
        for run in _runs(land, *side, clear)
    ]
    land.lines += walls
    return geometry.near_lines([wall.points for wall in walls], 16, land.shape)


def _wall_sides(land: Land, village: Village) -> Iterator[tuple[Point, Point]]:
    dice, (east, south) = land.dice, land.grain
    inward = 1 if village.x < land.width / 2 else -1

    def at(along: float, aside: float) -> Point:
        return village.x + along * east - aside * south, village.y + along * south + aside * east

    for flank in (-1, 1) if village.radius > 42 else (dice.pick((-1, 1)),):
        front = inward * (village.radius + dice.between(12, 34))
        end = flank * (village.radius + dice.between(15, 50))
        yield at(front, flank * dice.between(5, 25)), at(front, end)
        yield at(front, end), at(front - inward * dice.between(45, 80), end)


def enclose_fields(land: Land, walled: Mask) -> None:
    dice, style = land.dice, land.style
    tilled = (land.height <= level_of(land.height, style.tilled)) & (land.slope() < 0.42)
    tilled &= ~geometry.grown(land.cliffs(), 2)
    ways = [line.points for line in land.lines if line.kind in ("road", "lane")]
    clear = tilled & (land.to_water > 22) & ~land.wood & ~land.built_on(6) & ~walled
    clear &= ~geometry.near_lines(ways, 11, land.shape)
    boundaries: list[tuple[Point, Point]] = []
    for block in _blocks(land):
        boundaries += [(block[0], block[1]), (block[0], block[3])]
        crop = ""
        for plot in _divided(land, block, boundaries):
            crop = dice.pick([other for other in CROPS if other != crop])
            outline = clipped(plot, land.width, land.depth)
            if len(outline) >= 3 and tilled[land.cell(part_way(plot[0], plot[2], 0.5))]:
                land.fields.append(Field(crop, land.stored(outline)))
    for start, end in boundaries:
        if dice.share() < style.hedged:
            kind = "fence" if dice.share() < (0.9 if land.seaboard else 0.06) else "hedge"
            land.lines += [Line(kind, land.stored(run)) for run in _runs(land, start, end, clear)]
    del land.lines[MAX_LINES:]


def _blocks(land: Land) -> Iterator[Quad]:
    """A grid along the grain, uneven and a little askew at every corner."""
    dice, (east, south) = land.dice, land.grain

    def marks(reach: float) -> list[float]:
        found = [-reach]
        while found[-1] < reach:
            found.append(found[-1] + dice.between(95, 165))
        return found

    def corner(along: float, aside: float) -> Point:
        along, aside = along + dice.between(-13, 13), aside + dice.between(-13, 13)
        x, y = along * east - aside * south, along * south + aside * east
        return land.width / 2 + x, land.depth / 2 + y

    columns = marks((land.width + land.depth * abs(south)) / 2 + 20)
    rows = marks((land.depth + land.width * abs(south)) / 2 + 20)
    corners = [[corner(along, aside) for along in columns] for aside in rows]
    for upper, lower in pairwise(corners):
        for column in range(len(columns) - 1):
            yield upper[column], upper[column + 1], lower[column + 1], lower[column]


def _divided(land: Land, plot: Quad, boundaries: list[tuple[Point, Point]]) -> Iterator[Quad]:
    """Halves a plot across its length until it is a field's size. Some cuts are boundaries."""
    dice, (a, b, c, d) = land.dice, plot
    if geometry.distance(a, b) < geometry.distance(a, d):
        a, b, c, d = b, c, d, a
    if geometry.distance(a, b) < dice.between(80, 150):
        yield plot
        return
    share = dice.between(0.36, 0.64)
    top, bottom = part_way(a, b, share), part_way(d, c, share + dice.between(-0.04, 0.04))
    if dice.share() < 0.3:
        boundaries.append((top, bottom))
    yield from _divided(land, (a, top, bottom, d), boundaries)
    yield from _divided(land, (top, b, c, bottom), boundaries)


def clipped(plot: Sequence[Point], width: float, depth: float) -> list[Point]:
    """The part of a plot that lies within a width and depth (Sutherland and Hodgman)."""
    points = list(plot)
    for axis, edge, inward in ((0, 0, 1), (0, width, -1), (1, 0, 1), (1, depth, -1)):
        kept = []
        for a, b in pairwise(points + points[:1]):
            a_in, b_in = (a[axis] - edge) * inward, (b[axis] - edge) * inward
            if a_in >= 0:
                kept.append(a)
            if a_in * b_in < 0:
                kept.append(part_way(a, b, a_in / (a_in - b_in)))
        points = kept
    return points


def _runs(land: Land, start: Point, end: Point, clear: Mask) -> Iterator[tuple[Point, Point]]:
    """The stretches of a straight line that lie on clear ground."""
    steps = int(geometry.distance(start, end) // CELL) + 1
    points = [part_way(start, end, step / steps) for step in range(steps + 1)]

    def fit(point: Point) -> bool:
        on_map = -CELL < point[0] < land.width + CELL and -CELL < point[1] < land.depth + CELL
        return on_map and bool(clear[land.cell(point)])

    for fits, stretch in groupby(points, fit):
        if fits and len(run := list(stretch)) >= SHORTEST:
            yield run[0], run[-1]

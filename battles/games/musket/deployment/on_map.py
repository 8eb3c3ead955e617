"""Where bodies stand on a map (MUS-99), and where a commander would have them (MUS-103)."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from battles.games.musket.deployment.open_field import Post
from battles.games.musket.ground import COVER_OF_BARRIER, COVER_OF_GROUND
from battles.games.musket.options import MusketSide
from battles.games.musket.rules.terrain_queries import ROW_SPACING
from battles.games.musket.terrain import TERRAINS
from battles.maps import geometry
from battles.maps.model import CELL, Point, Position
from battles.maps.terrain import Terrain

WIDEST_ROW = 8  # of unplaced bodies; the rest stand behind
LEAST_SPACING = 47  # a battalion's front
COVER_REACH = 80
COST_OF_A_PACE = 0.002  # in cover
GOOD_COVER = 0.25
FACING_IT = 0.7  # the cosine of the most that a battalion will turn, to line a wall
BEHIND_A_WALL = 4
COMMANDING_RISE = 8
GUARDS_A_CROSSING = 200
_SHARES = np.array([terrain.cover for terrain in TERRAINS.values()])


class Station(NamedTuple):
    post: Post
    cover: float


def posts_on_map(terrain: Terrain, side: MusketSide) -> list[Post]:
    """A post for each body, in stack order."""
    unplaced = sum(stack.count for stack in side.stacks if not stack.placed)
    wanted, spread = [], 0
    for stack in side.stacks:
        assert stack.place
        for number in range(stack.count):
            rank, file, files = 0, number, stack.count
            if not stack.placed:
                rank, file = divmod(spread, WIDEST_ROW)
                files, spread = min(WIDEST_ROW, unplaced - rank * WIDEST_ROW), spread + 1
            wanted.append((stack.place, _abreast(stack.place, file - (files - 1) / 2, rank)))
    posts = [post for _, post in wanted]
    for index, (place, post) in enumerate(wanted):
        if not _can_stand_at(terrain, place, post):
            x, y = nearest_ground(terrain, place.point, post[:2], [post[:2] for post in posts])
            posts[index] = post._replace(x=x, y=y)
    return posts


def stack_places(terrain: Terrain, side: MusketSide) -> list[Position]:
    """A stack's own place, or else the middle of its bodies in the row where the first stands."""
    posts, places = posts_on_map(terrain, side), []
    first = spread = 0
    for stack in side.stacks:
        assert stack.place
        in_row = min(stack.count, WIDEST_ROW - spread % WIDEST_ROW)
        row = posts[first : first + in_row]
        x, y = np.mean([post[:2] for post in row], axis=0).tolist()
        if not terrain.connected(stack.place.point, (x, y)):
            x, y = row[0][:2]
        places.append(stack.place if stack.placed else stack.place._replace(x=x, y=y))
        first, spread = first + stack.count, spread + (0 if stack.placed else stack.count)
    return places


def _abreast(place: Position, file: float, rank: int) -> Post:
    """A post in the rows about a place. Files run from the left of the line to its right."""
    angle = math.radians(place.facing)
    ahead_x, ahead_y = round(math.sin(angle), 12), round(-math.cos(angle), 12)
    x = place.x - ROW_SPACING * (file * ahead_y + rank * ahead_x)
    y = place.y + ROW_SPACING * (file * ahead_x - rank * ahead_y)
    return Post(x, y, ahead_x, ahead_y)


def _can_stand_at(terrain: Terrain, place: Position, post: Post) -> bool:
    inside = 0 <= post.x < terrain.map.width and 0 <= post.y < terrain.map.depth
    return inside and terrain.connected(place.point, post[:2])


def nearest_ground(
    terrain: Terrain, origin: Point, wanted: Point, others: Sequence[Point] = ()
) -> Point:
    """The nearest point to `wanted` that `origin` can reach, clear of `others` if possible."""
    x, y = geometry.centres(terrain.shape)
    cost = geometry.norm(x - wanted[0], y - wanted[1])
    cost += 1e6 * (terrain.region != terrain.region[terrain.cell(origin)])
    for other in set(others) - {wanted}:
        cost += 100 * (geometry.norm(x - other[0], y - other[1]) < LEAST_SPACING)
    row, column = divmod(int(cost.argmin()), terrain.shape[1])
    return (column + 0.5) * CELL, (row + 0.5) * CELL


def centre_of(posts: Sequence[Post]) -> Point:
    return sum(post.x for post in posts) / len(posts), sum(post.y for post in posts) / len(posts)


def attackers_edge(attackers: Sequence[Post], defenders: Sequence[Post]) -> Point:
    """MUS-62: the way to the edge that lies behind the attacker. The defender's is opposite."""
    (x, y), (enemy_x, enemy_y) = centre_of(attackers), centre_of(defenders)
    if abs(x - enemy_x) >= abs(y - enemy_y):
        return (1 if x > enemy_x else -1), 0
    return 0, (1 if y > enemy_y else -1)


def stations(terrain: Terrain, battalions: Sequence[Post]) -> list[Station]:
    """For each in turn, the best cover nearby that no other has. It knows nothing of the enemy."""
    taken: list[Post] = list(battalions)
    found = []
    for index, post in enumerate(battalions):
        found.append(_station(terrain, post, taken[:index] + taken[index + 1 :]))
        taken[index] = found[-1].post
    return found


def _station(terrain: Terrain, post: Post, others: list[Post]) -> Station:
    own, reach = terrain.cell(post[:2]), COVER_REACH // CELL
    near = tuple(slice(max(0, at - reach), at + reach + 1) for at in own)
    x, y = (axis[near] for axis in np.broadcast_arrays(*geometry.centres(terrain.shape)))
    normal_x, normal_y = np.moveaxis(terrain.barrier_normal[near].astype(float), 2, 0)
    squarely = normal_x * post.facing_x + normal_y * post.facing_y
    way = np.sign(squarely)
    around = _SHARES[COVER_OF_GROUND[terrain.kind[near]]]
    ahead = _SHARES[COVER_OF_BARRIER[terrain.barrier[near]]] * (abs(squarely) >= FACING_IT)
    lined = ahead > around
    shift = lined * (terrain.barrier_offset[near] - way * BEHIND_A_WALL)
    x, y = x + shift * normal_x, y + shift * normal_y
    cover, gap = np.maximum(ahead, around), geometry.norm(x - post.x, y - post.y)
    worth = np.where((cover >= GOOD_COVER) & (gap <= COVER_REACH), cover, -np.inf)
    worth -= COST_OF_A_PACE * gap
    for other in others:
        worth[geometry.norm(x - other.x, y - other.y) < LEAST_SPACING] = -np.inf
    best = np.unravel_index(worth.argmax(), worth.shape)
    place = float(x[best]), float(y[best])
    if worth[best] <= 0 or not _is_a_short_walk(terrain, post[:2], place):
        return Station(post, 0)
    facing = (way * normal_x)[best], (way * normal_y)[best]
    if not lined[best]:
        facing = post.facing_x, post.facing_y
    size = math.hypot(*facing)
    station = Post(*place, facing[0] / size, facing[1] / size)
    return Station(post if gap[best] <= CELL else station, float(cover[best]))


def _is_a_short_walk(terrain: Terrain, start: Point, end: Point) -> bool:
    return not any(terrain.why_not((x, y)) for x, y in np.linspace(start, end, 17).tolist())


def is_strong(terrain: Terrain, station: Station) -> bool:
    return station.cover > 0 or terrain.rise_at(station.post[:2]) >= COMMANDING_RISE


def watches_a_crossing(terrain: Terrain, post: Post) -> bool:
    gaps = (geometry.distance(span.centre, post[:2]) for span in terrain.spans)
    return any(gap <= GUARDS_A_CROSSING for gap in gaps)

"""Ways over a grid. A step may be diagonal, but never squeezes past a blocked corner."""

import heapq
import math
from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from battles.maps.geometry import Floats, Mask

Cell = tuple[int, int]  # row and column
BLOCKED = math.inf
DIAGONAL = math.sqrt(2)


def regions(passable: Mask) -> NDArray[np.int16]:
    """Cells that can reach each other share a number, counted from 1. Blocked cells have 0."""
    starts = passable.copy()
    starts[:, 1:] &= ~passable[:, :-1]
    runs = np.where(passable, starts.cumsum().reshape(passable.shape), 0)
    meeting = passable[1:] & passable[:-1] & (starts[1:] | starts[:-1])
    parents = list(range(int(runs.max()) + 1))

    def root(run: int) -> int:
        while parents[run] != run:
            parents[run] = parents[parents[run]]
            run = parents[run]
        return run

    for upper, lower in zip(runs[:-1][meeting].tolist(), runs[1:][meeting].tolist(), strict=True):
        first, second = sorted((root(upper), root(lower)))
        parents[second] = first
    numbers = np.unique([root(run) for run in range(len(parents))], return_inverse=True)[1]
    return numbers.astype(np.int16)[runs]


def cheapest_way(
    costs: Floats, start: Cell, goal: Cell, leaps: Mapping[Cell, tuple[Cell, float]] | None = None
) -> list[Cell] | None:
    """A* over cells that cost at least 1 to enter. A leap joins two cells at its own price."""
    stride = costs.shape[1] + 2
    cost = np.pad(costs, 1, constant_values=BLOCKED).ravel().tolist()
    rows, columns = np.divmod(np.arange(len(cost)), stride)
    down, across = np.abs(rows - 1 - goal[0]), np.abs(columns - 1 - goal[1])
    least_left = (np.maximum(down, across) + (DIAGONAL - 1) * np.minimum(down, across)).tolist()

    def index(cell: Cell) -> int:
        return (cell[0] + 1) * stride + cell[1] + 1

    links = {index(cell): (index(to), price) for cell, (to, price) in (leaps or {}).items()}
    corners = [(x, y) for x in (-1, 1) for y in (-stride, stride)]
    first, last = index(start), index(goal)
    spent, came_from, done = {first: 0.0}, {first: first}, set()
    frontier = [(0.0, first)]
    while frontier and last not in done:
        here = heapq.heappop(frontier)[1]
        if here in done:
            continue
        done.add(here)
        steps = [(to, cost[to]) for to in (here - 1, here + 1, here - stride, here + stride)]
        steps += [
            (here + x + y, cost[here + x + y] * DIAGONAL)
            for x, y in corners
            if cost[here + x] + cost[here + y] < BLOCKED
        ]
        if here in links:
            steps.append(links[here])
        for to, price in steps:
            total = spent[here] + price
            if total < spent.get(to, BLOCKED) and to not in done:
                spent[to], came_from[to] = total, here
                heapq.heappush(frontier, (total + least_left[to], to))
    if last not in done:
        return None
    way = [last]
    while way[-1] != first:
        way.append(came_from[way[-1]])
    return [(cell // stride - 1, cell % stride - 1) for cell in reversed(way)]

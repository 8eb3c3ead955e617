"""Musket's bodies as polygons, and how far they overlap, worked out apart from the rules."""

from itertools import combinations

import numpy as np

from battles.games.musket.rules.footprint import drawn_form, extent
from battles.games.musket.rules.state import Arm, Status


def corners(world, body):
    front, rear, half = extent(world, body, drawn_form(body), body.narrow)
    ahead = np.array([body.facing_x, body.facing_y])
    box = np.array([(front, half), (front, -half), (-rear, -half), (-rear, half)])
    return box @ np.array([ahead, [-ahead[1], ahead[0]]]) + (body.x, body.y)


def depth_of_overlap(one, other):
    """The least that either must move to be clear of the other."""
    edges = np.concatenate([np.diff(one[:3], axis=0), np.diff(other[:3], axis=0)])
    axes = (edges / np.hypot(*edges.T)[:, None]).T
    first, second = one @ axes, other @ axes
    return min(*(first.max(0) - second.min(0)), *(second.max(0) - first.min(0)))


def overlaps(world, deeper_than=1.0):
    """The pairs of formed bodies that overlap, by their indices."""
    bodies = [
        b for b in world.bodies[: world.count] if b.status < Status.BROKEN and b.arm != Arm.TRAIN
    ]
    places = [(body.x, body.y) for body in bodies]
    return {
        (int(bodies[one].index), int(bodies[two].index))
        for one, two in combinations(range(len(bodies)), 2)
        if abs(places[one][0] - places[two][0]) < 80 > abs(places[one][1] - places[two][1])
        if depth_of_overlap(corners(world, bodies[one]), corners(world, bodies[two])) > deeper_than
    }

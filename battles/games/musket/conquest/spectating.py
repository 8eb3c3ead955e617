"""What a spectator is sent once both players agree: all that either side knows."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from battles.games.musket.conquest.view import WarLookout
from battles.games.musket.conquest.war import Sighting, War
from battles.games.musket.frames import COLUMNS
from battles.games.musket.rules.state import NOBODY

_SIDE = COLUMNS.index("side")


def whole_view(lookouts: Sequence[WarLookout]) -> dict[str, Any]:
    """A player's view with both armies in it, and in place of `war`, `wars`: one for each side."""
    views = [lookout.view() for lookout in lookouts]
    bodies = [
        body
        for side, view in enumerate(views)
        for body in view["bodies"]
        if body["row"][_SIDE] == side
    ]
    works = {tuple(work[1:]): work for view in views for work in view["works"]}
    return {
        "tick": views[0]["tick"],
        "flags": views[0]["flags"],
        "bodies": sorted(bodies, key=lambda body: body["id"]),
        "kinds": views[0]["kinds"] | views[1]["kinds"],
        "works": list(works.values()),
        "wars": [
            view["war"] | {"sightings": _buildings(lookouts[side].war, 1 - side)}
            for side, view in enumerate(views)
        ],
    }


def every_shot(lookouts: Sequence[WarLookout]) -> list[list[int]]:
    """The last second's shots, each as the side that fired it saw it."""
    sides = lookouts[0].war.bodies["side"].tolist()
    return [
        shot
        for lookout in lookouts
        for shot in lookout.side_view.shots
        if shot[2] != NOBODY and sides[shot[2]] == lookout.side
    ]


def _buildings(war: War, side: int) -> list[dict[str, Any]]:
    return [
        asdict(Sighting(each.id, each.kind, each.row, each.x, each.y, each.fire))
        for each in war.realms[side].buildings
    ]

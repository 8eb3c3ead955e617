"""Crews correct on the fall of their shot (MUS-45, MUS-133)."""

from battles.engine.kernel.jit import Record
from battles.games.musket.rules.body import length
from battles.games.musket.rules.jit import rule
from battles.games.musket.rules.state import Lay, Shot

RANGED_IN = 3  # salvoes, after which there is nothing left to correct
SAME_GROUND = 50.0  # how far a target may move between two salvoes


@rule
def range_in(world: Record, body: Record, shot: int, chosen: int) -> float:
    """Count a salvo at `aim_x`, `aim_y`, and say by how much earlier ones multiply its chance."""
    if body.lay == Lay.HAND or not (shot == Shot.ROUND or shot == Shot.SHELL):
        body.ranged = 0
        return 1.0
    moved = length(body.aim_x - body.ranged_x, body.aim_y - body.ranged_y) > SAME_GROUND
    salvoes = 0 if moved or chosen != body.ranged_on else int(body.ranged)
    body.ranged, body.ranged_on = min(RANGED_IN, salvoes + 1), chosen
    body.ranged_x, body.ranged_y = body.aim_x, body.aim_y
    return 1 + world.assumed.ranging * salvoes

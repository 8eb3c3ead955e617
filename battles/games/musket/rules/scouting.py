"""Who is seen on a map (MUS-100). Lines of sight are costly, so few are tried twice."""

from battles.engine.kernel.jit import Record
from battles.games.musket.rules.body import is_near, sight, stature
from battles.games.musket.rules.jit import inlined, rule
from battles.games.musket.rules.map_grid import obstruction
from battles.games.musket.rules.state import NOBODY, Arm, Status, Terrain
from battles.games.musket.rules.underfoot import plot_of

SCOUTING_TIME = 3  # seconds between looks
RECHECK_EVERY = 2  # looks between those for a body that is already seen, or is far off
FAR_OFF = 300.0
CORN_SIGHT = 100.0


@rule
def scout(world: Record) -> None:
    thorough = world.time % (SCOUTING_TIME * RECHECK_EVERY) == 0
    world.score.work += 12 * world.count
    for index in range(world.count):
        body = world.bodies[index]
        # MUS-60: foot lie hidden in corn, but not on the move, nor between a volley and the next.
        still = body.arm == Arm.FOOT and not body.moving and body.loaded_at[0] <= world.time
        hidden = still and plot_of(world, body).terrain == Terrain.CORN
        if body.x != body.scouted_x or body.y != body.scouted_y or hidden != body.hidden:
            body.scouted_x, body.scouted_y, body.hidden = body.x, body.y, hidden
            body.stirred_at = world.time
    for index in range(world.count):
        body = world.bodies[index]
        if body.spotted and body.status != Status.GONE:
            body.seen, body.looked_at = True, NOBODY
        elif body.status != Status.GONE and (thorough or _may_appear(body)):
            _look_for(world, body)


@inlined
def _may_appear(body: Record) -> bool:
    return not body.seen and (body.enemy_gap < FAR_OFF or body.looked_at == NOBODY)


@inlined
def _look_for(world: Record, body: Record) -> None:
    """Between two bodies that have not stirred since the last look, nothing has changed."""
    was_seen, last, since = body.seen, body.watcher, body.looked_at
    body.seen, body.looked_at = False, world.time
    head, shut_at = body.height + stature(body), 1
    for turn in range(-2, world.count):
        other = last if turn == -2 else body.foe if turn == -1 else turn
        if other == NOBODY or (turn > -2 and other == last) or turn == body.foe:
            continue
        watcher = world.bodies[other]
        if watcher.side == body.side or watcher.status == Status.GONE:
            continue
        if max(watcher.stirred_at, body.stirred_at) <= since and (other == last or not was_seen):
            body.seen = was_seen
        else:
            paces = min(sight(world, watcher), CORN_SIGHT) if body.hidden else sight(world, watcher)
            if is_near(watcher, body.x, body.y, paces):
                x, y, eyes = watcher.x, watcher.y, watcher.height + stature(watcher)
                shut_at = obstruction(world, body.x, body.y, head, x, y, eyes, shut_at)
                body.seen = shut_at == 0
        if body.seen:
            body.watcher = other
            return
    world.score.work += 3 * world.count

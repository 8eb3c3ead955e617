"""When a commander's battalion stands in square (MUS-95, MUS-98)."""

from battles.engine.kernel.jit import Record
from battles.games.musket.rules.body import bearing, gap_between, is_wavering
from battles.games.musket.rules.jit import rule
from battles.games.musket.rules.lead_common import THINKING_TIME
from battles.games.musket.rules.state import Arm, Commander, Form

SQUARE_WITHIN = 150.0
SQUARE_UNTIL = 200.0
# Horse any nearer at the trot would arrive before a square was formed, if that took no time.
LAST_MOMENT = 81.0
TROT = 4.0  # paces a second
LEEWAY = 12.0  # further, for a square that he has already ordered
TOO_NEAR = 90.0  # any horse at all would arrive too soon from here
STRAIGHT_AT = 0.85  # the cosine of a bearing
# Seconds for which horse that does not come on keeps it in square.
PATIENCE = 15
PATIENCE_TOO_NEAR = 45


@rule
def needs_square(world: Record, army: Record, body: Record) -> bool:
    """Asked once each time that the commander thinks, since it counts the time spent waiting."""
    squared = body.wanted_form == Form.SQUARE
    within, heading, watched = SQUARE_WITHIN, 0.0, SQUARE_UNTIL if squared else 0.0
    if army.commander == Commander.HARD:
        within = LAST_MOMENT + TROT * world.assumed.forming_time
        within = within + LEEWAY if squared else within
        heading, watched = STRAIGHT_AT, 0.0
    enemy, patience = world.armies[1 - body.side], 0
    for place in range(enemy.standing if body.foe_gap <= SQUARE_UNTIL else 0):
        other = world.bodies[enemy.roll[place]]
        spent = army.commander == Commander.HARD and is_wavering(other)  # a volley will stop it
        if other.arm == Arm.HORSE and other.seen and not spent:
            gap = gap_between(body, other)
            if other.moving and gap <= within and bearing(other, body.x, body.y) > heading:
                body.pinned = 0
                return True
            if gap <= max(TOO_NEAR, watched):
                patience = max(patience, PATIENCE_TOO_NEAR if gap <= TOO_NEAR else PATIENCE)
    body.pinned = body.pinned + THINKING_TIME if patience else 0
    return 0 < body.pinned <= patience

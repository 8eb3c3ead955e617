"""The rules' enums and figures that static/games/musket/ needs, so that it restates none."""

from battles.games.musket.frames import UNITS_A_PACE
from battles.games.musket.narration.orders import COMPASS
from battles.games.musket.rules.body import ARC_DEGREES, MIST_SIGHT
from battles.games.musket.rules.decide import CLEAR
from battles.games.musket.rules.move import DIGGING_TIME
from battles.games.musket.rules.ranging import RANGED_IN
from battles.games.musket.rules.state import (
    Arm,
    Drill,
    Form,
    Gait,
    Hindrance,
    Lay,
    Shot,
    Status,
    Task,
)

SCRIPT_CONSTANTS = {
    **{
        kind.__name__: {member.name: member.value for member in kind}
        for kind in (Arm, Drill, Form, Gait, Hindrance, Lay, Shot, Status, Task)
    },
    "ARC_DEGREES": ARC_DEGREES.tolist(),
    "CLEAR": CLEAR,
    "COMPASS": COMPASS,
    "DIGGING_TIME": DIGGING_TIME,
    "MIST_SIGHT": MIST_SIGHT,
    "RANGED_IN": RANGED_IN,
    "UNITS_A_PACE": UNITS_A_PACE,
}

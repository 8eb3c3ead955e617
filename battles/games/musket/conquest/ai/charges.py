"""When the AI's army settles a fight with the bayonet, which an officer alone would not dare."""

from typing import TYPE_CHECKING

from battles.games.musket.conquest.ai.context import Context, has_rifles
from battles.games.musket.rules.state import Arm, Form
from battles.maps.geometry import distance

if TYPE_CHECKING:
    from battles.games.musket.conquest.briefing import Troop

REACH, IN_SUPPORT = 140, 170  # paces
STEADY, TIRED = 0.5, 60  # of its nerve; points of fatigue
ODDS = 1.3
FOOT_A_RIDER = 6


def charge(context: Context, troops: list["Troop"]) -> None:
    """Steady foot go for the nearest foot or guns where he is much the stronger. Rifles shoot."""
    foot = [troop for troop in troops if troop.arm == Arm.FOOT and troop.morale >= STEADY]
    for troop in foot:
        able = context.may_send_more and _is_fit(context, troop)
        if not (near := context.enemies_near(troop.place, REACH) if able else []):
            continue
        enemy = min(near, key=lambda enemy: distance(enemy.place, troop.place))
        riders = sum(each.men for each in near if each.arm == Arm.HORSE)
        if enemy.arm == Arm.HORSE or FOOT_A_RIDER * riders > troop.men:
            continue
        ours = [each for each in foot if distance(each.place, enemy.place) <= IN_SUPPORT]
        theirs = context.enemies_near(enemy.place, IN_SUPPORT / 2)
        if context.strength(ours) >= ODDS * context.strength(theirs):
            context.charge(troop, enemy)


def _is_fit(context: Context, troop: "Troop") -> bool:
    fresh = (troop.fatigue or 0) < TIRED and troop.form != Form.SQUARE
    return fresh and not has_rifles(context.briefing.units[troop.unit])

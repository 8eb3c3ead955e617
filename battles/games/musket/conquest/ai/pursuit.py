"""How the AI follows up a break, so that the runners do not re-form and come again."""

from battles.games.musket.conquest.ai.context import Context
from battles.games.musket.rules.state import Arm, Form, Status
from battles.maps.geometry import distance

REACH = {Arm.FOOT: 25, Arm.HORSE: 300}  # paces
COVERED = 70  # paces from the runners, within which a stronger enemy protects them
BLOWN = 85  # points of fatigue


def pursue(context: Context) -> None:
    runners = [
        enemy
        for enemy in context.briefing.enemies
        if enemy.status == Status.BROKEN and enemy.arm in (Arm.FOOT, Arm.GUNS)
    ]
    for troop in context.on_duty("army", "home", "raid") if runners else ():
        if troop.arm not in REACH or (troop.fatigue or 0) > BLOWN or troop.form == Form.SQUARE:
            continue
        prey = min(runners, key=lambda runner: distance(runner.place, troop.place))
        if distance(prey.place, troop.place) > REACH[troop.arm]:
            continue
        if context.strength(context.enemies_near(prey.place, COVERED)) < context.strength([troop]):
            context.charge(troop, prey)

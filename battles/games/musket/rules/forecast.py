"""What a commander expects of a volley or a charge, from what anyone can see (MUS-135).

He reads an enemy's men, formation, morale and cover, but never its rounds, loading or fatigue.
These are his rough expectations of `shots` and `melee`: they steer his orders, and decide no blow.
"""

from battles.engine.kernel.jit import Record
from battles.games.musket.rules.body import (
    ARC_COSINE,
    DENSITY,
    DEPTH,
    FIRE_SHARE,
    MISFIRES,
    aspect,
    bearing,
    gap_between,
    guns_served,
    is_wavering,
    shape,
)
from battles.games.musket.rules.foes import CONTACT
from battles.games.musket.rules.jit import rule
from battles.games.musket.rules.shots import chance_at_range, shot_at_range
from battles.games.musket.rules.state import Arm, Aspect, Form, Shot, Task
from battles.games.musket.rules.terrain_queries import cover

ELAN = 0.7  # of the morale that a charging column would otherwise lose (MUS-02)


@rule
def blow(world: Record, body: Record, target: Record, form: int, gap: float) -> float:
    """The morale that one volley or salvo should cost a target in this Form."""
    shot, assumed = shot_at_range(body, gap), world.assumed
    chance = chance_at_range(body, shot, gap) * body.aim * (0.5 if is_wavering(body) else 1.0)
    chance *= assumed.musket_hits if shot == Shot.BALL else assumed.gun_hits
    if shot != Shot.SHELL:
        chance *= 1 - cover(world, target, body.x, body.y)
    a_man, guns = assumed.loss_morale / target.full, guns_served(body)
    world.score.work += 15
    if shot == Shot.ROUND:
        fright = 3.0 if DEPTH[form] >= 8 else 1.5
        return guns * chance * (0.8 * DEPTH[form] * body.lane * a_man + fright)
    if shot == Shot.SHELL:
        return guns * chance * (5 * DENSITY[form] * a_man + 4)
    if shot == Shot.ROCKET:
        fright = 2.8 if target.arm == Arm.HORSE else 1.4
        return guns * (2 * chance * DENSITY[form] * a_man + fright)
    a_ball = chance * DENSITY[form] * (1 - target.armour) * a_man
    if shot == Shot.CANISTER:
        return guns * body.canister_balls * a_ball + 9
    return FIRE_SHARE[shape(body)] * (body.men * (1 - MISFIRES[world.weather]) * a_ball + 3)


@rule
def charge_margin(world: Record, body: Record, enemy: Record) -> float:
    """How many times longer than its enemy a battalion should last, if it charged in column."""
    morale = body.morale - body.fatigue / 4 - ELAN * _fire_on_the_way(world, body, enemy)
    own = _weight(world, body, Form.COLUMN.value, enemy) * body.shock
    own += body.shock * _weight_of_friends(world, body, enemy)
    its, shock = _weight(world, enemy, shape(enemy), body), 5.0
    if aspect(enemy, body) != Aspect.FRONT:
        its, shock = 0.4 * its, 30.0
    lasts = morale / (ELAN * _drain(world, body, own, its))
    return lasts * _drain(world, enemy, its, own) / max(1.0, enemy.morale - shock)


@rule
def fire_margin(world: Record, body: Record, enemy: Record) -> float:
    """The same if the two stood and fired, from a quarter to four."""
    gap = min(body.reach, gap_between(body, enemy))
    own = blow(world, body, enemy, shape(enemy), gap) / max(1.0, body.reload)
    its = blow(world, enemy, body, body.form, gap) / max(1.0, enemy.reload)
    its = its if gap <= enemy.reach else 0.0
    return min(4.0, max(0.25, own * body.morale / max(1e-3, its * enemy.morale)))


@rule
def _fire_on_the_way(world: Record, body: Record, enemy: Record) -> float:
    gap = gap_between(body, enemy)
    bears = bearing(enemy, body.x, body.y) >= ARC_COSINE[enemy.form]
    if enemy.engaged or FIRE_SHARE[shape(enemy)] == 0 or not bears:
        return 0.0
    seconds = max(0.0, gap - CONTACT) / max(0.1, body.charge_speed)
    seconds += 0 if body.form == Form.COLUMN else world.assumed.forming_time
    return blow(world, enemy, body, Form.COLUMN.value, gap / 2) * seconds / max(1.0, enemy.reload)


@rule
def _weight_of_friends(world: Record, body: Record, enemy: Record) -> float:
    army, total = world.armies[body.side], 0.0
    for place in range(army.standing):
        friend = world.bodies[army.roll[place]]
        charging = friend.task == Task.CHARGE and friend.quarry == enemy.index
        if friend.index != body.index and (charging or friend.grips[enemy.index]):
            total += friend.men * friend.melee
    return total


@rule
def _weight(world: Record, body: Record, form: int, other: Record) -> float:
    formed = 1.3 if form == Form.COLUMN else 0.5 if form == Form.OPEN_ORDER else 1.0
    formed = 0.8 if form == Form.SQUARE else formed
    return max(1e-3, body.men * body.melee * formed * (1 + cover(world, body, other.x, other.y)))


@rule
def _drain(world: Record, body: Record, own: float, its: float) -> float:
    """The morale that a second of mêlée costs."""
    assumed = world.assumed
    losses = assumed.kill_chance * its * assumed.loss_morale / body.full
    return losses + assumed.frights * 10 * its / (own + its)

"""When a commander's battalion goes in with the bayonet (MUS-95, MUS-119, MUS-135)."""

from battles.engine.kernel.jit import Record
from battles.games.musket.rules.body import gap_between, is_unbroken, is_wavering
from battles.games.musket.rules.forecast import charge_margin, fire_margin
from battles.games.musket.rules.jit import rule
from battles.games.musket.rules.lead_common import is_pressing_on, melee_strength, nearest_of
from battles.games.musket.rules.state import NOBODY, Arm, Commander, Form, Task
from battles.games.musket.rules.tasks import order_charge
from battles.games.musket.rules.terrain_queries import can_close, cover

BAYONET_REACH = 80.0
PRESSING_REACH = 130.0
NEARLY_LOADED = 10  # seconds
# Hard's, from here on.
WARY_OF_HORSE = 300.0  # any nearer, it would catch a charge before that could form square
MARGIN = 0.55  # that he asks, as a multiple of the assumed odds for a charge
OUT_OF_COVER = 3.0  # multiplies that
FIREFIGHT = 0.6  # the power of `fire_margin` that multiplies it too
LEAST_NERVE = 0.3  # with which it charges a waverer


@rule
def try_to_charge(world: Record, army: Record, body: Record, enemy: Record) -> bool:
    """Order the charge if it is worth making, and say whether it was."""
    if enemy.arm == Arm.HORSE or not is_unbroken(enemy):
        return False
    gap, hard = gap_between(body, enemy), army.commander == Commander.HARD
    begun = body.task == Task.CHARGE and body.quarry == enemy.index
    if hard:
        worth = gap <= PRESSING_REACH if begun else _should_win(world, body, enemy, gap)
    else:
        near = gap <= (PRESSING_REACH if is_pressing_on(army, body) else BAYONET_REACH)
        worth = near and (begun or _has_the_odds(world, army, body, enemy))
    if not (worth and can_close(world, body, enemy)):
        return False
    # Only a column can keep up with runners, or with guns that are driving off.
    formed = army.pressing and (enemy.arm == Arm.FOOT or body.form == Form.COLUMN)
    if hard or formed or enemy.form == Form.LIMBERED:
        body.wanted_form = Form.COLUMN.value
    order_charge(body, enemy.index)
    return True


@rule
def _has_the_odds(world: Record, army: Record, body: Record, enemy: Record) -> bool:
    if army.pressing and enemy.breaks > 1:
        return True
    odds = world.assumed.charge_odds
    if army.commander == Commander.EASY:
        odds *= 2
    elif _has_a_volley(world, body, enemy) and not is_wavering(enemy):
        return False
    elif army.pressing and (enemy.breaks > 0 or enemy.arm == Arm.GUNS):
        odds /= 2
    return melee_strength(body) >= odds * melee_strength(enemy)


@rule
def _should_win(world: Record, body: Record, enemy: Record, gap: float) -> bool:
    """Hard charges when that should go well, and better than standing to fire."""
    if gap > PRESSING_REACH or nearest_of(world, body, Arm.HORSE, WARY_OF_HORSE, False) != NOBODY:
        return False
    able = body.morale >= LEAST_NERVE * body.nerve and gap <= BAYONET_REACH
    if body.rounds == 0 or (able and is_wavering(enemy)):
        return True
    if _has_a_volley(world, body, enemy):
        return False
    asked = world.assumed.charge_odds * MARGIN
    if cover(world, body, enemy.x, enemy.y) > 0:
        asked *= OUT_OF_COVER
    if not enemy.engaged:
        asked *= fire_margin(world, body, enemy) ** FIREFIGHT
    return charge_margin(world, body, enemy) >= asked


@rule
def _has_a_volley(world: Record, body: Record, enemy: Record) -> bool:
    """One that it should fire before it charges."""
    loaded = body.rounds > 0 and body.loaded_at[0] <= world.time + NEARLY_LOADED
    in_reach = gap_between(body, enemy) <= body.reach and not enemy.engaged
    return loaded and in_reach and body.form != Form.COLUMN

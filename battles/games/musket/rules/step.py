"""One second of battle (MUS-89). In each phase, both sides act on the same state."""

from battles.engine.kernel.jit import Record, kernel, record_at
from battles.engine.kernel.log import emit
from battles.engine.kernel.score import Outcome
from battles.games.musket.rules.banks import (
    bar_charges,
    find_the_bridge,
    has_bridge,
    mind_the_banks,
)
from battles.games.musket.rules.body import can_rally, varied
from battles.games.musket.rules.camps import keep_camp
from battles.games.musket.rules.commander import command
from battles.games.musket.rules.crowding import keep_apart
from battles.games.musket.rules.decide import decide
from battles.games.musket.rules.detachments import lead_detachments
from battles.games.musket.rules.events import Happening
from battles.games.musket.rules.fire import fire
from battles.games.musket.rules.foes import find_foes, update_rolls
from battles.games.musket.rules.jit import inlined, rule
from battles.games.musket.rules.lead_common import THINKING_TIME
from battles.games.musket.rules.map_movement import check_steps, choose_pursuits, find_ways
from battles.games.musket.rules.melee import melee
from battles.games.musket.rules.morale import break_and_rally, update_condition
from battles.games.musket.rules.neighbours import keep_listed
from battles.games.musket.rules.scouting import SCOUTING_TIME, scout
from battles.games.musket.rules.sky import pass_time
from battles.games.musket.rules.state import NOBODY, WORLD, Commander, Defeat, Status, Tallied
from battles.games.musket.rules.supply import supply
from battles.games.musket.rules.terrain_queries import has_depot, on_map
from battles.games.musket.rules.traffic import move_among_friends
from battles.games.musket.rules.underfoot import read_the_ground
from battles.games.musket.rules.villages import claim_villages, villages_held
from battles.games.musket.rules.withdrawal import (
    face_the_enemy,
    face_the_way,
    has_left,
    order_withdrawal,
)

ROUT_TIME = 15  # seconds for which a whole army must run to be beaten
# Of an army's peak. The rule divides, since a quotient of exactly this share rounds as it does.
BEATEN_BELOW = 2 / 5


@kernel
def step(address: int, dice: Record, log: Record) -> bool:
    world = record_at(address, WORLD)
    if world.mustering:
        _roll_nerve(world, dice, log)
    withdrawing = world.leaves_at[0] + world.leaves_at[1] > 0
    if withdrawing:
        order_withdrawal(world)
    if world.time % THINKING_TIME == 0:
        for side in range(2):
            if world.leaves_at[side]:
                continue
            if Commander.EASY <= world.armies[side].commander <= Commander.HARD:
                command(world, side)
            elif world.at_war:
                lead_detachments(world, world.armies[side])
    world.time += 1
    world.score.rounds += 1
    world.score.work += 36 * world.count - 24
    if on_map(world):
        choose_pursuits(world)
    elif has_bridge(world):
        bar_charges(world)
    for index in range(world.count):
        if world.bodies[index].status != Status.GONE:
            decide(world, world.bodies[index], log)
    if on_map(world):
        find_ways(world)
    elif has_bridge(world):
        find_the_bridge(world)
    if on_map(world) or has_bridge(world):
        mind_the_banks(world)
    if world.at_war or world.time == 1:  # bodies may have been put on the field since the last tick
        for index in range(world.count):
            keep_listed(world, world.bodies[index])
    if withdrawing:
        face_the_way(world)
    for index in range(world.count):
        if world.bodies[index].status != Status.GONE:
            move_among_friends(world, world.bodies[index], log)
    if on_map(world):
        check_steps(world)
    if withdrawing:
        face_the_enemy(world)
    keep_apart(world)
    if world.stale:
        find_foes(world)
    if on_map(world) and world.time % SCOUTING_TIME == 0:
        scout(world)
        if world.for_villages:
            claim_villages(world, log)
    for index in range(world.count):
        fire(world, world.bodies[index], dice, log)
    if world.in_contact:
        melee(world, dice, log)
    if world.wagons > 0 or has_depot(world, 0) or has_depot(world, 1):
        supply(world, log)
    unsettled = False
    for index in range(world.count):
        if world.bodies[index].status != Status.GONE:
            unsettled |= update_condition(world, world.bodies[index], dice, log)
            keep_camp(world, world.bodies[index], log)
    if unsettled:
        break_and_rally(world, log)
    pass_time(world, dice, log)
    if world.stale:
        find_foes(world)
    over = not world.at_war and _is_over(world, log)
    if over and world.for_villages:
        _count_villages(world, log)
    return over


@kernel
def refresh_foes(address: int) -> None:
    """Bring the rolls, distances and sight up to date after bodies are put on the field."""
    world = record_at(address, WORLD)
    update_rolls(world)
    find_foes(world)
    for side in range(2):
        _count_fighting_men(world, world.armies[side])


@kernel
def refresh_from_map(address: int, log: Record) -> None:
    """Bring up to date what is underfoot, seen and held on a map."""
    world = record_at(address, WORLD)
    for index in range(world.count):
        read_the_ground(world, world.bodies[index])
    scout(world)
    if world.for_villages:
        claim_villages(world, log)


@rule
def _roll_nerve(world: Record, dice: Record, log: Record) -> None:
    """MUS-93: each newcomer's nerve varies a little by chance."""
    world.mustering = False
    for index in range(world.count):
        body = world.bodies[index]
        if not body.mustered:
            factor = varied(dice, 0.1)
            body.nerve *= factor
            body.morale *= factor
            body.mustered = True
            if world.time > 0:
                emit(log, Happening.JOINS, index, NOBODY, float(body.men), 0.0)


@inlined
def _count_fighting_men(world: Record, army: Record) -> None:
    fighting = 0
    for place in range(army.present):
        body = world.bodies[army.roll[place]]
        if place < army.standing or can_rally(body):
            fighting += body.men
    army.fighting, army.peak = fighting, max(army.peak, fighting)


@rule
def _count_villages(world: Record, log: Record) -> None:
    """MUS-104: when time runs out with neither army beaten, they decide the day."""
    claim_villages(world, log)
    for side in range(2):
        world.score.tallies[side, Tallied.VILLAGES.value] += villages_held(world.armies[side])
    lead = villages_held(world.armies[0]) - villages_held(world.armies[1])
    if lead and world.armies[0].defeat == world.armies[1].defeat == Defeat.NONE:
        world.score.winner = Outcome.ATTACKER.value if lead > 0 else Outcome.DEFENDER.value


@inlined
def _is_over(world: Record, log: Record) -> bool:
    """Whether an army is beaten or time is up, and if so who has won (MUS-13, MUS-62)."""
    for side in range(2):
        army = world.armies[side]
        _count_fighting_men(world, army)
        army.running = 0 if army.standing > 0 else army.running + 1
        if army.fighting == 0:
            army.defeat = Defeat.NOBODY_LEFT.value
        elif army.fighting / army.peak < BEATEN_BELOW and not world.to_the_last:
            army.defeat = Defeat.TOO_FEW.value
        elif army.running >= ROUT_TIME:
            army.defeat = Defeat.ALL_RUNNING.value
        elif world.break_off_after[side] + world.break_off_below[side] and has_left(
            world, side, log
        ):
            army.defeat = Defeat.BROKE_OFF.value
        else:
            continue
        emit(log, Happening.BEATEN, side, NOBODY, float(army.defeat), float(army.fighting))
    for side in range(2):
        leaving = world.leaves_at[side] and world.armies[side].defeat == Defeat.NONE
        if leaving and world.armies[1 - side].defeat != Defeat.NONE:  # too late to win
            world.armies[side].defeat = Defeat.BROKE_OFF.value
    attacker_beaten = world.armies[0].defeat != Defeat.NONE
    defender_beaten = world.armies[1].defeat != Defeat.NONE
    if attacker_beaten != defender_beaten:
        world.score.winner = Outcome.DEFENDER.value if attacker_beaten else Outcome.ATTACKER.value
        return True
    if not attacker_beaten:
        if world.time < world.time_limit:
            return False
        emit(log, Happening.TIME_UP, NOBODY, NOBODY, 0.0, 0.0)
    world.score.winner = Outcome.DRAW.value
    return True

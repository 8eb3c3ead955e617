"""How the AI's army marches and attacks (MUS-47 to MUS-50)."""

from typing import TYPE_CHECKING

import numpy as np

from battles.games.musket.conquest.ai.charges import charge
from battles.games.musket.conquest.ai.context import Context
from battles.games.musket.conquest.ai.country import middle, towards
from battles.games.musket.conquest.ai.order_of_battle import FILE, posts_at, reserve_of, wing_post
from battles.games.musket.conquest.ai.plan import Expedition
from battles.games.musket.rules.state import Arm
from battles.maps.geometry import distance, norm
from battles.maps.model import Point

if TYPE_CHECKING:
    from battles.games.musket.conquest.briefing import Troop

CLOSED_UP, CLOSED_UP_SHARE = 70, 0.8  # so much of the foot, so near its posts
SLOWEST, LONGEST_WAIT = 0.85, 270  # paces a second; seconds for those behind the centre
STANDSTILL, PUSH_ON = 180, 45  # seconds
POINT_BLANK, DEPLOY, IN_ACTION, GUNSHOT = 100, 150, 260, 320  # paces from an enemy
A_FORCE = 0.1  # of his own strength
STRAYED = 260  # paces from the foot, at which horse stops watching an enemy and comes back
INTERVAL = 30  # seconds between Easy's companies
UNDEFENDED, A_DASH = 110, 200


def march(context: Context, expedition: Expedition, army: list["Troop"]) -> None:
    if len(expedition.halts) > 1 and _has_closed_up(context, expedition, army):
        make_for_the_next_halt(context, expedition, army, expedition.halts.pop(0))
    centre, piecemeal = centre_of(army), context.character.piecemeal
    pinned = _is_pinned(context, expedition, centre)
    opposition = None if pinned or piecemeal else _opposition(context, army, centre)
    goal, start = expedition.halts[0], expedition.last_halt
    if opposition and _is_joined(context, army, opposition):
        goal, start = opposition, centre
    posts = posts_at(context, expedition, army, goal, start) | wing_post(context, expedition, army)
    if not piecemeal:
        posts |= _behind_the_foot(army, posts, goal)
    reserve, ahead = reserve_of(context, expedition, army), towards(goal, start, -1_000)
    if expedition.objective is None:
        _seize_the_village(context)
    if not piecemeal:
        charge(context, [troop for troop in context.on_duty("army") if troop is not reserve])
    for troop in context.on_duty("army"):
        if not context.may_send_more:
            return
        if piecemeal and context.tick < expedition.began_at + INTERVAL * army.index(troop):
            continue
        strayed = troop.arm == Arm.HORSE and distance(troop.place, centre) > STRAYED
        fights = not strayed and _must_fight(context, troop, opposition is not None)
        if (piecemeal and not pinned) or fights:
            context.send(troop, "guard" if troop is reserve else "engage", posts[troop.id], ahead)
        else:
            context.send(troop, "move", posts[troop.id], ahead)


def centre_of(army: list["Troop"]) -> Point:
    """Where the company of foot stands that has the others nearest round it."""
    foot = _foot_of(army)
    x, y, men = np.array([(*troop.place, troop.men) for troop in foot]).T
    return foot[int((men * norm(x - x[:, None], y - y[:, None])).sum(axis=1).argmin())].place


def make_for_the_next_halt(
    context: Context, expedition: Expedition, army: list["Troop"], start: Point
) -> None:
    halt = expedition.halts[0]
    usual = distance(centre_of(army), halt) / SLOWEST
    last = max(distance(troop.place, halt) for troop in army) / SLOWEST
    expedition.last_halt, expedition.moved_at = start, context.tick
    expedition.due_at = context.tick + int(min(last, usual + LONGEST_WAIT))


def _foot_of(army: list["Troop"]) -> list["Troop"]:
    return [troop for troop in army if troop.arm == Arm.FOOT] or army


def _opposition(context: Context, army: list["Troop"], centre: Point) -> Point | None:
    """Where the enemy stands, if he is strong enough to be worth the whole army's while."""
    near = context.enemies_near(centre, IN_ACTION)
    there = distance(centre, context.enemy_home) <= IN_ACTION
    if not near or (context.strength(near) < A_FORCE * context.strength(army) and not there):
        return None
    return middle([enemy.place for enemy in _foot_of(near)])


def _is_joined(context: Context, army: list["Troop"], opposition: Point) -> bool:
    """Whether a fight has begun, in which all the rest must make for the enemy."""
    return any(distance(troop.place, opposition) <= DEPLOY for troop in _foot_of(army))


def _must_fight(context: Context, troop: "Troop", opposed: bool) -> bool:
    """Whether to leave it to its officer. The rest march on, so that no picket halts the army."""
    if troop.arm == Arm.GUNS:
        return bool(context.enemies_near(troop.place, GUNSHOT if opposed else DEPLOY))
    if troop.arm == Arm.HORSE:
        return bool(context.enemies_near(troop.place, IN_ACTION if opposed else DEPLOY))
    return bool(context.enemies_near(troop.place, DEPLOY if opposed else POINT_BLANK))


def _behind_the_foot(army: list["Troop"], posts: dict[int, Point], goal: Point) -> dict[int, Point]:
    """The posts of guns and horse, moved back by as far as the leading foot have still to go."""
    x, y = min((troop.place for troop in _foot_of(army)), key=lambda place: distance(place, goal))
    return {
        troop.id: (posts[troop.id][0] + x - goal[0], posts[troop.id][1] + y - goal[1])
        for troop in army
        if troop.arm != Arm.FOOT
    }


def _is_pinned(context: Context, expedition: Expedition, centre: Point) -> bool:
    """Whether the army has stalled, as officers do before horse that only looks on."""
    gap = distance(centre, expedition.halts[-1])
    stood = context.tick - expedition.moved_at
    if stood >= STANDSTILL + PUSH_ON or (stood < STANDSTILL and gap < expedition.nearest - FILE):
        expedition.nearest, expedition.moved_at = gap, context.tick
    return STANDSTILL <= stood < STANDSTILL + PUSH_ON


def _seize_the_village(context: Context) -> None:
    """One company goes in to hold it, whatever else is in sight."""
    able = [troop for troop in context.on_duty("army") if troop.arm != Arm.GUNS]
    first = min(able, key=lambda troop: distance(troop.place, context.enemy_home), default=None)
    near = first and distance(first.place, context.enemy_home) <= A_DASH
    if first and near and not context.enemies_near(context.enemy_home, UNDEFENDED):
        context.send(first, "move", context.enemy_home)


def _has_closed_up(context: Context, expedition: Expedition, army: list["Troop"]) -> bool:
    """Whether most of the foot have reached or passed the halt, or their time is up."""
    (halt, onward), foot = expedition.halts[:2], _foot_of(army)
    posts = posts_at(context, expedition, army, halt, expedition.last_halt)
    posts |= wing_post(context, expedition, army)
    there = [
        troop
        for troop in foot
        if min(distance(troop.place, posts[troop.id]), distance(troop.place, halt)) <= CLOSED_UP
        or distance(troop.place, onward) < distance(halt, onward) - CLOSED_UP
    ]
    closed = sum(troop.men for troop in there) >= CLOSED_UP_SHARE * sum(troop.men for troop in foot)
    return closed or context.tick > expedition.due_at

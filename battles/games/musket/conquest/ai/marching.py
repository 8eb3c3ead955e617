"""How the AI's army attacks: piecemeal, with a reserve, or abreast (MUS-47 to MUS-50)."""

from typing import TYPE_CHECKING

import numpy as np

from battles.games.musket.conquest.ai.context import Context
from battles.games.musket.conquest.ai.country import towards
from battles.games.musket.conquest.ai.plan import Expedition
from battles.games.musket.rules.state import Arm
from battles.maps.geometry import distance, norm
from battles.maps.model import Point

if TYPE_CHECKING:
    from battles.games.musket.conquest.briefing import Troop

FILE, RANK = 36, 35  # paces between companies
COLUMN = 2  # companies abreast, in order of march
CLOSED_UP, CLOSED_UP_SHARE = 55, 0.75  # so much of the army, so near its posts
SLOWEST = 0.9  # paces a second
STANDSTILL, PUSH_ON = 180, 45  # seconds
POINT_BLANK, CLOSE, IN_ACTION = 100, 170, 300
A_FORCE = 0.2  # of his own strength
INTERVAL = 30  # seconds between Easy's companies
FOR_A_RESERVE, FOR_A_WING = 3, 3  # companies of foot
IN_RESERVE = 100  # paces behind
HOLDING = 0.85  # of its strength, under which a line has begun to break
WIDE = 150
FLANK_WITHIN = 260  # of the objective, where he looks for the weaker side
UNDEFENDED, A_DASH = 110, 200


def march(context: Context, expedition: Expedition, army: list["Troop"]) -> None:
    if len(expedition.halts) > 1 and _has_closed_up(context, expedition, army):
        make_for_the_next_halt(context, expedition, army, expedition.halts.pop(0))
    posts, reserve = _posts(context, expedition, army), _reserve(context, expedition, army)
    fighters = _fighters(context, army, _is_pinned(context, expedition, army))
    ahead = towards(expedition.halts[0], expedition.last_halt, -1_000)
    piecemeal = context.character.piecemeal
    if expedition.objective is None:
        _seize_the_village(context)
    for troop in context.on_duty("army"):
        if piecemeal and context.tick < expedition.began_at + INTERVAL * army.index(troop):
            continue
        if troop.id not in fighters:
            context.send(troop, "move", posts[troop.id], ahead)
        else:
            context.send(troop, "guard" if troop is reserve else "engage", posts[troop.id], ahead)


def centre_of(army: list["Troop"]) -> Point:
    """Where the company stands that has the others nearest round it."""
    x, y, men = np.array([(*troop.place, troop.men) for troop in army]).T
    return army[int((men * norm(x - x[:, None], y - y[:, None])).sum(axis=1).argmin())].place


def _fighters(context: Context, army: list["Troop"], pinned: bool) -> set[int]:
    """The companies left to their officers. The rest march on, so no picket splits the army."""
    if context.character.piecemeal and not pinned:
        return {troop.id for troop in army}
    centre = centre_of(army)
    opposed = context.strength(
        context.enemies_near(centre, IN_ACTION)
    ) >= A_FORCE * context.strength(army)
    fighters, reach = set(), POINT_BLANK if pinned else CLOSE
    for troop in army:
        with_it = opposed and not pinned and distance(troop.place, centre) <= IN_ACTION
        if with_it or context.enemies_near(troop.place, reach):
            fighters.add(troop.id)
    return fighters


def make_for_the_next_halt(
    context: Context, expedition: Expedition, army: list["Troop"], start: Point
) -> None:
    furthest = max(distance(troop.place, expedition.halts[0]) for troop in army)
    expedition.last_halt, expedition.due_at = start, context.tick + int(furthest / SLOWEST)
    expedition.moved_at = context.tick


def _is_pinned(context: Context, expedition: Expedition, army: list["Troop"]) -> bool:
    """Whether the army has stalled, as officers do before horse that only looks on."""
    gap = distance(centre_of(army), expedition.halts[-1])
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


def _reserve(context: Context, expedition: Expedition, army: list["Troop"]) -> "Troop | None":
    foot = [troop for troop in army if troop.arm == Arm.FOOT]
    holding = context.strength(army) >= HOLDING * expedition.strength
    kept = holding and len(foot) >= FOR_A_RESERVE + context.character.abreast
    return foot[-1] if kept and not context.character.piecemeal else None


def _posts(context: Context, expedition: Expedition, army: list["Troop"]) -> dict[int, Point]:
    """Each company's place: foot in front, then guns, then horse. The first is on the halt."""
    halt, posts, back = expedition.halts[0], {}, 0
    for arm in (Arm.FOOT, Arm.GUNS, Arm.HORSE):
        troops = [troop for troop in army if troop.arm == arm]
        width = len(troops) if context.character.abreast else COLUMN
        for number, troop in enumerate(troops):
            rank, file = divmod(number, width)
            aside = FILE * ((file + 1) // 2) * (-1) ** file
            posts[troop.id] = towards(halt, expedition.last_halt, back + RANK * (rank % 3), aside)
        back += RANK * bool(troops)
    if reserve := _reserve(context, expedition, army):
        posts[reserve.id] = towards(halt, expedition.last_halt, IN_RESERVE)
    return posts | _wing(context, expedition, army)


def _wing(context: Context, expedition: Expedition, army: list["Troop"]) -> dict[int, Point]:
    """At the last halt Hard sends a company wide, so that it comes in on the weaker flank."""
    foot = [troop for troop in army if troop.arm == Arm.FOOT]
    if not context.character.abreast or len(foot) < FOR_A_WING or len(expedition.halts) > 2:
        return {}
    end = expedition.halts[-1]
    start = expedition.halts[0] if len(expedition.halts) == 2 else expedition.last_halt
    if not expedition.flank and context.danger(end, FLANK_WITHIN):
        ends = {hand: towards(end, start, 0, -hand * WIDE) for hand in (1, -1)}
        expedition.flank = min(ends, key=lambda hand: context.danger(ends[hand], WIDE))
    if not expedition.flank:
        return {}
    wide = expedition.flank * WIDE
    going_in = len(expedition.halts) == 1
    post = towards(end, start, 0, -wide / 2) if going_in else towards(start, end, RANK, wide)
    return {foot[1].id: post}


def _has_closed_up(context: Context, expedition: Expedition, army: list["Troop"]) -> bool:
    """Whether most of the army has reached or passed the halt, or its time is up."""
    posts, (halt, onward) = _posts(context, expedition, army), expedition.halts[:2]
    there = [
        troop
        for troop in army
        if distance(troop.place, posts[troop.id]) <= CLOSED_UP
        or distance(troop.place, onward) < distance(halt, onward) - CLOSED_UP
    ]
    closed = sum(troop.men for troop in there) >= CLOSED_UP_SHARE * sum(troop.men for troop in army)
    return closed or context.tick > expedition.due_at

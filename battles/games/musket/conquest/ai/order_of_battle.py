"""Where each company of the AI's army stands: abreast, in reserve or wide (MUS-47 to MUS-50)."""

from typing import TYPE_CHECKING

from battles.games.musket.conquest.ai.context import Context
from battles.games.musket.conquest.ai.country import towards
from battles.games.musket.conquest.ai.plan import Expedition
from battles.games.musket.rules.state import Arm
from battles.maps.model import Point

if TYPE_CHECKING:
    from battles.games.musket.conquest.briefing import Troop

FILE, RANK = 48, 35  # paces between companies
COLUMN, WIDEST = 2, 9  # companies abreast: in order of march, and in Hard's line
FOR_A_RESERVE, FOR_A_WING = 3, 4  # companies of foot
IN_RESERVE = 100  # paces behind
HOLDING = 0.85  # of its strength, under which a line has begun to break
WIDE = 150
FLANK_WITHIN = 260  # of the objective, where he looks for the weaker side


def posts_at(
    context: Context, expedition: Expedition, army: list["Troop"], goal: Point, start: Point
) -> dict[int, Point]:
    """Each company's place: foot in front, then guns, then horse. The first is on the goal."""
    posts, back = {}, 0
    for arm in (Arm.FOOT, Arm.GUNS, Arm.HORSE):
        troops = [troop for troop in army if troop.arm == arm]
        width = WIDEST if context.character.abreast else COLUMN
        for number, troop in enumerate(troops):
            rank, file = divmod(number, width)
            aside = FILE * ((file + 1) // 2) * (-1) ** file
            posts[troop.id] = towards(goal, start, back + RANK * rank, aside)
        back += RANK * bool(troops)
    if reserve := reserve_of(context, expedition, army):
        posts[reserve.id] = towards(goal, start, IN_RESERVE)
    return posts


def reserve_of(context: Context, expedition: Expedition, army: list["Troop"]) -> "Troop | None":
    foot = [troop for troop in army if troop.arm == Arm.FOOT]
    holding = context.strength(army) >= HOLDING * expedition.strength
    kept = holding and len(foot) >= FOR_A_RESERVE + context.character.abreast
    return foot[-1] if kept and not context.character.piecemeal else None


def wing_post(context: Context, expedition: Expedition, army: list["Troop"]) -> dict[int, Point]:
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

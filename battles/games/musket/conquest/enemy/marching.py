"""How his army moves and goes in: piecemeal, with a reserve, or abreast (MUS-47 to MUS-50)."""

from typing import TYPE_CHECKING

from battles.games.musket.conquest.enemy.country import towards
from battles.games.musket.conquest.enemy.plan import Expedition
from battles.games.musket.conquest.enemy.staff import Staff
from battles.games.musket.rules.state import Arm
from battles.maps.geometry import distance
from battles.maps.model import Point

if TYPE_CHECKING:
    from battles.games.musket.conquest.briefing import Troop

FILE, RANK = 36, 35  # paces between companies
COLUMN = 2  # companies abreast, in order of march
CLOSED_UP, MOST = 55, 0.75  # so much of the army, so near its posts
SLOWEST = 0.9  # paces a second, after which he waits for no straggler
INTERVAL = 30  # seconds between Easy's companies
FOR_A_RESERVE, FOR_A_WING = 4, 3  # companies of foot
IN_RESERVE = 130  # paces behind
HOLDING = 0.85  # of its strength, under which a line has begun to break
WIDE = 150
FLANK_WITHIN = 260  # of the objective, where he looks for the weaker side
UNDEFENDED, A_DASH = 110, 200


def march(staff: Staff, expedition: Expedition, army: list["Troop"]) -> None:
    if expedition.objective is None:
        army = _seize_the_village(staff, army)
    posts = _posts(staff, expedition, army)
    if len(expedition.halts) > 1 and _has_closed_up(staff, expedition, army, posts):
        expedition.last_halt, expedition.left_at = expedition.halts.pop(0), staff.tick
        posts = _posts(staff, expedition, army)
    reserve = _reserve(staff, expedition, army)
    ahead = towards(expedition.halts[0], expedition.last_halt, -1_000)
    for number, troop in enumerate(army):
        if staff.character.piecemeal and staff.tick < expedition.left_at + INTERVAL * number:
            continue
        if troop is reserve:
            behind = towards(expedition.halts[0], expedition.last_halt, IN_RESERVE)
            staff.send(troop, "guard", behind, ahead)
        else:
            staff.send(troop, "engage", posts[troop.id], ahead)


def _seize_the_village(staff: Staff, army: list["Troop"]) -> list["Troop"]:
    """One company goes in to hold it, whatever else is in sight. Gives the others."""
    able = [t for t in army if t.arm != Arm.GUNS and distance(t.place, staff.goal) <= A_DASH]
    if not able or staff.enemies_near(staff.goal, UNDEFENDED):
        return army
    first = min(able, key=lambda troop: distance(troop.place, staff.goal))
    staff.send(first, "move", staff.goal)
    return [troop for troop in army if troop is not first]


def _reserve(staff: Staff, expedition: Expedition, army: list["Troop"]) -> "Troop | None":
    foot = [troop for troop in army if troop.arm == Arm.FOOT]
    holding = staff.strength(army) >= HOLDING * expedition.strength
    kept = holding and len(foot) >= FOR_A_RESERVE and not staff.character.piecemeal
    return foot[-1] if kept else None


def _posts(staff: Staff, expedition: Expedition, army: list["Troop"]) -> dict[int, Point]:
    """Foot in front, with guns and then horse behind. At the objective, the first stands in it."""
    halt, posts, back = expedition.halts[0], {}, 0
    for arm in (Arm.FOOT, Arm.GUNS, Arm.HORSE):
        troops = [troop for troop in army if troop.arm == arm]
        width = len(troops) if staff.character.abreast else COLUMN
        for number, troop in enumerate(troops):
            rank, file = divmod(number, width)
            aside = FILE * ((file + 1) // 2) * (-1) ** file
            posts[troop.id] = towards(halt, expedition.last_halt, back + RANK * (rank % 3), aside)
        back += RANK * bool(troops)
    return posts | _wing(staff, expedition, army)


def _wing(staff: Staff, expedition: Expedition, army: list["Troop"]) -> dict[int, Point]:
    """At the last halt Hard sends a company wide, so that it comes in on the weaker flank."""
    foot = [troop for troop in army if troop.arm == Arm.FOOT]
    if not staff.character.abreast or len(foot) < FOR_A_WING or len(expedition.halts) > 2:
        return {}
    end = expedition.halts[-1]
    start = expedition.halts[0] if len(expedition.halts) == 2 else expedition.last_halt
    if not expedition.flank and staff.danger(end, FLANK_WITHIN):
        ends = {hand: towards(end, start, 0, -hand * WIDE) for hand in (1, -1)}
        expedition.flank = min(ends, key=lambda hand: staff.danger(ends[hand], WIDE))
    if not expedition.flank:
        return {}
    wide = expedition.flank * WIDE
    going_in = len(expedition.halts) == 1
    post = towards(end, start, 0, -wide / 2) if going_in else towards(start, end, RANK, wide)
    return {foot[1].id: post}


def _has_closed_up(
    staff: Staff, expedition: Expedition, army: list["Troop"], posts: dict[int, Point]
) -> bool:
    there = [troop for troop in army if distance(troop.place, posts[troop.id]) <= CLOSED_UP]
    reserve = _reserve(staff, expedition, army)
    wanted = MOST * sum(troop.men for troop in army if troop is not reserve)
    allowed = (
        distance(expedition.last_halt, expedition.halts[0]) / SLOWEST + INTERVAL * len(army) / 4
    )
    return sum(troop.men for troop in there) >= wanted or staff.tick > expedition.left_at + allowed

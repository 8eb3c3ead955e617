"""Raising, merging, splitting and disbanding companies (MUS-82)."""

import math
from bisect import bisect
from collections.abc import Sequence

import numpy as np

from battles.base.problems import Problem, Refusal
from battles.engine.battle import Stack
from battles.engine.kernel.jit import Record
from battles.games.musket import prepare
from battles.games.musket.conquest.economy import buildings
from battles.games.musket.conquest.economy.realm import Building, Draft
from battles.games.musket.conquest.war import Company, War
from battles.games.musket.conquest.yards import COMPANY_GAP, IN_THE_YARD, edge_of, place_in_the_yard
from battles.games.musket.deployment.open_field import Post
from battles.games.musket.frames.setting import Entry, entry_for
from battles.games.musket.options import StackOptions
from battles.games.musket.rules.body import is_near
from battles.games.musket.rules.deployment import FORWARD
from battles.games.musket.rules.state import MAX_A_SIDE, Arm, Drill, Status, Task
from battles.games.musket.units import MusketUnit
from battles.maps.model import Point

MERGING_REACH = 100
SMALLEST_HALF = 10  # men
DISBANDING_REACH = 80
PRACTICE = (0, 90, 300)  # that makes each Drill
_POOLED = ("morale", "nerve", "fatigue", "rounds")
_INHERITED = (*_POOLED, "breaks", "status", "form", "next_form", "wanted_form", "loaded_at")


def roster(war: War) -> list[Entry]:
    for index, company in enumerate(war.state.companies):
        if index not in war.entries:
            war.entries[index] = entry_for(war.body(index), war.unit_of(index), company.number)
    return [war.entries[index] for index in range(len(war.state.companies))]


def crew_of(unit: MusketUnit) -> int:
    """The men who are enlisted at one time."""
    if unit.arm == "guns":
        return math.ceil(unit.men / unit.guns)
    return unit.men if unit.arm == "train" else 1


def drill_of(practice: float) -> int:
    return bisect(PRACTICE, practice) - 1


def deploy_recruit(war: War, side: int, building: Building, draft: Draft) -> int | None:
    """One recruit joins the company in the yard, or forms one. None if the field is full."""
    index = _in_the_yard(war, side, building, draft)
    if index is not None:
        _add_recruit(war, index, draft.crew)
    elif prepare.has_room(war.world, side):
        place = place_in_the_yard(war, side, building)
        index = raise_company(war, side, draft.unit, draft.crew, Post(*place, FORWARD[side], 0))
    else:
        return None
    buildings.take_recruit(war.table, building)
    return index


def raise_company(war: War, side: int, slug: str, men: int, post: Post, guns: int = 1) -> int:
    """Adds a company and returns its index. It is raw, and in column for its first march."""
    unit, power = war.units[slug], war.state.powers[side]
    stack = Stack(unit, 1, StackOptions(formation="column", drill="raw"), {}, "")
    _, index = prepare.join(war.world, side, stack, post)
    body = war.body(index)
    body.men = body.full = men
    body.guns, body.drill = guns * (unit.arm == "guns"), Drill.RAW
    body.home_x, body.home_y = -FORWARD[side], 0
    power.raised[slug] = power.raised.get(slug, 0) + 1
    war.state.companies[index : index + 1] = [Company(slug, power.raised[slug])]
    war.entries.pop(index, None)
    return index


def _in_the_yard(war: War, side: int, building: Building, draft: Draft) -> int | None:
    unit, reach = war.units[draft.unit], edge_of(war, side, building) + IN_THE_YARD
    for index in np.flatnonzero(war.fighting(side)).tolist():
        body = war.body(index)
        if (
            war.state.companies[index].unit == draft.unit
            and int(body["task"]) in (Task.HOLD, Task.FACE)
            and is_near(body, building.x, building.y, reach)
            and _fits(unit, body.men + draft.crew, body.guns + 1)
        ):
            return index
    return None


def _fits(unit: MusketUnit, men: int, guns: int) -> bool:
    """Whether one company can hold so many: the unit table's strength is the most."""
    return guns <= unit.guns if unit.arm == "guns" else men <= unit.men


def _add_recruit(war: War, index: int, men: int) -> None:
    body, company = war.body(index), war.state.companies[index]
    share = men / (body.men + men)
    fresh = {"morale": body.base_nerve, "nerve": body.base_nerve, "rounds": body.full_rounds}
    for name in _POOLED:
        body[name] += share * (fresh.get(name, 0) - body[name])
    company.practice *= 1 - share
    body.at_ease, body.drill = 0, drill_of(company.practice)
    body.men += men
    body.full = max(body.full, body.men)
    body.guns += int(body.arm) == Arm.GUNS


def _place_beside(war: War, side: int, beside: Record) -> Point:
    """A place abreast of a company, clear of friends if it can be, and never across water."""
    friends, terrain = war.bodies[war.present(side)], war.theatre.terrain
    row = [(beside.x, beside.y + file * COMPANY_GAP * FORWARD[side]) for file in (1, -1)]
    dry = [
        (x, y)
        for x, y in row
        if 0 <= x < terrain.map.width and 0 <= y < terrain.map.depth
        if terrain.connected((beside.x, beside.y), (x, y))
    ]
    for x, y in dry:
        if not (np.hypot(friends["x"] - x, friends["y"] - y) < COMPANY_GAP - 1).any():
            return x, y
    return beside.x, beside.y


def merge(war: War, indices: Sequence[int]) -> None:
    """Merges each company with those of its kind. Wagons, and any with no like, are left."""
    if len(indices) < 2:
        raise Refusal(Problem("bodies", "Select two or more companies to merge."))
    kinds: dict[str, list[Record]] = {}
    for body in sorted(map(war.body, indices), key=lambda body: -body.men):
        kinds.setdefault(war.unit_of(body.index).slug, []).append(body)
    alike = [bodies for bodies in kinds.values() if len(bodies) > 1]
    if not alike:
        raise Refusal(Problem("bodies", "Only companies of one kind can merge."))
    alike = [bodies for bodies in alike if bodies[0].arm != Arm.TRAIN]
    if not alike:
        raise Refusal(Problem("bodies", "Wagons cannot merge."))
    for bodies in alike:
        _check_merger(war.unit_of(bodies[0].index), bodies)
    for bodies in alike:
        _pool(war, bodies)
    prepare.refresh(war.world)


def _check_merger(unit: MusketUnit, bodies: Sequence[Record]) -> None:
    if not all(is_near(body, bodies[0].x, bodies[0].y, MERGING_REACH) for body in bodies):
        raise Refusal(Problem("bodies", f"Bring them within {MERGING_REACH} paces to merge."))
    if not _fits(unit, sum(body.men for body in bodies), sum(body.guns for body in bodies)):
        most = f"{unit.guns} guns" if unit.arm == "guns" else f"{unit.men:,} men"
        raise Refusal(Problem("bodies", f"One such company holds at most {most}."))


def _pool(war: War, bodies: Sequence[Record]) -> None:
    """Merges them into the first, whose condition becomes the average of their men's."""
    first = bodies[0]
    men, guns = (sum(body[name] for body in bodies) for name in ("men", "guns"))
    companies = [war.state.companies[body.index] for body in bodies]
    shares = [float(body.men / men) for body in bodies]
    for name in _POOLED:
        first[name] = sum(share * body[name] for share, body in zip(shares, bodies, strict=True))
    kept = companies[0]
    kept.practice = sum(
        share * each.practice for share, each in zip(shares, companies, strict=True)
    )
    first.full, first.officer = sum(b.full for b in bodies), any(b.officer for b in bodies)
    first.men, first.guns, first.drill = men, guns, drill_of(kept.practice)
    for body, company in zip(bodies[1:], companies[1:], strict=True):
        kept.prisoners += company.prisoners
        _remove(war, body)


def split(war: War, side: int, index: int) -> None:
    body, company = war.body(index), war.state.companies[index]
    if body.arm == Arm.TRAIN or (body.arm == Arm.GUNS and min(body.guns, body.men) < 2):
        raise Refusal(Problem("bodies", "A wagon or a single gun cannot be split."))
    if body.arm != Arm.GUNS and body.men < 2 * SMALLEST_HALF:
        raise Refusal(Problem("bodies", f"A company needs {2 * SMALLEST_HALF} men to split."))
    if not prepare.has_room(war.world, side):
        raise Refusal(Problem("bodies", f"A side has at most {MAX_A_SIDE} companies and wagons."))
    guns = int(body.guns) // 2
    men = max(1, body.men * guns // body.guns) if guns else body.men // 2
    post = Post(*_place_beside(war, side, body), body.facing_x, body.facing_y)
    half = war.body(raise_company(war, side, company.unit, men, post, guns))
    for name in (*_INHERITED, "drill", "officer", "mustered", "shot_at"):
        half[name] = body[name]
    half.full = body.full * men // body.men
    body.men, body.full, body.guns = body.men - men, body.full - half.full, body.guns - guns
    war.state.companies[half.index].practice = company.practice


def disband(war: War, side: int, indices: Sequence[int]) -> None:
    """Makes villagers of the men and their prisoners. Their arms are not paid back."""
    realm, bodies = war.realms[side], list(map(war.body, indices))
    homes = [building for building in realm.buildings if building.row]
    if not all(any(is_near(b, at.x, at.y, DISBANDING_REACH) for at in homes) for b in bodies):
        reach = f"within {DISBANDING_REACH} paces of one of your buildings"
        raise Refusal(Problem("bodies", f"A company can be disbanded only {reach}."))
    for body in bodies:
        prisoners = war.state.companies[body.index].prisoners
        realm.villagers += int(body.men) + prisoners
        realm.census.joined += prisoners
        _remove(war, body)
    prepare.refresh(war.world)


def _remove(war: War, body: Record) -> None:
    body.status, body.seen, body.moving = Status.GONE, False, False
    war.state.companies[body.index].prisoners = 0

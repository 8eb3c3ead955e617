"""Whom the AI enlists: a whole company at a time, of the arm that it is shortest of."""

import math
from collections import Counter

from battles.games.musket.conquest.ai.budget import Budget
from battles.games.musket.conquest.ai.context import A_MUSKET, Context, has_rifles
from battles.games.musket.conquest.economy.realm import Building
from battles.games.musket.conquest.economy.table import Row
from battles.games.musket.units import MusketUnit

FIRST_SHARE = 0.18  # of his people, under arms at the start
CALL_UP, CALL_UP_TAKES = 0.7, 0.25  # of his wait before storming. Until then they breed and pay
FIRST_COMPANY, LARGEST_DRAFT = 30, 60
SQUADRON = 0.45  # of a company of foot
SHARE_FOR_A_GUN = 0.06  # of gunners among his soldiers, for each gun in a battery
SOLDIERS_FOR_A_WAGON = 190
FEWEST_VILLAGERS = 40
VARIETY = 0.3
SHOCK = 2  # the power to which horse is judged by its shock, which alone breaks a square
OUTRANGING = 3.5  # the worth of twice a musket's reach, where a line's bayonets and aim are 1 each
KEEPS_UP = 3  # paces a second, for guns that must halt to fire and then catch up
SECOND_RATE = 0.8  # of the nerve of the best: he takes such men only in a hurry
LAST_LEVY = 0.1  # more of his people, in a war that drags on


def recruit(context: Context, budget: Budget) -> None:
    heads = _heads(context)
    if not context.has_room:
        return
    soldiers, wanted = heads.total(), soldiers_wanted(context)
    horse, gunners = context.horse, context.gunners
    shares = {"foot": 1 - horse - gunners, "horse": horse, "guns": gunners}
    if _wagons(context) < soldiers // SOLDIERS_FOR_A_WAGON:
        _enlist(context, budget, "train")
    if soldiers >= wanted:
        return
    raised = {arm: share for arm, share in shares.items() if _offers(context, arm)}
    short = [arm for arm in raised if heads[arm] < wanted * raised[arm] / sum(raised.values())]
    for arm in short:
        if _enlist(context, budget, arm):
            return


def soldiers_wanted(context: Context) -> float:
    """The size of army that he wants. His people grow first, unless the enemy threatens."""
    character, briefing = context.character, context.briefing
    heads = min(briefing.people, context.ambition)
    build_up = min(1, max(0, context.progress(character.storms) - CALL_UP) / CALL_UP_TAKES)
    share = FIRST_SHARE + (character.under_arms - FIRST_SHARE) * build_up
    share += LAST_LEVY * min(1, max(0, context.progress(character.storms) - 1))
    feared = context.danger(context.home, math.inf)
    spare = briefing.people - character.stay_at_home * context.ambition
    usual = max(FIRST_SHARE * heads, min(share * heads, spare))
    alarmed = context.tick < context.plan.alarmed_until
    return max(
        usual, min(character.under_arms * briefing.people, feared if alarmed else feared / 2)
    )


def _heads(context: Context) -> Counter[str]:
    """His soldiers by arm, with those in training."""
    heads, units = Counter[str](), context.briefing.units
    for troop in context.briefing.troops:
        heads[units[troop.unit].arm] += troop.men
    for building in context.realm.buildings:
        for draft in building.rolls:
            heads[units[draft.unit].arm] += draft.count * draft.crew
    return heads


def _wagons(context: Context) -> int:
    return sum(
        context.briefing.units[troop.unit].arm == "train" for troop in context.briefing.troops
    )


def _offers(context: Context, arm: str) -> list[tuple[Building, Row]]:
    return [
        (building, row)
        for building in context.realm.buildings
        for row in context.briefing.choices.recruits_at.get(building.row, ())
        if (unit := context.briefing.units[row.slug]).arm == arm
        if context.character.rifles or not has_rifles(unit)
    ]


def _enlist(context: Context, budget: Budget, arm: str) -> bool:
    """Enlists the best that he can pay for. True if he has, or is waiting for the men."""
    units, realm = context.briefing.units, context.realm
    offers = [(at, row) for at, row in _offers(context, arm) if not at.rolls and not at.halted]
    offers.sort(key=lambda offer: -_merit(context, units[offer[1].slug]))
    alarmed = context.tick < context.plan.alarmed_until
    spare = max(realm.idlers, realm.villagers - FEWEST_VILLAGERS) if alarmed else realm.idlers
    if context.in_the_field and not alarmed and not context.character.piecemeal:
        nerve = max((units[row.slug].nerve for _, row in offers), default=0)
        offers = [(at, row) for at, row in offers if units[row.slug].nerve >= SECOND_RATE * nerve]
    for building, row in offers:
        count, men = _draft(context, units[row.slug])
        if budget.affords(row, count):
            if men <= spare:
                context.order("enlist", building=building.id, unit=row.slug, count=count)
            return True
    if offers and not alarmed:
        _, row = min(offers, key=lambda offer: offer[1].gold)
        budget.save_for(row, _draft(context, units[row.slug])[0])
    return False


def _merit(context: Context, unit: MusketUnit) -> float:
    """How much he wants a unit, which falls with the number that he has."""
    men = sum(troop.men for troop in context.briefing.troops if troop.unit == unit.slug)
    already = men / _draft(context, unit)[1]
    if unit.arm == "guns":
        worth = unit.canister_balls * min(unit.speed, KEEPS_UP) / (unit.reload or 1)
    elif unit.arm == "horse":
        worth = unit.nerve * unit.melee * unit.shock**SHOCK
    else:
        outranges = max(0, unit.range / A_MUSKET - 1) * OUTRANGING
        worth = unit.nerve * (unit.melee + unit.aim + outranges)
    if not context.in_the_field:  # these are only to hold hamlets
        worth /= 1 + math.sqrt(context.table[unit.slug].gold)
    return worth / (1 + VARIETY * already)


def _draft(context: Context, unit: MusketUnit) -> tuple[int, int]:
    """How many men, guns or wagons make a company, and the people that they take."""
    company = min(LARGEST_DRAFT, context.character.company)
    if unit.arm == "train":
        return 1, unit.men
    if unit.arm == "guns":
        guns = min(unit.guns, max(1, round(context.gunners / SHARE_FOR_A_GUN)))
        return guns, guns * math.ceil(unit.men / unit.guns)
    if unit.arm == "horse":
        company = round(SQUADRON * company)
    elif not context.in_the_field:
        company = FIRST_COMPANY
    return min(unit.men, company), min(unit.men, company)

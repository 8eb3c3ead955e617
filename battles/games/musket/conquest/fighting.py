"""One second on the field, and what it costs each side in men and coal (MUS-66, MUS-71)."""

from collections import Counter

import numpy as np

from battles.engine.world import Event, take_events
from battles.games.musket.conquest.war import BROKEN, GONE, GUNS, War
from battles.games.musket.rules.body import guns_served
from battles.games.musket.rules.events import Happening
from battles.games.musket.rules.state import Arm


def fight(war: War) -> list[Event]:
    bodies, armies = war.bodies, war.armies
    powder = [war.table[company.unit].powder for company in war.state.companies]
    bodies["round_price"] = np.where(bodies["arm"] == GUNS, bodies["guns"], bodies["men"])
    bodies["round_price"] *= powder
    armies["coal"] = [realm.stores["coal"] for realm in war.realms]
    men, sides = bodies["men"] * (bodies["status"] != GONE), bodies["side"].copy()
    war.world.step(war.address, war.dice, war.log)
    events = take_events(war.log)
    for realm, coal in zip(war.realms, armies["coal"].tolist(), strict=True):
        realm.change_store("coal", "cartridges", coal - realm.stores["coal"])
    if events:
        _burn_coal(war, events, sides.tolist())
        _count_losses(war, events, men.tolist(), sides.tolist())
    return events


def _burn_coal(war: War, events: list[Event], sides: list[int]) -> None:
    """Charges each gun's shot in coal. Guns that have rounds still fire when it is gone."""
    for event in events:
        if Happening.CANISTER <= event.kind <= Happening.ROCKETS:
            realm, row = war.realms[sides[event.actor]], war.state.companies[event.actor].unit
            burnt = war.table[row].powder * int(guns_served(war.body(event.actor)))
            realm.change_store("coal", "gunfire", -min(burnt, realm.stores["coal"]))


def _count_losses(war: War, events: list[Event], men: list[int], sides: list[int]) -> None:
    """Brings each census up to date. `men` and `sides` are from before the events."""
    taken, lent = Counter[int](), Counter[int]()
    for kind, actor, target, amount, result in events:
        if kind == Happening.PRISONERS:
            taken[target] += int(amount)
            war.state.companies[actor].prisoners += int(amount)
        elif kind == Happening.GUNS_TAKEN:
            lent[actor] += int(result)
    now = zip(*(war.bodies[name].tolist() for name in ("men", "side", "status")), strict=True)
    for index, (left, side, status) in enumerate(now):
        if not men[index]:
            continue
        if (left, side) == (men[index], sides[index]) and status < BROKEN:
            continue
        census = war.realms[sides[index]].census
        census.taken += taken[index]
        if side != sides[index]:
            _change_sides(war, index, men[index] - taken[index])
            continue
        census.dead += men[index] - left - taken[index] - lent[index]
        census.fled += left if status == GONE else 0
        if status >= BROKEN:
            _free_prisoners(war, index, 1 - side)


def _change_sides(war: War, index: int, men: int) -> None:
    """A wagon's drivers go with it. A battery's crew scatter, and its captors man it raw."""
    body, company = war.body(index), war.state.companies[index]
    winner, loser = war.realms[body.side].census, war.realms[1 - body.side].census
    if body.arm == Arm.TRAIN:
        loser.taken += int(body.men)
        loser.dead += men - int(body.men)
        winner.joined += int(body.men)
    else:
        loser.fled += men
    _free_prisoners(war, index, int(body.side))
    company.practice, company.leaderless, body.detached, body.spotted = 0, 0, False, False


def _free_prisoners(war: War, index: int, their_side: int) -> None:
    company, realm = war.state.companies[index], war.realms[their_side]
    realm.villagers += company.prisoners
    realm.census.joined += company.prisoners
    company.prisoners = 0

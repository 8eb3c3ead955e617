"""Beginning a war, and taking it on by one second."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import cast

import numpy as np

from battles.engine.kernel import loops
from battles.engine.world import Event, World, new_dice
from battles.games.musket import prepare
from battles.games.musket.conquest import alerts, companies, occupation
from battles.games.musket.conquest.ai import decide
from battles.games.musket.conquest.briefing import Briefing
from battles.games.musket.conquest.campaigning import tend_companies
from battles.games.musket.conquest.economy import buildings, people, treasury
from battles.games.musket.conquest.economy.realm import Building, Realm
from battles.games.musket.conquest.economy.table import BUILDINGS, VILLAGE, Table
from battles.games.musket.conquest.fighting import fight
from battles.games.musket.conquest.history import record_history, weariness
from battles.games.musket.conquest.options import (
    FIRST_STORES,
    FIRST_VILLAGERS,
    STORES,
    Level,
    WarOptions,
)
from battles.games.musket.conquest.orders import give
from battles.games.musket.conquest.sky import update_sky
from battles.games.musket.conquest.theatre import Theatre, survey
from battles.games.musket.conquest.war import Ending, Hamlet, Power, State, War
from battles.games.musket.rules.state import MAX_A_SIDE, Arm, Commander
from battles.games.musket.units import MusketUnit

DECIDE_EVERY = 5  # seconds
RECORD_EVERY = 30
LONGEST_WAR = 12 * 60 * 60
PLAYERS_OFFICERS: Level = "standard"


def begin(
    options: WarOptions,
    seed: int,
    units: Mapping[str, MusketUnit],
    table: Table | None = None,
    commanders: Sequence[Level | None] | None = None,
) -> War:
    """A new war. By default a player has the west, and the east has the options' difficulty."""
    theatre, dice = survey(options), new_dice()
    loops.seed(dice, np.uint64(seed))  # type: ignore[arg-type]
    powers = []
    for side, commander in enumerate(commanders or (None, options.difficulty)):
        stores = {good: float(STORES[options.stores] * n) for good, n in FIRST_STORES.items()}
        home = theatre.homes[side]
        village = Building(side, VILLAGE, float(home.x), float(home.y), row=VILLAGE)
        powers.append(Power(Realm(stores, FIRST_VILLAGERS, [village]), commander))
    rows = table or cast(Table, BUILDINGS.stock_units)
    usable = {slug: row for slug, row in rows.items() if row.kind != "recruit" or slug in units}
    state = State(powers, [Hamlet() for _ in theatre.hamlets])
    war = War(options, seed, theatre, usable, units, world_for(theatre), dice, state)
    for side, power in enumerate(powers):
        appoint(war, side, power.commander)
        people.assign_hands(power.realm, war.table)
    update_sky(war)
    record_history(war)
    return war


def appoint(war: War, side: int, commander: Level | None) -> None:
    """Gives a side to a commander, or with None to a player, at any time in the war."""
    war.state.powers[side].commander = commander
    war.world.record.armies[side].tactics = prepare.coded(Commander, commander or PLAYERS_OFFICERS)


def world_for(theatre: Theatre) -> World:
    world = prepare.empty_field(theatre.map)
    record = world.record
    record.at_war = True
    for side, home in enumerate(theatre.homes):
        record.armies[side].commander = Commander.PLAYER
        record.ground.has_depot[side] = True
        record.ground.depot_x[side], record.ground.depot_y[side] = home.x, home.y
    return world


def advance(war: War) -> list[Event]:
    """Plays one second, and returns what happened on the field."""
    if war.state.ending:
        return []
    if war.tick % DECIDE_EVERY == 0:
        _run_commanders(war)
    sides = war.bodies["side"].tolist()
    events = fight(war)
    update_sky(war)
    occupation.capture_hamlets(war)
    for side, power in enumerate(war.state.powers):
        if events and not power.commander:
            alerts.alert_about_fighting(war, side, events, sides)
        tend_companies(war, side)
        occupation.halt_and_burn(war, side)
    for side in range(2):
        _run_economy(war, side)
        if war.tick % occupation.LOOK_EVERY == 0:
            occupation.update_sightings(war, side)
    war.state.ending = war.state.ending or _ending(war)
    if war.tick % RECORD_EVERY == 0 or war.state.ending:
        record_history(war)
    return events


def _run_commanders(war: War) -> None:
    """Both are briefed before either acts, so that neither gains by acting second."""
    led = [(side, power) for side, power in enumerate(war.state.powers) if power.commander]
    for (side, power), briefing in zip(led, [Briefing(war, side) for side, _ in led], strict=True):
        decide(briefing, power.plan, partial(give, war, side))


def _run_economy(war: War, side: int) -> None:
    realm, table, heads = war.realms[side], war.table, war.people(side)
    for building in buildings.advance_work(realm, table):
        text = f"The builders have finished your {occupation.name_of(war, building)}."
        alerts.alert(war, side, "built", text, "good", (building.x, building.y))
    people.assign_hands(realm, table)
    treasury.update_stores(realm, table, heads, occupation.hamlets_held(war, side, paying=True))
    room = people.housing(realm, table, war.options.population_cap) - heads
    if people.grow(realm, table, room):
        people.assign_hands(realm, table)
    people.add_unrest(realm, sum(people.unrest_causes(realm, table).values()) / treasury.MINUTE)
    _desert(war, side)
    for building in realm.buildings:
        if building.rolls:
            _deploy_recruits(war, side, building)
    if not war.state.powers[side].commander:
        alerts.alert_about_village(war, side, room, weariness(war, side))


def _deploy_recruits(war: War, side: int, building: Building) -> None:
    while draft := buildings.trained(war.table, building):
        index = companies.deploy_recruit(war, side, building, draft)
        if index is None:
            text = f"Recruits are waiting: you have {MAX_A_SIDE} companies. Merge some."
            alerts.alert(
                war, side, "full", text, "bad", (building.x, building.y), alerts.REPEAT_AFTER
            )
            return
        if not building.rolls:
            alerts.alert_about_company(war, index, "ready", "are ready in the yard", "good")


def _desert(war: War, side: int) -> None:
    """MUS-74: each deserter goes from the largest company, and the last man of one stays."""
    realm, bodies = war.realms[side], war.bodies
    if realm.unrest <= people.DESERTION_OVER:
        return
    for _ in range(people.deserters(realm, war.soldiers(side), bool(war.world.record.night))):
        men = bodies["men"] * (war.fighting(side) & (bodies["arm"] != Arm.TRAIN))
        if men.max() > 1:
            body = war.body(int(men.argmax()))
            body.men, body.full = body.men - 1, body.full - 1
            realm.census.deserted += 1
            if not alerts.was_raised(war, side, "desertion", alerts.REPEAT_AFTER):
                words = "are losing men, who desert in the dark"
                alerts.alert_about_company(war, int(body.index), "desertion", words, "bad")


def _ending(war: War) -> Ending | None:
    """MUS-86, MUS-75. If both sides lose in one second, neither wins."""
    fallen = [realm.village.fire >= occupation.FALLS_IN for realm in war.realms]
    weary = [weariness(war, side) >= 1 for side in range(2)]
    if any(fallen):
        return Ending(None if all(fallen) else fallen.index(False), "village")
    if any(weary):
        return Ending(None if all(weary) else weary.index(False), "weariness")
    return Ending(None, "time") if war.tick >= LONGEST_WAR else None

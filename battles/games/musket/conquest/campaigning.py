"""A company's life between fights: drill, officers and refuges (MUS-70 to MUS-72)."""

from types import SimpleNamespace

import numpy as np
from numpy.typing import NDArray

from battles.games.musket import prepare
from battles.games.musket.conquest.alerts import alert_about_company
from battles.games.musket.conquest.companies import PRACTICE, drill_of
from battles.games.musket.conquest.economy.table import HAMLET
from battles.games.musket.conquest.war import BROKEN, TRAIN, War
from battles.games.musket.rules.body import has_lost_its_nerve
from battles.games.musket.rules.decide import CLEAR
from battles.games.musket.rules.morale import RESPITE
from battles.games.musket.rules.state import FAR, Lay, Status
from battles.games.musket.rules.tasks import order_hold
from battles.games.musket.rules.terrain_queries import DEPOT_REACH
from battles.maps.geometry import distance

GREEN = DEPOT_REACH  # paces round the village
DRILL_ELSEWHERE, DRILL_LEADERLESS = 0.2, 0.1  # of that on the green
NEW_OFFICER_AFTER = 180
AT_A_REFUGE = 25
RE_FORM_AFTER = 20  # seconds since a break, by when the panic that it spread has passed
THREATENED_WITHIN = 100  # a refuge with an enemy so near is none
_TENDED = ("status", "arm", "officer", "x", "y", "moving", "enemy_gap", "shot_at")


def tend_companies(war: War, side: int) -> None:
    bodies, village, tick = war.bodies, war.realms[side].village, war.tick
    ours = war.present(side).nonzero()[0]
    columns = [bodies[name][ours].tolist() for name in _TENDED]
    for index, status, arm, led, x, y, moving, enemy_gap, shot_at in zip(
        ours.tolist(), *columns, strict=True
    ):
        company = war.state.companies[index]
        if status < BROKEN and arm != TRAIN:
            at_peace = enemy_gap > CLEAR and tick - shot_at >= RESPITE
            if at_peace and company.practice < PRACTICE[-1]:
                on_the_green = not moving and distance((x, y), (village.x, village.y)) <= GREEN
                rate = 1 if on_the_green else DRILL_ELSEWHERE
                company.practice += rate * (1 if led else DRILL_LEADERLESS)
                bodies["drill"][index] = drill_of(company.practice)
            if company.prisoners and distance((x, y), (village.x, village.y)) <= GREEN:
                _deliver_prisoners(war, side, index)
        if not led:
            _await_officer(war, index)
    if BROKEN in columns[0]:
        _shelter_runners(war, side)


def _deliver_prisoners(war: War, side: int, index: int) -> None:
    """Prisoners who are brought home become villagers (MUS-71)."""
    company, realm = war.state.companies[index], war.realms[side]
    realm.villagers += company.prisoners
    realm.census.joined += company.prisoners
    words = f"bring home their prisoners: {company.prisoners:,} more for the village"
    alert_about_company(war, index, "prisoners", words, "good")
    company.prisoners = 0


def _await_officer(war: War, index: int) -> None:
    """A company without an officer gets a new one in time (MUS-70)."""
    company = war.state.companies[index]
    company.leaderless += 1
    if company.leaderless >= NEW_OFFICER_AFTER:
        war.body(index).officer, company.leaderless = True, 0
        alert_about_company(war, index, "officer", "have a new officer", "good")


def refuges(war: War, side: int) -> NDArray[np.float64]:
    """The places where the side's runners can re-form, as rows of x and y."""
    places = [(b.x, b.y) for b, row in war.realms[side].standing(war.table) if row.refuge]
    held = zip(war.theatre.hamlets, war.state.hamlets, strict=True)
    if war.table[HAMLET].refuge:
        places += [(village.x, village.y) for village, hamlet in held if hamlet.holder == side]
    rows = np.array(places, float).reshape(-1, 2)
    return rows[(war.gaps(rows, war.fighting(1 - side)) > THREATENED_WITHIN).all(axis=1)]


def _shelter_runners(war: War, side: int) -> None:
    """Sends runners to a refuge, or with none left to the edge as in a battle (MUS-72)."""
    bodies = war.bodies
    running = (bodies["side"] == side) & (bodies["status"] == BROKEN) & (bodies["arm"] != TRAIN)
    places = refuges(war, side)
    columns = SimpleNamespace(nerve=bodies["nerve"], base_nerve=bodies["base_nerve"])
    sheltering = running & np.logical_not(has_lost_its_nerve(columns)) & (len(places) > 0)
    bodies["refuge_x"][running & bodies["sheltering"] & ~sheltering] = FAR
    bodies["sheltering"][running] = sheltering[running]
    if sheltering.any():
        gaps = war.gaps(places, sheltering)
        bodies["refuge_x"][sheltering], bodies["refuge_y"][sheltering] = places[gaps.argmin(0)].T
        collected = war.tick - bodies["broke_at"][sheltering] >= RE_FORM_AFTER
        arrived = collected & (gaps.min(axis=0) <= AT_A_REFUGE)
        for index in np.flatnonzero(sheltering)[arrived].tolist():
            _re_form(war, index)


def _re_form(war: War, index: int) -> None:
    body = war.body(index)
    body.status, body.detached, body.lay = Status.READY, False, Lay.CREWS
    body.morale = max(body.morale, body.nerve / 2, body.fatigue / 4 + 5)  # MUS-93
    body.facing_x, body.facing_y = -body.home_x, -body.home_y
    order_hold(body)
    prepare.refresh(war.world)
    alert_about_company(war, index, "battle", "reach a refuge and re-form", "good")

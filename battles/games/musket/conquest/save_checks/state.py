"""Checks a save's two sides, its hamlets, its companies and its history."""

from typing import Any

from battles.games.musket.conquest.alerts import KEPT
from battles.games.musket.conquest.economy.buildings import MAX_BUILDINGS, MAX_DRAFTS
from battles.games.musket.conquest.economy.people import HIGHEST_TAX
from battles.games.musket.conquest.economy.realm import Building, Realm
from battles.games.musket.conquest.economy.table import GOODS, VILLAGE
from battles.games.musket.conquest.occupation import MAX_RUINS
from battles.games.musket.conquest.save_checks.beginning import Start
from battles.games.musket.conquest.save_checks.values import (
    FARTHEST,
    LARGEST,
    Bounds,
    check_sizes,
    damaged,
    dotted,
    require,
    typed,
    walk,
    within,
)
from battles.games.musket.conquest.snapshot import STATE
from battles.games.musket.conquest.turn import LONGEST_WAR, RECORD_EVERY
from battles.games.musket.conquest.war import Power, Sighting, State
from battles.games.musket.rules.state import MAX_BODIES
from battles.games.musket.units import MAX_MEN

PATH = "progress.state"
MAX_PEOPLE = 20_000  # at home on one side: the largest country houses 900
MAX_CAUSES = 50  # in the books of one good
MAX_PLACES = 1_000  # in a march or a side's sightings

_AMOUNT, _SHARE, _SIDE, _PLACE = (0, LARGEST), (0, 1), (0, 1), (-FARTHEST, FARTHEST)
_FIGURES = ("people", "soldiers", "gold", "hamlets", "weariness")


def _all(owner: str, names: str, bounds: Bounds) -> dict[str, Bounds]:
    return {f"{owner}.{name}": bounds for name in names.split()}


# These two are by path, less the indices.
_LENGTHS: dict[str, Bounds] = {
    "powers": (2, 2),
    "powers.realm.buildings": (1, MAX_BUILDINGS),
    "powers.realm.buildings.rolls": (0, MAX_DRAFTS),
    **{f"powers.realm.{b}.{good}": (0, MAX_CAUSES) for b in ("books", "rates") for good in GOODS},
    **_all("powers.plan", "details contacts", (0, MAX_BODIES)),
    **_all("powers", "sightings plan.ride", (0, MAX_PLACES)),
    "powers.ruins": (0, MAX_RUINS),
    "powers.alerts": (0, KEPT),
    "companies": (0, MAX_BODIES),
    "history": (1, LONGEST_WAR // RECORD_EVERY + 2),
    **{f"history.{name}": (2, 2) for name in _FIGURES},
}
_NUMBERS: dict[str, Bounds] = {
    **{f"powers.realm.stores.{good}": _AMOUNT for good in GOODS},
    **{f"powers.realm.buildings.{at}.{g}": _AMOUNT for at in ("paid", "rolls.paid") for g in GOODS},
    "powers.realm.villagers": (0, MAX_PEOPLE),
    "powers.realm.tax": (0, HIGHEST_TAX),
    **_all("powers.realm", "unrest hunger growing deserting", _SHARE),
    **_all("powers.realm", "starved burned", _AMOUNT),
    **_all("powers.realm.buildings", "id progress hands fire training", _AMOUNT),
    "powers.realm.buildings.road": _PLACE,
    "powers.realm.buildings.rolls.count": (1, MAX_PEOPLE),
    "powers.realm.buildings.rolls.crew": (1, MAX_MEN),
    "powers.built": (0, 1e9),
    **_all("powers", "alerts.x alerts.y plan.details.x plan.details.y", _PLACE),
    **_all("powers.plan", "contacts.x contacts.y expedition.halts expedition.last_halt", _PLACE),
    "powers.plan.ride": _PLACE,
    **_all("powers.plan", "contacts.strength expedition.strength", _AMOUNT),
    "powers.plan.expedition.flank": (-1, 1),
    "hamlets.holder": _SIDE,
    **_all("companies", "number practice held leaderless", _AMOUNT),
    "companies.prisoners": (0, MAX_PEOPLE),
    "history.tick": (0, LONGEST_WAR),
    **{f"history.{name}": _AMOUNT for name in _FIGURES},
    "ending.winner": _SIDE,
}


def check_state(given: Any, start: Start) -> State:
    state = typed(STATE, given, PATH)
    read = STATE.dump_python(state)  # in which a text may have become a number
    check_sizes(read, PATH)
    _check_bounds(read)
    alike = len(state.hamlets) == len(start.theatre.hamlets)
    require(alike, f"{PATH}.hamlets", "these are not as many as the map has")
    for index, company in enumerate(state.companies):
        _require_recruit(company.unit, start, f"{PATH}.companies.{index}.unit")
    for side, power in enumerate(state.powers):
        _check_power(power, start, f"{PATH}.powers.{side}")
    return state


def _check_bounds(state: dict[str, Any]) -> None:
    for path, value in walk(state):
        name = ".".join(key for key in path if isinstance(key, str))
        is_item = bool(path) and isinstance(path[-1], int)
        if isinstance(value, int | float) and name in _NUMBERS:
            within(value, _NUMBERS[name], dotted(PATH, path))
        elif isinstance(value, list | dict) and name in _LENGTHS and not is_item:
            least, most = _LENGTHS[name]
            if not least <= len(value) <= most:
                damaged(dotted(PATH, path), f"no war has {len(value):,} of these")


def _require_recruit(slug: str, start: Start, path: str) -> None:
    known = slug in start.table and start.table[slug].kind == "recruit"
    require(known, path, "the war’s table has no such recruit")


def _check_power(power: Power, start: Start, path: str) -> None:
    _check_realm(power.realm, start, f"{path}.realm")
    for name, seen in (("sightings", power.sightings), ("ruins", power.ruins)):
        for index, sighting in enumerate(seen):
            _check_site(sighting, start, f"{path}.{name}.{index}")
    if expedition := power.plan.expedition:
        path += ".plan.expedition"
        require(0 < len(expedition.halts) <= MAX_PLACES, f"{path}.halts", "this is no march")
        known = expedition.objective in (None, *range(len(start.theatre.hamlets)))
        require(known, f"{path}.objective", "there is no such hamlet")


def _check_realm(realm: Realm, start: Start, path: str) -> None:
    for name in ("stores", "books", "rates"):
        whole = getattr(realm, name).keys() == set(GOODS)
        require(whole, f"{path}.{name}", f"these must be of {', '.join(GOODS)}")
    village = realm.village
    require(village.kind == VILLAGE and village.row, f"{path}.buildings.0", "this is no village")
    require(realm.recruits <= MAX_PEOPLE, f"{path}.buildings", "too many are on their rolls")
    ids = {building.id for building in realm.buildings}
    require(len(ids) == len(realm.buildings), f"{path}.buildings", "two of them have one id")
    for index, building in enumerate(realm.buildings):
        _check_building(building, start, f"{path}.buildings.{index}")


def _check_building(building: Building, start: Start, path: str) -> None:
    _check_site(building, start, path)
    start.region_at(building.x, building.y, path)  # where its recruits may have to stand
    require(building.row or building.becoming, path, "it is neither standing nor being built")
    known = not building.becoming or building.becoming in start.table
    require(known, f"{path}.becoming", "the war’s table has no such building")
    for paid in (building.paid, *(draft.paid for draft in building.rolls)):
        require(paid.keys() <= set(GOODS), path, "it was paid for in unknown goods")
    for index, draft in enumerate(building.rolls):
        _require_recruit(draft.unit, start, f"{path}.rolls.{index}.unit")


def _check_site(site: Building | Sighting, start: Start, path: str) -> None:
    known = site.kind in start.table and (not site.row or site.row in start.table)
    require(known, path, "the war’s table has no such building")
    start.require_on_map(site.x, site.y, path)

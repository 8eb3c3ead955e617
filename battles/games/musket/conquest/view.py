"""What a player's page is sent. It holds nothing that their side could not know."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

import numpy as np

from battles.base.problems import Problem, Refusal, unknown
from battles.engine.world import Event
from battles.games.musket.conquest import companies, occupation, posts, quotes
from battles.games.musket.conquest.economy import people, treasury
from battles.games.musket.conquest.economy.realm import Building
from battles.games.musket.conquest.economy.table import GOODS
from battles.games.musket.conquest.engagement import IN_SUPPORT
from battles.games.musket.conquest.history import weariness
from battles.games.musket.conquest.sites import sites_for
from battles.games.musket.conquest.sky import time_of_day
from battles.games.musket.conquest.theatre import write_theatre
from battles.games.musket.conquest.war import GONE, War
from battles.games.musket.frames.setting import field_conditions, map_conditions
from battles.games.musket.frames.side_view import SideView
from battles.games.musket.frames.sky import sky_over
from battles.games.musket.rules.detachments import ENGAGE_WITHIN
from battles.games.musket.rules.events import Happening
from battles.games.musket.rules.sky import DAWN, DUSK
from battles.games.musket.units import glyph

# The part of a roster's entry that all companies of a unit share, and that is sent once for them.
_OF_A_KIND = (
    "glyph",
    "arm",
    "reach",
    "range",
    "canister",
    "reload",
    "pouch",
    "lances",
    "skirmishes",
)
# In paces, for the page, which posts a lone guard beside those who were sent before him.
GUARD_SPACING = {"front": posts.FRONT, "close": companies.COMPANY_GAP, "depth": posts.DEPTH}
_BLOWS = (*(kind for kind in Happening if kind <= Happening.RICOCHET), Happening.MELEE)


class WarLookout:
    """One side's view of a war: a commanded battle's setting and view, with `war` added."""

    def __init__(self, war: War, side: int) -> None:
        self.war, self.side = war, side
        self.side_view = SideView(war.world, side)
        self._struck: dict[int, int] = {}  # by body, the tick of its last blow
        self.observe(())

    def observe(self, events: Sequence[Event]) -> None:
        """Notes what the side saw in a second. It is called after every one."""
        self.side_view.look(events, self.war.bodies["side"].tolist())
        self._struck |= {event.target: self.war.tick for event in events if event.kind in _BLOWS}

    def setting(self) -> dict[str, Any]:
        war, map = self.war, self.war.theatre.map
        land = write_theatre(war.theatre)
        conditions = field_conditions(war.world) | map_conditions(map)
        return self.side_view.setting(conditions, map) | {
            "war": {
                "options": war.options.model_dump(),
                "deposits": land["deposits"],
                "fertile": land["fertile"],
                "table": [self._row(slug) for slug in war.table],
                "populationCap": war.options.population_cap,
                "inSupport": IN_SUPPORT,
                "burnsIn": occupation.BURNS_IN,
                "fallsIn": occupation.FALLS_IN,
                "goods": GOODS,
                "batches": quotes.BATCHES,
                "desertionOver": people.DESERTION_OVER,
                "riotsOver": treasury.RIOTS_OVER,
                "wearinessWarning": people.WEARINESS_WARNING,
                "taxStep": quotes.TAX_STEP,
                "highestTax": people.HIGHEST_TAX,
                "tolerableTax": people.TOLERABLE_TAX,
                "dawn": DAWN,
                "dusk": DUSK,
                "engageWithin": ENGAGE_WITHIN,
                "spacing": GUARD_SPACING,
            }
        }

    def _row(self, slug: str) -> dict[str, Any]:
        row = self.war.table[slug]
        unit = self.war.units[slug] if row.kind == "recruit" else None
        drafted = {"crew": companies.crew_of(unit), "glyph": glyph(unit)} if unit else {}
        return row.model_dump(exclude={"provenance"}) | {"cost": row.cost} | drafted

    def view(self) -> dict[str, Any]:
        war, power = self.war, self.war.state.powers[self.side]
        present = set(np.flatnonzero(war.bodies["status"] != GONE).tolist())
        self.side_view.known = self.side_view.in_sight() & present
        view = self.side_view.view(companies.roster(war))
        kinds = {}
        for body in view["bodies"]:
            body |= self._company(body["id"])
            kinds[body["unit"]] = {name: body.pop(name) for name in _OF_A_KIND}
        day, _, minute = time_of_day(war.tick)
        return view | {
            "kinds": kinds,
            "flags": [war.tick, *map(self._flags, range(2))],
            "war": {
                "sky": sky_over(war.world) | {"day": day, "minute": minute},
                "realm": self._realm(),
                "buildings": list(map(_building, power.realm.buildings)),
                "sightings": _plain(power.sightings),
                "ruins": _plain(power.ruins),
                "hamlets": _plain(war.state.hamlets),
                "lookouts": occupation.lookouts(war, self.side),
                "ending": war.state.ending and asdict(war.state.ending),
            },
        }

    def sites(self, slug: str) -> dict[str, Any]:
        """Where a building may stand, as a letter a cell: `a` is free, and the rest are reasons."""
        known = [row.slug for row in self.war.table.values() if row.kind == "building"]
        if slug not in known:
            raise Refusal(Problem("what", unknown("building", slug, known)))
        cells, reasons = sites_for(self.war, self.side, self.war.table[slug])
        rows = [bytes(row).decode() for row in cells + np.uint8(ord("a"))]
        return {"what": slug, "cells": rows, "reasons": reasons}

    def _company(self, index: int) -> dict[str, Any]:
        body, company = self.war.body(index), self.war.state.companies[index]
        seen = {"unit": company.unit, "struck": self._struck.get(index, 0)}
        if body["side"] != self.side:
            return seen
        mission = ("guard" if body["guarding"] else "engage") if body["detached"] else None
        return seen | {"prisoners": company.prisoners, "mission": mission}

    def _flags(self, side: int) -> int:
        """A bit for each of the map's villages that it holds: the two homes come first."""
        hamlets = enumerate(self.war.state.hamlets, 2)
        return sum(1 << bit for bit, hamlet in hamlets if hamlet.holder == side) | 1 << side

    def _realm(self) -> dict[str, Any]:
        war, realm = self.war, self.war.realms[self.side]
        housing = people.housing(realm, war.table, war.options.population_cap)
        heads = war.people(self.side)
        grows = not realm.hunger and heads < housing
        return {
            **{name: getattr(realm, name) for name in _PLAIN},
            "soldiers": war.soldiers(self.side),
            "people": heads,
            "housing": housing,
            "uneaten": realm.hunger * treasury.RATION * heads,  # food a minute
            "taxes": quotes.tax_quotes(realm),
            "prices": quotes.price_quotes(realm, war.table),
            "growth": people.growth(realm, war.table) * grows,
            "grievances": people.unrest_causes(realm, war.table),
            "priceLevel": treasury.price_level(realm),
            "hoard": treasury.hoard(realm),
            "weariness": weariness(war, self.side),
            "census": asdict(realm.census),
            "stores": dict(realm.stores),
            "rates": {good: _rounded(causes) for good, causes in realm.rates.items()},
            "books": {good: _rounded(causes) for good, causes in realm.books.items()},
        }


_PLAIN = ("villagers", "idlers", "recruits", "tax", "unrest", "hunger", "burned")


def _plain(records: Sequence[Any]) -> list[dict[str, Any]]:
    """Flat dataclasses as dictionaries, without the deep copy that `asdict` makes."""
    return [dict(vars(record)) for record in records]


def _rounded(amounts: dict[str, float]) -> dict[str, float]:
    return {cause: round(amount, 2) for cause, amount in amounts.items()}


def _building(building: Building) -> dict[str, Any]:
    rolls = [{"unit": draft.unit, "count": draft.count} for draft in building.rolls]
    road = [(round(x), round(y)) for x, y in building.road]
    plain = {name: value for name, value in vars(building).items() if name != "paid"}
    return plain | {"rolls": rolls, "road": road}

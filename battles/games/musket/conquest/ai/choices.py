"""A war's building table, sorted once into what the AI asks of it at every decision."""

from collections.abc import Mapping

from battles.games.musket.conquest.economy.table import (
    GOODS,
    Table,
    improvement_of,
    lineage,
    recruits_at,
)
from battles.games.musket.units import MusketUnit

ARMS = ("foot", "horse", "guns", "train")


class Choices:
    def __init__(self, table: Table, units: Mapping[str, MusketUnit]) -> None:
        places = [slug for slug, row in table.items() if row.kind != "recruit"]
        recruits = [row for row in table.values() if row.kind == "recruit"]
        self.buildings = [row for row in table.values() if row.kind == "building"]
        self.improvement = {slug: improvement_of(table, slug) for slug in places}
        self.lineage = {slug: lineage(table, slug) for slug in places}
        self.recruits_at = {slug: recruits_at(table, slug) for slug in places}
        self.places_for = {a: [r.at for r in recruits if units[r.slug].arm == a] for a in ARMS}
        # By good, and then by row: what it brings in a minute with all its hands.
        self.yields = {
            good: {s: r.hands * r.output for s in places if (r := table[s]).makes == good}
            for good in GOODS
        }

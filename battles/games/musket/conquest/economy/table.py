"""The building table: what everything in a war costs and yields."""

from collections.abc import Collection, Iterator, Mapping
from pathlib import Path
from typing import Any, Literal

from battles.base.problems import Problem, unknown
from battles.engine.catalogue import Catalogue, Terms
from battles.engine.options import Unit, stat

GOODS = ("food", "wood", "iron", "coal", "gold")
VILLAGE, HAMLET = "village", "hamlet"
AMOUNT = (0, 100_000)

Goods = dict[str, float]


def _cost(good: str) -> Any:
    return stat(good.capitalize(), f"Its cost in {good}.", bounds=AMOUNT, default=0.0)


class Row(Unit):
    kind: Literal["building", "improvement", "recruit", "given"] = stat(
        "Kind",
        "A recruit is one man, gun or wagon, and has the slug of its unit. What is given is there "
        "from the start.",
    )
    at: str = stat("At", "The slug of what it improves, or of where it is enlisted.", default="")
    site: Literal["none", "village", "open", "fertile", "wood", "outcrop", "seam"] = stat(
        "Site", "The ground that a building needs.", default="none"
    )
    food: float = _cost("food")
    wood: float = _cost("wood")
    iron: float = _cost("iron")
    coal: float = _cost("coal")
    gold: float = _cost("gold")
    seconds: float = stat("Seconds", "To build, or to enlist one.", bounds=(0, 3_600), default=0.0)
    hands: int = stat("Hands", "The villagers who work in it.", bounds=(0, 1_000), default=0)
    makes: Literal["nothing", "food", "wood", "iron", "coal"] = stat(
        "Makes", "What its hands bring in.", default="nothing"
    )
    output: float = stat("Output", "From each hand, a minute.", bounds=AMOUNT, default=0.0)
    houses: int = stat("Houses", "The people who can live in it.", bounds=(0, 10_000), default=0)
    pays: float = stat("Pays", "Gold a minute.", bounds=AMOUNT, default=0.0)
    growth: float = stat("Growth", "Per cent added to growth.", bounds=(0, 100), default=0.0)
    unrest: float = stat(
        "Unrest", "Points of unrest a minute; below 0, it calms.", bounds=(-100, 100), default=0.0
    )
    sells: float = stat("Sells", "Spare food sold in a minute.", bounds=AMOUNT, default=0.0)
    price: float = stat("Price", "The gold that one food fetches.", bounds=(0, 100), default=0.0)
    powder: float = stat(
        "Powder", "Coal for one round, for each man or gun.", bounds=(0, 100), default=0.0
    )
    refuge: bool = stat("Refuge", "Runners re-form there.", default=False)
    provenance: str = stat("Where from", "Where the row’s figures come from.", default="")

    @property
    def cost(self) -> Goods:
        return {good: amount for good in GOODS if (amount := getattr(self, good))}


Table = Mapping[str, Row]


def lineage(table: Table, slug: str) -> list[str]:
    """A row, and each that it improves on."""
    found = [slug]
    while (row := table[found[-1]]).kind == "improvement":
        if row.at not in table or row.at in found:
            break
        found.append(row.at)
    return found


def improvement_of(table: Table, slug: str) -> Row | None:
    return next((r for r in table.values() if r.kind == "improvement" and r.at == slug), None)


def recruits_at(table: Table, slug: str) -> list[Row]:
    places = lineage(table, slug)
    return [row for row in table.values() if row.kind == "recruit" and row.at in places]


def check_table(table: Table) -> Iterator[Problem]:
    places = [slug for slug, row in table.items() if row.kind != "recruit" and slug != HAMLET]
    for slug, row in table.items():
        if (row.kind == "given") != (slug in (VILLAGE, HAMLET)):
            yield Problem(f"{slug}.kind", "The village and the hamlet are given, and nothing else.")
        if row.kind == "building" and row.site == "none":
            yield Problem(f"{slug}.site", "A building needs a site.")
        if row.kind not in ("improvement", "recruit"):
            continue
        if row.at not in places:
            yield Problem(f"{slug}.at", unknown("building", row.at, places))
        elif row.kind == "improvement" and (first := improvement_of(table, row.at)) is not row:
            yield Problem(f"{slug}.at", f"{first and first.name} improves that already.")
        elif row.kind == "improvement" and table[lineage(table, slug)[-1]].kind == "improvement":
            yield Problem(f"{slug}.at", "These improvements lead back to no building.")


def check_with_units(
    table: Table, retired: Collection[str], units: Collection[str]
) -> Iterator[Problem]:
    for slug, row in table.items():
        if slug in (VILLAGE, HAMLET) and slug in retired:
            yield Problem(f"{slug}.retired", f"Every war needs the {slug}: it cannot be retired.")
        if row.kind == "recruit" and slug not in units:
            reason = unknown("musket unit", slug, units)
            yield Problem(f"{slug}.kind", f"A recruit has the slug of its unit. {reason}")


BUILDINGS = Catalogue(
    slug="conquest",
    name="Conquest",
    icon="flag",
    folder=Path(__file__).parent,
    stock_file="buildings.csv",
    unit=Row,
    group=lambda row: row.kind.capitalize(),
    check_table=check_table,
    check_with_units=check_with_units,
    terms=Terms(
        row="row",
        subject="building",
        retiring="New wars lack a retired row, and whatever needs it. Wars already begun keep it.",
    ),
)

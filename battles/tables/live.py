"""A game's unit table as it stands in the database."""

from typing import NamedTuple

from battles import models
from battles.engine.game import Game
from battles.engine.options import Unit
from battles.games import all_games


class Table(NamedTuple):
    units: dict[str, Unit]  # retired ones too: the stock order, then added units by slug
    retired: frozenset[str]


def live_table(game: Game) -> Table:
    rows = {row.slug: row for row in models.Unit.objects.filter(system=game.slug)}
    order = [*game.stock_units, *sorted(rows.keys() - game.stock_units.keys())]
    units = {
        slug: game.unit.model_validate({**rows[slug].stats, "slug": slug, "name": rows[slug].name})
        for slug in order
        if slug in rows
    }
    return Table(units, frozenset(slug for slug, row in rows.items() if row.retired))


def add_missing_stock_units() -> None:
    for game in all_games():
        present = set(models.Unit.objects.filter(system=game.slug).values_list("slug", flat=True))
        for slug, unit in game.stock_units.items():
            if slug not in present:
                stats = unit.model_dump(mode="json", exclude={"slug", "name"})
                models.Unit.objects.create(system=game.slug, slug=slug, name=unit.name, stats=stats)

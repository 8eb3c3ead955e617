"""Every table that the admin edits: each game's units, and Conquest's buildings."""

from battles.engine.catalogue import Catalogue
from battles.games import all_games
from battles.games.musket.conquest.economy.table import BUILDINGS


def all_catalogues() -> list[Catalogue]:
    return [*all_games(), BUILDINGS]


def catalogue_named(slug: str) -> Catalogue:
    return {catalogue.slug: catalogue for catalogue in all_catalogues()}[slug]

"""What an invitation offers, in a battle and in a war, and taking it up."""

from dataclasses import replace
from typing import NamedTuple

from battles.command import storing
from battles.conquest import saving
from battles.conquest.report import country_of
from battles.engine.battle import SIDES
from battles.engine.description import describe_army
from battles.models import CommandedFight, SavedWar


class Offer(NamedTuple):
    noun: str
    side: str  # that the guest will have
    terms: str
    colours: tuple[str, ...] = ()  # by side, where they are chosen


def is_open(row: CommandedFight | SavedWar) -> bool:
    if row.accepted or not row.owner:
        return False
    if isinstance(row, SavedWar):
        return not row.ending
    return not (row.result_id or storing.is_outdated(row))


def offer_of(row: CommandedFight | SavedWar) -> Offer:
    if isinstance(row, SavedWar):
        options = saving.options_of(row)
        terms = f"{country_of(options)}. You both start with the same village and stores."
        side = f"the east, in {options.enemy_colour}"
        return Offer("war", side, terms, (options.colour, options.enemy_colour))
    battle, seat = storing.battle_of(row), 1 - row.host_seat
    army = battle.sides[seat]
    # Its commander only stands by, and coordinates say nothing to one who has not seen the map.
    stacks = tuple(replace(stack, placed=False) for stack in army.stacks)
    troops = replace(army, stacks=stacks, options=type(army.options)())
    return Offer("battle", f"the {SIDES[seat]}", describe_army(battle.game, troops))


def accept(row: CommandedFight | SavedWar, owner: str) -> bool:
    """False if somebody else was first. It refuses a guest who has no room for another game."""
    if isinstance(row, SavedWar):
        saving.check_room(owner)
        return row.accept(owner)
    return storing.accept(row, owner)

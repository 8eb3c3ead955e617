"""Reads whom a player chose to fight."""

from battles.base.problems import Problem, Refusal
from battles.engine.command import Command, Opponent

FRIEND = "friend"  # in a form, in place of a commander's slug


def chosen_opponent(command: Command, slug: object) -> Opponent | None:
    """A commander, or None for a friend."""
    opponent = next((each for each in command.opponents if each.slug == slug), None)
    if not opponent and slug != FRIEND:
        raise Refusal(Problem("", "Choose a side and an opponent."))
    return opponent

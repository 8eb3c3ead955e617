"""Battles of a chosen size, made from each game's gallery."""

import copy

from battles.engine.battle import SIDES

# Units a side. In these two games a unit is a whole body of men, and a side has at most 16.
USUAL_ARMY = {"medieval": 4, "musket": 4}
USUAL_ELSEWHERE = 12


def usual_army(game):
    return USUAL_ARMY.get(game.slug, USUAL_ELSEWHERE)


def headcount(battle):
    return sum(stack.get("count", 1) for side in SIDES for stack in battle[side]["stacks"])


def resized(game, units, example=None):
    """An example, by default the largest without a map, with so many units a side."""
    unmapped = (each["battle"] for each in game.examples if "map" not in each["battle"])
    battle = copy.deepcopy(example or max(unmapped, key=headcount))
    for side in SIDES:
        stacks = battle[side]["stacks"] = battle[side]["stacks"][:units]
        for index, stack in enumerate(stacks):
            stack["count"] = len(range(index, units, len(stacks)))
    return battle


def edited(game, dice):
    """Any example, at up to the usual size. Its name makes it new to the server."""
    example = dice.choice(game.examples)["battle"]
    battle = resized(game, dice.randint(1, usual_army(game)), example)
    battle["attacker"]["name"] = str(dice.random())
    return battle

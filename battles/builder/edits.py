"""Edits that change the form's shape. Each alters a document and names the field to focus."""

from battles.builder.fields import PREFIXES
from battles.engine.battle import SIDES
from battles.engine.document import Document
from battles.engine.game import Game


def apply_edit(game: Game, document: Document, edit: str, offered: list[str]) -> str:
    """`edit` is a button's value, such as `remove attacker 2`. A senseless one does nothing."""
    match edit.split():
        case ["swap"]:
            document["attacker"], document["defender"] = document["defender"], document["attacker"]
            return "swap"
        case ["add", side] if side in SIDES and offered:
            stacks = document[side]["stacks"]
            if len(stacks) < game.max_units:
                unit = _next_unit(game, side, stacks, offered)
                stacks.append({"unit": unit, "count": 1, "options": {}, "stats": {}})
            return f"{PREFIXES[side]}.{len(stacks) - 1}.unit"
        case [verb, side, place] if side in SIDES:
            stacks = document[side]["stacks"]
            if place in map(str, range(len(stacks))):
                return f"{PREFIXES[side]}.{_rearrange(stacks, verb, int(place))}"
    return ""


def _rearrange(stacks: list[Document], verb: str, index: int) -> str:
    if verb == "remove":
        del stacks[index]
        return "add"
    last = len(stacks) - 1
    to = min(last, max(0, index + {"up": -1, "down": 1}.get(verb, 0)))
    stacks.insert(to, stacks.pop(index))
    return f"{to}.{'down' if to == 0 else 'up' if to == last else verb}"


def _next_unit(game: Game, side: str, stacks: list[Document], offered: list[str]) -> str:
    """More of the same is always legal; an empty side starts as the first example does."""
    likely = [*reversed(stacks), *game.examples[0]["battle"][side]["stacks"]]
    return next((stack["unit"] for stack in likely if stack["unit"] in offered), offered[0])


def drop_outgrown_names(game: Game, document: Document) -> dict[str, str]:
    """An example's title and army names go once its units do. Returns them by field."""

    def units(army: Document) -> frozenset[str]:
        return frozenset(stack["unit"] for stack in army["stacks"])

    dropped = {}
    examples = [(e["battle"].get("title", e["title"]), e["battle"]) for e in game.examples]
    named = [{units(battle[s]) for s in SIDES} for t, battle in examples if t == document["title"]]
    if named and {units(document[side]) for side in SIDES} not in named:
        dropped["title"], document["title"] = document["title"], ""
    armies = [battle[side] for _, battle in examples for side in SIDES]
    for side in SIDES:
        army = document[side]
        namesakes = [units(other) for other in armies if other.get("name") == army["name"]]
        if namesakes and not any(units(army) & other for other in namesakes):
            dropped[f"{PREFIXES[side]}.name"], army["name"] = army["name"], ""
    return dropped

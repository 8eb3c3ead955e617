"""The editor's controls, made from the declarations of the game whose units it places."""

from typing import Any

from battles.builder.controls import Group, option_group
from battles.engine.battle import SIDES, AnyBattle, Place
from battles.engine.game import Game
from battles.engine.options import Options, declared
from battles.maps import model
from battles.tables.current import Table

COUNTRIES = {"low-countries": "Low Countries", "eastern-seaboard": "Eastern Seaboard"}
LIMITS = {
    "lines": model.MAX_LINES,
    "points": model.MAX_LINE_POINTS,
    "crossings": model.MAX_CROSSINGS,
    "villages": model.MAX_VILLAGES,
}
_OPTION_FACTS = ("kind", "default", "optional", "least", "most")
# By heading: each tool's name, which is also its icon's, its label and its hint.
_BY_POINTS = "Click each point. Double-click or press Enter to finish."
TOOLS = {
    "Armies": [
        (
            "select",
            "Select",
            "Click to select, and drag to move or reshape. Drag open ground to pan.",
        ),
        ("unit", "Unit", "Click to place a unit, or drag to aim it."),
    ],
    "Ground": [
        ("raise", "Raise", "Drag or hold to raise the ground. Steep ground becomes a cliff."),
        ("lower", "Lower", "Drag or hold to lower the ground."),
        ("level", "Level", "Drag to level the ground to the height where you began."),
        ("smooth", "Smooth", "Drag to soften slopes and wear down cliffs."),
    ],
    "Water": [
        ("river", "River", f"{_BY_POINTS} Run it off the edge."),
        ("pond", "Pond", "Drag to dig a pond. Clear fills it in."),
        ("bridge", "Bridge", "Click on a river."),
        ("ford", "Ford", "Click on a river."),
    ],
    "Field": [
        ("road", "Road", _BY_POINTS),
        ("lane", "Lane", f"A sunken lane. {_BY_POINTS}"),
        ("hedge", "Hedge", _BY_POINTS),
        ("wall", "Wall", _BY_POINTS),
        ("fence", "Fence", _BY_POINTS),
        ("village", "Village", "Click to set down a village, and then name it."),
        ("woods", "Woods", "Drag to plant trees."),
        ("clear", "Clear", "Drag to clear woods and fill in ponds."),
    ],
}


def option_groups(game: Game) -> dict[str, Group]:
    """The page fills in their values. "unit" is the selected one and "new" the next placed."""

    def group(prefix: str, options: type[Options]) -> Group:
        return option_group(prefix, declared(options), {}, None, {})

    return {
        "unit": group("unit", game.stack_options),
        "new": group("new", game.stack_options),
        "field": group("field", game.field_options),
        **{side: group(side, game.side_options) for side in SIDES},
    }


def game_setting(game: Game, table: Table) -> dict[str, Any]:
    levels = {"stack": game.stack_options, "side": game.side_options, "field": game.field_options}
    return {
        "slug": game.slug,
        "maxUnits": game.max_units,
        "units": {
            slug: {
                "name": unit.name,
                "glyph": game.glyph(unit),
                "group": "" if slug in table.retired else game.group(unit),
                "row": unit.model_dump(mode="json"),  # from which the game draws it in 3-D
            }
            for slug, unit in table.units.items()
        },
        "options": {
            level: {
                name: {fact: getattr(option, fact) for fact in _OPTION_FACTS}
                for name, option in declared(options).items()
            }
            for level, options in levels.items()
        },
    }


def idle_options(battle: AnyBattle) -> dict[str, list[str]]:
    """The options that do not apply, under "field", a side's name or a stack's path."""
    game = battle.game
    places = {"field": (game.field_options, Place(battle))}
    for number, side in enumerate(battle.sides):
        places[SIDES[number]] = game.side_options, Place(battle, number)
        places |= {s.path: (game.stack_options, Place(battle, number, s)) for s in side.stacks}
    return {
        path: [n for n, o in declared(options).items() if o.applies and not o.applies(place)]
        for path, (options, place) in places.items()
    }

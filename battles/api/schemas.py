"""The API's shapes, for OpenAPI."""

from typing import Any, Literal

from ninja import Schema
from pydantic import ConfigDict, Field

from battles.api.chain_schemas import Course, chain_schema
from battles.api.map_schemas import MAP, PLACE, READINGS, closed
from battles.engine.battle import SIDES
from battles.engine.carried_units import MAX_CARRIED
from battles.engine.document import FORMAT, MAX_BUDGET, MAX_NAME
from battles.engine.game import Game
from battles.engine.linked_tables import key_of, links_of
from battles.games import all_games


class Error(Schema):
    path: str = Field(examples=["attacker.stacks.0.count"])
    message: str


class Errors(Schema):
    errors: list[Error]


REFUSALS = frozenset({400, 404, 413, 422, 429})


class Chances(Schema):
    attacker: float
    defender: float
    draw: float


class Losses(Schema):
    """Also `cost`, the mean price lost in each currency, and the game's own tallies."""

    model_config = ConfigDict(extra="allow")
    mean: float
    distribution: list[float] = Field(description="Entry k is the chance of losing exactly k.")


class Remains(Schema):
    """A side's means, given the outcome. Also `cost` and the game's own tallies."""

    model_config = ConfigDict(extra="allow")
    left: list[float] = Field(description="Of each stack, in the units or men that losses count.")
    lost: float


class Odds(Schema):
    method: Literal["exact", "sampled"]
    trials: int | None
    margin: float = Field(description="The widest 95% Wilson half-width of the three outcomes.")
    outcome: Chances
    losses: dict[Literal["attacker", "defender"], Losses]
    rounds: float = Field(description="The mean length of the fight, in the game's own rounds.")
    opening: dict[str, Any] = Field(description="The first exchange. Its keys depend on the game.")
    after: dict[Literal["attacker", "defender", "draw"], dict[str, Remains]] | None = Field(
        None, description="By outcome, if it came, then by side. Older stored battles have none."
    )
    course: Course | None = Field(None, description="Only for a battle in waves or turns.")


class FightStep(Schema):
    round: int
    label: str
    text: str
    detail: str


class Commanded(Schema):
    side: Literal["attacker", "defender", "both"]
    orders: list[dict[str, Any]] = Field(
        description="Each has its `tick` and its `kind`, and with `both` its `side`."
    )


class Fork(Schema):
    step: int = Field(description="The last step that it shares with the fight that it left.")
    tick: int
    seed: int
    command: Commanded | None = Field(None, description="Only if a player took command here.")


class Branch(Schema):
    parent: str = Field(description="The id of the battle that it left, which may be deleted.")
    step: int
    odds: dict[str, Any] = Field(description="At that step, without `opening`.")


class FoughtWave(Schema):
    step: int = Field(description="The first of its steps.")
    winner: Literal["attacker", "defender", "draw"]
    losses: dict[Literal["attacker", "defender"], int]


class Fight(Schema):
    winner: Literal["attacker", "defender", "draw"]
    losses: dict[Literal["attacker", "defender"], int]
    seed: int
    steps: list[FightStep]
    command: Commanded | None = Field(None, description="Only if a player commanded a side.")
    forks: list[Fork] | None = Field(None, description="Only in a branch: its changes of dice.")
    survivors: dict[Literal["attacker", "defender"], dict[str, Any]] | None = Field(
        None, description="Each is a side for a new battle. Older stored battles have none."
    )
    waves: list[FoughtWave] | None = Field(
        None, description="Only in a chain: the battle itself, and each wave that was reached."
    )


class Link(Schema):
    id: str
    url: str


class StoredBattle(Schema):
    battle: dict[str, Any]
    odds: Odds
    fight: Fight
    rules_version: int
    units: dict[str, Any] = Field(
        description="The rows that it was fought with, by slug or a key such as `projectiles/dart`."
    )
    branch: Branch | None = Field(None, description="Only in a branch.")


class System(Schema):
    slug: str
    name: str
    max_units: int
    rules_version: int


class SystemDetail(System):
    units: list[dict[str, Any]]
    tables: dict[str, list[dict[str, Any]]] = Field(
        description="The other tables whose rows its units name, such as `projectiles`."
    )
    mod: dict[str, str] | None = Field(description="The `id` and `name` of the mod asked for.")
    options: dict[str, Any] = Field(description="JSON Schema for `stack`, `side` and `field`.")
    battle: dict[str, Any] = Field(description="JSON Schema for a whole battle.")


class Example(Schema):
    slug: str
    title: str
    blurb: str
    battle: dict[str, Any]


def battle_schema(game: Game) -> dict[str, Any]:
    name = {"type": "string", "maxLength": MAX_NAME}
    columns = game.unit.model_json_schema()["properties"]
    linked = {
        f"^{key_of(table, '')}": closed([], **table.unit.model_json_schema()["properties"])
        for table in links_of(game).values()
    }
    stack = closed(
        ["unit"],
        unit={"type": "string", "examples": [next(iter(game.stock_units))]},
        count={"type": "integer", "minimum": 1, "maximum": game.max_units, "default": 1},
        options=game.stack_options.model_json_schema(),
        stats=closed([], **{stat: columns[stat] for stat in game.custom_stats}),
        **({"place": PLACE} if game.ground else {}),
    )
    side = closed(
        [],
        name=name,
        budget={
            "type": ["integer", "null"],
            "minimum": 1,
            "maximum": MAX_BUDGET,
            "description": "What the side has to spend. It never changes the odds.",
        },
        stacks={"type": "array", "maxItems": game.max_units, "items": stack},
        options=game.side_options.model_json_schema(),
        **({"empire": game.empire_options.model_json_schema()} if game.empire_options else {}),
    )
    on_a_map = {"map": MAP, "readings": READINGS, "swapped_ends": {"type": "boolean"}}
    return {"title": game.name} | closed(
        ["system", *SIDES],
        format={"const": FORMAT},
        system={"const": game.slug},
        title=name,
        **dict.fromkeys(SIDES, side),
        field=game.field_options.model_json_schema(),
        chain=chain_schema(),
        mod={"type": ["string", "null"], "description": "The id of a mod, whose table is used."},
        mod_name={"type": "string", "description": "Written beside `mod`. It changes no odds."},
        units={
            "type": "object",
            "description": "By slug, columns that replace the unit table’s for this battle.",
            "maxProperties": MAX_CARRIED,
            "additionalProperties": closed([], **columns),
            **({"patternProperties": linked} if linked else {}),
        },
        rules_version={"type": "integer", "description": "Of the rules that wrote the file."},
        **(on_a_map if game.ground else {}),
    )


def shared_schemas() -> dict[str, Any]:
    """Written once: with a copy in each route, the reference takes ten seconds to open."""
    return {"Battle": {"oneOf": [battle_schema(game) for game in all_games()]}}


def battle_body() -> dict[str, Any]:
    """The routes read the body themselves, so that they can word its problems."""
    content = {
        "schema": {"$ref": "#/components/schemas/Battle"},
        "examples": {game.name: {"value": game.examples[0]["battle"]} for game in all_games()},
    }
    return {"requestBody": {"required": True, "content": {"application/json": content}}}

"""What an import takes from a fight's file. Its odds, words and steps are never believed."""

from contextlib import suppress
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field

from battles.base.json_input import Model, parsed_file
from battles.base.problems import Problem, Refusal
from battles.base.words import clean_name
from battles.engine.battle import AnyBattle
from battles.engine.carried_units import rows_used
from battles.engine.document import MAX_NAME
from battles.engine.drivers.branch import MAX_FORKS
from battles.engine.drivers.calculator import MAX_SEED
from battles.engine.drivers.commanded import MAX_ORDERS
from battles.engine.game import Game
from battles.models.saved import RECORD_FORMAT
from battles.tables.battles import current_battle, find_game
from battles.tables.current import current_rows

Seed = Annotated[int, Field(ge=0, le=MAX_SEED)]
Count = Annotated[int, Field(ge=0, lt=2**31)]


class Order(BaseModel, strict=True, extra="allow"):
    tick: Count
    kind: str


# From two sides, each of which may give one more to end its part.
Orders = Annotated[list[Order], Field(max_length=2 * (MAX_ORDERS + 1))]


class Command(BaseModel, strict=True):
    side: Literal["attacker", "defender", "both"]
    orders: Orders


class Fork(BaseModel, strict=True):
    step: Count
    tick: Count
    seed: Seed
    command: Command | None = None


class Course(BaseModel, strict=True):
    """With the set-up, it decides the whole fight."""

    seed: Seed
    command: Command | None = None
    forks: list[Fork] = Field([], max_length=MAX_FORKS)

    @property
    def commanded(self) -> bool:
        return bool(self.command) or any(fork.command for fork in self.forks)


class SetUp(BaseModel, strict=True):
    format: int = RECORD_FORMAT
    name: str = ""
    battle: dict[str, Any]
    units: dict[str, Any] = {}
    rules_version: int | None = None

    @property
    def game(self) -> Game:
        return find_game(self.battle.get("system"))

    @property
    def on_todays_rules(self) -> bool:
        return self.rules_version == self.game.rules_version

    @property
    def clean_name(self) -> str:
        return clean_name(self.name)[:MAX_NAME]

    def read(self) -> AnyBattle:
        """On the figures that it was fought with or, under other rules, with every correction."""
        under_a_mod = "mod_name" in self.battle  # whose figures no correction reaches
        corrected = () if self.on_todays_rules or under_a_mod else current_rows(self.game)
        own = {slug: row for slug, row in self.units.items() if slug not in corrected}
        document = self.game.with_corrected_defaults(self.battle, self.rules_version or 1)
        with suppress(LookupError, TypeError):  # reading it will say what is wrong
            if rows := rows_used(self.game, document, own):
                document = document | {"units": rows, "rules_version": self.rules_version or 1}
        return current_battle(document)


class FightFile(SetUp):
    fight: Course


class TakenOver(BaseModel, strict=True):
    fight: Course
    step: Count


class OrdersFile(SetUp):
    """A commanded battle that is under way."""

    side: Literal[0, 1]
    opponent: str
    tick: Count
    orders: Orders
    taken_over: TakenOver | None = None


def is_fight(given: Any) -> bool:
    """A whole record. The API's answer for a battle has no format, and opens as a set-up."""
    return isinstance(given, dict) and given.keys() >= {"format", "battle", "fight"}


def is_orders(given: Any) -> bool:
    return isinstance(given, dict) and given.keys() >= {"side", "orders"}


def is_job(given: Any) -> bool:
    return isinstance(given, dict) and given.keys() >= {"kind", "status", "payload"}


def parsed(model: type[Model], given: dict[str, Any]) -> Model:
    if model is OrdersFile and "battle" not in given:
        message = "It holds orders, but not their set-up. Choose it together with its .battle.json."
        raise Refusal(Problem("", message))
    return parsed_file(model, given, RECORD_FORMAT)

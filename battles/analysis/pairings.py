"""The battle of each pair of units, under one set of options."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from battles.engine.battle import ATTACKER, DEFENDER, SIDES, AnyBattle, Side
from battles.engine.document import Document, read_battle, read_side
from battles.engine.game import Game
from battles.engine.options import Unit

COST_TOLERANCE = 0.1  # of the dearer side's cost


@dataclass
class Pairings:
    game: Game
    units: Mapping[str, Unit]
    template: Document  # a battle of one stack a side, whose units and counts are replaced
    rows: Sequence[str]
    columns: Sequence[str]
    count: int = 1
    equal_cost: bool = False

    def __post_init__(self) -> None:
        self._base = read_battle(self.template, self.game, self.units)[0]
        self._sides: dict[tuple[int, str], Side[Any, Any, Any] | None] = {}

    def __len__(self) -> int:
        return len(self.rows) * len(self.columns)

    def battle(self, attacker: str, defender: str) -> AnyBattle | None:
        """None if the game refuses the pair, or no numbers make their costs equal."""
        first, second = self._side(ATTACKER, attacker), self._side(DEFENDER, defender)
        if not (first and second):
            return None
        if self.equal_cost:
            assert self.game.price
            prices = self.game.price.of(first.stacks[0]), self.game.price.of(second.stacks[0])
            if not (counts := equal_counts(*prices, self.count, self.game.max_units)):
                return None
            first, second = _counted(first, counts[0]), _counted(second, counts[1])
        battle = replace(self._base, sides=(first, second))
        return None if any(self.game.check(battle)) else battle

    def spread(self, most: int) -> Iterator[AnyBattle]:
        """The battles of up to `most` pairs from all over the table."""
        stride = max(1, round(len(self) * 0.618))
        while math.gcd(stride, len(self)) > 1:
            stride += 1
        for turn in range(min(most, len(self))):
            row, column = divmod(turn * stride % len(self), len(self.columns))
            if battle := self.battle(self.rows[row], self.columns[column]):
                yield battle

    def _side(self, number: int, slug: str) -> Side[Any, Any, Any] | None:
        if (number, slug) not in self._sides:
            given = self.template[SIDES[number]]
            stack = given["stacks"][0] | {"unit": slug, "count": self.count}
            side, problems = read_side(
                given | {"stacks": [stack]}, self.game, self.units, SIDES[number]
            )
            self._sides[number, slug] = None if problems else side
        return self._sides[number, slug]


def equal_counts(
    first: float | None, second: float | None, least: int, most: int
) -> tuple[int, int] | None:
    """The fewest of each, from `least` to `most`, whose costs are within the tolerance."""
    if not (first and second):
        return None
    dear, cheap = max(first, second), min(first, second)
    for few in range(least, most + 1):
        many = min(most, math.floor(few * dear / cheap + 0.5))
        if abs(few * dear - many * cheap) <= COST_TOLERANCE * max(few * dear, many * cheap):
            return (few, many) if first >= second else (many, few)
    return None


def plain_template(game: Game) -> Document:
    """With every option at its default."""
    unit = next(iter(game.stock_units))
    return {"system": game.slug, **{side: {"stacks": [{"unit": unit}]} for side in SIDES}}


def _counted(side: Side[Any, Any, Any], count: int) -> Side[Any, Any, Any]:
    return replace(side, stacks=(replace(side.stacks[0], count=count),))

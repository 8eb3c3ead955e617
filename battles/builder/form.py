"""The whole form for one document, however faulty that is."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from django.utils.functional import cached_property

from battles.builder.address import address_of, query_of
from battles.builder.controls import Control, Fold, Group, option_group
from battles.builder.fields import PREFIXES, field_at, text_of
from battles.engine.battle import SIDES, Place
from battles.engine.document import Document, read_battle
from battles.engine.game import Game
from battles.engine.options import declared
from battles.engine.report import Card
from battles.engine.validation import to_text
from battles.engine.words import counted
from battles.tables.live import live_table


@dataclass(frozen=True)
class StackRow:
    name: str  # a.0
    index: int
    unit: str
    count: str
    glyph: str
    card: Card
    options: Group
    error: str  # of the stack as a whole
    unit_error: str
    count_error: str


@dataclass(frozen=True)
class SideColumn:
    side: str
    name: str  # a or d
    title: str
    size: str
    stacks: list[StackRow]
    options: Group
    error: str
    title_error: str


class BuilderForm:
    def __init__(self, game: Game, document: Document) -> None:
        self.game, self.document = game, document
        self.table = live_table(game)
        self.battle, self.problems = read_battle(document, game, self.table.units)

    @cached_property
    def errors(self) -> dict[str, str]:
        """By field."""
        return {field_at(problem.path): problem.message for problem in reversed(self.problems)}

    @cached_property
    def address(self) -> str:
        return address_of(self.game, self.document)

    @property
    def query(self) -> str:
        return query_of(self.game, self.document)

    @cached_property
    def offered(self) -> list[Any]:
        units, retired = self.table.units, self.table.retired
        return [
            unit for unit in units.values() if unit.slug not in retired and self.game.group(unit)
        ]

    @cached_property
    def field(self) -> Group:
        options = declared(self.game.field_options)
        return option_group("f", options, self.document["field"], Place(self.battle), self.errors)

    @cached_property
    def sides(self) -> list[SideColumn]:
        return [self._side(number) for number in range(len(SIDES))]

    def groups(self) -> Iterator[Group]:
        yield self.field
        for column in self.sides:
            yield column.options
            yield from (row.options for row in column.stacks)

    def _side(self, number: int) -> SideColumn:
        side, army = SIDES[number], self.battle.sides[number]
        prefix, given = PREFIXES[side], self.document[side]
        sound = {stack.path: Place(self.battle, number, stack) for stack in army.stacks}
        options, place = declared(self.game.side_options), Place(self.battle, number)
        return SideColumn(
            side,
            prefix,
            title=given["name"],
            size=counted(army.count, "unit"),
            stacks=[
                self._stack(f"{prefix}.{index}", index, stack, sound.get(f"{side}.stacks.{index}"))
                for index, stack in enumerate(given["stacks"])
            ],
            options=option_group(prefix, options, given["options"], place, self.errors),
            error=self.errors.get(prefix, ""),
            title_error=self.errors.get(f"{prefix}.name", ""),
        )

    def _stack(self, name: str, index: int, given: Document, place: Place | None) -> StackRow:
        declarations = declared(self.game.stack_options)
        options = option_group(name, declarations, given["options"], place, self.errors)
        options.folds.append(Fold(f"{name}.fold-custom", "Stats", self._stats(name, given)))
        return StackRow(
            name,
            index,
            unit=given["unit"],
            count=text_of(given["count"]),
            glyph=self.game.glyph(place.unit) if place else "",
            card=self.game.card(place) if place else Card(""),
            options=options,
            error=self.errors.get(name, ""),
            unit_error=self.errors.get(f"{name}.unit", ""),
            count_error=self.errors.get(f"{name}.count", ""),
        )

    def _stats(self, stack: str, given: Document) -> list[Control]:
        unit = self.table.units.get(given["unit"])
        return [
            Control(
                name := f"{stack}.stats.{key}",
                column,
                given["stats"].get(key),
                default=None,
                error=self.errors.get(name, ""),
                table_value=to_text(column, getattr(unit, key)) if unit else "",
            )
            for key, column in self.game.custom_stats.items()
        ]

    def state(self) -> dict[str, Any]:
        """What an edit can change of the form. The page applies it, and never replaces an input."""
        folds = [fold for group in self.groups() for fold in group.folds]
        controls = [control for group in self.groups() for control in group.controls]
        rows = [row for column in self.sides for row in column.stacks]
        parts: list[Control | Fold] = [*controls, *folds]
        return {
            "address": self.address,
            "errors": self.errors,
            "hidden": [p.id if isinstance(p, Fold) else p.name for p in parts if not p.shown],
            "changed": [control.name for control in controls if control.changed],
            "placeholders": {c.name: c.table_value for c in controls if c.table_value is not None},
            "texts": {
                **{f"{fold.id}.hint": fold.hint for fold in folds},
                **{f"{column.name}.size": column.size for column in self.sides},
                **{f"{row.name}.caption": row.card.caption for row in rows},
            },
            "tokens": {row.name: {"glyph": row.glyph, "star": row.card.star} for row in rows},
        }

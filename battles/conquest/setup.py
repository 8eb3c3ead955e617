"""The form that sets up a war, made from the declarations of its options."""

from collections.abc import Mapping
from typing import Any

from battles.base.problems import Problem, Refusal
from battles.base.seeds import new_seed
from battles.builder.controls import Control
from battles.command.opponents import FRIEND
from battles.engine.options import declared
from battles.engine.validation import from_text
from battles.games.musket.conquest.public import WarOptions, read_options

OF_THE_COUNTRY = ("style", "size", "country", "season", "hamlets", "seed")
OF_THE_COMMANDER = ("difficulty", "pace")


class SetUp:
    def __init__(self, fields: Mapping[str, Any]) -> None:
        """An option that is left out has its default, but the seed is drawn afresh."""
        self.for_two = fields.get("opponent") == FRIEND
        self.given = {"seed": new_seed()} | {
            name: from_text(option, fields[name])
            for name, option in declared(WarOptions).items()
            if name in fields and (name != "seed" or fields[name].strip())
            if not (self.for_two and name in OF_THE_COMMANDER)
        }
        self.problems: list[Problem] = []
        try:
            self.options = read_options(self.given)
        except Refusal as refusal:
            self.problems += refusal.problems

    @property
    def controls(self) -> dict[str, Control]:
        errors = dict(self.problems)
        return {
            name: Control(
                name, option, self.given.get(name, option.default), option.default,
                error=errors.get(name, ""),
            )
            for name, option in declared(WarOptions).items()
        }  # fmt: skip

    @property
    def of_the_country(self) -> list[Control]:
        return [self.controls[name] for name in OF_THE_COUNTRY]

    @property
    def of_the_sides(self) -> list[Control]:
        return [each for name, each in self.controls.items() if name not in OF_THE_COUNTRY]

"""The builder's view of a map: where the sides stand, and what the game reads from there."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from battles.builder.controls import Control
from battles.builder.fields import field_at, text_of
from battles.engine.battle import SIDES, AnyBattle
from battles.engine.options import Kind


class ReadRow(NamedTuple):
    names: str  # the fields that it sets, parted by spaces
    title: str
    value: str
    reason: str
    overridden: bool


@dataclass(frozen=True)
class MapPanel:
    battle: AnyBattle
    controls: Mapping[str, Control]

    @property
    def reads(self) -> bool:
        """Otherwise the game is fought over the map itself, and every stack has its own place."""
        return bool(self.battle.game.ground and self.battle.game.ground.read)

    @property
    def rows(self) -> list[ReadRow]:
        """A reading that several stacks share is one row."""
        names: dict[tuple[str, str, str, bool], list[str]] = {}
        for reading in self.battle.readings:
            control = self.controls[field_at(reading.path)]
            if control.shown or reading.overridden:
                option, owner = control.declared, reading.path.partition(".")[0]
                title = f"{option.title} ({owner})" if owner in SIDES else option.title
                plain_flag = option.kind == Kind.FLAG and not option.labels
                value = ("No", "Yes")[reading.value] if plain_flag else option.label(reading.value)
                key = title, value, reading.reason, reading.overridden
                names.setdefault(key, []).append(control.name)
        return [ReadRow(" ".join(fields), *row) for row, fields in names.items()]

    def state(self) -> dict[str, Any]:
        game = self.battle.game
        return {
            "values": {
                field_at(reading.path): text_of(reading.value)
                for reading in self.battle.readings
                if not reading.overridden
            },
            "markers": [
                {
                    "field": field_at(f"{stack.path}.place"),
                    "side": name,
                    "name": f"The {name}" if self.reads else f"The {name}’s {stack.unit.name}",
                    "glyph": game.glyph(stack.unit),
                    **stack.place._asdict(),
                }
                for name, side in zip(SIDES, self.battle.sides, strict=True)
                for stack in ([side.leader] if self.reads else side.stacks)
                if stack and stack.place
            ],
        }

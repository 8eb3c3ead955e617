"""A battle's document as flat form fields, and back.

`a.0.count` is the count of the attacker's first stack, `a.0.veteran` one of its options and
`a.0.stats.attack` a custom stat; `d.human` is an option of the defender, and `f.terrain` of the
field. Text that means nothing is carried as it is, so that it can be shown beside its message.
"""

import re
from collections.abc import Mapping
from typing import Any

from battles.engine.battle import SIDES
from battles.engine.document import FORMAT, Document
from battles.engine.game import Game
from battles.engine.options import Declared, declared
from battles.engine.validation import from_text, number_from_text

PREFIXES = {"attacker": "a", "defender": "d", "field": "f"}
_STACK_FIELD = re.compile(r"([0-9]{1,4})\.(.+)")


def document_from(game: Game, fields: Mapping[str, str]) -> Document:
    grouped: dict[str, dict[str, str]] = {prefix: {} for prefix in PREFIXES.values()}
    for name, text in fields.items():
        prefix, dot, rest = name.partition(".")
        if dot and prefix in grouped:
            grouped[prefix][rest] = text
    return {
        "format": number_from_text(fields.get("v", str(FORMAT))),
        "system": game.slug,
        "title": fields.get("title", ""),
        **{side: _side_from(game, grouped[PREFIXES[side]]) for side in SIDES},
        "field": _values_from(declared(game.field_options), grouped["f"]),
    }


def _side_from(game: Game, fields: dict[str, str]) -> Document:
    stacks: dict[int, dict[str, str]] = {}
    options = {}
    for name, text in fields.items():
        if match := _STACK_FIELD.fullmatch(name):
            stacks.setdefault(int(match[1]), {})[match[2]] = text
        else:
            options[name] = text
    return {
        "name": options.pop("name", ""),
        "stacks": [_stack_from(game, stacks[n]) for n in sorted(stacks)[: game.max_units + 1]],
        "options": _values_from(declared(game.side_options), options),
    }


def _stack_from(game: Game, fields: dict[str, str]) -> Document:
    stats = {name: fields.pop(name) for name in list(fields) if name.startswith("stats.")}
    given = {name.removeprefix("stats."): text for name, text in stats.items() if text.strip()}
    return {
        "unit": fields.pop("unit", ""),
        "count": number_from_text(fields.pop("count", "1")),
        "options": _values_from(declared(game.stack_options), fields),
        "stats": _values_from(game.custom_stats, given),
    }


def _values_from(known: Mapping[str, Declared], fields: dict[str, str]) -> Document:
    return {
        name: from_text(known[name], text) if name in known else text
        for name, text in fields.items()
    }


def fields_from(game: Game, document: Document) -> dict[str, str]:
    """Only what differs from the defaults."""
    fields = {"v": text_of(document.get("format", FORMAT))}

    def add(name: str, value: Any, default: Any) -> None:
        if value != default:
            fields[name] = text_of(value)

    def add_options(prefix: str, known: Mapping[str, Declared], given: Any, side: int = 0) -> None:
        for name, value in (given or {}).items():
            add(f"{prefix}.{name}", value, known[name].default_for(side) if name in known else None)

    add("title", document.get("title", ""), "")
    for number, side in enumerate(SIDES):
        prefix, army = PREFIXES[side], document[side]
        add(f"{prefix}.name", army.get("name", ""), "")
        for index, stack in enumerate(army.get("stacks", [])):
            at = f"{prefix}.{index}"
            fields[f"{at}.unit"] = stack["unit"]
            add(f"{at}.count", stack.get("count", 1), 1)
            add_options(at, declared(game.stack_options), stack.get("options"), number)
            add_options(f"{at}.stats", {}, stack.get("stats"))
        add_options(prefix, declared(game.side_options), army.get("options"), number)
    add_options("f", declared(game.field_options), document.get("field"))
    return fields


def text_of(value: Any) -> str:
    if isinstance(value, bool):
        return str(int(value))
    if isinstance(value, list | tuple):
        return " ".join(value)
    return "" if value is None else str(value)


def field_at(path: str) -> str:
    """The field, or else the stack or side, that a problem's path points to."""
    first, *rest = path.split(".")
    return ".".join(
        [PREFIXES.get(first, first), *(p for p in rest if p not in ("stacks", "options"))]
    )

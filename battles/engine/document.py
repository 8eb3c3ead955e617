"""A battle as JSON: reading it, with every problem named, and writing it."""

from collections.abc import Collection, Mapping
from typing import Any

from battles.engine.battle import ATTACKER, DEFENDER, SIDES, AnyBattle, Battle, Side, Stack
from battles.engine.game import Game
from battles.engine.options import Unit, declared
from battles.engine.problems import Problem, Refusal, printable, unknown
from battles.engine.validation import Model, salvage
from battles.engine.words import clean_name

FORMAT = 1
MAX_NAME = 120
MAX_KEYS = 100  # in one object: more are not worth a message each
MAX_PROBLEMS = 50

Document = dict[str, Any]


def parse_battle(document: Any, game: Game, units: Mapping[str, Unit]) -> AnyBattle:
    battle, problems = read_battle(document, game, units)
    if problems:
        raise Refusal(*problems)
    return battle


def read_battle(
    document: Any, game: Game, units: Mapping[str, Unit]
) -> tuple[AnyBattle, list[Problem]]:
    """As much of the battle as is sound, and its problems. It can be fought if there are none."""
    reader = _Reader(game, units)
    battle = reader.battle(document)
    return battle, (reader.problems or list(game.check(battle)))[:MAX_PROBLEMS]


def read_side(
    document: Any, game: Game, units: Mapping[str, Unit], path: str
) -> tuple[Side[Any, Any, Any], list[Problem]]:
    reader = _Reader(game, units)
    return reader.side(document, path), reader.problems


def write_battle(battle: AnyBattle) -> Document:
    """With every default filled in, so that a later change of defaults cannot alter it."""
    return {
        "format": FORMAT,
        "system": battle.game.slug,
        **({"title": battle.title} if battle.title else {}),
        **{name: write_side(side) for name, side in zip(SIDES, battle.sides, strict=True)},
        "field": battle.field.model_dump(mode="json"),
    }


def write_side(side: Side[Any, Any, Any]) -> Document:
    return {
        **({"name": side.name} if side.name else {}),
        "stacks": [
            {
                "unit": stack.unit.slug,
                "count": stack.count,
                "options": stack.options.model_dump(mode="json"),
                **({"stats": dict(stack.stats)} if stack.stats else {}),
            }
            for stack in side.stacks
        ],
        "options": side.options.model_dump(mode="json"),
    }


class _Reader:
    def __init__(self, game: Game, units: Mapping[str, Unit]) -> None:
        self.game, self.units = game, units
        self.problems: list[Problem] = []

    def battle(self, given: Any) -> AnyBattle:
        given = self.keyed(given, "", ("format", "system", "title", *SIDES, "field"))
        version = given.get("format", FORMAT)
        if version != FORMAT or isinstance(version, bool):
            self.refuse("format", f"This Sandtable reads format {FORMAT}, and no other.")
        attacker, defender = (self.side(given.get(name), name) for name in SIDES)
        field = self.options(self.game.field_options, given.get("field"), "field")
        title = self.name(given.get("title"), "title")
        return Battle(self.game, self.units, (attacker, defender), field, title)

    def side(self, given: Any, path: str) -> Side[Any, Any, Any]:
        if given is None:
            self.refuse(path, f"The battle needs its {path}, with a list of stacks.")
        given = self.keyed(given, path, ("name", "stacks", "options"))
        listed, most = given.get("stacks", []), self.game.max_units
        if not isinstance(listed, list) or len(listed) > most:
            self.refuse(f"{path}.stacks", f"Stacks must be a list of at most {most}.")
            listed = []
        stacks = [self.stack(item, f"{path}.stacks.{index}") for index, item in enumerate(listed)]
        number = DEFENDER if path == SIDES[DEFENDER] else ATTACKER
        side = Side(
            tuple(stack for stack in stacks if stack),
            self.options(self.game.side_options, given.get("options"), f"{path}.options", number),
            self.name(given.get("name"), f"{path}.name"),
        )
        if side.count > most:
            message = f"A side holds at most {most} units, and this one has {side.count:,}."
            self.refuse(f"{path}.stacks", message)
        return side

    def stack(self, given: Any, path: str) -> Stack[Any, Any] | None:
        if len(self.problems) >= MAX_PROBLEMS:
            return None
        given = self.keyed(given, path, ("unit", "count", "options", "stats"))
        count = self.count(given.get("count", 1), f"{path}.count")
        options = self.options(self.game.stack_options, given.get("options"), f"{path}.options")
        slug = given.get("unit")
        if not isinstance(slug, str):
            self.refuse(f"{path}.unit", "A stack needs a unit, named by its slug.")
            return None
        if slug not in self.units:
            self.refuse(f"{path}.unit", unknown("unit", slug, self.units))
            return None
        unit, stats = self.customised(self.units[slug], given.get("stats"), f"{path}.stats")
        return Stack(unit, count, options, stats, path)

    def count(self, given: Any, path: str) -> int:
        most = self.game.max_units
        if type(given) in (int, float) and 1 <= given <= most and given == int(given):
            return int(given)
        self.refuse(path, f"Count must be a whole number from 1 to {most}.")
        return 1

    def customised(self, unit: Unit, given: Any, path: str) -> tuple[Unit, Document]:
        stats = self.keyed(given, path, self.game.custom_stats)
        if not stats:
            return unit, {}
        custom, problems = salvage(type(unit), stats, f"{path}.", unit.model_dump())
        self.problems += problems
        return custom, custom.model_dump(mode="json", include=set(stats))

    def options(self, model: type[Model], given: Any, path: str, side: int = ATTACKER) -> Model:
        known = declared(model)
        defaults = {name: declaration.default_for(side) for name, declaration in known.items()}
        options, problems = salvage(model, self.keyed(given, path, known), f"{path}.", defaults)
        self.problems += problems
        return options

    def name(self, given: Any, path: str) -> str:
        if given is None:
            return ""
        if isinstance(given, str) and len(given) <= MAX_NAME:
            return clean_name(given)
        self.refuse(path, f"A name must be text of at most {MAX_NAME} characters.")
        return ""

    def keyed(self, given: Any, path: str, known: Collection[str]) -> Document:
        """The known keys of an object that may be left out."""
        if given is None:
            return {}
        if not isinstance(given, dict):
            self.refuse(path, "This must be a JSON object, in braces.")
            return {}
        for key in list(given)[:MAX_KEYS]:
            if key not in known:
                self.refuse(f"{path}.{printable(key)}".lstrip("."), unknown("key", key, known))
        return {key: given[key] for key in known if key in given}

    def refuse(self, path: str, message: str) -> None:
        self.problems.append(Problem(path, message))

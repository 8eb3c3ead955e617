"""A figure is a dotted path into a battle's odds, such as `outcome.attacker`."""

import math
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

import numpy as np

from battles.engine.battle import OUTCOMES, SIDES, AnyBattle
from battles.engine.document import parse_battle
from battles.engine.game import Game
from battles.engine.summary import Z_95, Summary, wilson_half_width

USUAL_FIGURE = "outcome.attacker"
_IN_FULL = {
    "attacker": "attacker’s",
    "defender": "defender’s",
    "hp": "hit points",
    "armor": "armour",
    "bar": "health bar",
    "min": "(least)",
    "max": "(most)",
    "mean": "(mean)",
    "approx": "(approximate)",
    "ai": "computer’s",
}
_OUTCOME_TITLES = ("Attacker’s chance", "Defender’s chance", "Chance of a draw")


def is_opening(figure: str) -> bool:
    return figure.startswith("opening.")


def is_chance(figure: str) -> bool:
    return figure.startswith("outcome.") or figure.endswith("_chance") or ".distribution." in figure


def value_at(odds: Any, figure: str) -> Any:
    """None where the odds have no such figure."""
    for step in figure.split("."):
        if isinstance(odds, list):
            odds = odds[int(step)] if int(step) < len(odds) else 0.0  # more than can be lost
        elif isinstance(odds, Mapping):
            odds = odds.get(step)
    return odds


def margin_of(figure: str, value: Any, summary: Summary) -> float | None:
    """Half of its 95% interval. None for a sampled total, whose spread is not kept."""
    if summary.trials is None:
        return 0.0
    if is_chance(figure):
        return wilson_half_width(value, summary.trials)
    for side, name in enumerate(SIDES):
        if figure == f"losses.{name}.mean":
            shares = summary.losses[side]
            variance = float(shares @ (np.arange(len(shares)) - value) ** 2)
            return Z_95 * math.sqrt(variance / (summary.trials - 1))
    return None


def opening_keys(battle: AnyBattle) -> dict[str, Any]:
    game = battle.game
    if quick := game.matchups.opening_keys:
        return quick(battle)
    return game.opening(battle, game.prepare(battle)).keys


def result_figures(game: Game) -> dict[str, str]:
    """Those of the whole fight, with their titles."""
    titles = dict(zip((f"outcome.{name}" for name in OUTCOMES), _OUTCOME_TITLES, strict=True))
    for side in SIDES:
        whose = f"{side.capitalize()}’s"
        titles[f"losses.{side}.mean"] = f"{whose} mean losses"
        for tally in game.tallies:
            path = f"cost.{tally.key}" if tally.price else tally.key
            titles[f"losses.{side}.{path}"] = f"{whose} losses: {tally.title}"
    return titles | {"rounds": "Length of the fight"}


@cache
def opening_figures(game: Game) -> dict[str, str]:
    """Those that the game's gallery shows. An unusual battle may have more."""
    battles = (parse_battle(each["battle"], game, game.stock_units) for each in game.examples)
    found = {figure for battle in battles for figure in opening_paths(battle)}
    return {figure: title_of(game, figure) for figure in sorted(found)}


def opening_paths(battle: AnyBattle) -> Iterator[str]:
    return _paths(opening_keys(battle), "opening")


def title_of(game: Game, figure: str) -> str:
    words = figure.removeprefix("opening.").replace("_", " ").replace(".", " ")
    words = " ".join(_IN_FULL.get(word, word) for word in words.split())
    return result_figures(game).get(figure) or words.capitalize()


def _paths(keys: Mapping[str, Any], path: str) -> Iterator[str]:
    for key, value in keys.items():
        if isinstance(value, Mapping):
            yield from _paths(value, f"{path}.{key}")
        elif not isinstance(value, list | tuple):
            yield f"{path}.{key}"

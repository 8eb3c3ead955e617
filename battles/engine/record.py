"""Plays one fight and writes it down as JSON, with the attacker's chance along the way."""

from collections.abc import Iterator
from dataclasses import asdict
from functools import partial
from itertools import pairwise
from typing import Any

import numpy as np

from battles.engine.battle import ATTACKER, OUTCOMES, SIDES
from battles.engine.command import Script
from battles.engine.exact import EXACT_WORK
from battles.engine.odds import USUAL_TRIALS, Calculator
from battles.engine.play import Playing
from battles.engine.pool import run_all
from battles.engine.problems import Problem, Refusal
from battles.engine.sample import run_batch, trial_seed
from battles.engine.story import Piece, Step
from battles.engine.summary import Summary
from battles.engine.world import World

CHART_WORK = 500e6
CHART_TRIALS = (60, 2_000)  # for each charted step
FEWEST_CHARTED = 6

Fight = dict[str, Any]


def record_fight(
    calculator: Calculator, seed: int, odds: Summary | None = None, script: Script | None = None
) -> Fight:
    """The fight on `seed`. Given the battle's `odds`, its steps carry the attacker's chance."""
    playing = Playing(calculator.world, seed, script)
    steps: list[dict[str, Any]] = []
    worlds: dict[int, World] = {}
    shown: list[Piece] = []
    for index, step in enumerate(calculator.battle.game.narrate(calculator.battle, playing)):
        steps.append(_written(step, shown))
        shown = list(step.pieces)
        if odds and index and step.charted:
            if playing.finished:
                steps[index] |= {"chance": float(_winner(playing) == ATTACKER), "margin": 0.0}
            else:
                worlds[index] = playing.prospect()
    fight = {
        "seed": seed,
        "winner": OUTCOMES[_winner(playing)],
        "losses": dict(zip(SIDES, playing.world.record.score["lost"].tolist(), strict=True)),
        "steps": steps,
    }
    if script:
        fight["command"] = {"side": SIDES[script.side], "orders": list(script.orders)}
    if odds:
        for index, summary in [(0, odds), *_chances(calculator, worlds)]:
            steps[index] |= {"chance": float(summary.outcome[ATTACKER]), "margin": summary.margin}
        fight["turning_point"] = _turning_point(steps, _winner(playing))
    return fight


def choose_seed(calculator: Calculator, odds: Summary, *, upset: bool) -> int:
    """A seed that ends the likeliest way, or the next likeliest, with middling losses for it."""
    sampler = calculator.sampler
    endings = sampler.batch(odds.trials or min(USUAL_TRIALS, sampler.whole_batches(CHART_WORK)))[0]
    by_likelihood = np.argsort(-odds.outcome, kind="stable")
    for outcome in by_likelihood[1:] if upset else by_likelihood:
        if len(trials := np.flatnonzero(endings[:, 0] == outcome)):
            losses = endings[trials, 1:]
            distance = np.abs(losses - losses.mean(axis=0)).sum(axis=1)
            return trial_seed(sampler.seed, int(trials[distance.argmin()]))
    raise Refusal(Problem("", f"There was no upset in {len(endings):,} fights of this battle."))


def _winner(playing: Playing) -> int:
    return int(playing.world.record.score["winner"])


def _written(step: Step, shown: list[Piece]) -> dict[str, Any]:
    """A step keeps only what it changes of the pieces."""
    changes = {}
    for index, piece in enumerate(step.pieces):
        if index >= len(shown):
            changes[str(index)] = dict(vars(piece))
        elif piece != shown[index]:
            before = vars(shown[index])
            changes[str(index)] = {k: v for k, v in vars(piece).items() if v != before[k]}
    written = {key: value for key, value in vars(step).items() if key != "charted"}
    return written | {"pieces": changes, "clash": step.clash and asdict(step.clash)}


def _chances(calculator: Calculator, worlds: dict[int, World]) -> Iterator[tuple[int, Summary]]:
    """A heavy fight is charted at evenly spaced steps. One seed for all keeps the line steady."""
    if not worlds:
        return
    fewest, most = CHART_TRIALS
    # On average half of the fight is still to come.
    affordable = 2 * calculator.sampler.affordable(CHART_WORK)
    count = min(len(worlds), max(FEWEST_CHARTED, affordable // fewest))
    trials = min(most, max(4, affordable // count))
    exact_work = EXACT_WORK if calculator.exact else min(EXACT_WORK, CHART_WORK / count) / 8
    indices = list(worlds)
    chosen = [indices[(2 * n + 1) * len(indices) // (2 * count)] for n in range(count)]

    def chance_from(world: World) -> Summary:
        if summary := calculator.battle.game.solve(world, exact_work):
            return summary
        endings, sums = run_batch(world, calculator.sampler.seed + 1, 0, trials)
        return Summary.of(endings, None, sums)

    yield from zip(chosen, run_all([partial(chance_from, worlds[i]) for i in chosen]), strict=True)


def _turning_point(steps: list[dict[str, Any]], winner: int) -> int | None:
    """The step that moved the chance furthest the way that the fight went."""
    charted = [(index, step["chance"]) for index, step in enumerate(steps) if "chance" in step]
    direction = 1 if winner == ATTACKER else -1
    swings = {
        index: direction * (chance - before) for (_, before), (index, chance) in pairwise(charted)
    }
    return max((i for i in swings if swings[i] >= 0.02), key=swings.__getitem__, default=None)

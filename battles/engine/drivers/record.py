"""Plays one fight and writes it down as JSON, with the attacker's chance along the way."""

import json
from collections.abc import Iterator
from dataclasses import asdict, replace
from functools import partial
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from battles.base.problems import Problem, Refusal
from battles.engine.battle import ATTACKER, OUTCOMES, SIDES, AnyBattle
from battles.engine.command import BOTH, Script
from battles.engine.document import read_side
from battles.engine.drivers import whole
from battles.engine.drivers.calculator import USUAL_TRIALS, Calculator
from battles.engine.drivers.chained import resumed
from battles.engine.drivers.exact import EXACT_WORK
from battles.engine.drivers.play import Playing
from battles.engine.drivers.sample import Sampler, run_batch, trial_seed
from battles.engine.drivers.waves import Wave, waves_played
from battles.engine.gauging import fallen
from battles.engine.scheduler.budget import budget, spend
from battles.engine.scheduler.pool import give_way, run_all
from battles.engine.story import Piece, Step
from battles.engine.summary import Summary, wilson_half_width
from battles.engine.survivors import stands, survivors_of
from battles.engine.wave_story import closing_of
from battles.engine.world import World

CHART_WORK = 500e6
CHART_TRIALS = (60, 2_000)  # for each charted step
FEWEST_CHARTED = 6
STEP_WORK, PIECE_WORK = 500e3, 10e3  # to word a step, and each piece in it
TELLING_WORK = 8e9  # to play, word and chart one fight
TOO_LONG_TO_TELL = "This fight takes too much work to tell. Use fewer units."
WAVE_SECONDS = 2  # to read what was recovered
CHARTED_WAVES = 3  # a chain gets as much work to chart as this many fights
MAX_CHAIN_MEGABYTES = 12  # of its steps as JSON, so that its file can be imported again
TOO_MANY_WAVES = "These waves make too long a fight to keep. Use fewer waves, or fewer units."

Fight = dict[str, Any]


class Told(NamedTuple):
    step: dict[str, Any]  # as it is stored
    charted: bool


@budget(TELLING_WORK, TOO_LONG_TO_TELL)
def record_fight(
    calculator: Calculator, seed: int, odds: Summary | None = None, script: Script | None = None
) -> Fight:
    """The fight on `seed`. Given the battle's `odds`, its steps carry the attacker's chance."""
    if (chain := calculator.battle.chain) and chain.waves:
        return _record_chain(calculator, seed, odds)
    playing = Playing(calculator.world, seed, script)
    story = tell(calculator.battle, playing)
    if odds:
        steps = [next(story).step | chance_of(odds), *chart(calculator, playing, story)]
    else:
        steps = [told.step for told in story]
    fight = {"seed": seed, **result_of(calculator, playing), "steps": steps, **command_of(script)}
    return fight | ({"turning_point": turning_point(steps, _winner(playing))} if odds else {})


def _record_chain(calculator: Calculator, seed: int, odds: Summary | None) -> Fight:
    """One story, whose chance is that of the whole chain. `waves` says where each begins."""
    chain = calculator.battle.chain
    assert chain
    share = min(1, CHARTED_WAVES / (len(chain.waves) + 1))
    steps: list[dict[str, Any]] = []
    waves, size = [], 0
    for wave in waves_played(calculator.battle, calculator.world, seed):
        story = tell(wave.battle, wave.playing)
        told = _chart_wave(wave, story, odds, share) if odds else [each.step for each in story]
        told[0] |= {"label": f"Wave {wave.number + 1}", "text": f"{wave.opening} {told[0]['text']}"}
        told[0]["seconds"] += WAVE_SECONDS * bool(wave.number)
        size += len(json.dumps(told, separators=(",", ":")))
        if size > MAX_CHAIN_MEGABYTES * 2**20:
            raise Refusal(Problem("chain.waves", TOO_MANY_WAVES))
        if odds and steps:  # nothing is rolled between two waves
            steps[-1] |= {key: told[0][key] for key in ("chance", "margin")}
        waves.append({"step": len(steps), **ending(wave.playing)})
        steps += told
    standing = stands(wave.battle, wave.playing.world)
    winner = chain.keeps if standing else chain.sends
    steps[-1]["text"] += f" {closing_of(chain, wave.number, standing)}"
    losses = {side: sum(each["losses"][side] for each in waves) for side in SIDES}
    survivors, kept = survivors_of(wave.battle, wave.playing.world), SIDES[chain.keeps]
    losses[kept] = _kept_losses(calculator.battle, survivors[kept], losses[kept])
    fight = {
        "seed": seed,
        "winner": SIDES[winner],
        "losses": losses,
        "survivors": survivors,
        "waves": waves,
        "steps": steps,
    }
    if odds:
        steps[-1] |= {"chance": float(winner == ATTACKER), "margin": 0.0}
        fight["turning_point"] = turning_point(steps, winner)
    return fight


def _kept_losses(battle: AnyBattle, survivors: dict[str, Any], in_fights: int) -> int:
    """As the odds count them: all who do not go on, and nobody twice."""
    assert battle.chain
    game, keeps = battle.game, battle.chain.keeps
    left = read_side(survivors, game, battle.units, SIDES[keeps])[0]
    gone = game.headcount(battle.sides[keeps]) - game.headcount(left)
    return gone if game.demotes else max(gone, in_fights)  # units that it gained offset no loss


def _chart_wave(
    wave: Wave, story: Iterator[Told], odds: Summary, share: float
) -> list[dict[str, Any]]:
    """Its steps up to the last die, with the chance that the waves end as the attacker wants."""
    assert wave.battle.chain
    keeps, sampler = wave.battle.chain.keeps, Calculator(wave.battle, aftermath=False).sampler
    steps, worlds = [], {}
    for index, (step, charted) in enumerate(story):
        steps.append(step)
        if not index or (charted and not wave.playing.finished):
            worlds[index] = wave.playing.prospect() if index else wave.playing.start
    chosen, trials = _affordable(sampler, list(worlds), share)

    def chance_from(index: int) -> dict[str, float]:
        if not (index or wave.number):
            return chance_of(odds)
        world = resumed(sampler.world, worlds[index])
        summary = run_batch(world, sampler.seed + 1, 0, trials).summary()
        assert summary.course
        lasts = summary.course.stands[-1]
        chance = lasts if keeps == ATTACKER else 1 - lasts
        return {"chance": chance, "margin": wilson_half_width(chance, trials)}

    chosen = sorted({0, *chosen})
    work = len(chosen) * trials * sampler.fight_work
    chances = run_all([partial(chance_from, index) for index in chosen], work)
    for index, chance in zip(chosen, chances, strict=True):
        steps[index] |= chance
    return steps


def narrated(battle: AnyBattle, playing: Playing) -> Iterator[Step]:
    for step in battle.game.narrate(battle, playing):
        spend(STEP_WORK + PIECE_WORK * len(step.pieces))
        give_way()
        yield step


def tell(battle: AnyBattle, playing: Playing) -> Iterator[Told]:
    """The fight stands still between steps, and takes each fork after the step that it names."""
    shown: list[Piece] = []
    for index, step in enumerate(narrated(battle, playing)):
        yield Told(_written(step, shown), step.charted)
        shown = list(step.pieces)
        if playing.next_fork and playing.next_fork.step == index:
            playing.take_fork()


def chart(calculator: Calculator, playing: Playing, story: Iterator[Told]) -> list[dict[str, Any]]:
    """The rest of a story's steps, with the attacker's chance."""
    steps: list[dict[str, Any]] = []
    worlds: dict[int, World] = {}
    for index, (step, charted) in enumerate(story):
        steps.append(step)
        if charted and playing.finished:
            step |= {"chance": float(_winner(playing) == ATTACKER), "margin": 0.0}
        elif charted:
            worlds[index] = playing.prospect()
    for index, summary in _chances(calculator, worlds):
        steps[index] |= chance_of(summary)
    return steps


def ending(playing: Playing) -> dict[str, Any]:
    return {
        "winner": OUTCOMES[_winner(playing)],
        "losses": dict(zip(SIDES, playing.world.record.score["lost"].tolist(), strict=True)),
    }


def result_of(calculator: Calculator, playing: Playing) -> dict[str, Any]:
    """The ending, as a fight stores it."""
    game, result = calculator.battle.game, ending(playing)
    if game.demotes:
        beaten = fallen(game.gauges(calculator.battle, calculator.world), playing.world)
        result["with_demotions"] = dict(zip(SIDES, beaten, strict=True))
    return result | {"survivors": survivors_of(calculator.battle, playing.world)}


def command_of(script: Script | None) -> dict[str, Any]:
    if not script:
        return {}
    side = BOTH if script.side is None else SIDES[script.side]
    return {"command": {"side": side, "orders": list(script.orders)}}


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


def chance_of(odds: Summary) -> dict[str, float]:
    return {"chance": float(odds.outcome[ATTACKER]), "margin": odds.margin}


def _written(step: Step, shown: list[Piece]) -> dict[str, Any]:
    """A step keeps only what it changes of the pieces."""
    changes = {}
    for index, piece in enumerate(step.pieces):
        if index >= len(shown):
            changes[str(index)] = dict(vars(piece))
        elif piece != shown[index]:
            before = vars(shown[index])
            changes[str(index)] = {k: v for k, v in vars(piece).items() if v != before[k]}
    written = {key: value for key, value in vars(step).items() if key not in ("charted", "events")}
    return written | {"pieces": changes, "clash": step.clash and asdict(step.clash)}


def _chances(calculator: Calculator, worlds: dict[int, World]) -> Iterator[tuple[int, Summary]]:
    """One seed for all keeps the line steady."""
    if not worlds:
        return
    chosen, trials = _affordable(calculator.sampler, list(worlds))
    count, battle = len(chosen), replace(calculator.battle, chain=None)
    exact_work = EXACT_WORK if calculator.exact else min(EXACT_WORK, CHART_WORK / count) / 8

    def chance_from(world: World) -> Summary:
        if summary := whole.solve(battle, world, exact_work):
            return summary
        return run_batch(world, calculator.sampler.seed + 1, 0, trials).summary()

    work = count * trials * calculator.sampler.fight_work / 2
    tasks = [partial(chance_from, worlds[index]) for index in chosen]
    yield from zip(chosen, run_all(tasks, work), strict=True)


def _affordable(sampler: Sampler, steps: list[int], share: float = 1) -> tuple[list[int], int]:
    """The steps to chart, evenly spaced in a heavy fight, and the trials for each."""
    fewest, most = CHART_TRIALS
    # On average half of the fight is still to come.
    affordable = 2 * sampler.affordable(share * CHART_WORK)
    count = min(len(steps), max(round(share * FEWEST_CHARTED), 1, affordable // fewest))
    chosen = [steps[(2 * n + 1) * len(steps) // (2 * count)] for n in range(count)]
    return chosen, min(most, max(4, affordable // count))


def turning_point(steps: list[dict[str, Any]], winner: int) -> int | None:
    """The step that moved the chance furthest the way that the fight went."""
    charted = [(index, step["chance"]) for index, step in enumerate(steps) if "chance" in step]
    direction = 1 if winner == ATTACKER else -1
    swings = {
        index: direction * (chance - before) for (_, before), (index, chance) in pairwise(charted)
    }
    return max((i for i in swings if swings[i] >= 0.02), key=swings.__getitem__, default=None)

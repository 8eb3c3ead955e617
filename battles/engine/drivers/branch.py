"""A recorded fight cut at one of its steps, and played on from there with other dice."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from itertools import pairwise
from typing import Any

from battles.base.problems import Problem, Refusal
from battles.engine.battle import OUTCOMES, SIDES, AnyBattle
from battles.engine.chain import refuse_chain
from battles.engine.command import BOTH, HAND_OVER, Script
from battles.engine.document import parse_battle, write_battle
from battles.engine.drivers import whole
from battles.engine.drivers.calculator import MIN_TRIALS, USUAL_TRIALS, Calculator
from battles.engine.drivers.exact import EXACT_WORK
from battles.engine.drivers.play import Fork, Playing
from battles.engine.drivers.record import (
    Fight,
    Told,
    chance_of,
    chart,
    command_of,
    record_fight,
    result_of,
    tell,
    turning_point,
)
from battles.engine.drivers.sample import Sampler
from battles.engine.scheduler.budget import budget
from battles.engine.summary import Summary
from battles.engine.world import World

MAX_FORKS = 50  # each is rehearsed whenever a later one is told
ODDS_WORK = 1e9
BRANCH_WORK = 20e9
TOO_HEAVY = "This fight takes too much work to branch here. Choose an earlier step."
_UNPLAYABLE = Problem("fight", "Its orders or branchings do not fit its set-up and dice.")


@budget(BRANCH_WORK, TOO_HEAVY)
def cut(calculator: Calculator, fight: Fight, step: int) -> Fight:
    """The fight as far as `step`: a stem, with the `tick` that its rules have reached by then."""
    refuse_chain(calculator.battle, "Branching")
    last = len(fight["steps"]) - 1
    if not 0 <= step <= last:
        raise Refusal(Problem("step", f"This fight’s steps are numbered 0 to {last}."))
    stem: Fight = {key: fight[key] for key in ("seed", "command") if key in fight}
    stem["forks"] = [fork for fork in fight.get("forks", ()) if fork["step"] < step]
    stem["steps"] = fight["steps"][: step + 1]
    if len(stem["forks"]) >= MAX_FORKS:
        message = f"A fight branches at most {MAX_FORKS} times. Choose an earlier step."
        raise Refusal(Problem("step", message))
    playing = _playing(calculator.battle, calculator.world, stem)
    _catch_up(tell(calculator.battle, playing), stem)
    if playing.finished:
        message = "By this step the last die has been rolled. Branch from an earlier one."
        raise Refusal(Problem("step", message))
    return stem | {"tick": playing.taken}


def branch_of(
    battle: AnyBattle, start: World, stem: Fight, seed: int, script: Script | None
) -> Playing:
    """At its start. It follows the stem, and then goes on by `seed` and `script`."""
    return _playing(battle, start, _forked(stem, seed, script))


@budget(BRANCH_WORK, TOO_HEAVY)
def play_on(
    calculator: Calculator, stem: Fight, seed: int, script: Script | None = None
) -> tuple[Fight, dict[str, Any]]:
    """The whole branch, and the odds at its fork with the game's own commanders on both sides."""
    fight = _forked(stem, seed, script)
    playing = _playing(calculator.battle, calculator.world, fight)
    story = tell(calculator.battle, playing)
    _catch_up(story, stem)
    odds = _odds_from(calculator, playing)
    steps = [*stem["steps"], *chart(calculator, playing, story)]
    fight |= result_of(calculator, playing) | {"steps": steps}
    return fight | {"turning_point": turning_point(steps, OUTCOMES.index(fight["winner"]))}, odds


def retell(calculator: Calculator, odds: Summary, course: Fight) -> tuple[Fight, dict[str, Any]]:
    """A fight from its seed, orders and forks alone, and the odds at its last fork if it has one.

    The course may be anybody's, so it is refused unless it could have been played.
    """
    if not (course["forks"] or "command" in course):
        return record_fight(calculator, course["seed"], odds), {}
    refuse_chain(calculator.battle, "Commanding or branching")
    forks = {fork["step"]: fork for fork in course["forks"]}
    _check_orders(calculator, course)
    playing = _playing(calculator.battle, calculator.world, course)
    odds_at_fork: dict[str, Any] = {}

    def checked() -> Iterator[Told]:
        for index, told in enumerate(tell(calculator.battle, playing)):
            if fork := forks.pop(index, None):
                if playing.finished or playing.taken != fork["tick"]:
                    raise Refusal(_UNPLAYABLE)
                if not forks:
                    odds_at_fork.update(_odds_from(calculator, playing))
            yield told

    story = checked()
    steps = [next(story).step | chance_of(odds), *chart(calculator, playing, story)]
    if forks:
        raise Refusal(_UNPLAYABLE)
    _word_as_before_each_takeover(calculator, course, steps)
    fight = {key: value for key, value in course.items() if value != []}
    fight |= result_of(calculator, playing)
    turn = turning_point(steps, OUTCOMES.index(fight["winner"]))
    return fight | {"steps": steps, "turning_point": turn}, odds_at_fork


def _word_as_before_each_takeover(
    calculator: Calculator, course: Fight, steps: list[dict[str, Any]]
) -> None:
    """Narration names whoever has command last, but a branch keeps its parent's words."""
    for count, fork in reversed(list(enumerate(course["forks"]))):
        if "command" in fork:
            earlier = course | {"forks": course["forks"][:count]}
            parent = tell(calculator.battle, _playing(calculator.battle, calculator.world, earlier))
            for step, told in zip(steps[: fork["step"] + 1], parent, strict=False):
                step |= told.step


def _check_orders(calculator: Calculator, course: Fight) -> None:
    """Narration trusts that each order was obeyed as written, on the dice of its own stretch."""
    forks = course["forks"]
    if any(a["step"] >= b["step"] or a["tick"] > b["tick"] for a, b in pairwise(forks)):
        raise Refusal(_UNPLAYABLE)
    for count, stretch in enumerate([course, *forks]):
        if not (command := stretch.get("command")):
            continue
        silent = stretch | {"command": command | {"orders": []}}
        so_far = (
            course | {"forks": [*forks[: count - 1], silent]} if count else silent | {"forks": []}
        )
        playing = _playing(calculator.battle, calculator.world, so_far)
        playing.skip(stretch.get("tick", 0))
        while playing.next_fork and playing.next_fork.tick == playing.taken:
            playing.take_fork()
        script = Script(calculator.battle, _side_of(command))
        if count and script.side is None:  # only one player can take over in mid-fight
            raise Refusal(_UNPLAYABLE)
        commanding = set(script.sides)
        for written in command["orders"]:
            if script.side is None and written.get("side") not in SIDES:
                raise Refusal(_UNPLAYABLE)
            side, order = script.read(written)
            playing.skip(written["tick"] - playing.taken)
            in_time = playing.taken == written["tick"] and not playing.finished
            if not (in_time and side in commanding) or playing.give(side, order).obeyed != order:
                raise Refusal(_UNPLAYABLE)
            if order["kind"] == HAND_OVER:
                commanding.remove(side)


def _side_of(command: dict[str, Any]) -> int | None:
    return None if command["side"] == BOTH else SIDES.index(command["side"])


def _forked(stem: Fight, seed: int, script: Script | None) -> Fight:
    fork = {
        "step": len(stem["steps"]) - 1,
        "tick": stem["tick"],
        "seed": seed,
        **command_of(script),
    }
    kept = {key: value for key, value in stem.items() if key != "tick"}
    return kept | {"forks": [*stem["forks"], fork]}


def _playing(battle: AnyBattle, start: World, fight: Fight) -> Playing:
    enlisted = cache(partial(with_stand_ins, battle))

    def script_of(holder: dict[str, Any]) -> Script | None:
        if not (command := holder.get("command")):
            return None
        side = _side_of(command)
        return Script(enlisted(side), side, command["orders"])

    forks = [Fork(at["step"], at["tick"], at["seed"], script_of(at)) for at in fight["forks"]]
    return Playing(start, fight["seed"], script_of(fight), forks)


def with_stand_ins(battle: AnyBattle, side: int | None) -> AnyBattle:
    """For a script, so that each player's side has a commander to be handed to."""
    script, document = Script(battle, side), write_battle(battle)
    for each in script.sides:
        document = script.command.enlist(document, each, script.command.usual_opponent)
    return parse_battle(document, battle.game, battle.units)


def _catch_up(story: Iterator[Told], stem: Fight) -> None:
    """Tells the stem's steps again, and makes sure that they are the ones stored."""
    for stored in stem["steps"]:
        told = next(story, None)
        if told is None or _gist(told.step) != _gist(stored):
            message = "This fight was told in other steps than it would be today, so it cannot "
            raise Refusal(Problem("", message + "be branched. Press New dice, and branch that."))


def _gist(step: dict[str, Any]) -> Sequence[Any]:
    """What a change of wording leaves alone."""
    health = {
        place: piece["health"] for place, piece in step["pieces"].items() if "health" in piece
    }
    return step["round"], health


def _odds_from(calculator: Calculator, playing: Playing) -> dict[str, Any]:
    world = playing.prospect()
    summary = whole.solve(replace(calculator.battle, chain=None), world, EXACT_WORK)
    if summary is None:
        sampler = Sampler(world, calculator.sampler.seed)
        summary = sampler.summary(max(MIN_TRIALS, min(USUAL_TRIALS, sampler.affordable(ODDS_WORK))))
    odds = calculator.document(summary)  # whose course would lack the stages already fought
    return {key: value for key, value in odds.items() if key not in ("opening", "course")}

"""Imports a fight by fighting it again, so that its link shows only what we worked out."""

from typing import Any, Generic, NamedTuple, TypeVar

from django.utils.crypto import salted_hmac

from battles.base.problems import Problem, Refusal
from battles.command import storing
from battles.engine.battle import AnyBattle
from battles.engine.command import Script
from battles.engine.drivers.branch import retell
from battles.engine.drivers.commanded import FightInCommand
from battles.fights.branching import branch_name, stem_of
from battles.fights.storing import STORING_WORK, fingerprint_for, same_fights, unstored
from battles.games import warmup
from battles.limits.rates import charge_write
from battles.limits.saves import add_to_list, check_room, store_once
from battles.models import CommandedFight, SavedBattle
from battles.models.saved import Saved, fingerprint_of
from battles.odds.estimates import estimate_for
from battles.saved.importing.records import Course, FightFile, OrdersFile, SetUp

Thing = TypeVar("Thing", bound=Saved, covariant=True)


class Imported(NamedTuple, Generic[Thing]):
    thing: Thing
    new: bool = True  # or its owner had it already
    altered: bool = False  # it is from other rules, and only its set-up could be kept


def owned_already(file: FightFile, owner: str) -> SavedBattle | None:
    """The battle that the file was downloaded from, whatever rules it was fought under."""
    record = dict(file) | {"fight": file.fight.model_dump(exclude_none=True)}
    saved = same_fights(owner, fingerprint_of(record)).first()
    if saved:
        add_to_list(saved)
    return saved


def import_fight(file: FightFile, owner: str) -> Imported[SavedBattle]:
    """One from other rules keeps its set-up and seed, since its orders would mean nothing."""
    if saved := owned_already(file, owner):
        return Imported(saved, new=False)
    if file.on_todays_rules:
        return _fight_again(file.read(), file.fight, file.clean_name, owner)
    return import_set_up(file, owner, file.fight.seed)._replace(altered=True)


def import_set_up(file: SetUp, owner: str, seed: int = 0) -> Imported[SavedBattle]:
    return _fight_again(file.read(), Course(seed=seed), file.clean_name, owner)


def _fight_again(battle: AnyBattle, given: Course, name: str, owner: str) -> Imported[SavedBattle]:
    if given.commanded:
        _check_commandable(battle)
    course = given.model_dump(exclude_none=True)
    same = same_fights(owner, fingerprint_for(battle, course))
    if saved := same.first():
        add_to_list(saved)
        return Imported(saved, new=False)
    check_room(SavedBattle, owner)
    estimate = estimate_for(battle)
    odds = estimate.refine(STORING_WORK)
    fight, odds_at_fork = retell(estimate.calculator, odds, course)
    story: dict[str, Any] = {"kind": "commanded" if given.command else "dice", "fight": fight}
    if given.forks:
        origin = {"parent": "", "step": given.forks[-1].step, "odds": odds_at_fork}
        story |= {"kind": "branch", "branch": origin}
    saved = unstored(battle, estimate.calculator, odds, story, owner=owner, listed=True)
    if given.forks:
        shared = {"steps": fight["steps"][: given.forks[-1].step + 1]}
        saved.name = branch_name({"record": saved.record | {"fight": shared}})
    saved.name = name or saved.name
    return Imported(store_once(saved, same.first))


def import_orders(file: OrdersFile, owner: str) -> Imported[CommandedFight]:
    """Its file withholds the dice, so the orders are given again on new ones."""
    mine = CommandedFight.objects.filter(owner=owner, side=file.side, invitation="")
    orders = [order.model_dump() for order in file.orders]
    seed = _seed_for(file, owner)
    for fight in mine.filter(seed=seed) | mine.filter(tick=file.tick, result=None):
        here = (fight.opponent, fight.orders, fight.battle)
        if fight.seed == seed or here == (file.opponent, orders, file.battle):
            return Imported(fight, new=False)
    battle = file.read()
    _check_commandable(battle)
    charge_write()
    if file.on_todays_rules and (origin := file.taken_over):
        parent = _fight_again(battle, origin.fight, "", owner).thing
        fight = storing.take_over(stem_of(parent, origin.step), file.side, owner)
    else:
        opponent = storing.opponent_named(battle, file.opponent)
        fight = storing.begin(battle, file.side, opponent, owner)
    fight.keep(seed=seed, name=file.clean_name or fight.name)
    if file.on_todays_rules:
        warmup.wait_for(fight.system)
        script = Script(storing.battle_of(fight), file.side, orders)
        stem = fight.stem and fight.stem["record"]["fight"]
        storing.keep(fight, FightInCommand(script, seed, file.tick, stem))
    fight.refresh_from_db()
    return Imported(fight, altered=not file.on_todays_rules)


def _seed_for(file: OrdersFile, owner: str) -> int:
    """Its player cannot know it, yet it marks the same file when it is imported again."""
    digest = salted_hmac("imported orders", owner + ascii(file.model_dump()), algorithm="sha256")
    return int(digest.hexdigest()[:12], 16)


def _check_commandable(battle: AnyBattle) -> None:
    if not battle.game.command:
        raise Refusal(Problem("", f"It holds orders, which a {battle.game.name} battle never has."))

"""Starts, resumes and stores the fights that players command."""

from typing import Any

from battles.base.problems import Busy, Problem, Refusal
from battles.base.seeds import new_seed
from battles.builder.address import reopened
from battles.engine.battle import AnyBattle
from battles.engine.carried_units import whole_table
from battles.engine.chain import refuse_chain
from battles.engine.command import Opponent, Script
from battles.engine.document import MAX_NAME, Document, parse_battle, write_battle
from battles.engine.drivers.branch import with_stand_ins
from battles.engine.drivers.commanded import FightInCommand
from battles.fights.branching import Stem, branch_name, store_branch
from battles.fights.storing import STORING_WORK, store_fight
from battles.games import game_named, warmup
from battles.models import CommandedFight, SavedBattle
from battles.models.leased import LeaseLostError
from battles.models.map_copies import hold_map_of
from battles.models.seated import new_tokens
from battles.odds.estimates import estimate_for
from battles.tables.battles import current_battle
from battles.tables.current import stored_units

MAX_UNFINISHED = 20  # for one owner, in either seat
SECRET_SEEDS = 2**53  # too many for a player to work out the dice from what they have seen
A_FRIEND = "a friend"


def begin(battle: AnyBattle, side: int, opponent: Opponent | None, owner: str) -> CommandedFight:
    """With no `opponent`, the other side is for whoever accepts its invitation."""
    game = battle.game
    assert game.command
    refuse_chain(battle, "Taking command")
    _make_room(owner)
    if opponent:
        document = game.command.enlist(write_battle(battle), side, opponent.slug)
        battle = parse_battle(document, game, battle.units)
        against = {"opponent": opponent.name, "seed": new_seed()}
        untitled = game.wording(battle).summary
    else:
        battle = with_stand_ins(battle, None)
        against = {"opponent": A_FRIEND, "seed": new_seed(SECRET_SEEDS), **new_tokens()}
        untitled = "A battle between friends"  # its summary would list the host's army
    return _stored(
        owner=owner,
        system=game.slug,
        name=(battle.title or untitled)[:MAX_NAME],
        battle=write_battle(battle),
        units=whole_table(game, battle.units),
        rules_version=game.rules_version,
        side=side,
        **against,
    )


def accept(fight: CommandedFight, owner: str) -> bool:
    """Whether `owner` has the guest's seat now. It raises Busy if they have no room for it."""
    if not fight.accepted and fight.seat_of(owner) is None:
        _make_room(owner)
    return fight.accept(owner)


def take_over(stem: Stem, side: int, owner: str) -> CommandedFight:
    """Command of a stored fight, from the step at which it was cut."""
    record = stem["record"]
    _make_room(owner)
    return _stored(
        owner=owner,
        system=record["battle"]["system"],
        name=branch_name(stem),
        battle=record["battle"],
        units=record["units"],
        rules_version=record["rules_version"],
        side=side,
        opponent="the enemy’s own commander",
        seed=new_seed(),
        tick=record["fight"]["tick"],
        stem=stem,
    )


def _stored(**columns: Any) -> CommandedFight:
    fight = CommandedFight.objects.create(**columns)
    hold_map_of(fight)
    return fight


def begin_again(fight: CommandedFight) -> CommandedFight:
    """The same set-up, side and opponent, from the start and on today's rules and table."""
    battle = current_battle(set_up_today(fight))
    opponent = None if fight.for_two else opponent_named(battle, fight.opponent)
    return begin(battle, fight.side, opponent, fight.owner)


def opponent_named(battle: AnyBattle, name: object) -> Opponent:
    """Or the usual one, as for a fight that was taken over from its own commanders."""
    command = Script(battle, 0).command
    usual = next(one for one in command.opponents if one.slug == command.usual_opponent)
    return next((one for one in command.opponents if one.name == name), usual)


def set_up_today(fight: CommandedFight) -> Document:
    return reopened({key: getattr(fight, key) for key in ("battle", "units", "rules_version")})


def is_outdated(fight: CommandedFight) -> bool:
    """Its orders were given under other rules, so they cannot bring it back to where it stood."""
    return fight.rules_version != game_named(fight.system).rules_version


def under_way(owner: str) -> list[CommandedFight]:
    unfinished = CommandedFight.of_player(owner).filter(result=None)
    return list(unfinished.defer("battle", "units", "orders", "stem"))


def _make_room(owner: str) -> None:
    if sum(not is_outdated(fight) for fight in under_way(owner)) >= MAX_UNFINISHED:
        message = (
            f"You have {MAX_UNFINISHED} battles under way, which is the limit. "
            "End or delete one of those listed under Battles first."
        )
        raise Busy(Problem("", message), retry_after=60)


def battle_of(fight: CommandedFight) -> AnyBattle:
    game = game_named(fight.system)
    if is_outdated(fight):
        message = "The rules have been corrected since this battle began, so it cannot go on."
        raise Refusal(Problem("", message))
    return parse_battle(fight.battle, game, stored_units(game, fight.units))


def resume(fight: CommandedFight) -> FightInCommand:
    warmup.wait_for(fight.system)
    script = Script(battle_of(fight), None if fight.for_two else fight.side, fight.orders)
    return FightInCommand(
        script, fight.seed, fight.tick, fight.stem and fight.stem["record"]["fight"]
    )


def progress(in_command: FightInCommand) -> dict[str, Any]:
    return {"tick": in_command.tick, "orders": in_command.orders}


def keep(fight: CommandedFight, in_command: FightInCommand) -> None:
    fight.keep(**progress(in_command))


def conclude(fight: CommandedFight, in_command: FightInCommand) -> SavedBattle:
    """Stores the whole fight, which is played again from the start on the same dice and orders."""
    keep(fight, in_command)
    fight.read_players()
    first, second = (fight.owner, fight.guest) if fight.owner else (fight.guest, "")
    if fight.stem:
        saved = store_branch(fight.stem, fight.seed, in_command.script, owner=first)
    else:
        saved = _store_whole(fight, in_command.script, first)
    saved.keep_for_good()
    copy = _copy_for(second, saved) if second else None
    try:
        fight.keep(result=saved, guest_result=copy)
    except LeaseLostError:
        for replay in filter(None, (saved, copy)):
            replay.delete()  # whoever has the fight now stores it
        raise
    fight.result, fight.guest_result = saved, copy
    return saved


def _copy_for(owner: str, saved: SavedBattle) -> SavedBattle:
    """Listed even if the owner's list is full, as the first is."""
    same = ("system", "name", "headline", "mod_name", "packed", "fingerprint")
    columns = {name: getattr(saved, name) for name in same}
    copy = SavedBattle.objects.create(owner=owner, listed=True, **columns)
    hold_map_of(copy)
    return copy


def _store_whole(fight: CommandedFight, script: Script, owner: str) -> SavedBattle:
    estimate = estimate_for(script.battle)
    return store_fight(
        script.battle,
        estimate.calculator,
        estimate.refine(STORING_WORK),
        fight.seed,
        "commanded",
        script,
        owner=owner,
    )

"""Fights a battle and stores all that its link will ever need."""

from dataclasses import asdict
from typing import Any

from django.db.models import QuerySet

from battles.engine.battle import AnyBattle
from battles.engine.carried_units import whole_table
from battles.engine.command import Script
from battles.engine.document import MAX_NAME, write_battle
from battles.engine.drivers.calculator import Calculator
from battles.engine.drivers.record import Fight, command_of, record_fight
from battles.engine.summary import Summary
from battles.limits.saves import add_to_list, check_room, store_once
from battles.models import SavedBattle
from battles.models.saved import fingerprint_of
from battles.odds.shares import headline

# About two seconds. Past that, a fight is stored with a wider margin on its odds.
STORING_WORK = 4e9


def store_fight(
    battle: AnyBattle,
    calculator: Calculator,
    odds: Summary,
    seed: int,
    kind: str = "dice",
    script: Script | None = None,
    **columns: Any,
) -> SavedBattle:
    """An owner who has this very fight already, at the same odds, is given that one."""
    owner, line = columns.get("owner", ""), headline(odds, calculator.wording)
    fingerprint = fingerprint_for(battle, {"seed": seed, **command_of(script)})

    def earlier() -> SavedBattle | None:
        # A commanded fight's replay is its own, and is deleted if its lease is lost.
        if not owner or script:
            return None
        saved = same_fights(owner, fingerprint).filter(headline=line).first()
        if saved and columns.get("listed"):
            add_to_list(saved)
        return saved

    if saved := earlier():
        return saved
    if columns.get("listed"):
        check_room(SavedBattle, owner)  # before the work of telling it
    story = {"kind": kind, "fight": record_fight(calculator, seed, odds, script)}
    return store_once(unstored(battle, calculator, odds, story, **columns), earlier)


def unstored(
    battle: AnyBattle, calculator: Calculator, odds: Summary, story: dict[str, Any], **columns: Any
) -> SavedBattle:
    """`story` is the record's `kind` and `fight`, and its `branch` if it is one."""
    wording = calculator.wording
    record = {
        **_set_up(battle),
        "summary": wording.summary,
        "outcomes": wording.outcomes,
        "assumed": [asdict(note) for note in wording.beside_odds if note.kind == "assumed"],
        "odds": calculator.document(odds),
        **story,
    }
    return SavedBattle(
        system=battle.game.slug,
        name=(battle.title or wording.summary)[:MAX_NAME],
        headline=headline(odds, wording),
        mod_name=record["battle"].get("mod_name", ""),
        fingerprint=fingerprint_of(record),
        packed=SavedBattle.pack(record),
        **columns,
    )


def fingerprint_for(battle: AnyBattle, course: Fight) -> str:
    """Of a fight yet to be told, from its seed, orders and forks."""
    return fingerprint_of(_set_up(battle) | {"fight": course})


def same_fights(owner: str, fingerprint: str) -> QuerySet[SavedBattle]:
    """A listed one comes first, and an original before its copies."""
    same = SavedBattle.objects.filter(owner=owner, fingerprint=fingerprint)
    return same.order_by("-listed", "created")


def _set_up(battle: AnyBattle) -> dict[str, Any]:
    return {
        "battle": write_battle(battle),
        # All, since rules can bring in units that no stack names.
        "units": whole_table(battle.game, battle.units),
        "rules_version": battle.game.rules_version,
    }


def told(fight: Fight) -> Fight:
    """A fight as the API gives it: the story, without what only the stage needs."""
    return {
        **{
            key: fight[key]
            for key in ("winner", "losses", "seed", "command", "forks", "survivors", "waves")
            if key in fight
        },
        "steps": [
            {key: step[key] for key in ("round", "label", "text", "detail")}
            for step in fight["steps"]
        ],
    }

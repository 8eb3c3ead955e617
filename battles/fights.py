"""Fights a battle and stores all that its link will ever need."""

import secrets
from dataclasses import asdict
from typing import Any

from battles.display.shares import headline
from battles.engine.battle import AnyBattle
from battles.engine.command import Script
from battles.engine.document import MAX_NAME, write_battle
from battles.engine.odds import Calculator
from battles.engine.record import Fight, record_fight
from battles.engine.summary import Summary
from battles.limits.saves import store
from battles.models import SavedBattle

# About two seconds. Past that, Fight stores the odds with a wider margin rather than keep waiting.
STORING_WORK = 4e9


def new_seed() -> int:
    return secrets.randbelow(1_000_000)


def store_fight(
    battle: AnyBattle,
    calculator: Calculator,
    odds: Summary,
    seed: int,
    kind: str = "dice",
    script: Script | None = None,
    **columns: Any,
) -> SavedBattle:
    wording = calculator.wording
    record = {
        "battle": write_battle(battle),
        "units": unit_rows(battle),
        "rules_version": battle.game.rules_version,
        "summary": wording.summary,
        "outcomes": wording.outcomes,
        "assumed": [asdict(note) for note in wording.beside_odds if note.kind == "assumed"],
        "odds": calculator.document(odds),
        "kind": kind,
        "fight": record_fight(calculator, seed, odds, script),
    }
    saved = SavedBattle(
        system=battle.game.slug,
        name=(battle.title or wording.summary)[:MAX_NAME],
        headline=headline(odds, wording),
        packed=SavedBattle.pack(record),
        **columns,
    )
    return store(saved)


def unit_rows(battle: AnyBattle) -> dict[str, Any]:
    """The whole table, since rules can bring in units that the armies do not name."""
    return {slug: unit.model_dump(mode="json") for slug, unit in battle.units.items()}


def told(fight: Fight) -> Fight:
    """A fight as the API gives it: the story, without what only the stage needs."""
    return {
        **{
            key: fight[key]
            for key in ("winner", "losses", "seed", "command", "forks")
            if key in fight
        },
        "steps": [
            {key: step[key] for key in ("round", "label", "text", "detail")}
            for step in fight["steps"]
        ],
    }

"""A heavy fight is stored in two parts, so that it can be watched at once.

First come its story and the odds so far. Its page then asks for better odds and the chance at each
step. Whatever else reads it waits for those too, so a link's figures never change.
"""

import threading
from typing import Any
from weakref import WeakValueDictionary

from battles.base.problems import Busy, Refusal
from battles.engine.drivers.record import chance_of, record_fight
from battles.fights.branching import stored_battle
from battles.fights.storing import STORING_WORK, unstored
from battles.limits.saves import store
from battles.models import SavedBattle
from battles.odds.estimates import FIRST_WORK, Estimate, estimate_for

HEAVY_WORK = 1.5e9  # for its final odds: most of a second
UNCHARTED = "uncharted"  # a key of the record until the second part is stored

_locks: WeakValueDictionary[str, threading.Lock] = WeakValueDictionary()
_finding_lock = threading.Lock()


def is_heavy(estimate: Estimate) -> bool:
    calculator = estimate.calculator
    if calculator.exact:
        return False
    return calculator.usual_trials * calculator.sampler.fight_work > HEAVY_WORK


def store_uncharted(estimate: Estimate, seed: int, **columns: Any) -> SavedBattle:
    calculator, odds = estimate.calculator, estimate.summary or estimate.refine(FIRST_WORK)
    fight = record_fight(calculator, seed)
    fight["turning_point"] = None
    fight["steps"][-1] |= {"chance": float(fight["winner"] == "attacker"), "margin": 0.0}
    fight["steps"][0] |= chance_of(odds)
    story = {"kind": "dice", "fight": fight, UNCHARTED: True}
    return store(unstored(calculator.battle, calculator, odds, story, **columns))


def charted(saved: SavedBattle) -> SavedBattle:
    """The battle with both its parts. Requests that come together share the work."""
    if UNCHARTED not in saved.record:
        return saved
    with _finding_lock:
        lock = _locks.setdefault(saved.id, threading.Lock())
    with lock:
        row = SavedBattle.objects.filter(id=saved.id)
        if (latest := row.first()) and UNCHARTED in latest.record:
            # Another server may have finished first, and its figures may have been shown.
            row.filter(packed=latest.packed).update(**_second_part(latest))
        return row.first() or saved


def _second_part(saved: SavedBattle) -> dict[str, Any]:
    record = {key: value for key, value in saved.record.items() if key != UNCHARTED}
    try:
        estimate = estimate_for(stored_battle(record))
        calculator, odds = estimate.calculator, estimate.refine(STORING_WORK)
        story = {"kind": "dice", "fight": record_fight(calculator, record["fight"]["seed"], odds)}
    except Busy:
        raise
    except Refusal:  # the rules have changed, or the work is too much: the first part stands
        return {"packed": SavedBattle.pack(record)}
    whole = unstored(calculator.battle, calculator, odds, story)
    second = {key: whole.record[key] for key in ("odds", "fight")}
    return {"packed": SavedBattle.pack(record | second), "headline": whole.headline}

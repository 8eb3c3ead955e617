"""The fight that Fight, Save and a refight store."""

from typing import Any

from battles.base.seeds import new_seed
from battles.engine.battle import AnyBattle
from battles.engine.drivers.calculator import USUAL_WORK
from battles.engine.drivers.record import choose_seed
from battles.fights.charting import is_heavy, store_uncharted
from battles.fights.storing import STORING_WORK, store_fight
from battles.models import SavedBattle
from battles.odds.estimates import estimate_for


def fought(owner: str, battle: AnyBattle, kind: str = "", **columns: Any) -> SavedBattle:
    estimate, listed = estimate_for(battle), columns.get("listed")
    chosen = kind in ("typical", "upset")
    if not (chosen or listed) and is_heavy(estimate):
        return store_uncharted(estimate, new_seed(), owner=owner, **columns)
    odds = estimate.refine(USUAL_WORK if listed else STORING_WORK)
    if chosen:
        seed = choose_seed(estimate.calculator, odds, upset=kind == "upset")
    else:
        kind, seed = "dice", new_seed()
    return store_fight(battle, estimate.calculator, odds, seed, kind, owner=owner, **columns)

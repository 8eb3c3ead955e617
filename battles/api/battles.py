"""Odds, one fight, and stored battles."""

from typing import Annotated, Any, Literal

from django.http import HttpRequest, JsonResponse
from ninja import Router
from ninja.errors import HttpError
from pydantic import Field

from battles.api import schemas
from battles.api.refusals import only_parameters, posted_json
from battles.api.schemas import REFUSALS, Errors
from battles.base.seeds import new_seed
from battles.engine.drivers.calculator import MAX_SEED, MAX_TRIALS, MIN_TRIALS
from battles.engine.drivers.record import record_fight
from battles.fights.charting import charted
from battles.fights.storing import store_fight, told
from battles.models import SavedBattle
from battles.odds.estimates import calculator_for
from battles.saved.files import fought_with
from battles.tables.battles import current_battle

Seed = Annotated[int, Field(ge=0, le=MAX_SEED)]
Trials = Annotated[int, Field(ge=MIN_TRIALS, le=MAX_TRIALS)]

router = Router(tags=["Battles"])
BATTLE_BODY = schemas.battle_body()


@router.post("/odds", response={200: schemas.Odds, REFUSALS: Errors}, openapi_extra=BATTLE_BODY)
def odds(
    request: HttpRequest,
    trials: Trials | None = None,
    seed: Seed = 0,
    method: Literal["auto", "sampled"] = "auto",
) -> JsonResponse:
    """Exact where affordable, unless `method` is `sampled`. `trials` is honoured or refused."""
    only_parameters(request, "trials", "seed", "method")
    calculator = calculator_for(current_battle(posted_json(request)), seed)
    summary = calculator.summary(trials, sampled=method == "sampled")
    return JsonResponse(calculator.document(summary))


@router.post("/fight", response={200: schemas.Fight, REFUSALS: Errors}, openapi_extra=BATTLE_BODY)
def fight(request: HttpRequest, seed: Seed | None = None) -> JsonResponse:
    """One fight, not stored. Without a `seed` it has new dice."""
    only_parameters(request, "seed")
    calculator = calculator_for(current_battle(posted_json(request)))
    return JsonResponse(told(record_fight(calculator, new_seed() if seed is None else seed)))


@router.post("/battles", response={201: schemas.Link, REFUSALS: Errors}, openapi_extra=BATTLE_BODY)
def save_battle(request: HttpRequest, seed: Seed | None = None) -> JsonResponse:
    """Fights the battle and keeps it at a link. It belongs to nobody, so nobody can delete it."""
    only_parameters(request, "seed")
    battle = current_battle(posted_json(request))
    calculator = calculator_for(battle)
    seed = new_seed() if seed is None else seed
    saved = store_fight(battle, calculator, calculator.summary(), seed, listed=True)
    return created(request, saved)


@router.get("/battles/{id}", response={200: schemas.StoredBattle, 404: Errors})
def read_battle(request: HttpRequest, id: str) -> JsonResponse:
    """The same for as long as the battle exists, whatever happens to the rules and tables."""
    record = saved_or_404(id).record
    stored: dict[str, Any] = {
        key: record[key] for key in ("battle", "odds", "branch") if key in record
    }
    stored |= fought_with(record["battle"], record["units"], record["rules_version"])
    return JsonResponse(stored | {"fight": told(record["fight"])})


def saved_or_404(id: str) -> SavedBattle:
    saved = SavedBattle.objects.filter(id=id).first() if id.isalnum() else None
    if not saved:
        raise HttpError(404, "There is no such battle. Its owner may have deleted it.")
    saved.keep_for_good()  # the API knows no owners, so whoever reads has been given the link
    return charted(saved)


def created(request: HttpRequest, saved: SavedBattle) -> JsonResponse:
    url = request.build_absolute_uri(saved.get_absolute_url())
    return JsonResponse({"id": saved.id, "url": url}, status=201, headers={"Location": url})

"""An engagement in a war, as an ordinary battle: its odds, or the builder holding it."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from battles.base.problems import Busy, Problem, Refusal
from battles.builder.address import address_of, with_own_units
from battles.conquest import saving
from battles.conquest.views.lookup import war_and_side
from battles.engine.carried_units import rows_of
from battles.engine.document import Document
from battles.engine.drivers.calculator import MIN_TRIALS
from battles.games import warmup
from battles.games.musket.conquest.public import (
    ASSUMED,
    GAME,
    engagement,
    name_opponents,
    with_direct_attack,
)
from battles.odds.estimates import Estimate, estimate_for
from battles.odds.panel import Panel
from battles.tables.battles import current_battle

ODDS_WORK = 500e6  # about a quarter of a second on two cores
LED = "You attack, and your officers lead the way in."
DIRECT = "You attack, with every company ordered straight at the enemy."


class Attack(NamedTuple):
    opponents: str
    plan: str
    document: Document  # with the war's own units
    estimate: Estimate  # the one that the builder goes on with


@require_POST
def odds(request: HttpRequest, id: str) -> HttpResponse:
    """The odds of an engagement, or in the same place why there are none."""
    context: Mapping[str, Any]
    try:
        opponents, plan, _, estimate = _chosen(request, id)
        panel = Panel(estimate.calculator, estimate.refine(ODDS_WORK), estimate.final)
        context = {"panel": panel, "opponents": opponents, "plan": plan, "assumed": ASSUMED}
    except Busy:
        raise
    except Refusal as refusal:
        context = {"problems": refusal.problems}
    return render(request, "conquest/odds.html", context)


@require_POST
def open_battle(request: HttpRequest, id: str) -> HttpResponse:
    try:
        return redirect(address_of(GAME, _chosen(request, id).document))
    except Busy:
        raise
    except Refusal as refusal:
        message = refusal.problems[0].message
        context = {"game": GAME, "heading": "That engagement does not open", "message": message}
        return render(request, "base/error.html", context, status=400)


def _chosen(request: HttpRequest, id: str) -> Attack:
    """The better of two plans. If they tie it is the first, which never stands off."""
    saved, side = war_and_side(request, id)
    if not warmup.is_ready(GAME.slug):
        raise Refusal(Problem("", saving.WARMING))
    war = saving.resume(saved)
    own = list(map(_index, request.POST.getlist("bodies")))
    who = side, own, _index(request.POST.get("target", ""))
    led = with_own_units(GAME, engagement(war, *who), rows_of(war.units))
    attacks = [
        Attack(name_opponents(war, *who), plan, document, estimate_for(current_battle(document)))
        for plan, document in ((DIRECT, with_direct_attack(led)), (LED, led))
    ]
    return max(attacks, key=_merit)


def _merit(attack: Attack) -> float:
    """An attack's chance to win less that of no decision, so standing off is never best."""
    won, _, undecided = attack.estimate.calculator.summary(MIN_TRIALS).outcome.tolist()
    return won - undecided


def _index(text: str) -> int:
    """A body's index, or for what is no number -1, which is refused as no body."""
    try:
        return int(text)
    except ValueError:
        return -1
